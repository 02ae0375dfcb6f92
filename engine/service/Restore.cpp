#include "engine/service/Restore.h"

#include "engine/core/SystemClock.h"
#include "engine/dispatch/Resolution.h"
#include "engine/domain/codes/DebtCodes.h"
#include "engine/domain/codes/LedgerCodes.h"
#include "engine/service/EngineParts.h"

#include <QDateTime>
#include <QFileInfo>

namespace landfall {
namespace {

/// The ledger that is replaced may know of accounts that first paid after the backup. It may also be too damaged to
/// say.
std::vector<Address> payersOfSameLedger(const Ledger& backup, const QString& ledgerPath) {
    if (!ledgerExists(ledgerPath))
        return {};
    QString id = backup.identity().id;
    std::vector<Address> payers;
    try {
        const auto replaced = readLedger(ledgerPath, Access::View);
        id = replaced->identity().id;
        payers = replaced->payers.all();
    } catch (const Error&) {
        payers.clear();
    }
    if (id != backup.identity().id)
        throw Refusal(codes::backupOfAnotherLedger(backup.path(), ledgerPath));
    return payers;
}

void addPayersTo(const QString& path, std::span<const Address> payers) {
    const SystemClock clock;
    const auto ledger = Ledger::open(path, clock);
    for (const Address& payer : payers)
        ledger->payers.add(payer);
}

void moveOrFail(const QString& from, const QString& to) {
    QFile file(from);
    if (file.exists() && !file.rename(to))
        throw Fault(codes::cannotMove(from, to, file.errorString()));
}

/// The lost ledger may have sent transactions that have not landed yet. One blockhash's life from now, none still can.
Task<> outliveEarlierBlockhashes(Connection& connection) {
    const Duration patience = connection.settings.patience;
    const Lifetime now = co_await connection.freshBlockhash(patience);
    const BlockHeight lastChance = now.lastValidHeight + 1;
    const Persistence persistence = connection.rpc.thoroughly(patience);
    while (!connection.position.isFinalizedPast(lastChance)) {
        co_await connection.clock.sleep(connection.position.slots(10));
        const bool answered = co_await connection.position.refreshFinalized(persistence);
        if (!answered)
            throw NoAnswer(codes::noAnswerWhileCatchingUp());
        const std::uint64_t left =
            lastChance.value - std::min(lastChance, connection.position.finalized()->height).value;
        connection.checked = {blockhashLife - std::min(blockhashLife, left), blockhashLife};
    }
}

} // namespace

QString putBackupInPlace(const QString& backupPath, const QString& ledgerPath) {
    // The new file takes the place of the one that a symbolic link leads to, so that the link stays good.
    const QFileInfo given(ledgerPath);
    const QString path = given.exists() ? given.canonicalFilePath() : given.absoluteFilePath();
    const auto backup = readLedger(backupPath, Access::View);
    if (fileIdOf(backupPath) == fileIdOf(path))
        throw Refusal(codes::backupIsTheLedger(backupPath));
    if (LedgerLock::isAnyHeld(path))
        throw Fault(codes::anotherSender(ledgerPath));
    const std::vector<Address> payers = payersOfSameLedger(*backup, path);

    // The copy is whole before anything is moved.
    const QString stamp = QDateTime::currentDateTimeUtc().toString("yyyyMMdd-HHmmss-zzz");
    const QString copy = path + ".restoring-" + stamp;
    backup->backUp(copy);
    addPayersTo(copy, payers);
    const QString kept = path + ".replaced-" + stamp;
    for (const QString& ending : QStringList{"-shm", "-wal", "-journal", ""})
        moveOrFail(path + ending, kept + ending);
    moveOrFail(copy, path);
    return QFileInfo::exists(kept) ? kept : QString();
}

void addPayer(Engine& engine, const Address& account) {
    engine.parts().ledger().payers.add(account);
}

Task<ChainAudit> Engine::catchUp(Decision decision) {
    const Act act = actOf(decision);
    if (ledger().payers.all().empty() && signers().empty())
        throw Refusal(codes::backupKnowsNoPayer());
    co_await connect();
    {
        const auto checking = m_parts->beginCheck();
        co_await outliveEarlierBlockhashes(m_parts->connection);
    }
    ChainAudit found = co_await auditChain();
    found.audit = recordStrays(found, act);
    // What still needs a verdict stays in quarantine.
    for (const Quarantine& quarantine : ledger().quarantines.open()) {
        const Address& account = quarantine.account;
        const bool wasHeldForStrays = std::ranges::count(found.strays, account, &Stray::payer) > 0;
        if (wasHeldForStrays && ledger().transactions.unknown(account).empty() &&
            ledger().quarantines.strays(account).empty())
            co_await clear(account, decision);
    }
    co_return found;
}

} // namespace landfall
