// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/porting/translate/translatedtree.h"
#include "tests/support/checked.h"

namespace portside::testing {
namespace {

const QByteArray withGroups = "#include <cooperative_groups.h>\nnamespace cg = cooperative_groups;\n";
const QByteArray labelsLanes =
    "__global__ void l(int* p) { *p = cg::labeled_partition(cg::coalesced_threads(), *p).size(); }\n";

Files treeOf(const Checked& project)
{
    Files files;
    for (const TranslatedFile& file :
         translateTree(project.scan, Translation(project.scan, DecisionLog()), project.repository.root()).files)
        files.insert(file.path, file.bytes);
    return files;
}

} // namespace

/// Where the support headers take the place of cooperative groups and of libcu++. There is no toolkit here.
class GroupsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void hipsGroupsStayUnlessTheCodeNeedsMore_data()
    {
        QTest::addColumn<QByteArray>("statement");
        QTest::addColumn<QString>("gap");
        const auto row = [](const char* statement, const char* gap) {
            QTest::newRow(statement) << QByteArray(statement) << gap;
        };
        row("*p = tile.shfl_down(*p, 1) + block.thread_index().x; block.sync();", "");
        row("for (int i = grid.thread_rank(); i < 9; i += grid.size()) p[i] = tile.size();", "");
        row("p[grid.thread_rank() * 4096] = 1;", "thread_rank");
        row("*p = grid.thread_index().x;", "thread_index");
        row("*p = block.dim_threads().x;", "dim_threads");
        row("*p = tile.shfl(Pair{*p, 1}, 0).a;", "shuffles of structs");
        row("cg::tiled_partition<2 * 64>(block).sync();", "tiles above 64 threads");
        row("*p = cg::binary_partition(tile, *p).meta_group_rank();", "meta_group_rank");
    }

    void hipsGroupsStayUnlessTheCodeNeedsMore()
    {
        QFETCH(QByteArray, statement);
        QFETCH(QString, gap);
        const Checked project({{"a.cu", withGroups +
                                            "struct Pair { int a, b; };\n__global__ void k(int* p) {\n"
                                            "auto grid = cg::this_grid(); auto block = cg::this_thread_block(); auto "
                                            "tile = cg::tiled_partition<32>(block);\n" +
                                            statement + "\n}\n"}});
        QCOMPARE(keysOf(project.scan, "api.cooperative-groups").join(' '), gap);
        VERIFY_CONTAINS(treeOf(project)["a.cu"],
                        gap.isEmpty()
                            ? "#include <hip/hip_cooperative_groups.h>\nnamespace cg = cooperative_groups;"
                            : "#include \"hip_compat/groups.h\"\nnamespace cg = hip_compat::cooperative_groups;");
    }

    void unitsThatShareGroupsAgree()
    {
        const QByteArray syncs = "__global__ void k() { cg::this_thread_block().sync(); }\n";
        const Checked project(
            {{"groups.cuh", withGroups},
             {"needs.cu", "#include \"groups.cuh\"\n" + labelsLanes},
             {"shares.cu", "#include \"groups.cuh\"\n__device__ void f(cooperative_groups::thread_block) {}\n"},
             {"apart.cu", withGroups + syncs},
             {"ported.cu", "#ifdef __HIP_PLATFORM_AMD__\n#include <hip/hip_cooperative_groups.h>\n#else\n#include "
                           "<cooperative_groups.h>\n#endif\n"
                           "__global__ void k() { cooperative_groups::invoke_one(0, 0); }\n"}});
        const Files tree = treeOf(project);
        VERIFY_CONTAINS(tree["shares.cu"], "f(hip_compat::cooperative_groups::thread_block)");
        QVERIFY(!tree["apart.cu"].contains("hip_compat") && !tree["ported.cu"].contains("hip_compat"));
        QVERIFY(findingOf(project.scan, "api.cooperative-groups", "labeled_partition")->isHandledByDefault());
        QVERIFY(!findingOf(project.scan, "api.cooperative-groups", "invoke_one")->isHandledByDefault());
    }

    void aTranslatedTreeNeedsNoFurtherEdits()
    {
        const Files tree = treeOf(Checked({{"a.cu", withGroups + labelsLanes}}));
        const Checked again(tree);
        QCOMPARE(treeOf(again), tree);
        QCOMPARE(keysOf(again.scan, "api.cooperative-groups"), QStringList());
    }

    void theHeadersKeepOnlyWhatIsCalled()
    {
        const Files tree = treeOf(Checked(
            {{"a.cu", "#include <cooperative_groups/reduce.h>\n#include <cooperative_groups/scan.h>\n"
                      "#include <cuda/barrier>\n" +
                          withGroups +
                          "__global__ void k(int* p) { *p = "
                          "cg::reduce(cg::tiled_partition<32>(cg::this_thread_block()), *p, cg::plus<int>()); }\n"}}));
        QCOMPARE(tree["a.cu"].count("group_collectives.h"), 1);
        QCOMPARE(tree["a.cu"].count("groups.h"), 1);
        const QByteArray all = tree.values().join();
        for (const char* unused :
             {"inclusive_scan", "struct less", "grid_group", "match_any", "dim_threads", "arrive_and_wait"})
            QVERIFY2(!all.contains(unused), unused);
    }

    void translatesLibcudacxx_data()
    {
        QTest::addColumn<QByteArray>("source");
        QTest::addColumn<QString>("expected");
        const auto row = [](const char* name, const char* source, const char* expected) {
            QTest::newRow(name) << QByteArray(source) << expected;
        };
        row("without an include", "#define PEAK ::cuda::maximum<>{}\n",
            "#include \"hip_compat/functional.h\"\n#define PEAK ::hip_compat::cuda::maximum<>{}");
        row("two headers", "#include <cuda/std/limits>\n#include <cuda/std/utility>\nnamespace cs = cuda::std;\n",
            "#include \"hip_compat/std_library.h\"\nnamespace cs = hip_compat::cuda::std;");
        row("not provided", "#include <cuda/std/mdspan>\ncuda::std::mdspan<int> m;\n",
            "#include <cuda/std/mdspan>\ncuda::std::mdspan<int> m;");
        row("own namespace", "namespace app { namespace cuda { int maximum; } int m = cuda::maximum; }\n",
            "m = cuda::maximum;");
        row("another library's", "#define F at::cuda::ceil_div\n", "at::cuda::ceil_div");
        row("Thrust's system", "#define P thrust::cuda::par, thrust::system::cuda::par, thrust::cuda_category()\n",
            "thrust::hip::par, thrust::system::hip::par, thrust::hip_category()");
    }

    void translatesLibcudacxx()
    {
        QFETCH(QByteArray, source);
        QFETCH(QString, expected);
        VERIFY_CONTAINS(treeOf(Checked({{"a.cu", source}}))["a.cu"], expected);
    }

    void warpsThatMeetFromDifferentBranchesStayOpen_data()
    {
        QTest::addColumn<QByteArray>("statements");
        QTest::addColumn<QString>("targets");
        const auto row = [](const char* statements, const char* targets) {
            QTest::newRow(statements) << QByteArray(statements) << targets;
        };
        const char* const both = "gfx1100 gfx942";
        row("if (tile.thread_rank() < 32) { *p = 1; tile.sync(); } else { tile.sync(); p[1] = *p; }", "gfx942");
        row("if (warp % 2) { meet(tile); return; } meet(tile);", "gfx942");
        row("if (warp == 0) cg::sync(tile); *p = 1; if (warp != 0) cg::sync(tile);", "gfx942");
        row("switch (warp) { case 0: *p = tile.any(n); break; default: p[1] = tile.any(1); }", "gfx942");
        row("for (int turn = 0; turn < 4; ++turn) if (warp == turn) tile.sync();", "gfx942");
        row("for (int i = 0; i < n; ++i) { if (warp & 1) { tile.sync(); continue; } tile.sync(); }", "gfx942");
        row("bool first = false; if (threadIdx.x <= 31) first = true; if (first) tile.sync(); else tile.sync();",
            "gfx942");
        row("if (leads()) tile.sync(); else tile.sync();", "gfx942");
        row("*p = p[threadIdx.x] ? cg::reduce(tile, 1, cg::plus<int>()) : cg::reduce(tile, 2, cg::plus<int>());", both);
        row("if (threadIdx.x <= 64) tile.sync(); else tile.sync();", both);
        row("if (warp < 3) block.sync(); else block.sync();", "gfx942");
        row("if (warp == 0) __syncthreads(); else __syncthreads();", "gfx942");

        row("if (threadIdx.x == 0) *p = 1; tile.sync(); if (warp == 1) p[1] = *p; tile.sync();", "");
        row("if (n > 3) tile.sync(); else tile.sync();", "");
        row("if (blockIdx.x * blockDim.x + threadIdx.x >= n) return; tile.sync(); if (p[threadIdx.x]) tile.sync();",
            "");
        row("if (threadIdx.x < n) tile.sync(); *p = 1; if (threadIdx.x < n) tile.sync();", "");
        row("if (p[tile.meta_group_rank()] > 0) meet(tile); else meet(tile);", "");
        row("if (threadIdx.x < 128) tile.sync(); else tile.sync();", "");
        row("if (tile.thread_rank() >= 64) tile.sync(); else tile.sync();", "");
        row("if (warp / 2 == 1) block.sync(); else block.sync();", "");
        row("if (threadIdx.x & 64) tile.sync(); else tile.sync();", "");
        row("if (tile.any(p[threadIdx.x])) tile.sync(); else tile.sync();", "");
        row("for (int i = tile.meta_group_rank(); i < n; i += tile.meta_group_size()) tile.sync();"
            "for (int i = tile.meta_group_rank(); i < 9; ++i) tile.sync();",
            "");
        row("__shared__ int flag; if (threadIdx.x == 0) flag = *p; block.sync(); if (flag) block.sync(); else "
            "block.sync();",
            "");
        row("auto one = cg::tiled_partition<32>(block); if (warp) one.sync(); else one.sync();", "");
    }

    void warpsThatMeetFromDifferentBranchesStayOpen()
    {
        QFETCH(QByteArray, statements);
        QFETCH(QString, targets);
        const TestRepository repository(
            {{"a.cu", "#include <cooperative_groups/reduce.h>\n" + withGroups +
                          "template <class Group> __device__ void meet(const Group& group) { group.sync(); }\n"
                          "__device__ bool leads() { if (threadIdx.x < 32) return true; return false; }\n"
                          "__global__ void k(int* p, int n) { auto block = cg::this_thread_block();\n"
                          "auto tile = cg::tiled_partition<128>(block); const int warp = threadIdx.x / 32;\n" +
                          statements + "\n}\n"}});
        repository.writeDatabase({"nvcc -std=c++17 -arch=sm_80 -c a.cu"});
        ScanOptions options = repository.options();
        options.targets = QStringList{"gfx942", "gfx1100"};
        const ScanResult scan = *scanRepository(options);
        const Finding* finding = findingOf(scan, "wave.implicit-sync");
        QCOMPARE(finding ? finding->targets.join(' ') : QString(), targets);
        QVERIFY(!finding || !finding->isHandledByDefault());
    }

    void waitsThatMayNeverEndStayOpen()
    {
        const Checked project(
            {{"a.cu", "#include <cuda/atomic>\n#include <cuda/barrier>\n"
                      "__device__ void a(int* p) { cuda::atomic_ref<int> flag(*p); while (flag.load() == 0) {} }\n"
                      "__device__ void b(int* p) { cuda::atomic_ref<int> lock(*p); while (lock.exchange(1)); }\n"
                      "__device__ void c(int* p, int e) { cuda::atomic_ref<int> l(*p); while "
                      "(!l.compare_exchange_weak(e, 1)) e = 0; }\n"
                      "__device__ void d(int* p, int e) { cuda::atomic_ref<int> v(*p); while "
                      "(!v.compare_exchange_weak(e, e * 2)); }\n"
                      "__device__ void e(cuda::barrier<cuda::thread_scope_block>* b) { b->arrive_and_wait(); }\n"}});
        QCOMPARE(linesOf(project.scan, "wave.implicit-sync"), (QList<int>{3, 4, 5, 7}));
    }
};

PORTSIDE_SUITE(GroupsTest)

} // namespace portside::testing

#include "groups.moc"
