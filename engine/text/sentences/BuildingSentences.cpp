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
        {.code = codes::malformedCall,
         .text = SENTENCE("the instructions of intent %1 are malformed"),
         .console = SENTENCE("the instructions of payment %1 are malformed")},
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
         .commandLine = "Every transaction costs at least %1 lamports. Raise --max-fee.",
         .console = SENTENCE("The highest fee is less than any transaction costs. Raise it in the sending settings.")},
        {codes::fellBackToLegacy,
         SENTENCE("An endpoint refuses v1 transactions, so Landfall goes on with legacy ones.")},
        {codes::malformedBytes, SENTENCE("the bytes of transaction %1 are malformed")},
        {codes::refusedAsMalformed, SENTENCE("the endpoint refused its transaction as malformed: %1")},
        {codes::failedOnPersonsWord, SENTENCE("a person found that it landed with an error")},
        {codes::pausedForPayer, SENTENCE("Paused so that no more fees are spent: %1. Mend that, then resume.")},
        {codes::chainRefusedWith, SENTENCE("the chain refused it with %1")},
        {codes::withLogs, SENTENCE("%1. The end of its log:\n%2")},
        {codes::accountChangedOwner, SENTENCE("the recipient's token account now belongs to someone else")},
        {codes::recipientConfidential, SENTENCE("the recipient's token account now takes only confidential transfers")},
        {codes::noLongerAWallet, SENTENCE("the recipient is no longer a wallet, but an account of the program %1")},
        {codes::mintMadeAgain,
         SENTENCE("the token's mint was closed or made again, so the amount no longer means what was planned")},
        {codes::tokenGainedHook,
         SENTENCE("the token's issuer has given it a transfer hook, which Landfall cannot call")},
        {codes::transferFeeChanging, SENTENCE("the token's transfer fee is changing")},
        {codes::transferFeeRose, SENTENCE("the token's transfer fee rose after the payment was accepted")},
        {codes::pausedForTransferFee,
         SENTENCE("Payments in %1 are paused: its transfer fee is higher than their plan showed. Pay the file "
                  "again, to see the new fee and agree to it.")},
        {codes::pausedToken,
         SENTENCE("Payments in %1 are paused so that no more fees are spent: %2. Mend that, then resume.")},
        {codes::callDrainsPayer,
         SENTENCE("the call would leave the payer with some SOL, but less than the rent minimum")},
        {codes::epochRewardsActive,
         SENTENCE("the cluster is paying out the epoch's rewards, and lets no stake account change meanwhile")},
        {codes::clusterJustStarted, SENTENCE("the cluster has only just started")},
        {codes::waitingFor, SENTENCE("Nothing can be sent for the moment: %1.")},
        {.code = codes::overMaxFee,
         .text =
             SENTENCE("Its transaction would cost at least %1 lamports, and the limit on fees is %2. Raise the limit."),
         .commandLine = "Its transaction would cost at least %1 lamports, and --max-fee is %2. Raise it.",
         .console =
             SENTENCE("Its transaction would cost more than the highest fee. Raise that in the sending settings.")},
        {codes::predecessorNotDone, SENTENCE("it is to run after the call \"%1\", which has not succeeded")},
        {codes::afterUnknown, SENTENCE("\"after\" must be the reference of an earlier line, and none has %1")},
        {codes::transferFeeChanged,
         SENTENCE("The transfer fee of %1 has changed since the last plan. For %2 still to be sent it is now %3, "
                  "and was %4. Going ahead agrees to that.")},
        {codes::transferFeeAgreed, SENTENCE("agreed to a new transfer fee of %1, for %2")},
        {codes::feeTakesAll, SENTENCE("the token's transfer fee takes all of %1, so the recipient gets nothing")},
        {codes::emptiesWallet,
         SENTENCE("This leaves the payer with no SOL at all. To end at exactly zero it offers no priority fee, "
                  "which a busy cluster may pass over.")},
        {codes::amountThatEmpties,
         SENTENCE("A wallet must keep its rent minimum, or end with nothing at all. To empty this one, pay exactly "
                  "%1 in all.")},
        {codes::mayNotSpend,
         SENTENCE("the signing key may not spend from the payer's token account, as happens when an allowance "
                  "is used up or revoked")},
    };
    return sentences;
}

} // namespace landfall
