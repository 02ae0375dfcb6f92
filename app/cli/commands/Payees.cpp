#include "app/cli/CommonOptions.h"
#include "app/cli/Session.h"
#include "app/cli/Terminal.h"
#include "engine/text/Receipts.h"
#include "engine/text/Words.h"
#include "engine/text/Writing.h"

#include <limits>

namespace landfall::cli {
namespace {

constexpr std::int64_t latestYear = 9999;

Payee requirePayee(const Ledger& ledger, const QString& name) {
    Payee payee = payeeNamed(ledger, name);
    if (payee.payments.empty())
        throw Refusal(fill("No file has paid anyone called %1. `payee list` shows the names.", printable(name)));
    return payee;
}

Exit listPayees(const Arguments& arguments) {
    const QStringList names = payeeNames(*openLedger(arguments)).filter(arguments.text("TEXT"), Qt::CaseInsensitive);
    if (names.isEmpty())
        note("No payee was found. Names come from the name column of a file.");
    for (const QString& name : names)
        print(printable(name));
    return Exit::Done;
}

Exit showPayee(const Arguments& arguments) {
    const Payee payee = requirePayee(*openLedger(arguments), arguments.text("NAME"));
    print(printable(payee.name) + u'\n' + layOut(summaryOf(payee)) + u'\n');
    std::vector<QStringList> rows{{"ID", "STATE", "PAID", "PAYMENT", "RUN", "REFERENCE"}};
    for (const PayeePayment& each : payee.payments) {
        const Intent& intent = each.intent;
        rows.push_back({toText(intent.id), wordsFor(intent.state), each.paidAt ? dateText(*each.paidAt) : QString(),
                        describePayment(intent.payment), printable(each.run), printable(intent.payment.reference)});
    }
    print(layOut(rows));
    return Exit::Done;
}

Exit writeReceipt(const Arguments& arguments) {
    const auto intent = arguments.number("--intent", 1, std::numeric_limits<std::int64_t>::max());
    const auto year = arguments.number("--year", 1, latestYear);
    if (arguments.has("--payee") == intent.has_value() || arguments.has("--payee") != year.has_value())
        throw Refusal("Say what for: --intent ID, or --payee NAME with --year YEAR.");
    const auto ledger = openLedger(arguments);
    const QByteArray page =
        (intent ? receiptOf(*ledger, IntentId(*intent))
                : yearlyStatementOf(*ledger, requirePayee(*ledger, arguments.text("--payee")), static_cast<int>(*year)))
            .toUtf8();
    writeDocument(arguments.text("--outfile"), page.toStdString());
    return Exit::Done;
}

Command payeeListCommand() {
    return {.name = "payee list",
            .topic = Topic::Looking,
            .summary = "Show the names that files have paid",
            .details = "A payee is all the payments that files have made under one name.",
            .examples = {"payee list ana --ledger payroll.db"},
            .options =
                Options{{.name = "TEXT", .help = "Only the names that hold this, in any case."}} + ledgerOptions(),
            .run = listPayees};
}

Command payeeShowCommand() {
    return {.name = "payee show",
            .topic = Topic::Looking,
            .summary = "Show one payee's addresses, payments and yearly totals",
            .details = "Days and years are those of this machine's time zone.",
            .examples = {"payee show \"Ana Ruiz\" --ledger payroll.db"},
            .options =
                Options{{.name = "NAME", .help = "As `payee list` shows it.", .required = true}} + ledgerOptions(),
            .run = showPayee};
}

Command receiptCommand() {
    const Options which{{"--intent", "ID", "One payment."},
                        {"--payee", "NAME", "All that this payee was paid in a year."},
                        {"--year", "YEAR", "That year, in this machine's time zone."}};
    return {.name = "receipt",
            .topic = Topic::Looking,
            .summary = "Write a receipt, or a payee's year, as one HTML page",
            .details = "The console saves the same as PDF.",
            .examples = {"receipt --payee \"Ana Ruiz\" --year 2030 --ledger payroll.db -o ana.html"},
            .options = which + outfileOption() + ledgerOptions(),
            .run = writeReceipt};
}

const Registration payeeListRegistration(payeeListCommand);
const Registration payeeShowRegistration(payeeShowCommand);
const Registration receiptRegistration(receiptCommand);

} // namespace
} // namespace landfall::cli
