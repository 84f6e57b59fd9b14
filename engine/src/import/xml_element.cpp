#include "import/xml_element.h"

#include "core/spec.h"

#include <cmath>

namespace waggle::detail {

std::optional<double> parseXmlNumber(QStringView text)
{
    bool ok = false;
    const double value = text.toLatin1().toDouble(&ok); // Several times as fast as from UTF-16.
    return ok && std::isfinite(value) ? std::optional(value) : std::nullopt;
}

std::optional<bool> parseXmlBoolean(QStringView text)
{
    if (text == u"1" || text.compare(u"true", Qt::CaseInsensitive) == 0)
        return true;
    if (text == u"0" || text.compare(u"false", Qt::CaseInsensitive) == 0)
        return false;
    return std::nullopt;
}

const XmlElement *XmlElement::child(const char *childName) const
{
    for (const XmlElement &each : children) {
        if (each.name == QLatin1String(childName))
            return &each;
    }
    return nullptr;
}

const QString *XmlElement::attribute(const char *key) const
{
    for (const auto &[attributeName, value] : attributes) {
        if (attributeName == QLatin1String(key))
            return &value;
    }
    return nullptr;
}

QString XmlElement::text(const char *key) const
{
    if (const QString *value = attribute(key))
        return *value;
    expected(key, "a value");
}

QString XmlElement::text(const char *key, const QString &fallback) const
{
    const QString *value = attribute(key);
    return value ? *value : fallback;
}

double XmlElement::number(const char *key) const
{
    if (const std::optional<double> value = parseXmlNumber(text(key, {})))
        return *value;
    expected(key, "a number");
}

double XmlElement::number(const char *key, double fallback) const
{
    return attribute(key) ? number(key) : fallback;
}

bool XmlElement::boolean(const char *key, bool fallback) const
{
    const QString *value = attribute(key);
    if (!value)
        return fallback;
    if (const std::optional<bool> flag = parseXmlBoolean(*value))
        return *flag;
    expected(key, "true or false");
}

QString XmlElement::place() const
{
    return QString("line %1, <%2>").arg(line).arg(name);
}

void XmlElement::refuse(const QString &cause) const
{
    throw Refusal{{.place = place(), .cause = cause}};
}

void XmlElement::expected(const char *key, const QString &what) const
{
    const QString *value = attribute(key);
    refuse(QString("expected %1 for \"%2\", found %3")
               .arg(what, key, value ? '"' + value->left(40) + '"' : QString("nothing")));
}

} // namespace waggle::detail
