#pragma once

#include "engine/core/Json.h"
#include "engine/core/SystemClock.h"
#include "engine/rpc/Calls.h"
#include "engine/rpc/HttpTransport.h"

#include <QProcess>
#include <QTemporaryDir>

#include <map>

namespace landfall::test {

/// Gives the whole JSON-RPC reply, or null if none came.
Json askOnce(SystemClock& clock, Transport& transport, const QString& url, const std::string& body);

/// A new cluster on the `solana-test-validator` of the PATH, for as long as this lives.
class Validator {
public:
    static inline const QString url = QStringLiteral("http://127.0.0.1:8899");

    /// `rich` gets the genesis lamports. Throws if the validator does not come up.
    Validator(SystemClock& clock, const Address& rich, const std::map<Address, Account>& accounts);
    Q_DISABLE_COPY_MOVE(Validator)
    ~Validator();

    Json ask(const std::string& body);
    std::optional<Account> account(const Address& address);

    HttpTransport transport;

private:
    QString writeAccount(const Address& address, const Account& account) const;

    SystemClock& m_clock;
    QTemporaryDir m_folder;
    QProcess m_process;
};

} // namespace landfall::test
