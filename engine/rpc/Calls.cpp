#include "engine/rpc/Calls.h"

#include "engine/core/Error.h"
#include "engine/solana/Wire.h"

#include <nlohmann/json.hpp>

namespace landfall {
namespace {

constexpr int newestTransactionVersion = 1;
/// Small enough that sums of slots and heights cannot wrap around.
constexpr std::uint64_t positionLimit = std::uint64_t{1} << 62U;
constexpr CallTraits ofHistory{.readsHistory = true};

std::string bodyOf(const char* method, Json params = Json::array()) {
    Json body{{"jsonrpc", "2.0"}, {"id", 1}, {"method", method}};
    body["params"] = std::move(params);
    return body.dump();
}

Json confirmedFrom(Slot notBefore, Json config = Json::object()) {
    config["commitment"] = "confirmed";
    config["minContextSlot"] = notBefore.value;
    return config;
}

void expectShape(bool holds) {
    if (!holds)
        throw std::invalid_argument("wrong shape");
}

/// The library would turn -1 and 1.9 into unsigned numbers without complaint.
std::uint64_t numberIn(const Json& value) {
    expectShape(value.is_number_unsigned());
    return value.get<std::uint64_t>();
}

template <class Position>
Position positionIn(const Json& value) {
    expectShape(numberIn(value) < positionLimit);
    return Position(numberIn(value));
}

std::uint32_t atMost(std::uint32_t limit, const Json& value) {
    return static_cast<std::uint32_t>(std::min<std::uint64_t>(numberIn(value), limit));
}

template <class Id>
Id idIn(const Json& value) {
    return Id::parse(value.get_ref<const std::string&>()).value();
}

Bytes bytesIn(const Json& pair) {
    expectShape(pair.at(1) == "base64");
    return fromBase64(pair.at(0).get_ref<const std::string&>()).value();
}

QString errorIn(const Json& object) {
    const Json& error = object.at("err");
    expectShape(error.is_null() || error.is_string() || error.is_object());
    return error.is_null() ? QString() : toText(dumpJson(error));
}

Slot contextSlotIn(const Json& result) {
    return positionIn<Slot>(result.at("context").at("slot"));
}

template <class Read>
auto listIn(const Json& array, Read read) {
    std::vector<decltype(read(array))> list;
    for (const Json& each : array.get_ref<const Json::array_t&>())
        list.push_back(read(each));
    return list;
}

template <class Id>
Json base58List(std::span<const Id> ids) {
    Json list = Json::array();
    for (const Id& id : ids)
        list.push_back(id.base58());
    return list;
}

std::optional<Account> accountIn(const Json& value) {
    if (value.is_null())
        return std::nullopt;
    return Account{Lamports(numberIn(value.at("lamports"))), idIn<Address>(value.at("owner")),
                   value.at("executable").get<bool>(), bytesIn(value.at("data"))};
}

std::optional<SignatureStatus> statusIn(const Json& value) {
    if (value.is_null())
        return std::nullopt;
    return SignatureStatus{positionIn<Slot>(value.at("slot")), value.at("confirmationStatus") == "finalized",
                           errorIn(value)};
}

std::optional<Timestamp> blockTimeIn(const Json& value) {
    const Json time = value.value("blockTime", Json());
    if (!time.is_number_integer())
        return std::nullopt;
    return Timestamp(std::chrono::seconds(time.get<std::uint32_t>()));
}

HistoryEntry historyEntryIn(const Json& value) {
    const Json memo = value.value("memo", Json());
    return {idIn<Signature>(value.at("signature")), positionIn<Slot>(value.at("slot")), !errorIn(value).isEmpty(),
            memo.is_null() ? QString() : toText(memo.get_ref<const std::string&>()), blockTimeIn(value)};
}

ChainTransaction chainTransactionIn(const Json& value, Slot slot, bool finalized, std::optional<Timestamp> time) {
    const Json& meta = value.at("meta");
    return {
        {slot, finalized, errorIn(meta), time}, Lamports(numberIn(meta.at("fee"))), bytesIn(value.at("transaction"))};
}

Request<Accounts> accountsRequest(std::span<const Address> addresses, Slot notBefore, Json config) {
    config["encoding"] = "base64";
    const auto read = [count = addresses.size()](const Json& result) {
        expectShape(result.at("value").size() == count);
        return listIn(result.at("value"), accountIn);
    };
    return {bodyOf("getMultipleAccounts", Json::array({base58List(addresses), confirmedFrom(notBefore, config)})),
            read,
            {.level = SlotLevel::Confirmed}};
}

} // namespace

std::uint64_t Block::prefixOf(const Signature& signature) {
    return ByteReader(signature.bytes).read<std::uint64_t>();
}

bool Block::lists(const Signature& signature) const {
    return std::ranges::binary_search(signaturePrefixes, prefixOf(signature));
}

namespace calls {

Slot slotIn(const Json& result) {
    return result.contains("absoluteSlot") ? positionIn<Slot>(result.at("absoluteSlot")) : contextSlotIn(result);
}

Request<Blockhash> genesisHash() {
    return {bodyOf("getGenesisHash"), idIn<Blockhash>};
}

Request<Lifetime> latestBlockhash(Slot notBefore) {
    const auto read = [](const Json& result) {
        const Json& value = result.at("value");
        return Lifetime{idIn<Blockhash>(value.at("blockhash")), contextSlotIn(result),
                        positionIn<BlockHeight>(value.at("lastValidBlockHeight"))};
    };
    return {
        bodyOf("getLatestBlockhash", Json::array({confirmedFrom(notBefore)})), read, {.level = SlotLevel::Confirmed}};
}

Request<Tip> finalizedTip() {
    const auto read = [](const Json& result) {
        return Tip{positionIn<Slot>(result.at("absoluteSlot")), positionIn<BlockHeight>(result.at("blockHeight")),
                   numberIn(result.at("epoch"))};
    };
    return {
        bodyOf("getEpochInfo", Json::array({{{"commitment", "finalized"}}})), read, {.level = SlotLevel::Finalized}};
}

Request<Lamports> rentMinimum(std::size_t size) {
    return {bodyOf("getMinimumBalanceForRentExemption", Json::array({size})),
            [](const Json& result) { return Lamports(numberIn(result)); }};
}

Request<std::vector<std::uint64_t>> recentPrices(const Address& payer) {
    return {bodyOf("getRecentPrioritizationFees", Json::array({Json::array({payer.base58()})})),
            [](const Json& result) {
                return listIn(result, [](const Json& each) { return numberIn(each.at("prioritizationFee")); });
            }};
}

Request<Accounts> accounts(std::span<const Address> addresses, Slot notBefore) {
    const Json slice{{"offset", 0}, {"length", accountDataSlice}};
    Request<Accounts> request = accountsRequest(addresses, notBefore, {{"dataSlice", slice}});
    request.traits.list = ListKind::Accounts;
    request.traits.listSize = addresses.size();
    return request;
}

Request<Accounts> wholeAccount(const Address& address, Slot notBefore) {
    return accountsRequest(std::array{address}, notBefore, Json::object());
}

Request<Simulation> simulate(const Message& message, Slot notBefore) {
    const Json config =
        confirmedFrom(notBefore, {{"encoding", "base64"}, {"sigVerify", false}, {"replaceRecentBlockhash", true}});
    return {bodyOf("simulateTransaction", Json::array({toBase64(serializeUnsigned(message)), config})),
            [](const Json& result) {
                const Json& value = result.at("value");
                Simulation simulation{errorIn(value)};
                if (simulation.error.isEmpty())
                    simulation.units = atMost(maxComputeUnits, value.at("unitsConsumed"));
                if (const Json loaded = value.value("loadedAccountsDataSize", Json()); !loaded.is_null())
                    simulation.loadedBytes = atMost(maxLoadedBytes, loaded);
                if (const Json fee = value.value("fee", Json()); fee.is_number_unsigned())
                    simulation.fee = Lamports(fee.get<std::uint64_t>());
                for (const Json& line : simulation.error.isEmpty() ? Json() : value.value("logs", Json()))
                    simulation.logs << toText(line.get<std::string>());
                simulation.slot = Slot(result.at("context").at("slot").get<std::uint64_t>());
                return simulation;
            }};
}

Request<bool> send(const SavedBytes& bytes, bool nodeRetries) {
    Json config{{"encoding", "base64"}, {"skipPreflight", true}, {"preflightCommitment", "confirmed"}};
    if (!nodeRetries)
        config["maxRetries"] = 0;
    // Base64 needs no escaping, and the JSON library would look at each of its letters.
    std::string body = bodyOf("sendTransaction", Json::array({"", config}));
    body.insert(body.find(R"("")") + 1, toBase64(bytes.bytes()));
    return {std::move(body), [](const Json& result) {
                idIn<Signature>(result);
                return true;
            }};
}

Request<Statuses> statuses(std::span<const Signature> signatures, bool searchHistory) {
    const Json config{{"searchTransactionHistory", searchHistory}};
    const auto read = [count = signatures.size()](const Json& result) {
        expectShape(result.at("value").size() == count);
        const Slot asOf = contextSlotIn(result);
        return listIn(result.at("value"), [asOf](const Json& each) { return StatusReport{asOf, statusIn(each)}; });
    };
    const CallTraits traits{.list = searchHistory ? ListKind::Searches : ListKind::Statuses,
                            .listSize = signatures.size(),
                            .level = SlotLevel::Processed,
                            .readsHistory = searchHistory};
    return {bodyOf("getSignatureStatuses", Json::array({base58List(signatures), config})), read, traits};
}

Request<std::optional<ChainTransaction>> transaction(const Signature& signature, bool finalized) {
    const Json config{{"encoding", "base64"},
                      {"commitment", finalized ? "finalized" : "confirmed"},
                      {"maxSupportedTransactionVersion", newestTransactionVersion}};
    const auto read = [finalized](const Json& result) -> std::optional<ChainTransaction> {
        if (result.is_null())
            return std::nullopt;
        return chainTransactionIn(result, positionIn<Slot>(result.at("slot")), finalized, blockTimeIn(result));
    };
    return {bodyOf("getTransaction", Json::array({signature.base58(), config})), read, ofHistory};
}

Request<std::vector<HistoryEntry>> history(const Address& address, const std::optional<Signature>& before,
                                           Slot notBefore, int limit) {
    Json config = confirmedFrom(notBefore, {{"limit", limit}});
    if (before)
        config["before"] = before->base58();
    return {bodyOf("getSignaturesForAddress", Json::array({address.base58(), config})),
            [](const Json& result) { return listIn(result, historyEntryIn); }, ofHistory};
}

Request<Block> finalizedBlock(Slot slot) {
    const Json config{{"commitment", "finalized"},
                      {"transactionDetails", "signatures"},
                      {"rewards", false},
                      {"maxSupportedTransactionVersion", newestTransactionVersion}};
    const auto read = [slot](const Json& result) {
        Block block{slot, positionIn<BlockHeight>(result.at("blockHeight")), idIn<Blockhash>(result.at("blockhash")),
                    idIn<Blockhash>(result.at("previousBlockhash"))};
        block.signaturePrefixes =
            listIn(result.at("signatures"), [](const Json& each) { return Block::prefixOf(idIn<Signature>(each)); });
        std::ranges::sort(block.signaturePrefixes);
        return block;
    };
    return {bodyOf("getBlock", Json::array({slot.value, config})), read, ofHistory};
}

Request<std::optional<ChainTransaction>> transactionInBlock(const Signature& signature, Slot slot) {
    const Json config{{"commitment", "finalized"},
                      {"transactionDetails", "full"},
                      {"encoding", "base64"},
                      {"rewards", false},
                      {"maxSupportedTransactionVersion", newestTransactionVersion}};
    const auto read = [signature, slot](const Json& result) -> std::optional<ChainTransaction> {
        for (const Json& each : result.at("transactions").get_ref<const Json::array_t&>()) {
            const auto transaction = parseTransaction(bytesIn(each.at("transaction")));
            if (transaction && transaction->signatures.front() == signature)
                return chainTransactionIn(each, slot, true, blockTimeIn(result));
        }
        return std::nullopt;
    };
    return {bodyOf("getBlock", Json::array({slot.value, config})), read, ofHistory};
}

Request<std::vector<Slot>> finalizedSlots(Slot first, Slot last) {
    return {bodyOf("getBlocks", Json::array({first.value, last.value, {{"commitment", "finalized"}}})),
            [](const Json& result) { return listIn(result, positionIn<Slot>); },
            {.list = ListKind::Slots, .listSize = last.value - first.value + 1, .readsHistory = true}};
}

Request<Slot> firstAvailableBlock() {
    return {bodyOf("getFirstAvailableBlock"), positionIn<Slot>, ofHistory};
}

} // namespace calls
} // namespace landfall
