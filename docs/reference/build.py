"""Builds the manual and the reference, as HTML and as a .qch file: build.py BUILD_DIR

Doxygen reads the manual and the public headers. It does not know QML, so this first writes a page for each QML type,
from the module's own description. Each member links to the section of the manual that explains it.
"""

import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

root = Path(__file__).resolve().parents[2]
build = Path(sys.argv[1])
output = build / "docs"
pages = output / "pages"


def anchor_of(heading):
    return re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-")


def label(page, anchor=""):
    """Doxygen's name for a page or a section."""
    return re.sub(r"\W", "_", f"manual {page} {anchor}".strip())


def copy_page(path):
    """Writes a page with Doxygen's labels and links, and returns its sections as (label, heading, text)."""

    def link(match):
        text, target = match.groups()
        file, _, anchor = target.partition("#")
        if file.endswith((".png", ".gif")):
            return f"[{text}]({Path(file).name})"
        if file and not file.endswith(".md"):
            return text  # Source files are not part of the reference.
        return f"[{text}](@ref {label(Path(file).stem or path.stem, anchor)})"

    sections, lines, in_code = [], [], False
    for line in path.read_text(encoding="utf-8").splitlines():
        in_code ^= line.startswith("```")
        if not in_code and (heading := re.match(r"(#+) (.*)", line)):
            name = label(path.stem, anchor_of(heading[2]) if sections else "")
            sections.append([name, heading[2], ""])
            line = f"{line.replace('`', '')} {{#{'mainpage' if name == label('README') else name}}}"
        sections[-1][2] += line + "\n"
        lines.append(line)
    text = re.sub(r"\[([^\[\]]*)\]\(([^) ]+)\)", link, "\n".join(lines))
    (pages / path.name).write_text(text + "\n", encoding="utf-8")
    return sections


def qml_types():
    """Yields the name and the members of each type, with those of its bases in the module."""
    classes = {}
    for description in build.glob("qml/Waggle/**/*.qmltypes"):
        for body in description.read_text(encoding="utf-8").split("\n    Component {")[1:]:
            classes[re.search(r'\bname: "(.*?)"', body)[1]] = body
    for name, body in classes.items():
        exported = re.search(r'"Waggle(?:\.Transitions)?/(\w+) ', body)
        if not exported and not name.startswith(("waggle::qml::Script", "waggle::LottiePlayer")):
            continue
        members = set()
        while body:
            members |= set(re.findall(r'(Property|Method|Signal) {\s*name: "(\w+)(?<!Changed)"', body))
            base = re.search(r'prototype: "(.*?)"', body)
            body = base and classes.get(base[1])
        yield (exported[1] if exported else name.split("::")[-1].removeprefix("Script") + " object"), members
    for file in [*root.glob("qml/hud/*.qml"), *root.glob("qml/inspector/*.qml")]:
        found = re.findall(r"^    (?:(?:readonly )?property \w+ (\w+)|function (\w+))", file.read_text(), re.MULTILINE)
        yield file.stem, {("Property", name) if name else ("Method", function) for name, function in found}


def best_section(sections, type_name, member):
    """Of the sections that have the member as code, the one that is most about the type."""
    word = type_name.removesuffix(" object")

    def score(section):
        _, heading, text = section
        in_table = re.search(rf"^\|[^|\n]*`{member}\b", text, re.MULTILINE)
        return 2 * bool(in_table) + 3 * (word.lower() in heading.lower().replace("`", "").split()) + 2 * (f"`{word}`" in text) + (word.lower() in section[0])

    return max((section for section in sections if re.search(rf"`[^`]*\b{member}\b", section[2])), key=score, default=None)


def write_qml_pages(sections):
    index = ["# QML types {#qml_types}", "", "`import Waggle`. An *object* is what a call returns, and cannot be declared.", ""]
    for name, members in sorted(qml_types()):
        page = label("qml", name)
        index.append(f"- @subpage {page}")
        lines = [f"# {name} (QML) {{#{page}}}", "", "| Member | Kind | Explained in |", "|---|---|---|"]
        for kind, member in sorted(members, key=lambda found: found[1].lower()):
            section = best_section(sections, name, member)
            place = f"[{section[1].replace('`', '')}](@ref {section[0]})" if section else ""
            lines.append(f"| `{member}` | {kind} | {place} |")
        (pages / f"{page}.md").write_text("\n".join(lines) + "\n", encoding="utf-8")
    (pages / "qml_types.md").write_text("\n".join(index) + "\n", encoding="utf-8")


shutil.rmtree(output, ignore_errors=True)
pages.mkdir(parents=True)
manual = [section for path in sorted(root.glob("docs/*.md")) for section in copy_page(path)]
copy_page(root / "README.md")
copy_page(root / "CHANGELOG.md")
write_qml_pages([section for section in manual if not re.match("manual_(architecture|coming|performance)", section[0])])
version = re.search(r"project\(Waggle VERSION (\S+)", (root / "CMakeLists.txt").read_text())[1]
settings = {"WAGGLE_ROOT": str(root), "WAGGLE_VERSION": version}
subprocess.run(["doxygen", root / "docs/reference/Doxyfile"], cwd=output, env=os.environ | settings, check=True)
generator = shutil.which("qhelpgenerator", path="/usr/lib/qt6/libexec:/usr/lib/qt6/bin:" + os.environ["PATH"])
subprocess.run([generator, "-s", "html/index.qhp", "-o", "waggle.qch"], cwd=output, check=True)
print(f"Open {output}/html/index.html, or add {output}/waggle.qch under Help > Documentation in Qt Creator's preferences.")
