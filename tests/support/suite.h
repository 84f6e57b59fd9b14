#pragma once

#include <QObject>
#include <QRegularExpression>
#include <QTest>

#include <memory>

/// Base of every QtTest suite: a warning that a test did not announce with expectWarning() fails it.
class Suite : public QObject
{
    Q_OBJECT

public:
    using Factory = std::unique_ptr<Suite> (*)();
    static bool enrol(const char *file, Factory factory);

protected:
    static void expectWarning(const QString &pattern)
    {
        QTest::ignoreMessage(QtWarningMsg, QRegularExpression(pattern));
    }

    /// How many seeds a test of random calls tries: `usual`, or for a longer hunt, WAGGLE_SEEDS.
    static int seedCount(int usual)
    {
        const int asked = qEnvironmentVariableIntValue("WAGGLE_SEEDS");
        return asked > 0 ? asked : usual;
    }

    /// Runs before each test.
    virtual void setUp() {}

private Q_SLOTS:
    void init()
    {
        // The offscreen platform warns whenever a window asks it for what only a real one has.
        QTest::failOnWarning(QRegularExpression("^(?!This plugin does not support)"));
        setUp();
    }
};

/// Makes the suite in tst_NAME.cpp the one that `tst_FOLDER NAME` runs.
#define WAGGLE_SUITE(Class)                                                                                  \
    [[maybe_unused]] static const bool enrolled##Class =                                                     \
        Suite::enrol(__FILE__, []() -> std::unique_ptr<Suite> { return std::make_unique<Class>(); });

#define COMPARE_NEAR(actual, expected, tolerance)                                                            \
    do {                                                                                                     \
        const double found_ = (actual);                                                                      \
        if (!(std::abs(found_ - (expected)) <= (tolerance)))                                                 \
            QFAIL(qPrintable(QString(#actual " is %1, not %2").arg(found_, 0, 'g', 15).arg(expected)));      \
    } while (false)
