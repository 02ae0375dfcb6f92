#include "engine/sandbox/ChainFile.h"

#include "engine/core/Error.h"
#include "engine/domain/codes/SandboxCodes.h"
#include "engine/solana/Programs.h"

#include <QFile>
#include <QFileInfo>
#include <QtEndian>

#include <SQLiteCpp/Database.h>
#include <SQLiteCpp/VariadicBind.h>

namespace landfall::practice {
namespace {

constexpr std::uint32_t chainFileId = 0x4c465342; // "LFSB"
constexpr std::uint32_t chainFileVersion = 1;
constexpr int lockWaitMs = 10'000;

// The bytes of a transaction have a table of their own, so that replaying the log does not read them.
constexpr const char* chainSchema = R"(
    CREATE TABLE chain (genesis BLOB NOT NULL, seed INTEGER NOT NULL, skip_percent INTEGER NOT NULL,
                        to_confirmed INTEGER NOT NULL, to_finalized INTEGER NOT NULL,
                        slot INTEGER NOT NULL, slot_at INTEGER NOT NULL);
    CREATE TABLE entry (id INTEGER PRIMARY KEY, changes BLOB NOT NULL,
                        signature BLOB, height INTEGER, fee INTEGER, error TEXT, memo TEXT);
    CREATE TABLE wire (entry INTEGER PRIMARY KEY, bytes BLOB NOT NULL);
)";

/// Reads the header by hand, because SQLite may write to a database that it only opens.
void refuseForeignFile(const QString& path) {
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        throw Fault(codes::sandboxFileUnreadable(path, file.errorString()));
    const QByteArray header = file.read(100).leftJustified(100, '\0');
    if (!header.startsWith("SQLite format 3") || qFromBigEndian<std::uint32_t>(header.data() + 68) != chainFileId)
        throw Refusal(codes::notASandboxFile(path));
}

ByteView blobOf(const SQLite::Column& column) {
    const auto* bytes = static_cast<const std::uint8_t*>(column.getBlob());
    return {bytes, static_cast<std::size_t>(column.getBytes())};
}

template <class Id>
Id identifierOf(const SQLite::Column& column) {
    ByteReader in(blobOf(column));
    return Id::read(in);
}

void bindBlob(SQLite::Statement& statement, int index, ByteView bytes) {
    statement.bind(index, bytes.data(), static_cast<int>(bytes.size()));
}

Bytes packChanges(const AccountChanges& changes) {
    Bytes out;
    for (const auto& [address, account] : changes) {
        append(out, address.bytes);
        appendLittleEndian(out, account.lamports.value);
        const bool wallet = account == Account{account.lamports, programs::system};
        out.push_back(wallet ? 0 : 1);
        if (wallet)
            continue;
        append(out, account.owner.bytes);
        out.push_back(account.executable ? 1 : 0);
        appendLittleEndian(out, static_cast<std::uint32_t>(account.data.size()));
        append(out, account.data);
    }
    return out;
}

AccountChanges unpackChanges(ByteView bytes) {
    AccountChanges changes;
    ByteReader in(bytes);
    while (!in.rest().empty()) {
        Account& account = changes.emplace_back(Address::read(in), Account()).second;
        account.lamports = Lamports(in.read<std::uint64_t>());
        if (in.read<std::uint8_t>() == 0)
            continue;
        account.owner = Address::read(in);
        account.executable = in.read<std::uint8_t>() != 0;
        const ByteView data = in.take(in.read<std::uint32_t>());
        account.data.assign(data.begin(), data.end());
    }
    if (!in.ok())
        throw SQLite::Exception("an entry is damaged");
    return changes;
}

Entry entryOf(const SQLite::Statement& row) {
    Entry entry{std::nullopt, unpackChanges(blobOf(row.getColumn(1)))};
    if (!row.isColumnNull(2)) {
        entry.record = {identifierOf<Signature>(row.getColumn(2)),
                        BlockHeight(row.getColumn(3).getInt64()),
                        Lamports(row.getColumn(4).getInt64()),
                        row.getColumn(5).getString(),
                        row.getColumn(6).getString(),
                        Bytes(),
                        row.getColumn(0).getInt64()};
    }
    return entry;
}

} // namespace

template <class Work>
auto ChainFile::guarded(const Work& work) {
    try {
        return work();
    } catch (const SQLite::Exception& failure) {
        throw Fault(codes::sandboxFileUnusable(m_path, QString::fromUtf8(failure.what())));
    }
}

ChainFile::ChainFile(QString path, const Blocks& fresh, const Head& head) : m_path(std::move(path)) {
    const QFileInfo info(m_path);
    if (info.size() > 0)
        refuseForeignFile(m_path);
    guarded([&] {
        m_database = std::make_unique<SQLite::Database>(info.absoluteFilePath().toStdString(),
                                                        SQLite::OPEN_READWRITE | SQLite::OPEN_CREATE, lockWaitMs);
        // A lost tail could take back a finalized block, so every commit is synced.
        m_database->exec("PRAGMA synchronous = FULL; BEGIN IMMEDIATE");
        if (!m_database->tableExists("chain"))
            create(fresh, head);
        readBlocks();
        m_database->exec("COMMIT; PRAGMA journal_mode = WAL");
    });
}

ChainFile::~ChainFile() = default;

void ChainFile::create(const Blocks& fresh, const Head& head) {
    m_database->exec("PRAGMA application_id = " + std::to_string(chainFileId) +
                     "; PRAGMA user_version = " + std::to_string(chainFileVersion) + ';' + chainSchema);
    SQLite::Statement insert(*m_database, "INSERT INTO chain VALUES (?5, ?1, ?2, ?3, ?4, 0, 0)");
    SQLite::bind(insert, static_cast<std::int64_t>(fresh.seed), fresh.skipPercent, fresh.toConfirmed,
                 fresh.toFinalized);
    bindBlob(insert, 5, fresh.genesis.bytes);
    insert.exec();
    setHead(head);
}

void ChainFile::readBlocks() {
    if (m_database->execAndGet("PRAGMA user_version").getUInt() != chainFileVersion)
        throw Refusal(codes::sandboxFileTooNew(m_path));
    SQLite::Statement row(*m_database, "SELECT genesis, seed, skip_percent, to_confirmed, to_finalized FROM chain");
    row.executeStep();
    m_blocks = {identifierOf<Blockhash>(row.getColumn(0)), static_cast<std::uint64_t>(row.getColumn(1).getInt64()),
                row.getColumn(2).getUInt(), row.getColumn(3).getUInt(), row.getColumn(4).getUInt()};
    if (!m_blocks.isSound())
        throw SQLite::Exception("its settings are damaged");
}

Head ChainFile::begin(const std::function<void(Entry)>& replay) {
    return guarded([&] {
        m_database->exec("BEGIN IMMEDIATE");
        SQLite::Statement rows(*m_database, "SELECT * FROM entry WHERE id > ? ORDER BY id");
        rows.bind(1, m_lastEntry);
        while (rows.executeStep()) {
            m_lastEntry = rows.getColumn(0).getInt64();
            replay(entryOf(rows));
        }
        SQLite::Statement head(*m_database, "SELECT slot, slot_at FROM chain");
        head.executeStep();
        return Head{Slot(head.getColumn(0).getInt64()), Timestamp(Duration(head.getColumn(1).getInt64()))};
    });
}

std::int64_t ChainFile::append(const Entry& entry) {
    return guarded([&] {
        SQLite::Statement insert(*m_database, "INSERT INTO entry VALUES (?5, ?6, ?7, ?1, ?2, ?3, ?4)");
        insert.bind(5, ++m_lastEntry);
        bindBlob(insert, 6, packChanges(entry.changes));
        if (const auto& record = entry.record) {
            SQLite::bind(insert, static_cast<std::int64_t>(record->height.value),
                         static_cast<std::int64_t>(record->fee.value), record->error, record->memo);
            bindBlob(insert, 7, record->signature.bytes);
            SQLite::Statement wire(*m_database, "INSERT INTO wire VALUES (?, ?)");
            wire.bind(1, m_lastEntry);
            bindBlob(wire, 2, record->wire);
            wire.exec();
        }
        insert.exec();
        return m_lastEntry;
    });
}

void ChainFile::setHead(const Head& head) {
    guarded([&] {
        SQLite::Statement update(*m_database, "UPDATE chain SET slot = ?, slot_at = ?");
        SQLite::bind(update, static_cast<std::int64_t>(head.slot.value), head.at.time_since_epoch().count());
        update.exec();
    });
}

void ChainFile::commit() {
    guarded([&] { m_database->exec("COMMIT"); });
}

void ChainFile::abandon() {
    m_database->tryExec("ROLLBACK"); // SQLite may have done so already.
    m_lastEntry = 0;
}

Bytes ChainFile::wireAt(std::int64_t entry) {
    return guarded([&] {
        SQLite::Statement row(*m_database, "SELECT bytes FROM wire WHERE entry = ?");
        row.bind(1, entry);
        row.executeStep();
        const ByteView bytes = blobOf(row.getColumn(0));
        return Bytes(bytes.begin(), bytes.end());
    });
}

} // namespace landfall::practice
