#include "engine/domain/codes/ProviderCodes.h"
#include "engine/text/sentences/Sentence.h"

namespace landfall {

Sentences providerSentences() {
    static const std::vector<Sentence> sentences{
        {codes::providerAnswered, SENTENCE("status %1, %2")},
        {codes::providerUrlUnfit,
         SENTENCE("A provider's URL must begin with https, unless it is on this machine, and have no query or "
                  "login. Its token would otherwise travel in the clear.")},
        {codes::providerTokenUnfit,
         SENTENCE("A provider's token is one word of plain letters, digits and signs. Check that nothing else "
                  "came with it.")},
        {codes::providerLacksWallet,
         SENTENCE("%1 does not give the address of a wallet \"%2\": %3. Check the URL and the wallet's id.")},
        {codes::providerSilent, SENTENCE("The provider %1 gave no usable answer: %2")},
        {codes::providerRefusesToken,
         SENTENCE("The provider %1 does not take the token: %2. No payment has failed for that. Get a new "
                  "token, then resume.")},
        {codes::providerRefusesWallet,
         SENTENCE("The provider pays nothing from this wallet just now: %1. No payment has failed for that. "
                  "Mend it, then resume.")},
        {codes::providerCannotSay,
         SENTENCE("A provider pays plain transfers. It cannot put a memo on the chain, or make a program call.")},
        {.code = codes::providerNotAsked,
         .text = SENTENCE("The provider was not asked, since none is connected for this account."),
         .commandLine = "The provider was not asked. Give --provider, --provider-token-file and --provider-wallet."},
        {codes::providerPaysNoDelegate,
         SENTENCE("A provider pays from its own wallet, and cannot spend an allowance.")},
        {.code = codes::ordersNeedProvider,
         .text = SENTENCE("%1 has orders under way at a provider. Connect to that provider to settle them."),
         .commandLine = "%1 has orders under way at a provider. Resume with --provider, --provider-token-file and "
                        "--provider-wallet to settle them."},
        {codes::ordersLost,
         SENTENCE("The provider has orders of this ledger that the ledger lacks: it looks like a restored "
                  "backup. Clear the account, accepting the risk, and then pay the lost files again, unchanged "
                  "and under their run names. Their orders are found again, and nothing is sent for them.")},
        {.code = codes::lostOrdersUnrecorded,
         .text = SENTENCE("The provider has orders that the ledger lacks: %1. Only their own files, under their own run"
                          " names, find them again, and any other file may pay those people twice. Clearing the account"
                          " means accepting that risk."),
         .commandLine = "The provider has orders that the ledger lacks: %1. Only their own files, under their own run"
                        " names, find them again, and any other file may pay those people twice. To clear the "
                        "account, add --accept-risk."},
        {codes::ordersNotAdopted,
         SENTENCE("The provider has orders that the ledger lacks, and they could not be recorded just now.")},
        {codes::orderPlaced, SENTENCE("The provider calls it %1.")},
        {codes::orderNotListed, SENTENCE("%1 does not list it, which proves nothing.")},
        {codes::orderRejected, SENTENCE("The provider did not pay it: %1")},
        {codes::orderMayYetPay,
         SENTENCE("The order %1 was called unpaid on a person's word, and the last look does not bear that out:"
                  " %2")},
        {codes::orderTransactionUnread, SENTENCE("%1 is final, and no endpoint gave its contents.")},
        {codes::orderPaidOtherwise,
         SENTENCE("%1 is final, and Landfall finds no transfer in it of this amount from this wallet to this "
                  "recipient.")},
        {codes::orderSignatureTaken, SENTENCE("%1 is final, and its transfer has been credited to another payment.")},
        {codes::transferDiffers,
         SENTENCE("The provider's transfer %1 has another id, recipient or amount than this order.")},
        {codes::transferUnderWay, SENTENCE("The provider has its transfer %1 under way.")},
        {codes::transferDone, SENTENCE("The provider calls its transfer %1 done.")},
        {codes::transferFailed, SENTENCE("its transfer %1 has failed (%2)")},
        {codes::providerOfOtherKind,
         SENTENCE("The sandbox pays only through its practice provider, %1, and that one works only on the "
                  "sandbox.")},
    };
    return sentences;
}

} // namespace landfall
