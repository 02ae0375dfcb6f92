#include "engine/text/Story.h"
#include "tests/reports/Books.h"
#include "tests/support/TestMain.h"

using namespace landfall;
using namespace landfall::test;

class TestStory : public QObject {
    Q_OBJECT

    static QStringList titles(const std::vector<StoryEntry>& story) {
        QStringList list;
        for (const StoryEntry& entry : story)
            list << entry.title;
        return list;
    }

private Q_SLOTS:
    void tellsEachStepInOrder() {
        Books books;
        TransactionStore& store = books.ledger->transactions;
        const IntentId intent = books.add(Books::payment(2, 5));
        const TransactionId lost = books.sign({intent});
        books.settle(lost, {Outcome::Expired, Evidence::Cache});
        const TransactionId id = books.sign({intent});
        store.recordAttempt({id, books.clock.calendarTime(), "https://a", "timed out", ErrorClass::Transport});
        store.recordAttempt({id, books.clock.calendarTime(), "https://b", "accepted"});
        TransactionRecord record = store.get(id);
        store.recordSighting(record, Slot(99), "confirmed");
        books.land(id);

        const auto story = storyOf(*books.ledger, store.get(id));
        QCOMPARE(titles(story), (QStringList{"Signed", "Sent to https://a: No usable answer", "Sent to https://b",
                                             "Sighted", "Landed"}));
        VERIFY_CONTAINS(story[0].detail, "proven to have expired");
        VERIFY_CONTAINS(story[0].detail, toText(store.get(lost).signature));
        QCOMPARE(story[1].detail, "timed out");
        QCOMPARE(story[4].kind, StoryKind::Paid);
        VERIFY_CONTAINS(story[4].detail, "finalized in slot 99");
    }

    void landingWithAnErrorIsNotPaying() {
        Books books;
        const IntentId intent = books.add(Books::payment(2, 5));
        books.land(books.sign({intent}), "\"AccountInUse\"");
        books.fail(intent, "the account is frozen");

        const auto story = storyOf(*books.ledger, books.intent(intent));
        QCOMPARE(titles(story), (QStringList{"Signed", "Landed with an error", "Failed"}));
        QCOMPARE(story[1].kind, StoryKind::Trouble);
        VERIFY_CONTAINS(story[1].detail, "AccountInUse");
    }

    void aCorrectedVerdictStaysInTheStory() {
        Books books;
        const TransactionId first =
            books.payTwice(books.add(Books::payment(2, 5)), {"ana", "not in the explorer"}).first;

        const auto story = storyOf(*books.ledger, books.ledger->transactions.get(first));
        QCOMPARE(titles(story),
                 (QStringList{"Signed", "Outcome unknown", "Expired, decided by ana", "Outcome corrected: Landed"}));
        QCOMPARE(story[2].kind, StoryKind::Decision);
        VERIFY_CONTAINS(story[2].detail, "not in the explorer");
    }

    void proofOfAPersonsVerdictIsNoCorrection() {
        Books books;
        const TransactionId id = books.sign({books.add(Books::payment(2, 5))});
        books.settle(id, {.detail = "the node has pruned those blocks"});
        books.settle(id, {Outcome::Landed, Evidence::Operator, {}, {}, "\"ReportedByAPerson\""}, {"ana", "it failed"});
        books.land(id, "\"AccountInUse\"");

        QCOMPARE(titles(storyOf(*books.ledger, books.ledger->transactions.get(id))).back(), "Landed with an error");
    }
};

LANDFALL_TEST(TestStory)
#include "TestStory.moc"
