// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/source/buildsystems/meson/mesonbuilds.h"
#include "tests/support/buildcommands.h"

namespace portside::testing {

class MesonReaderTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void readsAProject()
    {
        const ReadBuilds read(
            readMesonBuilds,
            {{"meson.build", R"(
project('p', 'cpp', version : '1.2', default_options : ['cpp_std=c++17', 'cuda_std=c++14'])
add_project_arguments('-DALL', language : ['cpp', 'cuda'])
sources = files('m.cpp')
before = sources
conf = configuration_data({'TILE' : get_option('tile') * 2})
conf.set_quoted('VERSION', meson.project_version())
conf.set('HAVE_ZLIB', dependency('zlib', required : false).found())
configure_file(input : 'config.h.in', output : 'config.h', configuration : conf)
if get_option('backend') == 'cuda' and add_languages('cuda')
  subdir('gpu')
elif true
  sources += 'cpu.cpp'
endif
flags = []
foreach name, on : {'A' : true, 'B' : false}
  flags += on ? [f'-D@name@' + '=@0@'.format(1)] : []
endforeach
executable('app', sources, cuda_args : flags, implicit_include_directories : false,
           dependencies : subproject('s').get_variable('dep'))
)"},
             {"meson_options.txt", "option('tile', type : 'integer', value : 8)\noption('backend', type : 'combo', "
                                   "choices : ['cpu', 'cuda'])"},
             {"config.h.in", "#define V @VERSION@\n#mesondefine TILE\n#mesondefine HAVE_ZLIB\n#mesondefine NO\n"},
             {"gpu/meson.build", "sources += files('a.cu')\nsubdir_done()\nsources = []"},
             {"subprojects/s/meson.build", "project('s')\ndep = declare_dependency(compile_args : '-DS')"}},
            "m.cpp cpu.cpp gpu/a.cu");
        QCOMPARE(read.notes(), "");
        QCOMPARE(read.commands(), "m.cpp: c++ -std=c++17 -DS -DALL\ngpu/a.cu: nvcc -std=c++14 -DS -DALL -DA=1");
        QCOMPARE(read.builds.size(), 1);
        QCOMPARE(read.builds[0].cudaSwitches, QStringList{"-Dbackend=cuda"});
        QCOMPARE(read.builds[0].generatedFiles.value(buildFolderOf(SourceTree(read.repository.root()), "meson.build") +
                                                     "/config.h"),
                 "#define V \"1.2\"\n#define TILE 16\n#undef HAVE_ZLIB\n/* #undef NO */\n");
    }

    void readsIncludeFoldersAndCustomCommands()
    {
        const ReadBuilds read(readMesonBuilds,
                              {{"meson.build", R"(project('p', 'c')
nvcc = find_program('nvcc', required : get_option('cuda'))
if nvcc.found()
  object = custom_target('k', input : 'a.cu', output : 'a.o', command : [nvcc, '-DK', '-c', '@INPUT@', '-o', '@OUTPUT@'])
endif
library('l', 'm.c', object, include_directories : include_directories('inc'))
subdir('.')
)"},
                               {"meson.options", "option('cuda', type : 'feature', value : 'disabled')"}},
                              "a.cu m.c");
        const QString build =
            *pathInside(read.repository.root(), buildFolderOf(SourceTree(read.repository.root()), "meson.build"));
        QCOMPARE(read.commands(), QString("a.cu: nvcc -DK\nm.c: cc -I%1 -I. -I%1/inc -Iinc").arg(build));
        QCOMPARE(read.builds[0].cudaSwitches, QStringList{"-Dcuda=enabled"});
    }
};

PORTSIDE_SUITE(MesonReaderTest)

} // namespace portside::testing

#include "mesonreader.moc"
