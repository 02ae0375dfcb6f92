#pragma once

#include "engine/files/AmountText.h"
#include "engine/solana/Amount.h"

namespace landfall {

/// Adds up a file's amounts as they are written, whatever their assets, to compare them with its last row.
class ControlTotal {
public:
    void add(Decimal amount);
    /// For a row whose amount cannot be read.
    void addUnknown() { m_isKnown = false; }

    [[nodiscard]] bool isKnown() const { return m_isKnown; }
    [[nodiscard]] bool equals(Decimal total) const;
    [[nodiscard]] std::string text() const;

private:
    Total m_sum;
    bool m_isKnown = true;
};

} // namespace landfall
