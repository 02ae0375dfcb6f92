#include "engine/intake/Recovered.h"

#include "engine/domain/codes/DebtCodes.h"
#include "engine/domain/codes/LedgerCodes.h"
#include "engine/intake/Counterparts.h"

#include <list>
#include <set>

namespace landfall {
namespace {

constexpr std::array unpaidStates{IntentState::Pending, IntentState::Held,     IntentState::Failed,
                                  IntentState::Unknown, IntentState::InFlight, IntentState::Cancelled};
/// What version 0.1 wrote in place of a fingerprint for the API's payments.
constexpr QStringView fingerprintOfApi = u"api";

std::optional<Tag> debtTagOf(const Ledger& ledger, const Payment& payment) {
    return payment.isCall() ? ledger.identity().tagOfCall(payment.reference) : payment.tag;
}

/// A marker that names no debt still says whether a file or the API sent it, unless even that was not kept.
bool mayBeOfKind(const DebtName& name, RunKind kind) {
    return name.fingerprint.isEmpty() || (name.fingerprint == fingerprintOfApi) == (kind == RunKind::Api);
}

RecoveredPayment recoveredNamed(const Ledger& ledger, IntentId id) {
    const auto payment = ledger.recovered.find(id);
    if (!payment)
        throw Refusal(codes::notARecoveredPayment(id));
    return *payment;
}

/// Gives back the payments for which no unpaid row has the same memo.
std::vector<RecoveredPayment> creditRowsOfSameMemo(Ledger& ledger, const Run& run,
                                                   std::span<const RecoveredPayment> payments, const Act& act) {
    Counterparts<IntentId> rows;
    for (const IntentState state : unpaidStates) {
        ledger.intents.forEach(run.id, state, [&](const Intent& intent) {
            if (!intent.hasLeftItsFile())
                rows.add(intent.payment, intent.id);
        });
    }
    std::vector<RecoveredPayment> left;
    for (const RecoveredPayment& payment : payments) {
        if (const auto row = rows.take(payment.intent.payment, MemoRule::Same))
            ledger.recovered.credit(payment, *row, act);
        else
            left.push_back(payment);
    }
    return left;
}

/// Rows that are not paid come first. If only paid ones are left, one of them was paid twice.
void creditRowsOf(Ledger& ledger, const Run& run, std::span<const RecoveredPayment> payments, const Act& act) {
    std::map<Trace, std::list<IntentId>> rows;
    for (const RecoveredPayment& payment : payments)
        rows[traceOf(payment.intent.payment)];
    const auto collect = [&](const Intent& intent) {
        const auto wanted = rows.find(traceOf(intent.payment));
        if (wanted != rows.end())
            wanted->second.push_back(intent.id);
    };
    for (const IntentState state : unpaidStates)
        ledger.intents.forEach(run.id, state, collect);
    ledger.intents.forEach(run.id, IntentState::Paid, collect);

    for (const RecoveredPayment& payment : payments) {
        std::list<IntentId>& equal = rows.at(traceOf(payment.intent.payment));
        const auto isOtherTransaction = [&](IntentId row) {
            return !ledger.transactions.carries(*payment.intent.transaction, row);
        };
        const auto row = std::ranges::find_if(equal, isOtherTransaction);
        if (row == equal.end())
            continue;
        ledger.recovered.credit(payment, *row, act);
        // It stays a candidate, behind the others, since a row can have been paid any number of times.
        equal.splice(equal.end(), equal, row);
    }
}

void creditTaggedDebtsOf(Ledger& ledger, const Run& run, std::multimap<Tag, RecoveredPayment>& tagged, const Act& act) {
    std::vector<std::pair<RecoveredPayment, IntentId>> credits;
    for (const IntentState state : valuesOf<IntentState>()) {
        ledger.intents.forEach(run.id, state, [&](const Intent& intent) {
            const auto tag = debtTagOf(ledger, intent.payment);
            auto [each, end] = tag ? tagged.equal_range(*tag) : std::pair(tagged.end(), tagged.end());
            while (each != end) {
                const bool isItsPayment = leavesSameTrace(each->second.intent.payment, intent.payment);
                if (isItsPayment)
                    credits.emplace_back(each->second, intent.id);
                each = isItsPayment ? tagged.erase(each) : std::next(each);
            }
        });
    }
    for (const auto& [payment, debt] : credits)
        ledger.recovered.credit(payment, debt, act);
}

} // namespace

UndecidedPayments::UndecidedPayments(const Ledger& ledger) : m_ledger(ledger) {
    for (RecoveredPayment& payment : ledger.recovered.all()) {
        if (payment.dismissed)
            continue;
        if (payment.name.debt)
            m_byDebt.emplace(*payment.name.debt, payment.intent.id);
        const Trace trace = traceOf(payment.intent.payment);
        m_byTrace.emplace(trace, std::move(payment));
    }
}

void UndecidedPayments::remove(const RecoveredPayment& payment) {
    const auto [first, end] = m_byTrace.equal_range(traceOf(payment.intent.payment));
    const auto found =
        std::find_if(first, end, [&](const auto& each) { return each.second.intent.id == payment.intent.id; });
    if (found != end)
        m_byTrace.erase(found);
}

std::vector<IntentId> UndecidedPayments::naming(const Run& run) const {
    const Tag tag = m_ledger.identity().tagOfRun(run.name);
    std::vector<IntentId> ids;
    for (const auto& [trace, payment] : m_byTrace) {
        if (payment.name.run == tag)
            ids.push_back(payment.intent.id);
    }
    return ids;
}

std::vector<const RecoveredPayment*> UndecidedPayments::like(const Payment& payment) const {
    std::vector<const RecoveredPayment*> found;
    for (auto [each, end] = m_byTrace.equal_range(traceOf(payment)); each != end; ++each) {
        if (leavesSameTrace(each->second.intent.payment, payment))
            found.push_back(&each->second);
    }
    return found;
}

/// The chain does not show whether a transfer fee was added on top, so either amount may be the one in the file.
std::vector<const RecoveredPayment*> UndecidedPayments::likeButForFee(const Payment& payment) const {
    if (!payment.destination || !payment.destination->statesFee)
        return {};
    const auto [account, mint, amount] = traceOf(payment);
    const Amount listed = payment.listedAmount();
    const auto end = m_byTrace.upper_bound({account, mint, Amount(UINT64_MAX)});
    std::vector<const RecoveredPayment*> found;
    for (auto each = m_byTrace.lower_bound({account, mint, listed}); each != end; ++each) {
        const Payment& other = each->second.intent.payment;
        if (other.amount != amount && (other.amount == listed || other.received == listed))
            found.push_back(&each->second);
    }
    return found;
}

std::vector<IntentId> UndecidedPayments::thatMayHavePaid(const Run& run, const Payment& payment) const {
    std::vector<IntentId> ids;
    // Its own identity paid something else, or it would have been credited.
    if (const auto tag = debtTagOf(m_ledger, payment)) {
        for (auto [each, end] = m_byDebt.equal_range(*tag); each != end; ++each)
            ids.push_back(each->second);
    }
    std::vector<const RecoveredPayment*> others = like(payment);
    if (run.kind == RunKind::File)
        std::ranges::copy(likeButForFee(payment), std::back_inserter(others));
    for (const RecoveredPayment* other : others) {
        // Another run may have paid the same invoice, or the same file under another name.
        const bool mayBeSameRow = other->name.run && run.kind == RunKind::File &&
                                  other->intent.transaction > m_ledger.recovered.apartUpTo(run.id);
        if (mayBeSameRow || (other->name.namesNoDebt() && mayBeOfKind(other->name, run.kind)))
            ids.push_back(other->intent.id);
    }
    return ids;
}

void creditNamedDebts(Ledger& ledger, const Act& act) {
    std::multimap<Tag, RecoveredPayment> tagged;
    std::map<std::pair<Tag, QString>, std::vector<RecoveredPayment>> ofFiles;
    for (const RecoveredPayment& payment : ledger.recovered.all()) {
        if (payment.name.debt)
            tagged.emplace(*payment.name.debt, payment);
        else if (payment.name.run)
            ofFiles[{*payment.name.run, payment.name.fingerprint}].push_back(payment);
    }
    for (const Run& run : ledger.runs.all()) {
        if (run.kind == RunKind::File) {
            std::vector<RecoveredPayment>& payments = ofFiles[{ledger.identity().tagOfRun(run.name), run.fingerprint}];
            // A run that was stored long after these were paid may be the next period's, under the same file name.
            std::erase_if(payments, [&](const RecoveredPayment& each) {
                return run.createdAt - each.paidAt > runNameGoesStaleAfter;
            });
            if (!payments.empty())
                payments = creditRowsOfSameMemo(ledger, run, payments, act);
            if (!payments.empty())
                creditRowsOf(ledger, run, payments, act);
        } else if (run.kind != RunKind::Recovered && !tagged.empty()) {
            creditTaggedDebtsOf(ledger, run, tagged, act);
        }
    }
}

void reviewWaitingRuns(Ledger& ledger) {
    ledger.approvals.renewChanged();
    const UndecidedPayments undecided(ledger);
    for (const Run& run : ledger.runs.all()) {
        std::set<IntentId> awaited;
        if (!undecided.empty() && ledger.runs.totals(run.id).open() > 0) {
            const std::vector<IntentId> naming = undecided.naming(run);
            awaited.insert(naming.begin(), naming.end());
            for (const IntentState state :
                 {IntentState::Held, IntentState::Pending, IntentState::InFlight, IntentState::Unknown}) {
                ledger.intents.forEach(run.id, state, [&](const Intent& intent) {
                    const std::vector<IntentId> ids = undecided.thatMayHavePaid(run, intent.payment);
                    awaited.insert(ids.begin(), ids.end());
                });
            }
        }
        if (std::ssize(awaited) != run.waitsFor)
            ledger.recovered.setWaiting(run.id, std::ssize(awaited));
    }
}

Precedent precedentOf(const Ledger& ledger, const Payment& payment) {
    if (const auto named = payment.tag ? ledger.recovered.withTag(*payment.tag) : std::nullopt)
        return leavesSameTrace(named->intent.payment, payment) ? Precedent::Paid : Precedent::Differs;
    const auto mayHavePaid = [&](const RecoveredPayment& each) {
        return mayBeOfKind(each.name, RunKind::Api) && leavesSameTrace(each.intent.payment, payment);
    };
    return std::ranges::any_of(ledger.recovered.undecidedWithoutName(payment.amount), mayHavePaid)
               ? Precedent::Undecided
               : Precedent::None;
}

bool creditIfPaid(Ledger& ledger, IntentId intent, const Act& act) {
    const Payment payment = ledger.intents.find(intent).value().payment;
    bool isPaid = false;
    // Two copies of the ledger may each have paid it, and then the audit must see both.
    while (precedentOf(ledger, payment) == Precedent::Paid) {
        ledger.recovered.credit(ledger.recovered.withTag(*payment.tag).value(), intent, act);
        isPaid = true;
    }
    return isPaid;
}

std::vector<Match> proposeMatches(const Ledger& ledger, std::optional<RunId> only) {
    UndecidedPayments undecided(ledger);
    std::vector<Match> matches;
    std::set<IntentId> matched;
    const auto propose = [&](const Intent& intent, MemoRule rule) {
        std::vector<const RecoveredPayment*> equal = undecided.like(intent.payment);
        std::erase_if(equal, [&](const RecoveredPayment* each) {
            // A tag names its debt, and this is not that one.
            return each->name.debt || (rule == MemoRule::Same && each->intent.payment.memo != intent.payment.memo);
        });
        if (equal.empty() || intent.withdrawal == Withdrawal::Replaced || !matched.insert(intent.id).second)
            return;
        matches.push_back({equal.front()->intent.id, intent.id});
        undecided.remove(*equal.front());
    };
    for (const MemoRule rule : {MemoRule::Same, MemoRule::Any}) {
        for (const Run& run : only ? std::vector{ledger.runs.get(*only)} : ledger.runs.all()) {
            for (const IntentState state : unpaidStates) {
                if (!undecided.empty())
                    ledger.intents.forEach(run.id, state, [&](const Intent& intent) { propose(intent, rule); });
            }
        }
    }
    return matches;
}

void matchRecovered(Ledger& ledger, std::span<const Match> matches, const Act& act) {
    Database::Transaction write(ledger.db);
    for (const Match& match : matches) {
        const RecoveredPayment payment = recoveredNamed(ledger, match.recovered);
        const auto debt = ledger.intents.find(match.debt);
        if (!debt || ledger.runs.get(debt->run).kind == RunKind::Recovered)
            throw Refusal(codes::noSuchPayment(match.debt));
        if (!leavesSameTrace(payment.intent.payment, debt->payment))
            throw Refusal(codes::recoveredPaymentDiffers(match.recovered, match.debt));
        if (ledger.transactions.carries(*payment.intent.transaction, debt->id))
            throw Refusal(codes::matchedAlready(match.debt, payment.signature));
        ledger.recovered.credit(payment, debt->id, {act.actor, asLines({codes::matchedByPerson(), act.reason})});
    }
    reviewWaitingRuns(ledger);
    ledger.intents.revise();
    write.commit();
}

void dismissRecovered(Ledger& ledger, std::span<const IntentId> recovered, const Act& act) {
    Database::Transaction write(ledger.db);
    for (const IntentId id : recovered) {
        const RecoveredPayment payment = recoveredNamed(ledger, id);
        if (!payment.dismissed)
            ledger.recovered.dismiss(payment, {act.actor, asLines({codes::recoveredDismissed(id), act.reason})});
    }
    reviewWaitingRuns(ledger);
    ledger.intents.revise();
    write.commit();
}

} // namespace landfall
