#pragma once

#include "engine/api/store/Listing.h"

namespace landfall::api {

enum class DocumentKind { Counterparty, Account, Plan, Subscription };
constexpr auto namesOf(DocumentKind) {
    return names("counterparty", "account", "plan", "subscription");
}

/// A record that moves no money, kept as the JSON that is served.
struct Document {
    QString id;
    DocumentKind kind = DocumentKind::Counterparty;
    QString parent; ///< An account's counterparty, or a subscription's plan.
    QString wallet;
    QString uniqueKey; ///< Among its kind.
    QString body;
};

struct DocumentFilter {
    DocumentKind kind = DocumentKind::Counterparty;
    QString parent;
    QStringList ids;
    /// Members of the body, and the text that each must be. An empty text allows any.
    std::vector<std::pair<QString, QString>> members;
    QString dueBefore; ///< RFC 3339 in UTC, for a subscription.
    QString search;    ///< In an account's label and address, and its counterparty's name.
    bool ofActiveParent = false;
};

class DocumentStore {
public:
    explicit DocumentStore(const Tables& tables) : m_tables(tables) {}

    /// False, with nothing changed, if another has its unique key.
    [[nodiscard]] bool put(const Document& document);
    void setCreator(const QString& id, const QString& credential);

    /// A credential's id. Empty where none was recorded.
    [[nodiscard]] QString creatorOf(const QString& id) const;
    /// Those that have paid it, or have scheduled a payment to it.
    [[nodiscard]] std::vector<QString> walletsThatPay(const QString& counterparty) const;
    [[nodiscard]] std::optional<Document> find(DocumentKind kind, const QString& id) const;
    /// Newest first.
    [[nodiscard]] Listing<Document> list(const DocumentFilter& filter, const Page& page) const;

private:
    Tables m_tables;
};

} // namespace landfall::api
