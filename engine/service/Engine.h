#pragma once

#include "engine/core/Random.h"
#include "engine/core/Transport.h"
#include "engine/domain/EndpointReport.h"
#include "engine/domain/Progress.h"
#include "engine/domain/Settings.h"
#include "engine/domain/Verdicts.h"
#include "engine/intake/Plan.h"
#include "engine/service/Queries.h"
#include "engine/solana/Signer.h"
#include "engine/text/Wording.h"

namespace landfall {

/// All that the engine takes from outside.
struct Environment {
    Clock& clock;
    Transport& transport;
    Random& random;
};

struct Holding {
    Asset asset;
    Amount amount;
    std::optional<Address> delegate;
    Amount allowance; ///< What the delegate may still spend of it.
};

struct EngineParts;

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
    /// Refuses if there is none. It is for reading: every change is one of the commands below.
    [[nodiscard]] const Ledger& ledger() const;
    /// Notified whenever this process has changed the ledger.
    [[nodiscard]] Signal& committed();
    /// Bound to the endpoints' cluster. Does nothing if there is one.
    Task<> createLedger();

    /// Gives the cluster's genesis hash, and refuses an endpoint of another cluster than the ledger's. Every call
    /// that needs the network does this first.
    Task<Blockhash> connect();
    /// One more endpoint for everything from now on. Refuses one that is silent or of another cluster.
    Task<> addEndpoint(QString url);
    /// Finds out what the endpoint can do, and sends no transaction. Needs no ledger, and does not add the endpoint.
    /// One that the settings have is asked with its headers and at its rate.
    Task<EndpointReport> testEndpoint(QString url);
    /// The same for each endpoint of the settings. One that is silent, or of another cluster than the rest, is unfit.
    Task<std::vector<EndpointReport>> testEndpoints();
    /// SOL first, then the tokens that the ledger has paid and the cluster's USDC.
    Task<std::vector<Holding>> holdingsOf(Address owner);
    void addSigner(std::shared_ptr<const Signer> signer);
    /// False, and no change, while this engine sends.
    [[nodiscard]] bool removeSigner(const Address& address);
    [[nodiscard]] const Signers& signers() const;
    /// From now on the provider pays for its wallet, whose address this gives. `web` must outlive the engine.
    Task<Address> connectProvider(WebClient& web, ProviderSetup setup);

    /// Checks the whole file against the chain and the ledger. Problems are in the plan, and are not thrown.
    Task<Plan> plan(PayoutFile file, PlanOptions options);
    Task<Plan> plan(InstructionFile file, PlanOptions options);
    /// Stores the plan in one commit, creating the ledger if need be. Nothing is sent until `send` asks for it. Refuses
    /// a plan that has problems, and throws PlanOutdated for one that the ledger has moved past, so accepting twice
    /// stores once.
    RunId accept(const Plan& plan, const QString& actor);

    /// Recovers, sends, settles and audits. Where another process sends for a payer, it follows that one's work and
    /// ends as if it had done it. Calls may overlap, and each ends with its own runs.
    Task<SendResult> send(SendScope scope);
    /// Stops signing, and pauses the runs that `send` was asked for. It ends once what is in flight has settled.
    void stop(const Act& act = {});
    /// Ends a `send` that serves, and no other.
    void stopServing();
    /// Pauses one run, whichever process sends it. False if it has nothing left to send.
    bool pause(RunId run, const Act& act);
    /// In place of the setting, also for the `send` under way.
    void setPatience(Duration patience);
    [[nodiscard]] EngineStatus status() const;

    /// Retries or cancels payments: all or nothing. Gives how many changed. A retry sends nothing by itself.
    std::int64_t amend(Amendment amendment, const Selection& selection, const Act& act);
    void setDenyList(std::span<const DenyList::Entry> entries, const Act& act);

    /// Where the change needs an approval first, it gives the request for that, and nothing has changed yet.
    std::optional<ApprovalId> changeControls(const std::function<void(Controls&)>& change, const Act& act);
    /// Counts a signed approval. The last that a request needs lets its payments go, or changes the controls.
    ApprovalStanding approve(const Approval& approval);
    /// Ends a request as rejected or withdrawn, and cancels its payments.
    ApprovalStanding turnDown(ApprovalId request, ApprovalState state, const Act& act);
    /// For every account, in whichever process sends. What is in flight still settles.
    void stopSigning(const Act& act);
    void startSigning(const Act& act);

    /// Looks for proof on every endpoint, and for an order asks its provider. Changes nothing.
    Task<Finding> investigate(Signature signature);
    /// A person's verdict on an unknown transaction. Proof that is found decides; without it, the risk must be
    /// accepted. With `seen`, refuses if the row has changed since the person saw that version.
    Task<Settlement> resolve(Signature signature, Verdict verdict, Decision decision, std::optional<Version> seen = {});
    /// First resolves, in the person's name, every unknown for which it finds proof.
    Task<> clear(Address account, Decision decision);

    /// Of the ledger alone. The result is recorded.
    Audit audit();
    /// Reads every transaction again, corrects what the chain contradicts, looks for strays, and records an audit.
    /// The blocks that have proved an expiry are read again only with `provesAgain`.
    Task<ChainAudit> auditChain(bool provesAgain = false);
    /// Records what strays paid, so that nobody is paid again, and audits. The quarantine still needs clearing.
    Audit recordStrays(const ChainAudit& found, const Act& act);
    /// All that a restored ledger needs: waits until nothing that the lost one sent can still land, audits against the
    /// chain, records the strays, and clears the quarantines that only they had caused.
    Task<ChainAudit> catchUp(Decision decision);
    /// A person's word on recovered payments whose markers do not settle it. Both are all or nothing.
    void matchRecovered(std::span<const Match> matches, const Decision& decision);
    void dismissRecovered(std::span<const IntentId> recovered, const Decision& decision);

    /// For the service's other classes, and for tests.
    [[nodiscard]] EngineParts& parts() { return *m_parts; }

private:
    std::unique_ptr<EngineParts> m_parts;
};

} // namespace landfall
