#include "engine/solana/TransactionError.h"

#include "engine/core/Json.h"
#include "engine/core/Text.h"

#include <nlohmann/json.hpp>

namespace landfall {
namespace {

/// A variant is written as its name, or as an object whose one key is the name.
QString variantName(const Json& value) {
    if (value.is_string())
        return toText(value.get<std::string>());
    return value.is_object() && value.size() == 1 ? toText(value.begin().key()) : QString();
}

std::optional<std::uint64_t> unsignedMember(const Json& object, const char* key) {
    const auto member = object.find(key);
    return member != object.end() && member->is_number_unsigned() ? std::optional(member->get<std::uint64_t>())
                                                                  : std::nullopt;
}

} // namespace

TransactionError parseTransactionError(const QString& json) {
    const Json value = parseJson(json.toStdString()).value_or(Json());
    TransactionError error{json, variantName(value)};
    if (!value.is_object() || value.size() != 1)
        return error;
    const Json& detail = value.front();
    error.account = unsignedMember(detail, "account_index");
    if (error.name == "InstructionError" && detail.is_array() && detail.size() == 2 && detail[0].is_number_unsigned()) {
        error.instruction = detail[0].get<std::size_t>();
        error.instructionError = variantName(detail[1]);
        error.customCode = unsignedMember(detail[1], "Custom");
    }
    return error;
}

ErrorClass classOf(const TransactionError& error) {
    static const QStringList passing{
        "AlreadyProcessed",   "BlockhashNotFound",       "AccountInUse",
        "ClusterMaintenance", "ProgramCacheHitMaxLimit", "ProgramExecutionTemporarilyRestricted"};
    static const QStringList malformed{"SignatureFailure",
                                       "SanitizeFailure",
                                       "AccountLoadedTwice",
                                       "TooManyAccountLocks",
                                       "DuplicateInstruction",
                                       "UnsupportedVersion",
                                       "ProgramAccountNotFound",
                                       "InvalidProgramForExecution",
                                       "MaxLoadedAccountsDataSizeExceeded"};
    if (passing.contains(error.name) || error.name.startsWith("WouldExceed"))
        return ErrorClass::Transport;
    if (malformed.contains(error.name) || error.name.contains("AddressLookupTable"))
        return ErrorClass::Construction;
    return ErrorClass::Execution;
}

} // namespace landfall
