#include "tests/conformance/Cases.h"

#include <limits>

namespace landfall::test {
namespace {

using TokenArrangement = std::function<Instructions(Scene&, const Token&)>;

Case withMint(const Address& program, const Extensions& extensions, const std::string& name, std::string error,
              const TokenArrangement& arrange) {
    return {(program == programs::token ? "Token: " : "Token-2022: ") + name, std::move(error),
            [=](Scene& scene) { return arrange(scene, scene.mint(program, extensions)); }};
}

TokenArrangement toOldAccount(Amount amount, bool frozen = false) {
    return [=](Scene& scene, const Token& token) {
        scene.sandbox.createTokenAccount(alice, token, Amount(7), frozen);
        return Instructions{scene.pay(alice, token, amount)};
    };
}

TokenArrangement statingFee(Amount amount, Amount fee) {
    return [=](Scene& scene, const Token& token) {
        const Address& payer = scene.payer.address();
        const Address account = scene.sandbox.createTokenAccount(alice, token);
        const Address source = associatedTokenAddress(payer, token).address;
        return Instructions{instructions::transferChecked(token, source, account, payer, amount, fee)};
    };
}

/// Somebody may have sent lamports to the address before it is a token account.
TokenArrangement toNewAccounts(std::uint8_t count, Lamports sentBefore = {}) {
    return [=](Scene& scene, const Token& token) {
        Instructions all;
        for (std::uint8_t i = 0; i < count; ++i) {
            const Address wallet = addressOf(static_cast<std::uint8_t>(20 + i));
            scene.sandbox.setBalance(associatedTokenAddress(wallet, token).address, sentBefore);
            all.insert(all.end(), {scene.open(wallet, token), scene.pay(wallet, token, Amount(1001))});
        }
        return all;
    };
}

/// The steps are letters: m for a memo, o to open Alice's account, and p to pay her.
TokenArrangement toAccountRequiringMemo(const std::string& steps) {
    return [=](Scene& scene, const Token& token) {
        scene.sandbox.createTokenAccount(alice, token, {}, false, {practice::requiredMemo()});
        Instructions all;
        for (const char step : steps)
            all.push_back(step == 'm'   ? instructions::memo("for Alice")
                          : step == 'o' ? scene.open(alice, token)
                                        : scene.pay(alice, token, Amount(5)));
        return all;
    };
}

Instructions payEverything(Scene& scene, const Token& token) {
    const Amount all(std::numeric_limits<std::uint64_t>::max());
    scene.sandbox.createTokenAccount(scene.payer.address(), token, all);
    return {scene.open(alice, token), scene.pay(alice, token, all)};
}

Instructions payWithWrongDecimals(Scene& scene, const Token& token) {
    return {scene.open(alice, token), scene.pay(alice, {token.mint, token.program, 9}, Amount(5))};
}

Instructions payFromFrozenAccount(Scene& scene, const Token& token) {
    scene.sandbox.createTokenAccount(scene.payer.address(), token, Amount(100), true);
    return toOldAccount(Amount(5))(scene, token);
}

Instructions openReassignedAccount(Scene& scene, const Token& token) {
    const Account bobs = scene.sandbox.account(scene.sandbox.createTokenAccount(bob, token)).value();
    scene.sandbox.putAccount(associatedTokenAddress(alice, token).address, bobs);
    return {scene.open(alice, token)};
}

Instructions openWithoutRent(Scene& scene, const Token& token) {
    scene.sandbox.setBalance(scene.payer.address(), Lamports(1'000'000));
    return {scene.open(alice, token)};
}

Case onlyV1(Case wide) {
    wide.versions = {MessageVersion::V1};
    return wide;
}

} // namespace

std::vector<Case> tokenCases(const Address& program) {
    const auto plain = std::bind_front(withMint, program, Extensions());
    const std::string trace = "MaxInstructionTraceLengthExceeded";
    return {
        plain("to an old account", "", toOldAccount(Amount(1001))),
        plain("the whole balance", "", toOldAccount(Amount(1'000'000))),
        plain("more than the balance", custom(1), toOldAccount(Amount(1'000'001))),
        plain("the largest amount", "", payEverything),
        plain("to a frozen account", custom(17), toOldAccount(Amount(5), true)),
        plain("from a frozen account", custom(17), payFromFrozenAccount),
        plain("with wrong decimals", custom(18), payWithWrongDecimals),
        plain("to no account", "InstructionError",
              [](Scene& scene, const Token& token) { return Instructions{scene.pay(alice, token, Amount(5))}; }),
        plain("to the payer", "",
              [](Scene& scene, const Token& token) {
                  return Instructions{scene.pay(scene.payer.address(), token, Amount(5))};
              }),
        plain("opening an account twice", "",
              [](Scene& scene, const Token& token) { return Instructions(2, scene.open(alice, token)); }),
        plain("opening an account that changed hands", custom(0), openReassignedAccount),
        plain("opening an account without its rent", custom(1), openWithoutRent),
        plain("to seven new accounts", "", toNewAccounts(7)),
        plain("to an address that holds a little", "", toNewAccounts(1, Lamports(700'000))),
        plain("to an address that holds more than its rent", "", toNewAccounts(1, oneSol)),
        onlyV1(plain("to ten new accounts", "", toNewAccounts(10))),
        onlyV1(plain("to eleven new accounts", trace, toNewAccounts(11))),
        onlyV1(plain("to eight addresses that hold a little", "", toNewAccounts(8, Lamports(700'000)))),
        onlyV1(plain("to nine addresses that hold a little", trace, toNewAccounts(9, Lamports(700'000)))),
    };
}

std::vector<Case> extensionCases() {
    using namespace practice;
    const auto extended = std::bind_front(withMint, programs::token2022);
    const Extensions onePercent{transferFee(100, Amount(5000))};
    return {
        extended(onePercent, "a transfer fee that is rounded up", "", toOldAccount(Amount(1001))),
        extended(onePercent, "a transfer fee at its maximum", "", toOldAccount(Amount(900'000))),
        extended(onePercent, "a transfer fee that takes all", "", toOldAccount(Amount(1))),
        extended(onePercent, "a transfer fee and a new account", "", toNewAccounts(2)),
        extended(onePercent, "a transfer fee on the largest amount", "", payEverything),
        extended(onePercent, "a stated fee", "", statingFee(Amount(1001), Amount(11))),
        extended(onePercent, "a stated fee at its maximum", "", statingFee(Amount(900'000), Amount(5000))),
        extended(onePercent, "a stated fee that is too low", custom(32), statingFee(Amount(1001), Amount(10))),
        extended(onePercent, "a stated fee that is too high", custom(32), statingFee(Amount(1001), Amount(12))),
        extended(Extensions(), "a stated fee of nothing, where there is none", "", statingFee(Amount(5), Amount())),
        extended(Extensions(), "a stated fee, where there is none", custom(32), statingFee(Amount(5), Amount(1))),
        extended(Extensions(), "a required memo", "", toAccountRequiringMemo("omp")),
        extended(Extensions(), "a required memo left out", custom(36), toAccountRequiringMemo("pm")),
        extended(Extensions(), "a required memo too early", custom(36), toAccountRequiringMemo("mop")),
        extended(Extensions(), "one required memo for two transfers", custom(36), toAccountRequiringMemo("mpp")),
        extended(Extensions{frozenByDefault()}, "new accounts frozen", custom(17), toNewAccounts(1)),
        extended(Extensions{nonTransferable()}, "non-transferable", custom(37), toNewAccounts(1)),
        extended(Extensions{paused()}, "paused", custom(67), toOldAccount(Amount(5))),
        extended(Extensions{paused(false)}, "pausable", "", toNewAccounts(1)),
        extended(Extensions{transferHook(Address())}, "a transfer hook that is off", "", toNewAccounts(1)),
        extended(Extensions{transferHook(addressOf(99))}, "a transfer hook", "MissingAccount", toOldAccount(Amount(5))),
    };
}

} // namespace landfall::test
