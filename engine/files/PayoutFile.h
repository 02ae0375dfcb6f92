#pragma once

#include "engine/core/Time.h"
#include "engine/domain/ReferenceKind.h"
#include "engine/files/Problem.h"
#include "engine/solana/Amount.h"

class QIODevice;

namespace landfall {

constexpr std::size_t maxMemoBytes = 256;

/// Kept compact: a file may hold 2,000,000 of them.
struct PayoutRow {
    std::int32_t line = 0;
    Address recipient;
    std::uint16_t asset = 0; ///< Index into PayoutFile::assets.
    std::int16_t scale = 0;  ///< The amount is digits / 10^scale, since the mint's decimals are not known yet.
    std::uint64_t digits = 0;
    QString reference;
    QString memo;
    std::optional<Timestamp> notAfter;
    bool operator==(const PayoutRow&) const = default;
};

/// With neither, SOL.
struct AssetName {
    std::optional<Address> mint;
    QString symbol; ///< "USDC", whose mint depends on the cluster.
    bool operator==(const AssetName&) const = default;
};

/// What the user says about a file. docs/files.md describes each.
struct FileOptions {
    QString mint;
    std::optional<QChar> decimalMark;
    QString encoding;
    QString columns;
    QString amount;
    bool baseUnits = false;
    std::optional<Timestamp> notAfter;
};

struct PayoutFile {
    QString name; ///< For messages.
    std::vector<AssetName> assets;
    std::vector<PayoutRow> rows;   ///< The good lines.
    std::vector<Problem> problems; ///< With any of these, nothing may be paid.
    std::vector<Problem> notes;    ///< Warnings: a skipped title, unused columns.
    bool baseUnits = false;
    ReferenceKind referenceKind = ReferenceKind::Neutral;
    QString path; ///< Empty unless it is a regular file, which can be read again.
    Bytes digest; ///< SHA-256 of the file's very bytes, whatever the options.
};

/// Both throw Refusal for a bad option, and for a file that is unreadable, not text, or past a limit.
PayoutFile readPayoutFile(const QString& path, const FileOptions& options);
PayoutFile parsePayoutFile(QIODevice& device, const QString& name, const FileOptions& options);

/// In base units. Never rounds.
[[nodiscard]] tl::expected<Amount, Reason> amountOf(const PayoutRow& row, int decimals, bool baseUnits);

} // namespace landfall
