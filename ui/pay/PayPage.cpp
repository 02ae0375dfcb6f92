#include "ui/pay/PayPage.h"

#include "ui/dialogs/PathField.h"
#include "ui/dialogs/Tile.h"
#include "ui/kit/Labels.h"
#include "ui/pay/ColumnChoice.h"
#include "ui/pay/FirstSteps.h"
#include "ui/pay/PayDialogs.h"
#include "ui/pay/PayOptions.h"
#include "ui/pay/PlanCard.h"
#include "ui/pay/Preview.h"

#include <QFileInfo>

namespace landfall {
namespace {

/// A check costs calls, so it waits for typing to stop.
constexpr Duration typingPause = 500ms;
constexpr int optionsWidthInDigits = 37;

} // namespace

PayPage::PayPage(Session& session, QWidget* parent)
    : QStackedWidget(parent), m_session(session), m_planJob(session), m_sourceName(new kit::ElidedLabel),
      m_edit(kit::button("editPayment", tr("Edit…"))), m_columns(new ColumnChoice), m_preview(new Preview),
      m_options(new PayOptions), m_planCard(new PlanCard) {
    addWidget(makeStart());
    addWidget(makeReview());
    m_typing.setSingleShot(true);
    m_typing.setInterval(typingPause);
    connect(&m_typing, &QTimer::timeout, this, &PayPage::check);
    connect(m_options, &PayOptions::changed, this, [this] {
        invalidate();
        m_typing.start();
    });
    connect(m_options, &PayOptions::trialChanged, this, [this] {
        if (m_plan)
            m_planCard->showPlan(*m_plan, m_options->trial());
    });
    connect(m_columns, &ColumnChoice::chosen, m_options, &PayOptions::setColumns);
    connect(m_preview, &Preview::skipWanted, this, [this] { m_options->setSkipPaid(true); });
    connect(&m_watcher, &QFileSystemWatcher::fileChanged, this, &PayPage::checkChangedFile);
    connect(m_planCard, &PlanCard::payRequested, this, &PayPage::confirm);
    connect(&m_planJob, &PlanJob::planned, this, &PayPage::showPlan);
    connect(&m_planJob, &PlanJob::refused, this, &PayPage::showRefusal);
    connect(&m_session, &Session::payerChanged, this, &PayPage::check);
    connect(&m_session, &Session::stateChanged, this, &PayPage::showProgress);
}

QWidget* PayPage::makeStart() {
    QList<Tile*> tiles{
        new Tile("openFile", "file", tr("Open a file"), tr("A workbook or a list of payments, or program calls.")),
        new Tile("typeOne", "person", tr("Type one payment"), tr("It is checked and recorded like any file."))};
    connect(tiles[0], &Tile::clicked, this, &PayPage::browse);
    connect(tiles[1], &Tile::clicked, this, &PayPage::typePayment);
    if (m_session.isSandbox()) {
        tiles << new Tile("openSample", "sandbox", tr("Use the sample"), tr("A file of payments to practise with."));
        connect(tiles[2], &Tile::clicked, this, &PayPage::openSample);
    }
    auto* page = new QWidget;
    QVBoxLayout* layout = kit::pageLayout(page, tr("Pay"));
    layout->addStretch(2);
    layout->addWidget(kit::label(tr("Who is to be paid?"), kit::Look::Figure), 0, Qt::AlignHCenter);
    layout->addWidget(
        kit::label(tr("Drop a file on this window, or choose below. Nothing is sent until you confirm."), Tone::Muted),
        0, Qt::AlignHCenter);
    layout->addSpacing(kit::space::medium);
    layout->addLayout(Tile::centered(tiles));
    auto* steps = new FirstSteps(m_session);
    connect(steps, &FirstSteps::endpointWanted, this, &PayPage::endpointWanted);
    connect(steps, &FirstSteps::keyWanted, this, &PayPage::keyWanted);
    layout->addWidget(steps);
    layout->addStretch(3);
    return page;
}

QWidget* PayPage::makeReview() {
    QPushButton* again = kit::button("checkFile", tr("Check again"), "refresh");
    QPushButton* close = kit::button("closeFile", tr("Discard"), "close");
    again->setShortcut(QKeySequence::Refresh);
    again->setToolTip(tr("Reads the file and the chain again (F5)"));
    connect(again, &QPushButton::clicked, this, &PayPage::check);
    connect(close, &QPushButton::clicked, this, &PayPage::discard);
    connect(m_edit, &QPushButton::clicked, this, &PayPage::typePayment);
    kit::setTone(m_sourceName, Tone::Muted);

    QWidget* options = kit::scrolling(m_options);
    options->setFixedWidth(fontMetrics().horizontalAdvance(u'0') * optionsWidthInDigits);
    auto* page = new QWidget;
    QVBoxLayout* layout = kit::pageLayout(page, tr("Pay"), {m_sourceName, m_edit, again, close});
    // In a low window this part scrolls, so that the plan and its button stay on the screen.
    auto* file = new QWidget;
    auto* rows = new QVBoxLayout(file);
    rows->setContentsMargins({});
    rows->setSpacing(kit::space::small);
    rows->addWidget(m_columns);
    rows->addWidget(m_preview, 1);
    layout->addLayout(kit::row({kit::scrolling(file), options}, kit::space::large), 1);
    layout->addWidget(m_planCard);
    return page;
}

void PayPage::open(const PaySource& source) {
    m_source = source;
    const auto* path = std::get_if<QString>(&source);
    m_sourceName->setText(path ? printable(QFileInfo(*path).fileName()) : tr("A typed payment"));
    m_edit->setVisible(!path);
    m_options->resetFor(source);
    m_columns->forget();
    readKind();
    m_preview->showLoading();
    m_planCard->clear();
    setCurrentIndex(1);
    Q_EMIT sourceOpened();
    check();
}

void PayPage::readKind() {
    m_kindJob.cancel();
    const auto* path = m_source ? std::get_if<QString>(&*m_source) : nullptr;
    if (!path)
        return;
    // The check meets the same failure, and reports it.
    m_kindJob = inBackground(
        this, [path = *path] { return kindOfFile(path); }, [this](const FileKind& kind) { m_options->setKind(kind); },
        [](const QString&) {});
}

void PayPage::rememberColumns(const PayoutFile& file) {
    if (file.headings.isEmpty() || file.options.columns.isEmpty()) {
        Q_EMIT warned(tr("No columns were remembered. That takes a file with a header, and a list of its columns."));
        return;
    }
    const auto save = [headings = file.headings, columns = file.options.columns] {
        ListSettings settings = loadListSettings();
        settings.mappings[headings] = columns;
        saveListSettings(settings);
    };
    inBackground(
        this, save, [] {}, [this](const QString& message) { Q_EMIT warned(message); });
}

void PayPage::browse() {
    chooseFile(this, tr("Open a file to pay"),
               tr("Lists and workbooks (*.csv *.tsv *.txt *.xlsx *.ods *.json *.jsonl)"), FileUse::Open,
               [this](const QString& path) { open(path); });
}

void PayPage::typePayment() {
    const auto* earlier = m_source ? std::get_if<TypedPayment>(&*m_source) : nullptr;
    PayDialogs::type(this, earlier ? *earlier : TypedPayment(), [this](const TypedPayment& typed) { open(typed); });
}

void PayPage::openSample() {
    open(QString(":/samples/payouts.csv"));
}

void PayPage::discard() {
    invalidate();
    m_source.reset();
    watchSource();
    m_preview->showLoading();
    setCurrentIndex(0);
}

void PayPage::invalidate() {
    m_typing.stop();
    m_planJob.stop();
    m_plan.reset();
    m_planCard->showWaiting(tr("Checking…"));
}

void PayPage::check() {
    using State = kit::StateView::State;
    if (!m_source)
        return;
    invalidate();
    watchSource();
    const auto& payer = m_session.state().payer;
    if (!m_session.hasEndpoints()) {
        m_planCard->clear();
        m_preview->showNotice(State::Empty, {tr("Not connected"), tr("A file is checked against the chain."),
                                             tr("Connect…"), [this] { Q_EMIT endpointWanted(); }, "server"});
    } else if (!payer) {
        m_planCard->clear();
        m_preview->showNotice(State::Empty, {tr("Who pays?"),
                                             tr("The file is checked as soon as you choose. Its key may stay locked."),
                                             tr("Choose a wallet"), [this] { Q_EMIT keyWanted(); }, "keys"});
    } else {
        try {
            m_planJob.start(*m_source, m_options->fileOptions(), m_options->planOptions(*payer));
            if (const auto* path = std::get_if<QString>(&*m_source))
                m_columns->read(*path, m_options->fileOptions());
        } catch (const Refusal& refusal) {
            showRefusal(toText(refusal));
        }
    }
}

void PayPage::showProgress() {
    const EngineStatus& engine = m_session.state().engine;
    if (m_planJob.isBusy() && engine.activity == Activity::Checking && engine.total > 0)
        m_planCard->showWaiting(fill(tr("Checking… %1 of %2"), grouped(engine.done), grouped(engine.total)));
}

void PayPage::showPlan(const std::shared_ptr<const Plan>& plan) {
    m_plan = plan;
    m_options->setDefaultRunName(plan->run.name);
    m_preview->showPlan(plan);
    m_planCard->showPlan(*plan, m_options->trial());
}

void PayPage::showRefusal(const QString& message) {
    m_planCard->clear();
    m_preview->showNotice(kit::StateView::State::Failed,
                          {tr("This cannot be paid as it is"), message, tr("Check again"), [this] { check(); }});
}

/// An editor may replace the file rather than write to it, which ends a watch. So each check begins a new one.
void PayPage::watchSource() {
    if (!m_watcher.files().isEmpty())
        m_watcher.removePaths(m_watcher.files());
    const auto* path = m_source ? std::get_if<QString>(&*m_source) : nullptr;
    if (path && QFileInfo(*path).isNativePath() && QFileInfo::exists(*path))
        m_watcher.addPath(*path);
}

void PayPage::checkChangedFile() {
    if (m_confirmation)
        m_confirmation->reject();
    invalidate();
    readKind();
    m_typing.start();
    Q_EMIT warned(tr("The file has changed on disk, so it was read again. Look at the new plan before you pay."));
}

void PayPage::confirm() {
    if (!m_plan || m_confirmation)
        return;
    m_confirmation = PayDialogs::confirm(this, m_session, m_plan, m_options->trial());
    connect(m_confirmation, &QDialog::finished, this, [this, plan = m_plan](int result) {
        m_confirmation.clear();
        if (result == QDialog::Accepted) {
            if (m_options->remembersColumns())
                rememberColumns(plan->file);
            discard();
            Q_EMIT runStarted();
        } else if (result == PayDialogs::outdated) {
            check();
            Q_EMIT warned(tr(
                "The file or the ledger changed after the check, so nothing was sent. Look at the new plan before you pay."));
        }
    });
}

} // namespace landfall
