#pragma once

#include "declarative/pose.h"
#include "script/script_animator.h"

#include <QQmlParserStatus>

namespace waggle::qml {

/// An animator made of Poses. In a Sprite2D or a SpriteItem it plays the sprite's animations; in a
/// ClipPlayer, a MixLayer or any other node, keyframe clips.
class StateGraph : public waggle::qml::ScriptAnimator, public QQmlParserStatus
{
    Q_OBJECT
    QML_ELEMENT
    Q_INTERFACES(QQmlParserStatus)
    Q_CLASSINFO("DefaultProperty", "poses")
    Q_PROPERTY(QQmlListProperty<waggle::qml::Pose> poses READ poses CONSTANT)

public:
    using ScriptAnimator::ScriptAnimator;

    QQmlListProperty<Pose> poses() { return m_poses.property(this); }

    void classBegin() override {}
    void componentComplete() override;

private:
    void addPose(Pose &pose);
    void define(Pose &pose, Location where);
    /// `attach` gives this animator to the owner of the sprite.
    void driveSprite(class SpriteSource &source, const std::function<void()> &attach);
    /// Begins whenever `source` has loaded a file for `player`.
    template <class Source>
    void drive(Source &source, Playable *player, const std::function<void()> &attach);

    ObjectList<Pose> m_poses;
};

} // namespace waggle::qml
