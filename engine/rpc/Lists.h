#pragma once

#include "engine/rpc/RpcClient.h"

#include <algorithm>
#include <numeric>

namespace landfall {

/// A question about each of many things, such as accounts or signatures.
template <class Key, class Item>
struct ListQuery {
    ListKind kind;
    std::vector<Key> keys;
    std::function<Request<std::vector<Item>>(std::span<const Key>)> requestFor;
    Routing routing;
    Persistence persistence;
};

/// One answer for each key, in as many calls as the endpoints need. A list that is refused, or that times out, is asked
/// again in halves.
template <class Key, class Item>
Task<std::vector<Answer<Item>>> askForEach(RpcClient& rpc, ListQuery<Key, Item> query) {
    std::vector<Answer<Item>> answers(query.keys.size());
    std::vector<std::size_t> open(query.keys.size());
    std::iota(open.begin(), open.end(), 0);
    std::size_t partSize = open.size();
    // After a failure one part goes first, alone, since the shorter length may be no cure.
    bool isProbing = false;
    while (!open.empty()) {
        partSize = std::min(partSize, rpc.longestList(query.kind, query.routing));
        const std::size_t step = partSize;
        const std::size_t asked = isProbing ? std::min(step, open.size()) : open.size();
        std::vector<Task<Answer<std::vector<Item>>>> calls;
        for (std::size_t first = 0; first < asked; first += step) {
            std::vector<Key> keys(std::min(step, asked - first));
            for (std::size_t i = 0; i < keys.size(); ++i)
                keys[i] = query.keys[open[first + i]];
            calls.push_back(rpc.ask(query.requestFor(keys), query.routing, query.persistence));
        }

        std::vector<std::size_t> left;
        bool mustShrink = false;
        for (std::size_t first = 0; first < asked; first += step) {
            const Task<Answer<std::vector<Item>>>& call = calls[first / step];
            Answer<std::vector<Item>> part = co_await call;
            const std::size_t size = std::min(step, asked - first);
            if (part.asksForLess) {
                mustShrink = true;
                partSize = std::min(partSize, (size + 1) / 2);
                std::ranges::copy(std::span(open).subspan(first, size), std::back_inserter(left));
                continue;
            }
            const bool standsForAll = isProbing && !part.value;
            for (std::size_t i = 0; i < (standsForAll ? open.size() : size); ++i) {
                Answer<Item>& answer = answers[open[first + i]];
                static_cast<Exchange&>(answer) = static_cast<const Exchange&>(part);
                if (part.value)
                    answer.value.emplace(std::move((*part.value)[i]));
            }
            if (standsForAll)
                co_return answers;
        }
        std::ranges::copy(std::span(open).subspan(asked), std::back_inserter(left));
        open = std::move(left);
        isProbing = mustShrink;
    }
    co_return answers;
}

enum class Recall { CacheOnly, WithHistory };

Task<std::vector<Answer<StatusReport>>> askStatuses(RpcClient& rpc, std::vector<Signature> signatures, Recall recall,
                                                    Routing routing, Persistence persistence);

} // namespace landfall
