#pragma once

#include "engine/solana/Types.h"

#include <deque>
#include <functional>
#include <limits>

namespace landfall::practice {

using AccountChanges = std::vector<std::pair<Address, Account>>;

/// Every state that every account has had, so that a node can answer as of any block. A wallet's takes 56 bytes.
class AccountStore {
public:
    static constexpr BlockHeight newest{std::numeric_limits<std::uint64_t>::max()};

    /// An account with no lamports does not exist.
    [[nodiscard]] std::optional<Account> find(const Address& address, BlockHeight asOf = newest) const;
    void put(const Address& address, const Account& account, BlockHeight since);

    /// Changes are numbered from 0 in the order in which they were put.
    [[nodiscard]] std::size_t changeCount() const { return m_versions.size(); }
    /// Newest first, until `visit` returns false.
    void forEachChange(const Address& address, const std::function<bool(std::size_t)>& visit) const;
    /// The account before and after the `count` changes that begin with the number `first`.
    [[nodiscard]] std::pair<Account, Account> around(const Address& address, std::size_t first,
                                                     std::size_t count) const;

private:
    /// A position in a list, counted from 1. 0 is none.
    using Link = std::uint32_t;

    struct Version {
        Address address;
        Lamports lamports;
        BlockHeight since;
        Link previous = 0;
        Link whole = 0; ///< For an account that is more than a balance.
    };

    [[nodiscard]] std::size_t bucketOf(const Address& address) const;
    [[nodiscard]] Account accountAt(Link link) const;
    void grow();

    std::deque<Version> m_versions;
    std::deque<Account> m_wholes;
    /// Open addressing onto each account's newest version: a node-based map would double the memory.
    std::vector<Link> m_buckets = std::vector<Link>(256);
    std::size_t m_addresses = 0;
};

} // namespace landfall::practice
