#pragma once

#include "engine/solana/Types.h"

#include <QImage>

class QWidget;

namespace landfall {

/// A QR code of the address, with one pixel for each square and the margin that scanners need.
QImage qrCodeOf(const Address& address);

/// Shows the address and its code, for whoever is to fund the wallet.
void showAddressCode(QWidget* parent, const Address& address);

} // namespace landfall
