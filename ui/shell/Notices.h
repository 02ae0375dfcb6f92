#pragma once

#include "models/LiveQuery.h"
#include "ui/kit/Banner.h"
#include "ui/session/Session.h"

#include <set>

namespace landfall {

/// The banners above every page: how a run ended, recovery and its progress, and an account in quarantine.
class Notices : public QWidget {
    Q_OBJECT
public:
    Notices(LedgerFeed& feed, Session* session, QWidget* parent = nullptr);

    void tell(Tone tone, const QString& text, const QString& actionText = {}, std::function<void()> action = {});
    /// The Quarantine page needs no banner that points to it.
    void setQuarantineInView(bool inView);
    /// That the last file was paid is stale once the next one is on show.
    void withdrawGoodNews();
    /// Says what is left to send, with the button that sends it.
    void offerResume(const QString& occasion);

Q_SIGNALS:
    /// For the desktop.
    void notified(const QString& title, const QString& text);
    void quarantineWanted();
    void approvalsWanted();
    void auditWanted();
    void failuresWanted(landfall::RunId run);
    void reportWanted(landfall::RunId run, const QString& name);
    /// With nothing, every run.
    void resumeWanted(std::optional<landfall::RunId> run);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    /// Takes the news down once the counts of that run, or of the ledger, are no longer these.
    void withdrawOnChange(std::optional<RunId> run, const Totals& totals);
    void withdrawWarning();
    void watchQuarantines();
    void showStanding();
    void followResult(const SendScope& scope, const SendResult& result);
    void showResult(const Run& run, const SendResult& result, const Totals& totals);

    LedgerFeed& m_feed;
    Session* m_session;
    kit::Banner* m_standing; ///< What holds for as long as it holds.
    kit::Banner* m_news;
    std::optional<std::set<Address>> m_held;
    LiveQuery m_staleness;
    bool m_newsIsGood = false;
    bool m_newsIsWarning = false;  ///< It came from the engine, while work went on.
    bool m_warnedInOutage = false; ///< No endpoint has been healthy at some time since.
    bool m_quarantineInView = false;
    bool m_wasSending = false;
};

} // namespace landfall
