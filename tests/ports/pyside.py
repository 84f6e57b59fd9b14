"""Runs the Python program of the manual on its first scene, and checks that the bee flies."""

import os
import re
import sys
from pathlib import Path

from PySide6 import __version__
from PySide6.QtGui import QGuiApplication
from PySide6.QtQml import QQmlExpression, qmlContext

root = Path(__file__).resolve().parents[2]
page = (root / "docs/getting-started-qml.md").read_text(encoding="utf-8")
scene = root / "build/ports/Main.qml"
scene.write_text(re.search(r"```qml\n([^`]*)", page)[1].replace("resources/", "../../resources/"))
program = re.search(r"```python\n([^`]*)", page)[1].replace("Main.qml", str(scene))
names = {}


def check_in_place_of_exec(_application):
    window = names["qml"].rootObjects()[0]
    probe = "Waggle.advance(1); flight.to = 40; Waggle.settle(); bee.x + ' ' + bee.animation"
    found = QQmlExpression(qmlContext(window), window, probe).evaluate()[0]
    print(f"PySide6 {__version__}: {found}")
    return 0 if found == "40 idle" else 1


os.chdir(root)
QGuiApplication.exec = check_in_place_of_exec
exec(program, names)
sys.exit("The program did not reach its event loop")
