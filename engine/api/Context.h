#pragma once

#include "engine/api/ApiError.h"
#include "engine/api/ApiServer.h"
#include "engine/api/GroupCommit.h"
#include "engine/api/Reader.h"
#include "engine/service/EngineParts.h"

namespace landfall::api {

enum class Stage {
    Serving,
    Stopping, ///< Nothing more is admitted, and what is in flight is settling.
    Stopped,  ///< The sender has ended, so no payment will move.
};

/// What the routes and the scheduler work with.
struct Context {
    [[nodiscard]] Timestamp now() const { return clock.calendarTime(); }

    Engine& engine;
    Clock& clock;
    ApiOptions options;
    Ledger& ledger = engine.parts().ledger();
    Stores stores{ledger};
    Keyring keyring{stores, options.addSigner};
    GroupCommit commits{ledger.db, clock};
    Reader reader{ledger.db.path(), clock};
    Stage stage = Stage::Serving;
    std::map<int, std::int64_t> responses; ///< By status, since the start.
    std::int64_t replays = 0;
};

/// The change that an admitted request makes. It runs inside the commit, and gives the id of its resource.
using Effect = std::function<QString()>;

} // namespace landfall::api
