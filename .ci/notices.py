#!/usr/bin/env python3
"""Writes each program's THIRD-PARTY-NOTICES.txt, from the crates that it links on any system.

With --check it writes nothing, and fails if one is out of date.
"""

import json
import re
import subprocess
import sys
import textwrap
from collections import defaultdict
from pathlib import Path
from typing import Any

ROOT = Path(__file__).resolve().parents[1]
TARGETS = [
    "aarch64-apple-darwin",
    "aarch64-unknown-linux-gnu",
    "wasm32-unknown-unknown",
    "x86_64-pc-windows-msvc",
    "x86_64-unknown-linux-gnu",
]
APACHE = (ROOT / "LICENSE-APACHE").read_text()
MIT = (ROOT / "LICENSE-MIT").read_text()
# For the crates whose packages name a licence but hold no text of it.
UNSHIPPED = {
    "CC0-1.0": "In the public domain, by CC0 1.0.",
    "MIT": re.sub("Copyright .*", "Copyright (c) the authors of these crates", MIT),
}
LICENCE_FILE = re.compile("licen[cs]e|copying|copyright|notice", re.IGNORECASE)


def cargo(package: Path, *arguments: str) -> str:
    return subprocess.check_output(["cargo", *arguments, "--locked"], cwd=package, text=True)


def linked(package: Path) -> tuple[list[dict[str, Any]], bool]:
    """The crates of others that a package links, and whether it holds the Japanese fonts."""
    # Unlike the metadata, the tree has the features of this package alone.
    options = ["--edges=normal,no-proc-macro", "--prefix=none", "--format={p} {f}"]
    tree = cargo(package, "tree", *options, *(f"--target={target}" for target in TARGETS))
    names = set(re.findall(r"^(\S+) v(\S+)", tree, re.MULTILINE))
    crates = json.loads(cargo(package, "metadata", "--format-version=1"))["packages"]
    others = [it for it in crates if it["source"] and (it["name"], it["version"]) in names]
    return others, bool(re.search(r"^blitgrid .*\bjapanese\b", tree, re.MULTILINE))


def terms(crate: dict[str, Any]) -> list[str]:
    """The texts that must go with a crate. Of a choice it takes Apache-2.0, which has one text."""
    licence, folder = crate["license"], Path(crate["manifest_path"]).parent
    files = sorted(it for it in folder.iterdir() if it.is_file() and LICENCE_FILE.match(it.name))
    if "Apache-2.0" in licence:
        files = [it for it in files if " AND " in licence or "NOTICE" in it.name.upper()]
    texts = [text for it in files if "TERMS AND CONDITIONS FOR USE" not in (text := it.read_text())]
    if "Apache-2.0" in licence:
        texts.append(APACHE)
    elif licence == "MPL-2.0":
        texts.append(f"Its source is on crates.io, and at {crate['repository']}")
    elif not texts and licence not in UNSHIPPED:
        sys.exit(f"{crate['name']} is under {licence}, and its package has no text of that")
    return texts or [UNSHIPPED[licence]]


def notices(package: Path) -> str:
    crates, has_fonts = linked(package)
    users: defaultdict[str, set[str]] = defaultdict(set)
    users[APACHE.strip("\n")].add("Rust's standard library")
    for crate in crates:
        for text in terms(crate):
            users[text.strip("\n")].add(crate["name"])
    if has_fonts:
        fonts = (ROOT / "assets/japanese-fonts-notice.txt").read_text()
        users[fonts.strip("\n")].add("The Japanese fonts")
    parts = [
        "blitgrid is under MIT or Apache-2.0, at your option. This program also holds\n"
        "the work of others, under the terms below. Not every system's build has all of it.\n"
    ]
    for names, text in sorted((sorted(names), text) for text, names in users.items()):
        heading = textwrap.fill(", ".join(names), 80, break_on_hyphens=False)
        parts.append(f"{'=' * 80}\n{heading}\n{'=' * 80}\n\n{text}\n")
    return "\n".join(parts)


for manifest in sorted(ROOT.glob("crates/*/Cargo.toml")):
    path, written = manifest.with_name("THIRD-PARTY-NOTICES.txt"), notices(manifest.parent)
    if "--check" not in sys.argv:
        path.write_text(written)
    elif path.read_text() != written:
        sys.exit(f"{path} is out of date: run .ci/notices.py")
