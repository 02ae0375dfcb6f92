#pragma once

#include "models/LedgerFeed.h"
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
    /// Says what is left to send, with the button that sends it.
    void offerResume(const QString& occasion);

Q_SIGNALS:
    /// For the desktop.
    void notified(const QString& title, const QString& text);
    void quarantineWanted();
    void auditWanted();
    void failuresWanted(landfall::RunId run);
    /// With nothing, every run.
    void resumeWanted(std::optional<landfall::RunId> run);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void tellWithResume(Tone tone, const QString& text, std::optional<RunId> run);
    void withdrawOffer();
    void withdrawWarning();
    void watchQuarantines();
    void showStanding();
    void showResult(const SendScope& scope, const SendResult& result, const Totals& totals);

    LedgerFeed& m_feed;
    Session* m_session;
    kit::Banner* m_standing; ///< What holds for as long as it holds.
    kit::Banner* m_news;
    std::optional<std::set<Address>> m_held;
    QString m_offer;   ///< The last news that offered to resume.
    QString m_warning; ///< The engine's last.
    bool m_wasOpen = false;
    bool m_quarantineInView = false;
    bool m_wasSending = false;
};

} // namespace landfall
