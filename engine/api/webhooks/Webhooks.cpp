#include "engine/api/webhooks/Webhooks.h"

#include "engine/api/store/Stores.h"
#include "engine/api/webhooks/Courier.h"
#include "engine/api/webhooks/WebhookFile.h"
#include "engine/domain/codes/ApiCodes.h"
#include "engine/service/OrderService.h"

#include <QUrl>

namespace landfall::api {
namespace {

Webhook webhookNamed(const Ledger& ledger, const QString& id) {
    const std::vector<Webhook> webhooks = webhooksOf(ledger);
    const auto found = std::ranges::find(webhooks, id, &Webhook::id);
    if (found == webhooks.end())
        throw Refusal(codes::noSuchWebhook()); // What was given is not repeated: it may be a URL with a secret.
    return *found;
}

void checkWanted(const Webhook& wanted) {
    const QUrl url(wanted.url, QUrl::StrictMode);
    if (!url.isValid() || url.host().isEmpty() || (url.scheme() != "http" && url.scheme() != "https"))
        throw Refusal(codes::webhookNeedsUrl());
    for (const auto& [token, amount] : wanted.lowBalances) {
        const bool isToken = token == u"SOL" || token == u"USDC" || Address::fromText(token);
        const qsizetype dot = amount.indexOf(u'.');
        const auto floor = parseAmount(amount.toStdString(), dot < 0 ? 0 : static_cast<int>(amount.size() - dot - 1));
        if (!isToken || !floor)
            throw Refusal(codes::floorMalformed(printable(token), printable(amount)));
    }
}

} // namespace

std::vector<Webhook> webhooksOf(const Ledger& ledger) {
    return readWebhooks(ledger.path());
}

WebhookProgress progressOf(const Ledger& ledger, const Webhook& webhook) {
    return Stores(ledger).notices.progressOf(webhook.id);
}

std::vector<Delivery> undeliveredTo(const Ledger& ledger, const QString& id, int limit) {
    return Stores(ledger).notices.undelivered(webhookNamed(ledger, id).id, limit);
}

Webhook addWebhook(Engine& engine, Webhook wanted, const QString& actor) {
    checkWanted(wanted);
    if (wanted.types.empty()) {
        std::ranges::copy(valuesOf<NoticeType>(), std::back_inserter(wanted.types));
        if (wanted.format == WebhookFormat::Text)
            std::erase(wanted.types, NoticeType::PaymentPaid);
    }
    if (!wanted.lowBalances.empty() && std::ranges::count(wanted.types, NoticeType::WalletLow) == 0)
        wanted.types.push_back(NoticeType::WalletLow);
    wanted.secret = newWebhookSecret();
    // The file is changed inside the commit, whose lock keeps two commands from overwriting each other.
    OrderService(engine).commitNow(onStores([&](Stores& stores) {
        wanted.id = stores.commit().newId("wh_", stores.ledger.events.now());
        stores.commit().recordChange({actor, codes::webhookAdded(wanted.id, wanted.label())});
        stores.notices.addWebhook(wanted.id);
        std::vector<Webhook> webhooks = webhooksOf(stores.ledger);
        webhooks.push_back(wanted);
        writeWebhooks(stores.ledger.path(), webhooks);
    }));
    return wanted;
}

void removeWebhook(Engine& engine, const QString& id, const QString& actor) {
    OrderService(engine).commitNow(onStores([&](Stores& stores) {
        stores.notices.removeWebhook(webhookNamed(stores.ledger, id).id);
        stores.commit().recordChange({actor, codes::webhookRemoved(id)});
        std::vector<Webhook> webhooks = webhooksOf(stores.ledger);
        std::erase_if(webhooks, [&](const Webhook& each) { return each.id == id; });
        writeWebhooks(stores.ledger.path(), webhooks);
    }));
}

std::int64_t resendWebhook(Engine& engine, const QString& id, const QString& from, const QString& actor) {
    std::int64_t due = 0;
    OrderService(engine).commitNow(onStores([&](Stores& stores) {
        const Webhook webhook = webhookNamed(stores.ledger, id);
        const auto first = stores.notices.find(from);
        if (!from.isEmpty() && !first)
            throw Refusal(codes::noSuchNotice(printable(from)));
        due = stores.notices.queueAgain(webhook, first ? std::optional(first->id) : std::nullopt);
        stores.commit().recordChange({actor, codes::webhookResent(id)});
    }));
    return due;
}

} // namespace landfall::api
