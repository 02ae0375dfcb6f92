#include "engine/files/PayoutFile.h"

#include "engine/domain/codes/FileCodes.h"
#include "engine/files/PayoutReader.h"
#include "engine/files/tables/OpenTable.h"

#include <QFileInfo>

namespace landfall {
namespace {

/// Each sheet of a workbook is a list of its own, and a run takes its name from this.
QString nameWithSheet(const QString& name, const std::string& sheet) {
    const QFileInfo file(name);
    return fill(QStringLiteral("%1 [%2].%3"), file.completeBaseName(), printable(toText(sheet)).replace(u'/', u'-'),
                file.suffix());
}

} // namespace

PayoutFile readPayoutFile(const QString& path, const FileOptions& options) {
    const QFileInfo info(path);
    PayoutFile file = parsePayoutFile(*openInputFile(path), info.fileName(), options);
    if (info.isFile())
        file.path = info.absoluteFilePath();
    return file;
}

PayoutFile parsePayoutFile(QIODevice& device, const QString& name, const FileOptions& options) {
    const GivenValues given(options);
    const InputBytes input(device, name);
    PayoutFile file{.name = name, .baseUnits = options.baseUnits, .digest = input.digest(), .options = options};
    const std::unique_ptr<ListTable> table = openTable(input, options.encoding, options.sheet);
    if (!options.sheet.isEmpty())
        file.name = nameWithSheet(name, table->caption);
    const Layout layout = findLayout(*table, options, given.units);
    file.headings = layout.headings;
    if (layout.problem)
        file.problems.push_back(*layout.problem);
    else
        readPayouts(*table, layout, given, file);
    return file;
}

tl::expected<Amount, Reason> amountOf(const PayoutRow& row, int decimals, bool baseUnits, bool roundDown) {
    const auto shown = [&] { return formatAmount(Amount(row.digits), row.scale); };
    const int places = baseUnits ? 0 : decimals;
    if (row.scale > places && !roundDown)
        return tl::unexpected(baseUnits ? codes::baseUnitsFraction(shown())
                                        : codes::tooManyDecimals(shown(), decimals));
    std::uint64_t units = row.digits;
    for (int place = row.scale; place > places; --place)
        units /= 10;
    for (int place = row.scale; place < places; ++place) {
        if (__builtin_mul_overflow(units, 10U, &units))
            return tl::unexpected(row.scale == 0 ? codes::amountPastAssetOrBaseUnits(shown())
                                                 : codes::amountPastAsset(shown()));
    }
    return Amount(units);
}

} // namespace landfall
