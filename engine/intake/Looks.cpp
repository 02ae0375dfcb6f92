#include "engine/intake/Looks.h"

namespace landfall {
namespace {

constexpr std::size_t fewestRowsWorthAThread = 1000;

/// One in eight addresses is still valid in lower case, and then belongs to nobody. By chance this never happens.
bool isInOneCase(const Address& address) {
    constexpr std::ptrdiff_t fewestLetters = 16;
    const std::string text = address.base58();
    const auto small = std::ranges::count_if(text, [](char each) { return each >= 'a'; });
    const auto capital = std::ranges::count_if(text, [](char each) { return each >= 'A' && each <= 'Z'; });
    return (small == 0 || capital == 0) && small + capital >= fewestLetters;
}

Looks looksOf(const Plan& plan, std::size_t index) {
    const PayoutRow& row = plan.file.rows[index];
    const std::optional<Token>& token = plan.assets[row.asset].asset.token;
    return {isInOneCase(row.recipient), isOnCurve(row.recipient),
            token ? associatedTokenAddress(row.recipient, *token) : DerivedAddress()};
}

} // namespace

RecipientLooks::RecipientLooks(const Draft& draft) {
    m_looks.emplace(draft.order.size(), fewestRowsWorthAThread,
                    [&draft](std::size_t place) { return looksOf(draft.plan, draft.order[place]); });
}

} // namespace landfall
