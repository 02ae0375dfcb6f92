#include "ui/dialogs/FormDialog.h"

#include "engine/core/Error.h"
#include "engine/text/Wording.h"
#include "ui/kit/Banner.h"
#include "ui/kit/Labels.h"
#include "ui/kit/Layouts.h"
#include "ui/session/Preferences.h"

#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLineEdit>
#include <QTimer>

namespace landfall {
namespace {

constexpr int dialogWidthInDigits = 72;

} // namespace

FormDialog::FormDialog(QWidget* parent, const QString& name, const QString& heading, const QString& verb, Stakes stakes)
    : QDialog(parent), m_verb(verb), m_form(new QFormLayout), m_error(new kit::Banner), m_buttons(new QDialogButtonBox),
      m_submitButton(
          kit::button("submit", {}, {}, stakes == Stakes::Destructive ? kit::Look::Destructive : kit::Look::Primary)),
      m_cancelButton(kit::button("cancel", {})) {
    setObjectName(name);
    setWindowTitle(heading);
    m_error->setObjectName("dialogError");
    m_error->setClosable(false);
    m_form->setHorizontalSpacing(kit::space::large);
    m_form->setVerticalSpacing(kit::space::small);
    m_form->setFieldGrowthPolicy(QFormLayout::AllNonFixedFieldsGrow);

    QLabel* title = kit::label(heading, kit::Look::Title);
    title->setWordWrap(true);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(kit::space::huge, kit::space::huge, kit::space::huge, kit::space::large);
    layout->setSpacing(kit::space::medium);
    layout->setSizeConstraint(QLayout::SetFixedSize);
    layout->addStrut(fontMetrics().horizontalAdvance(u'0') * dialogWidthInDigits);
    layout->addWidget(title);
    layout->addLayout(m_form);
    layout->addWidget(m_error);
    layout->addWidget(m_buttons);

    m_buttons->addButton(m_submitButton, QDialogButtonBox::AcceptRole);
    m_buttons->addButton(m_cancelButton, QDialogButtonBox::RejectRole);
    m_submitButton->setAutoDefault(stakes == Stakes::Routine);
    (stakes == Stakes::Routine ? m_submitButton : m_cancelButton)->setDefault(true);
    connect(m_buttons, &QDialogButtonBox::accepted, this, &FormDialog::submit);
    connect(m_buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
}

QLabel* FormDialog::addText(const QString& text, Tone tone) {
    QLabel* paragraph = kit::paragraph(text, tone);
    m_form->addRow(paragraph);
    return paragraph;
}

void FormDialog::addLongText(const QString& text, Tone tone) {
    constexpr int mostLines = 7;
    QLabel* paragraph = kit::paragraph(text, tone);
    QWidget* area = kit::scrolling(paragraph);
    const int width = fontMetrics().horizontalAdvance(u'0') * dialogWidthInDigits - kit::space::large;
    area->setFixedHeight(std::min(paragraph->heightForWidth(width), fontMetrics().lineSpacing() * mostLines) +
                         kit::space::small);
    m_form->addRow(area);
}

void FormDialog::addFact(const QString& label, const QString& value, Tone tone) {
    m_form->addRow(kit::label(label, Tone::Muted), kit::paragraph(value, tone));
}

void FormDialog::addIdentifier(const QString& label, const QString& value) {
    m_form->addRow(kit::label(label, Tone::Muted), kit::ElidedLabel::forIdentifier(value));
}

void FormDialog::addRow(const QString& label, QWidget* widget) {
    if (label.isEmpty()) {
        m_form->addRow(widget);
        return;
    }
    widget->setAccessibleName(label);
    kit::addFormRow(m_form, kit::label(label), widget);
}

QLineEdit* FormDialog::addField(const QString& name, const QString& label, const QString& placeholder) {
    auto* field = new QLineEdit;
    field->setObjectName(name);
    field->setPlaceholderText(placeholder);
    addRow(label, field);
    return field;
}

QLineEdit* FormDialog::addRequiredField(const QString& name, const QString& label, const QString& placeholder) {
    QLineEdit* field = addField(name, label, placeholder);
    require([field] { return !field->text().trimmed().isEmpty(); });
    return field;
}

void FormDialog::require(std::function<bool()> condition) {
    m_conditions.push_back(std::move(condition));
}

void FormDialog::checkConditions() {
    const bool met = std::ranges::all_of(m_conditions, [](const auto& condition) { return condition(); });
    const QString verb = kit::withoutMnemonics(m_verb);
    m_submitButton->setEnabled(met && !m_busy && m_hold == 0s);
    m_submitButton->setText(m_busy ? tr("Working…") : m_hold > 0s ? fill("%1 (%2)", verb, m_hold.count()) : verb);
    // An act that has begun cannot be called back.
    m_cancelButton->setText(m_busy ? tr("Hide") : tr("Cancel"));
}

void FormDialog::holdFor(std::chrono::seconds wait) {
    m_hold = wait;
    if (m_hold > 0s)
        QTimer::singleShot(1s, this, &FormDialog::countDown);
}

void FormDialog::countDown() {
    holdFor(m_hold - 1s);
    checkConditions();
}

QPushButton* FormDialog::addAlternative(const QString& name, const QString& text) {
    QPushButton* button = kit::button(name, text);
    button->setAutoDefault(false);
    m_buttons->addButton(button, QDialogButtonBox::ActionRole);
    return button;
}

void FormDialog::hideCancel() {
    m_cancelButton->hide();
}

void FormDialog::ask(std::function<void()> submit) {
    m_submit = std::move(submit);
    QWidget* first = nullptr;
    for (QLineEdit* field : findChildren<QLineEdit*>()) {
        connect(field, &QLineEdit::textChanged, this, &FormDialog::checkConditions);
        if (!first && field->text().isEmpty())
            first = field;
    }
    checkConditions();
    open();
    (first ? first : m_cancelButton->isDefault() ? m_cancelButton : m_submitButton)->setFocus();
}

void FormDialog::askSigned(std::function<void()> submit) {
    if (preferences::operatorName.isSet())
        return ask(std::move(submit));
    const QLineEdit* name =
        addRequiredField("userName", tr("Your name"), tr("Asked once, and recorded with each of your acts"));
    ask([name, submit = std::move(submit)] {
        preferences::operatorName.set(name->text().trimmed());
        submit();
    });
}

void FormDialog::submit() {
    if (m_busy || !isVisible())
        return;
    m_busy = true;
    m_error->dismiss();
    checkConditions();
    try {
        m_submit();
    } catch (const Error& error) {
        fail(toText(error));
    }
}

void FormDialog::fail(const QString& message) {
    m_busy = false;
    m_error->showMessage(Tone::Danger, message);
    checkConditions();
    if (!isVisible())
        open();
}

std::function<void(const QString&)> FormDialog::failer() {
    return [this](const QString& message) { fail(message); };
}

void FormDialog::done(int result) {
    // A hidden dialog waits for its act to end, and comes back if that fails.
    if (m_busy && result == Rejected) {
        hide();
        return;
    }
    QDialog::done(result);
    deleteLater();
}

} // namespace landfall
