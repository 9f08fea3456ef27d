// SPDX-License-Identifier: GPL-3.0-or-later
#include "binary.h"

#include "core/base/util/error.h"
#include "core/base/util/files.h"
#include "core/base/util/hash.h"
#include "core/base/util/lists.h"

#include <QFile>

#include <gelf.h>

namespace portside {
namespace {

using ElfHandle = std::unique_ptr<Elf, decltype(&elf_end)>;

/// The facts about one ELF file, or about all the members of an archive.
struct ElfFacts {
    QStringList needed;
    QStringList deviceSections;
    QSet<QString> undefined;
    QSet<QString> defined;
    bool isCubin = false;
};

[[noreturn]] void throwDamagedElf()
{
    throw Error(Message::tr("The ELF file is truncated or damaged, or has no section table."));
}

void readSection(Elf* elf, Elf_Scn* section, const GElf_Shdr& header, ElfFacts& facts)
{
    if (header.sh_type != SHT_DYNAMIC && header.sh_type != SHT_DYNSYM && header.sh_type != SHT_SYMTAB)
        return;
    Elf_Data* data = elf_getdata(section, nullptr);
    if (!data)
        throwDamagedElf();
    const auto nameAt = [&](size_t offset) { return QString::fromUtf8(elf_strptr(elf, header.sh_link, offset)); };
    GElf_Dyn entry;
    for (int index = 0; header.sh_type == SHT_DYNAMIC && gelf_getdyn(data, index, &entry); ++index) {
        if (entry.d_tag == DT_NEEDED)
            facts.needed.append(nameAt(entry.d_un.d_val));
    }
    GElf_Sym symbol;
    for (int index = 0; header.sh_type != SHT_DYNAMIC && gelf_getsym(data, index, &symbol); ++index) {
        // Skip mangled C++ names. They are most of a large library's symbols, and CUDA's APIs are C.
        if (const QString name = nameAt(symbol.st_name); !name.startsWith("_Z"))
            (symbol.st_shndx == SHN_UNDEF ? facts.undefined : facts.defined).insert(name.section('@', 0, 0));
    }
}

void readElf(Elf* elf, ElfFacts& facts)
{
    GElf_Ehdr file;
    size_t names = 0;
    if (!gelf_getehdr(elf, &file) || elf_getshdrstrndx(elf, &names) != 0 || !elf_nextscn(elf, nullptr))
        throwDamagedElf();
    facts.isCubin |= file.e_machine == EM_CUDA;
    for (Elf_Scn* section = elf_nextscn(elf, nullptr); section; section = elf_nextscn(elf, section)) {
        GElf_Shdr header;
        if (!gelf_getshdr(section, &header))
            throwDamagedElf();
        const QString name = QString::fromUtf8(elf_strptr(elf, names, header.sh_name));
        if (name == ".nv_fatbin" || name == "__nv_relfatbin" || name == ".nvFatBinSegment")
            facts.deviceSections.append(name);
        readSection(elf, section, header, facts);
    }
}

/// Returns nothing for an archive without an ELF member, such as a Windows library.
std::optional<ElfFacts> readElfOrArchive(char* image, qint64 size)
{
    elf_version(EV_CURRENT);
    const ElfHandle file(elf_memory(image, size_t(size)), elf_end);
    ElfFacts facts;
    if (elf_kind(file.get()) != ELF_K_AR) {
        readElf(file.get(), facts);
        return facts;
    }
    bool hasElf = false;
    for (Elf_Cmd next = ELF_C_READ_MMAP; const ElfHandle member{elf_begin(-1, next, file.get()), elf_end};
         next = elf_next(member.get())) {
        if (elf_kind(member.get()) == ELF_K_ELF) {
            readElf(member.get(), facts);
            hasElf = true;
        }
    }
    return hasElf ? std::optional(facts) : std::nullopt;
}

/// The strings that end like the file name of a library.
QStringList libraryNamesIn(const QByteArray& bytes)
{
    const auto isName = [](char c) { return std::isalnum(uchar(c)) || QByteArrayView("._-").contains(c); };
    QStringList names;
    for (const char* suffix : {".so", ".dll", ".dylib"}) {
        for (qsizetype end = bytes.indexOf(suffix); end >= 0; end = bytes.indexOf(suffix, end)) {
            qsizetype begin = end;
            while (begin > 0 && isName(bytes[begin - 1]))
                --begin;
            while (end < bytes.size() && isName(bytes[end]))
                ++end;
            if (end < bytes.size() && bytes[end] == '\0')
                names.append(QString::fromLatin1(bytes.mid(begin, end - begin)));
        }
    }
    return names;
}

class DependencyFinder {
public:
    DependencyFinder(Binary& binary, const Catalog& catalog) : m_binary(binary), m_catalog(catalog) {}

    void addElf(const ElfFacts& facts)
    {
        if (facts.isCubin)
            m_binary.ties << Message::tr("It is machine code for NVIDIA GPUs.");
        if (!facts.deviceSections.isEmpty())
            m_binary.ties << Message::tr("It holds NVIDIA device code, in %1.")
                                 .with(sortedUnique(facts.deviceSections).join(", "));
        addLibraries(Message::tr("It is linked to %1."), facts.needed);
        add(Message::tr("It calls %1."), (facts.undefined - facts.defined).values(), [this](const QString& symbol) {
            return symbol.startsWith("__cuda") ? m_catalog.libraryLinkedAs("cudart")
                                               : m_catalog.libraryByNamingConvention(symbol);
        });
    }

    void addLibraries(const Message& pattern, const QStringList& fileNames)
    {
        add(pattern, fileNames, [this](const QString& name) { return m_catalog.libraryOfFile(name); });
    }

private:
    void add(const Message& pattern, const QStringList& names,
             const std::function<const Library*(const QString&)>& libraryOf)
    {
        constexpr int maxShown = 12;
        QStringList shown;
        for (const QString& name : sortedUnique(names)) {
            if (const Library* library = m_reported.contains(name) ? nullptr : libraryOf(name)) {
                m_reported.insert(name);
                m_binary.libraries = sortedUnique(m_binary.libraries << library->name);
                shown.append(name);
            }
        }
        if (!shown.isEmpty())
            m_binary.ties << pattern.with(shown.mid(0, maxShown).join(", ") + (shown.size() > maxShown ? ", …" : ""));
    }

    Binary& m_binary;
    const Catalog& m_catalog;
    QSet<QString> m_reported;
};

Message deviceCodeIn(const QString& name, const QByteArray& bytes)
{
    static const QRegularExpression target(R"(^\s*\.target\s+(\w+))", QRegularExpression::MultilineOption);
    static const QRegularExpression cudaWheel(R"([-+_]cu(da)?\d+.*\.whl$|_gpu-.*\.whl$)");
    if (bytes.startsWith("\x50\xED\x55\xBA"))
        return Message::tr("It is a fatbin of NVIDIA device code.");
    if (const auto match = target.match(QString::fromLatin1(bytes.left(1 << 16)));
        name.endsWith(".ptx") && match.hasMatch())
        return Message::tr("It is PTX for %1.").with(match.captured(1));
    if (name.endsWith(".engine") || name.endsWith(".trt"))
        return Message::tr("Its name suggests a TensorRT engine.");
    return cudaWheel.match(name).hasMatch() ? Message::tr("Its name suggests a Python wheel built for CUDA.")
                                            : Message();
}

} // namespace

Binary readBinary(const QString& path, const Catalog& catalog)
{
    QFile file(path);
    char* image = file.open(QIODevice::ReadOnly)
                      ? reinterpret_cast<char*>(file.map(0, file.size(), QFile::MapPrivateOption))
                      : nullptr;
    if (!image)
        throw Error(file.size() == 0 ? Message::tr("The file is empty.") : Message::verbatim(file.errorString()));
    const QByteArray bytes = QByteArray::fromRawData(image, file.size());
    if (bytes.startsWith("version https://git-lfs"))
        throw Error(Message::tr("It is a Git LFS pointer. Run git lfs pull, then scan again."));

    Binary binary{.hash = hashOfBytes(bytes),
                  .description = Message::tr("It is not an ELF file, so only its name and its strings were examined.")};
    DependencyFinder finder(binary, catalog);
    if (const Message deviceCode = deviceCodeIn(fileNameOf(path), bytes); !deviceCode.isEmpty()) {
        binary.description = deviceCode;
        binary.ties << deviceCode;
    } else if (const auto facts = bytes.startsWith("\177ELF") || bytes.startsWith("!<arch>")
                                      ? readElfOrArchive(image, bytes.size())
                                      : std::nullopt) {
        binary.description =
            Message::tr("Its libraries, symbols and sections were examined, but not its machine code.");
        finder.addElf(*facts);
    }
    // Projects satisfy a linker with an empty archive under a library's name.
    if (bytes.trimmed() != "!<arch>")
        finder.addLibraries(Message::tr("It is NVIDIA's own %1."), {fileNameOf(path)});
    finder.addLibraries(Message::tr("It mentions %1, which it may load at run time."), libraryNamesIn(bytes));
    return binary;
}

} // namespace portside
