// SPDX-License-Identifier: GPL-3.0-or-later
#include "existingport.h"

#include "core/base/util/files.h"
#include "core/source/compiledb/sourcetree.h"
#include "remoteness.h"

#include <QDir>
#include <QRegularExpression>

namespace portside {
namespace {

// A back end for AMD mirrors that for CUDA: `cuda/CudaContext.cpp` corresponds to `hip/HipContext.cpp`, and
// `cudnn_conv.cc` to `miopen_conv.cc`.
QSet<QString> filesMirroredForAmd(const ScanResult& scan)
{
    static const QList<std::pair<QString, QString>> counterparts = [] {
        QList<std::pair<QString, QString>> words{
            {"cuda", "hip"}, {"cuda", "rocm"}, {"cudnn", "miopen"}, {"nccl", "rccl"}};
        for (const QString library : {"blas", "fft", "rand", "solver", "sparse"})
            words += {{"cu" + library, "hip" + library}, {"cu" + library, "roc" + library}};
        return words;
    }();
    const auto stemOf = [](const QString& path) { return path.section('.', 0, -2).toLower(); };
    QSet<QString> stems;
    for (const FileRecord& file : scan.files) {
        if (isSourceOrHeader(file.path))
            stems << stemOf(file.path);
    }
    QSet<QString> files;
    for (const FileRecord& file : scan.files) {
        const QString stem = isSourceOrHeader(file.path) ? stemOf(file.path) : QString();
        const auto isMirrored = [&](const auto& words) {
            return stem.contains(words.first) && stems.contains(QString(stem).replace(words.first, words.second));
        };
        if (std::ranges::any_of(counterparts, isMirrored))
            files << file.path;
    }
    return files;
}

// A folder `cuda` beside one for AMD is NVIDIA's back end, but for the headers that other units share. Where the build
// runs HIPIFY, it is AMD's too.
QSet<QString> filesOfCudaBackEnds(const ScanResult& scan)
{
    static const QRegularExpression backEnd(R"(^((?:.*?/)?)(?:(cuda)|rocm|hip|amdgpu)/)");
    static const QRegularExpression translates("(?i)hipify|CUDAExtension");
    QHash<QString, int> ofAmd;
    QMap<QString, QList<const FileRecord*>> ofCuda;
    for (const FileRecord& file : scan.files) {
        const bool isScript = isBuildScript(file) || file.kind == FileKind::Bazel;
        if (isScript && QString::fromUtf8(scan.texts.value(file.hash)).contains(translates))
            return {};
        const bool isCode = isSourceOrHeader(file.path) || file.kind == FileKind::Python;
        const QRegularExpressionMatch match = backEnd.match(isCode ? file.path : QString());
        if (match.hasCaptured(2))
            ofCuda[match.captured(1)] << &file;
        else if (match.hasMatch())
            ++ofAmd[match.captured(1)];
    }
    QHash<QString, QString> fileOfUnit;
    for (const Unit& unit : scan.units)
        fileOfUnit.insert(unit.id, unit.file);
    // A few files are a layer that lets AMD's compiler read the others.
    constexpr qsizetype mostFilesForEachOfAmd = 4;
    QSet<QString> files;
    for (const auto& [parent, sources] : ofCuda.asKeyValueRange()) {
        const QString folder = parent + "cuda/";
        const auto isInFolder = [&](const QString& unit) { return fileOfUnit.value(unit).startsWith(folder); };
        for (const FileRecord* file : sources) {
            if (sources.size() <= mostFilesForEachOfAmd * ofAmd.value(parent) &&
                std::ranges::all_of(file->units, isInFolder))
                files << file->path;
        }
    }
    return files;
}

// Beside a side for AMD, such a folder is a back end for NVIDIA alone.
QSet<QString> filesThatNeedTheToolkit(const ScanResult& scan)
{
    static const QRegularExpression whollyConditional(
        R"((?is)\A(\s|#[^\n]*+)*+if\s*\(\s*CUDA(Toolkit)?_FOUND\s*\)(?!.*\b(else|(else)?if)\s*\().*endif\s*\([^)]*\)\s*\z)");
    QSet<QString> folders;
    for (const FileRecord& script : scan.files) {
        if (fileNameOf(script.path) == "CMakeLists.txt" &&
            QString::fromUtf8(scan.texts.value(script.hash)).contains(whollyConditional))
            folders << folderOf(script.path);
    }
    QSet<QString> files;
    for (const FileRecord& file : scan.files) {
        if (isSourceOrHeader(file.path) && folders.contains(folderOf(file.path)))
            files << file.path;
    }
    return files;
}

} // namespace

bool isBuildScript(const FileRecord& file)
{
    static const QRegularExpression setupScript(R"((^|/)setup\w*\.py$)");
    return file.kind == FileKind::CMake || file.kind == FileKind::Make || file.path.contains(setupScript);
}

bool buildsForAmd(const ScanResult& scan)
{
    // A generator of kernels has no build for them, but a Python package for each vendor.
    static const QRegularExpression fileForAmd(R"((?i)(^|/)(makefile[._-](hip|rocm)|rocm/__init__\.py)$)");
    static const QRegularExpression enablesHip(
        R"((?im)^\s*(enable_language|find_package)\s*\(\s*hip\b|^\s*option\s*\(\s*\w+_AMDGPU\b|^[^#\n]*\b(torch\.version\.hip|IS_HIP_EXTENSION)\b)");
    return std::ranges::any_of(scan.files, [&](const FileRecord& file) {
        const bool hasSideForAmd =
            isBuildScript(file) &&
            (!file.nvidiaOnly.isEmpty() || QString::fromUtf8(scan.texts.value(file.hash)).contains(enablesHip));
        const bool hasRocmConfiguration =
            fileNameOf(file.path) == ".bazelrc" && scan.texts.value(file.hash).contains("build:rocm ");
        return (hasSideForAmd || hasRocmConfiguration || file.path.contains(fileForAmd)) &&
               remotenessOf(file.path) == 0;
    });
}

QSet<QString> filesBuiltOnlyForNvidia(const ScanResult& scan)
{
    // A leading variable, such as `${PROJECT_SOURCE_DIR}/`, is taken for the script's own folder.
    static const QRegularExpression source(R"([\w.+-][\w./+-]*\.(cu|cpp|cc)\b)");
    QSet<QString> forNvidia;
    QSet<QString> forBoth;
    for (const FileRecord& script : scan.files) {
        const QString text = isBuildScript(script) ? QString::fromLatin1(scan.texts.value(script.hash)) : QString();
        for (const QRegularExpressionMatch& match : source.globalMatch(text)) {
            (anyContains(script.nvidiaOnly, int(match.capturedStart())) ? forNvidia : forBoth)
                << QDir::cleanPath(joinPath(folderOf(script.path), match.captured()));
        }
    }
    QSet<QString> units;
    for (const Unit& unit : scan.units) {
        if (forNvidia.contains(unit.file) && !forBoth.contains(unit.file))
            units << unit.id;
    }
    for (const Unit& unit : units.isEmpty() ? QList<Unit>() : scan.units) {
        if (unit.built == Built::No)
            units << unit.id;
    }
    QSet<QString> files = buildsForAmd(scan)
                              ? filesMirroredForAmd(scan) + filesOfCudaBackEnds(scan) + filesThatNeedTheToolkit(scan)
                              : QSet<QString>();
    for (const FileRecord& file : scan.files) {
        if (!file.units.isEmpty() &&
            std::ranges::all_of(file.units, [&](const QString& id) { return units.contains(id); }))
            files << file.path;
    }
    return files;
}

} // namespace portside
