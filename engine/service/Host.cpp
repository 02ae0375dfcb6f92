#include "engine/service/Host.h"

#include "engine/domain/codes/ProviderCodes.h"
#include "engine/domain/codes/SandboxCodes.h"
#include "engine/rpc/Endpoints.h"
#include "engine/rpc/HttpTransport.h"
#include "engine/sandbox/PracticeProvider.h"
#include "engine/sandbox/Sandbox.h"
#include "engine/solana/Cluster.h"

#include <QFileInfo>

namespace landfall {
namespace {

std::unique_ptr<Sandbox> openSandbox(Clock& clock, const HostOptions& options, std::uint64_t seed) {
    SandboxOptions sandbox{.seed = seed};
    sandbox.slotTime = options.sandboxSlotTime.value_or(sandbox.slotTime);
    const QString path = options.ledgerPath + ".sandbox";
    if (!options.ledgerPath.isEmpty() && (!options.dryRun || QFileInfo::exists(path)))
        sandbox.path = path;
    if (!options.ledgerPath.isEmpty() && Ledger::exists(options.ledgerPath)) {
        sandbox.genesis = Ledger::open(options.ledgerPath, clock)->identity().genesis;
        if (clusterOf(*sandbox.genesis) != Cluster::Sandbox)
            throw Refusal(codes::ledgerIsNotPractice(options.ledgerPath, clusterName(*sandbox.genesis)));
    }
    return std::make_unique<Sandbox>(clock, sandbox);
}

} // namespace

Host::Host(const HostOptions& options) {
    Settings settings = options.settings;
    const std::vector<EndpointSetup> endpoints = endpointsOf(settings);
    for (const EndpointSetup& endpoint : endpoints) {
        if (endpoint.url.startsWith(u"sandbox:") != options.sandbox)
            throw Refusal(options.sandbox ? codes::sandboxTakesNoUrl() : codes::urlNeedsSandbox());
    }
    if (options.sandbox) {
        auto sandbox = openSandbox(m_clock, options, m_random.next());
        m_sandbox = sandbox.get();
        if (!options.ledgerPath.isEmpty())
            m_practiceProviderPath = options.ledgerPath + ".provider";
        m_transport = std::move(sandbox);
        if (endpoints.empty())
            settings.urls << Sandbox::url;
    } else {
        m_transport = std::make_unique<HttpTransport>(endpoints);
    }
    m_engine = std::make_unique<Engine>(Environment{m_clock, *m_transport, m_random}, options.ledgerPath, settings,
                                        options.warn);
}

Host::~Host() = default;

void Host::addSigner(const std::shared_ptr<const Signer>& signer) {
    if (m_sandbox)
        m_sandbox->welcome(signer->address());
    m_engine->addSigner(signer);
}

Task<Address> Host::connectProvider(ProviderSetup setup) {
    if ((setup.url == PracticeProvider::url) != (m_sandbox != nullptr))
        throw Refusal(codes::providerOfOtherKind(PracticeProvider::url));
    if (!m_web && m_sandbox)
        m_web = std::make_unique<PracticeProvider>(m_clock, *m_sandbox, m_random.next(), m_practiceProviderPath);
    else if (!m_web)
        m_web = std::make_unique<HttpTransport>();
    return m_engine->connectProvider(*m_web, std::move(setup));
}

} // namespace landfall
