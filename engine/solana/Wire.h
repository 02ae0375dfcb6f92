#pragma once

#include "engine/solana/Keypair.h"
#include "engine/solana/Message.h"

namespace landfall {

struct Transaction {
    Message message;
    std::vector<Signature> signatures; ///< One for each signer. The first is the transaction's id.
};

/// The bytes that are signed.
Bytes serialize(const Message& message);
Bytes serialize(const Transaction& transaction);

/// With zeros for signatures: fit to simulate, and unable to land.
Bytes serializeUnsigned(const Message& message);

/// For a message whose one signer is its payer.
Transaction sign(Message message, const Keypair& payer);

/// Nothing unless the bytes are exactly one well-formed transaction whose indexes are all in range.
std::optional<Transaction> parseTransaction(ByteView bytes);

[[nodiscard]] bool hasValidSignatures(const Transaction& transaction);

} // namespace landfall
