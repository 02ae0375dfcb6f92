#pragma once

#include "engine/api/store/Records.h"
#include "engine/api/store/Tables.h"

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

    explicit RequestStore(const Tables& tables) : m_tables(tables) {}

    /// Call it in the transaction that holds the request's effect. Nothing if the key is taken.
    [[nodiscard]] std::optional<RequestId> add(const KeyRecord& record);
    void setSnapshot(RequestId request, const Snapshot& snapshot);
    /// Frees the space of their snapshots.
    void forget(std::span<const RequestId> requests);

    /// Up to `limit` whose snapshots have had their time.
    [[nodiscard]] std::vector<RequestId> withOldSnapshots(Timestamp now, int limit) const;
    /// Leaves out whatever has passed its time, whether or not it was forgotten yet.
    [[nodiscard]] std::optional<KeyRecord> find(const QString& route, const QString& key, Timestamp now) const;

private:
    Tables m_tables;
};

} // namespace landfall::api
