#include "engine/solana/Amount.h"

#include <algorithm>
#include <limits>

namespace landfall {

tl::expected<Amount, AmountError> parseAmount(std::string_view text, int decimals) {
    const std::size_t dot = std::min(text.find('.'), text.size());
    const std::string_view whole = text.substr(0, dot);
    const std::string_view fraction = text.substr(std::min(dot + 1, text.size()));
    const auto isDigit = [](char character) { return character >= '0' && character <= '9'; };
    if ((whole.empty() && fraction.empty()) || !std::ranges::all_of(whole, isDigit) ||
        !std::ranges::all_of(fraction, isDigit))
        return tl::unexpected(AmountError::NotANumber);
    const auto places = static_cast<std::size_t>(decimals);
    if (fraction.find_first_not_of('0', places) != std::string_view::npos)
        return tl::unexpected(AmountError::TooManyDecimals);

    __uint128_t units = 0;
    for (std::size_t i = 0; i < whole.size() + places; ++i) {
        const std::size_t place = i - whole.size();
        const char digit = i < whole.size() ? whole[i] : place < fraction.size() ? fraction[place] : '0';
        units = units * 10 + static_cast<unsigned>(digit - '0');
        if (units > std::numeric_limits<std::uint64_t>::max())
            return tl::unexpected(AmountError::TooLarge);
    }
    return Amount(static_cast<std::uint64_t>(units));
}

std::string formatFixed(Total units, int decimals) {
    std::string text;
    for (int place = 0; units.value != 0 || place <= decimals; ++place, units.value /= 10) {
        if (place == decimals && place != 0)
            text += '.';
        text += static_cast<char>('0' + static_cast<int>(units.value % 10));
    }
    std::ranges::reverse(text);
    return text;
}

std::string formatAmount(Total units, int decimals) {
    std::string text = formatFixed(units, decimals);
    if (decimals > 0) {
        text.erase(text.find_last_not_of('0') + 1);
        if (text.back() == '.')
            text.pop_back();
    }
    return text;
}

} // namespace landfall
