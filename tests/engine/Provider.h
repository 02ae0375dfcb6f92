#pragma once

#include "engine/core/Json.h"
#include "engine/sandbox/Sandbox.h"

#include <nlohmann/json.hpp>

namespace landfall::test {

/// Makes the sandbox answer as some provider does, for as long as this lives.
class Provider {
public:
    struct Call {
        QString url;
        std::string method;
        Json params;
    };
    using Quirk = std::function<void(const Call&, HttpReply&)>;

    explicit Provider(Sandbox& sandbox) : m_sandbox(sandbox) {
        sandbox.hooks().onCall = [this](const SandboxCall& raw, HttpReply& reply) {
            const Call call{raw.url, raw.method, Json::parse(raw.body).at("params")};
            ++calls[call.method];
            for (const Quirk& quirk : m_quirks)
                quirk(call, reply);
        };
    }
    Q_DISABLE_COPY_MOVE(Provider)
    ~Provider() { m_sandbox.hooks().onCall = {}; }

    /// The sandbox has served the call by then, and only its reply can change.
    void add(Quirk quirk) { m_quirks.push_back(std::move(quirk)); }

    void rewrite(const std::string& method, const std::function<void(const Json& params, Json& result)>& change) {
        add([=](const Call& call, HttpReply& reply) {
            Json body = parseJson(reply.body).value_or(Json());
            if (call.method != method || !body.contains("result"))
                return;
            change(call.params, body["result"]);
            reply.body = body.dump();
        });
    }

    std::map<std::string, int> calls; ///< By method.

private:
    Sandbox& m_sandbox;
    std::vector<Quirk> m_quirks;
};

inline void shift(Json& number, std::int64_t by) {
    number = static_cast<std::uint64_t>(number.get<std::int64_t>() + by);
}

inline HttpReply rpcError(int status, int code, const std::string& message) {
    return {status, Json{{"jsonrpc", "2.0"}, {"id", 1}, {"error", {{"code", code}, {"message", message}}}}.dump()};
}

} // namespace landfall::test
