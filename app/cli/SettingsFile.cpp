#include "app/cli/SettingsFile.h"

#include "engine/core/Error.h"
#include "engine/core/Json.h"
#include "engine/domain/SecretText.h"

#include <QFile>
#include <nlohmann/json.hpp>

namespace landfall::cli {
namespace {

constexpr qint64 largestSettingsFile = 1024L * 1024;

/// As they would have been typed. A switch that is off has none.
std::optional<QStringList> typedValuesOf(const Json& setting, const Option& option) {
    if (option.value.isEmpty() != setting.is_boolean())
        return std::nullopt;
    if (setting.is_boolean())
        return setting == true ? QStringList{"true"} : QStringList();
    QStringList values;
    for (const Json& each : setting.is_array() ? setting : Json::array({setting})) {
        if (!each.is_string() && !each.is_number_integer())
            return std::nullopt;
        values << toText(each.is_string() ? each.get<std::string>() : each.dump());
    }
    return values;
}

} // namespace

Arguments::Values readSettingsFile(const QString& path, const Options& options) {
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        throw Refusal(fill("Cannot read %1: %2.", path, file.errorString()));
    const Json settings = parseJson(file.read(largestSettingsFile).toStdString()).value_or(Json());
    if (!settings.is_object())
        throw Refusal(fill("%1 is not one JSON object of settings, such as {\"port\": 8787}.", path));
    Arguments::Values values;
    for (const auto& [key, setting] : settings.items()) {
        const QString name = "--" + toText(key);
        const auto option = std::ranges::find(options, name, &Option::name);
        if (option == options.end() || name == u"--settings")
            throw Refusal(fill("%1: there is no setting \"%2\". They are named as the options are.", path,
                               unlessSecret(toText(key))));
        const std::optional<QStringList> typed = typedValuesOf(setting, *option);
        if (!typed)
            throw Refusal(fill("%1: \"%2\" takes %3.", path, key,
                               option->value.isEmpty() ? QString("true or false") : "text or a whole number"));
        if (!typed->isEmpty())
            values[name] = *typed;
    }
    return values;
}

} // namespace landfall::cli
