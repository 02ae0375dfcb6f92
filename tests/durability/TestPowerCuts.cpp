#include "engine/core/SimulatedClock.h"
#include "engine/ledger/Ledger.h"
#include "tests/simulation/Vfs.h"
#include "tests/support/TestMain.h"

#include <QTemporaryDir>

using namespace landfall;
using namespace landfall::simulation;

namespace {

/// A ledger on the simulation's disk. A quarantine stands for any commit.
struct Computer {
    Computer() { Ledger::create(path, clock, {"ledger", {}}); }

    [[nodiscard]] std::unique_ptr<Ledger> open() const { return Ledger::open(path, clock); }
    [[nodiscard]] bool hasCommit() const { return open()->quarantines.holds({}); }

    void commitAndDie(bool beforeTheSync) {
        auto ledger = open();
        ledger->quarantines.hold(Address{{1}}, "A new log's header has a sync of its own.");
        if (beforeTheSync) {
            disk.arm(DiskFault::Crash, DiskStep::Sync, 0);
            QVERIFY_THROWS_EXCEPTION(Fault, ledger->quarantines.hold({}, "The commit."));
        } else {
            ledger->quarantines.hold({}, "The commit.");
        }
        die(std::move(ledger));
    }

    /// Closing a ledger would sync it.
    void die(std::unique_ptr<Ledger> ledger) {
        disk.switchOff();
        ledger.reset();
        disk.mend();
    }

    void losePower() { disk.losePower(random, 0); }

    QTemporaryDir folder;
    QString path = QFileInfo(folder.path()).canonicalFilePath() + "/ledger.db";
    SimulatedClock clock;
    Random random{1};
    Disk disk{path, [](DiskFault, DiskStep) {}};
    Vfs vfs{disk};
};

} // namespace

class TestPowerCuts : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aCommitSurvives() {
        Computer computer;
        computer.commitAndDie(false);
        computer.losePower();
        QVERIFY(computer.hasCommit());
    }

    void aCommitThatWasNotSyncedIsLost() {
        Computer computer;
        computer.commitAndDie(true);
        computer.losePower();
        QVERIFY(!computer.hasCommit());
    }

    void whatTheNextProcessHasReadSurvives() {
        Computer computer;
        computer.commitAndDie(true);
        auto next = computer.open();
        QVERIFY(next->quarantines.holds({}));
        computer.die(std::move(next));
        computer.losePower();
        QVERIFY(computer.hasCommit());
    }

    void aLogThatCannotBeSyncedIsNotUsed() {
        Computer computer;
        computer.commitAndDie(true);
        computer.disk.arm(DiskFault::FailsOnce, DiskStep::Sync, 0);
        QVERIFY_THROWS_EXCEPTION(Fault, std::ignore = computer.open());
    }
};

LANDFALL_TEST(TestPowerCuts)
#include "TestPowerCuts.moc"
