#include "engine/domain/codes/KeyCodes.h"
#include "engine/text/sentences/Sentence.h"

namespace landfall {

Sentences keySentences() {
    static const std::vector<Sentence> sentences{};
    return sentences;
}

} // namespace landfall
