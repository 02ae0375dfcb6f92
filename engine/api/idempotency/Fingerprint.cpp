#include "engine/api/idempotency/Fingerprint.h"

#include "engine/api/schema/JsonValues.h"

#include <sodium.h>

namespace landfall::api {

namespace {

Json withSortedRecipients(Json body) {
    std::vector<std::string> recipients;
    for (const Json& each : body["recipients"])
        recipients.push_back(dumpJson(each));
    std::ranges::sort(recipients);
    body["recipients"] = recipients;
    return body;
}

} // namespace

Bytes fingerprintOf(const Json& path, const Json& query, const Json& body) {
    const std::string ofBody = body.contains("recipients") ? dumpJson(withSortedRecipients(body)) : dumpJson(body);
    const std::string text =
        R"({"body":)" + ofBody + R"(,"path":)" + dumpJson(path) + R"(,"query":)" + dumpJson(query) + '}';
    Bytes hash(crypto_hash_sha256_BYTES);
    crypto_hash_sha256(hash.data(), asBytes(text).data(), text.size());
    return hash;
}

} // namespace landfall::api
