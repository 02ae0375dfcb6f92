#include "engine/rails/chain/Packing.h"

#include "engine/core/Error.h"
#include "engine/rails/chain/Marker.h"
#include "engine/solana/Derivation.h"

#include <map>

namespace landfall {
namespace {

/// Creating an account invokes four programs, or six if someone has put lamports at its address, which anyone can.
constexpr std::size_t traceOfCreation = 7;
/// Halving a transaction this often leaves one payment in it.
constexpr int mostSplits = 6;

Address sampleAddress(std::uint8_t kind, std::size_t number) {
    return {{0xff, kind, static_cast<std::uint8_t>(number)}};
}

bool fitsTogether(const Shape& shape, MessageVersion version, std::size_t count) {
    const std::size_t traceOfEach = 1 + (shape.createsAccount ? traceOfCreation : 0) + (shape.needsMemo ? 1 : 0);
    if (budgetInstructionCount(version) + count * traceOfEach + 1 > maxInstructionTrace)
        return false;
    std::vector<Intent> intents(count);
    for (std::size_t i = 0; i < count; ++i) {
        Payment& payment = intents[i].payment;
        payment.recipient = sampleAddress(0, i);
        if (shape.mint) {
            payment.asset.token = Token{sampleAddress(1, 0), programs::token2022};
            payment.destination = {sampleAddress(2, i), 0, shape.createsAccount, shape.needsMemo, shape.statesFee};
        }
    }
    MessageDraft draft{.version = version, .payer = sampleAddress(3, 0), .budget = Budget()};
    draft.instructions = shape.isDelegated ? transferInstructions(sampleAddress(4, 0), draft.payer, intents)
                                           : transferInstructions(draft.payer, {}, intents);
    const std::size_t markerSize = shape.isTagged ? Marker::maxSizeWithTags(count) : Marker::maxSize;
    draft.instructions.push_back(instructions::memo(std::string(markerSize, ' ')));
    return compile(draft).has_value();
}

} // namespace

Shape shapeOf(const Payment& payment) {
    const TokenDestination destination = payment.destination.value_or(TokenDestination());
    return {payment.asset.mint(), destination.create, destination.needsMemo, payment.tag.has_value(),
            destination.statesFee};
}

int capacityOf(const Shape& shape, MessageVersion version) {
    thread_local std::map<std::pair<Shape, MessageVersion>, int> known;
    int& capacity = known[{shape, version}];
    if (capacity > 0)
        return capacity;
    // A binary search for the largest count that fits.
    for (int step = maxInstructionTrace / 2; step > 0; step /= 2) {
        if (fitsTogether(shape, version, capacity + step))
            capacity += step;
    }
    return capacity;
}

std::vector<Instruction> transferInstructions(const Address& payer, const std::optional<Address>& delegate,
                                              std::span<const Intent> intents) {
    const std::optional<Token>& token = intents.front().payment.asset.token;
    const Address source = token ? associatedTokenAddress(payer, *token).address : payer;
    const Address signer = delegate.value_or(payer);
    require(token || !delegate, "a delegate spends only tokens");
    std::vector<Instruction> all;
    for (const Intent& intent : intents) {
        const Payment& payment = intent.payment;
        const TokenDestination destination = payment.destination.value_or(TokenDestination());
        if (destination.create)
            all.push_back(instructions::createTokenAccount(*token, signer, destination.account, payment.recipient));
        // A required memo counts only directly before its transfer.
        if (!payment.memo.isEmpty())
            all.push_back(instructions::memo(payment.memo.toStdString()));
        else if (destination.needsMemo)
            all.push_back(instructions::memo(requiredMemo));
        const Amount withheld(payment.amount.value - payment.received.value);
        const auto fee = destination.statesFee ? std::optional(withheld) : std::nullopt;
        all.push_back(
            token ? instructions::transferChecked(*token, source, destination.account, signer, payment.amount, fee)
                  : instructions::transfer(payer, payment.recipient, Lamports(payment.amount.value)));
    }
    // The token programs pass over an account that they did not ask for.
    if (delegate)
        all.back().accounts.push_back({payer});
    return all;
}

std::vector<std::vector<Intent>> pack(std::vector<Intent> intents, std::size_t count, MessageVersion version,
                                      const std::function<int(PackingId)>& limitOf, bool isDelegated) {
    using Kind = std::tuple<Shape, std::optional<PackingId>, std::optional<Timestamp>, BuildReason, int>;
    struct Filling {
        std::size_t group = 0;
        int placesLeft = 0;
    };
    std::vector<std::vector<Intent>> groups;
    std::map<Kind, Filling> filling;
    for (Intent& intent : intents) {
        const Payment& payment = intent.payment;
        Shape shape = shapeOf(payment);
        shape.isDelegated = isDelegated;
        Filling alone;
        Filling& open = travelsAlone(payment)
                            ? alone
                            : filling[{shape, payment.packing, payment.notAfter, intent.nextReason, intent.splits}];
        if (open.placesLeft == 0) {
            if (groups.size() == count)
                continue;
            const int capacity = capacityOf(shape, version);
            const int limit = payment.packing ? std::min(capacity, limitOf(*payment.packing)) : capacity;
            open = {groups.size(), std::max(1, limit >> std::min(intent.splits, mostSplits))};
            groups.emplace_back();
        }
        --open.placesLeft;
        groups[open.group].push_back(std::move(intent));
    }
    return groups;
}

} // namespace landfall
