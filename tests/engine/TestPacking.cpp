#include "engine/rails/chain/Fees.h"
#include "engine/rails/chain/Marker.h"
#include "engine/rails/chain/Packing.h"
#include "tests/engine/Office.h"

using namespace landfall;
using namespace landfall::test;

/// What goes into a transaction, and what it costs.
class TestPacking : public QObject {
    Q_OBJECT

    static std::vector<std::size_t> sizesOf(const std::vector<Intent>& intents) {
        std::vector<std::size_t> sizes;
        for (const auto& group : pack(intents, 10, MessageVersion::Legacy, [](PackingId) { return 2; }))
            sizes.push_back(group.size());
        return sizes;
    }

private Q_SLOTS:
    void theMarkerLeavesRoomForNineteenLegacyTransfers() {
        QCOMPARE(capacityOf({}, MessageVersion::Legacy), 19);
        QCOMPARE(capacityOf({}, MessageVersion::V1), 61); // 64 accounts, less the payer and two programs.
        const QString longest = Marker::word(~0ULL);
        const Marker marker{longest, longest, 99'999'999'999, false, Tag()};
        QCOMPARE(Marker::endOf("[5] hello; [40] " + toText(marker.text()))->sequence, marker.sequence);
        QVERIFY(!Marker::endOf(toText(marker.text()) + "; [5] hello"));
    }

    void creatingAccountsIsBoundByTheInstructionTrace() {
        QCOMPARE(capacityOf({addressOf(9), true}, MessageVersion::V1), 7);
        QVERIFY(capacityOf({addressOf(9)}, MessageVersion::V1) > 50);
    }

    void onlyLikesTravelTogether() {
        std::vector<Intent> intents(26);
        QCOMPARE(sizesOf(intents), (std::vector<std::size_t>{19, 7}));
        intents[1].payment.memo = "thanks";
        intents[2].payment.notAfter = Timestamp(1s);
        for (const int i : {3, 4, 5})
            intents[i].payment.packing = PackingId(1);
        QCOMPARE(sizesOf(intents), (std::vector<std::size_t>{19, 1, 1, 2, 1, 2}));
    }

    void thePriorityFeeRisesOnlyWithExpiriesAndStopsAtTheCeiling() {
        const auto offer = [](std::uint64_t price, int expiries, std::uint64_t lastFee) {
            const FeeMarket market{.microLamportsPerUnit = price, .maxFee = Lamports(100'000)};
            return market.offer(signatureFee, 100'000, expiries, Lamports(lastFee)).value;
        };
        QCOMPARE(offer(0, 0, 0), 0U);
        QCOMPARE(offer(10'000, 0, 0), 1000U);
        QCOMPARE(offer(0, 1, 5000), 2000U);
        QCOMPARE(offer(0, 2, 7000), 8000U);
        QCOMPARE(offer(0, 3, 13'000), 32'000U);
        QCOMPARE(offer(0, 4, 37'000), 95'000U);
        QCOMPARE(offer(~0ULL, 0, 0), 95'000U);
    }

    void eachBumpOfANewAccountAddsUnits() {
        std::vector<Intent> intents(1);
        intents[0].payment.destination = {{}, 255, true};
        const Budget first = budgetFor({.units = 10'000}, intents);
        intents[0].payment.destination->bump = 251;
        QCOMPARE(budgetFor({.units = 10'000}, intents).computeUnits, first.computeUnits + 4 * 1500);
    }
};

LANDFALL_TEST(TestPacking)
#include "TestPacking.moc"
