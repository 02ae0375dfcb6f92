#pragma once

// A process loses all of its POSIX locks on a file when it closes any descriptor of that file. A file dialog does that
// to the ledger just by looking at it, and another process then takes the ledger's log away. These stand in for
// SQLite's own calls. Its locks behave as before, but last until SQLite itself has closed the file.

namespace landfall {

/// As `fcntl`.
int controlWithLastingLocks(int descriptor, int command, ...);
/// As `close`.
int closeWithLastingLocks(int descriptor);

} // namespace landfall
