#pragma once

#include "tests/support/Eventually.h"
#include "tests/support/ScribedLedger.h"
#include "tests/support/TestMain.h"
#include "ui/kit/SheetView.h"
#include "ui/kit/StateView.h"
#include "ui/records/FileSaver.h"
#include "ui/records/RecordPages.h"

#include <QFileDialog>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QTableView>

namespace landfall::test {

/// The real pages in a window, one at a time, as the console shows them.
class PagesOnShow {
public:
    PagesOnShow(const ScribedLedger& scribed, RecordPage first, Access access = Access::Read)
        : feed(scribed.path(), access) {
        using enum RecordPage;
        for (const RecordPage each : {Overview, Intents, Transactions, Attempts, Audit, Activity, Payees})
            window.addWidget(pages.page(each));
        QObject::connect(&pages, &RecordHub::pageRequested, &window, [this](RecordPage page) { go(page); });
        go(first);
        window.resize(1080, 620);
        window.show();
        require(QTest::qWaitForWindowActive(&window, 60'000), "the window was not shown");
    }

    void go(RecordPage page) { window.setCurrentWidget(pages.page(page)); }
    [[nodiscard]] bool isAt(RecordPage page) const { return window.currentWidget() == pages.page(page); }

    /// On the page that is on show.
    template <class Widget>
    [[nodiscard]] Widget* find(const QString& name = {}) const {
        return window.currentWidget()->findChild<Widget*>(name);
    }
    [[nodiscard]] QString label(const QString& name) const {
        const auto* found = find<QLabel>(name);
        return found && found->isVisible() ? found->text() : QString();
    }
    [[nodiscard]] bool offers(const QString& button) const {
        const auto* found = find<QPushButton>(button);
        return found && found->isVisible() && found->isEnabled();
    }
    void click(const QString& button) const {
        EVENTUALLY(offers(button));
        QTest::mouseClick(find<QPushButton>(button), Qt::LeftButton);
    }
    /// Sent to whatever has the focus.
    void press(Qt::Key key, Qt::KeyboardModifiers modifiers = {}) const {
        QTest::keyClick(window.windowHandle(), key, modifiers);
    }

    [[nodiscard]] QTableView& table() const { return *find<QTableView>(); }
    [[nodiscard]] int rows() const { return table().model()->rowCount(); }
    [[nodiscard]] QString cell(int row, int column) const {
        return table().model()->index(row, column).data().toString();
    }
    void clickRow(int row, Qt::KeyboardModifiers modifiers = {}) const {
        EVENTUALLY(table().isVisible() && row < rows());
        const QModelIndex index = table().model()->index(row, 0);
        table().scrollTo(index);
        QTest::mouseClick(table().viewport(), Qt::LeftButton, modifiers, table().visualRect(index).center());
    }
    [[nodiscard]] QString sheet() const {
        return find<kit::SheetView>()->isVisible() ? find<kit::SheetView>()->toPlainText() : QString();
    }
    [[nodiscard]] kit::StateView::State state() const { return find<kit::StateView>()->state(); }

    /// Answers the file dialog that is open.
    void saveAs(const QString& path) const {
        auto* dialog = find<QFileDialog>();
        QVERIFY(dialog);
        dialog->setOption(QFileDialog::DontConfirmOverwrite);
        dialog->findChild<QLineEdit*>("fileNameEdit")->setText(path);
        static_cast<QDialog*>(dialog)->accept();
        EVENTUALLY(!find<QFileDialog>() && !saving().isEmpty() && !saving().startsWith("Saving"));
    }
    [[nodiscard]] QString saving() const { return find<FileSaver>()->text(); }

    QStackedWidget window;
    LedgerFeed feed;
    RecordPages pages{feed};
};

inline QByteArray contentsOf(const QString& path) {
    QFile file(path);
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

} // namespace landfall::test
