#include "engine/text/ApprovalText.h"

#include "engine/domain/ControlChanges.h"
#include "engine/solana/Call.h"
#include "engine/text/Words.h"

#include <algorithm>

namespace landfall {
namespace {

Totals totalsAsked(const ApprovalRequest& request) {
    Totals totals;
    for (const RequestedPayment& each : request.payments) {
        const Payment& payment = each.payment;
        const auto same = std::ranges::find(totals.parts, payment.asset, &AssetTotal::asset);
        AssetTotal& part = same != totals.parts.end()
                               ? *same
                               : totals.parts.emplace_back(AssetTotal{payment.asset, IntentState::Held});
        ++part.count;
        part.amount += payment.amount;
    }
    return totals;
}

void addLines(Summary& summary, const QString& label, const QStringList& lines) {
    for (const QString& line : lines)
        summary.push_back({&line == &lines.front() ? label : QString(), line});
}

} // namespace

QStringList cellsOf(const RequestedPayment& requested) {
    const Payment& payment = requested.payment;
    QStringList programs;
    const Call call = decodeCall(payment.call).value_or(Call());
    for (const CallInstruction& instruction : call.instructions)
        programs << toText(instruction.program);
    return {printable(requested.name), payment.isCall() ? programs.join(u' ') : toText(payment.recipient),
            payment.isCall() ? describePayment(payment) : moneyText(payment.asset, payment.amount),
            printable(payment.reference), printable(payment.memo)};
}

QString headlineOf(const ApprovalRequest& request) {
    return request.controls ? Text::tr("a change of the controls") : countAndAmountsOf(totalsAsked(request));
}

Summary summaryOf(const ApprovalRequest& request) {
    Summary summary{{Text::tr("Request"), fill(Text::tr("%1 of the ledger %2"), request.id, printable(request.ledger))},
                    {Text::tr("Cluster"), describeCluster(request.genesis)},
                    {Text::tr("Asked by"), fill(Text::tr("%1, %2"), printable(request.requester), request.madeAt)}};
    if (request.payer) {
        summary.push_back({Text::tr("Run"), printable(request.run)});
        summary.push_back({Text::tr("Payer"), toText(*request.payer)});
    }
    if (!request.payments.empty())
        summary.push_back({Text::tr("Total"), countAndAmountsOf(totalsAsked(request))});
    // A token's name is the requester's word, and its mint is what is paid.
    for (const AssetTotal& part : totalsAsked(request).parts) {
        if (const std::optional<Address> mint = part.asset.mint())
            summary.push_back({Text::tr("Mint"), toText(*mint)});
    }
    addLines(summary, Text::tr("What changed"), toText(request.changes).split(u'\n', Qt::SkipEmptyParts));
    if (request.controls)
        addLines(summary, Text::tr("What would change"),
                 toTexts(changesBetween(request.controls->first, request.controls->second)));
    summary.push_back({Text::tr("Digest"), toText(request.digest())});
    return summary;
}

QString standingOf(const ApprovalStanding& standing, int approvalsNeeded) {
    switch (standing.state) {
    case ApprovalState::Pending:
        return fill(Text::tr("Waiting, with %1 of %2 approvals"), standing.approvedBy.size(), approvalsNeeded);
    case ApprovalState::Approved: return fill(Text::tr("Approved by %1"), printable(standing.approvedBy.join(", ")));
    case ApprovalState::Rejected: return Text::tr("Rejected");
    case ApprovalState::Canceled: break;
    }
    return Text::tr("Withdrawn");
}

Summary summaryOf(const Controls& controls) {
    QStringList policies;
    for (const Policy& policy : controls.policies)
        policies << toText(describePolicy(policy));
    QStringList approvers;
    for (const Approver& approver : controls.approvers)
        approvers << fill("%1 (%2)", printable(approver.name), approver.key);
    Summary summary;
    addLines(summary, Text::tr("Policies"), policies.isEmpty() ? QStringList{Text::tr("none")} : policies);
    addLines(summary, Text::tr("Approvers"), approvers.isEmpty() ? QStringList{Text::tr("none")} : approvers);
    if (!approvers.isEmpty())
        summary.push_back({Text::tr("Approvals needed"), toText(controls.approvalsNeeded)});
    if (!controls.listed.empty())
        summary.push_back({Text::tr("Listed payees"), grouped(std::ssize(controls.listed))});
    return summary;
}

} // namespace landfall
