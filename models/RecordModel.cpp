#include "models/RecordModel.h"

namespace landfall {
namespace {

constexpr int rowsPerBlock = 64;
constexpr int mostBlocksInView = 4;

std::span<const std::int64_t> blockOf(const std::vector<std::int64_t>& ids, int block) {
    const std::size_t first = std::min<std::size_t>(std::size_t{rowsPerBlock} * block, ids.size());
    return std::span(ids).subspan(first, std::min<std::size_t>(rowsPerBlock, ids.size() - first));
}

} // namespace

RecordModel::RecordModel(LedgerFeed& feed, RecordTable table, QObject* parent)
    : QAbstractTableModel(parent), m_feed(feed), m_table(table), m_columns(columnsOf(table)), m_query(feed),
      m_ids(std::make_shared<std::vector<std::int64_t>>()) {
    m_fetchSoon.setSingleShot(true);
    connect(&m_fetchSoon, &QTimer::timeout, this, &RecordModel::fetch);
    connect(&m_query, &LiveQuery::failed, this, &RecordModel::fail);
    connect(&feed, &LedgerFeed::changed, this, [this] {
        ++m_commits;
        fetch();
    });
    relist();
}

int RecordModel::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(m_ids->size());
}

int RecordModel::columnCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(m_columns.size());
}

QVariant RecordModel::data(const QModelIndex& index, int role) const {
    if (!index.isValid())
        return {};
    if (const int block = index.row() / rowsPerBlock; m_blocksInView.value(0, -1) != block) {
        m_blocksInView.removeOne(block);
        m_blocksInView.prepend(block);
        m_blocksInView = m_blocksInView.mid(0, mostBlocksInView);
    }
    const Kept* kept = m_kept.object(m_ids->at(index.row()));
    if ((!kept || kept->commit != m_commits) && !m_fetchSoon.isActive())
        m_fetchSoon.start();
    if (!kept || !kept->record)
        return TableCell{index.column() == 0 ? QStringLiteral("…") : QString(), CellStyle::Words, Tone::Muted}.data(
            role);
    return kept->cells.at(index.column()).data(role);
}

QVariant RecordModel::headerData(int section, Qt::Orientation orientation, int role) const {
    if (orientation != Qt::Horizontal || section < 0 || section >= columnCount() ||
        (role != Qt::DisplayRole && role != Qt::TextAlignmentRole))
        return {};
    const RecordColumn& column = m_columns[section];
    return TableCell{column.title, column.isNumber ? CellStyle::Number : CellStyle::Words}.data(role);
}

void RecordModel::sort(int column, Qt::SortOrder order) {
    if (column < 0 || column >= columnCount())
        return;
    const RecordOrder wanted{m_columns[column].key, order == Qt::DescendingOrder};
    if (m_order == wanted)
        return;
    m_order = wanted;
    relist();
}

void RecordModel::setFilter(const RecordFilter& filter) {
    if (m_filter == filter)
        return;
    m_filter = filter;
    relist();
}

void RecordModel::setHeld(bool held) {
    m_held = held;
    if (!held && m_outdated) {
        m_outdated = false;
        m_query.setPaused(m_paused);
        m_query.rerun();
        Q_EMIT listingChanged();
    }
}

void RecordModel::setPaused(bool paused) {
    m_paused = paused;
    m_query.setPaused(paused || m_outdated);
    fetch();
}

void RecordModel::relist() {
    m_listing = true;
    m_outdated = false;
    m_failure.clear();
    const bool isLookUp = Signature::fromText(m_filter.search) || Address::fromText(m_filter.search);
    m_query.set(
        [table = m_table, filter = m_filter, order = m_order](const Ledger& ledger) {
            const auto ids = std::make_shared<std::vector<std::int64_t>>(browse(ledger, table, filter, order));
            return Listed{ids, readRows(ledger, table, blockOf(*ids, 0))};
        },
        [this](Listed listed) { take(std::move(listed)); }, isLookUp ? QueryCost::Quick : QueryCost::Lists);
    m_query.setPaused(m_paused);
    Q_EMIT listingChanged();
}

int RecordModel::rowOf(std::int64_t id) const {
    const std::int64_t* first = m_ids->data();
    const std::int64_t* found = std::find(first, first + m_ids->size(), id);
    return found == first + m_ids->size() ? -1 : static_cast<int>(found - first);
}

const RecordRow* RecordModel::recordAt(int row) const {
    const Kept* kept = row >= 0 && row < rowCount() ? m_kept.object(m_ids->at(row)) : nullptr;
    return kept && kept->record ? &*kept->record : nullptr;
}

std::vector<RecordModel::Kept> RecordModel::readRows(const Ledger& ledger, RecordTable table,
                                                     std::span<const std::int64_t> ids) {
    const std::vector<RecordColumn> columns = columnsOf(table);
    std::vector<Kept> rows;
    for (const std::int64_t id : ids) {
        Kept& row = rows.emplace_back(Kept{id, readRecord(ledger, table, id)});
        for (const RecordColumn& column : columns)
            row.cells.push_back(row.record ? column.cell(*row.record) : TableCell());
    }
    return rows;
}

void RecordModel::take(Listed listed) {
    // These come with the list so that the top never flickers. A slow list is older than a row that is kept.
    for (Kept& row : listed.firstRows) {
        if (const std::int64_t id = row.id; !m_kept.contains(id))
            m_kept.insert(id, new Kept(std::move(row)));
    }
    m_failure.clear();
    const std::vector<std::int64_t>& ids = *listed.ids;
    if (m_listing) {
        m_listing = false;
        beginResetModel();
        m_ids = std::move(listed.ids);
        m_blocksInView.clear();
        endResetModel();
    } else if (ids.size() >= m_ids->size() && std::equal(m_ids->begin(), m_ids->end(), ids.begin())) {
        if (ids.size() > m_ids->size()) {
            beginInsertRows({}, rowCount(), static_cast<int>(ids.size()) - 1);
            m_ids = std::move(listed.ids);
            endInsertRows();
        }
    } else if (m_held) {
        m_outdated = true;
        m_query.setPaused(true);
    } else {
        replaceInPlace(std::move(listed.ids));
    }
    Q_EMIT listingChanged();
}

/// Nobody holds on to a row, so the places stay and what stands in them changes.
void RecordModel::replaceInPlace(Ids ids) {
    const int before = rowCount();
    const int after = static_cast<int>(ids->size());
    const int shared = std::min(before, after);
    if (after < before) {
        beginRemoveRows({}, after, before - 1);
        m_ids = std::make_shared<std::vector<std::int64_t>>(m_ids->begin(), m_ids->begin() + after);
        endRemoveRows();
    } else if (after > before) {
        auto longer = std::make_shared<std::vector<std::int64_t>>(*ids);
        std::copy(m_ids->begin(), m_ids->end(), longer->begin());
        beginInsertRows({}, before, after - 1);
        m_ids = std::move(longer);
        endInsertRows();
    }
    m_ids = std::move(ids);
    if (shared > 0)
        Q_EMIT dataChanged(index(0, 0), index(shared - 1, columnCount() - 1));
}

void RecordModel::fetch() {
    if (m_fetching || m_paused || m_feed.state() != LedgerFeed::State::Ready)
        return;
    std::vector<std::int64_t> wanted;
    for (const int block : std::as_const(m_blocksInView)) {
        for (const std::int64_t id : blockOf(*m_ids, block)) {
            if (const Kept* kept = m_kept.object(id); !kept || kept->commit != m_commits)
                wanted.push_back(id);
        }
    }
    if (wanted.empty())
        return;
    m_fetching = true;
    const auto keep = [this, commit = m_commits](std::vector<Kept> rows) {
        m_fetching = false;
        for (Kept& row : rows) {
            row.commit = commit;
            const std::int64_t id = row.id;
            m_kept.insert(id, new Kept(std::move(row)));
        }
        for (const int block : QList(m_blocksInView)) {
            if (const auto size = static_cast<int>(blockOf(*m_ids, block).size()); size > 0)
                Q_EMIT dataChanged(index(block * rowsPerBlock, 0),
                                   index(block * rowsPerBlock + size - 1, columnCount() - 1));
        }
        fetch();
    };
    m_feed.ask(
        this, [table = m_table, wanted](const Ledger& ledger) { return readRows(ledger, table, wanted); }, keep,
        [this](const QString& message) {
            m_fetching = false;
            fail(message);
        });
}

void RecordModel::fail(const QString& message) {
    m_failure = message;
    Q_EMIT listingChanged();
}

} // namespace landfall
