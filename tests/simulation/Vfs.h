#pragma once

#include "tests/simulation/Disk.h"

#include <memory>

namespace landfall::simulation {

/// While this lives, every SQLite database that is opened by name is on the simulated disk.
class Vfs {
public:
    explicit Vfs(Disk& disk);
    Q_DISABLE_COPY_MOVE(Vfs)
    ~Vfs();

    /// The database's open connections will read it and its log anew, as they would after a crash.
    void forgetLogIndex(const QString& database);

    struct State;

private:
    std::unique_ptr<State> m_state;
};

} // namespace landfall::simulation
