#include "inspection/inspected_emitter.h"

#include "particles/emitter_fields.h"
#include "scene/emitter.h"

namespace waggle::detail::inspection {

bool isEmitterOption(const QObject &object, const char *property)
{
    const auto *node = qobject_cast<const Node2D *>(&object);
    return node && dynamic_cast<const Emitter *>(NodeData::of(*node).drawable())
           && EmitterField::named(property);
}

bool suitsEmitterOption(const char *property, const QVariant &value)
{
    EmitterOptions options;
    const EmitterField *field = EmitterField::named(property);
    if (!field || !field->write(options, value) || !field->isInRange(options))
        return false;
    const auto isValid = [](const std::optional<Ease> &ease) { return !ease || ease->isValid(); };
    return isValid(options.ease) && isValid(options.sizeEase) && isValid(options.colorEase)
           && isValid(options.alphaEase);
}

} // namespace waggle::detail::inspection
