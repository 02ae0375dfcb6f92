#pragma once

#include "engine/sandbox/Sandbox.h"

#include <deque>
#include <map>
#include <set>

// What is owed, and what the chain has paid of it. Nothing here uses the engine's records or rules, and no crash or
// restore makes it forget.

namespace landfall::simulation {

/// One wallet, which is paid in one asset.
struct Payee {
    Address wallet;
    std::optional<Token> token;
    Address tokenAccount;
    bool mayFail = false;            ///< The chain has had a reason to refuse a payment.
    std::optional<Timestamp> soldBy; ///< What is signed later must notice that its token account has a new owner.
};

/// Something that is to be paid once. Equal rows of one file cannot be told apart, so they are one debt in parts.
struct Debt {
    Payee* payee = nullptr;
    Amount amount; ///< Of each part. A correction changes it.
    std::int64_t parts = 1;
    QString name;      ///< For the story.
    QString reference; ///< An invoice, a staff number or a call's reference.
    QString memo;
    std::optional<Timestamp> notAfter;
    std::optional<Timestamp> notBefore;
    std::set<Amount> amountsAsked; ///< Empty until somebody has asked Landfall to pay it.
    /// Parts that a person has told the operator to leave out of every file, as the chain shows them paid.
    std::int64_t struckOff = 0;
    bool isOwed = true; ///< Whether it must have been paid in the end.
};

/// What a transaction was signed to do for one debt.
struct Transfer {
    Debt* debt = nullptr;
    Amount amount;
    Amount received; ///< As Landfall said, which the judge holds against the balance.
};

/// A transaction that has left the machine.
struct Sent {
    std::vector<Transfer> transfers;
    BlockHeight lastValidHeight;
};

class Debts {
public:
    explicit Debts(Sandbox& chain) : m_chain(chain) {}

    /// References to payees and debts stay valid.
    Payee& add(const Payee& payee) { return m_payees.emplace_back(payee); }
    Debt& add(const Debt& debt) { return m_debts.emplace_back(debt); }
    [[nodiscard]] std::deque<Payee>& payees() { return m_payees; }
    [[nodiscard]] const std::deque<Debt>& all() const { return m_debts; }

    void noteSent(const Signature& signature, const Sent& sent);
    [[nodiscard]] const std::map<Signature, Sent>& sent() const { return m_sent; }

    // The two ways in which a person takes a transaction's risk upon themselves.
    /// They give a verdict without knowing. It excuses a second payment only once the deadline has passed.
    void noteGuess(const Signature& signature) { m_guessed.insert(signature); }
    /// They restore a backup without waiting for it, or clear a quarantine without recording it.
    void noteAbandoned(const Signature& signature) { m_abandoned.insert(signature); }
    /// Healthy nodes will show whether the guess was right, so it excuses nothing any more.
    void revokeExcuse(const Signature& signature) { m_unexcused.insert(signature); }
    [[nodiscard]] bool wasGuessed(const Signature& signature) const { return m_guessed.contains(signature); }
    [[nodiscard]] bool wasRiskTaken() const { return !m_guessed.empty() || !m_abandoned.empty(); }

    [[nodiscard]] bool hasPaid(const Signature& signature) const;
    [[nodiscard]] bool mayStillLand(const Signature& signature) const;
    /// Whether the finalized blocks show what became of it.
    [[nodiscard]] bool isFinal(const Signature& signature) const;
    /// How many parts of the debt this transaction was signed for.
    [[nodiscard]] std::int64_t partsIn(const Signature& signature, const Debt& debt) const;

    /// The transfers that have arrived for it.
    [[nodiscard]] std::vector<Transfer> paymentsOf(const Debt& debt) const;
    /// The transfers that have arrived for it or still may, less those whose risk a person has taken.
    [[nodiscard]] std::int64_t exposureOf(const Debt& debt) const;

    [[nodiscard]] std::uint64_t balanceOf(const Payee& payee) const;
    /// What the balance must be, if every transfer did what it was said to do.
    [[nodiscard]] std::uint64_t expectedBalanceOf(const Payee& payee) const;

private:
    using Carriers = std::vector<std::pair<Signature, Transfer>>;

    [[nodiscard]] const Carriers& carriersOf(const Debt& debt) const;

    Sandbox& m_chain;
    std::deque<Payee> m_payees;
    std::deque<Debt> m_debts;
    std::map<Signature, Sent> m_sent;
    std::map<const Debt*, Carriers> m_carriers;
    std::set<Signature> m_guessed;
    std::set<Signature> m_abandoned;
    std::set<Signature> m_unexcused;
};

} // namespace landfall::simulation
