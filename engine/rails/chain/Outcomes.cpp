#include "engine/rails/chain/Outcomes.h"

#include "engine/domain/codes/BuildingCodes.h"
#include "engine/ledger/Costs.h"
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
    bool& remedy = cause == Cause::MissingAccount ? destination->create : destination->needsMemo;
    if (remedy)
        return false;
    remedy = true;
    intent.payment.checkedAt.reset();
    return ledger.intents.adjust(intent);
}

void boostOrSplit(Ledger& ledger, std::vector<Intent>& intents, const Reason& reason) {
    if (intents.front().boosts >= mostBoosts) {
        splitOrFail(ledger, intents, reason);
        return;
    }
    for (Intent& intent : intents) {
        ++intent.boosts;
        ledger.intents.adjust(intent);
    }
}

void mendOrFailCulprit(Ledger& ledger, std::vector<Intent>& intents, const Blame& blame) {
    if (blame.payment >= intents.size())
        splitOrFail(ledger, intents, blame.reason);
    else if (!mendDestination(ledger, intents[blame.payment], blame.cause))
        ledger.intents.fail(intents[blame.payment], {.reason = blame.reason});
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
        const Blame blame = blameFor(transaction->message, parseTransactionError(settlement.error), isCall);
        // The next build reads both ends of the transfer, and so tells which is at fault. It gets one such chance.
        const bool nextBuildDecides = blame.mayBeTheSource() && record.reason != BuildReason::Repacked;
        if (!nextBuildDecides)
            applyBlame(ledger, intents, blame);
    } else if (isCall) {
        failAll(ledger, intents, codes::failedOnPersonsWord());
    }
}

} // namespace

bool recordOutcome(Ledger& ledger, const Settings& settings, const TransactionRecord& record,
                   const Settlement& settlement, const Act& act) {
    Database::Transaction write(ledger.db);
    if (settlement.paid())
        chargeRentOnce(ledger, record.id);
    const bool current = ledger.transactions.settle(record, settlement, act);
    if (current && !settlement.paid() && settlement.outcome != Outcome::Unknown)
        applyFailure(ledger, settings, record, settlement);
    write.commit();
    return current;
}

void applyBlame(Ledger& ledger, std::vector<Intent> intents, const Blame& blame) {
    const RunId run = intents.front().run;
    Database::Transaction write(ledger.db);
    switch (blame.cause) {
    case Cause::Payer: ledger.runs.pause(run, {.reason = codes::pausedForPayer(blame.reason)}); break;
    case Cause::Asset: pauseToken(ledger, intents.front(), blame.reason); break;
    case Cause::TransferFee: ledger.runs.forgetChecks(run); break;
    case Cause::Passing: break;
    case Cause::Budget: boostOrSplit(ledger, intents, blame.reason); break;
    case Cause::Unclear: splitOrFail(ledger, intents, blame.reason); break;
    case Cause::Payment:
    case Cause::DrainsPayer:
    case Cause::Frozen:
    case Cause::MissingAccount:
    case Cause::MissingMemo: mendOrFailCulprit(ledger, intents, blame); break;
    }
    write.commit();
}

void pauseToken(Ledger& ledger, const Intent& intent, const Reason& reason) {
    ledger.runs.pauseAssetOf(intent, codes::pausedToken(intent.payment.asset.symbol, reason));
}

void failAll(Ledger& ledger, std::span<const Intent> intents, const Reason& reason) {
    Database::Transaction write(ledger.db);
    for (const Intent& intent : intents)
        ledger.intents.fail(intent, {.reason = reason});
    write.commit();
}

} // namespace landfall
