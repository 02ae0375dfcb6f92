#include "engine/api/schema/JsonValues.h"

namespace landfall::api {

Json object(std::initializer_list<Member> members) {
    Json result = Json::object();
    for (const Member& member : members)
        result.emplace(member.name, std::move(member.value));
    return result;
}

const Json& memberOf(const Json& parent, const char* name) {
    static const Json absent;
    const auto member = parent.find(name);
    return member == parent.end() ? absent : *member;
}

QString textOf(const Json& parent, const char* name) {
    const Json& member = memberOf(parent, name);
    return member.is_string() ? toText(member.get_ref<const std::string&>()) : QString();
}

QStringList textsOf(const Json& parent, const char* name) {
    QStringList texts;
    for (const Json& each : memberOf(parent, name))
        texts << toText(each.get_ref<const std::string&>());
    return texts;
}

std::optional<Timestamp> timeOf(const Json& parent, const char* name) {
    return parseRfc3339(textOf(parent, name));
}

Address addressOf(const Json& parent, const char* name) {
    return Address::fromText(textOf(parent, name)).value();
}

} // namespace landfall::api
