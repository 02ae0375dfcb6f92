#include "tests/conformance/Cases.h"

namespace landfall::test {
namespace {

/// Bob owns the tokens, and the payer may spend this much of them.
struct Allowance {
    Allowance(Scene& scene, const Address& program, Amount allowed, Amount held = Amount(5000))
        : token(scene.mint(program)), delegate(scene.payer.address()),
          source(associatedTokenAddress(bob, token).address),
          destination(scene.sandbox.createTokenAccount(alice, token)) {
        const TokenAccount holding{
            .mint = token.mint, .owner = bob, .amount = held, .delegate = delegate, .allowance = allowed};
        const Mint mint = parseMint(scene.sandbox.account(token.mint).value()).value();
        scene.sandbox.putAccount(source, practice::tokenAccount(program, mint, holding));
    }

    [[nodiscard]] Instruction spend(std::uint64_t amount) const {
        return instructions::transferChecked(token, source, destination, delegate, Amount(amount));
    }

    Token token;
    Address delegate;
    Address source;
    Address destination;
};

using Arrangement = std::function<Instructions(Scene&)>;

/// One transfer for each amount, out of an allowance of 1,000.
Arrangement spending(const Address& program, const std::vector<std::uint64_t>& amounts, Amount held = Amount(5000)) {
    return [=](Scene& scene) {
        const Allowance allowance(scene, program, Amount(1000), held);
        Instructions all;
        all.reserve(amounts.size());
        for (const std::uint64_t amount : amounts)
            all.push_back(allowance.spend(amount));
        return all;
    };
}

/// The payer approves Bob for each amount in turn.
Arrangement approving(const Address& program, const std::vector<std::uint64_t>& amounts, std::uint8_t decimals = 6,
                      bool isFrozen = false) {
    return [=](Scene& scene) {
        Token token = scene.mint(program);
        const Address owner = scene.payer.address();
        const Address source = scene.sandbox.createTokenAccount(owner, token, Amount(5000), isFrozen);
        token.decimals = decimals;
        Instructions all;
        all.reserve(amounts.size());
        for (const std::uint64_t amount : amounts)
            all.push_back(instructions::approveChecked(token, source, bob, owner, Amount(amount)));
        return all;
    };
}

Instructions approveAsDelegate(const Address& program, Scene& scene) {
    const Allowance given(scene, program, Amount(1000));
    return {instructions::approveChecked(given.token, given.source, given.delegate, given.delegate, Amount(5000))};
}

Instructions spendRevoked(const Address& program, Scene& scene) {
    return {Allowance(scene, program, Amount()).spend(1)};
}

Instructions spendNamingOwner(const Address& program, Scene& scene) {
    Instruction transfer = Allowance(scene, program, Amount(1000)).spend(400);
    transfer.accounts.push_back({bob});
    return {transfer};
}

} // namespace

std::vector<Case> delegateCases(const Address& program) {
    const std::string name = program == programs::token ? "Token: " : "Token-2022: ";
    return {
        {name + "an approval", "", approving(program, {1000})},
        {name + "an approval of more than the balance", "", approving(program, {9000})},
        {name + "an approval that replaces another", "", approving(program, {1000, 300})},
        {name + "an approval of nothing", "", approving(program, {1000, 0})},
        {name + "an approval with wrong decimals", custom(18), approving(program, {1000}, 9)},
        {name + "an approval on a frozen account", custom(17), approving(program, {1000}, 6, true)},
        {name + "an approval by the delegate", custom(4), std::bind_front(approveAsDelegate, program)},
        {name + "part of an allowance", "", spending(program, {400})},
        {name + "all of an allowance", "", spending(program, {400, 600})},
        {name + "more than an allowance", custom(1), spending(program, {1001})},
        {name + "more than is left of an allowance", custom(1), spending(program, {400, 601})},
        {name + "an allowance that is spent", custom(4), spending(program, {1000, 1})},
        {name + "an allowance above the balance", custom(1), spending(program, {800}, Amount(700))},
        {name + "an allowance of nothing", custom(1), std::bind_front(spendRevoked, program)},
        {name + "a delegate's transfer that also names the owner", "", std::bind_front(spendNamingOwner, program)},
    };
}

} // namespace landfall::test
