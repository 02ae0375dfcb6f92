#pragma once

#include "engine/core/Enum.h"
#include "engine/domain/ReferenceKind.h"

#include <QString>

namespace landfall {

enum class ColumnRole {
    Recipient,
    Amount,
    Mint,
    Reference,
    Memo,
    NotAfter,
    Ignored,
    TokenType, ///< Safe's: native, or a token.
    Network,   ///< Must say Solana.
    Status,    ///< Must not say that the row is paid or withdrawn.
    Unapplied, ///< Would change the payment, so it must be empty.
    Unnamed,   ///< Nothing says what it holds, so it must not look like part of a payment.
};

/// The roles that --columns can give.
constexpr auto namesOf(ColumnRole) {
    return names("recipient", "amount", "mint", "reference", "memo", "not_after", "ignore");
}

struct Column {
    ColumnRole role = ColumnRole::Unnamed;
    std::string heading;
    std::string asset;      ///< What an amount's heading names: "Amount (USDC)".
    bool baseUnits = false; ///< An amount's heading says so: "lamports".
    ReferenceKind referenceKind = ReferenceKind::Neutral;
};

/// What a column with this heading holds.
Column columnHeaded(std::string_view heading);

} // namespace landfall
