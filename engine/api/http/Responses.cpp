#include "engine/api/http/Responses.h"

#include "engine/api/schema/JsonValues.h"

#include <QUuid>

namespace landfall::api {
namespace {

constexpr std::size_t maxRequestId = 128;

bool isOwnHost(const std::string& host, const QStringList& allowed) {
    QString name = toText(host).toLower();
    if (const qsizetype colon = name.lastIndexOf(u':'); colon > name.lastIndexOf(u']')) {
        bool isPort = false;
        std::ignore = name.mid(colon + 1).toUShort(&isPort);
        name.truncate(isPort ? colon : 0);
    }
    return name == "127.0.0.1" || name == "localhost" || name == "[::1]" || allowed.contains(name, Qt::CaseInsensitive);
}

} // namespace

std::optional<std::string> givenRequestId(const Request& request) {
    const auto isAllowed = [](char character) {
        return std::string_view("ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789._:-").find(character) !=
               std::string_view::npos;
    };
    std::string given = request.header("x-request-id").value_or("");
    if (!given.empty() && given.size() <= maxRequestId && std::ranges::all_of(given, isAllowed))
        return given;
    return std::nullopt;
}

std::optional<HttpError> foreignOrigin(const Request& request, const QStringList& allowedHosts) {
    if (request.header("origin") || !isOwnHost(request.header("host").value_or(""), allowedHosts))
        return HttpError(Code::Forbidden, "Landfall serves programs, and no web page. Send no Origin, and as the Host "
                                          "localhost, 127.0.0.1 or a name that the operator has allowed.");
    return std::nullopt;
}

Response errorResponse(const HttpError& error, const std::string& requestId) {
    Json described = object({{"code", error.code}, {"message", error.reason()}});
    for (const auto& [name, value] : error.details)
        described["details"][name] = toJson(value);
    Response response{statusOf(error.code),
                      dumpJson(object({{"error", described}, {"meta", object({{"requestId", requestId}})}}))};
    if (error.code == Code::KeyInFlight)
        response.headers.emplace_back("Retry-After", "1");
    else if (error.code == Code::WalletQuarantined) // It waits for a person.
        response.headers.emplace_back("Retry-After", "60");
    else if (response.status == 429 || response.status == 503)
        response.headers.emplace_back("Retry-After", "5");
    else if (response.status == 401)
        response.headers.emplace_back("WWW-Authenticate", "Bearer");
    return response;
}

Response rejection(const Request& request, const HttpError& error, const QStringList& allowedHosts) {
    // The engine's randomness belongs to another thread.
    const std::string requestId =
        givenRequestId(request).value_or("req_" + QUuid::createUuid().toByteArray(QUuid::WithoutBraces).toStdString());
    const auto foreign = request.header("host") ? foreignOrigin(request, allowedHosts) : std::nullopt;
    Response response = errorResponse(foreign.value_or(error), requestId);
    response.headers.emplace_back("X-Request-ID", requestId);
    return response;
}

} // namespace landfall::api
