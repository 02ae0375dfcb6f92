#include "ui/shell/WelcomePage.h"

#include "engine/solana/Cluster.h"
#include "engine/text/Words.h"
#include "ui/dialogs/Tile.h"
#include "ui/kit/IconView.h"
#include "ui/kit/Icons.h"
#include "ui/kit/Labels.h"
#include "ui/kit/Layouts.h"
#include "ui/shell/RecentLedgers.h"

#include <QFileInfo>
#include <QToolButton>

namespace landfall {
namespace {

constexpr std::size_t mostRecentShown = 5;

} // namespace

WelcomePage::WelcomePage(QWidget* parent) : QWidget(parent), m_banner(new kit::Banner), m_column(new QVBoxLayout) {
    m_banner->setObjectName("welcomeNotice");
    m_column->setSpacing(kit::space::medium);
    m_column->addWidget(new kit::IconView(72, kit::applicationIcon()), 0, Qt::AlignHCenter);
    m_column->addWidget(kit::label("Landfall", kit::Look::Figure), 0, Qt::AlignHCenter);
    m_column->addWidget(kit::label(tr("Pay people on Solana exactly once, and be able to prove it."), Tone::Muted), 0,
                        Qt::AlignHCenter);
    m_column->addWidget(m_banner);
    m_column->addSpacing(kit::space::medium);
    m_column->addLayout(makeTiles());

    auto* grid = new QGridLayout(this);
    grid->addLayout(m_column, 1, 1);
    grid->setRowStretch(0, 2);
    grid->setRowStretch(2, 3);
    grid->setColumnStretch(0, 1);
    grid->setColumnStretch(2, 1);
    showRecentLedgers();
}

QLayout* WelcomePage::makeTiles() {
    const QList<Tile*> tiles{
        new Tile("trySandbox", "sandbox", tr("Try the sandbox"), tr("A practice chain. No account, network or money.")),
        new Tile("newLedger", "add", tr("New ledger"), tr("Start paying on mainnet, devnet or your own cluster.")),
        new Tile("openLedger", "open", tr("Open a ledger"), tr("Carry on with a run, or clear a quarantine.")),
        new Tile("viewLedger", "eye", tr("View read-only"), tr("For an audit. No key or network, and no change."))};
    connect(tiles[0], &Tile::clicked, this, &WelcomePage::sandboxWanted);
    connect(tiles[1], &Tile::clicked, this, &WelcomePage::newLedgerWanted);
    connect(tiles[2], &Tile::clicked, this, &WelcomePage::browseWanted);
    connect(tiles[3], &Tile::clicked, this, &WelcomePage::viewerWanted);
    return kit::row({tiles.begin(), tiles.end()}, kit::space::large);
}

void WelcomePage::showRecentLedgers() {
    if (m_recent) {
        m_recent->hide();
        m_recent->deleteLater();
        m_recent = nullptr;
    }
    const auto entries = recent::ledgers();
    if (entries.empty())
        return;
    auto* card = new kit::Card(tr("Recent ledgers"));
    auto* grid = new QGridLayout;
    grid->setHorizontalSpacing(kit::space::large);
    grid->setVerticalSpacing(kit::space::tiny);
    grid->setColumnStretch(1, 1);
    for (int row = 0; std::cmp_less(row, std::min(entries.size(), mostRecentShown)); ++row) {
        const QString path = entries[row].ledgerPath;
        const QFileInfo file(path);
        QPushButton* link = kit::button("recentLedger", kit::withoutMnemonics(printable(file.fileName(), 32)),
                                        entries[row].sandbox ? QString("sandbox") : "file", kit::Look::Link);
        connect(link, &QPushButton::clicked, this, [this, path] { Q_EMIT ledgerChosen(path); });
        auto* folder = new kit::ElidedLabel(file.path());
        folder->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
        kit::setTone(folder, Tone::Muted);
        auto* forget = new QToolButton;
        forget->setIcon(kit::icon("close", Tone::Muted));
        forget->setAccessibleName(tr("Forget this ledger and its saved endpoints"));
        forget->setToolTip(forget->accessibleName());
        connect(forget, &QToolButton::clicked, this, [this, path] {
            recent::forget(path);
            showRecentLedgers();
        });
        grid->addWidget(link, row, 0);
        grid->addWidget(folder, row, 1);
        grid->addWidget(kit::label(entries[row].genesis ? describeCluster(*entries[row].genesis) : QString()), row, 2);
        grid->addWidget(
            kit::label(entries[row].unfinished ? tr("Left with an unfinished run") : QString(), Tone::Warning), row, 3);
        grid->addWidget(forget, row, 4);
    }
    card->body()->addLayout(grid);
    m_recent = card;
    m_column->addWidget(card);
}

} // namespace landfall
