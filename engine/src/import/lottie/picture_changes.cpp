#include "import/lottie/picture_changes.h"

namespace waggle::detail::lottie {
namespace {

void addTransform(Changes &changes, const Transform &transform)
{
    for (const Track *track : {&transform.anchor, &transform.position, &transform.scale, &transform.rotation,
                               &transform.skew, &transform.skewAxis, &transform.opacity})
        changes.add(*track);
    if (transform.positionY)
        changes.add(*transform.positionY);
    // A layer that follows its path also turns when it comes to rest.
    if (transform.followsPath)
        changes.add(-endOfTime, endOfTime);
}

/// `known` has the changes of the compositions that the layer may use.
void addContent(Changes &changes, const Layer &layer, const std::vector<Changes> &known)
{
    const auto addWhileShown = [&](double from, double to) {
        if (to >= layer.in && from < layer.out)
            changes.add(std::max(from, layer.in), std::min(to, layer.out));
    };
    changes.add(layer.in, layer.in);
    changes.add(layer.out, layer.out);
    for (const auto &[from, to] : layer.changes.stretches())
        addWhileShown(from, to);
    const auto *precomp = std::get_if<PrecompContent>(&layer.content);
    if (!precomp)
        return;
    if (precomp->remap)
        return changes.add(*precomp->remap);
    constexpr double roundingError = 1e-6;
    for (const auto &[from, to] : known[precomp->composition].stretches()) {
        const double first = precomp->start + from * precomp->stretch;
        const double second = precomp->start + to * precomp->stretch;
        addWhileShown(std::min(first, second) - roundingError, std::max(first, second) + roundingError);
    }
}

} // namespace

Changes findPictureChanges(const std::vector<Composition> &compositions)
{
    std::vector<Changes> known;
    for (const Composition &layers : compositions) {
        Changes changes;
        for (const Layer &layer : layers) {
            addTransform(changes, layer.transform);
            addContent(changes, layer, known);
        }
        changes.merge();
        known.push_back(std::move(changes));
    }
    return known.back();
}

} // namespace waggle::detail::lottie
