#include "engine/files/Column.h"

#include "engine/files/Cell.h"

#include <QRegularExpression>

namespace landfall {
namespace {

constexpr const char* invoiceHeadings = "(invoice|inv|bill)(id|no|nr|num|number|ref|reference)?";
constexpr const char* staffHeadings = "(employee|emp|staff|personnel|payroll)(id|no|nr|num|number|ref|reference)";

struct HeadingRule {
    HeadingRule(ColumnRole meaning, const char* words)
        : role(meaning), pattern(QRegularExpression::anchoredPattern(QString::fromUtf8(words))) {}

    ColumnRole role;
    QRegularExpression pattern;
};

/// Matched against the folded heading. The first that fits counts.
const std::vector<HeadingRule>& headingRules() {
    static const std::vector<HeadingRule> rules{
        {ColumnRole::Recipient, "(recipients?|receiver|payee|beneficiary|destination|owner|to)?(sol|solana)?"
                                "(wallets?|account)?(address|addresses|addr|pubkey|publickey)?"},
        {ColumnRole::Amount, "(payment|payout|token|transfer)?(amounts?|amt)(in)?(sol|usdc|lamports|baseunits)?|"
                             "(sol|usdc)(amount)?|lamports|baseunits|value|quantity|qty|payout|tokens"},
        {ColumnRole::Mint, "(token|asset)?(mint|symbol)(address)?|(token|asset|contract)address|"
                           "(payment|payout)?(token|asset|currency)(name|code)?|ccy|coin|ticker|units?|denomination"},
        {ColumnRole::Reference, "(payment)?(reference|ref)(id|no|number)?|externalid"},
        {ColumnRole::Reference, invoiceHeadings},
        {ColumnRole::Reference, staffHeadings},
        {ColumnRole::Memo, "memo"},
        {ColumnRole::NotAfter, "notafter|deadline|validuntil|expiry|expires(at)?"},
        {ColumnRole::TokenType, "tokentype"},
        {ColumnRole::Network, "network|chain|blockchain|chainid"},
        {ColumnRole::Status, "(payment)?status|state|paid"},
        {ColumnRole::Unapplied,
         ".*(lockup|vesting|cliff|unlock).*|lock(ed)?(until|date)|notbefore|(send|pay|execute|release)(at|on|after)|"
         "releasedate|schedule.*|recurr.*|frequency|decimals|multiplier|(from|sender|payer)(wallet|address)?|"
         "source(wallet|address|account)"},
    };
    return rules;
}

} // namespace

Column columnHeaded(std::string_view heading) {
    Column column{.heading = std::string(heading)};
    if (heading.empty())
        return column;
    column.role = ColumnRole::Ignored;
    QString word = foldCell(heading);
    if (word.isEmpty())
        return column;
    // "Amount ($)" is no amount of the asset, though it folds to one.
    static const QRegularExpression otherUnit(QStringLiteral(R"([\p{Sc}%])"));
    if (toText(heading).contains(otherUnit))
        word += u'$';
    for (const HeadingRule& rule : headingRules()) {
        if (word.contains(rule.pattern) && !(rule.role == ColumnRole::Recipient && word == u"sol")) {
            column.role = rule.role;
            break;
        }
    }
    if (word.contains(HeadingRule(ColumnRole::Reference, invoiceHeadings).pattern))
        column.referenceKind = ReferenceKind::Invoice;
    if (word.contains(HeadingRule(ColumnRole::Reference, staffHeadings).pattern))
        column.referenceKind = ReferenceKind::StaffNumber;
    // Kept whatever the role, for a column that --columns makes the amount.
    if (word.contains(u"usdc"))
        column.asset = "USDC";
    else if (word.startsWith(u"sol") || word.endsWith(u"sol") || word.contains(u"lamports"))
        column.asset = "SOL";
    column.baseUnits = word.contains(u"lamports") || word.contains(u"baseunits");
    return column;
}

} // namespace landfall
