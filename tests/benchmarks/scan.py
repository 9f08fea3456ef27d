#!/usr/bin/env python3
# SPDX-License-Identifier: GPL-3.0-or-later
"""Measures Portside's scans of a repository against Clang alone, and prints ratios. It works on a copy."""
import argparse
import json
import os
import shutil
import sqlite3
import subprocess
import sys
import tempfile
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, suppress
from dataclasses import dataclass
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
LANGUAGES = {"CUDA": "cuda", "HIP": "hip", "C++": "c++", "C": "c"}


@dataclass
class Cost:
    wall: float
    cpu: float
    main_mib: float = 0
    worker_mib: float = 0


@dataclass
class Unit:
    file: str
    dialect: str
    in_database: bool
    arguments: list[str]
    options: list[str]


def children_cpu() -> float:
    times = os.times()
    return times.children_user + times.children_system


def peak_mib(pid: str) -> float:
    fields = Path(f"/proc/{pid}/status").read_text().partition("VmHWM:")[2].split()
    return int(fields[0]) / 1024 if fields else 0


def watch_memory(process: subprocess.Popen[bytes], cost: Cost) -> None:
    while process.returncode is None:
        # A process may end between being listed and being read.
        with suppress(OSError):
            cost.main_mib = max(cost.main_mib, peak_mib(str(process.pid)))
            for children in Path(f"/proc/{process.pid}/task").glob("*/children"):
                cost.worker_mib = max([cost.worker_mib, *map(peak_mib, children.read_text().split())])
        time.sleep(0.05)


@dataclass
class Subject:
    portside: Path
    repository: Path
    database: Path | None

    def beside(self, suffix: str) -> Path:
        return self.repository.with_suffix(suffix)

    def scan(self) -> Cost:
        command = [self.portside, "scan", self.repository, "--project", self.beside(".portside"),
                   "--cache", self.beside(".cache"), *(["-p", self.database] if self.database else [])]
        cost = Cost(-time.monotonic(), -children_cpu())
        with self.beside(".log").open("wb") as log:
            process = subprocess.Popen(list(map(str, command)), stdout=log, stderr=log)
            threading.Thread(target=watch_memory, args=(process, cost)).start()
            if process.wait() != 0:
                sys.exit(self.beside(".log").read_text()[-2000:])
        cost.wall += time.monotonic()
        cost.cpu += children_cpu()
        return cost

    def rows(self, query: str) -> list[tuple[str, ...]]:
        with closing(sqlite3.connect(self.beside(".portside"))) as project:
            return project.execute(query).fetchall()

    def units(self) -> list[Unit]:
        rows = self.rows("SELECT file, dialect, command, arguments, options FROM units"
                         " WHERE is_required AND arguments != '[]' ORDER BY file")
        return [Unit(file, dialect, command != "[]", json.loads(arguments), json.loads(options))
                for file, dialect, command, arguments, options in rows]

    def size(self) -> str:
        files = self.rows("SELECT path FROM files WHERE hash != '' AND kind = 'source'")
        lines = sum((self.repository / path).read_bytes().count(b"\n") for (path,) in files)
        return f"{len(self.units())} units, {lines} lines, {self.rows('SELECT count(*) FROM findings')[0][0]} findings"


def baseline(subject: Subject, clang: str) -> Cost:
    """One pass of -fsyntax-only over each unit, with the options that the scan gave libclang."""
    built_in = subject.beside(".built-in")
    shutil.copytree(ROOT / "resources/prelude", built_in)
    shutil.copytree(ROOT / "resources/hip_compat", built_in / "hip_compat")

    def parse(unit: Unit) -> bool:
        arguments = [word.replace("<built-in>", str(built_in)) for word in unit.arguments]
        return b"fatal error" in subprocess.run([clang, "-fsyntax-only", *arguments, subject.repository / unit.file],
                                                capture_output=True, check=False).stderr

    wall, cpu = time.monotonic(), children_cpu()
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        stopped = sum(pool.map(parse, subject.units()))
    print(f"Clang stopped early, with a fatal error, in {stopped} units")
    return Cost(time.monotonic() - wall, children_cpu() - cpu)


def after_edits(subject: Subject) -> list[Cost]:
    """Edits nine units from all over the repository, one at a time. The quickest rescan comes first."""
    units = [unit for unit in subject.units() if unit.dialect == "CUDA"] or subject.units()
    costs = []
    for ninth in range(9):
        with (subject.repository / units[ninth * len(units) // 9].file).open("a") as source:
            source.write(f"\nint edited{ninth}();\n")
        costs.append(subject.scan())
    return sorted(costs, key=lambda cost: cost.wall)


def multiplied(subject: Subject, copies: int) -> Subject:
    larger = subject.repository.with_name("larger")
    entries = []
    for copy in (larger / f"copy{index}" for index in range(copies)):
        shutil.copytree(subject.repository, copy, symlinks=True, copy_function=os.link,
                        ignore=shutil.ignore_patterns(".git", "compile_commands.json"))
        for unit in filter(lambda unit: unit.in_database, subject.units()):
            architecture = [word for word in unit.arguments if word.startswith("--cuda-gpu-arch")]
            entries.append({"directory": str(copy), "file": unit.file, "arguments": [
                "clang++", "-x", LANGUAGES[unit.dialect], *architecture, *unit.options, unit.file]})
    (larger / "compile_commands.json").write_text(json.dumps(entries))
    return Subject(subject.portside, larger, None)


def report(name: str, cost: Cost, reference_name: str = "", reference: Cost | None = None) -> None:
    line = f"{name:<28}{cost.wall:8.2f} s wall{cost.cpu:8.2f} s CPU"
    if reference:
        line += f"   {cost.wall / reference.wall:.3f} and {cost.cpu / reference.cpu:.3f} of {reference_name}"
    if cost.main_mib:
        line += f"   main {cost.main_mib:.0f} MiB, worker {cost.worker_mib:.0f} MiB"
    print(line, flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("repository", type=Path)
    parser.add_argument("-p", dest="database", type=Path, help="the compilation database, or its folder")
    parser.add_argument("--copies", type=int, default=0, help="also scan a tree made of this many copies")
    parser.add_argument("--portside", type=Path, default=ROOT / "build/bin/portside")
    parser.add_argument("--clang", default="clang++-22", help="for the baseline; empty for none")
    given = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        subject = Subject(given.portside, Path(folder).resolve() / "repository", given.database)
        shutil.copytree(given.repository, subject.repository, symlinks=True)
        cold = subject.scan()
        print(f"{subject.size()}, {os.cpu_count()} cores")
        clang = baseline(subject, given.clang) if given.clang else None
        if clang:
            report("clang++ -fsyntax-only", clang)
        report("Cold scan", cold, "Clang", clang)
        report("Nothing changed", subject.scan(), "cold", cold)
        edits = after_edits(subject)
        report("One edit, median of 9", edits[4], "cold", cold)
        report("One edit, slowest of 9", edits[-1], "cold", cold)
        if given.copies:
            larger = multiplied(subject, given.copies)
            larger_cold = larger.scan()
            print(larger.size())
            report(f"{given.copies} copies, cold", larger_cold, "one", cold)
            report(f"{given.copies} copies, nothing changed", larger.scan(), "their cold", larger_cold)


if __name__ == "__main__":
    main()
