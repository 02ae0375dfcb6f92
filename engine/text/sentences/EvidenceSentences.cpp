#include "engine/domain/codes/EvidenceCodes.h"
#include "engine/text/sentences/Sentence.h"

namespace landfall {

Sentences evidenceSentences() {
    static const std::vector<Sentence> sentences{
        {.code = codes::feeDiffers,
         .text = SENTENCE("%1: the chain charged %2 lamports, and the ledger says %3."),
         .console = SENTENCE("%1: the chain charged another fee than the ledger says.")},
        {codes::bytesDiffer, SENTENCE("%1: the chain's bytes differ from the ledger's.")},
        {codes::reportedFinalized, SENTENCE("%1 reported it finalized in slot %2.")},
        {codes::noAnswerFrom, SENTENCE("No answer from %1.")},
        {codes::notInHistory,
         SENTENCE("%1 has no record of it. That proves nothing: a node that has pruned its history says the same.")},
        {codes::notRemembered, SENTENCE("%1 keeps no history, and does not remember it. That proves nothing.")},
        {codes::seenNotFinal, SENTENCE("%1 shows it in slot %2, which is not final there.")},
        {codes::listedWithoutResult,
         SENTENCE("The finalized block in slot %1 lists it, so it did not expire, but no endpoint says whether it "
                  "paid or failed.")},
        {codes::blockUnreadable, SENTENCE("The block after slot %1 could not be read, and may hold it (%2).")},
        {codes::blockHeightWrong, SENTENCE("its height is wrong")},
        {codes::provedByBlocks,
         SENTENCE("Every finalized block that could execute it was read, from slot %1 to slot %2 (height %3), each "
                  "linked to the one before, and none lists it.")},
        {codes::tipUnknown, SENTENCE("No endpoint says how far the chain has come, so it may still land.")},
        {codes::mayStillLand,
         SENTENCE("It may still land: the last finalized height seen is %1, and block %2 can execute it.")},
        {codes::originUnreadable, SENTENCE("The block of its blockhash, in slot %1, could not be read (%2).")},
        {codes::verdictCorrected,
         SENTENCE("%1 was resolved as not paid, but the chain shows that it paid. The ledger has been corrected.")},
        {codes::sightedInSlot, SENTENCE("%1 showed it in slot %2, not yet final.")},
        {codes::nameAndNoteNeeded, SENTENCE("Give your name and a note: both are recorded with the decision.")},
        {codes::changedSinceSeen, SENTENCE("%1 has changed since you looked at it. Look again before deciding.")},
        {codes::riskOfLanded,
         SENTENCE("If it did not pay, its recipients are recorded as paid and never get their money.")},
        {codes::riskOfNotLanded, SENTENCE("If it did pay, its recipients will be paid twice.")},
        {codes::verdictContradicted, SENTENCE("The chain contradicts that verdict. %1 Resolve it as %2.")},
        {.code = codes::verdictUnproven,
         .text =
             SENTENCE("There is no proof for that verdict.\n%1\n%2 Add an endpoint that keeps history, or accept the "
                      "risk."),
         .commandLine =
             "There is no proof for that verdict.\n%1\n%2 Give an endpoint that keeps history with --url, or "
             "take the risk with --accept-risk."},
        {codes::riskAccepted, SENTENCE("No proof was in hand, and the risk was accepted. On show:\n%1")},
        {codes::unknownsUnproven,
         SENTENCE("%1 still has %2. There is no proof for %3:\n%4\nTry again later or with an endpoint that keeps "
                  "history, or resolve each first.")},
        {codes::strayGivenUp, SENTENCE("%1: not recorded, and the risk was accepted")},
        {codes::chainNotAsked, SENTENCE("No endpoint was given, so the chain was not asked.")},
        {.code = codes::stillInFlight,
         .text = SENTENCE("%1 is still in flight, and needs no verdict. Resuming settles it."),
         .commandLine = "%1 is still in flight, and needs no verdict. `resume` settles it."},
        {.code = codes::settledAlready,
         .text =
             SENTENCE("%1 is settled already, as %2. An audit against the chain corrects an outcome that is wrong."),
         .commandLine = "%1 is settled already, as %2. `audit --chain` corrects an outcome that is wrong."},
        {.code = codes::straysUnrecorded,
         .text =
             SENTENCE("The ledger still lacks %1 from the chain, and would pay those people again. Record them with an "
                      "audit against the chain, or accept the risk."),
         .commandLine = "The ledger still lacks %1 from the chain, and would pay those people again. Record them with "
                        "`audit --chain`, or take the risk with --accept-risk."},
        {codes::quarantinedForUnknown,
         SENTENCE("%2 is in quarantine, because the outcome of at least one transaction is unknown. Of the first, "
                  "%1:\n%3")},
        {codes::unknownsFound, SENTENCE("Found on the chain: %1.")},
        {codes::expiryProven, SENTENCE("It is now proven to have expired, and waits for a person to say so. %1")},
        {codes::leadOpen,
         SENTENCE("An endpoint's history puts it in slot %1. History can be stale, and that block could not be "
                  "read (%2).")},
        {codes::leadVoid,
         SENTENCE("An endpoint's history puts it in slot %1, but that finalized block does not hold it.")},
        {codes::foundInBlock, SENTENCE("%1 gave the finalized block in slot %2, which holds it.")},
        {codes::slotNotFinal, SENTENCE("that slot is not final yet")},
    };
    return sentences;
}

} // namespace landfall
