#include "ui/quarantine/Investigation.h"

namespace landfall {
namespace {

constexpr std::size_t searchesAtOnce = 8;
/// An endpoint that was failing before gets this long to show that it is back.
constexpr Duration timeToAnswer = 4s;

} // namespace

Investigation::Investigation(Session& session, QObject* parent) : QObject(parent), m_session(session) {
    connect(&session, &Session::stateChanged, this, &Investigation::followEndpoints);
}

void Investigation::followEndpoints() {
    const SessionState& state = m_session.state();
    const bool answeredBefore = m_endpointAnswers;
    m_endpointAnswers = state.hasHealthyEndpoint();
    if (m_endpointAnswers && !answeredBefore)
        Q_EMIT endpointReturned();
    const auto isDead = [](const EndpointStatus& endpoint) {
        return endpoint.health == EndpointHealth::Failing || endpoint.health == EndpointHealth::Unusable;
    };
    if (isBusy() && m_sinceStart.hasExpired(timeToAnswer.count()) &&
        std::ranges::all_of(state.engine.endpoints, isDead)) {
        stop();
        Q_EMIT gaveUp();
    }
}

std::pair<std::int64_t, std::int64_t> Investigation::progress() const {
    return {m_total - std::ssize(m_queue) - std::ssize(m_jobs), m_total};
}

void Investigation::start(const std::vector<Signature>& signatures) {
    stop();
    for (const Signature& signature : signatures) {
        if (const Finding* finding = findingOf(signature); !finding || !finding->proof)
            m_queue.push_back(signature);
    }
    m_total = std::ssize(m_queue);
    m_sinceStart.start();
    startNext();
}

void Investigation::stop() {
    for (auto& [signature, job] : m_jobs)
        job.cancel();
    m_jobs.clear();
    m_queue.clear();
    Q_EMIT changed();
}

bool Investigation::isLookingFor(const Signature& signature) const {
    return m_jobs.contains(signature) || std::ranges::find(m_queue, signature) != m_queue.end();
}

const Finding* Investigation::findingOf(const Signature& signature) const {
    const auto found = m_findings.find(signature);
    return found == m_findings.end() ? nullptr : &found->second;
}

void Investigation::startNext() {
    for (; !m_queue.empty() && m_jobs.size() < searchesAtOnce; m_queue.pop_front()) {
        const Signature signature = m_queue.front();
        m_jobs[signature] = m_session.run(
            this, [signature](Host& host) { return host.engine().investigate(signature); },
            [this, signature](Finding finding) { keep(signature, std::move(finding)); },
            [this, signature](const QString& message) { keep(signature, {.said = {message}}); });
    }
    Q_EMIT changed();
}

void Investigation::keep(const Signature& signature, Finding finding) {
    m_findings.insert_or_assign(signature, std::move(finding));
    m_jobs.erase(signature);
    startNext();
}

} // namespace landfall
