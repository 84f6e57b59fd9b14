// Two functions of the system's libraries, replaced for this program alone.

#undef _FORTIFY_SOURCE // Which defines open64 inline.

#include "fuzz/interposers.h"

#include <QDir>

#include <cerrno>
#include <cstdarg>

#include <dlfcn.h>
#include <fcntl.h>
#include <zlib.h>

namespace {

QString onlyFolder;

} // namespace

void fuzz::confineTo(const QString &folder)
{
    onlyFolder = folder + '/';
}

extern "C" Q_DECL_EXPORT int open64(const char *file, int oflag, ...)
{
    if (!QDir::cleanPath(file).startsWith(onlyFolder)) {
        errno = EACCES;
        return -1;
    }
    va_list rest;
    va_start(rest, oflag);
    const mode_t mode = __OPEN_NEEDS_MODE(oflag) ? va_arg(rest, mode_t) : 0;
    va_end(rest);
    return openat(AT_FDCWD, file, oflag, mode);
}

/// Ignores checksums, which would turn back every mutation of compressed data.
extern "C" Q_DECL_EXPORT int inflate(z_streamp strm, int flush)
{
    static const auto original = reinterpret_cast<decltype(&inflate)>(dlsym(RTLD_NEXT, "inflate"));
    inflateValidate(strm, 0);
    return original(strm, flush);
}
