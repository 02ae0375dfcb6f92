#pragma once

#include "models/Status.h"

#include <QFrame>

#include <functional>

class QLabel;
class QPushButton;
class QToolButton;

namespace landfall::kit {

/// A message in the page instead of a dialog, with its remedy beside it. Hidden until it has one.
class Banner : public QFrame {
    Q_OBJECT
public:
    explicit Banner(QWidget* parent = nullptr);

    void showMessage(Tone tone, const QString& text, const QString& actionText = {}, std::function<void()> action = {});
    void dismiss();
    /// Whether it has a close button, as it does at first.
    void setClosable(bool closable);

    /// Empty once dismissed.
    [[nodiscard]] QString text() const;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    Tone m_tone = Tone::Plain;
    QLabel* m_text;
    QPushButton* m_button;
    QToolButton* m_close;
    std::function<void()> m_action;
};

} // namespace landfall::kit
