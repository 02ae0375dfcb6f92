#include "models/LiveQuery.h"
#include "tests/support/Eventually.h"
#include "tests/support/ScribedLedger.h"
#include "tests/support/TestMain.h"

#include <QDir>
#include <QSemaphore>

namespace landfall::test {

class TestLedgerFeed : public QObject {
    Q_OBJECT

    static QMap<QString, QByteArray> filesIn(const QDir& folder) {
        QMap<QString, QByteArray> files;
        for (const QString& name : folder.entryList(QDir::Files)) {
            QFile file(folder.filePath(name));
            files[name] = file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
        }
        return files;
    }

private Q_SLOTS:
    void waitsForALedgerAndFollowsItsCommits() {
        ScribedLedger scribed;
        const LedgerFeed feed(scribed.path(), Access::Read);
        EVENTUALLY(feed.state() == LedgerFeed::State::Absent);
        QVERIFY(!QFile::exists(scribed.path()));
        const RunId run = scribed.addRun("run", 3);
        EVENTUALLY_EQUAL(feed.summary().totals.count(), 3);
        scribed.settle(scribed.sign(run, 2), Outcome::Unknown);
        EVENTUALLY_EQUAL(feed.summary().totals.count(IntentState::Unknown), 2);
        QCOMPARE(feed.summary().quarantines.size(), 1U);
    }

    void namesAFileThatIsNoLedgerAndLeavesItAlone() {
        const ScribedLedger scribed;
        QFile file(scribed.path());
        QVERIFY(file.open(QIODevice::WriteOnly) && file.write(QByteArray(4096, 'x')) > 0 && file.flush());
        const auto before = filesIn(scribed.folder.path());
        const LedgerFeed feed(scribed.path(), Access::Read);
        EVENTUALLY(feed.state() == LedgerFeed::State::Failed);
        VERIFY_CONTAINS(feed.failure(), "not a Landfall ledger");
        QCOMPARE(filesIn(scribed.folder.path()), before);
    }

    void aViewerChangesNoByte() {
        ScribedLedger scribed;
        scribed.pay(scribed.addRun("run", 3), 3);
        scribed.close();
        const auto before = filesIn(scribed.folder.path());
        {
            LedgerFeed feed(scribed.path(), Access::View);
            QString refusal;
            feed.ask(
                this,
                [](const Ledger& ledger) { return const_cast<Ledger&>(ledger).audits.run(AuditTrigger::Request); },
                [](const Audit&) {}, [&](const QString& message) { refusal = message; }, QueryCost::Bulk);
            EVENTUALLY(feed.summary().totals.count() == 3 && !refusal.isEmpty());
            QCOMPARE(filesIn(scribed.folder.path()), before);
        }
        QCOMPARE(filesIn(scribed.folder.path()), before);
    }

    void aViewerSeesASenderThatCameLater() {
        ScribedLedger scribed;
        const RunId run = scribed.addRun("run", 3);
        scribed.close();
        const LedgerFeed feed(scribed.path(), Access::View);
        EVENTUALLY_EQUAL(feed.summary().totals.count(), 3);
        scribed.pay(run, 2);
        EVENTUALLY_EQUAL(feed.summary().totals.count(IntentState::Paid), 2);
    }

    void lateAnswersAreDroppedAndQuickQueriesDoNotWait() {
        ScribedLedger scribed;
        scribed.addRun("run", 1);
        QSemaphore gate;
        QStringList answers;
        const auto note = [&](const QString& answer) { answers << answer; };
        LedgerFeed feed(scribed.path(), Access::Read);
        const QSemaphoreReleaser neverLeftShut(gate);
        EVENTUALLY(feed.state() == LedgerFeed::State::Ready);
        LiveQuery query(feed);
        query.set([&](const Ledger&) { return gate.acquire(), QString("replaced"); }, note, QueryCost::Lists);
        feed.ask(
            std::make_unique<QObject>().get(), [](const Ledger&) { return QString("orphan"); }, note, {},
            QueryCost::Lists);
        query.set([](const Ledger&) { return QString("wanted"); }, note);
        EVENTUALLY_EQUAL(answers, QStringList{"wanted"});
        gate.release();
        feed.ask(
            this, [](const Ledger&) { return QString("last"); }, note, {}, QueryCost::Lists);
        EVENTUALLY_EQUAL(answers, (QStringList{"wanted", "last"}));
    }

    void aPausedQueryCatchesUp() {
        ScribedLedger scribed;
        const RunId run = scribed.addRun("run", 3);
        LedgerFeed feed(scribed.path(), Access::Read);
        LiveQuery query(feed);
        std::int64_t pending = -1;
        query.set([](const Ledger& ledger) { return ledger.runs.totals().count(IntentState::Pending); },
                  [&](std::int64_t count) { pending = count; });
        EVENTUALLY_EQUAL(pending, 3);
        query.setPaused(true);
        scribed.pay(run, 2);
        EVENTUALLY_EQUAL(feed.summary().totals.count(IntentState::Paid), 2);
        QCOMPARE(pending, 3);
        query.setPaused(false);
        EVENTUALLY_EQUAL(pending, 1);
    }
};

LANDFALL_TEST(TestLedgerFeed)

} // namespace landfall::test

#include "TestLedgerFeed.moc"
