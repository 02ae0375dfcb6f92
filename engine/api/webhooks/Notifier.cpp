#include "engine/api/webhooks/Notifier.h"

#include "engine/api/schema/JsonValues.h"
#include "engine/api/webhooks/Courier.h"
#include "engine/api/webhooks/Feed.h"
#include "engine/api/webhooks/WebhookFile.h"
#include "engine/domain/codes/ApiCodes.h"
#include "engine/service/OrderService.h"

#include <QScopeGuard>

#include <set>

namespace landfall::api {
namespace {

constexpr Duration lookForNewsInterval = 250ms;
constexpr Duration lookForWebhooksInterval = 2s;
constexpr Duration restAfterTrouble = 30s;
constexpr Duration balanceInterval = 1min;
constexpr Duration longestLastRound = 5s;

constexpr int deliveriesAtOnce = 24;
/// A process claims a delivery for this long, so that no other sends it meanwhile.
constexpr Duration claimTime = Courier::timeout + 5s;
/// After a round in which it took nothing, so that a dead receiver is not tried with every notice.
constexpr Duration restAfterDeadRound = 5s;
constexpr std::array<Duration, 9> retryWaits{5s, 5min, 30min, 2h, 5h, 10h, 14h, 20h, 24h};
constexpr int statusGone = 410;

bool isTaken(const HttpReply& reply) {
    return reply.status >= 200 && reply.status < 300;
}

void recordReply(Stores& stores, const Webhook& webhook, Delivery delivery, const HttpReply& reply) {
    if (isTaken(reply))
        return stores.notices.markDelivered(webhook.id, delivery.notice.id);
    if (reply.status == statusGone)
        stores.notices.markGone(webhook.id);
    delivery.failure = reply.status == 0 ? reply.failure : codes::receiverAnswered(reply.status);
    delivery.nextAt.reset();
    if (delivery.tries < std::ssize(retryWaits)) {
        const Duration wait =
            std::clamp(reply.retryAfter.value_or(0s), retryWaits.at(delivery.tries), retryWaits.back());
        delivery.nextAt = stores.ledger.events.now() + wait;
    }
    ++delivery.tries;
    stores.notices.update(webhook.id, delivery);
}

class Notifier {
public:
    explicit Notifier(Engine& engine) : m_engine(engine) { m_work.add(run()); }

    /// Ends once nothing is due, or the time is up.
    Task<> finish() {
        m_isFinishing = true;
        m_news.notify();
        const std::function<bool()> isDone = [this] { return m_work.idle(); };
        co_await m_ended.until(isDone, longestLastRound);
    }

private:
    Task<> run() {
        const auto announce = qScopeGuard([this] { m_ended.notify(); });
        for (;;) {
            Duration rest = restAfterTrouble;
            try {
                rest = step();
            } catch (const std::exception& failure) {
                m_service.warn(codes::webhooksHeldUp(reasonOf(failure)));
            }
            if (m_isFinishing && m_busy.empty() && rest > 0ms)
                co_return;
            co_await m_news.wait(rest);
        }
    }

    /// Gives the time to rest before the next step.
    Duration step() {
        const std::vector<Webhook> webhooks = readWebhooks(m_stores.ledger.path());
        if (webhooks.empty())
            return lookForWebhooksInterval;
        // A restored ledger lacks the webhooks that were added since its backup.
        const auto isKnown = [this](const Webhook& each) { return m_stores.notices.knowsWebhook(each.id); };
        if (isFeedBehind(m_stores) || !std::ranges::all_of(webhooks, isKnown))
            m_service.commitNow(onStores([&](Stores& stores) {
                for (const Webhook& webhook : webhooks)
                    stores.notices.addWebhook(webhook.id);
                advanceFeed(stores);
            }));
        const Instant now = m_clock.now();
        for (const Webhook& webhook : webhooks) {
            const bool mayTry = !m_busy.contains(webhook.id) && now >= m_restUntil[webhook.id];
            if (mayTry && m_stores.notices.hasWorkFor(webhook.id, m_clock.calendarTime()))
                m_rounds.add(guarded(webhook.id, deliverRound(webhook)));
        }
        const bool wantsBalances =
            !m_balancesReadAt || now >= *m_balancesReadAt + balanceInterval || (m_isFinishing && !m_hasLastBalances);
        if (wantsBalances && !m_busy.contains(balancesJob)) {
            m_balancesReadAt = now;
            m_hasLastBalances = m_isFinishing;
            m_rounds.add(guarded(balancesJob, checkBalances(webhooks)));
        }
        return isFeedBehind(m_stores) ? 0ms : lookForNewsInterval;
    }

    /// Marks the job as under way, and keeps its failure from ending anything else.
    Task<> guarded(QString job, Task<> task) {
        m_busy.insert(job);
        // The job ends after the step that began it, so that another step sees what it has left to do.
        co_await m_clock.sleep(0ms);
        try {
            co_await task;
        } catch (const std::exception& failure) {
            m_service.warn(codes::webhooksHeldUp(reasonOf(failure)));
            m_restUntil[job] = m_clock.now() + restAfterTrouble;
        }
        m_busy.erase(job);
        m_news.notify();
    }

    Task<> deliverRound(Webhook webhook) {
        std::vector<Delivery> claimed;
        m_service.commitNow(onStores([&](Stores& stores) {
            stores.notices.queueNew(webhook);
            claimed = stores.notices.due(webhook.id, m_clock.calendarTime(), deliveriesAtOnce);
            for (Delivery& delivery : claimed) {
                delivery.nextAt = m_clock.calendarTime() + claimTime;
                stores.notices.update(webhook.id, delivery);
            }
        }));
        if (claimed.empty())
            co_return;
        std::vector<Completion<HttpReply>> answers(claimed.size());
        for (std::size_t i = 0; i < claimed.size(); ++i) {
            const Notice& notice = claimed[i].notice;
            m_courier.post(webhook, notice.publicId(), m_clock.calendarTime(), bodyFor(webhook, notice),
                           answers[i].callback());
        }
        std::vector<HttpReply> replies(claimed.size());
        for (std::size_t i = 0; i < claimed.size(); ++i) {
            const Completion<HttpReply>& answer = answers[i];
            replies[i] = co_await answer;
        }
        m_service.commitNow(onStores([&](Stores& stores) {
            for (std::size_t i = 0; i < claimed.size(); ++i)
                recordReply(stores, webhook, claimed[i], replies[i]);
        }));
        noteRound(webhook, replies);
    }

    void noteRound(const Webhook& webhook, const std::vector<HttpReply>& replies) {
        if (std::ranges::any_of(replies, isTaken)) {
            m_failing.erase(webhook.id);
            return;
        }
        const HttpReply& reply = replies.front();
        const Duration rest = std::clamp(reply.retryAfter.value_or(0s), restAfterDeadRound, retryWaits.at(1));
        m_restUntil[webhook.id] = m_clock.now() + rest;
        const bool isNews = m_failing.insert(webhook.id).second;
        if (isNews)
            m_service.warn(codes::webhookFailing(
                webhook.label(), reply.status == 0 ? reply.failure : codes::receiverAnswered(reply.status)));
    }

    [[nodiscard]] QByteArray bodyFor(const Webhook& webhook, const Notice& notice) const {
        const Json body = webhook.format == WebhookFormat::Text
                              ? object({{"text", noticeAsText(m_stores.ledger, notice)}})
                              : showNotice(m_stores.ledger, notice);
        return QByteArray::fromStdString(dumpJson(body));
    }

    Task<> checkBalances(std::vector<Webhook> webhooks) {
        std::erase_if(webhooks, [](const Webhook& each) { return each.lowBalances.empty(); });
        if (webhooks.empty())
            co_return;
        const Signers signers = m_engine.signers();
        for (const auto& signer : signers) {
            const Address account = signer.first;
            const std::vector<Holding> holdings = co_await m_engine.holdingsOf(account);
            for (const Webhook& webhook : webhooks) {
                for (const Holding& holding : holdings)
                    compareWithFloor(webhook, account, holding);
            }
        }
    }

    /// There is one notice each time that a balance falls below a floor.
    void compareWithFloor(const Webhook& webhook, const Address& account, const Holding& holding) {
        const Asset& asset = holding.asset;
        const QString mint = toText(asset.mint().value_or(mintOfSol));
        for (const auto& [token, text] : webhook.lowBalances) {
            const auto floor = parseAmount(text.toStdString(), asset.decimals());
            if (!floor || (token != asset.symbol && token != mint))
                continue;
            const QString fact = fill("%1 has less than %2 of %3", account, text, mint);
            const bool isLow = holding.amount < *floor;
            const auto isNews = [&] { return isLow != (m_stores.notices.noticed(fact) != 0); };
            if (!isNews())
                continue;
            m_service.commitNow(onStores([&](Stores& stores) {
                if (isLow && isNews()) // Again, since another process may have come first.
                    stores.notices.add({.at = m_clock.calendarTime(),
                                        .type = NoticeType::WalletLow,
                                        .subject = {.account = account},
                                        .reason = codes::balanceIsLow(asset.text(holding.amount), asset.text(*floor))});
                stores.notices.setNoticed(fact, isLow ? 1 : 0);
            }));
        }
    }

    inline static const QString balancesJob = QStringLiteral("balances");

    Engine& m_engine;
    OrderService m_service{m_engine};
    Clock& m_clock = m_service.clock();
    const Stores m_stores{m_engine.ledger()};
    Courier m_courier;
    Signal m_news{m_clock};
    Signal m_ended{m_clock};
    std::set<QString> m_busy;    ///< Webhooks with a round under way, and the reading of balances.
    std::set<QString> m_failing; ///< Those whose trouble has been reported.
    std::map<QString, Instant> m_restUntil;
    std::optional<Instant> m_balancesReadAt;
    bool m_hasLastBalances = false;
    bool m_isFinishing = false;
    TaskGroup m_rounds; ///< These two come last, so that they end first.
    TaskGroup m_work;
};

} // namespace

Task<SendResult> withWebhooks(Engine& engine, Task<SendResult> sending) {
    if (!engine.hasLedger()) {
        SendResult refused = co_await sending;
        co_return refused;
    }
    Notifier notifier(engine);
    SendResult result = co_await sending;
    co_await notifier.finish();
    co_return result;
}

} // namespace landfall::api
