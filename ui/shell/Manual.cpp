#include "ui/shell/Manual.h"

#include "ui/kit/Theme.h"

#include <QAction>

namespace landfall {
namespace {

constexpr QSize manualSize{900, 660};
constexpr int pictureWidth = 820;

} // namespace

Manual::Manual(QWidget* parent) : QTextBrowser(parent) {
    setObjectName("manual");
    setWindowFlag(Qt::Window);
    setWindowTitle(tr("Landfall's manual"));
    setAccessibleName(windowTitle());
    setOpenExternalLinks(true);
    document()->setDocumentMargin(kit::space::huge);
    addAction(QString(), QKeySequence::Cancel, this, &QWidget::close);
    resize(manualSize);
}

void Manual::showPage(QWidget* parent, const QString& page) {
    auto* manual = parent->findChild<Manual*>();
    if (!manual)
        manual = new Manual(parent);
    manual->setSource(QUrl("qrc:/docs/" + page));
    manual->show();
    manual->activateWindow();
}

QVariant Manual::loadResource(int type, const QUrl& name) {
    QVariant resource = QTextBrowser::loadResource(type, name);
    if (type != QTextDocument::ImageResource)
        return resource;
    return QImage::fromData(resource.toByteArray()).scaledToWidth(pictureWidth, Qt::SmoothTransformation);
}

} // namespace landfall
