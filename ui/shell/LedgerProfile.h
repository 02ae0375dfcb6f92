#pragma once

#include "engine/service/Host.h"

namespace landfall {

/// How to open a ledger.
struct LedgerProfile {
    enum class Mode {
        Open,   ///< If there is no ledger, paying a file creates it.
        Create, ///< Creates it now, unless it is there.
        View,   ///< No key, no network, and no byte changed.
    };

    QString ledgerPath;
    Mode mode = Mode::Open;
    bool sandbox = false;
    std::optional<Duration> sandboxSlotTime;
    Settings settings;
    /// Asked only for history and for proof.
    QString archiveUrl;
    QString keyFile;

    /// The person allows URLs to be saved although they may hold an API key.
    bool saveSecretUrls = false;
    /// The labels of the URLs that were not saved.
    QStringList forgottenUrls;
    QString forgottenArchive;
    /// Of the ledger, once it has been opened.
    std::optional<Blockhash> genesis;
    /// It had payments left to send or to settle when it was last open here.
    bool unfinished = false;

    /// The sandbox with its usual ledger.
    static LedgerProfile toSandbox();

    /// Looks at the ledger, and gives the profile that suits it: a practice ledger opens on the sandbox.
    /// Slow; throws an Error for a file that is no ledger.
    [[nodiscard]] LedgerProfile checked() const;
    [[nodiscard]] HostOptions hostOptions() const;
};

/// Whether a URL has more than its label: a path, a query or a login, any of which may be a key.
[[nodiscard]] bool mayHoldSecret(const QString& url);

} // namespace landfall
