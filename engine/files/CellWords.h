#pragma once

#include "engine/core/Time.h"

#include <string_view>

// What the text of a cell says about its row, in the languages that lists mostly come in.

namespace landfall {

/// Empty, or a dash or "n/a" in place of that.
bool saysNothing(std::string_view text);
/// "no", "FALSE", "0", an empty box.
bool saysNo(std::string_view text);
/// "yes", "TRUE", "1", "x", a tick.
bool saysYes(std::string_view text);
/// A tick or a cross anywhere in it.
bool holdsMark(std::string_view text);
/// A status that means "to pay".
bool saysToPay(std::string_view text);
/// Free text that calls the row paid, withdrawn or held.
bool saysNotToPay(std::string_view text);
/// Free text that speaks of vesting or a lockup.
bool saysLocked(std::string_view text);
/// "2 years", "monthly".
bool namesSpanOfTime(std::string_view text);
/// "Total", "Grand total (USDC):", "Summe".
bool saysTotal(std::string_view text);

enum class NetworkNamed { Solana, SolanaTest, OtherChain, None };
NetworkNamed networkNamed(std::string_view text);

enum class DateNamed { None, NotAhead, Ahead };
/// A date that can be read in two ways lies ahead if either reading does.
DateNamed dateNamed(std::string_view text, Timestamp now);

} // namespace landfall
