"""Compiles the libraries and the program with MinGW, for 64-bit Windows: mingw.py BUILD_DIR

No Qt for MinGW is packaged, so this takes the commands of a finished Linux build and its Qt headers, and links nothing.
It finds what is wrong for Windows in the sources: dllexport, macros, the width of long, missing functions.
The plugin for transitions is left out, because Qt's private headers are configured for one system.
"""

import json
import os
import re
import shlex
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

COPY = """template <class T> void copy(T &object) {
    if constexpr (std::is_copy_constructible_v<T>) (void)T(object);
    if constexpr (std::is_copy_assignable_v<T>) object = object;
}"""

build = Path(sys.argv[1])
commands = [
    entry
    for entry in json.loads((build / "compile_commands.json").read_text())
    if "/Unity/" in entry["file"] and not re.search("/(tests|transitions)/", entry["file"].removeprefix(str(build)))
]

# The headers of the other libraries, without glibc's beside them.
others = build / "ports/mingw"
others.mkdir(parents=True, exist_ok=True)
for name in "nlohmann", "zlib.h", "zconf.h", "zstd.h", "zstd_errors.h", "zip.h", "zipconf.h", "vulkan", "vk_video", "KHR":
    if not (others / name).is_symlink():
        (others / name).symlink_to(Path("/usr/include") / name)


def copying_every_export():
    """MSVC compiles the implicit copy operations of an exported class, and fails if a member can only be moved.
    This returns the command for a source that has any compiler do the same."""
    root = Path(__file__).resolve().parents[2]
    includes, copies = [], []
    for header in sorted(path for folder in ("engine", "qml", "app") for path in (root / folder).rglob("*.h")):
        scopes = []
        # A namespace of one line has no closing comment.
        for line in re.sub(r"namespace \S+ {\n.*\n}\n", "", header.read_text(encoding="utf-8")).splitlines():
            if opened := re.fullmatch(r"namespace (\S+) {", line):
                scopes.append(opened[1])
            elif scopes and line == f"}} // namespace {scopes[-1]}":
                scopes.pop()
            elif exported := re.match(r"(?:class|struct) WAGGLE_\w*EXPORT (\w+)", line):
                includes.append(f'#include "{header}"')
                copies.append(f"template void copy({'::'.join([*scopes, exported[1]])} &);")
    source = others / "copies.cpp"
    source.write_text("\n".join([*includes, COPY, *copies, ""]))
    flags = {flag for entry in commands for flag in re.findall(r" (-I\S+|-isystem \S+|-DWAGGLE_HAS\S+)", entry["command"])}
    return {"directory": build, "command": f"c++ -std=c++20 {' '.join(sorted(flags))} -o none {source}"}


def compiles(entry):
    arguments = shlex.split(entry["command"])[1:]
    del arguments[arguments.index("-o") : arguments.index("-o") + 2]
    command = ["x86_64-w64-mingw32-g++-posix", *arguments, "-isystem", others, "-Werror", "-fsyntax-only"]
    return subprocess.run(command, cwd=entry["directory"]).returncode == 0


with ThreadPoolExecutor(os.cpu_count()) as pool:
    results = list(pool.map(compiles, [*commands, copying_every_export()]))
print(f"{sum(results)} of {len(results)} batches of sources compiled")
sys.exit(0 if results and all(results) else 1)
