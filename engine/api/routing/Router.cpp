#include "engine/api/routing/Router.h"

#include "engine/api/http/Responses.h"
#include "engine/api/payments/Admission.h"
#include "engine/api/routing/Content.h"
#include "engine/api/routing/Scope.h"
#include "engine/domain/Ids.h"
#include "engine/domain/codes/ApiCodes.h"

#include <QRegularExpression>

namespace landfall::api {
namespace {

constexpr std::size_t maxKeyBytes = 255;
constexpr Duration longestWait = 20s;

QString idempotencyKeyOf(const Request& request, KeyUse use) {
    const auto key = use == KeyUse::Ignored ? std::nullopt : request.header("idempotency-key");
    if (!key && use == KeyUse::Required)
        throw HttpError(Code::KeyRequired, "This route needs an Idempotency-Key header: a new UUID for each operation, "
                                           "and the same one for each retry of it.");
    const auto isPrintable = [](char character) { return character >= 0x20 && character <= 0x7e; };
    if (key && (key->empty() || key->size() > maxKeyBytes || !std::ranges::all_of(*key, isPrintable)))
        throw HttpError(Code::BadRequest, "Send one Idempotency-Key of 1 to 255 printable ASCII characters.");
    return toText(key.value_or(""));
}

/// RFC 7240: `Prefer: wait=5`, or `Prefer: respond-async` for no wait at all.
Duration waitOf(const Request& request) {
    static const QRegularExpression seconds(R"(\bwait\s*=\s*(\d{1,6})\b)");
    const QString preference = toText(request.header("prefer").value_or("")).toLower();
    if (const auto match = seconds.match(preference); match.hasMatch())
        return std::min<Duration>(std::chrono::seconds(match.captured(1).toInt()), longestWait);
    return preference.contains("respond-async") ? 0s : longestWait;
}

} // namespace

Credential Router::authenticate(const Request& request) const {
    const QString header = toText(request.header("authorization").value_or(""));
    const QString scheme = "Bearer ";
    if (!header.startsWith(scheme, Qt::CaseInsensitive))
        throw HttpError(Code::Unauthorized, "Send the header Authorization: Bearer TOKEN.");
    const auto credential = m_api.stores.credentials.withToken(header.mid(scheme.size()).trimmed().toStdString());
    if (!credential)
        throw HttpError(Code::InvalidToken, "This ledger has no such token. `landfall-cli api-key create` makes one.");
    switch (credential->stateAt(m_api.now())) {
    case CredentialState::Expired: throw HttpError(Code::ExpiredToken, "The token has expired. Use its successor.");
    case CredentialState::Revoked: throw HttpError(Code::RevokedToken, "The token was revoked.");
    case CredentialState::Active: break;
    }
    return *credential;
}

RouteCall Router::check(Request& request, const std::string& requestId) const {
    if (const auto foreign = foreignOrigin(request, m_api.options.limits.allowedHosts))
        throw HttpError(*foreign);
    Content content = request.content ? std::move(*request.content) : routeOf(request);
    const Credential credential = content.route && !content.route->role ? Credential() : authenticate(request);
    if (!content.route)
        throw HttpError(Code::NotFound, "There is no such route. GET /openapi.json lists them.");
    const Route& route = *content.route;
    if (route.role > credential.role)
        throw HttpError(Code::InsufficientPermissions, fill("This route needs the role %1.", nameOf(*route.role)));
    if (request.header("dry-run").value_or("false") != "false")
        throw HttpError(Code::BadRequest, "Dry-Run is not served, so that a rehearsal can never pay. Use the sandbox.");

    if (!request.content)
        readShape(content, request);
    RouteCall call{.api = m_api,
                   .route = route,
                   .requestId = requestId,
                   .credential = credential,
                   .path = std::move(content.path),
                   .query = std::move(content.query),
                   .body = std::move(content.body),
                   .fingerprint = std::move(content.fingerprint),
                   .wait = route.isSettled ? waitOf(request) : 0s,
                   .resource = content.lastId};
    if (request.method == "PATCH")
        call.ifMatch = request.header("if-match");
    checkIds(call);
    call.key = idempotencyKeyOf(request, route.keyUse);
    return call;
}

Task<Response> Router::list(RouteCall& call) {
    if (m_api.stores.batches.anyIsOpen())
        m_api.commitNow([](Stores& stores) { stores.batches.recordChunks(); });
    const Page page{call.query.at("page"), call.query.at("pageSize"), call.credential.wallets};
    Search search{call.query, call.resource, page};
    if (call.query.contains("token"))
        search.mint = mintOf(m_api, textOf(call.query, "token"));
    const std::function<Json(const Stores&)> read = [search, list = call.route.list](const Stores& stores) {
        Listing<Json> found = list(stores, search);
        return object({{"rows", std::move(found.rows)}, {"total", found.total}});
    };
    Json found = co_await m_api.readAtLength(read);

    const std::int64_t total = found["total"];
    Json paging = object({{"total", total}, {"page", page.number}, {"pageSize", page.size}});
    if (call.route.plural) {
        paging[call.route.plural] = std::move(found["rows"]);
        co_return success(call, std::move(paging));
    }
    paging["hasMore"] = page.number * page.size < total;
    paging["requestId"] = call.requestId;
    const Response flat{200, dumpJson(object({{"data", std::move(found["rows"])}, {"meta", paging}}))};
    co_return flat;
}

Task<Response> Router::run(RouteCall& call) {
    const Route& route = call.route;
    if (route.fetch) {
        Json data = co_await route.fetch(call);
        co_return success(call, std::move(data));
    }
    if (!route.raw && !route.list && route.keyUse == KeyUse::Ignored)
        co_return success(call, route.show(call));
    const Task<Response> running = route.raw ? route.raw(call) : route.list ? list(call) : m_idempotency.run(call);
    Response response = co_await running;
    co_return response;
}

Task<Response> Router::handle(Request request) {
    const auto given = givenRequestId(request);
    const std::string requestId = given ? *given : newId("req_", m_api.now(), m_api.service.random()).toStdString();
    Response response;
    QString key;
    QString credential;
    const Instant begun = m_api.clock.now();
    try {
        RouteCall call = check(request, requestId);
        std::string().swap(request.body);
        key = call.key;
        credential = call.credential.id;
        response = co_await run(call);
    } catch (const Refusal& refusal) {
        response = errorResponse(asHttpError(refusal), requestId);
    } catch (const std::exception& failure) {
        const Reason cause = reasonOf(failure);
        m_api.options.warn(codes::requestFailed(requestId, cause));
        const bool isFault = dynamic_cast<const Fault*>(&failure) != nullptr;
        response = errorResponse(HttpError(isFault ? Code::Unavailable : Code::Internal, cause), requestId);
    }
    response.headers.emplace_back("X-Request-ID", requestId);
    if (!key.isEmpty())
        response.headers.emplace_back("Idempotency-Key", key.toStdString());
    ++m_api.responses[response.status];
    if (m_api.options.onAnswered)
        m_api.options.onAnswered({toText(requestId), credential, printable(toText(request.method)),
                                  printable(toText(request.target).section(u'?', 0, 0)), response.status,
                                  m_api.clock.now() - begun});
    co_return response;
}

} // namespace landfall::api
