#include "lottie/text_drawing.h"

#include "lottie/styles.h"

#include <QFontMetricsF>
#include <QGuiApplication>
#include <QTextBoundaryFinder>

namespace waggle::detail::lottie {
namespace {

constexpr int glyphSize = 100;

QStringList graphemesOf(const QString &text)
{
    QStringList graphemes;
    QTextBoundaryFinder finder(QTextBoundaryFinder::Grapheme, text);
    for (qsizetype from = 0, to = 0; (to = finder.toNextBoundary()) > 0; from = to)
        graphemes.append(text.mid(from, to - from));
    return graphemes;
}

/// Measures and outlines lines of text, at a font size of glyphSize.
class Typesetter
{
public:
    Typesetter(const TextDocument &document, const QString &text)
        : m_font(*document.font), m_tracking(document.tracking * glyphSize / 1000)
    {
        const auto isEmbedded = [&](const QString &each) {
            return each.front().isSpace() || m_font.glyphs.contains(each);
        };
        // Qt has no fonts without a QGuiApplication.
        if (std::ranges::all_of(graphemesOf(text), isEmbedded)
            || !qobject_cast<QGuiApplication *>(QCoreApplication::instance()))
            return;
        m_system.emplace(m_font.family);
        m_system->setPixelSize(glyphSize);
        m_system->setBold(m_font.style.contains("bold", Qt::CaseInsensitive)
                          || m_font.style.contains("black", Qt::CaseInsensitive));
        m_system->setItalic(m_font.style.contains("italic", Qt::CaseInsensitive));
        m_system->setHintingPreference(QFont::PreferNoHinting);
        if (m_tracking != 0)
            m_system->setLetterSpacing(QFont::AbsoluteSpacing, std::clamp(m_tracking, -1e3, 1e3));
    }

    double ascent() const
    {
        return m_font.ascent == 0 && m_system ? QFontMetricsF(*m_system).capHeight() : m_font.ascent;
    }

    /// With the tracking after the last letter.
    double advanceOf(const QString &text) const
    {
        if (m_system)
            return QFontMetricsF(*m_system).horizontalAdvance(text);
        double advance = 0;
        for (const QString &each : graphemesOf(text))
            advance += glyphOf(each).advance + m_tracking;
        return advance;
    }
    double widthOf(const QString &text) const { return advanceOf(text) - m_tracking; }

    void addLine(QPainterPath &path, QPointF origin, const QString &text, Work &work) const
    {
        if (m_system) {
            path.addText(origin, *m_system, text);
            return;
        }
        for (const QString &each : graphemesOf(text)) {
            const Glyph glyph = glyphOf(each);
            work.spend(glyph.outline.elementCount());
            path.addPath(glyph.outline.translated(origin));
            origin.rx() += glyph.advance + m_tracking;
        }
    }

private:
    Glyph glyphOf(const QString &grapheme) const
    {
        return m_font.glyphs.value(grapheme, {.advance = glyphSize / 4.0});
    }

    const Font &m_font;
    double m_tracking;
    std::optional<QFont> m_system;
};

QStringList wrapped(const QStringList &paragraphs, const Typesetter &type, double width)
{
    QStringList lines;
    for (const QString &paragraph : paragraphs) {
        QStringList words;
        double used = 0;
        for (const QString &word : paragraph.split(' ')) {
            if (!words.isEmpty() && used + type.widthOf(word) > width) {
                lines.append(std::exchange(words, {}).join(' '));
                used = 0;
            }
            words.append(word);
            used += type.advanceOf(word + ' ');
        }
        lines.append(words.join(' '));
    }
    return lines;
}

/// At a font size of glyphSize.
QPainterPath outlineOfText(const TextDocument &document, QString text, Work &work)
{
    work.spend(200.0 * double(text.size()));
    text.replace("\r\n", "\n").replace('\r', '\n').replace(QChar(3), '\n');
    const Typesetter type(document, text);
    const double toGlyphs = glyphSize / document.size;
    QStringList lines = text.split('\n');
    QPointF origin(0, -document.baselineShift * toGlyphs);
    if (const std::optional<QRectF> &box = document.box) {
        lines = wrapped(lines, type, box->width() * toGlyphs);
        origin += (box->topLeft() + QPointF(box->width() * document.alignment, 0)) * toGlyphs;
        origin.ry() += type.ascent();
    }
    QPainterPath path;
    path.setFillRule(Qt::WindingFill);
    for (const QString &line : std::as_const(lines)) {
        const QPointF start = origin - QPointF(type.widthOf(line) * document.alignment, 0);
        if (isWithinReach({start, start}))
            type.addLine(path, start, line, work);
        origin.ry() += document.lineHeight * toGlyphs;
    }
    return path;
}

} // namespace

DrawingRef drawText(const TextContent &content, const Moment &now, double detail)
{
    const auto next = std::ranges::upper_bound(content.documents, now.frame, {}, &TextDocument::time);
    const TextDocument &document = next == content.documents.begin() ? *next : next[-1];
    if (!(document.size > 0))
        return nullptr;
    const double scale = detail * strokeOversampling;
    const double fromGlyphs = scale * document.size / glyphSize;
    const QString text = now.overrides.texts.value(content.slot, document.text);
    const QPainterPath path =
        QTransform::fromScale(fromGlyphs, fromGlyphs).map(outlineOfText(document, text, now.work));

    Drawing group{.matrix = Affine::scaling(1 / scale, 1 / scale)};
    if (!document.stroke.isEmpty())
        group.parts.push_back(filled(outlineOf(path, {.width = document.strokeWidth * scale}, now.work),
                                     now.color(document.stroke)));
    if (!document.fill.isEmpty())
        group.parts.push_back(filled(path, now.color(document.fill)));
    if (document.isStrokeOnTop)
        std::ranges::reverse(group.parts);
    return grouped(std::move(group));
}

} // namespace waggle::detail::lottie
