#pragma once

#include "engine/api/store/Tables.h"
#include "engine/api/webhooks/Webhook.h"

namespace landfall::api {

/// The feed of notices, and what each webhook has still to take from it.
class NoticeStore {
public:
    explicit NoticeStore(const Tables& tables) : m_tables(tables) {}

    void add(const Notice& notice);
    /// Zero for a fact that was never set.
    [[nodiscard]] std::int64_t noticed(const QString& fact) const;
    void setNoticed(const QString& fact, std::int64_t value);

    [[nodiscard]] std::optional<Notice> find(const QString& publicId) const;
    /// Oldest first. With wallets, only those that are about one of them.
    [[nodiscard]] std::vector<Notice> after(NoticeId id, int limit, const QStringList& wallets) const;
    /// The newest that says whether this payment was paid.
    [[nodiscard]] std::optional<Notice> lastOf(IntentId intent) const;
    /// Whether one of the run's payments was settled after this event.
    [[nodiscard]] bool runMovedAfter(RunId run, EventId event) const;

    /// It is told of what happens from now on. Does nothing if it is known.
    void addWebhook(const QString& id);
    void removeWebhook(const QString& id);
    [[nodiscard]] bool knowsWebhook(const QString& id) const;
    [[nodiscard]] WebhookProgress progressOf(const QString& webhook) const;
    /// The earliest event after which a webhook is to begin, of those that have not begun.
    [[nodiscard]] std::optional<EventId> nextBeginning() const;
    /// Lets the webhooks that were added up to this event begin with the next notice.
    void beginWebhooks(EventId readUpTo);

    [[nodiscard]] bool hasWorkFor(const QString& webhook, Timestamp now) const;
    /// Queues some of the notices that are new to it.
    void queueNew(const Webhook& webhook);
    /// Queues again what was given up, and every notice from `from` on. Gives how many are now due.
    std::int64_t queueAgain(const Webhook& webhook, std::optional<NoticeId> from);
    /// Oldest first.
    [[nodiscard]] std::vector<Delivery> due(const QString& webhook, Timestamp now, int limit) const;
    [[nodiscard]] std::vector<Delivery> undelivered(const QString& webhook, int limit) const;
    void update(const QString& webhook, const Delivery& delivery);
    void markDelivered(const QString& webhook, NoticeId notice);
    void markGone(const QString& webhook);

private:
    void queueRange(const Webhook& webhook, NoticeId after, NoticeId last);

    Tables m_tables;
};

} // namespace landfall::api
