"""Compiles the libraries and the program with MinGW, for 64-bit Windows: mingw.py BUILD_DIR

No Qt for MinGW is packaged, so this takes the commands of a Linux build and its Qt headers, and links nothing.
It finds what is wrong for Windows in the sources: dllexport, macros, the width of long, missing functions.
"""

import json
import os
import shlex
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

build = Path(sys.argv[1])
commands = [entry for entry in json.loads((build / "compile_commands.json").read_text()) if "/Unity/" in entry["file"]]

# The generated files that the sources include.
targets = sorted({Path(entry["file"]).parents[1].stem for entry in commands})
subprocess.run(["ninja", "-C", build, *(f"{target}_autogen" for target in targets)], check=True)

# The headers of the other libraries, without glibc's beside them.
others = build / "other-headers"
others.mkdir(exist_ok=True)
for name in "nlohmann", "zlib.h", "zconf.h", "zstd.h", "zstd_errors.h", "zip.h", "zipconf.h", "vulkan", "vk_video", "KHR":
    if not (others / name).is_symlink():
        (others / name).symlink_to(Path("/usr/include") / name)


def compiles(entry):
    arguments = shlex.split(entry["command"])[1:]
    del arguments[arguments.index("-o") : arguments.index("-o") + 2]
    command = ["x86_64-w64-mingw32-g++-posix", *arguments, "-isystem", others, "-Werror", "-fsyntax-only"]
    return subprocess.run(command, cwd=entry["directory"]).returncode == 0


with ThreadPoolExecutor(os.cpu_count()) as pool:
    results = list(pool.map(compiles, commands))
print(f"{sum(results)} of {len(results)} batches of sources compiled")
sys.exit(0 if results and all(results) else 1)
