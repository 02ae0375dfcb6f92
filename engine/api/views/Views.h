#pragma once

#include "engine/api/http/HttpError.h"
#include "engine/api/schema/JsonValues.h"
#include "engine/api/store/Stores.h"

// Payments as the API shows them.

namespace landfall::api {

/// A transfer that has paid is "finalized", while a recipient or a collection attempt is "confirmed".
constexpr std::string_view paidTransfer = "finalized";
constexpr std::string_view paidPart = "confirmed";

/// From a filter's word to the name of a PaymentStatus.
QString storedStatus(const QString& status, std::string_view paid);

Json showTransfer(const Stores& stores, const Transfer& transfer);
/// The answer to the request that made it: throws the error of one that has failed.
Json showOutcome(const Stores& stores, const Transfer& transfer);

/// The platform answers so, with the status 202, for a payment that is held.
HttpError awaitingApproval(ApprovalId request, HttpError::Details details);
inline const QString approvalRequestPrefix = QStringLiteral("appr_");
Json showBatch(const Stores& stores, const Batch& batch);
Json showRecipient(const Stores& stores, const Batch& batch, const Recipient& recipient);

Json showSchedule(const Stores& stores, const Schedule& schedule);
Json showCollection(const Stores& stores, const Collection& collection);

} // namespace landfall::api
