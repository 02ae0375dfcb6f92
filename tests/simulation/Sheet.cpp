#include "tests/simulation/Sheet.h"

#include "engine/solana/Derivation.h"
#include "tests/simulation/Files.h"

#include <algorithm>

namespace landfall::simulation {

Due& Sheet::add(Dice& dice, const QString& run, const std::optional<Token>& token, Amount amount) {
    if (std::ranges::count(runs, run) == 0)
        runs.push_back(run);
    return dues.emplace_back(Due{run, Keypair(dice.address().bytes).address(), token, amount});
}

PayoutFile Sheet::fileOf(const QString& run) const {
    QString text = "recipient,amount,mint\n";
    for (const Due& due : dues) {
        if (due.run == run)
            text += fill("%1,%2,%3\n", due.wallet, due.amount, due.token ? toText(due.token->mint) : "SOL")
                        .repeated(due.rows);
    }
    return payoutFile(run, text);
}

const Due* Sheet::find(const Address& account) const {
    auto found = std::ranges::find(dues, account, &Due::wallet);
    if (found == dues.end())
        found = std::ranges::find_if(dues, [&](const Due& due) {
            return due.token && associatedTokenAddress(due.wallet, *due.token).address == account;
        });
    return found == dues.end() ? nullptr : &*found;
}

Amount receivedBy(Sandbox& chain, const Due& due) {
    return due.token ? chain.tokenBalance(due.wallet, *due.token) : Amount(chain.balance(due.wallet).value);
}

std::vector<Intent> rowsOf(const Ledger& ledger, const Due& due, IntentState state) {
    std::vector<Intent> rows = ledger.intents.to(due.wallet);
    std::erase_if(rows, [&](const Intent& row) { return row.state != state; });
    return rows;
}

} // namespace landfall::simulation
