#include "engine/intake/Orders.h"

#include "engine/domain/codes/ApiCodes.h"
#include "engine/domain/codes/CheckCodes.h"
#include "engine/intake/Amounts.h"
#include "engine/intake/Assets.h"
#include "engine/intake/Funds.h"
#include "engine/intake/OrderDebts.h"
#include "engine/intake/Policies.h"
#include "engine/intake/Recipients.h"
#include "engine/intake/Recovered.h"
#include "engine/intake/RowIndex.h"

namespace landfall {
namespace {

void requireNoQuarantine(const Ledger& ledger, const Address& payer) {
    if (ledger.quarantines.holds(payer))
        throw OrderRefusal(Objection::Quarantine, codes::walletQuarantined());
}

/// The operator's reason is left out, since it is not for a client to read.
void requireNobodyDenied(const Ledger& ledger, const Order& order, std::span<const std::size_t> unpaid) {
    for (const std::size_t index : unpaid) {
        const Address& recipient = order.payments[index].recipient;
        if (ledger.denied.find(recipient))
            throw OrderRefusal(Objection::Denied, codes::onDenyList(recipient), recipient);
    }
}

void requireSendable(const OrderedPayment& payment, Timestamp now) {
    if (static_cast<std::size_t>(payment.memo.toUtf8().size()) > maxMemoBytes)
        throw OrderRefusal(Objection::Invalid, codes::orderMemoTooLong(maxMemoBytes), payment.recipient);
    if (payment.notAfter && *payment.notAfter <= now)
        throw OrderRefusal(Objection::Invalid, codes::orderDeadlinePassed(), payment.recipient);
}

Objection objectionOf(Concern concern) {
    if (concern == Concern::Frozen)
        return Objection::Frozen;
    if (concern == Concern::Denied)
        return Objection::Denied;
    return concern == Concern::Funds ? Objection::Funds : Objection::Invalid;
}

/// Its line is its place in the order, from 1.
PayoutRow rowOf(const Order& order, std::size_t index) {
    const OrderedPayment& payment = order.payments[index];
    const qsizetype dot = payment.amount.indexOf(u'.');
    PayoutRow row{.line = static_cast<std::int32_t>(index + 1), .recipient = payment.recipient};
    row.scale = static_cast<std::int16_t>(dot < 0 ? 0 : payment.amount.size() - dot - 1);
    row.digits = parseAmount(payment.amount.toStdString(), row.scale).value().value;
    row.memo = payment.memo;
    row.notAfter = payment.notAfter;
    return row;
}

/// The checks that a file's rows get. An order has an identity of its own, so none looks for runs or repeats.
Task<Plan> checkRows(Connection& connection, const Ledger& ledger, const Order& order,
                     std::span<const std::size_t> unpaid) {
    PlanOptions options{.payer = order.payer};
    options.token = order.token;
    options.allowOffCurve = order.allowOffCurve;
    options.patience = orderLookUpTime;
    if (order.packing) {
        options.maxPerTransaction = order.packing->maxIntents;
        options.feeLevel = order.packing->feeLevel;
    }
    Draft draft(connection, ledger, options, QString(), RunKind::Api);
    AssetName& asset = draft.plan.file.assets.emplace_back();
    if (order.mint != mintOfSol)
        asset.mint = order.mint;
    for (const std::size_t index : unpaid)
        draft.plan.file.rows.push_back(rowOf(order, index));
    co_await resolveAssets(draft);
    readAmounts(draft);
    sortRows(draft);
    RecipientLooks looks(draft);
    const Task<> funds = readFunds(draft);
    co_await checkRecipients(draft, looks);
    co_await funds;
    co_await checkFunds(draft);
    co_return draft.finish();
}

enum class Purpose { Price, Pay, PayWithoutKey };

void requireNoProblems(const Order& order, const Plan& plan, Purpose purpose) {
    for (const Remark& problem : plan.problems) {
        const bool isOfOnePayment = problem.line > 0;
        if (purpose == Purpose::Price && problem.concern == Concern::Funds && !isOfOnePayment)
            continue;
        const auto recipient =
            isOfOnePayment ? std::optional(order.payments.at(problem.line - 1).recipient) : std::nullopt;
        throw OrderRefusal(objectionOf(problem.concern), problem.message, recipient);
    }
}

Task<OrderPlan> makeOrderPlan(Connection& connection, const Ledger& ledger, Order given, Purpose purpose) {
    OrderPlan plan{std::move(given)};
    const Order& order = plan.order;
    const std::vector<std::optional<Tag>> tags = debtTagsOf(ledger, order);
    const std::vector<std::optional<Payment>> earlier = earlierPaymentsOf(ledger, order, tags);
    std::vector<std::size_t> unpaid;
    for (std::size_t i = 0; i < earlier.size(); ++i) {
        plan.payments.push_back(earlier[i].value_or(Payment()));
        plan.wasPaid.push_back(earlier[i].has_value());
        if (earlier[i])
            continue;
        requireSendable(order.payments[i], connection.clock.calendarTime());
        unpaid.push_back(i);
    }
    // What has been paid needs no key, no endpoint and no money.
    if (!unpaid.empty()) {
        if (purpose != Purpose::Price)
            requireNoQuarantine(ledger, order.payer);
        requireNobodyDenied(ledger, order, unpaid);
        if (purpose == Purpose::PayWithoutKey)
            throw OrderRefusal(Objection::NoKey, codes::walletKeyMissing(order.payer));
        plan.toSend = co_await checkRows(connection, ledger, order, unpaid);
        requireNoProblems(order, plan.toSend, purpose);
    }
    for (std::size_t row = 0; row < unpaid.size(); ++row)
        plan.payments[unpaid[row]] = plan.toSend.payment(row);
    for (std::size_t i = 0; i < tags.size(); ++i) {
        plan.payments[i].line.reset();
        plan.payments[i].tag = tags[i];
    }
    co_return plan;
}

/// One run holds all that an account pays for orders.
RunId runForOrders(Ledger& ledger, const Address& payer, const Act& act) {
    const QString name = "api:" + toText(payer);
    const auto run = ledger.runs.find(name);
    if (!run)
        return ledger.runs.put({.name = name, .kind = RunKind::Api, .payer = payer, .fingerprint = "api"});
    if (run->kind != RunKind::Api)
        throw OrderRefusal(Objection::WrongState, codes::runNameNeeded(name));
    // The balance was just found to cover everything that is open, so what paused the run is likely over.
    if (!run->pauseReason.isEmpty() && run->pausedBy.isEmpty())
        ledger.runs.resume(run->id, act);
    return run->id;
}

/// Makes a failed intent pending, with what the plan has found out since.
void tryAgain(Ledger& ledger, Intent intent, const Payment& planned, const Act& act) {
    intent.payment.destination = planned.destination;
    intent.payment.received = planned.received;
    intent.payment.checkedAt = planned.checkedAt;
    // Another try came first if the row has changed.
    if (intent.state != IntentState::Failed || !ledger.intents.adjust(intent))
        throw OrderRefusal(Objection::WrongState, codes::triedAgainMeanwhile());
    const bool retried = ledger.intents.retry(ledger.intents.find(intent.id).value(), act);
    require(retried, "an intent that was read as failed in this commit can be tried again");
}

} // namespace

Task<OrderPlan> priceOrder(Connection& connection, const Ledger& ledger, Order order) {
    return makeOrderPlan(connection, ledger, std::move(order), Purpose::Price);
}

Task<OrderPlan> planOrder(Connection& connection, const Ledger& ledger, Order order, bool hasKey) {
    return makeOrderPlan(connection, ledger, std::move(order), hasKey ? Purpose::Pay : Purpose::PayWithoutKey);
}

void withdrawOrder(Ledger& ledger, IntentId id, const QString& actor) {
    const Intent intent = ledger.intents.find(id).value();
    if (intent.state == IntentState::Cancelled)
        return;
    if (!isUnsent(intent.state) || intent.transaction)
        throw OrderRefusal(Objection::WrongState, codes::tooLateToWithdraw());
    // Its client may now pay by other means, and Replaced is the one withdrawal that no retry undoes.
    const bool withdrawn = ledger.intents.cancel(intent, Withdrawal::Replaced, {actor, codes::withdrawnByClient()});
    require(withdrawn, "a payment that was read in this commit has not changed");
    ledger.approvals.renewChanged();
}

std::vector<IntentId> storeOrder(Ledger& ledger, const OrderPlan& plan, const Act& act) {
    require(ledger.db.inTransaction(), "an order is stored in one commit");
    const Order& order = plan.order;
    if (!plan.toSend.rows.empty()) {
        requireNoQuarantine(ledger, order.payer);
        const Reasons shortfalls = shortfallsOf(ledger, plan.toSend);
        if (!shortfalls.empty())
            throw OrderRefusal(Objection::Funds, shortfalls.front());
    }
    const RunId run = runForOrders(ledger, order.payer, act);
    std::optional<PackingId> packing;
    std::vector<IntentId> intents;
    std::vector<IntentId> added;
    const bool hasRecovered = ledger.recovered.hasAny();
    for (std::size_t i = 0; i < plan.payments.size(); ++i) {
        Payment payment = plan.payments[i];
        if (hasRecovered)
            requireNoDoubtAbout(ledger, payment);
        if (const auto& failed = order.payments[i].failed) {
            tryAgain(ledger, *failed, payment, act);
            intents.push_back(failed->id);
            continue;
        }
        if (order.packing && !packing)
            packing = ledger.intents.add(*order.packing);
        payment.packing = packing;
        intents.push_back(ledger.intents.add(run, payment));
        added.push_back(intents.back());
    }
    if (!added.empty()) {
        const auto only = added.size() == 1 ? std::optional(added.front()) : std::nullopt;
        ledger.events.append(EventKind::Imported, {.run = run, .intent = only}, act);
    }
    for (std::size_t i = 0; i < intents.size(); ++i) {
        const bool isRecovered = hasRecovered && precedentOf(ledger, plan.payments[i]) == Precedent::Paid;
        const bool isPaid = isRecovered && creditIfPaid(ledger, intents[i], act);
        // A person gave its payment to another debt meanwhile. It passed no checks, so it must not be sent.
        if (plan.wasPaid[i] && !isPaid)
            throw OrderRefusal(Objection::WrongState, codes::triedAgainMeanwhile());
    }
    admitUnderPolicies(ledger, run, intents, act.actor);
    return intents;
}

} // namespace landfall
