#include "engine/text/Export.h"

#include "engine/files/CsvWriter.h"
#include "engine/ledger/ParticularsStore.h"
#include "engine/text/EventWalk.h"
#include "engine/text/FieldValue.h"
#include "engine/text/PaymentSheets.h"
#include "engine/text/Words.h"
#include "engine/text/Writing.h"

namespace landfall {
namespace {

constexpr std::int64_t rowsBetweenProgress = 1000;

/// Writes records with the same fields as one CSV table or one JSON array.
class TableWriter {
public:
    /// `blank` gives the columns, so that an empty table has them too.
    TableWriter(const ExportRequest& request, QIODevice& device, const Fields& blank)
        : m_request(request), m_device(device), m_csv(device) {
        if (isJson()) {
            writeWhole(m_device, "[");
            return;
        }
        for (const auto& column : blank.items())
            m_csv.text(toText(column.key()));
        m_csv.endRow();
    }

    void add(const Fields& record) {
        if (isJson())
            writeWhole(m_device, (m_rows == 0 ? "\n" : ",\n") + dumpFields(record));
        else
            addCsvRow(record);
        ++m_rows;
        if (m_rows % rowsBetweenProgress == 0 && m_request.progress)
            m_request.progress(m_rows);
    }

    std::int64_t finish() {
        if (isJson())
            writeWhole(m_device, m_rows == 0 ? "]\n" : "\n]\n");
        return m_rows;
    }

private:
    [[nodiscard]] bool isJson() const { return m_request.format == ExportFormat::Json; }

    void addCsvRow(const Fields& record) {
        for (const Fields& value : record) {
            if (value.is_string()) {
                m_csv.text(toText(value.get_ref<const std::string&>()));
                continue;
            }
            // Iterating gives nothing for null, a number itself, and each id of a list.
            std::string numbers;
            for (const Fields& number : value)
                numbers += (numbers.empty() ? "" : " ") + std::to_string(number.get<std::uint64_t>());
            m_csv.number(numbers);
        }
        m_csv.endRow();
    }

    const ExportRequest& m_request;
    QIODevice& m_device;
    CsvWriter m_csv;
    std::int64_t m_rows = 0;
};

template <class Listing>
std::int64_t exportListing(const Ledger& ledger, const ExportRequest& request, QIODevice& device,
                           void (*list)(const Ledger&, const ListingScope&,
                                        const std::function<void(const Listing&)>&)) {
    TableWriter writer(request, device, fieldsOf(Listing()));
    list(ledger, {request.run, request.ids}, [&](const Listing& listing) { writer.add(fieldsOf(listing)); });
    return writer.finish();
}

std::int64_t exportAudits(const Ledger& ledger, const ExportRequest& request, QIODevice& device) {
    TableWriter writer(request, device, fieldsOf(Audit()));
    const std::vector<Audit> audits = ledger.audits.all();
    if (request.ids) {
        // None is ever deleted, so an audit's id is its place in the list.
        for (const std::int64_t id : *request.ids) {
            if (id >= 1 && id <= std::ssize(audits))
                writer.add(fieldsOf(audits[id - 1]));
        }
    } else {
        for (const Audit& audit : audits)
            writer.add(fieldsOf(audit));
    }
    return writer.finish();
}

std::int64_t exportEvents(const Ledger& ledger, const ExportRequest& request, QIODevice& device) {
    TableWriter writer(request, device, fieldsOf(Event(), ledger));
    const auto add = [&](const Event& event) {
        if (!request.run || event.subject.run == request.run)
            writer.add(fieldsOf(event, ledger));
    };
    if (request.ids) {
        for (const std::int64_t id : *request.ids) {
            const auto next = ledger.events.after(EventId(id - 1), 1);
            if (!next.empty() && next.front().id == EventId(id))
                add(next.front());
        }
    } else {
        forEachEvent(ledger.events, add);
    }
    return writer.finish();
}

} // namespace

std::int64_t exportTable(const Ledger& ledger, const ExportRequest& request, QIODevice& device) {
    if (request.format == ExportFormat::Xlsx) {
        if (request.table != ExportTable::Intents)
            throw Refusal(Text::tr("A workbook holds only payments. Export this table as CSV or JSON."));
        return exportWorkbook(ledger, request, device);
    }
    const auto snapshot = ledger.snapshot();
    switch (request.table) {
    case ExportTable::Intents: return exportListing(ledger, request, device, listIntents);
    case ExportTable::Transactions: return exportListing(ledger, request, device, listTransactions);
    case ExportTable::Attempts: return exportListing(ledger, request, device, listAttempts);
    case ExportTable::Audits: return exportAudits(ledger, request, device);
    case ExportTable::Events: break;
    }
    return exportEvents(ledger, request, device);
}

std::int64_t exportFailedRows(const Ledger& ledger, RunId run, QIODevice& device) {
    if (ledger.runs.get(run).kind == RunKind::Instructions)
        throw Refusal(Text::tr("This run is of program calls, which a payout file cannot hold. Retry its failed calls, "
                               "or submit corrected ones under new references."));
    CsvWriter csv(device);
    csv.textRow({"recipient", "amount", "mint", "reference", "memo", "not_after", "error", "name", "email"});
    std::int64_t rows = 0;
    ledger.intents.forEach(run, IntentState::Failed, [&](const Intent& intent) {
        const Payment& payment = intent.payment;
        // SOL is spelled out, so that a --mint given by habit is refused and cannot change the asset.
        const auto mint = payment.asset.mint();
        const QString amount = toText(formatAmount(payment.listedAmount(), payment.asset.decimals()));
        const Particulars payee = particularsOf(ledger.db, intent.id);
        csv.textRow({toText(payment.recipient), amount, mint ? toText(*mint) : payment.asset.symbol, payment.reference,
                     payment.memo, payment.notAfter ? toRfc3339(*payment.notAfter) : QString(), toText(intent.error),
                     payee.name, payee.email});
        ++rows;
    });
    return rows;
}

} // namespace landfall
