#include "property/function_target.h"

namespace waggle::detail {

class FunctionTarget::ValueAccessor final : public Accessor
{
public:
    enum Part { X, Y, Whole };

    ValueAccessor(FunctionTarget &target, Part part) : m_target(&target), m_part(part)
    {
        takes = Takes::OneKind;
    }

    Quantity read() const override
    {
        return m_part == Whole ? m_target->m_value : m_target->m_value.parts[m_part];
    }
    void write(const Quantity &value) override
    {
        if (m_part == Whole)
            m_target->m_value = value;
        else
            m_target->m_value.parts[m_part] = value.parts[0];
        // A pose writes y after x, and the function is called once for the two.
        if (m_part != X && m_target->alive())
            callOut(m_target->m_where, m_target->m_given.function, Quantity(m_target->m_value));
    }
    QVariant get() const override { return read().toVariant(); }
    void set(const QVariant &) override {} // Channel sends every quantity to write().

private:
    Ref<FunctionTarget> m_target;
    Part m_part;
};

FunctionTarget::FunctionTarget(FunctionAndEnds given, QObject *owner, Location where)
    : m_given(std::move(given)), m_value(m_given.from), m_owner(Target::of(owner)), m_where(where)
{}

QString FunctionTarget::describe() const
{
    return m_owner ? "a function of " + m_owner->describe() : QString("a function");
}

Channel FunctionTarget::resolve(const Key &key, QString &why)
{
    const QByteArray &name = dataOf(key)->identity;
    if (name == "value")
        return new ValueAccessor(*this, ValueAccessor::Whole);
    if (m_value.kind == Quantity::Kind::Point && (name == "x" || name == "y"))
        return new ValueAccessor(*this, name == "x" ? ValueAccessor::X : ValueAccessor::Y);
    why = QString("it takes %1, and has no \"%2\"").arg(kindName(m_value.kind), key.name());
    return {};
}

} // namespace waggle::detail
