// Usage: bench-engine PAYMENTS [SEED [provider]]
// Pays that many people on a sandbox with no latency, in real time and with the ledger on disk. Then times the
// duplicate audit, and a start with 100 transactions in flight. With "provider", it only pays them through the
// practice provider, which answers in 200 ms.

#include "engine/core/SystemClock.h"
#include "engine/sandbox/PracticeProvider.h"
#include "engine/service/Engine.h"
#include "engine/solana/Derivation.h"
#include "engine/solana/Keypair.h"
#include "tests/bench/PeakMemory.h"

#include <QCoreApplication>
#include <QElapsedTimer>
#include <QTemporaryDir>
#include <QTextStream>

#include <fstream>

using namespace landfall;

namespace {

constexpr int transactionsLeftInFlight = 100;

void report(const QString& what, std::int64_t figure, const char* unit) {
    QTextStream(stdout) << what.leftJustified(52) << grouped(figure).rightJustified(10) << ' ' << unit << Qt::endl;
}

class Bench {
public:
    explicit Bench(std::uint64_t seed) : m_random(seed), m_sandbox(m_clock, {.seed = seed, .latency = 0ms}) {
        m_sandbox.welcome(m_payer->address());
    }

    void pay(int payments) {
        const QString path = writePayouts("payroll.csv", payments);
        QElapsedTimer timer;
        timer.start();
        const auto engine = start({});
        const RunId run = store(*engine, path);
        const std::int64_t stored = timer.elapsed();
        const SendResult result = m_clock.run(engine->send({run}));
        const std::int64_t elapsed = timer.elapsed();
        require(engine->ledger().runs.totals(run).count(IntentState::Paid) == payments && result.audit.duplicates == 0,
                "not everyone was paid once");
        report(fill("%1 payments, from the file to the audit", grouped(payments)), elapsed, "ms");
        report("  of that, checking and storing the file", stored, "ms");
        report("  rate", std::int64_t{payments} * 1000 / elapsed, "a second");
        report("  peak memory, the sandbox's included", bench::peakMegabytes(), "MB");
    }

    void payThroughProvider(int payments) {
        PracticeProvider provider(m_clock, m_sandbox, m_random.next());
        provider.faults.latency = 200ms;
        const QString path = writePayouts("payroll.csv", payments);
        QElapsedTimer timer;
        timer.start();
        const auto engine = start({});
        m_clock.run(engine->connectProvider(provider, {PracticeProvider::url, "token", PracticeProvider::walletId}));
        const Plan plan = m_clock.run(engine->plan(readPayoutFile(path, {}), {provider.address()}));
        m_clock.run(engine->send({engine->accept(plan, "bench")}));
        require(engine->ledger().runs.totals().count(IntentState::Paid) == payments, "not everyone was paid");
        report(fill("%1 payments through a provider", grouped(payments)), timer.elapsed(), "ms");
    }

    void audit() {
        const auto engine = start({});
        QElapsedTimer timer;
        timer.start();
        const Audit audit = engine->audit();
        report(fill("duplicate audit over %1 intents", grouped(audit.intents)), timer.elapsed(), "ms");
    }

    void recover() {
        leaveInFlight();
        std::optional<std::int64_t> firstLook;
        QElapsedTimer timer;
        m_sandbox.hooks().onCall = [&](const SandboxCall& call, HttpReply&) {
            if (!firstLook && call.method == "getSignatureStatuses")
                firstLook = timer.elapsed();
        };
        timer.start();
        const auto engine = start({});
        const Task<SendResult> sending = engine->send({});
        while (!firstLook)
            m_clock.run(m_clock.sleep(1ms));
        report(fill("start to the first look-up, with %1 in flight", transactionsLeftInFlight), *firstLook, "ms");
        m_sandbox.hooks().onCall = {};
    }

private:
    std::unique_ptr<Engine> start(Settings settings) {
        settings.urls << Sandbox::url;
        auto engine =
            std::make_unique<Engine>(Environment{m_clock, m_sandbox, m_random}, m_folder.filePath("ledger"), settings);
        engine->addSigner(m_payer);
        return engine;
    }

    RunId store(Engine& engine, const QString& path) {
        return engine.accept(m_clock.run(engine.plan(readPayoutFile(path, {}), {m_payer->address()})), "bench");
    }

    QString writePayouts(const QString& name, int payments) {
        std::ofstream file(m_folder.filePath(name).toStdString());
        file << "recipient,amount\n";
        for (int written = 0; written < payments;) {
            Address address;
            std::ranges::generate(address.bytes, [this] { return static_cast<std::uint8_t>(m_random.next()); });
            if (isOnCurve(address))
                file << address.base58() << ",0.01" << ++written % 1000 << '\n';
        }
        return m_folder.filePath(name);
    }

    /// The engine goes away in mid-run, as in a crash.
    void leaveInFlight() {
        m_sandbox.faults().lostBroadcasts = 100;
        const auto engine = start({.maxInFlight = transactionsLeftInFlight});
        const Task<SendResult> sending = engine->send({store(*engine, writePayouts("bonus.csv", 10'000))});
        while (engine->status().inFlight < transactionsLeftInFlight)
            m_clock.run(m_clock.sleep(1ms));
    }

    QTemporaryDir m_folder;
    SystemClock m_clock;
    Random m_random;
    Sandbox m_sandbox;
    std::shared_ptr<Keypair> m_payer = Sandbox::practiceKey();
};

} // namespace

int main(int argc, char** argv) try {
    const QCoreApplication application(argc, argv);
    QLocale::setDefault(QLocale::English);
    const int payments = QCoreApplication::arguments().value(1).toInt();
    if (payments < 1)
        throw Refusal("Usage: bench-engine PAYMENTS [SEED [provider]]");
    Bench bench(QCoreApplication::arguments().value(2, "1").toULongLong());
    if (QCoreApplication::arguments().value(3) == "provider") {
        bench.payThroughProvider(payments);
        return 0;
    }
    bench.pay(payments);
    bench.audit();
    bench.recover();
} catch (const std::exception& error) {
    QTextStream(stderr) << error.what() << Qt::endl;
    return 1;
}
