import QtQuick
import QtQuick.Layouts
import Waggle.Private

// A column with margins, which scrolls when it must.
Flickable {
    id: scroller

    default property alias items: column.data

    contentHeight: column.implicitHeight + 2 * Theme.margin
    boundsBehavior: Flickable.StopAtBounds
    clip: true

    ColumnLayout {
        id: column

        x: Theme.margin
        y: Theme.margin
        width: scroller.width - 2 * Theme.margin
        spacing: Theme.gap
    }

    Thumb { view: scroller }
}
