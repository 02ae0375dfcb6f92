#include "ui/dialogs/Tile.h"

#include "ui/kit/IconView.h"
#include "ui/kit/Icons.h"
#include "ui/kit/Labels.h"
#include "ui/kit/Layouts.h"

namespace landfall {

Tile::Tile(const QString& name, const QString& iconName, const QString& heading, const QString& sentence) {
    setObjectName(name);
    setAccessibleName(heading);
    setAccessibleDescription(sentence);
    setAutoDefault(true);
    setCursor(Qt::PointingHandCursor);
    kit::setLook(this, kit::Look::Tile);

    QLabel* explanation = kit::label(sentence, Tone::Muted);
    explanation->setWordWrap(true);
    explanation->setAlignment(Qt::AlignTop);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(kit::space::large, kit::space::large, kit::space::large, kit::space::large);
    layout->setSpacing(kit::space::small);
    layout->addWidget(new kit::IconView(28, kit::icon(iconName, Tone::Active)));
    layout->addWidget(kit::label(heading, kit::Look::Heading));
    layout->addWidget(explanation, 1);
    for (QWidget* part : findChildren<QWidget*>())
        part->setAttribute(Qt::WA_TransparentForMouseEvents);
}

QHBoxLayout* Tile::centered(const QList<Tile*>& tiles) {
    QList<QWidget*> widgets{nullptr};
    std::ranges::copy(tiles, std::back_inserter(widgets));
    return kit::row(widgets << nullptr, kit::space::large);
}

QSize Tile::sizeHint() const {
    const int width = fontMetrics().horizontalAdvance(u'0') * 28;
    return {width, layout()->heightForWidth(width)};
}

} // namespace landfall
