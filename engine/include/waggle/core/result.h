#pragma once

#include <waggle/core/export.h>

#include <QString>

#include <variant>

namespace waggle {

/// Why a file or a definition was refused.
struct WAGGLE_EXPORT Error {
    QString file{};  ///< Empty if the input was not a file.
    QString place{}; ///< A line and column, a byte offset, or a path such as `frames[3].frame.w`.
    QString cause{};

    /// "file: place: cause", less the parts that are empty.
    QString message() const;
};

/// A value, or the error that took its place. Test it before you dereference it.
template <class T>
class [[nodiscard]] Result
{
public:
    Result(T value) : m_outcome(std::move(value)) {}
    Result(Error error) : m_outcome(std::move(error)) {}

    explicit operator bool() const { return m_outcome.index() == 0; }
    const T &operator*() const & { return std::get<T>(m_outcome); }
    T operator*() && { return std::get<T>(std::move(m_outcome)); }
    const T *operator->() const { return &**this; }
    const Error &error() const { return std::get<Error>(m_outcome); }

private:
    std::variant<T, Error> m_outcome;
};

} // namespace waggle
