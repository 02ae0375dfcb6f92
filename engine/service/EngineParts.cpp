#include "engine/service/EngineParts.h"

namespace landfall {
namespace {

constexpr Duration longestWaitToConnect = 30s;

} // namespace

Sending::Sending(EngineParts& parts)
    : patience(parts.environment.clock, parts.connection.settings,
               [&parts] { return parts.connection.rpc.isThrottled(); }),
      chain(parts.connection, parts.ledger(), parts.history, parts.signers, patience, parts.workChanged),
      provider(parts.connection, parts.ledger(), parts.provider, patience, parts.workChanged),
      dispatcher({parts.environment.clock, parts.ledger(), rails, patience, parts.workChanged,
                  [&parts](const Reason& warning) { parts.connection.warn(warning); }}) {}

EngineParts::EngineParts(const Environment& environment, QString path, Settings settings, Warn warn)
    : environment(environment), path(std::move(path)),
      connection(environment.clock, environment.transport, environment.random, std::move(settings), std::move(warn)) {}

void EngineParts::use(std::unique_ptr<Ledger> opened) {
    m_ledger = std::move(opened);
    connection.rpc.bindTo(m_ledger->identity().genesis);
    m_ledger->db.afterEachCommit([this] {
        committed.notify();
        workChanged.notify();
    });
}

bool EngineParts::findLedger() {
    if (!m_ledger && !path.isEmpty() && Ledger::exists(path))
        use(Ledger::open(path, environment.clock));
    return m_ledger != nullptr;
}

Ledger& EngineParts::ledger() {
    if (!m_ledger)
        use(Ledger::open(path, environment.clock));
    return *m_ledger;
}

void EngineParts::createLedger(const Blockhash& genesis) {
    if (findLedger())
        return;
    const auto lock = LedgerLock::forCreation(path);
    if (findLedger())
        return;
    Random& random = environment.random;
    const LedgerIdentity identity{.id = Marker::word(random.next()),
                                  .genesis = genesis,
                                  .salt = Marker::word(random.next()) + Marker::word(random.next()),
                                  .createdSlot = connection.position.recentSlot()};
    use(Ledger::create(path, environment.clock, identity));
}

Task<Blockhash> EngineParts::connect() {
    findLedger();
    return connection.rpc.connect(std::min<Duration>(connection.settings.patience, longestWaitToConnect));
}

} // namespace landfall
