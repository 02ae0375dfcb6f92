#include "engine/api/store/ApiDocuments.h"

namespace landfall::api {
namespace {

const std::string fromDocuments = "FROM api_document d LEFT JOIN api_document parent ON parent.id = d.parent_id ";
const std::string selectDocuments =
    "SELECT d.id, d.kind, d.parent_id, d.wallet_id, d.unique_key, d.body " + fromDocuments;

Document readDocument(Query& row) {
    Document document;
    row.readInto(document.id, document.kind, document.parent, document.wallet, document.uniqueKey, document.body);
    return document;
}

} // namespace

bool DocumentStore::put(const Document& document) {
    if (m_db.query("SELECT 1 FROM api_document WHERE kind = ? AND unique_key = ? AND id != ?", document.kind,
                   document.uniqueKey, document.id)
            .next())
        return false;
    m_db.execute("INSERT OR REPLACE INTO api_document VALUES (?, ?, ?, ?, ?, ?)", document.id, document.kind,
                 document.parent, document.wallet, document.uniqueKey, document.body);
    return true;
}

std::optional<Document> DocumentStore::find(DocumentKind kind, const QString& id) const {
    static const std::string sql = selectDocuments + "WHERE d.id = ? AND d.kind = ?";
    return m_db.query(sql, id, kind).first(readDocument);
}

Listing<Document> DocumentStore::list(const DocumentFilter& filter, const Page& page) const {
    Conditions conditions;
    conditions.add("d.kind = ?", filter.kind);
    conditions.among("d.id", filter.ids);
    if (filter.kind == DocumentKind::Plan || filter.kind == DocumentKind::Subscription)
        conditions.among("d.wallet_id", page.wallets);
    conditions.narrow("d.parent_id = ?", filter.parent);
    for (const auto& [member, value] : filter.members)
        conditions.narrow("json_extract(d.body, '$." + member.toStdString() + "') = ?", value);
    conditions.narrow("json_extract(d.body, '$.nextCollectionDueAt') <= ?", filter.dueBefore);
    conditions.narrow("instr(lower(printf('%s %s %s', json_extract(parent.body, '$.displayName'), "
                      "json_extract(d.body, '$.label'), json_extract(d.body, '$.details.address'))), lower(?))",
                      filter.search);
    if (filter.ofActiveParent)
        conditions.add("json_extract(parent.body, '$.status') = ?", std::string("active"));
    return conditions.list(m_db, selectDocuments, fromDocuments, "d.id DESC", page, readDocument);
}

} // namespace landfall::api
