#include "import/xml.h"

#include <QXmlStreamReader>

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

/// Counts tags and attributes before any is built. Qt compares each attribute of a tag with every other.
void spendXmlParts(const QByteArray &text, Budget &parts)
{
    qint64 count = 0;
    for (qsizetype tag = text.indexOf('<'); tag >= 0; tag = text.indexOf('<', tag + 1)) {
        // No value holds a '<', so the next one ends even a tag that is malformed.
        int attributes = 0;
        char quote = 0;
        for (const char c : QByteArrayView(text).sliced(tag + 1)) {
            if (c == '<' || (!quote && (c == '>' || c == '!')))
                break;
            if (quote ? c == quote : c == '"' || c == '\'')
                quote = quote ? '\0' : c;
            attributes += !quote && c == '=';
        }
        limits::xmlAttributes.check(attributes);
        count += 1 + attributes;
    }
    parts.spend(count);
}

XmlElement readXmlElement(QXmlStreamReader &xml, int depth)
{
    XmlElement element;
    element.name = xml.name().toString();
    element.line = xml.lineNumber();
    blaming(element, [depth] { limits::nesting.check(depth); });
    element.attributes.reserve(xml.attributes().size());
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

XmlElement parseXml(QByteArray text, Budget &parts)
{
    spendXmlParts(text, parts);
    moveDeclarationFirst(text);

    QXmlStreamReader xml(text);
    xml.setNamespaceProcessing(false);
    XmlElement root;
    while (!xml.atEnd()) {
        if (xml.readNext() == QXmlStreamReader::StartElement)
            root = readXmlElement(xml, 1);
        else if (xml.isDTD() && xml.text().contains(u'[')) // A few bytes there expand without bound.
            xml.raiseError("entities and default attributes cannot be declared");
    }
    if (xml.hasError())
        refuseAt(xml.lineNumber(), xml.columnNumber(), "not valid XML: " + xml.errorString());
    return root;
}

} // namespace waggle::detail
