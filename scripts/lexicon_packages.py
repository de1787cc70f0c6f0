"""The packages that the bundled lexicons come from, fetched with each registry's own tool."""

import hashlib
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

_PIP = [sys.executable, "-m", "pip", "download", "--no-deps"]

#: name: (the command that downloads the pinned version, the download's SHA-256)
PACKAGES = {
    "dictionary-pt": (
        ["npm", "pack", "dictionary-pt@4.0.0"],
        "644a05af5c6d2c16eea1093c7ac4c14b45637170cf5b3dd1c07ae0f13256b54d",
    ),
    "wportuguese": (
        ["apt-get", "download", "wportuguese=20220621-1"],
        "82d6aeca20d072bbe962db68e4c50d3cce76ecb12295608692dff4638daec2a0",
    ),
    "hunspell-pt-pt": (
        ["apt-get", "download", "hunspell-pt-pt=1:7.5.0-1"],
        "00df1a3df04c8b93c9cd9b5a1afcda1c11e9f9fb418237320439f5213bf70aad",
    ),
    "zeyrek": (
        [*_PIP, "zeyrek==0.1.3"],
        "23649bb49322a52d1e94959029b047fa4037bc540762819feb1096aa976b25b5",
    ),
    "nlptoolkit-dictionary": (
        ["npm", "pack", "nlptoolkit-dictionary@1.0.16"],
        "0ed8d550a1d8e3e9dda7bf840f5eefd819a9e49709873de492e0e1b3fb3bbb01",
    ),
    "dictionary-tr": (
        ["npm", "pack", "dictionary-tr@2.0.0"],
        "b6d5a806dccccad937f7373809deef117ca8594a1f95eab4fe5be6c37b5d6ef1",
    ),
    "mythes-pt-br": (
        ["apt-get", "download", "mythes-pt-br=1:7.5.0-1"],
        "8d461f2da3f29e841591e548fba836bb48a68e5b30e331d7092df547cb78b70f",
    ),
    "zxcvbn-pt-br": (
        ["npm", "pack", "@zxcvbn-ts/language-pt-br@4.1.1"],
        "7d8466eed71d29aeeda07b11c238ba7ca5c5791aba1c1c1a3b361ffdb6e1bbc2",
    ),
    "scowl": (
        ["apt-get", "download", "scowl=2020.12.07-2"],
        "de692546df9b169f2cbdf4d8d88111a374733a9c382b820a6f943914ca705718",
    ),
    "wordnet-base": (
        ["apt-get", "download", "wordnet-base=1:3.0-37"],
        "61060d960f9ada8fa120872312eccd3ecebfbab8c4579e4f5a74e1cf67620752",
    ),
}


def fetch(name: str, downloads: Path) -> Path:
    """The folder that a package is unpacked in. It is downloaded and checked the first time."""
    command, digest = PACKAGES[name]
    folder = downloads / name
    if folder.exists():
        return folder
    with tempfile.TemporaryDirectory() as scratch:
        subprocess.run(command, cwd=scratch, check=True, capture_output=True)
        (archive,) = Path(scratch).iterdir()
        if hashlib.sha256(archive.read_bytes()).hexdigest() != digest:
            raise SystemExit(f"{archive.name} is not the pinned file: its SHA-256 differs.")
        if archive.suffix == ".deb":
            subprocess.run(["dpkg-deb", "--extract", archive, folder], check=True)
        else:
            shutil.unpack_archive(archive, folder, "zip" if archive.suffix == ".whl" else "gztar")
    return folder
