#include "ui/dialogs/SecretField.h"

#include "engine/core/Error.h"

#include <sodium.h>

namespace landfall {

QLineEdit* addSecretField(FormDialog& dialog, const QString& name, const QString& label, const QString& placeholder) {
    QLineEdit* field = dialog.addField(name, label, placeholder);
    field->setEchoMode(QLineEdit::Password);
    return field;
}

std::shared_ptr<const Secret> secretIn(const QLineEdit& field) {
    QByteArray text = field.text().toUtf8();
    auto secret = std::make_shared<const Secret>(
        Secret::copyOf(ByteView(reinterpret_cast<const std::uint8_t*>(text.constData()), text.size())));
    sodium_memzero(text.data(), text.size());
    return secret;
}

std::shared_ptr<const Secret> takeSecretFrom(QLineEdit& field) {
    std::shared_ptr<const Secret> secret = secretIn(field);
    field.clear();
    return secret;
}

Secret pinFrom(const Secret& typed) {
    if (typed.bytes().empty())
        throw Refusal(FormDialog::tr("This token needs its PIN."));
    return Secret::copyOf(typed.bytes());
}

} // namespace landfall
