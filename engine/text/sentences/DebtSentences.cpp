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
        {codes::referenceTaken,
         SENTENCE("the reference \"%1\" is taken by intent %2, which has other instructions; give this one a "
                  "reference of its own")},
        {codes::callInAnotherRun, SENTENCE("this is intent %1 of the run \"%2\", where it is %3")},
        {codes::rowWasReplaced, SENTENCE("this payment is not sent: another run's row took its place")},
        {.code = codes::rowWasCancelled,
         .text = SENTENCE("this payment was cancelled and is not sent; retrying payment %1 brings it back"),
         .commandLine = "this payment was cancelled and is not sent; `retry --intent %1` brings it back"},
        {codes::memoChanged, SENTENCE("the memo has changed, but the payment keeps the one it was stored with")},
        {.code = codes::sentRowGone,
         .text =
             SENTENCE("%1 to %2 stood on this line and is %3, but it is gone or changed. For a correction, keep that "
                      "row and add the difference; for a new run, give it another name"),
         .commandLine = "%1 to %2 stood on this line and is %3, but it is gone or changed. For a correction, keep that "
                        "row and add the difference; for a new run, give --run NAME"},
        {.code = codes::manyRowsGone,
         .text =
             SENTENCE("in all, the file lacks %1 that the run \"%2\" has sent. If it is that run's file, read it with "
                      "the same options as before; if it is a new one, give it another name"),
         .commandLine =
             "in all, the file lacks %1 that the run \"%2\" has sent. If it is that run's file, give the same "
             "--mint and other file options as before; if it is a new one, give --run NAME"},
        {.code = codes::refusedAsRepeat,
         .text = SENTENCE("%1. To pay them again, allow repeats"),
         .commandLine = "%1. To pay them again, give --allow-repeat"},
        {codes::repeatsUnsettled, SENTENCE("the run \"%1\" of %2 has not settled %3 that this file repeats")},
        {codes::repeatsPaid, SENTENCE("the run \"%1\" already paid %2 of this file on %3")},
        {.code = codes::runNameIsStale,
         .text =
             SENTENCE("a run named \"%1\" was finished on %2. If this is that file, name that run. If it is a new one, "
                      "give it a new name, and allow repeats where the rows are the same"),
         .commandLine = "a run named \"%1\" was finished on %2. If this is that file, give --run with that name. If it "
                        "is a new one, give --run with a new name, and --allow-repeat where the rows are the same"},
        {codes::rowsRecovered,
         SENTENCE("payments that were read back from the chain match %1, which will not be paid again")},
        {codes::imported, SENTENCE("%1: %2 new, %3 withdrawn")},
        {codes::importedWithRepeats, SENTENCE("%1: %2 new, %3 withdrawn, repeats allowed")},
        {codes::historyRepeatsItself,
         SENTENCE("%1 gives the same page of history again and again, so Landfall cannot see what has been paid. "
                  "Use another endpoint.")},
    };
    return sentences;
}

} // namespace landfall
