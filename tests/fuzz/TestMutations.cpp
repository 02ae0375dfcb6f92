#include "engine/core/Random.h"
#include "tests/fuzz/targets/Target.h"
#include "tests/support/TestMain.h"

using namespace landfall;

/// The fuzz targets, on seeded mutations of their seeds: the same every time, and with no need of libFuzzer.
class TestMutations : public QObject {
    Q_OBJECT

    static std::size_t below(Random& random, std::size_t limit) { return random.next() % limit; }

    static void mutate(std::string& input, const std::string& donor, Random& random) {
        const std::size_t at = below(random, input.size() + 1);
        const std::size_t length = 1 + below(random, random.percent(80) ? 2 : 40);
        switch (below(random, 4)) {
        case 0: input.erase(at, length); break;
        case 1: input.replace(at, 1, 1, static_cast<char>(random.next())); break;
        case 2: input.insert(at, donor, below(random, donor.size()), length); break;
        default: input.replace(at, length, donor, below(random, donor.size()), length); break;
        }
    }

private Q_SLOTS:
    void breakNoParser_data() {
        QTest::addColumn<fuzz::Target>("target");
        for (const fuzz::Target& target : fuzz::allTargets())
            QTest::newRow(std::string(target.name).c_str()) << target;
    }
    void breakNoParser() {
        QFETCH(fuzz::Target, target);
        for (const std::string& seed : target.seeds)
            QVERIFY2(target.accepts(seed), seed.c_str());
        constexpr int rounds = 3000;
        Random random(1);
        int accepted = 0;
        for (int round = 0; round < rounds; ++round) {
            std::string input = target.seeds[below(random, target.seeds.size())];
            for (auto left = random.between(1, 3); left > 0; --left)
                mutate(input, target.seeds[below(random, target.seeds.size())], random);
            try {
                accepted += target.accepts(input) ? 1 : 0;
            } catch (const std::exception& error) {
                QFAIL(qPrintable(fill("%1, on the input %2 (base64)", error.what(), toBase64(asBytes(input)))));
            }
        }
        QVERIFY2(accepted > 0 && accepted < rounds, "the mutations must fall on both sides");
    }
};

LANDFALL_TEST(TestMutations)
#include "TestMutations.moc"
