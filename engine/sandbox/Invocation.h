#pragma once

#include "engine/solana/Message.h"

namespace landfall::practice {

/// Ends a transaction. The reason is an InstructionError as JSON.
struct InstructionFailure {
    std::string reason;
};

[[noreturn]] void failWith(std::string_view name);
[[noreturn]] void failWithCode(int code);

/// A transaction's working copy of an account.
struct LoadedAccount : AccountMeta {
    Account before;
    Account now;
};

/// What a transaction has left to spend.
struct Meter {
    std::uint64_t units = 0;
    std::size_t trace = maxInstructionTrace;

    void charge(std::uint64_t cost, bool builtIn = false);
    /// Counts instructions, top-level or invoked by a program.
    void enter(std::size_t instructions);
};

/// One instruction, as its program sees it.
struct Invocation {
    const Address& program;
    const CompiledInstruction& instruction;
    std::vector<LoadedAccount>& loaded;
    Meter& meter;
    std::uint64_t epoch = 0;
    bool followsMemo = false;

    [[nodiscard]] LoadedAccount& account(std::size_t position) const;
};

/// A System transfer.
void moveLamports(LoadedAccount& from, LoadedAccount& to, Lamports lamports);

/// Runs the instruction, or throws `InstructionFailure`.
void invoke(const Invocation& call);

} // namespace landfall::practice
