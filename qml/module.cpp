// Installs what the module provides besides its types, when the library is loaded.

#include "inspection/inspector_window.h"
#include "inspector/window.h"
#include "runtime/window_choice.h"
#include "script/item_window.h"
#include "script/transitions_loader.h"

#include <waggle/qml.h>

#include <QtQml/qqmlmoduleregistration.h>

// NOLINTBEGIN(readability-identifier-naming): Qt generates these.
void qml_register_types_Waggle();
void qml_register_types_Waggle_Private();
// NOLINTEND(readability-identifier-naming)

/// From a static library the linker takes only the files that something names. CMake has it keep this
/// function, which names the files that register the types. It is never called.
extern "C" WAGGLE_QML_EXPORT void waggleKeepQmlModule()
{
    qml_register_types_Waggle();
    qml_register_types_Waggle_Private();
}

namespace waggle::qml {
namespace {

const QQmlModuleRegistration transitionsRegistration(transitionsUri, registerTransitions);

void installEngineHooks()
{
    detail::setItemWindowLocator(windowAround);
    detail::inspection::setWindowFactory(createInspectorWindow);
}

} // namespace

Q_CONSTRUCTOR_FUNCTION(installEngineHooks)

} // namespace waggle::qml
