#include "engine/sandbox/RpcRequest.h"

#include "engine/sandbox/Fixtures.h"
#include "engine/sandbox/RpcMethods.h"

namespace landfall::practice {
namespace {

Json getGenesisHash(const Query& query) {
    return query.node.chain().blocks().genesis.base58();
}

Json getLatestBlockhash(const Query& query) {
    const View view = query.view();
    return withContext(view, blockhashJson(view));
}

Json getEpochInfo(const Query& query) {
    const View view = query.view();
    return {{"absoluteSlot", view.slot.value},
            {"blockHeight", view.height.value},
            {"epoch", view.slot.value / slotsInEpoch},
            {"slotIndex", view.slot.value % slotsInEpoch},
            {"slotsInEpoch", slotsInEpoch},
            {"transactionCount", query.node.chain().history().countThrough(view.shared)}};
}

Json getBalance(const Query& query) {
    const View view = query.view();
    const auto account = query.node.chain().accounts().find(identifierFrom<Address>(query.params.at(0)), view.shared);
    return withContext(view, account ? account->lamports.value : 0);
}

Json accountJson(const Account& account, const Json& slice) {
    ByteView data = account.data;
    if (!slice.is_null()) {
        data = data.subspan(std::min(slice.at("offset").get<std::size_t>(), data.size()));
        data = data.first(std::min(slice.at("length").get<std::size_t>(), data.size()));
    }
    Json result;
    result["lamports"] = account.lamports.value;
    result["owner"] = account.owner.base58();
    result["data"] = Json::array({toBase64(data), "base64"});
    result["executable"] = account.executable;
    result["rentEpoch"] = std::numeric_limits<std::uint64_t>::max();
    result["space"] = account.data.size();
    return result;
}

Json getMultipleAccounts(const Query& query) {
    query.requireBase64();
    const View view = query.view();
    const Json& slice = query.setting("dataSlice");
    Json accounts = Json::array();
    for (const Json& address : query.list(100)) {
        const auto account = query.node.chain().accounts().find(identifierFrom<Address>(address), view.shared);
        accounts.push_back(account ? accountJson(*account, slice) : Json());
    }
    return withContext(view, std::move(accounts));
}

Json getMinimumBalanceForRentExemption(const Query& query) {
    return rentMinimum(query.params.at(0).get<std::uint64_t>()).value;
}

// Nobody competes for the sandbox's blocks, so the lowest fee that got into each is 0.
Json getRecentPrioritizationFees(const Query& query) {
    if (!query.params.empty()) {
        for (const Json& address : query.list(128))
            identifierFrom<Address>(address);
    }
    const BlockHeight newest = query.node.view(Commitment::Processed).shared;
    Json fees = Json::array();
    for (BlockHeight height = below(newest, 19); height <= newest; ++height.value)
        fees.push_back({{"slot", query.node.chain().blocks().slotOf(height).value}, {"prioritizationFee", 0}});
    return fees;
}

Json dispatch(const std::string& method, const Query& query) {
    static const std::map<std::string_view, Json (*)(const Query&)> methods{
        {"getBalance", getBalance},
        {"getBlock", getBlock},
        {"getBlocks", getBlocks},
        {"getEpochInfo", getEpochInfo},
        {"getFirstAvailableBlock", getFirstAvailableBlock},
        {"getGenesisHash", getGenesisHash},
        {"getLatestBlockhash", getLatestBlockhash},
        {"getMinimumBalanceForRentExemption", getMinimumBalanceForRentExemption},
        {"getMultipleAccounts", getMultipleAccounts},
        {"getRecentPrioritizationFees", getRecentPrioritizationFees},
        {"getSignatureStatuses", getSignatureStatuses},
        {"getSignaturesForAddress", getSignaturesForAddress},
        {"getTransaction", getTransaction},
        {"sendTransaction", sendTransaction},
        {"simulateTransaction", simulateTransaction},
    };
    const auto found = methods.find(method);
    if (found == methods.end())
        throw RpcFailure{MethodNotFound, "Method not found"};
    if (!query.params.is_array())
        throw RpcFailure{InvalidParams, "`params` should be an array"};
    return found->second(query);
}

const Json& paramsOf(const Json& request) {
    static const Json none = Json::array();
    return request.contains("params") && !request.at("params").is_null() ? request.at("params") : none;
}

Parcel parcelIn(const Json& params) {
    const bool hasText = !params.empty() && params.front().is_string();
    const auto bytes = hasText ? fromBase64(params.front().get_ref<const std::string&>()) : std::nullopt;
    if (!bytes)
        return {};
    Parcel parcel{bytes->size(), parseTransaction(*bytes)};
    parcel.isSigned = parcel.transaction && hasValidSignatures(*parcel.transaction);
    return parcel;
}

std::string envelope(const Json* request, const char* key, Json content) {
    Json reply;
    reply["jsonrpc"] = "2.0";
    reply["id"] = request && request->contains("id") ? request->at("id") : Json();
    reply[key] = std::move(content);
    return dumpJson(reply);
}

} // namespace

RpcRequest::RpcRequest(std::string_view body) {
    if (auto parsed = parseJson(body))
        m_json = std::make_unique<Json>(std::move(*parsed));
    if (method() == "sendTransaction" || method() == "simulateTransaction")
        m_parcel = parcelIn(paramsOf(*m_json));
}

RpcRequest::~RpcRequest() = default;

std::string RpcRequest::method() const {
    const bool named = m_json && m_json->contains("method") && m_json->at("method").is_string();
    return named ? m_json->at("method").get<std::string>() : std::string();
}

std::optional<Transaction> RpcRequest::signedTransaction() const {
    const std::optional<Transaction>& transaction = m_parcel.transaction;
    return transaction && transaction->signatures.front() != Signature() ? transaction : std::nullopt;
}

std::string RpcRequest::answer(const Server& server) const {
    if (method().empty())
        return m_json ? refusal(InvalidRequest, "Invalid request") : refusal(ParseError, "Parse error");
    try {
        return envelope(m_json.get(), "result", dispatch(method(), {server, paramsOf(*m_json), m_parcel}));
    } catch (const RpcFailure& failure) {
        Json error{{"code", failure.code}, {"message", failure.message}};
        if (!failure.data.is_null())
            error["data"] = failure.data;
        return envelope(m_json.get(), "error", std::move(error));
    } catch (const Json::exception& failure) {
        return refusal(InvalidParams, std::string("Invalid params: ") + failure.what());
    }
}

std::string RpcRequest::refusal(int code, const std::string& message) const {
    return envelope(m_json.get(), "error", {{"code", code}, {"message", message}});
}

} // namespace landfall::practice
