#pragma once

#include "engine/core/Bytes.h"
#include "engine/core/Enum.h"
#include "engine/core/Random.h"

#include <QString>

#include <functional>
#include <map>

namespace landfall::simulation {

enum class DiskFault {
    Crash,     ///< The machine stops in the middle of this write, or before this sync.
    FailsOnce, ///< An I/O error.
    FillsUp,   ///< From now on no file can grow.
};
constexpr auto namesOf(DiskFault) {
    return names("crash", "failure", "full disk");
}

enum class DiskStep { Write, Sync };
constexpr auto namesOf(DiskStep) {
    return names("write", "sync");
}

enum class DiskResult { Done, Failed, Full };

/// Files in memory that keep what is synced apart from what is only written. Creating and deleting a file are durable
/// at once. The engine asks the real file system whether its ledger exists, so each file has a stand-in there.
class Disk {
public:
    /// A database's files, by what follows its name: "", "-wal" and "-journal".
    using Image = std::map<std::string, Bytes>;

    /// Faults strike only the files of this database.
    Disk(const QString& database, std::function<void(DiskFault, DiskStep)> onFault);
    Q_DISABLE_COPY_MOVE(Disk)
    ~Disk();

    void arm(DiskFault fault, DiskStep step, std::int64_t afterSteps);
    /// While it is off, nothing changes.
    void switchOff() { m_off = true; }
    [[nodiscard]] bool isOff() const { return m_off; }
    /// Whether it has reported a failure since it was last mended.
    [[nodiscard]] bool hasFailed() const { return m_failed; }
    void mend();
    /// Each write that was not synced survives with this chance.
    void losePower(Random& random, int survivalPercent);

    /// What would be left if every write that is not synced were lost.
    [[nodiscard]] Image durableImage() const;
    /// What a process would read.
    [[nodiscard]] Image currentImage() const;
    void install(const QString& database, Image image);

    // What SQLite asks for.
    [[nodiscard]] bool exists(const std::string& path) const { return m_files.contains(path); }
    [[nodiscard]] ByteView contents(const std::string& path) const;
    DiskResult create(const std::string& path);
    DiskResult write(const std::string& path, std::size_t offset, ByteView bytes);
    DiskResult truncate(const std::string& path, std::size_t size);
    DiskResult sync(const std::string& path);
    DiskResult remove(const std::string& path);

private:
    struct Range {
        std::size_t offset = 0;
        std::size_t size = 0;
    };

    struct File {
        Bytes written;
        Bytes synced;
        std::vector<Range> unsynced;

        void persist(Range range);
    };

    struct Trap {
        DiskFault fault = DiskFault::Crash;
        DiskStep step = DiskStep::Write;
        std::int64_t stepsLeft = 0;
    };

    [[nodiscard]] bool isExposed(const std::string& path) const { return path.starts_with(m_database); }
    [[nodiscard]] bool isDead(const std::string& path) const { return m_off && isExposed(path); }
    /// Whether this step fails.
    bool springs(const std::string& path, DiskStep step);
    [[nodiscard]] Image imageOf(Bytes File::*state) const;
    void updateStandIn(const std::string& path) const;

    std::string m_database;
    std::function<void(DiskFault, DiskStep)> m_onFault;
    std::map<std::string, File> m_files;
    std::optional<Trap> m_trap;
    bool m_off = false;
    bool m_full = false;
    bool m_failed = false;
};

} // namespace landfall::simulation
