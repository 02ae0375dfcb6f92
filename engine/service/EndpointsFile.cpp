#include "engine/service/EndpointsFile.h"

#include "engine/core/Error.h"
#include "engine/core/Json.h"
#include "engine/domain/codes/EndpointCodes.h"
#include "engine/rpc/Endpoints.h"

#include <QFile>
#include <QRegularExpression>
#include <nlohmann/json.hpp>

#include <algorithm>

namespace landfall {
namespace {

constexpr qint64 largestEndpointsFile = 65'536;
constexpr int highestRate = 1'000'000;

std::string privateContentsOf(const QString& path) {
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        throw Refusal(codes::endpointsFileUnreadable(path, file.errorString()));
    if (file.permissions() & (QFile::ReadOther | QFile::WriteOther | QFile::WriteGroup))
        throw Refusal(codes::endpointsFileNotPrivate(path));
    const QByteArray contents = file.read(largestEndpointsFile + 1);
    if (contents.size() > largestEndpointsFile)
        throw Refusal(codes::endpointsFileTooLarge(path));
    return contents.toStdString();
}

QString textIn(const Json& value) {
    return value.is_string() ? toText(value.get_ref<const std::string&>()) : QString();
}

int rateIn(const std::string& field, const Json& value) {
    if (!value.is_number_unsigned() || value < 1 || value > highestRate)
        throw Refusal(codes::endpointRateWrong(field));
    return value.get<int>();
}

EndpointRole roleIn(const Json& value) {
    const auto role = fromName<EndpointRole>(textIn(value).toStdString());
    if (!role)
        throw Refusal(codes::endpointRoleWrong());
    return *role;
}

EndpointHeaders headersIn(const Json& value) {
    static const QRegularExpression validName(QRegularExpression::anchoredPattern(u"[A-Za-z0-9_.-]+"));
    static const QRegularExpression validValue(QRegularExpression::anchoredPattern(u"[ -~]+"));
    if (!value.is_object())
        throw Refusal(codes::endpointHeadersWrong());
    EndpointHeaders headers;
    for (const auto& header : value.items()) {
        const auto& [name, text] = headers.emplace_back(toText(header.key()), textIn(header.value()));
        if (!name.contains(validName) || !text.contains(validValue))
            throw Refusal(codes::endpointHeadersWrong());
    }
    return headers;
}

EndpointSetup endpointIn(const Json& entry) {
    if (!entry.is_object() || !entry.contains("url"))
        throw Refusal(codes::endpointFieldsWrong());
    EndpointSetup setup;
    for (const auto& field : entry.items()) {
        if (field.key() == "url")
            setup.url = endpointUrl(textIn(field.value()));
        else if (field.key() == "headers")
            setup.headers = headersIn(field.value());
        else if (field.key() == "rate")
            setup.rate = rateIn(field.key(), field.value());
        else if (field.key() == "send_rate")
            setup.sendRate = rateIn(field.key(), field.value());
        else if (field.key() == "role")
            setup.role = roleIn(field.value());
        else
            throw Refusal(codes::endpointFieldsWrong());
    }
    return setup;
}

} // namespace

std::vector<EndpointSetup> readEndpointsFile(const QString& path) {
    const Json file = parseJson(privateContentsOf(path)).value_or(Json());
    if (!file.contains("endpoints") || !file["endpoints"].is_array() || file["endpoints"].empty())
        throw Refusal(codes::notAnEndpointsFile(path));
    std::vector<EndpointSetup> endpoints;
    for (const Json& entry : file["endpoints"]) {
        try {
            EndpointSetup setup = endpointIn(entry);
            if (std::ranges::count(endpoints, setup.url, &EndpointSetup::url) > 0)
                throw Refusal(codes::endpointRepeated());
            endpoints.push_back(std::move(setup));
        } catch (const Refusal& refusal) {
            throw Refusal(codes::inEndpointsFile(path, endpoints.size() + 1, refusal.reason()));
        }
    }
    return endpoints;
}

} // namespace landfall
