#include "engine/text/StatementText.h"

#include "engine/files/CsvWriter.h"
#include "engine/text/Html.h"
#include "engine/text/Words.h"

#include <algorithm>

namespace landfall {
namespace {

bool isLocalMidnight(Timestamp time) {
    const QDateTime local = localTimeOf(time);
    return local == local.date().startOfDay();
}

QString htmlRowOf(const QStringList& cells) {
    QString html = "<tr>";
    for (const QString& cell : cells)
        html += "<td>" + cell.toHtmlEscaped() + "</td>";
    return html + "</tr>\n";
}

} // namespace

QString wordsFor(MovementKind kind) {
    switch (kind) {
    case MovementKind::Deposit: return Text::tr("Deposit");
    case MovementKind::Payment: return Text::tr("Payment");
    case MovementKind::Fee: return Text::tr("Network fee");
    case MovementKind::Rent: return Text::tr("Rent");
    case MovementKind::Withdrawal: return Text::tr("Other withdrawal");
    case MovementKind::UnexplainedIn: return Text::tr("Unexplained, in");
    case MovementKind::UnexplainedOut: break;
    }
    return Text::tr("Unexplained, out");
}

QString periodText(const DateRange& period) {
    QString first = Text::tr("the start");
    if (period.from)
        first = isLocalMidnight(*period.from) ? dateText(*period.from) : toText(*period.from);
    QString last = Text::tr("now");
    if (period.until)
        last = isLocalMidnight(*period.until) ? dateText(*period.until - 1ms) : toText(*period.until);
    return fill(Text::tr("%1 to %2"), first, last);
}

Summary headingOf(const Statement& statement) {
    QString period = periodText(statement.period);
    if (statement.period.until && !statement.period.isOverAt(statement.madeAt))
        period = fill(Text::tr("%1, which had not ended when this was made"), period);
    return {{Text::tr("Account"), toText(statement.account)},
            {Text::tr("Asset"), printable(statement.asset.symbol)},
            {Text::tr("Period"), period},
            {Text::tr("Cluster"), describeCluster(statement.genesis)},
            {Text::tr("Made on"), localTimeOf(statement.madeAt).toString("yyyy-MM-dd HH:mm t")}};
}

Summary summaryOf(const Statement& statement) {
    Summary summary{{Text::tr("Opening balance"), moneyText(statement.asset, statement.opening)}};
    const auto add = [&](const QString& label, MovementKind kind, bool evenIfNone) {
        const Total sum = statement.sum(kind);
        const QString sign = isInflow(kind) ? "+" : "-";
        if (sum != Total())
            summary.push_back({label, sign + moneyText(statement.asset, sum)});
        else if (evenIfNone)
            summary.push_back({label, moneyText(statement.asset, sum)});
    };
    const auto payments = std::ranges::count(statement.movements, MovementKind::Payment, &Movement::kind);
    // Fees and rent are paid in SOL, so a token's statement has none.
    const bool isSol = !statement.asset.token;
    add(Text::tr("Deposits"), MovementKind::Deposit, true);
    add(fill(Text::tr("Payments (%1)"), grouped(payments)), MovementKind::Payment, true);
    add(Text::tr("Network fees"), MovementKind::Fee, isSol);
    add(Text::tr("Rent"), MovementKind::Rent, isSol);
    add(Text::tr("Other withdrawals"), MovementKind::Withdrawal, true);
    for (const MovementKind kind : {MovementKind::UnexplainedIn, MovementKind::UnexplainedOut})
        add(wordsFor(kind), kind, false);
    summary.push_back({Text::tr("Closing balance"), moneyText(statement.asset, statement.closing)});
    return summary;
}

QString verdictOf(const Statement& statement) {
    QStringList lines = toTexts(statement.differences);
    lines.prepend(statement.agrees() ? Text::tr("It agrees with the chain to the last unit.")
                                     : Text::tr("It does not agree with the chain."));
    if (!statement.caution.isEmpty())
        lines << toText(statement.caution);
    return lines.join(u'\n');
}

void writeStatementCsv(const Statement& statement, QIODevice& device) {
    CsvWriter csv(device);
    csv.textRow({"date", "kind", "amount", "balance", "asset", "name", "recipient", "reference", "run", "signature"});
    const int decimals = statement.asset.decimals();
    Total balance = statement.opening;
    const auto addRow = [&](std::string_view kind, const std::string& amount, const Movement& movement) {
        csv.text(movement.time ? dateText(*movement.time) : QString()).text(toText(kind));
        csv.number(amount).number(formatAmount(balance, decimals)).text(statement.asset.symbol);
        csv.text(movement.name).text(movement.recipient ? toText(*movement.recipient) : QString());
        csv.text(movement.reference).text(movement.run);
        csv.text(movement.signature ? toText(*movement.signature) : QString()).endRow();
    };
    addRow("opening", {}, {});
    for (const Movement& movement : statement.movements) {
        const bool comesIn = isInflow(movement.kind);
        balance = comesIn ? balance + movement.amount : balance - movement.amount;
        addRow(nameOf(movement.kind), (comesIn ? "" : "-") + formatAmount(movement.amount, decimals), movement);
    }
    addRow("closing", {}, {});
}

QString statementPage(const Statement& statement) {
    QString html = htmlHeadOf(Text::tr("Statement"));
    html += htmlTableOf(headingOf(statement)) + "<hr>\n";
    html += htmlTableOf(summaryOf(statement)) + "<hr>\n";
    html +=
        "<p>" + verdictOf(statement).toHtmlEscaped().replace(u'\n', "<br>") + "</p>\n<hr>\n<table cellpadding=\"3\">\n";
    for (const Movement& movement : statement.movements) {
        const QString address = movement.recipient ? toText(*movement.recipient) : QString();
        html += htmlRowOf({movement.time ? dateText(*movement.time) : QString(), wordsFor(movement.kind),
                           moneyText(statement.asset, movement.amount),
                           movement.name.isEmpty() ? address : movement.name, movement.reference});
    }
    return html + "</table>\n";
}

} // namespace landfall
