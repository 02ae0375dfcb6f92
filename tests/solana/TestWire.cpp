#include "engine/solana/Keypair.h"
#include "engine/solana/Wire.h"
#include "tests/support/TestMain.h"

using namespace landfall;

namespace {

template <class Value>
Value filledWith(std::uint8_t byte) {
    Value value;
    value.bytes.fill(byte);
    return value;
}

} // namespace

class TestWire : public QObject {
    Q_OBJECT

    const Keypair m_payer{filledWith<Address>(1).bytes};
    const Keypair m_recipient{filledWith<Address>(2).bytes};

    [[nodiscard]] MessageDraft oneSol(MessageVersion version) const {
        return {version,
                m_payer.address(),
                filledWith<Blockhash>(3),
                {instructions::transfer(m_payer.address(), m_recipient.address(), Lamports(1'000'000'000))}};
    }

private Q_SLOTS:
    void legacyVector() {
        QCOMPARE(m_payer.address().base58(), "AKnL4NNf3DGWZJS6cPknBuEGnVsV4A4m5tgebLHaRSZ9");
        const Transaction transaction = sign(*compile(oneSol(MessageVersion::Legacy)), m_payer);
        QCOMPARE(transaction.signatures[0].base58(),
                 "2MGmWjEZqMWr723DnXxBirr5C1uNEz5UP1UPM91ZtovWkSUNdM5R6URs1Cp7M2A7SKF1K9V2uV9rLNrXN6csxV8k");
        QCOMPARE(toBase64(serialize(transaction)),
                 "AUN/qSS1R4HCsB4jdAub37977Wpl/6cCbVjTTlBXriaVtcuqV5DI/21+ZTnU1cYxtIQYiAcOQyCWcHpmYq5nwgkBAAEDiojj"
                 "3XQJ8ZX9UtstPLpdcspnCb8dlBIb83SIAbQPb1yBOXcOqH0XX1ajVGbDTH7My42KkbTuN6Jd9g9bj8mzlAAAAAAAAAAAAAAA"
                 "AAAAAAAAAAAAAAAAAAAAAAAAAAAAAwMDAwMDAwMDAwMDAwMDAwMDAwMDAwMDAwMDAwMDAwMBAgIAAQwCAAAAAMqaOwAAAAA=");
    }

    void v1Vector() {
        MessageDraft draft = oneSol(MessageVersion::V1);
        draft.budget = Budget{150, 32'768, Lamports(1000)};
        const Transaction transaction = sign(*compile(draft), m_payer);
        QCOMPARE(transaction.signatures[0].base58(),
                 "62FvM1bR1Gxt9uPuTVJmuLHoUmvTB5Cr2kmr3JXKjbxMoDQMX78aZ5ua5WCyTxLXs7byvR1H7pAnyYcXJjWZFZ1u");
        QCOMPARE(serialize(transaction).size(), 236U);
        QCOMPARE(feeOf(transaction.message), Lamports(6000));
    }

    void everyVersionReadsBackAndNoPrefixDoes() {
        for (const MessageVersion version : valuesOf<MessageVersion>()) {
            MessageDraft draft = oneSol(version);
            draft.tables = {{filledWith<Address>(9), {filledWith<Address>(8), m_recipient.address()}}};
            const Transaction transaction = sign(*compile(draft), m_payer);
            QCOMPARE(transaction.message.lookups.size(), version == MessageVersion::V0 ? 1U : 0U);
            const Bytes bytes = serialize(transaction);
            const auto parsed = parseTransaction(bytes);
            QVERIFY(parsed && parsed->message == transaction.message && hasValidSignatures(*parsed));
            QVERIFY(decompile(parsed->message, draft.tables) == draft.instructions);
            for (std::size_t size = 0; size < bytes.size(); ++size)
                QVERIFY(!parseTransaction(ByteView(bytes).first(size)));
        }
    }

    void limits_data() {
        QTest::addColumn<MessageVersion>("version");
        QTest::addColumn<int>("transfers");
        QTest::addColumn<bool>("fits");
        QTest::newRow("legacy, full") << MessageVersion::Legacy << 20 << true;
        QTest::newRow("legacy, too many bytes") << MessageVersion::Legacy << 21 << false;
        QTest::newRow("v1, full") << MessageVersion::V1 << 62 << true;
        QTest::newRow("v1, too many accounts") << MessageVersion::V1 << 63 << false;
    }

    void limits() {
        QFETCH(MessageVersion, version);
        QFETCH(int, transfers);
        MessageDraft draft{version, m_payer.address(), {}, {}, Budget{10'000, 10'000, Lamports(1)}};
        for (int i = 1; i <= transfers; ++i)
            draft.instructions.push_back(
                instructions::transfer(draft.payer, filledWith<Address>(static_cast<std::uint8_t>(i)), Lamports(1)));
        QTEST(compile(draft).has_value(), "fits");
    }

    void thePriorityFeeIsNeverRoundedUp() {
        for (const std::uint32_t units : {1U, 7U, 16'411U, 999'999U, maxComputeUnits}) {
            MessageDraft draft = oneSol(MessageVersion::Legacy);
            draft.budget = Budget{units, 0, Lamports(95'000)};
            const Lamports fee = feeOf(*compile(draft));
            QVERIFY(fee <= Lamports(100'000) && fee >= Lamports(99'998));
        }
    }
};

LANDFALL_TEST(TestWire)
#include "TestWire.moc"
