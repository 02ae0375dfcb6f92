#include "ui/kit/IconView.h"

#include <QPainter>

namespace landfall::kit {

IconView::IconView(int side, QIcon icon, QWidget* parent) : QWidget(parent), m_icon(std::move(icon)) {
    setFixedSize(side, side);
}

void IconView::setIcon(const QIcon& icon) {
    m_icon = icon;
    update();
}

void IconView::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    m_icon.paint(&painter, rect());
}

} // namespace landfall::kit
