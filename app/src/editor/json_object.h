#pragma once

#include "core/spec.h"

#include <algorithm>

namespace waggle::app {

using detail::Spec;

/// A JSON object that keeps its members in order, also those that nobody asks for.
class JsonObject
{
public:
    JsonObject() = default;
    JsonObject(std::initializer_list<Spec::Member> members) : m_members(members) {}
    /// Anything but an object gives an empty one.
    explicit JsonObject(const Spec &spec)
    {
        if (const auto *members = std::get_if<Spec::Object>(&spec.value))
            m_members = *members;
    }

    bool has(QStringView name) const { return indexOf(name) < m_members.size(); }
    /// Null if there is no such member.
    Spec value(QStringView name) const { return has(name) ? m_members[indexOf(name)].value : Spec(); }
    /// The member if it has this type, and else `otherwise`.
    template <class T>
    T get(QStringView name, T otherwise = {}) const
    {
        const T *found = has(name) ? std::get_if<T>(&m_members[indexOf(name)].value.value) : nullptr;
        return found ? *found : otherwise;
    }

    /// A new member goes last.
    void set(const QString &name, Spec value)
    {
        if (has(name))
            m_members[indexOf(name)].value = std::move(value);
        else
            m_members.push_back({name, std::move(value)});
    }
    /// Moves a member's value out, and leaves null in its place.
    Spec take(QStringView name)
    {
        return has(name) ? std::exchange(m_members[indexOf(name)].value, {}) : Spec();
    }
    void remove(QStringView name)
    {
        std::erase_if(m_members, [name](const Spec::Member &member) { return member.key == name; });
    }

    Spec toSpec() const { return {m_members}; }
    bool operator==(const JsonObject &) const = default;

private:
    size_t indexOf(QStringView name) const
    {
        return size_t(std::ranges::find(m_members, name, &Spec::Member::key) - m_members.begin());
    }

    Spec::Object m_members;
};

} // namespace waggle::app
