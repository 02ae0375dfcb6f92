#include "engine/rails/chain/Signing.h"

#include "engine/core/Error.h"
#include "engine/core/SecondCore.h"
#include "engine/domain/codes/DispatchCodes.h"

namespace landfall {
namespace {

void requireSignedRightly(std::span<const UnsignedTransaction> transactions, std::span<const Bytes> messages,
                          std::span<const Signature> signatures) {
    const auto keyOf = [&](std::size_t i) { return transactions[i].message.keys.front(); };
    if (signatures.size() != messages.size())
        throw Refusal(codes::signedWrongly(keyOf(0)));
    SecondCore<bool> isRight(messages.size(), fewestSignaturesWorthAThread,
                             [&](std::size_t i) { return verifySignature(keyOf(i), messages[i], signatures[i]); });
    for (std::size_t i = 0; i < messages.size(); ++i) {
        require(transactions[i].message.signers == 1, "one key signs");
        if (!isRight.at(i))
            throw Refusal(codes::signedWrongly(keyOf(i)));
    }
}

} // namespace

Task<std::vector<NewTransaction>> signAll(const Signer& signer, std::vector<UnsignedTransaction> transactions) {
    std::vector<NewTransaction> all;
    if (transactions.empty())
        co_return all;
    std::vector<Bytes> messages;
    messages.reserve(transactions.size());
    for (const UnsignedTransaction& each : transactions)
        messages.push_back(serialize(each.message));

    const std::vector<Signature> signatures = co_await signer.signEach(messages);
    requireSignedRightly(transactions, messages, signatures);

    for (std::size_t i = 0; i < transactions.size(); ++i) {
        UnsignedTransaction& each = transactions[i];
        each.record.signature = signatures[i];
        const Transaction transaction{std::move(each.message), {signatures[i]}};
        all.push_back({each.record, serialize(transaction), std::move(each.intents)});
    }
    co_return all;
}

} // namespace landfall
