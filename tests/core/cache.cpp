// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/base/lists.h"
#include "tests/support/fixtures.h"

#include <QDir>

namespace portside::testing {
namespace {

const Files sources{
    {"a.cu",
     "#include \"width.h\"\n__global__ void k(int* p) { p[threadIdx.x / WIDTH] = __any_sync(__activemask(), *p); }"},
    {"width.h", "#define WIDTH 32"}};

ScanResult scanWith(const QString& cache, const TestRepository& repository)
{
    return *scanRepository(repository.options(), {.cacheFolder = cache});
}

} // namespace

class CacheTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void anotherCheckoutReusesTheEntries()
    {
        const TestRepository first(sources);
        const QString cache = first.beside("cache");
        const ScanResult parsed = scanWith(cache, first);
        const Files entries = filesIn(cache);
        QCOMPARE(entries.size(), 1);
        QVERIFY(findingOf(parsed, "wave.lane-count"));
        QCOMPARE(scanWith(cache, TestRepository(sources)).findings, parsed.findings);
        QCOMPARE(filesIn(cache), entries);
    }

    void aChangedHeaderIsSeen()
    {
        const TestRepository repository(sources);
        scanWith(repository.beside("cache"), repository);
        repository.write("width.h", "#define WIDTH warpSize");
        QVERIFY(!findingOf(scanWith(repository.beside("cache"), repository), "wave.lane-count"));
    }

    void aChangedHeaderCostsExactlyItsIncluders()
    {
        const TestRepository repository({{"direct.cu", "#include \"inner.h\""},
                                         {"indirect.cu", "#include \"outer.h\""},
                                         {"other.cu", "int b;"},
                                         {"outer.h", "#include \"inner.h\""},
                                         {"inner.h", "int a;"}});
        const auto entriesAfterScan = [&] {
            scanWith(repository.beside("cache"), repository);
            return filesIn(repository.beside("cache")).size();
        };
        QCOMPARE(entriesAfterScan(), 3);
        repository.write("inner.h", "long a;");
        QCOMPARE(entriesAfterScan(), 3 + 2);
        repository.write("outer.h", "#include \"inner.h\"\nint c;");
        QCOMPARE(entriesAfterScan(), 3 + 2 + 1);
        repository.writeDatabase({"nvcc -DA direct.cu"});
        QCOMPARE(entriesAfterScan(), 3 + 2 + 1 + 1);
    }

    void shrinksToWhatWasUsedLast()
    {
        const TestRepository folder(Files{{"notes.txt", "mine"}});
        ContentCache cache(folder.root(), ".facts", {});
        for (const char* key : {"a", "b", "c"})
            cache.store({key}, {}, "result");
        qint64 entrySize = 0;
        for (const QFileInfo& entry : QDir(folder.root()).entryInfoList({"*.facts"})) {
            std::filesystem::last_write_time(entry.filesystemFilePath(),
                                             std::filesystem::file_time_type::clock::now() - std::chrono::hours(1));
            entrySize = entry.size();
        }
        cache.find({"b"});
        cache.shrinkTo(entrySize);
        QCOMPARE(cache.find({"b"}).value_or(""), "result");
        QCOMPARE(filesIn(folder.root()).size(), 2);
        QCOMPARE(readBytes(folder.path("notes.txt")), "mine");
    }

    void aHeaderOutsideTheRepositoryIsWatched()
    {
        const TestRepository repository(Files{{"a.cpp", "#include <size.h>\nint a = SIZE;"}});
        repository.writeDatabase({"c++ -I" + repository.beside("include") + " a.cpp"});
        const auto state = [&] { return scanWith(repository.beside("cache"), repository).units[0].state; };
        QCOMPARE(state(), UnitState::Partial);
        writeAtomically(repository.beside("include/size.h"), "#define SIZE 1");
        QCOMPARE(state(), UnitState::Parsed);
        writeAtomically(repository.beside("include/size.h"), "#define SIDE 1");
        QCOMPARE(state(), UnitState::Partial);
    }

    void aDamagedOrUnwritableCacheOnlyCostsTime()
    {
        const TestRepository repository(sources);
        const QString cache = repository.beside("cache");
        const ScanResult parsed = scanWith(cache, repository);
        const Files entries = filesIn(cache);
        writeAtomically(cache + '/' + entries.firstKey(), entries.first().chopped(9));
        QCOMPARE(scanWith(cache, repository).findings, parsed.findings);
        QCOMPARE(scanWith(repository.path("a.cu/cache"), repository).findings, parsed.findings);
    }
};

PORTSIDE_SUITE(CacheTest)

} // namespace portside::testing

#include "cache.moc"
