#pragma once

#include "engine/core/Reason.h"

#include <span>

/// Marks a sentence for the translators. `translations/refresh` finds it by this name.
#define SENTENCE(text) text

namespace landfall {

/// The words for one code, in which %1, %2, … stand for its arguments.
struct Sentence {
    /// Any code, whatever the number of its arguments.
    struct Key {
        template <std::size_t Arity>
        constexpr Key(ReasonCode<Arity> code) : name(code.name), arity(Arity) {}

        std::string_view name;
        std::size_t arity;
    };

    Key code;
    const char* text = nullptr;        ///< It names no flag, command or button, and so suits every reader.
    const char* commandLine = nullptr; ///< In place of the text, where a flag or a command is the remedy.
    const char* console = nullptr;     ///< In place of the text, where something in the window is the remedy.
    const char* one = nullptr;         ///< In place of the text, where the first argument is a count of 1.
};

using Sentences = std::span<const Sentence>;

// Each is in the file of its name, and words the codes of the header of that name in `engine/domain/codes`.
Sentences apiSentences();
Sentences buildingSentences();
Sentences checkSentences();
Sentences controlSentences();
Sentences debtSentences();
Sentences dispatchSentences();
Sentences endpointSentences();
Sentences evidenceSentences();
Sentences fileSentences();
Sentences keySentences();
Sentences ledgerSentences();
Sentences payeeSentences();
Sentences providerSentences();
Sentences sandboxSentences();
Sentences signerSentences();
Sentences solanaSentences();
Sentences statementSentences();

/// All of the above.
std::vector<Sentence> allSentences();

} // namespace landfall
