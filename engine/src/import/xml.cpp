#include "import/xml.h"

#include "import/files.h"
#include "import/reader_limits.h"

#include <QXmlStreamReader>

#include <cmath>

namespace waggle::detail {
namespace {

/// Free Texture Packer writes a comment before the declaration, which XML forbids. This swaps the two.
void moveDeclarationFirst(QByteArray &bytes)
{
    const qsizetype declaration = bytes.indexOf("<?xml ");
    if (declaration <= 0 || !bytes.left(declaration).trimmed().endsWith("-->"))
        return;
    const qsizetype end = bytes.indexOf("?>", declaration);
    if (end > 0)
        std::rotate(bytes.begin() + bytes.indexOf('<'), bytes.begin() + declaration, bytes.begin() + end + 2);
}

XmlElement readXmlElement(QXmlStreamReader &xml, int depth)
{
    XmlElement element;
    element.name = xml.name().toString();
    element.line = xml.lineNumber();
    blaming(element, [depth] { limits::nesting.check(depth); });
    for (const QXmlStreamAttribute &attribute : xml.attributes())
        element.attributes.emplace_back(attribute.name().toString(), attribute.value().toString());

    while (xml.readNext() != QXmlStreamReader::EndElement && !xml.hasError()) {
        if (xml.isStartElement())
            element.children.push_back(readXmlElement(xml, depth + 1));
        else if (xml.isCharacters())
            element.content += xml.text();
    }
    return element;
}

} // namespace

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
    bool ok = false;
    const double value = text(key, {}).toDouble(&ok);
    if (!ok || !std::isfinite(value))
        expected(key, "a number");
    return value;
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
    if (*value == u"1" || *value == u"true")
        return true;
    if (*value == u"0" || *value == u"false")
        return false;
    expected(key, "true or false");
}

void XmlElement::refuse(const QString &cause) const
{
    throw Refusal{{.place = QString("line %1, <%2>").arg(line).arg(name), .cause = cause}};
}

void XmlElement::expected(const char *key, const QString &what) const
{
    const QString *value = attribute(key);
    refuse(QString("expected %1 for \"%2\", found %3")
               .arg(what, key, value ? '"' + value->left(40) + '"' : QString("nothing")));
}

XmlElement readXml(const QString &path)
{
    return within(path, [&] {
        QByteArray bytes = readBytes(path);
        limits::xmlTags.check(bytes.count('<'));
        moveDeclarationFirst(bytes);

        QXmlStreamReader xml(bytes);
        XmlElement root;
        while (!xml.atEnd()) {
            if (xml.readNext() == QXmlStreamReader::StartElement)
                root = readXmlElement(xml, 1);
            else if (xml.isDTD() && !xml.entityDeclarations().isEmpty())
                xml.raiseError("entities cannot be declared"); // A few bytes of them expand without bound.
        }
        if (xml.hasError())
            throw Refusal{{.place = linePlace(xml.lineNumber(), xml.columnNumber()),
                           .cause = "not valid XML: " + xml.errorString()}};
        return root;
    });
}

} // namespace waggle::detail
