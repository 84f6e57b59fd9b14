"""Runs clang-tidy over every source of a finished build: tidy.py BUILD_DIR [TARGET...]

Parsing Qt's headers takes far longer than checking our code, so the sources of each target are checked
together, as one file that includes them all.
"""
import json
import os
import re
import shlex
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
FOLDERS = ("engine", "qml", "app", "tests")


def own_sources(path):
    """The sources of ours that a compiled file stands for: itself, those of a unity file, or none."""
    paths = map(Path, re.findall(r'#include "(.*)"', path.read_text())) if path.parent.name == "Unity" else [path]
    return [each for each in paths if any(each.is_relative_to(ROOT / folder) for folder in FOLDERS)]


def targets_of(build):
    """Maps each target to its sources and the flags that decide how they parse."""
    targets = {}
    for entry in json.loads((build / "compile_commands.json").read_text()):
        words = shlex.split(entry["command"])
        name = re.search(r"CMakeFiles/([^/]+)\.dir/", words[words.index("-o") + 1]).group(1)
        flags = [word for before, word in zip(words, words[1:])
                 if word.startswith(("-D", "-I", "-isystem", "-std", "-fPIC")) or before == "-isystem"]
        if sources := own_sources(Path(entry["file"])):
            targets.setdefault(name, ([], flags))[0].extend(sources)
    return targets


def check(build, name, sources, flags):
    batch = build / "tidy" / f"{name}.cpp"
    batch.parent.mkdir(exist_ok=True)
    batch.write_text("".join(f'#include "{source}"\n' for source in sources))
    done = subprocess.run(["clang-tidy", "--quiet", f"--config-file={ROOT}/.clang-tidy",
                           f"--header-filter=^{re.escape(str(ROOT))}/({'|'.join(FOLDERS)})/", batch, "--", *flags],
                          capture_output=True, text=True)
    report = done.stdout + done.stderr if done.returncode else ""
    print(f"{report}clang-tidy {name}, {len(sources)} sources: {'FAILED' if done.returncode else 'clean'}", flush=True)
    return done.returncode == 0


def main():
    build = Path(sys.argv[1]).resolve()
    targets = targets_of(build)
    names = sys.argv[2:] or sorted(targets, key=lambda name: -len(targets[name][0]))
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        results = list(pool.map(lambda name: check(build, name, *targets[name]), names))
    return 0 if results and all(results) else 1


sys.exit(main())
