#include "engine/domain/codes/StatementCodes.h"
#include "engine/text/sentences/Sentence.h"

namespace landfall {

Sentences statementSentences() {
    static const std::vector<Sentence> sentences{
        {codes::periodEndsFirst, SENTENCE("The period begins on %1, which is after its last day, %2.")},
        {codes::noSuchStatementAsset, SENTENCE("The ledger knows no asset called %1. It knows %2.")},
        {codes::balancesUnreadable,
         SENTENCE("No endpoint gives the balances around the transaction %1. Use one that keeps the whole history.")},
        {codes::balanceRoseUnseen, SENTENCE("The balance rose by %1 %2, and the endpoint lists nothing that did it.")},
        {codes::balanceFellUnseen, SENTENCE("The balance fell by %1 %2, and the endpoint lists nothing that did it.")},
        {codes::sinceLastTransaction, SENTENCE("after the last transaction")},
        {codes::beforeTransaction, SENTENCE("just before the transaction %1")},
        {codes::openingBalanceUnproven,
         SENTENCE(
             "The endpoint lacks the oldest blocks, so the opening balance is that of its first one, which may lie inside the period. One that keeps the whole history can tell.")},
        {codes::paymentNotInHistory, SENTENCE("The records say that %1 paid, and the account's history lacks it.")},
        {codes::paidOnlyOnChain, SENTENCE("The transaction %1 paid, and the records say that it did not.")},
        {codes::paidOnlyInRecords, SENTENCE("The transaction %1 failed, and the records say that it paid.")},
        {codes::recipientGotOtherAmount,
         SENTENCE("The records say that %1 received %2, and the chain shows %3, in the transaction %4.")},
        {codes::notAPack, SENTENCE("This is not an auditor's pack, or it is damaged, or a later version made it.")},
        {codes::packOfOtherCluster, SENTENCE("The pack is of another cluster than the endpoint.")},
        {codes::packOpeningDiffers, SENTENCE("The pack opens with %1, and the chain with %2.")},
        {codes::packClosingDiffers, SENTENCE("The pack closes with %1, and the chain with %2.")},
        {codes::packTransactionDiffers,
         SENTENCE("What the pack says of the transaction %1 is not what the chain shows in this period.")},
        {codes::packLacksTransaction,
         SENTENCE("The transaction %1 moved money in this period, and the pack lacks it.")},
        {codes::packUnexplainedDiffers,
         SENTENCE("What the pack calls unexplained is not what this endpoint leaves unexplained.")},
        {codes::packTokenDiffers,
         SENTENCE("The pack gives its asset another name, or other decimals, than the chain does.")},
        {codes::workbookUnwritable,
         SENTENCE("Cannot write the workbook. Check that the disk has room, also in the folder for temporary files.")},
        {codes::tooManyRowsForASheet,
         SENTENCE("A sheet cannot hold so many rows. Export a shorter period, or use CSV.")},
    };
    return sentences;
}

} // namespace landfall
