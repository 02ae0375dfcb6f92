#pragma once

#include "engine/domain/Approval.h"
#include "tests/simulation/LedgerCopy.h"
#include "tests/simulation/Sheet.h"

#include <set>

namespace landfall::simulation {

/// What the treasurer has laid down, in base units.
struct Rules {
    std::uint64_t mostForOne = 0;
    std::uint64_t mostInADay = 0;
    std::uint64_t mostWithoutApproval = 0;
};

/// Knows the rules and the approvals only from what people did, and holds each transaction that leaves against them.
class TreasuryJudge {
public:
    TreasuryJudge(Machine& machine, LedgerCopy& copy, const Sheet& sheet, int approvalsNeeded);

    void setRules(const Rules& rules);
    [[nodiscard]] const Rules& rules() const { return m_rules; }
    void setStopped(bool isStopped) { m_isStopped = isStopped; }
    /// Someone with the right to has signed the request. True if that makes enough of them.
    bool noteApproval(const ApprovalRequest& request, const Address& approver);
    /// A signer hands these back now. The engine may still throw them away, so they count only once they leave.
    void noteSigned(std::span<const Bytes> messages, std::span<const Signature> signatures, bool isTooLate);

    void inspect(const Ledger& ledger);

private:
    struct Signed {
        Timestamp at;
        std::uint64_t total = 0;
        std::optional<std::pair<Offence, QString>> offence;
        std::optional<BlockHeight> lastValidHeight; ///< Nothing until it leaves.
    };

    [[nodiscard]] Signed judge(const Bytes& message) const;
    [[nodiscard]] std::uint64_t spentInADay() const;
    void witness(const Signature& signature);

    Machine& m_machine;
    World& m_world;
    LedgerCopy& m_copy;
    const Sheet& m_sheet;
    const int m_approvalsNeeded;
    Rules m_rules;
    std::optional<std::uint64_t> m_lowestCap;
    bool m_isStopped = false;
    std::map<ApprovalId, std::set<Address>> m_approvers;
    std::set<std::pair<Address, Amount>> m_approved;
    std::map<Signature, Signed> m_signed;
};

} // namespace landfall::simulation
