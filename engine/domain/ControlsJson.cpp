#include "engine/domain/ControlsJson.h"

#include "engine/core/Error.h"
#include "engine/core/Json.h"
#include "engine/domain/codes/ControlCodes.h"

#include <nlohmann/json.hpp>

namespace landfall {
namespace {

constexpr std::string_view requestFormat = "landfall-approval-request-1";
constexpr std::string_view approvalFormat = "landfall-approval-1";

template <class Value, class Write>
Json orNull(const std::optional<Value>& value, Write write) {
    return value ? Json(std::invoke(write, *value)) : Json();
}

std::string limitText(const Limit& limit) {
    return limit.text().toStdString();
}

QString textAt(const Json& object, const char* name) {
    return toText(object.at(name).get<std::string>());
}

/// Like the two below, it throws for a value that cannot be read.
template <class Id>
Id idAt(const Json& object, const char* name) {
    return Id::parse(object.at(name).get<std::string>()).value();
}

std::optional<Address> addressOrNullAt(const Json& object, const char* name) {
    return object.at(name).is_null() ? std::nullopt : std::optional(idAt<Address>(object, name));
}

std::optional<Limit> limitOrNullAt(const Json& object, const char* name) {
    if (object.at(name).is_null())
        return std::nullopt;
    // A limit that cannot be read must throw, and never pass for no limit.
    const Limit limit = Limit::parse(textAt(object, name)).value();
    return limit;
}

Json writeControls(const Controls& controls) {
    Json written{{"policies", Json::array()}, {"listed", Json::array()}, {"approvers", Json::array()}};
    for (const Policy& policy : controls.policies) {
        written["policies"].push_back({{"account", orNull(policy.scope.account, &Address::base58)},
                                       {"mint", orNull(policy.scope.mint, &Address::base58)},
                                       {"token", policy.scope.token.toStdString()},
                                       {"max_payment", orNull(policy.maxPayment, limitText)},
                                       {"max_total", orNull(policy.maxTotal, limitText)},
                                       {"approve_above", orNull(policy.approveAbove, limitText)},
                                       {"period_hours", policy.periodHours},
                                       {"listed_only", policy.listedOnly},
                                       {"approve_new_payees", policy.approveNewPayees},
                                       {"approve_all", policy.approveAll}});
    }
    for (const Address& address : controls.listed)
        written["listed"].push_back(address.base58());
    for (const Approver& approver : controls.approvers)
        written["approvers"].push_back({{"name", approver.name.toStdString()}, {"key", approver.key.base58()}});
    written["approvals_needed"] = controls.approvalsNeeded;
    return written;
}

Controls readControls(const Json& written) {
    Controls controls{.approvalsNeeded = written.at("approvals_needed").get<int>()};
    for (const Json& each : written.at("policies")) {
        controls.policies.push_back(
            {.scope = {addressOrNullAt(each, "account"), addressOrNullAt(each, "mint"), textAt(each, "token")},
             .maxPayment = limitOrNullAt(each, "max_payment"),
             .maxTotal = limitOrNullAt(each, "max_total"),
             .approveAbove = limitOrNullAt(each, "approve_above"),
             .periodHours = each.at("period_hours").get<int>(),
             .listedOnly = each.at("listed_only").get<bool>(),
             .approveNewPayees = each.at("approve_new_payees").get<bool>(),
             .approveAll = each.at("approve_all").get<bool>()});
    }
    for (const Json& each : written.at("listed"))
        controls.listed.insert(Address::parse(each.get<std::string>()).value());
    for (const Json& each : written.at("approvers"))
        controls.approvers.push_back({textAt(each, "name"), idAt<Address>(each, "key")});
    return controls;
}

Json writeRequestedPayment(const RequestedPayment& requested) {
    const Payment& payment = requested.payment;
    return {{"id", requested.intent.value},
            {"name", requested.name.toStdString()},
            {"recipient", payment.recipient.base58()},
            {"mint", orNull(payment.asset.mint(), &Address::base58)},
            {"asset", payment.asset.symbol.toStdString()},
            {"decimals", payment.asset.decimals()},
            {"base_units", formatAmount(payment.amount, 0)},
            {"reference", payment.reference.toStdString()},
            {"memo", payment.memo.toStdString()},
            {"not_after", orNull(payment.notAfter, [](Timestamp time) { return toRfc3339(time).toStdString(); })},
            {"call", toBase64(payment.call)}};
}

RequestedPayment readRequestedPayment(const Json& written) {
    Payment payment{.recipient = idAt<Address>(written, "recipient"),
                    .amount = parseAmount(written.at("base_units").get<std::string>(), 0).value(),
                    .reference = textAt(written, "reference"),
                    .memo = textAt(written, "memo"),
                    .call = fromBase64(written.at("call").get<std::string>()).value()};
    payment.asset.symbol = textAt(written, "asset");
    if (const auto mint = addressOrNullAt(written, "mint"))
        payment.asset.token = Token{.mint = *mint, .decimals = written.at("decimals").get<std::uint8_t>()};
    if (!written.at("not_after").is_null())
        payment.notAfter = parseRfc3339(textAt(written, "not_after")).value();
    return {IntentId(written.at("id").get<std::int64_t>()), textAt(written, "name"), payment};
}

ApprovalRequest readRequest(const Json& written) {
    ApprovalRequest request{.ledger = textAt(written, "ledger"),
                            .genesis = idAt<Blockhash>(written, "genesis_hash"),
                            .id = ApprovalId(written.at("id").get<std::int64_t>()),
                            .madeAt = parseRfc3339(textAt(written, "made_at")).value(),
                            .requester = textAt(written, "requester"),
                            .run = textAt(written, "run"),
                            .payer = addressOrNullAt(written, "payer"),
                            .changes = Reason::fromStored(written.at("changes").get<std::string>())};
    for (const Json& each : written.at("payments"))
        request.payments.push_back(readRequestedPayment(each));
    if (const Json& controls = written.at("controls"); !controls.is_null())
        request.controls = {readControls(controls.at("before")), readControls(controls.at("after"))};
    return request;
}

Approval readApproval(const Json& written) {
    return {textAt(written, "ledger"), ApprovalId(written.at("request").get<std::int64_t>()),
            idAt<Digest>(written, "digest"), idAt<Address>(written, "approver"), idAt<Signature>(written, "signature")};
}

template <class Read>
auto readDocument(std::string_view text, std::string_view format, Read read, const Reason& complaint) {
    try {
        const Json written = parseJson(text).value();
        if (written.value("format", "") == format)
            return read(written);
    } catch (const std::exception&) {
        throw Refusal(complaint);
    }
    throw Refusal(complaint);
}

} // namespace

std::string jsonOf(const Controls& controls) {
    return dumpJson(writeControls(controls));
}

std::string jsonOf(const ApprovalRequest& request) {
    Json written{{"format", requestFormat},
                 {"ledger", request.ledger.toStdString()},
                 {"genesis_hash", request.genesis.base58()},
                 {"id", request.id.value},
                 {"made_at", toRfc3339(request.madeAt).toStdString()},
                 {"requester", request.requester.toStdString()},
                 {"run", request.run.toStdString()},
                 {"payer", orNull(request.payer, &Address::base58)},
                 {"payments", Json::array()},
                 {"changes", request.changes.stored()},
                 {"controls", nullptr}};
    for (const RequestedPayment& payment : request.payments)
        written["payments"].push_back(writeRequestedPayment(payment));
    if (request.controls)
        written["controls"] = {{"before", writeControls(request.controls->first)},
                               {"after", writeControls(request.controls->second)}};
    return dumpJson(written);
}

std::string jsonOf(const Approval& approval) {
    return dumpJson({{"format", approvalFormat},
                     {"ledger", approval.ledger.toStdString()},
                     {"request", approval.request.value},
                     {"digest", approval.digest.base58()},
                     {"approver", approval.approver.base58()},
                     {"signature", approval.signature.base58()}});
}

Controls controlsFromJson(std::string_view text) {
    return readDocument(text, {}, readControls, codes::controlsUnreadable());
}

ApprovalRequest requestFromJson(std::string_view text) {
    return readDocument(text, requestFormat, readRequest, codes::notARequest());
}

Approval approvalFromJson(std::string_view text) {
    return readDocument(text, approvalFormat, readApproval, codes::notAnApproval());
}

} // namespace landfall
