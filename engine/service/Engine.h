#pragma once

#include "engine/core/Random.h"
#include "engine/core/Transport.h"
#include "engine/domain/Progress.h"
#include "engine/domain/Settings.h"
#include "engine/domain/Verdicts.h"
#include "engine/intake/Plan.h"
#include "engine/ledger/Ledger.h"
#include "engine/solana/Signer.h"
#include "engine/text/Wording.h"

namespace landfall {

/// All that the engine takes from outside.
struct Environment {
    Clock& clock;
    Transport& transport;
    Random& random;
};

struct EndpointReport {
    QString label;
    Blockhash genesis;
    std::optional<Slot> historyFrom; ///< Nothing if the node keeps no history.
};

struct Holding {
    Asset asset;
    Amount amount;
};

/// The one interface of the command line, the console and the API. It lives on one thread, where its tasks may
/// overlap; they must be destroyed before it. Any call may throw a Refusal or a Fault, and those that need the
/// network throw a NoAnswer, which is a Refusal, when no endpoint answers.
class Engine {
public:
    /// Opens the ledger if there is one. Contacts nothing and creates nothing.
    Engine(const Environment& environment, const QString& ledgerPath, Settings settings, Warn warn = {});
    Q_DISABLE_COPY_MOVE(Engine)
    ~Engine();

    [[nodiscard]] bool hasLedger() const;
    /// Refuses if there is none.
    [[nodiscard]] Ledger& ledger();
    /// Bound to the endpoints' cluster. Does nothing if there is one.
    Task<> createLedger();
    /// Takes the sender's lock until the engine is destroyed. `accept` and `send` take it for their own time.
    void lock();

    /// Gives the cluster's genesis hash, and refuses an endpoint of another cluster than the ledger's. Every call
    /// that needs the network does this first.
    Task<Blockhash> connect();
    /// One more endpoint for everything from now on. Refuses one that is silent or of another cluster.
    Task<> addEndpoint(QString url);
    /// Needs no ledger, and does not add the endpoint.
    Task<EndpointReport> testEndpoint(QString url);
    /// SOL first, then the tokens that the ledger has paid and the cluster's USDC.
    Task<std::vector<Holding>> holdingsOf(Address owner);
    void addSigner(std::shared_ptr<const Signer> signer);
    [[nodiscard]] bool canSign(const Address& payer) const;

    /// Checks the whole file against the chain and the ledger. Problems are in the plan, and are not thrown.
    Task<Plan> plan(PayoutFile file, PlanOptions options);
    Task<Plan> plan(InstructionFile file, PlanOptions options);
    /// Stores the plan in one commit, creating the ledger if need be. Refuses one that has problems or that the ledger
    /// has moved past, so accepting twice stores once.
    RunId accept(const Plan& plan, const QString& actor);

    /// Recovers, sends, settles and audits. Lifts the pause of the runs in scope. A call while another is under way
    /// widens that one's scope and ends with it.
    Task<SendResult> send(SendScope scope);
    /// Adds a run to the scope of the `send` under way, and lifts its pause.
    void include(RunId run);
    /// Stops signing. `send` ends once what is in flight has settled.
    void pause();
    /// Tells the sender that this process has added or retried intents.
    void wake();
    /// In place of the setting, also for the `send` under way.
    void setPatience(Duration patience);
    [[nodiscard]] EngineStatus status() const;

    /// Looks for proof on every endpoint. Changes nothing.
    Task<Finding> investigate(Signature signature);
    /// A person's verdict on an unknown transaction. Proof that is found decides; without it, the risk must be
    /// accepted. With `seen`, refuses if the row has changed since the person saw that version.
    Task<Settlement> resolve(Signature signature, Verdict verdict, Decision decision, std::optional<Version> seen = {});
    /// First resolves, in the person's name, every unknown for which it finds proof.
    Task<> clear(Address account, Decision decision);

    /// Reads every transaction again, corrects what the chain contradicts, looks for strays, and records an audit.
    Task<ChainAudit> auditChain();
    /// Records what strays paid, so that nobody is paid again. The quarantine still needs clearing.
    void recordStrays(std::span<const Stray> strays, const Act& act);

private:
    struct Parts;
    std::unique_ptr<Parts> m_parts;
};

} // namespace landfall
