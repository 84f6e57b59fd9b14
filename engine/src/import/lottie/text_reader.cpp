#include "import/lottie/text_reader.h"

#include "lottie/contour.h"

namespace waggle::detail::lottie {

TextReader::TextReader(const SpecView &root, TrackReader &tracks) : m_tracks(tracks)
{
    std::map<std::pair<QString, QString>, QHash<QString, Glyph>> glyphs;
    for (const SpecView &each : root["chars"].items()) {
        if (each["data"]["refId"])
            tracks.noteUnsupported("glyphs that are compositions");
        Glyph glyph{.advance = each["w"].number(0)};
        addOutlines(glyph.outline, each["data"]["shapes"]);
        glyphs[{each["fFamily"].text({}), each["style"].text({})}].insert(each["ch"].text(), glyph);
    }
    for (const SpecView &each : root["fonts"]["list"].items()) {
        Font font{each["fFamily"].text({}), each["fStyle"].text({}), each["ascent"].number(0)};
        font.glyphs = glyphs[{font.family, font.style}];
        m_fonts.insert(each["fName"].text({}), std::make_shared<Font>(std::move(font)));
    }
}

TextContent TextReader::read(const SpecView &data, Changes &changes)
{
    if (!data["a"].items().empty())
        m_tracks.noteUnsupported("text animators");
    if (data["p"].as<Spec::Object>() && data["p"]["m"])
        m_tracks.noteUnsupported("text on a path");
    TextContent content{.slot = m_tracks.slotOf(data["d"], Slot::Text)};
    const SpecView keys = m_tracks.resolved(data["d"])["k"];
    for (const SpecView &key : keys.items()) {
        blaming(key, [&] { m_documents.spend(1); });
        TextDocument document = readDocument(key["s"]);
        document.time = key["t"].number(0);
        changes.add(document.time, document.time);
        content.documents.push_back(std::move(document));
    }
    if (content.documents.empty())
        keys.expected("a list with a text");
    std::ranges::stable_sort(content.documents, {}, &TextDocument::time);
    return content;
}

TextDocument TextReader::readDocument(const SpecView &document)
{
    const QString fontName = document["f"].text({});
    if (!m_fonts.contains(fontName))
        m_fonts.insert(fontName, std::make_shared<Font>(Font{.family = fontName}));
    const int justification = choiceOf(document["j"], 0);
    const double size = document["s"].number();
    TextDocument result{.text = document["t"].text(),
                        .font = m_fonts.value(fontName),
                        .size = size,
                        .lineHeight = document["lh"].number(1.2 * size),
                        .tracking = document["tr"].number(0),
                        .baselineShift = document["ls"].number(0),
                        .alignment = justification == 1   ? 1
                                     : justification == 2 ? 0.5
                                                          : 0,
                        .strokeWidth = document["sw"].number(0),
                        .isStrokeOnTop = isSet(document["of"])};
    blaming(document["t"], [&] { limits::lottieLetters.check(result.text.size()); });
    if (document["fc"])
        result.fill = TrackReader::readColor(document["fc"]);
    if (document["sc"])
        result.stroke = TrackReader::readColor(document["sc"]);
    m_tracks.noteColor(result.fill);
    m_tracks.noteColor(result.stroke);
    if (document["sz"]) {
        const Numbers extent = TrackReader::readNumbers(document["sz"]);
        const Numbers corner = document["ps"] ? TrackReader::readNumbers(document["ps"]) : Numbers();
        if (extent.value(0) > 0)
            result.box = QRectF(corner.value(0), corner.value(1), extent.value(0), extent.value(1));
    }
    return result;
}

void TextReader::addOutlines(QPainterPath &outline, const SpecView &shapes)
{
    for (const SpecView &item : shapes.items()) {
        const QString type = item["ty"].text({});
        Numbers scratch;
        if (type == "gr")
            addOutlines(outline, item["it"]);
        else if (type == "sh")
            addToPath(outline, contourOf(m_tracks.path(item["ks"], item).at(0, scratch)));
    }
}

} // namespace waggle::detail::lottie
