#include "engine/api/Context.h"

#include <nlohmann/json.hpp>

namespace landfall::api {

Task<> Context::commit(Change change) {
    return service.commit(onStores(std::move(change)));
}

void Context::commitNow(const Change& change) {
    service.commitNow(onStores(change));
}

Task<Json> Context::readAtLength(std::function<Json(const Stores&)> read) {
    if (!reader)
        co_return read(stores);
    Json result = co_await reader->run(read);
    co_return result;
}

} // namespace landfall::api
