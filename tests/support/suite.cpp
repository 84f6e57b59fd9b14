#include "support/suite.h"

#include <QApplication>
#include <QFileInfo>

namespace {

QMap<QString, Suite::Factory> &suites()
{
    static QMap<QString, Suite::Factory> all;
    return all;
}

} // namespace

bool Suite::enrol(const char *file, Factory factory)
{
    suites().insert(QFileInfo(file).baseName().mid(qstrlen("tst_")), factory);
    return true;
}

int main(int argc, char **argv)
{
    const QApplication application(argc, argv);
    QStringList arguments = QApplication::arguments();
    const Suite::Factory factory = arguments.size() > 1 ? suites().value(arguments.takeAt(1)) : nullptr;
    if (!factory) {
        qCritical("usage: %s SUITE [QtTest options]\nsuites: %s", argv[0],
                  qPrintable(suites().keys().join(' ')));
        return 2;
    }
    return QTest::qExec(factory().get(), arguments);
}
