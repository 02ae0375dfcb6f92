#pragma once

#include "engine/core/Reason.h"
#include "engine/solana/Types.h"

#include <tl/expected.hpp>

// The text of one cell, in UTF-8.

namespace landfall {

/// Both also drop the invisible characters that come along when text is copied from a page or a chat.
std::string_view trimCell(std::string_view text);
std::string_view trimCellEnd(std::string_view text);

/// In quotes and fit for a message. What may be a secret becomes "…".
QString quoteCell(std::string_view text);

/// Lower case, letters and digits only: "Wallet Address" and "wallet_address" are one word.
QString foldCell(std::string_view text);

/// Whether a spreadsheet could take the text for a formula. Writers put an apostrophe before such text.
bool needsFormulaGuard(std::string_view text);
std::string_view withoutFormulaGuard(std::string_view text);

/// The error says what is wrong with the address.
[[nodiscard]] tl::expected<Address, Reason> addressInCell(std::string_view text);

bool isAddressCell(std::string_view text);

/// Whether a word of the text is a wallet's export of a key, or the text is a key file's numbers.
bool holdsSecretKey(std::string_view text);

/// Whether some word of the text could be a transaction's signature. It cannot be told from a key by its look.
bool resemblesSignature(std::string_view text);

/// Whether some word of the text could be an address, or most of one.
bool resemblesAddress(std::string_view text);

} // namespace landfall
