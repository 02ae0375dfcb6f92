#include "engine/api/routing/Route.h"
#include "engine/api/webhooks/Feed.h"
#include "engine/domain/codes/ApiCodes.h"

namespace landfall::api {
namespace {

/// A ledger whose feed nobody has read yet may be far behind. The answer then says that there is more.
constexpr int mostFeedSteps = 5;

Json showFeed(const Stores& stores, NoticeId after, int limit, const QStringList& wallets, bool isBehind) {
    std::vector<Notice> notices = stores.notices.after(after, limit + 1, wallets);
    const bool isFull = std::ssize(notices) > limit;
    if (isFull)
        notices.pop_back();
    const auto show = [&](const Notice& notice) { return showNotice(stores.ledger, notice); };
    return object({{"events", arrayOf(notices, show)}, {"hasMore", isFull || isBehind}});
}

Task<Json> getEvents(RouteCall& call) {
    Context& api = call.api;
    const QString cursor = textOf(call.query, "after");
    const auto last = api.stores.notices.find(cursor);
    if (!cursor.isEmpty() && !last)
        throw HttpError(Code::BadRequest, codes::noSuchNotice(printable(cursor)), {{"field", "query.after"}});
    for (int step = 0; step < mostFeedSteps && isFeedBehind(api.stores); ++step)
        api.commitNow(advanceFeed);
    const std::function<Json(const Stores&)> read =
        [after = last.value_or(Notice()).id, size = call.query.at("limit").get<int>(),
         wallets = call.credential.wallets, isBehind = isFeedBehind(api.stores)](const Stores& stores) {
            return showFeed(stores, after, size, wallets, isBehind);
        };
    Json feed = co_await api.readAtLength(read);
    co_return feed;
}

} // namespace

std::vector<Route> eventRoutes() {
    return {{.name = "GET /v1/events", .fetch = getEvents}};
}

} // namespace landfall::api
