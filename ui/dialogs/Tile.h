#pragma once

#include <QPushButton>

class QHBoxLayout;

namespace landfall {

/// A large button for one of a few ways to begin.
class Tile : public QPushButton {
public:
    Tile(const QString& name, const QString& iconName, const QString& heading, const QString& sentence);

    [[nodiscard]] static QHBoxLayout* centered(const QList<Tile*>& tiles);
    [[nodiscard]] QSize sizeHint() const override;
};

} // namespace landfall
