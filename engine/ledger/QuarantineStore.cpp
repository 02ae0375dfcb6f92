#include "engine/ledger/QuarantineStore.h"

#include "engine/domain/codes/DispatchCodes.h"
#include "engine/domain/codes/ProviderCodes.h"
#include "engine/solana/SolanaCodes.h"
#include <algorithm>

namespace landfall {
namespace {

const std::string selectQuarantines =
    "SELECT account, since, reason, cleared_at, cleared_by, note, evidence FROM quarantine ";

Quarantine readQuarantine(Query& row) {
    Quarantine each;
    row.readInto(each.account, each.since, each.reason, each.clearedAt, each.clearedBy, each.note, each.evidence);
    return each;
}

} // namespace

void QuarantineStore::hold(const Address& account, const Reason& reason) {
    Database::Transaction transaction(m_db);
    if (!holds(account)) {
        m_db.execute("INSERT INTO quarantine (account, since, reason) VALUES (?, ?, ?)", account, m_events.now(),
                     reason);
        m_events.append(EventKind::Quarantined, {.account = account}, {.reason = reason});
    }
    transaction.commit();
}

void QuarantineStore::holdForStrays(const Address& account, std::span<const Signature> strays) {
    Database::Transaction transaction(m_db);
    for (const Signature& signature : strays)
        m_db.execute("INSERT OR IGNORE INTO stray (signature, account) VALUES (?, ?)", signature, account);
    const bool areOrders = std::ranges::any_of(strays, isClientId);
    hold(account, areOrders ? codes::ordersLost() : codes::restoredBackup());
    transaction.commit();
}

void QuarantineStore::clear(const Address& account, const Act& act, const Reason& evidence) {
    Database::Transaction transaction(m_db);
    if (!holds(account))
        throw Refusal(codes::notInQuarantine(account));
    const auto unknown =
        m_db.query("SELECT count(*) FROM txn WHERE outcome = 'unknown' AND payer = ?", account).value<std::int64_t>();
    if (unknown > 0)
        throw Refusal(codes::unknownsRemain(account, codes::unknownTransactions(counted(unknown))));
    m_db.execute("UPDATE quarantine SET cleared_at = ?, cleared_by = ?, note = ?, evidence = ? "
                 "WHERE account = ? AND cleared_at IS NULL",
                 m_events.now(), act.actor, act.reason, evidence, account);
    m_db.execute("UPDATE stray SET open = 0 WHERE account = ?", account);
    m_events.append(EventKind::Cleared, {.account = account}, act);
    transaction.commit();
}

bool QuarantineStore::holds(const Address& account) const {
    return m_db.query("SELECT 1 FROM quarantine WHERE account = ? AND cleared_at IS NULL", account).next();
}

std::vector<Quarantine> QuarantineStore::open() const {
    return m_db.query(selectQuarantines + "WHERE cleared_at IS NULL ORDER BY id").all(readQuarantine);
}

std::vector<Quarantine> QuarantineStore::cleared() const {
    return m_db.query(selectQuarantines + "WHERE cleared_at IS NOT NULL ORDER BY id DESC").all(readQuarantine);
}

std::vector<Signature> QuarantineStore::strays(const Address& account) const {
    return m_db
        .query("SELECT signature FROM stray WHERE account = ? AND open AND "
               "NOT EXISTS (SELECT 1 FROM txn WHERE txn.signature = stray.signature)",
               account)
        .column<Signature>();
}

bool QuarantineStore::isKnownStray(const Signature& signature) const {
    return m_db.query("SELECT 1 FROM stray WHERE signature = ?", signature).next();
}

} // namespace landfall
