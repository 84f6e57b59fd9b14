#include "inspection/recipe.h"

#include "inspection/inspected_motion.h"
#include "time/timer_list.h"
#include "tween/external_motion.h"
#include "tween/spring_motion.h"
#include "tween/timeline_motion.h"
#include "tween/tween_motion.h"

namespace waggle::detail::inspection {
namespace {

Recipe recipeOfMove(const TweenTracks::Recipe &move, double duration)
{
    using enum Recipe::Call;
    constexpr Recipe::Call calls[] = {To, From, FromTo, Set}; // In the order of TweenTracks::Mode.
    Recipe recipe{.call = calls[int(move.mode)], .from = move.from, .to = move.to, .options = move.options};
    recipe.options.duration = Seconds(duration);
    return recipe;
}

Recipe recipeOfSequence(const Sequence &sequence)
{
    Recipe timeline{.call = Recipe::Call::Timeline, .options = {.duration = Seconds(sequence.length())}};
    for (const Cue &cue : sequence.cues()) {
        Recipe item{.call = Recipe::Call::Function};
        if (cue.move) {
            item = recipeOfMove(*cue.move, cue.duration);
            item.target = InspectedTarget(cue.target.get());
        } else if (cue.nest) {
            item = recipeOfSequence(cue.nest->sequence);
            item.options.repeat = cue.nest->options.repeat;
            item.options.yoyo = cue.nest->options.yoyo;
            item.options.timeScale = cue.nest->options.timeScale;
            item.options.repeatDelay = cue.nest->options.repeatDelay;
        }
        item.start = cue.start;
        item.end = cue.end();
        item.firesBackward = cue.firesBackward;
        item.isSkippable = cue.isSkippable;
        timeline.items.push_back(std::move(item));
    }
    return timeline;
}

/// Describes a spring, or a tween that Qt Quick runs.
template <class Source>
Recipe recipeOfGoals(const Source &motion)
{
    Recipe recipe{.to = motion.goals(), .options = {.shortest = motion.shortest()}};
    if (const std::vector<Motion::Holding> holdings = motion.holdings(); holdings.size() == 1)
        recipe.target = InspectedTarget(holdings[0].target.get());
    return recipe;
}

void takeTimeOptions(TweenOptions &options, const Motion &motion)
{
    const Playhead playhead = motion.playhead();
    options.delay = Seconds(playhead.delay);
    options.repeat = playhead.repeat;
    options.yoyo = playhead.yoyo;
    options.repeatDelay = Seconds(motion.repeatDelay());
    options.overwrite = motion.overwrites();
    options.unscaled = motion.unscaled();
    options.essential = motion.essential();
    options.timeScale = motion.timeScale();
    options.timing = motion.ownTiming();
}

} // namespace

Recipe InspectedMotion::recipe() const
{
    if (m_timer)
        return {.call = m_timer->repeats ? Recipe::Call::Every : Recipe::Call::After,
                .options = {.duration = Seconds(m_timer->interval), .unscaled = m_timer->unscaled}};

    Recipe recipe;
    if (const auto *external = as<ExternalMotion>()) {
        recipe = recipeOfGoals(*external);
        recipe.declaredType = external->typeName();
        recipe.options.duration = Seconds(duration());
        if (ease())
            recipe.options.ease = *ease();
    } else if (const auto *spring = as<SpringMotion>()) {
        recipe = recipeOfGoals(*spring);
        recipe.options.restoreBinding = spring->restoresBindings();
    } else if (const auto *tween = as<TweenMotion>()) {
        recipe = recipeOfMove(tween->tracks().recipe(), duration());
        recipe.target = InspectedTarget(tween->tracks().target());
        recipe.options.immediate = tween->isImmediate();
    } else {
        const Sequence &sequence = as<TimelineMotion>()->sequence();
        recipe =
            tracks() ? recipeOfMove(*sequence.cues()[0].move, tweenDuration()) : recipeOfSequence(sequence);
    }
    if (const std::optional<SpringOptions> spring = tuning()) {
        recipe.call = Recipe::Call::Spring;
        recipe.tuning = *spring;
    }
    takeTimeOptions(recipe.options, *m_motion);
    return recipe;
}

} // namespace waggle::detail::inspection
