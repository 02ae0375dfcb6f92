#pragma once

#include "tests/sandbox/Stage.h"

#include <nlohmann/json.hpp>

namespace landfall::test {

using Json = nlohmann::json;

/// A stage that is spoken to in JSON-RPC.
struct Caller : Stage {
    using Stage::Stage;
    QString url = Sandbox::url;

    HttpReply post(std::string body) {
        std::optional<HttpReply> reply;
        sandbox.post(url, std::move(body), 10s, [&](HttpReply arrived) { reply = std::move(arrived); });
        while (!reply)
            require(clock.step(), "every call is answered");
        return *reply;
    }

    HttpReply post(const char* method, const Json& params) {
        return post(Json{{"jsonrpc", "2.0"}, {"id", 7}, {"method", method}, {"params", params}}.dump());
    }

    Json result(const char* method, const Json& params = Json::array()) {
        return Json::parse(post(method, params).body).at("result");
    }

    int errorCode(const char* method, const Json& params) {
        return Json::parse(post(method, params).body).at("error").at("code");
    }

    static Json sending(const Transaction& transaction, bool preflight = false) {
        return {toBase64(serialize(transaction)),
                {{"encoding", "base64"},
                 {"skipPreflight", !preflight},
                 {"preflightCommitment", "confirmed"},
                 {"maxRetries", 0}}};
    }

    HttpReply send(const Transaction& transaction) { return post("sendTransaction", sending(transaction)); }

    /// The confirmation status, or "null".
    std::string status(const Transaction& transaction, bool search = false) {
        const Json params{{transaction.signatures[0].base58()}, {{"searchTransactionHistory", search}}};
        const Json found = result("getSignatureStatuses", params).at("value").at(0);
        return found.is_null() ? "null" : found.at("confirmationStatus").get<std::string>();
    }

    static Json blockAt(Slot slot) { return {slot.value, {{"transactionDetails", "signatures"}}}; }

    /// Stops the clock's hold on the chain, and makes blocks up to this one.
    void growTo(BlockHeight height) {
        sandbox.halt();
        while (sandbox.tipHeight() < height)
            sandbox.advance(1);
    }

    bool landed(const Transaction& transaction) { return sandbox.execution(transaction.signatures[0]).has_value(); }
};

} // namespace landfall::test
