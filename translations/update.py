#!/usr/bin/env python3
# SPDX-License-Identifier: GPL-3.0-or-later
"""Brings the .ts files up to date with the code, the rule texts and the catalog, and lists what they still lack."""

import argparse
import csv
import json
import re
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path
from xml.etree import ElementTree

ROOT = Path(__file__).resolve().parent.parent
LUPDATE = "/usr/lib/qt6/bin/lupdate"

# The catalog's columns that people read. With rules named, only their rows.
CATALOG_COLUMNS: list[tuple[str, str, set[str]]] = [
    ("additions", "section", set()),
    ("builtins", "difference", set()),
    ("builtins", "fix_differs", set()),
    ("corrections", "note", set()),
    ("features", "advice", set()),
    ("features", "feature", {"api.cooperative-groups", "api.driver"}),
    ("hipify", "section", set()),
    ("macros", "effect", set()),
    ("markers", "advice", set()),
    ("markers", "name", {"build.nvcc-flag"}),
    ("options", "advice", set()),
    ("packages", "advice", set()),
    ("ptx", "equivalent", set()),
    ("ptx", "meaning", set()),
    ("ptxforms", "difference", set()),
    ("routes", "route", set()),
]


def phrases() -> Iterator[str]:
    """What the code shows through Message::phrase."""
    for path in sorted((ROOT / "resources/rules").glob("*.md")):
        yield from path.read_text(encoding="utf-8").strip().split("\n\n")
    for table, column, rules in CATALOG_COLUMNS:
        with open(ROOT / f"resources/catalog/{table}.csv", encoding="utf-8", newline="") as file:
            rows = csv.DictReader(line for line in file if not line.startswith("origin,"))
            yield from (row[column] for row in rows if not rules or row["rule"] in rules)


def extract(catalogs: list[Path], scratch: Path) -> None:
    source = scratch / "phrases.cpp"
    lines = (f'QT_TRANSLATE_NOOP("portside::Message", {json.dumps(text, ensure_ascii=False)});\n'
             for text in phrases() if text)
    source.write_text("".join(lines), encoding="utf-8")
    options = ["-silent", "-no-obsolete", "-locations", "none", "-disable-heuristic", "sametext", "-I", str(ROOT)]
    for catalog in catalogs:
        # English needs only the plural forms.
        plurals_only = ["-pluralonly"] if catalog.stem.endswith("_en") else []
        command = [LUPDATE, *options, *plurals_only, "app", "core", "views", str(source), "-ts", str(catalog)]
        # It warns of each class that has a tr() of its own making.
        run = subprocess.run(command, cwd=ROOT, capture_output=True, text=True, check=False)
        if run.returncode != 0:
            sys.exit(run.stderr)


def structure(text: str) -> list[str]:
    """What a translation must keep: placeholders, column separators, mnemonics, line ends and marks of Markdown."""
    return sorted(re.findall(r"%[1-9n]|\||&(?=\w)|\n|`|\*\*", text))


def faults(catalog: Path) -> Iterator[str]:
    for message in ElementTree.parse(catalog).iter("message"):
        source = message.findtext("source", "")
        forms = [form.text or "" for form in message.iter("numerusform")] or [message.findtext("translation", "")]
        if not all(forms) or message.find("translation[@type]") is not None:
            yield f"{catalog.name}: not translated: {source!r}"
        else:
            yield from (f"{catalog.name}: {form!r} must keep {structure(source)} of {source!r}"
                        for form in forms if structure(form) != structure(source))


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--check", action="store_true", help="change no file")
    arguments = parser.parse_args()
    catalogs = sorted((ROOT / "translations").glob("*.ts"))
    with tempfile.TemporaryDirectory() as scratch:
        if arguments.check:
            catalogs = [Path(shutil.copy(catalog, scratch)) for catalog in catalogs]
        extract(catalogs, Path(scratch))
        found = [fault for catalog in catalogs for fault in faults(catalog)]
    print("\n".join(found or ["The translations are complete."]))
    return 1 if found else 0


if __name__ == "__main__":
    sys.exit(main())
