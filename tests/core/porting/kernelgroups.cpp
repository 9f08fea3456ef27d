// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/porting/kernels/kernelgroups.h"
#include "tests/support/fixtures.h"

namespace portside::testing {

class KernelGroupsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void tellsInstantiationsApartByWhatDiffers()
    {
        const auto fitOf = [](const QString& name, const QString& instantiation, int launchLine) {
            return KernelFit{.kernel = {.name = name,
                                        .instantiation = instantiation,
                                        .file = "a.cu",
                                        .launchFile = "src/a.cu",
                                        .launchLine = launchLine}};
        };
        const QList fits{fitOf("k", "k<Pair<int, 1>, 2, 64, true>", 5), fitOf("other", {}, 6),
                         fitOf("k", "k<Pair<int, 1>, 2, 128, true>", 7), fitOf("other", {}, 8)};
        QList<Simulation> simulations(fits.size());
        simulations[2].verdict.state = SimulationState::Differs;
        const QList<KernelGroup> groups = kernelGroupsOf(fits, simulations);
        QCOMPARE(groups.size(), 2);
        QCOMPARE(groups[0].labels, QStringList({"<…, 64, …>", "<…, 128, …>"}));
        QCOMPARE(groups[0].worst, 2);
        QCOMPARE(groups[1].labels, QStringList({"a.cu:6", "a.cu:8"}));
        const QList traits{fitOf("k", "k<Traits<128, half, 2>>", 5), fitOf("k", "k<Traits<128, float, 4>>", 5)};
        QCOMPARE(kernelGroupsOf(traits, simulations)[0].labels, QStringList({"<…, half, 2>", "<…, float, 4>"}));
    }

    void aTargetIsNamedAsItIsSold()
    {
        QCOMPARE(targetLabels({"gfx942", "gfx1100@7.0"}), "MI300X (gfx942), RX 7900 XTX (gfx1100, ROCm 7.0)");
        QCOMPARE(Target::parse("mi300x").name(), "gfx942");
    }
};

PORTSIDE_SUITE(KernelGroupsTest)

} // namespace portside::testing

#include "kernelgroups.moc"
