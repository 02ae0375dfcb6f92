#include "engine/ledger/LedgerLock.h"
#include "engine/ledger/schema/Schema.h"
#include "engine/platform/FileSystem.h"
#include "tests/support/Refusals.h"
#include "tests/support/ScribedLedger.h"
#include "tests/support/TestMain.h"

using namespace landfall;
using namespace landfall::test;

class TestLedgerFile : public QObject {
    Q_OBJECT

    static QByteArray contentsOf(const QString& path) {
        QFile file(path);
        return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
    }

    static void overwrite(const QString& path, qint64 at, const QByteArray& bytes) {
        QFile file(path);
        require(file.open(QIODevice::ReadWrite) && file.seek(at) && file.write(bytes) > 0, "cannot write");
    }

private Q_SLOTS:
    void lookingAtItsFilesTakesNoLockAway() {
        ScribedLedger scribed;
        scribed.addRun("may", 10);
        const auto isLocked = [](const QString& path) {
            QFile file(path);
            return file.open(QIODevice::ReadWrite) && isAnyByteLocked(file);
        };
        for (const QString& path : QStringList{scribed.path(), scribed.path() + "-shm"}) {
            QVERIFY(!contentsOf(path).isEmpty());
            QVERIFY2(isLocked(path), qPrintable(path));
        }
        scribed.close();
        QVERIFY(!isLocked(scribed.path()));
        QVERIFY(!QFile::exists(scribed.path() + "-wal"));
    }

    void aFileThatCannotBeUsedIsNamedAndLeftUntouched_data() {
        QTest::addColumn<int>("at");
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<QString>("message");
        QTest::newRow("not SQLite") << 0 << QByteArray("recipient,amount\n") << "not a Landfall ledger";
        QTest::newRow("another program's") << 68 << QByteArray("ABCD") << "not a Landfall ledger";
        QTest::newRow("a later format") << 63 << QByteArray("\x63") << "later version";
        QTest::newRow("damaged") << 5 * 4096 << QByteArray(40'000, 'x') << "damaged";
    }

    void aFileThatCannotBeUsedIsNamedAndLeftUntouched() {
        QFETCH(int, at);
        QFETCH(QByteArray, bytes);
        QFETCH(QString, message);
        ScribedLedger scribed;
        scribed.addRun("may", 10);
        scribed.close();
        overwrite(scribed.path(), at, bytes);
        const QByteArray before = contentsOf(scribed.path());
        VERIFY_CONTAINS(messageOf<Error>([&] { scribed.ledger(); }), message);
        QVERIFY(contentsOf(scribed.path()) == before);
    }

    void everyCommitIsSynced() {
        ScribedLedger scribed;
        QCOMPARE(scribed.ledger().db.query("PRAGMA journal_mode").value<QString>(), "wal");
        QCOMPARE(scribed.ledger().db.query("PRAGMA synchronous").value<int>(), 2);
    }

    void whatFollowsACommitIsAllOrNothingToo() {
        ScribedLedger scribed;
        Ledger& ledger = scribed.ledger();
        Database::Transaction first(ledger.db);
        first.commit();
        {
            const Database::Transaction givenUp(ledger.db);
            ledger.quarantines.hold(Address(), "a reason");
        }
        QVERIFY(!ledger.quarantines.holds(Address()));
    }

    void aViewerChangesNoByteAndCreatesNoFile() {
        ScribedLedger scribed;
        scribed.pay(scribed.addRun("may", 3), 3);
        scribed.close();
        const QByteArray before = contentsOf(scribed.path());
        const auto viewer = Ledger::open(scribed.path(), scribed.clock, Access::View);
        QCOMPARE(viewer->audits.compute(AuditTrigger::Request).intents, 3);
        const QTemporaryDir elsewhere;
        viewer->backUp(elsewhere.filePath("copy"));
        QCOMPARE(Ledger::open(elsewhere.filePath("copy"), scribed.clock)->runs.totals().count(), 3);
        QVERIFY_THROWS_EXCEPTION(Fault, viewer->audits.run(AuditTrigger::Request));
        QCOMPARE(QDir(scribed.folder.path()).entryList(QDir::Files), QStringList{"test.ledger"});
        QVERIFY(contentsOf(scribed.path()) == before);
    }

    void aMigrationKeepsTheRecordsOrChangesNothing() {
        ScribedLedger scribed;
        scribed.addRun("may", 3);
        Database& database = scribed.ledger().db;
        std::vector<std::string> steps = schemaSteps();
        steps.insert(steps.end(), {"ALTER TABLE run ADD COLUMN note TEXT", "not SQL"});
        QVERIFY_THROWS_EXCEPTION(Fault, migrate(database, steps));
        QCOMPARE(database.query("PRAGMA user_version").value<std::size_t>(), schemaSteps().size());
        steps.pop_back();
        migrate(database, steps);
        QCOMPARE(database.query("PRAGMA user_version").value<std::size_t>(), steps.size());
        QCOMPARE(database.query("SELECT name FROM run WHERE note IS NULL").value<QString>(), "may");
    }

    void aFullDiskLosesOnlyTheWriteThatMetIt() {
        ScribedLedger scribed;
        scribed.addRun("may", 3);
        scribed.ledger().db.execute("PRAGMA max_page_count = 1");
        VERIFY_CONTAINS(messageOf<Fault>([&] { scribed.addRun("june", 5000); }), "Free some space");
        QCOMPARE(scribed.ledger().runs.totals().count(), 3);
    }

    void aBackupIsWholeAndNeverOverwrites() {
        ScribedLedger scribed;
        scribed.sign(scribed.addRun("may", 3), 2);
        const QString copy = scribed.folder.filePath("copy");
        scribed.ledger().backUp(copy);
        QCOMPARE(Ledger::open(copy, scribed.clock)->transactions.live().size(), 1U);
        QVERIFY_THROWS_EXCEPTION(Refusal, scribed.ledger().backUp(copy));
    }

    void theLockHoldsUnderAnyNameUntilItsHolderIsGone() {
        ScribedLedger scribed;
        scribed.ledger();
        const QString link = scribed.folder.filePath("link");
        QVERIFY(QFile::link(scribed.path(), link));
        QVERIFY(!LedgerLock::isHeldFor(link, scribed.payer));
        QVERIFY(!QFile::exists(scribed.path() + ".lock"));
        auto held = LedgerLock::tryForAccount(scribed.path(), scribed.payer);
        QVERIFY(LedgerLock::isHeldFor(link, scribed.payer));
        QVERIFY(!LedgerLock::tryForAccount(link, scribed.payer));
        Address other = scribed.payer;
        other.bytes.back() ^= 1U;
        QVERIFY(LedgerLock::tryForAccount(link, other));
        held.reset();
        QVERIFY(!LedgerLock::isHeldFor(link, scribed.payer));
        QVERIFY(LedgerLock::tryForAccount(link, scribed.payer));
    }

    void paymentsThatAreAddedTogetherKeepTheirOrder() {
        ScribedLedger scribed;
        const RunId run = scribed.addRun("may", 3);
        Ledger& ledger = scribed.ledger();
        std::vector<Payment> payments;
        for (std::uint64_t i = 1; i <= 167; ++i)
            payments.push_back({.recipient = ScribedLedger::address(i), .amount = Amount(i), .received = Amount(i)});
        Database::Transaction write(ledger.db);
        IntentId id = ledger.intents.addAll(run, payments);
        write.commit();
        QCOMPARE(id, IntentId(4));
        for (const Payment& payment : payments) {
            QCOMPARE(ledger.intents.find(id).value().payment.amount, payment.amount);
            id = id + 1;
        }
        QCOMPARE(ledger.runs.totals().count(IntentState::Pending), 170);
    }

    void aWriteAmongSharedReadsSeesWhatOthersHaveCommitted() {
        ScribedLedger scribed;
        scribed.addRun("may", 1);
        const auto other = Ledger::open(scribed.path(), scribed.clock);
        const Database::SharedReads sharing(other->db);
        scribed.addRun("june", 2);
        QCOMPARE(other->runs.totals().count(IntentState::Pending), 1);
        other->payers.add(ScribedLedger::address(9));
        QCOMPARE(other->runs.totals().count(IntentState::Pending), 3);
    }
};

LANDFALL_TEST(TestLedgerFile)
#include "TestLedgerFile.moc"
