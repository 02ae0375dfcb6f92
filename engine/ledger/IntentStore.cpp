#include "engine/ledger/IntentStore.h"

#include "engine/domain/codes/LedgerCodes.h"
#include "engine/ledger/Rows.h"
#include "engine/ledger/Tally.h"

#include <limits>

namespace landfall {
namespace {

IntentId lastToSend(const Run& run) {
    return run.trialLast.value_or(IntentId(std::numeric_limits<std::int64_t>::max()));
}

/// The condition on `i` for the intents of run ?1 in state ?2. Only ids are sorted, and never whole rows.
std::string isOfRunAndState(IntentState state) {
    if (state == IntentState::Paid)
        return "i.run_id = ?1 AND i.state = ?2";
    if (state == IntentState::InFlight)
        return "i.id IN (" + rows::idsInFlight + ") AND +i.run_id = ?1 AND i.state = ?2";
    return "i.id IN (SELECT id FROM intent INDEXED BY intent_by_state WHERE run_id = ?1 AND state = ?2 AND " +
           rows::isIndexedByState + ')';
}

} // namespace

AssetId IntentStore::assetId(const Asset& asset) {
    if (!asset.token)
        return {};
    const auto& [mint, program, decimals] = *asset.token;
    const auto known =
        m_db.query("SELECT id FROM asset WHERE mint = ? AND program = ? AND decimals = ?", mint, program, decimals)
            .value<std::optional<AssetId>>();
    if (known)
        return *known;
    return m_db.insert<AssetId>("INSERT INTO asset (mint, program, decimals, symbol) VALUES (?, ?, ?, ?)", mint,
                                program, decimals, asset.symbol);
}

IntentId IntentStore::addAll(RunId run, std::span<const Payment> payments) {
    require(m_db.inTransaction(), "intents are added with their event");
    static const std::string head =
        "INSERT INTO intent (run_id, line, recipient, asset_id, amount, received, reference, memo, not_after, "
        "token_account, bump, creates_account, needs_memo, call, packing_id, tag, separate, checked_at, "
        "states_fee, rent, wallet_only, token, before_fee) VALUES ";
    constexpr int width = 23;
    Tally tally;
    AssetId asset;
    const auto bindRow = [&](Query& row, std::size_t i) {
        const Payment& payment = payments[i];
        if (i == 0 || payment.asset != payments[i - 1].asset)
            asset = assetId(payment.asset);
        const TokenDestination destination = payment.destination.value_or(TokenDestination());
        row.bindAll(run, payment.line, payment.isCall() ? ByteView() : payment.recipient.bytes, asset, payment.amount,
                    payment.received, payment.reference, payment.memo, payment.notAfter,
                    payment.destination ? destination.account.bytes : ByteView(), destination.bump, destination.create,
                    destination.needsMemo, payment.call, payment.packing, payment.tag, payment.separate,
                    payment.checkedAt, destination.statesFee, destination.rent, payment.walletOnly, payment.token,
                    payment.beforeFee);
        tally.add(run, asset, IntentState::Pending, payment.amount);
    };
    const std::int64_t last = m_db.insertRows(head, payments.size(), width, bindRow);
    tally.write(m_db);
    return IntentId(last - std::ssize(payments) + 1);
}

PackingId IntentStore::add(const Packing& packing) {
    return m_db.insert<PackingId>("INSERT INTO packing (max_intents, fee_level, simulate) VALUES (?, ?, ?)",
                                  packing.maxIntents, packing.feeLevel, packing.simulate);
}

bool IntentStore::note(bool changed, EventKind kind, const Intent& intent, const Act& act) {
    require(m_db.inTransaction(), "an intent changes together with its event");
    if (changed)
        m_events.append(kind, {.run = intent.run, .intent = intent.id}, act);
    return changed;
}

bool IntentStore::fail(const Intent& intent, const Act& act) {
    const int changed = m_db.execute("UPDATE intent SET state = 'failed', error = ?, version = version + 1 "
                                     "WHERE id = ? AND version = ? AND state IN ('pending', 'held')",
                                     act.reason, intent.id, intent.version);
    return note(changed > 0, EventKind::Failed, intent, act);
}

bool IntentStore::cancel(const Intent& intent, Withdrawal withdrawal, const Act& act) {
    const int changed = m_db.execute("UPDATE intent SET state = 'cancelled', withdrawal = ?, error = ?, "
                                     "version = version + 1 WHERE id = ? AND version = ? AND "
                                     "state IN ('pending', 'held', 'failed', 'cancelled') "
                                     "AND withdrawal IS NOT 'replaced'",
                                     withdrawal, act.reason, intent.id, intent.version);
    return note(changed > 0, EventKind::Cancelled, intent, act);
}

bool IntentStore::retry(const Intent& intent, const Act& act) {
    const int changed = m_db.execute("UPDATE intent SET state = 'pending', withdrawal = NULL, error = NULL, "
                                     "next_reason = 'retry', expiries = 0, boosts = 0, splits = 0, checked_at = NULL, "
                                     "approval_id = NULL, version = version + 1 WHERE id = ? AND version = ? AND "
                                     "state IN ('failed', 'cancelled') AND withdrawal IS NOT 'replaced'",
                                     intent.id, intent.version);
    return note(changed > 0, EventKind::Retried, intent, act);
}

bool IntentStore::adjust(const Intent& intent) {
    const TokenDestination destination = intent.payment.destination.value_or(TokenDestination());
    return m_db.execute(
               "UPDATE intent SET creates_account = ?, needs_memo = ?, boosts = ?, splits = ?, checked_at = ?, "
               "received = ?, states_fee = ?, rent = ?, version = version + 1 WHERE id = ? AND version = ?",
               destination.create, destination.needsMemo, intent.boosts, intent.splits, intent.payment.checkedAt,
               intent.payment.received, destination.statesFee, destination.rent, intent.id, intent.version) > 0;
}

bool IntentStore::setDeadline(const Intent& intent, std::optional<Timestamp> notAfter) {
    return m_db.execute("UPDATE intent SET not_after = ?, approval_id = NULL, version = version + 1, "
                        "state = iif(state = 'held', 'pending', state) WHERE id = ? AND version = ?",
                        notAfter, intent.id, intent.version) > 0;
}

bool IntentStore::replace(const Intent& intent, IntentId successor, const Act& act) {
    if (!cancel(intent, Withdrawal::Replaced, act))
        return false;
    // The rows that this one had replaced move on too, so all the rows of a debt name its newest.
    m_db.execute("UPDATE intent SET replaced_by = ?1 WHERE id = ?2 OR replaced_by = ?2", successor, intent.id);
    return true;
}

Version IntentStore::revision() const {
    return m_db.query("SELECT revision FROM ledger").value<Version>();
}

void IntentStore::revise() {
    m_db.execute("UPDATE ledger SET revision = revision + 1");
}

IntentId IntentStore::newestId() const {
    return m_db.query("SELECT max(id) FROM intent").value<IntentId>();
}

std::optional<Intent> IntentStore::find(IntentId id) const {
    return m_db.query(rows::selectIntents + "WHERE i.id = ?", id).first(rows::readIntent);
}

std::optional<Intent> IntentStore::findCall(const QString& reference) const {
    return m_db.query(rows::selectIntents + "WHERE i.reference = ? AND i.call IS NOT NULL", reference)
        .first(rows::readIntent);
}

std::vector<Intent> IntentStore::inState(RunId run, IntentState state, int limit, IntentId after) const {
    if (state == IntentState::Paid || state == IntentState::InFlight) {
        const std::string page = "WHERE " + isOfRunAndState(state) + " AND i.id > ?3 ORDER BY i.id LIMIT ?4";
        return m_db.query(rows::selectIntents + page, run, state, after, limit).all(rows::readIntent);
    }
    // The index keeps each asset's intents in order, so only the first of each asset are sorted.
    static const std::string sql =
        rows::selectIntents +
        "WHERE i.id IN (SELECT first.id FROM total t CROSS JOIN intent first WHERE t.run_id = ?1 AND t.state = ?2 "
        "AND first.id IN (SELECT id FROM intent INDEXED BY intent_by_state WHERE run_id = ?1 AND state = ?2 AND " +
        rows::isIndexedByState + " AND asset_id = t.asset_id AND id > ?3 ORDER BY id LIMIT ?4)) ORDER BY i.id LIMIT ?4";
    return m_db.query(sql, run, state, after, limit).all(rows::readIntent);
}

std::vector<Intent> IntentStore::due(const Run& run, AssetId asset, int limit) const {
    static const std::string sql =
        "SELECT " + rows::intentColumns +
        " FROM asset a CROSS JOIN intent i INDEXED BY intent_by_state WHERE i.run_id = ?1 AND a.id = ?2 "
        "AND i.asset_id = ?2 AND i.state = 'pending' AND " +
        rows::isIndexedByState + " AND i.id <= ?3 ORDER BY i.id LIMIT ?4";
    std::vector<Intent> intents;
    intents.reserve(limit);
    for (Query row = m_db.query(sql, run.id, asset, lastToSend(run), limit); row.next();)
        intents.push_back(rows::readIntent(row));
    return intents;
}

std::optional<AssetId> IntentStore::nextAssetOf(const Run& run) const {
    static const std::string sql =
        "SELECT asset_id, (SELECT min(id) FROM intent INDEXED BY intent_by_state "
        "WHERE run_id = ?1 AND asset_id = total.asset_id AND state = 'pending' AND " +
        rows::isIndexedByState +
        ") AS oldest "
        "FROM total WHERE run_id = ?1 AND state = 'pending' AND count > 0 AND oldest <= ?2 "
        "AND asset_id NOT IN (SELECT asset_id FROM paused_asset WHERE run_id = ?1) ORDER BY oldest LIMIT 1";
    return m_db.query(sql, run.id, lastToSend(run)).value<std::optional<AssetId>>();
}

std::vector<Intent> IntentStore::carriedBy(TransactionId transaction) const {
    return m_db
        .query(rows::selectIntents + "JOIN carries c ON c.intent_id = i.id WHERE c.txn_id = ? ORDER BY i.id",
               transaction)
        .all(rows::readIntent);
}

void IntentStore::forEach(RunId run, IntentState state, const std::function<void(const Intent&)>& visit) const {
    Query row = m_db.query(rows::selectIntents + "WHERE " + isOfRunAndState(state) + " ORDER BY i.id", run, state);
    while (row.next())
        visit(rows::readIntent(row));
}

std::vector<Intent> IntentStore::to(const Address& recipient) const {
    static const std::string sql = rows::selectIntents + "WHERE i.recipient = ? ORDER BY i.id";
    return m_db.query(sql, recipient).all(rows::readIntent);
}

std::vector<Intent> IntentStore::newestWithReference(const QString& reference, int limit) const {
    static const std::string sql = rows::selectIntents + "WHERE i.reference = ? ORDER BY i.id DESC LIMIT ?";
    return m_db.query(sql, reference, limit).all(rows::readIntent);
}

bool IntentStore::reusesPaidReference(RunId run, RunId other) const {
    return m_db
        .query("SELECT reference FROM intent WHERE run_id = ? AND +reference IS NOT NULL INTERSECT "
               "SELECT reference FROM intent WHERE run_id = ? AND state = 'paid'",
               run, other)
        .next();
}

std::optional<Amount> IntentStore::lastPaidTo(const Address& recipient, const Asset& asset) const {
    static const std::string sql = "SELECT " + rows::assetColumns +
                                   ", amount FROM intent i INDEXED BY intent_by_recipient CROSS JOIN asset a "
                                   "ON a.id = i.asset_id WHERE recipient = ? AND state = 'paid' ORDER BY i.id DESC";
    for (Query row = m_db.query(sql, recipient); row.next();) {
        if (rows::readAsset(row) == asset)
            return row.read<Amount>();
    }
    return std::nullopt;
}

bool IntentStore::hasPaid(const Address& recipient) const {
    return m_db
        .query("SELECT 1 FROM intent INDEXED BY intent_by_recipient WHERE recipient = ? AND state = 'paid'", recipient)
        .next();
}

std::int64_t IntentStore::placeAmongEquals(const Intent& intent) const {
    return m_db
        .query("SELECT count(*) FROM intent own CROSS JOIN intent other INDEXED BY intent_by_recipient "
               "ON other.recipient = own.recipient AND other.id < own.id WHERE own.id = ? "
               "AND (other.run_id, other.asset_id, other.amount) = (own.run_id, own.asset_id, own.amount) "
               "AND other.reference IS own.reference",
               intent.id)
        .value<std::int64_t>();
}

void IntentStore::forEachKnownRecipient(const std::function<void(const Address&)>& visit) const {
    Query row =
        m_db.query("SELECT DISTINCT recipient FROM intent INDEXED BY intent_by_recipient WHERE recipient IS NOT NULL");
    while (row.next())
        visit(row.read<Address>());
}

std::optional<IntentId> IntentStore::nth(RunId run, std::int64_t count) const {
    return m_db
        .query("SELECT id FROM intent WHERE run_id = ? AND state != 'cancelled' ORDER BY id LIMIT 1 OFFSET ?", run,
               count - 1)
        .value<std::optional<IntentId>>();
}

Packing IntentStore::packing(PackingId id) const {
    const auto readPacking = [](Query& row) {
        Packing packing;
        row.readInto(packing.maxIntents, packing.feeLevel, packing.simulate);
        return packing;
    };
    return m_db.query("SELECT max_intents, fee_level, simulate FROM packing WHERE id = ?", id)
        .first(readPacking)
        .value();
}

} // namespace landfall
