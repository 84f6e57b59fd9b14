#pragma once

#include "property/target.h"

namespace waggle::detail {

/// The target of Engine::animate(): one value, which is passed to a function whenever it is written. Its key
/// is "value"; that of a point also has "x" and "y", for `arc` and `path`. It dies with its owner.
class WAGGLE_EXPORT FunctionTarget final : public Target
{
public:
    FunctionTarget(FunctionAndEnds given, QObject *owner, Location where);

    const Quantity &from() const { return m_given.from; }
    const Quantity &to() const { return m_given.to; }

    bool alive() const override { return !m_owner || m_owner->alive(); }
    QObject *object() const override { return nullptr; }
    QString describe() const override;
    Channel resolve(const Key &key, QString &why) override;

private:
    class ValueAccessor;

    FunctionAndEnds m_given;
    Quantity m_value;
    Ref<Target> m_owner;
    Location m_where;
};

} // namespace waggle::detail
