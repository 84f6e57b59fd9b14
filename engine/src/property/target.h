#pragma once

#include "core/diagnostics.h"
#include "core/lifetime.h"
#include "property/channel.h"
#include "property/key.h"

#include <list>
#include <memory>

namespace waggle::detail {

class Claim;
class PathLink;

/// A set of a node's fields. See FieldTarget::maskOf().
using FieldMask = quint16;

/// Something that has properties: a node, any QObject or a script object. A Target outlives its object,
/// so nothing dangles, and two are the same object if their identity() is.
class WAGGLE_EXPORT Target : public Mortal
{
public:
    Target();
    ~Target() override;

    /// Returns null for a null object.
    static Ref<Target> of(QObject *object);

    /// Returns the Target that holds the claims. Each user of a script object has a Target of its own, and
    /// these share one identity.
    virtual Target &identity() { return *this; }
    /// Returns null for a script object, and once it is deleted.
    virtual QObject *object() const = 0;
    /// Returns a text such as `Rectangle "card"`.
    virtual QString describe() const;
    /// Returns an empty channel, and the reason in `why`, if the key names nothing that can be written.
    virtual Channel resolve(const Key &key, QString &why) = 0;
    /// Does the same for a clip's track, which may use another name. If it succeeds, `why` may hold a hint
    /// for the user.
    virtual Channel resolveTrack(const Key &key, QString &why) { return resolve(key, why); }
    /// The objects directly below it, among which a clip looks for its parts.
    virtual QObjectList childObjects() const { return object() ? object()->children() : QObjectList(); }
    /// The value of a number that need not be writable.
    virtual std::optional<double> peek(const char *name) const;
    /// Returns its middle, in world coordinates if it knows its place in the world.
    virtual QPointF centre() const;
    /// Whether the engine is woken when it moves.
    virtual bool announcesMoves() const { return false; }
    /// These return the property that rotates it, and the size of a full turn in the units of a key.
    virtual const char *angleKey() const { return "rotation"; }
    virtual double fullTurn(const Key &) const { return 360; }

    /// Calls resolve(), and warns if that fails.
    Channel open(const Key &key, Topic topic, Location where);

    /// Remembers the binding that writes to the channel are about to remove. It is kept here, not by the
    /// tween, so that one which takes the property over can still put it back.
    void saveBinding(const Key &key, const Channel &channel);
    void restoreBinding(const Key &key, const Channel &channel);

    /// These two belong to FieldTarget, and lie here to fill a gap on its first cache line. They say what has
    /// a listener (or that the node is removed), and what a cache was computed from.
    FieldMask listenedTo = 0;
    mutable FieldMask cachedFrom = 0;
    /// The time scale of a node, multiplied down from its ancestors.
    double rate = 1;
    /// The index for overwrite and kill: every listed tween, spring and timeline on this target.
    Claim *claims = nullptr;

private:
    friend class PathLink;
    /// The data that few targets need.
    struct Extras {
        std::vector<std::pair<Key, QUntypedPropertyBinding>> savedBindings;
        std::list<PathLink *> pathsFrom, pathsTo;
    };
    Extras &ensureExtras();

    std::unique_ptr<Extras> m_extras;
};

/// Gives the engine access to the private members of Targets.
struct TargetList {
    using List = QVarLengthArray<Ref<Target>, 1>;

    static const List &of(const Targets &targets) { return targets.m_targets; }
    static bool isList(const Targets &targets) { return targets.m_isList; }
    static Targets make(List list, bool isList)
    {
        Targets targets;
        targets.m_targets = std::move(list);
        targets.m_isList = isList;
        return targets;
    }
};

} // namespace waggle::detail
