#include "engine/core/Random.h"
#include "engine/solana/Accounts.h"
#include "engine/solana/Amount.h"
#include "engine/solana/Cluster.h"
#include "engine/solana/Derivation.h"
#include "tests/support/TestMain.h"

#include <sodium.h>

using namespace landfall;

class TestValues : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void base58HasOneSpelling() {
        QCOMPARE(Address().base58(), std::string(32, '1'));
        QCOMPARE(encodeBase58(asBytes("Hello World!")), "2NEpo7TZRRrLZSi2U");
        const std::string good = "9hSR6S7WPtxmTojgo6GG3k4yDPecgJY292j7xrsUGWBu";
        QVERIFY(Address::parse(good));
        for (const std::string& bad : {good.substr(0, 40), "1" + good, good + "1", good.substr(1) + "O", std::string(),
                                       std::string(31, '1'), std::string(33, '1'), std::string(44, 'z')})
            QVERIFY2(!Address::parse(bad), bad.c_str());
    }

    void base58WritesAWholeMessage() {
        const std::string text = encodeBase58(Bytes(200, 0xff));
        QCOMPARE(text.size(), std::size_t{274});
        QVERIFY(text.starts_with("2hzFmVcABxeCt1Q8") && text.ends_with("1x5cgJ5GTQf5zNsG"));
    }

    void base58ReadsWhatItWrites() {
        Random random(1);
        for (int round = 0; round < 2000; ++round) {
            Signature signature;
            for (auto i = static_cast<std::size_t>(random.between(0, 64)); i < 64; ++i)
                signature.bytes[i] = static_cast<std::uint8_t>(random.next());
            QVERIFY(Signature::parse(signature.base58()) == signature);
        }
    }

    void amountsAreExact() {
        QCOMPARE(parseAmount("1.005", 9)->value, 1'005'000'000U);
        QCOMPARE(parseAmount(".25", 2)->value, 25U);
        QCOMPARE(parseAmount("1.500000000000", 9)->value, 1'500'000'000U);
        QCOMPARE(parseAmount("18446744073.709551615", 9)->value, UINT64_MAX);
        QCOMPARE(parseAmount("18446744073.709551616", 9).error(), AmountError::TooLarge);
        QCOMPARE(parseAmount("1.0000000001", 9).error(), AmountError::TooManyDecimals);
        for (const char* text : {"", ".", "-1", "+1", "1e3", "1,5", "1.2.3", " 1"})
            QCOMPARE(parseAmount(text, 9).error(), AmountError::NotANumber);
        QCOMPARE(formatAmount(Amount(100), 0), "100");
        QCOMPARE(formatAmount(Amount(0), 9), "0");
        QCOMPARE(formatFixed(Amount(15), 3), "0.015");
        QCOMPARE(formatAmount(Total(Amount(UINT64_MAX)) + Amount(5), 1), "1844674407370955162");
    }

    void amountsReadWhatTheyWrite() {
        Random random(2);
        for (int round = 0; round < 2000; ++round) {
            const Amount amount(random.next() >> random.between(0, 63));
            const auto decimals = static_cast<int>(random.between(0, 20));
            QCOMPARE(*parseAmount(formatAmount(amount, decimals), decimals), amount);
        }
    }

    void theCurveTestAgreesWithDecompressing() {
        std::vector<Address> addresses(2000);
        Random random(3);
        for (Address& address : addresses)
            std::ranges::generate(address.bytes, [&] { return static_cast<std::uint8_t>(random.next()); });
        // Both ends of the field, and past it, with either sign.
        for (std::uint8_t low = 0; low < 32; ++low) {
            for (const std::uint8_t sign : std::array<std::uint8_t, 2>{0, 0x80}) {
                Address small{{low}};
                small.bytes.back() = sign;
                Address large;
                std::ranges::transform(small.bytes, large.bytes.begin(), std::bit_not<std::uint8_t>());
                addresses.insert(addresses.end(), {small, large});
            }
        }
        const std::array<std::uint8_t, 32> identity{1};
        std::array<std::uint8_t, 32> sum{};
        for (const Address& address : addresses)
            QCOMPARE(isOnCurve(address),
                     crypto_core_ed25519_add(sum.data(), address.bytes.data(), identity.data()) == 0);
    }

    void associatedTokenAddresses() {
        const Address payer = *Address::parse("AKnL4NNf3DGWZJS6cPknBuEGnVsV4A4m5tgebLHaRSZ9");
        const Address recipient = *Address::parse("9hSR6S7WPtxmTojgo6GG3k4yDPecgJY292j7xrsUGWBu");
        const auto derive = [](const Address& wallet, const Address& program) {
            const DerivedAddress derived = associatedTokenAddress(wallet, {*usdcMint(Cluster::Mainnet), program});
            return derived.address.base58() + " " + std::to_string(derived.bump);
        };
        QCOMPARE(derive(payer, programs::token), "3wvJdyFnGvaMWpbq93NU91SggiVRveULUXL6iX5VZDGP 254");
        QCOMPARE(derive(recipient, programs::token), "ASZ2TDDNJG2n42TxAezqNNzwWipykHrENDKMCoLKgzup 255");
        QCOMPARE(derive(recipient, programs::token2022), "DvPz9DgjQmJ4veFXJx2Wkwn1UQLN37kY9WUD2G4ekXC 253");
    }

    void transferFeesRoundUpToTheirMaximum() {
        QCOMPARE((TransferFee{0, Amount(100), 100}.on(Amount(1001))), Amount(11));
        QCOMPARE((TransferFee{0, Amount(100), 100}.on(Amount(UINT64_MAX))), Amount(100));
    }
};

LANDFALL_TEST(TestValues)
#include "TestValues.moc"
