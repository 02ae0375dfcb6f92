#pragma once

#include "engine/core/Time.h"
#include "engine/domain/ReferenceKind.h"
#include "engine/files/KeptColumns.h"
#include "engine/files/ListSettings.h"
#include "engine/files/Problem.h"
#include "engine/files/SourceRows.h"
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

    [[nodiscard]] bool hasReference() const { return !reference.isEmpty(); }
    bool operator==(const PayoutRow&) const = default;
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
    QString sheet;
    bool skipBadRows = false;
    bool skipZeros = false;
    bool roundDown = false;
    bool addTransferFee = false;
    /// If any are named, only these may be paid although they have no key.
    std::vector<Address> keylessRecipients;
    ListSettings settings;
    /// Tells which dates lie ahead. Nothing: the system's time.
    std::optional<Timestamp> now;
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

    FileOptions options;
    KeptColumns kept;
    QString headings;                               ///< What a mapping is saved under. Empty for a file with no header.
    bool assumesSol = false;                        ///< Neither the file nor the user named any asset.
    std::optional<std::int32_t> lineForTestCluster; ///< The first that says devnet or testnet.
    std::vector<Problem> leftOut;                   ///< With `skipBadRows`, these take the place of the rows' problems.
    SourceRows source;                              ///< Only with `skipBadRows`.
};

/// Both throw Refusal for a bad option, and for a file that is unreadable, of no known format, or past a limit.
PayoutFile readPayoutFile(const QString& path, const FileOptions& options);
PayoutFile parsePayoutFile(QIODevice& device, const QString& name, const FileOptions& options);

/// In base units. It rounds only when asked, and may then give zero.
[[nodiscard]] tl::expected<Amount, Reason> amountOf(const PayoutRow& row, int decimals, bool baseUnits,
                                                    bool roundDown = false);

} // namespace landfall
