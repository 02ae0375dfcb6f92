#include "engine/ledger/Ledger.h"

#include "engine/domain/codes/LedgerCodes.h"
#include "engine/ledger/LedgerLock.h"
#include "engine/ledger/schema/Schema.h"

#include <QFileInfo>
#include <QTemporaryFile>

namespace landfall {
namespace {

/// Larger ledgers would start too slowly. Their damage is named when a query meets it.
constexpr std::int64_t mostPagesCheckedAtOpen = 4096;

} // namespace

Ledger::Ledger(const QString& path, const Clock& clock, Access access, bool create)
    : db(path, access, create), events(db, clock) {}

bool Ledger::exists(const QString& path) {
    if (!QFileInfo::exists(path))
        return false;
    if (QFileInfo(path).isDir())
        throw Refusal(codes::ledgerIsFolder(path));
    // A creation that was cut short leaves a journal. Opening rolls it back to an empty file.
    if (QFileInfo::exists(path + "-journal"))
        Database(path, Access::Write).execute("PRAGMA user_version");
    return QFileInfo(path).size() > 0;
}

std::unique_ptr<Ledger> Ledger::open(const QString& path, const Clock& clock, Access access) {
    if (access == Access::Write ? !exists(path) : !QFileInfo(path).isFile())
        throw Refusal(codes::noLedger(path));
    std::unique_ptr<Ledger> ledger(new Ledger(path, clock, access, false));
    ledger->checkFormat(access);
    ledger->start(access);
    return ledger;
}

std::unique_ptr<Ledger> Ledger::create(const QString& path, const Clock& clock, const LedgerIdentity& identity) {
    if (exists(path))
        throw Refusal(codes::ledgerExists(path));
    std::unique_ptr<Ledger> ledger(new Ledger(path, clock, Access::Write, true));
    // It says who is paid what. SQLite gives the log beside it the same permissions.
    if (!path.isEmpty())
        QFile::setPermissions(path, QFile::ReadOwner | QFile::WriteOwner);
    {
        Database::Transaction transaction(ledger->db);
        migrate(ledger->db, schemaSteps());
        ledger->db.execute(
            "INSERT INTO ledger (one, id, genesis_hash, salt, created_slot, created_at) VALUES (1, ?, ?, ?, ?, ?)",
            identity.id, identity.genesis, identity.salt, identity.createdSlot, clock.calendarTime());
        ledger->events.append(EventKind::Created, {}, {});
        transaction.commit();
    }
    ledger->start(Access::Write);
    return ledger;
}

void Ledger::checkFormat(Access access) {
    if (db.query("PRAGMA application_id").value<std::int64_t>() != ledgerApplicationId)
        throw Refusal(codes::notALedger(db.path()));
    const auto steps = schemaSteps();
    const auto format = db.query("PRAGMA user_version").value<std::size_t>();
    if (format > steps.size())
        throw Refusal(codes::ledgerTooNew(db.path(), format, steps.size()));
    if (db.query("PRAGMA page_count").value<std::int64_t>() <= mostPagesCheckedAtOpen) {
        const auto verdict = db.query("PRAGMA quick_check(1)").value<QString>();
        if (verdict != "ok")
            db.throwDamaged(verdict);
    }
    if (format < steps.size())
        upgrade(access);
}

void Ledger::upgrade(Access access) {
    if (access != Access::Write)
        db.switchToPrivateCopy();
    else if (LedgerLock::isAnyHeld(db.path())) // An earlier version would go on writing in its own way.
        throw Fault(codes::earlierVersionSends(db.path()));
    migrate(db, schemaSteps());
    if (access != Access::Write)
        db.executeScript("PRAGMA query_only = ON");
}

void Ledger::start(Access access) {
    db.allowCheckpoints();
    if (access == Access::Write)
        db.startLogging();
    Query row = db.query("SELECT id, genesis_hash, salt, created_slot, created_at FROM ledger");
    if (!row.next())
        db.throwDamaged(codes::ledgerHasNoIdentity());
    row.readInto(m_identity.id, m_identity.genesis, m_identity.salt, m_identity.createdSlot, m_identity.createdAt);
}

std::int64_t Ledger::changeCounter() const {
    return db.query("PRAGMA data_version").value<std::int64_t>();
}

void Ledger::backUp(const QString& path) const {
    if (QFileInfo::exists(path))
        throw Refusal(codes::backupExists(path));
    QTemporaryFile partial(QFileInfo(path).absoluteFilePath() + ".XXXXXX");
    const auto check = [&](bool worked) {
        if (!worked)
            throw Fault(codes::backupUnwritable(path, partial.errorString()));
    };
    check(partial.open());
    try {
        db.copyInto(partial.fileName());
    } catch (const Fault& fault) {
        // SQLite does not say which of the two files failed.
        throw Fault(codes::backupFailed(path, fault.reason()));
    }
    check(syncToDisk(partial) && partial.rename(path));
    partial.setAutoRemove(false);
}

} // namespace landfall
