#pragma once

#include "ui/session/Session.h"

#include <deque>

namespace landfall {

/// Looks for proof of unknown transactions, a few at a time, and keeps what it finds.
class Investigation : public QObject {
    Q_OBJECT
public:
    explicit Investigation(Session& session, QObject* parent);

    /// Takes the place of the search under way. Proof that is in hand stays.
    void start(const std::vector<Signature>& signatures);

    void stop();
    /// How many searches have ended since the start, and of how many.
    [[nodiscard]] std::pair<std::int64_t, std::int64_t> progress() const;
    [[nodiscard]] bool isBusy() const { return !m_jobs.empty(); }
    [[nodiscard]] bool isLookingFor(const Signature& signature) const;
    /// Null until a search for it has ended.
    [[nodiscard]] const Finding* findingOf(const Signature& signature) const;

Q_SIGNALS:
    void changed();
    void endpointReturned();
    /// The search was stopped, as no endpoint answers.
    void gaveUp();

private:
    void followEndpoints();
    void startNext();
    void keep(const Signature& signature, Finding finding);

    Session& m_session;
    bool m_endpointAnswers = false;
    std::int64_t m_total = 0;
    QElapsedTimer m_sinceStart;
    std::deque<Signature> m_queue;
    std::map<Signature, Job> m_jobs;
    std::map<Signature, Finding> m_findings;
};

} // namespace landfall
