#pragma once

#include "engine/rails/Patience.h"
#include "engine/rails/provider/OrderInquiry.h"

namespace landfall {

/// Places saved orders, and follows each to its outcome.
class OrderTracker {
public:
    /// Notifies `changed` whenever there may be room for more.
    OrderTracker(Connection& connection, Ledger& ledger, ProviderClient& client, const Patience& patience,
                 Signal& changed);
    Q_DISABLE_COPY_MOVE(OrderTracker)

    /// For an order that was saved just now, and so has never been sent.
    void launch(TransactionRecord order, SavedBytes body);
    /// For one that may have been sent.
    void recover(TransactionRecord order);

    [[nodiscard]] std::int64_t sizeOf(const Address& payer) const;
    void rethrow() const { m_tasks.rethrow(); }

private:
    struct Order : OrderInquiry {
        Order(const Ledger& ledger, TransactionRecord record, SavedBytes saved)
            : OrderInquiry(ledger, std::move(record)), body(std::move(saved)) {}

        SavedBytes body;
        bool mayHaveBeenSent = true;
        bool mayBeResent = true;
        bool mayBeOutdated = true; ///< It may come from a backup, and the provider has not been asked about that yet.
        int lostReplies = 0;
        bool isOver = false; ///< It has its outcome, or is left for a later process.
        Reason lastReply;
        Duration stuckSince{}; ///< On the clock of patience.
        std::int64_t answersSeen = 0;
        /// Where the provider calls it failed: the last block that could still execute what the provider signed.
        std::optional<BlockHeight> lastChance;
        std::optional<Slot> outlivedAt; ///< A finalized slot past that block.
    };

    Task<> follow(Order order);
    Task<> lookForLaterTry(Order& order);
    Task<> place(Order& order);
    Task<> ask(Order& order);
    Task<> waitForChain(Order& order);
    Task<> askChainSoon();
    Task<bool> mayStillLand(Order& order);
    Task<> conclude(Order& order);
    void noteReply(Order& order, const ProviderReply& reply);
    void settle(Order& order, const Settlement& settlement);
    void giveBack(Order& order, const Reason& why);

    Connection& m_connection;
    Ledger& m_ledger;
    ProviderClient& m_client;
    const Patience& m_patience;
    Signal& m_changed;
    std::map<Address, std::int64_t> m_sizes;
    /// Those that wait for the next look at the chain, which they share.
    std::vector<std::pair<Order*, std::function<void(bool)>>> m_waitingForChain;
    TaskGroup m_tasks; ///< Last, so that it ends first.
};

} // namespace landfall
