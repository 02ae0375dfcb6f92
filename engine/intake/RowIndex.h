#pragma once

#include "engine/intake/Draft.h"

// Rows are matched by recipient, asset, amount and reference, counted with repeats, in any order.

namespace landfall {

/// Fills `Draft::order` and `Draft::inFileOrder`.
void sortRows(Draft& draft);

/// The part of `Draft::order` whose rows match the payment.
std::span<const std::uint32_t> rowsLike(const Draft& draft, const Payment& payment);

/// The part of `Draft::order` whose rows pay that recipient that amount of that asset, under any reference.
std::span<const std::uint32_t> rowsPaying(const Draft& draft, const Payment& payment);

bool isSameRow(const Plan& plan, std::size_t one, std::size_t other);
/// The same recipient, asset and amount.
bool paysTheSame(const Plan& plan, std::size_t one, std::size_t other);

/// Calls `visit` for each stretch of rows that are alike.
template <class Alike, class Visit>
void forEachStretch(std::span<const std::uint32_t> rows, Alike alike, Visit visit) {
    while (!rows.empty()) {
        std::size_t size = 1;
        while (size < rows.size() && alike(rows.front(), rows[size]))
            ++size;
        visit(rows.first(size));
        rows = rows.subspan(size);
    }
}

template <class Visit>
void forEachRecipient(const Plan& plan, std::span<const std::uint32_t> rows, Visit visit) {
    const auto& all = plan.file.rows;
    forEachStretch(
        rows, [&](std::size_t one, std::size_t other) { return all[one].recipient == all[other].recipient; }, visit);
}

/// A hash of rows or calls that does not depend on their order. Markers on the chain carry it, so it never changes.
QString fingerprintOf(const Plan& plan);
/// What the fingerprint would be if no column were read as the reference.
QString fingerprintWithoutReferences(const Plan& plan);

} // namespace landfall
