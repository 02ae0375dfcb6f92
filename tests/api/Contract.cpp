#include "tests/api/Contract.h"

#include <QFile>
#include <QJsonDocument>
#include <QRegularExpression>

namespace landfall::test {
namespace {

QJsonObject followed(const QJsonValue& described) {
    const QString reference = described["$ref"].toString();
    QJsonValue target = reference.isEmpty() ? described : openApiDocument();
    for (const QString& step : reference.split(u'/').mid(1))
        target = target[step];
    return target.toObject();
}

QString typeNameOf(const QJsonValue& value) {
    switch (value.type()) {
    case QJsonValue::Bool: return "boolean";
    case QJsonValue::Double: return value.toInteger(-1) >= 0 ? QString("integer") : "number";
    case QJsonValue::String: return "string";
    case QJsonValue::Array: return "array";
    case QJsonValue::Object: return "object";
    case QJsonValue::Null:
    case QJsonValue::Undefined: break;
    }
    return "null";
}

bool hasFormat(const QString& text, const QString& format) {
    static const QMap<QString, QRegularExpression> patterns{
        {"date-time", QRegularExpression(R"(^\d{4}-\d\d-\d\dT\d\d:\d\d:\d\d\.\d{3}Z$)")},
        {"address", QRegularExpression("^[1-9A-HJ-NP-Za-km-z]{32,44}$")},
        {"amount", QRegularExpression(R"(^\d+(\.\d*[1-9])?$)")},
        {"uint64", QRegularExpression(R"(^\d{1,20}$)")}};
    return format.isEmpty() || (patterns.contains(format) && text.contains(patterns[format]));
}

QStringList departuresIn(const QJsonValue& value, const QJsonValue& described, const QString& where) {
    const QJsonObject schema = followed(described);
    const QJsonArray types = schema["type"].isArray() ? schema["type"].toArray() : QJsonArray{schema["type"]};
    if (schema.contains(u"type") && !types.contains(typeNameOf(value)))
        return {where + " has the type " + typeNameOf(value)};
    if (schema.contains(u"enum") && !schema["enum"].toArray().contains(value))
        return {where + " is none of its listed values"};
    if (value.isString() && !hasFormat(value.toString(), schema["format"].toString()))
        return {where + " is not in its format"};

    QStringList found;
    for (const auto& item : value.toArray())
        found << departuresIn(item, schema["items"], where + "[]");
    if (!value.isObject() || !schema.contains(u"properties"))
        return found;
    for (const auto& name : schema["required"].toArray()) {
        if (value[name.toString()].isUndefined())
            found << where + " lacks " + name.toString();
    }
    for (const QString& name : value.toObject().keys()) {
        const QJsonValue member = schema["properties"][name];
        found << (member.isUndefined() ? QStringList{where + " has the undocumented " + name}
                                       : departuresIn(value[name], member, where + u'.' + name));
    }
    return found;
}

/// A path that is spelt out in full goes before one with parameters.
QJsonValue operationFor(const QString& method, const QString& path) {
    static const QRegularExpression parameter(R"(\{\w+\})");
    const QJsonObject paths = openApiDocument()["paths"].toObject();
    if (paths[path].toObject().contains(method))
        return paths[path][method];
    for (const QString& pattern : paths.keys()) {
        const QRegularExpression shape(u'^' + QString(pattern).replace(parameter, "[^/]+") + u'$');
        if (paths[pattern].toObject().contains(method) && path.contains(shape))
            return paths[pattern][method];
    }
    return {};
}

} // namespace

const QJsonObject& openApiDocument() {
    static const QJsonObject document = [] {
        QFile file(":/api/openapi.json");
        return QJsonDocument::fromJson(file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray()).object();
    }();
    return document;
}

QStringList departuresOf(const QString& method, const QString& path, const Reply& reply) {
    const QJsonValue described =
        reply.status >= 400
            ? openApiDocument()["components"]["responses"]["Error"]
            : operationFor(method.toLower(), path.section(u'?', 0, 0))["responses"][QString::number(reply.status)];
    const QJsonValue operation = operationFor(method.toLower(), path.section(u'?', 0, 0));
    const bool anyRouteMayGiveIt = QList{400, 403, 413, 429, 500, 503}.contains(reply.status);
    const bool isDeclared =
        anyRouteMayGiveIt || !operation.isObject() || operation["responses"][QString::number(reply.status)].isObject();
    if (!described.isObject() || !isDeclared)
        return {"the status is not documented"};
    if (!reply.headers.contains("x-request-id"))
        return {"it has no X-Request-ID"};
    const QJsonObject content = followed(described)["content"].toObject();
    const QString type = reply.headers.value("content-type").section(u';', 0, 0);
    if (content.isEmpty() ? !reply.body.isEmpty() : !content.contains(type))
        return {"its body is not of a documented type"};
    return type == u"application/json" ? departuresIn(reply.at({}), content[type]["schema"], "body") : QStringList();
}

} // namespace landfall::test
