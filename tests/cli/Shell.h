#pragma once

#include "engine/core/SystemClock.h"
#include "engine/sandbox/Sandbox.h"
#include "tests/support/TestMain.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QProcess>
#include <QTemporaryDir>

#include <functional>

namespace landfall::test {

/// How a run of the program ended. A signal gives the code -1.
struct Ending {
    int code = -1;
    QString out;
    QString err;

    [[nodiscard]] QJsonObject object() const { return QJsonDocument::fromJson(out.toUtf8()).object(); }
    [[nodiscard]] QJsonArray array() const { return QJsonDocument::fromJson(out.toUtf8()).array(); }
};

/// A user's own folder, in which the real program runs with no terminal.
class Shell {
public:
    static inline const QString ledger = "ledger.db";
    static constexpr int waitLimitMs = 120'000;

    [[nodiscard]] QString path(const QString& name) const { return m_folder.filePath(name); }
    [[nodiscard]] bool has(const QString& name) const;
    void write(const QString& name, const QString& content) const;
    [[nodiscard]] QByteArray read(const QString& name) const;

    static Address person(int number);
    /// What `writePayroll` owes that person.
    static Lamports wage(int number);
    /// payouts.csv, for the people 0 to `count` - 1, with the references …
    void writePayroll(int count) const;

    /// `inChild` runs just before the program starts.
    [[nodiscard]] std::unique_ptr<QProcess> start(const QStringList& words,
                                                  const std::function<void()>& inChild = {}) const;
    static Ending finish(QProcess& process);
    Ending run(const QStringList& words, const std::function<void()>& inChild = {}) const;

    /// The words, with the test's ledger.
    static QStringList onLedger(const QStringList& words);
    /// The words, with the test's ledger and a quick sandbox.
    static QStringList onSandbox(const QStringList& words);
    static QStringList paying(const QStringList& more = {});
    /// Types the suggested command that has this word into a shell.
    Ending follow(const Ending& ending, const QString& word) const;

    [[nodiscard]] QJsonArray table(const QString& name) const;
    /// The practice chain of the test's ledger, while the program is not running.
    [[nodiscard]] std::unique_ptr<Sandbox> chain();
    /// Of the first `count` people, how many the chain shows with exactly their wage.
    [[nodiscard]] int paidOnce(int count);

private:
    [[nodiscard]] std::unique_ptr<QProcess> prepare() const;

    QTemporaryDir m_folder;
    SystemClock m_clock;
};

/// Makes this process meet a full disk at that size of a file.
void limitFileSize(std::size_t bytes);

/// Reads stderr until it has the text. False if the program ends first.
bool awaitNote(QProcess& process, const QByteArray& text);

} // namespace landfall::test

#define VERIFY_EXIT(ending, expected)                                                                                  \
    do {                                                                                                               \
        const landfall::test::Ending& checked = (ending);                                                              \
        QVERIFY2(checked.code == (expected), qPrintable(QString::number(checked.code) + u'\n' +                        \
                                                        checked.err.right(1500) + checked.out.right(1500)));           \
    } while (false)
