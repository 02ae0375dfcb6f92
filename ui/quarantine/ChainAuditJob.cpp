#include "ui/quarantine/ChainAuditJob.h"

#include "engine/text/Words.h"
#include "models/Cell.h"

namespace landfall {
namespace {

/// The first few, which is all that a banner has room for.
QString examples(QStringList items, const QString& separator) {
    constexpr qsizetype shown = 3;
    if (items.size() > shown)
        items = items.first(shown) << QStringLiteral("…");
    return items.join(separator);
}

} // namespace

Job ChainAuditJob::run(QObject* parent, Session& session, const Report& report) {
    return session.run(
        parent, [](Host& host) { return host.engine().auditChain(); },
        [report](const ChainAudit& audit) {
            const auto [tone, text] = describe(audit);
            report(tone, text);
        },
        [report](const QString& message) { report(Tone::Danger, message); });
}

std::pair<Tone, QString> ChainAuditJob::describe(const ChainAudit& audit) {
    QStringList corrected;
    for (const Correction& correction : audit.corrections)
        corrected << fill("%1 (%2 → %3)", shortened(toText(correction.signature)),
                          wordsFor(std::optional(correction.before)), wordsFor(std::optional(correction.after)));
    QStringList unverified;
    for (const Signature& signature : audit.unverified)
        unverified << shortened(toText(signature));

    QStringList lines{fill(tr("Checked %1 against the chain."), countOfTransactions(audit.checked))};
    if (!corrected.isEmpty())
        lines << fill(tr("Corrected %1: %2"), countOfTransactions(corrected.size()), examples(corrected, ", "));
    if (!unverified.isEmpty())
        lines << fill(tr("Could not verify %1: %2. Try an endpoint that keeps more history."),
                      countOfTransactions(unverified.size()), examples(unverified, ", "));
    if (!audit.mismatches.empty())
        lines << examples(toTexts(audit.mismatches), "\n");
    if (!audit.strays.empty())
        lines << fill(
            tr("The chain has %1 that this ledger lacks. To record them, choose Ledger › Restore from a backup, and name no backup."),
            countOfTransactions(std::ssize(audit.strays)));
    if (lines.size() == 1 && audit.audit.isClean())
        return {Tone::Good, lines.front() + u' ' + tr("The chain agrees with the ledger.")};
    const bool alarming =
        statusOf(audit.audit).tone == Tone::Danger || !audit.strays.empty() || !audit.mismatches.empty();
    return {alarming ? Tone::Danger : Tone::Warning, (lines << describeAudit(audit.audit)).join(u'\n')};
}

} // namespace landfall
