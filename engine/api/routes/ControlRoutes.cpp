#include "engine/api/routing/Route.h"
#include "engine/api/views/Views.h"
#include "engine/domain/ControlsJson.h"
#include "engine/domain/codes/ControlCodes.h"

// Policies and requests for approval. The API can read the policies and never change them, since they bind its tokens.

namespace landfall::api {
namespace {

std::optional<Wallet> walletOfRequest(const Stores& stores, const ApprovalStanding& standing) {
    return standing.run ? stores.wallets.find(stores.ledger.runs.get(*standing.run).payer) : std::nullopt;
}

/// A credential that is limited to some wallets sees only the requests for their payments.
bool isInScope(const RouteCall& call, const ApprovalStanding& standing) {
    const std::optional<Wallet> wallet = walletOfRequest(call.api.stores, standing);
    return call.credential.wallets.isEmpty() || (wallet && call.credential.reaches(wallet->id));
}

ApprovalStanding requestIn(const RouteCall& call) {
    const QString given = textOf(call.path, "approvalRequestId");
    const ApprovalId id(given.startsWith(approvalRequestPrefix) ? given.mid(approvalRequestPrefix.size()).toLongLong()
                                                                : 0);
    const std::optional<ApprovalStanding> standing = call.api.ledger.approvals.find(id);
    if (!standing || !isInScope(call, *standing))
        throw HttpError(Code::NotFound, "There is no such approval request.");
    return *standing;
}

Json showApprovalRequest(const Stores& stores, const ApprovalStanding& standing) {
    const std::optional<Wallet> wallet = walletOfRequest(stores, standing);
    const Json shownWallet = wallet ? object({{"custodyWalletId", wallet->id},
                                              {"walletId", wallet->id},
                                              {"publicKey", wallet->address},
                                              {"label", wallet->label}})
                                    : Json();
    return object({{"id", approvalRequestPrefix + toText(standing.id)},
                   {"status", standing.state},
                   {"requestedBy", standing.requester},
                   {"createdAt", standing.madeAt},
                   {"expiresAt", nullptr},
                   {"wallet", shownWallet},
                   {"landfall", object({{"digest", standing.digest},
                                        {"payments", standing.payments},
                                        {"approvedBy", arrayOf(standing.approvedBy, toJson<QString>)},
                                        {"approvalsNeeded", stores.ledger.controls.current().approvalsNeeded}})}});
}

Json getApprovalRequest(RouteCall& call) {
    const ApprovalStanding standing = requestIn(call);
    Json shown = showApprovalRequest(call.api.stores, standing);
    shown["landfall"]["request"] = parseJson(jsonOf(call.api.ledger.approvals.requestOf(standing.id))).value();
    return object({{"approvalRequest", shown}});
}

Json showDecided(RouteCall& call) {
    return object({{"approvalRequest", showApprovalRequest(call.api.stores, requestIn(call))}});
}

Json listApprovalRequests(RouteCall& call) {
    const auto state = fromName<ApprovalState>(textOf(call.query, "status").toStdString());
    const int limit = call.query.at("limit");
    Json shown = Json::array();
    for (int offset = 0; std::ssize(shown) < limit; offset += limit) {
        const std::vector<ApprovalStanding> page = call.api.ledger.approvals.list(state, limit, offset);
        for (const ApprovalStanding& standing : page) {
            if (isInScope(call, standing) && std::ssize(shown) < limit)
                shown.push_back(showApprovalRequest(call.api.stores, standing));
        }
        if (page.empty())
            break;
    }
    return object({{"approvalRequests", shown}});
}

/// The engine's refusals here are about the request, and not about an endpoint.
QString decideRequest(RouteCall& call, const std::function<void(ApprovalId)>& decide) {
    const ApprovalStanding standing = requestIn(call);
    try {
        decide(standing.id);
    } catch (const Refusal& refusal) {
        throw HttpError(standing.state == ApprovalState::Pending ? Code::Forbidden : Code::Conflict, refusal.reason());
    }
    return call.resource;
}

/// A token alone approves nothing: the body carries an approver's signature.
QString approveRequest(RouteCall& call, Stores& stores) {
    return decideRequest(call, [&](ApprovalId id) {
        const Approval approval = approvalFromJson(dumpJson(call.body));
        if (approval.request != id)
            throw Refusal(codes::approvalOfOtherRows(id));
        stores.commit().approve(approval);
    });
}

QString rejectRequest(RouteCall& call, Stores& stores) {
    return decideRequest(
        call, [&](ApprovalId id) { stores.commit().turnDown(id, ApprovalState::Rejected, {call.credential.id}); });
}

QString cancelRequest(RouteCall& call, Stores& stores) {
    if (requestIn(call).requester != call.credential.name)
        throw HttpError(Code::Forbidden,
                        "Only the credential that made a request can cancel it. An admin can reject it.");
    return decideRequest(
        call, [&](ApprovalId id) { stores.commit().turnDown(id, ApprovalState::Canceled, {call.credential.id}); });
}

void addRulesOf(Json& rules, const Policy& policy, const Controls& controls) {
    const auto add = [&](Json rule) {
        if (policy.scope.mint)
            rule["asset"] = toJson(policy.scope.mint);
        if (!policy.scope.token.isEmpty())
            rule["landfall"]["apiKeyName"] = toJson(policy.scope.token);
        rules.push_back(std::move(rule));
    };
    const char* totalOf = !policy.scope.token.isEmpty() ? "api_key" : policy.scope.account ? "wallet" : "organization";
    if (policy.maxPayment)
        add(object({{"kind", "amount"}, {"action", "allow"}, {"max", policy.maxPayment->text()}}));
    if (policy.maxTotal)
        add(object({{"kind", "velocity"},
                    {"action", "deny"},
                    {"scope", totalOf},
                    {"window", fill("PT%1H", policy.periodHours)},
                    {"max", policy.maxTotal->text()}}));
    if (policy.listedOnly)
        add(object(
            {{"kind", "destination"}, {"action", "allow"}, {"allowlist", arrayOf(controls.listed, toJson<Address>)}}));
    if (policy.approveAbove)
        add(object({{"kind", "amount"}, {"action", "approval_required"}, {"min", policy.approveAbove->text()}}));
    if (policy.approveNewPayees)
        add(object({{"kind", "approval"},
                    {"action", "approval_required"},
                    {"landfall", object({{"newDestinationsOnly", true}})}}));
    if (policy.approveAll)
        add(object({{"kind", "always"}, {"action", "approval_required"}}));
}

Json getPolicies(RouteCall& call) {
    const Wallet wallet = call.api.stores.wallets.find(call.resource).value();
    const Controls& controls = call.api.ledger.controls.current();
    Json rules = Json::array();
    for (const Policy& policy : controls.policies) {
        if (policy.scope.account.value_or(wallet.address) == wallet.address)
            addRulesOf(rules, policy, controls);
    }
    return object({{"policy", object({{"walletId", wallet.id}, {"defaultAction", "allow"}, {"rules", rules}})}});
}

} // namespace

std::vector<Route> controlRoutes() {
    return {{.name = "GET /v1/wallets/approval-requests", .show = listApprovalRequests},
            {.name = "GET /v1/wallets/approval-requests/{approvalRequestId}", .show = getApprovalRequest},
            acceptingKey("POST /v1/wallets/approval-requests/{approvalRequestId}/approve", Role::Developer, 200,
                         approveRequest, showDecided),
            acceptingKey("POST /v1/wallets/approval-requests/{approvalRequestId}/reject", Role::Admin, 200,
                         rejectRequest, showDecided),
            acceptingKey("POST /v1/wallets/approval-requests/{approvalRequestId}/cancel", Role::Developer, 200,
                         cancelRequest, showDecided),
            {.name = "GET /v1/payments/wallets/{walletId}/policies", .show = getPolicies}};
}

} // namespace landfall::api
