#pragma once

#include "engine/ledger/Acts.h"

namespace landfall {

enum class StoryKind {
    Step,    ///< Built, accepted by an endpoint, sighted.
    Setback, ///< An attempt went wrong, or the transaction expired. Landfall deals with it.
    Paid,
    Trouble,  ///< Failed or unknown.
    Decision, ///< A person's.
};

/// All of it is plain text, and may quote a node or a person: show it as text.
struct StoryEntry {
    Timestamp at;
    StoryKind kind = StoryKind::Step;
    QString title;
    QString detail; ///< May be empty, or several lines.
    std::optional<Signature> signature;
};

/// Oldest first: why it was built, each attempt, sightings, its outcome with the evidence, and people's decisions.
std::vector<StoryEntry> storyOf(const Ledger& ledger, const TransactionRecord& transaction);
/// The stories of every transaction that carried it, with its own failures, retries and cancellations among them.
std::vector<StoryEntry> storyOf(const Ledger& ledger, const Intent& intent);

/// What it was done to: a run, some of its payments, a transaction or an account.
QString subjectOf(const RecordedAct& act);

} // namespace landfall
