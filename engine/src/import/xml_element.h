#pragma once

#include <QString>

#include <optional>
#include <vector>

namespace waggle::detail {

/// Nothing unless it is a finite number.
std::optional<double> parseXmlNumber(QStringView text);
/// From 1, 0, true or false, in any letter case.
std::optional<bool> parseXmlBoolean(QStringView text);

/// An element of an XML file. Asking it for a value that it lacks throws a Refusal that names its line.
struct XmlElement {
    QString name;
    std::vector<std::pair<QString, QString>> attributes;
    QString content; ///< The text directly inside it.
    std::vector<XmlElement> children;
    qint64 line = 0;

    /// The first of that name, or null.
    const XmlElement *child(const char *childName) const;
    const QString *attribute(const char *key) const;

    QString text(const char *key) const;
    QString text(const char *key, const QString &fallback) const;
    double number(const char *key) const; ///< Finite.
    double number(const char *key, double fallback) const;
    bool boolean(const char *key, bool fallback) const;

    QString place() const;
    [[noreturn]] void refuse(const QString &cause) const;
    [[noreturn]] void expected(const char *key, const QString &what) const;
};

} // namespace waggle::detail
