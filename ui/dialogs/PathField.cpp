#include "ui/dialogs/PathField.h"

#include "ui/kit/Icons.h"

#include <QAction>
#include <QFileDialog>

namespace landfall {

void chooseFile(QWidget* parent, const QString& title, const QString& filter, FileUse use,
                const std::function<void(const QString&)>& chosen) {
    auto* dialog = new QFileDialog(parent->window(), title, {}, filter + ";;" + PathField::tr("All files (*)"));
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setFileMode(use == FileUse::Open ? QFileDialog::ExistingFile : QFileDialog::AnyFile);
    dialog->setAcceptMode(use == FileUse::Open ? QFileDialog::AcceptOpen : QFileDialog::AcceptSave);
    dialog->setOption(QFileDialog::DontConfirmOverwrite);
    QObject::connect(dialog, &QFileDialog::fileSelected, parent, chosen, Qt::QueuedConnection);
    dialog->open();
}

PathField::PathField(const QString& name, const QString& filter, FileUse use) {
    setObjectName(name);
    QAction* browse = addAction(kit::icon("open"), TrailingPosition);
    browse->setText(tr("Browse…"));
    browse->setToolTip(tr("Browse… (Ctrl+O)"));
    browse->setShortcut(QKeySequence::Open);
    browse->setShortcutContext(Qt::WidgetShortcut);
    connect(browse, &QAction::triggered, this, [this, filter, use] {
        chooseFile(this, accessibleName(), filter, use, [this](const QString& path) { setText(path); });
    });
}

QString PathField::path() const {
    const QString typed = text().trimmed();
    return typed.startsWith(u"~/") ? QDir::homePath() + typed.mid(1) : typed;
}

} // namespace landfall
