#include <waggle/widgets/attach_inspector.h>

#include "core/diagnostics.h"
#include "inspection/inspector_window.h"

#include <QDir>
#include <QGuiApplication>
#include <QKeyEvent>
#include <QLibrary>
#include <QPointer>
#include <QWindow>

#ifdef Q_OS_UNIX
#include <dlfcn.h>
#endif

namespace waggle {
namespace {

/// Loads the QML library, which lies beside this one and need not be on the loader's path. Returns why that
/// failed.
QString loadQmlLibrary()
{
#ifdef WAGGLE_QML_LIBRARY
    QString path = QStringLiteral(WAGGLE_QML_LIBRARY);
#ifdef Q_OS_UNIX
    if (Dl_info self{}; dladdr(reinterpret_cast<void *>(&loadQmlLibrary), &self))
        path = QFileInfo(QFile::decodeName(self.dli_fname)).absoluteDir().filePath(path);
#endif
    QLibrary library(path);
    return library.load() ? QString() : library.errorString();
#else
    return QStringLiteral("the program must link Waggle::Qml");
#endif
}

class InspectorSwitch final : public QObject
{
public:
    InspectorSwitch(Engine &engine, const QKeySequence &shortcut)
        : QObject(&engine), m_engine(engine), m_shortcut(shortcut)
    {
        if (!shortcut.isEmpty())
            qApp->installEventFilter(this);
        if (shortcut.count() > 1)
            detail::warn(detail::Topic::Engine, {}, "the inspector's shortcut must be one key combination");
        // It may open before the program has a window.
        connect(qGuiApp, &QGuiApplication::focusWindowChanged, this, [this](QWindow *front) {
            if (m_window && front && front != m_window && !m_window->transientParent())
                m_window->setTransientParent(front);
        });
        connect(qApp, &QCoreApplication::aboutToQuit, this, [this] { delete m_window; });
    }
    ~InspectorSwitch() override { delete m_window; }

    void toggle()
    {
        if (!m_window && !(m_window = createWindow()))
            return;
        // As a transient it stays above the program, and does not keep that from quitting.
        if (QWindow *front = QGuiApplication::focusWindow(); !m_window->isVisible() && front != m_window)
            m_window->setTransientParent(front);
        m_window->setVisible(!m_window->isVisible());
    }

private:
    QWindow *createWindow()
    {
        if (QWindow *window = detail::inspection::createWindow(m_engine))
            return window;
        if (const QString error = loadQmlLibrary(); !error.isEmpty())
            detail::warn(detail::Topic::Engine, {}, "the inspector cannot be opened: " + error);
        return detail::inspection::createWindow(m_engine);
    }

    /// QShortcut needs a window to belong to, and an engine has none.
    bool eventFilter(QObject *watched, QEvent *event) override
    {
        if (event->type() != QEvent::KeyPress || !watched->isWindowType())
            return false;
        const auto *key = static_cast<QKeyEvent *>(event);
        if (QKeySequence(key->keyCombination()) != m_shortcut)
            return false;
        if (!key->isAutoRepeat())
            toggle();
        return true;
    }

    Engine &m_engine;
    QKeySequence m_shortcut;
    QPointer<QWindow> m_window;
};

} // namespace

void attachInspector(Engine &engine, const QKeySequence &shortcut)
{
    auto *inspector = new InspectorSwitch(engine, shortcut);
    if (shortcut.isEmpty())
        inspector->toggle();
}

} // namespace waggle
