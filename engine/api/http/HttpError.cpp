#include "engine/api/http/HttpError.h"

#include "engine/domain/Order.h"

namespace landfall::api {
namespace {

Code codeOf(Objection objection) {
    switch (objection) {
    case Objection::Invalid: break;
    case Objection::WrongState:
    case Objection::MayBePaid: return Code::Conflict;
    case Objection::Frozen: return Code::AccountFrozen;
    case Objection::Denied: return Code::DestinationDenied;
    case Objection::Policy: return Code::Forbidden;
    case Objection::Funds: return Code::InsufficientBalance;
    case Objection::Quarantine: return Code::WalletQuarantined;
    case Objection::NoKey: return Code::KeystoreLocked;
    case Objection::PaidOtherwise: return Code::KeyReused;
    }
    return Code::BadRequest;
}

} // namespace

HttpError asHttpError(const Refusal& refusal) {
    if (const auto* own = dynamic_cast<const HttpError*>(&refusal))
        return *own;
    const auto* ofOrder = dynamic_cast<const OrderRefusal*>(&refusal);
    // The engine's other refusals are about its endpoints: silent, or of another cluster.
    if (!ofOrder)
        return {Code::RpcError, refusal.reason()};
    HttpError error(codeOf(ofOrder->objection), refusal.reason());
    if (ofOrder->recipient)
        error.details["destination"] = toText(*ofOrder->recipient);
    if (ofOrder->objection == Objection::PaidOtherwise)
        error.details["reason"] = "request";
    if (ofOrder->objection == Objection::MayBePaid)
        error.details["reason"] = "unmatched_payment";
    return error;
}

} // namespace landfall::api
