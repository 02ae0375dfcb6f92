#pragma once

#include "engine/sandbox/PracticeProvider.h"
#include "tests/simulation/LedgerCopy.h"
#include "tests/simulation/Sheet.h"

#include <set>

namespace landfall::simulation {

/// Stands on the wire to the provider, and goes by what passes there and by the chain's balances.
class CustodyJudge final : public WebClient {
public:
    CustodyJudge(Machine& machine, LedgerCopy& copy, const Sheet& sheet, PracticeProvider& provider);

    void sendOnce(HttpRequest request, Duration timeout, std::function<void(HttpReply)> done) override;

    void inspect(const Ledger& ledger);
    /// A restored ledger cannot know which client ids it has used.
    void noteRestore() { m_firstSendings.clear(); }
    /// What the order with this client id has brought its payee.
    [[nodiscard]] Amount movedBy(const QString& clientId) const;

    std::function<void()> whenOrderLeaves;

private:
    struct Sending {
        HttpRequest request;
        Timestamp at;
    };

    void checkSending(const HttpRequest& request);
    void noteReply(const QString& clientId, const HttpReply& reply);
    void noteArrival(const HttpRequest& request);
    void creditLastOrder();
    void checkRows(const Ledger& ledger, const Due& due);

    Machine& m_machine;
    World& m_world;
    LedgerCopy& m_copy;
    const Sheet& m_sheet;
    PracticeProvider& m_provider;
    std::map<QString, Sending> m_firstSendings;
    std::set<QString> m_refused; ///< The provider has refused these, or called them failed.
    std::map<QString, Amount> m_moved;
    std::map<Address, Amount> m_balances;
    QString m_lastOrder;
    const Due* m_lastDue = nullptr;
};

} // namespace landfall::simulation
