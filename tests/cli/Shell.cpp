#include "tests/cli/Shell.h"

#include "engine/core/Error.h"
#include "engine/solana/Amount.h"
#include "engine/solana/Keypair.h"

#include <QFile>

#include <sys/resource.h>
#include <unistd.h>

namespace landfall::test {

bool Shell::has(const QString& name) const {
    return QFile::exists(path(name));
}

void Shell::write(const QString& name, const QString& content) const {
    QFile file(path(name));
    require(file.open(QIODevice::WriteOnly) && file.write(content.toUtf8()) >= 0, "cannot write the test's file");
}

QByteArray Shell::read(const QString& name) const {
    QFile file(path(name));
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

Address Shell::person(int number) {
    std::array<std::uint8_t, Keypair::seedSize> seed{};
    std::memcpy(seed.data(), &number, sizeof number);
    return Keypair(seed).address();
}

Lamports Shell::wage(int number) {
    return Lamports(1'000'000'001 + number);
}

void Shell::writePayroll(int count) const {
    QString csv = "recipient,amount,reference\n";
    for (int i = 0; i < count; ++i)
        csv += fill("%1,%2,R-%3\n", person(i), formatAmount(wage(i), solDecimals), i);
    write("payouts.csv", csv);
}

std::unique_ptr<QProcess> Shell::prepare() const {
    auto process = std::make_unique<QProcess>();
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    environment.insert("XDG_DATA_HOME", path("data"));
    environment.insert("TERM", "xterm");
    process->setProcessEnvironment(environment);
    process->setWorkingDirectory(m_folder.path());
    process->setStandardInputFile(QProcess::nullDevice());
    return process;
}

std::unique_ptr<QProcess> Shell::start(const QStringList& words, const std::function<void()>& inChild) const {
    auto process = prepare();
    process->setChildProcessModifier([inChild] {
        ::setsid(); // Away from the terminal of whoever runs the tests.
        if (inChild)
            inChild();
    });
    process->start(LANDFALL_CLI, words);
    return process;
}

Ending Shell::finish(QProcess& process) {
    process.waitForFinished(waitLimitMs);
    const bool exited = process.state() == QProcess::NotRunning && process.exitStatus() == QProcess::NormalExit &&
                        process.error() != QProcess::FailedToStart;
    return {exited ? process.exitCode() : -1, QString::fromUtf8(process.readAllStandardOutput()),
            QString::fromUtf8(process.readAllStandardError())};
}

Ending Shell::run(const QStringList& words, const std::function<void()>& inChild) const {
    return finish(*start(words, inChild));
}

QStringList Shell::onLedger(const QStringList& words) {
    return words + QStringList{"--ledger", ledger};
}

QStringList Shell::onSandbox(const QStringList& words) {
    return onLedger(words) + QStringList{"--sandbox", "--slot-time", "12"};
}

QStringList Shell::paying(const QStringList& more) {
    return onSandbox({"pay", "payouts.csv", "--yes"}) + more;
}

Ending Shell::follow(const Ending& ending, const QString& word) const {
    const QStringList commands = ending.out.split(u'\n').filter(LANDFALL_CLI).filter(u' ' + word + u' ');
    if (commands.size() != 1)
        return {-1, ending.out, "no such command was suggested"};
    const auto process = prepare();
    process->start("/bin/sh", {"-c", commands.first()});
    return finish(*process);
}

QJsonArray Shell::table(const QString& name) const {
    return run(onLedger({"export", "--table", name, "--format", "json"})).array();
}

std::unique_ptr<Sandbox> Shell::chain() {
    const QString file = ledger + ".sandbox";
    require(has(file), "the ledger has no practice chain");
    return std::make_unique<Sandbox>(m_clock, SandboxOptions{.path = path(file)});
}

int Shell::paidOnce(int count) {
    const auto sandbox = chain();
    sandbox->advance(200); // Whatever is still on its way lands or expires.
    int paid = 0;
    for (int i = 0; i < count; ++i)
        paid += sandbox->balance(person(i)) == wage(i) ? 1 : 0;
    return paid;
}

void limitFileSize(std::size_t bytes) {
    const rlimit limit{bytes, bytes};
    ::setrlimit(RLIMIT_FSIZE, &limit);
}

bool awaitNote(QProcess& process, const QByteArray& text) {
    process.setReadChannel(QProcess::StandardError);
    while (!process.peek(process.bytesAvailable()).contains(text)) {
        if (!process.waitForReadyRead(Shell::waitLimitMs))
            return false;
    }
    return true;
}

} // namespace landfall::test
