#pragma once

#include <QtGlobal>

#if defined(WAGGLE_STATIC)
#define WAGGLE_WIDGETS_EXPORT
#elif defined(WaggleWidgets_EXPORTS)
#define WAGGLE_WIDGETS_EXPORT Q_DECL_EXPORT
#else
#define WAGGLE_WIDGETS_EXPORT Q_DECL_IMPORT
#endif
