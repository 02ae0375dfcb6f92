#include "engine/ledger/SenderLock.h"

#include "engine/core/Error.h"
#include "engine/core/Text.h"
#include "engine/domain/codes/LedgerCodes.h"

#include <QFileInfo>

#include <fcntl.h>

namespace landfall {
namespace {

/// Not the ledger itself: closing any descriptor of that file would drop SQLite's own locks on it.
QString lockPathOf(const QString& ledgerPath) {
    const QFileInfo ledger(ledgerPath);
    if (!ledger.isSymLink())
        return ledgerPath + ".lock";
    return QString::fromStdString(std::filesystem::weakly_canonical(ledger.symLinkTarget().toStdString())) + ".lock";
}

} // namespace

// An open file description's lock, since flock() cannot be tested without being taken.
SenderLock::SenderLock(const QString& ledgerPath) : m_file(lockPathOf(ledgerPath)) {
    if (!m_file.open(QIODevice::ReadWrite))
        throw Fault(codes::lockFileUnwritable(m_file.fileName(), m_file.errorString()));
    struct flock wholeFile = {.l_type = F_WRLCK};
    if (::fcntl(m_file.handle(), F_OFD_SETLK, &wholeFile) != 0)
        throw Fault(codes::anotherSender(ledgerPath));
}

bool SenderLock::isHeld(const QString& ledgerPath) {
    QFile file(lockPathOf(ledgerPath));
    struct flock wholeFile = {.l_type = F_WRLCK};
    return file.open(QIODevice::ReadOnly) && ::fcntl(file.handle(), F_OFD_GETLK, &wholeFile) == 0 &&
           wholeFile.l_type != F_UNLCK;
}

} // namespace landfall
