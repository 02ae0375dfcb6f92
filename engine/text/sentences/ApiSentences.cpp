#include "engine/domain/codes/ApiCodes.h"
#include "engine/text/sentences/Sentence.h"

namespace landfall {

Sentences apiSentences() {
    static const std::vector<Sentence> sentences{
        {codes::symbolTaken, SENTENCE("%1 means %2 on this cluster. Give the other token another name.")},
        {codes::requestFailed, SENTENCE("The request %1 failed: %2")},
        {codes::periodWaits, SENTENCE("The recurring payment %1 is due, and waits: %2")},
        {codes::schedulesHeldUp, SENTENCE("Recurring payments are held up: %1")},
        {codes::periodOver, SENTENCE("its period is over")},
        {codes::periodsSkipped, SENTENCE("periods of the recurring payment %1 that were skipped: %2")},
        {codes::scheduleCancelled, SENTENCE("the recurring payment %1 was cancelled")},
        {codes::cannotListen, SENTENCE("Cannot listen on port %1: %2. Choose another port.")},
        {codes::scheduleChanged, SENTENCE("its recurring payment was changed")},
        {codes::scheduleActive, SENTENCE("the recurring payment %1 is active")},
        {codes::credentialNeedsName, SENTENCE("A credential needs a name: one line of up to %1 characters.")},
        {codes::credentialAlreadyExpired,
         SENTENCE("The credential would have expired already. Give a time in the future.")},
        {codes::credentialCreated, SENTENCE("created the API credential %1")},
        {codes::graceOutOfRange, SENTENCE("The old token can last from 0 to %1 hours.")},
        {codes::credentialEnded, SENTENCE("%1 has expired or was revoked. Create a new credential.")},
        {codes::credentialReplaced, SENTENCE("replaced the API credential %1 by %2")},
        {codes::credentialRevoked, SENTENCE("revoked the API credential %1")},
        {codes::credentialScoped, SENTENCE("set the wallets of the API credential %1")},
        {codes::noSuchWallet, SENTENCE("The API has no wallet %1. Start the server with its key first.")},
        {codes::noSuchCredential,
         SENTENCE("This ledger has no such credential. Name it by its id, which begins with key_.")},
        {codes::recipientsRegrouped, SENTENCE("Its recipients were regrouped.")},
        {codes::scheduleInWrongStatus, SENTENCE("That cannot be done while the recurring payment is %1.")},
        {codes::periodBeingPaid, SENTENCE("A period is being paid. Ask again once it has settled.")},
        {codes::firstDueIsFixed, SENTENCE("The first due time is fixed once a recurring payment is activated. Set the next one.")},
        {codes::firstDueIsPast, SENTENCE("The first due time must be in the future.")},
        {codes::nextDueNeedsActivation, SENTENCE("A recurring payment has no next due time until it is activated. Set the first one.")},
        {codes::nextDueTooEarly, SENTENCE("The next due time must not be before %1.")},
        {codes::periodNotDue, SENTENCE("Nothing is due until %1.")},
        {codes::periodMissed, SENTENCE("The next period fell due before this one was paid.")},
        {codes::timeNotWitnessed, SENTENCE("The chain has not yet borne out this machine's clock, so no period counts as due. Ask again shortly.")},
        {codes::calendarDisagrees, SENTENCE("This machine's clock says %1, and the chain's says %2. Recurring payments fall due by the earlier of them. Check the clock and the endpoint.")},
        {codes::scheduleChangedMeanwhile, SENTENCE("The recurring payment was changed meanwhile. Ask again.")},
        {codes::addressChanged, SENTENCE("changed the address of %1 from %2 to %3")},
        {codes::payeeArchived, SENTENCE("archived %1")},
        {codes::walletQuarantined, SENTENCE("The wallet is in quarantine, and takes no new payment until a person clears it.")},
        {codes::walletKeyMissing, SENTENCE("The key of %1 is not loaded. Start the server with it, or unlock its keystore.")},
        {codes::runNameNeeded, SENTENCE("A file was paid under the run name %1, which the API needs.")},
        {codes::triedAgainMeanwhile, SENTENCE("One of its payments was changed meanwhile. Nothing was done: look at it, and ask again.")},
        {codes::debtPaidOtherwise, SENTENCE("Before the ledger was restored, this was paid with another wallet, recipient, token or amount, in the transaction %1. Nothing was done.")},
        {codes::debtMayBePaid, SENTENCE("The chain shows a payment of %1 to %2 that the restored ledger lacked, and that may be this one. Nothing is paid until a person has matched or dismissed it.")},
    };
    return sentences;
}

} // namespace landfall
