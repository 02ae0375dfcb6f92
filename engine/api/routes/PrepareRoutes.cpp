#include "engine/api/routing/Route.h"
#include "engine/api/views/Documents.h"
#include "engine/solana/Subscriptions.h"
#include "engine/solana/Wire.h"

// Unsigned transactions for the subscriptions program. Nothing is stored, signed or sent.

namespace landfall::api {
namespace {

/// What a request is about. `subscription` is null for the creation of a plan.
struct Subscribed {
    [[nodiscard]] Address subscriber() const { return addressOf(subscription, "subscriberAddress"); }

    Json plan;
    Json subscription;
    subscriptions::PlanTerms terms;
};

struct Prepared {
    Address signer; ///< It pays the fee too.
    std::vector<Instruction> instructions;
    Json data; ///< The rest of the answer.
};

void requireThat(bool holds, const char* message) {
    if (!holds)
        throw HttpError(Code::BadRequest, QString::fromUtf8(message));
}

/// The given list, or else the plan's own address if it has one.
std::vector<Address> addressesFor(const Json& body, const char* list, const Json& plan, const char* fallback) {
    QStringList texts = body.contains(list) ? textsOf(body, list) : QStringList{textOf(plan, fallback)};
    texts.removeAll(QString());
    std::vector<Address> addresses(texts.size());
    std::ranges::transform(texts, addresses.begin(),
                           [](const QString& text) { return Address::fromText(text).value(); });
    return addresses;
}

Prepared prepareCreate(const Json& body, const Subscribed& about) {
    const Json& plan = about.plan;
    const subscriptions::PlanLimits limits{
        .endsAt = textOf(body, "endTs").toLongLong(),
        .destinations = addressesFor(body, "destinations", plan, "destinationAddress"),
        .pullers = addressesFor(body, "pullers", plan, "pullerAddress"),
        .metadataUri = textOf(body.contains("metadataUri") ? body : plan, "metadataUri").toStdString()};
    requireThat(plan.at("status") != "archived", "The plan is archived.");
    requireThat(!limits.destinations.empty(), "Give destinations, or give the plan a destinationAddress.");
    requireThat(limits.metadataUri.size() <= subscriptions::metadataUriBytes, "metadataUri holds up to 128 bytes.");
    return {about.terms.owner,
            {subscriptions::createPlan(about.terms, limits)},
            object({{"subscriptionPlan", plan}, {"planPda", subscriptions::planAddress(about.terms).address}})};
}

Prepared prepareAuthorization(const Json& body, const Subscribed& about) {
    requireThat(about.plan.at("status") == "active", "The plan is not active.");
    const Address subscriber = about.subscriber();
    return {subscriber,
            {subscriptions::initAuthority(about.terms, subscriber, addressOf(body, "subscriberTokenAccount")),
             subscriptions::subscribe(about.terms, subscriber, textOf(body, "expectedPlanCreatedAt").toLongLong(),
                                      textOf(body, "expectedSubscriptionAuthorityInitId").toLongLong())},
            object({{"subscription", about.subscription},
                    {"subscriptionAuthorityAddress", subscriptions::authorityAddress(about.terms, subscriber)},
                    {"subscriptionPda", subscriptions::subscriptionAddress(about.terms, subscriber)}})};
}

Prepared prepareCancel(const Json& /*body*/, const Subscribed& about) {
    return {about.subscriber(),
            {subscriptions::cancel(about.terms, about.subscriber())},
            object({{"subscription", about.subscription}})};
}

Prepared prepareResume(const Json& body, const Subscribed& about) {
    const QString expiry = textOf(memberOf(body, "landfall"), "expectedExpiresAtTs");
    const auto expiresAt = expiry.isEmpty() ? std::nullopt : std::optional<std::int64_t>(expiry.toLongLong());
    return {about.subscriber(),
            {subscriptions::resume(about.terms, about.subscriber(), expiresAt)},
            object({{"subscription", about.subscription}})};
}

Prepared prepareCollection(const Json& body, const Subscribed& about) {
    requireThat(about.plan.at("status") == "active", "The plan is not active.");
    const Address caller = Address::fromText(textOf(about.plan, "pullerAddress")).value_or(about.terms.owner);
    return {caller,
            {subscriptions::collect(about.terms, about.subscriber(), caller, addressOf(body, "receiverTokenAccount"))},
            object({{"subscription", about.subscription}})};
}

Subscribed recordsOf(const RouteCall& call) {
    const Stores& stores = call.api.stores;
    Subscribed about;
    if (call.path.contains("subscriptionId"))
        about.subscription = document(stores, DocumentKind::Subscription, call.resource);
    about.plan = document(stores, DocumentKind::Plan,
                          about.subscription.is_null() ? call.resource : textOf(about.subscription, "planId"));
    // Landfall pays that one itself, so a pull on the chain would pay it twice.
    if (isMirror(about.plan))
        throw HttpError(Code::Conflict, "This only reflects a recurring payment, which needs no transaction from you.");
    requireThat(addressOf(about.plan, "token") != mintOfSol, "The subscriptions program takes tokens, and not SOL.");
    return about;
}

subscriptions::PlanTerms termsOf(const Json& plan, const std::optional<Token>& token) {
    requireThat(token.has_value(), "The plan's token is no mint on this cluster.");
    const auto amount = parseAmount(textOf(plan, "amount").toStdString(), token->decimals);
    requireThat(amount.has_value(), "The plan's amount is too fine or too large for its token.");
    return {addressOf(plan, "ownerAddress"), textOf(plan, "programPlanId").toULongLong(), *token, *amount,
            plan.at("periodHours").get<std::uint64_t>()};
}

Json showPrepared(const Prepared& prepared, const Lifetime& lifetime) {
    const auto message = compile({.version = MessageVersion::V0,
                                  .payer = prepared.signer,
                                  .blockhash = lifetime.blockhash,
                                  .instructions = prepared.instructions});
    if (!message)
        throw HttpError(Code::BadRequest, message.error());
    Json data = prepared.data;
    data["preparedTransaction"] = object({{"serialized", toBase64(serializeUnsigned(*message))},
                                          {"blockhash", lifetime.blockhash},
                                          {"lastValidBlockHeight", toText(lifetime.lastValidHeight.value)},
                                          {"requiredSigners", Json::array({toJson(prepared.signer)})}});
    return data;
}

template <Prepared (*Prepare)(const Json& body, const Subscribed& about)>
Task<Json> fetchPrepared(RouteCall& call) {
    Subscribed about = recordsOf(call);
    const Address mint = addressOf(about.plan, "token");
    const std::optional<Token> token = co_await call.api.service.tokenOf(mint);
    about.terms = termsOf(about.plan, token);
    const Prepared prepared = Prepare(call.body, about);
    const Lifetime lifetime = co_await call.api.service.freshBlockhash();
    co_return showPrepared(prepared, lifetime);
}

Route preparing(std::string_view name, Task<Json> (*fetch)(RouteCall&)) {
    return {.name = name, .role = Role::Developer, .fetch = fetch};
}

} // namespace

std::vector<Route> prepareRoutes() {
    return {preparing("POST /v1/payments/subscription-plans/{planId}/prepare-create", fetchPrepared<prepareCreate>),
            preparing("POST /v1/payments/subscriptions/{subscriptionId}/prepare-authorization",
                      fetchPrepared<prepareAuthorization>),
            preparing("POST /v1/payments/subscriptions/{subscriptionId}/prepare-cancel", fetchPrepared<prepareCancel>),
            preparing("POST /v1/payments/subscriptions/{subscriptionId}/prepare-resume", fetchPrepared<prepareResume>),
            preparing("POST /v1/payments/subscriptions/{subscriptionId}/prepare-collection",
                      fetchPrepared<prepareCollection>)};
}

} // namespace landfall::api
