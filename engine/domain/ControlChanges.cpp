#include "engine/domain/ControlChanges.h"

#include "engine/domain/Order.h"
#include "engine/domain/Symbols.h"
#include "engine/domain/codes/ControlCodes.h"

#include <algorithm>

namespace landfall {
namespace {

Reason describeMint(const Address& mint) {
    if (mint == mintOfSol)
        return "SOL";
    const QString symbol = symbolOnAnyCluster(mint);
    return symbol.isEmpty() ? toText(mint) : fill("%1 (%2)", symbol, mint);
}

Reason describeScope(const PolicyScope& scope) {
    Reasons parts{scope.account ? codes::scopeAccount(*scope.account) : codes::scopeAnyAccount(),
                  scope.mint ? codes::scopeAsset(describeMint(*scope.mint)) : codes::scopeAnyAsset()};
    if (!scope.token.isEmpty())
        parts.push_back(codes::scopeToken(printable(scope.token)));
    return asList(parts);
}

template <class Items, class Describe>
void addMissing(Reasons& changes, const Items& these, const Items& from, Describe describe) {
    for (const auto& item : these) {
        if (std::ranges::count(from, item) == 0)
            changes.push_back(describe(item));
    }
}

void addListed(Reasons& changes, const std::set<Address>& these, const std::set<Address>& from,
               const ReasonCode<1>& code) {
    for (const Address& address : these) {
        if (!from.contains(address))
            changes.push_back(code(address));
    }
}

} // namespace

Reason describePolicy(const Policy& policy) {
    Reasons rules;
    if (policy.maxPayment)
        rules.push_back(codes::ruleMaxPayment(policy.maxPayment->text()));
    if (policy.maxTotal)
        rules.push_back(codes::ruleMaxTotal(policy.maxTotal->text(), policy.periodHours));
    if (policy.listedOnly)
        rules.push_back(codes::ruleListedOnly());
    if (policy.approveAbove)
        rules.push_back(codes::ruleApproveAbove(policy.approveAbove->text()));
    if (policy.approveNewPayees)
        rules.push_back(codes::ruleApproveNewPayees());
    if (policy.approveAll)
        rules.push_back(codes::ruleApproveAll());
    return codes::policyRules(describeScope(policy.scope), asList(rules));
}

Reasons changesBetween(const Controls& before, const Controls& after) {
    Reasons changes;
    addMissing(changes, before.policies, after.policies,
               [](const Policy& each) { return codes::policyEnds(describePolicy(each)); });
    addMissing(changes, after.policies, before.policies,
               [](const Policy& each) { return codes::policyBegins(describePolicy(each)); });
    addMissing(changes, before.approvers, after.approvers,
               [](const Approver& each) { return codes::approverLeaves(printable(each.name), each.key); });
    addMissing(changes, after.approvers, before.approvers,
               [](const Approver& each) { return codes::approverJoins(printable(each.name), each.key); });
    if (before.approvalsNeeded != after.approvalsNeeded)
        changes.push_back(codes::approvalsNeededChange(before.approvalsNeeded, after.approvalsNeeded));
    addListed(changes, before.listed, after.listed, codes::payeeUnlisted);
    addListed(changes, after.listed, before.listed, codes::payeeListed);
    return changes;
}

} // namespace landfall
