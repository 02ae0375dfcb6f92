#include "engine/domain/codes/FileCodes.h"
#include "engine/text/sentences/Sentence.h"

namespace landfall {

Sentences fileSentences() {
    static const std::vector<Sentence> sentences{
        {codes::problemsLeftOut, SENTENCE("further problems, not listed: %1")},
    };
    return sentences;
}

} // namespace landfall
