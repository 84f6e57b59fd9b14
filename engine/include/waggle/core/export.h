#pragma once

#include <QtGlobal>

#if defined(WAGGLE_STATIC)
#define WAGGLE_EXPORT
#elif defined(WaggleEngine_EXPORTS)
#define WAGGLE_EXPORT Q_DECL_EXPORT
#else
#define WAGGLE_EXPORT Q_DECL_IMPORT
#endif
