#include "engine/intake/Twins.h"

#include "engine/domain/References.h"
#include "engine/domain/codes/CheckCodes.h"
#include "engine/files/InputBytes.h"
#include "engine/intake/RowIndex.h"

#include <algorithm>

namespace landfall {
namespace {

/// Finds the rows that may share a text, in eight bytes for each. The caller compares the texts themselves.
class RowsByHash {
public:
    void add(std::size_t hash, std::uint32_t row) { m_entries.push_back((hash & ~rowMask) | row); }
    void sort() { std::ranges::sort(m_entries); }

    /// In the order of the file.
    [[nodiscard]] std::vector<std::uint32_t> firstRowsWith(std::size_t hash) const {
        constexpr std::size_t enough = 4;
        std::vector<std::uint32_t> rows;
        auto entry = std::ranges::lower_bound(m_entries, hash & ~rowMask);
        for (; entry != m_entries.end() && (*entry & ~rowMask) == (hash & ~rowMask) && rows.size() < enough; ++entry)
            rows.push_back(static_cast<std::uint32_t>(*entry & rowMask));
        return rows;
    }

    /// Calls back with each row that shares its hash with an earlier one, and with the first of those.
    void forEachRepeat(const std::function<void(std::uint32_t row, std::uint32_t first)>& visit) const {
        std::size_t first = 0;
        for (std::size_t i = 1; i < m_entries.size(); ++i) {
            if ((m_entries[i] & ~rowMask) == (m_entries[first] & ~rowMask))
                visit(static_cast<std::uint32_t>(m_entries[i] & rowMask),
                      static_cast<std::uint32_t>(m_entries[first] & rowMask));
            else
                first = i;
        }
    }

private:
    static constexpr std::uint64_t rowMask = (1U << 21U) - 1;
    static_assert(maxFileRows <= rowMask);

    std::vector<std::uint64_t> m_entries;
};

/// A slip in one place, or a change of case, leaves the start or the end of an address as it was. Someone who wants
/// to be paid by mistake copies what a wallet shows of one: four characters at each end.
struct Likenesses {
    explicit Likenesses(const Address& address) {
        constexpr std::size_t shown = 4;
        constexpr std::size_t telling = 14;
        constexpr char smallLetterBit = 0x20; // Digits have it already.
        std::string text = address.base58();
        ends = text.substr(0, shown) + text.substr(text.size() - shown);
        std::ranges::transform(text, text.begin(), [](char each) { return static_cast<char>(each | smallLetterBit); });
        start = '<' + text.substr(0, telling);
        end = '>' + text.substr(text.size() - telling);
    }

    [[nodiscard]] std::array<std::size_t, 3> hashes() const {
        const std::hash<std::string> hash;
        return {hash(start), hash(end), hash(ends)};
    }
    [[nodiscard]] bool resembles(const Likenesses& other) const {
        return start == other.start || end == other.end || ends == other.ends;
    }

    std::string start;
    std::string end;
    std::string ends;
};

void adviseOnTwinsOfPaid(Draft& draft, const RowsByHash& index, const std::vector<bool>& isStranger) {
    std::set<std::uint32_t> told;
    draft.ledger.intents.forEachKnownRecipient([&](const Address& known) {
        const Likenesses ofKnown(known);
        for (const std::size_t hash : ofKnown.hashes()) {
            for (const std::uint32_t row : index.firstRowsWith(hash)) {
                const Address& address = draft.plan.file.rows[row].recipient;
                if (!isStranger[row] || address == known || told.contains(row))
                    continue;
                const Likenesses ofRow(address);
                if (!ofRow.resembles(ofKnown) || !draft.ledger.intents.hasPaid(known))
                    continue;
                told.insert(row);
                const auto& code = ofRow.ends == ofKnown.ends ? codes::lookAlikeAddress : codes::twinOfPaid;
                draft.warn(draft.lineOf(row), Concern::Row, code(address, known));
            }
        }
    });
}

} // namespace

void adviseOnTwins(Draft& draft, std::span<const std::uint32_t> strangers) {
    if (strangers.empty())
        return;
    const std::vector<PayoutRow>& rows = draft.plan.file.rows;
    std::vector<bool> isStranger(rows.size());
    for (const std::uint32_t row : strangers)
        isStranger[row] = true;
    RowsByHash index;
    forEachRecipient(draft.plan, draft.order, [&](std::span<const std::uint32_t> ofRecipient) {
        const auto stranger = std::ranges::find_if(ofRecipient, [&](std::uint32_t row) { return isStranger[row]; });
        const std::uint32_t row = stranger == ofRecipient.end() ? ofRecipient.front() : *stranger;
        for (const std::size_t hash : Likenesses(rows[row].recipient).hashes())
            index.add(hash, row);
    });
    index.sort();
    std::set<std::uint32_t> told;
    index.forEachRepeat([&](std::uint32_t row, std::uint32_t first) {
        const bool isNews = (isStranger[row] || isStranger[first]) && row != first && !told.contains(row);
        if (!isNews || !Likenesses(rows[row].recipient).resembles(Likenesses(rows[first].recipient)))
            return;
        told.insert(row);
        draft.warn(rows[row].line, Concern::Row,
                   codes::twinInFile(rows[row].recipient, rows[first].recipient, rows[first].line));
    });
    adviseOnTwinsOfPaid(draft, index, isStranger);
}

void adviseOnSharedReferences(Draft& draft) {
    const Plan& plan = draft.plan;
    RowsByHash index;
    std::size_t references = 0;
    for (const std::uint32_t row : draft.inFileOrder) {
        if (!plan.file.rows[row].hasReference())
            continue;
        index.add(qHash(comparableReference(plan.file.rows[row].reference)), row);
        ++references;
    }
    index.sort();
    std::vector<std::pair<std::uint32_t, std::uint32_t>> shared;
    index.forEachRepeat([&](std::uint32_t row, std::uint32_t first) {
        const PayoutRow& later = plan.file.rows[row];
        const PayoutRow& earlier = plan.file.rows[first];
        const bool isOwnStaffNumber =
            plan.file.referenceKind == ReferenceKind::StaffNumber && later.recipient == earlier.recipient;
        const bool isShared = comparableReference(later.reference) == comparableReference(earlier.reference);
        if (isShared && !isOwnStaffNumber && !isSameRow(plan, row, first))
            shared.emplace_back(row, first);
    });
    // A reference that most rows share, such as "March payroll", names the batch.
    if (plan.file.referenceKind == ReferenceKind::Neutral && 2 * shared.size() > references)
        return;
    for (const auto& [row, first] : shared) {
        if (draft.isNew(row) || draft.isNew(first))
            draft.warn(draft.lineOf(row), Concern::Repeat,
                       codes::referenceUsedTwice(printable(plan.file.rows[row].reference), draft.lineOf(first)));
    }
}

} // namespace landfall
