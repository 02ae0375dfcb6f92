#pragma once

#include "models/Status.h"
#include "ui/session/Session.h"

namespace landfall {

class ChainAuditJob {
    Q_DECLARE_TR_FUNCTIONS(landfall::ChainAuditJob)
public:
    using Report = std::function<void(Tone, const QString&)>;

    /// Audits the ledger against the chain, and reports in words.
    static Job run(QObject* parent, Session& session, const Report& report);

private:
    static std::pair<Tone, QString> describe(const ChainAudit& audit);
};

} // namespace landfall
