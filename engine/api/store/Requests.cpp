#include "engine/api/store/Requests.h"

namespace landfall::api {

std::optional<RequestId> RequestStore::add(const KeyRecord& record) {
    require(m_tables.database().inTransaction(), "a key commits together with its effect");
    const auto insert = [&] {
        return m_tables.execute("INSERT INTO api_request VALUES (NULL, ?, ?, ?, ?, ?, ?, ?, ?) ON CONFLICT DO NOTHING",
                                record.route, record.origin.key, record.origin.credential, record.form,
                                record.fingerprint, record.resource, record.permanent, record.createdAt) > 0;
    };
    const auto removeLapsed = [&] {
        return m_tables.execute(
                   "DELETE FROM api_request WHERE key = ? AND route = ? AND NOT permanent AND created_at <= ?",
                   record.origin.key, record.route, record.createdAt - snapshotLife) > 0;
    };
    if (insert() || (removeLapsed() && insert()))
        return RequestId(m_tables.database().lastRowId());
    return std::nullopt;
}

void RequestStore::setSnapshot(RequestId request, const Snapshot& snapshot) {
    m_tables.execute("INSERT INTO api_snapshot VALUES (?, ?, ?)", request, snapshot.status, asBytes(snapshot.body));
}

void RequestStore::forget(std::span<const RequestId> requests) {
    for (const RequestId request : requests) {
        m_tables.execute("DELETE FROM api_snapshot WHERE request_id = ?", request);
        m_tables.execute("DELETE FROM api_request WHERE id = ? AND NOT permanent", request);
    }
}

std::vector<RequestId> RequestStore::withOldSnapshots(Timestamp now, int limit) const {
    return m_tables
        .query("SELECT id FROM (SELECT request_id FROM api_snapshot ORDER BY request_id LIMIT ?) "
               "JOIN api_request ON id = request_id WHERE created_at <= ?",
               limit, now - snapshotLife)
        .column<RequestId>();
}

std::optional<KeyRecord> RequestStore::find(const QString& route, const QString& key, Timestamp now) const {
    Query row =
        m_tables.query("SELECT id, credential_id, form, fingerprint, resource_id, permanent, created_at, status, "
                       "body FROM api_request LEFT JOIN api_snapshot ON request_id = id "
                       "WHERE key = ? AND route = ?",
                       key, route);
    if (!row.next())
        return std::nullopt;
    KeyRecord record{.route = route, .origin = {.key = key}};
    row.readInto(record.id, record.origin.credential, record.form, record.fingerprint, record.resource,
                 record.permanent, record.createdAt);
    if (now >= record.createdAt + snapshotLife)
        return record.permanent ? std::optional(record) : std::nullopt;
    if (const int status = row.read<int>())
        record.snapshot = Snapshot{status, std::string(asChars(row.read<Bytes>()))};
    return record;
}

} // namespace landfall::api
