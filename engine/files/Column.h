#pragma once

#include "engine/core/Enum.h"
#include "engine/domain/ReferenceKind.h"
#include "engine/files/Units.h"

namespace landfall {

enum class ColumnRole {
    // These are applied.
    Recipient,
    Amount,
    Mint,
    Reference,
    Memo,
    NotAfter,
    Ignored,   ///< On the user's word, so nothing in it is judged.
    Name,      ///< A person's or a firm's.
    TokenType, ///< Safe's: native, or a token.
    // These say whether a row is owed.
    Status,   ///< Must be empty, or a word for "to pay".
    Stopper,  ///< "Paid?", "Hold", "Tx hash": must be empty, or say no.
    Approval, ///< Must say yes.
    // These would change a payment, and Landfall does not apply them.
    Network,     ///< Must say Solana.
    Terms,       ///< A lockup, a sender: must be empty or zero.
    OtherAmount, ///< A bonus, a fee, a net: must be zero, or the amount itself.
    PayDate,     ///< Must not lie ahead.
    Tag,         ///< Must not be a number, which an exchange would need as the memo.
    // These are kept with the payment.
    Label,   ///< An email, an id, hours: known to change nothing.
    Note,    ///< Free text, which must not speak against the payment.
    Unknown, ///< Judged by what it holds.
    Unnamed, ///< The same, with no heading.
};

/// The roles that the user can give.
constexpr auto namesOf(ColumnRole) {
    return names("recipient", "amount", "mint", "reference", "memo", "not_after", "ignore", "name");
}

struct Column {
    ColumnRole role = ColumnRole::Unnamed;
    std::size_t number = 0; ///< From 1.
    std::string heading;
    Units units;              ///< What the heading names: "Amount (USDC)".
    bool baseUnits = false;   ///< The heading says so: "lamports".
    bool mayBeAmount = false; ///< "Reward" or "Net pay" is the amount where no column is headed "amount".
    bool chosen = false;      ///< The user gave it its role.
    ReferenceKind referenceKind = ReferenceKind::Neutral;

    /// For messages: its heading in quotes, or else its number.
    [[nodiscard]] QString label() const;
};

/// What a column with this heading holds, as far as the heading tells.
Column columnHeaded(std::string_view heading, const UnitWords& units = UnitWords());

} // namespace landfall
