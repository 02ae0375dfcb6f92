#include "engine/rpc/Endpoints.h"

#include "engine/core/Error.h"
#include "engine/core/Text.h"
#include "engine/domain/codes/EndpointCodes.h"

#include <QRegularExpression>
#include <QUrl>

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

QString withoutSecrets(QString text, const QString& url) {
    static const QRegularExpression separators(QStringLiteral("[/:&=]"));
    constexpr qsizetype shortestKey = 4;
    const QUrl parsed(url);
    for (const auto form : {QUrl::FullyEncoded, QUrl::FullyDecoded}) {
        const QStringList parts{parsed.userName(form), parsed.password(form), parsed.path(form), parsed.query(form)};
        for (const QString& part : parts.join(u'/').split(separators)) {
            if (part.size() >= shortestKey)
                text.replace(part, QStringLiteral("…"));
        }
    }
    return text;
}

} // namespace landfall
