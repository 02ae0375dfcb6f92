#include "engine/ledger/LargeImport.h"

#include "engine/domain/codes/LedgerCodes.h"

namespace landfall {
namespace {

constexpr std::int64_t fewestWorthANewIndex = 10'000;

/// SQLite sorts pieces of the size of its cache, on other threads, and merges them from temporary files.
constexpr const char* forSorting = "PRAGMA cache_size = -4096; PRAGMA temp_store = FILE; PRAGMA threads = 2";
/// An index of a million entries fits in this.
constexpr const char* forScatteredWrites = "PRAGMA cache_size = -65536";

} // namespace

LargeImport::LargeImport(Database& database, std::int64_t intents) : m_db(database) {
    // Sorting an entry costs about a third of putting it in its place, so it pays even if there are as many old ones.
    const auto stored = database.query("SELECT max(id) FROM intent").value<std::int64_t>();
    m_rebuildsIndex = intents >= std::max(stored, fewestWorthANewIndex);
    database.executeScript(m_rebuildsIndex ? forSorting : forScatteredWrites);
}

LargeImport::~LargeImport() {
    m_db.restoreTuning();
}

void LargeImport::store(const std::function<void()>& addIntents) {
    require(m_db.inTransaction(), "nobody ever sees the ledger without the index");
    if (!m_rebuildsIndex)
        return addIntents();
    const auto index = m_db.query("SELECT sql FROM sqlite_schema WHERE name = 'intent_by_recipient'").value<QString>();
    m_db.executeScript("DROP INDEX intent_by_recipient");
    addIntents();
    try {
        m_db.executeScript(index.toStdString());
    } catch (const Fault& fault) {
        // SQLite does not say whether the ledger failed or a temporary file.
        throw Fault(codes::sortingFailed(fault.reason()));
    }
}

} // namespace landfall
