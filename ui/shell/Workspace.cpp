#include "ui/shell/Workspace.h"

#include "engine/service/Practice.h"
#include "ui/api/ApiPage.h"
#include "ui/approvals/ApprovalsPage.h"
#include "ui/keys/KeysPage.h"
#include "ui/kit/Icons.h"
#include "ui/kit/Layouts.h"
#include "ui/pay/PayPage.h"
#include "ui/quarantine/QuarantinePage.h"
#include "ui/shell/Notices.h"
#include "ui/shell/RunActs.h"
#include "ui/shell/SandboxMenu.h"
#include "ui/shell/Sidebar.h"
#include "ui/shell/StatusStrip.h"
#include "ui/statement/StatementPage.h"

#include <QActionGroup>
#include <QLabel>

namespace landfall {

Workspace::Workspace(const QString& ledgerPath, std::unique_ptr<Session> session, QWidget* parent)
    : QWidget(parent), m_session(std::move(session)), m_feed(ledgerPath, m_session ? Access::Read : Access::View),
      m_records(std::make_unique<RecordPages>(m_feed)), m_strip(new StatusStrip(m_feed, m_session.get())),
      m_sidebar(new Sidebar(ledgerPath)), m_notices(new Notices(m_feed, m_session.get())), m_pages(new QStackedWidget),
      m_pageActions(new QActionGroup(this)), m_quarantine(new QuarantinePage(m_feed, m_session.get())) {
    auto* grid = new QGridLayout(this);
    grid->setContentsMargins({});
    grid->setSpacing(0);
    grid->addWidget(m_strip, 0, 0, 1, 2);
    grid->addWidget(m_sidebar, 1, 0, 2, 1);
    grid->addWidget(m_notices, 1, 1);
    grid->addWidget(m_pages, 2, 1);
    grid->setRowStretch(2, 1);

    m_pageActions->setObjectName("pages");
    addPages();
    connectRecords();
    auto* go = new QMenu(tr("&Go"), this);
    go->addActions(m_pageActions->actions());
    m_menus << go;
    m_pageActions->actions().front()->setChecked(true);
    setFocusProxy(m_pages);
    if (!m_session)
        return;
    connectActs();
    addRunMenu();
    if (m_session->isSandbox())
        addSandboxMenu();
    m_session->recover();
}

Workspace::~Workspace() {
    // Everything on show refers to the feed or the session, so it goes first.
    m_records.reset();
    while (!children().isEmpty())
        delete children().back();
}

void Workspace::addPages() {
    if (m_session) {
        m_pay = new PayPage(*m_session);
        addPage(m_pay, "pay", tr("Pay"));
        m_keys = new KeysPage(m_feed, *m_session);
    }
    addPage(m_records->page(RecordPage::Overview), "overview", tr("Overview"));
    m_sidebar->addHeading(tr("Records"));
    addPage(m_records->page(RecordPage::Intents), "intents", tr("Payments"));
    addPage(m_records->page(RecordPage::Payees), "payees", tr("Payees"));
    if (m_session)
        addPage(new StatementPage(m_feed, *m_session), "statement", tr("Statement"));
    addPage(m_records->page(RecordPage::Transactions), "transactions", tr("Transactions"));
    addPage(m_records->page(RecordPage::Attempts), "attempts", tr("Attempts"));
    m_sidebar->addHeading(tr("Safety"));
    m_approvals = new ApprovalsPage(m_feed, m_session.get());
    m_approvalsBadge = addPage(m_approvals, "approvals", tr("Approvals"));
    kit::setTone(m_approvalsBadge, Tone::Warning);
    m_quarantineBadge = addPage(m_quarantine, "quarantine", tr("Quarantine"));
    m_quarantineBadge->setObjectName("quarantineBadge");
    kit::setTone(m_quarantineBadge, Tone::Danger);
    addPage(m_records->page(RecordPage::Audit), "audit", tr("Audit"));
    addPage(m_records->page(RecordPage::Activity), "activity", tr("Activity"));
    if (m_session) {
        m_sidebar->addHeading(tr("Set-up"));
        addPage(m_keys, "keys", tr("Wallets"));
        addPage(new ApiPage(m_feed, *m_session), "api", tr("API"));
    }
}

QLabel* Workspace::addPage(QWidget* page, const QString& name, const QString& title) {
    QAction* action = m_pageActions->addAction(kit::icon(name), title);
    action->setObjectName(name + "Page");
    action->setCheckable(true);
    const int place = m_pages->addWidget(page);
    if (const QString digits = "1234567890"; place < digits.size())
        action->setShortcut(QKeySequence("Ctrl+" + digits.mid(place, 1)));
    connect(action, &QAction::triggered, this, [this, page] { showPage(page); });
    return m_sidebar->addPage(action);
}

void Workspace::connectRecords() {
    RecordPages* records = m_records.get();
    const auto showQuarantine = [this] { showPage(m_quarantine); };
    connect(records, &RecordHub::pageRequested, this, [this](RecordPage page) { showPage(m_records->page(page)); });
    connect(records, &RecordHub::quarantinePageRequested, this, showQuarantine);
    connect(records, &RecordHub::noted, this, &Workspace::noted);
    connect(m_notices, &Notices::quarantineWanted, this, showQuarantine);
    connect(m_notices, &Notices::approvalsWanted, this, [this] { showPage(m_approvals); });
    connect(m_notices, &Notices::auditWanted, this, [this] { showPage(m_records->page(RecordPage::Audit)); });
    connect(m_notices, &Notices::failuresWanted, records,
            [records](RunId run) { Q_EMIT records->intentsWanted(run, IntentState::Failed); });
    connect(m_notices, &Notices::reportWanted, records, &RecordHub::reportWanted);
    connect(m_notices, &Notices::notified, this, &Workspace::notified);
    connect(&m_feed, &LedgerFeed::changed, this, &Workspace::followLedger);
}

void Workspace::connectActs() {
    m_acts = new RunActs(*m_session, *m_records, this);
    const auto showKeys = [this] { showPage(m_keys); };
    connect(m_acts, &RunActs::noted, this, &Workspace::noted);
    connect(m_session.get(), &Session::stateChanged, m_records.get(),
            [this] { m_records->setEngineStatus(m_session->state().engine); });
    connect(m_session.get(), &Session::payerChanged, this, [this] {
        if (m_pages->currentWidget() == m_keys && m_pay->hasSource())
            showPage(m_pay);
    });
    connect(m_records.get(), &RecordHub::payPageRequested, this, [this] { showPage(m_pay); });
    connect(m_strip, &StatusStrip::pauseWanted, m_session.get(), &Session::pauseOwnRuns);
    connect(m_strip, &StatusStrip::resumeWanted, m_acts, [this] { m_acts->resume({}); });
    connect(m_strip, &StatusStrip::keyWanted, this, showKeys);
    connect(m_notices, &Notices::resumeWanted, m_acts, &RunActs::resume);
    connect(m_pay, &PayPage::warned, this, [this](const QString& message) { tell(Tone::Warning, message); });
    connect(m_pay, &PayPage::sourceOpened, m_notices, &Notices::withdrawGoodNews);
    connect(m_pay, &PayPage::keyWanted, this, showKeys);
    connect(m_pay, &PayPage::endpointWanted, this, &Workspace::endpointWanted);
    connect(m_pay, &PayPage::runStarted, this, [this] {
        m_feed.refresh();
        showPage(m_records->page(RecordPage::Overview));
    });
    connect(m_quarantine, &QuarantinePage::catchUpWanted, this, &Workspace::catchUpWanted);
    connect(m_approvals, &ApprovalsPage::obstacleRemoved, m_notices, [this] { m_notices->offerResume({}); });
    connect(m_keys, &KeysPage::warned, this, &Workspace::tell);
    connect(m_quarantine, &QuarantinePage::obstacleRemoved, m_notices, [this] { m_notices->offerResume({}); });
}

void Workspace::addRunMenu() {
    auto* menu = new QMenu(tr("&Pay"), this);
    menu->addAction(kit::icon("file"), tr("&Open a file…"), QKeySequence::Open, this, [this] {
        showPage(m_pay);
        m_pay->browse();
    });
    menu->addAction(kit::icon("person"), tr("&Type one payment…"), Qt::CTRL | Qt::Key_T, this, [this] {
        showPage(m_pay);
        m_pay->typePayment();
    });
    menu->addSeparator();
    QAction* pause = menu->addAction(kit::icon("pause"), tr("&Pause"), Qt::CTRL | Qt::Key_P, m_session.get(),
                                     &Session::pauseOwnRuns);
    QAction* resume = menu->addAction(kit::icon("play"), tr("&Resume…"), Qt::CTRL | Qt::Key_R, m_acts,
                                      [this] { m_acts->resume({}); });
    connect(m_session.get(), &Session::stateChanged, menu, [this, pause, resume] {
        pause->setEnabled(!m_session->state().runsBeingSent.empty() && !m_session->state().pausing);
        resume->setEnabled(m_feed.summary().totals.open() > 0);
    });
    m_menus.prepend(menu);
}

void Workspace::addSandboxMenu() {
    auto* menu = new SandboxMenu(*m_session, this);
    connect(menu, &SandboxMenu::failed, this, [this](const QString& message) { tell(Tone::Warning, message); });
    connect(menu, &SandboxMenu::drillStarted, this, [this] {
        showPage(m_quarantine);
        tell(Tone::Active, tr("Drill: two small payments go out, and the endpoint goes silent. In a few seconds the "
                              "account is in quarantine. Clear it without paying anyone twice."));
    });
    connect(m_quarantine, &QuarantinePage::obstacleRemoved, menu, &SandboxMenu::endOutage);
    m_menus << menu;
    m_session->addSigner(tr("Practice key"), practiceKey());
    m_session->choosePayer(practiceKey()->address());
}

void Workspace::previewFile(const QString& path) {
    showPage(m_pay);
    m_pay->open(path);
}

void Workspace::useKeyFile(const QString& path) {
    m_keys->useKeyFile(path);
}

void Workspace::tell(Tone tone, const QString& text) {
    m_notices->tell(tone, text);
}

void Workspace::showPage(QWidget* page) {
    m_pageChosen = true;
    QWidget* lastUsed = page->focusWidget();
    m_pages->setCurrentWidget(page);
    if (!m_sidebar->isAncestorOf(window()->focusWidget())) // Its arrow keys walk the pages.
        (lastUsed ? lastUsed : page)->setFocus();
    m_pageActions->actions().at(m_pages->currentIndex())->setChecked(true);
    m_notices->setQuarantineInView(page == m_quarantine);
}

void Workspace::followLedger() {
    const std::int64_t held = std::ssize(m_feed.summary().quarantines) + m_feed.summary().unmatched;
    m_quarantineBadge->setText(toText(held));
    m_quarantineBadge->setVisible(held > 0);
    m_approvalsBadge->setText(toText(m_feed.summary().approvalsWaiting));
    m_approvalsBadge->setVisible(m_feed.summary().approvalsWaiting > 0);
    if (m_feed.state() == LedgerFeed::State::Ready)
        Q_EMIT ledgerRead(m_feed.summary());
    if (m_feed.state() == LedgerFeed::State::Opening || m_ledgerSeen)
        return;
    m_ledgerSeen = true;
    chooseFirstPage();
}

void Workspace::chooseFirstPage() {
    const LedgerSummary& ledger = m_feed.summary();
    if (!m_pageChosen && (!ledger.quarantines.empty() || ledger.unmatched > 0))
        showPage(m_quarantine);
    else if (!m_pageChosen && !ledger.runs.empty())
        showPage(m_records->page(RecordPage::Overview));
    if (m_session && !m_session->state().payer && !ledger.runs.empty())
        m_session->choosePayer(ledger.runs.back().signer());
    const bool atRest = ledger.quarantines.empty() && ledger.totals.count(IntentState::InFlight) == 0;
    if (m_session && atRest && ledger.totals.open() > ledger.totals.count(IntentState::Held))
        m_notices->offerResume({});
}

} // namespace landfall
