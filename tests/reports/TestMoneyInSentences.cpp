#include "engine/domain/codes/Money.h"
#include "engine/text/Wording.h"
#include "tests/support/TestMain.h"

#include <QScopeGuard>

using namespace landfall;

class TestMoneyInSentences : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void onlyTheConsoleUsesSeparators() {
        const auto restore = qScopeGuard([before = QLocale()] { QLocale::setDefault(before); });
        QLocale::setDefault(QLocale::German);
        const Asset usdc{Token{.decimals = 6}, "USDC"};
        const Reason stored = Reason::fromStored(money(usdc, Total(12'500'500'000)).stored());
        QCOMPARE(wordsFor(stored, Audience::Console), "12.500,50 USDC");
        QCOMPARE(wordsFor(stored, Audience::CommandLine), "12500.5 USDC");
        QCOMPARE(wordsFor(stored, Audience::Program), "12500.5 USDC");
    }

    void aWholeNumberKeepsItsZeros() {
        const Asset points{Token{.decimals = 0}, "PTS"};
        QCOMPARE(wordsFor(money(points, Total(100)), Audience::Program), "100 PTS");
        QCOMPARE(wordsFor(money(Asset(), Total(10'000'000'000)), Audience::Program), "10 SOL");
    }
};

LANDFALL_TEST(TestMoneyInSentences)
#include "TestMoneyInSentences.moc"
