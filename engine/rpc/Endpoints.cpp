#include "engine/rpc/Endpoints.h"

#include "engine/core/Error.h"
#include "engine/core/Text.h"
#include "engine/domain/codes/EndpointCodes.h"

#include <QRegularExpression>
#include <QUrl>
#include <algorithm>

namespace landfall {

QString endpointUrl(const QString& urlOrMoniker) {
    static const std::array<std::pair<QString, QString>, 4> monikers{{
        {"mainnet-beta", "https://api.mainnet-beta.solana.com"},
        {"devnet", "https://api.devnet.solana.com"},
        {"testnet", "https://api.testnet.solana.com"},
        {"localhost", "http://localhost:8899"},
    }};
    QString text = urlOrMoniker.trimmed();
    for (const auto& [name, url] : monikers) {
        if (text == name || text == name.first(1))
            return url;
    }
    const QUrl url(text, QUrl::StrictMode);
    if (!url.isValid() || url.host().isEmpty() || !QStringList{"http", "https", "sandbox"}.contains(url.scheme()))
        throw Refusal(codes::notAnEndpoint());
    return text;
}

QString endpointLabel(const QString& url) {
    return QUrl(url).toString(QUrl::RemoveUserInfo | QUrl::RemovePath | QUrl::RemoveQuery | QUrl::RemoveFragment);
}

std::vector<EndpointSetup> endpointsOf(const Settings& settings) {
    std::vector<EndpointSetup> given = settings.endpoints;
    for (EndpointSetup& each : given)
        each.url = endpointUrl(each.url);
    QStringList urls;
    for (const QString& url : settings.urls)
        urls << endpointUrl(url);
    for (const EndpointSetup& each : given)
        urls << each.url;
    urls.removeDuplicates();

    std::vector<EndpointSetup> all;
    for (const QString& url : urls) {
        const auto known = std::ranges::find(given, url, &EndpointSetup::url);
        EndpointSetup& setup = all.emplace_back(known == given.end() ? EndpointSetup{url} : *known);
        setup.rate = setup.rate ? setup.rate : settings.rate;
        setup.sendRate = setup.sendRate ? setup.sendRate : settings.sendRate;
    }
    std::ranges::stable_sort(all, {}, &EndpointSetup::role);
    if (!all.empty() && all.front().role == EndpointRole::Archive)
        throw Refusal(codes::onlyArchives());
    return all;
}

EndpointHeaders headersFor(const EndpointSetup& endpoint) {
    const QUrl url(endpoint.url);
    EndpointHeaders headers = endpoint.headers;
    // Qt would wait for a challenge, which many providers never send.
    if (!url.userInfo().isEmpty()) {
        const QByteArray credentials = (url.userName() + u':' + url.password()).toUtf8();
        headers.emplace(headers.begin(), "Authorization", "Basic " + QString::fromLatin1(credentials.toBase64()));
    }
    return headers;
}

QString withoutSecrets(QString text, const EndpointSetup& endpoint) {
    static const QRegularExpression separators(QStringLiteral("[/:&= ]"));
    constexpr qsizetype shortestKey = 4;
    const QUrl url(endpoint.url);
    QStringList parts;
    for (const auto form : {QUrl::FullyEncoded, QUrl::FullyDecoded})
        parts << url.userName(form) << url.password(form) << url.path(form) << url.query(form);
    for (const auto& [name, value] : headersFor(endpoint))
        parts << value;
    for (const QString& part : parts.join(u'/').split(separators)) {
        if (part.size() >= shortestKey)
            text.replace(part, QStringLiteral("…"));
    }
    return text;
}

} // namespace landfall
