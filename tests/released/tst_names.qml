import QtQuick
import QtTest
import "names.js" as Released

// In a binding, an object's own members hide those of the root of the file. So a new member of a released type changes
// the meaning of a program whose root has one of that name.
TestCase {
    id: test

    readonly property var common: [
        "active", "angle", "busy", "checked", "color", "columns", "control", "count", "current", "currentIndex", "delay",
        "direction", "down", "duration", "enabled", "expanded", "font", "height", "highlighted", "hovered", "icon", "index",
        "interval", "item", "label", "level", "loading", "margin", "maximum", "minimum", "mode", "model", "modelData", "name",
        "offset", "opacity", "open", "padding", "palette", "paused", "player", "playing", "position", "pressed", "progress",
        "radius", "ready", "rotation", "rows", "running", "scale", "score", "selected", "size", "source", "spacing",
        "speed", "state", "status", "target", "text", "theme", "time", "title", "type", "value", "visible", "width"]

    function test_aTypeKeepsItsNamesAndGainsNoCommonOne_data() {
        return Object.keys(Released.names).map(tag => ({ tag }));
    }

    function test_aTypeKeepsItsNamesAndGainsNoCommonOne({ tag }) {
        const needsSource = ["Sprite2D", "SpriteItem", "TileMap2D"].includes(tag);
        const object = createTemporaryQmlObject(`import Waggle; ${tag} { ${needsSource ? 'source: ""' : ""} }`, test);
        const released = Released.names[tag].split(/\s+/);
        compare(released.filter(name => !(name in object)), []);
        compare(common.filter(name => name in object && !released.includes(name)), []);
    }

    name: "ReleasedNames"
}
