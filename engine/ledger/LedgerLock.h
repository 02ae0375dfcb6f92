#pragma once

#include "engine/platform/FileSystem.h"
#include "engine/solana/Types.h"

#include <memory>

namespace landfall {

/// A right that one process at a time has on a ledger. It is a lock on one byte of a file beside the ledger, and dies
/// with the process. Version 0.1 locks that whole file, so the two versions keep each other out.
class LedgerLock {
public:
    /// The right to send for an account. Null if another has it.
    static std::unique_ptr<LedgerLock> tryForAccount(const QString& ledgerPath, const Address& account);
    /// The right to serve the API. Throws a Fault if another has it.
    static std::unique_ptr<LedgerLock> forServer(const QString& ledgerPath);
    /// The right to create the ledger. It waits, since nobody keeps this one for long.
    static std::unique_ptr<LedgerLock> forCreation(const QString& ledgerPath);

    // These only look, and create no file.
    static bool isHeldFor(const QString& ledgerPath, const Address& account);
    static bool isServed(const QString& ledgerPath);
    static bool isAnyHeld(const QString& ledgerPath);

    /// Throws a Fault if the lock's file is gone, as another process could then take the same right.
    void checkStillHeld() const;

private:
    explicit LedgerLock(const QString& ledgerPath);

    QFile m_file;
    std::optional<FileId> m_fileId;
};

/// Refuses a ledger on which the locks, or SQLite's log, would not hold: one with a second hard link, or on a network.
void requireFitForSending(const QString& ledgerPath);

} // namespace landfall
