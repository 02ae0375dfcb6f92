#pragma once

#include <QByteArray>

namespace landfall {

struct Plan;

/// The rows that the plan leaves out, as a list to correct and pay. Empty if there are none.
QByteArray leftOutRowsAsCsv(const Plan& plan);

} // namespace landfall
