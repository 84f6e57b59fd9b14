pragma ComponentBehavior: Bound

import QtQuick
import Waggle.Private

// Shows what an engine is doing, and why. With a shortcut and no size, it lies over the right edge of its
// window. While it is closed or hidden, the engine does not know of it.
Item {
    id: inspector

    property alias engine: probe.engine
    // A key sequence that opens and closes it. With one, it starts closed.
    property string shortcut
    property bool open: shortcut === ""
    // "transport", "tweens", "objects", "states", "events" or "overlays".
    property alias view: probe.view

    InspectorSession {
        id: probe

        active: inspector.open && inspector.visible && inspector.Window.visibility !== Window.Hidden
        onActiveChanged: holder.follow()
    }

    Shortcut {
        sequence: inspector.shortcut
        autoRepeat: false
        onActivated: inspector.open = !inspector.open
    }

    Item {
        id: holder

        readonly property bool floats: inspector.shortcut !== "" && inspector.width <= 0
        readonly property Item focused: inspector.Window.activeFocusItem
        property Item focusedBefore

        function holds(item: Item): bool {
            return item !== null && (item === holder || holds(item.parent))
        }

        // The panel is made when first needed, and then kept. Closing it gives the keys back
        // to the last item of the program's that had them.
        function follow(): void {
            if (probe.active) {
                focusedBefore = focused
                if (children.length === 0)
                    panel.createObject(holder)
            } else if (!inspector.open && focusedBefore) {
                focusedBefore.forceActiveFocus()
            }
        }

        parent: floats ? inspector.Window.contentItem : inspector
        x: floats ? inspector.Window.width - width : 0
        z: 1e6
        width: floats ? Math.min(420, inspector.Window.width) : inspector.width
        height: floats ? inspector.Window.height : inspector.height
        visible: probe.active
        onFocusedChanged: if (visible && focused && !holds(focused)) focusedBefore = focused
        Component.onCompleted: follow()
    }

    Component {
        id: panel

        Panel {
            anchors.fill: parent
            session: probe
            closable: inspector.shortcut !== ""
            onCloseRequested: inspector.open = false
        }
    }
}
