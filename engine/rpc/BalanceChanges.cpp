#include "engine/rpc/BalanceChanges.h"

#include "engine/solana/Wire.h"

#include <nlohmann/json.hpp>

#include <stdexcept>

namespace landfall {
namespace {

std::uint64_t wholeNumberIn(const Json& value) {
    if (!value.is_number_unsigned())
        throw std::invalid_argument("not a whole number");
    return value.get<std::uint64_t>();
}

/// The message's own keys, and then those that its lookup tables gave.
std::vector<Address> addressesOf(const Message& message, const Json& meta) {
    std::vector<Address> addresses = message.keys;
    if (message.lookups.empty())
        return addresses;
    for (const char* list : {"writable", "readonly"}) {
        for (const Json& address : meta.at("loadedAddresses").at(list))
            addresses.push_back(Address::parse(address.get_ref<const std::string&>()).value());
    }
    return addresses;
}

void readTokenBalances(const Json& balances, Total BalanceChange::*side, std::vector<TouchedAccount>& accounts) {
    for (const Json& balance : balances) {
        const auto& units = balance.at("uiTokenAmount").at("amount").get_ref<const std::string&>();
        accounts.at(wholeNumberIn(balance.at("accountIndex"))).tokens.*side = parseAmount(units, 0).value();
    }
}

std::vector<TouchedAccount> touchedAccountsIn(const Message& message, const Json& meta) {
    std::vector<TouchedAccount> accounts;
    for (const Address& address : addressesOf(message, meta)) {
        const Lamports before(wholeNumberIn(meta.at("preBalances").at(accounts.size())));
        const Lamports after(wholeNumberIn(meta.at("postBalances").at(accounts.size())));
        accounts.push_back({address, {before, after}, {}});
    }
    readTokenBalances(meta.value("preTokenBalances", Json()), &BalanceChange::before, accounts);
    readTokenBalances(meta.value("postTokenBalances", Json()), &BalanceChange::after, accounts);
    return accounts;
}

} // namespace

Request<std::optional<BalanceChanges>> calls::balanceChanges(const Signature& signature) {
    const Request<std::optional<ChainTransaction>> plain = transaction(signature, false);
    const auto read = [readPlain = plain.read, signature](const Json& result) -> std::optional<BalanceChanges> {
        const std::optional<ChainTransaction> found = readPlain(result);
        if (!found || !result.at("meta").contains("preBalances"))
            return std::nullopt;
        const Transaction parsed = parseTransaction(found->bytes).value();
        if (parsed.signatures.front() != signature)
            throw std::invalid_argument("another transaction");
        return BalanceChanges{*found, touchedAccountsIn(parsed.message, result.at("meta"))};
    };
    return {plain.body, read, plain.traits};
}

} // namespace landfall
