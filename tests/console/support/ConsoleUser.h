#pragma once

#include "ui/shell/MainWindow.h"

#include <QTemporaryDir>

#include <source_location>

namespace landfall::test {

/// A person at the console: the real window, with a home folder of its own, used by mouse and keyboard.
/// Widgets go by their object names, and only those that a person could reach count: visible, and in the dialog if one
/// is open. Each step waits for its widget. After a step has failed, the rest do nothing.
class ConsoleUser {
public:
    using Here = std::source_location;

    ConsoleUser();
    Q_DISABLE_COPY_MOVE(ConsoleUser)
    ~ConsoleUser();

    [[nodiscard]] MainWindow& window() const { return *m_window; }
    [[nodiscard]] QString path(const QString& name) const { return m_home.filePath(name); }
    QString write(const QString& name, const QByteArray& content) const;
    /// A new window, after the old one has gone without a word, as in a crash.
    void restart();

    /// With the ledger `ledgerPath()`.
    void openSandbox(Duration slotTime = 10ms, Here here = Here::current());
    [[nodiscard]] QString ledgerPath() const { return path("practice.db"); }
    /// A connection of the test's own.
    [[nodiscard]] std::unique_ptr<Ledger> ledger() const;
    /// On the engine's thread.
    void onEngine(const std::function<void(Host&)>& work, Here here = Here::current());
    /// As the chain has it.
    [[nodiscard]] std::uint64_t lamportsOf(const Address& address);

    void click(const QString& name, Here here = Here::current());
    /// Replaces the field's text.
    void type(const QString& name, const QString& text, Here here = Here::current());
    void press(Qt::Key key, Qt::KeyboardModifiers modifiers = {});
    /// An item of a combo box, or a tab.
    void choose(const QString& name, int index, Here here = Here::current());
    /// Of a table, or of the first one in a page.
    void selectRow(const QString& table, int row, Here here = Here::current());
    void pickFile(const QString& path, Here here = Here::current());
    void trigger(const QString& action, Here here = Here::current());
    void drop(const QString& path);
    /// The button of a banner.
    void follow(const QString& banner, Here here = Here::current());
    /// From the preview through the confirmation.
    void pay(Here here = Here::current());

    void expect(const std::function<bool()>& condition, const QString& what, Here here = Here::current());
    void expectText(const QString& name, const QString& part, Here here = Here::current());
    void expectNoDialog(Here here = Here::current());
    void expectCount(IntentState state, std::int64_t count, Here here = Here::current());
    void expectAtRest(Here here = Here::current());

    /// In the order of the sidebar. Each is the name of its action, and with "Button" of its button.
    [[nodiscard]] QStringList pages() const;
    /// Null if it cannot be reached.
    [[nodiscard]] QWidget* find(const QString& name) const;
    [[nodiscard]] bool canClick(const QString& name) const;
    /// All the text in and under a widget, a table's cells included. With no name, all that is on show.
    [[nodiscard]] QString textOf(const QString& name) const;

private:
    [[nodiscard]] QWidget* front() const;
    QWidget* waitFor(const QString& name, Here here);

    QTemporaryDir m_home;
    SystemClock m_clock;
    std::unique_ptr<MainWindow> m_window;
};

/// The same for the same number.
Address wallet(int number);
/// `count` rows that pay wallets 1, 2, … 0.01 SOL each.
QByteArray payouts(int count);
constexpr std::uint64_t payoutLamports = 10'000'000;
/// Waits until the first `count` of those rows are paid, and holds each wallet to exactly one payment.
void verifyPaidOnce(ConsoleUser& user, int count);

} // namespace landfall::test
