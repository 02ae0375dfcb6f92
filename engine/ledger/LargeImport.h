#pragma once

#include "engine/ledger/Database.h"

namespace landfall {

/// Tunes the connection, for as long as it lives, for storing a number of new intents. Recipients come in no order, so
/// their index is what costs. Make it before the transaction, since SQLite takes one of the settings only outside.
class LargeImport {
public:
    LargeImport(Database& database, std::int64_t intents);
    Q_DISABLE_COPY_MOVE(LargeImport)
    ~LargeImport();

    /// Call it inside the transaction. `addIntents` must not look for any by their recipient.
    void store(const std::function<void()>& addIntents);

private:
    Database& m_db;
    bool m_rebuildsIndex = false;
};

} // namespace landfall
