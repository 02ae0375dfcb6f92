#pragma once

#include <QIcon>
#include <QWidget>

namespace landfall::kit {

/// An icon in a layout. Unlike a label's pixmap, it follows the theme and the screen's scale.
class IconView : public QWidget {
public:
    explicit IconView(int side, QIcon icon = {}, QWidget* parent = nullptr);
    void setIcon(const QIcon& icon);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QIcon m_icon;
};

} // namespace landfall::kit
