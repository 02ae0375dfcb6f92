#include "engine/rails/chain/Outcomes.h"

#include "engine/domain/codes/BuildingCodes.h"
#include "engine/solana/Wire.h"

namespace landfall {
namespace {

constexpr int mostBoosts = 4;

void splitOrFail(Ledger& ledger, std::vector<Intent>& intents, const Reason& reason) {
    if (intents.size() == 1) {
        failAll(ledger, intents, reason);
        return;
    }
    for (Intent& intent : intents) {
        ++intent.splits;
        ledger.intents.adjust(intent);
    }
}

/// Turns on what the token account lacks. False if it was on already, and so is not the cure.
bool mendDestination(Ledger& ledger, Intent& intent, Cause cause) {
    auto& destination = intent.payment.destination;
    if (!destination || (cause != Cause::MissingAccount && cause != Cause::MissingMemo))
        return false;
    return !std::exchange(cause == Cause::MissingAccount ? destination->create : destination->needsMemo, true) &&
           ledger.intents.adjust(intent);
}

/// Why nodes would not take the bytes, if none ever did.
std::optional<Reason> refusalOf(const Ledger& ledger, TransactionId transaction) {
    std::optional<Reason> refusal;
    for (const Attempt& attempt : ledger.transactions.attemptsOf(transaction)) {
        if (!attempt.errorClass)
            return std::nullopt;
        if (attempt.errorClass == ErrorClass::Construction)
            refusal = attempt.result;
    }
    return refusal;
}

void applyFailure(Ledger& ledger, const Settings& settings, const TransactionRecord& record,
                  const Settlement& settlement) {
    const std::vector<Intent> intents = ledger.intents.carriedBy(record.id);
    const auto isReleased = [&](const Intent& intent) {
        return intent.state == IntentState::Pending && intent.transaction == record.id;
    };
    if (intents.empty() || !std::ranges::all_of(intents, isReleased))
        return;
    const bool isCall = intents.front().payment.isCall();
    const auto transaction = parseTransaction(ledger.transactions.bytesOf(record.id).bytes());
    if (!transaction)
        ledger.db.throwDamaged(codes::malformedBytes(record.signature));

    if (settlement.outcome == Outcome::Expired) {
        const bool legacyMayDo = transaction->message.version == MessageVersion::V1 && !settings.version;
        if (const auto refusal = refusalOf(ledger, record.id); refusal && !legacyMayDo)
            failAll(ledger, intents, codes::refusedAsMalformed(*refusal));
    } else if (settlement.evidence != Evidence::Operator) {
        applyBlame(ledger, intents, blameFor(transaction->message, parseTransactionError(settlement.error), isCall));
    } else if (isCall) {
        failAll(ledger, intents, codes::failedOnPersonsWord());
    }
}

} // namespace

bool recordOutcome(Ledger& ledger, const Settings& settings, const TransactionRecord& record,
                   const Settlement& settlement, const Act& act) {
    Database::Transaction write(ledger.db);
    const bool current = ledger.transactions.settle(record, settlement, act);
    if (current && !settlement.paid() && settlement.outcome != Outcome::Unknown)
        applyFailure(ledger, settings, record, settlement);
    write.commit();
    return current;
}

void applyBlame(Ledger& ledger, std::vector<Intent> intents, const Blame& blame) {
    Database::Transaction write(ledger.db);
    if (blame.cause == Cause::Asset) {
        ledger.runs.pauseAssetOf(intents.front(), codes::pausedForPayer(blame.reason));
    } else if (blame.cause == Cause::Payer) {
        ledger.runs.pause(intents.front().run, {.reason = codes::pausedForPayer(blame.reason)});
    } else if (blame.cause == Cause::Budget && intents.front().boosts < mostBoosts) {
        for (Intent& intent : intents) {
            ++intent.boosts;
            ledger.intents.adjust(intent);
        }
    } else if (blame.cause == Cause::Budget || blame.cause == Cause::Unclear || blame.payment >= intents.size()) {
        splitOrFail(ledger, intents, blame.reason);
    } else if (!mendDestination(ledger, intents[blame.payment], blame.cause)) {
        ledger.intents.fail(intents[blame.payment], {.reason = blame.reason});
    }
    write.commit();
}

void failAll(Ledger& ledger, std::span<const Intent> intents, const Reason& reason) {
    Database::Transaction write(ledger.db);
    for (const Intent& intent : intents)
        ledger.intents.fail(intent, {.reason = reason});
    write.commit();
}

} // namespace landfall
