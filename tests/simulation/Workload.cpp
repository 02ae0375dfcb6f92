#include "tests/simulation/Workload.h"

#include "engine/solana/Derivation.h"

namespace landfall::simulation {
namespace {

Address walletFrom(Dice& dice) {
    for (;;) {
        const Address address = dice.address();
        if (isOnCurve(address))
            return address;
    }
}

} // namespace

Workload::Workload(World& world) : debts(world.chain), hasRestores(world.dice.percent(40)), m_world(world) {
    Dice& dice = world.dice;
    tokens = {Sandbox::practiceUsdc(), {dice.address(), programs::token2022, 2}};
    setTransferFee(usualBasisPoints);
    for (auto count = dice.oneOf({1, 1, 2, 3}); count > 0; --count) {
        payers.push_back(std::make_shared<Keypair>(dice.address().bytes));
        fund(payers.back()->address());
    }

    const auto addMainWork = dice.oneOf({&Workload::addList, &Workload::addPayroll, &Workload::addInvoices});
    (this->*addMainWork)();
    if (dice.percent(15))
        addCalls();
    if (dice.percent(35))
        addOrders();
    for (const Debt& debt : debts.all())
        world.story.count("debts: drawn", debt.parts);
}

void Workload::fund(const Address& payer) {
    m_world.chain.setBalance(payer, Lamports(1'000'000'000'000));
    for (const Token& token : tokens)
        m_world.chain.createTokenAccount(payer, token, Amount(1'000'000'000'000));
}

void Workload::setTransferFee(std::uint16_t basisPoints) {
    m_world.chain.createMint(tokens.back(), {practice::transferFee(basisPoints, Amount(1'000'000))});
}

/// A copy's name begins with its original's.
const Job* Workload::jobOf(const QString& run) const {
    const auto found = std::ranges::find(jobs, run.section(u' ', 0, 0), &Job::name);
    return found == jobs.end() ? nullptr : &*found;
}

Payee& Workload::makePayee(int tokenPercent) {
    Dice& dice = m_world.dice;
    Payee& payee = debts.add(Payee{walletFrom(dice)});
    if (!dice.percent(tokenPercent))
        return payee;
    payee.token = dice.among(tokens);
    payee.tokenAccount = associatedTokenAddress(payee.wallet, *payee.token).address;
    const bool needsMemo = payee.token->program == programs::token2022 && dice.percent(30);
    if (dice.percent(50))
        m_world.chain.createTokenAccount(payee.wallet, *payee.token, {}, false,
                                         needsMemo ? Extensions{practice::requiredMemo()} : Extensions());
    return payee;
}

/// All of a payee's debts are of one amount, so that only their identity tells them apart.
Debt& Workload::makeDebt(Payee& payee, const QString& name) {
    const auto earlier = std::ranges::find(debts.all(), &payee, &Debt::payee);
    const Amount amount =
        earlier == debts.all().end() ? Amount(m_world.dice.between(1'000'000, 9'000'000)) : earlier->amount;
    return debts.add(Debt{.payee = &payee, .amount = amount, .name = name});
}

Job& Workload::addJob(const QString& name, JobKind kind) {
    Dice& dice = m_world.dice;
    return jobs.emplace_back(Job{name, kind, dice.oneOf({Habit::Corrects, Habit::Copies}), dice.among(payers)});
}

void Workload::addList() {
    Dice& dice = m_world.dice;
    Job& job = addJob("list", JobKind::List);
    const int tokenPercent = dice.oneOf({0, 0, 40, 100});
    const int memoPercent = dice.oneOf({0, 15, 60});
    const int deadlinePercent = dice.oneOf({0, 0, 25});
    for (auto number = dice.between(2, memoPercent > 15 ? 6 : dice.oneOf({8, 30})); number > 0; --number) {
        Debt& debt = makeDebt(makePayee(tokenPercent), fill("list/%1", number));
        if (dice.percent(memoPercent))
            debt.memo = "thank you";
        if (number > 1 && dice.percent(deadlinePercent)) // One row has none, so that the file is never empty.
            debt.notAfter = m_world.clock.calendarTime() + 1min * dice.between(1, 6);
        else if (job.habit == Habit::Corrects) // After a copy, an equal row would need --allow-repeat.
            debt.parts = dice.oneOf({1, 1, 1, 2, 3});
        job.rows.insert(job.rows.end(), debt.parts, &debt);
    }
}

void Workload::addCalls() {
    Job& job = addJob("calls", JobKind::Calls);
    Payee& payee = makePayee(0);
    for (auto number = m_world.dice.between(2, 4); number > 0; --number) {
        Debt& debt = makeDebt(payee, fill("calls/%1", number));
        debt.reference = debt.name;
        job.rows.push_back(&debt);
    }
}

void Workload::addPayroll() {
    Dice& dice = m_world.dice;
    const int tokenPercent = dice.oneOf({0, 0, 40});
    const bool hasStaffNumbers = dice.percent(60);
    std::vector<Payee*> staff(dice.between(2, 6));
    for (Payee*& payee : staff)
        payee = &makePayee(tokenPercent);

    for (int number = 1; number <= 2; ++number) {
        Job& job = addJob(fill("payroll-%1", number), JobKind::Payroll);
        job.month = number;
        // It is paid with --allow-repeat, which would let a copy through as well.
        job.habit = Habit::Corrects;
        for (std::size_t i = 0; i < staff.size(); ++i) {
            Debt& debt = makeDebt(*staff[i], fill("%1/%2", job.name, i));
            debt.reference = hasStaffNumbers ? fill("E%1", i) : QString();
            job.rows.push_back(&debt);
        }
    }
}

void Workload::addInvoices() {
    Dice& dice = m_world.dice;
    const int tokenPercent = dice.oneOf({0, 0, 40});
    std::vector<Payee*> vendors(dice.between(2, 6));
    for (Payee*& payee : vendors)
        payee = &makePayee(tokenPercent);

    for (int number = 1; number <= 2; ++number) {
        Job& job = addJob(fill("invoices-%1", number), JobKind::Invoices);
        job.month = number;
        job.habit = jobs.front().habit;
        // A restored ledger reads only the history of the account that is about to pay.
        if (hasRestores)
            job.payer = jobs.front().payer;
        for (std::size_t i = 0; i < vendors.size(); ++i) {
            const bool isLeftOver = number > 1 && dice.percent(30);
            if (isLeftOver) {
                job.rows.push_back(jobs.front().rows[i]);
                continue;
            }
            Debt& debt = makeDebt(*vendors[i], fill("INV-%1-%2", number, i));
            debt.reference = debt.name;
            job.rows.push_back(&debt);
        }
    }
}

void Workload::addOrders() {
    Dice& dice = m_world.dice;
    std::vector<Payee*> customers{&makePayee(0), &makePayee(0)};
    for (auto number = dice.between(2, 4); number > 0; --number) {
        using enum OrderKind;
        Order order{fill("key-%1", number), dice.oneOf({Transfer, Transfer, Batch, Schedule}), dice.among(payers)};
        Payee& customer = *dice.among(customers);
        if (order.kind == Transfer)
            order.debts.push_back(&makeDebt(customer, order.key));
        for (std::size_t i = 0; order.kind == Batch && i < customers.size(); ++i)
            order.debts.push_back(&makeDebt(*customers[i], fill("%1/%2", order.key, i)));
        for (int period = 1; order.kind == Schedule && period < monthsAtMost; ++period) {
            Debt& debt = makeDebt(customer, fill("%1/period-%2", order.key, period));
            debt.notBefore = m_world.begunAt + period * monthLength;
            debt.isOwed = false; // Periods are skipped while no server runs.
            order.debts.push_back(&debt);
        }
        orders.push_back(order);
    }
}

} // namespace landfall::simulation
