#include "engine/domain/codes/PayeeCodes.h"
#include "engine/text/sentences/Sentence.h"

namespace landfall {

Sentences payeeSentences() {
    static const std::vector<Sentence> sentences{
        {codes::payeeAddressChanged,
         SENTENCE(
             "%1 has a NEW ADDRESS, %2, and was last paid at %3. Ask them, by a way that you have used before, whether it is theirs")},
        {codes::comparedWithRun, SENTENCE("against the run \"%1\"")},
        {codes::payeesJoined, SENTENCE("joiners (%1): %2")},
        {codes::payeesLeft, SENTENCE("leavers (%1): %2")},
        {codes::payeeAmountsChanged, SENTENCE("changed amounts (%1): %2")},
        {codes::payeeAmountChanged, SENTENCE("%1 from %2 to %3")},
        {codes::totalRose, SENTENCE("the total is %1 more")},
        {codes::totalFell, SENTENCE("the total is %1 less")},
        {codes::samePayeesAndAmounts, SENTENCE("the same people, and the same amounts")},
        {codes::sameListAgain,
         SENTENCE(
             "the run \"%1\" of %2 has about the same amounts for most of these people; check that this is not the same list, exported again")},
        {codes::noReceipt, SENTENCE("Payment %1 is not a transfer that has been paid, so it has no receipt.")},
        {codes::nothingPaidInYear, SENTENCE("Nothing was paid to %1 in %2.")},
    };
    return sentences;
}

} // namespace landfall
