#pragma once

namespace waggle {

/// The line of C++ or QML that asked for something. Warnings and the inspector show it.
struct Location {
    const char *file = nullptr; ///< UTF-8, and never freed.
    int line = 0;

    /// As a default argument, the place of the call. These built-ins are what std::source_location is made
    /// of; unlike it, they exist in Clang 14.
    static constexpr Location current(const char *file = __builtin_FILE(), int line = __builtin_LINE())
    {
        return {file, line};
    }

    /// Files are compared by address.
    bool operator==(const Location &) const = default;
};

} // namespace waggle
