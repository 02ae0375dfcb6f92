#pragma once

#include "engine/domain/Records.h"
#include "engine/solana/Message.h"

namespace landfall {

/// Sent where a token account demands a memo, and the row has none.
constexpr std::string_view requiredMemo = "Payment";

/// Transfers of one shape cost the same room and the same compute, so a transaction holds one shape only.
struct Shape {
    std::optional<Address> mint;
    bool createsAccount = false;
    bool needsMemo = false;
    bool isTagged = false; ///< Each transfer adds its tag to the marker.
    bool statesFee = false;
    bool isDelegated = false;
    auto operator<=>(const Shape&) const = default;
};

Shape shapeOf(const Payment& payment);

inline bool travelsAlone(const Payment& payment) {
    return payment.isCall() || !payment.memo.isEmpty();
}

/// The most that fit beside the marker, in bytes, accounts and the instruction trace.
int capacityOf(const Shape& shape, MessageVersion version);

/// Each payment's instructions end with its transfer. A delegate's also name the payer, whose history then lists them
/// whichever key has signed.
std::vector<Instruction> transferInstructions(const Address& payer, const std::optional<Address>& delegate,
                                              std::span<const Intent> intents);

/// Sorts intents into at most `count` transactions, those with the oldest intents first.
std::vector<std::vector<Intent>> pack(std::vector<Intent> intents, std::size_t count, MessageVersion version,
                                      const std::function<int(PackingId)>& limitOf, bool isDelegated = false);

} // namespace landfall
