#include "tests/simulation/BlockTimes.h"

#include "engine/core/Json.h"

#include <nlohmann/json.hpp>

namespace landfall::simulation {

void BlockTimes::mark() {
    const Slot firstUnconfirmed = m_world.chain.lifetime().slot + 1;
    m_marks[firstUnconfirmed] = m_world.clock.calendarTime();
}

std::int64_t BlockTimes::unixTimeOf(Slot slot) const {
    const auto later = m_marks.upper_bound(slot);
    const auto& [markedSlot, markedTime] = later == m_marks.begin() ? *later : *std::prev(later);
    const auto slots = static_cast<std::int64_t>(slot.value - markedSlot.value);
    return (markedTime + slots * m_world.options.slotTime).time_since_epoch() / 1s;
}

void BlockTimes::fillIn(const SandboxCall& call, HttpReply& reply) const {
    if (call.method == "getBlockTime") {
        const Json request = Json::parse(call.body);
        const Slot slot(request.at("params").at(0).get<std::uint64_t>());
        reply.body = dumpJson({{"jsonrpc", "2.0"}, {"id", request.at("id")}, {"result", unixTimeOf(slot)}});
    } else if (call.method == "getTransaction") {
        Json answer = parseJson(reply.body).value_or(Json());
        if (!answer.contains("result") || answer["result"].is_null())
            return;
        answer["result"]["blockTime"] = unixTimeOf(Slot(answer["result"].at("slot").get<std::uint64_t>()));
        reply.body = dumpJson(answer);
    }
}

} // namespace landfall::simulation
