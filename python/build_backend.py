"""Lets pip install the package from a checkout: builds liboddtown with Meson, and packs a wheel.

`pip install . --config-settings library=FILE` takes a library that is built already.
"""

import base64
import hashlib
import re
import subprocess
import sysconfig
import tempfile
import zipfile
from pathlib import Path

Settings = dict[str, str] | None

METADATA = """\
Metadata-Version: 2.1
Name: oddtown
Version: {version}
Summary: Oddtown's towns and games, with Gymnasium environments
Requires-Python: >=3.10
Provides-Extra: gym
Requires-Dist: gymnasium>=1.1; extra == "gym"
"""


def _build_library(folder: str) -> Path:
    subprocess.run(["meson", "setup", folder, "-Deditor=false", "-Dplay=false", "-Ddebug=false"],
                   check=True)
    subprocess.run(["meson", "compile", "-C", folder, "oddtown:shared_library"], check=True)
    return Path(folder, "library", "liboddtown.so")


def _record(name: str, data: bytes) -> str:
    digest = base64.urlsafe_b64encode(hashlib.sha256(data).digest()).rstrip(b"=").decode()
    return f"{name},sha256={digest},{len(data)}\n"


def build_wheel(wheel_directory: str, config_settings: Settings = None,
                metadata_directory: str | None = None) -> str:
    version = re.findall(r"version: '(.*?)'", Path("meson.build").read_text("utf-8"))[0]
    tag = "py3-none-" + re.sub(r"\W", "_", sysconfig.get_platform())
    info = f"oddtown-{version}.dist-info"
    files = {f"oddtown/{path.name}": path.read_bytes()
             for path in Path("python/oddtown").iterdir() if path.is_file()}
    with tempfile.TemporaryDirectory() as folder:
        library = (config_settings or {}).get("library") or _build_library(folder)
        files["oddtown/liboddtown.so"] = Path(library).read_bytes()
    files[f"{info}/METADATA"] = METADATA.format(version=version).encode()
    files[f"{info}/WHEEL"] = (
        f"Wheel-Version: 1.0\nGenerator: oddtown\nRoot-Is-Purelib: false\nTag: {tag}\n".encode())
    record = "".join(_record(*file) for file in files.items()) + f"{info}/RECORD,,\n"
    files[f"{info}/RECORD"] = record.encode()

    name = f"oddtown-{version}-{tag}.whl"
    with zipfile.ZipFile(Path(wheel_directory, name), "w", zipfile.ZIP_DEFLATED) as wheel:
        for path, data in files.items():
            wheel.writestr(path, data)
    return name
