#pragma once

#include "models/Status.h"

#include <QDialog>

#include <functional>

class QDialogButtonBox;
class QFormLayout;
class QLabel;
class QLineEdit;
class QPushButton;

namespace landfall {

namespace kit {
class Banner;
}

/// Every question that the console asks: a heading, facts and fields, and a button that names the act. It stays open
/// until the act has succeeded, shows a refusal in place, and deletes itself.
class FormDialog : public QDialog {
    Q_OBJECT
public:
    enum class Stakes {
        Routine,     ///< Enter submits.
        Serious,     ///< Enter cancels.
        Destructive, ///< Enter cancels, and the button is red.
    };

    FormDialog(QWidget* parent, const QString& name, const QString& heading, const QString& verb,
               Stakes stakes = Stakes::Routine);

    QLabel* addText(const QString& text, Tone tone = Tone::Plain);
    /// It scrolls past a few lines, so that the buttons stay on the screen.
    void addLongText(const QString& text, Tone tone);
    void addFact(const QString& label, const QString& value, Tone tone = Tone::Plain);
    /// An address or a signature, in full.
    void addIdentifier(const QString& label, const QString& value);
    /// With an empty label, the widget takes the whole width.
    void addRow(const QString& label, QWidget* widget);
    QLineEdit* addField(const QString& name, const QString& label, const QString& placeholder = {});
    QLineEdit* addRequiredField(const QString& name, const QString& label, const QString& placeholder = {});

    /// The button works only while every condition holds. Typing in a field checks them again.
    void require(std::function<bool()> condition);
    void checkConditions();
    /// Keeps the button locked for a moment, so that it cannot be pressed unread.
    void holdFor(std::chrono::seconds wait);
    /// A second way forward, beside the button.
    QPushButton* addAlternative(const QString& name, const QString& text);
    /// For a dialog that only informs.
    void hideCancel();

    /// Opens the dialog. `submit` is called once for each try, and ends it with `accept` or `fail`. An Error that it
    /// throws is a failure.
    void ask(std::function<void()> submit);
    /// The same for an act that the ledger records under a name. Before the first of them, it asks for that name.
    void askSigned(std::function<void()> submit);
    void fail(const QString& message);
    [[nodiscard]] std::function<void(const QString&)> failer();

    void done(int result) override;

private:
    void submit();
    void countDown();

    QString m_verb;
    QFormLayout* m_form;
    kit::Banner* m_error;
    QDialogButtonBox* m_buttons;
    QPushButton* m_submitButton;
    QPushButton* m_cancelButton;
    std::vector<std::function<bool()>> m_conditions;
    std::function<void()> m_submit;
    std::chrono::seconds m_hold{};
    bool m_busy = false;
};

} // namespace landfall
