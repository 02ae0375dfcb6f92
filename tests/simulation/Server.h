#pragma once

#include "engine/api/Api.h"
#include "tests/simulation/Judge.h"
#include "tests/simulation/Process.h"

namespace landfall::simulation {

/// One start of `serve`, with every payer's key. Destroying it kills the process.
class Server {
public:
    /// Issues a new token in place of `token` if the ledger does not know that one.
    Server(Machine& machine, const Workload& workload, const Judge& judge, const Settings& settings,
           api::IssuedCredential& token);

    [[nodiscard]] std::string walletOf(const Address& payer) const { return m_wallets.at(payer).toStdString(); }
    [[nodiscard]] const Ledger& ledger() { return m_process.engine().ledger(); }
    [[nodiscard]] bool hasDiskFailed() const { return m_machine.disk().hasFailed(); }

    api::Response ask(api::Request request);
    /// Sends the request, and hangs up.
    void forward(api::Request request);
    void runFor(Duration span);
    /// As SIGTERM does.
    void stop();

private:
    Task<api::Response> handle(api::Request request);

    Machine& m_machine;
    Process m_process;
    std::optional<api::Api> m_api;
    std::optional<Task<SendResult>> m_serving;
    std::map<Address, QString> m_wallets;
    QString m_token;
};

} // namespace landfall::simulation
