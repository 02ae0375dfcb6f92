#pragma once

#include <QTest>

#include <tuple>

// For what another thread will bring about. The limit is generous because the machine may be busy. Qt 6.8's own QTRY
// macros narrow an integer, which our warnings refuse.
#define COMES_TRUE(condition) QTest::qWaitFor([&] { return static_cast<bool>(condition); }, 60'000)
#define EVENTUALLY(condition) QVERIFY2(COMES_TRUE(condition), #condition)
#define EVENTUALLY_EQUAL(actual, expected)                                                                             \
    do {                                                                                                               \
        std::ignore = COMES_TRUE((actual) == (expected));                                                              \
        QCOMPARE(actual, expected);                                                                                    \
    } while (false)
