#include "tests/support/TestMain.h"

#include <QCoreApplication>

#include <map>

namespace landfall::test {
namespace {

auto& registry() {
    static std::map<QString, std::function<std::unique_ptr<QObject>()>> classes;
    return classes;
}

} // namespace

bool registerTest(const char* name, std::function<std::unique_ptr<QObject>()> create) {
    return registry().emplace(QString::fromLatin1(name), std::move(create)).second;
}

int runTests(int argc, char** argv) {
    QStringList arguments;
    for (int i = 0; i < argc; ++i)
        arguments << QString::fromLocal8Bit(argv[i]);
    const QString only = argc > 1 && registry().contains(arguments[1]) ? arguments.takeAt(1) : QString();
    // From the second qExec() on, Qt 6.4's crash handler calls itself for ever.
    arguments << "-nocrashhandler";
    int failures = registry().empty() ? 1 : 0;
    for (const auto& [name, create] : registry()) {
        if (only.isEmpty() || only == name)
            failures += QTest::qExec(create().get(), arguments);
    }
    return failures == 0 ? 0 : 1;
}

} // namespace landfall::test

// Weak, so that tests of widgets can bring a main() with a QApplication.
[[gnu::weak]] int main(int argc, char** argv) {
    const QCoreApplication application(argc, argv);
    landfall::speakTo(landfall::Audience::CommandLine);
    return landfall::test::runTests(argc, argv);
}
