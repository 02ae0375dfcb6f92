#include "engine/api/schema/JsonValues.h"

namespace landfall::api {

Json object(std::initializer_list<Member> members) {
    Json result = Json::object();
    addMembers(result, members);
    return result;
}

void addMembers(Json& object, std::initializer_list<Member> members) {
    auto& all = object.get_ref<Json::object_t&>();
    for (const Member& member : members)
        all.emplace(member.name, std::move(member.value));
}

const Json& memberOf(const Json& parent, std::string_view name) {
    static const Json absent;
    if (!parent.is_object())
        return absent;
    const auto& members = parent.get_ref<const Json::object_t&>();
    const auto member = members.find(name);
    return member == members.end() ? absent : member->second;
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
