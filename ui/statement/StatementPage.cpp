#include "ui/statement/StatementPage.h"

#include "engine/service/Statements.h"
#include "engine/text/Pack.h"
#include "engine/text/StatementText.h"
#include "engine/text/Writing.h"
#include "ui/kit/Labels.h"
#include "ui/kit/Layouts.h"
#include "ui/kit/StateView.h"
#include "ui/kit/Table.h"
#include "ui/records/FileSaver.h"
#include "ui/records/PeriodChoice.h"
#include "ui/statement/MovementModel.h"

#include <QComboBox>
#include <QGridLayout>

namespace landfall {
namespace {

QComboBox* statementChoice(const QString& name, const QString& label) {
    auto* choice = new QComboBox;
    choice->setObjectName(name);
    choice->setAccessibleName(label);
    choice->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    return choice;
}

QString fileNameOfStatement(const Statement& statement) {
    return fill(StatementPage::tr("statement %1 %2"), statement.asset.symbol, periodText(statement.period));
}

} // namespace

StatementPage::StatementPage(LedgerFeed& feed, Session& session, QWidget* parent)
    : QWidget(parent), m_session(session), m_choices(feed),
      m_account(statementChoice("statementAccount", tr("Account"))),
      m_asset(statementChoice("statementAsset", tr("Asset"))), m_period(new PeriodChoice(PeriodChoice::ThisMonth)),
      m_read(kit::button("readStatement", tr("Make the statement"), {}, kit::Look::Primary)),
      m_saver(new FileSaver(feed)), m_verdict(new kit::Banner), m_figures(new QGridLayout),
      m_model(new MovementModel(this)), m_states(new kit::StateView(makeResult())) {
    setObjectName("statement");
    const auto addSaveButton = [this](const QString& name, const QString& text, void (StatementPage::*save)()) {
        QPushButton* button = kit::button(name, text, "export");
        connect(button, &QPushButton::clicked, this, save);
        m_saveButtons << button;
    };
    addSaveButton("saveStatementPdf", tr("Save as PDF…"), &StatementPage::savePdf);
    addSaveButton("saveStatementRows", tr("Export…"), &StatementPage::saveRows);
    addSaveButton("savePack", tr("Auditor's pack…"), &StatementPage::savePack);
    QVBoxLayout* layout = kit::pageLayout(this, tr("Statement"), m_saveButtons);
    layout->addWidget(m_saver);
    layout->addLayout(kit::row({m_account, m_asset, nullptr}));
    layout->addLayout(kit::row({m_period, m_read, nullptr}));
    layout->addWidget(m_states, 1);
    setFocusProxy(m_account);

    connect(m_read, &QPushButton::clicked, this, &StatementPage::read);
    connect(m_account, &QComboBox::currentIndexChanged, this, &StatementPage::forget);
    connect(m_asset, &QComboBox::currentIndexChanged, this, &StatementPage::forget);
    connect(m_period, &PeriodChoice::changed, this, &StatementPage::forget);
    connect(&m_session, &Session::stateChanged, this, &StatementPage::showProgress);
    m_choices.setPaused(true);
    m_choices.set(
        [](const Ledger& ledger) {
            return Choices{statementAccounts(ledger), statementAssets(ledger)};
        },
        [this](const Choices& choices) { offer(choices); });
    forget();
}

StatementPage::~StatementPage() {
    m_job.cancel();
}

QWidget* StatementPage::makeResult() {
    m_verdict->setObjectName("statementVerdict");
    m_verdict->setClosable(false);
    auto* figures = new kit::Card;
    figures->setObjectName("statementFigures");
    figures->body()->addLayout(m_figures);
    m_figures->setVerticalSpacing(kit::space::tiny);
    m_figures->setHorizontalSpacing(kit::space::large);
    m_figures->setColumnStretch(2, 1);
    auto* table = new kit::Table(tr("Movements"));
    table->setObjectName("movements");
    table->setModel(m_model);
    table->setColumnWidths({10, 16, 14, 16, 14, 10, 8});
    auto* result = new QWidget;
    auto* layout = new QVBoxLayout(result);
    layout->setContentsMargins({});
    layout->addWidget(m_verdict);
    layout->addWidget(figures);
    layout->addWidget(table, 1);
    return result;
}

void StatementPage::showEvent(QShowEvent* /*event*/) {
    m_choices.setPaused(false);
}

void StatementPage::hideEvent(QHideEvent* /*event*/) {
    m_choices.setPaused(true);
}

void StatementPage::offer(const Choices& choices) {
    const auto addOnce = [](QComboBox* choice, const QString& text, const QString& key) {
        if (choice->findData(key) < 0)
            choice->addItem(text, key);
    };
    for (const Address& account : choices.accounts) {
        const QString name = printable(m_session.state().nameOf(account), 32);
        addOnce(m_account, (name + u' ' + shortened(toText(account))).trimmed(), toText(account));
    }
    for (const Asset& asset : choices.assets)
        addOnce(m_asset, shortened(asset.symbol), asset.token ? toText(asset.token->mint) : asset.symbol);
}

void StatementPage::forget() {
    m_job.cancel();
    m_reading = false;
    m_statement.reset();
    m_model->setStatement({});
    for (QWidget* button : std::as_const(m_saveButtons))
        button->setEnabled(false);
    const bool hasAccount = m_account->count() > 0;
    m_read->setEnabled(hasAccount && m_asset->count() > 0);
    m_states->showNotice(
        kit::StateView::State::Empty,
        {.heading = hasAccount ? tr("Choose a period") : tr("Nothing has been paid yet"),
         .sentence =
             tr("A statement reads an account's transactions from the chain, and shows all that moved its balance."),
         .icon = "statement"});
}

void StatementPage::read() {
    forget();
    const StatementRequest request{Address::fromText(m_account->currentData().toString()).value(),
                                   m_asset->currentData().toString(), m_period->period()};
    m_reading = true;
    showProgress();
    m_job = m_session.run(
        this, [request](Host& host) { return readStatement(host.engine(), request); },
        [this](Statement statement) { showStatement(std::move(statement)); },
        [this](const QString& message) {
            m_reading = false;
            m_states->showNotice(kit::StateView::State::Failed,
                                 {tr("The chain could not be read"), message, tr("Try again"), [this] { read(); }});
        });
}

void StatementPage::showProgress() {
    if (!m_reading)
        return;
    const EngineStatus& engine = m_session.state().engine;
    const bool hasCount = engine.activity == Activity::Checking && engine.total > 0;
    const QString count = hasCount ? fill(tr("%1 of %2"), grouped(engine.done), grouped(engine.total)) : QString();
    m_states->showNotice(kit::StateView::State::Empty,
                         {tr("Reading the chain…"), count, tr("Stop"), [this] { forget(); }, "clock"});
}

void StatementPage::showStatement(Statement statement) {
    m_reading = false;
    m_statement = std::make_shared<const Statement>(std::move(statement));
    m_model->setStatement(m_statement);
    constexpr qsizetype mostLines = 4;
    QStringList lines = verdictOf(*m_statement).split(u'\n');
    if (lines.size() > mostLines)
        lines = lines.first(mostLines) << tr("The PDF lists the rest.");
    const Tone ifItAgrees = m_statement->caution.isEmpty() ? Tone::Good : Tone::Warning;
    m_verdict->showMessage(m_statement->agrees() ? ifItAgrees : Tone::Danger, lines.join(u'\n'));
    showFigures();
    for (QWidget* button : std::as_const(m_saveButtons))
        button->setEnabled(true);
    m_states->showContent();
}

void StatementPage::showFigures() {
    while (const QLayoutItem* item = m_figures->takeAt(0)) {
        delete item->widget();
        delete item;
    }
    int row = 0;
    for (const SummaryLine& line : summaryOf(*m_statement)) {
        m_figures->addWidget(kit::label(line.label, Tone::Muted), row, 0);
        m_figures->addWidget(kit::label(line.value), row, 1, Qt::AlignRight);
        ++row;
    }
}

void StatementPage::savePdf() {
    m_saver->savePdf(tr("Save the statement"), fileNameOfStatement(*m_statement),
                     [statement = m_statement](const Ledger&) { return statementPage(*statement); });
}

void StatementPage::saveRows() {
    m_saver->save(tr("Export the statement"), fileNameOfStatement(*m_statement), {{"CSV", "csv"}},
                  [statement = m_statement](const Ledger&, const FileSaver::Target& target) {
                      writeStatementCsv(*statement, target.device);
                  });
}

void StatementPage::savePack() {
    m_saver->save(tr("Save an auditor's pack"), fileNameOfStatement(*m_statement), {{"JSON", "json"}},
                  [statement = m_statement](const Ledger&, const FileSaver::Target& target) {
                      writeWhole(target.device, packOf(*statement));
                  });
}

} // namespace landfall
