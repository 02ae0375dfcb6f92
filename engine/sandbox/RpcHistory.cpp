#include "engine/sandbox/RpcMethods.h"
#include "engine/solana/Accounts.h"

namespace landfall::practice {
namespace {

void requireHistory(const Node& node) {
    if (node.faults().noHistory)
        throw RpcFailure{HistoryDisabled, "Transaction history is not available from this node"};
}

View confirmedView(const Query& query) {
    if (query.commitment() == Commitment::Processed)
        throw RpcFailure{InvalidParams, "Method does not support commitment below `confirmed`"};
    return query.view();
}

/// Nothing unless the node has the block that holds the signature.
const Record* storedRecord(const Node& node, const View& view, const Json& signature) {
    const Record* record = node.chain().history().find(identifierFrom<Signature>(signature));
    return record && record->height <= view.shared && node.stores(record->height) ? record : nullptr;
}

Json statusJson(Slot slot, const std::string& error, Commitment commitment, std::uint64_t confirmations) {
    Json status;
    status["slot"] = slot.value;
    status["confirmations"] = commitment == Commitment::Finalized ? Json() : Json(confirmations);
    status["err"] = errorJson(error);
    status["status"][error.empty() ? "Ok" : "Err"] = errorJson(error);
    status["confirmationStatus"] = nameOf(commitment);
    return status;
}

Json statusOf(const Query& query, const View& view, const Signature& signature, bool search) {
    const Node& node = query.node;
    const Record* record = node.chain().history().find(signature);
    if (record && record->height <= view.shared) {
        if (!node.remembers(record->height) && !(search && node.stores(record->height)))
            return nullptr;
        return statusJson(node.chain().blocks().slotOf(record->height), record->error,
                          node.commitmentOf(record->height), view.height.value - record->height.value);
    }
    const Phantom phantom = node.faults().phantom;
    if (phantom == Phantom::None || view.height == view.shared || !query.relay.couldBeOnFork(signature, view.shared))
        return nullptr;
    const char* error = phantom == Phantom::Failure ? R"({"InstructionError":[0,{"Custom":1}]})" : "";
    return statusJson(view.slot, error, Commitment::Processed, 0);
}

Json signatureJson(const Node& node, const Record& record) {
    return {{"signature", record.signature.base58()},
            {"slot", node.chain().blocks().slotOf(record.height).value},
            {"err", errorJson(record.error)},
            {"memo", record.memo.empty() ? Json() : Json(record.memo)},
            {"blockTime", nullptr},
            {"confirmationStatus", nameOf(node.commitmentOf(record.height))}};
}

Json transactionJson(const Query& query, const Record& record) {
    const Bytes wire = query.node.chain().wireOf(record);
    const int version = static_cast<int>(parseTransaction(wire).value().message.version) - 1;
    if (version > query.setting("maxSupportedTransactionVersion", -1))
        throw RpcFailure{VersionTooNew, "Transaction version (" + std::to_string(version) +
                                            ") is not supported by the requesting client"};
    return {{"version", version < 0 ? Json("legacy") : Json(version)},
            {"transaction", Json::array({toBase64(wire), "base64"})},
            {"meta", {{"err", errorJson(record.error)}, {"fee", record.fee.value}}}};
}

void addBalance(Json& lamports, Json& tokens, const Account& account) {
    if (const auto held = parseTokenAccount(account))
        tokens.push_back({{"accountIndex", lamports.size()},
                          {"mint", held->mint.base58()},
                          {"owner", held->owner.base58()},
                          {"uiTokenAmount", {{"amount", std::to_string(held->amount.value)}}}});
    lamports.push_back(account.lamports.value);
}

/// What each of the transaction's accounts held before and after it.
void addBalances(Json& meta, const Chain& chain, const Record& record) {
    const Message message = parseTransaction(chain.wireOf(record)).value().message;
    const auto accounts = sanitize(message, chain.bankAt(record.height));
    if (!accounts) // A test has replaced its lookup table since.
        return;
    for (const char* list : {"preBalances", "postBalances", "preTokenBalances", "postTokenBalances"})
        meta[list] = Json::array();
    meta["loadedAddresses"] = {{"writable", Json::array()}, {"readonly", Json::array()}};
    for (const AccountMeta& account : *accounts) {
        if (meta["preBalances"].size() >= message.keys.size())
            meta["loadedAddresses"][account.writable ? "writable" : "readonly"].push_back(account.address.base58());
        const auto [before, after] = chain.accounts().around(account.address, record.firstChange, record.changes);
        addBalance(meta["preBalances"], meta["preTokenBalances"], before);
        addBalance(meta["postBalances"], meta["postTokenBalances"], after);
    }
}

BlockHeight storedBlockAt(const Node& node, const View& view, Slot slot) {
    const Blocks& blocks = node.chain().blocks();
    const std::string number = std::to_string(slot.value);
    if (slot > view.slot)
        throw RpcFailure{BlockNotAvailable, "Block not available for slot " + number};
    const BlockHeight height = blocks.heightAt(slot);
    if (height < node.firstStored())
        throw RpcFailure{BlockCleanedUp, "Block " + number +
                                             " cleaned up, does not exist on node. First available block: " +
                                             std::to_string(blocks.slotOf(node.firstStored()).value)};
    if (blocks.isSkipped(slot) || !node.stores(height))
        throw RpcFailure{SlotSkipped,
                         "Slot " + number + " was skipped, or missing due to ledger jump to recent snapshot"};
    return height;
}

} // namespace

Json getSignatureStatuses(const Query& query) {
    const bool search = query.setting("searchTransactionHistory", false);
    if (search)
        requireHistory(query.node);
    // Like Agave before 4.4, it reads its processed bank whatever it is asked for.
    const View view = query.node.view(Commitment::Processed);
    Json statuses = Json::array();
    for (const Json& signature : query.list(256))
        statuses.push_back(statusOf(query, view, identifierFrom<Signature>(signature), search));
    return withContext(view, std::move(statuses));
}

Json getTransaction(const Query& query) {
    requireHistory(query.node);
    query.requireBase64();
    const Chain& chain = query.node.chain();
    const Record* record = storedRecord(query.node, confirmedView(query), query.params.at(0));
    if (!record)
        return nullptr;
    Json transaction = transactionJson(query, *record);
    transaction["slot"] = chain.blocks().slotOf(record->height).value;
    transaction["blockTime"] = nullptr;
    addBalances(transaction["meta"], chain, *record);
    return transaction;
}

Json getSignaturesForAddress(const Query& query) {
    const Node& node = query.node;
    requireHistory(node);
    const View view = confirmedView(query);
    const auto limit = query.setting("limit", std::size_t{1000});
    if (limit == 0 || limit > 1000)
        throw RpcFailure{InvalidParams, "Invalid limit; max 1000"};
    const auto bound = [&](const char* name) {
        const Json& signature = query.setting(name);
        const Record* record = signature.is_null() ? nullptr : storedRecord(node, view, signature);
        if (!record && !signature.is_null())
            throw RpcFailure{FilterSignatureNotFound, "Transaction " + signature.get<std::string>() + " not found"};
        return record;
    };
    const Record* before = bound("before");
    const Record* until = bound("until");

    const Chain& chain = node.chain();
    Json found = Json::array();
    chain.accounts().forEachChange(identifierFrom<Address>(query.params.at(0)), [&](std::size_t change) {
        if (until && change < until->firstChange + until->changes)
            return false;
        const Record* record = before && change >= before->firstChange ? nullptr : chain.history().causeOf(change);
        if (record && record->height <= view.shared && node.stores(record->height))
            found.push_back(signatureJson(node, *record));
        return found.size() < limit;
    });
    return found;
}

Json getBlock(const Query& query) {
    requireHistory(query.node);
    const Json& details = query.setting("transactionDetails");
    const bool isFull = details != "signatures" && details != "none";
    if (isFull)
        query.requireBase64();
    const Chain& chain = query.node.chain();
    const BlockHeight height =
        storedBlockAt(query.node, confirmedView(query), Slot(query.params.at(0).get<std::uint64_t>()));
    Json block{{"blockhash", chain.blocks().hashOf(height).base58()},
               {"previousBlockhash", chain.blocks().hashOf(below(height, 1)).base58()},
               {"parentSlot", chain.blocks().slotOf(below(height, 1)).value},
               {"blockHeight", height.value},
               {"blockTime", nullptr}};
    if (details == "signatures") {
        Json& signatures = block["signatures"] = Json::array();
        for (const Signature& signature : chain.history().signaturesAt(height))
            signatures.push_back(signature.base58());
    } else if (isFull) {
        Json& transactions = block["transactions"] = Json::array();
        for (const Signature& signature : chain.history().signaturesAt(height))
            transactions.push_back(transactionJson(query, *chain.history().find(signature)));
    }
    return block;
}

Json getBlocks(const Query& query) {
    const View view = confirmedView(query);
    const auto first = query.params.at(0).get<std::uint64_t>();
    const bool hasEnd = query.params.size() > 1 && query.params[1].is_number();
    const auto last = std::min(hasEnd ? query.params[1].get<std::uint64_t>() : view.slot.value, view.slot.value);
    if (last > first && last - first > 500'000)
        throw RpcFailure{InvalidParams, "Slot range too large; max 500000"};
    const Blocks& blocks = query.node.chain().blocks();
    Json slots = Json::array();
    for (Slot slot(first); slot.value <= last; ++slot.value) {
        if (!blocks.isSkipped(slot) && query.node.stores(blocks.heightAt(slot)))
            slots.push_back(slot.value);
    }
    return slots;
}

Json getFirstAvailableBlock(const Query& query) {
    return query.node.chain().blocks().slotOf(query.node.firstStored()).value;
}

} // namespace landfall::practice
