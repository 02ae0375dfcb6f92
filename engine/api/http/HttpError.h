#pragma once

#include "engine/core/Enum.h"
#include "engine/core/Error.h"
#include "engine/core/Text.h"
#include "engine/text/Wording.h"

#include <map>

namespace landfall::api {

/// In the order of their HTTP statuses.
enum class Code {
    SigningPending,
    BadRequest,
    KeyRequired,
    InsufficientBalance,
    AccountFrozen,
    TransactionFailed,
    NotSupported,
    Unauthorized,
    InvalidToken,
    ExpiredToken,
    RevokedToken,
    InsufficientPermissions,
    Forbidden,
    DestinationDenied,
    NotFound,
    Conflict,
    KeyInFlight,
    RunExists,
    WalletQuarantined,
    PreconditionFailed,
    PayloadTooLarge,
    KeyReused,
    RateLimited,
    Internal,
    RpcError,
    Unavailable,
    NoEstimate,
    KeystoreLocked,
};
constexpr auto namesOf(Code) {
    return names("SIGNING_PENDING", "BAD_REQUEST", "IDEMPOTENCY_KEY_REQUIRED", "INSUFFICIENT_TOKEN_BALANCE",
                 "ACCOUNT_FROZEN", "TRANSACTION_FAILED", "NOT_SUPPORTED", "UNAUTHORIZED", "INVALID_API_KEY",
                 "EXPIRED_API_KEY", "REVOKED_API_KEY", "INSUFFICIENT_PERMISSIONS", "FORBIDDEN", "DESTINATION_DENIED",
                 "NOT_FOUND", "CONFLICT", "IDEMPOTENCY_KEY_IN_FLIGHT", "TRANSFER_BATCH_RUN_EXISTS",
                 "WALLET_QUARANTINED", "PRECONDITION_FAILED", "PAYLOAD_TOO_LARGE", "IDEMPOTENCY_KEY_REUSED",
                 "RATE_LIMITED", "INTERNAL_ERROR", "SOLANA_RPC_ERROR", "SERVICE_UNAVAILABLE", "ESTIMATE_NOT_AVAILABLE",
                 "KEYSTORE_LOCKED");
}

constexpr int statusOf(Code code) {
    constexpr std::pair<Code, int> lastOfEach[] = {
        {Code::SigningPending, 202},     {Code::NotSupported, 400},    {Code::RevokedToken, 401},
        {Code::DestinationDenied, 403},  {Code::NotFound, 404},        {Code::WalletQuarantined, 409},
        {Code::PreconditionFailed, 412}, {Code::PayloadTooLarge, 413}, {Code::KeyReused, 422},
        {Code::RateLimited, 429},        {Code::Internal, 500},        {Code::RpcError, 502}};
    for (const auto& [last, status] : lastOfEach) {
        if (code <= last)
            return status;
    }
    return 503;
}

/// Becomes the error envelope. Its message is for a client's developer and log, so it is never translated.
class HttpError : public Refusal {
public:
    using Details = std::map<std::string, QString>;

    HttpError(Code errorCode, const Reason& message, Details errorDetails = {})
        : Refusal(message), code(errorCode), details(std::move(errorDetails)) {}

    Code code;
    Details details;
};

/// What a client is told of any refusal, the engine's included.
HttpError asHttpError(const Refusal& refusal);

} // namespace landfall::api
