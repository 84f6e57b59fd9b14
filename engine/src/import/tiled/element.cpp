#include "import/tiled/element.h"

#include "import/paths.h"
#include "import/tiled/gids.h"
#include "import/tiled/values.h"

namespace waggle::detail::tiled {

std::unique_ptr<const Element> Element::open(const QString &path, const char *kind, Sources &sources)
{
    const bool json = QStringList{"json", "tmj", "tsj", "tj"}.contains(suffixOf(path));
    return within(path, [&] { return json ? openJson(path, kind, sources) : openXml(path, kind, sources); });
}

double Element::number(const char *key, double fallback) const
{
    if (!has(key))
        return fallback;
    const double value = anyNumber(key);
    if (std::abs(value) > limits::coordinate)
        expected(key, QString("a number from -%1 to %1").arg(limits::coordinate));
    return value;
}

int Element::integer(const char *key, int least, std::optional<int> fallback) const
{
    if (fallback && !has(key))
        return *fallback;
    const double value = anyNumber(key);
    if (value != std::floor(value) || value < least || value > limits::coordinate)
        expected(key, QString("a whole number from %1 to %2").arg(least).arg(limits::coordinate));
    return int(value);
}

quint32 Element::gid(const char *key) const
{
    const std::optional<quint32> value = toGid(anyNumber(key));
    if (!value)
        expected(key, "a tile id");
    return *value;
}

int Element::choice(const char *key, std::initializer_list<const char *> names) const
{
    const QString value = text(key, *names.begin());
    const auto *found = std::find(names.begin(), names.end(), value);
    if (found == names.end())
        expected(key, "one of " + QStringList(names.begin(), names.end()).join(", "));
    return int(found - names.begin());
}

int Element::choiceOrFirst(const char *key, std::initializer_list<const char *> names) const
{
    const QString value = text(key, {});
    const auto *found = std::find(names.begin(), names.end(), value);
    if (found != names.end())
        return int(found - names.begin());
    if (!value.isEmpty())
        warn({.cause = QString(R"(unknown %1 "%2"; using "%3")").arg(key, value.left(40), *names.begin())});
    return 0;
}

QColor Element::color(const char *key) const
{
    return parseColor(text(key, {}));
}

QColor Element::parseColor(const QString &text) const
{
    QColor color;
    if (const std::optional<Error> fault = faultIn([&] { color = toColor(text); }))
        warn(*fault);
    return color;
}

void Element::refuse(const QString &cause) const
{
    throw Refusal{{.place = place(), .cause = cause}};
}

} // namespace waggle::detail::tiled
