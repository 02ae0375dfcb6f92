#pragma once

#include "engine/domain/Records.h"

// When two payments of different runs may be one debt.

namespace landfall {

/// The form in which references are compared. A spreadsheet drops the zeros before a number, and people vary the case.
QString comparableReference(const QString& reference);

/// As "INV-0042", "inv 42" and "42" do. "JAN-2027" and "FEB-2027" do not.
bool looksLikeSameReference(const QString& one, const QString& other);
/// References that look the same have the same gist.
QString gistOf(const QString& reference);

/// One recipient and one reference, whatever the amounts.
bool sharesReference(const Payment& one, const Payment& other);

/// One recipient, asset and amount, and no two references that tell them apart.
bool repeats(const Payment& one, const Payment& other);

/// Under a heading that does not say, references are staff numbers if enough of them were paid before.
constexpr bool looksLikeStaffNumbers(std::int64_t paidBefore, std::int64_t all) {
    constexpr std::int64_t leastStaff = 5;
    return paidBefore >= leastStaff && 2 * paidBefore > all;
}

} // namespace landfall
