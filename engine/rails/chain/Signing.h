#pragma once

#include "engine/ledger/TransactionStore.h"
#include "engine/solana/Wire.h"

namespace landfall {

/// A transaction that lacks only its signature, and the id that the ledger will give it.
struct UnsignedTransaction {
    TransactionRecord record;
    Message message;
    std::vector<Intent> intents;
};

/// Has them signed as one batch. Refuses unless every signature is by its fee payer, over exactly that message.
Task<std::vector<NewTransaction>> signAll(const Signer& signer, std::vector<UnsignedTransaction> transactions);

} // namespace landfall
