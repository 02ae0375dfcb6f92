#include "tests/conformance/Cases.h"

namespace landfall::test {
namespace {

using Arrangement = std::function<Instructions(Scene&)>;
using enum MessageVersion;

constexpr Lamports walletRent = practice::rentMinimum(0);
/// The signature, and the priority fee of the cases' usual budget.
constexpr std::uint64_t usualFee = 5000 + 1400;

Arrangement paying(Lamports amount, Lamports payerHolds = Lamports(100 * oneSol.value), Lamports aliceHolds = {}) {
    return [=](Scene& scene) {
        scene.sandbox.setBalance(scene.payer.address(), payerHolds);
        scene.sandbox.setBalance(alice, aliceHolds);
        return Instructions{scene.pay(alice, amount)};
    };
}

Arrangement payingMany(std::uint8_t count) {
    return [=](Scene& scene) {
        Instructions all;
        for (std::uint8_t i = 0; i < count; ++i)
            all.push_back(scene.pay(addressOf(static_cast<std::uint8_t>(20 + i))));
        all.push_back(instructions::memo("marker"));
        return all;
    };
}

Arrangement withBudget(std::optional<Budget> budget, const Instructions& leading = {}) {
    return [=](Scene& scene) {
        scene.message.budget = budget;
        Instructions all = leading;
        all.push_back(scene.pay(alice));
        return all;
    };
}

Arrangement throughTable(const std::function<void(Message&)>& tamper = {}) {
    return [=](Scene& scene) {
        const LookupTable table{addressOf(190), {addressOf(9), bob, alice}};
        scene.sandbox.createLookupTable(table);
        scene.message.tables = {table};
        scene.tamper = tamper;
        return Instructions{scene.pay(alice), scene.pay(bob, Lamports(2 * oneSol.value))};
    };
}

Arrangement just(const Instruction& instruction) {
    return [=](Scene&) { return Instructions{instruction}; };
}

} // namespace

std::vector<Case> solCases() {
    const Lamports short1(walletRent.value - 1);
    return {
        {"a transfer", "", paying(oneSol)},
        {"nothing to a new account", "", paying(Lamports(0))},
        {"the rent minimum to a new account", "", paying(walletRent)},
        {"less than the rent minimum", "InsufficientFundsForRent", paying(short1)},
        {"one lamport to an old account", "", paying(Lamports(1), oneSol, walletRent)},
        {"one lamport to an account short of rent", "", paying(Lamports(1), oneSol, Lamports(5))},
        {"from a payer short of rent", "InsufficientFundsForRent", paying(Lamports(0), short1)},
        {"above 2^53 lamports", "", paying(Lamports((1ULL << 60) + 1), Lamports(1ULL << 61))},
        {"all that the payer has", "", paying(oneSol, oneSol + usualFee)},
        {"a lamport more than the payer has", R"({"Custom":1})", paying(oneSol + 1, oneSol + usualFee)},
        {"leaving the payer short of rent", "InsufficientFundsForRent", paying(oneSol, oneSol + usualFee + 1)},
        {"a fee that leaves the payer short of rent", "InsufficientFundsForRent", paying(Lamports(0), walletRent)},
        {"a payer without the fee", "InsufficientFundsForFee", paying(oneSol, Lamports(usualFee - 1))},
        {"a payer that does not exist", "AccountNotFound", paying(oneSol, Lamports(0))},
        {"to the payer", "", [](Scene& scene) { return Instructions{scene.pay(scene.payer.address())}; }},
        {"twice to one recipient", "", [](Scene& scene) { return Instructions(2, scene.pay(alice)); }},
        {"to the System program", "ReadonlyLamportChange",
         [](Scene& scene) { return Instructions{scene.pay(programs::system)}; }},
        {"a failure undoes what came before", R"({"Custom":1})",
         [](Scene& scene) {
             return Instructions{scene.pay(alice), scene.pay(bob, Lamports(100 * oneSol.value))};
         }},
        {"a full legacy transaction", "", payingMany(19), {Legacy, V0}},
        {"a full v1 transaction", "", payingMany(61), {V1}},
    };
}

std::vector<Case> messageCases() {
    const Instruction limit = instructions::setComputeUnitLimit(1000);
    return {
        {"a memo", "", just(instructions::memo("Lohn für März"))},
        {"a memo that is not UTF-8", "InvalidInstructionData", just(instructions::memo("\xff\xfe"))},
        {"a memo whose account does not sign", "MissingRequiredSignature", just({programs::memo, {{alice}}, {'x'}})},
        {"a transfer cut short", "InvalidInstructionData", just({programs::system, {}, {2, 0, 0, 0, 1}})},
        {"a program that does not exist", "ProgramAccountNotFound", just({addressOf(99), {}, {}})},
        {"no budget", "", withBudget({}), {Legacy, V0}},
        {"no budget", "MaxLoadedAccountsDataSizeExceeded", withBudget({}), {V1}},
        {"a price on the default limit",
         "",
         withBudget({}, {instructions::setComputeUnitPrice(333'333)}),
         {Legacy, V0}},
        {"two limits", "DuplicateInstruction", withBudget({}, {limit, limit}), {Legacy, V0}},
        {"a priority fee that does not divide", "", withBudget(Budget{16'411, 10'000, Lamports(95'000)})},
        {"just enough units", "", withBudget(Budget{450, 10'000}), {Legacy, V0}},
        {"just enough units", "", withBudget(Budget{150, 10'000}), {V1}},
        {"a unit too few", "ComputationalBudgetExceeded", withBudget(Budget{449, 10'000}), {Legacy, V0}},
        {"a unit too few", "ComputationalBudgetExceeded", withBudget(Budget{149, 10'000}), {V1}},
        {"too little room for data", "MaxLoadedAccountsDataSizeExceeded", withBudget(Budget{1000, 100}), {V1}},
        {"a lookup table", "", throughTable(), {V0}},
        {"an index past its lookup table",
         "InvalidAddressLookupTableIndex",
         throughTable([](Message& message) { message.lookups[0].writable[0] = 3; }),
         {V0}},
        {"a lookup table that does not exist",
         "AddressLookupTableNotFound",
         throughTable([](Message& message) { message.lookups[0].table = addressOf(191); }),
         {V0}},
        {"a wallet for a lookup table",
         "InvalidAddressLookupTableOwner",
         throughTable([](Message& message) { message.lookups[0].table = message.keys[0]; }),
         {V0}},
        {"an account loaded twice",
         "AccountLoadedTwice",
         throughTable([](Message& message) {
             message.lookups[0].writable = {1, 1};
         }),
         {V0}},
    };
}

} // namespace landfall::test
