#include "engine/api/Backups.h"

#include "engine/api/store/Reader.h"
#include "engine/domain/codes/ApiCodes.h"
#include "engine/service/OrderService.h"

#include <QDir>
#include <nlohmann/json.hpp>

namespace landfall::api {
namespace {

constexpr Duration backupInterval = 1min;
constexpr qsizetype backupsKept = 5;
/// A large ledger is copied less often, so that copying takes a small share of the disk's time.
constexpr int restPerCopyTime = 10;

/// Copies are numbered, so that no clock decides which are the oldest. Only this ledger's are ever removed.
void addBackup(const Ledger& ledger, const QString& path) {
    constexpr int numberDigits = 9;
    const QDir folder(path);
    const QString prefix = fill("landfall-%1-", ledger.identity().id);
    QStringList copies =
        folder.entryList({prefix + QString("[0-9]").repeated(numberDigits) + ".db"}, QDir::Files, QDir::Name);
    const qint64 last = copies.isEmpty() ? 0 : copies.last().mid(prefix.size(), numberDigits).toLongLong();
    ledger.backUp(folder.filePath(prefix + toText(last + 1).rightJustified(numberDigits, u'0') + ".db"));
    while (copies.size() >= backupsKept)
        QFile::remove(folder.filePath(copies.takeFirst()));
}

} // namespace

void requireBackupFolder(const QString& folder) {
    if (!folder.isEmpty() && !QFileInfo(folder).isDir())
        throw Refusal(codes::backupFolderMissing(folder));
}

Task<> keepBackingUp(Engine& engine, QString folder) {
    OrderService service(engine);
    Clock& clock = service.clock();
    Reader reader(engine.ledger().path());
    // Both the counter and the copy belong to the reader's thread.
    const auto copiedAt = std::make_shared<std::optional<std::int64_t>>();
    const std::function<Json(const Stores&)> copyIfChanged = [copiedAt, folder](const Stores& stores) {
        const std::int64_t changes = stores.ledger.changeCounter();
        if (changes != *copiedAt)
            addBackup(stores.ledger, folder);
        *copiedAt = changes;
        return Json();
    };
    for (;;) {
        const Instant begun = clock.now();
        try {
            co_await reader.run(copyIfChanged);
        } catch (const std::exception& failure) {
            service.warn(codes::backupsFailing(reasonOf(failure)));
        }
        const Duration rest = std::max(backupInterval, (clock.now() - begun) * restPerCopyTime);
        co_await clock.sleep(rest);
    }
}

} // namespace landfall::api
