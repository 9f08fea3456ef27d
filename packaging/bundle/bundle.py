#!/usr/bin/env python3
"""usage: bundle.py BUILD ROCM FOLDER

Fills a new, relocatable FOLDER with a finished build and all that it needs from this Debian system. ROCM is the usr
folder that portside-fetch-rocm unpacked.
"""
import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

HERE = Path(__file__).resolve().parent
PROGRAMS = ["portside", "portside-worker", "portside-simulator", "portside-highlighter"]
# None for OpenGL or a desktop theme, as those load the system's own libraries.
PLUGINS = ["platforms/libqxcb.so", "platforms/libqoffscreen.so", "sqldrivers/libqsqlite.so",
           "iconengines/libqsvgicon.so", "imageformats/libqsvg.so",
           "platforminputcontexts/libcomposeplatforminputcontextplugin.so",
           "platforminputcontexts/libibusplatforminputcontextplugin.so"]
FONTS = ["dejavu/DejaVuSans", "dejavu/DejaVuSans-Bold", "dejavu/DejaVuSansMono", "dejavu/DejaVuSansMono-Bold",
         "noto/NotoSans-Regular", "noto/NotoSans-Bold", "droid/DroidSansFallbackFull"]


def output_of(*command: str | Path) -> str:
    return subprocess.run(command, check=True, stdout=subprocess.PIPE, text=True).stdout.strip()


def files_of(*packages: str) -> list[Path]:
    paths = map(Path, output_of("dpkg-query", "--listfiles", *packages).splitlines())
    return [path for path in paths if path.is_absolute() and path.is_file()]


def packages_of(files: set[Path]) -> set[str]:
    # Debian 12 lists some of the files in /usr/lib under /lib.
    names = sorted({str(file) for file in files} | {str(file).removeprefix("/usr") for file in files})
    listing = subprocess.run(["dpkg-query", "--search", *names], capture_output=True, text=True, check=False).stdout
    owners = [line.rpartition(": ") for line in listing.splitlines() if not line.startswith("diversion ")]
    known = {path.removeprefix("/usr") for _, _, path in owners}
    if foreign := [str(file) for file in files if str(file).removeprefix("/usr") not in known]:
        sys.exit(f"No Debian package holds {', '.join(foreign)}, so the licence is unknown.")
    return {package for packages, _, _ in owners for package in packages.split(", ")}


class Bundle:
    def __init__(self, root: Path, build: Path) -> None:
        self.root = root
        self.helpers = root / "libexec"
        self.bundled = self.helpers / "bundled"
        self.build = build
        self.settings = dict(re.findall(r"^(\w+):\w+=(.*)$", (build / "CMakeCache.txt").read_text(), re.MULTILINE))
        self.triple = output_of("g++", "-print-multiarch")
        self.copied: set[Path] = set()

    def copy(self, source: Path, target: Path) -> None:
        target.parent.mkdir(parents=True, exist_ok=True)
        shutil.copy(source, target)
        self.copied.add(source.resolve())

    def fill(self, template: str, target: Path, **values: str) -> None:
        text = re.sub(r"@([A-Z]+)@", lambda match: values[match[1]], (HERE / template).read_text())
        target.parent.mkdir(parents=True, exist_ok=True)
        target.write_text(text)
        shutil.copymode(HERE / template, target)

    def add_launcher(self, program: str, target: Path) -> None:
        self.fill("launcher", target, PROGRAM=program, BUNDLED=os.path.relpath(self.bundled, target.parent))

    def add_libraries_of(self, binary: Path) -> None:
        for line in output_of("ldd", binary).splitlines():
            name, arrow, place = line.rpartition(" (")[0].strip().partition(" => ")
            if "not found" in line:
                sys.exit(f"{binary} needs a library that is not installed: {line.strip()}")
            elif name.startswith("/"):
                # Qt and Portside look for their files beside the running program, which is the loader.
                self.copy(Path(name), self.helpers / "ld.so")
            elif arrow and not (self.bundled / "lib" / name).exists():
                self.copy(Path(place), self.bundled / "lib" / name)

    def add_portside(self) -> None:
        output_of("cmake", "--install", self.build, "--strip", "--prefix", self.root)
        (self.root / "bin/portside-fetch-rocm").unlink()
        (self.bundled / "programs").mkdir(parents=True)
        for program in PROGRAMS:
            self.add_libraries_of((self.root / "bin" / program).rename(self.bundled / "programs" / program))
            self.add_launcher(program, (self.root / "bin" if program == "portside" else self.helpers) / program)

    def add_qt(self) -> None:
        for plugin in PLUGINS:
            source = Path("/usr/lib", self.triple, "qt6/plugins", plugin)
            self.copy(source, self.bundled / "plugins" / plugin)
            self.add_libraries_of(source)
        for own in (HERE.parent.parent / "translations").glob("portside_*.ts"):
            name = own.stem.replace("portside", "qtbase") + ".qm"
            self.copy(Path("/usr/share/qt6/translations", name), self.bundled / "translations" / name)
        for font in FONTS:
            self.copy(Path("/usr/share/fonts/truetype", font + ".ttf"), self.bundled / "fonts" / (font + ".ttf"))
        self.fill("qt.conf", self.helpers / "qt.conf")
        self.fill("fonts.conf", self.bundled / "fonts.conf")

    def add_clang(self) -> None:
        llvm = self.bundled / "llvm"
        for program, names in {"clang": ["clang++"], "lld": ["lld", "ld.lld"]}.items():
            source = Path(self.settings["PORTSIDE_LLVM_DIR"], "bin", program)
            self.copy(source, self.bundled / "programs" / program)
            self.add_libraries_of(source)
            for name in names:
                self.add_launcher(program, llvm / "bin" / name)
        resources = Path(self.settings["CLANG_RESOURCE_DIR"])
        for header in (resources / "include").rglob("*"):
            if header.is_file():
                self.copy(header, llvm / "resources" / header.relative_to(resources))
        self.fill("clang.cfg", llvm / "clang.cfg", TRIPLE=self.triple)

    def add_system_headers(self) -> None:
        gcc = output_of("g++", "-dumpversion")
        for file in files_of("libc6-dev", "linux-libc-dev", f"libstdc++-{gcc}-dev"):
            if file.is_relative_to("/usr/include"):
                self.copy(file, self.bundled / "sysroot" / file.relative_to("/"))
        # Clang recognises a GCC installation, and so the C++ library, by this file.
        marker = Path("/usr/lib/gcc", self.triple, gcc, "crtbegin.o")
        self.copy(marker, self.bundled / "sysroot" / marker.relative_to("/"))

    def add_rocm(self, rocm: Path) -> None:
        for folder in ["include", "lib/llvm-22", "share/hip"]:
            shutil.copytree(rocm / folder, self.bundled / "rocm" / folder)
        for notice in rocm.glob("share/doc/*/copyright"):
            shutil.copy(notice, self.licences / notice.parent.name)

    @property
    def licences(self) -> Path:
        folder = self.root / "share/doc/portside/licences"
        folder.mkdir(parents=True, exist_ok=True)
        return folder

    def add_licences(self) -> None:
        packages = sorted(packages_of(self.copied))
        for name in {package.partition(":")[0] for package in packages}:
            shutil.copy(Path("/usr/share/doc", name, "copyright"), self.licences / name)
        shutil.copytree("/usr/share/common-licenses", self.licences / "common-licenses")
        sources = output_of("dpkg-query", "--show", "--showformat=${Package}\t${source:Package} ${source:Version}\n",
                            *packages)
        (self.licences / "SOURCES").write_text(f"Package\tDebian's source package and its version\n{sources}\n")


def main() -> None:
    if len(sys.argv) != 4:
        sys.exit(__doc__)
    build, rocm, folder = (Path(argument).resolve() for argument in sys.argv[1:])
    if not (rocm / "share/doc/libamdhip64-dev").is_dir():
        sys.exit(f"{rocm} does not hold Debian's ROCm headers. Run portside-fetch-rocm on a system with no other ROCm.")
    folder.mkdir(parents=True)
    bundle = Bundle(folder, build)
    bundle.add_portside()
    bundle.add_qt()
    bundle.add_clang()
    bundle.add_system_headers()
    bundle.add_rocm(rocm)
    bundle.add_licences()


if __name__ == "__main__":
    main()
