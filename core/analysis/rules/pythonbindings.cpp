// SPDX-License-Identifier: GPL-3.0-or-later
#include "pythonbindings.h"

namespace portside {
namespace {

struct DevicePointerNames {
    /// The functions that return a `CUdeviceptr`, and the members of that type.
    QSet<QString> giving;
    QSet<QString> taking;
};

DevicePointerNames namesWithDevicePointer(const Program& program)
{
    DevicePointerNames names;
    for (const auto& [path, file] : program.files()) {
        const SourceText& text = file.text();
        const bool hasPointers = text.bytes().contains("CUdeviceptr");
        for (int index = 0; hasPointers && index < text.tokenCount(); ++index) {
            const auto isPointer = [&](int first) {
                return text.spelling(first + int(text.spelling(first) == "const")) == "CUdeviceptr";
            };
            const bool isDeclared = text.spelling(index - 1) == "CUdeviceptr" &&
                                    (text.spelling(index + 1) == "(" || text.spelling(index + 1) == ";");
            if (text.isIdentifier(index) && (isDeclared ? text.guessFunctionAround(index) < 0
                                                        : std::ranges::any_of(text.argumentsAt(index + 1), isPointer)))
                (isDeclared ? names.giving : names.taking) << text.text(index);
        }
    }
    return names;
}

/// In the arguments of a `def`: the type in a signature, or the name of something that has it. -1 if there is none.
int devicePointerInBinding(const SourceText& text, int open, const DevicePointerNames& names)
{
    for (int index = open + 1; index < text.closerOf(open); ++index) {
        // Of a lambda's body, only what it returns reaches Python.
        if (text.spelling(index) == "{") {
            const int close = std::max(index, text.closerOf(index));
            if (text.spelling(close - 3) == "(" && names.giving.contains(text.text(close - 4)))
                return close - 4;
            index = close;
        }
        const bool isAddress = text.spelling(index - 1) == "&" || text.spelling(index - 1) == "::";
        if (text.spelling(index) == "CUdeviceptr" ||
            (isAddress && (names.giving.contains(text.text(index)) || names.taking.contains(text.text(index)))))
            return index;
    }
    return -1;
}

} // namespace

void checkPythonBindings(const Program& program, Reporter& reporter)
{
    const DevicePointerNames names = namesWithDevicePointer(program);
    for (const auto& [path, file] : program.files()) {
        const SourceText& text = file.text();
        const bool binds = text.bytes().contains("PYBIND11_MODULE") || text.bytes().contains("py::");
        for (int index = 1; binds && index < text.tokenCount(); ++index) {
            const bool isBinding = text.spelling(index - 1) == "." && text.spelling(index + 1) == "(" &&
                                   (text.spelling(index) == "def" || text.spelling(index).starts_with("def_"));
            const int pointer = isBinding ? devicePointerInBinding(text, index + 1, names) : -1;
            if (pointer < 0 || !file.isCompiledForAmd(text.token(pointer).range.begin))
                continue;
            reporter.report({.key = "CUdeviceptr in Python",
                             .title = Message::tr("Python gets a capsule instead of a device address"),
                             .failsAs = Failure::FailsAtRunTime,
                             .dependency = "CUDA driver",
                             .proposal = Message::tr("Bind the address as a uintptr_t, and cast it.")},
                            {{&file, text.token(pointer).range},
                             text.text(pointer),
                             {{Message::tr("hipDeviceptr_t is a void pointer, for which pybind11 neither gives nor "
                                           "takes an integer.")}}});
        }
    }
}

} // namespace portside
