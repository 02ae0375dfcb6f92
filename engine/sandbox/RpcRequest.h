#pragma once

#include "engine/core/Json.h"
#include "engine/sandbox/Node.h"
#include "engine/sandbox/Relay.h"

namespace landfall::practice {

/// The node that a request has reached, and its way to the leaders.
struct Server {
    const Node& node;
    Relay& relay;
    const EndpointFaults& faults;
    Random& random;
};

/// What a request sends or simulates. Each part is missing where the one before is missing or malformed.
struct Parcel {
    std::optional<std::size_t> size; ///< Of the bytes that its base64 stands for.
    std::optional<Transaction> transaction;
    bool isSigned = false; ///< Rightly, by all who must.
};

/// One JSON-RPC request, well-formed or not. Making it touches no chain, so any thread may.
class RpcRequest {
public:
    explicit RpcRequest(std::string_view body);
    ~RpcRequest();
    Q_DISABLE_COPY_MOVE(RpcRequest)

    /// Empty if it names none.
    [[nodiscard]] std::string method() const;
    /// What it sends or simulates, if that bears a signature.
    [[nodiscard]] std::optional<Transaction> signedTransaction() const;

    [[nodiscard]] std::string answer(const Server& server) const;
    [[nodiscard]] std::string refusal(int code, const std::string& message) const;

private:
    std::unique_ptr<Json> m_json; ///< Null if the body is not JSON.
    Parcel m_parcel;
};

} // namespace landfall::practice
