#include "engine/domain/codes/EndpointCodes.h"
#include "engine/text/sentences/Sentence.h"

namespace landfall {

Sentences endpointSentences() {
    static const std::vector<Sentence> sentences{
        {codes::noLaterBlock, SENTENCE("%1: it lists no later block")},
        {codes::blockDoesNotFollow, SENTENCE("%1: the next block that it has does not follow on")},
        {codes::notAnEndpoint,
         SENTENCE("That is no endpoint. Give a URL that starts with https:// or http://, or one of mainnet-beta, "
                  "devnet, testnet and localhost.")},
        {codes::replyTooLarge, SENTENCE("the reply is larger than 64 MiB")},
        {codes::noReplyWithin, SENTENCE("no reply in %1")},
        {codes::replyOfWrongShape, SENTENCE("the reply has the wrong shape")},
        {codes::replyNotJsonRpc, SENTENCE("the reply is not JSON-RPC")},
        {codes::noEndpointAnswered,
         SENTENCE("No endpoint gave an answer (%1). Check the URL and the network, or add another endpoint.")},
        {.code = codes::noEndpointGiven,
         .text = SENTENCE("No endpoint was given."),
         .commandLine = "No endpoint was given. Give --url, or --sandbox to practise."},
        {codes::wrongCluster,
         SENTENCE("%1 serves %2, but the ledger or the other endpoints belong to %3. Give an endpoint of that "
                  "cluster, or use another ledger.")},
        {codes::servesAnotherCluster, SENTENCE("it serves another cluster")},
        {codes::noReplyBeforeEnd, SENTENCE("no reply came before the end")},
        {codes::noBlockWithHash, SENTENCE("no finalized block in or near that slot has its hash")},
        {codes::onlyArchives,
         SENTENCE("Every endpoint is an archive, and an archive is asked only for proof. Add one that is not.")},
        {codes::endpointsFileUnreadable, SENTENCE("The endpoints file %1 cannot be read: %2.")},
        {codes::endpointsFileTooLarge, SENTENCE("%1 is larger than 64 KiB, so it is no endpoints file.")},
        {codes::notAnEndpointsFile,
         SENTENCE("%1 is no endpoints file. That is JSON, such as {\"endpoints\": [{\"url\": "
                  "\"https://rpc.example\"}]}.")},
        {codes::inEndpointsFile, SENTENCE("%1, endpoint %2: %3")},
        {codes::endpointFieldsWrong,
         SENTENCE("It needs a url, and may have only headers, rate, send_rate and role besides.")},
        {codes::endpointRateWrong, SENTENCE("Its %1 must be a whole number from 1 to 1000000.")},
        {codes::endpointRoleWrong, SENTENCE("Its role must be general or archive.")},
        {codes::endpointHeadersWrong,
         SENTENCE("Its headers must be names with values in plain ASCII, such as {\"x-api-key\": \"KEY\"}.")},
        {codes::endpointRepeated, SENTENCE("An earlier one has the same URL. Give each URL once.")},
        {codes::examCluster, SENTENCE("It serves %1.")},
        {codes::examNear, SENTENCE("A call takes %1 ms.")},
        {codes::examFar,
         SENTENCE("A call takes %1 ms, so runs are slow and transactions may expire on the way. Prefer a nearer "
                  "endpoint.")},
        {codes::examUntold, SENTENCE("This could not be tested (%1).")},
        {codes::examNoBlocks,
         SENTENCE("It gives no blocks (%1), so it cannot prove an expiry. With it alone, a lost transaction ends "
                  "in quarantine. Add an endpoint that keeps history.")},
        {codes::examWholeHistory, SENTENCE("It keeps every block, so it can prove an outcome of any age.")},
        {codes::examHistoryFrom,
         SENTENCE("It keeps blocks from slot %1, which is %2 slots back. An older transaction needs an archive to "
                  "settle or audit.")},
        {codes::examNoLists,
         SENTENCE("It gives no accounts or no statuses, even singly, so nothing can be paid through it.")},
        {codes::examWholeLists, SENTENCE("It takes lists of full length. %1")},
        {codes::examShortLists,
         SENTENCE("It takes about %1 accounts and %2 statuses in a call, so a large file needs more calls and more "
                  "time. %3")},
        {codes::examRate, SENTENCE("Calls are kept to %1 a second.")},
        {codes::examNoRate, SENTENCE("It did not throttle this test; a run finds its rate by trying.")},
        {codes::examV1,
         SENTENCE("It takes v1 transactions, which hold about three times as many payments for one fee.")},
        {codes::examV1Off, SENTENCE("The cluster has v1 transactions off, so legacy ones are sent.")},
        {codes::examV1Refused,
         SENTENCE("The cluster has v1 transactions on, but this endpoint refuses them. Legacy ones are sent, at "
                  "about three times the fees.")},
        {codes::examShowsMarkers,
         SENTENCE("Its listings show markers, so a restored backup or a file that was paid elsewhere is found "
                  "quickly.")},
        {codes::examHidesMarkers,
         SENTENCE("Its listings can hide markers, so the payer's transactions are read one by one before paying. "
                  "That is as safe, and slow for a busy payer.")},
        {codes::examNoListings,
         SENTENCE("It does not list an account's transactions, so a restored backup or a file that was paid "
                  "elsewhere goes unnoticed. Add an endpoint that keeps history.")},
        {codes::examNoMemosYet,
         SENTENCE("It lists no transaction with a memo yet. Until one shows how it lists markers, the payer's "
                  "transactions are read one by one.")},
        {.code = codes::endpointsFileNotPrivate,
         .text = SENTENCE("Other users can read or change %1, and it may hold keys. Make it private."),
         .commandLine = "Other users can read or change %1, and it may hold keys. Make it private with `chmod 600`."},
    };
    return sentences;
}

} // namespace landfall
