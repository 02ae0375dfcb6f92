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
    };
    return sentences;
}

} // namespace landfall
