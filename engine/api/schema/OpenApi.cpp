#include "engine/api/schema/OpenApi.h"

#include "engine/api/http/HttpError.h"
#include "engine/api/schema/JsonValues.h"

#include <QFile>
#include <QUrlQuery>

#include <map>
#include <unordered_map>

namespace landfall::api {
namespace {

/// A query holds only text, so the schema says what was meant. What does not fit stays text, and is refused as such.
Json fromQueryText(const QString& text, const Json& schema) {
    const Json& type = memberOf(schema, "type");
    bool isNumber = false;
    if (const qint64 number = text.toLongLong(&isNumber); isNumber && type == "integer")
        return number;
    if (type == "boolean" && (text == "true" || text == "false"))
        return text == "true";
    if (type == "array")
        return arrayOf(text.split(u',', Qt::SkipEmptyParts),
                       [](const QString& each) { return toJson(each.trimmed()); });
    return text.toStdString();
}

Json makeQuerySchema(const Json& operation) {
    Json properties = Json::object();
    for (const Json& each : memberOf(operation, "parameters")) {
        const Json& parameter = resolved(each);
        if (parameter.at("in") == "query")
            properties[parameter.at("name").get<std::string>()] = resolved(parameter.at("schema"));
    }
    return object({{"type", "object"},
                   {"properties", properties},
                   {"additionalProperties", !operation.contains("x-strict-query")}});
}

const Json& querySchemaOf(const Json& operation) {
    static const std::map<const Json*, Json> schemas = [] {
        std::map<const Json*, Json> all;
        for (const Json& path : openApi().at("paths")) {
            for (const Json& each : path)
                all.emplace(&each, makeQuerySchema(each));
        }
        return all;
    }();
    return schemas.at(&operation);
}

/// By the reference that names each.
const std::unordered_map<std::string, const Json*>& components() {
    static const auto byReference = [] {
        std::unordered_map<std::string, const Json*> all;
        for (const auto& [kind, ofKind] : openApi().at("components").items()) {
            for (const auto& [name, component] : ofKind.items())
                all.emplace(fill("#/components/%1/%2", kind, name).toStdString(), &component);
        }
        return all;
    }();
    return byReference;
}

} // namespace

const std::string& openApiText() {
    static const std::string text = [] {
        QFile file(":/api/openapi.json");
        require(file.open(QIODevice::ReadOnly), "the OpenAPI document is built in");
        return file.readAll().toStdString();
    }();
    return text;
}

const Json& openApi() {
    static const Json document = parseJson(openApiText()).value();
    return document;
}

const Json& resolved(const Json& value) {
    const Json& reference = memberOf(value, "$ref");
    return reference.is_null() ? value : *components().at(reference.get_ref<const std::string&>());
}

const Json& operationOf(std::string_view route) {
    const std::size_t space = route.find(' ');
    const std::string method = QByteArrayView(route.substr(0, space)).toByteArray().toLower().toStdString();
    return openApi().at("paths").at(route.substr(space + 1)).at(method);
}

Json validatedBody(const Json& operation, std::string_view body) {
    const Json& described = memberOf(operation, "requestBody");
    if (described.is_null())
        return Json::object();
    const auto value = parseJson(body.empty() ? "{}" : body);
    if (!value)
        throw HttpError(Code::BadRequest,
                        fill("The body is not UTF-8 JSON, or nests more than %1 deep.", maxJsonDepth));
    return validated(*value, resolved(described).at("content").at("application/json").at("schema"), "body");
}

Json validatedQuery(const Json& operation, std::string_view query) {
    const Json& schema = querySchemaOf(operation);
    Json given = Json::object();
    for (const auto& [key, text] : QUrlQuery(toText(query).replace(u'+', u' ')).queryItems(QUrl::FullyDecoded)) {
        const std::string name = key.toStdString();
        const Json& described = memberOf(schema.at("properties"), name);
        if (given.contains(name) && !described.is_null())
            throw HttpError(Code::BadRequest, fill("query.%1 is given twice. Put commas between several values.", key));
        if (!text.trimmed().isEmpty())
            given[name] = fromQueryText(text.trimmed(), described);
    }
    return validated(given, schema, "query");
}

} // namespace landfall::api
