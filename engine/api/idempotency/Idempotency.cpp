#include "engine/api/idempotency/Idempotency.h"

#include "engine/api/http/Responses.h"
#include "engine/api/idempotency/Fingerprint.h"
#include "engine/api/payments/Admission.h"
#include "engine/api/routing/Scope.h"

#include <QScopeGuard>

namespace landfall::api {
namespace {

/// Another process may be the sender, and its commits raise no signal here.
constexpr Duration longestWaitForNews = 250ms;
/// A busy sender commits all the time. This keeps every open request from reading the ledger for each commit.
constexpr Duration restAfterNews = 25ms;

HttpError keyInFlight() {
    return {Code::KeyInFlight, "The first request with this key is still running. Send the same again shortly."};
}

void requireSameRequest(const RouteCall& call, const QString& credential, const Bytes& fingerprint,
                        const QString& resource) {
    if (credential != call.credential.id) {
        HttpError::Details details{{"reason", "credential"}};
        if (mayRead(call.api.stores, call.credential, resource))
            details["resourceId"] = resource;
        throw HttpError(Code::KeyReused,
                        "Another credential has used this key. Nothing was done: check its outcome with a GET.",
                        details);
    }
    if (fingerprint != call.fingerprint)
        throw HttpError(Code::KeyReused, "This key was used for a different request. Nothing was done.",
                        {{"reason", "request"}});
}

Response asReplay(const RouteCall& call, Response response) {
    ++call.api.replays;
    response.headers.emplace_back("Idempotent-Replayed", "true");
    return response;
}

/// Nothing for a request without a key.
std::optional<RequestId> recordKey(const RouteCall& call, Stores& stores, const QString& resource) {
    if (call.key.isEmpty())
        return std::nullopt;
    const auto request = stores.requests.add({.route = toText(call.route.name),
                                              .origin = call.origin(),
                                              .form = fingerprintForm,
                                              .fingerprint = call.fingerprint,
                                              .resource = resource,
                                              .permanent = !resource.isEmpty() && call.route.keyUse != KeyUse::Accepted,
                                              .createdAt = call.api.now()});
    if (!request)
        throw keyInFlight();
    return request;
}

Response keep(Stores& stores, std::optional<RequestId> request, Response response) {
    if (request)
        stores.requests.setSnapshot(*request, {response.status, response.body.text()});
    return response;
}

Response fromRecord(RouteCall& call) {
    try {
        return success(call, call.route.show ? call.route.show(call) : Json());
    } catch (const HttpError& failure) {
        return errorResponse(failure, call.requestId);
    }
}

/// Shows the resource, and makes that the key's answer before anybody sees it.
Task<Response> answerDurably(RouteCall& call, std::optional<RequestId> request) {
    Response response;
    const Context::Change store = [&](Stores& stores) { response = keep(stores, request, fromRecord(call)); };
    co_await call.api.commit(store);
    co_return response;
}

Task<> awaitOutcome(const RouteCall& call) {
    Context& api = call.api;
    const Instant limit = api.clock.now() + call.wait;
    while (api.clock.now() < limit && api.stage != Stage::Stopped && !call.route.isSettled(call)) {
        const Duration wait = std::min(longestWaitForNews, limit - api.clock.now());
        co_await api.engine.committed().wait(wait);
        co_await api.clock.sleep(restAfterNews);
    }
}

QString existingResource(const RouteCall& call) {
    return call.route.existing ? call.route.existing(call) : QString();
}

Task<Response> admitAndCommit(RouteCall& call) {
    Effect effect = [&call](Stores& stores) { return call.route.act ? call.route.act(call, stores) : QString(); };
    if (existingResource(call).isEmpty()) {
        requireServing(call.api);
        if (call.route.admit)
            effect = co_await call.route.admit(call);
    }

    std::optional<RequestId> request;
    std::optional<Response> response;
    const Context::Change change = [&](Stores& stores) {
        requireUnchanged(call);
        const QString existing = existingResource(call); // Again, since admission took time.
        call.resource = existing.isEmpty() ? effect(stores) : existing;
        request = recordKey(call, stores, call.resource);
        if (!existing.isEmpty())
            response = asReplay(call, keep(stores, request, fromRecord(call)));
        else if (call.wait == 0s)
            response = keep(stores, request, fromRecord(call));
    };
    co_await call.api.commit(change);
    if (response)
        co_return std::move(*response);
    co_await awaitOutcome(call);
    Response late = co_await answerDurably(call, request);
    co_return late;
}

/// Of the refusals, only a 404 is remembered. Any other leaves the key free for a corrected request.
Task<Response> runAsNew(RouteCall& call) {
    Response response;
    try {
        response = co_await admitAndCommit(call);
        co_return response;
    } catch (const HttpError& refusal) {
        if (refusal.code != Code::NotFound)
            throw;
        response = errorResponse(refusal, call.requestId);
    }
    const Context::Change store = [&](Stores& stores) { keep(stores, recordKey(call, stores, QString()), response); };
    co_await call.api.commit(store);
    co_return response;
}

} // namespace

Task<Response> Idempotency::run(RouteCall& call) {
    if (call.key.isEmpty()) {
        Response response = co_await admitAndCommit(call);
        co_return response;
    }
    const Timestamp now = call.api.now();
    const auto record = call.api.stores.requests.find(toText(call.route.name), call.key, now);
    if (record) {
        requireSameRequest(call, record->origin.credential, record->fingerprint, record->resource);
        call.resource = record->resource;
        if (record->snapshot)
            co_return asReplay(call, Response{record->snapshot->status, record->snapshot->body});
        if (now >= record->createdAt + RequestStore::snapshotLife)
            co_return asReplay(call, fromRecord(call));
    }

    const auto mark = m_inFlight.emplace(std::pair(call.route.name, call.key), &call);
    if (!mark.second) {
        const RouteCall& original = *mark.first->second;
        requireSameRequest(call, original.credential.id, original.fingerprint, QString());
        throw keyInFlight();
    }
    const auto unmark = qScopeGuard([this, place = mark.first] { m_inFlight.erase(place); });
    // A record with no answer and no request under way is what a crash left.
    const Task<Response> running = record ? answerDurably(call, record->id) : runAsNew(call);
    Response response = co_await running;
    co_return record ? asReplay(call, response) : response;
}

} // namespace landfall::api
