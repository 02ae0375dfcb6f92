#include "engine/sandbox/RpcMethods.h"

namespace landfall::practice {

const Json& Query::setting(const char* name) const {
    static const Json absent;
    return !params.empty() && params.back().contains(name) ? params.back().at(name) : absent;
}

Commitment Query::commitment(Commitment otherwise, const char* name) const {
    const auto commitment = fromName<Commitment>(setting(name, std::string(nameOf(otherwise))));
    if (!commitment)
        throw RpcFailure{InvalidParams, "Invalid params: unknown commitment"};
    return *commitment;
}

View Query::view(Commitment commitment) const {
    const View view = node.view(commitment);
    if (view.slot.value < setting("minContextSlot", std::uint64_t{0}))
        throw RpcFailure{
            MinContextSlotNotReached, "Minimum context slot has not been reached", {{"contextSlot", view.slot.value}}};
    return view;
}

const Json& Query::list(std::size_t limit) const {
    if (params.at(0).get_ref<const Json::array_t&>().size() > limit)
        throw RpcFailure{InvalidParams, "Too many inputs provided; max " + std::to_string(limit)};
    return params.at(0);
}

void Query::requireBase64() const {
    if (setting("encoding") != "base64")
        throw RpcFailure{InvalidParams, "Invalid params: the sandbox has only the base64 encoding"};
}

Json withContext(const View& view, Json value) {
    Json result;
    result["context"]["slot"] = view.slot.value;
    result["value"] = std::move(value);
    return result;
}

Json blockhashJson(const View& view) {
    return {{"blockhash", view.blockhash.base58()}, {"lastValidBlockHeight", view.height.value + blockhashLife}};
}

Json errorJson(const std::string& error) {
    return error.empty() ? Json() : Json::parse(error);
}

} // namespace landfall::practice
