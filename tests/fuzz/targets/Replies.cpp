#include "engine/rpc/Replies.h"
#include "engine/rpc/Calls.h"
#include "engine/solana/Programs.h"
#include "tests/fuzz/targets/Target.h"

namespace landfall::fuzz {
namespace {

template <class Result>
ResultReader readerOf(Request<Result> request) {
    return [read = std::move(request.read)](const Json& result) { read(result); };
}

std::vector<ResultReader> everyReader() {
    const std::array<Signature, 2> signatures{};
    const std::array<Address, 2> addresses{};
    return {readerOf(calls::statuses(signatures, true)),
            readerOf(calls::accounts(addresses, {})),
            readerOf(calls::latestBlockhash({})),
            readerOf(calls::finalizedTip()),
            readerOf(calls::simulate(compile({.instructions = {instructions::memo("m")}}).value(), {})),
            readerOf(calls::transaction({}, true)),
            readerOf(calls::history({}, {}, {})),
            readerOf(calls::finalizedBlock({})),
            readerOf(calls::transactionInBlock({}, {})),
            readerOf(calls::finalizedSlots({}, {})),
            readerOf(calls::recentPrices({})),
            readerOf(calls::rentMinimum(0)),
            readerOf(calls::genesisHash())};
}

/// The first byte picks the call that the rest answers.
bool acceptsReply(std::string_view input) {
    static const std::vector<ResultReader> readers = everyReader();
    if (input.empty())
        return false;
    const ResultReader& read = readers[asBytes(input)[0] % readers.size()];
    HttpReply reply{.status = 503, .body = std::string(input.substr(1))};
    require(readReply(reply, read).has_value(), "a server's error passed for a result");
    classOf(parseTransactionError(toText(reply.body)));
    reply.status = 200;
    const auto failure = readReply(reply, read);
    require(!failure || !failure->message.isEmpty(), "a failure has no words");
    return !failure || failure->errorClass != ErrorClass::Transport;
}

} // namespace

Target replies() {
    // In the order of the readers.
    const std::array results{
        R"({"context":{"slot":9},"value":[null,{"slot":8,"confirmationStatus":"finalized","err":<error>}]})",
        R"({"value":[null,{"lamports":5,"owner":"<hash>","executable":false,"data":["AQI=","base64"]}]})",
        R"({"context":{"slot":9},"value":{"blockhash":"<hash>","lastValidBlockHeight":159}})",
        R"({"absoluteSlot":9,"blockHeight":8,"epoch":1})",
        R"({"context":{"slot":9},"value":{"err":null,"unitsConsumed":450,"loadedAccountsDataSize":900}})",
        R"({"slot":9,"meta":{"err":"AccountInUse","fee":5000},"transaction":["AQI=","base64"]})",
        R"([{"signature":"<signature>","slot":9,"err":null,"memo":"[2] hi"}])",
        R"({"blockHeight":8,"blockhash":"<hash>","previousBlockhash":"<hash>","signatures":["<signature>"]})",
        R"({"blockTime":1700000000,"transactions":[{"meta":{"err":null,"fee":5000},"transaction":["AQI=","base64"]}]})",
        R"([7,9])",
        R"([{"slot":9,"prioritizationFee":100}])",
        R"(890880)",
        R"("<hash>")"};
    QStringList bodies;
    for (const char* result : results)
        bodies << fill(R"({"jsonrpc":"2.0","id":1,"result":%1})", result);
    bodies << R"({"error":{"code":-32002,"message":"failed","data":{"err":<error>}}})"
           << R"({"error":{"code":-32005,"message":"rate limit"}})";

    Target target{"replies", acceptsReply};
    for (QString& body : bodies) {
        body.replace("<hash>", toText(filledWith(1))).replace("<signature>", toText(filledWith<Signature>(2)));
        body.replace("<error>", R"({"InstructionError":[2,{"Custom":17}]})");
        target.seeds.push_back(static_cast<char>(target.seeds.size()) + body.toStdString());
    }
    return target;
}

} // namespace landfall::fuzz
