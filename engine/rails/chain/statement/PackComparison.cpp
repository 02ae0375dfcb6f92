#include "engine/rails/chain/statement/PackComparison.h"

#include "engine/domain/codes/Money.h"
#include "engine/domain/codes/StatementCodes.h"

#include <map>

namespace landfall {
namespace {

using SumsByKind = std::map<MovementKind, Total>;

std::map<Signature, SumsByKind> sumsByTransaction(const Statement& statement) {
    std::map<Signature, SumsByKind> sums;
    for (const Movement& movement : statement.movements) {
        if (movement.signature)
            sums[*movement.signature][movement.kind] += movement.amount;
    }
    return sums;
}

} // namespace

Reasons differencesBetween(const Statement& pack, const Statement& chain) {
    Reasons differences = chain.differences;
    const Asset& asset = chain.asset;
    if (pack.opening != chain.opening)
        differences.push_back(codes::packOpeningDiffers(money(asset, pack.opening), money(asset, chain.opening)));
    if (pack.closing != chain.closing)
        differences.push_back(codes::packClosingDiffers(money(asset, pack.closing), money(asset, chain.closing)));
    auto shown = sumsByTransaction(chain);
    for (const auto& [signature, sums] : sumsByTransaction(pack)) {
        if (shown[signature] != sums)
            differences.push_back(codes::packTransactionDiffers(signature));
        shown.erase(signature);
    }
    for (const auto& [signature, sums] : shown)
        differences.push_back(codes::packLacksTransaction(signature));
    const auto unexplained = [](const Statement& statement) {
        return std::pair(statement.sum(MovementKind::UnexplainedIn), statement.sum(MovementKind::UnexplainedOut));
    };
    if (unexplained(pack) != unexplained(chain))
        differences.push_back(codes::packUnexplainedDiffers());
    return differences;
}

} // namespace landfall
