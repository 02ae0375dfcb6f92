#pragma once

#include "engine/sandbox/RpcRequest.h"

#include <nlohmann/json.hpp>

// Shared by the Rpc*.cpp files only, which is why it may include the JSON library.

namespace landfall::practice {

enum RpcCode {
    BlockCleanedUp = -32001,
    PreflightFailed = -32002,
    BlockNotAvailable = -32004,
    NodeBehind = -32005,
    SlotSkipped = -32007,
    HistoryDisabled = -32011,
    VersionTooNew = -32015,
    MinContextSlotNotReached = -32016,
    FilterSignatureNotFound = -32020,
    InvalidRequest = -32600,
    MethodNotFound = -32601,
    InvalidParams = -32602,
    InternalError = -32603,
    ParseError = -32700,
};

/// Thrown by a method to answer with an error. A parameter of the wrong type throws the JSON library's own.
struct RpcFailure {
    int code = InternalError;
    std::string message;
    Json data;
};

/// A method's parameters, and the node that runs it.
struct Query : Server {
    const Json& params;
    const Parcel& parcel;

    /// From the object that ends the parameters. Null if it is not given.
    [[nodiscard]] const Json& setting(const char* name) const;

    template <class T>
    [[nodiscard]] T setting(const char* name, T otherwise) const {
        const Json& value = setting(name);
        return value.is_null() ? otherwise : value.get<T>();
    }

    [[nodiscard]] Commitment commitment(Commitment otherwise = Commitment::Finalized,
                                        const char* name = "commitment") const;
    /// Fails if the node has not reached `minContextSlot`.
    [[nodiscard]] View view(Commitment commitment) const;
    [[nodiscard]] View view() const { return view(commitment()); }
    /// The first parameter, as an array of at most `limit` items.
    [[nodiscard]] const Json& list(std::size_t limit) const;
    void requireBase64() const;
};

template <class Id>
Id identifierFrom(const Json& text) {
    const auto parsed = Id::parse(text.get_ref<const std::string&>());
    if (!parsed)
        throw RpcFailure{InvalidParams, "Invalid param: WrongSize"};
    return *parsed;
}

Json withContext(const View& view, Json value);
Json blockhashJson(const View& view);
/// Null for the empty text of a success.
Json errorJson(const std::string& error);

// RpcSending.cpp
Json sendTransaction(const Query& query);
Json simulateTransaction(const Query& query);

// RpcHistory.cpp
Json getSignatureStatuses(const Query& query);
Json getTransaction(const Query& query);
Json getSignaturesForAddress(const Query& query);
Json getBlock(const Query& query);
Json getBlocks(const Query& query);
Json getFirstAvailableBlock(const Query& query);

} // namespace landfall::practice
