#include "engine/sandbox/Invocation.h"

#include "engine/sandbox/TokenPrograms.h"

#include <QStringDecoder>

namespace landfall::practice {
namespace {

constexpr std::uint64_t builtInUnits = 150;

void runSystem(const Invocation& call) {
    call.meter.charge(builtInUnits, true);
    ByteReader data(call.instruction.data);
    const auto tag = data.read<std::uint32_t>();
    const Lamports lamports(data.read<std::uint64_t>());
    if (!data.ok() || tag != instructions::transferTag)
        failWith("InvalidInstructionData");
    if (call.instruction.accounts.size() < 2)
        failWith("MissingAccount");
    moveLamports(call.account(0), call.account(1), lamports);
}

// The costs are those of the original Memo v3 binary, which logs its text one character at a time.
void runMemo(const Invocation& call) {
    const Bytes& text = call.instruction.data;
    call.meter.charge(1500 + 355 * text.size() + 13'500 * call.instruction.accounts.size());
    for (std::size_t i = 0; i < call.instruction.accounts.size(); ++i) {
        if (!call.account(i).signer)
            failWith("MissingRequiredSignature");
    }
    QStringDecoder decoder(QStringDecoder::Utf8, QStringDecoder::Flag::Stateless);
    [[maybe_unused]] const QString decoded = decoder(QByteArrayView(text.data(), std::ssize(text)));
    if (decoder.hasError())
        failWith("InvalidInstructionData");
}

} // namespace

void failWith(std::string_view name) {
    throw InstructionFailure{'"' + std::string(name) + '"'};
}

void failWithCode(int code) {
    throw InstructionFailure{R"({"Custom":)" + std::to_string(code) + '}'};
}

void Meter::charge(std::uint64_t cost, bool builtIn) {
    const bool enough = cost <= units;
    units -= std::min(cost, units);
    if (!enough)
        failWith(builtIn ? "ComputationalBudgetExceeded" : "ProgramFailedToComplete");
}

void Meter::enter(std::size_t instructions) {
    if (instructions > trace)
        failWith("MaxInstructionTraceLengthExceeded");
    trace -= instructions;
}

LoadedAccount& Invocation::account(std::size_t position) const {
    if (position >= instruction.accounts.size())
        failWith("NotEnoughAccountKeys");
    return loaded[instruction.accounts[position]];
}

void moveLamports(LoadedAccount& from, LoadedAccount& to, Lamports lamports) {
    if (!from.signer)
        failWith("MissingRequiredSignature");
    if (!from.now.data.empty())
        failWith("InvalidArgument");
    if (from.now.lamports < lamports)
        failWithCode(1);
    if (from.now.owner != programs::system && lamports.value != 0)
        failWith("ExternalAccountLamportSpend");
    if (!from.writable || !to.writable)
        failWith("ReadonlyLamportChange");
    from.now.lamports.value -= lamports.value;
    if (__builtin_add_overflow(to.now.lamports.value, lamports.value, &to.now.lamports.value))
        failWith("ArithmeticOverflow");
}

void invoke(const Invocation& call) {
    call.meter.enter(1);
    if (call.program == programs::system)
        runSystem(call);
    else if (call.program == programs::computeBudget)
        call.meter.charge(builtInUnits, true);
    else if (call.program == programs::memo)
        runMemo(call);
    else if (programs::isToken(call.program))
        runToken(call);
    else if (call.program == programs::associatedToken)
        runAssociatedToken(call);
    else
        failWith("UnsupportedProgramId");
}

} // namespace landfall::practice
