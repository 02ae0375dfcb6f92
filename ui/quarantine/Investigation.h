#pragma once

#include "ui/session/Session.h"

namespace landfall {

/// Looks for proof of unknown transactions, a few at a time, and keeps what it finds.
class Investigation : public QObject {
    Q_OBJECT
public:
    explicit Investigation(Session& session, QObject* parent);

    /// Takes the place of the search under way. Proof that is in hand stays.
    void start(const std::vector<Signature>& signatures);

    [[nodiscard]] bool isBusy() const { return !m_jobs.empty(); }
    [[nodiscard]] bool isLookingFor(const Signature& signature) const;
    /// Null until a search for it has ended.
    [[nodiscard]] const Finding* findingOf(const Signature& signature) const;

Q_SIGNALS:
    void changed();

private:
    void startNext();
    void keep(const Signature& signature, Finding finding);

    Session& m_session;
    std::deque<Signature> m_queue;
    std::map<Signature, JobId> m_jobs;
    std::map<Signature, Finding> m_findings;
};

} // namespace landfall
