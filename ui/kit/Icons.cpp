#include "ui/kit/Icons.h"

#include "ui/kit/Theme.h"

#include <QApplication>
#include <QFile>
#include <QIconEngine>
#include <QImageReader>
#include <QPainter>
#include <QPalette>
#include <QPixmapCache>

namespace landfall::kit {
namespace {

class TintedIcon : public QIconEngine {
public:
    /// Without a tone it is white.
    TintedIcon(const QString& name, std::optional<Tone> tone) : m_path(":/icons/" + name + ".svg"), m_tone(tone) {}

    [[nodiscard]] QIconEngine* clone() const override { return new TintedIcon(*this); }
    bool isNull() override { return !QFile::exists(m_path); }

    QPixmap pixmap(const QSize& size, QIcon::Mode mode, QIcon::State /*state*/) override {
        const QColor color = mode == QIcon::Disabled ? QApplication::palette().color(QPalette::Disabled, QPalette::Text)
                             : m_tone                ? colorOf(*m_tone)
                                                     : QColor(Qt::white);
        const int side = std::min(size.width(), size.height());
        const QString key = fill(QStringLiteral("%1 %2 %3 %4"), m_path, color.name(), size.width(), size.height());
        QPixmap tinted;
        if (QPixmapCache::find(key, &tinted))
            return tinted;
        QImageReader reader(m_path);
        reader.setScaledSize({side, side});
        QImage image = reader.read().copy({{}, size});
        if (!image.isNull()) {
            QPainter painter(&image);
            painter.setCompositionMode(QPainter::CompositionMode_SourceIn);
            painter.fillRect(image.rect(), color);
        }
        tinted = QPixmap::fromImage(image);
        QPixmapCache::insert(key, tinted);
        return tinted;
    }

    void paint(QPainter* painter, const QRect& rect, QIcon::Mode mode, QIcon::State state) override {
        painter->drawPixmap(rect, pixmap(rect.size() * painter->device()->devicePixelRatio(), mode, state));
    }

    /// Spare width stays empty on the right, which keeps a button's icon off its text.
    [[nodiscard]] QSize actualSize(const QSize& size, QIcon::Mode /*mode*/, QIcon::State /*state*/) override {
        return size.boundedTo({size.width(), size.width()});
    }

private:
    QString m_path;
    std::optional<Tone> m_tone;
};

} // namespace

QIcon icon(const QString& name, Tone tone) {
    return QIcon(new TintedIcon(name, tone));
}

QIcon icon(const Status& status) {
    return icon(status.icon, status.tone);
}

QIcon iconOnFill(const QString& name) {
    return QIcon(new TintedIcon(name, std::nullopt));
}

QIcon applicationIcon() {
    return QIcon(":/icons/landfall.svg");
}

} // namespace landfall::kit
