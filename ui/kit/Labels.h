#pragma once

#include "ui/kit/Theme.h"

#include <QLabel>

namespace landfall::kit {

// Qt guesses whether a text is markup. Everything here shows text as it is, so use it for every label and tooltip.

[[nodiscard]] QLabel* label(const QString& text = {}, Tone tone = Tone::Plain);
[[nodiscard]] QLabel* label(const QString& text, Look look);
/// Wraps, and can be selected with the mouse.
[[nodiscard]] QLabel* paragraph(const QString& text = {}, Tone tone = Tone::Plain);
/// What to give `setToolTip`.
[[nodiscard]] QString plainToolTip(const QString& text);
/// For buttons, menus and tabs, where an ampersand would mark a shortcut.
[[nodiscard]] QString withoutMnemonics(QString text);

/// One line that gives way in a narrow place. Its tooltip and its Copy menu have the whole text.
class ElidedLabel : public QLabel {
    Q_OBJECT
public:
    explicit ElidedLabel(const QString& text = {}, QWidget* parent = nullptr);
    /// Monospace, and elided in the middle.
    [[nodiscard]] static ElidedLabel* forIdentifier(const QString& text = {});

    [[nodiscard]] QSize minimumSizeHint() const override;

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    Qt::TextElideMode m_mode = Qt::ElideRight;
};

/// A status as a pill: icon and word on its tone's tint.
class StatusLabel : public QWidget {
    Q_OBJECT
public:
    explicit StatusLabel(QWidget* parent = nullptr);

    void setStatus(const Status& status);
    [[nodiscard]] const Status& status() const { return m_status; }
    [[nodiscard]] QSize sizeHint() const override;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    Status m_status;
};

} // namespace landfall::kit
