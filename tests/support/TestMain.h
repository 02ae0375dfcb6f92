#pragma once

#include "engine/text/Wording.h"

#include <QObject>
#include <QTest>

#include <functional>
#include <memory>

namespace landfall::test {

bool registerTest(const char* name, std::function<std::unique_ptr<QObject>()> create);

/// Runs every registered class, or only the one named by the first argument.
int runTests(int argc, char** argv);

} // namespace landfall::test

#define LANDFALL_TEST(Class)                                                                                           \
    static const bool registered##Class =                                                                              \
        landfall::test::registerTest(#Class, [] { return std::unique_ptr<QObject>(new (Class)); });

#define VERIFY_CONTAINS(text, part)                                                                                    \
    do {                                                                                                               \
        const QString& whole = landfall::toText(text);                                                                 \
        QVERIFY2(whole.contains(QString(part)), qPrintable(whole));                                                    \
    } while (false)
