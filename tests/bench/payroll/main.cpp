// Usage: bench-payroll
// Pays the same 400 people month after month, and times a month on a young ledger and on much older ones. The
// chain's time is simulated, so the figures hold only Landfall's own work, and the sandbox's.

#include "engine/core/SimulatedClock.h"
#include "engine/sandbox/Sandbox.h"
#include "engine/service/Engine.h"
#include "engine/solana/Keypair.h"

#include <QCoreApplication>
#include <QElapsedTimer>
#include <QTemporaryDir>
#include <QTextStream>

#include <fstream>

using namespace landfall;

namespace {

constexpr int staff = 400;
constexpr std::array ages{12, 120, 240};
constexpr int monthsTimed = 5;

class Employer {
public:
    Employer() {
        m_sandbox.welcome(m_payer->address());
        std::ranges::generate(m_people, [] { return Keypair::generate()->address(); });
    }

    /// Gives the milliseconds from the file to the audit.
    std::int64_t payNextMonth() {
        const QString path = writeNextFile();
        QElapsedTimer timer;
        timer.start();
        Settings settings;
        settings.urls << Sandbox::url;
        Engine engine({m_clock, m_sandbox, m_random}, m_folder.filePath("ledger"), settings);
        engine.addSigner(m_payer);
        PlanOptions options{m_payer->address()};
        options.allowRepeat = true;
        const RunId run = engine.accept(m_clock.run(engine.plan(readPayoutFile(path, {}), options)), "bench");
        m_clock.run(engine.send({run}));
        require(engine.ledger().runs.totals(run).count(IntentState::Paid) == staff, "everyone is paid");
        return timer.elapsed();
    }

    [[nodiscard]] int monthsPaid() const { return m_monthsPaid; }

private:
    /// Nine in ten get the same as every month.
    QString writeNextFile() {
        ++m_monthsPaid;
        QString path = m_folder.filePath(fill("month-%1.csv", m_monthsPaid));
        std::ofstream file(path.toStdString());
        file << "employee id,name,recipient,amount\n";
        for (int i = 0; i < staff; ++i) {
            const int extra = i % 10 == 0 ? m_monthsPaid : 0;
            file << 'E' << i << ",Person " << i << ',' << m_people[i].base58() << ",0.01" << 1000 + i + extra << '\n';
        }
        return path;
    }

    QTemporaryDir m_folder;
    SimulatedClock m_clock;
    Random m_random{1};
    Sandbox m_sandbox{m_clock, {}};
    std::shared_ptr<Keypair> m_payer = Sandbox::practiceKey();
    std::vector<Address> m_people = std::vector<Address>(staff);
    int m_monthsPaid = 0;
};

} // namespace

int main(int argc, char** argv) try {
    const QCoreApplication application(argc, argv);
    Employer employer;
    for (const int age : ages) {
        while (employer.monthsPaid() < age)
            employer.payNextMonth();
        std::array<std::int64_t, monthsTimed> times{};
        std::ranges::generate(times, [&] { return employer.payNextMonth(); });
        std::ranges::sort(times);
        QTextStream(stdout) << fill("%1 people after %2 months: %3 ms", staff, age, times[monthsTimed / 2]) << Qt::endl;
    }
} catch (const std::exception& error) {
    QTextStream(stderr) << error.what() << Qt::endl;
    return 1;
}
