#include "import/lottie/track_reader.h"

#include "lottie/moment.h"

#include <QRegularExpression>

namespace waggle::detail::lottie {
namespace {

QPointF readPair(const SpecView &value)
{
    const Numbers numbers = TrackReader::readNumbers(value);
    return {numbers.value(0), numbers.value(1)};
}

/// The first number is -1 if the path does not say whether it is closed.
Numbers readPathPoints(const SpecView &value)
{
    if (value.as<Spec::List>())
        return value.items().empty() ? Numbers{0} : readPathPoints(value.items().front());
    const std::vector<SpecView> lists[] = {value["v"].items(), value["i"].items(), value["o"].items()};
    Numbers numbers{value["c"] ? double(isSet(value["c"])) : -1};
    numbers.reserve(1 + 6 * std::ssize(lists[0]));
    for (size_t i = 0; i < lists[0].size(); ++i) {
        for (const std::vector<SpecView> &list : lists) {
            const QPointF point = i < list.size() ? readPair(list[i]) : QPointF();
            numbers.append(point.x());
            numbers.append(point.y());
        }
    }
    return numbers;
}

/// Null if the point moves in a straight line, where an ease may carry it beyond the ends.
std::shared_ptr<const MeasuredCurve> readRoute(const Track::Key &key, const SpecView &object)
{
    if (key.to.size() < 2 || !object["to"] || !object["ti"])
        return nullptr;
    const QPointF start(key.from[0], key.from[1]);
    const QPointF end(key.to[0], key.to[1]);
    const QPointF leaving = readPair(object["to"]);
    const QPointF arriving = readPair(object["ti"]);
    const QPointF way = end - start;
    const auto liesOnWay = [&](QPointF tangent) {
        const double along = QPointF::dotProduct(way, tangent);
        return tangent.isNull()
               || (std::abs(way.x() * tangent.y() - way.y() * tangent.x()) < 0.001 * lengthOf(way)
                   && along > 0 && along <= QPointF::dotProduct(way, way));
    };
    if (liesOnWay(leaving) && liesOnWay(-arriving))
        return nullptr;
    return std::make_shared<MeasuredCurve>(Curve{start, start + leaving, end + arriving, end});
}

bool isEverSet(const Track &track)
{
    return !track.keys.empty() || std::ranges::any_of(track.constant, [](double each) { return each != 0; });
}

} // namespace

bool isSet(const SpecView &flag)
{
    return flag.as<double>() ? flag.number() != 0 : flag.boolean(false);
}

int choiceOf(const SpecView &number, int fallback)
{
    return number.as<bool>() ? number.boolean() : int(std::clamp(number.number(fallback), -1e9, 1e9));
}

TrackReader::TrackReader(const SpecView &root, Model &model) : m_model(model)
{
    for (const auto &[name, slot] : root["slots"].members()) {
        if (slot["p"])
            m_slotValues.emplace(name, slot["p"]);
    }
}

Numbers TrackReader::readNumbers(const SpecView &value)
{
    const auto *list = value.as<Spec::List>();
    if (!list)
        return {value.number()};
    Numbers numbers;
    for (const Spec &item : *list) {
        const auto *number = std::get_if<double>(&item.value);
        // Exporters write null for what is not a number. Only a fault needs the view, which knows its place.
        if (number || std::holds_alternative<std::monostate>(item.value))
            numbers.append(number ? *number : 0);
        else
            value.items()[numbers.size()].expected("a number");
    }
    return numbers;
}

Numbers TrackReader::readColor(const SpecView &value)
{
    const Numbers parts = readNumbers(value);
    if (parts.size() < 3)
        value.expected("a colour of three or four numbers");
    const double full = std::max({parts[0], parts[1], parts[2]}) > 2 ? 255 : 1;
    return {parts[0] / full, parts[1] / full, parts[2] / full};
}

Track TrackReader::color(const SpecView &property)
{
    Track track = read(property, Slot::Color, readColor);
    noteColor(track.constant);
    for (const Track::Key &key : track.keys)
        noteColor(key.from);
    return track;
}

void TrackReader::noteColor(std::span<const double> parts)
{
    constexpr int mostListed = 64;
    if (parts.size() < 3 || m_model.colors.size() == mostListed)
        return;
    if (const QRgb color = rgbOf(parts[0], parts[1], parts[2]); !m_model.colors.contains(color))
        m_model.colors.append(color);
}

Track TrackReader::path(const SpecView &property, const SpecView &owner)
{
    Track track = read(property, Slot::Other, readPathPoints);
    const auto settle = [&](Numbers &points) {
        if (!points.isEmpty() && points[0] < 0)
            points[0] = isSet(owner["closed"]);
    };
    settle(track.constant);
    for (Track::Key &key : track.keys) {
        settle(key.from);
        if (!key.to.isEmpty())
            key.to[0] = key.from[0];
    }
    return track;
}

Track TrackReader::count(const SpecView &property, const char *what)
{
    Track track = number(property);
    blaming(property, [&] { Limit{mostCopies, what}.check(qint64(std::min(track.greatest(), 1e18))); });
    return track;
}

Transform TrackReader::transform(const SpecView &object)
{
    Transform result{.anchor = point(object["a"]),
                     .scale = point(object["s"]),
                     .rotation = number(object["r"] ? object["r"] : object["rz"]),
                     .skew = number(object["sk"]),
                     .skewAxis = number(object["sa"]),
                     .opacity = number(object["o"])};
    if (const SpecView position = object["p"]; position.as<Spec::Object>() && position["y"]) {
        result.position = number(position["x"]);
        result.positionY = number(position["y"]);
    } else {
        result.position = point(position);
    }
    if (isEverSet(number(object["rx"])) || isEverSet(number(object["ry"])) || isEverSet(point(object["or"])))
        noteUnsupported("3D layers");
    return result;
}

BlendMode TrackReader::blend(const SpecView &mode)
{
    static constexpr BlendMode modes[] = {normalBlend,
                                          QPainter::CompositionMode_Multiply,
                                          QPainter::CompositionMode_Screen,
                                          QPainter::CompositionMode_Overlay,
                                          QPainter::CompositionMode_Darken,
                                          QPainter::CompositionMode_Lighten,
                                          QPainter::CompositionMode_ColorDodge,
                                          QPainter::CompositionMode_ColorBurn,
                                          QPainter::CompositionMode_HardLight,
                                          QPainter::CompositionMode_SoftLight,
                                          QPainter::CompositionMode_Difference,
                                          QPainter::CompositionMode_Exclusion};
    constexpr int add = 16;
    const int index = choiceOf(mode, 0);
    if (index >= 0 && index < std::ssize(modes))
        return modes[index];
    if (index == add)
        return QPainter::CompositionMode_Plus;
    noteUnsupported("the blend modes hue, saturation, color, luminosity and hard mix");
    return normalBlend;
}

SpecView TrackReader::resolved(const SpecView &property) const
{
    const auto found = property["sid"] ? m_slotValues.find(property["sid"].text()) : m_slotValues.end();
    return found == m_slotValues.end() ? property : found->second;
}

int TrackReader::slotOf(const SpecView &property, Slot::Kind kind)
{
    if (!property["sid"])
        return -1;
    const QString name = property["sid"].text();
    if (!m_slotIndices.contains(name)) {
        m_slotIndices.insert(name, int(m_model.slotList.size()));
        m_model.slotList.push_back({name, kind});
    }
    const int index = m_slotIndices.value(name);
    return m_model.slotList[index].kind == kind ? index : -1;
}

void TrackReader::noteUnsupported(const QString &feature)
{
    constexpr int mostListed = 50;
    if (m_model.unsupported.size() < mostListed && !m_model.unsupported.contains(feature))
        m_model.unsupported.append(feature);
}

Track TrackReader::read(const SpecView &property, Slot::Kind kind, ValueReader readValue)
{
    Track track;
    if (!property)
        return track;
    if (!property.as<Spec::Object>()) {
        track.constant = readValue(property);
        return track;
    }
    track.slot = slotOf(property, kind);
    const SpecView source = resolved(property);
    const SpecView value = source["k"];
    const auto *list = value.as<Spec::List>();
    if (list && !list->empty() && std::holds_alternative<Spec::Object>(list->front().value)
        && SpecView(list->front())["t"])
        readKeys(track, value.items(), kind, readValue);
    else if (value)
        track.constant = readValue(value);
    countNumbers(property, track.constant);
    m_model.bytes += qsizetype(sizeof(Track) + track.keys.size() * sizeof(Track::Key));
    if (source["x"].as<QString>())
        readExpression(track, source["x"].text());
    if (m_changes)
        m_changes->add(track);
    return track;
}

void TrackReader::countNumbers(const SpecView &place, const Numbers &numbers)
{
    blaming(place, [&] { m_numbers.spend(numbers.size()); });
    m_model.bytes += numbers.size() * qsizetype(2 * sizeof(double));
}

void TrackReader::readKeys(Track &track, const std::vector<SpecView> &keys, Slot::Kind kind,
                           ValueReader readValue)
{
    blaming(keys.front(), [&] { m_keys.spend(std::ssize(keys)); });
    for (size_t i = 0; i < keys.size(); ++i) {
        Track::Key key{.time = keys[i]["t"].number()};
        if (keys[i]["s"] || i == 0)
            key.from = readValue(keys[i]["s"]);
        else // The last key of an old file has only a time.
            key.from = keys[i - 1]["e"] ? readValue(keys[i - 1]["e"]) : track.keys.back().from;
        countNumbers(keys[i], key.from);
        if (i > 0)
            key.time = std::max(key.time, track.keys.back().time);
        track.keys.push_back(std::move(key));
    }
    for (size_t i = 0; i + 1 < keys.size(); ++i) {
        Track::Key &key = track.keys[i];
        if (isSet(keys[i]["h"]))
            continue;
        // Where the next value is shorter, as a path with fewer vertices is, the rest stays.
        const Numbers &next = track.keys[i + 1].from;
        key.to = key.from;
        std::copy_n(next.begin(), std::min(next.size(), key.to.size()), key.to.begin());
        if (kind == Slot::Point)
            key.route = readRoute(key, keys[i]);
        readEases(key, keys[i], kind != Slot::Other && !keys[i]["to"]);
    }
    if (track.keys.size() == 1)
        track.constant = std::exchange(track.keys, {}).front().from;
}

void TrackReader::readEases(Track::Key &key, const SpecView &object, bool hasOnePerDimension)
{
    if (!object["o"] || !object["i"])
        return;
    const Numbers parts[] = {readNumbers(object["o"]["x"]), readNumbers(object["o"]["y"]),
                             readNumbers(object["i"]["x"]), readNumbers(object["i"]["y"])};
    const qsizetype count =
        hasOnePerDimension ? std::min<qsizetype>(parts[0].size(), std::ssize(key.eases)) : 1;
    for (qsizetype i = 0; i < count; ++i) {
        const auto part = [&](int which) { return parts[which].value(i, parts[which].value(0)); };
        const std::array<double, 4> controls{std::clamp(part(0), 0.0, 1.0), part(1),
                                             std::clamp(part(2), 0.0, 1.0), part(3)};
        key.eases[i] =
            &m_model.eases.try_emplace(controls, controls[0], controls[1], controls[2], controls[3])
                 .first->second;
    }
    blaming(object, [&] { limits::lottieEases.check(std::ssize(m_model.eases)); });
}

/// The text is only compared with the few forms in which tools write one call of loopIn or loopOut.
void TrackReader::readExpression(Track &track, const QString &code)
{
    constexpr int longestLoop = 500;
    static const QRegularExpression comments(R"(//[^\r\n]*|/\*.*?\*/|\s)",
                                             QRegularExpression::DotMatchesEverythingOption);
    static const QRegularExpression loop(
        R"(^(?:var\$bm_rt;)?(?:\$bm_rt=)?(?:thisProperty\.)?loop(In|Out)\((?:(?:\$bm_rt=)?(?:type=)?['"](\w+)['"])"
        R"((?:,(?:numKeyframes=)?(\d{1,6}))?)?\);*$)");
    static const QStringList kinds{"cycle", "pingpong", "offset", "continue"};
    const QString bare = code.size() > longestLoop ? QString("too long") : QString(code).remove(comments);
    if (bare.isEmpty())
        return;
    const QRegularExpressionMatch call = loop.match(bare);
    const qsizetype kind = call.captured(2).isEmpty() ? 0 : kinds.indexOf(call.captured(2).toLower());
    if (!call.hasMatch() || kind < 0) {
        noteUnsupported("expressions other than loopIn and loopOut");
        return;
    }
    Track::Loop &side = call.captured(1) == "In" ? track.before : track.after;
    side.kind = Track::Loop::Kind(Track::Loop::Cycle + kind);
    side.segments = call.captured(3).toInt();
}

} // namespace waggle::detail::lottie
