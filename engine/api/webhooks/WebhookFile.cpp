#include "engine/api/webhooks/WebhookFile.h"

#include "engine/api/schema/JsonValues.h"
#include "engine/domain/codes/ApiCodes.h"

#include <QFileInfo>
#include <QSaveFile>
#include <QUrl>

namespace landfall::api {
namespace {

/// Every name for the ledger leads to the same file.
QString webhooksPath(const QString& ledgerPath) {
    return QFileInfo(ledgerPath).canonicalFilePath() + ".webhooks";
}

/// Throws for anything but what `describeWebhook` gives.
Webhook webhookIn(const Json& stored) {
    const auto text = [](const Json& value) { return toText(value.get<std::string>()); };
    Webhook webhook{text(stored.at("id")), text(stored.at("url")), text(stored.at("secret")),
                    fromName<WebhookFormat>(stored.at("format").get<std::string>()).value()};
    for (const Json& type : stored.at("types"))
        webhook.types.push_back(fromName<NoticeType>(type.get<std::string>()).value());
    for (const auto& [token, amount] : stored.at("low_balances").items())
        webhook.lowBalances[toText(token)] = text(amount);
    return webhook;
}

Json describeWebhook(const Webhook& webhook) {
    Json lowBalances = Json::object();
    for (const auto& [token, amount] : webhook.lowBalances)
        lowBalances[token.toStdString()] = toJson(amount);
    return object({{"id", webhook.id},
                   {"url", webhook.url},
                   {"secret", webhook.secret},
                   {"format", webhook.format},
                   {"types", arrayOf(webhook.types, toJson<NoticeType>)},
                   {"low_balances", lowBalances}});
}

} // namespace

QString Webhook::label() const {
    return QUrl(url).toString(QUrl::RemoveUserInfo | QUrl::RemovePath | QUrl::RemoveQuery | QUrl::RemoveFragment);
}

std::vector<Webhook> readWebhooks(const QString& ledgerPath) {
    QFile file(webhooksPath(ledgerPath));
    if (!QFileInfo::exists(ledgerPath) || !file.exists())
        return {};
    if (!file.open(QIODevice::ReadOnly))
        throw Refusal(codes::webhookFileUnreadable(file.fileName(), file.errorString()));
    try {
        const Json stored = parseJson(file.readAll().toStdString()).value();
        std::vector<Webhook> webhooks;
        for (const Json& each : stored.at("webhooks"))
            webhooks.push_back(webhookIn(each));
        return webhooks;
    } catch (const std::exception&) {
        // The library's words are left out, since they may quote a secret.
        throw Refusal(codes::webhookFileDamaged(file.fileName()));
    }
}

void writeWebhooks(const QString& ledgerPath, std::span<const Webhook> webhooks) {
    const std::string text = object({{"webhooks", arrayOf(webhooks, describeWebhook)}}).dump(2) + '\n';
    QSaveFile file(webhooksPath(ledgerPath));
    const bool written = file.open(QIODevice::WriteOnly) && file.setPermissions(QFile::ReadOwner | QFile::WriteOwner) &&
                         file.write(text.data(), std::ssize(text)) == std::ssize(text) && file.commit();
    if (!written)
        throw Fault(codes::webhookFileUnwritable(file.fileName(), file.errorString()));
}

} // namespace landfall::api
