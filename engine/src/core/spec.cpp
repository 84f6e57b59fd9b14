#include "core/spec.h"

#include <cmath>

namespace waggle::detail {
namespace {

bool findPath(const Spec &from, const Spec *wanted, QString &path)
{
    if (&from == wanted)
        return true;
    if (const auto *list = std::get_if<Spec::List>(&from.value)) {
        for (const Spec &item : *list) {
            if (findPath(item, wanted, path)) {
                path.prepend(QString("[%1]").arg(&item - list->data()));
                return true;
            }
        }
    } else if (const auto *object = std::get_if<Spec::Object>(&from.value)) {
        for (const Spec::Member &member : *object) {
            if (findPath(member.value, wanted, path)) {
                path.prepend('.' + member.key);
                return true;
            }
        }
    }
    return false;
}

QString describeFound(const SpecView &view)
{
    if (const auto *number = view.as<double>())
        return QString::number(*number, 'g', 15);
    if (const auto *text = view.as<QString>())
        return '"' + text->left(40) + '"';
    if (const auto *flag = view.as<bool>())
        return *flag ? "true" : "false";
    if (view.as<Spec::List>())
        return "a list";
    return view ? "an object" : "nothing";
}

} // namespace

SpecView SpecView::child(const Spec &node) const
{
    SpecView view(*m_root);
    view.m_node = &node;
    return view;
}

bool Spec::operator==(const Spec &other) const
{
    return value == other.value;
}

SpecView SpecView::operator[](const char *key) const
{
    if (!m_node)
        return *this;
    if (const auto *object = as<Spec::Object>()) {
        const QLatin1String wanted(key);
        for (const Spec::Member &member : *object) {
            if (member.key == wanted)
                return child(member.value);
        }
    } else if (*this) {
        expected("an object");
    }
    SpecView missing = *this;
    missing.m_owner = std::exchange(missing.m_node, nullptr);
    missing.m_missingKey = key;
    return missing;
}

bool SpecView::boolean() const
{
    if (const auto *flag = as<bool>())
        return *flag;
    expected("true or false");
}

double SpecView::number() const
{
    if (const auto *number = as<double>(); number && std::isfinite(*number))
        return *number;
    expected("a number");
}

int SpecView::integer() const
{
    const auto *number = as<double>();
    if (number && *number == std::floor(*number) && std::abs(*number) <= std::numeric_limits<int>::max())
        return int(*number);
    expected("a whole number");
}

QString SpecView::text() const
{
    if (const auto *text = as<QString>())
        return *text;
    expected("a string");
}

std::vector<SpecView> SpecView::items() const
{
    std::vector<SpecView> views;
    if (const auto *list = as<Spec::List>()) {
        views.reserve(list->size());
        for (const Spec &item : *list)
            views.push_back(child(item));
    } else if (*this) {
        expected("a list");
    }
    return views;
}

std::vector<std::pair<QString, SpecView>> SpecView::members() const
{
    std::vector<std::pair<QString, SpecView>> views;
    if (const auto *object = as<Spec::Object>()) {
        views.reserve(object->size());
        for (const Spec::Member &member : *object)
            views.emplace_back(member.key, child(member.value));
    } else if (*this) {
        expected("an object");
    }
    return views;
}

QVariant SpecView::toVariant() const
{
    if (as<Spec::List>()) {
        QVariantList list;
        for (const SpecView &item : items())
            list.append(item.toVariant());
        return list;
    }
    if (as<Spec::Object>()) {
        QVariantMap map;
        for (const auto &[key, member] : members())
            map.insert(key, member.toVariant());
        return map;
    }
    if (const auto *flag = as<bool>())
        return *flag;
    if (const auto *number = as<double>())
        return *number;
    if (const auto *text = as<QString>())
        return *text;
    const auto *other = as<QVariant>();
    return other ? *other : QVariant();
}

QString SpecView::place() const
{
    QString path = m_node ? QString() : '.' + QString::fromLatin1(m_missingKey);
    findPath(*m_root, m_node ? m_node : m_owner, path);
    return path.startsWith('.') ? path.mid(1) : path;
}

void SpecView::refuse(const QString &cause) const
{
    throw Refusal{{.place = place(), .cause = cause}};
}

void SpecView::expected(const QString &what) const
{
    refuse(QString("expected %1, found %2").arg(what, describeFound(*this)));
}

} // namespace waggle::detail
