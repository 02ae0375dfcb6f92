#include "tests/simulation/Workload.h"

#include "engine/solana/Derivation.h"

#include <QBuffer>

namespace landfall::simulation {
namespace {

Address walletFrom(Dice& dice) {
    for (;;) {
        if (const Address address = dice.address(); isOnCurve(address))
            return address;
    }
}

} // namespace

std::uint64_t Debt::balance(Sandbox& chain) const {
    return token ? chain.tokenBalance(recipient, *token).value : chain.balance(recipient).value;
}

Workload::Workload(World& world) : m_world(world) {
    Dice& dice = world.dice;
    tokens = {Sandbox::practiceUsdc(), {dice.address(), programs::token2022, 2}};
    world.chain.createMint(tokens.back(), {practice::transferFee(100, Amount(1'000'000))});
    for (auto count = dice.oneOf({1, 1, 2, 3}); count > 0; --count) {
        payers.push_back(std::make_shared<Keypair>(dice.address().bytes));
        fund(payers.back()->address());
    }
    for (auto number = dice.between(1, 3); number > 0; --number)
        jobs.push_back(makeJob(number));
}

void Workload::fund(const Address& payer) {
    m_world.chain.setBalance(payer, Lamports(1'000'000'000'000));
    for (const Token& token : tokens)
        m_world.chain.createTokenAccount(payer, token, Amount(1'000'000'000'000));
}

Job Workload::makeJob(std::int64_t number) {
    Dice& dice = m_world.dice;
    Job job{fill("run-%1", number), dice.among(payers), dice.percent(15)};
    const int tokenPercent = dice.oneOf({0, 0, 40, 100});
    const int memoPercent = dice.oneOf({0, 15, 60});
    const int deadlinePercent = dice.oneOf({0, 0, 0, 25});
    for (auto people = dice.between(2, job.asInstructions || memoPercent > 15 ? 6 : dice.oneOf({8, 30})); people > 0;
         --people) {
        const Amount amount(dice.between(1'000'000, 9'000'000));
        Debt debt{walletFrom(dice), {}, amount, amount, dice.oneOf({1, 1, 1, 2, 3})};
        if (!job.asInstructions) {
            if (dice.percent(tokenPercent))
                makeTokenDebt(debt);
            if (dice.percent(memoPercent))
                debt.memo = "thank you";
            if (dice.percent(deadlinePercent))
                debt.notAfter = m_world.clock.calendarTime() + 1min * dice.between(1, 6);
        }
        job.rows.insert(job.rows.end(), debt.rows, debts.size());
        debts.push_back(debt);
    }
    m_world.story.count("payments asked for", std::ssize(job.rows));
    return job;
}

void Workload::makeTokenDebt(Debt& debt) {
    Dice& dice = m_world.dice;
    debt.token = dice.among(tokens);
    debt.tokenAccount = associatedTokenAddress(debt.recipient, *debt.token).address;
    const bool extended = debt.token->program == programs::token2022;
    if (extended)
        debt.received.value -= (debt.amount.value + 99) / 100;
    if (dice.percent(50))
        m_world.chain.createTokenAccount(debt.recipient, *debt.token, {}, false,
                                         extended && dice.percent(30) ? Extensions{practice::requiredMemo()}
                                                                      : Extensions());
}

PayoutFile Workload::payoutFile(const Job& job, std::span<const std::size_t> rows) const {
    QString text = "recipient,amount,mint,memo,not_after\n";
    for (const std::size_t row : rows) {
        const Debt& debt = debts[row];
        text += fill("%1,%2,%3,%4,%5\n", debt.recipient, debt.amount, debt.token ? toText(debt.token->mint) : "SOL",
                     debt.memo, debt.notAfter ? toRfc3339(*debt.notAfter) : QString());
    }
    QBuffer buffer;
    buffer.setData(text.toUtf8());
    buffer.open(QIODevice::ReadOnly);
    return parsePayoutFile(buffer, job.name + ".csv", {.baseUnits = true});
}

InstructionFile Workload::instructionFile(const Job& job) const {
    InstructionFile file{job.name + ".jsonl"};
    for (std::size_t i = 0; i < job.written; ++i) {
        const Debt& debt = debts[job.rows[i]];
        const Address payer = job.payer->address();
        const CallInstruction transfer{programs::system,
                                       {{payer, true, true}, {debt.recipient, false, true}},
                                       instructions::transfer(payer, debt.recipient, Lamports(debt.amount.value)).data};
        file.rows.push_back({static_cast<std::int32_t>(i + 1), fill("%1/%2", job.name, i), {{transfer}}});
    }
    return file;
}

} // namespace landfall::simulation
