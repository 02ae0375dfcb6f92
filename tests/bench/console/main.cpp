// How the console's window behaves with a large ledger: `bench-console [INTENTS]`, 1,000,000 unless told otherwise.
// Half are paid. "Sending" is a thread that writes to the ledger as a sender does, as fast as the disk takes it.

#include "engine/ledger/ParticularsStore.h"
#include "models/RecordModel.h"
#include "tests/bench/PeakMemory.h"
#include "tests/bench/console/Stalls.h"
#include "tests/support/ScribedLedger.h"
#include "ui/kit/Theme.h"
#include "ui/shell/MainWindow.h"
#include "ui/shell/Workspace.h"

#include <QApplication>
#include <QFile>
#include <QLineEdit>
#include <QRandomGenerator>
#include <QScrollBar>
#include <QTableView>

#include <cstdio>
#include <thread>

namespace landfall::test {
namespace {

constexpr int intentsPerTransaction = 20;
constexpr int transactionsPerCommit = 50;
constexpr int paymentsPerPayee = 10;

void report(const QString& what, double value, const char* unit) {
    std::printf("%-58s %9.0f %s\n", qPrintable(what), value, unit);
    std::fflush(stdout);
}

/// Signs, records an attempt and settles, as a sender does. Gives how many payments that was.
int payBatch(ScribedLedger& scribed, RunId run) {
    const auto transactions = scribed.signMany(run, transactionsPerCommit, intentsPerTransaction);
    scribed.clock.advance(50ms);
    Database::Transaction write(scribed.ledger().db);
    int paid = 0;
    for (const TransactionRecord& transaction : transactions) {
        scribed.attempt(transaction);
        scribed.settle(transaction, Outcome::Landed);
        paid += transaction.intentCount;
    }
    write.commit();
    return paid;
}

/// Runs the event loop until the condition holds, and gives the milliseconds that took.
double waitUntil(const std::function<bool()>& holds) {
    QElapsedTimer clock;
    clock.start();
    QTimer wakes;
    wakes.start(1);
    while (!holds()) {
        require(clock.elapsed() < 300'000, "the window never got there");
        QApplication::processEvents(QEventLoop::WaitForMoreEvents);
    }
    return static_cast<double>(clock.elapsed());
}

void linger(Duration span) {
    const QDeadlineTimer deadline(span);
    waitUntil([&] { return deadline.hasExpired(); });
}

void reportStalls(const QString& what, const std::function<void()>& act) {
    Stalls stalls;
    act();
    stalls.tick();
    report("longest stall " + what, stalls.longestMs, "ms");
    report("  by the interface thread's own processor time", stalls.longestWorkMs, "ms");
}

class ConsoleBench {
public:
    explicit ConsoleBench(int intents) : m_intents(intents), m_run(m_scribed.addRun("payroll", intents)) {
        for (int paid = 0; paid < intents / 2;)
            paid += payBatch(m_scribed, m_run);
        nameThePayees();
        m_signature =
            m_scribed.ledger().transactions.get(TransactionId(intents / intentsPerTransaction / 3 + 1)).signature;
        m_scribed.close();
        bench::forgetPeakMemory();
    }

    void run() {
        open();
        search("an address", toText(ScribedLedger::address(m_intents / 2)));
        search("a signature", toText(m_signature));
        search("a part of a name", "son 42");
        filterBy(IntentState::Paid);
        filterBy(IntentState::Pending);
        findPayee();
        reportStalls("while scrolling", [this] { scroll(); });
        reportStalls("while sorting", [this] { sort(); });
        whileSending();
        report("peak resident memory", static_cast<double>(bench::peakMegabytes()), "MB");
    }

private:
    void nameThePayees() {
        Database& database = m_scribed.ledger().db;
        Database::Transaction write(database);
        for (int id = 1; id <= m_intents; ++id) {
            const QString name = fill("Person %1", id % (m_intents / paymentsPerPayee));
            storeParticulars(database, IntentId(id), {.name = name, .fields = {{"Name", name}}});
        }
        write.commit();
    }

    void findPayee() {
        QElapsedTimer clock;
        clock.start();
        go("payees");
        waitUntil([this] { return table().model()->rowCount() > 0; });
        report("list " + grouped(m_intents / paymentsPerPayee) + " payees", static_cast<double>(clock.restart()), "ms");
        const QString name = fill("Person %1", m_intents / paymentsPerPayee - 1);
        m_page->findChild<QLineEdit*>("search")->setText(name.mid(1).toUpper());
        waitUntil([&] { return table().model()->index(0, 0).data() == name; });
        report("find a name among them", static_cast<double>(clock.elapsed()), "ms");
        go("intents");
    }

    void open() {
        QElapsedTimer clock;
        clock.start();
        const std::clock_t worked = std::clock();
        kit::applyTheme(kit::Theme::Light);
        m_window = std::make_unique<MainWindow>();
        m_window->resize(1280, 720);
        m_window->open({.ledgerPath = m_scribed.path()});
        m_window->show();
        waitUntil([this] { return m_window->workspace(); });
        go("intents");
        waitUntil([this] { return showsRows(); });
        m_window->repaint();
        report(fill(QString("window open and showing rows, of %1"), grouped(m_intents)),
               static_cast<double>(clock.elapsed()), "ms");
        report("  by the processor time of all threads",
               static_cast<double>(std::clock() - worked) * 1e3 / CLOCKS_PER_SEC, "ms");
    }

    void go(const QString& page) {
        m_window->findChild<QAction*>(page + "Page")->trigger();
        m_page = m_window->findChild<QWidget*>(page + "Page");
    }
    [[nodiscard]] QTableView& table() const { return *m_page->findChild<QTableView*>(); }
    [[nodiscard]] RecordModel& model() const { return *m_page->findChild<RecordModel*>(); }
    [[nodiscard]] bool showsRows() const { return !model().isListing() && model().recordAt(table().rowAt(0)); }

    void search(const QString& what, const QString& text) {
        auto* box = m_page->findChild<QLineEdit*>("search");
        box->setText(text);
        report("search by " + what, waitUntil([&] { return model().filter().search == text && showsRows(); }), "ms");
        box->clear();
        waitUntil([this] { return model().rowCount() == m_intents; });
        table().clearSelection();
    }

    void filterBy(IntentState state) {
        model().setFilter({.state = state});
        report(fill("show those that are %1", nameOf(state)), waitUntil([this] { return showsRows(); }), "ms");
        model().setFilter({});
        waitUntil([this] { return model().rowCount() == m_intents; });
    }

    /// Jumps, as with the scroll bar's handle, and pages on from there.
    void scroll() {
        QRandomGenerator random(1);
        QScrollBar* bar = table().verticalScrollBar();
        for (int step = 0; step < 200; ++step) {
            bar->setValue(step % 5 == 0 ? random.bounded(bar->maximum() + 1) : bar->value() + bar->pageStep());
            linger(16ms);
        }
        waitUntil([this] { return showsRows(); });
        bar->setValue(0);
    }

    void sort() {
        for (int column = model().columnCount() - 1; column >= 0; --column) {
            table().sortByColumn(column, column == 0 ? Qt::AscendingOrder : Qt::DescendingOrder);
            report("sort by " + model().columns().at(column).title, waitUntil([this] { return showsRows(); }), "ms");
        }
    }

    void whileSending() {
        std::atomic_int paid = 0;
        QElapsedTimer clock;
        clock.start();
        const std::jthread sender([&](const std::stop_token& stop) {
            for (int more = 1; more > 0 && !stop.stop_requested(); paid += more)
                more = payBatch(m_scribed, m_run);
        });
        reportStalls("while sending, and going through the pages", [this] {
            for (const QString& page : QStringList{"overview", "transactions", "attempts", "intents"}) {
                go(page);
                linger(2s);
            }
            scroll();
            table().sortByColumn(1, Qt::AscendingOrder);
            waitUntil([this] { return showsRows(); });
            linger(3s);
            table().selectAll();
            linger(1s);
        });
        report("payments written meanwhile", paid * 1000.0 / static_cast<double>(clock.elapsed()), "a second");
    }

    int m_intents;
    ScribedLedger m_scribed;
    RunId m_run;
    Signature m_signature;
    std::unique_ptr<MainWindow> m_window;
    QWidget* m_page = nullptr;
};

} // namespace
} // namespace landfall::test

int main(int argc, char** argv) try {
    const QTemporaryDir home;
    for (const char* folder : {"XDG_CONFIG_HOME", "XDG_DATA_HOME"})
        qputenv(folder, home.path().toLocal8Bit());
    if (qEnvironmentVariableIsEmpty("QT_QPA_PLATFORM"))
        qputenv("QT_QPA_PLATFORM", "offscreen");
    const QApplication application(argc, argv);
    QApplication::setOrganizationName("bench");
    const int intents = QApplication::arguments().value(1, "1000000").toInt();
    if (intents < 1000)
        throw std::invalid_argument("usage: bench-console [INTENTS], at least 1000");
    landfall::test::ConsoleBench(intents).run();
    return 0;
} catch (const std::exception& error) {
    std::fprintf(stderr, "%s\n", error.what());
    return 1;
}
