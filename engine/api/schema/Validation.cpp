#include "engine/api/http/HttpError.h"
#include "engine/api/schema/JsonValues.h"
#include "engine/api/schema/OpenApi.h"
#include "engine/solana/Amount.h"

#include <QUrl>

// The part of JSON Schema that the OpenAPI document uses. Fingerprints are taken of what `validated` gives, and are
// kept for ever: a change to its output for a request that was valid before needs a new form in Fingerprint.cpp.

namespace landfall::api {
namespace {

constexpr std::size_t maxFreeFormBytes = std::size_t{16} * 1024;

[[noreturn]] void refuseField(const std::string& path, const QString& problem, Code code = Code::BadRequest) {
    const QString field = printable(toText(path));
    throw HttpError(code, field + u' ' + problem + u'.', {{"field", field}});
}

bool hasType(const Json& value, const Json& type) {
    if (type.is_array())
        return std::ranges::any_of(type, [&](const Json& each) { return hasType(value, each); });
    const auto& name = type.get_ref<const std::string&>();
    return name == "integer" ? value.is_number_integer() : name == value.type_name();
}

void checkRange(const Json& size, const Json& least, const Json& most, const std::string& path, const char* unit) {
    if (!least.is_null() && size.get<double>() < least.get<double>())
        refuseField(path, fill("must be at least %1%2", least.dump(), std::string_view(unit)));
    if (!most.is_null() && size.get<double>() > most.get<double>())
        refuseField(path, fill("must be at most %1%2", most.dump(), std::string_view(unit)));
}

std::string canonicalAmount(const std::string& text, const std::string& path) {
    const std::size_t dot = text.find('.');
    const std::size_t lastDigit = text.find_last_not_of('0');
    const int scale = dot == std::string::npos ? 0 : static_cast<int>(lastDigit - dot);
    const auto digits = parseAmount(text, scale);
    if (!digits && digits.error() == AmountError::TooLarge)
        refuseField(path, "has more digits than any token's amount can have");
    if (!digits || digits->value == 0)
        refuseField(path, "must be whole tokens above zero, in digits with at most one dot, such as \"1.5\"");
    return formatAmount(*digits, scale);
}

std::string canonicalText(const std::string& text, const std::string& format, const std::string& path) {
    if (format == "amount")
        return canonicalAmount(text, path);
    const QString trimmed = toText(text).trimmed();
    if (format == "address" || format == "token") {
        const bool isAddress = Address::fromText(trimmed).has_value();
        if (!isAddress && (format == "address" || trimmed.isEmpty()))
            refuseField(path, "must be an address: 32 bytes in base58");
        return (isAddress ? trimmed : trimmed.toUpper()).toStdString();
    }
    if (format == "date-time") {
        const auto time = parseRfc3339(trimmed);
        if (!time || toRfc3339(*time).isEmpty())
            refuseField(path, "must be an RFC 3339 time with an offset, such as 2030-01-31T09:00:00Z");
        return toRfc3339(*time).toStdString();
    }
    if (format == "uri") {
        const QUrl url(toText(text), QUrl::StrictMode);
        if (!url.isValid() || url.host().isEmpty() || (url.scheme() != "http" && url.scheme() != "https"))
            refuseField(path, "must be an http or https URL");
    }
    if (format == "int64") {
        bool fits = false;
        const qint64 number = trimmed.toLongLong(&fits);
        if (!fits)
            refuseField(path, "must be a whole number of 64 bits with a sign, as a string");
        return std::to_string(number);
    }
    if (format == "uint64") {
        const auto number = parseAmount(text, 0);
        if (!number)
            refuseField(path, "must be a whole number below 2^64, as a string");
        return formatAmount(*number, 0);
    }
    return text;
}

Json validatedText(const std::string& text, const Json& schema, const std::string& path) {
    const auto characters = std::ranges::count_if(text, [](char byte) { return (byte & 0xc0) != 0x80; });
    checkRange(characters, memberOf(schema, "minLength"), memberOf(schema, "maxLength"), path, " characters long");
    const Json& format = memberOf(schema, "format");
    return format.is_null() ? text : canonicalText(text, format.get_ref<const std::string&>(), path);
}

Json validatedArray(const Json& array, const Json& schema, const std::string& path) {
    checkRange(array.size(), memberOf(schema, "minItems"), memberOf(schema, "maxItems"), path, " items long");
    Json result = Json::array();
    for (const Json& item : array)
        result.push_back(validated(item, schema.at("items"), path + '[' + std::to_string(result.size()) + ']'));
    return result;
}

Json validatedObject(const Json& given, const Json& schema, const std::string& path) {
    const Json& properties = memberOf(schema, "properties");
    if (properties.is_null()) {
        checkRange(dumpJson(given).size(), {}, maxFreeFormBytes, path, " bytes long");
        return given;
    }
    const auto pathOf = [&](const std::string& name) { return path + '.' + name; };
    if (memberOf(schema, "additionalProperties") == false) {
        for (const auto& [name, value] : given.items()) {
            if (!properties.contains(name))
                refuseField(pathOf(name), "is not a field of this request");
        }
    }
    Json result = Json::object();
    for (const auto& [name, described] : properties.get_ref<const Json::object_t&>()) {
        const bool isGiven = given.contains(name);
        const Json& value = isGiven ? given.at(name) : memberOf(described, "default");
        if ((isGiven || !value.is_null()) && !described.contains("x-ignored"))
            result[name] = validated(value, described, pathOf(name));
    }
    for (const Json& name : memberOf(schema, "required")) {
        if (!result.contains(name.get_ref<const std::string&>()))
            refuseField(pathOf(name), "is required");
    }
    if (schema.contains("minProperties") && result.empty())
        refuseField(path, "must hold at least one field to change");
    return result;
}

} // namespace

Json validated(const Json& value, const Json& schema, const std::string& path) {
    const Json& rule = resolved(schema);
    const Json& allowed = memberOf(rule, "enum");
    const bool isListed = std::ranges::any_of(allowed, [&](const Json& each) { return each == value; });
    if (rule.contains("x-not-supported") && !isListed)
        refuseField(path, "is not supported: " + textOf(rule, "x-not-supported"), Code::NotSupported);
    if (!allowed.is_null() && !isListed)
        refuseField(path, "must be one of " + toText(allowed.dump()));
    if (!hasType(value, rule.at("type")))
        refuseField(path, "must be of the type " + toText(rule.at("type").dump()));
    if (value.is_object())
        return validatedObject(value, rule, path);
    if (value.is_array())
        return validatedArray(value, rule, path);
    if (value.is_string())
        return validatedText(value.get_ref<const std::string&>(), rule, path);
    if (value.is_number())
        checkRange(value, memberOf(rule, "minimum"), memberOf(rule, "maximum"), path, "");
    return value;
}

} // namespace landfall::api
