#include "engine/core/Json.h"
#include "engine/domain/codes/ProviderCodes.h"
#include "engine/rails/provider/ProviderApi.h"

#include <QUrl>
#include <nlohmann/json.hpp>

namespace landfall {
namespace {

constexpr int transfersOnAPage = 100;

const Json& memberAt(const Json& object, const char* name) {
    static const Json absent;
    return object.contains(name) ? object[name] : absent;
}

QString wordAt(const Json& object, const char* name) {
    const Json& value = memberAt(object, name);
    return value.is_string() ? toText(value.get<std::string>()) : QString();
}

QString inUrl(const QString& text) {
    return QString::fromLatin1(QUrl::toPercentEncoding(text));
}

HttpRequest askPlatform(const ProviderSetup& setup, std::string method, const QString& path) {
    const QString root = setup.url.endsWith(u'/') ? setup.url.chopped(1) : setup.url;
    return {std::move(method), root + path, {{"Authorization", "Bearer " + setup.token}}};
}

TransferProgress progressNamed(const QString& status) {
    if (status == u"failed")
        return TransferProgress::Failed;
    return status == u"confirmed" || status == u"finalized" ? TransferProgress::Done : TransferProgress::UnderWay;
}

void addTransfer(ProviderReply& reply, const Json& shown) {
    if (wordAt(shown, "id").isEmpty())
        return;
    reply.transfers.push_back({wordAt(shown, "id"), wordAt(shown, "memo"), progressNamed(wordAt(shown, "status")),
                               Address::fromText(wordAt(shown, "destination")), wordAt(shown, "amount"),
                               Signature::parse(wordAt(shown, "signature").toStdString()), wordAt(shown, "error")});
}

ProviderReply readSuccess(const Json& body) {
    const Json& data = memberAt(body, "data");
    ProviderReply reply{.kind = ReplyKind::Success, .hasMore = memberAt(memberAt(body, "meta"), "hasMore") == true};
    reply.address = Address::fromText(wordAt(memberAt(data, "wallet"), "publicKey"));
    addTransfer(reply, memberAt(data, "transfer"));
    if (data.is_array()) {
        for (const Json& each : data)
            addTransfer(reply, each);
    }
    return reply;
}

/// Only the provider's own error code makes a refusal definite. A proxy's page may stand for anything.
ReplyKind kindOfRefusal(int status, const QString& code) {
    if (status == 401)
        return code.isEmpty() ? ReplyKind::Busy : ReplyKind::TokenRefused;
    if (status == 429)
        return ReplyKind::Throttled;
    if (status == 0 || status == 408 || status >= 500 || code == u"IDEMPOTENCY_KEY_IN_FLIGHT")
        return ReplyKind::Busy;
    if (code.isEmpty() || code.startsWith(u"IDEMPOTENCY_KEY_"))
        return ReplyKind::Other;
    if (QStringList{"INSUFFICIENT_TOKEN_BALANCE", "INSUFFICIENT_PERMISSIONS", "WALLET_QUARANTINED"}.contains(code))
        return ReplyKind::WalletRefused;
    const bool isDefinite = status == 400 || status == 403 || status == 404 || status == 413 || status == 422;
    return isDefinite ? ReplyKind::Refused : ReplyKind::Other;
}

class DeveloperPlatform final : public ProviderApi {
public:
    [[nodiscard]] std::string orderBody(const ProviderSetup& setup, const QString& clientId,
                                        const Payment& payment) const override {
        const std::optional<Address> mint = payment.asset.mint();
        return dumpJson({{"sourceCustodyWalletId", setup.wallet.toStdString()},
                         {"destination", payment.recipient.base58()},
                         {"token", mint ? mint->base58() : "SOL"},
                         {"amount", formatAmount(payment.amount, payment.asset.decimals())},
                         {"memo", clientId.toStdString()}});
    }

    [[nodiscard]] HttpRequest wallet(const ProviderSetup& setup) const override {
        return askPlatform(setup, "GET", "/v1/wallets/" + inUrl(setup.wallet));
    }

    [[nodiscard]] HttpRequest place(const ProviderSetup& setup, const QString& clientId, ByteView body) const override {
        HttpRequest request = askPlatform(setup, "POST", "/v1/payments/transfers");
        request.headers.emplace_back("Idempotency-Key", clientId);
        request.headers.emplace_back("Prefer", "respond-async");
        request.body = asChars(body);
        return request;
    }

    [[nodiscard]] HttpRequest transfer(const ProviderSetup& setup, const QString& id) const override {
        return askPlatform(setup, "GET", "/v1/payments/transfers/" + inUrl(id));
    }

    [[nodiscard]] HttpRequest search(const ProviderSetup& setup, const QString& text, int page) const override {
        return askPlatform(
            setup, "GET",
            fill("/v1/payments/transfers?search=%1&page=%2&pageSize=%3", inUrl(text), page, transfersOnAPage));
    }

    [[nodiscard]] ProviderReply read(const HttpReply& http) const override {
        const Json body = parseJson(http.body).value_or(Json());
        const bool isSuccess = http.status / 100 == 2;
        if (isSuccess && memberAt(body, "data").is_structured())
            return readSuccess(body);
        const Json& error = memberAt(body, "error");
        const QString code = wordAt(error, "code");
        ProviderReply reply{.kind = kindOfRefusal(http.status, code), .retryAfter = http.retryAfter};
        reply.words =
            http.status == 0
                ? http.failure
                : codes::providerAnswered(http.status, printable(code + u' ' + wordAt(error, "message")).trimmed());
        // A success that was cut short is a lost reply, and the same key gives it again.
        if (isSuccess && code.isEmpty())
            reply.kind = ReplyKind::Busy;
        // An error that names a transfer shows that one was made: it has failed, or it waits for an approval.
        const Json& details = memberAt(error, "details");
        if (const QString id = wordAt(details, "transferId"); !id.isEmpty() && http.status < 500) {
            const bool hasFailed = wordAt(details, "status") == u"failed";
            reply.kind = hasFailed ? ReplyKind::Failed : ReplyKind::Success;
            reply.transfers.push_back({.id = id});
        }
        return reply;
    }
};

} // namespace

const ProviderApi& developerPlatformApi() {
    static const DeveloperPlatform api;
    return api;
}

} // namespace landfall
