#include "tests/simulation/Disk.h"

#include <filesystem>
#include <fstream>

namespace landfall::simulation {
namespace {

constexpr std::array databaseSuffixes{"", "-wal", "-journal"};

} // namespace

Disk::Disk(const QString& database, std::function<void(DiskFault, DiskStep)> onFault)
    : m_database(database.toStdString()), m_onFault(std::move(onFault)) {}

Disk::~Disk() {
    std::error_code ignored;
    for (const auto& [path, file] : m_files)
        std::filesystem::remove(path, ignored);
}

void Disk::arm(DiskFault fault, DiskStep step, std::int64_t afterSteps) {
    m_trap = {fault, step, afterSteps};
}

void Disk::mend() {
    m_trap.reset();
    m_off = m_full = m_failed = false;
}

void Disk::losePower(Random& random, int survivalPercent) {
    for (auto& [path, file] : m_files) {
        for (const Range range : std::exchange(file.unsynced, {})) {
            if (random.percent(survivalPercent))
                file.persist(range);
        }
        file.written = file.synced;
        updateStandIn(path);
    }
}

Disk::Image Disk::imageOf(Bytes File::*state) const {
    Image image;
    for (const char* suffix : databaseSuffixes) {
        if (const auto file = m_files.find(m_database + suffix); file != m_files.end())
            image[suffix] = file->second.*state;
    }
    return image;
}

Disk::Image Disk::durableImage() const {
    return imageOf(&File::synced);
}

Disk::Image Disk::currentImage() const {
    return imageOf(&File::written);
}

void Disk::install(const QString& database, Image image) {
    for (const char* suffix : databaseSuffixes) {
        const std::string path = database.toStdString() + suffix;
        const bool hadContents = exists(path) && !contents(path).empty();
        m_files.erase(path);
        if (auto given = image.extract(suffix)) {
            File& file = m_files[path];
            file.written = std::move(given.mapped());
            file.synced = isExposed(path) ? file.written : Bytes();
        }
        if (!hadContents || !exists(path) || contents(path).empty())
            updateStandIn(path);
    }
}

ByteView Disk::contents(const std::string& path) const {
    return m_files.at(path).written;
}

DiskResult Disk::create(const std::string& path) {
    if (isDead(path))
        return DiskResult::Failed;
    if (m_files.try_emplace(path).second)
        updateStandIn(path);
    return DiskResult::Done;
}

DiskResult Disk::write(const std::string& path, std::size_t offset, ByteView bytes) {
    if (isDead(path))
        return DiskResult::Failed;
    const bool torn = springs(path, DiskStep::Write);
    File& file = m_files.at(path);
    if (m_full && isExposed(path) && offset + bytes.size() > file.written.size()) {
        m_failed = true;
        return DiskResult::Full;
    }
    if (torn)
        bytes = bytes.first(bytes.size() / 2);
    const bool wasEmpty = file.written.empty();
    file.written.resize(std::max(file.written.size(), offset + bytes.size()));
    std::copy_n(bytes.data(), bytes.size(), file.written.data() + offset);
    file.unsynced.push_back({offset, bytes.size()});
    if (wasEmpty)
        updateStandIn(path);
    return torn ? DiskResult::Failed : DiskResult::Done;
}

DiskResult Disk::truncate(const std::string& path, std::size_t size) {
    if (isDead(path))
        return DiskResult::Failed;
    m_files.at(path).written.resize(size);
    updateStandIn(path);
    return DiskResult::Done;
}

DiskResult Disk::sync(const std::string& path) {
    if (!isExposed(path))
        return DiskResult::Done;
    if (m_off || springs(path, DiskStep::Sync))
        return DiskResult::Failed;
    File& file = m_files.at(path);
    for (const Range range : std::exchange(file.unsynced, {}))
        file.persist(range);
    file.synced.resize(file.written.size());
    return DiskResult::Done;
}

DiskResult Disk::remove(const std::string& path) {
    if (isDead(path))
        return DiskResult::Failed;
    m_files.erase(path);
    updateStandIn(path);
    return DiskResult::Done;
}

void Disk::File::persist(Range range) {
    const std::size_t end = std::min(range.offset + range.size, written.size());
    if (range.offset >= end)
        return;
    synced.resize(std::max(synced.size(), end));
    std::copy(written.data() + range.offset, written.data() + end, synced.data() + range.offset);
}

bool Disk::springs(const std::string& path, DiskStep step) {
    if (!m_trap || m_trap->step != step || !isExposed(path) || m_trap->stepsLeft-- > 0)
        return false;
    const DiskFault fault = std::exchange(m_trap, {})->fault;
    m_onFault(fault, step);
    m_off = fault == DiskFault::Crash;
    m_full = fault == DiskFault::FillsUp;
    m_failed = fault == DiskFault::FailsOnce;
    return !m_full;
}

void Disk::updateStandIn(const std::string& path) const {
    if (exists(path))
        std::ofstream(path) << (contents(path).empty() ? "" : "in memory");
    else
        std::filesystem::remove(path);
}

} // namespace landfall::simulation
