"""Packs an installed static binary as a wheel, and prints its name. Usage: wheel.py PREFIX VERSION FOLDER"""

import base64
import hashlib
import platform
import sys
import zipfile
from pathlib import Path


def record(name: str, contents: bytes) -> str:
    digest = base64.urlsafe_b64encode(hashlib.sha256(contents).digest()).rstrip(b"=").decode()
    return f"{name},sha256={digest},{len(contents)}\n"


def pack(prefix: Path, version: str, folder: Path) -> str:
    # It needs no C library, so it suits every one.
    systems = [f"{system}_{platform.machine()}" for system in ("manylinux2014", "manylinux_2_17", "musllinux_1_1")]
    info, command = f"treepress-{version}.dist-info", f"treepress-{version}.data/scripts/treepress"
    files = {
        command: (prefix / "bin/treepress").read_bytes(),
        f"{info}/licenses/LICENSE": (prefix / "share/doc/treepress/copyright").read_bytes(),
        f"{info}/licenses/THIRD-PARTY": (prefix / "share/doc/treepress/third-party").read_bytes(),
        f"{info}/METADATA": (
            f"Metadata-Version: 2.4\nName: treepress\nVersion: {version}\nLicense-Expression: MIT\n"
            "License-File: LICENSE\nLicense-File: THIRD-PARTY\n"
            "Summary: A static site generator for outlines and documentation\n"
            'Provides-Extra: python\nRequires-Dist: griffe>=2; extra == "python"\n'
        ).encode(),
        f"{info}/WHEEL": (
            "Wheel-Version: 1.0\nGenerator: treepress\nRoot-Is-Purelib: false\n"
            + "".join(f"Tag: py3-none-{system}\n" for system in systems)
        ).encode(),
    }
    files[f"{info}/RECORD"] = ("".join(record(*file) for file in files.items()) + f"{info}/RECORD,,\n").encode()
    name = f"treepress-{version}-py3-none-{'.'.join(systems)}.whl"
    with zipfile.ZipFile(folder / name, "w") as wheel:
        for path, contents in files.items():
            entry = zipfile.ZipInfo(path)
            entry.external_attr = (0o100755 if path == command else 0o100644) << 16
            wheel.writestr(entry, contents, zipfile.ZIP_DEFLATED)
    return name


if __name__ == "__main__":
    print(pack(Path(sys.argv[1]), sys.argv[2], Path(sys.argv[3])))
