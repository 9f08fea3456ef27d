<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en_US">
<context>
    <name>FixPreview</name>
    <message numerus="yes">
        <source>%n more line(s)</source>
        <translation>
            <numerusform>%n more line</numerusform>
            <numerusform>%n more lines</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n more edit(s) like these</source>
        <translation>
            <numerusform>%n more edit like these</numerusform>
            <numerusform>%n more edits like these</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It also changes %n other file(s)</source>
        <translation>
            <numerusform>It also changes %n other file</numerusform>
            <numerusform>It also changes %n other files</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Message</name>
    <message numerus="yes">
        <source>It also changes %n other file(s)</source>
        <translation>
            <numerusform>It also changes %n other file</numerusform>
            <numerusform>It also changes %n other files</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>portside::ChartPlot</name>
    <message numerus="yes">
        <source>Showing %1 of %n row(s).</source>
        <translation>
            <numerusform>Showing %1 of %n row.</numerusform>
            <numerusform>Showing %1 of %n rows.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>portside::CodePane</name>
    <message numerus="yes">
        <source>… %n unchanged line(s) …</source>
        <translation>
            <numerusform>… %n unchanged line …</numerusform>
            <numerusform>… %n unchanged lines …</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>portside::DecisionForm</name>
    <message numerus="yes">
        <source>Edits apply to the %n selected finding(s).</source>
        <translation>
            <numerusform>Edits apply to the %n selected finding.</numerusform>
            <numerusform>Edits apply to the %n selected findings.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>portside::DependenciesPage</name>
    <message numerus="yes">
        <source>%n gap(s)</source>
        <translation>
            <numerusform>%n gap</numerusform>
            <numerusform>%n gaps</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n dependencies, %1 with gaps</source>
        <translation>
            <numerusform>%n dependency, %1 with gaps</numerusform>
            <numerusform>%n dependencies, %1 with gaps</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>portside::DependencyPanel</name>
    <message numerus="yes">
        <source>%n name(s)</source>
        <translation>
            <numerusform>%n name</numerusform>
            <numerusform>%n names</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n gap(s)</source>
        <translation>
            <numerusform>%n gap</numerusform>
            <numerusform>%n gaps</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n use(s)</source>
        <translation>
            <numerusform>%n use</numerusform>
            <numerusform>%n uses</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The JSON export lists %n more location(s).</source>
        <translation>
            <numerusform>The JSON export lists %n more location.</numerusform>
            <numerusform>The JSON export lists %n more locations.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>portside::Explanation</name>
    <message numerus="yes">
        <source>Explains %n compiler error(s) on AMD</source>
        <translation>
            <numerusform>Explains %n compiler error on AMD</numerusform>
            <numerusform>Explains %n compiler errors on AMD</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Occurrence %1 of %2, in %n file(s)</source>
        <translation>
            <numerusform>Occurrence %1 of %2, in %n file</numerusform>
            <numerusform>Occurrence %1 of %2, in %n files</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n more counterexample(s), on the Kernels page</source>
        <translation>
            <numerusform>%n more counterexample, on the Kernels page</numerusform>
            <numerusform>%n more counterexamples, on the Kernels page</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>In the %n kernel(s) with this finding, HIP gave the same results as CUDA.</source>
        <translation>
            <numerusform>In the %n kernel with this finding, HIP gave the same results as CUDA.</numerusform>
            <numerusform>In the %n kernels with this finding, HIP gave the same results as CUDA.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>One cause: a decision goes to all %n finding(s)</source>
        <translation>
            <numerusform>One cause: a decision goes to all %n finding</numerusform>
            <numerusform>One cause: a decision goes to all %n findings</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n more. Shift+G gives each finding a row.</source>
        <translation>
            <numerusform>%n more. Shift+G gives each finding a row.</numerusform>
            <numerusform>%n more. Shift+G gives each finding a row.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>portside::FindBar</name>
    <message numerus="yes">
        <source>%n match(es)</source>
        <translation>
            <numerusform>%n match</numerusform>
            <numerusform>%n matches</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>portside::FindingDelegate</name>
    <message numerus="yes">
        <source>%n finding(s)</source>
        <translation>
            <numerusform>%n finding</numerusform>
            <numerusform>%n findings</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>portside::FindingList</name>
    <message numerus="yes">
        <source>%n finding(s)</source>
        <translation>
            <numerusform>%n finding</numerusform>
            <numerusform>%n findings</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 of %n finding(s)</source>
        <translation>
            <numerusform>%1 of %n finding</numerusform>
            <numerusform>%1 of %n findings</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n handled</source>
        <translation>
            <numerusform>%n handled</numerusform>
            <numerusform>%n handled</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>portside::FormDialog</name>
    <message numerus="yes">
        <source>Also import %n clashing edit(s), and &amp;replace the newer decisions</source>
        <translation>
            <numerusform>Also import %n clashing edit, and &amp;replace the newer decisions</numerusform>
            <numerusform>Also import %n clashing edits, and &amp;replace the newer decisions</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n edit(s) to import. Nothing changes until you press Import, and Ctrl+Z undoes the whole import.</source>
        <translation>
            <numerusform>%n edit to import. Nothing changes until you press Import, and Ctrl+Z undoes the whole import.</numerusform>
            <numerusform>%n edits to import. Nothing changes until you press Import, and Ctrl+Z undoes the whole import.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 of %n finding(s): %2</source>
        <translation>
            <numerusform>%1 of %n finding: %2</numerusform>
            <numerusform>%1 of %n findings: %2</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The simulation can close %1 of the %n finding(s). The filter simulation:closable lists them.</source>
        <translation>
            <numerusform>The simulation can close %1 of the %n finding. The filter simulation:closable lists them.</numerusform>
            <numerusform>The simulation can close %1 of the %n findings. The filter simulation:closable lists them.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Also import %n cell(s) that look reformatted, as I &amp;typed them</source>
        <translation>
            <numerusform>Also import %n cell that looks reformatted, as I &amp;typed it</numerusform>
            <numerusform>Also import %n cells that look reformatted, as I &amp;typed them</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>portside::KernelDetails</name>
    <message numerus="yes">
        <source>%n thread(s)</source>
        <translation>
            <numerusform>%n thread</numerusform>
            <numerusform>%n threads</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n warp(s) on NVIDIA</source>
        <translation>
            <numerusform>%n warp on NVIDIA</numerusform>
            <numerusform>%n warps on NVIDIA</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n wavefront(s) of %1 lanes</source>
        <translation>
            <numerusform>%n wavefront of %1 lanes</numerusform>
            <numerusform>%n wavefronts of %1 lanes</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n idle lane(s)</source>
        <translation>
            <numerusform>%n idle lane</numerusform>
            <numerusform>%n idle lanes</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>At most %n workgroup(s)</source>
        <translation>
            <numerusform>At most %n workgroup</numerusform>
            <numerusform>At most %n workgroups</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n workgroup(s)</source>
        <translation>
            <numerusform>%n workgroup</numerusform>
            <numerusform>%n workgroups</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n trial(s)</source>
        <translation>
            <numerusform>%n trial</numerusform>
            <numerusform>%n trials</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>portside::KernelsPage</name>
    <message numerus="yes">
        <source>%n kernel(s)</source>
        <translation>
            <numerusform>%n kernel</numerusform>
            <numerusform>%n kernels</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n instantiation(s)</source>
        <translation>
            <numerusform>%n instantiation</numerusform>
            <numerusform>%n instantiations</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Register counts are missing for %1 of %n row(s). They appear once a check (F8) compiles the kernel.</source>
        <translation>
            <numerusform>Register counts are missing for %1 of %n row. They appear once a check (F8) compiles the kernel.</numerusform>
            <numerusform>Register counts are missing for %1 of %n rows. They appear once a check (F8) compiles the kernel.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The kernels of %n unparsed CUDA unit(s) are missing here. Coverage shows why.</source>
        <translation>
            <numerusform>The kernels of %n unparsed CUDA unit are missing here. Coverage shows why.</numerusform>
            <numerusform>The kernels of %n unparsed CUDA units are missing here. Coverage shows why.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>portside::LanePicture</name>
    <message numerus="yes">
        <source>%n lane(s)</source>
        <translation>
            <numerusform>%n lane</numerusform>
            <numerusform>%n lanes</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>portside::Message</name>
    <message numerus="yes">
        <source>The checkout lacks %n more path(s).</source>
        <translation>
            <numerusform>The checkout lacks %n more path.</numerusform>
            <numerusform>The checkout lacks %n more paths.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The same goes for %n more file(s).</source>
        <translation>
            <numerusform>The same goes for %n more file.</numerusform>
            <numerusform>The same goes for %n more files.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>A block size of %1 leaves %n lane(s) of a %2-lane wavefront idle.</source>
        <translation>
            <numerusform>A block size of %1 leaves %n lane of a %2-lane wavefront idle.</numerusform>
            <numerusform>A block size of %1 leaves %n lanes of a %2-lane wavefront idle.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 uses %n byte(s) of shared memory.</source>
        <translation>
            <numerusform>%1 uses %n byte of shared memory.</numerusform>
            <numerusform>%1 uses %n bytes of shared memory.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The host requests %n byte(s) of dynamic shared memory.</source>
        <translation>
            <numerusform>The host requests %n byte of dynamic shared memory.</numerusform>
            <numerusform>The host requests %n bytes of dynamic shared memory.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>A workgroup processor of %1 has shared memory (LDS) for %n such block(s), filling %2 of its %3 wavefront slots.</source>
        <translation>
            <numerusform>A workgroup processor of %1 has shared memory (LDS) for %n such block, filling %2 of its %3 wavefront slots.</numerusform>
            <numerusform>A workgroup processor of %1 has shared memory (LDS) for %n such blocks, filling %2 of its %3 wavefront slots.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>A compute unit of %1 has shared memory (LDS) for %n such block(s), filling %2 of its %3 wavefront slots.</source>
        <translation>
            <numerusform>A compute unit of %1 has shared memory (LDS) for %n such block, filling %2 of its %3 wavefront slots.</numerusform>
            <numerusform>A compute unit of %1 has shared memory (LDS) for %n such blocks, filling %2 of its %3 wavefront slots.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The launch has a block size of %1 and adds %n byte(s) of dynamic shared memory.</source>
        <translation>
            <numerusform>The launch has a block size of %1 and adds %n byte of dynamic shared memory.</numerusform>
            <numerusform>The launch has a block size of %1 and adds %n bytes of dynamic shared memory.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The access is not coalesced: neighbouring threads are %1 bytes apart in global memory and each uses %n byte(s), so most of the fetched data is wasted.</source>
        <translation>
            <numerusform>The access is not coalesced: neighbouring threads are %1 bytes apart in global memory and each uses %n byte, so most of the fetched data is wasted.</numerusform>
            <numerusform>The access is not coalesced: neighbouring threads are %1 bytes apart in global memory and each uses %n bytes, so most of the fetched data is wasted.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 is launched with %n thread(s) per block.</source>
        <translation>
            <numerusform>%1 is launched with %n thread per block.</numerusform>
            <numerusform>%1 is launched with %n threads per block.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 assumes that a block has %n warp(s).</source>
        <translation>
            <numerusform>%1 assumes that a block has %n warp.</numerusform>
            <numerusform>%1 assumes that a block has %n warps.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>With 64 lanes the block has only %n wavefront(s), so the results of the other warps are never computed.</source>
        <translation>
            <numerusform>With 64 lanes the block has only %n wavefront, so the results of the other warps are never computed.</numerusform>
            <numerusform>With 64 lanes the block has only %n wavefronts, so the results of the other warps are never computed.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The compilation database has %1 for %n unit(s), but no build script contains it.</source>
        <translation>
            <numerusform>The compilation database has %1 for %n unit, but no build script contains it.</numerusform>
            <numerusform>The compilation database has %1 for %n units, but no build script contains it.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 (%n file(s))</source>
        <translation>
            <numerusform>%1 (%n file)</numerusform>
            <numerusform>%1 (%n files)</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Excluded in the project&apos;s options (%n file(s))</source>
        <translation>
            <numerusform>Excluded in the project&apos;s options (%n file)</numerusform>
            <numerusform>Excluded in the project&apos;s options (%n files)</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n more file(s) would be replaced.</source>
        <translation>
            <numerusform>%n more file would be replaced.</numerusform>
            <numerusform>%n more files would be replaced.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Copies and memsets are not kernels: left out %n call(s).</source>
        <translation>
            <numerusform>Copies and memsets are not kernels: left out %n call.</numerusform>
            <numerusform>Copies and memsets are not kernels: left out %n calls.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Copies and memsets are not kernels: left out %n call(s), %1 in all.</source>
        <translation>
            <numerusform>Copies and memsets are not kernels: left out %n call, %1 in all.</numerusform>
            <numerusform>Copies and memsets are not kernels: left out %n calls, %1 in all.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>On %1, %2 spills %n VGPR(s), and uses %3 bytes of scratch memory per lane.</source>
        <translation>
            <numerusform>On %1, %2 spills %n VGPR, and uses %3 bytes of scratch memory per lane.</numerusform>
            <numerusform>On %1, %2 spills %n VGPRs, and uses %3 bytes of scratch memory per lane.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>On %1, %2 uses %n vector register(s), which limits occupancy to %3 of %4 wavefronts per workgroup processor.</source>
        <translation>
            <numerusform>On %1, %2 uses %n vector register, which limits occupancy to %3 of %4 wavefronts per workgroup processor.</numerusform>
            <numerusform>On %1, %2 uses %n vector registers, which limits occupancy to %3 of %4 wavefronts per workgroup processor.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>On %1, %2 uses %n vector register(s), which limits occupancy to %3 of %4 wavefronts per compute unit.</source>
        <translation>
            <numerusform>On %1, %2 uses %n vector register, which limits occupancy to %3 of %4 wavefronts per compute unit.</numerusform>
            <numerusform>On %1, %2 uses %n vector registers, which limits occupancy to %3 of %4 wavefronts per compute unit.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Clang did not finish within %n second(s).</source>
        <translation>
            <numerusform>Clang did not finish within %n second.</numerusform>
            <numerusform>Clang did not finish within %n seconds.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 (%2, exit code %3): valid statistics for %4 of %n file(s).</source>
        <translation>
            <numerusform>%1 (%2, exit code %3): valid statistics for %4 of %n file.</numerusform>
            <numerusform>%1 (%2, exit code %3): valid statistics for %4 of %n files.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 (%2, exit code not given): valid statistics for %3 of %n file(s).</source>
        <translation>
            <numerusform>%1 (%2, exit code not given): valid statistics for %3 of %n file.</numerusform>
            <numerusform>%1 (%2, exit code not given): valid statistics for %3 of %n files.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 %n file(s) could not be matched to the repository.</source>
        <translation>
            <numerusform>%1 %n file could not be matched to the repository.</numerusform>
            <numerusform>%1 %n files could not be matched to the repository.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The last scan could not see the code of %n open finding(s). Check it out and scan again, or resolve what no longer matters.</source>
        <translation>
            <numerusform>The last scan could not see the code of %n open finding. Check it out and scan again, or resolve what no longer matters.</numerusform>
            <numerusform>The last scan could not see the code of %n open findings. Check it out and scan again, or resolve what no longer matters.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Skipped %n field(s) that someone else has changed.</source>
        <translation>
            <numerusform>Skipped %n field that someone else has changed.</numerusform>
            <numerusform>Skipped %n fields that someone else has changed.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Reopened %n finding(s). &quot;portside list is:reopened&quot; says why.</source>
        <translation>
            <numerusform>Reopened %n finding. &quot;portside list is:reopened&quot; says why.</numerusform>
            <numerusform>Reopened %n findings. &quot;portside list is:reopened&quot; says why.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n finding(s) may be the same as an earlier one. See &quot;portside list is:doubtful&quot;.</source>
        <translation>
            <numerusform>%n finding may be the same as an earlier one. See &quot;portside list is:doubtful&quot;.</numerusform>
            <numerusform>%n findings may be the same as an earlier one. See &quot;portside list is:doubtful&quot;.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Cached %2 of this shard&apos;s %n unit(s) in %1. Scan without --shard to get the findings.</source>
        <translation>
            <numerusform>Cached %2 of this shard&apos;s %n unit in %1. Scan without --shard to get the findings.</numerusform>
            <numerusform>Cached %2 of this shard&apos;s %n units in %1. Scan without --shard to get the findings.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>There are decisions on %n finding(s) that this project&apos;s scans have not found. They will apply after a scan finds the same code.</source>
        <translation>
            <numerusform>There are decisions on %n finding that this project&apos;s scans have not found. They will apply after a scan finds the same code.</numerusform>
            <numerusform>There are decisions on %n findings that this project&apos;s scans have not found. They will apply after a scan finds the same code.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Translated %n file(s), and changed %1 with %2. Applied %3.</source>
        <translation>
            <numerusform>Translated %n file, and changed %1 with %2. Applied %3.</numerusform>
            <numerusform>Translated %n files, and changed %1 with %2. Applied %3.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n edit(s)</source>
        <translation>
            <numerusform>%n edit</numerusform>
            <numerusform>%n edits</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n fix(es)</source>
        <translation>
            <numerusform>%n fix</numerusform>
            <numerusform>%n fixes</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Clang reported %n errors. The first is %1</source>
        <translation>
            <numerusform>Clang reported %n error: %1</numerusform>
            <numerusform>Clang reported %n errors. The first is %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The kernel takes %n argument(s), and the launch gives %1.</source>
        <translation>
            <numerusform>The kernel takes %n argument, and the launch gives %1.</numerusform>
            <numerusform>The kernel takes %n arguments, and the launch gives %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 has a size of %n byte(s), and the launch gives it %2.</source>
        <translation>
            <numerusform>%1 has a size of %n byte, and the launch gives it %2.</numerusform>
            <numerusform>%1 has a size of %n bytes, and the launch gives it %2.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Some locations, steps or fixes are left out of %n result(s); the property left_out counts them. The JSON export has them all.</source>
        <translation>
            <numerusform>Some locations, steps or fixes are left out of %n result; the property left_out counts them. The JSON export has them all.</numerusform>
            <numerusform>Some locations, steps or fixes are left out of %n results; the property left_out counts them. The JSON export has them all.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n more unit(s) could not be fully examined.</source>
        <translation>
            <numerusform>%n more unit could not be fully examined.</numerusform>
            <numerusform>%n more units could not be fully examined.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n recognised call(s)</source>
        <translation>
            <numerusform>%n recognised call</numerusform>
            <numerusform>%n recognised calls</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n replacement(s)</source>
        <translation>
            <numerusform>%n replacement</numerusform>
            <numerusform>%n replacements</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n unsupported use(s) of %1</source>
        <translation>
            <numerusform>%n unsupported use of %1</numerusform>
            <numerusform>%n unsupported uses of %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n name(s)</source>
        <translation>
            <numerusform>%n name</numerusform>
            <numerusform>%n names</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n unknown identifier(s)</source>
        <translation>
            <numerusform>%n unknown identifier</numerusform>
            <numerusform>%n unknown identifiers</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n parse failure(s)</source>
        <translation>
            <numerusform>%n parse failure</numerusform>
            <numerusform>%n parse failures</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Check for %1, %n unit(s): %2 (%3: %4)</source>
        <translation>
            <numerusform>Check for %1, %n unit: %2 (%3: %4)</numerusform>
            <numerusform>Check for %1, %n units: %2 (%3: %4)</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n CUDA unit(s)</source>
        <translation>
            <numerusform>%n CUDA unit</numerusform>
            <numerusform>%n CUDA units</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The errors come from %n finding(s). The first column counts the affected units:</source>
        <translation>
            <numerusform>The errors come from %n finding. The first column counts the affected units:</numerusform>
            <numerusform>The errors come from %n findings. The first column counts the affected units:</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>In the port %1 (%n paired file(s)): %2. %3 only in the port.</source>
        <translation>
            <numerusform>In the port %1 (%n paired file): %2. %3 only in the port.</numerusform>
            <numerusform>In the port %1 (%n paired files): %2. %3 only in the port.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n finding(s)</source>
        <translation>
            <numerusform>%n finding</numerusform>
            <numerusform>%n findings</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Imported %n benchmark(s) from %1 (%2) into the run &quot;%3&quot;.</source>
        <translation>
            <numerusform>Imported %n benchmark from %1 (%2) into the run &quot;%3&quot;.</numerusform>
            <numerusform>Imported %n benchmarks from %1 (%2) into the run &quot;%3&quot;.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Read %n custom mapping(s). The project now has %1.</source>
        <translation>
            <numerusform>Read %n custom mapping. The project now has %1.</numerusform>
            <numerusform>Read %n custom mappings. The project now has %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n name(s) added, %1 removed, %2 with a different HIP equivalent, %3 with different versions or roc names.</source>
        <translation>
            <numerusform>%n name added, %1 removed, %2 with a different HIP equivalent, %3 with different versions or roc names.</numerusform>
            <numerusform>%n names added, %1 removed, %2 with a different HIP equivalent, %3 with different versions or roc names.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Added %n link(s) from its tests to findings.</source>
        <translation>
            <numerusform>Added %n link from its tests to findings.</numerusform>
            <numerusform>Added %n links from its tests to findings.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Clang did not parse %n source or header file(s), so only tokens were examined there.</source>
        <translation>
            <numerusform>Clang did not parse %n source or header file, so only tokens were examined there.</numerusform>
            <numerusform>Clang did not parse %n source or header files, so only tokens were examined there.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>… (%n more character(s))</source>
        <translation>
            <numerusform>… (%n more character)</numerusform>
            <numerusform>… (%n more characters)</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n open finding(s)</source>
        <translation>
            <numerusform>%n open finding</numerusform>
            <numerusform>%n open findings</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Examined %1 of %n unit(s).</source>
        <translation>
            <numerusform>Examined %1 of %n unit.</numerusform>
            <numerusform>Examined %1 of %n units.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 That does not count %n excluded unit(s).</source>
        <translation>
            <numerusform>%1 That does not count %n excluded unit.</numerusform>
            <numerusform>%1 That does not count %n excluded units.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 of %n unit(s) failed to compile for %2.</source>
        <translation>
            <numerusform>%1 of %n unit failed to compile for %2.</numerusform>
            <numerusform>%1 of %n units failed to compile for %2.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The check for %2 has not run on %1 of %n unit(s).</source>
        <translation>
            <numerusform>The check for %2 has not run on %1 of %n unit.</numerusform>
            <numerusform>The check for %2 has not run on %1 of %n units.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 of %n unit(s) compiled for %2, but with all fixes applied, accepted or not.</source>
        <translation>
            <numerusform>%1 of %n unit compiled for %2, but with all fixes applied, accepted or not.</numerusform>
            <numerusform>%1 of %n units compiled for %2, but with all fixes applied, accepted or not.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 of %n unit(s) compiled for %2.</source>
        <translation>
            <numerusform>%1 of %n unit compiled for %2.</numerusform>
            <numerusform>%1 of %n units compiled for %2.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n silently wrong finding(s) still open.</source>
        <translation>
            <numerusform>%n silently wrong finding still open.</numerusform>
            <numerusform>%n silently wrong findings still open.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n blocker(s) still open.</source>
        <translation>
            <numerusform>%n blocker still open.</numerusform>
            <numerusform>%n blockers still open.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n deployment finding(s) still open.</source>
        <translation>
            <numerusform>%n deployment finding still open.</numerusform>
            <numerusform>%n deployment findings still open.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n finding(s).</source>
        <translation>
            <numerusform>%n finding.</numerusform>
            <numerusform>%n findings.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n finding(s), all open.</source>
        <translation>
            <numerusform>%n finding, all open.</numerusform>
            <numerusform>%n findings, all open.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n finding(s): %1 open, %2 resolved, %3 gone.</source>
        <translation>
            <numerusform>%n finding: %1 open, %2 resolved, %3 gone.</numerusform>
            <numerusform>%n findings: %1 open, %2 resolved, %3 gone.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The plot omits %n benchmark(s) with no FLOPs or no memory traffic.</source>
        <translation>
            <numerusform>The plot omits %n benchmark with no FLOPs or no memory traffic.</numerusform>
            <numerusform>The plot omits %n benchmarks with no FLOPs or no memory traffic.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 failed in %2 of %n run(s). Failed runs are left out.</source>
        <translation>
            <numerusform>%1 failed in %2 of %n run. Failed runs are left out.</numerusform>
            <numerusform>%1 failed in %2 of %n runs. Failed runs are left out.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It has no duration for %n launch(es).</source>
        <translation>
            <numerusform>It has no duration for %n launch.</numerusform>
            <numerusform>It has no duration for %n launches.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Left out %n row(s) with only the first cell filled, starting at row %1.</source>
        <translation>
            <numerusform>Left out %n row with only the first cell filled, starting at row %1.</numerusform>
            <numerusform>Left out %n rows with only the first cell filled, starting at row %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Each ceiling is the highest across %n device(s).</source>
        <translation>
            <numerusform>Each ceiling is the highest across %n device.</numerusform>
            <numerusform>Each ceiling is the highest across %n devices.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It has %n value(s), but the first row has %1.</source>
        <translation>
            <numerusform>It has %n value, but the first row has %1.</numerusform>
            <numerusform>It has %n values, but the first row has %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1: %2 of %n test(s) passed.</source>
        <translation>
            <numerusform>%1: %2 of %n test passed.</numerusform>
            <numerusform>%1: %2 of %n tests passed.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>git blame, %1 of %n occurrence(s)</source>
        <translation>
            <numerusform>git blame, %1 of %n occurrence</numerusform>
            <numerusform>git blame, %1 of %n occurrences</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Ignored %n unedited cell(s) whose value has changed in the project since the export.</source>
        <translation>
            <numerusform>Ignored %n unedited cell whose value has changed in the project since the export.</numerusform>
            <numerusform>Ignored %n unedited cells whose value has changed in the project since the export.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It has no id, and matches %n finding(s). Keep the id column.</source>
        <translation>
            <numerusform>It has no id, and matches %n finding. Keep the id column.</numerusform>
            <numerusform>It has no id, and matches %n findings. Keep the id column.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Nothing was imported, because of %n invalid row(s) among the first %1:</source>
        <translation>
            <numerusform>Nothing was imported, because of %n invalid row among the first %1:</numerusform>
            <numerusform>Nothing was imported, because of %n invalid rows among the first %1:</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Nothing was imported, because of %n invalid row(s):</source>
        <translation>
            <numerusform>Nothing was imported, because of %n invalid row:</numerusform>
            <numerusform>Nothing was imported, because of %n invalid rows:</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Sent %n edit(s) and received %1.</source>
        <translation>
            <numerusform>Sent %n edit and received %1.</numerusform>
            <numerusform>Sent %n edits and received %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The command nests options more than %n level(s) deep.</source>
        <translation>
            <numerusform>The command nests options more than %n level deep.</numerusform>
            <numerusform>The command nests options more than %n levels deep.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Skipped %1 of %n database entries, for files outside the repository.</source>
        <translation>
            <numerusform>Skipped %1 of %n database entry, for a file outside the repository.</numerusform>
            <numerusform>Skipped %1 of %n database entries, for files outside the repository.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>HIP gives another value to %1 of the %n element(s) that CUDA writes.</source>
        <translation>
            <numerusform>HIP gives another value to %1 of the %n element that CUDA writes.</numerusform>
            <numerusform>HIP gives another value to %1 of the %n elements that CUDA writes.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>HIP does not write %1 of the %n element(s) that CUDA writes.</source>
        <translation>
            <numerusform>HIP does not write %1 of the %n element that CUDA writes.</numerusform>
            <numerusform>HIP does not write %1 of the %n elements that CUDA writes.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>HIP writes %n element(s) that CUDA does not.</source>
        <translation>
            <numerusform>HIP writes %n element that CUDA does not.</numerusform>
            <numerusform>HIP writes %n elements that CUDA does not.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Simulated for %1: %2 of %n kernel(s) gave the same results.</source>
        <translation>
            <numerusform>Simulated for %1: %2 of %n kernel gave the same results.</numerusform>
            <numerusform>Simulated for %1: %2 of %n kernels gave the same results.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n trial(s)</source>
        <translation>
            <numerusform>%n trial</numerusform>
            <numerusform>%n trials</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Saved %n buffer(s) in %1.</source>
        <translation>
            <numerusform>Saved %n buffer in %1.</numerusform>
            <numerusform>Saved %n buffers in %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Cached this shard&apos;s %n result(s) in %1. Simulate without --shard to store the results.</source>
        <translation>
            <numerusform>Cached this shard&apos;s %n result in %1. Simulate without --shard to store the results.</numerusform>
            <numerusform>Cached this shard&apos;s %n results in %1. Simulate without --shard to store the results.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>For %1, code was left out in %n more place(s).</source>
        <translation>
            <numerusform>For %1, code was left out in %n more place.</numerusform>
            <numerusform>For %1, code was left out in %n more places.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>On %1, %2 of %n kernel(s) got a simulated verdict: %3.</source>
        <translation>
            <numerusform>On %1, %2 of %n kernel got a simulated verdict: %3.</numerusform>
            <numerusform>On %1, %2 of %n kernels got a simulated verdict: %3.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The simulator did not finish within %n second(s).</source>
        <translation>
            <numerusform>The simulator did not finish within %n second.</numerusform>
            <numerusform>The simulator did not finish within %n seconds.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Dropped %n launch(es). The next simulation guesses the inputs again.</source>
        <translation>
            <numerusform>Dropped %n launch. The next simulation guesses the inputs again.</numerusform>
            <numerusform>Dropped %n launches. The next simulation guesses the inputs again.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>In code that the build does not compile: %n finding(s)</source>
        <translation>
            <numerusform>In code that the build does not compile: %n finding</numerusform>
            <numerusform>In code that the build does not compile: %n findings</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n finding(s) handled by the translation</source>
        <translation>
            <numerusform>%n finding handled by the translation</numerusform>
            <numerusform>%n findings handled by the translation</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n finding(s) for a person to work on</source>
        <translation>
            <numerusform>%n finding for a person to work on</numerusform>
            <numerusform>%n findings for a person to work on</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n silently wrong finding(s) handled by the translation, but not yet closed with evidence.</source>
        <translation>
            <numerusform>%n silently wrong finding handled by the translation, but not yet closed with evidence.</numerusform>
            <numerusform>%n silently wrong findings handled by the translation, but not yet closed with evidence.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The translation handles %n of the open ones.</source>
        <translation>
            <numerusform>The translation handles %n of the open ones.</numerusform>
            <numerusform>The translation handles %n of the open ones.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Your colleagues cannot apply %n of your code edit(s), as a secret or a home folder had to be masked. Send them the patch.</source>
        <translation>
            <numerusform>Your colleagues cannot apply %n of your code edits, as a secret or a home folder had to be masked. Send them the patch.</numerusform>
            <numerusform>Your colleagues cannot apply %n of your code edits, as a secret or a home folder had to be masked. Send them the patch.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n unit(s) were parsed against Portside&apos;s stand-in for PyTorch&apos;s headers. %1</source>
        <translation>
            <numerusform>%n unit was parsed against Portside&apos;s stand-in for PyTorch&apos;s headers. %1</numerusform>
            <numerusform>%n units were parsed against Portside&apos;s stand-in for PyTorch&apos;s headers. %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n more build(s) failed.</source>
        <translation>
            <numerusform>%n more build failed.</numerusform>
            <numerusform>%n more builds failed.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Configuring %1 was stopped after %n second(s). --configure-time-limit gives it longer.</source>
        <translation>
            <numerusform>Configuring %1 was stopped after %n second. --configure-time-limit gives it longer.</numerusform>
            <numerusform>Configuring %1 was stopped after %n seconds. --configure-time-limit gives it longer.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>and %n more build(s), if CUDA files remain</source>
        <translation>
            <numerusform>and %n more build, if CUDA files remain</numerusform>
            <numerusform>and %n more builds, if CUDA files remain</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The kept compilation database is stale: %n file(s) changed, came or went after the project was configured (%1). Configure again: --configure, or the button on the Coverage page.</source>
        <translation>
            <numerusform>The kept compilation database is stale: %n file changed, came or went after the project was configured (%1). Configure again: --configure, or the button on the Coverage page.</numerusform>
            <numerusform>The kept compilation database is stale: %n files changed, came or went after the project was configured (%1). Configure again: --configure, or the button on the Coverage page.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The patch changes %1 of %n line(s) of existing sources. It edits %2, adds %3, and applies %4.</source>
        <translation>
            <numerusform>The patch changes %1 of %n line of existing sources. It edits %2, adds %3, and applies %4.</numerusform>
            <numerusform>The patch changes %1 of %n lines of existing sources. It edits %2, adds %3, and applies %4.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n file(s)</source>
        <translation>
            <numerusform>%n file</numerusform>
            <numerusform>%n files</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Confirm the %n finding(s) that the translation handles</source>
        <translation>
            <numerusform>Confirm the %n finding that the translation handles</numerusform>
            <numerusform>Confirm the %n findings that the translation handles</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n more line(s)</source>
        <translation>
            <numerusform>%n more line</numerusform>
            <numerusform>%n more lines</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 of its %n source file(s) could be examined in full, so there may be problems that are not listed here.</source>
        <translation>
            <numerusform>%1 of its %n source file could be examined in full, so there may be problems that are not listed here.</numerusform>
            <numerusform>%1 of its %n source files could be examined in full, so there may be problems that are not listed here.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>After translation, %1 of %n source file(s) compiled for AMD, and %2 failed.</source>
        <translation>
            <numerusform>After translation, %1 of %n source file compiled for AMD, and %2 failed.</numerusform>
            <numerusform>After translation, %1 of %n source files compiled for AMD, and %2 failed.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>In a simulation without a GPU, %1 of %n GPU function(s) gave the same results as the NVIDIA code, and %2 did not.</source>
        <translation>
            <numerusform>In a simulation without a GPU, %1 of %n GPU function gave the same results as the NVIDIA code, and %2 did not.</numerusform>
            <numerusform>In a simulation without a GPU, %1 of %n GPU functions gave the same results as the NVIDIA code, and %2 did not.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n GPU function(s) went untested, even in a simulation.</source>
        <translation>
            <numerusform>%n GPU function went untested, even in a simulation.</numerusform>
            <numerusform>%n GPU functions went untested, even in a simulation.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n source file(s) that failed to compile</source>
        <translation>
            <numerusform>%n source file that failed to compile</numerusform>
            <numerusform>%n source files that failed to compile</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The open ones have %n cause(s).</source>
        <translation>
            <numerusform>The open ones have %n cause.</numerusform>
            <numerusform>The open ones have %n causes.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 of %n unit(s) with the build&apos;s own options</source>
        <translation>
            <numerusform>%1 of %n unit with the build&apos;s own options</numerusform>
            <numerusform>%1 of %n units with the build&apos;s own options</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 of %n unit(s) parsed in full</source>
        <translation>
            <numerusform>%1 of %n unit parsed in full</numerusform>
            <numerusform>%1 of %n units parsed in full</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 of %n unit(s); not checked yet</source>
        <translation>
            <numerusform>%1 of %n unit; not checked yet</numerusform>
            <numerusform>%1 of %n units; not checked yet</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 of %n unit(s)</source>
        <translation>
            <numerusform>%1 of %n unit</numerusform>
            <numerusform>%1 of %n units</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 of %n kernel(s); none simulated yet</source>
        <translation>
            <numerusform>%1 of %n kernel; none simulated yet</numerusform>
            <numerusform>%1 of %n kernels; none simulated yet</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 of %n kernel(s); the simulator could run none</source>
        <translation>
            <numerusform>%1 of %n kernel; the simulator could run none</numerusform>
            <numerusform>%1 of %n kernels; the simulator could run none</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 of %n kernel(s), simulated on the CPU</source>
        <translation>
            <numerusform>%1 of %n kernel, simulated on the CPU</numerusform>
            <numerusform>%1 of %n kernels, simulated on the CPU</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 of %n finding(s) for a person</source>
        <translation>
            <numerusform>%1 of %n finding for a person</numerusform>
            <numerusform>%1 of %n findings for a person</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 of %n condition(s): results, speed, NVIDIA fallback</source>
        <translation>
            <numerusform>%1 of %n condition: results, speed, NVIDIA fallback</numerusform>
            <numerusform>%1 of %n conditions: results, speed, NVIDIA fallback</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1, and %n more of the same cause</source>
        <translation>
            <numerusform>%1, and %n more of the same cause</numerusform>
            <numerusform>%1, and %n more of the same cause</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 (%n finding(s))</source>
        <translation>
            <numerusform>%1 (%n finding)</numerusform>
            <numerusform>%1 (%n findings)</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>portside::OverviewPage</name>
    <message numerus="yes">
        <source>%n unit(s) could not be examined in full, and may hide more.</source>
        <translation>
            <numerusform>%n unit could not be examined in full, and may hide more.</numerusform>
            <numerusform>%n units could not be examined in full, and may hide more.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The check has not run on %n unit(s), so more may fail.</source>
        <translation>
            <numerusform>The check has not run on %n unit, so more may fail.</numerusform>
            <numerusform>The check has not run on %n units, so more may fail.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n unit(s) failed to compile for AMD.</source>
        <translation>
            <numerusform>%n unit failed to compile for AMD.</numerusform>
            <numerusform>%n units failed to compile for AMD.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>portside::ProjectDialog</name>
    <message numerus="yes">
        <source>%1 and %n more</source>
        <translation>
            <numerusform>%1 and %n more</numerusform>
            <numerusform>%1 and %n more</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n submodule(s) not checked out: %1. Run git submodule update --init --recursive.</source>
        <translation>
            <numerusform>%n submodule not checked out: %1. Run git submodule update --init --recursive.</numerusform>
            <numerusform>%n submodules not checked out: %1. Run git submodule update --init --recursive.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>portside::ReportDialog</name>
    <message numerus="yes">
        <source>%n page(s)</source>
        <translation>
            <numerusform>%n page</numerusform>
            <numerusform>%n pages</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>portside::ResultPreview</name>
    <message numerus="yes">
        <source>%1 (%2) supplies %n benchmark(s).</source>
        <translation>
            <numerusform>%1 (%2) supplies %n benchmark.</numerusform>
            <numerusform>%1 (%2) supplies %n benchmarks.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>portside::ReviewPage</name>
    <message numerus="yes">
        <source>History · %n note(s)</source>
        <translation>
            <numerusform>History · %n note</numerusform>
            <numerusform>History · %n notes</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The fix changes %n line(s). The diff shows %1; Alt+Down goes to the next change.</source>
        <translation>
            <numerusform>The fix changes %n line. The diff shows %1; Alt+Down goes to the next change.</numerusform>
            <numerusform>The fix changes %n lines. The diff shows %1; Alt+Down goes to the next change.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>portside::Triage</name>
    <message numerus="yes">
        <source>When should someone look at the %n blocked finding(s) again?</source>
        <translation>
            <numerusform>When should someone look at the %n blocked finding again?</numerusform>
            <numerusform>When should someone look at the %n blocked findings again?</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Accepted %n suggestion(s). Press Ctrl+Z to undo.</source>
        <translation>
            <numerusform>Accepted %n suggestion. Press Ctrl+Z to undo.</numerusform>
            <numerusform>Accepted %n suggestions. Press Ctrl+Z to undo.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Assigned an owner to %n finding(s). Press Ctrl+Z to undo.</source>
        <translation>
            <numerusform>Assigned an owner to %n finding. Press Ctrl+Z to undo.</numerusform>
            <numerusform>Assigned an owner to %n findings. Press Ctrl+Z to undo.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>portside::WhatIf</name>
    <message numerus="yes">
        <source>%1: %n workgroup(s), filling %2 of %3 wavefront slots. Limited by: %4.</source>
        <translation>
            <numerusform>%1: %n workgroup, filling %2 of %3 wavefront slots. Limited by: %4.</numerusform>
            <numerusform>%1: %n workgroups, filling %2 of %3 wavefront slots. Limited by: %4.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>portside::Workspace</name>
    <message numerus="yes">
        <source>%n conflict(s) to settle (Ctrl+J).</source>
        <translation>
            <numerusform>%n conflict to settle (Ctrl+J).</numerusform>
            <numerusform>%n conflicts to settle (Ctrl+J).</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Your scan lacks %n finding(s) with decisions.</source>
        <translation>
            <numerusform>Your scan lacks %n finding with decisions.</numerusform>
            <numerusform>Your scan lacks %n findings with decisions.</numerusform>
        </translation>
    </message>
</context>
</TS>
