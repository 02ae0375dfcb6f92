#include "tests/simulation/LedgerCopy.h"

#include "engine/text/Wording.h"

namespace landfall::simulation {
namespace {

/// Whether the ledger's creation is over, after which its schema never changes.
bool usesLog(const Disk::Image& image) {
    // In SQLite's file format, this byte of the header says whether the file has a write-ahead log.
    constexpr std::size_t journalModeOffset = 18;
    constexpr std::uint8_t logMode = 2;
    const auto file = image.find("");
    return file != image.end() && file->second.size() > journalModeOffset &&
           file->second[journalModeOffset] == logMode && !image.contains("-journal");
}

} // namespace

// Opening a ledger costs more than the judge's queries. So the connection stays, and the files change under it.
const Ledger* LedgerCopy::open(Disk::Image image) {
    const bool isCreated = usesLog(image);
    if (!isCreated || !m_canStayOpen)
        m_ledger.reset();
    m_canStayOpen = isCreated;
    if (isCreated)
        image.try_emplace("-wal");
    m_machine.disk().install(m_path, std::move(image));
    m_machine.vfs().forgetLogIndex(m_path);
    try {
        if (!m_ledger && Ledger::exists(m_path))
            m_ledger = Ledger::open(m_path, m_machine.world().clock, Access::Read);
    } catch (const Error& damage) {
        m_machine.world().story.convict(Offence::Broke, m_machine.anonymous(toText(damage)));
    }
    return m_ledger.get();
}

} // namespace landfall::simulation
