#include "engine/rpc/Replies.h"

#include "engine/core/Text.h"
#include "engine/domain/codes/EndpointCodes.h"

#include <QRegularExpression>
#include <nlohmann/json.hpp>

namespace landfall {
namespace {

/// A longer wait than this is a spent quota, which is no answer.
constexpr Duration longestThrottle = 120s;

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

std::pair<ErrorClass, Trouble> classOfCode(const NodeError& error) {
    switch (error.code) {
    case -32002: return {classOf(parseTransactionError(error.preflight)), Trouble::Call};
    case -32003:
    case -32006:
    case -32013:
    case -32015:
    case -32600:
    case -32602:
    case -32700: return {ErrorClass::Construction, Trouble::Call};
    case -32011:
    case -32601: return {ErrorClass::Transport, Trouble::Unsupported};
    case -32001:
    case -32004:
    case -32007:
    case -32009:
    case -32014:
    case -32016:
    case -32020: return {ErrorClass::Transport, Trouble::Call};
    default: return {ErrorClass::Transport, Trouble::Endpoint};
    }
}

/// By status, then message, then code: providers reuse Agave's codes for throttling.
std::pair<ErrorClass, Trouble> classify(const HttpReply& reply, const NodeError& error) {
    static const QRegularExpression throttling(QStringLiteral("(?i)rate.?limit|request limit|too many requests"));
    const bool throttled =
        reply.status == 429 || error.code == 429 || error.code == -32429 || error.message.contains(throttling);
    if (error.message.contains(u"max usage reached", Qt::CaseInsensitive) ||
        (throttled && reply.retryAfter > longestThrottle))
        return {ErrorClass::Transport, Trouble::ShutOut};
    if (throttled)
        return {ErrorClass::Throttle, Trouble::Call};
    if (reply.status == 401 || reply.status == 403)
        return {ErrorClass::Transport, Trouble::ShutOut};
    if (reply.status == 413)
        return {ErrorClass::Construction, Trouble::Call};
    return reply.status >= 500 ? std::pair(ErrorClass::Transport, Trouble::Endpoint) : classOfCode(error);
}

} // namespace

std::optional<RpcFailure> readReply(const HttpReply& reply, const ResultReader& read) {
    if (reply.status == 0)
        return RpcFailure{ErrorClass::Transport, reply.unreachable ? Trouble::Unreachable : Trouble::Endpoint,
                          reply.failure};
    const Json body = parseJson(reply.body).value_or(Json());
    if (reply.status == 200 && body.contains("result") && (!body.contains("error") || body["error"].is_null())) {
        try {
            read(body["result"]);
            return std::nullopt;
        } catch (const std::exception&) {
            return RpcFailure{.message = codes::replyOfWrongShape()};
        }
    }
    const NodeError error = readNodeError(body);
    const auto [errorClass, trouble] = classify(reply, error);
    QStringList words;
    if (reply.status != 200)
        words << fill(QStringLiteral("HTTP %1"), reply.status);
    if (!error.message.isEmpty() || error.code != 0)
        words << fill(QStringLiteral("%1 (%2)"), error.message, error.code);
    return RpcFailure{errorClass, trouble, words.isEmpty() ? codes::replyNotJsonRpc() : words.join(": "),
                      reply.retryAfter};
}

} // namespace landfall
