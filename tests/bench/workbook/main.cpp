// Usage: bench-workbook write|read FILE
// Writes an .xlsx of 200,000 payments, laid out as spreadsheet programs do, or times the reading of any list. They are
// two runs so that the peak memory is that of reading alone.

#include "engine/core/Random.h"
#include "engine/files/PayoutFile.h"
#include "tests/support/Workbooks.h"

#include <QElapsedTimer>
#include <QFile>
#include <QTextStream>

#include <sys/resource.h>

using namespace landfall;

namespace {

constexpr int payments = 200'000;

std::string largeWorkbook() {
    std::string strings;
    int stringCount = 0;
    const auto text = [&](char column, int line, const QString& content) {
        strings += fill("<si><t xml:space='preserve'>%1</t></si>", content).toStdString();
        ++stringCount;
        return fill("<c r='%1%2' s='0' t='s'><v>%3</v></c>", QString(QLatin1Char(column)), line, stringCount - 1);
    };
    QString header;
    char column = 'A';
    for (const QString& heading : QStringList{"Name", "Wallet", "Amount", "Invoice"}) {
        header += text(column, 1, heading);
        ++column;
    }
    std::string rows = "<sheetData><row r='1'>" + header.toStdString() + "</row>";
    Random random(1);
    for (int line = 2; line <= payments + 1; ++line) {
        Address address;
        for (std::uint8_t& byte : address.bytes)
            byte = static_cast<std::uint8_t>(random.next());
        const QString amount = fill("<c r='C%1' s='0'><v>%2.25</v></c>", line, random.between(1, 9999));
        rows += fill("<row r='%1' spans='1:4'>%2%3%4%5</row>", line, text('A', line, fill("Payee %1", line)),
                     text('B', line, toText(address)), amount, text('D', line, fill("INV-%1", line)))
                    .toStdString();
    }
    return test::zipOf(test::xlsxParts({{rows + "</sheetData>"}}, strings), true);
}

} // namespace

int main(int argc, char** argv) {
    const QCoreApplication application(argc, argv);
    const QString path = QCoreApplication::arguments().value(2);
    if (QCoreApplication::arguments().value(1) == u"write") {
        QFile file(path);
        return file.open(QIODevice::WriteOnly) && file.write(QByteArray::fromStdString(largeWorkbook())) > 0 ? 0 : 1;
    }
    QElapsedTimer timer;
    timer.start();
    const PayoutFile file = readPayoutFile(path, {});
    rusage usage{};
    getrusage(RUSAGE_SELF, &usage);
    QTextStream(stdout) << fill("%1 rows read in %2 ms, with a peak of %3 MB\n", grouped(std::ssize(file.rows)),
                                timer.elapsed(), usage.ru_maxrss * 1024 / 1'000'000);
    return file.problems.empty() ? 0 : 1;
}
