#pragma once

#include "engine/intake/Draft.h"

namespace landfall {

/// Turns each row's amount into the base units that are sent.
void readAmounts(Draft& draft);

/// What this plan would send for a row with that amount. The two differ only by a transfer fee on top.
Amount amountToSendFor(const Plan& plan, const Asset& asset, Amount listed);
/// An earlier payment, with the amount that this plan would send for its row.
Payment asPlanned(const Plan& plan, Payment payment);

} // namespace landfall
