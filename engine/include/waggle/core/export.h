#pragma once

#include <QtGlobal>

#ifdef WaggleEngine_EXPORTS
#define WAGGLE_EXPORT Q_DECL_EXPORT
#else
#define WAGGLE_EXPORT Q_DECL_IMPORT
#endif
