#pragma once

#include "engine/intake/Precedents.h"

namespace landfall {

struct EarlierPayment {
    const Intent* intent = nullptr;
    QString reference; ///< In its comparable form. Empty where it has none, or where it says nothing.
};

/// Rows of one recipient, asset and amount.
class EqualRows {
public:
    using Pairs = std::vector<Precedents::Pair>;

    EqualRows(const Plan& plan, std::span<const std::uint32_t> rows);

    /// Says which row repeats which of these payments, one to one. Equal memos go first, since an exchange tells its
    /// customers apart by them alone.
    [[nodiscard]] Pairs pairWith(std::span<const EarlierPayment> earlier) const;
    /// Their rows come last from now on, so that the next payments repeat other rows if they can.
    void putLast(const Pairs& pairs);
    /// Their rows take no further part.
    void remove(const Pairs& pairs);

private:
    const Plan& m_plan;
    std::map<QString, std::vector<std::uint32_t>> m_byMemo;
};

} // namespace landfall
