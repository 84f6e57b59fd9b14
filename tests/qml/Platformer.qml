import QtQuick
import Waggle

WorldView {
    width: 640; height: 360; focus: true
    TileMap2D { id: level; source: "../../resources/meadow.tmx" }
    Sprite2D {
        id: hero; source: "../../resources/bee.aseprite"; y: 200
        Spring on x { id: walk; to: 80 }
        flipX: walk.velocity < 0
        StateGraph {
            Pose { name: "idle" }
            Pose { name: "run"; when: walk.running }
            Pose {
                name: "attack"; trigger: "hit"; loop: false; lock: true; priority: 10
                Span { frames: [2, 4]; onEntered: { Waggle.hitStop(0.08); cam.shake(4) } }
            }
        }
    }
    Camera2D { id: cam; target: hero; bounds: level.bounds }
    TapHandler { onTapped: p => walk.to = cam.screenToWorld(p.position.x, p.position.y).x }
    Keys.onSpacePressed: hero.send("hit")
    Inspector { shortcut: "F12" }
}
