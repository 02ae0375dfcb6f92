#pragma once

#include "ui/pay/PaySource.h"
#include "ui/session/Session.h"

namespace landfall {

/// Reads a source and has the engine plan it. A new request cancels the one before, whose answer is never given.
class PlanJob : public QObject {
    Q_OBJECT
public:
    explicit PlanJob(Session& session) : m_session(session) {}

    void start(const PaySource& source, const FileOptions& fileOptions, const PlanOptions& planOptions);
    void stop();
    [[nodiscard]] bool isBusy() const { return m_busy; }

Q_SIGNALS:
    void planned(const std::shared_ptr<const landfall::Plan>& plan);
    void refused(const QString& message);

private:
    void plan(ParsedSource parsed, const PlanOptions& options);
    [[nodiscard]] Failed refusal();

    Session& m_session;
    Job m_job;
    bool m_busy = false;
};

} // namespace landfall
