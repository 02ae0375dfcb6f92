#include "ui/records/RecordHub.h"

#include "engine/solana/Cluster.h"

#include <QUrl>

namespace landfall {
namespace {

QUrl explorerPage(const LedgerFeed& feed, const QString& path) {
    const Cluster cluster = clusterOf(feed.summary().identity.genesis);
    if (cluster == Cluster::Sandbox || cluster == Cluster::Custom)
        return {};
    QUrl url("https://explorer.solana.com/" + path);
    if (cluster != Cluster::Mainnet)
        url.setQuery("cluster=" + toText(nameOf(cluster)));
    return url;
}

} // namespace

void RecordHub::setEngineStatus(const EngineStatus& status) {
    m_status = status;
    Q_EMIT engineStatusChanged();
}

QUrl RecordHub::explorerUrl(const Signature& signature) const {
    return explorerPage(m_feed, "tx/" + toText(signature));
}

QUrl RecordHub::explorerUrl(const Address& address) const {
    return explorerPage(m_feed, "address/" + toText(address));
}

} // namespace landfall
