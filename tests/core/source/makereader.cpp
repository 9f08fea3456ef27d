// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/source/buildsystems/make/makebuilds.h"
#include "tests/support/buildcommands.h"

namespace portside::testing {

class MakeReaderTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    // Each makefile sets X.
    void evaluatesVariables_data()
    {
        QTest::addColumn<QByteArray>("expected");
        const auto row = [](const char* makefile, const QByteArray& expected) { QTest::newRow(makefile) << expected; };
        row("X = $(Y)\nY = 1\nZ := $Y\nY = 2\nX += ${Z}\nX ?= no", "2 1");
        row("X ::= a # why\nX += b\\#c \\\n   d", "a b#c d");
        row("override X = a\nX = b\nexport X += c", "a");
        row("N = X\n$(N) = $($(N)_y)\nX_y = ok", "ok");
        row("A = 1\r\nifeq ($(A), 2)\r\nX = a\r\nelse ifneq '$(A)' \"1\"\r\nX = b\r\nelse ifdef A\r\nX = c\r\nendif",
            "c");
        row("ifdef NO\n ifndef NO\n X = a\n else\n X = b\n endif\nelse\n\tX = c\nendif", "c");
        row("define add\nX += $(1)$(2)\nendef\n$(foreach n,a b,$(eval $(call add,$(n),!)))", "a! b!");
        row("rev = $(if $1,$(call rev,$(wordlist 2,9,$1)) $(firstword $1))\nX = $(call rev,a b c)", "c b a");
        row("S = a.c d/b.c\nX = $(S:.c=.o) $(S:d/%.c=%) $(patsubst %.c,o/%,$(notdir $S))", "a.o d/b.o a.c b o/a o/b");
        row("X = $(filter-out b%,$(sort c bb a a)) $(words a b) $(addprefix -,$(join a b,1 2))", "a c 2 -a1 -b2");
        row("X = $(dir d/a) $(basename d.x/a a.c) $(suffix a.c) $(subst a,b,aa) $(or ,1) $(and 1,)",
            "d/ d.x/a a .c bb 1");
        row("X = $(origin CC) $(origin NO) $(wildcard *.cu s*/*.cu no.cu)", "default undefined a.cu src/b.cu");
        row("X := $(abspath $(dir $(lastword $(MAKEFILE_LIST)))/src)\nX := $(X:$(CURDIR)/%=%)", "src");
        row("X != uname -s | tr '[:upper:]' '[:lower:]'", "linux");
        row("X = $(shell ./configure.sh 2>/dev/null || echo no) $(notdir $(shell which nvcc hipcc))", "no nvcc");
        row("X = $(shell find . -name '*.cu' -not -path './src/*') $(shell ls src/*.cu)", "./a.cu src/b.cu");
        row("X = $(shell if [ -d src ]; then echo a; else echo b; fi; test -f no && echo c)", "a");
        row("X = $(shell nvcc --version | grep release | sed 's/.*release \\([0-9]*\\).*/\\1/')", "12");
        row("X = $(shell echo a && 🚀; echo b;  🚀)", "a b");
        row("Y = a🚀\nX = $(words $(Y))", "1");
        row("$(error stop)\nX = a $(X)", "a");
    }

    void evaluatesVariables()
    {
        QFETCH(QByteArray, expected);
        const QByteArray makefile = QTest::currentDataTag() + QByteArray("\nall:\n\tnvcc '-D$(strip $(X))' a.cu\n");
        QCOMPARE(ReadBuilds(readMakeBuilds, {{"Makefile", makefile}}, "a.cu src/b.cu").commands(),
                 "a.cu: nvcc -D" + expected);
    }

    void followsRules_data()
    {
        QTest::addColumn<QString>("expected");
        const auto row = [](const char* makefile, const QString& expected) { QTest::newRow(makefile) << expected; };
        row("app: o/src/b.o\no/%.o: %.cu | o\n\t@mkdir -p $(@D)\n\t-@ccache nvcc -D$(@F) -c $< -o $@",
            "src/b.cu: nvcc -Db.o");
        row("vpath %.cu src\napp: b.o\n%.o: %.cpp\n\tno\n%.o: %.cu\n\tnvcc -c $<", "src/b.cu: nvcc");
        row("VPATH = x:src\n.SUFFIXES: .cu\n.cu.o:\n\tnvcc -D$* -c $<\napp: b.o", "src/b.cu: nvcc -Db");
        row("all:\n\tnvcc -I$(UNSET) -Iinc -L$(UNSET) a.cu", "a.cu: nvcc -Iinc");
        row("a.o: %.o: %.cu ; nvcc -D$* -c $<", "a.cu: nvcc -Da");
        row("F = -DA\napp: F += -DB\napp: a.o\n%.o: F += -DC\na.o: a.cu\n\tnvcc $F -c $^", "a.cu: nvcc -DA -DB -DC");
        row("CPPFLAGS = -Iinc\napp: m.o a.cu\n\tnvcc -o $@ $^ src/b.cu",
            "m.cpp: g++ -Iinc\na.cu: nvcc\nsrc/b.cu: nvcc");
        row("all::\n\techo nvcc m.cpp\n\tnvcc -M a.cu > a.d\nall::\n\tcd src && nvcc -DS=\\\"s\\\" \\\n\t *.cu",
            "src/b.cu: nvcc -DS=\"s\"");
        row("all:\n\tfor f in *.cu; do nvcc -D$${f%.cu} $$f || exit 1; done", "a.cu: nvcc -Da");
        row(".SECONDEXPANSION:\napp_src = a.cu\napp: $$($$@_src)\n\t$(NVCC) $^", "a.cu: nvcc");
        row("all:\n\tnvcc -DA a.cu\ndebug:\n\tnvcc -DB a.cu src/b.cu", "a.cu: nvcc -DA\nsrc/b.cu: nvcc -DB");
        row("define r\n$1.o: $1.cu\n\tnvcc -D$1 -c $$<\nendef\n$(eval $(call r,a))", "a.cu: nvcc -Da");
    }

    void followsRules()
    {
        QFETCH(QString, expected);
        QCOMPARE(ReadBuilds(readMakeBuilds, {{"Makefile", QTest::currentDataTag()}}, "a.cu src/b.cu m.cpp").commands(),
                 expected);
    }

    void followsRecursiveMakeAndIncludes()
    {
        const ReadBuilds read(
            readMakeBuilds,
            {{"Makefile", "include config.mk\nexport A\nall:\n\t$(MAKE) -j 4 -C src B=2 lib\n\t$(MAKE)\n"},
             {"config.mk.example", "A = 1\n"},
             {"src/Makefile", "B = 0\nlib:\n\tln -sf port.h.cuda port.h\n\tnvcc -DA=$A -DB=$B b.cu\n"},
             {"src/port.h.cuda", "int cuda;"},
             {"docs/Makefile", "html:\n\tsphinx-build . out\n"}},
            "src/b.cu");
        QCOMPARE(read.commands(), "src/b.cu: nvcc -DA=1 -DB=2");
        QCOMPARE(read.builds.size(), 1);
        QCOMPARE(read.builds[0].filesRead,
                 QStringList({"Makefile", "config.mk.example", "src/Makefile", "src/port.h.cuda"}));
        QCOMPARE(read.builds[0].generatedFiles.value(read.repository.path("src/port.h")), forwardingTo("port.h.cuda"));
        QVERIFY(read.builds[0].listsAllSources);
    }

    void switchesCudaOn_data()
    {
        QTest::addColumn<QString>("expected");
        const auto row = [](const char* condition, const QString& expected) { QTest::newRow(condition) << expected; };
        row("GPU=0\nifeq ($(GPU), 1)", "GPU=1");
        row("ifdef MY_USE_CUDA", "MY_USE_CUDA=1");
        row("WITH_CUDA = OFF\nifneq ($(WITH_CUDA),OFF)", "WITH_CUDA=ON");
        row("ifneq (,$(filter $(DEVICE),OPENCL CUDA))", "DEVICE=CUDA");
        row("CPU_ONLY := 1\nifneq ($(CPU_ONLY),1)", "CPU_ONLY=");
        row("ifndef NO_CUDA", "");
    }

    void switchesCudaOn()
    {
        QFETCH(QString, expected);
        const QByteArray rest = "\nO = a.o\nendif\napp: $O\na.o:\n\tnvcc -c a.cu\n";
        const ReadBuilds read(readMakeBuilds, {{"Makefile", QTest::currentDataTag() + rest}});
        QCOMPARE(read.builds.value(0).cudaSwitches.join(' '), expected);
    }

    void readsAndRunsNothingOutside()
    {
        const TestRepository outside({{"x.mk", "X = -DLEAK\n"}, {"b.cu", ""}});
        const QByteArray there = outside.root().toUtf8();
        ReadBuilds read(readMakeBuilds, {{"Makefile", "include link/x.mk " + there +
                                                          "/x.mk\n$(shell touch ran)\nall:\n\tnvcc $X "
                                                          "-D_$(wildcard link/* " +
                                                          there + "/*)$(shell cat link/x.mk) a.cu link/b.cu\n"}});
        QVERIFY(QFile::link(outside.root(), read.repository.path("link")));
        read.builds = readMakeBuilds(SourceTree(read.repository.root()));
        QCOMPARE(read.commands(), "a.cu: nvcc -D_");
        VERIFY_CONTAINS(read.notes(), "link/x.mk, which is not in the repository");
        QVERIFY(!read.builds[0].listsAllSources);
        QVERIFY(!QFile::exists(read.repository.path("ran")));
    }

    void stopsALoop_data()
    {
        QTest::addColumn<QByteArray>("loop");
        QTest::newRow("call") << QByteArray("f = $(call f)$(call f)\nX := $(call f)\n");
        QTest::newRow("eval") << QByteArray("f = $(eval $(value f))\n$f\n");
        QTest::newRow("doubling") << "X := 0123456789\n" + QByteArray("X := $X$X\n").repeated(60);
        QTest::newRow("nesting") << "X := " + QByteArray("$(").repeated(5000) + '\n';
        QTest::newRow("shell") << "X != " + QByteArray("( ").repeated(5000) + '\n';
    }

    void stopsALoop()
    {
        QFETCH(QByteArray, loop);
        const ReadBuilds read(readMakeBuilds,
                              {{"Makefile", loop + "all:\n\tnvcc a.cu\n"}, {"b/Makefile", "all:\n\tnvcc b.cu\n"}},
                              "a.cu b/b.cu");
        VERIFY_CONTAINS(read.notes(), "Reading Makefile was stopped");
        QCOMPARE(read.commands(), "b/b.cu: nvcc");
    }
};

PORTSIDE_SUITE(MakeReaderTest)

} // namespace portside::testing

#include "makereader.moc"
