#include "ui/quarantine/Investigation.h"

namespace landfall {
namespace {

constexpr std::size_t searchesAtOnce = 8;

} // namespace

Investigation::Investigation(Session& session, QObject* parent) : QObject(parent), m_session(session) {}

void Investigation::start(const std::vector<Signature>& signatures) {
    for (const auto& [signature, job] : std::exchange(m_jobs, {}))
        m_session.cancel(job);
    m_queue.clear();
    for (const Signature& signature : signatures) {
        if (const Finding* finding = findingOf(signature); !finding || !finding->proof)
            m_queue.push_back(signature);
    }
    startNext();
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
