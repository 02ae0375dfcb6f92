#include "engine/solana/SolanaCodes.h"
#include "engine/text/sentences/Sentence.h"

namespace landfall {

Sentences solanaSentences() {
    static const std::vector<Sentence> sentences{
        {.code = codes::rows, .text = SENTENCE("%1 rows"), .one = SENTENCE("1 row")},
        {.code = codes::transactions, .text = SENTENCE("%1 transactions"), .one = SENTENCE("1 transaction")},
        {.code = codes::payments, .text = SENTENCE("%1 payments"), .one = SENTENCE("1 payment")},
        {.code = codes::unknownTransactions,
         .text = SENTENCE("%1 unknown transactions"),
         .one = SENTENCE("1 unknown transaction")},
        {codes::tableNotListed, SENTENCE("an account names lookup table %1, which is not listed")},
        {codes::lookupUnresolved, SENTENCE("lookup index %1 is unresolved: table %2 has %3 entries")},
        {codes::tableMissing, SENTENCE("lookup table %1 does not exist or is no longer active")},
        {codes::otherSigner, SENTENCE("%1 would have to sign, but only the payer %2 signs")},
        {codes::mainnet, SENTENCE("mainnet (REAL MONEY)")},
        {codes::devnet, SENTENCE("devnet (test money)")},
        {codes::testnet, SENTENCE("testnet (test money)")},
        {codes::sandboxCluster, SENTENCE("sandbox (practice, no real money)")},
        {.code = codes::customCluster,
         .text = SENTENCE("custom cluster (genesis %1…)"),
         .console = SENTENCE("custom cluster (%1…)")},
        {codes::tooManyInstructions, SENTENCE("it has %1 instructions; the limit is %2")},
        {codes::tooManyAccounts, SENTENCE("it names %1 accounts; the limit is %2")},
        {codes::payerAsProgram, SENTENCE("it calls the payer as a program")},
        {codes::instructionTooWide, SENTENCE("an instruction lists more than 255 accounts")},
        {codes::transactionTooLarge, SENTENCE("it takes %1 bytes; the limit of a %2 transaction is %3")},
        {codes::withDetail, SENTENCE("%1 (%2)")},
        {codes::labelled, SENTENCE("%1: %2")},
    };
    return sentences;
}

} // namespace landfall
