#pragma once

#include <QProperty>

namespace waggle::qml {

/// A bindable property that keeps a copy of its binding. Qt's own binding() calls a constructor that Qt 6.4
/// on Linux exports as private, and a library that used it would fail in a later Qt.
template <class Property>
class PortableBindable : public Property
{
public:
    using Binding = QPropertyBinding<typename Property::value_type>;
    using Property::operator=;

    Binding binding() const { return this->hasBinding() ? m_binding : Binding(); }
    Binding setBinding(const Binding &binding)
    {
        m_binding = binding;
        return Property::setBinding(binding);
    }

private:
    Binding m_binding;
};

} // namespace waggle::qml
