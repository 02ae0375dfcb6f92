#pragma once

#include "engine/api/store/Stores.h"
#include "engine/core/Json.h"

// Notices are worked out from the ledger's events, in a commit that also records how far those have been read. So a
// crash neither loses one nor makes one twice.

namespace landfall::api {

[[nodiscard]] bool isFeedBehind(const Stores& stores);
/// Takes one short step, so that it never holds the sender up for long.
void advanceFeed(Stores& stores);

/// {id, type, timestamp, data}: an entry of the feed, and the body of a webhook.
Json showNotice(const Ledger& ledger, const Notice& notice);
/// One line, for a chat channel.
QString noticeAsText(const Ledger& ledger, const Notice& notice);

} // namespace landfall::api
