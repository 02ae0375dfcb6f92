#include "engine/service/TypedPayment.h"

#include "engine/core/Sha256.h"
#include "engine/files/CsvWriter.h"

#include <QBuffer>

namespace landfall {
namespace {

/// Equal for equal payments, however their amounts were spelled.
QString digestOfTyped(const PayoutFile& file) {
    QString text;
    for (const PayoutRow& row : file.rows) {
        const AssetName& asset = file.assets.at(row.asset);
        const QString mint = asset.mint ? toText(*asset.mint) : asset.symbol;
        text += fill("%1 %2 %3 %4 %5\n", row.recipient, row.digits, row.scale, mint, row.reference);
        text += row.memo; // At an exchange, it says whose money it is.
    }
    return sha256InHex(text.toStdString()).left(10);
}

} // namespace

PayoutFile fileOf(const std::vector<TypedPayment>& payments, const FileOptions& options) {
    QBuffer text;
    text.open(QIODevice::ReadWrite);
    CsvWriter writer(text);
    writer.textRow({"recipient", "amount", "mint", "reference", "memo"});
    for (const auto& [recipient, amount, mint, reference, memo] : payments)
        writer.textRow({recipient.trimmed(), amount.trimmed(), mint.trimmed().isEmpty() ? "SOL" : mint.trimmed(),
                        reference.trimmed(), memo});
    text.seek(0);
    PayoutFile file = parsePayoutFile(
        text, "payment",
        {.notAfter = options.notAfter, .addTransferFee = options.addTransferFee, .settings = options.settings});
    file.name = "payment-" + digestOfTyped(file);
    return file;
}

} // namespace landfall
