#include "engine/platform/CoreDumps.h"

#include <sys/prctl.h>
#include <sys/resource.h>

namespace landfall {

void disableCoreDumps() {
    const rlimit none{0, 0};
    ::setrlimit(RLIMIT_CORE, &none);
    // The limit alone does not stop a dump that is piped to a crash reporter.
    ::prctl(PR_SET_DUMPABLE, 0);
}

} // namespace landfall
