#include "engine/ledger/SenderLock.h"

#include "engine/core/Error.h"
#include "engine/core/Text.h"

#include <QFileInfo>

#include <sys/file.h>

namespace landfall {

SenderLock::SenderLock(const QString& ledgerPath) {
    // Not the ledger itself: closing any descriptor of that file would drop SQLite's own locks on it.
    const QFileInfo ledger(ledgerPath);
    m_file.setFileName((ledger.isSymLink() ? QString::fromStdString(std::filesystem::weakly_canonical(
                                                 ledger.symLinkTarget().toStdString()))
                                           : ledgerPath) +
                       ".lock");
    if (!m_file.open(QIODevice::ReadWrite))
        throw Fault(
            fill(Text::tr("Cannot create %1: %2. Check that the ledger's folder exists and that you may write there."),
                 m_file.fileName(), m_file.errorString()));
    if (flock(m_file.handle(), LOCK_EX | LOCK_NB) != 0)
        throw Fault(fill(
            Text::tr("Another process is sending from %1. Let it finish, or stop it; `status` shows how far it is."),
            ledgerPath));
}

} // namespace landfall
