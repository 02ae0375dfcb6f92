#include "engine/sandbox/RpcMethods.h"

namespace landfall::practice {
namespace {

/// A simulation leaves six blocks for the way to a leader.
constexpr std::uint64_t simulationAge = blockhashLife - 6;

/// Agave's words for the errors that `sanitize` names.
std::string sanitizeMessage(std::string_view name) {
    static const std::map<std::string_view, std::string> messages{
        {"UnsupportedVersion", "Transaction version is unsupported"},
        {"SanitizeFailure", "Transaction failed to sanitize accounts offsets correctly"},
        {"AddressLookupTableNotFound", "Transaction loads an address table account that doesn't exist"},
        {"InvalidAddressLookupTableOwner", "Transaction loads an address table account with an invalid owner"},
        {"InvalidAddressLookupTableIndex", "Transaction address table lookup uses an invalid index"},
        {"TooManyAccountLocks", "Transaction locked too many accounts"},
        {"AccountLoadedTwice", "Account loaded twice"},
    };
    return "invalid transaction: " + messages.at(name);
}

const Transaction& checkedTransaction(const Query& query, const View& view) {
    query.requireBase64();
    const auto& [size, transaction, isSigned] = query.parcel;
    if (!size)
        throw RpcFailure{InvalidParams, "invalid base64 encoding"};
    if (!transaction)
        throw RpcFailure{InvalidParams, "failed to deserialize VersionedTransaction"};
    const std::size_t limit = maxTransactionSize(transaction->message.version);
    if (*size > limit)
        throw RpcFailure{InvalidParams, "decoded VersionedTransaction too large: " + std::to_string(*size) +
                                            " bytes (max: " + std::to_string(limit) + " bytes)"};
    if (const auto accounts = sanitize(transaction->message, query.node.chain().bankAt(view.shared)); !accounts)
        throw RpcFailure{InvalidParams, sanitizeMessage(accounts.error())};
    return *transaction;
}

RunResult dryRun(const Chain& chain, const View& view, const Transaction& transaction, bool countsAsSigned) {
    if (!countsAsSigned)
        return {namedError("SignatureFailure")};
    const Blockhash& blockhash = transaction.message.blockhash;
    const auto born = chain.blocks().heightOf(blockhash);
    if (blockhash != view.blockhash && (!born || *born > view.shared || *born + simulationAge < view.height))
        return {namedError("BlockhashNotFound")};
    const Record* record = chain.history().find(transaction.signatures.front());
    if (record && record->height <= view.shared)
        return {namedError("AlreadyProcessed")};
    return runMessage(transaction.message, chain.bankAt(view.shared));
}

Json simulationJson(const RunResult& result) {
    return {{"err", errorJson(result.error)},
            {"logs", Json::array()},
            {"accounts", nullptr},
            {"unitsConsumed", result.units},
            {"loadedAccountsDataSize", result.loadedBytes},
            {"fee", result.included ? Json(result.fee.value) : Json()}};
}

RpcFailure preflightFailure(const RunResult& result) {
    return {PreflightFailed, "Transaction simulation failed: " + result.error, simulationJson(result)};
}

/// What a gateway says when its first try went through and its second met another node.
RpcFailure falseRejection(Random& random) {
    const std::array rejections{preflightFailure({namedError("BlockhashNotFound")}),
                                preflightFailure({namedError("InsufficientFundsForFee")}),
                                RpcFailure{NodeBehind, "Node is behind by 160 slots", {{"numSlotsBehind", 160}}},
                                RpcFailure{InternalError, "Internal error"}};
    return rejections.at(random.next() % rejections.size());
}

} // namespace

Json sendTransaction(const Query& query) {
    const bool preflight = !query.setting("skipPreflight", false);
    const View view =
        query.view(preflight ? query.commitment(Commitment::Finalized, "preflightCommitment") : Commitment::Processed);
    const Transaction& transaction = checkedTransaction(query, view);
    if (preflight) {
        const RunResult result = dryRun(query.node.chain(), view, transaction, query.parcel.isSigned);
        if (!result.error.empty())
            throw preflightFailure(result);
    }
    // A node takes it all the same, and the leader drops it.
    if (query.parcel.isSigned)
        query.relay.broadcast(transaction, query.faults,
                              query.setting("maxRetries", std::numeric_limits<std::uint64_t>::max()));
    if (query.random.percent(query.faults.falseRejections))
        throw falseRejection(query.random);
    return transaction.signatures.front().base58();
}

Json simulateTransaction(const Query& query) {
    const bool verify = query.setting("sigVerify", false);
    const bool replace = query.setting("replaceRecentBlockhash", false);
    if (verify && replace)
        throw RpcFailure{InvalidParams, "sigVerify may not be used with replaceRecentBlockhash"};
    const View view = query.view();
    Transaction transaction = checkedTransaction(query, view);
    if (replace)
        transaction.message.blockhash = view.blockhash;
    Json value = simulationJson(dryRun(query.node.chain(), view, transaction, !verify || query.parcel.isSigned));
    value["replacementBlockhash"] = replace ? blockhashJson(view) : Json();
    return withContext(view, std::move(value));
}

} // namespace landfall::practice
