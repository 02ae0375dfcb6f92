#pragma once

#include "engine/core/SystemClock.h"
#include "engine/service/Engine.h"

namespace landfall {

class Sandbox;

struct HostOptions {
    QString ledgerPath;
    Settings settings;
    /// Use the practice chain in the file beside the ledger. Any URLs must then be sandbox://NAME.
    bool sandbox = false;
    /// Creates no file: where the sandbox has none yet, it lives in memory.
    bool dryRun = false;
    std::optional<Duration> sandboxSlotTime;
    Warn warn;
};

/// An engine in real time, on the network or on the sandbox. It belongs to the thread that makes it.
class Host {
public:
    explicit Host(const HostOptions& options);
    Q_DISABLE_COPY_MOVE(Host)
    ~Host();

    [[nodiscard]] SystemClock& clock() { return m_clock; }
    [[nodiscard]] Engine& engine() { return *m_engine; }
    /// Null on a real cluster.
    [[nodiscard]] Sandbox* sandbox() { return m_sandbox; }

    /// Gives the engine a key. On the sandbox its account also gets practice money, once.
    void addSigner(const std::shared_ptr<const Signer>& signer);
    /// Gives the address of the provider's wallet. On the sandbox the provider is the practice one.
    Task<Address> connectProvider(ProviderSetup setup);

private:
    SystemClock m_clock;
    Random m_random = Random::fromSystem();
    std::unique_ptr<Transport> m_transport;
    Sandbox* m_sandbox = nullptr;
    std::unique_ptr<WebClient> m_web; ///< To the provider.
    QString m_practiceProviderPath;
    std::unique_ptr<Engine> m_engine;
};

} // namespace landfall
