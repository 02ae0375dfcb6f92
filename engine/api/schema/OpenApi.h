#pragma once

#include "engine/core/Json.h"

#include <QString>

// resources/openapi.json is both the API's description and the rule that requests are checked against.

namespace landfall::api {

const std::string& openApiText();
const Json& openApi();

/// What a "$ref" points to, or the value itself.
const Json& resolved(const Json& value);

/// The operation of "POST /v1/wallets".
const Json& operationOf(std::string_view route);

/// The value in its canonical form: defaults applied, unknown members dropped, and addresses, amounts, symbols and
/// times each written one way. Throws an HttpError that names the field, with `path` for the value itself.
Json validated(const Json& value, const Json& schema, const std::string& path);

/// An empty body reads as {}. An operation that takes none gives {} whatever was sent.
Json validatedBody(const Json& operation, std::string_view body);

/// The part of the target after the question mark, as an object.
Json validatedQuery(const Json& operation, std::string_view query);

} // namespace landfall::api
