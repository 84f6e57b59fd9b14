#pragma once

#include "lottie/changes.h"

#include <waggle/lottie/lottie_file.h>

#include <QHash>
#include <QImage>
#include <QPainter>
#include <QPainterPath>

#include <map>
#include <optional>
#include <variant>

// A Lottie file as the reader leaves it. Nothing here changes afterwards, so any thread may read it. Lists
// keep the file's order, in which the first is on top.

namespace waggle::detail::lottie {

using BlendMode = QPainter::CompositionMode;
inline constexpr BlendMode normalBlend = QPainter::CompositionMode_SourceOver;

/// Angles are in degrees, and scale and opacity in percent.
struct Transform {
    Track anchor{}, position{}, scale{}, rotation{}, skew{}, skewAxis{}, opacity{};
    std::optional<Track> positionY{}; ///< If the axes have keys of their own. `position` is then x.
    bool followsPath = false;
};

struct ShapeItem;
using ShapeList = std::vector<ShapeItem>;

/// A value of `points` is 1 if closed and else 0, and then for each vertex its place and its two tangents.
struct PathShape {
    Track points{};
};
struct RectangleShape {
    Track centre{}, size{}, radius{};
    bool isReversed = false;
};
struct EllipseShape {
    Track centre{}, size{};
    bool isReversed = false;
};
struct StarShape {
    Track centre{}, points{}, rotation{}, outerRadius{}, outerRoundness{}, innerRadius{}, innerRoundness{};
    bool isPolygon = false;
    bool isReversed = false;
};

struct Gradient {
    Track stops{}, start{}, end{}, focusDistance{}, focusAngle{};
    int colorCount = 0;
    bool isRadial = false;
};
struct Stroke {
    Track width{}, dashOffset{};
    std::vector<Track> dashes{};
    Qt::PenCapStyle cap = Qt::RoundCap;
    Qt::PenJoinStyle join = Qt::RoundJoin;
    double miterLimit = 4;
};
/// A fill, unless it has a stroke.
struct Style {
    Track color{}, opacity{};
    std::unique_ptr<Gradient> gradient{};
    std::unique_ptr<Stroke> stroke{};
    Qt::FillRule rule = Qt::WindingFill;
    BlendMode blend = normalBlend;
};

struct Trim {
    Track start{}, end{}, offset{};
    bool joinsPaths = false;
};
struct RoundCorners {
    Track radius{};
};
struct PuckerBloat {
    Track amount{};
};
struct ZigZag {
    Track size{}, ridges{}, pointType{};
};
struct OffsetPath {
    Track amount{}, miterLimit{};
    Qt::PenJoinStyle join = Qt::RoundJoin;
};
enum class Merge { Unite, Subtract, Intersect, Exclude };

struct Group {
    ShapeList items;
    std::unique_ptr<Transform> transform{}; ///< May be null.
    BlendMode blend = normalBlend;
};
/// It owns the items that come before it in the file.
struct Repeater {
    ShapeList items;
    Track copies{}, offset{}, firstOpacity{}, lastOpacity{};
    std::unique_ptr<Transform> step{};
    bool isFirstOnTop = true;
};

struct ShapeItem {
    std::variant<PathShape, RectangleShape, EllipseShape, StarShape, Style, Trim, RoundCorners, PuckerBloat,
                 ZigZag, OffsetPath, Merge, Group, Repeater>
        value;
};

/// Lengths are for a font size of 100.
struct Glyph {
    QPainterPath outline{};
    double advance = 0;
};
struct Font {
    QString family{}, style{};
    double ascent = 0;
    QHash<QString, Glyph> glyphs{};
};
struct TextDocument {
    double time = 0;
    QString text{};
    std::shared_ptr<const Font> font{};
    double size = 0, lineHeight = 0, tracking = 0, baselineShift = 0;
    double alignment = 0; ///< 0 is left and 1 is right.
    std::optional<QRectF> box{};
    Numbers fill{}, stroke{}; ///< Empty for none.
    double strokeWidth = 0;
    bool isStrokeOnTop = false;
};
struct TextContent {
    std::vector<TextDocument> documents{}; ///< In order of time, and at least one.
    int slot = -1;
};

struct SolidContent {
    QSizeF size{};
    Numbers color{};
};
struct ImageContent {
    int image = 0;
    QSizeF size{};
};
struct PrecompContent {
    int composition = 0;
    QSizeF size{}; ///< Empty if it does not clip.
    double start = 0, stretch = 1;
    std::optional<Track> remap{}; ///< In seconds.
};

struct Mask {
    enum Mode { Add, Subtract, Intersect, Difference };
    Mode mode = Add;
    bool isInverted = false;
    Track points{}, opacity{}, growth{};
};
enum class MatteMode { Alpha, InvertedAlpha, Luma, InvertedLuma };

struct Layer {
    QString name{};
    std::variant<std::monostate, ShapeList, TextContent, SolidContent, ImageContent, PrecompContent>
        content{};
    std::vector<Mask> masks{};
    Changes changes{}; ///< Of the masks and the content, unless that is a precomposition.
    Transform transform{};
    double in = 0, out = 0;
    int parent = -1; ///< An index in the same list, as `matte` is. Neither forms a cycle.
    int matte = -1;
    MatteMode matteMode = MatteMode::Alpha;
    bool isMatte = false;
    BlendMode blend = normalBlend;
};
using Composition = std::vector<Layer>;

struct Slot {
    enum Kind { Number, Point, Color, Text, Other };
    QString name{};
    Kind kind = Other;
};

struct Model {
    QString path{};
    qsizetype bytes = 0; ///< Roughly what it takes in memory, without the images.
    QSizeF size{0, 0};
    double fps = 0, firstFrame = 0, lastFrame = 0;
    std::vector<Composition> compositions{}; ///< The file's own is the last. Each uses only earlier ones.
    Changes changes{};                       ///< Of the whole picture.
    QList<QImage> images{};
    QList<QRgb> colors{}; ///< The first few that it uses.
    std::vector<Slot> slotList{};
    QList<LottieAnimation> animations{};
    QList<LottieMarker> markers{};
    QStringList unsupported{};
    std::map<std::array<double, 4>, CubicBezier> eases{}; ///< The keys of all tracks point into this.
};

} // namespace waggle::detail::lottie
