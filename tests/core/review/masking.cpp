// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/porting/translate/translatedtree.h"
#include "core/review/decisions/closure.h"
#include "core/review/decisions/ownedit.h"
#include "core/review/decisions/pathrules.h"
#include "core/review/decisions/stack.h"
#include "core/review/masking/maskedevents.h"
#include "core/review/masking/masker.h"
#include "core/source/compiledb/shellwords.h"
#include "tests/support/fixtures.h"
#include "tests/support/kernels.h"

#include <QScopeGuard>
#include <QStringEncoder>

namespace portside::testing {

class MaskingTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void masksEachSpelling_data()
    {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("masked");
        // What stands between « and » is a secret, and between ‹ and › a home folder.
        const QStringList marked{
            "nvcc -DLICENSE_KEY=«abc» -c k.cu",
            "-D API_TOKEN=«t0p» /DDB_PASSWORD=«1234» /DSECRET#«x1» -DapiKey=«q» -DAPIKEY=«q»",
            "--define-macro AUTH=«opensesame» --define-macro=my_key=«opensesame»",
            "-Xcompiler -O2,-DKEY=«k3y»,-Wall -Xcompiler=/DTOKEN=«k3y» -Wp,-DPASS=«k3y» -DN=1,key=«k3y»,M=2",
            "-DKEY=\"«two words»\" -DKEY=\\\"«a,b»\\\" -DKEY='\"«x y»\"' '-DPASSWORD=«two words»'",
            "-DKEY=&quot;«x»&quot;",
            "cmake -DSERVICE_TOKEN:STRING=«abc» -DN=4",
            "-DMYKEY=«k3y» -DDBPASS=«k3y»\nENV NGC_API_KEY «k3y»\nset(HF_TOKEN «abc»)",
            "-DBLOB=«a8Kx92LmQp4Zr7TwB3» -DSTAMP=«9f86d081884c7d659a2feaa0c55ad015» -DU=«AB12-CD34-EF56-GH78»",
            "-DOTHER=«wJq1rXUtnFzMI/K7MDzNG/bPxRfiCYw8hT4kLp0Z»",
            "-DGREETING=«ghp_" + QString(36, 'a') + "» and «AKIA" + QString(16, 'Q') + "».",
            "env -i REGION=«west» B=\"«x y»\" nvcc",
            "cd build && SITE=«west» HIP_VISIBLE_DEVICES=0,1 CXX=hipcc make -j8",
            "cmake -E env SITE=«west» /opt/cuda/bin/nvcc\nexport SITE=«west»\nSITE=«west» ./run.sh",
            "ROCM_PATH=/opt/rocm\nHF_TOKEN=«abc»\nAWS_SECRET_ACCESS_KEY=«a/b+c»",
            "https://«ann:p@ss»@example.org/x.git https://«t0ken»@example.org/?a=1&token=«abc»&b=2",
            "tool --api-key=«abc» --password «hunter22» -u «ann:pw» -H 'Authorization: Bearer «abcDEF123456»'",
            "#define LICENSE_KEY \"«abc»\"\nconst char* password = \"«open sesame»\";\napi_key: «abc123xyz»",
            "-I‹/home/ann›/inc -isystem‹/Users/ann.lee›/inc at ‹/root›. PATH=‹/home/zoë›/bin:‹/root›/bin",
            "‹C:\\Users\\Ann Lee›\\src, /I‹c:/users/ann›/inc, \"‹D:\\\\Users\\\\ann›\\\\x\", ‹/mnt/c/Users/ann›/x",
            "file://‹/home/ann›/log, ‹/nfs/home/ann›/x, ‹/global/homes/a/ann›/x, @‹/home/ann›/x",
            "‹../../../home/ann›/x",
            "The password is «swordfish». Its passwd was «x9!a.b», and the pw for the MI300 box is now «Tulip» I think",
            ("Password: «swordfish»\nuse password «letmein» to log in; password «hunter22» works; the password is "
             "\"«is "
             "wrong»\""),
            ("root password changed to «s3cret», «Tr0ub4dor» is the admin password. The passphrase is «horse battery "
             "staple»."),
            ("login bob / «swordfish»\nLogin: bob/«hunter2» (ask first), credentials are ann:«pw1234», user/pass: bob "
             "/ "
             "«x1»"),
            "log in as bob with «hunter22»; user bob, pass «hunter22»; the API key is «a81f93bc»",
            ("use admin/«Passw0rd» to log in. Login bob, password «abc». password: «tulip» port: 22; the password is "
             "«family»"),
            "Das Passwort ist «Sonne», 密码是«abc123»。"};
        for (const QString& each : marked) {
            QTest::addRow("%d", int(marked.indexOf(each)))
                << QString(each).remove(QRegularExpression("[«»‹›]"))
                << QString(each).replace(QRegularExpression("«.*?»"), "***").replace(QRegularExpression("‹.*?›"), "~");
        }
    }

    void masksEachSpelling()
    {
        QFETCH(QString, text);
        QFETCH(QString, masked);
        QCOMPARE(Masker().text(text), masked);
        QCOMPARE(Masker().text(masked), masked);
    }

    void leavesInnocentText()
    {
        for (const QString text :
             {"-DBLOCK_SIZE=256 -DNUM_TOKENS=8 -DKEY_TYPE=int -DKEY=float -DKeyT=MyKey -DMAX_TOKENS=4096 -DTOKENS=128",
              "-DUSE_AUTH=ON -DEMPTY_KEY=0xffffffffffffffff -DMONKEY=george -DKEY_BITS=32 -DSORT_KEY=depth",
              "-DTOKENIZER=bpe -DAPI_KEY=$API_KEY -DKEY=uint64_t -DPASS=2 -DKEYS_PER_THREAD=ITEMS -DAUTHOR=ann",
              "-DGIT_COMMIT=545b4689f86d081884c7d659a2feaa0c55ad0159 -DSEED=0x9E3779B97F4A7C15ULL",
              "-DKERNEL=cutlass_80_tensorop_s1688gemm_128x128_32x3_nn -DOP=FlashAttnFwdSm90Hdim128Bf16",
              "-DPI=3.14159265358979323846 -DDATA=build/x86_64/gfx942/rel -DARCHS=gfx90a-gfx942-gfx1100",
              "-DEXPORT=THRUST_DEVICE_SYSTEM_CUDA -DK=_Z6reduceILi256EEvPKfPfi -DF=scaledDotProductAttention",
              "nvcc -gencode arch=compute_80,code=sm_80 -std=c++17 --default-stream=per-thread src/k.cu",
              "src/home/x.cu ../home/x.h ${SRC}/home/x.cu src/root/a.cu /rootfs/a /opt/rocm/include",
              "https://example.org/home/page https://example.org/users/ann ssh://git@example.org/x.git",
              "0123456789abcdef sha256:9f86d081884c7d659a2feaa0c55ad015a3bf4f1b2b0b822cd15d6c15b0f00a08",
              "int key=tid; token = tokens[i]; if (key==3) secret = x; auto k = \"key\";",
              "N=large is slow, so set N=small and see. The password: ask Ann. gemm T=F32 Layout=row",
              "-DLICENSE=Apache-2.0 -DBYPASS=cache set(CMAKE_CUDA_ARCHITECTURES 80) ENV CUDA_HOME /usr/local/cuda",
              "OMP_NUM_THREADS=4 ./bench",
              ("The password is wrong, the password is stored in the vault, and a password is required. Password: see "
               "the wiki"),
              ("the login node / head node, login/logout, user src/a1.cu, the token is __shfl_sync, the second pass is "
               "slower"),
              ("see the log in tests/out1234, the second pass is 32x32x8\nPASS: test123\nper token: 12.5ms; password = "
               "input;"),
              "if password is None: password = getpass()\nthe password is $DB_PASSWORD; pwd: /work/build"})
            QCOMPARE(Masker().text(text), text);
    }

    void masksTheOwnHomeWhereverItIs()
    {
        const QByteArray home = qgetenv("HOME");
        const auto restore = qScopeGuard([&] { qputenv("HOME", home); });
        qputenv("HOME", "/srv/people/ann");
        QCOMPARE(Masker().text("-I/srv/people/ann/inc /srv/people/anna"), "-I~/inc /srv/people/anna");
        qputenv("HOME", "/");
        QCOMPARE(Masker().text("/usr/include"), "/usr/include");
    }

    void knowsTheProjectsValuesAndFolders()
    {
        ScanResult scan{.units = {{.command = {"env", "CACHE_TOKEN=Zq81x", "MODE=release", "nvcc", "-D", "KEY=a;b c9",
                                               "-DLICENSE_KEY=12qXw9-abcde", "-DAUTH=basic", "-DPASS=forward1"}}}};
        scan.files.insert("forward1.cu", {.path = "forward1.cu"});
        scan.files.insert("home/x.cu", {.path = "home/x.cu"});
        Masker masker(scan, DecisionLog());
        QCOMPARE(masker.text("Zq81x, a;b c9 and 'basic' in a basic release"), "***, *** and '***' in a basic release");
        QCOMPARE(masker.text("invalid suffix 'qXw9' on integer constant"), "invalid suffix '***' on integer constant");
        QCOMPARE(masker.text("/repo/home/x.cu"), "/repo/home/x.cu");
        QCOMPARE(masker.text("-DPASS=forward1 forward1.cu"), "-DPASS=*** forward1.cu");
        QCOMPARE(masker.takeReport(), "secret values (AUTH, CACHE_TOKEN, KEY, LICENSE_KEY, PASS)");
        QCOMPARE(masker.takeReport(), "");
    }

    void dropsTheEnvironmentOfACommand()
    {
        for (const QString prefix : {"A=b C='d e'", "env -i A=b", "/usr/bin/env -u X A=b", "export A=b &&",
                                     "cmake -E env --unset=X A=b --", "A=b env C=d"}) {
            QCOMPARE(Masker().command(splitCommand(prefix + " nvcc -gencode arch=x -D 'KEY=a b' -D N=1 -o env k.cu")),
                     splitCommand("nvcc -gencode arch=x -D KEY=*** -D N=1 -o env k.cu"));
        }
    }

    void keepsFilesInTheirForm()
    {
        Masker masker;
        QCOMPARE(masker.file("{\"a\":  \"-DKEY=\\\"x\\\" C:\\\\Users\\\\ann\\\\b\", \"password\": \"x\", \"n\": 1.10}"),
                 QByteArray("{\"a\":  \"-DKEY=\\\"***\\\" ~\\\\b\", \"password\": \"***\", \"n\": 1.10}"));
        QCOMPARE(masker.file("Zo\xEB,/home/ann/x,1\r\n"), QByteArray("Zo\xEB,~/x,1\r\n"));
        const auto utf16 = [](const QString& text) {
            return QByteArray(QStringEncoder(QStringEncoder::Utf16LE, QStringEncoder::Flag::WriteBom)(text));
        };
        QCOMPARE(masker.file(utf16("at /home/ann/x")), utf16("at ~/x"));
        QCOMPARE(masker.file(QByteArray("a\0b", 3)), QByteArray("a\0b", 3));
        QVERIFY(!masker.file(QByteArray("a\0/home/ann/x", 13)));
    }

    void syncFilesAreMaskedAndProjectsStillAgree()
    {
        const Files files{{"a.cu", summing("f")}};
        Reviewer ann(files, "ann");
        Reviewer bob(files, "bob");
        const QString folder = ann.repository.beside("team");
        const Finding finding = ann.finding(maskRule, "a.cu:f");
        const auto syncAll = [&] {
            for (Reviewer* each : {&ann, &bob, &ann})
                QCOMPARE(each->project.sync(folder, each->name).problems, QStringList());
        };
        const QString log = "/home/ann/ci.log with -DAPI_KEY=abc123";
        ann.set(finding, field::revisitWhen, log);
        bob.set(finding, field::revisitWhen, log);
        ann.project.record({stack::pin(StackItem::Compiler, "/home/ann/llvm/bin/clang")}, "ann");
        syncAll();
        bob.project.record(changeStatus(Status::Closed, finding, {{{log}}}, bob.project.decisions()), "bob");
        syncAll();
        for (Reviewer* each : {&ann, &bob}) {
            QVERIFY(each->project.decisions().conflicts().isEmpty());
            QCOMPARE(each->decision(finding).status, Status::Closed);
            QCOMPARE(each->project.sync(folder, each->name).sent, 0);
        }
        QCOMPARE(bob.decision(finding).evidenceTexts(), QStringList{log});
        QCOMPARE(ann.decision(finding).evidenceTexts(), QStringList{"~/ci.log with -DAPI_KEY=***"});
        for (const QByteArray& bytes : filesIn(folder))
            QVERIFY(!bytes.contains("/home/") && !bytes.contains("abc123"));
    }

    void eventsMayDifferOnlyInWhatIsMasked()
    {
        Masker masker;
        const Event event{.id = "1", .field = "reason", .value = "see /home/ann/x, KEY=abc"};
        Event masked = maskedEvent(event, masker);
        QVERIFY(masked != event && isSameEvent(event, masked) && isSameEvent(masked, event));
        masked.value.replace("see", "skip");
        QVERIFY(!isSameEvent(event, masked));
        const Event pair{.field = "/home/ann/bench", .value = "gemm"};
        QCOMPARE(maskedEvent(pair, masker).field, "~/bench");
        QVERIFY(isSameEvent(pair, maskedEvent(pair, masker)));
        const Event rule{.subject = PathRules::subject, .field = "/users/api/", .value = "ann"};
        QVERIFY(maskedEvent(rule, masker) == rule);
    }

    void aCodeEditWithASecretIsNeitherSentNorAppliedMasked()
    {
        const Files files{{"a.cu", summing("f")}};
        Reviewer ann(files, "ann");
        Reviewer bob(files, "bob");
        const Finding finding = ann.finding(maskRule, "a.cu:f");
        ann.set(finding, "edit/1", OwnEdit::of("a.cu", files["a.cu"], 2, 2, "  auto apiKey = \"Hush1\";").toJson());
        ann.set(finding, "edit/2", OwnEdit::of("a.cu", files["a.cu"], 4, 4, "    sum += in[i];").toJson());
        const QString folder = ann.repository.beside("team");
        VERIFY_CONTAINS(ann.project.sync(folder, "ann").summary(), "cannot apply 1 of your code edit");
        for (Reviewer* each : {&bob, &ann})
            QCOMPARE(each->project.sync(folder, each->name).problems, QStringList());
        QVERIFY(!filesIn(folder).values().join().contains("Hush1"));

        const auto translated = [](Reviewer& person) {
            const ScanResult scan = person.project.lastScan();
            return translateTree(scan, Translation(scan, person.project.decisions()), person.repository.root());
        };
        VERIFY_CONTAINS(translated(ann).patch(), "Hush1");
        const TranslatedTree tree = translated(bob);
        QVERIFY(tree.patch().contains("sum += in[i];") && !tree.patch().contains("apiKey"));
        VERIFY_CONTAINS(tree.notes.value(0).text(), "which the sync masked");
    }

    void onlyTextAndNumbersCanBeSearched()
    {
        for (const QByteArray& bytes : {QByteArray("Zo\xEB \x1b[0mpassed\r\n"), QByteArray("\xFF\xFEo\0k\0", 6),
                                        QByteArray("\x93NUMPY\x01..{'descr': '<f4', ")})
            QVERIFY2(canBeSearched(bytes), bytes);
        for (const QByteArray& bytes :
             {qCompress("KEY=1"), QByteArray("\x89PNG\r\n\x1a\n\0", 9), QByteArray("%PDF-1.4\n"),
              QByteArray("K\0E\0Y\0", 6), QByteArray("<img src='data:image/png;base64,AAAA'>"),
              QByteArray("\x93NUMPY\x01..{'descr': '<U9', ")})
            QVERIFY2(!canBeSearched(bytes), bytes);
    }
};

PORTSIDE_SUITE(MaskingTest)

} // namespace portside::testing

#include "masking.moc"
