#include "engine/rails/chain/Blame.h"

#include "engine/domain/codes/BuildingCodes.h"
#include "engine/solana/ProgramErrors.h"
#include "engine/solana/SolanaCodes.h"

namespace landfall {
namespace {

bool ranOutOfBudget(const TransactionError& error) {
    return error.name == "MaxLoadedAccountsDataSizeExceeded" ||
           error.instructionError == "ComputationalBudgetExceeded" ||
           error.instructionError == "ProgramFailedToComplete";
}

bool cannotPayFee(const TransactionError& error) {
    return error.name == "AccountNotFound" || error.name == "InsufficientFundsForFee" ||
           error.name == "InvalidAccountForFee";
}

bool leavesPayerBelowRent(const TransactionError& error) {
    return error.name == "InsufficientFundsForRent" && error.account == 0U;
}

std::optional<Address> programThatFailed(const Message& message, const TransactionError& error) {
    if (!error.instruction || *error.instruction >= message.instructions.size())
        return std::nullopt;
    return message.keys.at(message.instructions[*error.instruction].program);
}

Reason refusalBy(const std::optional<Address>& program, const TransactionError& error) {
    const std::string_view name = program && error.customCode ? programErrors::nameOf(*program, *error.customCode) : "";
    return name.empty() ? codes::chainRefused() : codes::chainRefusedWith(name);
}

Blame blameTokenTransfer(const Address& program, const TransactionError& error, std::size_t payment) {
    if (error.customCode == programErrors::insufficientFunds)
        return {Cause::Asset, payment, codes::payerLacksToken()};
    if (error.customCode == programErrors::ownerMismatch)
        return {Cause::Asset, payment, codes::mayNotSpend()};
    if (error.customCode == programErrors::mintPaused)
        return {Cause::Asset, payment, codes::tokenPaused()};
    if (error.customCode == programErrors::feeMismatch)
        return {Cause::TransferFee, payment, codes::transferFeeChanging()};
    if (error.customCode == programErrors::accountFrozen)
        return {Cause::Frozen, payment, codes::recipientFrozen()};
    if (error.customCode == programErrors::noMemo)
        return {Cause::MissingMemo, payment, codes::memoRequired()};
    if (error.instructionError == "InvalidAccountData" || error.instructionError == "IncorrectProgramId")
        return {Cause::MissingAccount, payment, codes::tokenAccountMissing()};
    return {Cause::Payment, payment, refusalBy(program, error)};
}

Blame blameInstruction(const Address& program, const TransactionError& error, std::size_t payment) {
    if (programs::isToken(program))
        return blameTokenTransfer(program, error, payment);
    if (error.customCode == programErrors::insufficientFunds)
        return {Cause::Payer, payment, codes::payerLacksSol()};
    if (program == programs::associatedToken && error.customCode == programErrors::invalidOwner)
        return {Cause::Payment, payment, codes::accountChangedOwner()};
    return {Cause::Payment, payment, refusalBy(program, error)};
}

Blame blameCall(const Message& message, const TransactionError& error) {
    const std::optional<Address> program = programThatFailed(message, error);
    if (leavesPayerBelowRent(error))
        return {Cause::DrainsPayer, 0, codes::callDrainsPayer()};
    if (program == programs::stake && error.customCode == programErrors::epochRewardsActive)
        return {Cause::Passing, 0, codes::epochRewardsActive()};
    // A program that aborts looks like one that ran out of units, and a call runs again only when a person says so.
    if (ranOutOfBudget(error) && error.instructionError != "ProgramFailedToComplete")
        return {Cause::Budget, 0, codes::outOfBudget()};
    return {Cause::Payment, 0, refusalBy(program, error)};
}

Blame findBlame(const Message& message, const TransactionError& error, bool isCall) {
    if (cannotPayFee(error))
        return {Cause::Payer, 0, codes::payerLacksSol()};
    if (isCall)
        return blameCall(message, error);
    if (leavesPayerBelowRent(error))
        return {Cause::Payer, 0, codes::payerLacksSol()};
    if (ranOutOfBudget(error))
        return {Cause::Budget, 0, codes::outOfBudget()};

    const std::vector<Instruction> all = decompile(message).value();
    const bool isMarker = error.instruction == all.size() - 1;
    std::size_t payment = 0;
    for (std::size_t i = budgetInstructionCount(message.version); i < all.size() && !isMarker; ++i) {
        if (error.instruction == i && error.instructionError != "MaxInstructionTraceLengthExceeded")
            return blameInstruction(all[i].program, error, payment);
        const auto transfer = readTransfer(all[i]);
        if (!transfer)
            continue;
        if (error.account && *error.account < message.keys.size() && message.keys[*error.account] == transfer->to)
            return {Cause::Payment, payment, codes::recipientBelowRent()};
        ++payment;
    }
    return {Cause::Unclear, 0, codes::chainRefused()};
}

} // namespace

Blame blameFor(const Message& message, const TransactionError& error, bool isCall) {
    Blame blame = findBlame(message, error, isCall);
    blame.reason = codes::withDetail(blame.reason, printable(error.json));
    return blame;
}

} // namespace landfall
