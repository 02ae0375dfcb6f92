#include "engine/domain/Controls.h"

#include "engine/domain/Order.h"
#include "engine/domain/codes/ControlCodes.h"
#include "engine/domain/codes/Money.h"

#include <algorithm>

namespace landfall {
namespace {

constexpr int limitDecimals = 9;
constexpr std::uint64_t billion = 1'000'000'000;
constexpr int longestPeriodHours = 366 * 24;

bool isHigher(const std::optional<Limit>& now, const std::optional<Limit>& before) {
    return before && (!now || *now > *before);
}

bool isLooser(const Policy& now, const Policy& before) {
    const bool dropsARule = (before.listedOnly && !now.listedOnly) || (before.approveAll && !now.approveAll) ||
                            (before.approveNewPayees && !now.approveNewPayees);
    const bool shortensPeriod = before.maxTotal && now.periodHours < before.periodHours;
    return dropsARule || shortensPeriod || isHigher(now.maxPayment, before.maxPayment) ||
           isHigher(now.maxTotal, before.maxTotal) || isHigher(now.approveAbove, before.approveAbove);
}

void checkPolicy(const Policy& policy) {
    if (!policy.scope.mint && (policy.maxPayment || policy.maxTotal || policy.approveAbove))
        throw Refusal(codes::limitNeedsAsset());
    if (policy.periodHours < 1 || policy.periodHours > longestPeriodHours)
        throw Refusal(codes::periodOutOfRange(longestPeriodHours));
    if (policy == Policy{.scope = policy.scope, .periodHours = policy.periodHours})
        throw Refusal(codes::policyHasNoRule());
}

} // namespace

std::optional<Limit> Limit::parse(const QString& text) {
    const QStringList parts = text.trimmed().split(u'.');
    const auto whole = parseAmount(parts.front().toStdString(), 0);
    const auto fraction = parseAmount("0." + parts.value(1, "0").toStdString(), limitDecimals);
    if (parts.size() > 2 || !whole || !fraction)
        return std::nullopt;
    Limit limit;
    limit.m_billionths = Total(Total(*whole).value * billion) + *fraction;
    return limit;
}

QString Limit::text() const {
    return toText(formatAmount(m_billionths, limitDecimals));
}

Total Limit::in(const Asset& asset) const {
    // No sum of payments comes near this, so a limit that large can stop growing.
    constexpr Total endless(__uint128_t{1} << 120U);
    Total units = m_billionths;
    for (int place = limitDecimals; place < asset.decimals() && units < endless; ++place)
        units.value *= 10;
    for (int place = asset.decimals(); place < limitDecimals; ++place)
        units.value /= 10;
    return units;
}

bool PolicyScope::covers(const Address& payer, const Payment& payment) const {
    // A call may move any asset.
    const bool coversAsset = !mint || payment.isCall() || mint == payment.asset.mint().value_or(mintOfSol);
    return coversAsset && (!account || account == payer) && (token.isEmpty() || token == payment.token);
}

void Controls::check() const {
    std::ranges::for_each(policies, checkPolicy);
    std::set<QString> names;
    std::set<Address> keys;
    for (const Approver& approver : approvers) {
        if (approver.name.trimmed().isEmpty())
            throw Refusal(codes::approverNeedsName());
        if (!names.insert(approver.name.toCaseFolded()).second || !keys.insert(approver.key).second)
            throw Refusal(codes::approverTwice(printable(approver.name)));
    }
    if (approvalsNeeded < 1 || approvalsNeeded > std::max<std::int64_t>(1, std::ssize(approvers)))
        throw Refusal(codes::tooFewApprovers(approvalsNeeded, approvers.size()));
}

void Controls::set(const Policy& policy) {
    const auto same = std::ranges::find(policies, policy.scope, &Policy::scope);
    if (same == policies.end())
        policies.push_back(policy);
    else
        *same = policy;
}

const Approver* Controls::approverWith(const Address& key) const {
    const auto found = std::ranges::find(approvers, key, &Approver::key);
    return found == approvers.end() ? nullptr : &*found;
}

Reason Controls::objectionTo(const Address& payer, const Payment& payment) const {
    const Asset& asset = payment.asset;
    for (const Policy& policy : policies) {
        if (payment.isCall() || !policy.scope.covers(payer, payment))
            continue;
        if (policy.maxPayment && payment.amount > policy.maxPayment->in(asset))
            return codes::overPolicyPayment(money(asset, payment.amount), money(asset, policy.maxPayment->in(asset)));
        if (policy.listedOnly && !listed.contains(payment.recipient))
            return codes::notListed(payment.recipient);
    }
    return {};
}

bool Controls::needsApproval(const Address& payer, const Payment& payment, bool isNewPayee) const {
    return std::ranges::any_of(policies, [&](const Policy& policy) {
        const bool isLarge = policy.approveAbove && payment.amount > policy.approveAbove->in(payment.asset);
        // Nobody can tell what a call moves, so under any rule a person must look at it.
        const bool asks = payment.isCall() || policy.approveAll || isLarge || (policy.approveNewPayees && isNewPayee);
        return asks && policy.scope.covers(payer, payment);
    });
}

bool Controls::areLoosenedBy(const Controls& next) const {
    const auto isLoosened = [&](const Policy& policy) {
        const auto successor = std::ranges::find(next.policies, policy.scope, &Policy::scope);
        return successor == next.policies.end() || isLooser(*successor, policy);
    };
    return approvers != next.approvers || approvalsNeeded != next.approvalsNeeded ||
           !std::ranges::includes(listed, next.listed) || std::ranges::any_of(policies, isLoosened);
}

} // namespace landfall
