#pragma once

#include "ui/dialogs/FormDialog.h"
#include "ui/records/RecordPages.h"
#include "ui/session/Session.h"
#include "ui/shell/OpenRuns.h"

namespace landfall {

/// Carries out what the record pages ask for, after a confirmation that states count, total and cluster.
class RunActs : public QObject {
    Q_OBJECT
public:
    RunActs(Session& session, RecordPages& pages, QWidget* parent);

    /// With nothing, every run.
    void resume(std::optional<RunId> run);

Q_SIGNALS:
    void noted(const QString& message);

private:
    struct Affected;

    void changeRun(Amendment change, RunId run);
    void changeIntents(Amendment change, const std::vector<Intent>& intents);
    void confirmChange(Amendment change, const Affected& affected, const Selection& selection);
    void confirmResume(const OpenRuns& open);
    [[nodiscard]] FormDialog* retryDialog(const Affected& affected) const;
    [[nodiscard]] FormDialog* cancelDialog(const Affected& affected) const;
    static void addWhyTheyWait(FormDialog& dialog, const OpenRuns& open);
    void addCluster(FormDialog& dialog) const;
    void audit(Tone tone, const QString& ending);

    Session& m_session;
    RecordPages& m_pages;
    QWidget* m_parent;
    Job m_chainAudit;
};

} // namespace landfall
