#include "engine/text/Story.h"

#include "engine/text/EventWalk.h"
#include "engine/text/Words.h"

#include <algorithm>

namespace landfall {
namespace {

QString joinLines(QStringList lines) {
    lines.removeAll(QString());
    return lines.join(u'\n');
}

QString whyBuilt(const Ledger& ledger, const TransactionRecord& transaction) {
    const QString replaced = transaction.replaces ? fill(Text::tr("It replaces %1."),
                                                         ledger.transactions.get(*transaction.replaces).signature)
                                                  : QString();
    return joinLines({explain(transaction.reason), replaced});
}

/// A person's act is a decision, whatever it brought about.
StoryEntry entryOf(const Event& event) {
    StoryEntry entry{event.at, StoryKind::Step, wordsFor(event.kind), toText(event.act.reason), event.signature};
    if (isByPerson(event)) {
        entry.kind = StoryKind::Decision;
        entry.title = fill(Text::tr("%1, decided by %2"), entry.title, event.act.actor);
    } else if (event.kind == EventKind::Expired) {
        entry.kind = StoryKind::Setback;
    } else if (event.kind == EventKind::Unknown || event.kind == EventKind::Failed) {
        entry.kind = StoryKind::Trouble;
    }
    return entry;
}

StoryEntry entryOf(const Attempt& attempt, const Signature& signature) {
    if (!attempt.errorClass)
        return {attempt.at, StoryKind::Step, fill(Text::tr("Sent to %1"), attempt.endpoint), {}, signature};
    return {attempt.at, StoryKind::Setback,
            fill(Text::tr("Sent to %1: %2"), attempt.endpoint, wordsFor(*attempt.errorClass)), toText(attempt.result),
            signature};
}

bool givesOutcome(const Event& event) {
    return event.kind == EventKind::Landed || event.kind == EventKind::Expired || event.kind == EventKind::Unknown ||
           event.kind == EventKind::Corrected;
}

/// For the event that gave the outcome which stands. Earlier ones keep only their own words.
void addOutcome(StoryEntry& entry, const Event& event, const Settlement& settlement) {
    if (event.kind == EventKind::Corrected)
        entry.title = fill(Text::tr("%1: %2"), entry.title, wordsFor(settlement));
    else if (!isByPerson(event))
        entry.title = wordsFor(settlement);
    if (!isByPerson(event) && settlement.outcome == Outcome::Landed)
        entry.kind = settlement.paid() ? StoryKind::Paid : StoryKind::Trouble;
    const QString error = settlement.error.isEmpty()
                              ? QString()
                              : fill(Text::tr("The chain's error: %1"), describeChainError(settlement.error));
    const QString evidence =
        settlement.evidence ? fill(Text::tr("Evidence: %1"), explain(*settlement.evidence)) : QString();
    entry.detail = joinLines({explain(settlement), error, evidence, entry.detail});
}

void sortByTime(std::vector<StoryEntry>& story) {
    std::ranges::stable_sort(story, {}, &StoryEntry::at);
}

} // namespace

std::vector<StoryEntry> storyOf(const Ledger& ledger, const TransactionRecord& transaction) {
    const std::vector<Event> events = ledger.events.of(transaction.id);
    const auto standing = std::find_if(events.rbegin(), events.rend(), givesOutcome);
    std::vector<StoryEntry> story;
    for (const Event& event : events) {
        StoryEntry& entry = story.emplace_back(entryOf(event));
        if (event.kind == EventKind::Signed && transaction.isOrder())
            entry.title = Text::tr("Order stored");
        if (event.kind == EventKind::Signed)
            entry.detail = whyBuilt(ledger, transaction);
        if (transaction.settlement && standing != events.rend() && event.id == standing->id)
            addOutcome(entry, event, *transaction.settlement);
    }
    // Within one millisecond, attempts come after the signing and before all else.
    std::vector<StoryEntry> attempts;
    for (const Attempt& attempt : ledger.transactions.attemptsOf(transaction.id))
        attempts.push_back(entryOf(attempt, transaction.signature));
    story.insert(story.begin() + (story.empty() ? 0 : 1), attempts.begin(), attempts.end());
    sortByTime(story);
    return story;
}

std::vector<StoryEntry> storyOf(const Ledger& ledger, const Intent& intent) {
    std::vector<StoryEntry> story;
    for (const TransactionRecord& transaction : ledger.transactions.carrying(intent.id))
        std::ranges::move(storyOf(ledger, transaction), std::back_inserter(story));
    for (const Event& event : ledger.events.of(intent.id))
        story.push_back(entryOf(event));
    sortByTime(story);
    return story;
}

QString subjectOf(const RecordedAct& act) {
    const Event& event = act.event;
    if (event.signature)
        return toText(*event.signature);
    if (event.subject.account)
        return toText(*event.subject.account);
    if (!event.subject.intent)
        return act.run;
    const QString payments =
        act.events > 1 ? countOfPayments(act.events) : fill(Text::tr("Payment %1"), *event.subject.intent);
    return act.run.isEmpty() ? payments : fill(Text::tr("%1 of %2"), payments, act.run);
}

} // namespace landfall
