#include "engine/rails/chain/BlockDater.h"

#include "engine/core/Json.h"

#include <nlohmann/json.hpp>

#include <map>

namespace landfall {
namespace {

/// The outcomes wait for these calls.
constexpr std::size_t mostBlocksToDate = 4;
/// An endpoint that refuses the call, or hangs on it, must not slow every outcome.
constexpr Duration restAfterFailedDating = 10min;

} // namespace

Request<std::optional<Timestamp>> timeOfBlock(Slot slot) {
    const Json body{{"jsonrpc", "2.0"}, {"id", 1}, {"method", "getBlockTime"}, {"params", Json::array({slot.value})}};
    return {dumpJson(body), [](const Json& result) -> std::optional<Timestamp> {
                if (!result.is_number_integer())
                    return std::nullopt;
                return Timestamp(std::chrono::seconds(result.get<std::uint32_t>()));
            }};
}

bool BlockDater::mayAsk() const {
    const bool isResting = m_failedAt && m_clock.now() < *m_failedAt + restAfterFailedDating;
    return !isResting && !m_rpc.isPaced() && !m_rpc.isThrottled();
}

Task<> BlockDater::date(std::span<Answer<StatusReport>* const> answers) {
    std::map<Slot, std::optional<Timestamp>> times;
    for (Answer<StatusReport>* answer : answers) {
        SignatureStatus& status = answer->value.value().status.value();
        if (!times.contains(status.slot) && times.size() < mostBlocksToDate && mayAsk()) {
            const Routing routing{.only = answer->index};
            const Task<Answer<std::optional<Timestamp>>> asking = m_rpc.once(timeOfBlock(status.slot), routing);
            const Answer<std::optional<Timestamp>> told = co_await asking;
            times[status.slot] = told.value.value_or(std::nullopt);
            if (told.failure && told.failure->trouble != Trouble::Call)
                m_failedAt = m_clock.now();
        }
        if (const auto known = times.find(status.slot); known != times.end())
            status.blockTime = known->second;
    }
}

} // namespace landfall
