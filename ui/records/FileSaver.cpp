#include "ui/records/FileSaver.h"

#include "engine/text/RunReport.h"
#include "engine/text/SaveFile.h"
#include "engine/text/Writing.h"

#include <QBuffer>
#include <QFileDialog>
#include <QPdfWriter>
#include <QRegularExpression>
#include <QTextDocument>

namespace landfall {
namespace {

/// The ledger itself, or one of the files that are kept beside it.
bool belongsToLedger(const QString& path, const QString& ledgerPath) {
    static const QRegularExpression sideFile(QStringLiteral(R"(([-.](wal|shm|journal|lock|sandbox|webhooks))+$)"));
    const QFileInfo ledger(ledgerPath);
    return QFileInfo(path) == ledger || QFileInfo(QString(path).remove(sideFile)) == ledger;
}

} // namespace

FileSaver::FileSaver(LedgerFeed& feed, QWidget* parent) : Banner(parent), m_feed(feed) {}

FileSaver::~FileSaver() {
    if (m_stop)
        *m_stop = true;
}

void FileSaver::save(const QString& title, const QString& baseName, const QList<Format>& formats, const Write& write) {
    if (m_stop)
        return;
    QStringList filters;
    for (const Format& format : formats)
        filters << format.name + " (*." + format.suffix + u')';
    auto* dialog = new QFileDialog(parentWidget(), title);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setAcceptMode(QFileDialog::AcceptSave);
    dialog->setNameFilters(filters);
    dialog->setDefaultSuffix(formats.front().suffix);
    static const QRegularExpression unfitForAName(QStringLiteral(R"([^\p{L}\p{N}_-]+)"));
    dialog->selectFile(QString(baseName).replace(unfitForAName, "-") + u'.' + formats.front().suffix);
    connect(dialog, &QFileDialog::filterSelected, dialog,
            [=](const QString& filter) { dialog->setDefaultSuffix(formats.value(filters.indexOf(filter)).suffix); });
    connect(dialog, &QFileDialog::fileSelected, this, [this, write](const QString& path) { writeTo(path, write); });
    dialog->open();
}

void FileSaver::writeTo(const QString& path, const Write& write) {
    if (belongsToLedger(path, m_feed.path()))
        return showMessage(Tone::Warning, fill(tr("%1 belongs to the ledger. Choose another name."), path));
    m_stop = std::make_shared<std::atomic_bool>(false);
    setClosable(false);
    showMessage(Tone::Active, fill(tr("Saving %1…"), path), tr("Stop"), [stop = m_stop] { *stop = true; });
    const auto job = [path, write, stop = m_stop](const Ledger& ledger) {
        const auto stopIfAsked = [&] {
            if (*stop)
                throw Refusal(tr("Stopped. No file was written."));
        };
        saveFile(path, [&](QIODevice& file) {
            write(ledger, {file, QFileInfo(path).suffix().toLower(), stopIfAsked});
            stopIfAsked();
        });
        return fill(tr("Saved %1."), path);
    };
    const auto reportAs = [this](Tone tone) {
        return [this, tone](const QString& message) {
            m_stop.reset();
            setClosable(true);
            showMessage(tone, message);
        };
    };
    m_feed.ask(this, job, reportAs(Tone::Good), reportAs(Tone::Warning), QueryCost::Bulk);
}

void FileSaver::savePdf(const QString& title, const QString& baseName,
                        const std::function<QString(const Ledger&)>& page) {
    save(title, baseName, {{"PDF", "pdf"}}, [page](const Ledger& ledger, const Target& target) {
        constexpr int pointSize = 8; // A signature then fits on one line.
        QTextDocument document;
        document.setDefaultFont(QFont("sans-serif", pointSize));
        document.setHtml(page(ledger));
        // The writer closes its device, which a file that is saved whole does not allow.
        QBuffer pdf;
        pdf.open(QIODevice::WriteOnly);
        QPdfWriter writer(&pdf);
        writer.setPageSize(QPageSize(QPageSize::A4));
        document.print(&writer);
        writeWhole(target.device, pdf.data().toStdString());
    });
}

void FileSaver::saveReport(RunId run, const QString& name) {
    save(tr("Save the report"), name, {{"HTML", "html"}},
         [run](const Ledger& ledger, const Target& target) { writeRunReport(ledger, run, target.device); });
}

} // namespace landfall
