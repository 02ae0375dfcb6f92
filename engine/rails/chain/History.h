#pragma once

#include "engine/ledger/Ledger.h"
#include "engine/rails/chain/Connection.h"
#include "engine/rails/chain/Marker.h"
#include "engine/solana/Wire.h"

#include <set>

// The second line of defence: markers in the payer's history that the ledger cannot account for.

namespace landfall {

/// A transaction that carries a marker, and that the payer or its delegate really signed.
struct MarkedTransaction {
    Transaction transaction;
    Marker marker;
    ChainTransaction onChain;
    std::optional<Timestamp> time; ///< Its block's, where a listing gave it.
};

struct HistoryQuery {
    Address payer;
    QStringList fingerprints; ///< Of the file that is about to be paid. With none, other ledgers are not looked for.
    /// Read back to the ledger's creation, and report the strays that a person has given up too.
    bool forAudit = false;
    Duration patience{};
};

struct HistoryScan {
    std::vector<MarkedTransaction> strays; ///< They carry this ledger's id, and it lacks them. Oldest first.
    Reason paidElsewhere;                  ///< Says which other ledger has paid this file, if one has.
    Reason warning;                        ///< The endpoint's history is too short to be sure.
    bool reachedItsEnd = false;            ///< The node had no older transactions.
    Slot readUpTo;                         ///< Zero where there is a warning.

    [[nodiscard]] std::vector<Signature> straySignatures() const;
};

/// Whether an endpoint lists all of a transaction's memos, going by a sample of the Memo program's own history.
/// Nothing if the sample shows no memo at all.
std::optional<bool> showsEveryMemo(std::vector<HistoryEntry> sample);

/// Reads accounts' histories. It remembers what it has read, so a second scan asks only for what is new.
class HistoryReader {
public:
    explicit HistoryReader(Connection& connection) : m_connection(connection) {}

    /// Throws NoAnswer, also where a marker cannot be checked: when in doubt, do not send.
    Task<HistoryScan> scan(const Ledger& ledger, HistoryQuery query);

private:
    /// A line of a listing that shows a marker. It proves nothing until the transaction itself has been read.
    struct Lead {
        Signature signature;
        Slot slot;
        bool failed = false;
        Marker marker;
        std::optional<Timestamp> time;
    };

    /// How far back a scan must go. It goes on until all of these are met.
    struct Depth {
        std::optional<Slot> slot;
        std::optional<Timestamp> time; ///< In place of the slot, for a ledger that does not know its first one.
        std::size_t entries = 0;
    };

    struct Reading {
        std::optional<HistoryEntry> newest;
        std::optional<HistoryEntry> oldest;
        std::size_t entries = 0;
        bool reachedItsEnd = false;
        Reason warning;
        std::map<Signature, Lead> leads;

        [[nodiscard]] bool reaches(const Depth& depth) const;
    };

    static Depth depthFor(const Ledger& ledger, const HistoryQuery& query);
    Task<Reading> read(const Ledger& ledger, HistoryQuery query);
    Task<> addLeads(const Ledger& ledger, const HistoryQuery& query, QString endpoint, std::vector<HistoryEntry> page,
                    Reading& reading);
    Task<bool> listsEveryMemo(QString endpoint);
    Task<Reason> warnOfShortHistory(const Ledger& ledger, const Address& payer, const Depth& depth,
                                    const Reading& reading);

    Connection& m_connection;
    std::map<Address, Reading> m_readings;
    std::map<QString, bool> m_listsEveryMemo; ///< By endpoint, once it is known.
};

} // namespace landfall
