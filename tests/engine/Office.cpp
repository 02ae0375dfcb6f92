#include "tests/engine/Office.h"

#include "engine/service/Restore.h"

#include <QBuffer>

namespace landfall::test {
namespace {

QString linesOf(const Plan& plan, const std::vector<Remark>& remarks) {
    QStringList lines;
    for (const Remark& remark : remarks)
        lines << toText(plan.located(remark));
    return lines.join(u'\n');
}

} // namespace

Office::Office(Settings settings, const SandboxOptions& options) : Stage(options), settings(std::move(settings)) {
    if (this->settings.urls.isEmpty())
        this->settings.urls << Sandbox::url;
    sandbox.setBalance(payer.address(), Lamports(10'000 * oneSol.value));
    sandbox.hooks().onSigned = [this](const Transaction& transaction) { ++posts[transaction.signatures.front()]; };
    restart();
}

void Office::restart(const QString& ledgerName) {
    engine.reset();
    engine = std::make_unique<Engine>(Environment{clock, sandbox, m_random}, QDir(folder.path()).filePath(ledgerName),
                                      settings, [this](const Reason& warning) { warnings << toText(warning); });
    engine->addSigner(std::make_shared<Keypair>(addressOf(1).bytes));
}

void Office::tryFirstRow(const Plan& plan) {
    const SendScope trial{store(plan), 1};
    clock.run(engine->send(trial));
}

void Office::failRow(std::int64_t id) {
    Database::Transaction write(ledger().db);
    require(ledger().intents.fail(intent(id), {.reason = "refused"}), "it is pending");
    write.commit();
}

void Office::backUp() {
    clock.run(engine->createLedger());
    ledger().backUp(folder.filePath("backup"));
}

void Office::putBack() {
    engine.reset();
    putBackupInPlace(folder.filePath("backup"), folder.filePath("ledger"));
    restart();
}

Audit Office::restore() {
    putBack();
    return clock.run(engine->catchUp({"on-call", "the disk failed"})).audit;
}

Address Office::person(int number) {
    static std::map<int, Address> known;
    if (!known.contains(number)) {
        const std::array<std::uint8_t, 32> seed{static_cast<std::uint8_t>(number),
                                                static_cast<std::uint8_t>(number >> 8), 0xee};
        known[number] = Keypair(seed).address();
    }
    return known.at(number);
}

QString Office::rows(int first, int last, const QString& amount) {
    QString text;
    for (int number = first; number <= last; ++number)
        text += toText(person(number)) + u',' + amount + u'\n';
    return text;
}

Plan Office::plan(const QString& csv, PlanOptions options, const FileOptions& fileOptions) {
    QByteArray bytes = csv.toUtf8();
    QBuffer buffer(&bytes);
    buffer.open(QIODevice::ReadOnly);
    if (options.payer == Address())
        options.payer = payer.address();
    return clock.run(engine->plan(parsePayoutFile(buffer, "payouts.csv", fileOptions), options));
}

Plan Office::planCalls(std::vector<InstructionRow> calls) {
    return clock.run(engine->plan(InstructionFile{"calls.jsonl", std::move(calls)}, {payer.address()}));
}

void Office::waitFor(const std::function<bool()>& condition) {
    const Instant limit = clock.now() + 1h;
    while (!condition())
        require(clock.now() < limit && clock.step(), "the condition never holds");
}

void Office::crashWhen(const std::function<bool()>& condition) {
    {
        const Task<SendResult> sending = engine->send({});
        waitFor(condition);
    }
    restart();
}

void Office::loseTrackOf(const QString& csv, Fate fate) {
    sandbox.hooks().fate = [this, fate](const Transaction&) {
        sandbox.faults().outage = Outage::Reset;
        return fate;
    };
    pay(csv);
    sandbox.hooks().fate = {};
    require(count(IntentState::Unknown) > 0, "the outcome is known");
}

bool Office::eachHolds(int first, int last, Lamports lamports) {
    for (int number = first; number <= last; ++number) {
        if (sandbox.balance(person(number)) != lamports)
            return false;
    }
    return true;
}

QString problemsOf(const Plan& plan) {
    return linesOf(plan, plan.problems);
}

QString warningsOf(const Plan& plan) {
    return linesOf(plan, plan.warnings);
}

} // namespace landfall::test
