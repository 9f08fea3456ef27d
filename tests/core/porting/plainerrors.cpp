// SPDX-License-Identifier: GPL-3.0-or-later
#include "tests/support/checked.h"

namespace portside::testing {

class PlainErrorsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void saysWhatIsWrongOnceForEachCause()
    {
        REQUIRE_ROCM();
        Checked checked({{"a.cu", "int host();\n"
                                  "__global__ void k(int* p) { *p = host(); }\n"
                                  "__global__ void l(int* p) { *p = host(); }\n"
                                  "void takes(float*);\n"
                                  "void a(int* p) { takes(p); }\n"
                                  "void b() { goto end; int i = 0; end:; }\n"
                                  "template <class T> struct Box {};\n"
                                  "void c() { int i = Box<int>(); }\n"
                                  "void d() { int i = Box<Box<float>>(); }\n"}});
        checked.check();
        QStringList causes;
        for (const Finding& finding : std::as_const(checked.scan.findings)) {
            const auto lineOf = [](const Occurrence& each) { return QString::number(each.line); };
            if (finding.rule == "target.compile-error")
                causes << mapped(finding.occurrences, lineOf).join(' ') + ": " + finding.title.english();
        }
        QCOMPARE(sortedUnique(causes), (QStringList{"2 3: Device code calls host, which is a host function",
                                                    "5: takes is passed int * where it takes float *",
                                                    "6: A goto or case label jumps past an initialised variable",
                                                    "8 9: Two types that fit in CUDA do not fit in HIP"}));
    }

    void letsAHostFileKeepGcc()
    {
        REQUIRE_ROCM();
        Checked checked({{"compile_commands.json", "[]"},
                         {"a.cpp", "#ifdef __clang__\n#error GCC only\n#endif\n"},
                         {"b.cpp", "int broken = nothing;\n"}});
        checked.repository.writeDatabase({"g++ -c a.cpp", "g++ -c b.cpp"});
        checked.rescan();
        checked.check();
        QCOMPARE(checked.of("a.cpp").state, CheckState::Passed);
        QCOMPARE(checked.of("b.cpp").state, CheckState::Failed);
    }
};

PORTSIDE_SUITE(PlainErrorsTest)

} // namespace portside::testing

#include "plainerrors.moc"
