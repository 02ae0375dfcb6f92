#include "engine/rpc/Replies.h"

#include "engine/core/Text.h"
#include "engine/domain/codes/EndpointCodes.h"

#include <QRegularExpression>
#include <nlohmann/json.hpp>

namespace landfall {
namespace {

/// A longer wait than this is a spent quota, which is no answer.
constexpr Duration longestThrottle = 120s;
/// A longer body is a page, and no message.
constexpr std::size_t longestQuotedBody = 1000;

/// Some gateways also give these as the code of a JSON-RPC error.
namespace http {
constexpr int ok = 200;
constexpr int unauthorized = 401;
constexpr int forbidden = 403;
constexpr int contentTooLarge = 413;
constexpr int tooManyRequests = 429;
constexpr int firstServerError = 500;
constexpr int gatewayTimeout = 504;
} // namespace http

namespace rpcCode {
constexpr std::int64_t blockCleanedUp = -32001;
constexpr std::int64_t preflightFailure = -32002;
constexpr std::int64_t badSignature = -32003;
constexpr std::int64_t blockNotAvailable = -32004;
constexpr std::int64_t badPrecompile = -32006;
constexpr std::int64_t slotSkipped = -32007;
constexpr std::int64_t slotSkippedInArchive = -32009;
constexpr std::int64_t historyDisabled = -32011;
constexpr std::int64_t badSignatureCount = -32013;
constexpr std::int64_t blockStatusNotAvailable = -32014;
constexpr std::int64_t unsupportedVersion = -32015;
constexpr std::int64_t minContextSlotNotReached = -32016;
constexpr std::int64_t cursorNotFound = -32020;
constexpr std::int64_t providerRateLimit = -32429;
constexpr std::int64_t invalidRequest = -32600;
constexpr std::int64_t methodNotFound = -32601;
constexpr std::int64_t invalidParams = -32602;
constexpr std::int64_t parseError = -32700;
} // namespace rpcCode

struct NodeError {
    std::int64_t code = 0;
    QString message;
    QString preflight; ///< The runtime's error, as JSON.
};

NodeError readNodeError(const Json& body) {
    // Some gateways leave out the envelope.
    const Json& error = body.contains("error") ? body["error"] : body;
    NodeError read;
    if (error.is_string())
        read.message = toText(error.get_ref<const std::string&>());
    if (error.contains("code") && error["code"].is_number_integer())
        read.code = error["code"].get<std::int64_t>();
    if (error.contains("message") && error["message"].is_string())
        read.message = toText(error["message"].get_ref<const std::string&>());
    if (error.contains("data") && error["data"].contains("err"))
        read.preflight = toText(dumpJson(error["data"]["err"]));
    return read;
}

/// A refusal in plain text, or in JSON of the provider's own making.
QString plainWordsOf(const HttpReply& reply) {
    if (reply.status == http::ok || reply.body.size() > longestQuotedBody)
        return {};
    const QString words = toText(reply.body).trimmed();
    return words.startsWith(u'<') ? QString() : words;
}

RpcFailure failureOfCode(const NodeError& error) {
    using namespace rpcCode;
    switch (error.code) {
    case preflightFailure: return {classOf(parseTransactionError(error.preflight)), Trouble::Call};
    case badSignature:
    case badPrecompile:
    case badSignatureCount:
    case unsupportedVersion:
    case invalidRequest:
    case invalidParams:
    case parseError: return {.errorClass = ErrorClass::Construction, .trouble = Trouble::Call, .hint = Hint::Refused};
    case historyDisabled:
    case methodNotFound: return {ErrorClass::Transport, Trouble::Unsupported};
    case blockCleanedUp:
    case blockNotAvailable:
    case slotSkipped:
    case slotSkippedInArchive:
    case blockStatusNotAvailable:
    case minContextSlotNotReached:
    case cursorNotFound: return {ErrorClass::Transport, Trouble::Call};
    default: return {.hint = Hint::Refused};
    }
}

/// By status, then message, then code: providers reuse Agave's codes for throttling.
RpcFailure classify(const HttpReply& reply, const NodeError& error) {
    static const QRegularExpression throttling(QStringLiteral("(?i)rate.?limit|request limit|too many requests"));
    // Our bodies are small, so 413 means a spent data allowance, or else a list that is too long for the plan.
    const bool isThrottle = reply.status == http::tooManyRequests || error.code == http::tooManyRequests ||
                            error.code == http::contentTooLarge || error.code == rpcCode::providerRateLimit ||
                            error.message.contains(throttling);
    if (isThrottle && reply.retryAfter > longestThrottle)
        return {ErrorClass::Transport, Trouble::ShutOut};
    if (isThrottle)
        return {ErrorClass::Throttle, Trouble::Call};
    if (reply.status == http::contentTooLarge)
        return {.errorClass = ErrorClass::Throttle, .trouble = Trouble::Call, .hint = Hint::Refused};
    // A plan's limit comes under 403 too.
    if (reply.status == http::unauthorized || reply.status == http::forbidden)
        return {.trouble = Trouble::ShutOut, .hint = reply.status == http::forbidden ? Hint::Refused : Hint::None};
    if (reply.status >= http::firstServerError)
        return {.hint = reply.status == http::gatewayTimeout ? Hint::TimedOut : Hint::None};
    return failureOfCode(error);
}

} // namespace

std::optional<RpcFailure> readReply(const HttpReply& reply, const ResultReader& read) {
    if (reply.status == 0)
        return RpcFailure{.trouble = reply.unreachable ? Trouble::Unreachable : Trouble::Endpoint,
                          .message = reply.failure};
    const Json body = parseJson(reply.body).value_or(Json());
    if (reply.status == http::ok && body.contains("result") && (!body.contains("error") || body["error"].is_null())) {
        try {
            read(body["result"]);
            return std::nullopt;
        } catch (const std::exception&) {
            // A gateway may cut a list short without a word.
            return RpcFailure{.message = codes::replyOfWrongShape(), .hint = Hint::Refused};
        }
    }
    if (reply.status == http::ok && !body.is_object())
        return RpcFailure{.message = codes::replyNotJsonRpc()};

    const NodeError error = readNodeError(body);
    QStringList words;
    if (reply.status != http::ok)
        words << fill(QStringLiteral("HTTP %1"), reply.status);
    if (error.code != 0)
        words << fill(QStringLiteral("%1 (%2)"), error.message, error.code);
    else
        words << (error.message.isEmpty() ? plainWordsOf(reply) : error.message);
    words.removeAll(QString());
    RpcFailure failure = classify(reply, error);
    failure.message = words.isEmpty() ? codes::replyNotJsonRpc() : words.join(": ");
    failure.retryAfter = reply.retryAfter;
    return failure;
}

} // namespace landfall
