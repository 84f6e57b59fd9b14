// An animator's graph is built in a draft of its own, which is replaced by a shared Graph on first use.

#include "animator/animator_data.h"

namespace waggle::detail {

const GraphSpec &AnimatorData::emptySpec()
{
    static const GraphSpec none;
    return none;
}

AnimatorData::Extras &AnimatorData::ensureExtras() const
{
    if (!m_extras)
        m_extras = std::make_unique<Extras>();
    return *m_extras;
}

GraphSpec &AnimatorData::editSpec()
{
    Extras &extras = ensureExtras();
    m_flagsKeepState = false;
    if (const std::shared_ptr<const Graph> sealed = std::exchange(m_graph, nullptr)) {
        extras.draft = *sealed;
        if (m_depth > 0)
            extras.replaced.push_back(sealed);
    }
    return extras.draft;
}

const Graph &AnimatorData::sealDraft() const
{
    m_graph = Graph::of(spec());
    if (m_extras && m_extras->records.empty() && m_extras->replaced.empty())
        m_extras.reset();
    else if (m_extras)
        m_extras->draft = {};
    return *m_graph;
}

AnimatorData::OwnState &AnimatorData::ownState(int state)
{
    if (size_t(state) >= m_ownStates.size())
        m_ownStates.resize(state + 1);
    return m_ownStates[state];
}

const AnimatorData::StateCallbacks *AnimatorData::callbacksOf(int state) const
{
    return size_t(state) < m_ownStates.size() ? m_ownStates[state].callbacks.get() : nullptr;
}

BlendSpace *AnimatorData::blendSpaceOf(int state) const
{
    const StateCallbacks *callbacks = callbacksOf(state);
    return callbacks ? callbacks->blendSpace.data() : nullptr;
}

void AnimatorData::addState(const QString &name, const StateOptions &options, Location where)
{
    if (name.isEmpty())
        return warn(Topic::Animator, where, "a state needs a name");
    const int known = spec().indexOf(name);
    const bool keepsClip = known >= 0 && stateAt(known).clip == options.clip.value_or(name);
    const int state = editSpec().add(name, options, where);

    const bool hasOwn = options.onEnter || options.onExit || options.onComplete || !options.spans.isEmpty()
                        || options.blendSpace;
    if (hasOwn || size_t(state) < m_ownStates.size()) {
        OwnState &own = ownState(state);
        own.warnedOfClip = own.warnedOfClip && keepsClip;
        own.callbacks.reset(hasOwn ? new StateCallbacks{options.onEnter, options.onExit, options.onComplete,
                                                        SpanList(options.spans.begin(), options.spans.end()),
                                                        options.blendSpace}
                                   : nullptr);
    }
    notify(&Animator::statesChanged);
}

int AnimatorData::addTransition(const QStringList &from, const QString &to, const QString &event,
                                std::function<bool()> condition, const TransitionOptions &options,
                                Location where)
{
    timebase->wake();
    m_undecided = true;
    const int conditionIndex = condition ? int(m_conditions.size()) : -1;
    if (condition && m_depth > 0 && m_conditions.size() == m_conditions.capacity()) {
        // One of them may be running, so they must not move.
        auto running = std::make_shared<decltype(m_conditions)>(std::move(m_conditions));
        m_conditions = *running;
        ensureExtras().replaced.push_back(std::move(running));
    }
    if (condition)
        m_conditions.push_back(std::move(condition));
    return editSpec().add({from, to, event, options.priority, options.blend.count(), options.atEnd, false,
                           conditionIndex, where});
}

void AnimatorData::requireFlag(int transition)
{
    if (!spec().transitions()[transition].needsFlag)
        editSpec().requireFlag(transition);
}

/// Warns once of each unknown name in a transition.
void AnimatorData::checkTransitions()
{
    const GraphSpec &all = spec();
    while (m_checkedTransitions < int(all.transitions().size())) {
        const Transition &transition = all.transitions()[m_checkedTransitions++];
        all.find(transition.to, transition.where);
        for (const QString &source : transition.from)
            all.find(source, transition.where);
    }
}

void AnimatorData::checkClips()
{
    const QStringList known = m_player ? m_player->clipNames() : QStringList();
    for (int index = 0; index < int(spec().states().size()); ++index) {
        const GraphState &state = stateAt(index);
        if (!state.clip.isEmpty() && !known.contains(state.clip) && !blendSpaceOf(index)
            && !std::exchange(ownState(index).warnedOfClip, true))
            warn(Topic::Animator, state.where, unknownName("clip", state.clip, known));
    }
}

} // namespace waggle::detail
