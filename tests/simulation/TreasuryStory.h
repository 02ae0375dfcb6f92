#pragma once

#include "tests/simulation/MoodySigner.h"
#include "tests/simulation/ShortStory.h"

namespace landfall::simulation {

/// Files that are paid under caps and approvals, by a key that is held elsewhere and mostly spends an allowance.
class TreasuryStory final : public ShortStory {
public:
    TreasuryStory(std::uint64_t seed, const QString& folder, Story::Detail detail);

private:
    void storm() override;
    void endFaults() override;
    void catchUp() override;
    PlanOptions equip(Process& process) override;
    void meddle() override;
    void inspect(const Ledger& ledger) override;

    [[nodiscard]] Rules drawRules();
    [[nodiscard]] Rules drawTighterRules();
    [[nodiscard]] std::shared_ptr<MoodySigner> makeSigner();
    void setUpControls(Engine& engine);
    void changeRules(Engine& engine, const Rules& rules);
    void stopSigning(Engine& engine, bool stops);
    /// Approvers look at each pending request. In the storm, some who should not sign it try to.
    void review(Engine& engine, bool isThorough);
    void approve(Engine& engine, const ApprovalRequest& request, std::size_t person);
    void bringBackRejected(Engine& engine);
    void correctRow(Process& process);
    void takeNewKey();
    void allow(Amount allowance);

    const Token m_token{m_dice.address(), m_dice.oneOf({programs::token, programs::token2022}), 0};
    const int m_approvalsNeeded = m_dice.oneOf({1, 2, 2});
    TreasuryJudge m_judge{m_machine, m_copy, m_sheet, m_approvalsNeeded};
    const bool m_isDelegated = m_dice.percent(70);
    const int m_signerFaults = m_dice.oneOf({0, 40, 80});
    std::shared_ptr<MoodySigner> m_hotKey;
    std::shared_ptr<MoodySigner> m_owner;
    std::vector<std::shared_ptr<Keypair>> m_people;
    std::map<ApprovalId, Rules> m_proposed;
    int m_allowances = 0;
};

} // namespace landfall::simulation
