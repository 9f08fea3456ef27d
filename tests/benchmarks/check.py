#!/usr/bin/env python3
# SPDX-License-Identifier: GPL-3.0-or-later
"""Measures a check with an empty cache against the commands that it reports, run one by one with nothing precompiled.
Both run at once, on one core each, so that a busy machine slows them alike. It works on a copy of a checked project."""
import argparse
import json
import os
import shutil
import subprocess
import tempfile
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path


def cpu_time_of(command: list[str], folder: Path) -> float:
    process = subprocess.Popen(command, cwd=folder, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
    usage = os.wait4(process.pid, 0)[2]
    return usage.ru_utime + usage.ru_stime


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("project", type=Path, help="a project that was checked with --fixes all")
    parser.add_argument("--portside", type=Path, default=Path(__file__).resolve().parents[2] / "build/bin/portside")
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch)
        project = shutil.copy(arguments.project, folder / "copy.portside")

        def portside(command: str, *options: str) -> list[str]:
            return [str(arguments.portside.resolve()), command, "--project", str(project), *options]

        subprocess.run(portside("translate", "--fixes", "all", "--out", str(folder / "tree")), check=True)
        report = json.loads(subprocess.check_output(portside("export", "--format", "json")))
        commands = [[part.replace("~/", f"{Path.home()}/") for part in command] for unit in report["units"]
                    for check in unit["check_evidence"].values() if check for command in check["commands"]]
        with ThreadPoolExecutor() as pool:
            check = pool.submit(cpu_time_of, portside("check", "--fixes", "all", "-j1", "--cache", "cache"), folder)
            plain = sum(cpu_time_of(command, folder / "tree") for command in commands)
        print(f"{len(commands)} commands: {plain:.0f} s of CPU time. The check: {check.result():.0f} s, "
              f"or {check.result() / plain:.2f} of that.")


if __name__ == "__main__":
    main()
