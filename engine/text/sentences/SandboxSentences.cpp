#include "engine/domain/codes/SandboxCodes.h"
#include "engine/text/sentences/Sentence.h"

namespace landfall {

Sentences sandboxSentences() {
    static const std::vector<Sentence> sentences{
        {codes::sandboxCannotStandIn, SENTENCE("The sandbox cannot stand in for %1. Practise on a new ledger.")},
        {codes::sandboxFileUnreadable, SENTENCE("Cannot read the sandbox file %1: %2.")},
        {codes::notASandboxFile, SENTENCE("%1 is not a sandbox file. Move it away, or use another ledger name.")},
        {codes::sandboxFileUnusable,
         SENTENCE("Cannot use the sandbox file %1: %2. Check the disk, or practise on a new ledger.")},
        {codes::sandboxFileTooNew, SENTENCE("The sandbox file %1 comes from a later Landfall. Open it with that.")},
        {codes::connectionClosed, SENTENCE("the connection was closed")},
        {codes::connectionRefused, SENTENCE("the connection was refused")},
        {codes::noReplyInTime, SENTENCE("no reply in time")},
        {codes::ledgerIsNotPractice,
         SENTENCE("%1 belongs to %2, and cannot be used with the sandbox. Choose another ledger.")},
        {.code = codes::sandboxTakesNoUrl,
         .text = SENTENCE("The sandbox contacts no endpoint."),
         .commandLine = "The sandbox contacts no endpoint. Leave out either --sandbox or --url."},
        {.code = codes::urlNeedsSandbox,
         .text = SENTENCE("A sandbox:// endpoint works only in the sandbox."),
         .commandLine = "A sandbox:// endpoint needs --sandbox."},
    };
    return sentences;
}

} // namespace landfall
