import QtQuick
import Waggle

// The beetle's parts, and the layers of clips that move them. Its feet are at (0, 0), and it faces right.
// `waggle edit` opens this file.
Node2D {
    id: rig

    property real speed: 0
    property bool roaring: false
    property bool alive: true
    readonly property bool striking: strike.active

    // The jaws close.
    signal snapped
    signal stepped

    Node2D {
        objectName: "body"
        x: 6
        y: -19

        Part { objectName: "hindFarLeg"; x: -13; y: 2 }
        Part { objectName: "middleFarLeg"; x: -3; y: 2 }
        Part { objectName: "frontFarLeg"; x: 5; y: 2 }
        Part { objectName: "shell"; x: -2; y: -2 }

        Node2D {
            objectName: "head"
            x: 5

            Part { objectName: "lowerJaw"; x: 9; y: 2 }
            Part { objectName: "feeler"; x: 6; y: -4 }
            Part { objectName: "upperJaw"; x: 9; y: -1 }
            Part { objectName: "face"; frameName: "head" }
        }

        Part { objectName: "chest"; y: -1 }
        Part { objectName: "hindLeg"; x: -17; y: 4 }
        Part { objectName: "middleLeg"; x: -7; y: 4 }
        Part { objectName: "frontLeg"; x: 1; y: 4 }
    }

    Mixer {
        source: "beetle.clips.json"
        onKeyEvent: name => { if (name === "step") rig.stepped(); }

        MixLayer {
            blend: 0.15

            StateGraph {
                Pose { name: "move"; BlendSpace { value: rig.speed; clips: ({ idle: 0, walk: 22, run: 60 }) } }
                Pose { name: "roar"; when: rig.roaring }
                Pose { name: "faint"; when: !rig.alive; hold: true; priority: 1 }
            }
        }

        // The head strikes, while the legs go on walking.
        MixLayer {
            mask: ["body/head"]
            weight: rig.alive ? 1 : 0

            StateGraph {
                Pose { name: "free"; clip: ""; blend: 0.2 }
                Pose {
                    id: strike

                    name: "strike"; trigger: "sting"; from: "free"; blend: 0.1

                    Span { progress: [0.56, 0.66]; onEntered: rig.snapped() }
                }
            }
        }

        MixLayer {
            additive: true

            StateGraph {
                Pose { name: "calm"; clip: "" }
                Pose { name: "flinch"; trigger: "hurt" }
            }
        }
    }

    component Part: Sprite2D {
        source: "qrc:/beetle.json"
        frameName: objectName
        placeBy: Node2D.Origin
    }
}
