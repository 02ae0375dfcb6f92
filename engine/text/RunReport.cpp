#include "engine/text/RunReport.h"

#include "engine/ledger/Listings.h"
#include "engine/solana/Cluster.h"
#include "engine/text/EventWalk.h"
#include "engine/text/Summary.h"
#include "engine/text/Words.h"
#include "engine/text/Writing.h"

#include <set>

namespace landfall {
namespace {

constexpr std::string_view reportHead = R"html(<!DOCTYPE html>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<meta name="viewport" content="width=device-width, initial-scale=1">
<style>
:root { color-scheme: light dark; }
body { font: 15px/1.5 system-ui, sans-serif; max-width: 62rem; margin: 2.5rem auto; padding: 0 1.25rem; }
h1 { font-size: 1.7rem; margin-bottom: .25rem; overflow-wrap: anywhere; }
h2 { font-size: 1.15rem; margin-top: 2.25rem; border-bottom: 2px solid #8886; }
table { border-collapse: collapse; width: 100%; margin: .75rem 0; font-variant-numeric: tabular-nums; }
th, td { text-align: left; vertical-align: top; padding: .35rem 1rem .35rem 0; border-bottom: 1px solid #8884; }
th { white-space: nowrap; }
th[scope=row] { width: 11rem; }
td { overflow-wrap: anywhere; white-space: pre-line; min-width: 3.5rem; }
tr { break-inside: avoid; }
strong { display: block; padding: .6rem .9rem; border-left: 4px solid #c2410c; background: #c2410c22; }
</style>
)html";

/// All text reaches the page through `element`, which escapes it.
class HtmlPage {
public:
    explicit HtmlPage(QIODevice& device) : m_device(device) { writeWhole(m_device, reportHead); }

    void add(std::string_view tag, const QString& text) {
        endTable();
        writeWhole(m_device, element(tag, text) + '\n');
    }

    void add(const Summary& summary) {
        endTable();
        writeWhole(m_device, "<table>\n");
        for (const SummaryLine& line : summary)
            writeWhole(m_device,
                       "<tr>" + element("th", line.label, " scope=\"row\"") + element("td", line.value) + "</tr>\n");
        writeWhole(m_device, "</table>\n");
    }

    /// The first row after anything else starts a table with these headings.
    void addRow(const QStringList& headings, const QStringList& cells) {
        if (!m_inTable)
            writeWhole(m_device, "<table>\n<thead>" + row("th", headings) + "</thead>\n");
        m_inTable = true;
        writeWhole(m_device, row("td", cells));
    }

    /// Closes the table, or says this if it had no rows.
    void endRows(const QString& ifNone) {
        if (m_inTable)
            endTable();
        else
            add("p", ifNone);
    }

private:
    static std::string element(std::string_view tag, const QString& text, std::string_view attributes = {}) {
        return fill("<%1%2>%3</%1>", tag, attributes, text.toHtmlEscaped()).toStdString();
    }

    static std::string row(std::string_view tag, const QStringList& cells) {
        std::string html = "<tr>";
        for (const QString& cell : cells)
            html += element(tag, cell);
        return html + "</tr>\n";
    }

    void endTable() {
        if (m_inTable)
            writeWhole(m_device, "</table>\n");
        m_inTable = false;
    }

    QIODevice& m_device;
    bool m_inTable = false;
};

void reportOverview(HtmlPage& page, const Ledger& ledger, const Run& run) {
    const Totals totals = ledger.runs.totals(run.id);
    const Blockhash& genesis = ledger.identity().genesis;
    const QString title = fill(Text::tr("Landfall report: %1"), run.name);
    page.add("title", title);
    page.add("h1", title);
    if (clusterOf(genesis) == Cluster::Sandbox)
        page.add("strong", Text::tr("Sandbox: this was practice, and no real money moved."));
    if (ledger.quarantines.holds(run.payer))
        page.add("strong", Text::tr("The paying account is in quarantine."));

    Summary facts{{Text::tr("State"), standingOf(run, totals)},
                  {Text::tr("Cluster"), describeCluster(genesis)},
                  {Text::tr("Payer"), toText(run.payer)},
                  {Text::tr("Started"), toText(run.createdAt)}};
    std::set<Address> mints;
    for (const AssetTotal& part : totals.parts) {
        if (part.asset.token && mints.insert(part.asset.token->mint).second)
            facts.push_back({Text::tr("Mint"), toText(part.asset.token->mint)});
    }
    if (const auto settled = ledger.runs.lastSettledAt(run.id))
        facts.push_back({Text::tr("Last settled"), toText(*settled)});
    if (!run.pauseReason.isEmpty())
        facts.push_back({Text::tr("Paused because"), toText(run.pauseReason)});
    facts.push_back({Text::tr("Ledger id"), ledger.identity().id});
    facts.push_back({Text::tr("Report made"), toText(ledger.events.now())});
    page.add(facts);
    page.add("h2", Text::tr("Totals"));
    page.add(summaryOf(totals));
}

void reportFailures(HtmlPage& page, const Ledger& ledger, RunId run) {
    page.add("h2", Text::tr("Failed and unknown payments"));
    const QStringList headings{Text::tr("Line"), Text::tr("Payment"), Text::tr("Reference"), Text::tr("State"),
                               Text::tr("Why")};
    for (const IntentState state : {IntentState::Unknown, IntentState::Failed}) {
        ledger.intents.forEach(run, state, [&](const Intent& intent) {
            const Payment& payment = intent.payment;
            page.addRow(headings,
                        {payment.line ? toText(*payment.line) : QString(), describePayment(payment), payment.reference,
                         wordsFor(state), intent.error.isEmpty() ? explain(state) : toText(intent.error)});
        });
    }
    page.endRows(Text::tr("None."));
}

void reportPayments(HtmlPage& page, const Ledger& ledger, RunId run) {
    page.add("h2", Text::tr("Payments made"));
    const QStringList headings{Text::tr("Name"), Text::tr("Payment"), Text::tr("Reference"), Text::tr("Paid on"),
                               Text::tr("Signature")};
    listIntents(ledger, {.run = run}, [&](const IntentListing& listing) {
        const Payment& payment = listing.intent.payment;
        if (listing.paidBy && listing.paidAt)
            page.addRow(headings, {listing.particulars.name, describePayment(payment), payment.reference,
                                   toText(*listing.paidAt), toText(*listing.paidBy)});
    });
    page.endRows(Text::tr("None."));
}

/// One act on many payments is many events and one row.
void reportDecisions(HtmlPage& page, const Ledger& ledger, const Run& run) {
    page.add("h2", Text::tr("Decisions by people"));
    const QStringList headings{Text::tr("When"), Text::tr("Who"), Text::tr("What"), Text::tr("On"), Text::tr("Note")};
    Event first;
    std::int64_t repeats = 0;
    const auto addRow = [&] {
        if (repeats == 0)
            return;
        const QString subject = first.signature         ? toText(*first.signature)
                                : first.subject.account ? toText(*first.subject.account)
                                : repeats > 1           ? countOfPayments(repeats)
                                : first.subject.intent  ? fill(Text::tr("Payment %1"), *first.subject.intent)
                                                        : run.name;
        page.addRow(headings,
                    {toText(first.at), first.act.actor, wordsFor(first.kind), subject, toText(first.act.reason)});
    };
    forEachEvent(ledger.events, [&](const Event& event) {
        const bool onPayer = event.subject.account == run.payer && event.at >= run.createdAt;
        if (!isByPerson(event) || (event.subject.run != run.id && !onPayer))
            return;
        if (first.subject.intent && event.subject.intent && event.id == first.id + repeats &&
            event.kind == first.kind && event.act.actor == first.act.actor && event.act.reason == first.act.reason) {
            ++repeats;
            return;
        }
        addRow();
        first = event;
        repeats = 1;
    });
    addRow();
    page.endRows(Text::tr("None."));
}

void reportAudit(HtmlPage& page, const Ledger& ledger, RunId run) {
    page.add("h2", Text::tr("Audit"));
    std::vector<Duplicate> duplicates = ledger.audits.duplicates();
    std::erase_if(duplicates, [&](const Duplicate& duplicate) { return duplicate.intent.run != run; });
    std::vector<Repeat> repeats = ledger.audits.repeats();
    std::erase_if(repeats, [&](const Repeat& repeat) { return repeat.first.run != run && repeat.again.run != run; });
    const Audit ofRun{.intents = ledger.runs.totals(run).count(),
                      .duplicates = std::ssize(duplicates),
                      .repeats = std::ssize(repeats),
                      .unverified = ledger.audits.countUnverified(run)};
    page.add(ofRun.isClean() ? "p" : "strong", describeAudit(ofRun));
    for (const Duplicate& duplicate : duplicates)
        page.add(summaryOf(duplicate));
    for (const Repeat& repeat : repeats)
        page.add(Summary{{Text::tr("Payment"), describePayment(repeat.again.payment)},
                         {Text::tr("Reference"), printable(repeat.again.payment.reference)},
                         {Text::tr("Paid by"), ledger.runs.get(repeat.first.run).name},
                         {Text::tr("Again by"), ledger.runs.get(repeat.again.run).name}});
    if (const auto last = ledger.audits.last())
        page.add(Summary{{Text::tr("Ledger last audited"), fill(Text::tr("%1. %2"), last->at, wordsFor(last->trigger))},
                         {Text::tr("Result"), describeAudit(*last)}});
}

} // namespace

void writeRunReport(const Ledger& ledger, RunId run, QIODevice& device) {
    const auto snapshot = ledger.snapshot();
    const Run record = ledger.runs.get(run);
    HtmlPage page(device);
    reportOverview(page, ledger, record);
    reportFailures(page, ledger, run);
    reportDecisions(page, ledger, record);
    reportAudit(page, ledger, run);
    reportPayments(page, ledger, run);
}

} // namespace landfall
