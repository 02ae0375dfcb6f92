#include "engine/intake/Trace.h"

#include "engine/solana/Call.h"
#include "engine/solana/Derivation.h"

namespace landfall {
namespace {

/// Building moves accounts into lookup tables, and the chain's bytes do not say which account an entry was.
bool mayBeSameAccount(const CallAccount& one, const CallAccount& other) {
    return std::holds_alternative<TableEntry>(one.source) || std::holds_alternative<TableEntry>(other.source) ||
           one.source == other.source;
}

bool mayBeSameInstruction(const CallInstruction& one, const CallInstruction& other) {
    return one.program == other.program && one.data == other.data &&
           std::ranges::equal(one.accounts, other.accounts, mayBeSameAccount);
}

Address accountReachedBy(const Payment& payment) {
    if (!payment.asset.token)
        return payment.recipient;
    // A plan knows a row's token account only once it has read the recipients.
    const bool isKnown = payment.destination && payment.destination->account != Address();
    return isKnown ? payment.destination->account
                   : associatedTokenAddress(payment.recipient, *payment.asset.token).address;
}

} // namespace

Trace traceOf(const Payment& payment) {
    return {accountReachedBy(payment), payment.asset.mint(), payment.amount};
}

bool leavesSameTrace(const Payment& one, const Payment& other) {
    if (!one.isCall() || !other.isCall())
        return one.isCall() == other.isCall() && traceOf(one) == traceOf(other);
    return std::ranges::equal(decodeCall(one.call).value().instructions, decodeCall(other.call).value().instructions,
                              mayBeSameInstruction);
}

} // namespace landfall
