#include "transitions/animation_types.h"

using namespace waggle::qml;

/// Called by WaggleQml when the module is first imported.
extern "C" Q_DECL_EXPORT void waggleRegisterTransitions(const char *uri)
{
    qmlRegisterTypesAndRevisions<EngineAnimation, WaggleAnimation, WaggleSpring>(uri, 1);
    // finished() came with revision 2.12 of the base class, and is hidden until a module asks for that.
    qmlRegisterRevision<QQuickAbstractAnimation, 12>(uri, 1, 0);
}
