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
    };
    return sentences;
}

} // namespace landfall
