#include "engine/domain/codes/DispatchCodes.h"
#include "engine/text/sentences/Sentence.h"

namespace landfall {

Sentences dispatchSentences() {
    static const std::vector<Sentence> sentences{
        {.code = codes::restoredBackup,
         .text = SENTENCE("The chain has transactions with this ledger's id that the ledger lacks: it looks like a "
                          "restored backup. An audit against the chain shows what they paid and records them."),
         .commandLine = "The chain has transactions with this ledger's id that the ledger lacks: it looks like a "
                        "restored backup. `audit --chain` shows what they paid and records them."},
        {codes::notInQuarantine, SENTENCE("%1 is not in quarantine. Someone else may have cleared it.")},
        {codes::unknownsRemain,
         SENTENCE("%1 still has %2. Resolve each first, or give an endpoint that keeps history.")},
        {codes::lastLookInconclusive,
         SENTENCE("A transaction was resolved on a person's word, and the last look before replacing it did not "
                  "confirm that. Resume with an endpoint that keeps history.")},
        {codes::payerQuarantined, SENTENCE("%1 is in quarantine, so nothing new is signed for it.")},
        {codes::runNeedsKey, SENTENCE("The run \"%1\" needs the key of %2.")},
        {codes::pausedOnRequest, SENTENCE("Paused on request.")},
        {codes::pausedAfterTrial, SENTENCE("Paused after the trial payments.")},
        {codes::noAnswerWithin, SENTENCE("No endpoint gave an answer in %1. Try again.")},
        {codes::signerTooSlow,
         SENTENCE("The signer of %1 answered too late, so its signatures were thrown away unsent.")},
        {codes::signedWrongly,
         SENTENCE("The signer gave a signature that is not by %1. Nothing was stored or sent. Check its key, then "
                  "resume.")},
    };
    return sentences;
}

} // namespace landfall
