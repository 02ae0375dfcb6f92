#include "tests/console/support/ConsoleUser.h"

#include "engine/sandbox/Sandbox.h"
#include "ui/kit/Labels.h"
#include "ui/session/Preferences.h"
#include "ui/shell/Workspace.h"

#include <QAbstractButton>
#include <QAbstractItemView>
#include <QActionGroup>
#include <QApplication>
#include <QDropEvent>
#include <QLineEdit>
#include <QMimeData>
#include <QSettings>
#include <QTabBar>
#include <QTableView>
#include <QTest>
#include <QTextEdit>
#include <QThreadPool>

namespace landfall::test {
namespace {

constexpr int patienceMilliseconds = 90'000;

QString ownText(const QWidget* widget) {
    if (const auto* label = qobject_cast<const QLabel*>(widget))
        return label->text();
    if (const auto* status = qobject_cast<const kit::StatusLabel*>(widget))
        return status->status().word;
    if (const auto* button = qobject_cast<const QAbstractButton*>(widget))
        return button->text();
    if (const auto* field = qobject_cast<const QLineEdit*>(widget))
        return field->displayText() + field->placeholderText();
    if (const auto* sheet = qobject_cast<const QTextEdit*>(widget))
        return sheet->toPlainText();
    QStringList cells;
    if (const auto* view = qobject_cast<const QAbstractItemView*>(widget); view && !view->inherits("QHeaderView")) {
        for (int row = 0; row < view->model()->rowCount(); ++row) {
            for (int column = 0; column < view->model()->columnCount(); ++column)
                cells << view->model()->index(row, column).data().toString();
        }
    }
    return cells.join(u'|');
}

QString shownText(const QWidget* widget) {
    QStringList texts{ownText(widget)};
    for (const QWidget* child : widget->findChildren<QWidget*>()) {
        if (child->isVisible())
            texts << ownText(child);
    }
    texts.removeAll(QString());
    return texts.join(u'\n');
}

} // namespace

Address wallet(int number) {
    std::array<std::uint8_t, Keypair::seedSize> seed{7};
    std::memcpy(&seed[1], &number, sizeof number);
    return Keypair(seed).address();
}

QByteArray payouts(int count) {
    QString text = "recipient,amount,reference\n";
    for (int number = 1; number <= count; ++number)
        text += fill("%1,0.01,REF-%2\n", wallet(number), number);
    return text.toUtf8();
}

ConsoleUser::ConsoleUser() {
    qputenv("XDG_DATA_HOME", path("data").toUtf8());
    QCoreApplication::setOrganizationName("landfall");
    QCoreApplication::setAttribute(Qt::AA_DontUseNativeDialogs);
    for (const auto format : {QSettings::NativeFormat, QSettings::IniFormat})
        QSettings::setPath(format, QSettings::UserScope, path("config"));
    preferences::operatorName.set("operator");
    restart();
}

ConsoleUser::~ConsoleUser() {
    m_window.reset();
    QThreadPool::globalInstance()->waitForDone();
}

QString ConsoleUser::write(const QString& name, const QByteArray& content) const {
    QFile file(path(name));
    require(file.open(QIODevice::WriteOnly) && file.write(content) == content.size(), "a test's file is written");
    return file.fileName();
}

void ConsoleUser::restart() {
    m_window.reset();
    m_window = std::make_unique<MainWindow>();
    m_window->resize(1280, 720);
    m_window->show();
    m_window->activateWindow();
}

void ConsoleUser::openSandbox(Duration slotTime, Here here) {
    m_window->open({.ledgerPath = ledgerPath(),
                    .mode = LedgerProfile::Mode::Create,
                    .sandbox = true,
                    .sandboxSlotTime = slotTime});
    expectText("balance", "SOL", here);
}

std::unique_ptr<Ledger> ConsoleUser::ledger() const {
    return Ledger::open(ledgerPath(), m_clock, Access::Read);
}

void ConsoleUser::onEngine(const std::function<void(Host&)>& work, Here here) {
    if (QTest::currentTestFailed())
        return;
    bool done = false;
    QObject context;
    m_window->workspace()->session()->run(&context, work, [&] { done = true; });
    expect([&] { return done; }, "work on the engine's thread", here);
}

std::uint64_t ConsoleUser::lamportsOf(const Address& address) {
    Lamports balance;
    onEngine([&](Host& host) { balance = host.sandbox()->balance(address); });
    return balance.value;
}

void ConsoleUser::click(const QString& name, Here here) {
    if (QWidget* widget = waitFor(name, here))
        QTest::mouseClick(widget, Qt::LeftButton, {}, {8, widget->height() / 2});
}

void ConsoleUser::type(const QString& name, const QString& text, Here here) {
    if (QWidget* widget = waitFor(name, here)) {
        widget->setFocus();
        QTest::keyClick(widget, Qt::Key_A, Qt::ControlModifier);
        QTest::keyClick(widget, Qt::Key_Delete);
        QTest::keyClicks(widget, text);
    }
}

void ConsoleUser::press(Qt::Key key, Qt::KeyboardModifiers modifiers) {
    front()->activateWindow();
    expect([this] { return front()->isActiveWindow(); }, "the window to take keys");
    QTest::keyClick(front()->focusWidget() ? front()->focusWidget() : front(), key, modifiers);
}

void ConsoleUser::choose(const QString& name, int index, Here here) {
    QWidget* widget = waitFor(name, here);
    if (const auto* tabs = qobject_cast<QTabBar*>(widget)) {
        QTest::mouseClick(widget, Qt::LeftButton, {}, tabs->tabRect(index).center());
    } else if (widget) {
        QTest::keyClick(widget, Qt::Key_Home);
        for (int step = 0; step < index; ++step)
            QTest::keyClick(widget, Qt::Key_Down);
    }
}

void ConsoleUser::selectRow(const QString& table, int row, Here here) {
    const QWidget* found = waitFor(table, here);
    const auto* view = !found || found->inherits("QTableView") ? qobject_cast<const QTableView*>(found)
                                                               : found->findChild<QTableView*>();
    expect([&] { return view->model()->rowCount() > row; }, "a row of " + table, here);
    if (!QTest::currentTestFailed())
        QTest::mouseClick(view->viewport(), Qt::LeftButton, {},
                          view->visualRect(view->model()->index(row, 0)).center());
}

void ConsoleUser::pickFile(const QString& path, Here here) {
    expect([this] { return front()->inherits("QFileDialog"); }, "a file dialog", here);
    if (auto* field = qobject_cast<QLineEdit*>(waitFor("fileNameEdit", here))) {
        field->setText(path);
        QTest::keyClick(field, Qt::Key_Return);
    }
}

void ConsoleUser::trigger(const QString& action, Here here) {
    const auto found = [&] { return m_window->findChild<QAction*>(action); };
    expect([&] { return found() && found()->isEnabled(); }, "the action " + action, here);
    if (!QTest::currentTestFailed())
        found()->trigger();
}

void ConsoleUser::drop(const QString& path) {
    QMimeData data;
    data.setUrls({QUrl::fromLocalFile(path)});
    QDragEnterEvent enter({1, 1}, Qt::CopyAction, &data, Qt::LeftButton, {});
    QDropEvent drop({1, 1}, Qt::CopyAction, &data, Qt::LeftButton, {});
    QCoreApplication::sendEvent(m_window.get(), &enter);
    if (enter.isAccepted())
        QCoreApplication::sendEvent(m_window.get(), &drop);
}

void ConsoleUser::follow(const QString& banner, Here here) {
    const auto button = [&] { return find(banner)->findChild<QWidget*>("bannerAction"); };
    expect([&] { return find(banner) && button()->isVisible(); }, "the button of " + banner, here);
    if (!QTest::currentTestFailed())
        QTest::mouseClick(button(), Qt::LeftButton);
}

void ConsoleUser::pay(Here here) {
    click("pay", here);
    click("submit", here);
    expectNoDialog(here);
}

void ConsoleUser::expect(const std::function<bool()>& condition, const QString& what, Here here) {
    if (QTest::currentTestFailed() || QTest::qWaitFor(condition, patienceMilliseconds))
        return;
    const QString message = "Waited in vain for " + what + ". On show:\n" + shownText(front()).left(3000);
    QTest::qFail(qUtf8Printable(message), here.file_name(), static_cast<int>(here.line()));
}

void ConsoleUser::expectText(const QString& name, const QString& part, Here here) {
    expect([&] { return textOf(name).contains(part); }, fill("“%1” in %2", part, name), here);
}

void ConsoleUser::expectNoDialog(Here here) {
    expect([this] { return front() == m_window.get(); }, "the dialog to close", here);
}

void ConsoleUser::expectCount(IntentState state, std::int64_t count, Here here) {
    if (QTest::currentTestFailed())
        return;
    const auto opened = ledger();
    expect([&] { return opened->runs.totals().count(state) == count; }, fill("%1 %2", count, nameOf(state)), here);
}

void ConsoleUser::expectAtRest(Here here) {
    expect([this] { return !m_window->workspace()->session()->state().sending; }, "sending to end", here);
}

QStringList ConsoleUser::pages() const {
    QStringList names;
    for (const QAction* action : m_window->findChild<QActionGroup*>("pages")->actions())
        names << action->objectName();
    return names;
}

QWidget* ConsoleUser::find(const QString& name) const {
    if (front()->objectName() == name)
        return front();
    for (QWidget* widget : front()->findChildren<QWidget*>(name)) {
        if (widget->isVisible() && widget->window() == front())
            return widget;
    }
    return nullptr;
}

bool ConsoleUser::canClick(const QString& name) const {
    return find(name) && find(name)->isEnabled();
}

QString ConsoleUser::textOf(const QString& name) const {
    const QWidget* widget = name.isEmpty() ? front() : find(name);
    return widget ? shownText(widget) : QString();
}

QWidget* ConsoleUser::front() const {
    QWidget* dialog = QApplication::activeModalWidget();
    return dialog && m_window->findChildren<QWidget*>().contains(dialog) ? dialog : m_window.get();
}

QWidget* ConsoleUser::waitFor(const QString& name, Here here) {
    expect([&] { return canClick(name); }, name, here);
    return QTest::currentTestFailed() ? nullptr : find(name);
}

void verifyPaidOnce(ConsoleUser& user, int count) {
    user.expectCount(IntentState::Paid, count);
    user.expectAtRest();
    for (int number = 1; number <= count && !QTest::currentTestFailed(); ++number)
        QCOMPARE(user.lamportsOf(wallet(number)), payoutLamports);
}

} // namespace landfall::test
