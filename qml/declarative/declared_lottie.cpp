#include "declarative/declared_lottie.h"

#include <waggle/world/lottie_node.h>

namespace waggle::qml {

DeclaredLottie::DeclaredLottie(QObject *parent) : ScriptNode(parent)
{
    detail::attachLottie(*this, *m_source->player());
    m_source->relayTo(this);
}

void DeclaredLottie::componentComplete()
{
    ScriptNode::componentComplete();
    m_source->complete();
}

void DeclaredLottie::connectNotify(const QMetaMethod &signal)
{
    ScriptNode::connectNotify(signal);
    LottieSource::relayTickSignal(this, signal);
}

} // namespace waggle::qml
