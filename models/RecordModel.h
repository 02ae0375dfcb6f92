#pragma once

#include "models/LiveQuery.h"
#include "models/RecordColumns.h"

#include <QAbstractTableModel>
#include <QCache>

namespace landfall {

/// A live table of intents, transactions or attempts, of any size. It holds the ids of all its rows, and the contents
/// of those last looked at. Only a new filter or order resets it; commits change cells and add rows.
class RecordModel : public QAbstractTableModel {
    Q_OBJECT
public:
    using Ids = std::shared_ptr<const std::vector<std::int64_t>>;
    static constexpr int mostRowsKept = 4096;

    RecordModel(LedgerFeed& feed, RecordTable table, QObject* parent = nullptr);

    [[nodiscard]] int rowCount(const QModelIndex& parent = {}) const override;
    [[nodiscard]] int columnCount(const QModelIndex& parent = {}) const override;
    [[nodiscard]] QVariant data(const QModelIndex& index, int role = Qt::DisplayRole) const override;
    [[nodiscard]] QVariant headerData(int section, Qt::Orientation orientation, int role) const override;
    void sort(int column, Qt::SortOrder order) override;

    void setFilter(const RecordFilter& filter);
    [[nodiscard]] const RecordFilter& filter() const { return m_filter; }
    /// While held, as when somebody has selected or scrolled, every row keeps its place: cells change and rows are
    /// added at the end. Any other change makes the model outdated, until it is released or listed again.
    void setHeld(bool held);
    [[nodiscard]] bool isOutdated() const { return m_outdated; }
    /// Lists the rows afresh, and resets.
    void relist();
    /// A paused model reads nothing, and catches up afterwards.
    void setPaused(bool paused);

    /// The rows on show, if any, are those of an earlier filter or order.
    [[nodiscard]] bool isListing() const { return m_listing; }
    [[nodiscard]] const QString& failure() const { return m_failure; }
    [[nodiscard]] const std::vector<RecordColumn>& columns() const { return m_columns; }
    [[nodiscard]] const Ids& ids() const { return m_ids; }
    /// -1 if it is not listed.
    [[nodiscard]] int rowOf(std::int64_t id) const;
    /// What the row shows. Null if that has not been read.
    [[nodiscard]] const RecordRow* recordAt(int row) const;
    [[nodiscard]] qsizetype rowsKept() const { return m_kept.size(); }

Q_SIGNALS:
    /// The count of rows, `isListing`, `isOutdated` or `failure` may have changed.
    void listingChanged();

private:
    struct Kept {
        std::int64_t id = 0;
        std::optional<RecordRow> record;
        std::vector<TableCell> cells;
        int commit = -1; ///< Of `m_commits`, when it was asked for.
    };
    struct Listed {
        Ids ids;
        std::vector<Kept> firstRows;
    };
    static std::vector<Kept> readRows(const Ledger& ledger, RecordTable table, std::span<const std::int64_t> ids);

    void take(Listed listed);
    void replaceInPlace(Ids ids);
    void fetch();
    void fail(const QString& message);

    LedgerFeed& m_feed;
    const RecordTable m_table;
    const std::vector<RecordColumn> m_columns;
    RecordFilter m_filter;
    RecordOrder m_order;
    LiveQuery m_query;
    Ids m_ids;
    QCache<std::int64_t, Kept> m_kept{mostRowsKept};
    mutable QList<int> m_blocksInView; ///< The latest first.
    mutable QTimer m_fetchSoon;
    int m_commits = 0;
    QString m_failure;
    bool m_listing = true;
    bool m_held = false;
    bool m_outdated = false;
    bool m_paused = false;
    bool m_fetching = false;
};

} // namespace landfall
