#include "tests/simulation/Files.h"

#include <QBuffer>

namespace landfall::simulation {

QString textOf(const Job& job, std::span<const Row> rows) {
    const QString heading = job.kind == JobKind::Payroll ? QString("employee id") : QString("invoice");
    QString text = fill("recipient,amount,mint,memo,not_after,%1\n", heading);
    for (const auto& [debt, amount] : rows) {
        const Payee& payee = *debt->payee;
        text += fill("%1,%2,%3,%4,%5,%6\n", payee.wallet, amount, payee.token ? toText(payee.token->mint) : "SOL",
                     debt->memo, debt->notAfter ? toRfc3339(*debt->notAfter) : QString(), debt->reference);
    }
    return text;
}

PayoutFile payoutFile(const QString& name, const QString& text, bool readsReferences) {
    QBuffer buffer;
    buffer.setData(text.toUtf8());
    buffer.open(QIODevice::ReadOnly);
    const FileOptions options{.columns = readsReferences ? QString() : "ignore=6", .baseUnits = true};
    return parsePayoutFile(buffer, name + ".csv", options);
}

InstructionFile instructionFile(const Job& job, std::span<const Row> rows) {
    const Address payer = job.payer->address();
    InstructionFile file{job.name + ".jsonl"};
    file.rows.reserve(rows.size());
    for (const auto& [debt, amount] : rows) {
        const Address& wallet = debt->payee->wallet;
        const CallInstruction transfer{programs::system,
                                       {{payer, true, true}, {wallet, false, true}},
                                       instructions::transfer(payer, wallet, Lamports(amount.value)).data};
        file.rows.push_back({static_cast<std::int32_t>(file.rows.size() + 1), debt->reference, {{transfer}}});
    }
    return file;
}

} // namespace landfall::simulation
