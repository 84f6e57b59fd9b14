#pragma once

#include "clip/bound_tracks.h"

namespace waggle::detail {

/// A clip on an object, as something that a timeline can move. Its one key is the position in the clip's
/// cycle, and writing that writes the pose. It dies with the object.
class ClipTarget final : public Target
{
public:
    static constexpr auto key = "position";

    ClipTarget(Clip clip, Ref<Target> subject, Location where)
        : m_clip(std::move(clip)), m_subject(std::move(subject)), m_where(where)
    {}

    bool alive() const override { return m_subject->alive(); }
    QObject *object() const override { return nullptr; }
    QString describe() const override;
    Channel resolve(const Key &, QString &) override;

private:
    class PoseAccessor;

    Clip m_clip;
    Ref<Target> m_subject;
    Location m_where;
};

} // namespace waggle::detail
