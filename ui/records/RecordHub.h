#pragma once

#include "engine/domain/Progress.h"
#include "models/LedgerFeed.h"

#include <QUrl>

namespace landfall {

enum class RecordPage { Overview, Intents, Transactions, Attempts, Audit, Activity, Payees };

/// What the pages that read have in common: the ledger, the engine's status, and their requests. They change nothing
/// themselves. Whoever carries a request out asks for confirmation first. A viewer's pages offer no acts.
class RecordHub : public QObject {
    Q_OBJECT
public:
    explicit RecordHub(LedgerFeed& feed, QObject* parent = nullptr) : QObject(parent), m_feed(feed) {}

    [[nodiscard]] LedgerFeed& feed() const { return m_feed; }
    [[nodiscard]] const EngineStatus& engineStatus() const { return m_status; }
    void setEngineStatus(const EngineStatus& status);
    /// Empty where the ledger's cluster has no public explorer.
    [[nodiscard]] QUrl explorerUrl(const Signature& signature) const;
    [[nodiscard]] QUrl explorerUrl(const Address& address) const;

Q_SIGNALS:
    void engineStatusChanged();

    /// The window should bring this page to the front.
    void pageRequested(landfall::RecordPage page);
    void payPageRequested();
    void quarantinePageRequested();
    /// For the status bar: "Copied the signature".
    void noted(const QString& message);

    void pauseRequested(landfall::RunId run);
    void resumeRequested(landfall::RunId run);
    void retryRunRequested(landfall::RunId run);
    void cancelRunRequested(landfall::RunId run);
    /// The selected intents to which the act applies, each with the version that was on show.
    void retryRequested(const std::vector<landfall::Intent>& intents);
    void cancelRequested(const std::vector<landfall::Intent>& intents);
    /// Answer each of these three with RecordPages::finishAudit.
    void auditRequested();
    void chainAuditRequested();
    void chainAuditStopRequested();

    /// Between the pages.
    void intentsWanted(landfall::RunId run, std::optional<landfall::IntentState> state);
    void reportWanted(landfall::RunId run, const QString& name);
    void searchWanted(landfall::RecordPage page, const QString& text);

private:
    LedgerFeed& m_feed;
    EngineStatus m_status;
};

} // namespace landfall
