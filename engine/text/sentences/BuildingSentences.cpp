#include "engine/domain/codes/BuildingCodes.h"
#include "engine/text/sentences/Sentence.h"

namespace landfall {

Sentences buildingSentences() {
    static const std::vector<Sentence> sentences{
        {codes::payerLacksToken, SENTENCE("the payer has too little of the token")},
        {codes::payerLacksSol, SENTENCE("the payer has too little SOL")},
        {codes::tokenPaused, SENTENCE("the token's issuer has paused it")},
        {codes::recipientFrozen, SENTENCE("the recipient's token account is frozen")},
        {codes::memoRequired, SENTENCE("the recipient's token account requires a memo")},
        {codes::tokenAccountMissing, SENTENCE("the token account does not exist")},
        {codes::chainRefused, SENTENCE("the chain refused it")},
        {codes::outOfBudget, SENTENCE("it ran out of compute or data budget")},
        {codes::recipientBelowRent, SENTENCE("the recipient would hold less than the rent minimum")},
        {codes::deadlinePassed, SENTENCE("its deadline, %1, passed before it was paid")},
        {codes::recipientDenied, SENTENCE("DESTINATION_DENIED: the recipient is on the deny list")},
        {.code = codes::keepsExpiring,
         .text =
             SENTENCE("Paused: a payment expired five times running. The endpoint probably does not forward "
                      "transactions, or the fee is too low for the network's load. Resume with another endpoint or a "
                      "higher limit on fees."),
         .commandLine = "Paused: a payment expired five times running. The endpoint probably does not forward "
                        "transactions, or the fee is too low for the network's load. Resume with another endpoint or a "
                        "higher --max-fee."},
        {codes::cannotBeBuilt, SENTENCE("it cannot be built: %1")},
        {codes::malformedCall, SENTENCE("the instructions of intent %1 are malformed")},
        {.code = codes::versionRefused,
         .text =
             SENTENCE("Paused: the endpoint refuses this kind of transaction (%1). Resume with legacy transactions, or "
                      "another endpoint."),
         .commandLine =
             "Paused: the endpoint refuses this kind of transaction (%1). Resume with --tx-version legacy, or "
             "another endpoint."},
        {codes::sourceUnusable, SENTENCE("the payer's own token account is frozen or closed")},
        {.code = codes::maxFeeTooLow,
         .text = SENTENCE("Every transaction costs at least %1 lamports. Raise the limit on fees."),
         .commandLine = "Every transaction costs at least %1 lamports. Raise --max-fee."},
        {codes::fellBackToLegacy,
         SENTENCE("An endpoint refuses v1 transactions, so Landfall goes on with legacy ones.")},
        {codes::malformedBytes, SENTENCE("the bytes of transaction %1 are malformed")},
        {codes::refusedAsMalformed, SENTENCE("the endpoint refused its transaction as malformed: %1")},
        {codes::failedOnPersonsWord, SENTENCE("a person found that it landed with an error")},
        {codes::pausedForPayer, SENTENCE("Paused so that no more fees are spent: %1. Mend that, then resume.")},
    };
    return sentences;
}

} // namespace landfall
