#pragma once

#include <QtGlobal>

#ifdef WaggleWidgets_EXPORTS
#define WAGGLE_WIDGETS_EXPORT Q_DECL_EXPORT
#else
#define WAGGLE_WIDGETS_EXPORT Q_DECL_IMPORT
#endif
