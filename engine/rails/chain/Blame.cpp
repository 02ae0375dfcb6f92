#include "engine/rails/chain/Blame.h"

#include "engine/domain/codes/BuildingCodes.h"
#include "engine/solana/SolanaCodes.h"

namespace landfall {
namespace {

// The System program's and both token programs' custom codes.
constexpr std::uint64_t insufficientFundsCode = 1;
constexpr std::uint64_t frozenCode = 17;
constexpr std::uint64_t memoRequiredCode = 36;
constexpr std::uint64_t mintPausedCode = 67;

bool ranOutOfBudget(const TransactionError& error) {
    return error.name == "MaxLoadedAccountsDataSizeExceeded" ||
           error.instructionError == "ComputationalBudgetExceeded" ||
           error.instructionError == "ProgramFailedToComplete";
}

bool cannotPayFee(const TransactionError& error) {
    return error.name == "AccountNotFound" || error.name == "InsufficientFundsForFee" ||
           error.name == "InvalidAccountForFee" || (error.name == "InsufficientFundsForRent" && error.account == 0U);
}

Blame blameInstruction(const Instruction& instruction, const TransactionError& error, std::size_t payment) {
    const bool isTokenTransfer = programs::isToken(instruction.program);
    if (error.customCode == insufficientFundsCode)
        return isTokenTransfer ? Blame{Cause::Asset, payment, codes::payerLacksToken()}
                               : Blame{Cause::Payer, payment, codes::payerLacksSol()};
    if (isTokenTransfer && error.customCode == mintPausedCode)
        return {Cause::Asset, payment, codes::tokenPaused()};
    if (isTokenTransfer && error.customCode == frozenCode)
        return {Cause::Frozen, payment, codes::recipientFrozen()};
    if (isTokenTransfer && error.customCode == memoRequiredCode)
        return {Cause::MissingMemo, payment, codes::memoRequired()};
    if (isTokenTransfer &&
        (error.instructionError == "InvalidAccountData" || error.instructionError == "IncorrectProgramId"))
        return {Cause::MissingAccount, payment, codes::tokenAccountMissing()};
    return {Cause::Payment, payment, codes::chainRefused()};
}

Blame findBlame(const Message& message, const TransactionError& error, bool isCall) {
    if (cannotPayFee(error))
        return {Cause::Payer, 0, codes::payerLacksSol()};
    // A program that aborts looks like one that ran out of units, and a call runs again only when a person says so.
    if (ranOutOfBudget(error) && !(isCall && error.instructionError == "ProgramFailedToComplete"))
        return {Cause::Budget, 0, codes::outOfBudget()};
    if (isCall)
        return {Cause::Payment, 0, codes::chainRefused()};

    const std::vector<Instruction> all = decompile(message).value();
    const bool isMarker = error.instruction == all.size() - 1;
    std::size_t payment = 0;
    for (std::size_t i = budgetInstructionCount(message.version); i < all.size() && !isMarker; ++i) {
        if (error.instruction == i && error.instructionError != "MaxInstructionTraceLengthExceeded")
            return blameInstruction(all[i], error, payment);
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
