#pragma once

#include "import/reader_limits.h"
#include "lottie/model.h"

#include <span>

namespace waggle::detail::lottie {

/// Reads the properties of one file, and notes in its model what cannot be drawn. Faults throw a Refusal.
class TrackReader
{
public:
    TrackReader(const SpecView &root, Model &model);

    Track number(const SpecView &property) { return read(property, Slot::Number, readNumbers); }
    Track point(const SpecView &property) { return read(property, Slot::Point, readNumbers); }
    Track color(const SpecView &property);
    Track stops(const SpecView &property) { return read(property, Slot::Other, readNumbers); }
    /// `owner` is the shape or mask, which in old files says whether the path is closed.
    Track path(const SpecView &property, const SpecView &owner);
    /// A number that says how many of something there are.
    Track count(const SpecView &property, const char *what);
    Transform transform(const SpecView &object);
    BlendMode blend(const SpecView &mode);

    /// What the file's slots put in the place of `property`, or else that itself.
    SpecView resolved(const SpecView &property) const;
    /// The index of the slot that a property names, or -1.
    int slotOf(const SpecView &property, Slot::Kind kind);
    void noteUnsupported(const QString &feature);
    void noteColor(std::span<const double> parts);

    /// Every track that is read from now on is added to this, unless it is null.
    void recordChangesIn(Changes *changes) { m_changes = changes; }

    static Numbers readNumbers(const SpecView &value);
    static Numbers readColor(const SpecView &value);

private:
    using ValueReader = Numbers (*)(const SpecView &);

    Track read(const SpecView &property, Slot::Kind kind, ValueReader readValue);
    void countNumbers(const SpecView &place, const Numbers &numbers);
    void readKeys(Track &track, const std::vector<SpecView> &keys, Slot::Kind kind, ValueReader readValue);
    void readEases(Track::Key &key, const SpecView &object, bool hasOnePerDimension);
    void readExpression(Track &track, const QString &code);

    Model &m_model;
    std::map<QString, SpecView> m_slotValues;
    QHash<QString, int> m_slotIndices;
    Changes *m_changes = nullptr;
    Budget m_keys{limits::lottieKeys};
    Budget m_numbers{limits::lottieNumbers};
};

/// Files write a flag as true and false, or as 1 and 0.
bool isSet(const SpecView &flag);
/// A whole number that picks one of several things. Some tools write it with a fraction.
int choiceOf(const SpecView &number, int fallback);

} // namespace waggle::detail::lottie
