#pragma once

#include "engine/api/Options.h"
#include "engine/api/http/HttpError.h"
#include "engine/api/store/Reader.h"
#include "engine/service/Keyring.h"
#include "engine/service/OrderService.h"

namespace landfall::api {

enum class Stage {
    Serving,
    Stopping, ///< Nothing more is admitted, and what is in flight is settling.
    Stopped,  ///< The sender has ended, so no payment will move.
};

/// What the routes and the scheduler work with.
struct Context {
    using Change = std::function<void(Stores&)>;

    [[nodiscard]] Timestamp now() const { return clock.calendarTime(); }
    [[nodiscard]] bool hasKey(const Address& account) const { return engine.signers().contains(account); }

    /// The only ways to stores that can write. OrderService describes them.
    Task<> commit(Change change);
    void commitNow(const Change& change);
    /// For a query that grows with the ledger. It must own what it uses.
    Task<Json> readAtLength(std::function<Json(const Stores&)> read);

    Engine& engine;
    Options options;
    OrderService service{engine};
    Clock& clock = service.clock();
    const Ledger& ledger = engine.ledger();
    const Stores stores{ledger};
    std::optional<Keyring> keyring;
    std::unique_ptr<Reader> reader;
    Stage stage = Stage::Serving;
    /// When an order last found no endpoint in time, unless one has been admitted since.
    std::optional<Instant> turnedAwayAt;
    std::map<int, std::int64_t> responses; ///< By status, since the start.
    std::int64_t replays = 0;
};

/// The change that an admitted request makes. It runs inside the commit, and gives the id of its resource.
using Effect = std::function<QString(Stores&)>;

} // namespace landfall::api
