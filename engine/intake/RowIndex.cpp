#include "engine/intake/RowIndex.h"

#include "engine/rails/chain/Marker.h"

#include <QtEndian>
#include <sodium.h>

namespace landfall {
namespace {

struct RowKey {
    const Address& recipient;
    std::size_t asset;
    Amount amount;
    const QString& reference;

    [[nodiscard]] std::tuple<Address, std::size_t, Amount> money() const { return {recipient, asset, amount}; }

    int compare(const RowKey& other) const {
        const auto order = std::tie(recipient, asset, amount) <=> std::tie(other.recipient, other.asset, other.amount);
        if (order != 0)
            return order < 0 ? -1 : 1;
        return reference.compare(other.reference);
    }
    bool operator<(const RowKey& other) const { return compare(other) < 0; }
};

RowKey keyOf(const Plan& plan, std::size_t row) {
    const PayoutRow& source = plan.file.rows[row];
    return {source.recipient, source.asset, plan.rows[row].amount, source.reference};
}

RowKey keyOf(const Plan& plan, const Payment& payment) {
    const auto asset = std::ranges::find(plan.assets, payment.asset, &AssetPlan::asset);
    return {payment.recipient, static_cast<std::size_t>(asset - plan.assets.begin()), payment.amount,
            payment.reference};
}

std::uint64_t shortHashOf(ByteView bytes) {
    const std::array<std::uint8_t, crypto_shorthash_siphash24_KEYBYTES> noKey{};
    std::array<std::uint8_t, crypto_shorthash_siphash24_BYTES> hash{};
    crypto_shorthash_siphash24(hash.data(), bytes.data(), bytes.size(), noKey.data());
    return ByteReader(hash).read<std::uint64_t>();
}

QString hashOfRows(const Plan& plan, bool withReferences) {
    std::vector<std::uint64_t> hashes;
    Bytes bytes;
    for (std::size_t i = 0; i < plan.file.rows.size(); ++i) {
        const PayoutRow& row = plan.file.rows[i];
        bytes.assign(row.recipient.bytes.begin(), row.recipient.bytes.end());
        append(bytes, plan.assets[row.asset].asset.mint().value_or(Address()).bytes);
        appendLittleEndian(bytes, plan.listedAmount(i).value);
        if (withReferences)
            append(bytes, asBytes(row.reference.toStdString()));
        hashes.push_back(shortHashOf(bytes));
    }
    for (const InstructionRow& row : plan.calls) {
        bytes = encodeCall(row.call);
        append(bytes, asBytes(row.reference.toStdString()));
        hashes.push_back(shortHashOf(bytes));
    }
    std::ranges::sort(hashes);
    bytes.clear();
    for (const std::uint64_t hash : hashes)
        appendLittleEndian(bytes, hash);
    return Marker::word(shortHashOf(bytes));
}

} // namespace

void sortRows(Draft& draft) {
    const Plan& plan = draft.plan;
    // Most comparisons end within the first bytes, which saves a visit to the rows themselves.
    std::vector<std::pair<std::uint32_t, std::uint32_t>> sorted;
    sorted.reserve(plan.rows.size());
    for (std::uint32_t row = 0; row < plan.rows.size(); ++row) {
        const auto& bytes = plan.file.rows[row].recipient.bytes;
        if (!plan.rows[row].valid)
            continue;
        sorted.emplace_back(qFromBigEndian<std::uint32_t>(bytes.data()), row);
        draft.inFileOrder.push_back(row);
    }
    std::ranges::sort(sorted, [&](const auto& one, const auto& other) {
        const int order = one.first == other.first ? keyOf(plan, one.second).compare(keyOf(plan, other.second)) : 0;
        return order != 0 ? order < 0 : one < other;
    });
    draft.order.reserve(sorted.size());
    for (const auto& [prefix, row] : sorted)
        draft.order.push_back(row);
}

std::span<const std::uint32_t> rowsLike(const Draft& draft, const Payment& payment) {
    const auto key = [&](std::uint32_t row) { return keyOf(draft.plan, row); };
    const auto range = std::ranges::equal_range(draft.order, keyOf(draft.plan, payment), std::less<RowKey>(), key);
    return {range.begin(), range.end()};
}

bool isSameRow(const Plan& plan, std::size_t one, std::size_t other) {
    return keyOf(plan, one).compare(keyOf(plan, other)) == 0;
}

bool paysTheSame(const Plan& plan, std::size_t one, std::size_t other) {
    return keyOf(plan, one).money() == keyOf(plan, other).money();
}

std::span<const std::uint32_t> rowsPaying(const Draft& draft, const Payment& payment) {
    const auto money = [&](std::uint32_t row) { return keyOf(draft.plan, row).money(); };
    const auto range = std::ranges::equal_range(draft.order, keyOf(draft.plan, payment).money(), {}, money);
    return {range.begin(), range.end()};
}

QString fingerprintOf(const Plan& plan) {
    return hashOfRows(plan, true);
}

QString fingerprintWithoutReferences(const Plan& plan) {
    return hashOfRows(plan, false);
}

} // namespace landfall
