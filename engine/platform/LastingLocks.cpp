#include "engine/platform/LastingLocks.h"

#include "engine/platform/Descriptor.h"
#include "engine/platform/FileSystem.h"

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cstdarg>
#include <map>
#include <memory>
#include <mutex>

namespace landfall {
namespace {

/// SQLite may lock through one descriptor of a file and unlock through another. So each file has one holder of all its
/// locks, which lives for as long as any descriptor that has used it.
class LockHolders {
public:
    /// Gives -1, and sets `errno`, if there can be none.
    int holderFor(int descriptor) {
        const std::scoped_lock guard(m_mutex);
        if (const auto known = m_holders.find(descriptor); known != m_holders.end())
            return known->second->descriptor.get();
        const std::shared_ptr<Holder> holder = findOrOpen(descriptor);
        if (!holder)
            return -1;
        m_holders[descriptor] = holder;
        return holder->descriptor.get();
    }

    void forget(int descriptor) {
        const std::scoped_lock guard(m_mutex);
        m_holders.erase(descriptor);
    }

private:
    struct Holder {
        FileId file;
        Descriptor descriptor;
    };

    [[nodiscard]] std::shared_ptr<Holder> findOrOpen(int descriptor) const {
        struct stat file {};
        if (::fstat(descriptor, &file) != 0)
            return nullptr;
        const FileId id{file.st_dev, file.st_ino};
        for (const auto& [user, holder] : m_holders) {
            if (holder->file == id)
                return holder;
        }
        // A write lock needs a descriptor that may write, and the first to come may only read.
        const std::string path = "/proc/self/fd/" + std::to_string(descriptor);
        int opened = ::open(path.c_str(), O_RDWR | O_CLOEXEC);
        if (opened < 0)
            opened = ::fcntl(descriptor, F_DUPFD_CLOEXEC, 0);
        if (opened < 0)
            return nullptr;
        return std::make_shared<Holder>(Holder{id, Descriptor(opened)});
    }

    std::mutex m_mutex;
    std::map<int, std::shared_ptr<Holder>> m_holders;
};

/// It is never destroyed, since a database may be closed while the program ends.
LockHolders& lockHolders() {
    static auto* const holders = new LockHolders;
    return *holders;
}

} // namespace

int controlWithLastingLocks(int descriptor, int command, ...) {
    std::va_list arguments;
    va_start(arguments, command);
    void* const argument = va_arg(arguments, void*);
    va_end(arguments);
    if (command != F_SETLK && command != F_GETLK)
        return ::fcntl(descriptor, command, argument);

    const int holder = lockHolders().holderFor(descriptor);
    if (holder < 0)
        return -1;
    auto* const lock = static_cast<struct flock*>(argument);
    lock->l_pid = 0; // A lock of an open file belongs to no process.
    return ::fcntl(holder, command == F_SETLK ? F_OFD_SETLK : F_OFD_GETLK, lock);
}

int closeWithLastingLocks(int descriptor) {
    lockHolders().forget(descriptor);
    return ::close(descriptor);
}

} // namespace landfall
