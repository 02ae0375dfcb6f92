#include "engine/api/store/Documents.h"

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
    if (m_tables
            .query("SELECT 1 FROM api_document WHERE kind = ? AND unique_key = ? AND id != ?", document.kind,
                   document.uniqueKey, document.id)
            .next())
        return false;
    m_tables.execute(
        "INSERT INTO api_document (id, kind, parent_id, wallet_id, unique_key, body) VALUES (?1, ?2, ?3, ?4, ?5, ?6) "
        "ON CONFLICT (id) DO UPDATE SET parent_id = ?3, wallet_id = ?4, unique_key = ?5, body = ?6",
        document.id, document.kind, document.parent, document.wallet, document.uniqueKey, document.body);
    return true;
}

void DocumentStore::setCreator(const QString& id, const QString& credential) {
    m_tables.execute("UPDATE api_document SET creator = ? WHERE id = ?", credential, id);
}

QString DocumentStore::creatorOf(const QString& id) const {
    return m_tables.query("SELECT creator FROM api_document WHERE id = ?", id).value<QString>();
}

std::vector<QString> DocumentStore::walletsThatPay(const QString& counterparty) const {
    return m_tables
        .query(
            "SELECT wallet_id FROM api_schedule WHERE counterparty_id = ?1 "
            "UNION SELECT wallet_id FROM api_transfer WHERE counterparty_id = ?1 "
            "UNION SELECT wallet_id FROM api_recipient JOIN api_batch b ON b.id = batch_id WHERE counterparty_id = ?1",
            counterparty)
        .column<QString>();
}

std::optional<Document> DocumentStore::find(DocumentKind kind, const QString& id) const {
    static const std::string sql = selectDocuments + "WHERE d.id = ? AND d.kind = ?";
    return m_tables.query(sql, id, kind).first(readDocument);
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
    return conditions.list(m_tables.database(), selectDocuments, fromDocuments, "d.id DESC", page, readDocument);
}

} // namespace landfall::api
