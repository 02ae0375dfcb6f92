#pragma once

#include "engine/dispatch/Dispatcher.h"
#include "engine/rails/Rails.h"
#include "engine/service/Engine.h"

#include <QScopeGuard>

// The inside of the service, which its own source files share. No front end includes this.

namespace landfall {

/// All that exists only while something is being sent. Overlapping calls of `Engine::send` share it.
struct Sending {
    explicit Sending(EngineParts& parts);

    Patience patience;
    ChainRail chain;
    ProviderRail provider;
    Rails rails{chain, provider};
    Dispatcher dispatcher;
};

struct EngineParts {
    EngineParts(const Environment& environment, QString path, Settings settings, Warn warn);

    /// Opens the ledger if there is one by now. Another process may create it at any time.
    bool findLedger();
    /// Refuses if there is none.
    Ledger& ledger();
    /// Does nothing if there is one.
    void createLedger(const Blockhash& genesis);
    Task<Blockhash> connect();

    /// The status says Checking while the result lives.
    [[nodiscard]] auto beginCheck() {
        if (checks == 0)
            connection.checked = {};
        ++checks;
        return qScopeGuard([this] { --checks; });
    }

    Environment environment;
    QString path;
    Connection connection;
    HistoryReader history{connection};
    ProviderClient provider{environment.clock};
    Signers signers;
    Signal committed{environment.clock}; ///< This process has changed the ledger.
    Signal workChanged{environment.clock};
    std::weak_ptr<Sending> sending;
    int checks = 0;

private:
    void use(std::unique_ptr<Ledger> opened);

    std::unique_ptr<Ledger> m_ledger;
};

} // namespace landfall
