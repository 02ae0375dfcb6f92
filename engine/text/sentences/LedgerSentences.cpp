#include "engine/domain/codes/LedgerCodes.h"
#include "engine/platform/PlatformCodes.h"
#include "engine/text/sentences/Sentence.h"

namespace landfall {

Sentences ledgerSentences() {
    static const std::vector<Sentence> sentences{
        {codes::notALedger, SENTENCE("%1 is not a Landfall ledger; it was left untouched. Check the path.")},
        {codes::diskFailed,
         SENTENCE("Cannot use the ledger %1: %2. Nothing more was sent. Free some space or mend the disk, then run "
                  "the same command again.")},
        {codes::ledgerBusy, SENTENCE("The ledger %1 is busy: another program is writing to it. Try again.")},
        {codes::ledgerCannotOpen,
         SENTENCE("Cannot open the ledger %1: %2. Check that its folder exists and that you may write there.")},
        {codes::ledgerError, SENTENCE("The ledger %1 reported an error: %2.")},
        {codes::badColumnValue, SENTENCE("a bad value in the column %1")},
        {.code = codes::ledgerDamaged,
         .text = SENTENCE("The ledger %1 is damaged (%2). Keep the file, restore a backup, and audit that against the "
                          "chain before paying."),
         .commandLine =
             "The ledger %1 is damaged (%2). Keep the file, restore a backup, and run `audit --chain` on that "
             "before paying."},
        {codes::noSuchPayment, SENTENCE("This ledger has no payment %1. Nothing changed.")},
        {codes::paymentInWrongState, SENTENCE("Payment %1 is %2. %3 Nothing changed.")},
        {codes::onlyFailedCanBeRetried,
         SENTENCE("Only a failed payment, or a cancelled one that no other row replaced, can be retried.")},
        {codes::retryThroughApi,
         SENTENCE("Payment %1 came through the API. Its service was told that it failed, and may have sent it "
                  "anew: retry it there. Nothing changed.")},
        {codes::onlyOpenCanBeCancelled, SENTENCE("Only a pending or failed payment can be cancelled.")},
        {codes::ledgerIsFolder, SENTENCE("%1 is a folder. Name the ledger's file.")},
        {.code = codes::noLedger,
         .text = SENTENCE("There is no ledger at %1. Check the path; paying a file creates one."),
         .commandLine = "There is no ledger at %1. Check the path; paying a file creates one, and so does `init`."},
        {codes::ledgerExists, SENTENCE("%1 exists already. Open it, or choose another name.")},
        {codes::ledgerTooNew,
         SENTENCE("%1 was written by a later version of Landfall (format %2; this one reads up to %3). It was left "
                  "untouched. Upgrade Landfall.")},
        {codes::ledgerHasNoIdentity, SENTENCE("it has no identity")},
        {codes::backupExists, SENTENCE("%1 exists already, and a backup never overwrites. Choose another name.")},
        {codes::backupUnwritable, SENTENCE("Cannot write the backup %1: %2.")},
        {codes::sortingFailed,
         SENTENCE("Nothing was stored. A large file is sorted in the temporary folder, so first check that there is "
                  "room there, or name another folder in TMPDIR. %1")},
        {codes::backupFailed, SENTENCE("No backup was made. First check that there is room for %1. %2")},
        {codes::noSuchRun, SENTENCE("This ledger has no run named \"%1\". Its newest runs: %2.")},
        {codes::noRuns, SENTENCE("none")},
        {codes::lockFileUnwritable,
         SENTENCE("Cannot create %1: %2. Check that the ledger's folder exists and that you may write there.")},
        {.code = codes::anotherSender,
         .text = SENTENCE("Another process is sending from %1. Let it finish, or stop it."),
         .commandLine = "Another process is sending from %1. Let it finish, or stop it; `status` shows how far it is."},
        {codes::outcomeUnknown, SENTENCE("The outcome of a transaction is unknown.")},
        {codes::wasNotPaidAfterAll, SENTENCE("it was recorded as paid, and the chain shows that it was not")},
        {codes::noSuchTransaction, SENTENCE("This ledger has no transaction %1. Check the signature and the ledger.")},
        {codes::anotherServer, SENTENCE("Another process is serving the API from %1. Stop it first.")},
        {codes::lockFileGone,
         SENTENCE("The lock file %1 was deleted or replaced, so sending has stopped. Start again, and leave that "
                  "file in place.")},
        {codes::ledgerHasHardLinks,
         SENTENCE("%1 has a second hard link, and a sender that used the other name would pay everyone again. "
                  "Remove the other link. To keep a copy, make a backup.")},
        {codes::ledgerOnNetwork,
         SENTENCE("%1 is on a network file system, where locks and commits cannot be trusted. Move it to a local "
                  "disk.")},
        {.code = codes::ledgerGone,
         .text =
             SENTENCE("The ledger %1 was deleted, moved or replaced while it was open, so sending has stopped. Put it "
                      "back, with its -wal file. If it is lost, restore a backup and audit that against the chain "
                      "before paying."),
         .commandLine =
             "The ledger %1 was deleted, moved or replaced while it was open, so sending has stopped. Put it "
             "back, with its -wal file. If it is lost, use `restore` with a backup before paying."},
        {codes::earlierVersionSends,
         SENTENCE("An earlier version of Landfall is sending from %1. Let it finish, or stop it, so that the "
                  "ledger can be upgraded.")},
        {codes::paymentChangedSinceSeen,
         SENTENCE("Payment %1 has changed since you chose it, so nothing was done. Look at it again.")},
        {codes::denyListImported, SENTENCE("took the deny list from %1")},
        {codes::denyListEmptied, SENTENCE("emptied the deny list")},
        {codes::paidByReplacedRow, SENTENCE("the row whose place it took turned out to be paid")},
        {codes::cannotCreateFolder, SENTENCE("Cannot create the folder %1. Name a file somewhere else.")},
    };
    return sentences;
}

} // namespace landfall
