#include "engine/core/Error.h"
#include "engine/core/Json.h"
#include "engine/domain/codes/SignerCodes.h"
#include "engine/signers/OutsideSigner.h"
#include "engine/signers/Passphrase.h"

#include <QUrl>
#include <QUrlQuery>
#include <nlohmann/json.hpp>

namespace landfall {
namespace {

constexpr Duration vaultTimeout = 10s;

struct VaultKey {
    QString root; ///< Up to the mount.
    QString name;
    int version = 0; ///< A rotation makes another address, so the version is always named.
    QString tokenFile;
};

VaultKey vaultKeyAt(const QString& text) {
    const QUrl url(text);
    const QUrlQuery query(url);
    const QString mount = url.path().section(u'/', 0, -2);
    const VaultKey key{url.adjusted(QUrl::RemovePath | QUrl::RemoveQuery).toString() + "/v1" + mount,
                       url.path().section(u'/', -1), query.queryItemValue("version").toInt(),
                       query.queryItemValue("token-file", QUrl::FullyDecoded)};
    const bool isWhole = !mount.isEmpty() && !key.name.isEmpty() && key.version > 0 && !key.tokenFile.isEmpty();
    if (!isWhole || query.queryItems().size() != 2 || !url.userInfo().isEmpty() || !keepsSecrets(url))
        throw Refusal(codes::vaultUrlUnfit());
    return key;
}

/// Some of Vault's permanent errors have the status 500, so only those of a gateway are tried again.
[[noreturn]] void throwVaultError(const HttpReply& reply, const Json& body) {
    const Json errors = body.is_object() ? body.value("errors", Json()) : Json();
    const bool hasWords = errors.is_array() && !errors.empty() && errors.front().is_string();
    const QString words = hasWords ? printable(toText(errors.front().get<std::string>()).simplified()) : QString();
    if (words.contains(u"sealed"))
        throw Refusal(codes::vaultSealed());
    if (reply.status == 403)
        throw Refusal(codes::vaultForbids());
    if (reply.status == 0 || reply.status == 429 || reply.status > 500)
        throw NoAnswer(codes::vaultSilent(reply.status == 0 ? reply.failure : Reason(toText(reply.status))));
    throw Refusal(codes::vaultRefuses(reply.status, words));
}

/// Gives the reply's `data`.
Task<Json> askVault(WebClient& web, const VaultKey& key, const char* action, std::string body) {
    // The file is read for each call, since an agent may have renewed the token.
    const QString token = readTokenFile(key.tokenFile);
    const Completion<HttpReply> answered;
    const std::string method = body.empty() ? "GET" : "POST";
    web.sendOnce({method,
                  fill("%1/%2/%3", key.root, std::string_view(action), key.name),
                  {{"X-Vault-Token", token}},
                  std::move(body)},
                 vaultTimeout, answered.callback());
    const HttpReply reply = co_await answered;
    const Json parsed = parseJson(reply.body).value_or(Json());
    if (reply.status != 200 || !parsed.contains("data") || !parsed["data"].is_object())
        throwVaultError(reply, parsed);
    co_return parsed["data"];
}

template <class Id>
std::optional<Id> idInBase64(const Json& text) {
    const QString last = text.is_string() ? toText(text.get<std::string>()).section(u':', -1) : QString();
    const Bytes bytes = fromBase64(last.toStdString()).value_or(Bytes());
    ByteReader reader(bytes);
    return bytes.size() == Id().bytes.size() ? std::optional(Id::read(reader)) : std::nullopt;
}

class VaultSigner final : public Signer {
public:
    VaultSigner(std::shared_ptr<WebClient> web, VaultKey key, const Address& address)
        : m_web(std::move(web)), m_key(std::move(key)), m_address(address) {}

    [[nodiscard]] Address address() const override { return m_address; }

    Task<std::vector<Signature>> signEach(std::vector<Bytes> messages) const override {
        // Vault passes over a version inside an item, so it stands at the top.
        Json request = Json::object();
        request["key_version"] = m_key.version;
        for (const Bytes& message : messages)
            request["batch_input"].emplace_back()["input"] = toBase64(message);
        const Task<Json> asking = askVault(*m_web, m_key, "sign", dumpJson(request));
        Json data = co_await asking;
        std::vector<Signature> signatures;
        // The status is 200 even where every item has failed.
        for (const Json& item : data["batch_results"]) {
            const auto signature = item.contains("signature") ? idInBase64<Signature>(item["signature"]) : std::nullopt;
            if (!signature)
                throw Refusal(codes::vaultRefuses(
                    200, printable(toText(dumpJson(item.contains("error") ? item["error"] : Json())))));
            signatures.push_back(*signature);
        }
        co_return signatures;
    }

private:
    std::shared_ptr<WebClient> m_web;
    VaultKey m_key;
    Address m_address;
};

} // namespace

OpenedSigner openVaultSigner(QString url, std::shared_ptr<WebClient> web) {
    const VaultKey key = vaultKeyAt(url);
    const Task<Json> asking = askVault(*web, key, "keys", {});
    Json data = co_await asking;
    const Json::json_pointer publicKey("/keys/" + std::to_string(key.version) + "/public_key");
    const auto address = data.contains(publicKey) ? idInBase64<Address>(data[publicKey]) : std::nullopt;
    if (data["type"] != "ed25519" || data["derived"] == true || !address)
        throw Refusal(codes::vaultKeyUnfit(printable(key.name), key.version));
    co_return std::make_shared<VaultSigner>(web, key, *address);
}

} // namespace landfall
