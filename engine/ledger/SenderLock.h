#pragma once

#include <QFile>

namespace landfall {

/// The right to send from a ledger: an OS lock on a file beside it, which dies with the process.
class SenderLock {
public:
    /// Throws a Fault if another sender holds it.
    explicit SenderLock(const QString& ledgerPath);

    /// Only looks: it creates no file, and cannot turn away a sender that starts at that moment.
    static bool isHeld(const QString& ledgerPath);

private:
    QFile m_file;
};

} // namespace landfall
