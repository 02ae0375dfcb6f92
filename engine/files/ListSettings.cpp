#include "engine/files/ListSettings.h"

#include "engine/core/Error.h"
#include "engine/core/Json.h"
#include "engine/domain/codes/FileCodes.h"
#include "engine/files/InputBytes.h"
#include "engine/platform/Folders.h"

#include <QRegularExpression>
#include <QSaveFile>

#include <nlohmann/json.hpp>

namespace landfall {
namespace {

/// Nothing unless the member is an object of strings.
std::optional<std::map<QString, QString>> textsIn(const Json& settings, const char* name) {
    const auto member = settings.find(name);
    if (member == settings.end() || !member->is_object())
        return std::nullopt;
    std::map<QString, QString> texts;
    for (const auto& [key, value] : member->items()) {
        if (!value.is_string())
            return std::nullopt;
        texts.emplace(toText(key), toText(value.get<std::string>()));
    }
    return texts;
}

} // namespace

void ListSettings::nameToken(const QString& name, const Address& mint) {
    static const QRegularExpression allowed(QStringLiteral("\\A[A-Z][A-Z0-9]{1,19}\\z"));
    const QString capitals = name.toUpper();
    const auto meaning = UnitWords().unitNamed(capitals, UnitPlace::UnitExpected);
    if (!capitals.contains(allowed) || (meaning && meaning->kind != Unit::Kind::OtherToken))
        throw Refusal(codes::badTokenName());
    const Address& named = tokens.try_emplace(capitals, mint).first->second;
    if (named != mint)
        throw Refusal(codes::tokenNameTaken(capitals, named));
}

QString defaultListSettingsPath() {
    return dataFolder() + "/lists.json";
}

ListSettings loadListSettings(const QString& path) {
    if (!QFile::exists(path))
        return {};
    const Json json = parseJson(openInputFile(path)->readAll().toStdString()).value_or(Json());
    const auto tokens = textsIn(json, "tokens");
    const auto mappings = textsIn(json, "mappings");
    if (!tokens || !mappings)
        throw Refusal(codes::settingsDamaged(printable(path)));
    ListSettings settings{.mappings = *mappings};
    for (const auto& [name, text] : *tokens) {
        const auto mint = Address::fromText(text);
        if (!mint)
            throw Refusal(codes::settingsDamaged(printable(path)));
        settings.nameToken(name, *mint);
    }
    return settings;
}

void saveListSettings(const ListSettings& settings, const QString& path) {
    Json json{{"tokens", Json::object()}, {"mappings", Json::object()}};
    for (const auto& [name, mint] : settings.tokens)
        json["tokens"][name.toStdString()] = mint.base58();
    for (const auto& [headings, columns] : settings.mappings)
        json["mappings"][headings.toStdString()] = columns.toStdString();
    prepareFolderFor(path);
    QSaveFile file(path);
    const QByteArray text = QByteArray::fromStdString(json.dump(2) + '\n');
    if (!file.open(QIODevice::WriteOnly) || file.write(text) != text.size() || !file.commit())
        throw Fault(codes::settingsUnwritten(printable(path), file.errorString()));
}

} // namespace landfall
