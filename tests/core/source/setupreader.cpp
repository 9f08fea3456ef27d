// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/source/buildsystems/python/pythonbuilds.h"
#include "tests/support/buildcommands.h"

namespace portside::testing {

class SetupReaderTest : public QObject {
    Q_OBJECT

    const QByteArray m_imports =
        "import glob, os, os.path as osp, re, subprocess, sys, torch\nfrom pathlib import Path\n"
        "from setuptools import setup, Extension\n"
        "from torch.utils.cpp_extension import (CUDA_HOME, CppExtension,\n  CUDAExtension,)\n";

private Q_SLOTS:
    // Each script sets x.
    void evaluatesPython_data()
    {
        QTest::addColumn<QString>("expected");
        const auto row = [](const char* script, const QString& expected) { QTest::newRow(script) << expected; };
        row("a = b = 2; a *= 3\nx = f'{a + 1}{{{b!r}}}' \"%s-%d\" % ('s', 1) + '{}{k}'.format(1, k=2)", "7{2}s-112");
        row("a='🚀'\nx = 'same' if a== '🚀' else 'other'", "same");
        row("a = [1]\nb = a\nb += [2]\nb.extend((3,))\nx = ','.join(str(i) for i in [0, *a] if i != 2)", "0,1,3");
        row("d = {'a': 1, **dict(b=2)}\nd['c'] = 3\nx = ''.join({k + 'x': v for k, v in d.items() if 1 < v <= 3})",
            "bxcx");
        row("def f(a, b: int = 2, *c, **d) -> str:\n  '''Doc.'''\n  global g\n  g = 1\n  return a + b + len(c) + "
            "d['e']\n"
            "g = 0\nx = f(1, e=10) + f(*[1, 1, 1], **{'e': 0}) + g",
            "17");
        row("x = 0\nwhile True:\n\tx += 1\n\tif x < 3: continue\n\telif x == 3:\n\t\tbreak", "3");
        row("x = 'a.b.cu'.rsplit('.', 1)[0][-1:].upper() + (lambda v: v or 'n')(None)", "Bn");
        row("x = osp.relpath(glob.glob(osp.join(osp.dirname(osp.abspath(__file__)), '**', 'b.*'), recursive=True)[0])",
            "src/b.cu");
        row("x = '+'.join(p.stem for p in sorted((Path(__file__).resolve().parent / '.').rglob('*.cu')))", "a+b");
        row("x = ''.join(osp.join(d, f) for d, _, fs in os.walk('src') for f in fs)", "src/b.cu");
        row("x = torch.cuda.is_available() and CUDA_HOME is not None and not torch.version.hip", "True");
        row("x = os.getenv('NO', 'a') + os.environ.get('NO', 'b') + sys.platform", "ablinux");
        row("try:\n  import torch_npu\n  x = 'npu'\nexcept ImportError as e:\n  x = 'cuda'\nfinally:\n  x += '!'",
            "cuda!");
        row("out = subprocess.check_output([CUDA_HOME + '/bin/nvcc', '-V']).decode()\n"
            "x = re.search(r'release (\\d+)', out).group(1)",
            "12");
        row("x = 'new' if int(torch.__version__.split('.')[0]) >= 2 else 'old'", "new");
        row("class A:\n  n = 1\n  def __init__(self, m):\n    self.m = m\n  def sum(self):\n    return self.n + "
            "self.m\nx = A(2).sum()",
            "3");
        row("if not os.path.exists('/opt/thing'):\n  raise RuntimeError('no')\nx = 'on'", "on");
        row("a = t[:, 1:, ...], t[0, :]\nx = 'v' + unknown.version()", "v0");
    }

    void evaluatesPython()
    {
        QFETCH(QString, expected);
        const QByteArray build = "\nsetup(ext_modules=[Extension('e', ['a.cu'], define_macros=[('X', x)])])\n";
        const ReadBuilds read(readPythonBuilds, {{"setup.py", m_imports + QTest::currentDataTag() + build}},
                              "a.cu src/b.cu");
        QCOMPARE(read.commands(), "a.cu: nvcc -DX=" + expected);
        QCOMPARE(read.notes(), "");
    }

    void readsExtensions_data()
    {
        QTest::addColumn<QString>("expected");
        const auto row = [](const char* script, const QString& expected) { QTest::newRow(script) << expected; };
        row("unused = CppExtension('u', ['m.cpp'])\n"
            "setup(ext_modules=[CUDAExtension(name='p._C', sources=['m.cpp', 'a.cu'], define_macros=[('A', None)],\n"
            "  include_dirs=['inc', numpy.get_include()], extra_compile_args={'cxx': ['-DC'], 'nvcc': ['-UN']})])",
            "m.cpp: c++ -DTORCH_EXTENSION_NAME=_C -Iinc -DA -DC\na.cu: nvcc -DTORCH_EXTENSION_NAME=_C -Iinc -DA -UN");
        row("from pybind11.setup_helpers import Pybind11Extension as P\nsetup(ext_modules=cythonize([P('e', ['m.cpp', "
            "'e.pyx'], cxx_std=17)]))",
            "m.cpp: c++ -std=c++17");
        row("class Build(build_ext):\n  def run(self):\n    subprocess.check_call(f'{find()} -DA -I{where()} -c a.cu', "
            "shell=True)\n"
            "setup(cmdclass={'build_ext': Build})",
            "a.cu: nvcc -DA");
        row("def customize(self):\n  inner = self._compile\n  def _compile(obj, src, ext, args, post, opts):\n"
            "    inner(obj, src, ext, args, post['cuda'] + ['-DB'], opts)\n  self._compile = _compile\n"
            "class Build(build_ext):\n  def build_extensions(self):\n    customize(self.compiler)\n"
            "setup(ext_modules=[Extension('e', ['a.cu'], extra_compile_args={'cuda': ['-DA']})], "
            "cmdclass={'build_ext': Build})",
            "a.cu: nvcc -DA -DB");
        row("from tools.flags import FLAGS\nsetup(ext_modules=[Extension('e', ['a.cu'], extra_compile_args=FLAGS)])",
            "a.cu: nvcc -DTOOLS");
    }

    void readsExtensions()
    {
        QFETCH(QString, expected);
        const Files files{{"setup.py", m_imports + QTest::currentDataTag()}, {"tools/flags.py", "FLAGS = ['-DTOOLS']"}};
        QCOMPARE(ReadBuilds(readPythonBuilds, files, "a.cu m.cpp").commands(), expected);
    }

    void readsAnExtensionThatIsLoaded()
    {
        const ReadBuilds read(
            readPythonBuilds,
            {{"p/ops.py", "from torch.utils import cpp_extension\ndef get(verbose=False):\n"
                          "  return cpp_extension.load('ops', ['p/a.cu'], extra_cuda_cflags=['-DA'])\n"}},
            "p/a.cu");
        QCOMPARE(read.commands(), "p/a.cu: nvcc -DTORCH_EXTENSION_NAME=ops -DA");
        QVERIFY(!read.builds[0].listsAllSources);
    }

    void followsAWrapperOfLoad()
    {
        const Files files{{"p/jit.py", "import torch.utils.cpp_extension\ndef plugin(name, **more):\n  "
                                       "torch.utils.cpp_extension.load(name=name, **more)\n"},
                          {"p/ops/op.py", "import os\nfrom .. import jit\ndef init():\n  jit.plugin('op', "
                                          "sources=[os.path.join(os.path.dirname(__file__), 'a.cu')])\n"}};
        QCOMPARE(ReadBuilds(readPythonBuilds, files, "p/ops/a.cu").commands(),
                 "p/ops/a.cu: nvcc -DTORCH_EXTENSION_NAME=op");
    }

    void switchesCudaOn()
    {
        for (const auto& [condition, expected] :
             {std::pair("os.getenv('WITH_CUDA') == '1'", "WITH_CUDA=1"), {"'--cuda_ext' in sys.argv", "--cuda_ext"}}) {
            const QByteArray script =
                m_imports + "setup(ext_modules=[CUDAExtension('e', ['a.cu'])] if " + condition + " else [])";
            QCOMPARE(ReadBuilds(readPythonBuilds, {{"setup.py", script}}).builds.value(0).cudaSwitches,
                     QStringList{expected});
        }
    }

    void goesOnAfterWhatItDoesNotUnderstand()
    {
        const ReadBuilds read(readPythonBuilds,
                              {{"setup.py", m_imports + "match a:\n  case 1: pass\nprint 'old'\n"
                                                        "setup(ext_modules=[Extension('e', ['a.cu', more()])])"}});
        QCOMPARE(read.commands(), "a.cu: nvcc");
        VERIFY_CONTAINS(read.notes(), "Some statements of setup.py were not understood");
        QVERIFY(!read.builds[0].listsAllSources);
    }

    void stopsALoop_data()
    {
        QTest::addColumn<QByteArray>("loop");
        QTest::newRow("recursion") << QByteArray("def f(): f()\nf()");
        QTest::newRow("text") << QByteArray("s = 'ab'\nwhile 1: s += s");
        QTest::newRow("list") << QByteArray("s = [1]\nwhile 1: s += s");
        QTest::newRow("cycle") << QByteArray("s = []\ns.append(s)\ns == s");
        QTest::newRow("brackets") << QByteArray("[").repeated(5000);
        QTest::newRow("chain") << "1" + QByteArray("+1").repeated(5000);
    }

    void stopsALoop()
    {
        QFETCH(QByteArray, loop);
        VERIFY_CONTAINS(ReadBuilds(readPythonBuilds, {{"setup.py", "# a.cu\n" + loop}}).notes(),
                        "Reading setup.py was stopped");
    }
};

PORTSIDE_SUITE(SetupReaderTest)

} // namespace portside::testing

#include "setupreader.moc"
