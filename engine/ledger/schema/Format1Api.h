#pragma once

namespace landfall::api {

/// The HTTP API's part of the ledger's first format.
extern const char* const tables;

} // namespace landfall::api
