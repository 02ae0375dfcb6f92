#include "engine/files/CsvWriter.h"
#include "engine/files/InstructionFile.h"
#include "engine/files/PayoutFile.h"
#include "engine/signers/KeystoreFormat.h"
#include "tests/fuzz/targets/Target.h"
#include "tests/support/Workbooks.h"

#include <QBuffer>

#include <algorithm>

namespace landfall::fuzz {
namespace {

/// Nothing if the file is refused or has a bad line.
template <class Parse>
auto cleanFile(std::string_view input, const Parse& parse) {
    QBuffer device;
    device.setData(QByteArrayView(input).toByteArray());
    device.open(QIODevice::ReadOnly);
    std::optional<decltype(parse(device))> file;
    try {
        file = parse(device);
    } catch (const Refusal&) {
        return file;
    }
    require(!file->problems.empty() || !file->rows.empty(), "it gave neither rows nor problems");
    return file->problems.empty() ? file : std::nullopt;
}

std::optional<PayoutFile> cleanPayouts(std::string_view input, const FileOptions& options) {
    return cleanFile(input, [&](QIODevice& device) { return parsePayoutFile(device, "f.csv", options); });
}

std::string exported(const PayoutFile& file) {
    QBuffer device;
    device.open(QIODevice::WriteOnly);
    CsvWriter writer(device);
    writer.textRow({"recipient", "amount", "reference", "memo"});
    for (const PayoutRow& row : file.rows) {
        writer.text(toText(row.recipient)).number(formatAmount(Amount(row.digits), row.scale));
        writer.text(row.reference).text(row.memo).endRow();
    }
    return device.data().toStdString();
}

bool readsBackWhole(const std::optional<PayoutFile>& file) {
    if (!file)
        return false;
    for (const PayoutRow& row : file->rows)
        require(row.digits > 0 && row.asset < file->assets.size(), "a row pays nothing");
    const auto again = cleanPayouts(exported(*file), {});
    const auto payment = [](const PayoutRow& row) {
        return std::tie(row.recipient, row.digits, row.scale, row.reference, row.memo);
    };
    require(again && std::ranges::equal(file->rows, again->rows, {}, payment, payment), "its export reads otherwise");
    return true;
}

/// The first byte says what the rest is: a sheet of an .xlsx, the rows of an .ods, or a whole archive. A mutated
/// archive seldom passes its checksums, so the first two are packed here.
bool acceptsWorkbook(std::string_view input) {
    if (input.empty())
        return false;
    const std::string rest(input.substr(1));
    if (input.front() == 'x')
        return readsBackWhole(cleanPayouts(test::zipOf(test::xlsxParts({{rest}}, "<si><t>Amount</t></si>")), {}));
    return readsBackWhole(cleanPayouts(input.front() == 'o' ? test::zipOf(test::odsParts(rest)) : rest, {}));
}

/// The first byte picks the options.
bool acceptsPayouts(std::string_view input) {
    static const std::array choices{FileOptions{.mint = "USDC", .baseUnits = true},
                                    FileOptions{.decimalMark = u',', .encoding = "windows-1252"},
                                    FileOptions{.columns = "recipient=2,amount=1"},
                                    FileOptions{.columns = "recipient,amount,memo"},
                                    FileOptions{.amount = "1"},
                                    FileOptions{}};
    if (input.empty())
        return false;
    return readsBackWhole(cleanPayouts(input.substr(1), choices.at(asBytes(input)[0] % choices.size())));
}

bool acceptsInstructions(std::string_view input) {
    const auto stored = decodeCall(asBytes(input));
    require(!stored || asChars(encodeCall(*stored)) == input, "a call has a second stored form");
    const auto file = cleanFile(input, [](QIODevice& device) { return parseInstructionFile(device, "f.jsonl"); });
    if (!file)
        return stored.has_value();
    const std::array tables{LookupTable{filledWith(3), {filledWith(4), filledWith(5)}}};
    for (const InstructionRow& row : file->rows) {
        require(decodeCall(encodeCall(row.call)) == row.call, "it does not read back");
        if (const auto resolved = resolveCall(row.call, filledWith(1), tables))
            require(resolved->size() == row.call.instructions.size(), "an instruction was lost");
    }
    return true;
}

bool acceptsKeystore(std::string_view input) {
    const auto store = SealedKeystore::parse(input);
    if (store) {
        require(store->cost.isWithinBounds(), "unlocking it would have no bound");
        require(store->seeds.size() == 32 * store->entries.size() + 16, "unlocking it would overrun");
        require(SealedKeystore::parse(store->serialize()) == *store, "it does not read back");
    }
    return store.has_value();
}

std::string withAddresses(const QString& text) {
    return QString(text)
        .replace("<a>", toText(filledWith(1)))
        .replace("<b>", toText(filledWith(2)))
        .replace("<c>", toText(filledWith(3)))
        .toStdString();
}

} // namespace

Target payouts() {
    std::string utf16 = "\5\xff\xfe";
    for (const char each : withAddresses("wallet\tqty\r\n<a>\t2\r\n"))
        utf16 += {each, '\0'};
    return {"payouts",
            acceptsPayouts,
            {withAddresses("\5recipient,amount,reference,memo,not_after\n<a>,1.5,'=1,\"a,\n\"\"b\",\n"
                           "<b>,\"1,250.5\",7,,2027-01-31T17:00:00Z\n"),
             withAddresses("\5sep=;\r\nTitle;\r\nAmount;Wallet;mint;status\r\n1,5;<a>;<c>;open\r\n2;<b>;USDC;\r\n"),
             withAddresses("\5token_type,token_address,receiver,amount,lockup\nnative,,<a>,1,\nspl,<c>,<b>,2,\n"),
             withAddresses("\5{\"token\":\"USDC\",\"rows\":[\n{\"to\":\"<a>\",\"amount\":5e-05,\"note\":null}]}"),
             withAddresses("\5<a>=1 SOL\n<b> 2\nTotal 3\n"), withAddresses("\6<a>,15\n"), withAddresses("\1<a>;1,5\n"),
             withAddresses("\2Summe|Konto\n1|<a>\n"), withAddresses("\3<a>,1,thanks\n"), withAddresses("\4<a>\n<b>\n"),
             utf16}};
}

Target workbooks() {
    const std::string sheet = withAddresses(
        "<col min='4' max='4' hidden='1'/><row r='1'><c t='str'><v>Wallet</v></c><c r='B1' t='s'><v>0</v></c>"
        "<c t='inlineStr'><is><t>memo</t></is></c></row><row r='3' ht='15'><c t='str'><v><a></v></c>"
        "<c s='4'><f>1+1</f><v>2.5E-1</v></c><c s='1'><v>46143.5</v></c></row><mergeCell ref='E1:F1'/>");
    const std::string rows = withAddresses(
        "<table-column number-columns-repeated='2'/><table-row number-rows-repeated='2'><table-cell><p><a><s c='2'/></p>"
        "</table-cell><table-cell value-type='float' value='1.5' number-rows-spanned='1'><p>1.50</p></table-cell></table-row>");
    return {"workbooks", acceptsWorkbook, {'x' + sheet, 'o' + rows, 'z' + test::zipOf(test::odsParts(rows), true)}};
}

Target instructionFiles() {
    const Call call{{{filledWith(2), {{filledWith(1), true, true}, {TableEntry{0, 1}}}, {1, 2}}}, {filledWith(3)}};
    return {"instructions",
            acceptsInstructions,
            {withAddresses(R"({"reference":"r","lookup_tables":["<c>"],"instructions":[{"program":"<b>","data":"AQI=",)"
                           R"("accounts":[{"address":"<a>","signer":true},{"table":0,"index":1,"writable":true}]}]})"
                           "\n"
                           R"({"reference":"s","instructions":[{"programId":"<b>","data":"","keys":[]}]})"),
             std::string(asChars(encodeCall(call)))}};
}

Target keystore() {
    const SealedKeystore one{.entries = {{"payroll", filledWith(1), "tag"}}, .seeds = Bytes(48, 7)};
    return {"keystore", acceptsKeystore, {SealedKeystore{.seeds = Bytes(16)}.serialize(), one.serialize()}};
}

} // namespace landfall::fuzz
