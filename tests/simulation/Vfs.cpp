#include "tests/simulation/Vfs.h"

#include <sqlite3.h>

#include <algorithm>
#include <bitset>
#include <cstring>
#include <list>

namespace landfall::simulation {
namespace {

/// The index of a write-ahead log. It lives while some connection has it mapped.
using WalIndex = std::map<int, Bytes>;

struct Handle {
    Vfs::State& state;
    std::string path;
    int lock = SQLITE_LOCK_NONE;
    std::shared_ptr<WalIndex> index;
    std::bitset<SQLITE_SHM_NLOCK> sharedSlots;
    std::bitset<SQLITE_SHM_NLOCK> exclusiveSlots;
};

struct OpenFile : sqlite3_file {
    Handle* handle;
};

} // namespace

struct Vfs::State {
    Disk& disk;
    sqlite3_vfs methods;
    std::list<Handle> handles;
};

namespace {

Handle& handleOf(sqlite3_file* file) {
    return *static_cast<OpenFile*>(file)->handle;
}

Vfs::State& stateOf(sqlite3_vfs* vfs) {
    return *static_cast<Vfs::State*>(vfs->pAppData);
}

/// Another handle onto the same file that passes the test, or null.
template <class Test>
const Handle* rivalOf(const Handle& self, const Test& test) {
    const auto& all = self.state.handles;
    const auto found = std::ranges::find_if(
        all, [&](const Handle& other) { return &other != &self && other.path == self.path && test(other); });
    return found == all.end() ? nullptr : &*found;
}

int codeOf(DiskResult result, int failure) {
    return result == DiskResult::Done ? SQLITE_OK : result == DiskResult::Full ? SQLITE_FULL : failure;
}

int closeFile(sqlite3_file* file) {
    const Handle* self = &handleOf(file);
    self->state.handles.remove_if([self](const Handle& each) { return &each == self; });
    return SQLITE_OK;
}

int readFile(sqlite3_file* file, void* out, int size, sqlite3_int64 offset) {
    const Handle& self = handleOf(file);
    ByteView bytes = self.state.disk.contents(self.path);
    bytes = bytes.subspan(std::min<std::size_t>(offset, bytes.size()));
    bytes = bytes.first(std::min<std::size_t>(size, bytes.size()));
    std::memset(std::copy_n(bytes.data(), bytes.size(), static_cast<std::uint8_t*>(out)), 0, size - bytes.size());
    return std::ssize(bytes) == size ? SQLITE_OK : SQLITE_IOERR_SHORT_READ;
}

int writeFile(sqlite3_file* file, const void* data, int size, sqlite3_int64 offset) {
    const Handle& self = handleOf(file);
    const ByteView bytes(static_cast<const std::uint8_t*>(data), size);
    return codeOf(self.state.disk.write(self.path, offset, bytes), SQLITE_IOERR_WRITE);
}

int truncateFile(sqlite3_file* file, sqlite3_int64 size) {
    const Handle& self = handleOf(file);
    return codeOf(self.state.disk.truncate(self.path, size), SQLITE_IOERR_TRUNCATE);
}

int syncFile(sqlite3_file* file, int) {
    const Handle& self = handleOf(file);
    return codeOf(self.state.disk.sync(self.path), SQLITE_IOERR_FSYNC);
}

int sizeOfFile(sqlite3_file* file, sqlite3_int64* size) {
    const Handle& self = handleOf(file);
    *size = std::ssize(self.state.disk.contents(self.path));
    return SQLITE_OK;
}

int lockFile(sqlite3_file* file, int level) {
    Handle& self = handleOf(file);
    const int conflicting = level == SQLITE_LOCK_SHARED     ? SQLITE_LOCK_PENDING
                            : level == SQLITE_LOCK_RESERVED ? SQLITE_LOCK_RESERVED
                                                            : SQLITE_LOCK_SHARED;
    if (rivalOf(self, [&](const Handle& other) { return other.lock >= conflicting; }))
        return SQLITE_BUSY;
    self.lock = std::max(self.lock, level);
    return SQLITE_OK;
}

int unlockFile(sqlite3_file* file, int level) {
    handleOf(file).lock = std::min(handleOf(file).lock, level);
    return SQLITE_OK;
}

int isReserved(sqlite3_file* file, int* reserved) {
    *reserved = rivalOf(handleOf(file), [](const Handle& other) { return other.lock >= SQLITE_LOCK_RESERVED; }) ? 1 : 0;
    return SQLITE_OK;
}

int mapIndex(sqlite3_file* file, int region, int size, int extend, void volatile** memory) {
    Handle& self = handleOf(file);
    if (!self.index) {
        const Handle* other = rivalOf(self, [](const Handle& each) { return each.index != nullptr; });
        self.index = other ? other->index : std::make_shared<WalIndex>();
    }
    *memory =
        extend || self.index->contains(region) ? self.index->try_emplace(region, size).first->second.data() : nullptr;
    return SQLITE_OK;
}

int lockIndex(sqlite3_file* file, int first, int count, int flags) {
    Handle& self = handleOf(file);
    const std::bitset<SQLITE_SHM_NLOCK> wanted(((1U << count) - 1) << first);
    const bool exclusive = (flags & SQLITE_SHM_EXCLUSIVE) != 0;
    auto& held = exclusive ? self.exclusiveSlots : self.sharedSlots;
    const auto conflicts = [&](const Handle& other) {
        return (other.exclusiveSlots & wanted).any() || (exclusive && (other.sharedSlots & wanted).any());
    };
    if ((flags & SQLITE_SHM_UNLOCK) != 0)
        held &= ~wanted;
    else if (rivalOf(self, conflicts))
        return SQLITE_BUSY;
    else
        held |= wanted;
    return SQLITE_OK;
}

int unmapIndex(sqlite3_file* file, int) {
    handleOf(file).index.reset();
    return SQLITE_OK;
}

constexpr sqlite3_io_methods fileMethods{
    .iVersion = 2,
    .xClose = closeFile,
    .xRead = readFile,
    .xWrite = writeFile,
    .xTruncate = truncateFile,
    .xSync = syncFile,
    .xFileSize = sizeOfFile,
    .xLock = lockFile,
    .xUnlock = unlockFile,
    .xCheckReservedLock = isReserved,
    .xFileControl = [](sqlite3_file*, int, void*) { return SQLITE_NOTFOUND; },
    .xSectorSize = [](sqlite3_file*) { return 4096; },
    .xDeviceCharacteristics = [](sqlite3_file*) { return SQLITE_IOCAP_POWERSAFE_OVERWRITE; },
    .xShmMap = mapIndex,
    .xShmLock = lockIndex,
    .xShmBarrier = [](sqlite3_file*) {},
    .xShmUnmap = unmapIndex,
};

int openFile(sqlite3_vfs* vfs, const char* path, sqlite3_file* file, int flags, int* flagsOut) {
    Vfs::State& state = stateOf(vfs);
    file->pMethods = nullptr;
    // The ledger keeps its temporary data in memory, so every file has a name.
    if (!path || !(state.disk.exists(path) || (flags & SQLITE_OPEN_CREATE) != 0) ||
        state.disk.create(path) != DiskResult::Done)
        return SQLITE_CANTOPEN;
    state.handles.push_back({state, path});
    static_cast<OpenFile*>(file)->handle = &state.handles.back();
    file->pMethods = &fileMethods;
    if (flagsOut)
        *flagsOut = flags;
    return SQLITE_OK;
}

int deleteFile(sqlite3_vfs* vfs, const char* path, int) {
    return codeOf(stateOf(vfs).disk.remove(path), SQLITE_IOERR_DELETE);
}

// Like SQLite's own Unix layer, this takes an empty file for an absent one.
int hasFile(sqlite3_vfs* vfs, const char* path, int, int* found) {
    const Disk& disk = stateOf(vfs).disk;
    *found = disk.exists(path) && !disk.contents(path).empty() ? 1 : 0;
    return SQLITE_OK;
}

} // namespace

Vfs::Vfs(Disk& disk) : m_state(new State{disk, *sqlite3_vfs_find(nullptr)}) {
    sqlite3_vfs& methods = m_state->methods;
    methods.zName = "simulated";
    methods.szOsFile = sizeof(OpenFile);
    methods.pAppData = m_state.get();
    methods.xOpen = openFile;
    methods.xDelete = deleteFile;
    methods.xAccess = hasFile;
    // Only one connection runs at a time, so waiting for a lock could never help.
    methods.xSleep = [](sqlite3_vfs*, int microseconds) { return microseconds; };
    sqlite3_vfs_register(&methods, 1);
}

void Vfs::forgetLogIndex(const QString& database) {
    for (const Handle& handle : m_state->handles) {
        if (!handle.index || handle.path != database.toStdString())
            continue;
        for (auto& [number, region] : *handle.index)
            std::ranges::fill(region, 0);
    }
}

Vfs::~Vfs() {
    sqlite3_vfs_unregister(&m_state->methods);
}

} // namespace landfall::simulation
