#include "engine/ledger/LedgerLock.h"

#include "engine/core/Error.h"
#include "engine/domain/codes/LedgerCodes.h"

#include <QFileInfo>

#include <filesystem>

namespace landfall {
namespace {

constexpr std::int64_t serverByte = 0;
constexpr std::int64_t creationByte = 1;
constexpr std::int64_t firstAccountByte = 2;

/// Not the ledger itself: closing any descriptor of that file would drop SQLite's own locks on it.
QString lockPathOf(const QString& ledgerPath) {
    const QFileInfo ledger(ledgerPath);
    if (!ledger.isSymLink())
        return ledger.absoluteFilePath() + ".lock";
    return QString::fromStdString(std::filesystem::weakly_canonical(ledger.symLinkTarget().toStdString())) + ".lock";
}

/// Two accounts that share a byte would only take turns. The last bytes are used, as a vanity address fixes its first.
std::int64_t byteOf(const Address& account) {
    const auto number = ByteReader(ByteView(account.bytes).last(sizeof(std::uint64_t))).read<std::uint64_t>();
    return firstAccountByte + static_cast<std::int64_t>(number >> 2U);
}

} // namespace

LedgerLock::LedgerLock(const QString& ledgerPath) : m_file(lockPathOf(ledgerPath)) {
    if (!m_file.open(QIODevice::ReadWrite))
        throw Fault(codes::lockFileUnwritable(m_file.fileName(), m_file.errorString()));
    m_fileId = fileIdOf(m_file.fileName());
}

std::unique_ptr<LedgerLock> LedgerLock::tryForAccount(const QString& ledgerPath, const Address& account) {
    std::unique_ptr<LedgerLock> lock(new LedgerLock(ledgerPath));
    if (!tryLockByte(lock->m_file, byteOf(account)))
        return nullptr;
    return lock;
}

std::unique_ptr<LedgerLock> LedgerLock::forServer(const QString& ledgerPath) {
    requireFitForSending(ledgerPath);
    std::unique_ptr<LedgerLock> lock(new LedgerLock(ledgerPath));
    if (!tryLockByte(lock->m_file, serverByte))
        throw Fault(codes::anotherServer(ledgerPath));
    return lock;
}

std::unique_ptr<LedgerLock> LedgerLock::forCreation(const QString& ledgerPath) {
    std::unique_ptr<LedgerLock> lock(new LedgerLock(ledgerPath));
    if (!waitAndLockByte(lock->m_file, creationByte))
        throw Fault(codes::anotherSender(ledgerPath));
    return lock;
}

bool LedgerLock::isHeldFor(const QString& ledgerPath, const Address& account) {
    QFile file(lockPathOf(ledgerPath));
    return file.open(QIODevice::ReadOnly) && isByteLocked(file, byteOf(account));
}

bool LedgerLock::isServed(const QString& ledgerPath) {
    QFile file(lockPathOf(ledgerPath));
    return file.open(QIODevice::ReadOnly) && isByteLocked(file, serverByte);
}

bool LedgerLock::isAnyHeld(const QString& ledgerPath) {
    QFile file(lockPathOf(ledgerPath));
    return file.open(QIODevice::ReadOnly) && isAnyByteLocked(file);
}

void LedgerLock::checkStillHeld() const {
    if (fileIdOf(m_file.fileName()) != m_fileId)
        throw Fault(codes::lockFileGone(m_file.fileName()));
}

void requireFitForSending(const QString& ledgerPath) {
    if (hasSeveralHardLinks(ledgerPath))
        throw Refusal(codes::ledgerHasHardLinks(ledgerPath));
    const QFileInfo file(ledgerPath);
    if (isOnNetworkFileSystem(file.exists() ? ledgerPath : file.absolutePath()))
        throw Refusal(codes::ledgerOnNetwork(ledgerPath));
}

} // namespace landfall
