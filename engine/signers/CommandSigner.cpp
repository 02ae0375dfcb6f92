#include "engine/core/Error.h"
#include "engine/domain/SecretText.h"
#include "engine/domain/codes/SignerCodes.h"
#include "engine/signers/OutsideSigner.h"

#include <QProcess>
#include <QTimer>

namespace landfall {
namespace {

constexpr Duration longestCommandTime = 60s;

/// Gives the lines that it printed.
Task<QStringList> runSignerCommand(QString program, QString verb, QByteArray input) {
    const Completion<bool> ended;
    QProcess process;
    QTimer limit;
    // Through a timer, so that the process is not destroyed inside its own signal.
    const auto wake = [callback = ended.callback()](bool inTime) {
        QTimer::singleShot(0ms, [callback, inTime] { callback(inTime); });
    };
    QObject::connect(&process, &QProcess::finished, &limit, [wake] { wake(true); });
    QObject::connect(&process, &QProcess::errorOccurred, &limit, [wake](QProcess::ProcessError error) {
        if (error == QProcess::FailedToStart)
            wake(true);
    });
    QObject::connect(&limit, &QTimer::timeout, [wake] { wake(false); });
    limit.start(longestCommandTime);
    process.start(program, {verb});
    process.write(input);
    process.closeWriteChannel();
    const bool inTime = co_await ended;

    if (!inTime)
        throw NoAnswer(codes::signerCommandSlow(printable(program), longestCommandTime));
    if (process.error() == QProcess::FailedToStart)
        throw Refusal(codes::signerCommandFailed(printable(program), printable(process.errorString())));
    if (process.exitStatus() != QProcess::NormalExit || process.exitCode() != 0)
        throw Refusal(codes::signerCommandFailed(
            printable(program), unlessSecret(QString::fromUtf8(process.readAllStandardError()).trimmed())));
    co_return QString::fromUtf8(process.readAllStandardOutput()).simplified().split(u' ', Qt::SkipEmptyParts);
}

class CommandSigner final : public Signer {
public:
    CommandSigner(QString program, const Address& address, std::size_t largestMessage)
        : m_program(std::move(program)), m_address(address), m_largestMessage(largestMessage) {}

    [[nodiscard]] Address address() const override { return m_address; }
    [[nodiscard]] std::size_t largestMessage() const override { return m_largestMessage; }

    Task<std::vector<Signature>> signEach(std::vector<Bytes> messages) const override {
        std::string input;
        for (const Bytes& message : messages)
            input += toBase64(message) + '\n';
        const Task<QStringList> running = runSignerCommand(m_program, "sign", QByteArray::fromStdString(input));
        const QStringList lines = co_await running;
        std::vector<Signature> signatures;
        for (const QString& line : lines) {
            const Bytes bytes = fromBase64(line.toStdString()).value_or(Bytes());
            if (bytes.size() != Signature().bytes.size())
                throw Refusal(codes::signerCommandUnclear(printable(m_program)));
            std::ranges::copy(bytes, signatures.emplace_back().bytes.begin());
        }
        co_return signatures;
    }

private:
    QString m_program;
    Address m_address;
    std::size_t m_largestMessage;
};

} // namespace

OpenedSigner openCommandSigner(QString program) {
    const Task<QStringList> running = runSignerCommand(program, "address", {});
    const QStringList lines = co_await running;
    const std::optional<Address> address = Address::fromText(lines.value(0));
    const std::size_t largest = lines.size() > 1 ? lines[1].toUInt() : largestV1Message;
    if (!address || largest < largestLegacyMessage)
        throw Refusal(codes::signerCommandUnclear(printable(program)));
    co_return std::make_shared<CommandSigner>(program, *address, largest);
}

} // namespace landfall
