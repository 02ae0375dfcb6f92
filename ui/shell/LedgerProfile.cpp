#include "ui/shell/LedgerProfile.h"

#include "engine/platform/Folders.h"
#include "engine/service/Endpoints.h"
#include "engine/solana/Cluster.h"

#include <QFileInfo>
#include <QUrl>

namespace landfall {

LedgerProfile LedgerProfile::toSandbox() {
    return {.ledgerPath = sandboxLedgerPath(), .mode = Mode::Create, .sandbox = true};
}

LedgerProfile LedgerProfile::checked() const {
    LedgerProfile result = *this;
    result.ledgerPath = QFileInfo(ledgerPath).absoluteFilePath();
    if (mode != Mode::View && !ledgerExists(ledgerPath)) {
        prepareFolderFor(ledgerPath);
        return result;
    }
    const Blockhash genesis =
        readLedger(ledgerPath, mode == Mode::View ? Access::View : Access::Write)->identity().genesis;
    result.sandbox = sandbox || clusterOf(genesis) == Cluster::Sandbox;
    return result;
}

HostOptions LedgerProfile::hostOptions() const {
    HostOptions options{
        .ledgerPath = ledgerPath, .settings = settings, .sandbox = sandbox, .sandboxSlotTime = sandboxSlotTime};
    if (!archiveUrl.isEmpty())
        options.settings.endpoints.push_back({.url = archiveUrl, .role = EndpointRole::Archive});
    return options;
}

bool mayHoldSecret(const QString& url) {
    const QUrl parts(endpointUrl(url));
    return parts.path().size() > 1 || parts.hasQuery() || parts.hasFragment() || !parts.userInfo().isEmpty();
}

} // namespace landfall
