#pragma once

#include "tests/simulation/CustodyJudge.h"
#include "tests/simulation/ShortStory.h"

namespace landfall::simulation {

/// Files that a faulty custody provider pays.
class CustodyStory final : public ShortStory {
public:
    CustodyStory(std::uint64_t seed, const QString& folder, Story::Detail detail);

private:
    void storm() override;
    void endFaults() override;
    void catchUp() override;
    PlanOptions equip(Process& process) override;
    void meddle() override;
    void inspect(const Ledger& ledger) override;

    void drawFaults();
    void rotateToken();
    void attend();
    void backUp();
    void restore();

    PracticeProvider m_provider{m_world.clock, m_world.chain, m_dice.next()};
    CustodyJudge m_judge{m_machine, m_copy, m_sheet, m_provider};
    const int m_lapsePercent = m_dice.oneOf({0, 50}); ///< The chance that a token expires, and that a day passes.
    int m_tokens = 0;
    bool m_isInQuarantine = false;
    bool m_wantsBackup = m_dice.percent(50);
    bool m_wasRestored = false;
    std::optional<Disk::Image> m_backup;
};

} // namespace landfall::simulation
