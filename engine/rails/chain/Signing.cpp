#include "engine/rails/chain/Signing.h"

#include "engine/core/Error.h"
#include "engine/domain/codes/DispatchCodes.h"

namespace landfall {

Task<std::vector<NewTransaction>> signAll(const Signer& signer, std::vector<UnsignedTransaction> transactions) {
    std::vector<NewTransaction> all;
    if (transactions.empty())
        co_return all;
    std::vector<Bytes> messages;
    messages.reserve(transactions.size());
    for (const UnsignedTransaction& each : transactions)
        messages.push_back(serialize(each.message));

    const std::vector<Signature> signatures = co_await signer.signEach(messages);

    for (std::size_t i = 0; i < transactions.size(); ++i) {
        UnsignedTransaction& each = transactions[i];
        require(each.message.signers == 1, "one key signs");
        const Address& key = each.message.keys.front();
        if (signatures.size() != messages.size() || !verifySignature(key, messages[i], signatures[i]))
            throw Refusal(codes::signedWrongly(key));
        each.record.signature = signatures[i];
        const Transaction transaction{std::move(each.message), {signatures[i]}};
        all.push_back({each.record, serialize(transaction), std::move(each.intents)});
    }
    co_return all;
}

} // namespace landfall
