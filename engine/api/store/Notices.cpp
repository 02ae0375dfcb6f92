#include "engine/api/store/Notices.h"

namespace landfall::api {
namespace {

constexpr std::int64_t noticesQueuedAtOnce = 5000;
/// No retry waits this long, so a later time was written by a clock that was wrong.
constexpr Duration implausibleWait = 48h;

const std::string noticeColumns = "n.id, n.at, n.type, n.account, n.run_id, n.intent_id, n.txn_id, n.reason";
const std::string selectNotices = "SELECT " + noticeColumns + " FROM api_notice n ";
const std::string selectDeliveries =
    "SELECT " + noticeColumns +
    ", tries, next_at, failure FROM api_delivery CROSS JOIN api_notice n ON n.id = notice_id "
    "WHERE webhook_id = ? ";

Notice readNotice(Query& row) {
    Notice notice;
    Subject& subject = notice.subject;
    row.readInto(notice.id, notice.at, notice.type, subject.account, subject.run, subject.intent, subject.transaction,
                 notice.reason);
    return notice;
}

Delivery readDelivery(Query& row) {
    Delivery delivery{readNotice(row)};
    row.readInto(delivery.tries, delivery.nextAt, delivery.failure);
    return delivery;
}

} // namespace

void NoticeStore::add(const Notice& notice) {
    const Subject& subject = notice.subject;
    m_tables.execute("INSERT INTO api_notice VALUES (NULL, ?, ?, ?, ?, ?, ?, ?)", notice.at, notice.type,
                     subject.account, subject.run, subject.intent, subject.transaction, notice.reason);
}

std::int64_t NoticeStore::noticed(const QString& fact) const {
    return m_tables.query("SELECT value FROM api_noticed WHERE fact = ?", fact).value<std::int64_t>();
}

void NoticeStore::setNoticed(const QString& fact, std::int64_t value) {
    m_tables.execute("INSERT OR REPLACE INTO api_noticed VALUES (?, ?)", fact, value);
}

std::optional<Notice> NoticeStore::find(const QString& publicId) const {
    const qint64 number = publicId.section(u'_', -1).toLongLong();
    const auto notice = m_tables.query(selectNotices + "WHERE id = ?", number).first(readNotice);
    return notice && notice->publicId() == publicId ? notice : std::nullopt;
}

std::vector<Notice> NoticeStore::after(NoticeId id, int limit, const QStringList& wallets) const {
    return m_tables
        .query(selectNotices + "WHERE id > ?1 AND (?2 IS NULL OR account IN (SELECT address FROM api_wallet w "
                               "WHERE instr(',' || ?2 || ',', ',' || w.id || ','))) ORDER BY id LIMIT ?3",
               id, wallets.join(u','), limit)
        .all(readNotice);
}

std::optional<Notice> NoticeStore::lastOf(IntentId intent) const {
    static const std::string sql = selectNotices + "WHERE intent_id = ? ORDER BY id DESC";
    return m_tables.query(sql, intent).first(readNotice);
}

bool NoticeStore::runMovedAfter(RunId run, EventId event) const {
    return m_tables
        .query("SELECT 1 FROM event WHERE id > ? AND run_id = ? AND kind IN ('landed', 'failed', 'cancelled')", event,
               run)
        .next();
}

void NoticeStore::addWebhook(const QString& id) {
    m_tables.execute("INSERT OR IGNORE INTO api_webhook (id, since_event) VALUES (?, ?)", id,
                     m_tables.ledger().events.last());
}

void NoticeStore::removeWebhook(const QString& id) {
    m_tables.execute("DELETE FROM api_webhook WHERE id = ?", id);
}

bool NoticeStore::knowsWebhook(const QString& id) const {
    return m_tables.query("SELECT 1 FROM api_webhook WHERE id = ?", id).next();
}

WebhookProgress NoticeStore::progressOf(const QString& webhook) const {
    WebhookProgress progress;
    Query row = m_tables.query("SELECT delivered, gone, count(next_at), count(notice_id) - count(next_at) "
                               "FROM api_webhook LEFT JOIN api_delivery ON webhook_id = id WHERE id = ?",
                               webhook);
    if (row.next())
        row.readInto(progress.delivered, progress.isGone, progress.waiting, progress.givenUp);
    return progress;
}

std::optional<EventId> NoticeStore::nextBeginning() const {
    return m_tables.query("SELECT min(since_event) FROM api_webhook WHERE last_notice IS NULL")
        .value<std::optional<EventId>>();
}

void NoticeStore::beginWebhooks(EventId readUpTo) {
    m_tables.execute("UPDATE api_webhook SET last_notice = (SELECT coalesce(max(id), 0) FROM api_notice) "
                     "WHERE last_notice IS NULL AND since_event <= ?",
                     readUpTo);
}

bool NoticeStore::hasWorkFor(const QString& webhook, Timestamp now) const {
    Query row = m_tables.query(
        "SELECT last_notice < (SELECT max(id) FROM api_notice) FROM api_webhook WHERE id = ? AND NOT gone", webhook);
    return row.next() && (row.read<bool>() || !due(webhook, now, 1).empty());
}

void NoticeStore::queueRange(const Webhook& webhook, NoticeId after, NoticeId last) {
    for (const NoticeType type : webhook.types)
        m_tables.execute("INSERT OR REPLACE INTO api_delivery (webhook_id, notice_id, next_at) "
                         "SELECT ?, id, 0 FROM api_notice WHERE id > ? AND id <= ? AND type = ?",
                         webhook.id, after, last, type);
}

void NoticeStore::queueNew(const Webhook& webhook) {
    const auto queued =
        m_tables.query("SELECT last_notice FROM api_webhook WHERE id = ?", webhook.id).value<std::optional<NoticeId>>();
    const auto newest = m_tables.query("SELECT max(id) FROM api_notice").value<NoticeId>();
    if (!queued || *queued >= newest)
        return;
    const NoticeId last(std::min(newest.value, queued->value + noticesQueuedAtOnce));
    queueRange(webhook, *queued, last);
    m_tables.execute("UPDATE api_webhook SET last_notice = ? WHERE id = ?", last, webhook.id);
}

std::int64_t NoticeStore::queueAgain(const Webhook& webhook, std::optional<NoticeId> from) {
    const auto queued =
        m_tables.query("SELECT last_notice FROM api_webhook WHERE id = ?", webhook.id).value<NoticeId>();
    if (from)
        queueRange(webhook, NoticeId(from->value - 1), queued);
    m_tables.execute("UPDATE api_webhook SET gone = 0 WHERE id = ?", webhook.id);
    return m_tables.execute("UPDATE api_delivery SET tries = 0, next_at = 0 WHERE webhook_id = ?", webhook.id);
}

std::vector<Delivery> NoticeStore::due(const QString& webhook, Timestamp now, int limit) const {
    static const std::string ripe = selectDeliveries + "AND next_at <= ? ORDER BY next_at, notice_id LIMIT ?";
    static const std::string misdated = selectDeliveries + "AND next_at > ? ORDER BY next_at, notice_id LIMIT ?";
    std::vector<Delivery> found = m_tables.query(ripe, webhook, now, limit).all(readDelivery);
    return found.empty() ? m_tables.query(misdated, webhook, now + implausibleWait, limit).all(readDelivery) : found;
}

std::vector<Delivery> NoticeStore::undelivered(const QString& webhook, int limit) const {
    return m_tables.query(selectDeliveries + "ORDER BY notice_id LIMIT ?", webhook, limit).all(readDelivery);
}

void NoticeStore::update(const QString& webhook, const Delivery& delivery) {
    m_tables.execute(
        "UPDATE api_delivery SET tries = ?, next_at = ?, failure = ? WHERE webhook_id = ? AND notice_id = ?",
        delivery.tries, delivery.nextAt, delivery.failure, webhook, delivery.notice.id);
}

void NoticeStore::markDelivered(const QString& webhook, NoticeId notice) {
    const int removed =
        m_tables.execute("DELETE FROM api_delivery WHERE webhook_id = ? AND notice_id = ?", webhook, notice);
    m_tables.execute("UPDATE api_webhook SET delivered = delivered + ? WHERE id = ?", removed, webhook);
}

void NoticeStore::markGone(const QString& webhook) {
    m_tables.execute("UPDATE api_webhook SET gone = 1 WHERE id = ?", webhook);
}

} // namespace landfall::api
