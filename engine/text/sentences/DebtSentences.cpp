#include "engine/domain/codes/DebtCodes.h"
#include "engine/text/sentences/Sentence.h"

namespace landfall {

Sentences debtSentences() {
    static const std::vector<Sentence> sentences{
        {codes::markerUnverifiable,
         SENTENCE("The payer's history lists %1, which may have made these payments already, but no endpoint shows "
                  "that transaction. Try again, or add another endpoint.")},
        {codes::endpointKeepsNoHistory,
         SENTENCE("%1 keeps no history, so Landfall cannot check whether another ledger has paid this file, nor "
                  "prove that a transaction expired.")},
        {codes::historyEndsEarly,
         SENTENCE("The endpoint's history of the payer ends before it reaches this ledger's newest transaction, so "
                  "payments from a later copy of the ledger could go unnoticed.")},
        {.code = codes::paidByAnotherLedger,
         .text =
             SENTENCE("These very rows have been paid, wholly or in part, from another ledger (%1): see transaction "
                      "%2. Carry on in that ledger, or allow repeats to pay them all again."),
         .commandLine = "These very rows have been paid, wholly or in part, from another ledger (%1): see transaction "
                        "%2. Carry on in that ledger, or give --allow-repeat to pay them all again."},
        {codes::planOutdated,
         SENTENCE("The ledger has changed since this plan was made, so nothing was stored. Check the file again.")},
        {codes::rowGone, SENTENCE("its row is gone from %1")},
        {codes::rowIsBack, SENTENCE("its row left %1 and is back, so it can be retried")},
        {codes::rowReplaced, SENTENCE("a row of the run \"%1\" took its place")},
        {codes::deadlineChanged, SENTENCE("its deadline is now %1")},
        {codes::andMore, SENTENCE("and %1 more")},
        {.code = codes::runOfAnotherKind,
         .text = SENTENCE("the run \"%1\" holds another kind of payments; choose another name"),
         .commandLine = "the run \"%1\" holds another kind of payments; choose another name with --run"},
        {.code = codes::runOfAnotherPayer,
         .text = SENTENCE("the run \"%1\" is paid by %2; use that key, or give this run another name"),
         .commandLine = "the run \"%1\" is paid by %2; use that key, or start another run with --run"},
        {.code = codes::quarantineBlocksPlan,
         .text = SENTENCE("%1 is in quarantine, and pays nothing until a person clears it"),
         .commandLine = "%1 is in quarantine, and pays nothing until a person clears it; see `quarantine list`"},
        {codes::looksRestored,
         SENTENCE("the chain has transactions with this ledger's id that the ledger lacks: it looks like a "
                  "restored backup. Nothing will be sent, and the payer will be quarantined")},
        {codes::historyBeginsAt,
         SENTENCE("the history of %1 begins at slot %2, so Landfall cannot see whether another ledger paid this "
                  "file before then")},
        {.code = codes::referenceTaken,
         .text = SENTENCE("the reference \"%1\" is taken by intent %2, which has other instructions; give this one a "
                          "reference of its own"),
         .console = SENTENCE(
             "the reference \"%1\" is taken by payment %2, which has other instructions; give this one a reference of its own")},
        {.code = codes::callInAnotherRun,
         .text = SENTENCE("this is intent %1 of the run \"%2\", where it is %3"),
         .console = SENTENCE("this is payment %1 of the run \"%2\", where it is %3")},
        {codes::rowWasReplaced, SENTENCE("this payment is not sent: another run's row took its place")},
        {.code = codes::rowWasCancelled,
         .text = SENTENCE("this payment was cancelled and is not sent; retrying payment %1 brings it back"),
         .commandLine = "this payment was cancelled and is not sent; `retry --intent %1` brings it back"},
        {codes::memoChanged,
         SENTENCE(
             "the memo has changed, but the payment keeps the one it was stored with; if the row is for somebody else, pay it in a new run")},
        {.code = codes::manyRowsGone,
         .text =
             SENTENCE("in all, the file lacks %1 that the run \"%2\" has sent. If it is that run's file, read it with "
                      "the same options as before; if it is a new one, give it another name"),
         .commandLine =
             "in all, the file lacks %1 that the run \"%2\" has sent. If it is that run's file, give the same "
             "--mint and other file options as before; if it is a new one, give --run NAME"},
        {codes::repeatsPaid, SENTENCE("the run \"%1\" already paid %2 of this file on %3")},
        {codes::rowsRecovered,
         SENTENCE("payments that were read back from the chain match %1, which will not be paid again")},
        {codes::imported, SENTENCE("%1: %2 new, %3 withdrawn")},
        {codes::importedWithRepeats, SENTENCE("%1: %2 new, %3 withdrawn, repeats allowed")},
        {codes::historyRepeatsItself,
         SENTENCE("%1 gives the same page of history again and again, so Landfall cannot see what has been paid. "
                  "Use another endpoint.")},
        {codes::matchedToLine, SENTENCE("matched to line %1")},
        {codes::matchedByMarker, SENTENCE("its marker names this debt")},
        {codes::matchedByPerson, SENTENCE("a person matched it with a payment on the chain")},
        {codes::recoveredDismissed, SENTENCE("the recovered payment %1 paid none of this ledger's debts")},
        {codes::repeatsDismissed,
         SENTENCE("payments that were read back from the chain, and then dismissed, are just like %1")},
        {.code = codes::refusedAsDismissed,
         .text = SENTENCE("%1. If they paid those rows, delete the rows; if the rows are still owed, allow repeats"),
         .commandLine =
             "%1. If they paid those rows, delete the rows; if the rows are still owed, give --allow-repeat"},
        {.code = codes::refusedAsRepeat,
         .text = SENTENCE("%1. Skip the rows that were paid, or allow repeats to pay them again"),
         .commandLine = "%1. To leave out what was paid, give --skip-paid; to pay it again, give --allow-repeat"},
        {.code = codes::refusedAsUnsettled,
         .text = SENTENCE("%1. Resume or cancel that run first, or allow repeats if both are owed"),
         .commandLine =
             "%1. Resume or cancel that run first, and then give --skip-paid if it has paid them; if both are "
             "owed, give --allow-repeat"},
        {codes::repeatsUnsettled, SENTENCE("the run \"%1\" of %2 has not settled what this file repeats in %3")},
        {codes::claimWouldFreeRun,
         SENTENCE("the chain shows this file as paid in %2, and the run \"%1\" waits to pay the same")},
        {.code = codes::refusedAsWaiting,
         .text = SENTENCE("%1. If those are the same debts, cancel that run first; if both are owed, allow repeats"),
         .commandLine =
             "%1. If those are the same debts, cancel that run first; if both are owed, give --allow-repeat"},
        {.code = codes::runNameIsStale,
         .text =
             SENTENCE("a run named \"%1\" was last active on %2. If this is that file, name that run. If it is a new "
                      "one, give it a new name, and allow repeats where the rows are the same"),
         .commandLine = "a run named \"%1\" was last active on %2. If this is that file, give --run with that name. If "
                        "it is a new one, give --run with a new name, and --allow-repeat where the rows are the same"},
        {.code = codes::sentRowGone,
         .text =
             SENTENCE("%1 to %2 stood on this line and is %3, but it is gone or changed. For a correction, keep that "
                      "row and add the difference under a reference of its own; for a new run, give it another name"),
         .commandLine = "%1 to %2 stood on this line and is %3, but it is gone or changed. For a correction, keep that "
                        "row and add the difference under a reference of its own; for a new run, give --run NAME"},
        {codes::standingPaid, SENTENCE("paid")},
        {codes::standingUnsettled, SENTENCE("not settled yet")},
        {codes::unsettledCallGone,
         SENTENCE("the call \"%1\" was sent and is not settled yet, but it is gone from the file. Keep it there "
                  "until it has an outcome")},
        {.code = codes::rowsOnLines, .text = SENTENCE("%1 rows (lines %2)"), .one = SENTENCE("1 row (line %2)")},
        {.code = codes::andEarlierRuns,
         .text = SENTENCE("as did %1 earlier runs"),
         .one = SENTENCE("as did 1 earlier run")},
        {.code = codes::andEarlierRunsAtLeast,
         .text = SENTENCE("as did at least %1 earlier runs"),
         .one = SENTENCE("as did at least 1 earlier run")},
        {codes::someRowsRepeat, SENTENCE("%1 may have been paid already: %2")},
        {.code = codes::takenAsStaffNumbers,
         .text =
             SENTENCE("the references were taken as staff numbers, which come again every month, since %1 of them were "
                      "paid before to the same recipients. If they are invoices, they are about to be paid twice: skip "
                      "the rows that were paid"),
         .commandLine =
             "the references were taken as staff numbers, which come again every month, since %1 of them were "
             "paid before to the same recipients. If they are invoices, they are about to be paid twice: give "
             "--skip-paid"},
        {codes::paidRowsSkipped, SENTENCE("left out, as paid before: %1")},
        {codes::invoicePaidBefore, SENTENCE("the invoice \"%1\" was paid to this recipient by the run \"%2\" on %3")},
        {codes::skippedRowsDiffer,
         SENTENCE(
             "left out, although what was paid differs in its amount, its memo or how often it was paid: %1. Check that nothing more is owed")},
        {codes::invoiceSpeltOtherwise,
         SENTENCE("the invoice \"%1\" may be one that the run \"%2\" has as \"%3\", for the same recipient and amount; "
                  "if so, delete this row")},
        {codes::invoiceAtOtherAddress,
         SENTENCE("the run \"%2\" has the invoice \"%1\" too, for the same amount but to %3; if it is one invoice, "
                  "delete this row")},
        {codes::mayBeCorrection,
         SENTENCE("the run \"%1\" has %2 for this recipient, from this file or another version of it, and this row "
                  "comes on top; for a correction, pay only the difference")},
        {codes::lostPaymentToRecipient,
         SENTENCE(
             "%1 went to this recipient on %2, for a debt that the restored ledger lacks; if this row is that debt, pay only the difference")},
        {codes::mayReplaceRun,
         SENTENCE(
             "the run \"%1\" has yet to pay the people of %2, and will when it is resumed; if this file replaces it, cancel that run first, and allow for what it has paid")},
        {codes::rowWasCorrected,
         SENTENCE(
             "the run \"%1\" dropped this row when its file was corrected; if this is the file from before that, delete the row")},
        {codes::rowsHaveFailed,
         SENTENCE(
             "the run \"%1\" has failed to pay %2. If those are what is owed, retry that run, or correct its own file. Skipping would leave them unpaid, and allowing repeats would make them owed twice")},
        {codes::takesPlaceOfUnpaid,
         SENTENCE("rows of other runs that failed or were cancelled are replaced by %1, and can no longer be "
                  "retried")},
        {codes::oldRowsStillOwed,
         SENTENCE("the run \"%1\" still owes the failed payments that are like %2; retry those too, or cancel them")},
        {.code = codes::waitsForRecovered,
         .text =
             SENTENCE("The run \"%1\" waits for a person: %2 on the chain, which this ledger lacked, may have paid its "
                      "debts. Match or dismiss each."),
         .commandLine =
             "The run \"%1\" waits for a person: %2 on the chain, which this ledger lacked, may have paid its "
             "debts. See `recovered list`."},
        {codes::repeatsRecovered, SENTENCE("%1 that another run made, and that this ledger lacked, will be repeated")},
        {codes::notARecoveredPayment,
         SENTENCE("Payment %1 is not a recovered payment that waits for its debt. Someone may have matched it "
                  "already. Nothing changed.")},
        {codes::recoveredPaymentDiffers,
         SENTENCE("The recovered payment %1 has another recipient, asset or amount than payment %2, and so cannot "
                  "have paid it. Nothing changed.")},
        {codes::matchedAlready, SENTENCE("Payment %1 is credited with a transfer of %2 already. Nothing changed.")},
        {codes::fileChangedSincePlan,
         SENTENCE("%1 has changed since this plan was made, so nothing was stored. Check the file again.")},
        {.code = codes::warningPassedOver,
         .text = SENTENCE("Passed over (%1 of this kind): %2"),
         .one = SENTENCE("Passed over: %2")},
        {.code = codes::retryWouldRepeat,
         .text =
             SENTENCE("Payment %1 may be the same debt as payment %2 of the run \"%3\", which is paid or on its way. "
                      "Nothing changed. Cancel the first, and retry the rest. If both are owed, pay it in a new run "
                      "that allows repeats."),
         .commandLine = "Payment %1 may be the same debt as payment %2 of the run \"%3\", which is paid or on its way. "
                        "Nothing changed. Give `cancel --intent %1`, and retry the rest. If both are owed, pay it in a "
                        "new file with --allow-repeat."},
        {codes::retryOfCorrected,
         SENTENCE(
             "Payment %1 left the run \"%2\" when its file was corrected, so another row may stand for it. Nothing changed. If it is owed as well, put it back in that file, pay the file, and then retry it.")},
        {codes::backupOfAnotherLedger,
         SENTENCE("%1 is a backup of another ledger than %2. Nothing changed. Check both paths.")},
        {codes::backupIsTheLedger, SENTENCE("%1 is the ledger itself. Name a backup of it.")},
        {codes::cannotMove, SENTENCE("Cannot move %1 to %2: %3.")},
        {.code = codes::backupKnowsNoPayer,
         .text = SENTENCE(
             "This backup is older than its first paying account, so it does not say whose history to read. Finish on the command line, where each account that has paid can be named."),
         .commandLine =
             "This backup is older than its first paying account, so it does not say whose history to read. Name each account that has paid: `landfall-cli restore --payer ADDRESS`."},
        {codes::noAnswerWhileCatchingUp,
         SENTENCE("No endpoint says how far the chain has come. Check the URL and the network.")},
        {codes::retryOfRecovered,
         SENTENCE("Payment %1 was only read back from the chain, and is no debt of its own. Pay its file again "
                  "instead. Nothing changed.")},
    };
    return sentences;
}

} // namespace landfall
