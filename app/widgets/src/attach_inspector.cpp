#include <waggle/widgets/attach_inspector.h>

#include "core/diagnostics.h"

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

/// The QML library lies beside this one, which need not be on the loader's path.
QString qmlLibraryPath()
{
#ifdef Q_OS_UNIX
    if (Dl_info self{}; dladdr(reinterpret_cast<void *>(&qmlLibraryPath), &self))
        return QFileInfo(QFile::decodeName(self.dli_fname)).absoluteDir().filePath(WAGGLE_QML_LIBRARY);
#endif
    return WAGGLE_QML_LIBRARY;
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
        QLibrary library(qmlLibraryPath());
        if (const auto create =
                reinterpret_cast<QWindow *(*)(Engine *)>(library.resolve("waggleCreateInspectorWindow")))
            return create(&m_engine);
        detail::warn(detail::Topic::Engine, {}, "the inspector cannot be opened: " + library.errorString());
        return nullptr;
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
