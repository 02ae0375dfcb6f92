#pragma once

#include "engine/api/store/ApiRecords.h"
#include "engine/ledger/Database.h"

namespace landfall::api {

using RequestId = Quantity<struct RequestTag, std::int64_t>;

/// An answer as it was first sent.
struct Snapshot {
    int status = 0;
    std::string body;
};

/// What an idempotency key was first used for.
struct KeyRecord {
    RequestId id;
    QString route; ///< The method and the pattern.
    Origin origin;
    int form = 0;
    Bytes fingerprint;
    QString resource;
    bool permanent = false;
    Timestamp createdAt;
    std::optional<Snapshot> snapshot;
};

class RequestStore {
public:
    /// Counted from the first request. A record that is not permanent goes with its snapshot.
    static constexpr Duration snapshotLife = 24h;

    explicit RequestStore(Database& database) : m_db(database) {}

    /// Call it in the transaction that holds the request's effect. Nothing if the key is taken.
    [[nodiscard]] std::optional<RequestId> add(const KeyRecord& record);
    void setSnapshot(RequestId request, const Snapshot& snapshot);
    /// Frees the space of up to `limit` snapshots whose time is over.
    void forgetOld(Timestamp now, int limit);

    /// Leaves out whatever has passed its time, whether or not it was forgotten yet.
    [[nodiscard]] std::optional<KeyRecord> find(const QString& route, const QString& key, Timestamp now) const;

private:
    Database& m_db;
};

/// One part of a transaction, which can be undone while the other parts stay.
class Savepoint {
public:
    explicit Savepoint(Database& database) : m_db(database) { m_db.execute("SAVEPOINT part"); }
    void keep() { m_db.execute("RELEASE part"); }
    void undo() { m_db.executeScript("ROLLBACK TO part; RELEASE part"); }

private:
    Database& m_db;
};

} // namespace landfall::api
