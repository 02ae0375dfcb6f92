#pragma once

#include "tests/simulation/BlockTimes.h"
#include "tests/simulation/Workload.h"

namespace landfall::simulation {

/// All that goes wrong outside the machine. A seed has only some kinds of trouble, so that the rare ones are not
/// drowned by the rest, and they come and go in spells.
class Weather {
public:
    static inline const QString secondUrl = QStringLiteral("sandbox://second");

    Weather(World& world, Workload& workload);

    /// From now on every node is up to date and has every block. The way to them stays as bad as it was.
    void repairNodes();
    /// Only the calendar moves: a month of blocks would show nothing that a few minutes of them do not.
    void passMonth();
    /// Ends every fault for good.
    void clear();
    /// Nothing looks old that was recorded while the calendar was a year ahead.
    [[nodiscard]] bool hasLeaptAYear() const { return m_hasLeaptAYear; }

private:
    enum class Kind {
        Requests,
        Replies,
        Garbage,
        Broadcasts,
        LastBlock,
        Rejections,
        Throttle,
        Outage,
        Lag,
        Pruning,
        Gap,
        Fork,
        Halt,
        ClockJump,
        Freeze,
        EmptyPayer,
        HigherFee,
        SoldAccount,
    };
    friend constexpr auto namesOf(Kind) {
        return names("lost, late or doubled requests", "lost or late replies", "garbled replies", "lost broadcasts",
                     "landing in the last block", "false rejections", "throttling", "outage", "lagging node",
                     "pruned node", "gapped node", "forked node", "halted chain", "clock jump", "frozen recipient",
                     "empty payer", "higher transfer fee", "token account with a new owner");
    }

    void change();
    void endSpell();
    bool strikes(Kind kind);
    EndpointFaults drawEndpoint();
    std::vector<NodeFaults> drawNodes();
    /// Takes the block that is being made from the disks of all nodes but the archive.
    void hideBlock();
    void garble(const SandboxCall& call, HttpReply& reply);
    void sabotage(const Message& message);
    void setFrozen(const Payee& payee, bool frozen);
    /// They stay with their new owners until the faults stop.
    void sellTokenAccounts();
    void setOwner(const Payee& payee, const Address& owner);
    void raiseTransferFee();
    void emptyPayer(const Address& payer);

    World& m_world;
    Workload& m_workload;
    BlockTimes m_blockTimes{m_world};
    std::map<Kind, int> m_chances; ///< For each spell; for sabotage, for each transaction.
    Duration m_longestSpell;
    int m_healthyNodePercent;
    bool m_hidesBlocks; ///< A gap drawn at random seldom hides the one block that matters.
    std::optional<std::pair<BlockHeight, BlockHeight>> m_hidden;
    int m_garbledPercent = 0;
    std::vector<std::function<void()>> m_undo;
    bool m_nodesRepaired = false;
    bool m_cleared = false;
    bool m_hasLeaptAYear = false;
};

} // namespace landfall::simulation
