#include "tests/localnet/Validator.h"

#include "engine/core/Error.h"

#include <QFile>
#include <QTcpServer>
#include <QUrl>
#include <nlohmann/json.hpp>

namespace landfall::test {
namespace {

constexpr Duration longestStart = 180s;
constexpr Duration longestCall = 30s;
/// A new cluster runs no program in its first slots.
constexpr std::uint64_t readyHeight = 3;

Task<HttpReply> postOnce(Transport& transport, QString url, std::string body) {
    const Completion<HttpReply> replied;
    transport.post(url, std::move(body), longestCall, replied.callback());
    HttpReply reply = co_await replied;
    co_return reply;
}

} // namespace

Json askOnce(SystemClock& clock, Transport& transport, const QString& url, const std::string& body) {
    return parseJson(clock.run(postOnce(transport, url, body)).body).value_or(Json());
}

Validator::Validator(SystemClock& clock, const Address& rich, const std::map<Address, Account>& accounts)
    : m_clock(clock) {
    require(QTcpServer().listen(QHostAddress::LocalHost, static_cast<quint16>(QUrl(url).port())),
            "another validator has port 8899");
    QStringList words{"--quiet", "--ledger", m_folder.filePath("validator"), "--mint", toText(rich)};
    words << "--ticks-per-slot"
          << "8"
          << "--limit-ledger-size"
          << "100000000";
    for (const auto& [address, account] : accounts)
        words << "--account" << toText(address) << writeAccount(address, account);
    m_process.setProcessChannelMode(QProcess::ForwardedErrorChannel);
    m_process.setStandardOutputFile(QProcess::nullDevice());
    m_process.start("solana-test-validator", words);
    require(m_process.waitForStarted(), "solana-test-validator is not on the PATH");

    const Instant giveUpAt = clock.now() + longestStart;
    for (;;) {
        const Json reply = ask(calls::finalizedTip().body);
        if (reply.contains("result") && reply["result"]["blockHeight"] >= readyHeight)
            return;
        require(m_process.state() == QProcess::Running && clock.now() < giveUpAt, "the validator did not start");
        clock.run(clock.sleep(200ms));
    }
}

Validator::~Validator() {
    m_process.kill();
    m_process.waitForFinished();
}

QString Validator::writeAccount(const Address& address, const Account& account) const {
    const Json fields{{"lamports", account.lamports.value},
                      {"data", Json::array({toBase64(account.data), "base64"})},
                      {"owner", account.owner.base58()},
                      {"executable", account.executable},
                      {"rentEpoch", 0}};
    QFile file(m_folder.filePath(toText(address) + ".json"));
    require(file.open(QIODevice::WriteOnly), "cannot write an account");
    file.write(Json{{"pubkey", address.base58()}, {"account", fields}}.dump().c_str());
    return file.fileName();
}

Json Validator::ask(const std::string& body) {
    return askOnce(m_clock, transport, url, body);
}

std::optional<Account> Validator::account(const Address& address) {
    const Request<Accounts> request = calls::wholeAccount(address, {});
    return request.read(ask(request.body).at("result")).front();
}

} // namespace landfall::test
