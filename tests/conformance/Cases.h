#pragma once

#include "tests/sandbox/Stage.h"

namespace landfall::test {

/// The transaction that a case is about to make, on a sandbox of its own.
struct Scene : Stage {
    MessageDraft message;
    /// Alters the compiled message, for what our own compiler would never write.
    std::function<void(Message&)> tamper;
};

struct Case {
    std::string name;
    /// A part of the error that the case is there to provoke. Empty: it must succeed.
    std::string error;
    /// Sets up accounts and gives the instructions.
    std::function<std::vector<Instruction>(Scene&)> arrange;
    std::vector<MessageVersion> versions{MessageVersion::Legacy, MessageVersion::V0, MessageVersion::V1};
};

using Instructions = std::vector<Instruction>;

inline const Address alice = addressOf(10);
inline const Address bob = addressOf(11);

inline std::string custom(int code) {
    return R"({"Custom":)" + std::to_string(code) + '}';
}

std::vector<Case> solCases();
std::vector<Case> messageCases();
/// What holds for either token program.
std::vector<Case> tokenCases(const Address& program);
std::vector<Case> delegateCases(const Address& program);
std::vector<Case> extensionCases();

} // namespace landfall::test
