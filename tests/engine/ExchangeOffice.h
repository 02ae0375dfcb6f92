#pragma once

#include "engine/solana/Programs.h"
#include "tests/engine/Office.h"

namespace landfall::test {

/// Pays the customers of an exchange, who share its address. Only the memo says whose money it is.
struct ExchangeOffice : Office {
    ExchangeOffice() {
        sandbox.hooks().beforeExecution = [this](const Transaction& transaction) { noteDeposits(transaction); };
    }

    void noteDeposits(const Transaction& transaction) {
        QString memo;
        const std::vector<Instruction> instructions = decompile(transaction.message).value();
        for (const Instruction& instruction : instructions) {
            if (instruction.program == programs::memo)
                memo = QString::fromUtf8(QByteArrayView(instruction.data));
            else if (instruction.program == programs::system)
                credited << std::exchange(memo, {});
        }
        credited.sort();
    }

    QStringList credited; ///< By the chain, and sorted.
};

} // namespace landfall::test
