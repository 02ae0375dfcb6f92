#include "ui/keys/AddressCode.h"

#include "engine/core/Error.h"
#include "ui/dialogs/FormDialog.h"

#include <QLabel>

#include <qrencode.h>

#include <memory>

namespace landfall {

QImage qrCodeOf(const Address& address) {
    const std::unique_ptr<QRcode, void (*)(QRcode*)> code(
        QRcode_encodeString8bit(address.base58().c_str(), 0, QR_ECLEVEL_M), QRcode_free);
    require(code != nullptr, "an address fits in a QR code");
    constexpr int margin = 4;
    const int width = code->width;
    // Scanners expect dark on light, whatever the theme.
    QImage image(width + 2 * margin, width + 2 * margin, QImage::Format_RGB32);
    image.fill(Qt::white);
    for (int square = 0; square < width * width; ++square) {
        if ((code->data[square] & 1U) != 0)
            image.setPixelColor(margin + square % width, margin + square / width, Qt::black);
    }
    return image;
}

void showAddressCode(QWidget* parent, const Address& address) {
    constexpr int pixelsInASquare = 6;
    const QImage code = qrCodeOf(address);
    auto* picture = new QLabel;
    picture->setObjectName("qrCode");
    picture->setAccessibleName(FormDialog::tr("QR code of the address"));
    picture->setAlignment(Qt::AlignCenter);
    picture->setPixmap(QPixmap::fromImage(code.scaled(code.size() * pixelsInASquare)));
    auto* dialog = new FormDialog(parent, "addressCode", FormDialog::tr("Fund this wallet"), FormDialog::tr("Done"));
    dialog->addRow({}, picture);
    dialog->addIdentifier(FormDialog::tr("Address"), toText(address));
    dialog->addText(FormDialog::tr("SOL and tokens both go to this address. Fees are paid in SOL."));
    dialog->hideCancel();
    dialog->ask([dialog] { dialog->accept(); });
}

} // namespace landfall
