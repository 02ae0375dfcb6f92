#pragma once

namespace landfall {

/// Call it before any key is read. It also keeps the user's other processes from reading this one's memory.
void disableCoreDumps();

} // namespace landfall
