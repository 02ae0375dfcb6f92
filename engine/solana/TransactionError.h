#pragma once

#include "engine/core/Enum.h"

#include <QString>

#include <cstdint>

namespace landfall {

/// What went wrong decides what happens next, wherever it went wrong.
enum class ErrorClass {
    Transport,    ///< Ask again, or elsewhere.
    Throttle,     ///< Wait, then the same.
    Construction, ///< Our request or our bytes are wrong.
    Execution,    ///< The runtime refused the transaction.
};
constexpr auto namesOf(ErrorClass) {
    return names("transport", "throttle", "construction", "execution");
}

/// The runtime's reason for failing a transaction.
struct TransactionError {
    QString json; ///< As the node gave it, unknown variants included.
    QString name;
    std::optional<std::size_t> instruction; ///< Counts the budget instructions too.
    QString instructionError;
    std::optional<std::uint64_t> customCode;
    std::optional<std::size_t> account; ///< An index into the keys.
};

/// Reads the JSON form of a TransactionError. What it does not know stays in `json`.
TransactionError parseTransactionError(const QString& json);

ErrorClass classOf(const TransactionError& error);

} // namespace landfall
