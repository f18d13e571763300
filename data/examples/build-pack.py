#!/usr/bin/env python3
"""Build an example pack: build-pack.py ODDTOWN MANIFEST PACK.

Each of the manifest's maps is generated with the arguments in its property "generate".
One that has none is a file at its path, from the manifest's folder.
"""

import json
import shlex
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path


def main() -> None:
    oddtown, manifest, pack = (Path(argument).resolve() for argument in sys.argv[1:])
    with tempfile.TemporaryDirectory() as project:
        shutil.copyfile(manifest, Path(project, "manifest.json"))
        for entry in json.loads(manifest.read_bytes())["maps"]:
            path = Path(project, entry["path"])
            path.parent.mkdir(exist_ok=True)
            if "properties" not in entry:
                shutil.copyfile(manifest.parent / entry["path"], path)
                continue
            arguments = shlex.split(entry["properties"]["generate"])
            subprocess.run([oddtown, "generate", entry["kind"], *arguments, "-o", path], check=True)
        subprocess.run([oddtown, "pack", project, "-o", pack], check=True)


if __name__ == "__main__":
    main()
