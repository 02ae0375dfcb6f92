#include "engine/domain/codes/CheckCodes.h"
#include "engine/text/sentences/Sentence.h"

namespace landfall {

Sentences checkSentences() {
    static const std::vector<Sentence> sentences{
        {codes::repeatsLine, SENTENCE("repeats line %1; each is a payment of its own")},
        {codes::deadlineHasPassed, SENTENCE("the deadline has passed for %1, which will fail without being sent")},
        {codes::unusualAmount, SENTENCE("%1 is far from the %2 that this recipient got last time")},
        {codes::lookAlikeAddress,
         SENTENCE("%1 has never been paid, but begins and ends like %2, which has; compare every character")},
        {codes::recipientIsPayer, SENTENCE("the recipient is the payer itself")},
        {codes::nonTransferable, SENTENCE("it is non-transferable")},
        {.code = codes::hasTransferHook,
         .text = SENTENCE("it has a transfer hook, whose extra accounts Landfall does not supply"),
         .commandLine = "it has a transfer hook, whose extra accounts Landfall does not supply; use `submit`"},
        {codes::mintPaused, SENTENCE("its issuer has paused it (the pausable extension)")},
        {codes::unknownExtension, SENTENCE("it has an extension of type %1, which Landfall does not know")},
        {codes::unknownSymbol, SENTENCE("Landfall knows no %1 on %2; give the mint's address")},
        {codes::notAMint, SENTENCE("%1 is no token's mint on %2; check the address and the cluster")},
        {codes::tokenUnpayable, SENTENCE("the token %1 cannot be paid: %2")},
        {codes::hasPermanentDelegate,
         SENTENCE("the token %1 has a permanent delegate, who can take it back from the recipients")},
        {codes::payerFrozen, SENTENCE("the payer's own %1 account is frozen; only the issuer can thaw it")},
        {codes::payerIsNoWallet, SENTENCE("%1 is no wallet, and cannot pay fees; use another key")},
        {codes::amountIsZero, SENTENCE("the amount is zero")},
        {codes::limitMalformed, SENTENCE("%1 takes an amount of %2 such as 1500.25, and \"%3\" is none.")},
        {codes::neededToPay, SENTENCE("%1 to pay")},
        {codes::neededForCosts, SENTENCE("%1 in fees and rent")},
        {codes::neededToKeep, SENTENCE("%1 that its account must keep")},
        {codes::neededForOthers, SENTENCE("%1 for other pending payments")},
        {codes::tooLittleMoney, SENTENCE("the payer holds %1 and needs %2 (%3); send at least %4 to %5")},
        {.code = codes::overTotalLimit,
         .text = SENTENCE("the file adds up to %1, which is over the limit of %2"),
         .commandLine = "the file adds up to %1, which is over the limit of %2 (--max-total)"},
        {.code = codes::overPaymentLimit,
         .text = SENTENCE("%1 is over the limit of %2"),
         .commandLine = "%1 is over the limit of %2 (--max-payment)"},
        {codes::recipientIsProgram, SENTENCE("%1 is a program, not a wallet")},
        {.code = codes::recipientHasNoKey,
         .text = SENTENCE(
             "no key exists for %1: it is mistyped, or it is a program's address. For a program's vault, allow addresses without a key"),
         .commandLine =
             "no key exists for %1: it is mistyped, or it is a program's address. Only if its owner confirms that it is a program's vault, give --allow-off-curve=ADDRESS"},
        {codes::recipientIsTokenAccount, SENTENCE("%1 is a token account, not a wallet; its owner is %2")},
        {codes::recipientIsMint, SENTENCE("%1 is a token's mint, not a wallet")},
        {.code = codes::recipientOfProgram,
         .text =
             SENTENCE("%1 is an account of the program %2, not a wallet; if that is meant, allow addresses without a "
                      "key"),
         .commandLine = "%1 is an account of the program %2, not a wallet; if that is meant, give --allow-off-curve"},
        {codes::tokenAccountHandedOver,
         SENTENCE("the token account of %1 has been handed to %2, who would get the money")},
        {codes::confidentialOnly, SENTENCE("%1 accepts only confidential transfers of this token")},
        {codes::tooLittleToOpen, SENTENCE("%1 is too little to open the account of %2, which needs at least %3")},
        {codes::onDenyList, SENTENCE("%1 is on the deny list")},
        {.code = codes::amountsRescaled,
         .text =
             SENTENCE("it has the %1 extension, so wallets show other amounts than are sent; write the amounts in base "
                      "units"),
         .commandLine =
             "it has the %1 extension, so wallets show other amounts than are sent; write the amounts in base "
             "units and give --base-units"},
        {codes::tokenAccountFrozen, SENTENCE("the token account of %1 is frozen; the issuer must thaw it first")},
        {codes::newAccountsFrozen, SENTENCE("%1 has no token account, and this token's new accounts start frozen")},
        {codes::rowLeftOut, SENTENCE("left out: %1")},
        {.code = codes::rowsRoundedDown,
         .text = SENTENCE("%1 amounts are rounded down to what the asset can hold, of which this is the first"),
         .one = SENTENCE("the amount is rounded down to what the asset can hold")},
        {codes::roundsToZeroSkipped, SENTENCE("the row is skipped, as its amount rounds down to zero")},
        {codes::feeAddedOnTop,
         SENTENCE("the transfer fee of %1 is added on top, so that each recipient gets the amount in the file")},
        {codes::noFeeToAdd, SENTENCE("no token in this file has a transfer fee, so nothing is added on top")},
        {codes::amountWithFeeTooLarge, SENTENCE("with its transfer fee, the amount is more than the asset can hold")},
        {codes::paysWrappedSol,
         SENTENCE("this mint is wrapped SOL: recipients get a token, and not SOL that they can spend; to pay SOL, "
                  "write SOL in place of the mint")},
        {codes::noAssociatedAccount,
         SENTENCE("the payer has no associated token account for %1, and Landfall pays from no other; if the "
                  "tokens are in another account of the payer, move them there")},
        {codes::fileIsForTestCluster,
         SENTENCE("the file says devnet or testnet, but this is mainnet, where the money is real")},
        {codes::walletsShowScaled,
         SENTENCE("wallets show this token times %1, so the %2 that is sent will show as about %3")},
        {codes::walletsShowInterest,
         SENTENCE("wallets add interest to this token, so they will show another amount than the %1 that is sent")},
        {.code = codes::solAfterOneToken,
         .text = SENTENCE("the file names no asset, so SOL is paid, but this ledger has only ever paid %1; if that is "
                          "meant again, name it"),
         .commandLine = "the file names no asset, so SOL is paid, but this ledger has only ever paid %1; if that is "
                        "meant again, name it with --mint"},
        {.code = codes::mayBeBaseUnits,
         .text = SENTENCE("these amounts are whole numbers, and far more than the payer holds; if the file is in base "
                          "units, say so"),
         .commandLine = "these amounts are whole numbers, and far more than the payer holds; if the file is in base "
                        "units, give --base-units"},
        {codes::referenceUsedTwice,
         SENTENCE("the reference \"%1\" is on line %2 too; check that it is not one invoice, entered twice")},
        {codes::twinInFile,
         SENTENCE("%1 is nearly the same as %2 on line %3; one may be damaged, so compare every character")},
        {codes::twinOfPaid,
         SENTENCE("%1 has never been paid, but is nearly the same as %2, which has; it may be damaged, so compare "
                  "every character")},
        {codes::addressInOneCase,
         SENTENCE("%1 is all in one case and has no account, so a program has probably changed its case; get the "
                  "address again from its owner")},
        {codes::recipientIsIncinerator, SENTENCE("%1 is the incinerator, which destroys what it gets; remove the row")},
        {codes::keylessIsPaid,
         SENTENCE("%1 has no private key, and is paid only because that is allowed; only a program can ever move "
                  "the money")},
        {codes::keylessNotNamed,
         SENTENCE("no key exists for %1, and it is not among the addresses without a key that were named")},
    };
    return sentences;
}

} // namespace landfall
