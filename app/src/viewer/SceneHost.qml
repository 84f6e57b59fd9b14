import QtQuick

// Stretches a scene's root over the page, and lets it have the keys.
FocusScope {
    id: host

    property Item scene

    function fit() {
        if (scene && width > 0 && height > 0) {
            scene.width = width;
            scene.height = height;
        }
    }

    focus: true
    onWidthChanged: fit()
    onHeightChanged: fit()
    onSceneChanged: {
        if (scene)
            scene.parent = host;
        fit();
    }
}
