#include "property/ease_parser.h"
#include "property/ease_table.h"

#include <QRegularExpression>

#include <cmath>
#include <numbers>

namespace waggle {

namespace detail {
class CustomEase : public SharedByThreads
{
public:
    std::function<double(double)> function; ///< It is empty for an unknown name.
    QString name;
    bool isUserCode = true;
};
} // namespace detail

namespace {

using detail::EaseTable;
using std::numbers::pi;
using Curve = EaseTable::Curve;

// Each family is written as its In curve; Out and InOut are reflections of it.
template <Curve in>
double out(double t)
{
    return 1 - in(1 - t);
}

template <Curve in>
double inOut(double t)
{
    return t < 0.5 ? in(2 * t) / 2 : 1 - in(2 - 2 * t) / 2;
}

template <int exponent>
double power(double t)
{
    if constexpr (exponent == 1)
        return t;
    else
        return t * power<exponent - 1>(t);
}

double sine(double t)
{
    return 1 - std::cos(t * pi / 2);
}

double expo(double t)
{
    return t == 0 ? 0 : std::exp2(10 * t - 10);
}

double circ(double t)
{
    return 1 - std::sqrt(1 - t * t);
}

template <bool halved>
double back(double t)
{
    return EaseTable::backIn(t, 1.70158, halved);
}

template <bool halved>
double elastic(double t)
{
    constexpr double period = halved ? 0.45 : 0.3;
    return expo(t) * std::cos((t - 1) * 2 * pi / period);
}

double bounce(double t)
{
    // Seen from the end: a fall, then three parabolas, each a quarter as high as the one before.
    const double x = (1 - t) * 2.75;
    const auto hop = [x](double middle, double height) { return height - (x - middle) * (x - middle); };
    if (x < 1)
        return hop(0, 1);
    if (x < 2)
        return hop(1.5, 0.25);
    return x < 2.5 ? hop(2.25, 0.0625) : hop(2.625, 0.015625);
}

double jump(double t)
{
    return t < 1 ? 0 : 1;
}

} // namespace

// clang-format off
const EaseTable::Entry detail::EaseTable::entries[] = {
    {"linear", power<1>}, {"step", jump},
    {"quadIn", power<2>},  {"quadOut", out<power<2>>},  {"quadInOut", inOut<power<2>>},
    {"cubicIn", power<3>}, {"cubicOut", out<power<3>>}, {"cubicInOut", inOut<power<3>>},
    {"quartIn", power<4>}, {"quartOut", out<power<4>>}, {"quartInOut", inOut<power<4>>},
    {"quintIn", power<5>}, {"quintOut", out<power<5>>}, {"quintInOut", inOut<power<5>>},
    {"sineIn", sine},      {"sineOut", out<sine>},      {"sineInOut", inOut<sine>},
    {"expoIn", expo},      {"expoOut", out<expo>},      {"expoInOut", inOut<expo>},
    {"circIn", circ},      {"circOut", out<circ>},      {"circInOut", inOut<circ>},
    {"backIn", back<false>},       {"backOut", out<back<false>>},       {"backInOut", inOut<back<true>>},
    {"elasticIn", elastic<false>}, {"elasticOut", out<elastic<false>>}, {"elasticInOut", inOut<elastic<true>>},
    {"bounceIn", bounce},  {"bounceOut", out<bounce>},  {"bounceInOut", inOut<bounce>},
};
// clang-format on

namespace {

/// Every name, in the order that names() gives: the table's, the short ones, then the long ones.
const QList<std::pair<QString, quint8>> &spellings()
{
    static const auto all = [] {
        QList<std::pair<QString, quint8>> plain;
        QList<std::pair<QString, quint8>> brief;
        QList<std::pair<QString, quint8>> lengthy;
        const QRegularExpression parts("^([a-z])([a-z]+)(In|Out|InOut)$");
        for (const EaseTable::Entry &entry : EaseTable::entries) {
            const auto index = quint8(&entry - EaseTable::entries);
            plain.append({entry.name, index});
            const QRegularExpressionMatch match = parts.match(entry.name);
            const QString direction = match.captured(3);
            if (match.hasMatch())
                lengthy.append({"ease" + direction + match.captured(1).toUpper() + match.captured(2), index});
            if (match.captured().startsWith("quad"))
                brief.append({direction.left(1).toLower() + direction.mid(1), index});
        }
        return plain + brief + lengthy;
    }();
    return all;
}

} // namespace

Ease::Ease(const char *name)
{
    for (const EaseTable::Entry &entry : EaseTable::entries) {
        if (name && entry.name[0] == name[0] && std::strcmp(entry.name, name) == 0) {
            m_index = quint8(&entry - EaseTable::entries);
            return;
        }
    }
    *this = Ease(QString::fromUtf8(name));
}

Ease::Ease(const QString &name)
{
    static const QHash<QString, quint8> known(spellings().begin(), spellings().end());
    if (const auto found = known.find(name); found != known.end())
        m_index = *found;
    else
        setFunction(detail::parseEase(name), name);
}

Ease::Ease(const QEasingCurve &curve)
{
    setFunction([curve](double t) { return curve.valueForProgress(t); });
    d->isUserCode = curve.type() == QEasingCurve::Custom;
}

void Ease::setFunction(std::function<double(double)> function, const QString &name)
{
    d = new detail::CustomEase;
    d->function = std::move(function);
    d->name = name;
    d->isUserCode = name.isEmpty();
}

double Ease::operator()(double t) const
{
    t = t > 0 ? std::min(t, 1.0) : 0;
    if (!d)
        return t == 0 || t == 1 ? t : EaseTable::entries[m_index].curve(t);
    double value = t;
    if (d->function && !d->isUserCode) {
        value = d->function(t);
    } else if (d->function) {
        const auto custom = d; // The function may assign to this ease.
        detail::callOut({}, [&] { value = custom->function(t); });
    }
    return std::isfinite(value) ? value : t;
}

QString Ease::name() const
{
    return d ? d->name : QString::fromLatin1(EaseTable::entries[m_index].name);
}

bool Ease::isValid() const
{
    return !d || d->function;
}

QStringList Ease::names()
{
    QStringList names;
    for (const auto &spelling : spellings())
        names.append(spelling.first);
    return names;
}

bool detail::EaseTable::isUserCode(const Ease &ease)
{
    return ease.d && ease.d->function && ease.d->isUserCode;
}

void detail::checkEase(const Ease &ease, Topic topic, Location where)
{
    if (ease.isValid())
        return;
    if (const QString usage = usageOfEase(ease.name()); !usage.isEmpty())
        warn(topic, where, unknownName("ease", ease.name(), {}) + "; write it as " + usage);
    else
        warn(topic, where, unknownName("ease", ease.name(), Ease::names() + cssEaseKeywords()));
}

} // namespace waggle
