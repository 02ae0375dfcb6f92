#pragma once

#include "tests/simulation/TreasuryJudge.h"

namespace landfall::simulation {

/// A key that is held elsewhere. It may be slow, come back too late, fail, or sign something else.
class MoodySigner final : public Signer {
public:
    /// `meanwhile` happens while it is slow.
    MoodySigner(Machine& machine, TreasuryJudge& judge, int faultPercent, std::function<void()> meanwhile);

    [[nodiscard]] Address address() const override { return m_key.address(); }
    Task<std::vector<Signature>> signEach(std::vector<Bytes> messages) const override;

    [[nodiscard]] const Keypair& key() const { return m_key; }
    void mend() { m_faultPercent = 0; }

private:
    Machine& m_machine;
    TreasuryJudge& m_judge;
    const Keypair m_key;
    int m_faultPercent;
    std::function<void()> m_meanwhile;
};

} // namespace landfall::simulation
