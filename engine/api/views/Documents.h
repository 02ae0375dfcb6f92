#pragma once

#include "engine/api/schema/JsonValues.h"
#include "engine/api/store/Stores.h"

// Counterparties, accounts, plans and subscriptions, as the JSON that is both stored and served.

namespace landfall::api {

/// The members that every resource starts with.
Json resource(const Stores& stores, const QString& id, Timestamp createdAt, Timestamp updatedAt);

/// With a new id, and every other member null.
Json newDocument(Stores& stores, DocumentKind kind);

Json bodyOf(const Document& document);
/// One that is known to exist.
Json document(const Stores& stores, DocumentKind kind, const QString& id);
/// Throws NOT_FOUND for one that is archived.
Json activeDocument(const Stores& stores, DocumentKind kind, const QString& id);

/// Applies the changes, and gives the id. Throws CONFLICT where another has the same unique members.
QString saveDocument(Stores& stores, DocumentKind kind, Json body, const Json& changes);

/// A plan or a subscription that only reflects a recurring payment.
bool isMirror(const Json& body);

} // namespace landfall::api
