#include "engine/sandbox/AccountStore.h"

#include "engine/solana/Programs.h"

namespace landfall::practice {

std::optional<Account> AccountStore::find(const Address& address, BlockHeight asOf) const {
    Link link = m_buckets[bucketOf(address)];
    while (link != 0 && m_versions[link - 1].since > asOf)
        link = m_versions[link - 1].previous;
    if (link == 0 || m_versions[link - 1].lamports.value == 0)
        return std::nullopt;
    return accountAt(link);
}

Account AccountStore::accountAt(Link link) const {
    if (link == 0)
        return {};
    const Version& version = m_versions[link - 1];
    return version.whole != 0 ? m_wholes[version.whole - 1] : Account{version.lamports};
}

std::pair<Account, Account> AccountStore::around(const Address& address, std::size_t first, std::size_t count) const {
    for (std::size_t change = first; change < first + count; ++change) {
        if (m_versions[change].address == address)
            return {accountAt(m_versions[change].previous), accountAt(static_cast<Link>(change + 1))};
    }
    Link link = m_buckets[bucketOf(address)];
    while (link > first)
        link = m_versions[link - 1].previous;
    return {accountAt(link), accountAt(link)};
}

void AccountStore::put(const Address& address, const Account& account, BlockHeight since) {
    Link whole = 0;
    if (account != Account{account.lamports, programs::system}) {
        m_wholes.push_back(account);
        whole = static_cast<Link>(m_wholes.size());
    }
    Link& bucket = m_buckets[bucketOf(address)];
    m_addresses += bucket == 0 ? 1 : 0;
    m_versions.push_back({address, account.lamports, since, bucket, whole});
    bucket = static_cast<Link>(m_versions.size());
    if (2 * m_addresses > m_buckets.size())
        grow();
}

void AccountStore::forEachChange(const Address& address, const std::function<bool(std::size_t)>& visit) const {
    Link link = m_buckets[bucketOf(address)];
    while (link != 0 && visit(link - 1))
        link = m_versions[link - 1].previous;
}

std::size_t AccountStore::bucketOf(const Address& address) const {
    const std::size_t mask = m_buckets.size() - 1;
    std::size_t bucket = std::hash<Address>()(address) & mask;
    while (m_buckets[bucket] != 0 && m_versions[m_buckets[bucket] - 1].address != address)
        bucket = (bucket + 1) & mask;
    return bucket;
}

void AccountStore::grow() {
    m_buckets.assign(4 * m_buckets.size(), 0);
    Link link = 0;
    for (const Version& version : m_versions)
        m_buckets[bucketOf(version.address)] = ++link;
}

} // namespace landfall::practice
