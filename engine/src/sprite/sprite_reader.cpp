#include "sprite/sprite_reader.h"

#include "sprite/animation_table.h"
#include "time/time_spec.h"

namespace waggle::detail {
namespace {

using View = const SpecView &;
using Origin = const SpecOrigin &;

/// A text is a frame's name. If it is a number too, it is that index for a sheet that lacks the name.
void readFrames(Animation &animation, View frames, Origin)
{
    for (View frame : frames.items()) {
        const QString *name = frame.as<QString>();
        if (!name) {
            animation.frames.append(frame.integer());
            continue;
        }
        animation.frameNames.resize(animation.frames.size());
        animation.frameNames.append(*name);
        bool isNumber = false;
        const int index = name->toInt(&isNumber);
        animation.frames.append(isNumber ? index : AnimationTable::blankFrame);
    }
}

void readFrameEvents(Animation &animation, View events, Origin)
{
    for (const auto &[position, name] : events.members()) {
        bool ok = false;
        animation.events.insert(position.toInt(&ok), name.text());
        if (!ok || position.startsWith('-'))
            name.refuse("an event's key is its position in the animation, from 0");
    }
}

constexpr SpecField<Animation> animationFields[] = {
    {"frames", readFrames},
    {"fps", [](Animation &animation, View v,
               Origin) { animation.fps = v.as<double>() ? *v.as<double>() : v.number(); }},
    {"loop", [](Animation &animation, View v, Origin) { animation.loop = v.boolean(); }},
    {"durations",
     [](Animation &animation, View v, Origin) {
         for (View duration : v.items())
             animation.durations.append(readDuration(duration));
     }},
    {"events", readFrameEvents},
};

constexpr SpecField<SpriteConfig> configFields[] = {
    {"animations",
     [](SpriteConfig &config, View v, Origin origin) {
         for (const auto &[name, definition] : v.members())
             config.animations.emplace_back(readFields(definition, animationFields, origin)).name = name;
     }},
    {"animation", [](SpriteConfig &config, View v, Origin) { config.animation = v.text(); }},
    {"timing",
     [](SpriteConfig &config, View v, Origin) {
         config.timing = v.as<double>() ? Timing(v.integer() != 0) : parseTiming(v.text());
         if (!config.timing)
             v.expected(R"("soft" or "exact")");
     }},
};

constexpr SpecField<GridOptions> gridFields[] = {
    {"framesPerRow", [](GridOptions &grid, View v, Origin) { grid.framesPerRow = v.integer(); }},
    {"frameCount", [](GridOptions &grid, View v, Origin) { grid.frameCount = v.integer(); }},
    {"margin", [](GridOptions &grid, View v, Origin) { grid.margin = v.integer(); }},
    {"spacing", [](GridOptions &grid, View v, Origin) { grid.spacing = v.integer(); }},
};

} // namespace

SpriteConfig readSpriteConfig(const SpecView &config, const SpriteSheet &sheet, const SpecOrigin &origin)
{
    SpriteConfig result = readFields(config, configFields, origin);
    const auto definitions = config["animations"].members();
    for (size_t i = 0; i < definitions.size(); ++i) {
        Animation &animation = result.animations[qsizetype(i)];
        for (const Animation &own : sheet.animations()) {
            if (own.name == animation.name && animation.frames.isEmpty() && !definitions[i].second["loop"])
                animation.loop = own.loop;
        }
    }
    return result;
}

GridOptions readGridOptions(const SpecView &options, const SpecOrigin &origin)
{
    return readFields(options, gridFields, origin);
}

} // namespace waggle::detail
