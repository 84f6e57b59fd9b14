#pragma once

#include <QString>

#include <optional>

namespace waggle::detail {

/// The state of a file at one moment, which may be that it is missing.
class FileVersion
{
public:
    /// Take it before reading the file, so that a save during the reading counts as a change.
    explicit FileVersion(const QString &path);

    const QString &path() const { return m_path; }
    qint64 size() const { return m_stamp.size; }

    /// Whether the file is still as it was.
    bool isCurrent();

private:
    /// The times are in milliseconds since the epoch.
    struct Stamp {
        bool isFile = false;
        qint64 size = 0;
        qint64 modified = 0;
        qint64 metadataChanged = 0;

        bool operator==(const Stamp &) const = default;
    };

    Stamp readStamp() const;
    size_t hashContents() const;
    bool anotherSaveCouldKeepTheStamp() const;

    QString m_path;
    Stamp m_stamp;
    std::optional<size_t> m_contentsHash; ///< Kept only while the stamp alone cannot be trusted.
};

} // namespace waggle::detail
