#pragma once

#include <waggle/core/export.h>
#include <waggle/core/location.h>

#include <QStringList>

#include <functional>

namespace waggle::detail {

/// The logging categories: waggle.engine, waggle.tween and so on.
enum class Topic { Engine, Tween, Clip, Sprite, Animator, World, Script };

/// These limit what one object may do in one frame. The rest is dropped with a warning.
inline constexpr int maxEvents = 10'000;
inline constexpr int maxStateChanges = 32;
inline constexpr int maxNestedCallbacks = 64;

/// Returns "file:line", or an empty text for an unknown place.
WAGGLE_EXPORT QString toString(Location where);

WAGGLE_EXPORT void warn(Topic topic, Location where, const QString &message);
/// Points out, at info level, what is allowed but is most likely a mistake. Each line of a user's code gets a
/// hint about one `subject` once.
WAGGLE_EXPORT void hint(Topic topic, Location where, const QString &subject, const QString &message);
/// Sets the function that finds the running script's line on this thread. Warnings that have no place of
/// their own, such as a setter's, get that line.
WAGGLE_EXPORT void setScriptLocator(Location (*locator)());
WAGGLE_EXPORT void warnTooManyEvents(Topic topic, Location where);

/// Returns a text such as `unknown ease "bakOut"; did you mean "backOut"?`. If no name is similar, it lists
/// the valid names if there are few.
WAGGLE_EXPORT QString unknownName(const QString &kind, const QString &name, const QStringList &valid);

/// Whether one added, dropped, changed or swapped letter turns one name into the other.
bool differByOneTypo(const QString &a, const QString &b);

/// Counts how deeply user code is nested. Once the limit is passed, no call is admitted until the stack has
/// unwound. Otherwise a callback that triggers itself twice would take 2^64 calls to stop.
class WAGGLE_EXPORT CallDepth
{
public:
    explicit CallDepth(Location where);
    ~CallDepth()
    {
        if (--m_nesting.depth == 0)
            m_nesting.hasOverflowed = false;
    }
    Q_DISABLE_COPY_MOVE(CallDepth)

    bool admitted() const { return !m_nesting.hasOverflowed; }

private:
    struct Nesting {
        int depth = 0;
        bool hasOverflowed = false;
    };
    static Nesting &nestingOfThread();

    Nesting &m_nesting;
};

/// Warns of the exception that is being handled. It must be called from a catch block.
WAGGLE_EXPORT void warnOfCaughtException(Location where);

/// Runs user code, for a caller that holds a CallDepth. What it throws is reported, and goes no further.
template <class F, class... Args>
void callCatching(Location where, const F &function, Args &&...args)
{
    try {
        function(std::forward<Args>(args)...);
    } catch (...) {
        warnOfCaughtException(where);
    }
}

/// Runs user code, unless the function is empty or callbacks are nested too deeply.
template <class F, class... Args>
void callOut(Location where, const F &function, Args &&...args)
{
    if constexpr (requires { function.operator bool(); }) {
        if (!function)
            return;
    }
    if (const CallDepth depth(where); depth.admitted())
        callCatching(where, function, std::forward<Args>(args)...);
}

} // namespace waggle::detail
