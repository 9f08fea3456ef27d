<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN" sourcelanguage="en">
<context>
    <name>FixPreview</name>
    <message>
        <source>Still silently wrong after this fix: %1</source>
        <translation>此修复后仍会静默出错：%1</translation>
    </message>
    <message>
        <source>Accept (A)</source>
        <translation>接受 (A)</translation>
    </message>
    <message>
        <source>Reject (R)</source>
        <translation>拒绝 (R)</translation>
    </message>
    <message>
        <source>In the diff</source>
        <translation>已加入差异</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>移除</translation>
    </message>
    <message>
        <source>Rejected</source>
        <translation>已拒绝</translation>
    </message>
    <message>
        <source>Stale: its code has changed, so it is not applied</source>
        <translation>已过时：对应代码已变更，因此不会应用</translation>
    </message>
    <message numerus="yes">
        <source>%n more line(s)</source>
        <translation>
            <numerusform>另有 %n 行</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n more edit(s) like these</source>
        <translation>
            <numerusform>另有 %n 处同类修改</numerusform>
        </translation>
    </message>
    <message>
        <source>Not applied: the sync masked a secret or a home folder in it, so only its author has it whole</source>
        <translation>未应用：同步时对其中的机密信息或主目录做了脱敏，只有作者持有完整内容</translation>
    </message>
    <message numerus="yes">
        <source>It also changes %n other file(s)</source>
        <translation>
            <numerusform>还会修改另外 %n 个文件</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Message</name>
    <message>
        <source>Handled by the translation. With plain renaming: %1</source>
        <translation>已由转换处理。若仅重命名：%1</translation>
    </message>
    <message>
        <source>Fails as: %1</source>
        <translation>故障表现：%1</translation>
    </message>
    <message>
        <source>Targets: %1</source>
        <translation>目标：%1</translation>
    </message>
    <message>
        <source>Owner: %1</source>
        <translation>负责人：%1</translation>
    </message>
    <message>
        <source>Ticket: %1</source>
        <translation>工单：%1</translation>
    </message>
    <message>
        <source>Rule: %1</source>
        <translation>规则：%1</translation>
    </message>
    <message>
        <source>Comment by %1: %2</source>
        <translation>%1 的评论：%2</translation>
    </message>
    <message>
        <source>Where</source>
        <translation>位置</translation>
    </message>
    <message>
        <source>Why: %1</source>
        <translation>原因：%1</translation>
    </message>
    <message>
        <source>Why</source>
        <translation>原因</translation>
    </message>
    <message>
        <source>What to do</source>
        <translation>处理方法</translation>
    </message>
    <message>
        <source>On ROCm: %1</source>
        <translation>在 ROCm 上：%1</translation>
    </message>
    <message>
        <source>Fix (%1): %2</source>
        <translation>修复（%1）：%2</translation>
    </message>
    <message numerus="yes">
        <source>It also changes %n other file(s)</source>
        <translation>
            <numerusform>还会修改另外 %n 个文件</numerusform>
        </translation>
    </message>
    <message>
        <source>Counterexample, simulated on the CPU</source>
        <translation>反例（在 CPU 上模拟）</translation>
    </message>
    <message>
        <source>Add that evidence to the finding, which this command opens:</source>
        <translation>将该证据添加到发现项，可用以下命令打开它：</translation>
    </message>
    <message>
        <source>What closes it</source>
        <translation>关闭条件</translation>
    </message>
</context>
<context>
    <name>ReviewActions</name>
    <message>
        <source>&amp;Go To</source>
        <translation>转到(&amp;G)</translation>
    </message>
    <message>
        <source>&amp;List</source>
        <translation>列表(&amp;L)</translation>
    </message>
    <message>
        <source>Di&amp;ff</source>
        <translation>差异(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Status</source>
        <translation>状态(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Next Finding</source>
        <translation>下一个发现项(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Previous Finding</source>
        <translation>上一个发现项(&amp;P)</translation>
    </message>
    <message>
        <source>Next Occurrence</source>
        <translation>下一个出现位置</translation>
    </message>
    <message>
        <source>Previous Occurrence</source>
        <translation>上一个出现位置</translation>
    </message>
    <message>
        <source>Next Change</source>
        <translation>下一处变更</translation>
    </message>
    <message>
        <source>Previous Change</source>
        <translation>上一处变更</translation>
    </message>
    <message>
        <source>Open in &amp;Editor</source>
        <translation>在编辑器中打开(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Filter Findings</source>
        <translation>筛选发现项(&amp;F)</translation>
    </message>
    <message>
        <source>Filter &amp;By…</source>
        <translation>筛选依据(&amp;B)…</translation>
    </message>
    <message>
        <source>Saved &amp;Views…</source>
        <translation>已保存的视图(&amp;V)…</translation>
    </message>
    <message>
        <source>&amp;Save or Remove This View…</source>
        <translation>保存或移除此视图(&amp;S)…</translation>
    </message>
    <message>
        <source>Next &amp;Grouping</source>
        <translation>下一种分组(&amp;G)</translation>
    </message>
    <message>
        <source>&amp;Find…</source>
        <translation>查找(&amp;F)…</translation>
    </message>
    <message>
        <source>Find &amp;Next</source>
        <translation>查找下一个(&amp;N)</translation>
    </message>
    <message>
        <source>Find &amp;Previous</source>
        <translation>查找上一个(&amp;P)</translation>
    </message>
    <message>
        <source>Fold &amp;Unchanged Text</source>
        <translation>折叠未变更的文本(&amp;U)</translation>
    </message>
    <message>
        <source>Switch Between &amp;Translation and Port</source>
        <translation>切换转换结果与移植版(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Accept Suggested Class</source>
        <translation>接受建议类别(&amp;A)</translation>
    </message>
    <message>
        <source>Accept All Suggestions in &amp;View</source>
        <translation>接受视图中的全部建议(&amp;V)</translation>
    </message>
    <message>
        <source>&amp;Class</source>
        <translation>类别(&amp;C)</translation>
    </message>
    <message>
        <source>Assign &amp;Owner</source>
        <translation>指派负责人(&amp;O)</translation>
    </message>
    <message>
        <source>Assign Suggested O&amp;wners</source>
        <translation>指派建议的负责人(&amp;W)</translation>
    </message>
    <message>
        <source>Raise Criticality</source>
        <translation>提高严重程度</translation>
    </message>
    <message>
        <source>Lower Criticality</source>
        <translation>降低严重程度</translation>
    </message>
    <message>
        <source>Add Co&amp;mment</source>
        <translation>添加评论(&amp;M)</translation>
    </message>
    <message>
        <source>Accept Fi&amp;x</source>
        <translation>接受修复(&amp;X)</translation>
    </message>
    <message>
        <source>&amp;Reject Fix</source>
        <translation>拒绝修复(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Edit HIP Lines…</source>
        <translation>编辑 HIP 代码行(&amp;E)…</translation>
    </message>
    <message>
        <source>A&amp;dd Finding…</source>
        <translation>添加发现项(&amp;D)…</translation>
    </message>
    <message>
        <source>Edit Added F&amp;inding…</source>
        <translation>编辑手动添加的发现项(&amp;I)…</translation>
    </message>
    <message>
        <source>Next Details &amp;Tab</source>
        <translation>下一个详情标签页(&amp;T)</translation>
    </message>
    <message>
        <source>S&amp;plit or Rejoin Occurrence</source>
        <translation>拆出或并回出现位置(&amp;P)</translation>
    </message>
    <message>
        <source>U&amp;nmatch from Earlier Finding</source>
        <translation>取消与先前发现项的匹配(&amp;N)</translation>
    </message>
    <message>
        <source>Switch Between Translation and &amp;Dual Build</source>
        <translation>在转换结果与双平台构建之间切换(&amp;D)</translation>
    </message>
    <message>
        <source>Panels</source>
        <translation>面板</translation>
    </message>
    <message>
        <source>&amp;Automatic</source>
        <translation>自动(&amp;A)</translation>
    </message>
    <message>
        <source>Side &amp;by Side</source>
        <translation>并排(&amp;B)</translation>
    </message>
    <message>
        <source>&amp;Stacked</source>
        <translation>上下排列(&amp;S)</translation>
    </message>
    <message>
        <source>One Row for Each &amp;Cause</source>
        <translation>每个根因一行(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Wrap Long Lines</source>
        <translation>长行换行(&amp;W)</translation>
    </message>
    <message>
        <source>&amp;Sides</source>
        <translation>两侧排列(&amp;S)</translation>
    </message>
    <message>
        <source>Cop&amp;y as Issue</source>
        <translation>复制为议题(&amp;Y)</translation>
    </message>
    <message>
        <source>Set &amp;Ticket</source>
        <translation>设置工单(&amp;T)</translation>
    </message>
</context>
<context>
    <name>Theme</name>
    <message>
        <source>Light</source>
        <translation>浅色</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>深色</translation>
    </message>
    <message>
        <source>System default</source>
        <translation>系统默认</translation>
    </message>
</context>
<context>
    <name>portside::AboutDialog</name>
    <message>
        <source>About Portside</source>
        <translation>关于 Portside</translation>
    </message>
    <message>
        <source>About</source>
        <translation>关于</translation>
    </message>
    <message>
        <source>Licence</source>
        <translation>许可证</translation>
    </message>
    <message>
        <source>HIPIFY&apos;s Licence</source>
        <translation>HIPIFY 许可证</translation>
    </message>
    <message>
        <source>A workbench for moving CUDA code to ROCm.</source>
        <translation>将 CUDA 代码迁移到 ROCm 的工作台。</translation>
    </message>
    <message>
        <source>It is free software under the GNU General Public License, version 3 or later, and comes with no warranty.</source>
        <translation>本软件是自由软件，按 GNU 通用公共许可证第 3 版或更高版本发布，不提供任何担保。</translation>
    </message>
    <message>
        <source>The German and Chinese texts are machine-translated. No native speaker has checked them.</source>
        <translation>德文和中文文本为机器翻译，未经母语人士校对。</translation>
    </message>
    <message>
        <source>It uses these libraries, each under its own licence:</source>
        <translation>本软件使用以下库，各库遵循各自的许可证：</translation>
    </message>
    <message>
        <source>Its CUDA-to-HIP name mappings come from AMD&apos;s HIPIFY project, under the MIT licence. The sample&apos;s MLPerf figures are MLCommons&apos; published results.</source>
        <translation>本软件的 CUDA 到 HIP 名称映射来自 AMD 的 HIPIFY 项目，遵循 MIT 许可证。示例中的 MLPerf 数据是 MLCommons 公布的结果。</translation>
    </message>
</context>
<context>
    <name>portside::ArgumentList</name>
    <message>
        <source>It has no value.</source>
        <translation>它没有值。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a size in bytes, such as 4096.</source>
        <translation>“%1”不是以字节计的大小（如 4096）。</translation>
    </message>
    <message>
        <source>Add Argument</source>
        <translation>添加参数</translation>
    </message>
    <message>
        <source>File</source>
        <translation>文件</translation>
    </message>
    <message>
        <source>Zeros</source>
        <translation>全零</translation>
    </message>
    <message>
        <source>Number</source>
        <translation>数值</translation>
    </message>
    <message>
        <source>Choose a file. The project keeps a copy, with its hash.</source>
        <translation>选择一个文件。项目会保留其副本和哈希值。</translation>
    </message>
    <message>
        <source>Raw bytes or a .npy array</source>
        <translation>原始字节或 .npy 数组</translation>
    </message>
    <message>
        <source>The buffer&apos;s size in bytes</source>
        <translation>缓冲区大小（字节）</translation>
    </message>
    <message>
        <source>Such as 7 or 0.5</source>
        <translation>如 7 或 0.5</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>移除</translation>
    </message>
    <message>
        <source>Kind of argument %1</source>
        <translation>参数 %1 的类型</translation>
    </message>
    <message>
        <source>Argument %1</source>
        <translation>参数 %1</translation>
    </message>
</context>
<context>
    <name>portside::BenchmarksPage</name>
    <message>
        <source>&amp;Candidate</source>
        <translation>候选(&amp;C)</translation>
    </message>
    <message>
        <source>against the &amp;baseline</source>
        <translation>对比基线(&amp;B)</translation>
    </message>
    <message>
        <source>&amp;Import Results…</source>
        <translation>导入结果(&amp;I)…</translation>
    </message>
    <message>
        <source>Criteria</source>
        <translation>标准</translation>
    </message>
    <message>
        <source>Runs</source>
        <translation>运行</translation>
    </message>
    <message>
        <source>None</source>
        <translation>无</translation>
    </message>
    <message>
        <source>Pairing</source>
        <translation>配对</translation>
    </message>
    <message>
        <source>Drop result files here: CSV from Nsight, rocprof or your own, a database of rocprofv3, JSON from Google Benchmark, NVBench or hyperfine, or what MLPerf and BabelStream print.</source>
        <translation>将结果文件拖放到此处：来自 Nsight、rocprof 或您自己的 CSV，rocprofv3 的数据库，来自 Google Benchmark、NVBench 或 hyperfine 的 JSON，或 MLPerf 和 BabelStream 的输出。</translation>
    </message>
</context>
<context>
    <name>portside::ChartPanel</name>
    <message>
        <source>Log &amp;x</source>
        <translation>对数 &amp;x</translation>
    </message>
    <message>
        <source>Log &amp;y</source>
        <translation>对数 &amp;y</translation>
    </message>
    <message>
        <source>Reset Zoom</source>
        <translation>重置缩放</translation>
    </message>
    <message>
        <source>Export Plot…</source>
        <translation>导出图表…</translation>
    </message>
    <message>
        <source>Export Plot</source>
        <translation>导出图表</translation>
    </message>
    <message>
        <source>Exported to %1</source>
        <translation>已导出到 %1</translation>
    </message>
    <message>
        <source>Scroll to zoom (Ctrl+scroll in a long list), drag to pan, and double-click to reset.</source>
        <translation>滚动滚轮缩放（长列表中用 Ctrl+滚轮），拖动平移，双击重置。</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>覆盖</translation>
    </message>
    <message>
        <source>PNG image (*.png);;Vector PDF (*.pdf)</source>
        <translation>PNG 图像 (*.png);;矢量 PDF (*.pdf)</translation>
    </message>
</context>
<context>
    <name>portside::ChartPlot</name>
    <message numerus="yes">
        <source>Showing %1 of %n row(s).</source>
        <translation>
            <numerusform>共 %n 行，显示 %1 行。</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>portside::CodePane</name>
    <message>
        <source>The preprocessor skipped this line in every unit.</source>
        <translation>预处理器在所有单元中都跳过了此行。</translation>
    </message>
    <message>
        <source>The AMD build never compiles this line, so it is neither reported nor translated.</source>
        <translation>AMD 构建不会编译此行，因此既不报告也不转换。</translation>
    </message>
    <message numerus="yes">
        <source>… %n unchanged line(s) …</source>
        <translation>
            <numerusform>… %n 行未变更 …</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>portside::ConfigurePanel</name>
    <message>
        <source>Confi&amp;gure and Scan</source>
        <translation>配置并扫描(&amp;G)</translation>
    </message>
    <message>
        <source>For the exact compiler options, run the project&apos;s own build files on a scratch copy. Its sources are not compiled. This runs:</source>
        <translation>要获得准确的编译器选项，请在临时副本上运行项目自己的构建文件。不会编译其源文件。将运行：</translation>
    </message>
    <message>
        <source>Build to configure</source>
        <translation>要配置的构建</translation>
    </message>
    <message>
        <source>Arguments for the build tool</source>
        <translation>构建工具的参数</translation>
    </message>
    <message>
        <source>Arguments for the build tool, if it needs any</source>
        <translation>构建工具的参数（如有需要）</translation>
    </message>
    <message>
        <source>Choose automatically</source>
        <translation>自动选择</translation>
    </message>
    <message>
        <source>Python is %1.</source>
        <translation>所用 Python 为 %1。</translation>
    </message>
</context>
<context>
    <name>portside::CoverageModel</name>
    <message>
        <source>in no unit</source>
        <translation>不属于任何单元</translation>
    </message>
    <message>
        <source>State</source>
        <translation>状态</translation>
    </message>
    <message>
        <source>AMD check</source>
        <translation>AMD 检查</translation>
    </message>
    <message>
        <source>File</source>
        <translation>文件</translation>
    </message>
    <message>
        <source>Configuration</source>
        <translation>配置</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>语言</translation>
    </message>
    <message>
        <source>Why not parsed</source>
        <translation>未解析原因</translation>
    </message>
    <message>
        <source>Options</source>
        <translation>选项</translation>
    </message>
    <message>
        <source>Errors</source>
        <translation>错误</translation>
    </message>
</context>
<context>
    <name>portside::CoveragePage</name>
    <message>
        <source>commit %1</source>
        <translation>提交 %1</translation>
    </message>
    <message>
        <source>%1, HIP %2 headers, fixes: %3, on %4</source>
        <translation>%1，HIP %2 头文件，修复：%3，时间：%4</translation>
    </message>
    <message>
        <source>Filter by state, path or cause</source>
        <translation>按状态、路径或原因筛选</translation>
    </message>
    <message>
        <source>Units</source>
        <translation>单元</translation>
    </message>
    <message>
        <source>Unit details</source>
        <translation>单元详情</translation>
    </message>
    <message>
        <source>Select a unit to see its command and diagnostics.</source>
        <translation>选择一个单元以查看其命令和诊断信息。</translation>
    </message>
    <message>
        <source>&amp;Units</source>
        <translation>单元(&amp;U)</translation>
    </message>
    <message>
        <source>No finished scan yet</source>
        <translation>尚无已完成的扫描</translation>
    </message>
    <message>
        <source>File</source>
        <translation>文件</translation>
    </message>
    <message>
        <source>State</source>
        <translation>状态</translation>
    </message>
    <message>
        <source>Method</source>
        <translation>方法</translation>
    </message>
    <message>
        <source>Diagnostics</source>
        <translation>诊断信息</translation>
    </message>
    <message>
        <source>Check for %1</source>
        <translation>针对 %1 的检查</translation>
    </message>
    <message>
        <source>Command</source>
        <translation>命令</translation>
    </message>
    <message>
        <source>Scan %1 on %2</source>
        <translation>第 %1 次扫描，%2</translation>
    </message>
    <message>
        <source>commit %1 with local changes</source>
        <translation>提交 %1（有本地改动）</translation>
    </message>
    <message>
        <source>Press F8 to run the check.</source>
        <translation>按 F8 运行检查。</translation>
    </message>
    <message>
        <source>HIPIFY ru&amp;ns</source>
        <translation>HIPIFY 运行记录(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Special paths (%1)</source>
        <translation>特殊路径(&amp;S)（%1）</translation>
    </message>
    <message>
        <source>Units appear here during a scan. Press F5 to start one.</source>
        <translation>扫描时单元会显示在此处。按 F5 开始扫描。</translation>
    </message>
    <message>
        <source>Clang arguments</source>
        <translation>Clang 参数</translation>
    </message>
    <message>
        <source>Options from</source>
        <translation>选项来源</translation>
    </message>
</context>
<context>
    <name>portside::CriteriaTab</name>
    <message>
        <source>Acceptance criteria</source>
        <translation>验收标准</translation>
    </message>
    <message>
        <source>No acceptance criteria yet. Add one, such as &quot;at most 1.2 times the baseline&quot; or &quot;p99 under 50 ms&quot;.</source>
        <translation>尚无验收标准。请用英文添加一条，例如“at most 1.2 times the baseline”或“p99 under 50 ms”。</translation>
    </message>
    <message>
        <source>&amp;Add Criterion…</source>
        <translation>添加标准(&amp;A)…</translation>
    </message>
    <message>
        <source>E&amp;dit…</source>
        <translation>编辑(&amp;D)…</translation>
    </message>
    <message>
        <source>Acceptance Criterion</source>
        <translation>验收标准</translation>
    </message>
    <message>
        <source>&amp;Limit</source>
        <translation>限值(&amp;L)</translation>
    </message>
    <message>
        <source>at most 1.2 times the baseline</source>
        <translation>at most 1.2 times the baseline</translation>
    </message>
    <message>
        <source>&amp;Benchmark</source>
        <translation>基准测试(&amp;B)</translation>
    </message>
    <message>
        <source>&amp;Run</source>
        <translation>运行(&amp;R)</translation>
    </message>
    <message>
        <source>The newest AMD run</source>
        <translation>最新的 AMD 运行</translation>
    </message>
    <message>
        <source>B&amp;aseline</source>
        <translation>基线(&amp;A)</translation>
    </message>
    <message>
        <source>Limits are in English: &quot;p99 under 50 ms&quot;, &quot;total at most 1.1x&quot;, &quot;at least 20000 tokens/s&quot;.</source>
        <translation>限值须用英文书写：“p99 under 50 ms”、“total at most 1.1x”、“at least 20000 tokens/s”。</translation>
    </message>
    <message>
        <source>Criterion</source>
        <translation>标准</translation>
    </message>
    <message>
        <source>All benchmarks. * matches any text.</source>
        <translation>所有基准测试。* 匹配任意文本。</translation>
    </message>
    <message>
        <source>An NVIDIA run with the same benchmark</source>
        <translation>含相同基准测试的 NVIDIA 运行</translation>
    </message>
</context>
<context>
    <name>portside::DecisionForm</name>
    <message>
        <source>mixed</source>
        <translation>不一致</translation>
    </message>
    <message>
        <source>Settle… (Ctrl+J)</source>
        <translation>裁定… (Ctrl+J)</translation>
    </message>
    <message>
        <source>Runs in an acceptance workload</source>
        <translation>会在验收工作负载中运行</translation>
    </message>
    <message>
        <source>Set the class that the rule suggests (Enter)</source>
        <translation>设为规则建议的类别 (Enter)</translation>
    </message>
    <message>
        <source>Add a test, link or file</source>
        <translation>添加测试、链接或文件</translation>
    </message>
    <message>
        <source>Choose a file. The project keeps a copy, with its hash.</source>
        <translation>选择一个文件。项目会保存其副本和哈希值。</translation>
    </message>
    <message>
        <source>Evidence</source>
        <translation>证据</translation>
    </message>
    <message>
        <source>Add a comment</source>
        <translation>添加评论</translation>
    </message>
    <message>
        <source>Nobody (O)</source>
        <translation>无人 (O)</translation>
    </message>
    <message>
        <source>What would unblock it</source>
        <translation>解除阻塞的条件</translation>
    </message>
    <message>
        <source>Accept: %1</source>
        <translation>接受：%1</translation>
    </message>
    <message>
        <source>Accept the suggested classes</source>
        <translation>接受建议的类别</translation>
    </message>
    <message>
        <source>Blocked since %1.</source>
        <translation>自 %1 起受阻。</translation>
    </message>
    <message>
        <source>Reopened. %1</source>
        <translation>已重新打开。%1</translation>
    </message>
    <message>
        <source>%1 is in conflict: %2.</source>
        <translation>%1 存在冲突：%2。</translation>
    </message>
    <message numerus="yes">
        <source>Edits apply to the %n selected finding(s).</source>
        <translation>
            <numerusform>修改将应用于选中的 %n 个发现项。</numerusform>
        </translation>
    </message>
    <message>
        <source>This may be the same as an earlier finding that already has decisions.</source>
        <translation>此项可能与先前某个已有决策的发现项是同一项。</translation>
    </message>
    <message>
        <source>Press Down to choose a suggested owner.</source>
        <translation>按向下键选择建议的负责人。</translation>
    </message>
    <message>
        <source>Open the ticket in your browser</source>
        <translation>在浏览器中打开工单</translation>
    </message>
    <message>
        <source>Paste a link (T)</source>
        <translation>粘贴链接 (T)</translation>
    </message>
</context>
<context>
    <name>portside::DependenciesPage</name>
    <message>
        <source>&amp;All types, constants and headers</source>
        <translation>所有类型、常量和头文件(&amp;A)</translation>
    </message>
    <message>
        <source>Dependency and call</source>
        <translation>依赖项与调用</translation>
    </message>
    <message>
        <source>Uses</source>
        <translation>使用次数</translation>
    </message>
    <message>
        <source>On ROCm</source>
        <translation>ROCm 支持</translation>
    </message>
    <message>
        <source>hip candidate</source>
        <translation>hip 候选</translation>
    </message>
    <message>
        <source>Since</source>
        <translation>起始版本</translation>
    </message>
    <message>
        <source>roc candidate</source>
        <translation>roc 候选</translation>
    </message>
    <message>
        <source>Dependencies</source>
        <translation>依赖项</translation>
    </message>
    <message>
        <source>Filter by library or call</source>
        <translation>按库或调用筛选</translation>
    </message>
    <message>
        <source>Gaps are listed first. Evaluate each candidate: it may not give the same results as the CUDA call.</source>
        <translation>缺口排在最前。请逐一评估候选：其结果未必与 CUDA 调用相同。</translation>
    </message>
    <message numerus="yes">
        <source>%n gap(s)</source>
        <translation>
            <numerusform>%n 个缺口</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n dependencies, %1 with gaps</source>
        <translation>
            <numerusform>%n 个依赖项，其中 %1 个有缺口</numerusform>
        </translation>
    </message>
    <message>
        <source>No dependencies found. Coverage shows what was examined.</source>
        <translation>未发现依赖项。“覆盖率”页显示了分析过的内容。</translation>
    </message>
    <message>
        <source>No finished scan yet. Press F5 to scan.</source>
        <translation>尚无已完成的扫描。按 F5 开始扫描。</translation>
    </message>
</context>
<context>
    <name>portside::DependencyPanel</name>
    <message>
        <source>Select a dependency, or one of its calls.</source>
        <translation>请选择一个依赖项或它的某个调用。</translation>
    </message>
    <message>
        <source>Candidate to evaluate: %1</source>
        <translation>待评估的候选：%1</translation>
    </message>
    <message>
        <source>Locations</source>
        <translation>位置</translation>
    </message>
    <message numerus="yes">
        <source>%n name(s)</source>
        <translation>
            <numerusform>%n 个名称</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n gap(s)</source>
        <translation>
            <numerusform>%n 个缺口</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n use(s)</source>
        <translation>
            <numerusform>%n 处使用</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The JSON export lists %n more location(s).</source>
        <translation>
            <numerusform>另有 %n 个位置，见 JSON 导出文件。</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>portside::DiffView</name>
    <message>
        <source>CUDA source</source>
        <translation>CUDA 源码</translation>
    </message>
    <message>
        <source>HIP translation</source>
        <translation>HIP 转换结果</translation>
    </message>
    <message>
        <source>What the right pane shows</source>
        <translation>右侧窗格显示的内容</translation>
    </message>
    <message>
        <source>Translation</source>
        <translation>转换结果</translation>
    </message>
    <message>
        <source>Port</source>
        <translation>移植版</translation>
    </message>
    <message>
        <source>The port has no counterpart of this file.</source>
        <translation>移植版中没有与此文件对应的文件。</translation>
    </message>
    <message>
        <source>This is a binary. It has no source to show or translate.</source>
        <translation>这是二进制文件，没有可显示或转换的源码。</translation>
    </message>
    <message>
        <source>The project does not keep this file&apos;s text.</source>
        <translation>项目未保存此文件的文本。</translation>
    </message>
    <message>
        <source>This is the file as it was when the finding was last seen. It has no translation.</source>
        <translation>这是该发现项最后一次出现时的文件内容，没有转换结果。</translation>
    </message>
    <message>
        <source>An accepted fix is not applied here, because another fix changes the same code.</source>
        <translation>有一个已接受的修复未在此应用，因为另一个修复改动了同一段代码。</translation>
    </message>
    <message>
        <source>Dual Build</source>
        <translation>双平台构建</translation>
    </message>
    <message>
        <source>Both</source>
        <translation>双平台</translation>
    </message>
    <message>
        <source>Making the patch…</source>
        <translation>正在生成补丁…</translation>
    </message>
    <message>
        <source>The dual-build patch leaves this file as it is.</source>
        <translation>双平台构建补丁不改动此文件。</translation>
    </message>
    <message>
        <source>No change</source>
        <translation>无改动</translation>
    </message>
    <message>
        <source>Only embedded CUDA source is translated here. D shows what the dual-build patch adds, and E edits by hand.</source>
        <translation>此处只转换内嵌的 CUDA 源码。按 D 查看双平台构建补丁添加的内容，按 E 手动编辑。</translation>
    </message>
</context>
<context>
    <name>portside::EvidencePage</name>
    <message>
        <source>&amp;Import Tests…</source>
        <translation>导入测试(&amp;I)…</translation>
    </message>
    <message>
        <source>Validation</source>
        <translation>验证</translation>
    </message>
    <message>
        <source>Tests</source>
        <translation>测试</translation>
    </message>
    <message>
        <source>Build and Operations</source>
        <translation>构建与运维</translation>
    </message>
    <message>
        <source>Vendors</source>
        <translation>厂商</translation>
    </message>
    <message>
        <source>Software Stacks</source>
        <translation>软件栈</translation>
    </message>
</context>
<context>
    <name>portside::Explanation</name>
    <message>
        <source>Explanation</source>
        <translation>说明</translation>
    </message>
    <message>
        <source>Added by hand. No scan can tell whether it is still there.</source>
        <translation>手动添加。扫描无法判断它是否仍然存在。</translation>
    </message>
    <message>
        <source>Fix</source>
        <translation>修复</translation>
    </message>
    <message>
        <source>On ROCm</source>
        <translation>ROCm 支持</translation>
    </message>
    <message>
        <source>Why</source>
        <translation>原因</translation>
    </message>
    <message>
        <source>Earlier…</source>
        <translation>前面的…</translation>
    </message>
    <message>
        <source>More…</source>
        <translation>更多…</translation>
    </message>
    <message>
        <source>This code was not parsed with the build&apos;s own options.</source>
        <translation>解析此代码时未使用构建的实际选项。</translation>
    </message>
    <message numerus="yes">
        <source>Explains %n compiler error(s) on AMD</source>
        <translation>
            <numerusform>是 %n 个 AMD 编译错误的原因</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Occurrence %1 of %2, in %n file(s)</source>
        <translation>
            <numerusform>第 %1 处，共 %2 处，分布在 %n 个文件中</numerusform>
        </translation>
    </message>
    <message>
        <source>Simulated counterexample</source>
        <translation>模拟得到的反例</translation>
    </message>
    <message>
        <source>The HIP side was %1.</source>
        <translation>HIP 一侧为%1。</translation>
    </message>
    <message numerus="yes">
        <source>%n more counterexample(s), on the Kernels page</source>
        <translation>
            <numerusform>“内核”页上另有 %n 个反例</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>In the %n kernel(s) with this finding, HIP gave the same results as CUDA.</source>
        <translation>
            <numerusform>在含有此发现项的 %n 个内核中，HIP 的结果与 CUDA 一致。</numerusform>
        </translation>
    </message>
    <message>
        <source>The trials of a kernel never reached %1.</source>
        <translation>某个内核的各次试验都未执行到 %1。</translation>
    </message>
    <message>
        <source>This is simulated on some inputs, and is not proof.</source>
        <translation>这只是在部分输入上模拟的结果，并非证明。</translation>
    </message>
    <message>
        <source>You can close the finding with it (C).</source>
        <translation>可以据此关闭该发现项（C）。</translation>
    </message>
    <message>
        <source>Simulated</source>
        <translation>模拟结果</translation>
    </message>
    <message>
        <source>with plain renaming: %1</source>
        <translation>仅重命名时：%1</translation>
    </message>
    <message>
        <source>handled by the translation</source>
        <translation>已由转换处理</translation>
    </message>
    <message numerus="yes">
        <source>One cause: a decision goes to all %n finding(s)</source>
        <translation>
            <numerusform>同一根因：决定将应用于全部 %n 个发现项</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n more. Shift+G gives each finding a row.</source>
        <translation>
            <numerusform>另有 %n 项。按 Shift+G 可让每个发现项各占一行。</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>portside::ExportMenu</name>
    <message>
        <source>&amp;Export</source>
        <translation>导出(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Reports and Packet…</source>
        <translation>报告与材料包(&amp;R)…</translation>
    </message>
    <message>
        <source>Only the &amp;Filtered Findings</source>
        <translation>仅限筛选出的发现项(&amp;F)</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>导出</translation>
    </message>
    <message>
        <source>&amp;Patch…</source>
        <translation>补丁(&amp;P)…</translation>
    </message>
</context>
<context>
    <name>portside::FileTree</name>
    <message>
        <source>Files with findings</source>
        <translation>含发现项的文件</translation>
    </message>
    <message>
        <source>All files</source>
        <translation>所有文件</translation>
    </message>
</context>
<context>
    <name>portside::FilterBar</name>
    <message>
        <source>Filter (Ctrl+L)</source>
        <translation>筛选 (Ctrl+L)</translation>
    </message>
    <message>
        <source>Words, and terms such as owner:me, path:src/kernels or -status:closed</source>
        <translation>关键词，以及 owner:me、path:src/kernels 或 -status:closed 等条件</translation>
    </message>
    <message>
        <source>Filter by rule, class, owner and more (Ctrl+Shift+L)</source>
        <translation>按规则、类别、负责人等筛选 (Ctrl+Shift+L)</translation>
    </message>
    <message>
        <source>Filter by</source>
        <translation>筛选依据</translation>
    </message>
    <message>
        <source>Saved views</source>
        <translation>已保存的视图</translation>
    </message>
    <message>
        <source>Group findings</source>
        <translation>发现项分组</translation>
    </message>
    <message>
        <source>By rule</source>
        <translation>按规则</translation>
    </message>
    <message>
        <source>By file</source>
        <translation>按文件</translation>
    </message>
    <message>
        <source>By owner</source>
        <translation>按负责人</translation>
    </message>
    <message>
        <source>By class</source>
        <translation>按类别</translation>
    </message>
    <message>
        <source>By status</source>
        <translation>按状态</translation>
    </message>
    <message>
        <source>By criticality</source>
        <translation>按严重程度</translation>
    </message>
    <message>
        <source>By layer</source>
        <translation>按层面</translation>
    </message>
    <message>
        <source>By failure</source>
        <translation>按故障表现</translation>
    </message>
    <message>
        <source>By port</source>
        <translation>按移植情况</translation>
    </message>
    <message>
        <source>Saved View</source>
        <translation>已保存的视图</translation>
    </message>
    <message>
        <source>&amp;Name</source>
        <translation>名称(&amp;N)</translation>
    </message>
    <message>
        <source>The whole team sees it</source>
        <translation>整个团队可见</translation>
    </message>
    <message>
        <source>&amp;Filter</source>
        <translation>筛选条件(&amp;F)</translation>
    </message>
    <message>
        <source>Saved view</source>
        <translation>已保存的视图</translation>
    </message>
    <message>
        <source>Save or Remove…</source>
        <translation>保存或移除…</translation>
    </message>
    <message>
        <source>Clear the Filter</source>
        <translation>清除筛选</translation>
    </message>
    <message>
        <source>Custom filter</source>
        <translation>自定义筛选</translation>
    </message>
</context>
<context>
    <name>portside::FindBar</name>
    <message>
        <source>Find on both sides</source>
        <translation>在两侧查找</translation>
    </message>
    <message>
        <source>Previous</source>
        <translation>上一个</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>下一个</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 / %2</translation>
    </message>
    <message numerus="yes">
        <source>%n match(es)</source>
        <translation>
            <numerusform>%n 处匹配</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>portside::FindingDelegate</name>
    <message>
        <source>conflict</source>
        <translation>冲突</translation>
    </message>
    <message>
        <source>seen before?</source>
        <translation>曾出现过？</translation>
    </message>
    <message>
        <source>reopened</source>
        <translation>已重新打开</translation>
    </message>
    <message>
        <source>handled</source>
        <translation>已处理</translation>
    </message>
    <message numerus="yes">
        <source>%n finding(s)</source>
        <translation>
            <numerusform>%n 个发现项</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>portside::FindingList</name>
    <message>
        <source>File &amp;Tree</source>
        <translation>文件树(&amp;T)</translation>
    </message>
    <message>
        <source>File tree (Ctrl+B)</source>
        <translation>文件树 (Ctrl+B)</translation>
    </message>
    <message>
        <source>Findings</source>
        <translation>发现项</translation>
    </message>
    <message numerus="yes">
        <source>%n finding(s)</source>
        <translation>
            <numerusform>%n 个发现项</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 of %n finding(s)</source>
        <translation>
            <numerusform>%1 / %n 个发现项</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n handled</source>
        <translation>
            <numerusform>%n 个已处理</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>portside::FindingsModel</name>
    <message>
        <source>Gone</source>
        <translation>已消失</translation>
    </message>
    <message>
        <source>No owner</source>
        <translation>无负责人</translation>
    </message>
    <message>
        <source>Several files</source>
        <translation>多个文件</translation>
    </message>
    <message>
        <source>No port: choose one in Project Settings</source>
        <translation>无移植版：请在“项目设置”中选择</translation>
    </message>
    <message>
        <source>Not built</source>
        <translation>未参与构建</translation>
    </message>
    <message>
        <source>Handled by the translation</source>
        <translation>已由转换处理</translation>
    </message>
    <message>
        <source>only renamed</source>
        <translation>仅重命名</translation>
    </message>
</context>
<context>
    <name>portside::FormDialog</name>
    <message>
        <source>Browse…</source>
        <translation>浏览…</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>移除</translation>
    </message>
    <message>
        <source>2026-03-31, or today</source>
        <translation>2026-03-31 或 today</translation>
    </message>
    <message>
        <source>Not pinned</source>
        <translation>未锁定</translation>
    </message>
    <message>
        <source>Changing a version reopens the resolved findings that depend on it.</source>
        <translation>更改版本会重新打开依赖该版本的已解决发现项。</translation>
    </message>
    <message>
        <source>Workload</source>
        <translation>工作负载</translation>
    </message>
    <message>
        <source>&amp;Name</source>
        <translation>名称(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Absolute tolerance</source>
        <translation>绝对容差(&amp;A)</translation>
    </message>
    <message>
        <source>Such as 1e-6</source>
        <translation>例如 1e-6</translation>
    </message>
    <message>
        <source>&amp;Relative tolerance</source>
        <translation>相对容差(&amp;R)</translation>
    </message>
    <message>
        <source>Such as 1e-4</source>
        <translation>例如 1e-4</translation>
    </message>
    <message>
        <source>Re&amp;ference</source>
        <translation>参考(&amp;F)</translation>
    </message>
    <message>
        <source>Such as the CPU in FP64</source>
        <translation>例如 CPU 的 FP64 结果</translation>
    </message>
    <message>
        <source>&amp;Precision mode</source>
        <translation>精度模式(&amp;P)</translation>
    </message>
    <message>
        <source>Such as FP32 without TF32</source>
        <translation>例如 FP32，不启用 TF32</translation>
    </message>
    <message>
        <source>Another workload has this name.</source>
        <translation>已有其他工作负载使用此名称。</translation>
    </message>
    <message>
        <source>Absolute tolerance</source>
        <translation>绝对容差</translation>
    </message>
    <message>
        <source>Relative tolerance</source>
        <translation>相对容差</translation>
    </message>
    <message>
        <source>&amp;Tests</source>
        <translation>测试(&amp;T)</translation>
    </message>
    <message>
        <source>Add an &amp;imported test</source>
        <translation>添加已导入的测试(&amp;I)</translation>
    </message>
    <message>
        <source>Compare Arrays</source>
        <translation>比较数组</translation>
    </message>
    <message>
        <source>&amp;Reference</source>
        <translation>参考(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Output of the port</source>
        <translation>移植版的输出(&amp;O)</translation>
    </message>
    <message>
        <source>CSV or .npy. The tolerance of %1 is: %2.</source>
        <translation>CSV 或 .npy。%1 的容差为：%2。</translation>
    </message>
    <message>
        <source>Remove Earlier Comparisons</source>
        <translation>移除先前的比较</translation>
    </message>
    <message>
        <source>Editor</source>
        <translation>编辑器</translation>
    </message>
    <message>
        <source>&amp;Command</source>
        <translation>命令(&amp;C)</translation>
    </message>
    <message>
        <source>%f stands for the file and %l for the line.</source>
        <translation>%f 代表文件，%l 代表行号。</translation>
    </message>
    <message>
        <source>Cannot open %1: it is not on this machine.</source>
        <translation>无法打开 %1：本机上没有该文件。</translation>
    </message>
    <message>
        <source>Add Finding</source>
        <translation>添加发现项</translation>
    </message>
    <message>
        <source>Edit Finding</source>
        <translation>编辑发现项</translation>
    </message>
    <message>
        <source>&amp;Title</source>
        <translation>标题(&amp;T)</translation>
    </message>
    <message>
        <source>What ties the product to CUDA</source>
        <translation>是什么使产品依赖 CUDA</translation>
    </message>
    <message>
        <source>&amp;Files</source>
        <translation>文件(&amp;F)</translation>
    </message>
    <message>
        <source>None, or src/a.cu:12; lib/b.so</source>
        <translation>留空，或 src/a.cu:12; lib/b.so</translation>
    </message>
    <message>
        <source>&amp;Dependency</source>
        <translation>依赖项(&amp;D)</translation>
    </message>
    <message>
        <source>The library, product or feature</source>
        <translation>库、产品或功能</translation>
    </message>
    <message>
        <source>C&amp;all</source>
        <translation>调用(&amp;A)</translation>
    </message>
    <message>
        <source>On &amp;ROCm</source>
        <translation>ROCm 方案(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Layer</source>
        <translation>层面(&amp;L)</translation>
    </message>
    <message>
        <source>Fail&amp;s as</source>
        <translation>故障表现(&amp;S)</translation>
    </message>
    <message>
        <source>Su&amp;ggested class</source>
        <translation>建议类别(&amp;G)</translation>
    </message>
    <message>
        <source>&amp;Evidence</source>
        <translation>证据(&amp;E)</translation>
    </message>
    <message>
        <source>The name of a test, a link or a file</source>
        <translation>测试名称、链接或文件</translation>
    </message>
    <message>
        <source>Choose a file. The project keeps a copy, with its hash.</source>
        <translation>选择一个文件。项目会保存其副本和哈希值。</translation>
    </message>
    <message>
        <source>Evidence</source>
        <translation>证据</translation>
    </message>
    <message>
        <source>Accepted Risk</source>
        <translation>已接受风险</translation>
    </message>
    <message>
        <source>False Positive</source>
        <translation>误报</translation>
    </message>
    <message>
        <source>&amp;Reason</source>
        <translation>理由(&amp;R)</translation>
    </message>
    <message>
        <source>Why it can stay as it is</source>
        <translation>为何可以保持现状</translation>
    </message>
    <message>
        <source>Columns of %1</source>
        <translation>%1 的列</translation>
    </message>
    <message>
        <source>&amp;Tool and version</source>
        <translation>工具及版本(&amp;T)</translation>
    </message>
    <message>
        <source>hipify-clang 7.2</source>
        <translation>hipify-clang 7.2</translation>
    </message>
    <message>
        <source>&amp;Name of the run</source>
        <translation>运行名称(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Exit code</source>
        <translation>退出码(&amp;E)</translation>
    </message>
    <message>
        <source>Not known</source>
        <translation>未知</translation>
    </message>
    <message>
        <source>Import Inventory</source>
        <translation>导入清单</translation>
    </message>
    <message>
        <source>Row</source>
        <translation>行</translation>
    </message>
    <message>
        <source>Finding</source>
        <translation>发现项</translation>
    </message>
    <message>
        <source>Column</source>
        <translation>列</translation>
    </message>
    <message>
        <source>new finding</source>
        <translation>新发现项</translation>
    </message>
    <message>
        <source>&amp;Import</source>
        <translation>导入(&amp;I)</translation>
    </message>
    <message>
        <source>Imported</source>
        <translation>已导入</translation>
    </message>
    <message>
        <source>%1 (machine-translated)</source>
        <translation>%1（机器翻译）</translation>
    </message>
    <message>
        <source>Preferences</source>
        <translation>首选项</translation>
    </message>
    <message>
        <source>Your &amp;name</source>
        <translation>您的姓名(&amp;N)</translation>
    </message>
    <message>
        <source>Your login name</source>
        <translation>您的登录名</translation>
    </message>
    <message>
        <source>&amp;Editor</source>
        <translation>编辑器(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Theme</source>
        <translation>主题(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Code size</source>
        <translation>代码字号(&amp;C)</translation>
    </message>
    <message>
        <source>Text &amp;size</source>
        <translation>文本字号(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation>语言(&amp;L)</translation>
    </message>
    <message>
        <source>The text size and the language change when Portside next starts.</source>
        <translation>文本字号和语言将在下次启动 Portside 时生效。</translation>
    </message>
    <message>
        <source>the target check of scan %1 passed for %2</source>
        <translation>扫描 %1 针对 %2 的目标检查已通过</translation>
    </message>
    <message>
        <source>One path per line, or the output of sha256sum</source>
        <translation>每行一个路径，或 sha256sum 的输出</translation>
    </message>
    <message>
        <source>One name per line. * matches any text.</source>
        <translation>每行一个名称。* 匹配任意文本。</translation>
    </message>
    <message>
        <source>Or &amp;state the result</source>
        <translation>或直接声明结果(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Justification</source>
        <translation>依据(&amp;J)</translation>
    </message>
    <message>
        <source>The cell is met when every test has passed on each target. A statement never outweighs a test.</source>
        <translation>所有测试在每个目标上都通过，该单元格才算满足。测试结果始终优先于声明。</translation>
    </message>
    <message>
        <source>Set a tolerance for %1 first. A tolerance of zero requires equal values.</source>
        <translation>请先为 %1 设置容差。容差为零表示数值必须相等。</translation>
    </message>
    <message>
        <source>Enter what each column holds, with its unit in brackets. Use &quot;time&quot; for one sample per row, and &quot;parameter NAME&quot; for a value that a sweep varies. Leave a field empty to ignore its column.</source>
        <translation>请填写每列的内容，并在括号中注明单位。每行一个样本时填“time”，参数扫描中变化的值填“parameter NAME”。留空则忽略该列。</translation>
    </message>
    <message>
        <source>Ignored</source>
        <translation>忽略</translation>
    </message>
    <message>
        <source>The file&apos;s name</source>
        <translation>与文件名相同</translation>
    </message>
    <message>
        <source>Current value</source>
        <translation>当前值</translation>
    </message>
    <message>
        <source>New value</source>
        <translation>新值</translation>
    </message>
    <message numerus="yes">
        <source>Also import %n clashing edit(s), and &amp;replace the newer decisions</source>
        <translation>
            <numerusform>同时导入 %n 处有冲突的修改，并覆盖较新的决策(&amp;R)</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n edit(s) to import. Nothing changes until you press Import, and Ctrl+Z undoes the whole import.</source>
        <translation>
            <numerusform>有 %n 处修改待导入。按“导入”之前不会有任何更改，按 Ctrl+Z 可撤销整次导入。</numerusform>
        </translation>
    </message>
    <message>
        <source>Cannot start %1. Set your editor&apos;s command in Edit › Preferences.</source>
        <translation>无法启动 %1。请在“编辑 › 首选项”中设置编辑器命令。</translation>
    </message>
    <message>
        <source>What could replace it</source>
        <translation>可以用什么替代</translation>
    </message>
    <message numerus="yes">
        <source>%1 of %n finding(s): %2</source>
        <translation>
            <numerusform>%n 个发现项中有 %1 个：%2</numerusform>
        </translation>
    </message>
    <message>
        <source>Close Finding</source>
        <translation>关闭发现项</translation>
    </message>
    <message>
        <source>&amp;Kind</source>
        <translation>种类(&amp;K)</translation>
    </message>
    <message>
        <source>Why it is not a problem</source>
        <translation>为何不是问题</translation>
    </message>
    <message>
        <source> points above the default</source>
        <translation> 磅（比默认增大）</translation>
    </message>
    <message>
        <source>System default</source>
        <translation>系统默认</translation>
    </message>
    <message>
        <source>Recorded as the author of your decisions, unless PORTSIDE_AUTHOR is set.</source>
        <translation>将记录为您所作决策的作者，除非设置了 PORTSIDE_AUTHOR。</translation>
    </message>
    <message numerus="yes">
        <source>The simulation can close %1 of the %n finding(s). The filter simulation:closable lists them.</source>
        <translation>
            <numerusform>模拟可以关闭 %n 个发现项中的 %1 个。筛选条件 simulation:closable 可列出它们。</numerusform>
        </translation>
    </message>
    <message>
        <source>The evidence &quot;simulation&quot; records: %1</source>
        <translation>证据“simulation”会记录：%1</translation>
    </message>
    <message>
        <source>The evidence &quot;simulation&quot; records, for each finding, that its kernels gave the same results as CUDA. That is simulated on some inputs, and is not proof.</source>
        <translation>证据“simulation”会为每个发现项记录：其内核的结果与 CUDA 一致。这只是在部分输入上模拟的结果，并非证明。</translation>
    </message>
    <message>
        <source>&amp;GPU that wrote it</source>
        <translation>生成该输出的 GPU(&amp;G)</translation>
    </message>
    <message>
        <source>Such as MI300X</source>
        <translation>例如 MI300X</translation>
    </message>
    <message>
        <source>Remark</source>
        <translation>备注</translation>
    </message>
    <message numerus="yes">
        <source>Also import %n cell(s) that look reformatted, as I &amp;typed them</source>
        <translation>
            <numerusform>同时按我输入的内容导入 %n 个疑似被重新格式化的单元格(&amp;T)</numerusform>
        </translation>
    </message>
    <message>
        <source>&amp;Rescan when a file is saved</source>
        <translation>保存文件时重新扫描(&amp;R)</translation>
    </message>
</context>
<context>
    <name>portside::HelpMenu</name>
    <message>
        <source>&amp;Help</source>
        <translation>帮助(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;Manual</source>
        <translation>手册(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;Rule Reference</source>
        <translation>规则参考(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Keyboard Shortcuts</source>
        <translation>键盘快捷键(&amp;K)</translation>
    </message>
    <message>
        <source>&amp;About Portside</source>
        <translation>关于 Portside(&amp;A)</translation>
    </message>
</context>
<context>
    <name>portside::HelpWindow</name>
    <message>
        <source>Search the help</source>
        <translation>搜索帮助</translation>
    </message>
    <message>
        <source>Manual (in English)</source>
        <translation>手册（英文）</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>规则</translation>
    </message>
    <message>
        <source>Help</source>
        <translation>帮助</translation>
    </message>
    <message>
        <source>Topics</source>
        <translation>主题</translation>
    </message>
    <message>
        <source>No help page contains this text.</source>
        <translation>没有包含此文本的帮助页面。</translation>
    </message>
</context>
<context>
    <name>portside::History</name>
    <message>
        <source>Notes and history</source>
        <translation>备注与历史</translation>
    </message>
    <message>
        <source>Evidence, comments and every edit appear here.</source>
        <translation>证据、评论和每次修改都会显示在此处。</translation>
    </message>
    <message>
        <source>Evidence</source>
        <translation>证据</translation>
    </message>
    <message>
        <source>Comments</source>
        <translation>评论</translation>
    </message>
    <message>
        <source>History</source>
        <translation>历史</translation>
    </message>
    <message>
        <source>Save a copy</source>
        <translation>保存副本</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>移除</translation>
    </message>
    <message>
        <source>simulation</source>
        <translation>模拟</translation>
    </message>
</context>
<context>
    <name>portside::HunkDialog</name>
    <message>
        <source>Edit HIP Lines</source>
        <translation>编辑 HIP 代码行</translation>
    </message>
    <message>
        <source>CUDA source</source>
        <translation>CUDA 源码</translation>
    </message>
    <message>
        <source>HIP translation</source>
        <translation>HIP 转换结果</translation>
    </message>
    <message>
        <source>Keep as My Fix (Ctrl+Enter)</source>
        <translation>保存为我的修复 (Ctrl+Enter)</translation>
    </message>
    <message>
        <source>CUDA, from line %1 of %2</source>
        <translation>CUDA，自 %2 第 %1 行起</translation>
    </message>
    <message>
        <source>HIP. Your text is used in the diff and the patch until these CUDA lines change.</source>
        <translation>HIP。在这些 CUDA 代码行变更之前，差异和补丁都将采用您的文本。</translation>
    </message>
</context>
<context>
    <name>portside::ImportFlow</name>
    <message>
        <source>Import</source>
        <translation>导入</translation>
    </message>
    <message>
        <source>Nothing was imported, because decisions changed after the preview. Import the file again.</source>
        <translation>预览之后决策发生了变化，因此未导入任何内容。请重新导入该文件。</translation>
    </message>
</context>
<context>
    <name>portside::KernelDetails</name>
    <message>
        <source>Kernel details</source>
        <translation>内核详情</translation>
    </message>
    <message>
        <source>Select a kernel to see how it fits.</source>
        <translation>选择一个内核以查看其适配情况。</translation>
    </message>
    <message>
        <source>Launch</source>
        <translation>启动</translation>
    </message>
    <message>
        <source>Registers</source>
        <translation>寄存器</translation>
    </message>
    <message>
        <source>Occupancy</source>
        <translation>占用率</translation>
    </message>
    <message>
        <source>Portability</source>
        <translation>可移植性</translation>
    </message>
    <message>
        <source>Other findings</source>
        <translation>其他发现项</translation>
    </message>
    <message>
        <source>No launch was found, so the block size is unknown.</source>
        <translation>未找到启动该内核的代码，因此线程块大小未知。</translation>
    </message>
    <message numerus="yes">
        <source>%n thread(s)</source>
        <translation>
            <numerusform>%n 个线程</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n warp(s) on NVIDIA</source>
        <translation>
            <numerusform>在 NVIDIA 上为 %n 个 warp</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n wavefront(s) of %1 lanes</source>
        <translation>
            <numerusform>%n 个 wavefront，每个 %1 个 lane</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n idle lane(s)</source>
        <translation>
            <numerusform>%n 个空闲 lane</numerusform>
        </translation>
    </message>
    <message>
        <source>The block size is known only at run time.</source>
        <translation>线程块大小在运行时才能确定。</translation>
    </message>
    <message>
        <source>Unknown until a check (F8) compiles this kernel.</source>
        <translation>需由检查 (F8) 编译此内核后才能得知。</translation>
    </message>
    <message>
        <source>%1 VGPRs, %2 AGPRs, %3 SGPRs. Spilled: %4 VGPRs, %5 SGPRs. Scratch: %6 bytes per lane.</source>
        <translation>%1 个 VGPR，%2 个 AGPR，%3 个 SGPR。溢出：%4 个 VGPR，%5 个 SGPR。Scratch：每个 lane %6 字节。</translation>
    </message>
    <message>
        <source>Occupancy depends on the block size. Try different sizes on the right.</source>
        <translation>占用率取决于线程块大小。可在右侧尝试不同的大小。</translation>
    </message>
    <message>
        <source>No workgroup fits. Limited by: %1.</source>
        <translation>无法容纳任何工作组。限制因素：%1。</translation>
    </message>
    <message numerus="yes">
        <source>At most %n workgroup(s)</source>
        <translation>
            <numerusform>最多 %n 个工作组</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n workgroup(s)</source>
        <translation>
            <numerusform>%n 个工作组</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 per workgroup processor. Limited by: %2.</source>
        <translation>每个工作组处理器可驻留：%1。限制因素：%2。</translation>
    </message>
    <message>
        <source>%1 per compute unit. Limited by: %2.</source>
        <translation>每个计算单元可驻留：%1。限制因素：%2。</translation>
    </message>
    <message numerus="yes">
        <source>%n trial(s)</source>
        <translation>
            <numerusform>%n 次试验</numerusform>
        </translation>
    </message>
    <message>
        <source>reference: %1</source>
        <translation>参照：%1</translation>
    </message>
    <message>
        <source>HIP gave the same results as CUDA on the simulated inputs, which is not proof.</source>
        <translation>在模拟所用的输入上，HIP 的结果与 CUDA 一致，但这并非证明。</translation>
    </message>
    <message>
        <source>Simulated</source>
        <translation>模拟结果</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>说明</translation>
    </message>
    <message>
        <source>Never reached</source>
        <translation>从未执行到</translation>
    </message>
</context>
<context>
    <name>portside::KernelsModel</name>
    <message>
        <source>Kernel</source>
        <translation>内核</translation>
    </message>
    <message>
        <source>The kernel, with its template arguments</source>
        <translation>内核及其模板实参</translation>
    </message>
    <message>
        <source>Where it is defined</source>
        <translation>定义所在的位置</translation>
    </message>
    <message>
        <source>Target</source>
        <translation>目标</translation>
    </message>
    <message>
        <source>The AMD architecture</source>
        <translation>AMD 架构</translation>
    </message>
    <message>
        <source>Block</source>
        <translation>线程块</translation>
    </message>
    <message>
        <source>Waves</source>
        <translation>Wave 数</translation>
    </message>
    <message>
        <source>Idle</source>
        <translation>空闲</translation>
    </message>
    <message>
        <source>Lanes of the last wavefront that have no thread</source>
        <translation>最后一个 wavefront 中没有线程的 lane 数</translation>
    </message>
    <message>
        <source>LDS</source>
        <translation>LDS</translation>
    </message>
    <message>
        <source>Static shared memory, in bytes</source>
        <translation>静态共享内存（字节）</translation>
    </message>
    <message>
        <source>Dynamic shared memory that the launch adds, in bytes</source>
        <translation>启动时追加的动态共享内存（字节）</translation>
    </message>
    <message>
        <source>VGPRs</source>
        <translation>VGPR</translation>
    </message>
    <message>
        <source>Vector registers, from the check</source>
        <translation>向量寄存器数，来自检查</translation>
    </message>
    <message>
        <source>SGPRs</source>
        <translation>SGPR</translation>
    </message>
    <message>
        <source>Scalar registers, from the check</source>
        <translation>标量寄存器数，来自检查</translation>
    </message>
    <message>
        <source>Spills</source>
        <translation>溢出</translation>
    </message>
    <message>
        <source>Vector and scalar registers spilled, from the check</source>
        <translation>溢出的向量和标量寄存器数，来自检查</translation>
    </message>
    <message>
        <source>Per CU</source>
        <translation>每 CU</translation>
    </message>
    <message>
        <source>Limited by</source>
        <translation>限制因素</translation>
    </message>
    <message>
        <source>Portability</source>
        <translation>可移植性</translation>
    </message>
    <message>
        <source>From 1, hard-coded for one vendor, to 4, tuned and measured on both</source>
        <translation>从 1（针对单一厂商硬编码）到 4（在两家平台上均已调优并实测）</translation>
    </message>
    <message>
        <source>Location</source>
        <translation>位置</translation>
    </message>
    <message>
        <source>Threads per block</source>
        <translation>每个线程块的线程数</translation>
    </message>
    <message>
        <source>Warps per block on NVIDIA → wavefronts on the target</source>
        <translation>每个线程块在 NVIDIA 上的 warp 数 → 在目标上的 wavefront 数</translation>
    </message>
    <message>
        <source>Dyn. LDS</source>
        <translation>动态 LDS</translation>
    </message>
    <message>
        <source>Per CU/WGP</source>
        <translation>每 CU/WGP</translation>
    </message>
    <message>
        <source>Resident workgroups per compute unit, or per workgroup processor on RDNA. ≤ marks an upper bound, where a value is unknown.</source>
        <translation>每个计算单元（RDNA 上为每个工作组处理器）驻留的工作组数。有数值未知时，以 ≤ 表示上限。</translation>
    </message>
    <message>
        <source>The resource that limits occupancy</source>
        <translation>限制占用率的资源</translation>
    </message>
    <message>
        <source>Simulated</source>
        <translation>模拟结果</translation>
    </message>
    <message>
        <source>Whether HIP gave the same results as CUDA when both were simulated on the CPU</source>
        <translation>在 CPU 上模拟两者时，HIP 的结果是否与 CUDA 一致</translation>
    </message>
    <message>
        <source>%1 (worst of %2)</source>
        <translation>%1（%2 个中最差的）</translation>
    </message>
</context>
<context>
    <name>portside::KernelsPage</name>
    <message>
        <source>Kernels</source>
        <translation>内核</translation>
    </message>
    <message>
        <source>No kernels found. Coverage shows what was examined.</source>
        <translation>未发现内核。“覆盖率”页显示了分析过的内容。</translation>
    </message>
    <message numerus="yes">
        <source>%n kernel(s)</source>
        <translation>
            <numerusform>%n 个内核</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n instantiation(s)</source>
        <translation>
            <numerusform>%n 个模板实例</numerusform>
        </translation>
    </message>
    <message>
        <source>No finished scan yet. Press F5 to scan.</source>
        <translation>尚无已完成的扫描。按 F5 开始扫描。</translation>
    </message>
    <message numerus="yes">
        <source>Register counts are missing for %1 of %n row(s). They appear once a check (F8) compiles the kernel.</source>
        <translation>
            <numerusform>%n 行中有 %1 行缺少寄存器数。检查 (F8) 编译该内核后即会显示。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The kernels of %n unparsed CUDA unit(s) are missing here. Coverage shows why.</source>
        <translation>
            <numerusform>此处缺少 %n 个未解析的 CUDA 单元中的内核。原因见“覆盖率”页。</numerusform>
        </translation>
    </message>
    <message>
        <source>Filter by kernel, file, state, limit or level</source>
        <translation>按内核、文件、状态、限制因素或级别筛选</translation>
    </message>
    <message>
        <source>Simulate This Kernel</source>
        <translation>模拟此内核</translation>
    </message>
    <message>
        <source>Simulate this kernel with a grid, a block and data of your own</source>
        <translation>用自己的网格、线程块和数据模拟此内核</translation>
    </message>
    <message>
        <source>Compare CUDA with %1</source>
        <translation>将 CUDA 与%1进行比较</translation>
    </message>
    <message>
        <source>Edit Your Launch…</source>
        <translation>编辑启动配置…</translation>
    </message>
    <message>
        <source>Give a Launch…</source>
        <translation>提供启动配置…</translation>
    </message>
    <message>
        <source>Launch</source>
        <translation>启动配置</translation>
    </message>
</context>
<context>
    <name>portside::LanePicture</name>
    <message>
        <source>thread %1</source>
        <translation>线程 %1</translation>
    </message>
    <message>
        <source>threads %1 to %2</source>
        <translation>线程 %1 至 %2</translation>
    </message>
    <message>
        <source>%1, %2: %3 (wrong)</source>
        <translation>%1，%2：%3（错误）</translation>
    </message>
    <message>
        <source>%1, %2: %3</source>
        <translation>%1，%2：%3</translation>
    </message>
    <message>
        <source>not executed</source>
        <translation>未执行</translation>
    </message>
    <message>
        <source>A picture of what each lane got from %1.</source>
        <translation>各 lane 从 %1 得到的值的示意图。</translation>
    </message>
    <message>
        <source>CUDA warp %1</source>
        <translation>CUDA warp %1</translation>
    </message>
    <message>
        <source>%1 wavefront %2</source>
        <translation>%1 wavefront %2</translation>
    </message>
    <message numerus="yes">
        <source>%n lane(s)</source>
        <translation>
            <numerusform>%n 个 lane</numerusform>
        </translation>
    </message>
    <message>
        <source>Thread</source>
        <translation>线程</translation>
    </message>
</context>
<context>
    <name>portside::LaunchDialog</name>
    <message>
        <source>&quot;%1&quot; is not a size. Give one to three whole numbers, such as 1024 or 16×16.</source>
        <translation>“%1”不是有效的大小。请给出一到三个整数，如 1024 或 16×16。</translation>
    </message>
    <message>
        <source>Launch of %1</source>
        <translation>%1 的启动配置</translation>
    </message>
    <message>
        <source>&amp;Grid</source>
        <translation>网格(&amp;G)</translation>
    </message>
    <message>
        <source>Blocks, such as 4 or 8×8</source>
        <translation>线程块数，如 4 或 8×8</translation>
    </message>
    <message>
        <source>&amp;Block</source>
        <translation>线程块(&amp;B)</translation>
    </message>
    <message>
        <source>Threads, such as 256 or 16×16</source>
        <translation>线程数，如 256 或 16×16</translation>
    </message>
    <message>
        <source>&amp;Shared bytes</source>
        <translation>共享内存字节数(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Arguments</source>
        <translation>参数(&amp;A)</translation>
    </message>
    <message>
        <source>Give the arguments in the order of the kernel&apos;s parameters. The project keeps the launch with a copy of its files, and every simulation of this kernel runs it first.</source>
        <translation>请按内核形参的顺序给出参数。项目会保留该启动配置及其文件的副本，每次模拟此内核时都先运行它。</translation>
    </message>
    <message>
        <source>This launch applies to every instantiation of %1 that has none of its own.</source>
        <translation>此启动配置适用于 %1 的所有没有自己启动配置的模板实例。</translation>
    </message>
    <message>
        <source>&amp;Load Launch File…</source>
        <translation>加载启动配置文件(&amp;L)…</translation>
    </message>
    <message>
        <source>Load a Launch File</source>
        <translation>加载启动配置文件</translation>
    </message>
    <message>
        <source>Launch files (*.json);;All files (*)</source>
        <translation>启动配置文件 (*.json);;所有文件 (*)</translation>
    </message>
    <message>
        <source>&amp;Remove Launch</source>
        <translation>移除启动配置(&amp;R)</translation>
    </message>
    <message>
        <source>%1 is a launch of %2, not of %3.</source>
        <translation>%1 是 %2 的启动配置，而不是 %3 的。</translation>
    </message>
    <message>
        <source>Argument %1: %2</source>
        <translation>参数 %1：%2</translation>
    </message>
</context>
<context>
    <name>portside::LoadTable</name>
    <message>
        <source>Load by owner</source>
        <translation>各负责人的工作量</translation>
    </message>
    <message>
        <source>Owner and criticality</source>
        <translation>负责人与严重程度</translation>
    </message>
    <message>
        <source>Pending</source>
        <translation>待处理</translation>
    </message>
    <message>
        <source>Nobody</source>
        <translation>无人</translation>
    </message>
</context>
<context>
    <name>portside::Locator</name>
    <message>
        <source>Go To</source>
        <translation>转到</translation>
    </message>
    <message>
        <source>A finding, a file or file:line, a view or a command</source>
        <translation>发现项、文件或 文件:行号、视图或命令</translation>
    </message>
</context>
<context>
    <name>portside::MainWindow</name>
    <message>
        <source>&amp;File</source>
        <translation>文件(&amp;F)</translation>
    </message>
    <message>
        <source>Open Project</source>
        <translation>打开项目</translation>
    </message>
    <message>
        <source>Portside projects (*.portside)</source>
        <translation>Portside 项目 (*.portside)</translation>
    </message>
    <message>
        <source>&amp;New Project…</source>
        <translation>新建项目(&amp;N)…</translation>
    </message>
    <message>
        <source>&amp;Open Project…</source>
        <translation>打开项目(&amp;O)…</translation>
    </message>
    <message>
        <source>Open the &amp;Sample</source>
        <translation>打开示例(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Rescan</source>
        <translation>重新扫描(&amp;R)</translation>
    </message>
    <message>
        <source>Project Se&amp;ttings…</source>
        <translation>项目设置(&amp;T)…</translation>
    </message>
    <message>
        <source>&amp;Import</source>
        <translation>导入(&amp;I)</translation>
    </message>
    <message>
        <source>&amp;Close Project</source>
        <translation>关闭项目(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>退出(&amp;Q)</translation>
    </message>
    <message>
        <source>Recent &amp;Projects</source>
        <translation>最近的项目(&amp;P)</translation>
    </message>
    <message>
        <source>Chec&amp;k</source>
        <translation>检查(&amp;K)</translation>
    </message>
    <message>
        <source>Compile the translation for the AMD targets (F8)</source>
        <translation>针对 AMD 目标编译转换结果 (F8)</translation>
    </message>
    <message>
        <source>With &amp;Accepted Fixes</source>
        <translation>应用已接受的修复(&amp;A)</translation>
    </message>
    <message>
        <source>With A&amp;ll Fixes</source>
        <translation>应用全部修复(&amp;L)</translation>
    </message>
    <message>
        <source>With &amp;No Fixes</source>
        <translation>不应用修复(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>编辑(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Review</source>
        <translation>评审(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Team</source>
        <translation>团队(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Go To…</source>
        <translation>转到(&amp;G)…</translation>
    </message>
    <message>
        <source>&amp;Preferences…</source>
        <translation>首选项(&amp;P)…</translation>
    </message>
    <message>
        <source>Project</source>
        <translation>项目</translation>
    </message>
    <message>
        <source>Exported to %1</source>
        <translation>已导出到 %1</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>导出</translation>
    </message>
    <message>
        <source>Another process has changed the project. This window shows its changes.</source>
        <translation>另一个进程更改了项目。此窗口已显示这些更改。</translation>
    </message>
    <message>
        <source>Close Project</source>
        <translation>关闭项目</translation>
    </message>
    <message>
        <source>Continue your own review or a colleague&apos;s.</source>
        <translation>继续您自己或同事的评审。</translation>
    </message>
    <message>
        <source>A small CUDA application with typical porting problems.</source>
        <translation>一个带有典型移植问题的小型 CUDA 应用。</translation>
    </message>
    <message>
        <source>Some decisions could not be saved. If the project file still cannot be written, closing it will lose them.</source>
        <translation>部分决策未能保存。如果项目文件仍无法写入，关闭后这些决策将丢失。</translation>
    </message>
    <message>
        <source>Kernels simulated for %1: %2</source>
        <translation>针对 %1 模拟的内核：%2</translation>
    </message>
    <message>
        <source>The scan found no kernels to simulate.</source>
        <translation>扫描未发现可模拟的内核。</translation>
    </message>
    <message>
        <source>Si&amp;mulate</source>
        <translation>模拟(&amp;M)</translation>
    </message>
    <message>
        <source>Run each kernel as CUDA and as HIP on the CPU, and compare the results (Ctrl+R)</source>
        <translation>在 CPU 上将每个内核分别作为 CUDA 和 HIP 运行，并比较结果（Ctrl+R）</translation>
    </message>
    <message>
        <source>Your Own &amp;Port</source>
        <translation>自己的移植版(&amp;P)</translation>
    </message>
    <message>
        <source>Scan a CUDA repository. It is only read, and its build files run only if you ask.</source>
        <translation>扫描 CUDA 仓库。只读取仓库，仅在您要求时才运行其构建文件。</translation>
    </message>
    <message>
        <source>The &amp;Dual-Build Patch</source>
        <translation>双平台构建补丁(&amp;D)</translation>
    </message>
</context>
<context>
    <name>portside::MarkerStrip</name>
    <message>
        <source>Changes and findings in the file</source>
        <translation>文件中的变更和发现项</translation>
    </message>
</context>
<context>
    <name>portside::Message</name>
    <message>
        <source>The run %1 has no file &quot;%2&quot;. Its files are: %3.</source>
        <translation>运行 %1 中没有文件“%2”。它的文件有：%3。</translation>
    </message>
    <message>
        <source>No criterion has the number %1.</source>
        <translation>没有编号为 %1 的标准。</translation>
    </message>
    <message>
        <source>portside: %1. See --help.</source>
        <translation>portside：%1。请参阅 --help。</translation>
    </message>
    <message>
        <source>Cannot write to standard output: %1.</source>
        <translation>无法写入标准输出：%1。</translation>
    </message>
    <message>
        <source>There is no workload &quot;%1&quot;.</source>
        <translation>没有工作负载“%1”。</translation>
    </message>
    <message>
        <source>No test run has the number %1.</source>
        <translation>没有编号为 %1 的测试运行。</translation>
    </message>
    <message>
        <source>new finding</source>
        <translation>新发现项</translation>
    </message>
    <message>
        <source>%1: &quot;%2&quot; → &quot;%3&quot;</source>
        <translation>%1：“%2”→“%3”</translation>
    </message>
    <message>
        <source>Row %1</source>
        <translation>第 %1 行</translation>
    </message>
    <message>
        <source>Clash. %1</source>
        <translation>冲突。%1</translation>
    </message>
    <message>
        <source>%1, row %2: %3 is &quot;%4&quot;, but %5</source>
        <translation>%1，第 %2 行：%3 为“%4”，但是：%5</translation>
    </message>
    <message>
        <source>This was a dry run. The project is unchanged.</source>
        <translation>这只是试运行，项目未作更改。</translation>
    </message>
    <message>
        <source>%1 has no dependency &quot;%2&quot;. It has: %3.</source>
        <translation>%1 没有依赖项“%2”。现有的是：%3。</translation>
    </message>
    <message>
        <source>Reopened. %1</source>
        <translation>已重新打开。%1</translation>
    </message>
    <message>
        <source>In conflict: %1.</source>
        <translation>存在冲突：%1。</translation>
    </message>
    <message>
        <source># Rules

What each rule finds, and what closes its findings. `portside rules` writes this page from the texts that the window shows.
</source>
        <translation># 规则

每条规则查找什么，以及凭什么可以关闭其发现项。本页由 `portside rules` 根据窗口中显示的文本生成。
</translation>
    </message>
    <message>
        <source>%1 has fewer than two scans to compare.</source>
        <translation>%1 的扫描不足两次，无法比较。</translation>
    </message>
    <message>
        <source>--format %1 needs -o PATH.</source>
        <translation>--format %1 需要 -o PATH。</translation>
    </message>
    <message>
        <source>There is no file %1, so only its name is kept.</source>
        <translation>文件 %1 不存在，因此只保留其名称。</translation>
    </message>
    <message>
        <source>%1 has no finding &quot;%2&quot;. An export lists the ids.</source>
        <translation>%1 中没有发现项“%2”。导出文件中列有各个 ID。</translation>
    </message>
    <message>
        <source>Several findings in %1 have an id that starts with &quot;%2&quot;.</source>
        <translation>%1 中有多个发现项的 ID 以“%2”开头。</translation>
    </message>
    <message>
        <source>%1 offers no fix.</source>
        <translation>%1 没有可用的修复。</translation>
    </message>
    <message>
        <source>%1 has no occurrence at %2.</source>
        <translation>%1 在 %2 处没有出现位置。</translation>
    </message>
    <message>
        <source>%1 must be a finding of the same rule that the last scan did not report.</source>
        <translation>%1 必须是属于同一规则、且上次扫描未报告的发现项。</translation>
    </message>
    <message>
        <source>%1 was not split off from another finding.</source>
        <translation>%1 不是从其他发现项拆出的。</translation>
    </message>
    <message>
        <source>--mark needs a pattern, a kind and a reason.</source>
        <translation>--mark 需要模式、种类和理由。</translation>
    </message>
    <message>
        <source>pending</source>
        <translation>待处理</translation>
    </message>
    <message>
        <source>(nobody)</source>
        <translation>（无人）</translation>
    </message>
    <message>
        <source>all</source>
        <translation>全部</translation>
    </message>
    <message>
        <source>The team has no member &quot;%1&quot;.</source>
        <translation>团队中没有成员“%1”。</translation>
    </message>
    <message>
        <source>Member</source>
        <translation>成员</translation>
    </message>
    <message>
        <source>Path rule</source>
        <translation>路径规则</translation>
    </message>
    <message>
        <source>Conflict</source>
        <translation>冲突</translation>
    </message>
    <message>
        <source>Cannot read %1: it does not exist.</source>
        <translation>无法读取 %1：它不存在。</translation>
    </message>
    <message>
        <source>Cannot read %1: it is not a regular file.</source>
        <translation>无法读取 %1：它不是普通文件。</translation>
    </message>
    <message>
        <source>Cannot read %1: it is larger than %2 MiB.</source>
        <translation>无法读取 %1：它大于 %2 MiB。</translation>
    </message>
    <message>
        <source>Cannot read %1: %2.</source>
        <translation>无法读取 %1：%2。</translation>
    </message>
    <message>
        <source>Cannot write %1: it is not a regular file.</source>
        <translation>无法写入 %1：它不是普通文件。</translation>
    </message>
    <message>
        <source>Cannot write %1: %2.</source>
        <translation>无法写入 %1：%2。</translation>
    </message>
    <message>
        <source>A run does not record its scope: kernel, program or service.</source>
        <translation>有一次运行未记录其计时范围：kernel、program 或 service。</translation>
    </message>
    <message>
        <source>One times a %1 and the other a %2.</source>
        <translation>一个是对%1计时，另一个是对%2计时。</translation>
    </message>
    <message>
        <source>One takes %1 and the other %2. If they do the same work, pair them by hand.</source>
        <translation>一个的参数是 %1，另一个是 %2。如果两者做的工作相同，请手动配对。</translation>
    </message>
    <message>
        <source>none</source>
        <translation>无</translation>
    </message>
    <message>
        <source>Their parameters differ: %1 against %2.</source>
        <translation>两者的参数不同：%1 与 %2。</translation>
    </message>
    <message>
        <source>It failed in some of its runs.</source>
        <translation>它在部分运行中失败。</translation>
    </message>
    <message>
        <source>%1 times a %2, and %3 a %4.</source>
        <translation>%1 是对%2计时，而 %3 是对%4计时。</translation>
    </message>
    <message>
        <source>%1 does not record: %2.</source>
        <translation>%1 未记录：%2。</translation>
    </message>
    <message>
        <source>%1 has no counterpart in the other run.</source>
        <translation>%1 在另一次运行中没有对应项。</translation>
    </message>
    <message>
        <source>%1 failed or did not run.</source>
        <translation>%1 失败或未运行。</translation>
    </message>
    <message>
        <source>total</source>
        <translation>总计</translation>
    </message>
    <message>
        <source>No other run is named %1.</source>
        <translation>没有其他名为 %1 的运行。</translation>
    </message>
    <message>
        <source>There is no NVIDIA run.</source>
        <translation>没有 NVIDIA 运行。</translation>
    </message>
    <message>
        <source>Not comparable. %1</source>
        <translation>不可比。%1</translation>
    </message>
    <message>
        <source>With the baseline&apos;s counts</source>
        <translation>按基线的次数计</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>%1 in %2</source>
        <translation>%1（%2）</translation>
    </message>
    <message>
        <source>%1: %2.</source>
        <translation>%1：%2。</translation>
    </message>
    <message>
        <source>Met by %1 of %2. Worst: %3</source>
        <translation>%2 项中有 %1 项满足。最差：%3</translation>
    </message>
    <message>
        <source>%1: &quot;%2&quot; is not a number.</source>
        <translation>%1：“%2”不是数字。</translation>
    </message>
    <message>
        <source>Their names differ in letter case.</source>
        <translation>两者名称的大小写不同。</translation>
    </message>
    <message>
        <source>One tool gives only the bare name.</source>
        <translation>其中一个工具只给出不带修饰的名称。</translation>
    </message>
    <message>
        <source>Their parameter types differ.</source>
        <translation>两者的参数类型不同。</translation>
    </message>
    <message>
        <source>Paired by hand.</source>
        <translation>手动配对。</translation>
    </message>
    <message>
        <source>Kept unpaired by hand.</source>
        <translation>手动设为不配对。</translation>
    </message>
    <message>
        <source>The run %1 has no benchmark &quot;%2&quot;.</source>
        <translation>运行 %1 中没有基准测试“%2”。</translation>
    </message>
    <message>
        <source>In the run %1, &quot;%2&quot; could be any of: %3</source>
        <translation>在运行 %1 中，“%2”可能是以下任何一项：%3</translation>
    </message>
    <message>
        <source>The date &quot;%1&quot; must be written as 2026-03-31, with or without a time.</source>
        <translation>日期“%1”必须写成 2026-03-31 的形式，可带或不带时间。</translation>
    </message>
    <message>
        <source>They differ in %1: %2 against %3.</source>
        <translation>两者的%1不同：%2 与 %3。</translation>
    </message>
    <message>
        <source>Such as MI300X or H100 80GB HBM3</source>
        <translation>例如 MI300X 或 H100 80GB HBM3</translation>
    </message>
    <message>
        <source>Such as ROCm 7.0, PyTorch 2.8</source>
        <translation>例如 ROCm 7.0, PyTorch 2.8</translation>
    </message>
    <message>
        <source>The revision that was measured</source>
        <translation>被测的修订版本</translation>
    </message>
    <message>
        <source>Such as 2026-03-31; the day of the import by default</source>
        <translation>例如 2026-03-31；默认为导入当天</translation>
    </message>
    <message>
        <source>Sizes of the inputs</source>
        <translation>输入的规模</translation>
    </message>
    <message>
        <source>Items in a batch</source>
        <translation>每批的条目数</translation>
    </message>
    <message>
        <source>Such as FP32 or BF16</source>
        <translation>例如 FP32 或 BF16</translation>
    </message>
    <message>
        <source>passed or failed, then any score</source>
        <translation>passed 或 failed，后面可跟分数</translation>
    </message>
    <message>
        <source>Settings that were tuned for this GPU</source>
        <translation>针对此 GPU 调优的设置</translation>
    </message>
    <message>
        <source>CPU and NUMA placement</source>
        <translation>CPU 与 NUMA 绑定</translation>
    </message>
    <message>
        <source>Peak use of the GPU&apos;s memory</source>
        <translation>显存使用峰值</translation>
    </message>
    <message>
        <source>Time until the first result</source>
        <translation>得到首个结果所需的时间</translation>
    </message>
    <message>
        <source>Time spent building, and compiling at run time</source>
        <translation>构建及运行时编译所花的时间</translation>
    </message>
    <message>
        <source>Who measured or published it</source>
        <translation>测量者或发布者</translation>
    </message>
    <message>
        <source>There is no run &quot;%1&quot;, as no benchmarks were imported.</source>
        <translation>没有运行“%1”，因为尚未导入基准测试。</translation>
    </message>
    <message>
        <source>There is no run &quot;%1&quot;. The runs are: %2.</source>
        <translation>没有运行“%1”。现有运行：%2。</translation>
    </message>
    <message>
        <source>%1 is not a HIPIFY table: it needs a title such as &quot;CUFFT API supported by HIP&quot; and rows under a header that starts with CUDA. hipify-clang --csv writes such tables.</source>
        <translation>%1 不是 HIPIFY 表：它需要有“CUFFT API supported by HIP”之类的标题，且各行位于以 CUDA 开头的表头之下。hipify-clang --csv 可生成这样的表。</translation>
    </message>
    <message>
        <source>%1 lists no GPU. Run rocminfo as a user who may open /dev/kfd.</source>
        <translation>%1 未列出任何 GPU。请以有权打开 /dev/kfd 的用户运行 rocminfo。</translation>
    </message>
    <message>
        <source>%1 is not the output of rocminfo: it names no agent.</source>
        <translation>%1 不是 rocminfo 的输出：其中没有任何 agent。</translation>
    </message>
    <message>
        <source>Figure</source>
        <translation>指标</translation>
    </message>
    <message>
        <source>Mean time</source>
        <translation>平均耗时</translation>
    </message>
    <message>
        <source>Bandwidth</source>
        <translation>带宽</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>速度</translation>
    </message>
    <message>
        <source>95% interval %1</source>
        <translation>95% 区间 %1</translation>
    </message>
    <message>
        <source>n = %1</source>
        <translation>n = %1</translation>
    </message>
    <message>
        <source>%1: %2 against %3</source>
        <translation>%1：%2 对比 %3</translation>
    </message>
    <message>
        <source>Source: %1.</source>
        <translation>来源：%1。</translation>
    </message>
    <message>
        <source>Ratios</source>
        <translation>比值</translation>
    </message>
    <message>
        <source>Scaling</source>
        <translation>扩展性</translation>
    </message>
    <message>
        <source>Distribution</source>
        <translation>分布</translation>
    </message>
    <message>
        <source>Roofline</source>
        <translation>Roofline</translation>
    </message>
    <message>
        <source>History</source>
        <translation>历史</translation>
    </message>
    <message>
        <source>Fastest</source>
        <translation>最快</translation>
    </message>
    <message>
        <source>Slowest</source>
        <translation>最慢</translation>
    </message>
    <message>
        <source>Median</source>
        <translation>中位数</translation>
    </message>
    <message>
        <source>%1
%2% took at most %3</source>
        <translation>%1
%2% 的耗时不超过 %3</translation>
    </message>
    <message>
        <source>Mean</source>
        <translation>平均值</translation>
    </message>
    <message>
        <source>95% interval</source>
        <translation>95% 区间</translation>
    </message>
    <message>
        <source>Deviation</source>
        <translation>标准差</translation>
    </message>
    <message>
        <source>Samples</source>
        <translation>样本数</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>耗时</translation>
    </message>
    <message>
        <source>A dashed line joins the percentiles that the tool reported. Nothing is known between them.</source>
        <translation>虚线连接的是工具报告的百分位数，各点之间的情况未知。</translation>
    </message>
    <message>
        <source>A line joins the runs of one GPU, and breaks where they are not comparable. Whiskers are 95% confidence intervals.</source>
        <translation>同一 GPU 的各次运行以线相连，不可比之处断开。误差线为 95% 置信区间。</translation>
    </message>
    <message>
        <source>%1 over all runs</source>
        <translation>历次运行中的 %1</translation>
    </message>
    <message>
        <source>GPU not recorded</source>
        <translation>未记录 GPU</translation>
    </message>
    <message>
        <source>%1 (extremes)</source>
        <translation>%1（极值）</translation>
    </message>
    <message>
        <source>The spread is too wide.</source>
        <translation>离散程度过大。</translation>
    </message>
    <message>
        <source>The files give no spread.</source>
        <translation>文件未给出离散程度。</translation>
    </message>
    <message>
        <source>They share no mean, median or throughput.</source>
        <translation>两者没有共同的平均值、中位数或吞吐量。</translation>
    </message>
    <message>
        <source>Only the baseline has it.</source>
        <translation>仅基线中有。</translation>
    </message>
    <message>
        <source>Only the candidate has it.</source>
        <translation>仅候选中有。</translation>
    </message>
    <message>
        <source>Whiskers are 95% confidence intervals. Choose a baseline to see ratios.</source>
        <translation>误差线为 95% 置信区间。选择基线后可查看比值。</translation>
    </message>
    <message>
        <source>Benchmark|Figure|Total|95% interval|Samples|Open findings</source>
        <translation>基准测试|指标|总计|95% 区间|样本数|未解决的发现项</translation>
    </message>
    <message>
        <source>Time ratio</source>
        <translation>耗时比</translation>
    </message>
    <message>
        <source>Benchmark|Ratio|Verdict|Time lost|Baseline|Candidate|95% interval|Samples|Open findings|Remark</source>
        <translation>基准测试|比值|结论|多耗时间|基线|候选|95% 区间|样本数|未解决的发现项|备注</translation>
    </message>
    <message>
        <source>%1 measured</source>
        <translation>实测 %1</translation>
    </message>
    <message>
        <source>%1 published</source>
        <translation>公布值 %1</translation>
    </message>
    <message>
        <source>Ceiling</source>
        <translation>上限</translation>
    </message>
    <message>
        <source>not plotted</source>
        <translation>未绘制</translation>
    </message>
    <message>
        <source>memory</source>
        <translation>内存</translation>
    </message>
    <message>
        <source>%1
%2
%3 FLOP/B, %4, %5</source>
        <translation>%1
%2
%3 FLOP/B，%4，%5</translation>
    </message>
    <message>
        <source>%1: %2, %3</source>
        <translation>%1：%2，%3</translation>
    </message>
    <message>
        <source>Ceilings</source>
        <translation>上限</translation>
    </message>
    <message>
        <source>A roofline needs FLOPs, bytes and times, as Nsight Compute and rocprofiler-compute count them, or a run that names a known GPU.</source>
        <translation>Roofline 需要 FLOP 数、字节数和耗时（如 Nsight Compute 和 rocprofiler-compute 所统计的），或一次注明了已知 GPU 的运行。</translation>
    </message>
    <message>
        <source>%1 roofline</source>
        <translation>%1 Roofline</translation>
    </message>
    <message>
        <source>No benchmark here has both FLOPs and bytes.</source>
        <translation>此处没有同时具备 FLOP 数和字节数的基准测试。</translation>
    </message>
    <message>
        <source>No ceilings are known for %1. Name its GPU, or import its roofline.csv.</source>
        <translation>%1 的上限未知。请注明其 GPU，或导入其 roofline.csv。</translation>
    </message>
    <message>
        <source>Run|GPU|Date|Comparable|Benchmarks|Workload|Precision|Concurrency</source>
        <translation>运行|GPU|日期|可比性|基准测试|工作负载|精度|并发数</translation>
    </message>
    <message>
        <source>Item|Value</source>
        <translation>条目|值</translation>
    </message>
    <message>
        <source>file</source>
        <translation>文件</translation>
    </message>
    <message>
        <source>not recorded</source>
        <translation>未记录</translation>
    </message>
    <message>
        <source>%1 of runs</source>
        <translation>各次运行的%1</translation>
    </message>
    <message>
        <source>This benchmark was measured at one size only. Import a sweep, or comparable runs of one GPU that differ in concurrency or batch size.</source>
        <translation>此基准测试只测量了一种规模。请导入参数扫描结果，或同一 GPU 上并发数或批大小不同的可比运行。</translation>
    </message>
    <message>
        <source>Against</source>
        <translation>横轴</translation>
    </message>
    <message>
        <source>Whiskers are 95% confidence intervals, where the tool gives a spread.</source>
        <translation>工具给出离散程度时，误差线为 95% 置信区间。</translation>
    </message>
    <message>
        <source>Benchmark</source>
        <translation>基准测试</translation>
    </message>
    <message>
        <source>At</source>
        <translation>测量点</translation>
    </message>
    <message>
        <source>%1, with uncommitted changes</source>
        <translation>%1，含未提交的改动</translation>
    </message>
    <message>
        <source>Commit</source>
        <translation>提交</translation>
    </message>
    <message>
        <source>Target</source>
        <translation>目标</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>日期</translation>
    </message>
    <message>
        <source>%1, from the scan of %2</source>
        <translation>%1，基于 %2 的扫描</translation>
    </message>
    <message>
        <source>Coverage</source>
        <translation>覆盖率</translation>
    </message>
    <message>
        <source>Filtered</source>
        <translation>已筛选</translation>
    </message>
    <message>
        <source>Procurement packet</source>
        <translation>采购材料包</translation>
    </message>
    <message>
        <source>Two-page summary</source>
        <translation>两页摘要</translation>
    </message>
    <message>
        <source>Work list</source>
        <translation>工作列表</translation>
    </message>
    <message>
        <source>%1 and %2 more</source>
        <translation>%1 及另外 %2 项</translation>
    </message>
    <message>
        <source>suggested: %1</source>
        <translation>建议：%1</translation>
    </message>
    <message>
        <source>nobody</source>
        <translation>无人</translation>
    </message>
    <message>
        <source>CUDA to ROCm: procurement packet</source>
        <translation>CUDA 到 ROCm：采购材料包</translation>
    </message>
    <message>
        <source>Support matrix</source>
        <translation>支持矩阵</translation>
    </message>
    <message>
        <source>Performance record</source>
        <translation>性能记录</translation>
    </message>
    <message>
        <source>Operating plan</source>
        <translation>运维计划</translation>
    </message>
    <message>
        <source>Vendors&apos; answers</source>
        <translation>厂商答复</translation>
    </message>
    <message>
        <source>No evidence: no vendor has answered on package support, operational boundary or acceptance responsibility.</source>
        <translation>无证据：尚无厂商就软件包支持、运维边界或验收责任作出答复。</translation>
    </message>
    <message>
        <source>%1. %2</source>
        <translation>%1. %2</translation>
    </message>
    <message>
        <source>No evidence: none of these is recorded: %1.</source>
        <translation>无证据：以下各项均未记录：%1。</translation>
    </message>
    <message>
        <source>Finding|Owner|Criticality</source>
        <translation>发现项|负责人|严重程度</translation>
    </message>
    <message>
        <source>None in what was examined.</source>
        <translation>已分析的范围内没有。</translation>
    </message>
    <message>
        <source>Verdict</source>
        <translation>结论</translation>
    </message>
    <message>
        <source>What stands in the way</source>
        <translation>尚存的障碍</translation>
    </message>
    <message>
        <source>By class and by layer</source>
        <translation>按类别和层面</translation>
    </message>
    <message>
        <source>Scope boundary</source>
        <translation>范围边界</translation>
    </message>
    <message>
        <source>%1 × %2</source>
        <translation>%1 × %2</translation>
    </message>
    <message>
        <source>None.</source>
        <translation>无。</translation>
    </message>
    <message>
        <source>Blocker register</source>
        <translation>阻塞项登记表</translation>
    </message>
    <message>
        <source>Blockers</source>
        <translation>阻塞项</translation>
    </message>
    <message>
        <source>Since, and when to look again</source>
        <translation>起始时间及何时复查</translation>
    </message>
    <message>
        <source>Silently wrong and open</source>
        <translation>静默出错且未解决</translation>
    </message>
    <message>
        <source>Class</source>
        <translation>类别</translation>
    </message>
    <message>
        <source>Critical and open</source>
        <translation>严重且未解决</translation>
    </message>
    <message>
        <source>Accepted risks</source>
        <translation>已接受的风险</translation>
    </message>
    <message>
        <source>Reason</source>
        <translation>理由</translation>
    </message>
    <message>
        <source>Dependency map</source>
        <translation>依赖项一览</translation>
    </message>
    <message>
        <source>No dependency was found in what was examined.</source>
        <translation>已分析的范围内未发现依赖项。</translation>
    </message>
    <message>
        <source>Build record</source>
        <translation>构建记录</translation>
    </message>
    <message>
        <source>No evidence: the translation was not compiled.</source>
        <translation>无证据：转换结果未经编译。</translation>
    </message>
    <message>
        <source>%1 Nothing was linked or run.</source>
        <translation>%1 未进行任何链接或运行。</translation>
    </message>
    <message>
        <source>Tool|Version</source>
        <translation>工具|版本</translation>
    </message>
    <message>
        <source>Correctness record</source>
        <translation>正确性记录</translation>
    </message>
    <message>
        <source>No evidence: no workload is validated.</source>
        <translation>无证据：没有任何工作负载通过验证。</translation>
    </message>
    <message>
        <source>Workload: %1</source>
        <translation>工作负载：%1</translation>
    </message>
    <message>
        <source>Test runs</source>
        <translation>测试运行</translation>
    </message>
    <message>
        <source>No evidence: no test results were imported.</source>
        <translation>无证据：未导入测试结果。</translation>
    </message>
    <message>
        <source>No evidence: none of them ran on an AMD GPU.</source>
        <translation>无证据：其中没有一项是在 AMD GPU 上运行的。</translation>
    </message>
    <message>
        <source>Evidence</source>
        <translation>证据</translation>
    </message>
    <message>
        <source>Term|Meaning</source>
        <translation>术语|含义</translation>
    </message>
    <message>
        <source>Counting rules</source>
        <translation>统计规则</translation>
    </message>
    <message>
        <source>This packet gives counts with their denominators. It gives no score and no estimate of work.</source>
        <translation>本材料包给出的是计数及其分母，不给出评分，也不估算工作量。</translation>
    </message>
    <message>
        <source>Acceptance criteria</source>
        <translation>验收标准</translation>
    </message>
    <message>
        <source>No evidence: no acceptance criterion is set.</source>
        <translation>无证据：未设定验收标准。</translation>
    </message>
    <message>
        <source>Results on AMD GPUs</source>
        <translation>AMD GPU 上的结果</translation>
    </message>
    <message>
        <source>No evidence: nothing was measured on an AMD GPU.</source>
        <translation>无证据：未在 AMD GPU 上做过任何测量。</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>运行</translation>
    </message>
    <message>
        <source>CUDA to ROCm: summary</source>
        <translation>CUDA 到 ROCm：摘要</translation>
    </message>
    <message>
        <source>Benchmarks against their criteria</source>
        <translation>基准测试与验收标准对照</translation>
    </message>
    <message>
        <source>No acceptance criterion is set.</source>
        <translation>未设定验收标准。</translation>
    </message>
    <message>
        <source>CUDA: %1:%2</source>
        <translation>CUDA：%1:%2</translation>
    </message>
    <message>
        <source>HIP, with the accepted fixes</source>
        <translation>HIP，含已接受的修复</translation>
    </message>
    <message>
        <source>criticality %1</source>
        <translation>严重程度 %1</translation>
    </message>
    <message>
        <source>owner %1</source>
        <translation>负责人 %1</translation>
    </message>
    <message>
        <source>Reopened: %1</source>
        <translation>已重新打开：%1</translation>
    </message>
    <message>
        <source>Proposal: %1</source>
        <translation>建议方案：%1</translation>
    </message>
    <message>
        <source>and %1 more</source>
        <translation>及另外 %1 项</translation>
    </message>
    <message>
        <source>Also at %1</source>
        <translation>另见于 %1</translation>
    </message>
    <message>
        <source>At %1</source>
        <translation>位于 %1</translation>
    </message>
    <message>
        <source>No.|Finding|Fails as|Criticality|Owner</source>
        <translation>编号|发现项|故障表现|严重程度|负责人</translation>
    </message>
    <message>
        <source>Fails as: %1</source>
        <translation>故障表现：%1</translation>
    </message>
    <message>
        <source>absolute %1, relative %2</source>
        <translation>绝对 %1，相对 %2</translation>
    </message>
    <message>
        <source>Their shapes differ: %1 is %2, and %3 is %4.</source>
        <translation>两者形状不同：%1 为 %2，而 %3 为 %4。</translation>
    </message>
    <message>
        <source>%1 agrees with %2 in all %3 values. Largest error: %4, relative %5.</source>
        <translation>%1 与 %2 的全部 %3 个值均相符。最大误差：%4，相对误差 %5。</translation>
    </message>
    <message>
        <source>Its header is damaged or cut short.</source>
        <translation>其文件头已损坏或被截断。</translation>
    </message>
    <message>
        <source>It is cut short: its shape needs %1 bytes, and it has %2.</source>
        <translation>文件被截断：按其形状需要 %1 字节，实际只有 %2 字节。</translation>
    </message>
    <message>
        <source>Row %1 of its numbers: %2</source>
        <translation>数值的第 %1 行：%2</translation>
    </message>
    <message>
        <source>The comma in &quot;%1&quot; could mark decimals or thousands.</source>
        <translation>“%1”中的逗号既可能是小数点，也可能是千位分隔符。</translation>
    </message>
    <message>
        <source>It is an archive or a workbook. Save the array by itself, as .npy or CSV.</source>
        <translation>这是归档文件或工作簿。请将数组单独保存为 .npy 或 CSV。</translation>
    </message>
    <message>
        <source>not run</source>
        <translation>未运行</translation>
    </message>
    <message>
        <source>Item|Value|By|Date</source>
        <translation>条目|值|记录人|日期</translation>
    </message>
    <message>
        <source>CUDA fallback&apos;s tests</source>
        <translation>CUDA 回退方案的测试</translation>
    </message>
    <message>
        <source>Workload</source>
        <translation>工作负载</translation>
    </message>
    <message>
        <source>declared tolerance</source>
        <translation>声明的容差</translation>
    </message>
    <message>
        <source>reference</source>
        <translation>参考</translation>
    </message>
    <message>
        <source>precision mode</source>
        <translation>精度模式</translation>
    </message>
    <message>
        <source>No workload is validated yet.</source>
        <translation>尚无工作负载通过验证。</translation>
    </message>
    <message>
        <source>Validation: %1 of %2 met, %3 not met, %4 without evidence</source>
        <translation>验证：%2 项中 %1 项满足，%3 项未满足，%4 项无证据</translation>
    </message>
    <message>
        <source>No.|Test run|GPU|Vendor|Date|Commit|File|Results</source>
        <translation>编号|测试运行|GPU|厂商|日期|提交|文件|结果</translation>
    </message>
    <message>
        <source>Test|Port|CUDA fallback|Run|Findings|Message</source>
        <translation>测试|移植版|CUDA 回退方案|运行|发现项|消息</translation>
    </message>
    <message>
        <source>support-matrix entry</source>
        <translation>支持矩阵条目</translation>
    </message>
    <message>
        <source>checked on</source>
        <translation>核对日期</translation>
    </message>
    <message>
        <source>package support</source>
        <translation>软件包支持</translation>
    </message>
    <message>
        <source>operational boundary</source>
        <translation>运维边界</translation>
    </message>
    <message>
        <source>acceptance responsibility</source>
        <translation>验收责任</translation>
    </message>
    <message>
        <source>answered on</source>
        <translation>答复日期</translation>
    </message>
    <message>
        <source>%1: &quot;%2&quot; must be &quot;today&quot; or a past date, written as 2026-03-31.</source>
        <translation>%1：“%2”必须是“today”或过去的日期，写成 2026-03-31 的形式。</translation>
    </message>
    <message>
        <source>%1 takes one file. List the others among the artifacts.</source>
        <translation>%1 只接受一个文件。其余文件请列入构建产物。</translation>
    </message>
    <message>
        <source>AMD stack</source>
        <translation>AMD 软件栈</translation>
    </message>
    <message>
        <source>NVIDIA stack</source>
        <translation>NVIDIA 软件栈</translation>
    </message>
    <message>
        <source>commands</source>
        <translation>命令</translation>
    </message>
    <message>
        <source>lockfile</source>
        <translation>锁文件</translation>
    </message>
    <message>
        <source>environment</source>
        <translation>环境</translation>
    </message>
    <message>
        <source>artifacts</source>
        <translation>构建产物</translation>
    </message>
    <message>
        <source>containers</source>
        <translation>容器</translation>
    </message>
    <message>
        <source>scheduling</source>
        <translation>调度</translation>
    </message>
    <message>
        <source>monitoring</source>
        <translation>监控</translation>
    </message>
    <message>
        <source>offline installation</source>
        <translation>离线安装</translation>
    </message>
    <message>
        <source>recovery</source>
        <translation>恢复</translation>
    </message>
    <message>
        <source>rollback</source>
        <translation>回滚</translation>
    </message>
    <message>
        <source>A vendor needs a name.</source>
        <translation>厂商需要有名称。</translation>
    </message>
    <message>
        <source>Answers of %1</source>
        <translation>%1 的答复</translation>
    </message>
    <message>
        <source>%1 %2</source>
        <translation>%1 %2</translation>
    </message>
    <message>
        <source>%1 That run does not name an AMD GPU.</source>
        <translation>%1 该次运行未注明 AMD GPU。</translation>
    </message>
    <message>
        <source>No imported test is named %1.</source>
        <translation>没有名为 %1 的已导入测试。</translation>
    </message>
    <message>
        <source>Two people have filled this in differently. Settle the conflict.</source>
        <translation>两人填写的内容不同。请裁定此冲突。</translation>
    </message>
    <message>
        <source>Stated by %1: %2</source>
        <translation>由 %1 声明：%2</translation>
    </message>
    <message>
        <source>The workload declares no tolerance.</source>
        <translation>该工作负载未声明容差。</translation>
    </message>
    <message>
        <source>A workload needs a name.</source>
        <translation>工作负载需要有名称。</translation>
    </message>
    <message>
        <source>%1 cannot be negative.</source>
        <translation>%1不能为负数。</translation>
    </message>
    <message>
        <source>No test run names an NVIDIA GPU.</source>
        <translation>没有任何测试运行注明了 NVIDIA GPU。</translation>
    </message>
    <message>
        <source>On NVIDIA&apos;s GPUs</source>
        <translation>在 NVIDIA GPU 上</translation>
    </message>
    <message>
        <source>%1 has a bit for each lane, which takes 64 bits under HIP.</source>
        <translation>%1 中每个 lane 占一位，在 HIP 下需要 64 位。</translation>
    </message>
    <message>
        <source>%1 is read as NVIDIA&apos;s compute capability.</source>
        <translation>%1 被当作 NVIDIA 的计算能力读取。</translation>
    </message>
    <message>
        <source>%2 is passed as %1.</source>
        <translation>%2 作为 %1 传入。</translation>
    </message>
    <message>
        <source>The template argument %1 is %2.</source>
        <translation>模板实参 %1 为 %2。</translation>
    </message>
    <message>
        <source>%1 is %2.</source>
        <translation>%1 为 %2。</translation>
    </message>
    <message>
        <source>The headers could not be precompiled.</source>
        <translation>无法预编译头文件。</translation>
    </message>
    <message>
        <source>%1 holds no HIPIFY statistics: no line says &quot;file &apos;…&apos; statistics:&quot;. Run it with --print-stats, and save its standard error.</source>
        <translation>%1 中没有 HIPIFY 统计信息：没有任何一行写着“file &apos;…&apos; statistics:”。请加上 --print-stats 运行，并保存其标准错误输出。</translation>
    </message>
    <message>
        <source>%1 mixes the statistics of hipify-clang and hipify-perl. Import each as a run of its own.</source>
        <translation>%1 混有 hipify-clang 和 hipify-perl 的统计信息。请分别作为单独的运行导入。</translation>
    </message>
    <message>
        <source>The project now targets %1.</source>
        <translation>项目的目标现为 %1。</translation>
    </message>
    <message>
        <source>Edited inventory (CSV)</source>
        <translation>编辑过的清单 (CSV)</translation>
    </message>
    <message>
        <source>Benchmark and profiler results</source>
        <translation>基准测试和性能分析结果</translation>
    </message>
    <message>
        <source>Test results (JUnit XML)</source>
        <translation>测试结果 (JUnit XML)</translation>
    </message>
    <message>
        <source>Output of rocminfo</source>
        <translation>rocminfo 的输出</translation>
    </message>
    <message>
        <source>A test case has no name.</source>
        <translation>有一个测试用例没有名称。</translation>
    </message>
    <message>
        <source>%1, line %2, cannot be read as JUnit XML: %3</source>
        <translation>%1 第 %2 行无法按 JUnit XML 读取：%3</translation>
    </message>
    <message>
        <source>%1 holds no &lt;testcase&gt;. CTest writes JUnit XML with --output-junit.</source>
        <translation>%1 中没有 &lt;testcase&gt;。CTest 可用 --output-junit 生成 JUnit XML。</translation>
    </message>
    <message>
        <source>The code uses %1: %2 → %3</source>
        <translation>代码使用了 %1：%2 → %3</translation>
    </message>
    <message>
        <source>%1 is not valid JSON: %2 at byte %3.</source>
        <translation>%1 不是有效的 JSON：第 %3 字节处，%2。</translation>
    </message>
    <message>
        <source>%1 needs a header row with the columns cuda and hip.</source>
        <translation>%1 需要含有 cuda 和 hip 两列的表头行。</translation>
    </message>
    <message>
        <source>%1 maps &quot;%2&quot; to &quot;%3&quot;. Each must be one name or one header.</source>
        <translation>%1 将“%2”映射到“%3”。两者都必须是单个名称或单个头文件。</translation>
    </message>
    <message>
        <source>%1 maps %2 to both %3 and %4. Keep one.</source>
        <translation>%1 将 %2 同时映射到 %3 和 %4。请只保留一个。</translation>
    </message>
    <message>
        <source>Reopened: %1. %2</source>
        <translation>已重新打开：%1。%2</translation>
    </message>
    <message>
        <source>%1 is not a usable compilation database: %2</source>
        <translation>%1 不是可用的编译数据库：%2</translation>
    </message>
    <message>
        <source>the file is empty.</source>
        <translation>文件为空。</translation>
    </message>
    <message>
        <source>it is not valid JSON (line %1: %2).</source>
        <translation>不是有效的 JSON（第 %1 行：%2）。</translation>
    </message>
    <message>
        <source>it must be a JSON array of compile commands.</source>
        <translation>必须是由编译命令组成的 JSON 数组。</translation>
    </message>
    <message>
        <source>entry %1 has no &quot;file&quot;.</source>
        <translation>条目 %1 没有“file”。</translation>
    </message>
    <message>
        <source>entry %1 has neither &quot;command&quot; nor &quot;arguments&quot;.</source>
        <translation>条目 %1 既没有“command”也没有“arguments”。</translation>
    </message>
    <message>
        <source>Part of the command is missing. %1</source>
        <translation>命令缺失了一部分。%1</translation>
    </message>
    <message>
        <source>%1 has no git revision &quot;%2&quot;.</source>
        <translation>%1 没有 git 修订版本“%2”。</translation>
    </message>
    <message>
        <source>Its name is not UTF-8, so it was not read. Rename it.</source>
        <translation>其名称不是 UTF-8，因此未读取。请重命名。</translation>
    </message>
    <message>
        <source>Cannot scan %1: it does not exist.</source>
        <translation>无法扫描 %1：它不存在。</translation>
    </message>
    <message>
        <source>A pipe, socket or device. It was not opened.</source>
        <translation>管道、套接字或设备，未打开。</translation>
    </message>
    <message>
        <source>The file does not exist. If the build generates it, build first.</source>
        <translation>文件不存在。如果它由构建生成，请先构建。</translation>
    </message>
    <message>
        <source>%1 is not a ROCm installation: it has no include/hip/hip_runtime.h.</source>
        <translation>%1 不是 ROCm 安装目录：其中没有 include/hip/hip_runtime.h。</translation>
    </message>
    <message>
        <source>The folder %1 could not be read, so nothing in it was examined.</source>
        <translation>无法读取文件夹 %1，因此其中的内容均未分析。</translation>
    </message>
    <message>
        <source>The database was made with the repository at %1. Its paths were mapped to this checkout.</source>
        <translation>生成数据库时仓库位于 %1。其中的路径已映射到当前检出目录。</translation>
    </message>
    <message>
        <source>There is no compilation database, so its options were guessed.</source>
        <translation>没有编译数据库，因此其选项是猜测的。</translation>
    </message>
    <message>
        <source>No database entry builds this file, so its options were guessed.</source>
        <translation>没有数据库条目构建此文件，因此其选项是猜测的。</translation>
    </message>
    <message>
        <source>There are no ROCm headers, so it was parsed against built-in declarations.</source>
        <translation>没有 ROCm 头文件，因此是依据内置声明解析的。</translation>
    </message>
    <message>
        <source>There is no CUDA toolkit, so it was parsed against built-in declarations.</source>
        <translation>没有 CUDA 工具包，因此是依据内置声明解析的。</translation>
    </message>
    <message>
        <source>Excluded by the pattern %1.</source>
        <translation>被模式 %1 排除。</translation>
    </message>
    <message>
        <source>Excluded by the pattern %1: %2</source>
        <translation>被模式 %1 排除：%2</translation>
    </message>
    <message>
        <source>It is measured in %1 and %2, but the latter records no tuning.</source>
        <translation>它已在 %1 和 %2 中测量，但后者未记录调优。</translation>
    </message>
    <message>
        <source>It is measured in %1 and %2, which records its tuning.</source>
        <translation>它已在 %1 和 %2 中测量，且后者记录了调优。</translation>
    </message>
    <message>
        <source>No open finding ties it to one vendor.</source>
        <translation>没有未解决的发现项使它依赖单一厂商。</translation>
    </message>
    <message>
        <source>Its unit fails the check for %1.</source>
        <translation>其所在单元未通过针对 %1 的检查。</translation>
    </message>
    <message>
        <source>Its unit has not been checked for %1.</source>
        <translation>其所在单元尚未针对 %1 进行检查。</translation>
    </message>
    <message>
        <source>Its unit passes the check for %1.</source>
        <translation>其所在单元通过了针对 %1 的检查。</translation>
    </message>
    <message>
        <source>Unknown target &quot;%1&quot;. The targets are %2.</source>
        <translation>未知目标“%1”。可用的目标为 %2。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has no ROCm version after the @. Write it as in gfx942@7.0.</source>
        <translation>“%1”的 @ 之后没有 ROCm 版本。请写成 gfx942@7.0 的形式。</translation>
    </message>
    <message>
        <source>%1 cannot be &quot;%2&quot;. It is one of: %3.</source>
        <translation>%1 不能是“%2”。可选值：%3。</translation>
    </message>
    <message>
        <source>%1, %2: %3</source>
        <translation>%1，%2：%3</translation>
    </message>
    <message>
        <source>%1: nothing is recorded.</source>
        <translation>%1：没有任何记录。</translation>
    </message>
    <message>
        <source>%1 lacks: %2.</source>
        <translation>%1 缺少：%2。</translation>
    </message>
    <message>
        <source>No workload declares a tolerance.</source>
        <translation>没有任何工作负载声明了容差。</translation>
    </message>
    <message>
        <source>%1, %2: %3.</source>
        <translation>%1，%2：%3。</translation>
    </message>
    <message>
        <source>%1 is validated.</source>
        <translation>%1 已通过验证。</translation>
    </message>
    <message>
        <source>No workload has met a tolerance.</source>
        <translation>没有任何工作负载满足容差。</translation>
    </message>
    <message>
        <source>Every CUDA unit is excluded.</source>
        <translation>所有 CUDA 单元均被排除。</translation>
    </message>
    <message>
        <source>&quot;%1&quot;: %2</source>
        <translation>“%1”：%2</translation>
    </message>
    <message>
        <source>&quot;%1&quot;, in %2: %3</source>
        <translation>“%1”（%2）：%3</translation>
    </message>
    <message>
        <source>Reproducible build</source>
        <translation>构建可复现</translation>
    </message>
    <message>
        <source>Declared tolerances met</source>
        <translation>满足声明的容差</translation>
    </message>
    <message>
        <source>Representative performance</source>
        <translation>性能具有代表性</translation>
    </message>
    <message>
        <source>Nothing was measured on an AMD GPU.</source>
        <translation>未在 AMD GPU 上做过任何测量。</translation>
    </message>
    <message>
        <source>Qualified deployment</source>
        <translation>部署验证合格</translation>
    </message>
    <message>
        <source>Validated fallback</source>
        <translation>回退方案经过验证</translation>
    </message>
    <message>
        <source>Ready: all %1 conditions are met</source>
        <translation>已就绪：全部 %1 个条件均满足</translation>
    </message>
    <message>
        <source>Not ready: %1 of %2 conditions met, %3 not met, %4 without evidence</source>
        <translation>未就绪：%2 个条件中 %1 个满足，%3 个未满足，%4 个无证据</translation>
    </message>
    <message>
        <source>Not shown to be ready: %1 of %2 conditions met, %3 not met, %4 without evidence</source>
        <translation>尚不能证明就绪：%2 个条件中 %1 个满足，%3 个未满足，%4 个无证据</translation>
    </message>
    <message>
        <source>And %1 more.</source>
        <translation>另有 %1 项。</translation>
    </message>
    <message>
        <source>Findings|Count|Unowned|No evidence</source>
        <translation>发现项|数量|无负责人|无证据</translation>
    </message>
    <message>
        <source>Silently wrong</source>
        <translation>静默出错</translation>
    </message>
    <message>
        <source>Critical</source>
        <translation>严重</translation>
    </message>
    <message>
        <source>Reopened</source>
        <translation>已重新打开</translation>
    </message>
    <message>
        <source>Not examined in the last scan</source>
        <translation>上次扫描中未分析</translation>
    </message>
    <message>
        <source>Open|Unowned|Critical|High|Medium|Low|Unassessed|Resolved</source>
        <translation>未解决|无负责人|严重|高|中|低|未评估|已解决</translation>
    </message>
    <message>
        <source>&#x2003;suggested: %1</source>
        <translation> 建议：%1</translation>
    </message>
    <message>
        <source>All</source>
        <translation>全部</translation>
    </message>
    <message>
        <source>Layer</source>
        <translation>层面</translation>
    </message>
    <message>
        <source>Units|Required|Examined|Partial|Tokens only|Failed|Excluded</source>
        <translation>单元|应分析|已分析|部分解析|仅词法|失败|已排除</translation>
    </message>
    <message>
        <source>CUDA</source>
        <translation>CUDA</translation>
    </message>
    <message>
        <source>Target|Passed|Failed|Not run</source>
        <translation>目标|通过|失败|未运行</translation>
    </message>
    <message>
        <source>Open findings over time</source>
        <translation>未解决发现项的变化趋势</translation>
    </message>
    <message>
        <source>now</source>
        <translation>现在</translation>
    </message>
    <message>
        <source>The port has no counterpart of %1.</source>
        <translation>移植版中没有与 %1 对应的文件。</translation>
    </message>
    <message>
        <source>The port&apos;s %1 was not read.</source>
        <translation>未读取移植版的 %1。</translation>
    </message>
    <message>
        <source>Cannot compare with the port at %1: it is not a folder.</source>
        <translation>无法与位于 %1 的移植版比较：它不是文件夹。</translation>
    </message>
    <message>
        <source>Python package</source>
        <translation>Python 包</translation>
    </message>
    <message>
        <source>binary</source>
        <translation>二进制文件</translation>
    </message>
    <message>
        <source>build</source>
        <translation>构建</translation>
    </message>
    <message>
        <source>deployment</source>
        <translation>部署</translation>
    </message>
    <message>
        <source>added by hand</source>
        <translation>手动添加</translation>
    </message>
    <message>
        <source>library</source>
        <translation>库</translation>
    </message>
    <message>
        <source>Inventory CSV</source>
        <translation>清单 CSV</translation>
    </message>
    <message>
        <source>JSON</source>
        <translation>JSON</translation>
    </message>
    <message>
        <source>SARIF</source>
        <translation>SARIF</translation>
    </message>
    <message>
        <source>Cannot write the packet to %1: it is a file.</source>
        <translation>无法将材料包写入 %1：它是一个文件。</translation>
    </message>
    <message>
        <source>%1 is left out. %2</source>
        <translation>已略去 %1。%2</translation>
    </message>
    <message>
        <source>Rule</source>
        <translation>规则</translation>
    </message>
    <message>
        <source>Findings</source>
        <translation>发现项</translation>
    </message>
    <message>
        <source>Occurrences</source>
        <translation>出现位置</translation>
    </message>
    <message>
        <source>Files</source>
        <translation>文件</translation>
    </message>
    <message>
        <source>Examined %1 / %2 units (CUDA: %3 / %4)</source>
        <translation>已分析 %1 / %2 个单元（CUDA：%3 / %4）</translation>
    </message>
    <message>
        <source>Units: %1</source>
        <translation>单元：%1</translation>
    </message>
    <message>
        <source>Note: %1</source>
        <translation>注意：%1</translation>
    </message>
    <message>
        <source>Targets: %1</source>
        <translation>目标：%1</translation>
    </message>
    <message>
        <source>Findings: %1</source>
        <translation>发现项：%1</translation>
    </message>
    <message>
        <source>The header of BabelStream&apos;s table gives no units that Portside knows.</source>
        <translation>BabelStream 表格的表头未给出 Portside 能识别的单位。</translation>
    </message>
    <message>
        <source>BabelStream&apos;s own validation failed.</source>
        <translation>BabelStream 自身的验证失败。</translation>
    </message>
    <message>
        <source>The row &quot;%1&quot; does not have BabelStream&apos;s five columns.</source>
        <translation>“%1”行不具备 BabelStream 的五列。</translation>
    </message>
    <message>
        <source>%1 has no real_time with a time_unit.</source>
        <translation>%1 没有带 time_unit 的 real_time。</translation>
    </message>
    <message>
        <source>Its layout is unknown. This JSON is not from Google Benchmark, NVBench or hyperfine.</source>
        <translation>其格式未知。此 JSON 并非来自 Google Benchmark、NVBench 或 hyperfine。</translation>
    </message>
    <message>
        <source>%1 did not run: %2</source>
        <translation>%1 未运行：%2</translation>
    </message>
    <message>
        <source>A time of %1 is not a number of zero or more.</source>
        <translation>%1 的某个耗时不是大于或等于零的数字。</translation>
    </message>
    <message>
        <source>%1 has no times.</source>
        <translation>%1 没有耗时数据。</translation>
    </message>
    <message>
        <source>It has no total time or no count.</source>
        <translation>它没有总耗时或没有次数。</translation>
    </message>
    <message>
        <source>The row of units under the header is missing.</source>
        <translation>表头下方缺少单位行。</translation>
    </message>
    <message>
        <source>The table needs a column for the name, and one for a time or a throughput.</source>
        <translation>表格需要一列名称，以及一列耗时或吞吐量。</translation>
    </message>
    <message>
        <source>It has no time and no throughput.</source>
        <translation>它既没有耗时也没有吞吐量。</translation>
    </message>
    <message>
        <source>Its mean lies outside its minimum and maximum. Check their units.</source>
        <translation>其平均值不在最小值和最大值之间。请检查单位。</translation>
    </message>
    <message>
        <source>%1 has no unit. Give one in its title, as in &quot;%1 (GB/s)&quot;.</source>
        <translation>%1 没有单位。请在列标题中注明，如“%1 (GB/s)”。</translation>
    </message>
    <message>
        <source>%1 is &quot;%2&quot;. Write a plain number or a size such as 4 KiB, or make it part of the name.</source>
        <translation>%1 为“%2”。请写成普通数字或 4 KiB 之类的大小，或将其并入名称。</translation>
    </message>
    <message>
        <source>The scope is &quot;%1&quot;, and must be kernel, program or service.</source>
        <translation>计时范围为“%1”，但必须是 kernel、program 或 service。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; and &quot;%2&quot; count as two benchmarks.</source>
        <translation>“%1”和“%2”计为两个基准测试。</translation>
    </message>
    <message>
        <source>Its layout is unknown. It is not from a profiler or harness that Portside reads, and no row has the plain CSV&apos;s titles, such as name and time (ms).</source>
        <translation>其格式未知。它并非来自 Portside 能读取的性能分析器或测试框架，也没有任何一行含有通用 CSV 的列标题，如 name 和 time (ms)。</translation>
    </message>
    <message>
        <source>Map its columns to those.</source>
        <translation>请将其各列映射到这些标题。</translation>
    </message>
    <message>
        <source>Line %1: The JSON is damaged or cut short (%2).</source>
        <translation>第 %1 行：JSON 已损坏或被截断（%2）。</translation>
    </message>
    <message>
        <source>It is a workbook or an archive. Save it as CSV, and import that.</source>
        <translation>这是工作簿或归档文件。请另存为 CSV 后再导入。</translation>
    </message>
    <message>
        <source>It is compressed. Unpack it first.</source>
        <translation>这是压缩文件。请先解压。</translation>
    </message>
    <message>
        <source>It is empty.</source>
        <translation>内容为空。</translation>
    </message>
    <message>
        <source>It holds no results.</source>
        <translation>其中没有结果。</translation>
    </message>
    <message>
        <source>One of its benchmarks has no name.</source>
        <translation>其中有一个基准测试没有名称。</translation>
    </message>
    <message>
        <source>Row %1: The file ends in the middle of this row.</source>
        <translation>第 %1 行：文件在此行中途结束。</translation>
    </message>
    <message>
        <source>A quote is opened and never closed.</source>
        <translation>有一个引号未闭合。</translation>
    </message>
    <message>
        <source>It has more cells than the header. Put quotes around a cell that holds the separator.</source>
        <translation>其单元格多于表头。含有分隔符的单元格请加引号。</translation>
    </message>
    <message>
        <source>%1 is empty.</source>
        <translation>%1 为空。</translation>
    </message>
    <message>
        <source>%1 is &quot;%2&quot;, which is not a number of zero or more.</source>
        <translation>%1 为“%2”，不是大于或等于零的数字。</translation>
    </message>
    <message>
        <source>%1 is &quot;%2&quot;, which is not a count.</source>
        <translation>%1 为“%2”，不是有效的次数。</translation>
    </message>
    <message>
        <source>%1 has no unit. Give one in its title, as in &quot;%1 (ms)&quot;.</source>
        <translation>%1 没有单位。请在列标题中注明，如“%1 (ms)”。</translation>
    </message>
    <message>
        <source>Row %1: %2</source>
        <translation>第 %1 行：%2</translation>
    </message>
    <message>
        <source>Its timestamps have only zeros after 15 digits, as when a spreadsheet has rounded them. Durations may be off by %1 ns. Import the profiler&apos;s own file.</source>
        <translation>其时间戳在 15 位之后全是零，像是被电子表格舍入过。耗时可能有 %1 ns 的偏差。请导入性能分析器的原始文件。</translation>
    </message>
    <message>
        <source>%1 is &quot;%2&quot;, which is not a timestamp.</source>
        <translation>%1 为“%2”，不是时间戳。</translation>
    </message>
    <message>
        <source>Its code or options have changed since it was checked.</source>
        <translation>检查之后，其代码或选项已变更。</translation>
    </message>
    <message>
        <source>Closing needs evidence: a test, a link or a file.</source>
        <translation>关闭需要证据：测试、链接或文件。</translation>
    </message>
    <message>
        <source>The status &quot;%1&quot; needs a reason.</source>
        <translation>状态“%1”需要理由。</translation>
    </message>
    <message>
        <source>Its reason was removed.</source>
        <translation>其理由已被移除。</translation>
    </message>
    <message>
        <source>Release</source>
        <translation>发行版本</translation>
    </message>
    <message>
        <source>Package source</source>
        <translation>软件包来源</translation>
    </message>
    <message>
        <source>Licence evidence</source>
        <translation>许可证证据</translation>
    </message>
    <message>
        <source>Redistribution evidence</source>
        <translation>再分发证据</translation>
    </message>
    <message>
        <source>Status</source>
        <translation>状态</translation>
    </message>
    <message>
        <source>Owner</source>
        <translation>负责人</translation>
    </message>
    <message>
        <source>Criticality</source>
        <translation>严重程度</translation>
    </message>
    <message>
        <source>Acceptance workload</source>
        <translation>验收工作负载</translation>
    </message>
    <message>
        <source>Revisit when</source>
        <translation>复查条件</translation>
    </message>
    <message>
        <source>Split off from</source>
        <translation>拆分自</translation>
    </message>
    <message>
        <source>Same finding</source>
        <translation>同一发现项</translation>
    </message>
    <message>
        <source>Comment</source>
        <translation>评论</translation>
    </message>
    <message>
        <source>Fix</source>
        <translation>修复</translation>
    </message>
    <message>
        <source>A fix that was accepted earlier</source>
        <translation>先前接受的修复</translation>
    </message>
    <message>
        <source>A finding needs a title.</source>
        <translation>发现项需要有标题。</translation>
    </message>
    <message>
        <source>Its code has changed since it was resolved.</source>
        <translation>解决之后，其代码已变更。</translation>
    </message>
    <message>
        <source>Its compiler options have changed since it was resolved.</source>
        <translation>解决之后，其编译器选项已变更。</translation>
    </message>
    <message>
        <source>It was resolved for the target %1, and not for %2.</source>
        <translation>它是针对目标 %1 解决的，而不是 %2。</translation>
    </message>
    <message>
        <source>The catalog has changed since it was resolved.</source>
        <translation>解决之后，对照表已变更。</translation>
    </message>
    <message>
        <source>The pinned %1 has changed from %2 to %3.</source>
        <translation>锁定的 %1 已从 %2 变为 %3。</translation>
    </message>
    <message>
        <source>The test %1 passed in the run &quot;%2&quot;.</source>
        <translation>测试 %1 在运行“%2”中通过。</translation>
    </message>
    <message>
        <source>The test %1 failed in the run &quot;%2&quot;.</source>
        <translation>测试 %1 在运行“%2”中失败。</translation>
    </message>
    <message>
        <source>The repository has no such file.</source>
        <translation>仓库中没有此文件。</translation>
    </message>
    <message>
        <source>%1 cleared</source>
        <translation>已清除%1</translation>
    </message>
    <message>
        <source>cleared by %1</source>
        <translation>由 %1 清除</translation>
    </message>
    <message>
        <source>“%1” by %2</source>
        <translation>%2 设为“%1”</translation>
    </message>
    <message>
        <source>%1 becomes %2.</source>
        <translation>%1 转换为 %2。</translation>
    </message>
    <message>
        <source>tiles above 64 threads</source>
        <translation>超过 64 个线程的 tile</translation>
    </message>
    <message>
        <source>nested tiles</source>
        <translation>嵌套 tile</translation>
    </message>
    <message>
        <source>Partition the block directly.</source>
        <translation>直接划分线程块。</translation>
    </message>
    <message>
        <source>%1 depends on how NVIDIA&apos;s driver manages a process.</source>
        <translation>%1 依赖于 NVIDIA 驱动管理进程的方式。</translation>
    </message>
    <message>
        <source>%1 becomes %2, with the cast, argument or include that HIP needs.</source>
        <translation>%1 转换为 %2，并加上 HIP 所需的类型转换、实参或头文件。</translation>
    </message>
    <message>
        <source>%1 compiles CUDA at run time</source>
        <translation>%1 在运行时编译 CUDA</translation>
    </message>
    <message>
        <source>%1 is not in the catalog</source>
        <translation>%1 不在对照表中</translation>
    </message>
    <message>
        <source>Pass %1, or set CMAKE_HIP_ARCHITECTURES or PYTORCH_ROCM_ARCH to %2.</source>
        <translation>传入 %1，或将 CMAKE_HIP_ARCHITECTURES 或 PYTORCH_ROCM_ARCH 设为 %2。</translation>
    </message>
    <message>
        <source>Link %1.</source>
        <translation>链接 %1。</translation>
    </message>
    <message>
        <source>%1 is allocated in device memory.</source>
        <translation>%1 分配在设备内存中。</translation>
    </message>
    <message>
        <source>%1 sets up a container for NVIDIA</source>
        <translation>%1 配置的是面向 NVIDIA 的容器</translation>
    </message>
    <message>
        <source>Test for the feature itself, or read gcnArchName.</source>
        <translation>直接检测所需特性，或读取 gcnArchName。</translation>
    </message>
    <message>
        <source>%1 is launched from device code</source>
        <translation>%1 是从设备代码启动的</translation>
    </message>
    <message>
        <source>Launch it from the host, or turn the nested launches into a work queue.</source>
        <translation>改为从主机启动，或将嵌套启动改成工作队列。</translation>
    </message>
    <message>
        <source>%1 belongs to %2.</source>
        <translation>%1 属于 %2。</translation>
    </message>
    <message>
        <source>%1 does not support %2.</source>
        <translation>%1 不支持 %2。</translation>
    </message>
    <message>
        <source>%1 uses NVIDIA&apos;s matrix instructions</source>
        <translation>%1 使用了 NVIDIA 的矩阵指令</translation>
    </message>
    <message>
        <source>The target has no matrix instructions. Use hipBLAS or plain arithmetic.</source>
        <translation>目标没有矩阵指令。请使用 hipBLAS 或普通算术运算。</translation>
    </message>
    <message>
        <source>Managed memory migrates only with XNACK</source>
        <translation>托管内存只有启用 XNACK 才会迁移</translation>
    </message>
    <message>
        <source>Run with HSA_XNACK=1, or allocate on the device and copy.</source>
        <translation>以 HSA_XNACK=1 运行，或在设备上分配并拷贝。</translation>
    </message>
    <message>
        <source>The file is compiled with %1.</source>
        <translation>该文件使用 %1 编译。</translation>
    </message>
    <message>
        <source>Floating-point atomics differ in order and speed</source>
        <translation>浮点原子操作的顺序和速度不同</translation>
    </message>
    <message>
        <source>Compare sums within a tolerance. Use -munsafe-fp-atomics only on ordinary device memory.</source>
        <translation>在容差范围内比较求和结果。仅对普通设备内存使用 -munsafe-fp-atomics。</translation>
    </message>
    <message>
        <source>%1 adds floating-point values, in an order that differs between GPUs.</source>
        <translation>%1 累加浮点值，其顺序因 GPU 而异。</translation>
    </message>
    <message>
        <source>FP8 is encoded differently on the target</source>
        <translation>FP8 在目标上的编码不同</translation>
    </message>
    <message>
        <source>%1 has no TF32 instructions, so precision and speed will both differ.</source>
        <translation>%1 没有 TF32 指令，因此精度和速度都会不同。</translation>
    </message>
    <message>
        <source>TF32 arithmetic differs on AMD GPUs</source>
        <translation>TF32 运算在 AMD GPU 上有所不同</translation>
    </message>
    <message>
        <source>Choose the precision explicitly, and check the results against your tolerances.</source>
        <translation>显式选定精度，并按您的容差核对结果。</translation>
    </message>
    <message>
        <source>A loop multiplies the elements of a row by those of a column.</source>
        <translation>有一个循环将一行的元素与一列的元素相乘。</translation>
    </message>
    <message>
        <source>%1 multiplies tiles on NVIDIA&apos;s tensor cores.</source>
        <translation>%1 在 NVIDIA 的 Tensor Core 上做分块乘法。</translation>
    </message>
    <message>
        <source>%1 is an instruction for NVIDIA GPUs.</source>
        <translation>%1 是 NVIDIA GPU 的指令。</translation>
    </message>
    <message>
        <source>%1 %2.</source>
        <translation>%1 %2。</translation>
    </message>
    <message>
        <source>Each lane writes %1.</source>
        <translation>每个 lane 都写入 %1。</translation>
    </message>
    <message>
        <source>Each lane spins here until it has the lock.</source>
        <translation>每个 lane 都在此自旋，直到获得锁。</translation>
    </message>
    <message>
        <source>Use warpSize in device code and the device&apos;s warpSize property on the host. Size arrays for 64 lanes.</source>
        <translation>在设备代码中使用 warpSize，在主机端使用设备的 warpSize 属性。按 64 个 lane 确定数组大小。</translation>
    </message>
    <message>
        <source>%1 differs between host and device</source>
        <translation>%1 在主机端和设备端不同</translation>
    </message>
    <message>
        <source>%1 passes a member mask of the wrong width</source>
        <translation>%1 传入的成员掩码宽度不对</translation>
    </message>
    <message>
        <source>%1 works on groups of 32 threads on every GPU.</source>
        <translation>%1 在所有 GPU 上都以 32 个线程为一组工作。</translation>
    </message>
    <message>
        <source>The array has %1 elements.</source>
        <translation>该数组有 %1 个元素。</translation>
    </message>
    <message>
        <source>%1 spans the whole wavefront.</source>
        <translation>%1 跨越整个 wavefront。</translation>
    </message>
    <message>
        <source>%1 is launched here.</source>
        <translation>%1 在此处启动。</translation>
    </message>
    <message>
        <source>%1</source>
        <translation>%1</translation>
    </message>
    <message>
        <source>%1 needs ROCm %2 or later.</source>
        <translation>%1 需要 ROCm %2 或更高版本。</translation>
    </message>
    <message>
        <source>%1 is experimental and may change.</source>
        <translation>%1 是实验性的，可能会变化。</translation>
    </message>
    <message>
        <source>A build folder. Its scripts and binaries were not examined.</source>
        <translation>构建文件夹。其中的脚本和二进制文件未分析。</translation>
    </message>
    <message>
        <source>A Python environment. Nothing in it was examined.</source>
        <translation>Python 环境。其中的内容均未分析。</translation>
    </message>
    <message>
        <source>The folder could not be read.</source>
        <translation>无法读取该文件夹。</translation>
    </message>
    <message>
        <source>A submodule. It was examined like the rest.</source>
        <translation>子模块。已与其余内容一样分析。</translation>
    </message>
    <message>
        <source>A submodule that is not checked out. Run git submodule update --init.</source>
        <translation>未检出的子模块。请运行 git submodule update --init。</translation>
    </message>
    <message>
        <source>Cannot scan: %1 is missing. Install Portside again.</source>
        <translation>无法扫描：缺少 %1。请重新安装 Portside。</translation>
    </message>
    <message>
        <source>%1 changed during the scan.</source>
        <translation>%1 在扫描期间发生了变更。</translation>
    </message>
    <message>
        <source>Only its tokens were examined.</source>
        <translation>仅对其做了词法分析。</translation>
    </message>
    <message>
        <source>No parse included this header, so it was parsed on its own.</source>
        <translation>没有任何解析包含此头文件，因此对它做了单独解析。</translation>
    </message>
    <message>
        <source>It is compiled at run time, so its options were guessed.</source>
        <translation>它在运行时编译，因此其选项是猜测的。</translation>
    </message>
    <message>
        <source>%1 did not start: %2</source>
        <translation>%1 未能启动：%2</translation>
    </message>
    <message>
        <source>Clang needed more than %1 MiB of memory.</source>
        <translation>Clang 所需内存超过 %1 MiB。</translation>
    </message>
    <message>
        <source>Clang crashed.</source>
        <translation>Clang 崩溃。</translation>
    </message>
    <message>
        <source>Clang crashed: %1</source>
        <translation>Clang 崩溃：%1</translation>
    </message>
    <message>
        <source>%1 is not UTF-8 text. Save the file as &quot;CSV UTF-8&quot;.</source>
        <translation>%1 不是 UTF-8 文本。请将文件另存为“CSV UTF-8”。</translation>
    </message>
    <message>
        <source>The project has no finding %1. Is the file from another project, or from a later scan?</source>
        <translation>项目中没有发现项 %1。该文件是否来自其他项目或之后的扫描？</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not the id of a finding. Leave the id of a new row empty.</source>
        <translation>“%1”不是发现项的 id。新增行的 id 请留空。</translation>
    </message>
    <message>
        <source>%1, row %2: %3</source>
        <translation>%1，第 %2 行：%3</translation>
    </message>
    <message>
        <source>%1 is a workbook. Save it as CSV, and import that.</source>
        <translation>%1 是工作簿。请另存为 CSV 后再导入。</translation>
    </message>
    <message>
        <source>%1 has no header row with the inventory&apos;s columns, such as file_module, owner and id.</source>
        <translation>%1 没有包含清单各列（如 file_module、owner 和 id）的表头行。</translation>
    </message>
    <message>
        <source>The file ends in the middle of this row.</source>
        <translation>文件在此行中途结束。</translation>
    </message>
    <message>
        <source>%1 is not a Portside project.</source>
        <translation>%1 不是 Portside 项目。</translation>
    </message>
    <message>
        <source>Cannot use the project %1: %2.</source>
        <translation>无法使用项目 %1：%2。</translation>
    </message>
    <message>
        <source>Cannot open the project %1: it does not exist.</source>
        <translation>无法打开项目 %1：它不存在。</translation>
    </message>
    <message>
        <source>%1 was scanned again during the check. Run the check again.</source>
        <translation>%1 在检查期间被重新扫描。请重新运行检查。</translation>
    </message>
    <message>
        <source>%1 has no scan %2.</source>
        <translation>%1 没有第 %2 次扫描。</translation>
    </message>
    <message>
        <source>Cannot back up %1 before its upgrade: %2.</source>
        <translation>无法在升级前备份 %1：%2。</translation>
    </message>
    <message>
        <source>It is machine code for NVIDIA GPUs.</source>
        <translation>它是 NVIDIA GPU 的机器码。</translation>
    </message>
    <message>
        <source>It holds NVIDIA device code, in %1.</source>
        <translation>它的 %1 中含有 NVIDIA 设备代码。</translation>
    </message>
    <message>
        <source>It is linked to %1.</source>
        <translation>它链接了 %1。</translation>
    </message>
    <message>
        <source>It calls %1.</source>
        <translation>它调用了 %1。</translation>
    </message>
    <message>
        <source>It is a fatbin of NVIDIA device code.</source>
        <translation>它是 NVIDIA 设备代码的 fatbin。</translation>
    </message>
    <message>
        <source>It is PTX for %1.</source>
        <translation>它是面向 %1 的 PTX。</translation>
    </message>
    <message>
        <source>The file is empty.</source>
        <translation>文件为空。</translation>
    </message>
    <message>
        <source>It is a Git LFS pointer. Run git lfs pull, then scan again.</source>
        <translation>它是 Git LFS 指针。请运行 git lfs pull，然后重新扫描。</translation>
    </message>
    <message>
        <source>It is NVIDIA&apos;s own %1.</source>
        <translation>它是 NVIDIA 自家的 %1。</translation>
    </message>
    <message>
        <source>The notebook is not valid JSON: %1 at byte %2.</source>
        <translation>该 notebook 不是有效的 JSON：第 %2 字节处，%1。</translation>
    </message>
    <message>
        <source>The notebook has no list of cells. Save it in notebook format 4.</source>
        <translation>该 notebook 没有单元格列表。请以 notebook 格式 4 保存。</translation>
    </message>
    <message>
        <source>%1, line %2: %3</source>
        <translation>%1，第 %2 行：%3</translation>
    </message>
    <message>
        <source>git left a merge conflict here. Keep the lines of both sides, and delete the markers.</source>
        <translation>git 在此留下了合并冲突。请保留双方的行，并删除冲突标记。</translation>
    </message>
    <message>
        <source>This is not a Portside sync file.</source>
        <translation>这不是 Portside 同步文件。</translation>
    </message>
    <message>
        <source>Cannot write %1: it is a link.</source>
        <translation>无法写入 %1：它是链接。</translation>
    </message>
    <message>
        <source>%1: the event %2 was edited after it was written. Restore the file from git.</source>
        <translation>%1：事件 %2 在写入后被编辑过。请从 git 恢复该文件。</translation>
    </message>
    <message>
        <source>The check was not run, as no ROCm headers were found. Name their folder in the project&apos;s settings, with --rocm-path or in ROCM_PATH. On Debian, portside-fetch-rocm fetches them. No GPU is needed.</source>
        <translation>未找到 ROCm 头文件，因此未运行检查。请在项目设置中、通过 --rocm-path 或在 ROCM_PATH 中指定其文件夹。在 Debian 上可用 portside-fetch-rocm 获取。无需 GPU。</translation>
    </message>
    <message>
        <source>Cannot check: the repository is not at %1.</source>
        <translation>无法检查：仓库不在 %1。</translation>
    </message>
    <message>
        <source>Clang: %1</source>
        <translation>Clang：%1</translation>
    </message>
    <message>
        <source>Its fixes have changed since it was checked.</source>
        <translation>检查之后，其修复已变更。</translation>
    </message>
    <message>
        <source>Suggested class</source>
        <translation>建议类别</translation>
    </message>
    <message>
        <source>Fails as</source>
        <translation>故障表现</translation>
    </message>
    <message>
        <source>Detection</source>
        <translation>检出情况</translation>
    </message>
    <message>
        <source>State</source>
        <translation>状态</translation>
    </message>
    <message>
        <source>Path</source>
        <translation>路径</translation>
    </message>
    <message>
        <source>Mine</source>
        <translation>我负责的</translation>
    </message>
    <message>
        <source>Unowned</source>
        <translation>无负责人</translation>
    </message>
    <message>
        <source>Unclassified</source>
        <translation>未分类</translation>
    </message>
    <message>
        <source>New or changed</source>
        <translation>新增或已变更</translation>
    </message>
    <message>
        <source>To settle</source>
        <translation>待裁定</translation>
    </message>
    <message>
        <source>Cannot make a dual-build patch: %1 exists already.</source>
        <translation>无法生成双构建补丁：%1 已存在。</translation>
    </message>
    <message>
        <source>Cannot make a patch for %1.</source>
        <translation>无法为 %1 生成补丁。</translation>
    </message>
    <message>
        <source>Cannot write %1: it is a source file of the repository. Choose another folder.</source>
        <translation>无法写入 %1：它是仓库的源文件。请选择其他文件夹。</translation>
    </message>
    <message>
        <source>%1 has changed since the last scan. Scan again first.</source>
        <translation>上次扫描之后 %1 已变更。请先重新扫描。</translation>
    </message>
    <message>
        <source>Contents</source>
        <translation>目录</translation>
    </message>
    <message>
        <source>Page %1 of %2</source>
        <translation>第 %1 页，共 %2 页</translation>
    </message>
    <message>
        <source>**Evidence that closes it.** A test that runs the call on the target and checks its effect.</source>
        <translation>**关闭所需证据。** 在目标上运行该调用并核对其效果的测试。</translation>
    </message>
    <message>
        <source>**Source.** HIPIFY&apos;s tables and the ROCm 7.2.4 headers.</source>
        <translation>**来源。** HIPIFY 表和 ROCm 7.2.4 头文件。</translation>
    </message>
    <message>
        <source>**Evidence that closes it.** The unit compiles for the target, and a test compares the results.</source>
        <translation>**关闭所需证据。** 该单元能针对目标编译，且有测试比较结果。</translation>
    </message>
    <message>
        <source>**Source.** HIP&apos;s change log and the ROCm 7.2.4 headers.</source>
        <translation>**来源。** HIP 的变更日志和 ROCm 7.2.4 头文件。</translation>
    </message>
    <message>
        <source>**Where.** Every target.</source>
        <translation>**影响范围。** 所有目标。</translation>
    </message>
    <message>
        <source>**Fix.** Build each module for the target with `--genco` or hipRTC. Check code that relies on the context stack, on `fork()` or on sharing memory between processes.</source>
        <translation>**修复。** 用 `--genco` 或 hipRTC 针对目标构建每个模块。核查依赖上下文栈、`fork()` 或进程间共享内存的代码。</translation>
    </message>
    <message>
        <source>**Source.** HIP&apos;s porting guide for the driver API.</source>
        <translation>**来源。** HIP 的驱动 API 移植指南。</translation>
    </message>
    <message>
        <source>**Source.** The ROCm 7.2.4 headers.</source>
        <translation>**来源。** ROCm 7.2.4 头文件。</translation>
    </message>
    <message>
        <source>**Where.** Every target. From ROCm 7.0, link `hiprtc` explicitly.</source>
        <translation>**影响范围。** 所有目标。自 ROCm 7.0 起，须显式链接 `hiprtc`。</translation>
    </message>
    <message>
        <source>**Source.** HIP&apos;s documentation of hipRTC.</source>
        <translation>**来源。** HIP 的 hipRTC 文档。</translation>
    </message>
    <message>
        <source>**Evidence that closes it.** The translated code builds.</source>
        <translation>**关闭所需证据。** 转换后的代码能构建。</translation>
    </message>
    <message>
        <source>**Evidence that closes it.** The code builds without the name, and a test covers what it did.</source>
        <translation>**关闭所需证据。** 代码不使用该名称也能构建，且有测试覆盖它原先的功能。</translation>
    </message>
    <message>
        <source>**Where.** Every target and ROCm version.</source>
        <translation>**影响范围。** 所有目标和所有 ROCm 版本。</translation>
    </message>
    <message>
        <source>**Source.** The file&apos;s needed libraries, undefined symbols, sections and strings.</source>
        <translation>**来源。** 该文件的依赖库、未定义符号、节和字符串。</translation>
    </message>
    <message>
        <source>**Fix.** Pass `--offload-arch` once for each target, or set `CMAKE_HIP_ARCHITECTURES` or `PYTORCH_ROCM_ARCH`.</source>
        <translation>**修复。** 为每个目标各传入一次 `--offload-arch`，或设置 `CMAKE_HIP_ARCHITECTURES` 或 `PYTORCH_ROCM_ARCH`。</translation>
    </message>
    <message>
        <source>**Evidence that closes it.** A clean build for the target, on a machine with no CUDA toolkit.</source>
        <translation>**关闭所需证据。** 在没有 CUDA 工具包的机器上针对目标完成一次全新构建。</translation>
    </message>
    <message>
        <source>**Source.** The option references of nvcc and Clang 22, and CMake&apos;s HIP language. The pairings are Portside&apos;s judgement.</source>
        <translation>**来源。** nvcc 和 Clang 22 的选项参考，以及 CMake 的 HIP 语言。对应关系出自 Portside 的判断。</translation>
    </message>
    <message>
        <source>**Source.** Open MPI&apos;s documentation of ROCm support.</source>
        <translation>**来源。** Open MPI 关于 ROCm 支持的文档。</translation>
    </message>
    <message>
        <source>**Fix.** Start from a `rocm/` image, and give the container `/dev/kfd` and `/dev/dri`.</source>
        <translation>**修复。** 以 `rocm/` 镜像为基础，并向容器提供 `/dev/kfd` 和 `/dev/dri`。</translation>
    </message>
    <message>
        <source>**Evidence that closes it.** The output of `rocminfo` from inside the container, with the image digest.</source>
        <translation>**关闭所需证据。** 容器内 `rocminfo` 的输出，以及镜像摘要。</translation>
    </message>
    <message>
        <source>**Source.** ROCm&apos;s guide to running in Docker.</source>
        <translation>**来源。** ROCm 的 Docker 运行指南。</translation>
    </message>
    <message>
        <source>**Where.** Every target. `CUDA_VISIBLE_DEVICES` and a plain `--gres=gpu:N` keep working, and are not reported.</source>
        <translation>**影响范围。** 所有目标。`CUDA_VISIBLE_DEVICES` 和普通的 `--gres=gpu:N` 仍然有效，不会被报告。</translation>
    </message>
    <message>
        <source>**Evidence that closes it.** A job that was scheduled, ran and was monitored on the AMD nodes.</source>
        <translation>**关闭所需证据。** 一个在 AMD 节点上完成调度、运行并受到监控的作业。</translation>
    </message>
    <message>
        <source>**Where.** Every target. PyTorch&apos;s `get_device_capability()` gives the same numbers.</source>
        <translation>**影响范围。** 所有目标。PyTorch 的 `get_device_capability()` 给出相同的数字。</translation>
    </message>
    <message>
        <source>**Fix.** Test for the feature itself, or read `gcnArchName`.</source>
        <translation>**修复。** 直接检测所需特性，或读取 `gcnArchName`。</translation>
    </message>
    <message>
        <source>**Source.** HIP&apos;s porting guide and its runtime&apos;s source.</source>
        <translation>**来源。** HIP 的移植指南及其运行时源码。</translation>
    </message>
    <message>
        <source>**Source.** HIP&apos;s porting guide, and Clang 22&apos;s predefined macros.</source>
        <translation>**来源。** HIP 的移植指南和 Clang 22 的预定义宏。</translation>
    </message>
    <message>
        <source>**Evidence that closes it.** The launch succeeds on the target, and a benchmark shows its speed.</source>
        <translation>**关闭所需证据。** 在目标上启动成功，且有基准测试显示其速度。</translation>
    </message>
    <message>
        <source>**Source.** AMD&apos;s GPU architecture specifications.</source>
        <translation>**来源。** AMD 的 GPU 架构规格。</translation>
    </message>
    <message>
        <source>**Evidence that closes it.** The kernel&apos;s register use and a benchmark on the target.</source>
        <translation>**关闭所需证据。** 内核在目标上的寄存器用量和基准测试。</translation>
    </message>
    <message>
        <source>**Source.** HIP&apos;s C++ language extensions and the ROCm 7.2.4 headers.</source>
        <translation>**来源。** HIP 的 C++ 语言扩展和 ROCm 7.2.4 头文件。</translation>
    </message>
    <message>
        <source>**Fix.** Launch from the host, level by level, or let a persistent kernel take its work from a queue.</source>
        <translation>**修复。** 从主机逐层启动，或让持久化内核从队列中领取工作。</translation>
    </message>
    <message>
        <source>**Source.** HIP&apos;s list of unsupported CUDA features.</source>
        <translation>**来源。** HIP 不支持的 CUDA 功能列表。</translation>
    </message>
    <message>
        <source>**Evidence that closes it.** The launch succeeds on the target with its largest input.</source>
        <translation>**关闭所需证据。** 以最大的输入在目标上启动成功。</translation>
    </message>
    <message>
        <source>**Source.** HIPIFY&apos;s tables and the repositories of the ROCm libraries.</source>
        <translation>**来源。** HIPIFY 表和各 ROCm 库的仓库。</translation>
    </message>
    <message>
        <source>**Where.** Every target. gfx1030 has no matrix instructions at all.</source>
        <translation>**影响范围。** 所有目标。gfx1030 完全没有矩阵指令。</translation>
    </message>
    <message>
        <source>**Evidence that closes it.** A test compares the results within a declared tolerance, and a benchmark shows the speed.</source>
        <translation>**关闭所需证据。** 有测试在声明的容差内比较结果，且有基准测试显示速度。</translation>
    </message>
    <message>
        <source>**Source.** rocWMMA&apos;s documentation.</source>
        <translation>**来源。** rocWMMA 的文档。</translation>
    </message>
    <message>
        <source>**Where.** gfx9 targets need `HSA_XNACK=1`. RDNA targets have no XNACK.</source>
        <translation>**影响范围。** gfx9 目标需要 `HSA_XNACK=1`。RDNA 目标没有 XNACK。</translation>
    </message>
    <message>
        <source>**Fix.** Set `HSA_XNACK=1` where the program is deployed, or allocate on the device and copy.</source>
        <translation>**修复。** 在程序的部署环境中设置 `HSA_XNACK=1`，或在设备上分配并拷贝。</translation>
    </message>
    <message>
        <source>**Evidence that closes it.** A benchmark on the target, with the setting that deployment uses.</source>
        <translation>**关闭所需证据。** 采用部署时的设置在目标上进行的基准测试。</translation>
    </message>
    <message>
        <source>**Source.** HIP&apos;s documentation of unified memory.</source>
        <translation>**来源。** HIP 的统一内存文档。</translation>
    </message>
    <message>
        <source>**Evidence that closes it.** A test passes on the target within declared tolerances.</source>
        <translation>**关闭所需证据。** 有测试在目标上以声明的容差通过。</translation>
    </message>
    <message>
        <source>**Fix.** Compare sums within a tolerance. Use `-munsafe-fp-atomics` only on ordinary device memory.</source>
        <translation>**修复。** 在容差范围内比较求和结果。仅对普通设备内存使用 `-munsafe-fp-atomics`。</translation>
    </message>
    <message>
        <source>**Source.** HIP&apos;s documentation of atomics, and Clang 22&apos;s output.</source>
        <translation>**来源。** HIP 的原子操作文档和 Clang 22 的输出。</translation>
    </message>
    <message>
        <source>**Source.** `amd_hip_fp8.h` in the ROCm 7.2.4 headers.</source>
        <translation>**来源。** ROCm 7.2.4 头文件中的 `amd_hip_fp8.h`。</translation>
    </message>
    <message>
        <source>**Evidence that closes it.** A test passes on the target within declared tolerances, and names the precision mode.</source>
        <translation>**关闭所需证据。** 有测试在目标上以声明的容差通过，并注明精度模式。</translation>
    </message>
    <message>
        <source>**Source.** AMD&apos;s table of supported precisions.</source>
        <translation>**来源。** AMD 的精度支持表。</translation>
    </message>
    <message>
        <source>**Evidence that closes it.** A benchmark of the kernel against the library call on the target.</source>
        <translation>**关闭所需证据。** 在目标上对比该内核与库调用的基准测试。</translation>
    </message>
    <message>
        <source>**Source.** The hipBLAS and hipBLASLt headers of ROCm 7.2.4.</source>
        <translation>**来源。** ROCm 7.2.4 的 hipBLAS 和 hipBLASLt 头文件。</translation>
    </message>
    <message>
        <source>**Evidence that closes it.** A benchmark on the target. A kernel that keeps its data in registers can be fast at low occupancy.</source>
        <translation>**关闭所需证据。** 目标上的基准测试。将数据保存在寄存器中的内核在低占用率下也可能很快。</translation>
    </message>
    <message>
        <source>**Source.** AMD&apos;s GPU architecture specifications, and Clang&apos;s resource remarks.</source>
        <translation>**来源。** AMD 的 GPU 架构规格和 Clang 的资源用量提示。</translation>
    </message>
    <message>
        <source>**Evidence that closes it.** The profiler&apos;s counters for bank conflicts and fetched bytes, or a benchmark.</source>
        <translation>**关闭所需证据。** 性能分析器的 bank 冲突和读取字节数计数器，或基准测试。</translation>
    </message>
    <message>
        <source>**Evidence that closes it.** Code generation passes, and a test compares the results with the PTX version&apos;s.</source>
        <translation>**关闭所需证据。** 代码生成通过，且有测试将结果与 PTX 版本比较。</translation>
    </message>
    <message>
        <source>**Source.** NVIDIA&apos;s PTX instruction set reference and the ROCm 7.2.4 headers.</source>
        <translation>**来源。** NVIDIA 的 PTX 指令集参考和 ROCm 7.2.4 头文件。</translation>
    </message>
    <message>
        <source>**Where.** Every target. PyTorch on ROCm keeps `torch.cuda`, the device name `cuda` and the back end `nccl`, so those are never reported.</source>
        <translation>**影响范围。** 所有目标。ROCm 上的 PyTorch 保留了 `torch.cuda`、设备名 `cuda` 和后端 `nccl`，因此这些从不会被报告。</translation>
    </message>
    <message>
        <source>**Fix.** Install the ROCm build that the finding names, and pin it. Where there is none, replace the package.</source>
        <translation>**修复。** 安装发现项给出的 ROCm 版本，并锁定版本。若没有，则替换该包。</translation>
    </message>
    <message>
        <source>**Source.** PyTorch&apos;s notes on HIP, and ROCm&apos;s installation guides for each framework.</source>
        <translation>**来源。** PyTorch 关于 HIP 的说明，以及 ROCm 针对各框架的安装指南。</translation>
    </message>
    <message>
        <source>**Evidence that closes it.** A test of the results on the target, from an empty compile cache.</source>
        <translation>**关闭所需证据。** 从空的编译缓存开始、在目标上对结果进行的测试。</translation>
    </message>
    <message>
        <source>**Source.** The documentation of PyTorch&apos;s C++ extensions, CuPy and PyCUDA.</source>
        <translation>**来源。** PyTorch C++ 扩展、CuPy 和 PyCUDA 的文档。</translation>
    </message>
    <message>
        <source>**Where.** The targets that the finding lists, with the compiler and ROCm headers that Coverage records for each unit.</source>
        <translation>**影响范围。** 发现项所列的目标，所用编译器和 ROCm 头文件见“覆盖率”页中各单元的记录。</translation>
    </message>
    <message>
        <source>**Source.** The target check.</source>
        <translation>**来源。** 目标检查。</translation>
    </message>
    <message>
        <source>**Where.** Every target. `__syncwarp()` needs ROCm 7.0.</source>
        <translation>**影响范围。** 所有目标。`__syncwarp()` 需要 ROCm 7.0。</translation>
    </message>
    <message>
        <source>**Source.** HIP&apos;s documentation of its hardware implementation.</source>
        <translation>**来源。** HIP 的硬件实现文档。</translation>
    </message>
    <message>
        <source>**Where.** Targets with 64 lanes: gfx908, gfx90a, gfx942 and gfx950.</source>
        <translation>**影响范围。** 有 64 个 lane 的目标：gfx908、gfx90a、gfx942 和 gfx950。</translation>
    </message>
    <message>
        <source>**Source.** HIP&apos;s porting guide, on `warpSize`.</source>
        <translation>**来源。** HIP 移植指南中关于 `warpSize` 的部分。</translation>
    </message>
    <message>
        <source>**Source.** HIP&apos;s porting guide, and the ROCm 7.2.4 headers.</source>
        <translation>**来源。** HIP 的移植指南和 ROCm 7.2.4 头文件。</translation>
    </message>
    <message>
        <source>**Source.** HIP&apos;s notes on the changes in 7.0, and the ROCm 7.2.4 headers.</source>
        <translation>**来源。** HIP 关于 7.0 变更的说明和 ROCm 7.2.4 头文件。</translation>
    </message>
    <message>
        <source>**Evidence that closes it.** A test on the target, built without `NDEBUG`.</source>
        <translation>**关闭所需证据。** 不带 `NDEBUG` 构建并在目标上进行的测试。</translation>
    </message>
    <message>
        <source>**Source.** `amd_warp_sync_functions.h` in the ROCm 7.2.4 headers.</source>
        <translation>**来源。** ROCm 7.2.4 头文件中的 `amd_warp_sync_functions.h`。</translation>
    </message>
    <message>
        <source>HIP has no overload that takes flags. The call is renamed to the function that does.</source>
        <translation>HIP 没有接受标志位的重载。该调用被重命名为接受标志位的函数。</translation>
    </message>
    <message>
        <source>HIP&apos;s function of the same name takes five arguments. The one that takes flags ignores them.</source>
        <translation>HIP 的同名函数接受五个参数。接受标志位的那个函数会忽略标志位。</translation>
    </message>
    <message>
        <source>HIP keeps the form that takes a location under another name.</source>
        <translation>接受位置参数的形式在 HIP 中使用另一个名称。</translation>
    </message>
    <message>
        <source>HIP has flags for registering only, which have the same values.</source>
        <translation>HIP 只有用于注册的标志位，其取值相同。</translation>
    </message>
    <message>
        <source>HIP has it for __half and __half2 only.</source>
        <translation>HIP 仅对 __half 和 __half2 提供它。</translation>
    </message>
    <message>
        <source>HIP keeps the form that returns the graph under another name.</source>
        <translation>返回图的形式在 HIP 中使用另一个名称。</translation>
    </message>
    <message>
        <source>AMD GPUs cannot trade cache for shared memory. The hint is ignored.</source>
        <translation>AMD GPU 无法在缓存与共享内存之间调配容量。该提示会被忽略。</translation>
    </message>
    <message>
        <source>The bank width of shared memory is fixed on AMD GPUs. The hint is ignored.</source>
        <translation>AMD GPU 上共享内存的 bank 宽度是固定的。该提示会被忽略。</translation>
    </message>
    <message>
        <source>It gives a HIP version, which cannot be compared with CUDA&apos;s numbers.</source>
        <translation>它给出的是 HIP 版本，不能与 CUDA 的版本号比较。</translation>
    </message>
    <message>
        <source>Write the reduction as a loop of the tile&apos;s shfl_down() or shfl_xor().</source>
        <translation>用 tile 的 shfl_down() 或 shfl_xor() 循环实现归约。</translation>
    </message>
    <message>
        <source>Write the scan as a loop of the tile&apos;s shfl_up(), or use hipCUB.</source>
        <translation>用 tile 的 shfl_up() 循环实现 scan，或使用 hipCUB。</translation>
    </message>
    <message>
        <source>Copy with ordinary loads and stores, then call the group&apos;s sync().</source>
        <translation>用普通的加载和存储进行拷贝，然后调用组的 sync()。</translation>
    </message>
    <message>
        <source>Find the lanes that share a label with __match_any_sync().</source>
        <translation>用 __match_any_sync() 找出标签相同的 lane。</translation>
    </message>
    <message>
        <source>HIP loads AMD code objects, never PTX, cubins or fatbins. Build each module with hipcc --genco for every target, or compile it with hipRTC.</source>
        <translation>HIP 加载的是 AMD 代码对象，绝不加载 PTX、cubin 或 fatbin。请用 hipcc --genco 针对每个目标构建各模块，或用 hipRTC 编译。</translation>
    </message>
    <message>
        <source>HIP links LLVM bitcode, never PTX or cubins. Compile the parts with -fgpu-rdc, or link them with hipRTC.</source>
        <translation>HIP 链接的是 LLVM 位码，绝不链接 PTX 或 cubin。请用 -fgpu-rdc 编译各部分，或用 hipRTC 链接。</translation>
    </message>
    <message>
        <source>Test start-up, fork() and sharing between processes on the target. Entry points that are looked up by name need HIP&apos;s names.</source>
        <translation>在目标上测试启动、fork() 和进程间共享。按名称查找的入口点需要改用 HIP 的名称。</translation>
    </message>
    <message>
        <source>Test __HIPCC__.</source>
        <translation>判断 __HIPCC__。</translation>
    </message>
    <message>
        <source>Test __HIPCC_RTC__.</source>
        <translation>判断 __HIPCC_RTC__。</translation>
    </message>
    <message>
        <source>Test __CLANG_RDC__.</source>
        <translation>判断 __CLANG_RDC__。</translation>
    </message>
    <message>
        <source>reduce</source>
        <translation>reduce</translation>
    </message>
    <message>
        <source>scans</source>
        <translation>scan</translation>
    </message>
    <message>
        <source>memcpy_async</source>
        <translation>memcpy_async</translation>
    </message>
    <message>
        <source>clusters</source>
        <translation>线程块簇</translation>
    </message>
    <message>
        <source>labeled_partition</source>
        <translation>labeled_partition</translation>
    </message>
    <message>
        <source>invoke_one</source>
        <translation>invoke_one</translation>
    </message>
    <message>
        <source>contexts</source>
        <translation>上下文</translation>
    </message>
    <message>
        <source>module loading</source>
        <translation>模块加载</translation>
    </message>
    <message>
        <source>linking</source>
        <translation>链接</translation>
    </message>
    <message>
        <source>process life cycle</source>
        <translation>进程生命周期</translation>
    </message>
    <message>
        <source>Use find_package(hip), and link hip::host.</source>
        <translation>使用 find_package(hip)，并链接 hip::host。</translation>
    </message>
    <message>
        <source>Build the device code with hipcc, and link amdhip64.</source>
        <translation>用 hipcc 构建设备代码，并链接 amdhip64。</translation>
    </message>
    <message>
        <source>Build the device code with a toolchain for hipcc.</source>
        <translation>用面向 hipcc 的工具链构建设备代码。</translation>
    </message>
    <message>
        <source>Call hipcc or amdclang++.</source>
        <translation>调用 hipcc 或 amdclang++。</translation>
    </message>
    <message>
        <source>Install PyTorch&apos;s ROCm wheels. torch.cuda and the device name cuda stay as they are.</source>
        <translation>安装 PyTorch 的 ROCm wheel。torch.cuda 和设备名 cuda 保持不变。</translation>
    </message>
    <message>
        <source>Rewrite for MIGraphX.</source>
        <translation>基于 MIGraphX 重写。</translation>
    </message>
    <message>
        <source>On AMD GPUs the platform is named rocm.</source>
        <translation>在 AMD GPU 上，平台名称为 rocm。</translation>
    </message>
    <message>
        <source>Use numba-hip, which is experimental.</source>
        <translation>使用 numba-hip，它仍是实验性的。</translation>
    </message>
    <message>
        <source>PyTorch builds the extension when it is imported, so the machine that runs it needs ROCm&apos;s compiler.</source>
        <translation>PyTorch 在导入时构建该扩展，因此运行它的机器需要有 ROCm 的编译器。</translation>
    </message>
    <message>
        <source>It compiles CUDA source when the program runs.</source>
        <translation>它在程序运行时编译 CUDA 源码。</translation>
    </message>
    <message>
        <source>Start from a rocm/ image.</source>
        <translation>以 rocm/ 镜像为基础。</translation>
    </message>
    <message>
        <source>Pass --device /dev/kfd --device /dev/dri instead.</source>
        <translation>改为传入 --device /dev/kfd --device /dev/dri。</translation>
    </message>
    <message>
        <source>List /dev/kfd and /dev/dri under devices.</source>
        <translation>在 devices 下列出 /dev/kfd 和 /dev/dri。</translation>
    </message>
    <message>
        <source>Pass --rocm.</source>
        <translation>传入 --rocm。</translation>
    </message>
    <message>
        <source>Only NVIDIA&apos;s container runtime reads the NVIDIA_ variables. Choose GPUs with ROCR_VISIBLE_DEVICES.</source>
        <translation>只有 NVIDIA 的容器运行时会读取 NVIDIA_ 变量。请用 ROCR_VISIBLE_DEVICES 选择 GPU。</translation>
    </message>
    <message>
        <source>Install ROCm&apos;s packages.</source>
        <translation>安装 ROCm 的软件包。</translation>
    </message>
    <message>
        <source>Call amd-smi.</source>
        <translation>调用 amd-smi。</translation>
    </message>
    <message>
        <source>Choose nodes with AMD GPUs.</source>
        <translation>选择配有 AMD GPU 的节点。</translation>
    </message>
    <message>
        <source>Deploy AMD&apos;s device plug-in.</source>
        <translation>部署 AMD 的设备插件。</translation>
    </message>
    <message>
        <source>Set AutoDetect=rsmi.</source>
        <translation>设置 AutoDetect=rsmi。</translation>
    </message>
    <message>
        <source>Load your cluster&apos;s ROCm module.</source>
        <translation>加载您集群中的 ROCm 模块。</translation>
    </message>
    <message>
        <source>Use ROCm&apos;s tools, such as rocprofv3.</source>
        <translation>使用 ROCm 的工具，如 rocprofv3。</translation>
    </message>
    <message>
        <source>CMake&apos;s CUDA language</source>
        <translation>CMake 的 CUDA 语言</translation>
    </message>
    <message>
        <source>separable compilation</source>
        <translation>分离编译</translation>
    </message>
    <message>
        <source>CMake&apos;s CUDA variables</source>
        <translation>CMake 的 CUDA 变量</translation>
    </message>
    <message>
        <source>the CUDA toolkit</source>
        <translation>CUDA 工具包</translation>
    </message>
    <message>
        <source>Bazel&apos;s CUDA rules</source>
        <translation>Bazel 的 CUDA 规则</translation>
    </message>
    <message>
        <source>the toolkit&apos;s folder</source>
        <translation>工具包的文件夹</translation>
    </message>
    <message>
        <source>nvcc</source>
        <translation>nvcc</translation>
    </message>
    <message>
        <source>link</source>
        <translation>链接</translation>
    </message>
    <message>
        <source>Use -x hip.</source>
        <translation>使用 -x hip。</translation>
    </message>
    <message>
        <source>Use -fgpu-rdc.</source>
        <translation>使用 -fgpu-rdc。</translation>
    </message>
    <message>
        <source>Use -fgpu-rdc -c. Clang only warns about -dc.</source>
        <translation>使用 -fgpu-rdc -c。Clang 对 -dc 只会给出警告。</translation>
    </message>
    <message>
        <source>Use -fgpu-rdc --hip-link at the final link.</source>
        <translation>在最终链接时使用 -fgpu-rdc --hip-link。</translation>
    </message>
    <message>
        <source>Drop it: Clang compiles the host code itself.</source>
        <translation>去掉它：Clang 会自行编译主机代码。</translation>
    </message>
    <message>
        <source>Drop it, and link amdhip64.</source>
        <translation>去掉它，并链接 amdhip64。</translation>
    </message>
    <message>
        <source>Drop it.</source>
        <translation>去掉它。</translation>
    </message>
    <message>
        <source>Drop it. CMake adds it for CUDA and not for HIP.</source>
        <translation>去掉它。CMake 会为 CUDA 添加它，但不会为 HIP 添加。</translation>
    </message>
    <message>
        <source>For true, use -fgpu-flush-denormals-to-zero. For false, drop it.</source>
        <translation>若为 true，使用 -fgpu-flush-denormals-to-zero；若为 false，去掉它。</translation>
    </message>
    <message>
        <source>Use -gline-tables-only. Clang only warns about -lineinfo.</source>
        <translation>使用 -gline-tables-only。Clang 对 -lineinfo 只会给出警告。</translation>
    </message>
    <message>
        <source>Use -Rpass-analysis=kernel-resource-usage.</source>
        <translation>使用 -Rpass-analysis=kernel-resource-usage。</translation>
    </message>
    <message>
        <source>Drop it with its value: there is no PTX assembler.</source>
        <translation>连同其值一起去掉：没有 PTX 汇编器。</translation>
    </message>
    <message>
        <source>Use -save-temps.</source>
        <translation>使用 -save-temps。</translation>
    </message>
    <message>
        <source>Use hipcc --genco, which writes a code object.</source>
        <translation>使用 hipcc --genco，它会生成代码对象。</translation>
    </message>
    <message>
        <source>Drop it, and choose Clang&apos;s -W options.</source>
        <translation>去掉它，并选用 Clang 的 -W 选项。</translation>
    </message>
    <message>
        <source>Drop it with its value.</source>
        <translation>连同其值一起去掉。</translation>
    </message>
    <message>
        <source>Use -include.</source>
        <translation>使用 -include。</translation>
    </message>
    <message>
        <source>Use @FILE. CMake adds it for CUDA and not for HIP.</source>
        <translation>使用 @FILE。CMake 会为 CUDA 添加它，但不会为 HIP 添加。</translation>
    </message>
    <message>
        <source>Install amd-cupy, or build it with CUPY_INSTALL_USE_HIP=1. Both are experimental.</source>
        <translation>安装 amd-cupy，或以 CUPY_INSTALL_USE_HIP=1 自行构建。两者都是实验性的。</translation>
    </message>
    <message>
        <source>Install a build with the MIGraphX provider. The ROCm provider was removed in 1.23.</source>
        <translation>安装带 MIGraphX provider 的版本。ROCm provider 已在 1.23 中移除。</translation>
    </message>
    <message>
        <source>Rewrite with hip-python.</source>
        <translation>用 hip-python 重写。</translation>
    </message>
    <message>
        <source>Rewrite for AMD SMI.</source>
        <translation>基于 AMD SMI 重写。</translation>
    </message>
    <message>
        <source>Adapt the pipeline to rocAL.</source>
        <translation>将流水线适配到 rocAL。</translation>
    </message>
    <message>
        <source>Rewrite the kernels, for instance with Composable Kernel.</source>
        <translation>重写这些内核，例如使用 Composable Kernel。</translation>
    </message>
    <message>
        <source>Build version 2 with its Composable Kernel or Triton back end. FlashAttention-3 is for NVIDIA only.</source>
        <translation>使用 Composable Kernel 或 Triton 后端构建第 2 版。FlashAttention-3 仅支持 NVIDIA。</translation>
    </message>
    <message>
        <source>Current wheels include ROCm, and old ones do not. Check the version.</source>
        <translation>当前的 wheel 包含 ROCm 支持，旧的则不包含。请核对版本。</translation>
    </message>
    <message>
        <source>__smid(), whose values are not contiguous</source>
        <translation>__smid()，其取值不连续</translation>
    </message>
    <message>
        <source>multiProcessorCount, passed from the host</source>
        <translation>multiProcessorCount，从主机传入</translation>
    </message>
    <message>
        <source>threadIdx</source>
        <translation>threadIdx</translation>
    </message>
    <message>
        <source>blockDim</source>
        <translation>blockDim</translation>
    </message>
    <message>
        <source>blockIdx</source>
        <translation>blockIdx</translation>
    </message>
    <message>
        <source>gridDim</source>
        <translation>gridDim</translation>
    </message>
    <message>
        <source>clock64()</source>
        <translation>clock64()</translation>
    </message>
    <message>
        <source>clock()</source>
        <translation>clock()</translation>
    </message>
    <message>
        <source>wall_clock64(), scaled by hipDeviceAttributeWallClockRate</source>
        <translation>wall_clock64()，按 hipDeviceAttributeWallClockRate 换算</translation>
    </message>
    <message>
        <source>a kernel argument</source>
        <translation>一个内核参数</translation>
    </message>
    <message>
        <source>rocWMMA or the MFMA built-ins</source>
        <translation>rocWMMA 或 MFMA 内建函数</translation>
    </message>
    <message>
        <source>rocWMMA or Composable Kernel</source>
        <translation>rocWMMA 或 Composable Kernel</translation>
    </message>
    <message>
        <source>rocWMMA&apos;s load_matrix_sync and store_matrix_sync</source>
        <translation>rocWMMA 的 load_matrix_sync 和 store_matrix_sync</translation>
    </message>
    <message>
        <source>a load and a store, then __syncthreads()</source>
        <translation>一次加载和一次存储，然后调用 __syncthreads()</translation>
    </message>
    <message>
        <source>__syncthreads()</source>
        <translation>__syncthreads()</translation>
    </message>
    <message>
        <source>ordinary stream order</source>
        <translation>普通的流顺序</translation>
    </message>
    <message>
        <source>RCCL</source>
        <translation>RCCL</translation>
    </message>
    <message>
        <source>__syncwarp()</source>
        <translation>__syncwarp()</translation>
    </message>
    <message>
        <source>__syncthreads_count(), __syncthreads_and() or __syncthreads_or()</source>
        <translation>__syncthreads_count()、__syncthreads_and() 或 __syncthreads_or()</translation>
    </message>
    <message>
        <source>__syncthreads() for a whole block. HIP has no numbered or partial barriers</source>
        <translation>对整个线程块使用 __syncthreads()。HIP 没有带编号的屏障或部分线程的屏障</translation>
    </message>
    <message>
        <source>__threadfence_block()</source>
        <translation>__threadfence_block()</translation>
    </message>
    <message>
        <source>__threadfence()</source>
        <translation>__threadfence()</translation>
    </message>
    <message>
        <source>__threadfence_system()</source>
        <translation>__threadfence_system()</translation>
    </message>
    <message>
        <source>__builtin_amdgcn_fence()</source>
        <translation>__builtin_amdgcn_fence()</translation>
    </message>
    <message>
        <source>__byte_perm(), which does not replicate sign bits</source>
        <translation>__byte_perm()，它不会复制符号位</translation>
    </message>
    <message>
        <source>the same function written with &amp;, | and ^</source>
        <translation>用 &amp;、| 和 ^ 写出的同一函数</translation>
    </message>
    <message>
        <source>__bitextract_u32() or __bitextract_u64() for unsigned fields</source>
        <translation>对无符号位域使用 __bitextract_u32() 或 __bitextract_u64()</translation>
    </message>
    <message>
        <source>__bitinsert_u32() or __bitinsert_u64()</source>
        <translation>__bitinsert_u32() 或 __bitinsert_u64()</translation>
    </message>
    <message>
        <source>31 - __clz() or 63 - __clzll()</source>
        <translation>31 - __clz() 或 63 - __clzll()</translation>
    </message>
    <message>
        <source>__brev()</source>
        <translation>__brev()</translation>
    </message>
    <message>
        <source>__brevll()</source>
        <translation>__brevll()</translation>
    </message>
    <message>
        <source>__popc()</source>
        <translation>__popc()</translation>
    </message>
    <message>
        <source>__popcll()</source>
        <translation>__popcll()</translation>
    </message>
    <message>
        <source>__clz()</source>
        <translation>__clz()</translation>
    </message>
    <message>
        <source>__clzll()</source>
        <translation>__clzll()</translation>
    </message>
    <message>
        <source>__funnelshift_l() or __funnelshift_r()</source>
        <translation>__funnelshift_l() 或 __funnelshift_r()</translation>
    </message>
    <message>
        <source>__funnelshift_lc() or __funnelshift_rc()</source>
        <translation>__funnelshift_lc() 或 __funnelshift_rc()</translation>
    </message>
    <message>
        <source>__umulhi()</source>
        <translation>__umulhi()</translation>
    </message>
    <message>
        <source>__mulhi()</source>
        <translation>__mulhi()</translation>
    </message>
    <message>
        <source>__umul64hi()</source>
        <translation>__umul64hi()</translation>
    </message>
    <message>
        <source>__mul64hi()</source>
        <translation>__mul64hi()</translation>
    </message>
    <message>
        <source>__mul24() or __umul24()</source>
        <translation>__mul24() 或 __umul24()</translation>
    </message>
    <message>
        <source>__builtin_addc(), __builtin_subc() or wider integers</source>
        <translation>__builtin_addc()、__builtin_subc() 或更宽的整数</translation>
    </message>
    <message>
        <source>__sad() or __usad()</source>
        <translation>__sad() 或 __usad()</translation>
    </message>
    <message>
        <source>amd_mixed_dot()</source>
        <translation>amd_mixed_dot()</translation>
    </message>
    <message>
        <source>the same arithmetic for each element</source>
        <translation>对每个元素做相同的运算</translation>
    </message>
    <message>
        <source>fmaf()</source>
        <translation>fmaf()</translation>
    </message>
    <message>
        <source>fma()</source>
        <translation>fma()</translation>
    </message>
    <message>
        <source>fmaf(), __hfma() or __hfma2()</source>
        <translation>fmaf()、__hfma() 或 __hfma2()</translation>
    </message>
    <message>
        <source>__builtin_amdgcn_exp2f() or exp2f()</source>
        <translation>__builtin_amdgcn_exp2f() 或 exp2f()</translation>
    </message>
    <message>
        <source>__log2f()</source>
        <translation>__log2f()</translation>
    </message>
    <message>
        <source>__frcp_rn() or __builtin_amdgcn_rcpf()</source>
        <translation>__frcp_rn() 或 __builtin_amdgcn_rcpf()</translation>
    </message>
    <message>
        <source>__frsqrt_rn()</source>
        <translation>__frsqrt_rn()</translation>
    </message>
    <message>
        <source>__fsqrt_rn() or sqrt()</source>
        <translation>__fsqrt_rn() 或 sqrt()</translation>
    </message>
    <message>
        <source>__sinf() or __cosf()</source>
        <translation>__sinf() 或 __cosf()</translation>
    </message>
    <message>
        <source>tanhf()</source>
        <translation>tanhf()</translation>
    </message>
    <message>
        <source>__hip_atomic_load()</source>
        <translation>__hip_atomic_load()</translation>
    </message>
    <message>
        <source>__hip_atomic_store()</source>
        <translation>__hip_atomic_store()</translation>
    </message>
    <message>
        <source>a plain load or __builtin_nontemporal_load()</source>
        <translation>普通加载或 __builtin_nontemporal_load()</translation>
    </message>
    <message>
        <source>a plain store or __builtin_nontemporal_store()</source>
        <translation>普通存储或 __builtin_nontemporal_store()</translation>
    </message>
    <message>
        <source>nothing: it can be removed</source>
        <translation>无需替代：可以直接删除</translation>
    </message>
    <message>
        <source>__builtin_amdgcn_s_sleep()</source>
        <translation>__builtin_amdgcn_s_sleep()</translation>
    </message>
    <message>
        <source>__builtin_trap()</source>
        <translation>__builtin_trap()</translation>
    </message>
    <message>
        <source>__builtin_debugtrap()</source>
        <translation>__builtin_debugtrap()</translation>
    </message>
    <message>
        <source>a return from the kernel</source>
        <translation>从内核返回</translation>
    </message>
    <message>
        <source>a mask of the low 13 bits, after rounding</source>
        <translation>舍入后屏蔽低 13 位</translation>
    </message>
    <message>
        <source>the conversions of hip_fp8.h</source>
        <translation>hip_fp8.h 中的转换函数</translation>
    </message>
    <message>
        <source>a cast, or a conversion such as __float2int_rn()</source>
        <translation>类型转换，或 __float2int_rn() 之类的转换函数</translation>
    </message>
    <message>
        <source>the pointer itself</source>
        <translation>指针本身</translation>
    </message>
    <message>
        <source>an assignment or __builtin_bit_cast()</source>
        <translation>赋值或 __builtin_bit_cast()</translation>
    </message>
    <message>
        <source>a C++ comparison</source>
        <translation>C++ 比较运算</translation>
    </message>
    <message>
        <source>C++ control flow</source>
        <translation>C++ 控制流</translation>
    </message>
    <message>
        <source>the C++ operator</source>
        <translation>相应的 C++ 运算符</translation>
    </message>
    <message>
        <source>reads the lane&apos;s index in its warp</source>
        <translation>读取 lane 在其 warp 中的索引</translation>
    </message>
    <message>
        <source>reads the 32-bit mask of lower lanes</source>
        <translation>读取更低编号 lane 的 32 位掩码</translation>
    </message>
    <message>
        <source>reads the 32-bit mask of higher lanes</source>
        <translation>读取更高编号 lane 的 32 位掩码</translation>
    </message>
    <message>
        <source>reads the 32-bit mask of this lane</source>
        <translation>读取当前 lane 的 32 位掩码</translation>
    </message>
    <message>
        <source>reads the 32-bit mask of this and lower lanes</source>
        <translation>读取当前及更低编号 lane 的 32 位掩码</translation>
    </message>
    <message>
        <source>reads the 32-bit mask of this and higher lanes</source>
        <translation>读取当前及更高编号 lane 的 32 位掩码</translation>
    </message>
    <message>
        <source>reads the warp&apos;s slot on its multiprocessor</source>
        <translation>读取 warp 在其多处理器上的槽位</translation>
    </message>
    <message>
        <source>reads the multiprocessor&apos;s number</source>
        <translation>读取多处理器的编号</translation>
    </message>
    <message>
        <source>reads the number of multiprocessors</source>
        <translation>读取多处理器的数量</translation>
    </message>
    <message>
        <source>reads the thread index</source>
        <translation>读取线程索引</translation>
    </message>
    <message>
        <source>reads the block size</source>
        <translation>读取线程块大小</translation>
    </message>
    <message>
        <source>reads the block index</source>
        <translation>读取线程块索引</translation>
    </message>
    <message>
        <source>reads the grid size</source>
        <translation>读取网格大小</translation>
    </message>
    <message>
        <source>reads the cycle counter</source>
        <translation>读取周期计数器</translation>
    </message>
    <message>
        <source>reads half of the cycle counter</source>
        <translation>读取周期计数器的高半或低半部分</translation>
    </message>
    <message>
        <source>reads a nanosecond timer</source>
        <translation>读取纳秒计时器</translation>
    </message>
    <message>
        <source>reads the size of shared memory</source>
        <translation>读取共享内存的大小</translation>
    </message>
    <message>
        <source>reads the block&apos;s place in its cluster</source>
        <translation>读取线程块在其簇中的位置</translation>
    </message>
    <message>
        <source>multiplies matrix fragments laid out for 32 lanes</source>
        <translation>将按 32 个 lane 布局的矩阵 fragment 相乘</translation>
    </message>
    <message>
        <source>multiplies matrices across four warps</source>
        <translation>跨四个 warp 做矩阵乘法</translation>
    </message>
    <message>
        <source>drives tensor memory and tensor cores</source>
        <translation>驱动张量内存和 Tensor Core</translation>
    </message>
    <message>
        <source>moves matrix fragments laid out for 32 lanes</source>
        <translation>搬运按 32 个 lane 布局的矩阵 fragment</translation>
    </message>
    <message>
        <source>copies tiles with the tensor memory accelerator</source>
        <translation>用张量内存加速器拷贝分块</translation>
    </message>
    <message>
        <source>copies from global to shared memory in the background</source>
        <translation>在后台从全局内存拷贝到共享内存</translation>
    </message>
    <message>
        <source>uses an asynchronous barrier</source>
        <translation>使用异步屏障</translation>
    </message>
    <message>
        <source>works across a cluster of blocks</source>
        <translation>跨线程块簇工作</translation>
    </message>
    <message>
        <source>moves registers between warps</source>
        <translation>在 warp 之间调配寄存器</translation>
    </message>
    <message>
        <source>overlaps dependent kernels</source>
        <translation>使有依赖关系的内核重叠执行</translation>
    </message>
    <message>
        <source>accesses multicast memory</source>
        <translation>访问多播内存</translation>
    </message>
    <message>
        <source>elects one lane</source>
        <translation>选出一个 lane</translation>
    </message>
    <message>
        <source>synchronises a warp</source>
        <translation>同步一个 warp</translation>
    </message>
    <message>
        <source>synchronises a block and combines a predicate</source>
        <translation>同步一个线程块并合并谓词</translation>
    </message>
    <message>
        <source>waits at a numbered barrier</source>
        <translation>在带编号的屏障处等待</translation>
    </message>
    <message>
        <source>orders memory within a block</source>
        <translation>保证线程块内的访存顺序</translation>
    </message>
    <message>
        <source>orders memory within the device</source>
        <translation>保证设备内的访存顺序</translation>
    </message>
    <message>
        <source>orders memory across the system</source>
        <translation>保证整个系统的访存顺序</translation>
    </message>
    <message>
        <source>orders memory</source>
        <translation>保证访存顺序</translation>
    </message>
    <message>
        <source>finds the lanes that hold the same value</source>
        <translation>找出持有相同值的 lane</translation>
    </message>
    <message>
        <source>reads the 32-bit mask of active lanes</source>
        <translation>读取活跃 lane 的 32 位掩码</translation>
    </message>
    <message>
        <source>reduces across 32 lanes</source>
        <translation>在 32 个 lane 之间归约</translation>
    </message>
    <message>
        <source>picks four of eight bytes</source>
        <translation>从八个字节中选取四个</translation>
    </message>
    <message>
        <source>applies a three-input truth table</source>
        <translation>应用三输入真值表</translation>
    </message>
    <message>
        <source>extracts a bit field</source>
        <translation>提取位域</translation>
    </message>
    <message>
        <source>inserts a bit field</source>
        <translation>插入位域</translation>
    </message>
    <message>
        <source>finds the highest set bit</source>
        <translation>查找值为 1 的最高位</translation>
    </message>
    <message>
        <source>reverses bits</source>
        <translation>反转位序</translation>
    </message>
    <message>
        <source>counts set bits</source>
        <translation>统计值为 1 的位数</translation>
    </message>
    <message>
        <source>counts leading zeros</source>
        <translation>统计前导零的个数</translation>
    </message>
    <message>
        <source>shifts across two words</source>
        <translation>跨两个字移位</translation>
    </message>
    <message>
        <source>gives the high half of a product</source>
        <translation>给出乘积的高半部分</translation>
    </message>
    <message>
        <source>multiplies 24-bit integers</source>
        <translation>将 24 位整数相乘</translation>
    </message>
    <message>
        <source>adds an absolute difference</source>
        <translation>累加差的绝对值</translation>
    </message>
    <message>
        <source>sums products of packed integers</source>
        <translation>对打包整数的乘积求和</translation>
    </message>
    <message>
        <source>computes on packed bytes or halves</source>
        <translation>对打包的字节或半字做运算</translation>
    </message>
    <message>
        <source>multiplies and adds with one rounding</source>
        <translation>做只舍入一次的乘加</translation>
    </message>
    <message>
        <source>approximates a power of two</source>
        <translation>近似计算 2 的幂</translation>
    </message>
    <message>
        <source>approximates a binary logarithm</source>
        <translation>近似计算以 2 为底的对数</translation>
    </message>
    <message>
        <source>gives a reciprocal</source>
        <translation>求倒数</translation>
    </message>
    <message>
        <source>approximates a reciprocal square root</source>
        <translation>近似计算平方根的倒数</translation>
    </message>
    <message>
        <source>gives a square root</source>
        <translation>求平方根</translation>
    </message>
    <message>
        <source>approximates a sine or cosine</source>
        <translation>近似计算正弦或余弦</translation>
    </message>
    <message>
        <source>approximates a hyperbolic tangent</source>
        <translation>近似计算双曲正切</translation>
    </message>
    <message>
        <source>updates memory atomically</source>
        <translation>以原子方式更新内存</translation>
    </message>
    <message>
        <source>loads with a memory order</source>
        <translation>按指定的内存序加载</translation>
    </message>
    <message>
        <source>stores with a memory order</source>
        <translation>按指定的内存序存储</translation>
    </message>
    <message>
        <source>gives the cache a hint</source>
        <translation>向缓存提供提示</translation>
    </message>
    <message>
        <source>uses texture hardware</source>
        <translation>使用纹理硬件</translation>
    </message>
    <message>
        <source>pauses the thread</source>
        <translation>暂停线程</translation>
    </message>
    <message>
        <source>aborts the kernel</source>
        <translation>中止内核</translation>
    </message>
    <message>
        <source>stops in the debugger</source>
        <translation>在调试器中中断</translation>
    </message>
    <message>
        <source>ends the thread</source>
        <translation>结束线程</translation>
    </message>
    <message>
        <source>rounds to TF32</source>
        <translation>舍入为 TF32</translation>
    </message>
    <message>
        <source>converts to or from a narrow float format</source>
        <translation>与低位宽浮点格式相互转换</translation>
    </message>
    <message>
        <source>converts a number</source>
        <translation>转换数值</translation>
    </message>
    <message>
        <source>converts or tests an address space</source>
        <translation>转换或判断地址空间</translation>
    </message>
    <message>
        <source>copies, packs or unpacks registers</source>
        <translation>复制、打包或解包寄存器</translation>
    </message>
    <message>
        <source>compares or selects</source>
        <translation>进行比较或选择</translation>
    </message>
    <message>
        <source>branches</source>
        <translation>执行分支跳转</translation>
    </message>
    <message>
        <source>does plain arithmetic</source>
        <translation>执行普通算术运算</translation>
    </message>
    <message>
        <source>Call __builtin_trap().</source>
        <translation>调用 __builtin_trap()。</translation>
    </message>
    <message>
        <source>Call __builtin_debugtrap().</source>
        <translation>调用 __builtin_debugtrap()。</translation>
    </message>
    <message>
        <source>Call __builtin_amdgcn_s_sleep(), which counts clock cycles and takes a constant.</source>
        <translation>调用 __builtin_amdgcn_s_sleep()，它以时钟周期计时，且参数须为常量。</translation>
    </message>
    <message>
        <source>Call min() or max() with operands of that type.</source>
        <translation>以该类型的操作数调用 min() 或 max()。</translation>
    </message>
    <message>
        <source>Call __float2bfloat16() or __float2half(), which round to nearest.</source>
        <translation>调用 __float2bfloat16() 或 __float2half()，它们采用就近舍入。</translation>
    </message>
    <message>
        <source>Build the pair with __float22bfloat162_rn() or __halves2bfloat162().</source>
        <translation>用 __float22bfloat162_rn() 或 __halves2bfloat162() 构造这一对值。</translation>
    </message>
    <message>
        <source>Use amd_mixed_dot(), or multiply and add the packed values.</source>
        <translation>使用 amd_mixed_dot()，或对打包的值做乘加。</translation>
    </message>
    <message>
        <source>Write the packed arithmetic for each element.</source>
        <translation>将打包运算写成逐元素运算。</translation>
    </message>
    <message>
        <source>Remove it. Kernel arguments are already read in place.</source>
        <translation>删除它。内核参数本来就是就地读取的。</translation>
    </message>
    <message>
        <source>Remove it. It is a calling convention that is empty on Linux.</source>
        <translation>删除它。这是一种调用约定，在 Linux 上为空。</translation>
    </message>
    <message>
        <source>Remove it. It tunes NVIDIA&apos;s L2 cache and does not change results.</source>
        <translation>删除它。它用于调优 NVIDIA 的 L2 缓存，不会改变结果。</translation>
    </message>
    <message>
        <source>Call hipMemcpy() or hipMemcpyAsync() with hipMemcpyDefault.</source>
        <translation>以 hipMemcpyDefault 调用 hipMemcpy() 或 hipMemcpyAsync()。</translation>
    </message>
    <message>
        <source>Use the hipOccupancy functions.</source>
        <translation>使用 hipOccupancy 系列函数。</translation>
    </message>
    <message>
        <source>yes</source>
        <translation>是</translation>
    </message>
    <message>
        <source>no</source>
        <translation>否</translation>
    </message>
    <message>
        <source>Headers</source>
        <translation>头文件</translation>
    </message>
    <message>
        <source>guessed</source>
        <translation>推测</translation>
    </message>
    <message>
        <source>Subcommands</source>
        <translation>子命令</translation>
    </message>
    <message>
        <source>Usage</source>
        <translation>用法</translation>
    </message>
    <message>
        <source>OPTIONS</source>
        <translation>选项</translation>
    </message>
    <message>
        <source>SUBCOMMAND</source>
        <translation>子命令</translation>
    </message>
    <message>
        <source>Positionals</source>
        <translation>位置参数</translation>
    </message>
    <message>
        <source>REQUIRED</source>
        <translation>必需</translation>
    </message>
    <message>
        <source>Needs</source>
        <translation>需要</translation>
    </message>
    <message>
        <source>Options</source>
        <translation>选项</translation>
    </message>
    <message>
        <source>Show this help</source>
        <translation>显示此帮助</translation>
    </message>
    <message>
        <source>A workbench for moving CUDA code to ROCm. With no subcommand it opens its window.</source>
        <translation>将 CUDA 代码迁移到 ROCm 的工作台。不带子命令时打开窗口。</translation>
    </message>
    <message>
        <source>Show the version</source>
        <translation>显示版本</translation>
    </message>
    <message>
        <source>A repository or a project to open</source>
        <translation>要打开的仓库或项目</translation>
    </message>
    <message>
        <source>Open the bundled sample</source>
        <translation>打开自带的示例</translation>
    </message>
    <message>
        <source>Create a project, or scan its repository again</source>
        <translation>创建项目，或重新扫描其仓库</translation>
    </message>
    <message>
        <source>Compile the translation for the AMD targets</source>
        <translation>为 AMD 目标编译转换结果</translation>
    </message>
    <message>
        <source>Record decisions on findings</source>
        <translation>记录对发现项的决策</translation>
    </message>
    <message>
        <source>List what is new, changed and gone between two scans</source>
        <translation>列出两次扫描之间新增、变化和消失的内容</translation>
    </message>
    <message>
        <source>Exchange decisions with colleagues through a folder</source>
        <translation>通过文件夹与同事交换决策</translation>
    </message>
    <message>
        <source>List dependencies and their calls, or record facts about one</source>
        <translation>列出依赖项及其调用，或记录某个依赖项的信息</translation>
    </message>
    <message>
        <source>List benchmark runs, or show or edit what one records</source>
        <translation>列出基准测试运行，或显示、编辑某次运行的记录</translation>
    </message>
    <message>
        <source>Show or edit the acceptance criteria</source>
        <translation>显示或编辑验收标准</translation>
    </message>
    <message>
        <source>List the imported tests and their findings</source>
        <translation>列出已导入的测试及其发现项</translation>
    </message>
    <message>
        <source>Write the findings, a report or the evidence packet</source>
        <translation>写出发现项、报告或证据材料包</translation>
    </message>
    <message>
        <source>Show what each rule finds, and what closes its findings</source>
        <translation>显示每条规则发现什么，以及如何关闭其发现项</translation>
    </message>
    <message>
        <source>Turn HIPIFY&apos;s tables into a catalog of names</source>
        <translation>将 HIPIFY 的表转换为名称对照表</translation>
    </message>
    <message>
        <source>%1 (repeatable)</source>
        <translation>%1（可重复）</translation>
    </message>
    <message>
        <source>The project file</source>
        <translation>项目文件</translation>
    </message>
    <message>
        <source>Which fixes to apply; accepted by default</source>
        <translation>应用哪些修复；默认为 accepted</translation>
    </message>
    <message>
        <source>The repository</source>
        <translation>仓库</translation>
    </message>
    <message>
        <source>The compilation database or its folder</source>
        <translation>编译数据库或其所在文件夹</translation>
    </message>
    <message>
        <source>An AMD architecture; gfx942 by default</source>
        <translation>AMD 架构；默认为 gfx942</translation>
    </message>
    <message>
        <source>The CUDA toolkit</source>
        <translation>CUDA 工具包</translation>
    </message>
    <message>
        <source>ROCm&apos;s headers</source>
        <translation>ROCm 的头文件</translation>
    </message>
    <message>
        <source>A tree ported by other means, to compare with</source>
        <translation>以其他方式移植的源码树，用于对比</translation>
    </message>
    <message>
        <source>A git revision that holds the port</source>
        <translation>包含移植版的 git 修订版本</translation>
    </message>
    <message>
        <source>Paths to leave out</source>
        <translation>要排除的路径</translation>
    </message>
    <message>
        <source>A compiler option for every unit</source>
        <translation>用于所有单元的编译器选项</translation>
    </message>
    <message>
        <source>What ties the product to CUDA</source>
        <translation>使产品依赖 CUDA 的内容</translation>
    </message>
    <message>
        <source>The library, product or feature</source>
        <translation>库、产品或功能</translation>
    </message>
    <message>
        <source>The call or construct</source>
        <translation>调用或语法结构</translation>
    </message>
    <message>
        <source>Its layer; dependencies by default</source>
        <translation>所属层面；默认为 dependencies</translation>
    </message>
    <message>
        <source>How it fails; needs confirming by default</source>
        <translation>故障表现；默认为 needs confirming</translation>
    </message>
    <message>
        <source>The class to suggest; manually portable by default</source>
        <translation>建议的类别；默认为 manually portable</translation>
    </message>
    <message>
        <source>The dependency; with none, all are listed</source>
        <translation>依赖项；不指定则全部列出</translation>
    </message>
    <message>
        <source>Where to write the translated files</source>
        <translation>转换后文件的写入位置</translation>
    </message>
    <message>
        <source>Where to write them as a patch; - for standard output</source>
        <translation>以补丁形式写入的位置；- 表示标准输出</translation>
    </message>
    <message>
        <source>The files</source>
        <translation>文件</translation>
    </message>
    <message>
        <source>The tool that wrote them, with its version</source>
        <translation>生成这些文件的工具及其版本</translation>
    </message>
    <message>
        <source>Show what would change, and change nothing</source>
        <translation>显示将发生的更改，但不做更改</translation>
    </message>
    <message>
        <source>What to do with a decision that is newer than an edited cell</source>
        <translation>当决策比已编辑的单元格更新时如何处理</translation>
    </message>
    <message>
        <source>The tool&apos;s exit code</source>
        <translation>工具的退出码</translation>
    </message>
    <message>
        <source>Only this owner&apos;s findings</source>
        <translation>仅限此负责人的发现项</translation>
    </message>
    <message>
        <source>HIPIFY&apos;s tables, or folders of them</source>
        <translation>HIPIFY 的表，或包含这些表的文件夹</translation>
    </message>
    <message>
        <source>Where they come from, such as &quot;HIPIFY 7.0.2&quot;</source>
        <translation>其来源，如 &quot;HIPIFY 7.0.2&quot;</translation>
    </message>
    <message>
        <source>What a run records</source>
        <translation>运行记录的信息</translation>
    </message>
    <message>
        <source>A run; with none, all are listed</source>
        <translation>某次运行；不指定则全部列出</translation>
    </message>
    <message>
        <source>Its new name</source>
        <translation>其新名称</translation>
    </message>
    <message>
        <source>One of its files to remove</source>
        <translation>要移除的其中一个文件</translation>
    </message>
    <message>
        <source>One of its files to write to standard output</source>
        <translation>要写到标准输出的其中一个文件</translation>
    </message>
    <message>
        <source>The baseline; an NVIDIA run by default</source>
        <translation>基线；默认为某次 NVIDIA 运行</translation>
    </message>
    <message>
        <source>The number of a criterion to remove</source>
        <translation>要移除的标准的编号</translation>
    </message>
    <message>
        <source>List the test runs instead</source>
        <translation>改为列出测试运行</translation>
    </message>
    <message>
        <source>The number of a test run to remove</source>
        <translation>要移除的测试运行的编号</translation>
    </message>
    <message>
        <source>A row to show, add or edit; with none, the matrix is shown</source>
        <translation>要显示、添加或编辑的行；不指定则显示矩阵</translation>
    </message>
    <message>
        <source>Its absolute tolerance</source>
        <translation>其绝对容差</translation>
    </message>
    <message>
        <source>Its relative tolerance</source>
        <translation>其相对容差</translation>
    </message>
    <message>
        <source>Its precision mode</source>
        <translation>其精度模式</translation>
    </message>
    <message>
        <source>The cell to fill, such as determinism</source>
        <translation>要填写的单元格，如 determinism</translation>
    </message>
    <message>
        <source>The cell&apos;s tests, with * for any text; empty for none</source>
        <translation>该单元格的测试，* 代表任意文本；留空表示无</translation>
    </message>
    <message>
        <source>Remove the workload</source>
        <translation>移除该工作负载</translation>
    </message>
    <message>
        <source>An item&apos;s value; empty for none</source>
        <translation>某一项的值；留空表示无</translation>
    </message>
    <message>
        <source>Who owns them; empty for nobody</source>
        <translation>其负责人；留空表示无人</translation>
    </message>
    <message>
        <source>A remediation class, or &quot;suggested&quot;</source>
        <translation>处置类别，或 &quot;suggested&quot;</translation>
    </message>
    <message>
        <source>open, in progress, closed, accepted risk or false positive</source>
        <translation>open、in progress、closed、accepted risk 或 false positive</translation>
    </message>
    <message>
        <source>unassessed, low, medium, high or critical</source>
        <translation>unassessed、low、medium、high 或 critical</translation>
    </message>
    <message>
        <source>Whether they run in an acceptance workload</source>
        <translation>是否在验收工作负载中运行</translation>
    </message>
    <message>
        <source>The condition for looking at a blocker again</source>
        <translation>重新审视阻塞项的条件</translation>
    </message>
    <message>
        <source>What to do with the fixes that they offer</source>
        <translation>如何处理其提供的修复</translation>
    </message>
    <message>
        <source>A comment to add</source>
        <translation>要添加的评论</translation>
    </message>
    <message>
        <source>Why it is an accepted risk or a false positive; the comment by default</source>
        <translation>为何属于已接受的风险或误报；默认为评论内容</translation>
    </message>
    <message>
        <source>List every edit</source>
        <translation>列出每次编辑</translation>
    </message>
    <message>
        <source>Words, and terms such as owner:me or status:open</source>
        <translation>词语，以及 owner:me、status:open 等条件</translation>
    </message>
    <message>
        <source>The number of the later scan; the last by default</source>
        <translation>较晚一次扫描的编号；默认为最后一次</translation>
    </message>
    <message>
        <source>List the scans instead</source>
        <translation>改为列出各次扫描</translation>
    </message>
    <message>
        <source>The folder that the team shares</source>
        <translation>团队共享的文件夹</translation>
    </message>
    <message>
        <source>Whose file to write; by default PORTSIDE_AUTHOR, or your name in the preferences</source>
        <translation>写入谁的文件；默认为 PORTSIDE_AUTHOR 或首选项中的姓名</translation>
    </message>
    <message>
        <source>A person or group to add</source>
        <translation>要添加的人员或小组</translation>
    </message>
    <message>
        <source>Their login name, address in git or name in CODEOWNERS</source>
        <translation>其登录名、git 中的邮箱地址或 CODEOWNERS 中的名称</translation>
    </message>
    <message>
        <source>A member to remove</source>
        <translation>要移除的成员</translation>
    </message>
    <message>
        <source>The version of an item; empty for none</source>
        <translation>某一项的版本；留空表示无</translation>
    </message>
    <message>
        <source>CUDA device</source>
        <translation>CUDA 设备代码</translation>
    </message>
    <message>
        <source>CUDA driver</source>
        <translation>CUDA 驱动</translation>
    </message>
    <message>
        <source>CUDA packages</source>
        <translation>CUDA 软件包</translation>
    </message>
    <message>
        <source>CUDA runtime</source>
        <translation>CUDA 运行时</translation>
    </message>
    <message>
        <source>CUDA toolchain</source>
        <translation>CUDA 工具链</translation>
    </message>
    <message>
        <source>GPU architectures</source>
        <translation>GPU 架构</translation>
    </message>
    <message>
        <source>nvcc options</source>
        <translation>nvcc 选项</translation>
    </message>
    <message>
        <source>scheduling and monitoring</source>
        <translation>调度与监控</translation>
    </message>
    <message>
        <source>CUDA toolkit</source>
        <translation>CUDA 工具包</translation>
    </message>
    <message>
        <source>Catalog</source>
        <translation>对照表</translation>
    </message>
    <message>
        <source>HIP headers</source>
        <translation>HIP 头文件</translation>
    </message>
    <message>
        <source>Own mappings</source>
        <translation>自定义映射</translation>
    </message>
    <message>
        <source>default</source>
        <translation>默认</translation>
    </message>
    <message>
        <source>header</source>
        <translation>头文件</translation>
    </message>
    <message>
        <source>source string %1</source>
        <translation>源码字符串 %1</translation>
    </message>
    <message>
        <source>Namespace</source>
        <translation>命名空间</translation>
    </message>
    <message>
        <source>Device Functions</source>
        <translation>设备函数</translation>
    </message>
    <message>
        <source>Device Types</source>
        <translation>设备类型</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>语言</translation>
    </message>
    <message>
        <source>C++ API Routines</source>
        <translation>C++ API 例程</translation>
    </message>
    <message>
        <source>CUB Data types</source>
        <translation>CUB 数据类型</translation>
    </message>
    <message>
        <source>CUDA Driver Data Types</source>
        <translation>驱动数据类型</translation>
    </message>
    <message>
        <source>Memory Management</source>
        <translation>内存管理</translation>
    </message>
    <message>
        <source>Checkpointing</source>
        <translation>检查点</translation>
    </message>
    <message>
        <source>Coredump Attributes Control API</source>
        <translation>核心转储属性控制</translation>
    </message>
    <message>
        <source>Context Management</source>
        <translation>上下文管理</translation>
    </message>
    <message>
        <source>Peer Context Memory Access</source>
        <translation>对等上下文内存访问</translation>
    </message>
    <message>
        <source>Green Contexts</source>
        <translation>绿色上下文</translation>
    </message>
    <message>
        <source>Direct3D 10 Interoperability</source>
        <translation>Direct3D 10 互操作</translation>
    </message>
    <message>
        <source>Direct3D 11 Interoperability</source>
        <translation>Direct3D 11 互操作</translation>
    </message>
    <message>
        <source>Direct3D 9 Interoperability</source>
        <translation>Direct3D 9 互操作</translation>
    </message>
    <message>
        <source>External Resource Interoperability</source>
        <translation>外部资源互操作</translation>
    </message>
    <message>
        <source>Device Management</source>
        <translation>设备管理</translation>
    </message>
    <message>
        <source>Graph Management</source>
        <translation>图管理</translation>
    </message>
    <message>
        <source>Primary Context Management</source>
        <translation>主上下文管理</translation>
    </message>
    <message>
        <source>Version Management</source>
        <translation>版本管理</translation>
    </message>
    <message>
        <source>EGL Interoperability</source>
        <translation>EGL 互操作</translation>
    </message>
    <message>
        <source>Event Management</source>
        <translation>事件管理</translation>
    </message>
    <message>
        <source>Execution Control</source>
        <translation>执行控制</translation>
    </message>
    <message>
        <source>OpenGL Interoperability</source>
        <translation>OpenGL 互操作</translation>
    </message>
    <message>
        <source>Error Handling</source>
        <translation>错误处理</translation>
    </message>
    <message>
        <source>Driver Entry Point Access</source>
        <translation>驱动入口点访问</translation>
    </message>
    <message>
        <source>Graphics Interoperability</source>
        <translation>图形互操作</translation>
    </message>
    <message>
        <source>VDPAU Interoperability</source>
        <translation>VDPAU 互操作</translation>
    </message>
    <message>
        <source>Initialization</source>
        <translation>初始化</translation>
    </message>
    <message>
        <source>Library Management</source>
        <translation>库管理</translation>
    </message>
    <message>
        <source>Module Management</source>
        <translation>模块管理</translation>
    </message>
    <message>
        <source>Error Log Management</source>
        <translation>错误日志管理</translation>
    </message>
    <message>
        <source>Virtual Memory Management</source>
        <translation>虚拟内存管理</translation>
    </message>
    <message>
        <source>Unified Addressing</source>
        <translation>统一寻址</translation>
    </message>
    <message>
        <source>Stream Ordered Memory Allocator</source>
        <translation>流序内存分配器</translation>
    </message>
    <message>
        <source>Multicast Object Management</source>
        <translation>多播对象管理</translation>
    </message>
    <message>
        <source>Occupancy</source>
        <translation>占用率</translation>
    </message>
    <message>
        <source>Profiler Control</source>
        <translation>性能分析器控制</translation>
    </message>
    <message>
        <source>Stream Management</source>
        <translation>流管理</translation>
    </message>
    <message>
        <source>Stream Memory Operations</source>
        <translation>流内存操作</translation>
    </message>
    <message>
        <source>Surface Object Management</source>
        <translation>表面对象管理</translation>
    </message>
    <message>
        <source>Surface Reference Management</source>
        <translation>表面引用管理</translation>
    </message>
    <message>
        <source>Tensor Map Object Managment</source>
        <translation>张量映射对象管理</translation>
    </message>
    <message>
        <source>Texture Object Management</source>
        <translation>纹理对象管理</translation>
    </message>
    <message>
        <source>Texture Reference Management</source>
        <translation>纹理引用管理</translation>
    </message>
    <message>
        <source>Data types used by CUDA Runtime</source>
        <translation>运行时数据类型</translation>
    </message>
    <message>
        <source>CUDA Library Data types</source>
        <translation>库数据类型</translation>
    </message>
    <message>
        <source>Peer Device Memory Access</source>
        <translation>对等设备内存访问</translation>
    </message>
    <message>
        <source>Interactions with the CUDA Driver API</source>
        <translation>与驱动 API 的交互</translation>
    </message>
    <message>
        <source>Thread Management</source>
        <translation>线程管理</translation>
    </message>
    <message>
        <source>RTC Data types</source>
        <translation>RTC 数据类型</translation>
    </message>
    <message>
        <source>RTC API functions</source>
        <translation>RTC 函数</translation>
    </message>
    <message>
        <source>CUBLAS Data types</source>
        <translation>cuBLAS 数据类型</translation>
    </message>
    <message>
        <source>CUBLAS Helper Function Reference</source>
        <translation>cuBLAS 辅助函数</translation>
    </message>
    <message>
        <source>BLAS-like Extension</source>
        <translation>类 BLAS 扩展</translation>
    </message>
    <message>
        <source>CUBLAS Level-1 Function Reference</source>
        <translation>cuBLAS 1 级函数</translation>
    </message>
    <message>
        <source>CUBLAS Level-2 Function Reference</source>
        <translation>cuBLAS 2 级函数</translation>
    </message>
    <message>
        <source>CUBLAS Level-3 Function Reference</source>
        <translation>cuBLAS 3 级函数</translation>
    </message>
    <message>
        <source>CUBLASLt Data types</source>
        <translation>cuBLASLt 数据类型</translation>
    </message>
    <message>
        <source>BLASLt Function Reference</source>
        <translation>BLASLt 函数</translation>
    </message>
    <message>
        <source>cuComplex API functions</source>
        <translation>cuComplex 函数</translation>
    </message>
    <message>
        <source>cuComplex Data types</source>
        <translation>cuComplex 数据类型</translation>
    </message>
    <message>
        <source>CUDNN Data types</source>
        <translation>cuDNN 数据类型</translation>
    </message>
    <message>
        <source>CUDNN Functions</source>
        <translation>cuDNN 函数</translation>
    </message>
    <message>
        <source>CUFFT Data types</source>
        <translation>cuFFT 数据类型</translation>
    </message>
    <message>
        <source>CUFFT API functions</source>
        <translation>cuFFT 函数</translation>
    </message>
    <message>
        <source>CURAND Data types</source>
        <translation>cuRAND 数据类型</translation>
    </message>
    <message>
        <source>Device API Functions</source>
        <translation>设备 API 函数</translation>
    </message>
    <message>
        <source>Host API Functions</source>
        <translation>主机 API 函数</translation>
    </message>
    <message>
        <source>CUSOLVER Data types</source>
        <translation>cuSOLVER 数据类型</translation>
    </message>
    <message>
        <source>CUSOLVER Function Reference</source>
        <translation>cuSOLVER 函数</translation>
    </message>
    <message>
        <source>CUSPARSE Types References</source>
        <translation>cuSPARSE 类型</translation>
    </message>
    <message>
        <source>CUSPARSE Generic API Reference</source>
        <translation>cuSPARSE 通用 API</translation>
    </message>
    <message>
        <source>CUSPARSE Level 1 Function Reference</source>
        <translation>cuSPARSE 1 级函数</translation>
    </message>
    <message>
        <source>CUSPARSE Format Conversion Reference</source>
        <translation>cuSPARSE 格式转换</translation>
    </message>
    <message>
        <source>CUSPARSE Preconditioners Reference</source>
        <translation>cuSPARSE 预条件子</translation>
    </message>
    <message>
        <source>CUSPARSE Level 3 Function Reference</source>
        <translation>cuSPARSE 3 级函数</translation>
    </message>
    <message>
        <source>CUSPARSE Level 2 Function Reference</source>
        <translation>cuSPARSE 2 级函数</translation>
    </message>
    <message>
        <source>CUSPARSE Reorderings Reference</source>
        <translation>cuSPARSE 重排序</translation>
    </message>
    <message>
        <source>CUSPARSE Extra Function Reference</source>
        <translation>cuSPARSE 附加函数</translation>
    </message>
    <message>
        <source>CUSPARSE Helper Function Reference</source>
        <translation>cuSPARSE 辅助函数</translation>
    </message>
    <message>
        <source>CUSPARSE Management Function Reference</source>
        <translation>cuSPARSE 管理函数</translation>
    </message>
    <message>
        <source>CUSPARSE Logging</source>
        <translation>cuSPARSE 日志</translation>
    </message>
    <message>
        <source>CUTENSOR Data types</source>
        <translation>cuTENSOR 数据类型</translation>
    </message>
    <message>
        <source>CUTENSOR Function Reference</source>
        <translation>cuTENSOR 函数</translation>
    </message>
    <message>
        <source>Excludes</source>
        <translation>不可同用</translation>
    </message>
    <message>
        <source>Say where to write the translation: --out DIR or --patch FILE.</source>
        <translation>请指定转换结果的写入位置：--out DIR 或 --patch FILE。</translation>
    </message>
    <message>
        <source>MLPerf summary</source>
        <translation>MLPerf 摘要</translation>
    </message>
    <message>
        <source>Nsight Systems summary</source>
        <translation>Nsight Systems 摘要</translation>
    </message>
    <message>
        <source>Nsight Systems trace</source>
        <translation>Nsight Systems 跟踪</translation>
    </message>
    <message>
        <source>kernel summary</source>
        <translation>内核摘要</translation>
    </message>
    <message>
        <source>plain CSV</source>
        <translation>通用 CSV</translation>
    </message>
    <message>
        <source>rocprof counters</source>
        <translation>rocprof 计数器</translation>
    </message>
    <message>
        <source>rocprof statistics</source>
        <translation>rocprof 统计</translation>
    </message>
    <message>
        <source>rocprof trace</source>
        <translation>rocprof 跟踪</translation>
    </message>
    <message>
        <source>rocprofiler-compute ceilings</source>
        <translation>rocprofiler-compute 性能上限</translation>
    </message>
    <message>
        <source>rocprofiler-compute system</source>
        <translation>rocprofiler-compute 系统信息</translation>
    </message>
    <message>
        <source>it has no GPU time</source>
        <translation>没有 GPU 时间</translation>
    </message>
    <message>
        <source>The suite reports a failure that is in none of its cases.</source>
        <translation>测试套件报告了一个失败，但它不属于其中任何用例。</translation>
    </message>
    <message>
        <source>Gone: the last scan no longer finds it.</source>
        <translation>已消失：最近一次扫描不再发现它。</translation>
    </message>
    <message>
        <source>Not examined: the last scan could not tell whether it is still there.</source>
        <translation>未分析：最近一次扫描无法判断它是否仍然存在。</translation>
    </message>
    <message>
        <source>Launches</source>
        <translation>内核启动</translation>
    </message>
    <message>
        <source>HIP leaves %1 undefined, so the translation tests %2 instead.</source>
        <translation>HIP 不定义 %1，因此转换结果改为检测 %2。</translation>
    </message>
    <message>
        <source>--min-coverage must be a number from 0 to 1.</source>
        <translation>--min-coverage 必须是 0 到 1 之间的数。</translation>
    </message>
    <message>
        <source>This view has no setting &quot;%1&quot; for --choose.</source>
        <translation>此视图没有可供 --choose 使用的设置“%1”。</translation>
    </message>
    <message>
        <source>%1 cannot be &quot;%2&quot;. Use one of: %3.</source>
        <translation>%1 不能是“%2”。请使用以下值之一：%3。</translation>
    </message>
    <message>
        <source>%1 has no benchmarks. Add some with &quot;portside import benchmark&quot;.</source>
        <translation>%1 中没有基准测试。请用“portside import benchmark”添加。</translation>
    </message>
    <message>
        <source>The language of messages and PDFs; en by default</source>
        <translation>消息和 PDF 的语言；默认为 en</translation>
    </message>
    <message>
        <source>The language of the window; from the preferences by default</source>
        <translation>窗口的语言；默认取自首选项</translation>
    </message>
    <message>
        <source>Translate the repository&apos;s sources to HIP</source>
        <translation>将仓库的源码转换为 HIP</translation>
    </message>
    <message>
        <source>List the findings that match a filter</source>
        <translation>列出符合筛选条件的发现项</translation>
    </message>
    <message>
        <source>Show each owner&apos;s workload, or edit the team and its path rules</source>
        <translation>显示各负责人的工作量，或编辑团队及其路径规则</translation>
    </message>
    <message>
        <source>Show or pin the versions of the AMD software stack</source>
        <translation>显示或锁定 AMD 软件栈的版本</translation>
    </message>
    <message>
        <source>Add a finding by hand, for something that a scan cannot detect</source>
        <translation>手动添加发现项，用于扫描无法检测的问题</translation>
    </message>
    <message>
        <source>Import another tool&apos;s output into a project</source>
        <translation>将其他工具的输出导入项目</translation>
    </message>
    <message>
        <source>Compare a benchmark run with a baseline</source>
        <translation>将某次基准测试运行与基线比较</translation>
    </message>
    <message>
        <source>Show or edit the validation matrix, or compare two arrays</source>
        <translation>显示或编辑验证矩阵，或比较两个数组</translation>
    </message>
    <message>
        <source>Show or edit the software stacks, build record, operating plan and vendors&apos; answers</source>
        <translation>显示或编辑软件栈、构建记录、运维计划和厂商答复</translation>
    </message>
    <message>
        <source>Pass or fail a CI job through the exit status</source>
        <translation>通过退出码判定 CI 作业通过或失败</translation>
    </message>
    <message>
        <source>To go ahead anyway, give --force.</source>
        <translation>如仍要继续，请加上 --force。</translation>
    </message>
    <message>
        <source>Skipped. %1</source>
        <translation>已跳过。%1</translation>
    </message>
    <message>
        <source>Nothing was imported, as that would replace newer decisions. Give --on-clash keep to keep them and import the rest, or --on-clash replace to replace them.</source>
        <translation>导入会覆盖较新的决策，因此未导入任何内容。加上 --on-clash keep 可保留这些决策并导入其余内容，加上 --on-clash replace 则覆盖它们。</translation>
    </message>
    <message>
        <source>It may be the same as the earlier finding %1 (%2).</source>
        <translation>它可能与先前的发现项 %1（%2）是同一项。</translation>
    </message>
    <message>
        <source>There is no rule &quot;%1&quot;. The rules are: %2.</source>
        <translation>没有规则“%1”。现有规则：%2。</translation>
    </message>
    <message>
        <source>The author to record; by default PORTSIDE_AUTHOR, or your name in the preferences</source>
        <translation>要记录的作者；默认为 PORTSIDE_AUTHOR 或首选项中的姓名</translation>
    </message>
    <message>
        <source>Also overwrite files that Portside did not write, or that were edited since</source>
        <translation>同时覆盖并非 Portside 写入、或写入后被编辑过的文件</translation>
    </message>
    <message>
        <source>A compiler option for the units that match a glob</source>
        <translation>用于与 glob 模式匹配的单元的编译器选项</translation>
    </message>
    <message>
        <source>Mark paths as generated, vendored, excluded and so on</source>
        <translation>将路径标记为 generated、vendored、excluded 等</translation>
    </message>
    <message>
        <source>Remove the mark from a pattern</source>
        <translation>移除某个模式的标记</translation>
    </message>
    <message>
        <source>Remove imported HIPIFY tables and custom mappings</source>
        <translation>移除已导入的 HIPIFY 表和自定义映射</translation>
    </message>
    <message>
        <source>The cache folder for parse results; empty disables the cache</source>
        <translation>解析结果的缓存文件夹；留空则禁用缓存</translation>
    </message>
    <message>
        <source>Only parse shard I of N into the cache, for a later scan</source>
        <translation>只解析 N 个分片中的第 I 个并写入缓存，供之后的扫描使用</translation>
    </message>
    <message>
        <source>Scan even if it looks like a different repository from the last scan&apos;s</source>
        <translation>即使看起来与上次扫描的不是同一仓库，也照常扫描</translation>
    </message>
    <message>
        <source>Worker processes; one per core by default</source>
        <translation>工作进程数；默认每个核心一个</translation>
    </message>
    <message>
        <source>The time limit per unit, in seconds; 180 by default</source>
        <translation>每个单元的时间限制（秒）；默认为 180</translation>
    </message>
    <message>
        <source>The memory limit per worker, in MiB; 4096 by default</source>
        <translation>每个工作进程的内存限制（MiB）；默认为 4096</translation>
    </message>
    <message>
        <source>Where it occurs</source>
        <translation>出现的位置</translation>
    </message>
    <message>
        <source>The proposed replacement</source>
        <translation>建议的替代方案</translation>
    </message>
    <message>
        <source>The cache folder for results; empty disables the cache</source>
        <translation>结果的缓存文件夹；留空则禁用缓存</translation>
    </message>
    <message>
        <source>Parallel compiler processes; one per core by default</source>
        <translation>并行的编译器进程数；默认每个核心一个</translation>
    </message>
    <message>
        <source>The time limit per compile, in seconds; 600 by default</source>
        <translation>每次编译的时间限制（秒）；默认为 600</translation>
    </message>
    <message>
        <source>The kind of data in the files</source>
        <translation>文件中数据的种类</translation>
    </message>
    <message>
        <source>A name for the run; the first file&apos;s name by default</source>
        <translation>运行的名称；默认为第一个文件的名称</translation>
    </message>
    <message>
        <source>Map a column to a column of the plain CSV format; empty ignores it</source>
        <translation>将某列映射到通用 CSV 格式的列；留空则忽略该列</translation>
    </message>
    <message>
        <source>The output format</source>
        <translation>输出格式</translation>
    </message>
    <message>
        <source>The output path; standard output by default, except for pdf and packet</source>
        <translation>输出路径；默认为标准输出，pdf 和 packet 除外</translation>
    </message>
    <message>
        <source>Which PDF report to write; the packet by default</source>
        <translation>要生成哪种 PDF 报告；默认为材料包</translation>
    </message>
    <message>
        <source>The paper size; a4 by default</source>
        <translation>纸张大小；默认为 a4</translation>
    </message>
    <message>
        <source>Only the findings that match this filter, in the syntax of list</source>
        <translation>仅限符合此筛选条件的发现项，语法同 list</translation>
    </message>
    <message>
        <source>An earlier JSON export; findings that it lacks count as new</source>
        <translation>先前导出的 JSON；其中没有的发现项计为新增</translation>
    </message>
    <message>
        <source>What fails the gate: any of %1; the first two by default</source>
        <translation>导致门禁不通过的条件：可选 %1；默认为前两项</translation>
    </message>
    <message>
        <source>The fraction of units that must be examined; 1 by default</source>
        <translation>必须完成分析的单元比例；默认为 1</translation>
    </message>
    <message>
        <source>The rules to show; all by default</source>
        <translation>要显示的规则；默认为全部</translation>
    </message>
    <message>
        <source>The output path; standard output by default</source>
        <translation>输出路径；默认为标准输出</translation>
    </message>
    <message>
        <source>--report needs --format pdf.</source>
        <translation>--report 需要 --format pdf。</translation>
    </message>
    <message>
        <source>No finding matches the filter %1.</source>
        <translation>没有符合筛选条件 %1 的发现项。</translation>
    </message>
    <message>
        <source>Gate inconclusive: %1 has no finished scan.</source>
        <translation>门禁无法判定：%1 没有已完成的扫描。</translation>
    </message>
    <message>
        <source>The baseline is used only with --fail-on new.</source>
        <translation>基线仅在指定 --fail-on new 时使用。</translation>
    </message>
    <message>
        <source>Gate passed.</source>
        <translation>门禁通过。</translation>
    </message>
    <message>
        <source>Gate failed.</source>
        <translation>门禁未通过。</translation>
    </message>
    <message>
        <source>Gate inconclusive: evidence is missing.</source>
        <translation>门禁无法判定：缺少证据。</translation>
    </message>
    <message>
        <source>Remove the run</source>
        <translation>移除该运行</translation>
    </message>
    <message>
        <source>The run to evaluate; the newest AMD run by default</source>
        <translation>要评估的运行；默认为最新的 AMD 运行</translation>
    </message>
    <message>
        <source>The run to compare with; empty for none. By default an NVIDIA run that shares a benchmark</source>
        <translation>用于对比的运行；留空表示不对比。默认为含相同基准测试的某次 NVIDIA 运行</translation>
    </message>
    <message>
        <source>Which table to show; ratios by default</source>
        <translation>要显示的表；默认为 ratios</translation>
    </message>
    <message>
        <source>Set the view&apos;s benchmark, point, against, figure or arithmetic</source>
        <translation>设置视图的 benchmark、point、against、figure 或 arithmetic</translation>
    </message>
    <message>
        <source>Pair a benchmark of the baseline by hand; none leaves it unpaired, and auto matches it by name again</source>
        <translation>手动配对基线中的某个基准测试；none 表示不配对，auto 表示恢复按名称匹配</translation>
    </message>
    <message>
        <source>A limit, such as &quot;at most 1.2 times the baseline&quot; or &quot;p99 under 50 ms&quot;</source>
        <translation>限值，如 &quot;at most 1.2 times the baseline&quot; 或 &quot;p99 under 50 ms&quot;</translation>
    </message>
    <message>
        <source>The benchmarks that it applies to, with * for any text; every benchmark by default</source>
        <translation>适用的基准测试，* 代表任意文本；默认为所有基准测试</translation>
    </message>
    <message>
        <source>The reference that its results are compared with</source>
        <translation>用于比较其结果的参考</translation>
    </message>
    <message>
        <source>The result, where no test shows it: met, not met, not applicable or no evidence</source>
        <translation>没有测试可证明时所声明的结果：met、not met、not applicable 或 no evidence</translation>
    </message>
    <message>
        <source>The justification for that state</source>
        <translation>该状态的依据</translation>
    </message>
    <message>
        <source>Compare two arrays, CSV or .npy, within the tolerance</source>
        <translation>按容差比较两个数组（CSV 或 .npy）</translation>
    </message>
    <message>
        <source>Remove its earlier array comparisons</source>
        <translation>移除其先前的数组比较</translation>
    </message>
    <message>
        <source>The record; with none, all are shown</source>
        <translation>某项记录；不指定则全部显示</translation>
    </message>
    <message>
        <source>The vendor whose answers to show or edit</source>
        <translation>要显示或编辑哪个厂商的答复</translation>
    </message>
    <message>
        <source>Findings, by id or unique id prefix</source>
        <translation>发现项，以 ID 或唯一的 ID 前缀指定</translation>
    </message>
    <message>
        <source>Match it to this earlier finding, and take over its decisions</source>
        <translation>将其与这个先前的发现项匹配，并沿用后者的决策</translation>
    </message>
    <message>
        <source>Record that it is not the same as this earlier finding</source>
        <translation>记录它与这个先前的发现项不是同一项</translation>
    </message>
    <message>
        <source>Split this occurrence off into a finding of its own</source>
        <translation>将此出现位置拆分为单独的发现项</translation>
    </message>
    <message>
        <source>Return a split-off occurrence to its original finding</source>
        <translation>将拆出的出现位置并回原发现项</translation>
    </message>
    <message>
        <source>The name that owner:me matches; by default PORTSIDE_AUTHOR, or your name in the preferences</source>
        <translation>owner:me 所匹配的姓名；默认为 PORTSIDE_AUTHOR 或首选项中的姓名</translation>
    </message>
    <message>
        <source>The number of the earlier scan; by default, the one before --to</source>
        <translation>较早一次扫描的编号；默认为 --to 的前一次</translation>
    </message>
    <message>
        <source>Sync even if the folder looks like another repository&apos;s</source>
        <translation>即使该文件夹看起来属于其他仓库，也照常同步</translation>
    </message>
    <message>
        <source>Who owns the findings under a path; an empty owner removes the rule</source>
        <translation>某路径下的发现项由谁负责；负责人留空则移除该规则</translation>
    </message>
    <message>
        <source>Suggest owners for unowned findings, from CODEOWNERS and git blame</source>
        <translation>根据 CODEOWNERS 和 git blame，为无负责人的发现项建议负责人</translation>
    </message>
    <message>
        <source>Assign the suggested owners</source>
        <translation>指派建议的负责人</translation>
    </message>
    <message numerus="yes">
        <source>Reopened %n finding(s). &quot;portside list is:reopened&quot; says why.</source>
        <translation>
            <numerusform>已重新打开 %n 个发现项。原因见“portside list is:reopened”。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n finding(s) may be the same as an earlier one. See &quot;portside list is:doubtful&quot;.</source>
        <translation>
            <numerusform>%n 个发现项可能与先前的发现项是同一项。请查看“portside list is:doubtful”。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Cached %2 of this shard&apos;s %n unit(s) in %1. Scan without --shard to get the findings.</source>
        <translation>
            <numerusform>此分片的 %n 个单元中，已有 %2 个缓存到 %1。不带 --shard 扫描即可得到发现项。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>There are decisions on %n finding(s) that this project&apos;s scans have not found. They will apply after a scan finds the same code.</source>
        <translation>
            <numerusform>有 %n 个发现项已有决策，但本项目的扫描尚未发现它们。扫描到相同的代码后，这些决策即会生效。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Translated %n file(s), and changed %1 with %2. Applied %3.</source>
        <translation>
            <numerusform>已转换 %n 个文件，其中 %1 个有改动，共 %2。已应用 %3。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n edit(s)</source>
        <translation>
            <numerusform>%n 处修改</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n fix(es)</source>
        <translation>
            <numerusform>%n 个修复</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 is not a subcommand, a repository or a project file. See --help.</source>
        <translation>%1 不是子命令、仓库或项目文件。请参阅 --help。</translation>
    </message>
    <message>
        <source>Cannot open the window: no display is available. Use a subcommand instead; see --help.</source>
        <translation>无法打开窗口：没有可用的显示环境。请改用子命令；参阅 --help。</translation>
    </message>
    <message>
        <source>%1 gives a mask with one bit per lane, which is 64 bits wide under HIP.</source>
        <translation>%1 返回每个 lane 占一位的掩码，在 HIP 下宽度为 64 位。</translation>
    </message>
    <message>
        <source>%1 allocates the buffer in device memory.</source>
        <translation>%1 在设备内存中分配该缓冲区。</translation>
    </message>
    <message>
        <source>The value is passed as %1.</source>
        <translation>该值作为 %1 传入。</translation>
    </message>
    <message>
        <source>%1 is %2 with a wavefront size of 32, and %3 with a wavefront size of 64.</source>
        <translation>wavefront 大小为 32 时 %1 为 %2，wavefront 大小为 64 时则为 %3。</translation>
    </message>
    <message>
        <source>The value is stored in %1.</source>
        <translation>该值保存在 %1 中。</translation>
    </message>
    <message>
        <source>git&apos;s status could not be read, so the checkout is assumed to have uncommitted changes.</source>
        <translation>无法读取 git 状态，因此假定检出目录含有未提交的改动。</translation>
    </message>
    <message>
        <source>%1 was not examined. %2</source>
        <translation>%1 未分析。%2</translation>
    </message>
    <message numerus="yes">
        <source>The checkout lacks %n more path(s).</source>
        <translation>
            <numerusform>检出目录还缺少另外 %n 个路径。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Clang reported %n errors. The first is %1</source>
        <translation>
            <numerusform>Clang 报告了 %n 个错误。第一个是 %1</numerusform>
        </translation>
    </message>
    <message>
        <source>A shard needs a writable cache folder, and &quot;%1&quot; is not one. Give one with --cache.</source>
        <translation>分片需要可写的缓存文件夹，而“%1”不是。请用 --cache 指定一个。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a valid shard. Give I/N, with I from 1 to N, as in 2/8.</source>
        <translation>“%1”不是有效的分片。请写成 I/N，其中 I 取 1 到 N，如 2/8。</translation>
    </message>
    <message>
        <source>%1 was added after the scan.</source>
        <translation>%1 是扫描之后添加的。</translation>
    </message>
    <message>
        <source>%1 was missing or unreadable during the scan.</source>
        <translation>扫描时 %1 缺失或无法读取。</translation>
    </message>
    <message>
        <source>%1 was deleted or moved after the scan.</source>
        <translation>%1 在扫描之后被删除或移动。</translation>
    </message>
    <message>
        <source>%1 has changed since the scan.</source>
        <translation>%1 在扫描之后已变更。</translation>
    </message>
    <message>
        <source>%1 is no longer the project&apos;s database.</source>
        <translation>%1 已不再是项目的编译数据库。</translation>
    </message>
    <message>
        <source>A scan would now use the database %1.</source>
        <translation>现在扫描会使用编译数据库 %1。</translation>
    </message>
    <message>
        <source>%1 is no longer excluded.</source>
        <translation>%1 已不再被排除。</translation>
    </message>
    <message>
        <source>%1 is now ignored or excluded.</source>
        <translation>%1 现已被忽略或排除。</translation>
    </message>
    <message>
        <source>The options for %1 have changed in the compilation database.</source>
        <translation>编译数据库中 %1 的选项已变更。</translation>
    </message>
    <message>
        <source>The release that made the scan kept no record of %1.</source>
        <translation>执行该次扫描的版本未记录 %1。</translation>
    </message>
    <message>
        <source>Cannot read the sources: %1 is missing, empty or unreadable. Check them out there, or scan them where they are now.</source>
        <translation>无法读取源码：%1 缺失、为空或不可读。请将源码检出到该处，或在其当前位置扫描。</translation>
    </message>
    <message numerus="yes">
        <source>The same goes for %n more file(s).</source>
        <translation>
            <numerusform>另有 %n 个文件也是如此。</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 Scan again first.</source>
        <translation>%1 请先重新扫描。</translation>
    </message>
    <message numerus="yes">
        <source>Clang did not finish within %n second(s).</source>
        <translation>
            <numerusform>Clang 未能在 %n 秒内完成。</numerusform>
        </translation>
    </message>
    <message>
        <source>Clang could not parse the unit. Check its compiler options.</source>
        <translation>Clang 无法解析该单元。请核对其编译器选项。</translation>
    </message>
    <message>
        <source>These functions make too many calls for data-flow analysis, so some of their callees were examined without argument values: %1.</source>
        <translation>以下函数的调用过多，超出数据流分析的限度，因此其部分被调函数是在不带实参值的情况下分析的：%1。</translation>
    </message>
    <message>
        <source>These functions are nested too deeply for data-flow analysis to cover all of their code: %1.</source>
        <translation>以下函数嵌套过深，数据流分析未能覆盖其全部代码：%1。</translation>
    </message>
    <message>
        <source>These functions have too many instantiations or launches for data-flow analysis to cover all of them: %1.</source>
        <translation>以下函数的模板实例或启动过多，数据流分析未能全部覆盖：%1。</translation>
    </message>
    <message>
        <source>%1 differs from its HIP equivalent</source>
        <translation>%1 与其 HIP 对应项存在差异</translation>
    </message>
    <message>
        <source>Use tiles no larger than a wavefront, and combine their results through shared memory.</source>
        <translation>使用不大于一个 wavefront 的 tile，并通过共享内存合并各 tile 的结果。</translation>
    </message>
    <message>
        <source>HIP&apos;s cooperative groups do not support %1.</source>
        <translation>HIP 的协作组不支持 %1。</translation>
    </message>
    <message>
        <source>HIP&apos;s cooperative groups support %1 only from ROCm %2.</source>
        <translation>HIP 的协作组自 ROCm %2 起才支持 %1。</translation>
    </message>
    <message>
        <source>%1: missing from HIP&apos;s cooperative groups</source>
        <translation>%1：HIP 的协作组中没有此功能</translation>
    </message>
    <message>
        <source>%1 takes code compiled for NVIDIA GPUs, which its HIP equivalent cannot load.</source>
        <translation>%1 接受为 NVIDIA GPU 编译的代码，其 HIP 对应项无法加载这种代码。</translation>
    </message>
    <message>
        <source>%1: HIP&apos;s driver API differs</source>
        <translation>%1：HIP 的驱动 API 有所不同</translation>
    </message>
    <message>
        <source>nvcc includes the runtime header and parts of the C library implicitly. HIP needs explicit includes.</source>
        <translation>nvcc 会隐式包含运行时头文件和部分 C 库。HIP 需要显式包含。</translation>
    </message>
    <message>
        <source>nvcc accepts spaces inside the &lt;&lt;&lt; and &gt;&gt;&gt; of a kernel launch. HIP does not.</source>
        <translation>nvcc 允许内核启动的 &lt;&lt;&lt; 和 &gt;&gt;&gt; 中间有空格，HIP 不允许。</translation>
    </message>
    <message>
        <source>The translation renames these to their %1 equivalents.</source>
        <translation>转换会将这些名称重命名为 %1 中的对应名称。</translation>
    </message>
    <message>
        <source>%1 redefines HIP&apos;s vector operators</source>
        <translation>%1 重复定义了 HIP 的向量运算符</translation>
    </message>
    <message>
        <source>%1 clashes with HIP&apos;s operator, which may behave differently</source>
        <translation>%1 与 HIP 的运算符冲突，且两者行为可能不同</translation>
    </message>
    <message>
        <source>Use HIP&apos;s operators, which work element by element as these do.</source>
        <translation>使用 HIP 的运算符，它们同样是逐元素运算。</translation>
    </message>
    <message>
        <source>Turn the operator into a named function and call that. If you only remove it, the code compiles but uses HIP&apos;s element-wise operator.</source>
        <translation>将该运算符改为具名函数并调用它。如果只是删除它，代码虽能编译，但会使用 HIP 的逐元素运算符。</translation>
    </message>
    <message>
        <source>HIP already defines this operator for %1, so every use of it is ambiguous.</source>
        <translation>HIP 已为 %1 定义了此运算符，因此每处使用都有二义性。</translation>
    </message>
    <message>
        <source>Make the operators templates, so that HIP&apos;s take precedence</source>
        <translation>将这些运算符改为模板，使 HIP 的运算符优先</translation>
    </message>
    <message>
        <source>%1 has two overloads that collide in HIP</source>
        <translation>%1 的两个重载在 HIP 中冲突</translation>
    </message>
    <message>
        <source>Merge the two overloads, or rename one of them.</source>
        <translation>合并这两个重载，或重命名其中一个。</translation>
    </message>
    <message>
        <source>%1 gets the same signature, because HIP has one type for both CUDA types.</source>
        <translation>%1 的签名会变得相同，因为这两个 CUDA 类型在 HIP 中是同一个类型。</translation>
    </message>
    <message>
        <source>Make this overload a template, so that the other takes precedence</source>
        <translation>将此重载改为模板，使另一个重载优先</translation>
    </message>
    <message>
        <source>Port the source and its options to hipRTC, and load the code object instead of PTX.</source>
        <translation>将源码及其选项移植到 hipRTC，并改为加载代码对象而不是 PTX。</translation>
    </message>
    <message>
        <source>%1 is CUDA source that is compiled at run time</source>
        <translation>%1 是在运行时编译的 CUDA 源码</translation>
    </message>
    <message>
        <source>%1 returns code for NVIDIA GPUs. hipRTC returns a code object for one AMD target.</source>
        <translation>%1 返回面向 NVIDIA GPU 的代码。hipRTC 返回的是面向单个 AMD 目标的代码对象。</translation>
    </message>
    <message>
        <source>%1 compiles this string.</source>
        <translation>%1 编译此字符串。</translation>
    </message>
    <message>
        <source>%1 compiles source that comes from elsewhere. Check that the source is in a scanned file.</source>
        <translation>%1 编译的源码来自别处。请确认该源码位于已扫描的文件中。</translation>
    </message>
    <message>
        <source>%1 needs texture hardware and does not compile for %2.</source>
        <translation>%1 需要纹理硬件，无法针对 %2 编译。</translation>
    </message>
    <message>
        <source>%1 compiles, but there is no texture hardware on %2 to use the result.</source>
        <translation>%1 能编译，但 %2 上没有纹理硬件可以使用其结果。</translation>
    </message>
    <message>
        <source>%1 builds CUDA names by token pasting</source>
        <translation>%1 通过记号拼接生成 CUDA 名称</translation>
    </message>
    <message>
        <source>Write the names out in full, or paste the HIP prefix and check that each resulting name exists.</source>
        <translation>写出完整的名称，或改为拼接 HIP 前缀，并确认生成的每个名称都存在。</translation>
    </message>
    <message>
        <source>%1 is built with ## and never appears in the source, so the translation cannot rename it.</source>
        <translation>%1 由 ## 拼接而成，从未出现在源码中，因此转换无法将其重命名。</translation>
    </message>
    <message>
        <source>Look for an equivalent in the headers of your ROCm version.</source>
        <translation>在您所用 ROCm 版本的头文件中查找对应项。</translation>
    </message>
    <message>
        <source>%1 belongs to the CUDA toolkit but is not in Portside&apos;s catalog, so it is not translated.</source>
        <translation>%1 属于 CUDA 工具包，但不在 Portside 的对照表中，因此不会转换。</translation>
    </message>
    <message>
        <source>Evaluate %1, from the ROCm library that the HIP library wraps.</source>
        <translation>评估 %1，它来自该 HIP 库所封装的 ROCm 库。</translation>
    </message>
    <message>
        <source>It is deprecated in CUDA. Switch to its replacement before porting.</source>
        <translation>它在 CUDA 中已弃用。请在移植前改用其替代项。</translation>
    </message>
    <message>
        <source>Implement it in plain device code.</source>
        <translation>用普通设备代码实现。</translation>
    </message>
    <message>
        <source>Remove it, or port it together with the call that uses it.</source>
        <translation>删除它，或与使用它的调用一起移植。</translation>
    </message>
    <message>
        <source>%1 has no HIP equivalent</source>
        <translation>%1 没有 HIP 对应项</translation>
    </message>
    <message>
        <source>No replacement is known.</source>
        <translation>没有已知的替代方案。</translation>
    </message>
    <message>
        <source>The catalog lists no HIP equivalent for %1, so the translation leaves it unchanged.</source>
        <translation>对照表中没有 %1 的 HIP 对应项，因此转换时保持原样。</translation>
    </message>
    <message>
        <source>%1 is a binary that needs CUDA</source>
        <translation>%1 是依赖 CUDA 的二进制文件</translation>
    </message>
    <message>
        <source>Get its source or a ROCm build from its supplier, or remove the dependency.</source>
        <translation>向供应方获取其源码或 ROCm 版本，或移除该依赖。</translation>
    </message>
    <message>
        <source>%1 is loaded by file name at run time</source>
        <translation>%1 在运行时按文件名加载</translation>
    </message>
    <message>
        <source>ROCm has no equivalent library.</source>
        <translation>ROCm 没有对应的库。</translation>
    </message>
    <message>
        <source>Load %1 instead, and change the symbol names that are looked up.</source>
        <translation>改为加载 %1，并修改所查找的符号名称。</translation>
    </message>
    <message>
        <source>%1 compiles HIP code, but no build script sets an AMD architecture.</source>
        <translation>%1 编译 HIP 代码，但没有任何构建脚本设置 AMD 架构。</translation>
    </message>
    <message>
        <source>%1 selects an NVIDIA architecture. hipcc needs %2.</source>
        <translation>%1 选择的是 NVIDIA 架构。hipcc 需要 %2。</translation>
    </message>
    <message>
        <source>The HIP build sets no GPU architecture</source>
        <translation>HIP 构建未设置 GPU 架构</translation>
    </message>
    <message>
        <source>The build targets NVIDIA architectures</source>
        <translation>构建面向的是 NVIDIA 架构</translation>
    </message>
    <message>
        <source>Link %1 after porting the code to it.</source>
        <translation>将代码移植到 %1 后链接该库。</translation>
    </message>
    <message>
        <source>%1 is an nvcc-specific option</source>
        <translation>%1 是 nvcc 专有的选项</translation>
    </message>
    <message>
        <source>%1 must be replaced in the build</source>
        <translation>%1 须在构建中替换</translation>
    </message>
    <message>
        <source>%1 is specific to the CUDA toolchain.</source>
        <translation>%1 是 CUDA 工具链专有的。</translation>
    </message>
    <message>
        <source>%1 links the NVIDIA library %2.</source>
        <translation>%1 链接了 NVIDIA 的库 %2。</translation>
    </message>
    <message>
        <source>Use an MPI library configured with --with-rocm, and check for support with MPIX_Query_rocm_support().</source>
        <translation>使用以 --with-rocm 配置的 MPI 库，并用 MPIX_Query_rocm_support() 检测是否支持。</translation>
    </message>
    <message>
        <source>%1 receives this device buffer, which only a ROCm-aware MPI can access.</source>
        <translation>%1 接收此设备缓冲区，而只有支持 ROCm（ROCm-aware）的 MPI 才能访问它。</translation>
    </message>
    <message>
        <source>%1 checks for CUDA support, so it reports none on a ROCm system.</source>
        <translation>%1 检测的是 CUDA 支持，因此在 ROCm 系统上会报告不支持。</translation>
    </message>
    <message>
        <source>%1 requests or monitors NVIDIA GPUs</source>
        <translation>%1 申请或监控 NVIDIA GPU</translation>
    </message>
    <message>
        <source>HIP reports the gfx version instead: 9.0 for gfx90a (the same as an H100) and 9.4 for gfx942.</source>
        <translation>HIP 报告的是 gfx 版本：gfx90a 为 9.0（与 H100 相同），gfx942 为 9.4。</translation>
    </message>
    <message>
        <source>%1 depends on NVIDIA&apos;s compute capability</source>
        <translation>%1 依赖 NVIDIA 的计算能力</translation>
    </message>
    <message>
        <source>%1 tests the compute capability.</source>
        <translation>%1 对计算能力作了判断。</translation>
    </message>
    <message>
        <source>%1 stores the compute capability, so other code may test it.</source>
        <translation>%1 保存了计算能力，其他代码可能据此作判断。</translation>
    </message>
    <message>
        <source>HIP leaves %1 undefined, which can silently change the result of this condition.</source>
        <translation>HIP 不定义 %1，这可能静默改变此条件的结果。</translation>
    </message>
    <message>
        <source>HIP leaves %1 undefined, so this #if branch is always compiled.</source>
        <translation>HIP 不定义 %1，因此这个 #if 分支总是会被编译。</translation>
    </message>
    <message>
        <source>HIP leaves %1 undefined, so this #if branch is never compiled.</source>
        <translation>HIP 不定义 %1，因此这个 #if 分支永远不会被编译。</translation>
    </message>
    <message>
        <source>%1 guards nvcc code that is now compiled for AMD</source>
        <translation>%1 所保护的 nvcc 代码现在会为 AMD 编译</translation>
    </message>
    <message>
        <source>Check that the guarded code is also correct under HIP.</source>
        <translation>确认受该条件保护的代码在 HIP 下同样正确。</translation>
    </message>
    <message>
        <source>HIP leaves %1 undefined, but this code uses its value.</source>
        <translation>HIP 不定义 %1，但此代码使用了它的值。</translation>
    </message>
    <message>
        <source>%1 selects a different #if branch under HIP</source>
        <translation>%1 在 HIP 下会选中不同的 #if 分支</translation>
    </message>
    <message>
        <source>Test %1 instead, or remove the condition.</source>
        <translation>改为判断 %1，或去掉该条件。</translation>
    </message>
    <message>
        <source>Use the HIP macro %1 instead</source>
        <translation>改用 HIP 宏 %1</translation>
    </message>
    <message>
        <source>With %2 lanes per wavefront the block has %1 threads, but the limit is %3.</source>
        <translation>每个 wavefront 有 %2 个 lane 时，线程块有 %1 个线程，而上限为 %3。</translation>
    </message>
    <message>
        <source>%1 exceeds the maximum block size</source>
        <translation>%1 超出线程块大小上限</translation>
    </message>
    <message>
        <source>Set num_warps to at most %1, and tune it again.</source>
        <translation>将 num_warps 设为不超过 %1，并重新调优。</translation>
    </message>
    <message numerus="yes">
        <source>A block size of %1 leaves %n lane(s) of a %2-lane wavefront idle.</source>
        <translation>
            <numerusform>线程块大小为 %1 时，%2 lane 的 wavefront 中有 %n 个 lane 空闲。</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 has a block size that leaves lanes idle</source>
        <translation>%1 的线程块大小导致 lane 空闲</translation>
    </message>
    <message>
        <source>Choose a block size that is a multiple of the wavefront size and at most 1024, and check that the kernel supports it.</source>
        <translation>选择是 wavefront 大小的整数倍且不超过 1024 的线程块大小，并确认内核支持该大小。</translation>
    </message>
    <message>
        <source>CUDA reads the second argument, %1, as the minimum blocks per multiprocessor. HIP reads it as the minimum wavefronts per execution unit.</source>
        <translation>CUDA 将第二个参数 %1 解释为每个多处理器的最少线程块数，HIP 则将其解释为每个执行单元的最少 wavefront 数。</translation>
    </message>
    <message>
        <source>HIP&apos;s __launch_bounds__ takes no third argument.</source>
        <translation>HIP 的 __launch_bounds__ 不接受第三个参数。</translation>
    </message>
    <message>
        <source>%1 has launch bounds that HIP reads differently</source>
        <translation>%1 的 launch bounds 在 HIP 中含义不同</translation>
    </message>
    <message>
        <source>Remove the second argument, or for Instinct GPUs set it to blocks × threads / 256.</source>
        <translation>去掉第二个参数；对于 Instinct GPU，也可将其设为 线程块数 × 线程数 / 256。</translation>
    </message>
    <message>
        <source>%1 runs on the device, and HIP does not support launching kernels from device code.</source>
        <translation>%1 在设备上运行，而 HIP 不支持从设备代码启动内核。</translation>
    </message>
    <message numerus="yes">
        <source>%1 uses %n byte(s) of shared memory.</source>
        <translation>
            <numerusform>%1 使用 %n 字节共享内存。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The host requests %n byte(s) of dynamic shared memory.</source>
        <translation>
            <numerusform>主机申请了 %n 字节动态共享内存。</numerusform>
        </translation>
    </message>
    <message>
        <source>The total is %1 bytes, but %2 allows %3 bytes per block.</source>
        <translation>总计 %1 字节，而 %2 只允许每个线程块使用 %3 字节。</translation>
    </message>
    <message>
        <source>%1 exceeds the shared memory limit</source>
        <translation>%1 超出共享内存上限</translation>
    </message>
    <message>
        <source>Use smaller tiles or fewer pipeline stages.</source>
        <translation>减小分块，或减少流水线级数。</translation>
    </message>
    <message>
        <source>%1 must be replaced by %2</source>
        <translation>%1 须替换为 %2</translation>
    </message>
    <message>
        <source>%1 has no ROCm equivalent</source>
        <translation>%1 没有 ROCm 对应项</translation>
    </message>
    <message>
        <source>%1 belongs to %2. Evaluate %3 as its replacement.</source>
        <translation>%1 属于 %2。请评估能否用 %3 替代。</translation>
    </message>
    <message>
        <source>Use rocWMMA, and redesign the warp and block layout. For a plain matrix multiplication, use hipBLASLt.</source>
        <translation>使用 rocWMMA，并重新设计 warp 和线程块的布局。普通的矩阵乘法请使用 hipBLASLt。</translation>
    </message>
    <message>
        <source>%1 is part of NVIDIA&apos;s tensor core interface, whose matrix fragments are laid out for a warp size of 32.</source>
        <translation>%1 属于 NVIDIA 的 Tensor Core 接口，其矩阵 fragment 是按 warp 大小为 32 布局的。</translation>
    </message>
    <message>
        <source>Managed pages migrate to the GPU only with XNACK (retry after a page fault). Without HSA_XNACK=1 they stay in host memory, and kernels read them over the bus.</source>
        <translation>托管内存页只有启用 XNACK（缺页后重试）才会迁移到 GPU。未设置 HSA_XNACK=1 时，它们留在主机内存中，内核须经总线读取。</translation>
    </message>
    <message>
        <source>XNACK is not available on %1.</source>
        <translation>%1 不支持 XNACK。</translation>
    </message>
    <message>
        <source>Fast math gives different results under HIP</source>
        <translation>快速数学运算在 HIP 下结果不同</translation>
    </message>
    <message>
        <source>%1 is an approximation whose error differs between NVIDIA and AMD GPUs.</source>
        <translation>%1 是近似计算，其误差在 NVIDIA 和 AMD GPU 上不同。</translation>
    </message>
    <message>
        <source>Use the _fnuz types, scale to their E4M3 maximum of 240, and convert stored data.</source>
        <translation>使用 _fnuz 类型，按其 E4M3 最大值 240 缩放，并转换已存储的数据。</translation>
    </message>
    <message>
        <source>%1 uses AMD&apos;s XF32 format instead, so the last bits of the results will differ.</source>
        <translation>%1 改用 AMD 的 XF32 格式，因此结果的末几位会不同。</translation>
    </message>
    <message>
        <source>%1 requests TF32.</source>
        <translation>%1 要求使用 TF32。</translation>
    </message>
    <message>
        <source>%1 is a tile of %2 bytes whose dimensions are literals, so tuning it means editing the kernel.</source>
        <translation>%1 是一个 %2 字节的分块，其各维大小是字面量，因此调优就得修改内核。</translation>
    </message>
    <message>
        <source>%1 has hard-coded tile sizes</source>
        <translation>%1 硬编码了分块大小</translation>
    </message>
    <message>
        <source>Make the tile dimensions template parameters or named constants, and tune them for each target.</source>
        <translation>将分块的各维大小改为模板参数或具名常量，并针对每个目标调优。</translation>
    </message>
    <message>
        <source>%1 is a hand-written matrix multiplication</source>
        <translation>%1 是手写的矩阵乘法</translation>
    </message>
    <message>
        <source>Use hipBLAS or hipBLASLt, or Composable Kernel if the multiplication is fused with other work.</source>
        <translation>使用 hipBLAS 或 hipBLASLt；若乘法与其他运算融合，则使用 Composable Kernel。</translation>
    </message>
    <message numerus="yes">
        <source>A workgroup processor of %1 has shared memory (LDS) for %n such block(s), filling %2 of its %3 wavefront slots.</source>
        <translation>
            <numerusform>%1 的一个工作组处理器的共享内存（LDS）可容纳 %n 个这样的线程块，占其 %3 个 wavefront 槽位中的 %2 个。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>A compute unit of %1 has shared memory (LDS) for %n such block(s), filling %2 of its %3 wavefront slots.</source>
        <translation>
            <numerusform>%1 的一个计算单元的共享内存（LDS）可容纳 %n 个这样的线程块，占其 %3 个 wavefront 槽位中的 %2 个。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The launch has a block size of %1 and adds %n byte(s) of dynamic shared memory.</source>
        <translation>
            <numerusform>该次启动的线程块大小为 %1，并追加了 %n 字节动态共享内存。</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 has low occupancy because of its shared memory</source>
        <translation>%1 因共享内存用量而占用率低</translation>
    </message>
    <message>
        <source>Try smaller tiles, fewer pipeline stages or larger blocks, and measure the effect.</source>
        <translation>尝试减小分块、减少流水线级数或增大线程块，并实测效果。</translation>
    </message>
    <message numerus="yes">
        <source>The access is not coalesced: neighbouring threads are %1 bytes apart in global memory and each uses %n byte(s), so most of the fetched data is wasted.</source>
        <translation>
            <numerusform>该访存未合并：相邻线程在全局内存中相隔 %1 字节，而每个线程只用 %n 字节，因此读取的数据大多被浪费。</numerusform>
        </translation>
    </message>
    <message>
        <source>Neighbouring threads are %1 bytes apart in shared memory (LDS), which causes a %4-way bank conflict on the %2 banks of %3.</source>
        <translation>相邻线程在共享内存（LDS）中相隔 %1 字节，在 %3 的 %2 个 bank 上造成 %4 路 bank 冲突。</translation>
    </message>
    <message>
        <source>%1 has strided memory accesses</source>
        <translation>%1 存在跨步访存</translation>
    </message>
    <message>
        <source>Make neighbouring threads access neighbouring elements. In shared memory, pad each row by one word.</source>
        <translation>让相邻线程访问相邻元素。在共享内存中，给每行填充一个字。</translation>
    </message>
    <message>
        <source>%1 in inline PTX does not compile for AMD</source>
        <translation>%1（内联 PTX）无法为 AMD 编译</translation>
    </message>
    <message>
        <source>%1: Python dependency on CUDA</source>
        <translation>%1：Python 对 CUDA 的依赖</translation>
    </message>
    <message>
        <source>Port the source like a .cu file, and test it on ROCm, because the build does not compile it.</source>
        <translation>像 .cu 文件一样移植该源码，并在 ROCm 上测试，因为构建不会编译它。</translation>
    </message>
    <message>
        <source>%1 in %2 contains CUDA source</source>
        <translation>%1（位于 %2）含有 CUDA 源码</translation>
    </message>
    <message>
        <source>%1 relies on implicit warp synchronisation</source>
        <translation>%1 依赖隐式 warp 同步</translation>
    </message>
    <message>
        <source>Put __syncwarp() between the write and the read, or pass the values with shuffles.</source>
        <translation>在写和读之间加入 __syncwarp()，或用 shuffle 传递这些值。</translation>
    </message>
    <message>
        <source>%1 reads what another lane wrote, with no barrier in between.</source>
        <translation>%1 读取另一个 lane 写入的数据，而两者之间没有屏障。</translation>
    </message>
    <message>
        <source>The order of the write and the read depends only on volatile and on the warp size.</source>
        <translation>写和读的先后顺序仅靠 volatile 和 warp 大小来保证。</translation>
    </message>
    <message>
        <source>The compiler may keep the value in a register, or reorder the write and the read.</source>
        <translation>编译器可能将该值保留在寄存器中，或重排写和读的顺序。</translation>
    </message>
    <message>
        <source>%1 has a spin lock that deadlocks a wavefront</source>
        <translation>%1 的自旋锁会使 wavefront 死锁</translation>
    </message>
    <message>
        <source>AMD GPUs have no independent thread scheduling, so the lane that holds the lock waits for ever for the lanes that are still spinning.</source>
        <translation>AMD GPU 没有独立线程调度，因此持有锁的 lane 会永远等待仍在自旋的 lane。</translation>
    </message>
    <message>
        <source>%1 assumes a warp size of 32</source>
        <translation>%1 假定 warp 大小为 32</translation>
    </message>
    <message>
        <source>Use warpSize everywhere, and the device&apos;s warpSize property on the host. Alternatively, keep groups of 32 and limit every cross-lane operation to a width of 32.</source>
        <translation>统一使用 warpSize，主机端则使用设备的 warpSize 属性。或者保持 32 个线程一组，并将每个跨 lane 操作的宽度限定为 32。</translation>
    </message>
    <message>
        <source>%1 truncates a lane mask to 32 bits</source>
        <translation>%1 将 lane 掩码截断为 32 位</translation>
    </message>
    <message>
        <source>Store masks in unsigned long long, build them from 1ull, and use __popcll and __ffsll.</source>
        <translation>用 unsigned long long 保存掩码，用 1ull 构造掩码，并使用 __popcll 和 __ffsll。</translation>
    </message>
    <message>
        <source>The mask is truncated to %1 bits here, which drops lanes 32 to 63.</source>
        <translation>掩码在此被截断为 %1 位，lane 32 到 63 因而丢失。</translation>
    </message>
    <message>
        <source>%1 reads only the low 32 bits of the mask.</source>
        <translation>%1 只读取掩码的低 32 位。</translation>
    </message>
    <message>
        <source>%1 is a 32-bit shift, but the lane index goes up to 63.</source>
        <translation>%1 是 32 位移位，而 lane 索引最大可达 63。</translation>
    </message>
    <message>
        <source>The mask is compared with 0xffffffff, which never equals the mask of a full 64-lane wavefront.</source>
        <translation>掩码与 0xffffffff 比较，而该值永远不等于完整的 64 lane wavefront 的掩码。</translation>
    </message>
    <message>
        <source>This comparison or subtraction assumes a total of 32 lanes, but a wavefront has 64.</source>
        <translation>此比较或减法假定总共有 32 个 lane，而一个 wavefront 有 64 个。</translation>
    </message>
    <message>
        <source>The shift is meant to discard the bits that move past bit 31, but the mask has 64 bits.</source>
        <translation>该移位本意是丢弃移出第 31 位的那些位，但掩码有 64 位。</translation>
    </message>
    <message>
        <source>%1 shuffles across only 32 of 64 lanes</source>
        <translation>%1 的 shuffle 只覆盖 64 个 lane 中的 32 个</translation>
    </message>
    <message>
        <source>Derive the shuffle&apos;s range from warpSize. Alternatively, keep groups of 32 and use 32 both as the shuffle&apos;s width and to compute the lane index.</source>
        <translation>根据 warpSize 确定 shuffle 的范围。或者保持 32 个线程一组，shuffle 的宽度和 lane 索引的计算都使用 32。</translation>
    </message>
    <message>
        <source>%1 uses it as the warp size.</source>
        <translation>%1 将其用作 warp 大小。</translation>
    </message>
    <message>
        <source>%1 hard-codes a warp size of 32</source>
        <translation>%1 将 warp 大小硬编码为 32</translation>
    </message>
    <message>
        <source>%1 is used as a constant expression</source>
        <translation>%1 被用作常量表达式</translation>
    </message>
    <message>
        <source>This needs a constant expression, but from ROCm 7.0 warpSize is not one.</source>
        <translation>此处需要常量表达式，但自 ROCm 7.0 起 warpSize 不再是常量表达式。</translation>
    </message>
    <message>
        <source>The value depends on a macro that is defined only for device code, so this launch assumes a warp size of 32 while the kernel uses 64.</source>
        <translation>该值取决于仅在设备代码中定义的宏，因此这次启动假定 warp 大小为 32，而内核使用的是 64。</translation>
    </message>
    <message>
        <source>%1 accepts only a warp size of 32</source>
        <translation>%1 只接受 warp 大小为 32</translation>
    </message>
    <message>
        <source>%1 has no branch for a wavefront size of 64.</source>
        <translation>%1 没有处理 wavefront 大小为 64 的分支。</translation>
    </message>
    <message>
        <source>HIP requires a 64-bit mask on every target, but this mask has 32 bits.</source>
        <translation>HIP 在所有目标上都要求 64 位掩码，而此掩码是 32 位的。</translation>
    </message>
    <message>
        <source>The mask covers only lanes 0 to 31 of 64, so HIP traps. With NDEBUG, a vote ignores the other lanes instead.</source>
        <translation>该掩码只覆盖 64 个 lane 中的 0 到 31，因此 HIP 会触发 trap。定义 NDEBUG 时，vote 操作则会忽略其余 lane。</translation>
    </message>
    <message>
        <source>The mask includes lanes that a 32-lane wavefront does not have, which makes __syncwarp trap.</source>
        <translation>该掩码包含 32 lane 的 wavefront 中不存在的 lane，会使 __syncwarp 触发 trap。</translation>
    </message>
    <message>
        <source>%1 computes a 32-bit mask.</source>
        <translation>%1 计算出一个 32 位掩码。</translation>
    </message>
    <message>
        <source>%1 uses it as its member mask.</source>
        <translation>%1 将其用作成员掩码。</translation>
    </message>
    <message>
        <source>%1 was removed in ROCm %2.</source>
        <translation>%1 已在 ROCm %2 中移除。</translation>
    </message>
    <message>
        <source>%1 has a different signature or behaviour before ROCm %2.</source>
        <translation>%1 在 ROCm %2 之前的签名或行为不同。</translation>
    </message>
    <message>
        <source>On a 64-lane wavefront these two disagree about which threads form a warp.</source>
        <translation>在 64 lane 的 wavefront 上，这两处对哪些线程构成一个 warp 的认定不一致。</translation>
    </message>
    <message>
        <source>On a 64-lane wavefront each group of 32 still works independently. That breaks if the warp size is changed in some places and not in others.</source>
        <translation>在 64 lane 的 wavefront 上，每组 32 个线程仍能独立工作。但如果只在部分位置修改 warp 大小，就会出错。</translation>
    </message>
    <message>
        <source>%1 divides the threads into groups of 32.</source>
        <translation>%1 将线程按 32 个一组划分。</translation>
    </message>
    <message>
        <source>%1 assumes that a warp ends after 32 threads.</source>
        <translation>%1 假定一个 warp 到第 32 个线程为止。</translation>
    </message>
    <message>
        <source>%1 splits a loop across exactly 32 lanes.</source>
        <translation>%1 将循环恰好分给 32 个 lane。</translation>
    </message>
    <message>
        <source>%1 depends on the wavefront size, which is 64.</source>
        <translation>%1 取决于 wavefront 大小，而它是 64。</translation>
    </message>
    <message>
        <source>As a result, two groups get the same index or half of the work is skipped.</source>
        <translation>结果是两个组得到相同的索引，或有一半的工作被跳过。</translation>
    </message>
    <message numerus="yes">
        <source>%1 is launched with %n thread(s) per block.</source>
        <translation>
            <numerusform>%1 以每个线程块 %n 个线程启动。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 assumes that a block has %n warp(s).</source>
        <translation>
            <numerusform>%1 假定一个线程块有 %n 个 warp。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>With 64 lanes the block has only %n wavefront(s), so the results of the other warps are never computed.</source>
        <translation>
            <numerusform>lane 数为 64 时，线程块只有 %n 个 wavefront，因此其余 warp 的结果永远不会被计算。</numerusform>
        </translation>
    </message>
    <message>
        <source>The index in %1 grows with the wavefront size.</source>
        <translation>%1 中的索引随 wavefront 大小增大。</translation>
    </message>
    <message>
        <source>On a 64-lane wavefront the index runs past the end of the array.</source>
        <translation>在 64 lane 的 wavefront 上，该索引会超出数组末尾。</translation>
    </message>
    <message>
        <source>The launch configuration of %1 assumes a warp size of 32.</source>
        <translation>%1 的启动配置假定 warp 大小为 32。</translation>
    </message>
    <message>
        <source>This name is not in Portside&apos;s catalog.</source>
        <translation>此名称不在 Portside 的对照表中。</translation>
    </message>
    <message>
        <source>The build does not compile this string, so its errors appear only at run time.</source>
        <translation>构建不会编译此字符串，因此其中的错误到运行时才会出现。</translation>
    </message>
    <message>
        <source>Keep the case label for NVIDIA only, as HIP has no such value</source>
        <translation>仅为 NVIDIA 保留该 case 标签，因为 HIP 没有此值</translation>
    </message>
    <message>
        <source>%1 is used here.</source>
        <translation>此处使用了 %1。</translation>
    </message>
    <message numerus="yes">
        <source>The compilation database has %1 for %n unit(s), but no build script contains it.</source>
        <translation>
            <numerusform>编译数据库中有 %n 个单元带有 %1，但没有任何构建脚本包含它。</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 is specific to NVIDIA.</source>
        <translation>%1 是 NVIDIA 专有的。</translation>
    </message>
    <message>
        <source>%1 covers only 32 lanes.</source>
        <translation>%1 只覆盖 32 个 lane。</translation>
    </message>
    <message>
        <source>The shuffle has no fixed width, so it is correct only if every caller works in groups of 32 threads.</source>
        <translation>该 shuffle 没有固定宽度，因此只有所有调用方都以 32 个线程为一组工作时才正确。</translation>
    </message>
    <message>
        <source>Each half of the wavefront computes its own result, but the surrounding code expects one result for all 64 lanes.</source>
        <translation>wavefront 的两半各自算出一个结果，而周围的代码期望全部 64 个 lane 得到同一个结果。</translation>
    </message>
    <message>
        <source>The surrounding code uses the whole wavefront, so lanes 32 to 63 are left out of the result.</source>
        <translation>周围的代码使用整个 wavefront，因此结果中漏掉了 lane 32 到 63。</translation>
    </message>
    <message>
        <source>%1 reads lane 31 as the last lane, but a wavefront has 64 lanes.</source>
        <translation>%1 将 lane 31 当作最后一个 lane 读取，而一个 wavefront 有 64 个 lane。</translation>
    </message>
    <message>
        <source>%1 has no fixed width, so lanes 32 to 63 read from lanes 0 to 31.</source>
        <translation>%1 没有固定宽度，因此 lane 32 到 63 会从 lane 0 到 31 读取。</translation>
    </message>
    <message>
        <source>It uses %1.</source>
        <translation>它使用了 %1。</translation>
    </message>
    <message numerus="yes">
        <source>%1 (%n file(s))</source>
        <translation>
            <numerusform>%1（%n 个文件）</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Excluded in the project&apos;s options (%n file(s))</source>
        <translation>
            <numerusform>已在项目选项中排除（%n 个文件）</numerusform>
        </translation>
    </message>
    <message>
        <source>A translation that Portside wrote. Only the files that were edited since are examined.</source>
        <translation>Portside 写出的转换结果。只分析此后被编辑过的文件。</translation>
    </message>
    <message>
        <source>It is in the compilation database, but the file does not exist.</source>
        <translation>它在编译数据库中，但文件不存在。</translation>
    </message>
    <message>
        <source>It contains CUDA source in a string, which was examined with guessed compiler options.</source>
        <translation>它的字符串中含有 CUDA 源码，分析时使用的是推测的编译器选项。</translation>
    </message>
    <message>
        <source>It is ignored by git or is in a build folder, so edits to it would be lost.</source>
        <translation>它被 git 忽略或位于构建文件夹中，因此对它的修改会丢失。</translation>
    </message>
    <message>
        <source>A comment at the top says that it is generated. Port its generator too.</source>
        <translation>文件开头的注释表明它是生成的。请一并移植其生成器。</translation>
    </message>
    <message>
        <source>The folder&apos;s name suggests third-party code. It was examined like the rest.</source>
        <translation>从文件夹名称看是第三方代码。已与其余内容一样分析。</translation>
    </message>
    <message>
        <source>Cannot create a folder in %1: %2.</source>
        <translation>无法在 %1 中创建文件夹：%2。</translation>
    </message>
    <message>
        <source>%1: &quot;%2&quot; is ambiguous, as the comma could be a decimal or a thousands separator. Write it without the comma.</source>
        <translation>%1：“%2”有歧义，其中的逗号既可能是小数点，也可能是千位分隔符。请不要使用逗号。</translation>
    </message>
    <message>
        <source>Cannot write %1: the path leads outside %2.</source>
        <translation>无法写入 %1：该路径指向 %2 之外。</translation>
    </message>
    <message>
        <source>%1 was changed after Portside wrote it.</source>
        <translation>%1 在 Portside 写入之后被修改过。</translation>
    </message>
    <message>
        <source>%1 exists, and Portside has no record of writing it.</source>
        <translation>%1 已存在，且 Portside 没有写入过它的记录。</translation>
    </message>
    <message numerus="yes">
        <source>%n more file(s) would be replaced.</source>
        <translation>
            <numerusform>另有 %n 个文件会被覆盖。</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 Nothing was written.</source>
        <translation>%1 未写入任何内容。</translation>
    </message>
    <message>
        <source>The port&apos;s %1 was examined as text only, without a Clang parse.</source>
        <translation>移植版的 %1 仅按文本分析，未经 Clang 解析。</translation>
    </message>
    <message>
        <source>Clang reports errors in the port&apos;s %1.</source>
        <translation>Clang 报告移植版的 %1 中有错误。</translation>
    </message>
    <message>
        <source>In the port&apos;s %1, this code is in an #if branch that Clang skipped.</source>
        <translation>在移植版的 %1 中，此代码位于 Clang 跳过的 #if 分支内。</translation>
    </message>
    <message>
        <source>The target needs ROCm %1, but the headers are from ROCm %2.</source>
        <translation>目标需要 ROCm %1，而头文件来自 ROCm %2。</translation>
    </message>
    <message>
        <source>%1 was not found</source>
        <translation>%1 未找到</translation>
    </message>
    <message>
        <source>Install the header or add its folder to the unit&apos;s options, then run the check again.</source>
        <translation>安装该头文件，或将其文件夹加入单元的选项，然后重新运行检查。</translation>
    </message>
    <message>
        <source>%1 is missing, which leaves names undeclared</source>
        <translation>%1 缺失，导致一些名称未声明</translation>
    </message>
    <message>
        <source>Resolve the missing header first. Some of these errors may have another cause.</source>
        <translation>请先解决头文件缺失的问题。其中部分错误可能另有原因。</translation>
    </message>
    <message>
        <source>Device code calls functions that are host-only in HIP</source>
        <translation>设备代码调用了在 HIP 中仅限主机端的函数</translation>
    </message>
    <message>
        <source>Move these calls to host code. HIP has no device-side runtime.</source>
        <translation>将这些调用移到主机代码中。HIP 没有设备端运行时。</translation>
    </message>
    <message>
        <source>%1 is not declared when compiling for AMD</source>
        <translation>%1 在为 AMD 编译时未声明</translation>
    </message>
    <message>
        <source>%1 (compile error for AMD)</source>
        <translation>%1（AMD 编译错误）</translation>
    </message>
    <message numerus="yes">
        <source>On %1, %2 spills %n VGPR(s), and uses %3 bytes of scratch memory per lane.</source>
        <translation>
            <numerusform>在 %1 上，%2 溢出了 %n 个 VGPR，每个 lane 使用 %3 字节 scratch 内存。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>On %1, %2 uses %n vector register(s), which limits occupancy to %3 of %4 wavefronts per workgroup processor.</source>
        <translation>
            <numerusform>在 %1 上，%2 使用 %n 个向量寄存器，使占用率限于每个工作组处理器 %4 个 wavefront 中的 %3 个。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>On %1, %2 uses %n vector register(s), which limits occupancy to %3 of %4 wavefronts per compute unit.</source>
        <translation>
            <numerusform>在 %1 上，%2 使用 %n 个向量寄存器，使占用率限于每个计算单元 %4 个 wavefront 中的 %3 个。</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 is limited by register pressure</source>
        <translation>%1 受寄存器压力限制</translation>
    </message>
    <message>
        <source>Set __launch_bounds__ to the real block size, which lets the compiler use more registers, or reduce the number of live values. Then measure the kernel.</source>
        <translation>将 __launch_bounds__ 设为实际的线程块大小，让编译器可以使用更多寄存器，或减少活跃变量的数量。然后实测该内核。</translation>
    </message>
    <message>
        <source>Cannot check: the compiler %1 does not run. Install it, or choose another ROCm installation.</source>
        <translation>无法检查：编译器 %1 无法运行。请安装它，或选择其他 ROCm 安装目录。</translation>
    </message>
    <message>
        <source>The simulator cannot read the compiler&apos;s output: %1</source>
        <translation>模拟器无法读取编译器的输出：%1</translation>
    </message>
    <message>
        <source>%1 does not compile, at %2.</source>
        <translation>%1 无法编译，位置：%2。</translation>
    </message>
    <message>
        <source>%1 recurses too deeply for the simulator, at %2.</source>
        <translation>%1 递归过深，模拟器无法处理，位置：%2。</translation>
    </message>
    <message>
        <source>%1 is not supported by the simulator, at %2.</source>
        <translation>模拟器不支持 %1，位置：%2。</translation>
    </message>
    <message>
        <source>%1 makes a misaligned access.</source>
        <translation>%1 进行了未对齐的访存。</translation>
    </message>
    <message>
        <source>%1 writes outside a local array.</source>
        <translation>%1 越界写入局部数组。</translation>
    </message>
    <message>
        <source>%1 uses a null or invalid pointer.</source>
        <translation>%1 使用了空指针或无效指针。</translation>
    </message>
    <message>
        <source>%1 writes outside %2.</source>
        <translation>%1 越界写入 %2。</translation>
    </message>
    <message>
        <source>%1 reads outside %2.</source>
        <translation>%1 越界读取 %2。</translation>
    </message>
    <message>
        <source>%1 does not finish within the limit of steps.</source>
        <translation>%1 未能在步数上限内结束。</translation>
    </message>
    <message>
        <source>%1 touches more memory than the limit allows.</source>
        <translation>%1 访问的内存量超出上限。</translation>
    </message>
    <message>
        <source>%1 waits for threads that never arrive.</source>
        <translation>%1 在等待永远不会到达的线程。</translation>
    </message>
    <message>
        <source>%1 fails an assertion.</source>
        <translation>%1 断言失败。</translation>
    </message>
    <message>
        <source>%1 reaches undefined behaviour, such as the end of a function that lacks its return.</source>
        <translation>%1 出现未定义行为，例如执行到缺少 return 的函数末尾。</translation>
    </message>
    <message>
        <source>%1 calls through a pointer that leads to no function.</source>
        <translation>%1 通过未指向任何函数的指针进行调用。</translation>
    </message>
    <message>
        <source>%1 traps. HIP does so when the mask of a *_sync function differs from the active lanes.</source>
        <translation>%1 触发了 trap。当 *_sync 函数的掩码与活跃 lane 不一致时，HIP 就会如此。</translation>
    </message>
    <message>
        <source>%1 traps.</source>
        <translation>%1 触发了 trap。</translation>
    </message>
    <message>
        <source>The two sides take different numbers of arguments.</source>
        <translation>两侧接受的参数个数不同。</translation>
    </message>
    <message>
        <source>The type of %1 has another size in HIP, so the sides cannot be given the same input.</source>
        <translation>%1 的类型在 HIP 中大小不同，因此无法给两侧提供相同的输入。</translation>
    </message>
    <message>
        <source>No trial counted. %1 A launch with real data may help.</source>
        <translation>没有一次试验有效。%1 使用真实数据启动或许有帮助。</translation>
    </message>
    <message>
        <source>The trials agree, but none ran the cross-lane operation at %1. A launch with real data may reach it.</source>
        <translation>各次试验结果一致，但都没有执行到 %1 处的跨 lane 操作。使用真实数据启动或许能执行到该处。</translation>
    </message>
    <message>
        <source>The CUDA kernel writes nothing.</source>
        <translation>CUDA 内核没有写入任何内容。</translation>
    </message>
    <message>
        <source>The CUDA kernel&apos;s results are mostly NaN.</source>
        <translation>CUDA 内核的结果大多是 NaN。</translation>
    </message>
    <message>
        <source>The sides write different elements, which is right if the port launches another grid. Give the launch to be sure.</source>
        <translation>两侧写入的元素不同；如果移植版以不同的网格启动，这是正常的。请提供启动配置以便确认。</translation>
    </message>
    <message>
        <source>%1 That is at %2.</source>
        <translation>%1 位置：%2。</translation>
    </message>
    <message>
        <source>Whether the CUDA kernel finishes depends on the order of threads or on uninitialised values.</source>
        <translation>CUDA 内核能否结束取决于线程的执行顺序或未初始化的值。</translation>
    </message>
    <message>
        <source>In CUDA, %1 depends on the order of threads, on uninitialised values or on the clock.</source>
        <translation>在 CUDA 中，%1 取决于线程的执行顺序、未初始化的值或时钟。</translation>
    </message>
    <message>
        <source>The HIP kernel</source>
        <translation>HIP 内核</translation>
    </message>
    <message>
        <source>CUDA sets %1 to %2, and HIP does not write it.</source>
        <translation>CUDA 将 %1 设为 %2，而 HIP 没有写入它。</translation>
    </message>
    <message>
        <source>HIP sets %1 to %2, and CUDA does not write it.</source>
        <translation>HIP 将 %1 设为 %2，而 CUDA 没有写入它。</translation>
    </message>
    <message>
        <source>%1 is %2 in CUDA and %3 in HIP.</source>
        <translation>%1 在 CUDA 中为 %2，在 HIP 中为 %3。</translation>
    </message>
    <message numerus="yes">
        <source>The kernel takes %n argument(s), and the launch gives %1.</source>
        <translation>
            <numerusform>内核接受 %n 个参数，而启动配置给出了 %1 个。</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 is a pointer. The launch must give it a file, zeros, or 0 for a null pointer.</source>
        <translation>%1 是指针。启动配置必须为它提供文件、全零数据，或表示空指针的 0。</translation>
    </message>
    <message numerus="yes">
        <source>%1 has a size of %n byte(s), and the launch gives it %2.</source>
        <translation>
            <numerusform>%1 的大小为 %n 字节，而启动配置给出了 %2 字节。</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 cannot take the value %2 that the launch gives it.</source>
        <translation>%1 不能取启动配置给出的值 %2。</translation>
    </message>
    <message>
        <source>The HIP side has no such kernel.</source>
        <translation>HIP 一侧没有该内核。</translation>
    </message>
    <message>
        <source>The simulator ran out of memory.</source>
        <translation>模拟器内存不足。</translation>
    </message>
    <message>
        <source>It has not been benchmarked on both an NVIDIA GPU and %1.</source>
        <translation>尚未在 NVIDIA GPU 和 %1 上都对它做过基准测试。</translation>
    </message>
    <message>
        <source>Its unit passes the check for %1, but was not parsed cleanly with its real compile command, so nothing shows that it builds for NVIDIA.</source>
        <translation>其所在单元通过了针对 %1 的检查，但未能以实际的编译命令无误解析，因此无法证明它能为 NVIDIA 构建。</translation>
    </message>
    <message>
        <source>Its unit passes the check for %1, but with a different set of fixes from the accepted ones.</source>
        <translation>其所在单元通过了针对 %1 的检查，但所用的修复与已接受的修复不同。</translation>
    </message>
    <message>
        <source>%1 is shared by the CUDA and HIP builds, so the patch does not translate it.</source>
        <translation>%1 由 CUDA 构建和 HIP 构建共用，因此补丁不转换它。</translation>
    </message>
    <message>
        <source>%1, line %2: &quot;%3&quot; is not a whole number.</source>
        <translation>%1，第 %2 行：“%3”不是整数。</translation>
    </message>
    <message>
        <source>%1 holds no HIPIFY statistics: no line says &quot;file &apos;…&apos; statistics:&quot;. Run HIPIFY with --print-stats, and save its standard error.</source>
        <translation>%1 中没有 HIPIFY 统计信息：没有任何一行写着“file &apos;…&apos; statistics:”。请加上 --print-stats 运行 HIPIFY，并保存其标准错误输出。</translation>
    </message>
    <message>
        <source>%1 was not translated, as the scan could not read it.</source>
        <translation>%1 未转换，因为扫描时无法读取它。</translation>
    </message>
    <message>
        <source>A fix for finding %1 was not applied: its code has changed.</source>
        <translation>发现项 %1 的一个修复未应用：其代码已变更。</translation>
    </message>
    <message>
        <source>A fix for finding %1 was not applied: another fix changes the same code.</source>
        <translation>发现项 %1 的一个修复未应用：另一个修复改动了同一段代码。</translation>
    </message>
    <message>
        <source>The translator failed on this file, so its statistics are ignored.</source>
        <translation>转换器处理此文件时失败，因此忽略其统计信息。</translation>
    </message>
    <message>
        <source>The translator&apos;s output does not mention this file.</source>
        <translation>转换器的输出未提及此文件。</translation>
    </message>
    <message>
        <source>The path is ambiguous. It could be any of %1.</source>
        <translation>该路径有歧义，可能是 %1 中的任何一个。</translation>
    </message>
    <message numerus="yes">
        <source>%1 (%2, exit code %3): valid statistics for %4 of %n file(s).</source>
        <translation>
            <numerusform>%1（%2，退出码 %3）：%n 个文件中 %4 个具有有效的统计信息。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 (%2, exit code not given): valid statistics for %3 of %n file(s).</source>
        <translation>
            <numerusform>%1（%2，未提供退出码）：%n 个文件中 %3 个具有有效的统计信息。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 %n file(s) could not be matched to the repository.</source>
        <translation>
            <numerusform>%1 有 %n 个文件无法与仓库匹配。</numerusform>
        </translation>
    </message>
    <message>
        <source>Cannot export to %1: it is a Portside project. Choose another file.</source>
        <translation>无法导出到 %1：它是 Portside 项目。请选择其他文件。</translation>
    </message>
    <message>
        <source>The repository has no compilation database.</source>
        <translation>该仓库没有编译数据库。</translation>
    </message>
    <message>
        <source>It is a binary file, which cannot be masked, and it contains: %1.</source>
        <translation>它是无法脱敏的二进制文件，且含有：%1。</translation>
    </message>
    <message>
        <source>Cannot replace %1 with the new packet.</source>
        <translation>无法用新的材料包替换 %1。</translation>
    </message>
    <message>
        <source>%1 contains %2, which is not an unchanged file of an earlier packet. Nothing was written.</source>
        <translation>%1 中含有 %2，它不是先前材料包中未经改动的文件。未写入任何内容。</translation>
    </message>
    <message>
        <source>hip.patch cannot be applied, because source lines in it were masked. For a patch that applies, run portside translate --patch.</source>
        <translation>hip.patch 无法应用，因为其中的源码行已脱敏。如需可应用的补丁，请运行 portside translate --patch。</translation>
    </message>
    <message>
        <source>It is a rocpd database, which contains all environment variables of the profiled program.</source>
        <translation>它是 rocpd 数据库，其中含有被分析程序的全部环境变量。</translation>
    </message>
    <message>
        <source>This is the evidence packet of %1. Start with %2. To verify the files, run: sha256sum -c %3</source>
        <translation>这是 %1 的证据材料包。请从 %2 读起。要校验文件，请运行：sha256sum -c %3</translation>
    </message>
    <message>
        <source>Filtered: %1. The patch and the diagnostics cover the whole project.</source>
        <translation>已筛选：%1。补丁和诊断信息涵盖整个项目。</translation>
    </message>
    <message>
        <source>Nothing needed masking in the other files.</source>
        <translation>其他文件中没有需要脱敏的内容。</translation>
    </message>
    <message>
        <source>What was masked in the other files:</source>
        <translation>其他文件中已脱敏的内容：</translation>
    </message>
    <message numerus="yes">
        <source>Some locations, steps or fixes are left out of %n result(s); the property left_out counts them. The JSON export has them all.</source>
        <translation>
            <numerusform>%n 个结果略去了部分位置、步骤或修复，其数量见 left_out 属性。JSON 导出文件包含全部内容。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n more unit(s) could not be fully examined.</source>
        <translation>
            <numerusform>另有 %n 个单元未能完整分析。</numerusform>
        </translation>
    </message>
    <message>
        <source>Units: %1. Also source strings and standalone headers: %2</source>
        <translation>单元：%1。另有源码字符串和独立头文件：%2</translation>
    </message>
    <message numerus="yes">
        <source>%n recognised call(s)</source>
        <translation>
            <numerusform>%n 处已识别的调用</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n replacement(s)</source>
        <translation>
            <numerusform>%n 处替换</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n unsupported use(s) of %1</source>
        <translation>
            <numerusform>%n 处不支持的用法（涉及 %1）</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n name(s)</source>
        <translation>
            <numerusform>%n 个名称</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n unknown identifier(s)</source>
        <translation>
            <numerusform>%n 个未知标识符</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n parse failure(s)</source>
        <translation>
            <numerusform>%n 处解析失败</numerusform>
        </translation>
    </message>
    <message>
        <source>Special paths: %1</source>
        <translation>特殊路径：%1</translation>
    </message>
    <message numerus="yes">
        <source>Check for %1, %n unit(s): %2 (%3: %4)</source>
        <translation>
            <numerusform>针对 %1 的检查，%n 个单元：%2（%3：%4）</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n CUDA unit(s)</source>
        <translation>
            <numerusform>%n 个 CUDA 单元</numerusform>
        </translation>
    </message>
    <message>
        <source>Compiled with %1 and the HIP %2 headers. Fixes applied: %3</source>
        <translation>使用 %1 和 HIP %2 头文件编译。应用的修复：%3</translation>
    </message>
    <message numerus="yes">
        <source>The errors come from %n finding(s). The first column counts the affected units:</source>
        <translation>
            <numerusform>这些错误来自 %n 个发现项。第一列是受影响的单元数：</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>In the port %1 (%n paired file(s)): %2. %3 only in the port.</source>
        <translation>
            <numerusform>在移植版 %1 中（%n 个已配对的文件）：%2。%3仅见于移植版。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n finding(s)</source>
        <translation>
            <numerusform>%n 个发现项</numerusform>
        </translation>
    </message>
    <message>
        <source>Imported %1 (%2) into the run &quot;%3&quot;.</source>
        <translation>已将 %1（%2）导入运行“%3”。</translation>
    </message>
    <message numerus="yes">
        <source>Imported %n benchmark(s) from %1 (%2) into the run &quot;%3&quot;.</source>
        <translation>
            <numerusform>已将 %1（%2）中的 %n 个基准测试导入运行“%3”。</numerusform>
        </translation>
    </message>
    <message>
        <source>The run &quot;%1&quot; cannot be compared until these fields are set: %2.</source>
        <translation>运行“%1”须先设置以下字段才能比较：%2。</translation>
    </message>
    <message>
        <source>In the run &quot;%1&quot;, the earlier %2 now counts only for what was not measured again.</source>
        <translation>在运行“%1”中，先前的 %2 现在只用于未重新测量的部分。</translation>
    </message>
    <message>
        <source>%1 replaces the earlier file of that name in the run &quot;%2&quot;.</source>
        <translation>%1 替换了运行“%2”中先前的同名文件。</translation>
    </message>
    <message>
        <source>%1 cannot be added to the run &quot;%3&quot;, which has %2. %4 Import it into a separate run.</source>
        <translation>无法将 %1 加入已含有 %2 的运行“%3”。%4 请将其导入单独的运行。</translation>
    </message>
    <message>
        <source>%1 has %2 results, but the run &quot;%3&quot; has %4 results. Import each GPU&apos;s results into a separate run.</source>
        <translation>%1 含有 %2 的结果，而运行“%3”含有 %4 的结果。请将每种 GPU 的结果导入单独的运行。</translation>
    </message>
    <message>
        <source>%1 comes from a profiler for %2 GPUs, so the run counts as %2, although its GPU is given as %3.</source>
        <translation>%1 来自面向 %2 GPU 的性能分析器，因此该运行计为 %2，尽管其 GPU 填写的是 %3。</translation>
    </message>
    <message>
        <source>%1 gives its %2 as &quot;%3&quot;. The run uses the value that you gave, &quot;%4&quot;.</source>
        <translation>%1 给出的%2为“%3”。该运行采用您提供的值“%4”。</translation>
    </message>
    <message>
        <source>Skipped %1, for which Portside has no target data.</source>
        <translation>已跳过 %1，Portside 没有它的目标数据。</translation>
    </message>
    <message>
        <source>The catalog is now %1 instead of %2.</source>
        <translation>对照表已由 %2 改为 %1。</translation>
    </message>
    <message numerus="yes">
        <source>Read %n custom mapping(s). The project now has %1.</source>
        <translation>
            <numerusform>已读取 %n 个自定义映射。项目现共有 %1 个。</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 now maps to %2 instead of %3.</source>
        <translation>%1 现在映射到 %2，而不再是 %3。</translation>
    </message>
    <message>
        <source>HIPIFY tables</source>
        <translation>HIPIFY 表</translation>
    </message>
    <message>
        <source>HIPIFY statistics</source>
        <translation>HIPIFY 统计信息</translation>
    </message>
    <message>
        <source>Custom name mappings</source>
        <translation>自定义名称映射</translation>
    </message>
    <message numerus="yes">
        <source>%n name(s) added, %1 removed, %2 with a different HIP equivalent, %3 with different versions or roc names.</source>
        <translation>
            <numerusform>新增 %n 个名称，移除 %1 个，%2 个的 HIP 对应项有变，%3 个的版本或 roc 名称有变。</numerusform>
        </translation>
    </message>
    <message>
        <source>No table was imported for %1, so those mappings still come from %2.</source>
        <translation>未导入 %1 的表，因此这些映射仍来自 %2。</translation>
    </message>
    <message>
        <source>%1 contains no mappings.</source>
        <translation>%1 中没有映射。</translation>
    </message>
    <message>
        <source>Imported %1 into the test run &quot;%2&quot;: %3.</source>
        <translation>已将 %1 导入测试运行“%2”：%3。</translation>
    </message>
    <message numerus="yes">
        <source>Added %n link(s) from its tests to findings.</source>
        <translation>
            <numerusform>已在其测试与发现项之间添加 %n 个关联。</numerusform>
        </translation>
    </message>
    <message>
        <source>The run names no NVIDIA or AMD GPU, so its passes count neither for the validation matrix nor for the CUDA fallback.</source>
        <translation>该运行未注明 NVIDIA 或 AMD GPU，因此其中通过的测试既不计入验证矩阵，也不计入 CUDA 回退方案。</translation>
    </message>
    <message>
        <source>%1 is %2 MiB, which is too large for a %3 import. Is it the right file?</source>
        <translation>%1 有 %2 MiB，对于 %3 导入来说过大。是否选错了文件？</translation>
    </message>
    <message>
        <source>%1 is not a table of results: it has no line breaks.</source>
        <translation>%1 不是结果表：其中没有换行。</translation>
    </message>
    <message>
        <source>%1 is not a Portside JSON export, or it is truncated.</source>
        <translation>%1 不是 Portside 导出的 JSON，或已被截断。</translation>
    </message>
    <message>
        <source>Unknown (no git commit was found)</source>
        <translation>未知（未找到 git 提交）</translation>
    </message>
    <message>
        <source>%1
Only the findings that match this filter are listed and counted.</source>
        <translation>%1
只列出并统计符合此筛选条件的发现项。</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1（%2）</translation>
    </message>
    <message>
        <source>No finding matches the filter.</source>
        <translation>没有符合筛选条件的发现项。</translation>
    </message>
    <message>
        <source>Units that were not fully examined</source>
        <translation>未完整分析的单元</translation>
    </message>
    <message numerus="yes">
        <source>Clang did not parse %n source or header file(s), so only tokens were examined there.</source>
        <translation>
            <numerusform>Clang 未解析 %n 个源文件或头文件，因此对它们只做了词法分析。</numerusform>
        </translation>
    </message>
    <message>
        <source>Special paths: generated, vendored, binary-only, unbuilt or excluded</source>
        <translation>特殊路径：生成的、第三方内置、仅二进制、未构建或已排除</translation>
    </message>
    <message>
        <source>Path|Reason</source>
        <translation>路径|原因</translation>
    </message>
    <message>
        <source>Blocked since; when to revisit</source>
        <translation>受阻起始时间；何时复查</translation>
    </message>
    <message>
        <source>Suggested, not yet decided</source>
        <translation>仅为建议，尚未决定</translation>
    </message>
    <message>
        <source>No condition for revisiting is set.</source>
        <translation>未设定复查条件。</translation>
    </message>
    <message>
        <source>Dependency|Kind|Candidate|Names used|Gaps|Release and licence</source>
        <translation>依赖项|种类|候选|用到的名称|缺口|发行版本与许可证</translation>
    </message>
    <message>
        <source>Dependency|Names with no HIP equivalent</source>
        <translation>依赖项|没有 HIP 对应项的名称</translation>
    </message>
    <message>
        <source>A candidate is a replacement to evaluate. It may not give the same results or speed.</source>
        <translation>候选是有待评估的替代方案，其结果或速度未必相同。</translation>
    </message>
    <message>
        <source>Compile check for each target</source>
        <translation>各目标的编译检查</translation>
    </message>
    <message>
        <source>Compiled with %1 and the HIP %2 headers. Fixes applied: %3.</source>
        <translation>使用 %1 和 HIP %2 头文件编译。应用的修复：%3。</translation>
    </message>
    <message>
        <source>Tools used by the scan</source>
        <translation>扫描所用的工具</translation>
    </message>
    <message>
        <source>Failed unit|Target|First error</source>
        <translation>失败的单元|目标|首个错误</translation>
    </message>
    <message>
        <source>Closed numerical findings</source>
        <translation>已关闭的数值类发现项</translation>
    </message>
    <message>
        <source>Unit|A translation unit: one file with one compile command. The required units are the compilation database&apos;s entries inside the repository, plus the CUDA sources that it omits.</source>
        <translation>单元|即编译单元（translation unit）：一个文件及其一条编译命令。应分析的单元是编译数据库中位于仓库内的条目，加上数据库未收录的 CUDA 源文件。</translation>
    </message>
    <message>
        <source>Examined|Parsed by Clang without errors, using its real compile command. A partial unit had errors, guessed options or no CUDA toolkit.</source>
        <translation>已分析|由 Clang 以实际的编译命令解析且没有错误。部分解析的单元则存在错误、使用了推测的选项，或缺少 CUDA 工具包。</translation>
    </message>
    <message>
        <source>Finding|One dependency or behaviour that needs one decision, however many locations share it. The number of findings does not measure the work.</source>
        <translation>发现项|需要作出一个决策的一项依赖或行为，无论涉及多少个位置。发现项的数量不代表工作量。</translation>
    </message>
    <message>
        <source>Open|Neither resolved nor gone. This includes findings in progress, and those whose code, compiler options or pinned versions changed after they were resolved.</source>
        <translation>未解决|不属于“已解决”，也不属于“已消失”。包括处理中的发现项，以及解决之后代码、编译器选项或锁定版本又发生变更的发现项。</translation>
    </message>
    <message>
        <source>Resolved|Closed with evidence, or marked as an accepted risk or a false positive with a reason.</source>
        <translation>已解决|已凭证据关闭，或已附理由标记为已接受风险或误报。</translation>
    </message>
    <message>
        <source>Gone|Its code was deleted, or a scan that was at least as thorough no longer reports it. Gone findings are not in the tables.</source>
        <translation>已消失|其代码已被删除，或至少同样完整的扫描不再报告它。已消失的发现项不列入表格。</translation>
    </message>
    <message>
        <source>Blocker|An open finding whose class is &quot;currently blocked&quot;. For an unclassified finding, the suggested class counts.</source>
        <translation>阻塞项|类别为“当前受阻”的未解决发现项。未分类的发现项按建议类别计。</translation>
    </message>
    <message>
        <source>Silently wrong|The code compiles for the target, but can give different results without any error.</source>
        <translation>静默出错|代码能针对目标编译，但可能得出不同的结果且不报任何错误。</translation>
    </message>
    <message>
        <source>Suggested|The class that Portside&apos;s rule proposes. It is never counted as a person&apos;s decision.</source>
        <translation>建议|Portside 的规则所建议的类别。绝不计为人工决策。</translation>
    </message>
    <message>
        <source>No evidence|Nothing in the project shows whether the condition holds. It is never counted as met.</source>
        <translation>无证据|项目中没有任何内容能说明该条件是否成立。绝不计为满足。</translation>
    </message>
    <message>
        <source>Run details</source>
        <translation>运行详情</translation>
    </message>
    <message>
        <source>Showing %1 of %2. The procurement packet lists them all in full.</source>
        <translation>共 %2 项，显示 %1 项。采购材料包中完整列出了全部内容。</translation>
    </message>
    <message>
        <source>Finding|Reason|Owner</source>
        <translation>发现项|原因|负责人</translation>
    </message>
    <message>
        <source>%1 Each finding needs one decision; their number does not measure the work.</source>
        <translation>%1 每个发现项需要一个决策；其数量不代表工作量。</translation>
    </message>
    <message>
        <source>Not translated: the file has changed</source>
        <translation>未转换：文件已变更</translation>
    </message>
    <message numerus="yes">
        <source>… (%n more character(s))</source>
        <translation>
            <numerusform>…（还有 %n 个字符）</numerusform>
        </translation>
    </message>
    <message>
        <source>Fix (%1): %2</source>
        <translation>修复（%1）：%2</translation>
    </message>
    <message numerus="yes">
        <source>%n open finding(s)</source>
        <translation>
            <numerusform>%n 个未解决的发现项</numerusform>
        </translation>
    </message>
    <message>
        <source>The repository was not found at %1. The findings will be updated by the next scan.</source>
        <translation>在 %1 未找到仓库。发现项将在下次扫描时更新。</translation>
    </message>
    <message>
        <source>%1: everything is recorded.</source>
        <translation>%1：已全部记录。</translation>
    </message>
    <message>
        <source>The pinned AMD GPU does not match the targets. %1</source>
        <translation>锁定的 AMD GPU 与目标不符。%1</translation>
    </message>
    <message numerus="yes">
        <source>Examined %1 of %n unit(s).</source>
        <translation>
            <numerusform>%n 个单元中已分析 %1 个。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 That does not count %n excluded unit(s).</source>
        <translation>
            <numerusform>%1 其中不含 %n 个已排除的单元。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 of %n unit(s) failed to compile for %2.</source>
        <translation>
            <numerusform>%n 个单元中有 %1 个针对 %2 编译失败。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The check for %2 has not run on %1 of %n unit(s).</source>
        <translation>
            <numerusform>%n 个单元中有 %1 个尚未运行针对 %2 的检查。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 of %n unit(s) compiled for %2, but with all fixes applied, accepted or not.</source>
        <translation>
            <numerusform>%n 个单元中有 %1 个针对 %2 编译通过，但应用了全部修复，无论是否已接受。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 of %n unit(s) compiled for %2.</source>
        <translation>
            <numerusform>%n 个单元中有 %1 个针对 %2 编译通过。</numerusform>
        </translation>
    </message>
    <message>
        <source>No acceptance criterion covers a run on %1.</source>
        <translation>没有任何验收标准涵盖 %1 上的运行。</translation>
    </message>
    <message numerus="yes">
        <source>%n silently wrong finding(s) still open.</source>
        <translation>
            <numerusform>仍有 %n 个静默出错的发现项未解决。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n blocker(s) still open.</source>
        <translation>
            <numerusform>仍有 %n 个阻塞项未解决。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n deployment finding(s) still open.</source>
        <translation>
            <numerusform>仍有 %n 个部署类发现项未解决。</numerusform>
        </translation>
    </message>
    <message>
        <source>--fail-on cannot be &quot;%1&quot;. Give one or more of: %2.</source>
        <translation>--fail-on 不能是“%1”。请指定以下一项或多项：%2。</translation>
    </message>
    <message>
        <source>%1 is a filtered export, so every finding that it omits would count as new. Export it without a filter.</source>
        <translation>%1 是经过筛选的导出文件，其中未包含的发现项都会被计为新增。请不带筛选条件重新导出。</translation>
    </message>
    <message numerus="yes">
        <source>%n finding(s).</source>
        <translation>
            <numerusform>%n 个发现项。</numerusform>
        </translation>
    </message>
    <message>
        <source>Give --baseline to identify new findings.</source>
        <translation>请指定 --baseline 以识别新增的发现项。</translation>
    </message>
    <message>
        <source>%1 was not examined. %2 Then scan again, or exclude it if it holds nothing to port.</source>
        <translation>%1 未分析。%2 然后重新扫描；如果其中没有需要移植的内容，也可将其排除。</translation>
    </message>
    <message numerus="yes">
        <source>The last scan could not see the code of %n open finding(s). Check it out and scan again, or resolve what no longer matters.</source>
        <translation>
            <numerusform>上次扫描未能读到 %n 个未解决发现项的代码。请检出这些代码后重新扫描，或将已无关紧要的发现项标为已解决。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n finding(s), all open.</source>
        <translation>
            <numerusform>%n 个发现项，均未解决。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n finding(s): %1 open, %2 resolved, %3 gone.</source>
        <translation>
            <numerusform>%n 个发现项：%1 个未解决，%2 个已解决，%3 个已消失。</numerusform>
        </translation>
    </message>
    <message>
        <source>Condition|State|Reason</source>
        <translation>条件|状态|原因</translation>
    </message>
    <message>
        <source>Accepted risks (counted as resolved)</source>
        <translation>已接受的风险（计为已解决）</translation>
    </message>
    <message>
        <source>Criterion|Benchmark|State|Reason</source>
        <translation>标准|基准测试|状态|原因</translation>
    </message>
    <message>
        <source>Cannot create the project %1: its folder cannot be created.</source>
        <translation>无法创建项目 %1：无法创建其文件夹。</translation>
    </message>
    <message>
        <source>%1 has no finished scan. Run portside scan first.</source>
        <translation>%1 没有已完成的扫描。请先运行 portside scan。</translation>
    </message>
    <message>
        <source>This is not the repository that was scanned last time. %1 Earlier findings that are missing from it are marked as not examined, and stay open until they are resolved.</source>
        <translation>这不是上次扫描的仓库。%1 其中不存在的先前发现项已标记为未分析，在解决之前将保持未解决状态。</translation>
    </message>
    <message>
        <source>This file is stored only in the project of the person who attached it. Its SHA-256 is %1.</source>
        <translation>此文件仅保存在添加者的项目中。其 SHA-256 为 %1。</translation>
    </message>
    <message>
        <source>%1 is empty, but earlier scans found sources there. Check them out, or mount their volume.</source>
        <translation>%1 为空，但先前的扫描在那里找到过源码。请检出这些源码，或挂载其所在的卷。</translation>
    </message>
    <message>
        <source>%1 is not the repository that this project scanned, at %2. %3</source>
        <translation>%1 不是本项目在 %2 扫描过的那个仓库。%3</translation>
    </message>
    <message>
        <source>%1 is in project format %2, but this Portside reads only up to format %3. Open it with a later release.</source>
        <translation>%1 的项目格式为 %2，而此版本的 Portside 最高只能读取格式 %3。请用更新的版本打开。</translation>
    </message>
    <message>
        <source>A run needs a unique name.</source>
        <translation>运行需要有唯一的名称。</translation>
    </message>
    <message>
        <source>%1 The run does not say that its GPU is %2. Record its GPU.</source>
        <translation>%1 该运行未注明其 GPU 是 %2。请记录其 GPU。</translation>
    </message>
    <message>
        <source>The runs have different launch counts. %1 %2</source>
        <translation>两次运行的启动次数不同。%1 %2</translation>
    </message>
    <message>
        <source>%1: the figure was not recorded, or there are too few samples for it.</source>
        <translation>%1：未记录该指标，或样本太少而无法得出。</translation>
    </message>
    <message>
        <source>%1: %2, but the confidence interval from %3 to %4 includes the limit.</source>
        <translation>%1：%2，但置信区间（%3 至 %4）包含限值。</translation>
    </message>
    <message>
        <source>No run named %1 has a measurement that the criterion applies to.</source>
        <translation>名为 %1 的运行中没有该标准适用的测量结果。</translation>
    </message>
    <message>
        <source>No AMD run has a measurement that the criterion applies to.</source>
        <translation>所有 AMD 运行中都没有该标准适用的测量结果。</translation>
    </message>
    <message>
        <source>No run on %1 has a measurement that the criterion applies to. Runs on %2 do not count for it.</source>
        <translation>%1 上的运行中没有该标准适用的测量结果。%2 上的运行不计入。</translation>
    </message>
    <message>
        <source>The run is from %1, which is not known to be %2.</source>
        <translation>该运行来自 %1，无法确认它是 %2。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a valid criterion. Write it like &quot;at most 1.2 times the baseline&quot;, &quot;p99 under 50 ms&quot; or &quot;throughput at least 900 tokens/s&quot;.</source>
        <translation>“%1”不是有效的标准。请写成“at most 1.2 times the baseline”、“p99 under 50 ms”或“throughput at least 900 tokens/s”的形式。</translation>
    </message>
    <message>
        <source>Both contain %1, without a count by which to combine them.</source>
        <translation>两者都含有 %1，但没有可用于合并的次数。</translation>
    </message>
    <message>
        <source>The run %1 gives its GPU as %2, but %3 was measured on %4. Correct the run&apos;s GPU.</source>
        <translation>运行 %1 注明的 GPU 是 %2，但 %3 是在 %4 上测得的。请更正该运行的 GPU。</translation>
    </message>
    <message>
        <source>The accuracy result of %1 is &quot;%2&quot;, not &quot;passed&quot;.</source>
        <translation>%1 的准确度结果是“%2”，而不是“passed”。</translation>
    </message>
    <message>
        <source>NVIDIA or AMD, if the GPU&apos;s name does not show it</source>
        <translation>NVIDIA 或 AMD（无法从 GPU 名称看出时填写）</translation>
    </message>
    <message>
        <source>What was timed, if the file does not say: kernel, program or service</source>
        <translation>计时的对象（文件未说明时填写）：kernel、program 或 service</translation>
    </message>
    <message>
        <source>The workload&apos;s name, the same for each run of it</source>
        <translation>工作负载的名称，其各次运行须保持一致</translation>
    </message>
    <message>
        <source>Concurrent requests or streams</source>
        <translation>并发的请求数或流数</translation>
    </message>
    <message>
        <source>The accuracy that the output had to reach</source>
        <translation>输出须达到的准确度</translation>
    </message>
    <message>
        <source>The effort that the tuning took</source>
        <translation>调优所花的工作量</translation>
    </message>
    <message>
        <source>Cumulative share of samples</source>
        <translation>样本累计占比</translation>
    </message>
    <message>
        <source>These runs have no samples or percentiles. Import a trace, as a summary of means has neither.</source>
        <translation>这些运行没有样本或百分位数。请导入跟踪文件，因为平均值摘要中两者都没有。</translation>
    </message>
    <message>
        <source>The ratio compares the medians.</source>
        <translation>该比值是中位数之比。</translation>
    </message>
    <message>
        <source>This run has no times. The table shows its other results.</source>
        <translation>此运行没有耗时数据。表中显示的是它的其他结果。</translation>
    </message>
    <message>
        <source>Time relative to the baseline (above 1 is slower)</source>
        <translation>相对于基线的耗时（大于 1 表示更慢）</translation>
    </message>
    <message>
        <source>These runs have no comparable benchmark. The table gives the reason for each.</source>
        <translation>这些运行没有可比的基准测试。表中逐项给出了原因。</translation>
    </message>
    <message>
        <source>The ridge point is at %1 FLOP/B.</source>
        <translation>脊点位于 %1 FLOP/B。</translation>
    </message>
    <message>
        <source>Arithmetic intensity (FLOP/B)</source>
        <translation>计算强度 (FLOP/B)</translation>
    </message>
    <message>
        <source>Benchmark|Run|FLOP/B|Speed|Traffic|Bound by|Share of ceiling</source>
        <translation>基准测试|运行|FLOP/B|速度|访存流量|瓶颈|占上限比例</translation>
    </message>
    <message numerus="yes">
        <source>The plot omits %n benchmark(s) with no FLOPs or no memory traffic.</source>
        <translation>
            <numerusform>图中略去了 %n 个没有 FLOP 数或没有访存流量的基准测试。</numerusform>
        </translation>
    </message>
    <message>
        <source>This run has no times or throughputs.</source>
        <translation>此运行没有耗时或吞吐量数据。</translation>
    </message>
    <message>
        <source>Run|Figure|Ratio to previous run|Verdict|Date|GPU|Commit|95% interval|Samples|Remark</source>
        <translation>运行|指标|与上次运行之比|结论|日期|GPU|提交|95% 区间|样本数|备注</translation>
    </message>
    <message>
        <source>with matching runs</source>
        <translation>与条件相符的运行可比</translation>
    </message>
    <message>
        <source>no, missing: %1</source>
        <translation>不可比，缺少：%1</translation>
    </message>
    <message>
        <source>No.|Criterion|Benchmark|State|Run|Baseline|Reason</source>
        <translation>编号|标准|基准测试|状态|运行|基线|原因</translation>
    </message>
    <message>
        <source>It contains several BabelStream runs. Import each from a file of its own.</source>
        <translation>其中含有多次 BabelStream 运行。请将每次运行存为单独的文件再导入。</translation>
    </message>
    <message>
        <source>BabelStream&apos;s output is cut short: it has no runtime or no bandwidth.</source>
        <translation>BabelStream 的输出不完整：没有运行时间或没有带宽。</translation>
    </message>
    <message>
        <source>Times with fewer than three significant digits were ignored, and the bandwidths are compared instead.</source>
        <translation>有效数字少于三位的耗时已忽略，改为比较带宽。</translation>
    </message>
    <message>
        <source>Its array size has too few digits to derive the bytes moved. Run BabelStream with --csv.</source>
        <translation>其数组大小的位数太少，无法推算传输的字节数。请加上 --csv 运行 BabelStream。</translation>
    </message>
    <message numerus="yes">
        <source>Copies and memsets are not kernels: left out %n call(s).</source>
        <translation>
            <numerusform>拷贝和 memset 不是内核：已略去 %n 次调用。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Copies and memsets are not kernels: left out %n call(s), %1 in all.</source>
        <translation>
            <numerusform>拷贝和 memset 不是内核：已略去 %n 次调用，共 %1。</numerusform>
        </translation>
    </message>
    <message>
        <source>Its counters cover only part of the memory traffic, so the bytes moved are unknown. Import the passes that count reads and writes together, into one named run.</source>
        <translation>其计数器只涵盖部分访存流量，因此传输的字节数未知。请将统计读取和写入的各轮采集结果一起导入同一个指定名称的运行。</translation>
    </message>
    <message>
        <source>On gfx950, FETCH_SIZE is half of what was read in ROCm 7.2 and earlier, and this file does not say how it was derived, so the bytes moved are unknown. Import the rocpd database, or collect TCC_EA0_RDREQ_32B_sum, TCC_EA0_RDREQ_64B_sum and TCC_EA0_RDREQ_128B_sum.</source>
        <translation>在 gfx950 上，ROCm 7.2 及更早版本的 FETCH_SIZE 只有实际读取量的一半，而此文件未说明该值如何得出，因此传输的字节数未知。请导入 rocpd 数据库，或采集 TCC_EA0_RDREQ_32B_sum、TCC_EA0_RDREQ_64B_sum 和 TCC_EA0_RDREQ_128B_sum。</translation>
    </message>
    <message>
        <source>Its counters do not distinguish 64-byte from 128-byte reads, so both count as a 128-byte cache line, and the bytes moved are an upper bound. For exact values, collect TCC_EA0_RDREQ_128B_sum on gfx950, or TCC_BUBBLE_sum on gfx942.</source>
        <translation>其计数器不区分 64 字节和 128 字节的读取，因此两者都按 128 字节的缓存行计，传输的字节数是上限值。如需精确值，请在 gfx950 上采集 TCC_EA0_RDREQ_128B_sum，或在 gfx942 上采集 TCC_BUBBLE_sum。</translation>
    </message>
    <message numerus="yes">
        <source>%1 failed in %2 of %n run(s). Failed runs are left out.</source>
        <translation>
            <numerusform>%1 在 %n 次运行中失败了 %2 次。失败的运行已略去。</numerusform>
        </translation>
    </message>
    <message>
        <source>Its average of %1 does not match its total and count, which give %2.</source>
        <translation>其平均值 %1 与总量和次数不符，按后两者算得的是 %2。</translation>
    </message>
    <message>
        <source>It contains statistics of API calls or copies, such as %1, not of kernels. Import the kernel statistics.</source>
        <translation>其中是 API 调用或拷贝（如 %1）的统计，而不是内核的统计。请导入内核统计。</translation>
    </message>
    <message numerus="yes">
        <source>It has no duration for %n launch(es).</source>
        <translation>
            <numerusform>有 %n 次启动没有耗时数据。</numerusform>
        </translation>
    </message>
    <message>
        <source>It contains several MLPerf summaries. Import each from a file of its own.</source>
        <translation>其中含有多份 MLPerf 摘要。请将每份存为单独的文件再导入。</translation>
    </message>
    <message>
        <source>This MLPerf summary is cut short, or is not from a performance run.</source>
        <translation>此 MLPerf 摘要不完整，或并非来自性能测试运行。</translation>
    </message>
    <message>
        <source>MLPerf reports the result as %1.</source>
        <translation>MLPerf 将该结果报告为 %1。</translation>
    </message>
    <message>
        <source>%1 is in &quot;%2&quot;, which is not a valid unit for it.</source>
        <translation>%1 的单位是“%2”，这不是它的有效单位。</translation>
    </message>
    <message>
        <source>Its FLOPs count only %1, as it has no other counters.</source>
        <translation>其 FLOP 数只统计了 %1，因为没有其他计数器。</translation>
    </message>
    <message>
        <source>Tensor cores ran, but their work is not counted in its FLOPs. Collect it with --set roofline.</source>
        <translation>使用了 Tensor Core，但其运算量未计入 FLOP 数。请用 --set roofline 采集。</translation>
    </message>
    <message>
        <source>%1 is in &quot;%2&quot;, which is not a unit of time.</source>
        <translation>%1 的单位是“%2”，这不是时间单位。</translation>
    </message>
    <message>
        <source>%1 is in &quot;%2&quot;, which is not a rate such as GB/s.</source>
        <translation>%1 的单位是“%2”，这不是 GB/s 之类的速率单位。</translation>
    </message>
    <message>
        <source>The columns %1 and %2 have the same meaning.</source>
        <translation>列 %1 和 %2 的含义相同。</translation>
    </message>
    <message>
        <source>The time column is for single launches, but this row has a count or a mean. Rename the column to mean, or remove the count.</source>
        <translation>time 列用于单次启动，但此行带有次数或平均值。请将该列改名为 mean，或去掉次数。</translation>
    </message>
    <message>
        <source>Its unit is &quot;%1&quot;, but the column title says &quot;%2&quot;.</source>
        <translation>其单位是“%1”，但列标题写的是“%2”。</translation>
    </message>
    <message>
        <source>The samples of %1 differ in %2. Map that column to a parameter or a run, or ignore it.</source>
        <translation>%1 的各样本在 %2 列上取值不同。请将该列映射为参数或运行，或忽略它。</translation>
    </message>
    <message>
        <source>Its %1 is &quot;%2&quot;, but an earlier row of its run has &quot;%3&quot;. Give each run a name of its own in a run column.</source>
        <translation>其 %1 为“%2”，但同一运行中前面的一行为“%3”。请在 run 列中为每次运行指定各自的名称。</translation>
    </message>
    <message>
        <source>%1 already has a row. Only samples in a time column may repeat. Distinguish the rows by a name, a size or a parameter.</source>
        <translation>%1 已有一行。只有 time 列中的样本可以重复。请用名称、规模或参数区分这些行。</translation>
    </message>
    <message>
        <source>These columns were ignored: %1.</source>
        <translation>以下列已忽略：%1。</translation>
    </message>
    <message>
        <source>This Nsight Systems report has no kernel times. Import its cuda_gpu_kern_sum report.</source>
        <translation>此 Nsight Systems 报告没有内核耗时。请导入其 cuda_gpu_kern_sum 报告。</translation>
    </message>
    <message>
        <source>This trace contains API calls or copies, but no kernels. Import the kernel_trace file.</source>
        <translation>此跟踪文件含有 API 调用或拷贝，但没有内核。请导入 kernel_trace 文件。</translation>
    </message>
    <message>
        <source>No row has all of the column titles %1.</source>
        <translation>没有任何一行包含全部列标题 %1。</translation>
    </message>
    <message>
        <source>It contains statistics of ROCTX ranges, not of kernels. Import the kernel statistics.</source>
        <translation>其中是 ROCTX 范围的统计，而不是内核的统计。请导入内核统计。</translation>
    </message>
    <message>
        <source>It is a binary Nsight Compute report. Export it with ncu --import FILE --csv.</source>
        <translation>这是二进制的 Nsight Compute 报告。请用 ncu --import FILE --csv 导出。</translation>
    </message>
    <message>
        <source>It is a binary Nsight Systems report. Export it with nsys stats --format csv.</source>
        <translation>这是二进制的 Nsight Systems 报告。请用 nsys stats --format csv 导出。</translation>
    </message>
    <message>
        <source>It has more cells than the header. Put quotes around a cell that contains the separator.</source>
        <translation>其单元格多于表头。含有分隔符的单元格请加引号。</translation>
    </message>
    <message numerus="yes">
        <source>Left out %n row(s) with only the first cell filled, starting at row %1.</source>
        <translation>
            <numerusform>已略去 %n 个只填了第一个单元格的行，从第 %1 行开始。</numerusform>
        </translation>
    </message>
    <message>
        <source>Row %1 is the total of the others, and was left out.</source>
        <translation>第 %1 行是其他各行的合计，已略去。</translation>
    </message>
    <message>
        <source>This row contains units. Put each in its column&apos;s title, as in &quot;time (ms)&quot;, and remove the row.</source>
        <translation>此行的内容是单位。请将各单位写入所在列的标题，如“time (ms)”，并删除此行。</translation>
    </message>
    <message>
        <source>%1 is &quot;%2&quot;, and the file does not show whether that is a decimal or a thousands separator. Save it without thousands separators, or with a fourth decimal.</source>
        <translation>%1 为“%2”，从文件无法判断其中的符号是小数点还是千位分隔符。请不带千位分隔符保存，或保留四位小数。</translation>
    </message>
    <message>
        <source>Its table %1 has no column %2, so Portside does not know this version of rocpd. Export it with rocpd convert --output-format csv.</source>
        <translation>其 %1 表没有 %2 列，Portside 无法识别此版本的 rocpd。请用 rocpd convert --output-format csv 导出。</translation>
    </message>
    <message>
        <source>The database is damaged or cut short (%1).</source>
        <translation>数据库已损坏或被截断（%1）。</translation>
    </message>
    <message>
        <source>Dispatch %1 refers to a kernel that the database does not name.</source>
        <translation>Dispatch %1 引用的内核在数据库中没有名称。</translation>
    </message>
    <message>
        <source>Its timestamps are corrupt: dispatch %1 starts at %2 and ends at %3.</source>
        <translation>其时间戳已损坏：dispatch %1 开始于 %2，结束于 %3。</translation>
    </message>
    <message>
        <source>It is a database, but not one that rocprofv3 wrote. For Nsight Systems, export it with nsys stats --format csv. For rocprof, import the CSV files that it writes next to the database.</source>
        <translation>这是数据库，但不是 rocprofv3 生成的。若来自 Nsight Systems，请用 nsys stats --format csv 导出。若来自 rocprof，请导入它在数据库旁生成的 CSV 文件。</translation>
    </message>
    <message>
        <source>It contains no kernel dispatches. Run rocprofv3 with --kernel-trace.</source>
        <translation>其中没有内核 dispatch。请加上 --kernel-trace 运行 rocprofv3。</translation>
    </message>
    <message>
        <source>It is incomplete without %1: the profiler is still running, or was stopped. Wait for it to end, or have sqlite3 run VACUUM on the database.</source>
        <translation>缺少 %1，它并不完整：性能分析器仍在运行，或已被中止。请等待其结束，或用 sqlite3 对数据库执行 VACUUM。</translation>
    </message>
    <message>
        <source>Cannot open the database (%1).</source>
        <translation>无法打开数据库（%1）。</translation>
    </message>
    <message>
        <source>It has a column for the start of each launch, but none for its end.</source>
        <translation>它有每次启动的开始时间列，但没有结束时间列。</translation>
    </message>
    <message>
        <source>Its timestamps are corrupt: the launch starts at %1 and ends at %2.</source>
        <translation>其时间戳已损坏：该次启动开始于 %1，结束于 %2。</translation>
    </message>
    <message>
        <source>Its timestamps are corrupt: every duration is zero.</source>
        <translation>其时间戳已损坏：所有耗时均为零。</translation>
    </message>
    <message>
        <source>Its timestamps are corrupt: %1 was rounded to &quot;%2&quot;, as a spreadsheet does, so the durations are lost. Import the profiler&apos;s own file.</source>
        <translation>其时间戳已损坏：%1 被舍入为“%2”（电子表格常会如此），耗时因而丢失。请导入性能分析器的原始文件。</translation>
    </message>
    <message>
        <source>It has no Dispatch_Id, so its counters cannot be assigned to launches.</source>
        <translation>它没有 Dispatch_Id，因此无法将计数器对应到各次启动。</translation>
    </message>
    <message>
        <source>It needs both of the columns Counter_Name and Counter_Value.</source>
        <translation>它需要同时具有 Counter_Name 和 Counter_Value 两列。</translation>
    </message>
    <message numerus="yes">
        <source>Each ceiling is the highest across %n device(s).</source>
        <translation>
            <numerusform>每个上限取 %n 个设备中的最高值。</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 under the header &quot;%2&quot;</source>
        <translation>%1（表头为“%2”）</translation>
    </message>
    <message>
        <source>Declare the workload&apos;s tolerance first. A tolerance of zero requires equal values.</source>
        <translation>请先声明该工作负载的容差。容差为零表示数值必须相等。</translation>
    </message>
    <message>
        <source>The commas in %1 and %2 could mark decimals or separate two columns. Add a header line that names each column, or save them with decimal points.</source>
        <translation>%1 和 %2 中的逗号既可能是小数点，也可能是两列的分隔符。请添加注明各列名称的表头行，或以句点作小数点保存。</translation>
    </message>
    <message>
        <source>Their rows differ: %1 has &quot;%2&quot; where %3 has &quot;%4&quot;. Sort both in the same order.</source>
        <translation>两者的行不同：%1 中为“%2”，而 %3 的相同位置为“%4”。请将两者按相同顺序排序。</translation>
    </message>
    <message>
        <source>%1 is outside the tolerance of %2 in %3 of %4 values (%5 NaN or infinite). Largest error: %6, relative %7. Worst: %8.</source>
        <translation>%1 与 %2 相比，%4 个值中有 %3 个超出容差（%5 个为 NaN 或无穷大）。最大误差：%6，相对误差 %7。最差：%8。</translation>
    </message>
    <message>
        <source>Its elements are not plain numbers. Save it as float32 or float64.</source>
        <translation>其元素不是普通数值。请保存为 float32 或 float64。</translation>
    </message>
    <message>
        <source>It contains several arrays. Save each to a file of its own.</source>
        <translation>其中含有多个数组。请将每个数组存为单独的文件。</translation>
    </message>
    <message>
        <source>It contains no numbers.</source>
        <translation>其中没有数字。</translation>
    </message>
    <message numerus="yes">
        <source>It has %n value(s), but the first row has %1.</source>
        <translation>
            <numerusform>它有 %n 个值，而第一行有 %1 个。</numerusform>
        </translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a number in the same notation as the others.</source>
        <translation>“%1”不是与其他值记法相同的数字。</translation>
    </message>
    <message>
        <source>Item|State|Justification</source>
        <translation>条目|状态|依据</translation>
    </message>
    <message>
        <source>%1 That was for the target %2, not for %3.</source>
        <translation>%1 那是针对目标 %2 的，而不是 %3。</translation>
    </message>
    <message>
        <source>%1 That was with a different tolerance: %2.</source>
        <translation>%1 当时的容差不同：%2。</translation>
    </message>
    <message>
        <source>%1 That was with a different reference: %2.</source>
        <translation>%1 当时的参考不同：%2。</translation>
    </message>
    <message>
        <source>%1 That was with a different precision mode: %2.</source>
        <translation>%1 当时的精度模式不同：%2。</translation>
    </message>
    <message>
        <source>%1 That run does not say that its GPU is %2.</source>
        <translation>%1 该次运行未注明其 GPU 是 %2。</translation>
    </message>
    <message numerus="yes">
        <source>%1: %2 of %n test(s) passed.</source>
        <translation>
            <numerusform>%1：%n 个测试中有 %2 个通过。</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 was compared with a different tolerance (%2).</source>
        <translation>比较 %1 时使用的是不同的容差（%2）。</translation>
    </message>
    <message>
        <source>Stating &quot;%1&quot; needs a note with the justification.</source>
        <translation>声明“%1”需要附上说明依据的备注。</translation>
    </message>
    <message>
        <source>Its evidence predates a change to its code, compiler options or pinned versions. Closing needs new evidence.</source>
        <translation>其证据早于代码、编译器选项或锁定版本的变更。关闭需要新的证据。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is %2 evidence, which cannot close this finding (%3; %4). It needs a benchmark or a test.</source>
        <translation>“%1”属于%2证据，不能用于关闭此发现项（%3；%4）。需要基准测试或测试。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is %2 evidence, which cannot close this finding (%3; %4). It needs a test that ran.</source>
        <translation>“%1”属于%2证据，不能用于关闭此发现项（%3；%4）。需要实际运行过的测试。</translation>
    </message>
    <message>
        <source>None of its remaining evidence can close it.</source>
        <translation>其余证据都不足以关闭它。</translation>
    </message>
    <message>
        <source>Manual finding</source>
        <translation>手动添加的发现项</translation>
    </message>
    <message>
        <source>Manual edit</source>
        <translation>手动修改</translation>
    </message>
    <message>
        <source>It was resolved while it was gone, but its code is back in this scan.</source>
        <translation>它是在已消失期间解决的，但其代码在本次扫描中又出现了。</translation>
    </message>
    <message>
        <source>A reviewer&apos;s manual edit</source>
        <translation>评审者的手动修改</translation>
    </message>
    <message>
        <source>%1 in %2, split from: %3</source>
        <translation>%2 中的 %1，拆分自：%3</translation>
    </message>
    <message>
        <source>Only a finding that a scan reported with several occurrences can be split.</source>
        <translation>只有由扫描报告且有多个出现位置的发现项才能拆分。</translation>
    </message>
    <message>
        <source>%1 That was on another software stack. %2</source>
        <translation>%1 那是在另一套软件栈上得到的。%2</translation>
    </message>
    <message>
        <source>The test %1 was skipped in the run &quot;%2&quot;, which does not count as a pass.</source>
        <translation>测试 %1 在运行“%2”中被跳过，不算通过。</translation>
    </message>
    <message>
        <source>The test %1 was disabled in the run &quot;%2&quot;, which does not count as a pass.</source>
        <translation>测试 %1 在运行“%2”中被禁用，不算通过。</translation>
    </message>
    <message>
        <source>The test %1 has only been run on NVIDIA GPUs.</source>
        <translation>测试 %1 只在 NVIDIA GPU 上运行过。</translation>
    </message>
    <message>
        <source>The test %1 has been run on %2, but not on a GPU that is known to be %3.</source>
        <translation>测试 %1 已在 %2 上运行过，但未在可确认是 %3 的 GPU 上运行。</translation>
    </message>
    <message>
        <source>The architecture of %1 is unknown, so its results are not evidence for %2. Add the architecture to the name, as in &quot;%1 (%3)&quot;.</source>
        <translation>%1 的架构未知，因此其结果不能作为 %2 的证据。请在名称中加上架构，如“%1 (%3)”。</translation>
    </message>
    <message>
        <source>%1 is %2, so its results are not evidence for %3.</source>
        <translation>%1 是 %2，因此其结果不能作为 %3 的证据。</translation>
    </message>
    <message>
        <source>%1 Give the results of a run that passed.</source>
        <translation>%1 请提供一次已通过的运行的结果。</translation>
    </message>
    <message>
        <source>The array %1 is outside its tolerance.</source>
        <translation>数组 %1 超出容差。</translation>
    </message>
    <message>
        <source>%1 reports a failure: %2.</source>
        <translation>%1 报告了失败：%2。</translation>
    </message>
    <message>
        <source>%1 shows no test that passed, or is truncated.</source>
        <translation>%1 中没有通过的测试，或已被截断。</translation>
    </message>
    <message>
        <source>%1 is from before the finding&apos;s code changed. Run the tests again.</source>
        <translation>%1 产生于该发现项的代码变更之前。请重新运行测试。</translation>
    </message>
    <message>
        <source>No test passed in the run &quot;%1&quot;.</source>
        <translation>运行“%1”中没有测试通过。</translation>
    </message>
    <message>
        <source>The run &quot;%1&quot; passed.</source>
        <translation>运行“%1”已通过。</translation>
    </message>
    <message>
        <source>The run &quot;%1&quot; is a benchmark. This finding needs a test that ran.</source>
        <translation>运行“%1”是基准测试。此发现项需要实际运行过的测试。</translation>
    </message>
    <message>
        <source>The run &quot;%1&quot; crashed, is invalid or did not pass its accuracy condition.</source>
        <translation>运行“%1”已崩溃、无效，或未达到其准确度条件。</translation>
    </message>
    <message>
        <source>The run &quot;%1&quot; is from an NVIDIA GPU, so it is not evidence for the port.</source>
        <translation>运行“%1”来自 NVIDIA GPU，因此不能作为移植版的证据。</translation>
    </message>
    <message>
        <source>The run &quot;%1&quot; is from %2, which is not known to be %3.</source>
        <translation>运行“%1”来自 %2，无法确认它是 %3。</translation>
    </message>
    <message>
        <source>%1 That was before the finding&apos;s code changed. Import a newer run.</source>
        <translation>%1 那是在该发现项的代码变更之前。请导入更新的运行。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is from an NVIDIA GPU, so it is not evidence for the port.</source>
        <translation>“%1”来自 NVIDIA GPU，因此不能作为移植版的证据。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is about %2. This finding needs evidence for %3.</source>
        <translation>“%1”针对的是 %2。此发现项需要针对 %3 的证据。</translation>
    </message>
    <message>
        <source>secret values (%1)</source>
        <translation>机密值（%1）</translation>
    </message>
    <message>
        <source>environment variables (%1)</source>
        <translation>环境变量（%1）</translation>
    </message>
    <message>
        <source>tokens and credentials</source>
        <translation>令牌和凭据</translation>
    </message>
    <message>
        <source>home folders</source>
        <translation>主目录</translation>
    </message>
    <message>
        <source>The folder %1 is empty and may be an unmounted volume, so its findings are marked as not examined. If its code was deleted, remove the folder too and scan again.</source>
        <translation>文件夹 %1 为空，可能是未挂载的卷，因此其发现项已标记为未分析。如果其中的代码已删除，请一并删除该文件夹，然后重新扫描。</translation>
    </message>
    <message numerus="yes">
        <source>git blame, %1 of %n occurrence(s)</source>
        <translation>
            <numerusform>git blame，%n 处中的 %1 处</numerusform>
        </translation>
    </message>
    <message>
        <source>A team member needs a name.</source>
        <translation>团队成员需要有名称。</translation>
    </message>
    <message>
        <source>It has no id, and too few cells for a new finding. Fill in cuda_dependency and at least one more cell.</source>
        <translation>该行没有 id，填写的单元格又不足以构成新发现项。请填写 cuda_dependency 和至少一个其他单元格。</translation>
    </message>
    <message>
        <source>%1 has changed it to &quot;%2&quot; since the export.</source>
        <translation>导出之后，%1 已将其改为“%2”。</translation>
    </message>
    <message>
        <source>%1 has changed it to &quot;%2&quot;. The row has no stamp, and may be older than that change.</source>
        <translation>%1 已将其改为“%2”。该行没有 stamp，可能早于那次修改。</translation>
    </message>
    <message>
        <source>Its code, compiler options or pinned versions have changed since the export.</source>
        <translation>导出之后，其代码、编译器选项或锁定版本已变更。</translation>
    </message>
    <message>
        <source>Row %1: the edit of %2 was ignored, because Portside computes that column.</source>
        <translation>第 %1 行：对 %2 的修改已忽略，因为该列由 Portside 计算得出。</translation>
    </message>
    <message>
        <source>The inventory has no new edits.</source>
        <translation>清单中没有新的修改。</translation>
    </message>
    <message numerus="yes">
        <source>Ignored %n unedited cell(s) whose value has changed in the project since the export.</source>
        <translation>
            <numerusform>已忽略 %n 个未编辑的单元格，它们在项目中的值在导出之后已变更。</numerusform>
        </translation>
    </message>
    <message>
        <source>Its stamp is damaged. Copy the row from a new export.</source>
        <translation>其 stamp 已损坏。请从新的导出文件中复制该行。</translation>
    </message>
    <message>
        <source>Its id and its stamp belong to different findings. Were only some of the columns sorted?</source>
        <translation>其 id 和 stamp 属于不同的发现项。是否只对部分列做了排序？</translation>
    </message>
    <message numerus="yes">
        <source>It has no id, and matches %n finding(s). Keep the id column.</source>
        <translation>
            <numerusform>该行没有 id，且与 %n 个发现项匹配。请保留 id 列。</numerusform>
        </translation>
    </message>
    <message>
        <source>It sets %1 to &quot;%2&quot;, but row %3 sets it to &quot;%4&quot;.</source>
        <translation>该行将 %1 设为“%2”，但第 %3 行将其设为“%4”。</translation>
    </message>
    <message numerus="yes">
        <source>Nothing was imported, because of %n invalid row(s) among the first %1:</source>
        <translation>
            <numerusform>未导入任何内容，因为前 %1 行中有 %n 行无效：</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Nothing was imported, because of %n invalid row(s):</source>
        <translation>
            <numerusform>未导入任何内容，因为有 %n 行无效：</numerusform>
        </translation>
    </message>
    <message>
        <source>These columns are not part of the inventory and were ignored: %1</source>
        <translation>以下列不属于清单，已忽略：%1</translation>
    </message>
    <message>
        <source>%1, row %2: The column %3 appears twice.</source>
        <translation>%1，第 %2 行：列 %3 出现了两次。</translation>
    </message>
    <message>
        <source>%1 is damaged or truncated. Restore it from git, or delete it.</source>
        <translation>%1 已损坏或被截断。请从 git 恢复，或将其删除。</translation>
    </message>
    <message>
        <source>The sync folder %1 belongs to another repository, not the one that this project scanned. %2</source>
        <translation>同步文件夹 %1 属于其他仓库，而不是本项目扫描的仓库。%2</translation>
    </message>
    <message>
        <source>It is in a newer format. Read it with a later release of Portside.</source>
        <translation>它采用了更新的格式。请用更新版本的 Portside 读取。</translation>
    </message>
    <message>
        <source>The line is damaged or truncated. Restore the file from git.</source>
        <translation>该行已损坏或被截断。请从 git 恢复该文件。</translation>
    </message>
    <message>
        <source>%1 did not exist, so a new sync folder was created.</source>
        <translation>%1 原先不存在，因此新建了同步文件夹。</translation>
    </message>
    <message>
        <source>%1 had no decisions in it, so it is used as a new sync folder.</source>
        <translation>%1 中没有决策，因此将其用作新的同步文件夹。</translation>
    </message>
    <message>
        <source>If your team has one already, check the path.</source>
        <translation>如果您的团队已有同步文件夹，请核对路径。</translation>
    </message>
    <message numerus="yes">
        <source>Sent %n edit(s) and received %1.</source>
        <translation>
            <numerusform>已发送 %n 处修改，接收 %1 处。</numerusform>
        </translation>
    </message>
    <message>
        <source>These files could not be read, so none of their edits were imported:</source>
        <translation>以下文件无法读取，因此其中的修改均未导入：</translation>
    </message>
    <message>
        <source>Cannot sync with %1: the folder cannot be created or read.</source>
        <translation>无法与 %1 同步：无法创建或读取该文件夹。</translation>
    </message>
    <message>
        <source>%1 has a row for &quot;%2&quot;, which is not a valid CUDA name. Correct or remove the row.</source>
        <translation>%1 中有一行是“%2”，这不是有效的 CUDA 名称。请更正或删除该行。</translation>
    </message>
    <message>
        <source>%1 holds no HIPIFY tables. Their file names must contain &quot;supported_by&quot;.</source>
        <translation>%1 中没有 HIPIFY 表。这些表的文件名必须包含“supported_by”。</translation>
    </message>
    <message>
        <source>%1 lists only %2, which Portside does not support. The supported targets are %3.</source>
        <translation>%1 只列出了 Portside 不支持的 %2。支持的目标为 %3。</translation>
    </message>
    <message numerus="yes">
        <source>The command nests options more than %n level(s) deep.</source>
        <translation>
            <numerusform>该命令的选项嵌套超过 %n 层。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Skipped %1 of %n database entries, for files outside the repository.</source>
        <translation>
            <numerusform>已跳过 %n 个数据库条目中的 %1 个，其文件位于仓库之外。</numerusform>
        </translation>
    </message>
    <message>
        <source>Cannot read the revision &quot;%2&quot; of %1. %3</source>
        <translation>无法读取 %1 的修订版本“%2”。%3</translation>
    </message>
    <message>
        <source>The checkout&apos;s .git could not be read (%1), so the commit and the ignore rules are unknown. Check that you can read it and, for a worktree or submodule, the folder that it points to.</source>
        <translation>无法读取检出目录的 .git（%1），因此提交和忽略规则未知。请确认您能读取它；若是工作树或子模块，还须能读取它所指向的文件夹。</translation>
    </message>
    <message>
        <source>The git repository uses SHA-256, which libgit2 cannot read, so the commit is unknown. Its ignore rules apply even to files that git tracks.</source>
        <translation>该 git 仓库使用 libgit2 无法读取的 SHA-256，因此提交未知。其忽略规则对 git 已跟踪的文件也会生效。</translation>
    </message>
    <message>
        <source>The git repository keeps its references in a reftable, which libgit2 cannot read, so the commit is unknown. &quot;git refs migrate --ref-format=files&quot; converts it.</source>
        <translation>该 git 仓库将引用保存在 libgit2 无法读取的 reftable 中，因此提交未知。可用“git refs migrate --ref-format=files”转换。</translation>
    </message>
    <message>
        <source>The git repository has no commit yet.</source>
        <translation>该 git 仓库尚无提交。</translation>
    </message>
    <message>
        <source>The git repository&apos;s HEAD could not be read (%1), so the commit is unknown.</source>
        <translation>无法读取该 git 仓库的 HEAD（%1），因此提交未知。</translation>
    </message>
    <message>
        <source>Their git histories have no commit in common.</source>
        <translation>两者的 git 历史没有共同的提交。</translation>
    </message>
    <message>
        <source>It is a subfolder of that repository.</source>
        <translation>它是该仓库的子文件夹。</translation>
    </message>
    <message>
        <source>It is a parent folder of that repository.</source>
        <translation>它是该仓库的上级文件夹。</translation>
    </message>
    <message>
        <source>It holds only a small part of that repository&apos;s source files.</source>
        <translation>它只含有该仓库的一小部分源文件。</translation>
    </message>
    <message>
        <source>Their source files have little or nothing in common.</source>
        <translation>两者的源文件很少或完全没有相同之处。</translation>
    </message>
    <message>
        <source>Cannot scan %1: it is not a readable folder.</source>
        <translation>无法扫描 %1：它不是可读的文件夹。</translation>
    </message>
    <message>
        <source>The file contains NUL bytes, so it is binary or UTF-16. Save it as UTF-8.</source>
        <translation>该文件含有 NUL 字节，因此是二进制文件或 UTF-16 文本。请保存为 UTF-8。</translation>
    </message>
    <message>
        <source>The link is broken or points outside the repository. It was not followed.</source>
        <translation>该链接已失效或指向仓库之外，未跟随该链接。</translation>
    </message>
    <message>
        <source>This is a sparse checkout whose git index could not be read. Run git sparse-checkout disable.</source>
        <translation>这是稀疏检出，且无法读取其 git 索引。请运行 git sparse-checkout disable。</translation>
    </message>
    <message>
        <source>A sparse checkout leaves it out. Run git sparse-checkout disable.</source>
        <translation>稀疏检出未包含它。请运行 git sparse-checkout disable。</translation>
    </message>
    <message>
        <source>%1 is not a CUDA toolkit: it has no include/cuda_runtime.h. Give the toolkit&apos;s folder, or &quot;none&quot; to scan without one.</source>
        <translation>%1 不是 CUDA 工具包：其中没有 include/cuda_runtime.h。请指定工具包的文件夹，或指定“none”以不使用工具包扫描。</translation>
    </message>
    <message>
        <source>These extra options were ignored: %1. Only macros, include paths, the language standard and language switches are passed to Clang.</source>
        <translation>以下额外选项已忽略：%1。只有宏、头文件搜索路径、语言标准和语言开关会传给 Clang。</translation>
    </message>
    <message>
        <source>No CUDA toolkit is in use, so CUDA code was parsed against built-in declarations and counts as partial. The toolkit&apos;s headers are enough: no driver or GPU is needed.</source>
        <translation>未使用 CUDA 工具包，因此 CUDA 代码是依据内置声明解析的，计为部分解析。有工具包的头文件即可，无需驱动或 GPU。</translation>
    </message>
    <message>
        <source>The file is not C, C++, CUDA or HIP, so Portside cannot parse it.</source>
        <translation>该文件不是 C、C++、CUDA 或 HIP，因此 Portside 无法解析。</translation>
    </message>
    <message>
        <source>The ELF file is truncated or damaged, or has no section table.</source>
        <translation>该 ELF 文件被截断、已损坏，或没有节表。</translation>
    </message>
    <message>
        <source>Its name suggests a TensorRT engine.</source>
        <translation>从名称看是 TensorRT 引擎。</translation>
    </message>
    <message>
        <source>Its name suggests a Python wheel built for CUDA.</source>
        <translation>从名称看是为 CUDA 构建的 Python wheel。</translation>
    </message>
    <message>
        <source>It is not an ELF file, so only its name and its strings were examined.</source>
        <translation>它不是 ELF 文件，因此只分析了其名称和字符串。</translation>
    </message>
    <message>
        <source>Its libraries, symbols and sections were examined, but not its machine code.</source>
        <translation>已分析其依赖库、符号和节，但未分析其机器码。</translation>
    </message>
    <message>
        <source>It mentions %1, which it may load at run time.</source>
        <translation>其中提到了 %1，可能会在运行时加载它。</translation>
    </message>
    <message numerus="yes">
        <source>Skipped %n field(s) that someone else has changed.</source>
        <translation>
            <numerusform>已跳过 %n 个被他人修改过的字段。</numerusform>
        </translation>
    </message>
    <message>
        <source>This file was not parsed as part of any unit, so only its tokens were examined.</source>
        <translation>此文件未作为任何单元的一部分解析，因此只做了词法分析。</translation>
    </message>
    <message>
        <source>**Where.** The targets that the finding lists. A difference that is limited to older ROCm versions disappears once the target uses a later one.</source>
        <translation>**影响范围。** 发现项所列的目标。仅存在于旧版 ROCm 的差异，在目标改用更高版本后即会消失。</translation>
    </message>
    <message>
        <source>**Where.** Every target. Nested tiles need ROCm 7.1, `reduce` needs 7.13 and scans need 10.0.</source>
        <translation>**影响范围。** 所有目标。嵌套 tile 需要 ROCm 7.1，`reduce` 需要 7.13，scan 需要 10.0。</translation>
    </message>
    <message>
        <source>**What breaks.** Driver API calls are renamed, but modules and contexts work differently in HIP. It loads AMD code objects and cannot load PTX, cubins or fat binaries. Its contexts are only a thin layer over the device.</source>
        <translation>**问题所在。** 驱动 API 调用会被重命名，但模块和上下文在 HIP 中的工作方式不同。HIP 加载的是 AMD 代码对象，无法加载 PTX、cubin 或 fatbin。它的上下文只是对设备的一层简单封装。</translation>
    </message>
    <message>
        <source>**Evidence that closes it.** The program starts, loads its modules and exits cleanly on the target.</source>
        <translation>**关闭所需证据。** 程序在目标上能启动、加载其模块并正常退出。</translation>
    </message>
    <message>
        <source>**What breaks.** Nothing is known to break. These names and headers have a direct HIP equivalent, and the translation renames them. Each finding covers one section of one library&apos;s API.</source>
        <translation>**问题所在。** 没有已知问题。这些名称和头文件都有直接的 HIP 对应项，转换会将其重命名。每个发现项涵盖一个库的 API 中的一个部分。</translation>
    </message>
    <message>
        <source>**Fix.** Apply the translation.</source>
        <translation>**修复。** 应用转换结果。</translation>
    </message>
    <message>
        <source>**Evidence that closes it.** The translated code builds, and its tests pass on the target. A HIP equivalent has the same interface, but its results may not be bit-identical.</source>
        <translation>**关闭所需证据。** 转换后的代码能构建，且其测试在目标上通过。HIP 对应项的接口相同，但结果未必逐位一致。</translation>
    </message>
    <message>
        <source>**Fix.** The offered fix turns the colliding function into a template. It keeps its body, and the other overload is chosen wherever both match. No fix is offered for an operator that does not clearly work element by element. For example, a complex multiplication on `float2` must become a named function, or HIP&apos;s element-wise operator silently replaces it.</source>
        <translation>**修复。** 所提供的修复会将冲突的函数改为模板。函数体保持不变，两者都匹配时会选中另一个重载。对于不能确定是逐元素运算的运算符，不提供修复。例如，`float2` 上的复数乘法必须改为具名函数，否则会被 HIP 的逐元素运算符静默取代。</translation>
    </message>
    <message>
        <source>**Evidence that closes it.** The unit passes the target check, and the overload that is now chosen is correct for every caller.</source>
        <translation>**关闭所需证据。** 该单元通过目标检查，且现在选中的重载对每个调用方都正确。</translation>
    </message>
    <message>
        <source>**What breaks.** CUDA source in a string is compiled only at run time, so the build does not show its errors. hipRTC takes different options from NVRTC, and produces a code object for one target instead of PTX.</source>
        <translation>**问题所在。** 字符串中的 CUDA 源码到运行时才编译，因此构建不会暴露其中的错误。hipRTC 的选项与 NVRTC 不同，生成的是面向单个目标的代码对象，而不是 PTX。</translation>
    </message>
    <message>
        <source>**Fix.** Port the string as you would a file. Portside examines and translates it in place. Pass `--offload-arch`, and load the result of `hiprtcGetCode`.</source>
        <translation>**修复。** 像移植文件一样移植该字符串。Portside 会就地分析并转换它。传入 `--offload-arch`，并加载 `hiprtcGetCode` 的结果。</translation>
    </message>
    <message>
        <source>**Evidence that closes it.** A test that compiles and runs every string on the target.</source>
        <translation>**关闭所需证据。** 在目标上编译并运行每个字符串的测试。</translation>
    </message>
    <message>
        <source>**What breaks.** The target has no texture hardware. Device calls such as `tex2D` do not compile. Host calls such as `hipCreateTextureObject` compile, but kernels cannot use their result.</source>
        <translation>**问题所在。** 目标没有纹理硬件。`tex2D` 等设备端调用无法编译。`hipCreateTextureObject` 等主机端调用能编译，但内核无法使用其结果。</translation>
    </message>
    <message>
        <source>**Evidence that closes it.** A test that compares the results, including at the edges of the texture. Allow for NVIDIA&apos;s filtering, whose weights have only 8 fractional bits.</source>
        <translation>**关闭所需证据。** 比较结果的测试，包括纹理边缘处的结果。注意 NVIDIA 的滤波权重只有 8 个小数位，比较时须留出余量。</translation>
    </message>
    <message>
        <source>**Source.** The declaration that Clang found, or the name&apos;s prefix in code that Clang did not parse.</source>
        <translation>**来源。** Clang 找到的声明；在 Clang 未解析的代码中，则依据名称的前缀。</translation>
    </message>
    <message>
        <source>**What breaks.** A prebuilt library, program, archive, cubin, fatbin or PTX file needs CUDA and has no source to translate. The rule also reports code that loads a CUDA library by file name. Such code compiles but cannot find the library at run time, and often falls back to the CPU silently.</source>
        <translation>**问题所在。** 预编译的库、程序、归档文件、cubin、fatbin 或 PTX 文件依赖 CUDA，且没有可转换的源码。此规则还会报告按文件名加载 CUDA 库的代码。这类代码能编译，但运行时找不到该库，且往往会静默回退到 CPU。</translation>
    </message>
    <message>
        <source>**Fix.** Get the source or a ROCm build from the binary&apos;s supplier, or replace the binary. If a library is loaded by file name, load the ROCm library instead and change each symbol name that is looked up in it.</source>
        <translation>**修复。** 向该二进制文件的供应方获取源码或 ROCm 版本，或替换该文件。如果库是按文件名加载的，请改为加载 ROCm 的库，并修改在其中查找的每个符号名称。</translation>
    </message>
    <message>
        <source>**Evidence that closes it.** Output of `readelf -d` that shows no CUDA library in the new binary, the licence to ship it, and a run on the target.</source>
        <translation>**关闭所需证据。** 表明新二进制文件不含 CUDA 库依赖的 `readelf -d` 输出、允许分发它的许可证，以及在目标上的一次运行。</translation>
    </message>
    <message>
        <source>**What breaks.** The AMD compiler does not accept NVIDIA architectures such as `sm_80`. A HIP build that sets no architecture compiles for the build machine&apos;s GPU or for a default, and its kernels are missing on any other GPU.</source>
        <translation>**问题所在。** AMD 编译器不接受 `sm_80` 等 NVIDIA 架构。未设置架构的 HIP 构建会针对构建机器的 GPU 或某个默认架构编译，在其他任何 GPU 上都会缺少内核。</translation>
    </message>
    <message>
        <source>**Where.** Every target. AMD has no portable format like PTX, so each architecture needs its own code object.</source>
        <translation>**影响范围。** 所有目标。AMD 没有 PTX 那样的可移植格式，因此每种架构都需要各自的代码对象。</translation>
    </message>
    <message>
        <source>**Evidence that closes it.** Compile commands that include every target.</source>
        <translation>**关闭所需证据。** 包含所有目标的编译命令。</translation>
    </message>
    <message>
        <source>**Source.** The HIP documentation of Clang and CMake.</source>
        <translation>**来源。** Clang 和 CMake 关于 HIP 的文档。</translation>
    </message>
    <message>
        <source>**What breaks.** Clang rejects most nvcc-specific options. It accepts a few with a different effect: `-use_fast_math` does nothing, and `-G` consumes the next argument. Searches for the CUDA toolkit and links to its libraries fail on a machine that has only ROCm.</source>
        <translation>**问题所在。** Clang 会拒绝大多数 nvcc 专有的选项。少数选项虽被接受，但效果不同：`-use_fast_math` 不起作用，`-G` 会把下一个参数当作自己的值。在只装有 ROCm 的机器上，查找 CUDA 工具包和链接其中的库都会失败。</translation>
    </message>
    <message>
        <source>**Fix.** Use the replacement that the finding names. To keep both builds, choose each set of options by GPU vendor.</source>
        <translation>**修复。** 使用发现项给出的替代项。若要同时保留两种构建，请按 GPU 厂商选择各自的选项。</translation>
    </message>
    <message>
        <source>**What breaks.** An MPI library that was built for CUDA cannot access ROCm device memory. A query for CUDA support reports none on a ROCm system.</source>
        <translation>**问题所在。** 针对 CUDA 构建的 MPI 库无法访问 ROCm 设备内存。在 ROCm 系统上查询 CUDA 支持会得到不支持的结果。</translation>
    </message>
    <message>
        <source>**Fix.** Use an MPI library configured with `--with-rocm`, and check for support with `MPIX_Query_rocm_support()`. Alternatively, copy the buffers through host memory.</source>
        <translation>**修复。** 使用以 `--with-rocm` 配置的 MPI 库，并用 `MPIX_Query_rocm_support()` 检测是否支持。或者经主机内存中转拷贝缓冲区。</translation>
    </message>
    <message>
        <source>**Evidence that closes it.** A successful run with device buffers on more than one node.</source>
        <translation>**关闭所需证据。** 使用设备缓冲区在多个节点上成功运行一次。</translation>
    </message>
    <message>
        <source>**What breaks.** NVIDIA&apos;s container images do not include ROCm, and neither `--gpus` nor the `nvidia` runtime gives a container access to AMD GPUs.</source>
        <translation>**问题所在。** NVIDIA 的容器镜像不含 ROCm，`--gpus` 和 `nvidia` 运行时也都不能让容器访问 AMD GPU。</translation>
    </message>
    <message>
        <source>**What breaks.** A job that requests `nvidia.com/gpu` or an NVIDIA GPU type is never scheduled on an AMD cluster. CUDA modules, `nvidia-smi`, DCGM and NVIDIA&apos;s profilers are not available there.</source>
        <translation>**问题所在。** 申请 `nvidia.com/gpu` 或 NVIDIA GPU 类型的作业在 AMD 集群上永远不会被调度。那里也没有 CUDA 环境模块、`nvidia-smi`、DCGM 和 NVIDIA 的性能分析器。</translation>
    </message>
    <message>
        <source>**Fix.** Request `amd.com/gpu` or the AMD GPU type, set `AutoDetect=rsmi`, load the ROCm module, and monitor with AMD SMI.</source>
        <translation>**修复。** 申请 `amd.com/gpu` 或 AMD GPU 类型，设置 `AutoDetect=rsmi`，加载 ROCm 模块，并用 AMD SMI 监控。</translation>
    </message>
    <message>
        <source>**Source.** The documentation of AMD&apos;s Kubernetes device plug-in and of Slurm&apos;s generic resources.</source>
        <translation>**来源。** AMD 的 Kubernetes 设备插件文档，以及 Slurm 的通用资源文档。</translation>
    </message>
    <message>
        <source>**Evidence that closes it.** A test that shows which code path the target takes, and that its results are correct.</source>
        <translation>**关闭所需证据。** 能表明目标走哪条代码路径、且结果正确的测试。</translation>
    </message>
    <message>
        <source>**What breaks.** HIP does not define `__CUDA_ARCH__`, `__CUDACC__`, or the toolkit&apos;s version and include-guard macros. An `#if` that tests them silently selects a different branch, which can leave a kernel empty.</source>
        <translation>**问题所在。** HIP 不定义 `__CUDA_ARCH__`、`__CUDACC__`，也不定义工具包的版本宏和头文件保护宏。判断这些宏的 `#if` 会静默选中不同的分支，可能使内核变成空的。</translation>
    </message>
    <message>
        <source>**Evidence that closes it.** A test that runs the branch that the AMD build now compiles.</source>
        <translation>**关闭所需证据。** 能执行到 AMD 构建现在所编译的那个分支的测试。</translation>
    </message>
    <message>
        <source>**What breaks.** A block size that is not a multiple of the wavefront size leaves lanes idle, which is reported if it loses a sixth or more against 32-lane warps. A block size that is given in warps doubles with 64-lane wavefronts, and the launch fails above 1024 threads. Triton&apos;s `num_warps` counts wavefronts too.</source>
        <translation>**问题所在。** 线程块大小不是 wavefront 大小的整数倍时，会有 lane 空闲；与 32 lane 的 warp 相比损失达到六分之一时才会报告。以 warp 数给出的线程块大小在 64 lane 的 wavefront 上会翻倍，超过 1024 个线程时启动会失败。Triton 的 `num_warps` 同样按 wavefront 计数。</translation>
    </message>
    <message>
        <source>**Where.** It depends on the target&apos;s wavefront size: 64 lanes on gfx9 and 32 on the others.</source>
        <translation>**影响范围。** 取决于目标的 wavefront 大小：gfx9 上为 64 个 lane，其他目标上为 32 个。</translation>
    </message>
    <message>
        <source>**Fix.** Choose a block size that is a multiple of the wavefront size and at most 1024. First check what the kernel assumes about its block size.</source>
        <translation>**修复。** 选择是 wavefront 大小的整数倍且不超过 1024 的线程块大小。请先核查内核对线程块大小有何假定。</translation>
    </message>
    <message>
        <source>**Fix.** Remove the second argument. To keep its intent on Instinct GPUs, set it to blocks × threads / 256.</source>
        <translation>**修复。** 去掉第二个参数。若要在 Instinct GPU 上保留原意，请将其设为 线程块数 × 线程数 / 256。</translation>
    </message>
    <message>
        <source>**What breaks.** HIP cannot launch a kernel from device code (dynamic parallelism).</source>
        <translation>**问题所在。** HIP 无法从设备代码启动内核（动态并行）。</translation>
    </message>
    <message>
        <source>**What breaks.** A block&apos;s static and dynamic shared memory must fit in the target&apos;s LDS (local data share). NVIDIA GPUs allow more on request. Too much static shared memory fails to compile, and too much dynamic shared memory fails at launch.</source>
        <translation>**问题所在。** 一个线程块的静态和动态共享内存必须能放入目标的 LDS（本地数据共享）。NVIDIA GPU 则可按需申请更多。静态共享内存过多会编译失败，动态共享内存过多会在启动时失败。</translation>
    </message>
    <message>
        <source>**Where.** The limit is 64 KiB on every target except gfx950, which has 160 KiB.</source>
        <translation>**影响范围。** gfx950 的上限为 160 KiB，其他所有目标均为 64 KiB。</translation>
    </message>
    <message>
        <source>**What breaks.** The code uses an NVIDIA library that must be replaced by a ROCm library. Calls that cannot be ported by renaming are left unchanged.</source>
        <translation>**问题所在。** 代码使用了必须替换为 ROCm 库的 NVIDIA 库。无法通过重命名移植的调用保持原样。</translation>
    </message>
    <message>
        <source>**Fix.** Evaluate the suggested library. Its features, results and sequence of calls may differ from the NVIDIA library&apos;s.</source>
        <translation>**修复。** 评估建议的库。其功能、结果和调用顺序可能与 NVIDIA 的库不同。</translation>
    </message>
    <message>
        <source>**Evidence that closes it.** Results from the new library on your workload that are within your tolerances, and a record of its release and licence.</source>
        <translation>**关闭所需证据。** 新库在您的工作负载上得出的、处于容差范围内的结果，以及其发行版本和许可证的记录。</translation>
    </message>
    <message>
        <source>**What breaks.** `nvcuda::wmma` and the `mma` instructions do not exist in HIP, and their matrix fragments are laid out for a warp size of 32.</source>
        <translation>**问题所在。** HIP 中没有 `nvcuda::wmma` 和 `mma` 指令，且它们的矩阵 fragment 是按 warp 大小为 32 布局的。</translation>
    </message>
    <message>
        <source>**Fix.** Use rocWMMA, and redesign the warp and block layout. For a plain matrix multiplication, hipBLASLt is more portable.</source>
        <translation>**修复。** 使用 rocWMMA，并重新设计 warp 和线程块的布局。对于普通的矩阵乘法，hipBLASLt 的可移植性更好。</translation>
    </message>
    <message>
        <source>**What breaks.** Managed pages migrate to the GPU only with XNACK, which lets the GPU retry an access after a page fault. Without it they stay in host memory, and kernels read them over the bus. The results are correct, but the code is slow.</source>
        <translation>**问题所在。** 托管内存页只有启用 XNACK 才会迁移到 GPU；XNACK 使 GPU 能在缺页后重试访问。未启用时，这些页留在主机内存中，内核须经总线读取。结果正确，但速度很慢。</translation>
    </message>
    <message>
        <source>**Evidence that closes it.** A test that passes repeatedly on the target, within declared tolerances.</source>
        <translation>**关闭所需证据。** 在目标上以声明的容差多次重复通过的测试。</translation>
    </message>
    <message>
        <source>**Evidence that closes it.** A test on the target with values near the maximum.</source>
        <translation>**关闭所需证据。** 在目标上使用接近最大值的数值进行的测试。</translation>
    </message>
    <message>
        <source>**Fix.** Choose the precision explicitly for each vendor.</source>
        <translation>**修复。** 为每个厂商显式选定精度。</translation>
    </message>
    <message>
        <source>**What breaks.** The dimensions of a shared-memory tile are hard-coded, which affects only speed. The best dimensions depend on the wavefront size, the amount of shared memory and the registers. A tile that was tuned for NVIDIA cannot be tuned again without editing the kernel.</source>
        <translation>**问题所在。** 共享内存分块的各维大小是硬编码的，这只影响速度。最佳大小取决于 wavefront 大小、共享内存容量和寄存器。针对 NVIDIA 调优的分块，不修改内核就无法重新调优。</translation>
    </message>
    <message>
        <source>**Where.** Every target. Tiles of two or more dimensions and at least 512 bytes are reported, unless a macro, constant or template parameter sets their size. A flat array with one element for each thread is no tile.</source>
        <translation>**影响范围。** 所有目标。二维及以上且不小于 512 字节的分块会被报告，除非其大小由宏、常量或模板参数设定。每个线程一个元素的一维数组不算分块。</translation>
    </message>
    <message>
        <source>**Fix.** Give the dimensions names, use those names in the indexing and the launch too, and tune them for each target.</source>
        <translation>**修复。** 为各维大小命名，在索引计算和启动配置中也使用这些名称，并针对每个目标调优。</translation>
    </message>
    <message>
        <source>**Evidence that closes it.** Benchmarks of a few tile sizes on the target.</source>
        <translation>**关闭所需证据。** 在目标上对几种分块大小进行的基准测试。</translation>
    </message>
    <message>
        <source>**What breaks.** The kernel has a hand-written matrix multiplication, which affects only speed. Its tuning does not carry over, and unlike AMD&apos;s libraries it does not use AMD&apos;s matrix instructions.</source>
        <translation>**问题所在。** 内核含有手写的矩阵乘法，这只影响速度。原有的调优无法沿用，而且与 AMD 的库不同，它不会使用 AMD 的矩阵指令。</translation>
    </message>
    <message>
        <source>**Fix.** Call hipBLAS or hipBLASLt. If the multiplication is fused with other work, evaluate Composable Kernel. A multiplication of small fixed-size matrices inside a larger kernel is often best left as it is.</source>
        <translation>**修复。** 调用 hipBLAS 或 hipBLASLt。若乘法与其他运算融合，请评估 Composable Kernel。较大内核中固定大小的小矩阵乘法，通常最好保持原样。</translation>
    </message>
    <message>
        <source>**What breaks.** Shared memory or register use limits occupancy to 25% or less, so a compute unit, or an RDNA workgroup processor, has few wavefronts with which to hide memory latency. The rule also reports vector registers that the compiler spills to scratch memory.</source>
        <translation>**问题所在。** 共享内存或寄存器用量将占用率限制在 25% 或以下，使计算单元（或 RDNA 的工作组处理器）只有很少的 wavefront 可用来隐藏访存延迟。此规则还会报告被编译器溢出到 scratch 内存的向量寄存器。</translation>
    </message>
    <message>
        <source>**Where.** The targets that the finding lists. A scan reports limits from shared memory where the block size is known. The target check reports limits from registers, and spills.</source>
        <translation>**影响范围。** 发现项所列的目标。线程块大小已知时，扫描会报告共享内存造成的限制。目标检查会报告寄存器造成的限制和寄存器溢出。</translation>
    </message>
    <message>
        <source>**Fix.** Use smaller tiles, fewer pipeline stages or larger blocks. Without `__launch_bounds__`, the compiler allows for blocks of 1024 threads and limits the registers accordingly. The Kernels page shows the effect of each change.</source>
        <translation>**修复。** 减小分块、减少流水线级数或增大线程块。没有 `__launch_bounds__` 时，编译器按 1024 个线程的线程块考虑，并据此限制寄存器。“内核”页会显示每项改动的效果。</translation>
    </message>
    <message>
        <source>**What breaks.** Neighbouring threads access elements that are a constant stride apart. In global memory the accesses are not coalesced, and in shared memory (LDS) they cause bank conflicts. This is slow on NVIDIA GPUs too, so it is a chance to tune and not a fault of the port.</source>
        <translation>**问题所在。** 相邻线程访问的元素相隔固定的步长。在全局内存中，这些访存无法合并；在共享内存（LDS）中，则会造成 bank 冲突。这在 NVIDIA GPU 上同样很慢，因此属于调优机会，而不是移植的缺陷。</translation>
    </message>
    <message>
        <source>**Where.** Every target. Shared memory has 32 four-byte banks, or 64 on gfx950. The rule ignores strides that are known only at run time, and threads that each access a short run of consecutive elements.</source>
        <translation>**影响范围。** 所有目标。共享内存有 32 个四字节的 bank，gfx950 上为 64 个。此规则忽略到运行时才能确定的步长，以及每个线程各自访问一小段连续元素的情况。</translation>
    </message>
    <message>
        <source>**Fix.** Make consecutive values of `threadIdx.x` access consecutive elements. In shared memory, pad each row by one word.</source>
        <translation>**修复。** 让连续的 `threadIdx.x` 值访问连续的元素。在共享内存中，给每行填充一个字。</translation>
    </message>
    <message>
        <source>**What breaks.** Inline PTX is written in NVIDIA&apos;s instruction set and does not compile for AMD. It passes a syntax check, and then fails in code generation.</source>
        <translation>**问题所在。** 内联 PTX 使用 NVIDIA 的指令集编写，无法为 AMD 编译。它能通过语法检查，但会在代码生成阶段失败。</translation>
    </message>
    <message>
        <source>**What breaks.** A Python package built for CUDA installs on any machine, but then fails or falls back to the CPU. `torch.version.cuda` is `None` on ROCm.</source>
        <translation>**问题所在。** 为 CUDA 构建的 Python 包在任何机器上都能安装，但随后会失败或回退到 CPU。在 ROCm 上，`torch.version.cuda` 为 `None`。</translation>
    </message>
    <message>
        <source>**Evidence that closes it.** The workload&apos;s tests pass on the target, with proof that they used the GPU. The Dependencies page records the package&apos;s release, source and licence.</source>
        <translation>**关闭所需证据。** 工作负载的测试在目标上通过，并能证明它们使用了 GPU。“依赖项”页记录该包的发行版本、来源和许可证。</translation>
    </message>
    <message>
        <source>**What breaks.** CUDA source in a Python string, or in an extension that is built on import, is not in the compilation database. Its compile errors appear only at run time, and an assumed warp size of 32 causes no error at all.</source>
        <translation>**问题所在。** Python 字符串中的 CUDA 源码，或导入时才构建的扩展中的 CUDA 源码，不在编译数据库中。其编译错误到运行时才会出现，而假定 warp 大小为 32 则根本不会报错。</translation>
    </message>
    <message>
        <source>**Where.** Every target. The strings are analysed like a `.cu` file, with guessed compiler options, and their problems are reported as separate findings.</source>
        <translation>**影响范围。** 所有目标。这些字符串会像 `.cu` 文件一样以推测的编译器选项分析，其中的问题作为单独的发现项报告。</translation>
    </message>
    <message>
        <source>**Fix.** Port the source. PyTorch&apos;s hipify only renames the CUDA names in it. The machine that runs the program needs the ROCm compiler.</source>
        <translation>**修复。** 移植该源码。PyTorch 的 hipify 只会重命名其中的 CUDA 名称。运行该程序的机器需要有 ROCm 编译器。</translation>
    </message>
    <message>
        <source>**What breaks.** The translation does not compile for the target, and no other finding explains why. Errors with the same cause are grouped into one finding. A missing header is treated as empty so that later errors are still shown, and the names that are then undeclared get a separate finding.</source>
        <translation>**问题所在。** 转换结果无法针对目标编译，且没有其他发现项能说明原因。原因相同的错误归为一个发现项。缺失的头文件按空文件处理，以便仍能显示后续错误；因此而未声明的名称另列为一个发现项。</translation>
    </message>
    <message>
        <source>**Fix.** Read Clang&apos;s message in the finding&apos;s steps. Press E to correct the HIP code, or change the CUDA source so that both compilers accept it. If a header is only missing from this machine, install it.</source>
        <translation>**修复。** 阅读发现项各步骤中 Clang 的消息。按 E 修正 HIP 代码，或修改 CUDA 源码，使两种编译器都能接受。如果只是本机缺少某个头文件，请安装它。</translation>
    </message>
    <message>
        <source>**Evidence that closes it.** The next target check no longer reports the error.</source>
        <translation>**关闭所需证据。** 下次目标检查不再报告该错误。</translation>
    </message>
    <message>
        <source>**Evidence that closes it.** A test on the target. For a lock, the test must include contention.</source>
        <translation>**关闭所需证据。** 目标上的测试。对于锁，测试必须包含锁竞争的情形。</translation>
    </message>
    <message>
        <source>**What breaks.** A lane or warp index that is computed from 32 does not match a 64-lane wavefront. If the code also uses `warpSize`, a vote or a broadcast, its parts disagree about which threads form a warp, and the results are wrong. If every part uses 32, the finding only needs confirming, but changing one part would break the code.</source>
        <translation>**问题所在。** 按 32 算出的 lane 索引或 warp 索引与 64 lane 的 wavefront 不符。如果代码还使用了 `warpSize`、vote 或广播，各部分对哪些线程构成一个 warp 的认定就不一致，结果会出错。如果各部分都使用 32，该发现项只需确认即可，但只改动其中一部分就会使代码出错。</translation>
    </message>
    <message>
        <source>**Evidence that closes it.** A test of the results on a 64-lane GPU, with blocks of more than 32 threads. Compiling does not reveal the problem.</source>
        <translation>**关闭所需证据。** 在 64 lane 的 GPU 上、以多于 32 个线程的线程块对结果进行的测试。仅靠编译无法发现该问题。</translation>
    </message>
    <message>
        <source>**What breaks.** Ballots, matches and `__activemask()` return 64 bits in HIP. Storing such a mask in `unsigned`, counting it with `__popc` or combining it with `1 &lt;&lt; lane` silently drops lanes 32 to 63.</source>
        <translation>**问题所在。** 在 HIP 中，ballot、match 和 `__activemask()` 返回 64 位值。将这种掩码存入 `unsigned`、用 `__popc` 计数，或与 `1 &lt;&lt; lane` 组合，都会静默丢失 lane 32 到 63。</translation>
    </message>
    <message>
        <source>**Evidence that closes it.** A test of the results on a 64-lane GPU, with lanes 32 to 63 active. Compiling does not reveal the problem.</source>
        <translation>**关闭所需证据。** 在 64 lane 的 GPU 上、lane 32 到 63 处于活跃状态时对结果进行的测试。仅靠编译无法发现该问题。</translation>
    </message>
    <message>
        <source>**Evidence that closes it.** A test of the results on a 64-lane GPU. Compiling does not reveal the problem.</source>
        <translation>**关闭所需证据。** 在 64 lane 的 GPU 上对结果进行的测试。仅靠编译无法发现该问题。</translation>
    </message>
    <message>
        <source>**What breaks.** A constant hard-codes a warp size of 32. The finding lists the uses that depend on the warp size, and those where the constant means something else and must not change. The rule also reports `warpSize` where a constant expression is needed, a warp size that differs between host and device code, and a check that rejects any warp size but 32.</source>
        <translation>**问题所在。** 某个常量将 warp 大小硬编码为 32。发现项会列出依赖 warp 大小的用法，以及该常量另有含义、不得改动的用法。此规则还会报告：在需要常量表达式处使用 `warpSize`，主机代码与设备代码的 warp 大小不一致，以及只接受 warp 大小为 32 的检查。</translation>
    </message>
    <message>
        <source>**Where.** Targets with 64 lanes. From ROCm 7.0, `warpSize` is not a constant expression on any target.</source>
        <translation>**影响范围。** 有 64 个 lane 的目标。自 ROCm 7.0 起，`warpSize` 在任何目标上都不是常量表达式。</translation>
    </message>
    <message>
        <source>**Evidence that closes it.** A test of the results on a 64-lane GPU that runs every kernel that depends on the constant.</source>
        <translation>**关闭所需证据。** 在 64 lane 的 GPU 上对结果进行的测试，须运行依赖该常量的每个内核。</translation>
    </message>
    <message>
        <source>**What breaks.** HIP&apos;s `*_sync` built-ins require a 64-bit member mask, so `0xffffffff` does not compile. Widening it to `0xffffffffull` covers only half of a 64-lane wavefront, so the call traps. With `NDEBUG`, a vote ignores the other lanes instead. `__syncwarp(~0ull)` traps on a 32-lane wavefront.</source>
        <translation>**问题所在。** HIP 的 `*_sync` 内建函数要求 64 位成员掩码，因此 `0xffffffff` 无法编译。将其加宽为 `0xffffffffull` 只能覆盖 64 lane wavefront 的一半，因此调用会触发 trap。定义 `NDEBUG` 时，vote 操作则会忽略其余 lane。`__syncwarp(~0ull)` 在 32 lane 的 wavefront 上会触发 trap。</translation>
    </message>
    <message>
        <source>**Where.** Every target, including those with 32 lanes. Before ROCm 7.0 the built-ins need `HIP_ENABLE_WARP_SYNC_BUILTINS`.</source>
        <translation>**影响范围。** 所有目标，包括有 32 个 lane 的目标。在 ROCm 7.0 之前，这些内建函数需要 `HIP_ENABLE_WARP_SYNC_BUILTINS`。</translation>
    </message>
    <message>
        <source>AMD GPUs have no thread block clusters. Share the data through global memory, or split the kernel.</source>
        <translation>AMD GPU 没有线程块簇。请通过全局内存共享数据，或拆分内核。</translation>
    </message>
    <message>
        <source>Call the function in the thread whose thread_rank() is 0, and broadcast the result with shfl().</source>
        <translation>在 thread_rank() 为 0 的线程中调用该函数，并用 shfl() 广播结果。</translation>
    </message>
    <message>
        <source>HIP has one primary context per device and has deprecated the context calls. Select devices with hipSetDevice(), and do not rely on contexts to isolate work.</source>
        <translation>HIP 的每个设备只有一个主上下文，且上下文相关调用已弃用。请用 hipSetDevice() 选择设备，不要依靠上下文来隔离任务。</translation>
    </message>
    <message>
        <source>Test __HIP_DEVICE_COMPILE__ to detect device code. Where the condition tests for an architecture, add an #if branch for AMD.</source>
        <translation>用 __HIP_DEVICE_COMPILE__ 判断是否为设备代码。若条件判断的是架构，请为 AMD 添加一个 #if 分支。</translation>
    </message>
    <message>
        <source>Add an #if branch for AMD.</source>
        <translation>为 AMD 添加一个 #if 分支。</translation>
    </message>
    <message>
        <source>Test __HIPCC__. Clang always enables this feature.</source>
        <translation>判断 __HIPCC__。Clang 始终启用此特性。</translation>
    </message>
    <message>
        <source>Decide which #if branch HIP needs. HIP_VERSION is numbered differently, so it cannot replace this macro.</source>
        <translation>确定 HIP 需要哪个 #if 分支。HIP_VERSION 的编号方式不同，不能代替此宏。</translation>
    </message>
    <message>
        <source>Enable the HIP language, which needs CMake 3.21. Rename the sources to .hip, or set their LANGUAGE property to HIP.</source>
        <translation>启用 HIP 语言，这需要 CMake 3.21。将源文件扩展名改为 .hip，或将其 LANGUAGE 属性设为 HIP。</translation>
    </message>
    <message>
        <source>CMake has no such property for HIP. Pass -fgpu-rdc.</source>
        <translation>CMake 没有用于 HIP 的此类属性。请传入 -fgpu-rdc。</translation>
    </message>
    <message>
        <source>CMake ignores these variables for HIP. Set CMAKE_HIP_FLAGS, CMAKE_HIP_STANDARD and so on instead. The HIP compiler must be Clang, because CMake rejects hipcc.</source>
        <translation>对于 HIP，CMake 会忽略这些变量。请改为设置 CMAKE_HIP_FLAGS、CMAKE_HIP_STANDARD 等。HIP 编译器必须是 Clang，因为 CMake 不接受 hipcc。</translation>
    </message>
    <message>
        <source>Use ROCM_PATH, or ROCM_HOME in PyTorch extensions.</source>
        <translation>使用 ROCM_PATH；在 PyTorch 扩展中使用 ROCM_HOME。</translation>
    </message>
    <message>
        <source>Without an architecture, the compiler builds for the build machine&apos;s GPU or for a default, and the kernels are missing on any other GPU.</source>
        <translation>未指定架构时，编译器会针对构建机器的 GPU 或某个默认架构构建，在其他任何 GPU 上都会缺少内核。</translation>
    </message>
    <message>
        <source>torch.version.cuda is None on ROCm. Test torch.version.hip as well.</source>
        <translation>在 ROCm 上 torch.version.cuda 为 None。请同时判断 torch.version.hip。</translation>
    </message>
    <message>
        <source>This test is false on ROCm, so the GPU is not used. Call is_built_with_gpu_support instead.</source>
        <translation>此判断在 ROCm 上为假，因此不会使用 GPU。请改为调用 is_built_with_gpu_support。</translation>
    </message>
    <message>
        <source>Install jax[rocm7-local]. The CUDA build would run on the CPU.</source>
        <translation>安装 jax[rocm7-local]。CUDA 版本会在 CPU 上运行。</translation>
    </message>
    <message>
        <source>Without CUDA, the session falls back to the CPU. Use MIGraphXExecutionProvider.</source>
        <translation>没有 CUDA 时，会话会回退到 CPU。请使用 MIGraphXExecutionProvider。</translation>
    </message>
    <message>
        <source>Triton&apos;s AMD back end supports neither PTX nor tl.extra.cuda. Use plain Triton operations.</source>
        <translation>Triton 的 AMD 后端既不支持 PTX，也不支持 tl.extra.cuda。请使用普通的 Triton 操作。</translation>
    </message>
    <message>
        <source>This conda channel has only NVIDIA packages. Remove it together with those packages.</source>
        <translation>此 conda 频道只有 NVIDIA 的软件包。请将它连同这些软件包一起移除。</translation>
    </message>
    <message>
        <source>PyTorch&apos;s hipify renames the CUDA names on import, but does not fix assumptions about the warp size.</source>
        <translation>PyTorch 的 hipify 会在导入时重命名 CUDA 名称，但不会修复对 warp 大小的假定。</translation>
    </message>
    <message>
        <source>This type uses the OCP encoding of FP8, but the target&apos;s instructions use the FNUZ encoding.</source>
        <translation>此类型使用 FP8 的 OCP 编码，而目标的指令使用 FNUZ 编码。</translation>
    </message>
    <message>
        <source>Configure the library with --with-rocm.</source>
        <translation>以 --with-rocm 配置该库。</translation>
    </message>
    <message>
        <source>This setting enables CUDA support, not ROCm support.</source>
        <translation>此设置启用的是 CUDA 支持，而不是 ROCm 支持。</translation>
    </message>
    <message>
        <source>The translation does not change a file name in a string, so the program compiles but cannot find the library at run time.</source>
        <translation>转换不会修改字符串中的文件名，因此程序能编译，但运行时找不到该库。</translation>
    </message>
    <message>
        <source>Request amd.com/gpu.</source>
        <translation>申请 amd.com/gpu。</translation>
    </message>
    <message>
        <source>Request your cluster&apos;s AMD GPU type.</source>
        <translation>申请您集群中的 AMD GPU 类型。</translation>
    </message>
    <message>
        <source>Replace it with a tool that uses AMD SMI.</source>
        <translation>换成基于 AMD SMI 的工具。</translation>
    </message>
    <message>
        <source>Pass its options directly, or each with -Xarch_host. Clang only warns about -Xcompiler.</source>
        <translation>直接传入其后的选项，或逐个用 -Xarch_host 传入。Clang 对 -Xcompiler 只会给出警告。</translation>
    </message>
    <message>
        <source>Drop it: Clang always enables this feature.</source>
        <translation>去掉它：Clang 始终启用此特性。</translation>
    </message>
    <message>
        <source>Use -g -O0. Clang reads the argument after -G as its value.</source>
        <translation>使用 -g -O0。Clang 会把 -G 后面的参数当作它的值。</translation>
    </message>
    <message>
        <source>hipcc has no such option. Use __launch_bounds__ to limit registers.</source>
        <translation>hipcc 没有此选项。请用 __launch_bounds__ 限制寄存器。</translation>
    </message>
    <message>
        <source>AMD GPUs do not run PTX. Build a code object for each target with hipcc --genco.</source>
        <translation>AMD GPU 不能运行 PTX。请用 hipcc --genco 为每个目标构建代码对象。</translation>
    </message>
    <message>
        <source>Install tensorflow-rocm. The CUDA build would run on the CPU.</source>
        <translation>安装 tensorflow-rocm。CUDA 版本会在 CPU 上运行。</translation>
    </message>
    <message>
        <source>Look for a ROCm build or a replacement. The default build is for CUDA.</source>
        <translation>寻找 ROCm 版本或替代品。默认版本是为 CUDA 构建的。</translation>
    </message>
    <message>
        <source>Install vLLM&apos;s ROCm wheels. The default build is for CUDA.</source>
        <translation>安装 vLLM 的 ROCm wheel。默认版本是为 CUDA 构建的。</translation>
    </message>
    <message>
        <source>Remove the package, or find its ROCm build. It installs without error, but supports only CUDA.</source>
        <translation>移除该包，或寻找其 ROCm 版本。它安装时不会报错，但只支持 CUDA。</translation>
    </message>
    <message>
        <source>the thread&apos;s index in its block divided by warpSize, if a logical warp index is enough</source>
        <translation>线程在线程块中的索引除以 warpSize（如果逻辑 warp 索引已够用）</translation>
    </message>
    <message>
        <source>__reduce_add_sync() and the other __reduce functions</source>
        <translation>__reduce_add_sync() 及其他 __reduce 函数</translation>
    </message>
    <message>
        <source>atomicAdd() and the other atomics, or __hip_atomic_fetch_add() to set a memory order and scope</source>
        <translation>atomicAdd() 及其他原子函数；如需指定内存序和作用域，则用 __hip_atomic_fetch_add()</translation>
    </message>
    <message>
        <source>tex2D() and the other texture functions, on targets that have textures</source>
        <translation>tex2D() 及其他纹理函数（限支持纹理的目标）</translation>
    </message>
    <message>
        <source>takes a vote across 32 lanes</source>
        <translation>在 32 个 lane 之间执行 vote 操作</translation>
    </message>
    <message>
        <source>propagates a carry between words</source>
        <translation>在字之间传递进位</translation>
    </message>
    <message>
        <source>loads with a cache hint or from a specific address space</source>
        <translation>带缓存提示加载，或从特定地址空间加载</translation>
    </message>
    <message>
        <source>stores with a cache hint or to a specific address space</source>
        <translation>带缓存提示存储，或存储到特定地址空间</translation>
    </message>
    <message>
        <source>HIP supports only round-to-nearest for these operations. Confirm that this is acceptable, or emulate the rounding mode.</source>
        <translation>对于这些运算，HIP 只支持就近舍入。请确认可以接受，或自行模拟该舍入模式。</translation>
    </message>
    <message>
        <source>Remove it, or call the runtime API&apos;s version with a kernel symbol.</source>
        <translation>删除它，或以内核符号调用运行时 API 的相应版本。</translation>
    </message>
    <message>
        <source>Run each kernel as CUDA and as HIP on the CPU, and compare the results</source>
        <translation>在 CPU 上将每个内核分别作为 CUDA 和 HIP 运行，并比较结果</translation>
    </message>
    <message>
        <source>A simulation confirms it.</source>
        <translation>模拟已确认此发现项。</translation>
    </message>
    <message>
        <source>The kernels to simulate, each as a name, a file or FILE:NAME; all by default</source>
        <translation>要模拟的内核，每项为名称、文件或 FILE:NAME；默认为全部</translation>
    </message>
    <message>
        <source>Run the team&apos;s own port in place of the translation</source>
        <translation>运行团队自己的移植版，而不是转换结果</translation>
    </message>
    <message>
        <source>A launch with real data, which is then kept with the project</source>
        <translation>使用真实数据的启动配置，之后会随项目保存</translation>
    </message>
    <message>
        <source>Where to write the buffers that the launch leaves</source>
        <translation>启动结束后各缓冲区的写入位置</translation>
    </message>
    <message>
        <source>Only remove the launch that is kept for a kernel</source>
        <translation>只移除为某个内核保存的启动配置</translation>
    </message>
    <message>
        <source>Only simulate shard I of N into the cache, for a later run</source>
        <translation>只模拟 N 个分片中的第 I 个并写入缓存，供之后的运行使用</translation>
    </message>
    <message>
        <source>The time limit per kernel, in seconds; 120 by default</source>
        <translation>每个内核的时间限制（秒）；默认为 120</translation>
    </message>
    <message>
        <source>The project keeps no launch for %1.</source>
        <translation>项目中没有保存 %1 的启动配置。</translation>
    </message>
    <message numerus="yes">
        <source>Dropped %n launch(es). The next simulation guesses the inputs again.</source>
        <translation>
            <numerusform>已移除 %n 个启动配置。下次模拟将重新推测输入。</numerusform>
        </translation>
    </message>
    <message>
        <source>A shard only fills the cache, so it needs a cache folder.</source>
        <translation>分片只用于填充缓存，因此需要缓存文件夹。</translation>
    </message>
    <message>
        <source>--save needs a folder, and &quot;%1&quot; is not one.</source>
        <translation>--save 需要一个文件夹，而“%1”不是文件夹。</translation>
    </message>
    <message numerus="yes">
        <source>Saved %n buffer(s) in %1.</source>
        <translation>
            <numerusform>已将 %n 个缓冲区保存到 %1。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Cached this shard&apos;s %n result(s) in %1. Simulate without --shard to store the results.</source>
        <translation>
            <numerusform>此分片的 %n 个结果已缓存到 %1。不带 --shard 模拟即可保存结果。</numerusform>
        </translation>
    </message>
    <message>
        <source>The inline PTX %1 does not compile for AMD, at %2.</source>
        <translation>内联 PTX %1 无法为 AMD 编译，位置：%2。</translation>
    </message>
    <message>
        <source>It cannot be launched: it needs %1 bytes of shared memory (LDS), and the target has %2.</source>
        <translation>它无法启动：需要 %1 字节共享内存（LDS），而目标只有 %2 字节。</translation>
    </message>
    <message>
        <source>The CUDA kernel</source>
        <translation>CUDA 内核</translation>
    </message>
    <message>
        <source>Clang says: %1</source>
        <translation>Clang 报告：%1</translation>
    </message>
    <message>
        <source>A statement of %1</source>
        <translation>%1 中的一条语句</translation>
    </message>
    <message>
        <source>The body of %1</source>
        <translation>%1 的函数体</translation>
    </message>
    <message>
        <source>A declaration</source>
        <translation>一个声明</translation>
    </message>
    <message>
        <source>Thread %1 of block %2 stops at %3.</source>
        <translation>线程块 %2 的线程 %1 在 %3 处停止。</translation>
    </message>
    <message>
        <source>Thread %1 of block %2 is stuck at %3.</source>
        <translation>线程块 %2 的线程 %1 卡在 %3 处。</translation>
    </message>
    <message>
        <source>In CUDA, thread %1 of block %2 writes it at %3.</source>
        <translation>在 CUDA 中，线程块 %2 的线程 %1 在 %3 处写入它。</translation>
    </message>
    <message>
        <source>In HIP, thread %1 of block %2 writes it at %3.</source>
        <translation>在 HIP 中，线程块 %2 的线程 %1 在 %3 处写入它。</translation>
    </message>
    <message numerus="yes">
        <source>HIP gives another value to %1 of the %n element(s) that CUDA writes.</source>
        <translation>
            <numerusform>CUDA 写入的 %n 个元素中，有 %1 个在 HIP 中的值不同。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>HIP does not write %1 of the %n element(s) that CUDA writes.</source>
        <translation>
            <numerusform>CUDA 写入的 %n 个元素中，有 %1 个 HIP 没有写入。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>HIP writes %n element(s) that CUDA does not.</source>
        <translation>
            <numerusform>HIP 写入了 %n 个 CUDA 未写入的元素。</numerusform>
        </translation>
    </message>
    <message>
        <source>Floats were compared with a relative tolerance of %1.</source>
        <translation>浮点数按 %1 的相对容差比较。</translation>
    </message>
    <message>
        <source>The sides first part at the branch at %1.</source>
        <translation>两侧最早在 %1 处的分支出现分歧。</translation>
    </message>
    <message>
        <source>The sides first part at the load at %1.</source>
        <translation>两侧最早在 %1 处的加载操作出现分歧。</translation>
    </message>
    <message>
        <source>The sides first part at the store at %1.</source>
        <translation>两侧最早在 %1 处的存储操作出现分歧。</translation>
    </message>
    <message>
        <source>The sides first part at %1, at %2.</source>
        <translation>两侧最早在 %2 处的 %1 出现分歧。</translation>
    </message>
    <message>
        <source>Thread %1 runs it in CUDA, but not in HIP.</source>
        <translation>线程 %1 在 CUDA 中执行了它，在 HIP 中没有。</translation>
    </message>
    <message>
        <source>Thread %1 runs it in HIP, but not in CUDA.</source>
        <translation>线程 %1 在 HIP 中执行了它，在 CUDA 中没有。</translation>
    </message>
    <message>
        <source>There, thread %1 has %2 in CUDA and %3 in HIP.</source>
        <translation>在该处，线程 %1 的值在 CUDA 中为 %2，在 HIP 中为 %3。</translation>
    </message>
    <message>
        <source>The simulated launch has a grid of %1 and blocks of %2.</source>
        <translation>模拟的启动所用网格为 %1，线程块为 %2。</translation>
    </message>
    <message>
        <source>Its arguments are: %1.</source>
        <translation>其参数为：%1。</translation>
    </message>
    <message>
        <source>The size of the block was guessed. If the program never uses it, give a launch of your own.</source>
        <translation>线程块大小是推测的。如果程序从不使用该大小，请提供自己的启动配置。</translation>
    </message>
    <message>
        <source>The lines of the HIP side are those of the port&apos;s own files.</source>
        <translation>HIP 一侧的行号对应移植版自己的文件。</translation>
    </message>
    <message>
        <source>Its fixes have changed since it was simulated.</source>
        <translation>模拟之后，其修复已变更。</translation>
    </message>
    <message>
        <source>Its launch has changed since it was simulated.</source>
        <translation>模拟之后，其启动配置已变更。</translation>
    </message>
    <message>
        <source>It has not been simulated yet.</source>
        <translation>尚未模拟。</translation>
    </message>
    <message>
        <source>The scan has no kernel &quot;%1&quot;.</source>
        <translation>扫描结果中没有内核“%1”。</translation>
    </message>
    <message>
        <source>The scan has no kernel &quot;%1&quot;. It has: %2.</source>
        <translation>扫描结果中没有内核“%1”。现有内核：%2。</translation>
    </message>
    <message>
        <source>Several kernels are called &quot;%1&quot;. Give one of these names: %2.</source>
        <translation>有多个内核名为“%1”。请给出以下名称之一：%2。</translation>
    </message>
    <message>
        <source>Buffers can be saved only for the one kernel that the launch is for. Name it alone, and not all of these: %1.</source>
        <translation>只能为启动配置所针对的那一个内核保存缓冲区。请只指定该内核，而不是以下全部：%1。</translation>
    </message>
    <message>
        <source>The launch does not fit %1. %2</source>
        <translation>该启动配置与 %1 不匹配。%2</translation>
    </message>
    <message>
        <source>Its launch cannot be used. Give the launch again, or drop it. %1</source>
        <translation>其启动配置无法使用。请重新提供或将其移除。%1</translation>
    </message>
    <message>
        <source>It is in a string that is compiled at run time.</source>
        <translation>它位于运行时才编译的字符串中。</translation>
    </message>
    <message>
        <source>Nothing was simulated. %1 Name ROCm&apos;s folder in the project&apos;s settings, with --rocm-path or in ROCM_PATH. On Debian, portside-fetch-rocm fetches what is needed. No GPU is needed.</source>
        <translation>未进行任何模拟。%1请在项目设置中、通过 --rocm-path 或在 ROCM_PATH 中指定 ROCm 的文件夹。在 Debian 上可用 portside-fetch-rocm 获取所需文件。无需 GPU。</translation>
    </message>
    <message>
        <source>No ROCm headers were found.</source>
        <translation>未找到 ROCm 头文件。</translation>
    </message>
    <message>
        <source>The ROCm at %1 has no device libraries, such as ocml.bc.</source>
        <translation>位于 %1 的 ROCm 没有 ocml.bc 等设备库。</translation>
    </message>
    <message>
        <source>Its unit could not be compiled for %1. %2</source>
        <translation>其所在单元无法为 %1 编译。%2</translation>
    </message>
    <message>
        <source>%1 does not compile for %2 and was left out. At %3, Clang says: %4</source>
        <translation>%1无法为 %2 编译，已被略去。在 %3 处，Clang 报告：%4</translation>
    </message>
    <message>
        <source>For %1, these headers were not found and were taken as empty: %2.</source>
        <translation>针对 %1，以下头文件未找到，已视为空文件：%2。</translation>
    </message>
    <message numerus="yes">
        <source>For %1, code was left out in %n more place(s).</source>
        <translation>
            <numerusform>针对 %1，另有 %n 处代码被略去。</numerusform>
        </translation>
    </message>
    <message>
        <source>The project has no port to simulate. Scan with --port or --port-revision first.</source>
        <translation>项目中没有可模拟的移植版。请先带 --port 或 --port-revision 扫描。</translation>
    </message>
    <message>
        <source>The port %1 has changed since the scan. Scan again first.</source>
        <translation>扫描之后移植版 %1 已变更。请先重新扫描。</translation>
    </message>
    <message>
        <source>The unit is already HIP, so %1, which has 32 lanes, stands in for CUDA. This shows only what the wavefront size changes.</source>
        <translation>该单元已是 HIP，因此用具有 32 个 lane 的 %1 代替 CUDA。这只能显示 wavefront 大小带来的变化。</translation>
    </message>
    <message>
        <source>No CUDA toolkit was found, so the translation on %1, which has 32 lanes, stands in for CUDA. This does not show where HIP and CUDA differ at the same width.</source>
        <translation>未找到 CUDA 工具包，因此用 %1（32 个 lane）上的转换结果代替 CUDA。这无法显示 HIP 与 CUDA 在相同宽度下的差异。</translation>
    </message>
    <message>
        <source>The port of %1</source>
        <translation>%1 的移植版</translation>
    </message>
    <message>
        <source>%1 traps when simulated as HIP</source>
        <translation>%1 作为 HIP 模拟时触发 trap</translation>
    </message>
    <message>
        <source>%1 hangs when simulated as HIP</source>
        <translation>%1 作为 HIP 模拟时挂起</translation>
    </message>
    <message>
        <source>%1 gives other results when simulated as HIP</source>
        <translation>%1 作为 HIP 模拟时结果不同</translation>
    </message>
    <message>
        <source>%1 was simulated for %2 and compared with %3.</source>
        <translation>已针对 %2 模拟 %1，并与 %3 比较。</translation>
    </message>
    <message>
        <source>Change the code where the sides part, then simulate the kernel again.</source>
        <translation>修改两侧出现分歧处的代码，然后重新模拟该内核。</translation>
    </message>
    <message>
        <source>%1: %2 on %3: %4</source>
        <translation>%1：%2 在 %3 上：%4</translation>
    </message>
    <message>
        <source>No finding of the scan explains this, so it is now finding %1: %2</source>
        <translation>扫描的发现项都无法解释这一点，因此现记为发现项 %1：%2</translation>
    </message>
    <message>
        <source>This confirms finding %1: %2</source>
        <translation>这确认了发现项 %1：%2</translation>
    </message>
    <message>
        <source>The scan found no kernels to simulate.</source>
        <translation>扫描未发现可模拟的内核。</translation>
    </message>
    <message>
        <source>Each kernel&apos;s notes are in the window and in the JSON export.</source>
        <translation>各内核的说明见窗口和 JSON 导出。</translation>
    </message>
    <message numerus="yes">
        <source>On %1, %2 of %n kernel(s) got a simulated verdict: %3.</source>
        <translation>
            <numerusform>在 %1 上，%n 个内核中有 %2 个得到了模拟结论：%3。</numerusform>
        </translation>
    </message>
    <message>
        <source>The HIP side is the port %1.</source>
        <translation>HIP 一侧为移植版 %1。</translation>
    </message>
    <message>
        <source>The HIP side is Portside&apos;s translation. Fixes applied: %1</source>
        <translation>HIP 一侧为 Portside 的转换结果。应用的修复：%1</translation>
    </message>
    <message>
        <source>Nothing ran on a GPU. &quot;same&quot; means that the sides agreed on the inputs that were tried, and is not proof.</source>
        <translation>没有任何内容在 GPU 上运行。“一致”表示两侧在试过的输入上结果相同，并非证明。</translation>
    </message>
    <message>
        <source>The simulator needed more than %1 MiB of memory.</source>
        <translation>模拟器所需内存超过 %1 MiB。</translation>
    </message>
    <message>
        <source>The simulator crashed.</source>
        <translation>模拟器崩溃了。</translation>
    </message>
    <message>
        <source>The simulator failed: %1</source>
        <translation>模拟器运行失败：%1</translation>
    </message>
    <message numerus="yes">
        <source>The simulator did not finish within %n second(s).</source>
        <translation>
            <numerusform>模拟器未在 %n 秒内完成。</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 has no code for it on %2, perhaps because its launch was left out. %3</source>
        <translation>在 %2 上，%1 中没有它的代码，可能是因为其启动语句被略去。%3</translation>
    </message>
    <message>
        <source>%1 has no code for it on %2. It is a template that is never instantiated, or an #if leaves it out.</source>
        <translation>在 %2 上，%1 中没有它的代码。它是从未实例化的模板，或被某个 #if 排除。</translation>
    </message>
    <message>
        <source>Without CUDA as the reference, a target with 32 lanes has nothing to be compared with.</source>
        <translation>没有 CUDA 作为参照时，具有 32 个 lane 的目标没有可比较的对象。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a known key. The keys are: %2.</source>
        <translation>“%1”不是已知的键。可用的键有：%2。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; takes whole numbers from 0 to %2.</source>
        <translation>“%1”只接受 0 到 %2 的整数。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be a list of one to three extents, such as [128] or [16, 16].</source>
        <translation>“%1”必须是含一到三个维度大小的列表，如 [128] 或 [16, 16]。</translation>
    </message>
    <message>
        <source>Give a number, {&quot;file&quot;: NAME} or {&quot;zeros&quot;: BYTES}.</source>
        <translation>请给出数值、{&quot;file&quot;: NAME} 或 {&quot;zeros&quot;: BYTES}。</translation>
    </message>
    <message>
        <source>It is not valid JSON at line %1: %2.</source>
        <translation>第 %1 行不是有效的 JSON：%2。</translation>
    </message>
    <message>
        <source>It must be a JSON object whose &quot;kernel&quot; is the kernel&apos;s name.</source>
        <translation>它必须是 JSON 对象，且其 &quot;kernel&quot; 为内核的名称。</translation>
    </message>
    <message>
        <source>&quot;arguments&quot; must be a list, in the order of the kernel&apos;s parameters.</source>
        <translation>&quot;arguments&quot; 必须是按内核形参顺序排列的列表。</translation>
    </message>
    <message>
        <source>Argument %1, counted from 0: %2</source>
        <translation>参数 %1（从 0 计起）：%2</translation>
    </message>
    <message>
        <source>It is an archive of arrays. Save the array by itself, as .npy.</source>
        <translation>它是多个数组的归档。请将该数组单独保存为 .npy。</translation>
    </message>
    <message>
        <source>It has no .npy header. If it holds raw bytes, name it .bin.</source>
        <translation>它没有 .npy 文件头。如果其中是原始字节，请将扩展名改为 .bin。</translation>
    </message>
    <message>
        <source>It holds no data.</source>
        <translation>其中没有数据。</translation>
    </message>
    <message>
        <source>A buffer of zeros must have from 1 to %1 bytes.</source>
        <translation>全零缓冲区的大小必须为 1 到 %1 字节。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a number, such as 7 or 0.5. In a launch file, a file is {&quot;file&quot;: NAME}.</source>
        <translation>“%1”不是数值（如 7 或 0.5）。在启动配置文件中，文件应写成 {&quot;file&quot;: NAME}。</translation>
    </message>
    <message>
        <source>Cannot use the launch file %1. %2</source>
        <translation>无法使用启动配置文件 %1。%2</translation>
    </message>
    <message>
        <source>Each extent of the grid and the block must be at least 1.</source>
        <translation>网格和线程块的每个维度都至少为 1。</translation>
    </message>
    <message>
        <source>A block can have at most %1 threads.</source>
        <translation>一个线程块最多有 %1 个线程。</translation>
    </message>
    <message>
        <source>A grid can have at most %1 blocks.</source>
        <translation>一个网格最多有 %1 个线程块。</translation>
    </message>
    <message>
        <source>A block can have at most %1 bytes of dynamic shared memory.</source>
        <translation>一个线程块最多有 %1 字节动态共享内存。</translation>
    </message>
    <message>
        <source>%1. Portside reads and compiles the code and can simulate its kernels, but never runs it on a GPU. A unit that was not examined may have problems that this packet does not list.</source>
        <translation>%1。Portside 会读取并编译代码，也能模拟其内核，但绝不在 GPU 上运行。未分析的单元可能存在本材料包未列出的问题。</translation>
    </message>
    <message>
        <source>Simulated kernels</source>
        <translation>模拟的内核</translation>
    </message>
    <message>
        <source>Each kernel was interpreted on the CPU, as CUDA and as HIP, on the same inputs. No GPU ran it. Each instantiation of a template counts as one kernel.</source>
        <translation>每个内核都以相同的输入，在 CPU 上分别作为 CUDA 和 HIP 解释执行，未在任何 GPU 上运行。每个模板实例计为一个内核。</translation>
    </message>
    <message>
        <source>No evidence: no kernel has a current simulation.</source>
        <translation>无证据：没有内核具有当前有效的模拟结果。</translation>
    </message>
    <message>
        <source>Simulated|Interpreted on the CPU, as CUDA and as HIP. &quot;Same&quot; means that both agreed on the inputs that were tried. It can close a finding about wavefronts, but it meets no condition that needs a GPU.</source>
        <translation>模拟|在 CPU 上分别作为 CUDA 和 HIP 解释执行。“一致”表示两者在试过的输入上结果相同。它可以关闭有关 wavefront 的发现项，但不满足任何需要 GPU 的条件。</translation>
    </message>
    <message>
        <source>Target|Units passed|Failed|Not checked</source>
        <translation>目标|通过的单元|失败|未检查</translation>
    </message>
    <message>
        <source>Not the same when simulated: %1</source>
        <translation>模拟结果不一致：%1</translation>
    </message>
    <message>
        <source>Not simulated: %1</source>
        <translation>未模拟：%1</translation>
    </message>
    <message>
        <source>Not simulated, most often: %1</source>
        <translation>未模拟，最常见的原因：%1</translation>
    </message>
    <message>
        <source>What was examined, compiled and simulated</source>
        <translation>已分析、编译和模拟的内容</translation>
    </message>
    <message>
        <source>A simulation confirms it: %1.</source>
        <translation>模拟已确认此发现项：%1。</translation>
    </message>
    <message>
        <source>Also: %1.</source>
        <translation>另有：%1。</translation>
    </message>
    <message>
        <source>The test run &quot;%1&quot; is of another commit than the scan, %2.</source>
        <translation>测试运行“%1”所属的提交与扫描的提交 %2 不同。</translation>
    </message>
    <message>
        <source>Confirmed by a simulation</source>
        <translation>已由模拟确认</translation>
    </message>
    <message>
        <source>In the simulation, %1.</source>
        <translation>在模拟中，%1。</translation>
    </message>
    <message>
        <source>The scan found no kernel to simulate for %1.</source>
        <translation>扫描未发现可针对 %1 模拟的内核。</translation>
    </message>
    <message>
        <source>No kernel has a current simulation for %1. Run portside simulate.</source>
        <translation>没有内核具有针对 %1 的当前有效的模拟结果。请运行 portside simulate。</translation>
    </message>
    <message numerus="yes">
        <source>Simulated for %1: %2 of %n kernel(s) gave the same results.</source>
        <translation>
            <numerusform>针对 %1 的模拟：%n 个内核中有 %2 个结果一致。</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 differed, trapped or hung.</source>
        <translation>%1 个有差异、触发 trap 或挂起。</translation>
    </message>
    <message>
        <source>For %1, the counterexample is resolved as a false positive or an accepted risk.</source>
        <translation>其中 %1 个的反例已作为误报或已接受风险解决。</translation>
    </message>
    <message>
        <source>%1 ran with all fixes applied, accepted or not.</source>
        <translation>%1 个在运行时应用了全部修复，无论是否已接受。</translation>
    </message>
    <message>
        <source>The simulator could not run %1 of them, which this gate does not judge.</source>
        <translation>其中 %1 个模拟器无法运行，此门禁不对其作判定。</translation>
    </message>
    <message>
        <source>There is no current simulation for %1 of them. Run portside simulate.</source>
        <translation>其中 %1 个没有当前有效的模拟结果。请运行 portside simulate。</translation>
    </message>
    <message>
        <source>Target|Kernels|Same|Differs|Traps|Hangs|Not run</source>
        <translation>目标|内核|一致|有差异|触发 trap|挂起|未运行</translation>
    </message>
    <message>
        <source>Kernel|Target|Simulated|Counterexample</source>
        <translation>内核|目标|模拟结果|反例</translation>
    </message>
    <message>
        <source>Resolved as %1: %2</source>
        <translation>已解决（%1）：%2</translation>
    </message>
    <message>
        <source>Not run|Target|Count|Reason</source>
        <translation>未运行|目标|数量|原因</translation>
    </message>
    <message>
        <source>The team&apos;s port was simulated against the reference %1.</source>
        <translation>已以 %1 为参照模拟团队的移植版。</translation>
    </message>
    <message>
        <source>The translation was simulated against the reference %1. Fixes applied: %2.</source>
        <translation>已以 %1 为参照模拟转换结果。应用的修复：%2。</translation>
    </message>
    <message>
        <source>%1 was scanned again during the simulation. Simulate again.</source>
        <translation>模拟期间 %1 被重新扫描。请重新模拟。</translation>
    </message>
    <message>
        <source>A simulation is evidence only once Portside has checked it. Close the finding in the window, or with portside review --status closed --evidence simulation.</source>
        <translation>模拟结果须经 Portside 核对才能作为证据。请在窗口中关闭该发现项，或使用 portside review --status closed --evidence simulation。</translation>
    </message>
    <message>
        <source>Its simulation may have lapsed. Give the evidence &quot;simulation&quot; again, or a test.</source>
        <translation>其模拟结果可能已失效。请重新给出证据“simulation”，或给出一个测试。</translation>
    </message>
    <message>
        <source>Its code or options have changed since it was simulated.</source>
        <translation>模拟之后，其代码或选项已变更。</translation>
    </message>
    <message>
        <source>The last scan did not report it, so no simulation covers it.</source>
        <translation>上次扫描未报告它，因此没有模拟覆盖它。</translation>
    </message>
    <message>
        <source>No kernel holds it, so no simulation covers it.</source>
        <translation>它不在任何内核中，因此没有模拟覆盖它。</translation>
    </message>
    <message>
        <source>%1 has no simulated verdict for %2. %3</source>
        <translation>%1 没有针对 %2 的模拟结论。%3</translation>
    </message>
    <message>
        <source>%1 was simulated with the fixes &quot;%2&quot;. Simulate it with the accepted fixes.</source>
        <translation>模拟 %1 时应用的修复为“%2”。请应用已接受的修复重新模拟。</translation>
    </message>
    <message>
        <source>No trial of %1 on %2 reached %3. Simulate a launch that does.</source>
        <translation>%1 在 %2 上的各次试验都未执行到 %3。请模拟一个能执行到该处的启动配置。</translation>
    </message>
    <message>
        <source>No trial on %1 reached any of its lines.</source>
        <translation>%1 上的各次试验都未执行到它的任何一行。</translation>
    </message>
    <message>
        <source>%1 is in host code, or in a function that no trial on %2 called. Test it, or split that occurrence off.</source>
        <translation>%1 位于主机代码中，或位于 %2 上各次试验都未调用的函数中。请测试它，或拆出该出现位置。</translation>
    </message>
    <message numerus="yes">
        <source>%n trial(s)</source>
        <translation>
            <numerusform>%n 次试验</numerusform>
        </translation>
    </message>
    <message>
        <source>A simulation can close only wave.* findings, and this one is %1.</source>
        <translation>模拟只能关闭 wave.* 发现项，而此发现项是 %1。</translation>
    </message>
    <message>
        <source>Nothing has been simulated. Run portside simulate.</source>
        <translation>尚未进行任何模拟。请运行 portside simulate。</translation>
    </message>
    <message>
        <source>%1 differs on %2</source>
        <translation>%1 在 %2 上有差异</translation>
    </message>
    <message>
        <source>%1 traps on %2</source>
        <translation>%1 在 %2 上触发 trap</translation>
    </message>
    <message>
        <source>%1 hangs on %2</source>
        <translation>%1 在 %2 上挂起</translation>
    </message>
    <message>
        <source>In a later simulation, %1.</source>
        <translation>在之后的模拟中，%1。</translation>
    </message>
    <message>
        <source>Simulation</source>
        <translation>模拟</translation>
    </message>
    <message>
        <source>**What breaks.** In simulation, the kernel computes other values as HIP than as CUDA, or it traps or hangs, and no other finding explains why. The finding&apos;s steps give the launch, the thread, both values and the first operation at which the two sides part.</source>
        <translation>**问题所在。** 在模拟中，内核作为 HIP 算出的值与作为 CUDA 时不同，或者触发 trap 或挂起，且没有其他发现项能解释原因。该发现项的步骤给出了启动配置、线程、两侧的值，以及两侧最早出现分歧的操作。</translation>
    </message>
    <message>
        <source>**Where.** The targets that the finding lists. Both sides were interpreted on the CPU, and nothing ran on a GPU.</source>
        <translation>**影响范围。** 发现项列出的目标。两侧都在 CPU 上解释执行，没有任何内容在 GPU 上运行。</translation>
    </message>
    <message>
        <source>**Fix.** Start at the line where the sides part, and look for code that assumes a warp size of 32 or that HIP defines differently. If the program never launches the kernel with such sizes or data, give a launch of your own with `portside simulate --launch`, and close the finding as a false positive.</source>
        <translation>**修复。** 从两侧出现分歧的那一行入手，查找假定 warp 大小为 32 或在 HIP 中定义不同的代码。如果程序从不以这样的大小或数据启动该内核，请用 `portside simulate --launch` 提供自己的启动配置，并将该发现项作为误报关闭。</translation>
    </message>
    <message>
        <source>**Evidence that closes it.** A later simulation in which the sides agree, or a test of the results on the target.</source>
        <translation>**关闭所需证据。** 之后某次两侧一致的模拟，或在目标上对结果的测试。</translation>
    </message>
    <message>
        <source>**Source.** The simulator.</source>
        <translation>**来源。** 模拟器。</translation>
    </message>
    <message>
        <source>shuffles a value among 32 lanes</source>
        <translation>在 32 个 lane 之间 shuffle 一个值</translation>
    </message>
    <message>
        <source>Row %1: %2 stays &quot;%3&quot;, because &quot;%4&quot; is how a spreadsheet reformats it. If you typed that, give --on-reformatted replace.</source>
        <translation>第 %1 行：%2 保持为“%3”，因为“%4”是电子表格对它重新格式化的结果。如果这是您输入的，请指定 --on-reformatted replace。</translation>
    </message>
    <message>
        <source>%1, row %2: %3 is &quot;%4&quot;, but another row still has &quot;%5&quot;.</source>
        <translation>%1，第 %2 行：%3 为“%4”，但另一行仍为“%5”。</translation>
    </message>
    <message>
        <source>Nothing was imported, as these cells may have been edited or only reformatted by the spreadsheet. Give --on-reformatted replace to import them, or --on-reformatted keep to import the rest.</source>
        <translation>未导入任何内容，因为这些单元格可能经过编辑，也可能只是被电子表格重新格式化。指定 --on-reformatted replace 可导入它们，指定 --on-reformatted keep 则只导入其余内容。</translation>
    </message>
    <message>
        <source>A Python interpreter or environment, for PyTorch&apos;s headers</source>
        <translation>Python 解释器或环境，用于获取 PyTorch 头文件</translation>
    </message>
    <message>
        <source>What to do with a value whose cell a spreadsheet may have reformatted, as 12.10 to 12.1</source>
        <translation>如何处理可能被电子表格重新格式化的值，例如 12.10 变为 12.1</translation>
    </message>
    <message>
        <source>The GPU that wrote the output. A project with several targets needs it</source>
        <translation>生成该输出的 GPU。项目有多个目标时必须指定</translation>
    </message>
    <message>
        <source>A test, link or file to add. It may start with test:, benchmark: or compile:, and end with its GPU, as in &quot;ci.log on MI300X&quot;. The word &quot;simulation&quot; gives the current simulations</source>
        <translation>要添加的测试、链接或文件。可以 test:、benchmark: 或 compile: 开头，并以所用 GPU 结尾，例如“ci.log on MI300X”。“simulation”一词表示当前的模拟结果</translation>
    </message>
    <message>
        <source>It was parsed against Portside&apos;s stand-in for PyTorch&apos;s headers.</source>
        <translation>它是依据 Portside 的 PyTorch 替代头文件解析的。</translation>
    </message>
    <message>
        <source>It was parsed against Portside&apos;s stand-in for PyTorch&apos;s headers, so its errors may only show what the stand-in lacks.</source>
        <translation>它是依据 Portside 的 PyTorch 替代头文件解析的，因此其错误可能只反映替代头文件的缺漏。</translation>
    </message>
    <message>
        <source>The project&apos;s targets, extra options, Python, HIPIFY tables or custom mappings have changed.</source>
        <translation>项目的目标、额外选项、Python、HIPIFY 表或自定义映射已变更。</translation>
    </message>
    <message>
        <source>The CUDA toolkit has changed since the scan.</source>
        <translation>CUDA 工具包在扫描之后已变更。</translation>
    </message>
    <message>
        <source>ROCm&apos;s headers have changed since the scan.</source>
        <translation>ROCm 头文件在扫描之后已变更。</translation>
    </message>
    <message>
        <source>PyTorch is now installed, and the scan used a stand-in for its headers.</source>
        <translation>现已安装 PyTorch，而扫描时使用的是替代头文件。</translation>
    </message>
    <message>
        <source>PyTorch has changed since the scan.</source>
        <translation>PyTorch 在扫描之后已变更。</translation>
    </message>
    <message>
        <source>The translation removes %1.</source>
        <translation>转换会移除 %1。</translation>
    </message>
    <message>
        <source>The translation calls %1, which does what CUDA does.</source>
        <translation>转换后调用 %1，其行为与 CUDA 一致。</translation>
    </message>
    <message>
        <source>Where CUDA&apos;s %1 is meant, write out what it computes, as %2 does.</source>
        <translation>凡是指 CUDA 的 %1 之处，请像 %2 那样写出其计算过程。</translation>
    </message>
    <message>
        <source>C code and code that is compiled at run time cannot include the support headers, so the translation leaves it.</source>
        <translation>C 代码和运行时编译的代码无法包含支持头文件，因此转换时保持原样。</translation>
    </message>
    <message>
        <source>The same code also uses the project&apos;s own %1, so the translation leaves it.</source>
        <translation>同一段代码还使用了项目自己的 %1，因此转换时保持原样。</translation>
    </message>
    <message>
        <source>The project has its own %1, and the scan cannot tell which one this is.</source>
        <translation>项目有自己的 %1，扫描无法判断此处指的是哪一个。</translation>
    </message>
    <message>
        <source>A macro holds part of the expression, so the translation leaves it.</source>
        <translation>表达式有一部分位于宏中，因此转换时保持原样。</translation>
    </message>
    <message>
        <source>Combine the lanes&apos; values with shuffles.</source>
        <translation>用 shuffle 合并各 lane 的值。</translation>
    </message>
    <message>
        <source>If the mask has gaps, HIP&apos;s %1 is a logical operation, and gives 0 or 1 in place of the bits.</source>
        <translation>若掩码不连续，HIP 的 %1 执行的是逻辑运算，得到 0 或 1，而非按位运算的结果。</translation>
    </message>
    <message>
        <source>HIP&apos;s tiles shuffle and synchronise within one wavefront only.</source>
        <translation>HIP 的 tile 只能在一个 wavefront 内 shuffle 和同步。</translation>
    </message>
    <message>
        <source>Calls drop their status, and the build treats warnings as errors</source>
        <translation>调用丢弃了返回状态，而构建将警告视为错误</translation>
    </message>
    <message>
        <source>The translation casts each dropped status to void. Consider checking it instead.</source>
        <translation>转换会把每个被丢弃的状态强制转换为 void。建议改为检查该状态。</translation>
    </message>
    <message>
        <source>The result of %1 becomes a hipError_t, which is [[nodiscard]].</source>
        <translation>%1 的结果变为 hipError_t，而该类型带有 [[nodiscard]]。</translation>
    </message>
    <message>
        <source>This compares a %1 with a number.</source>
        <translation>此处将 %1 与数字比较。</translation>
    </message>
    <message>
        <source>This computes with the value of a %1.</source>
        <translation>此处用 %1 的值进行运算。</translation>
    </message>
    <message>
        <source>This uses a %1 as an index.</source>
        <translation>此处将 %1 用作索引。</translation>
    </message>
    <message>
        <source>This converts a number to a %1.</source>
        <translation>此处将数字转换为 %1。</translation>
    </message>
    <message>
        <source>%1 has other values in HIP</source>
        <translation>%1 在 HIP 中的取值不同</translation>
    </message>
    <message>
        <source>The translation names HIP&apos;s enumerators in place of the numbers.</source>
        <translation>转换会用 HIP 的枚举项代替这些数字。</translation>
    </message>
    <message>
        <source>Use the enumerators by name, with a switch or a conditional.</source>
        <translation>借助 switch 或条件表达式，按名称使用枚举项。</translation>
    </message>
    <message>
        <source>%1 is %2, but its HIP equivalent is %3.</source>
        <translation>%1 为 %2，而其 HIP 对应项为 %3。</translation>
    </message>
    <message>
        <source>Under HIP, %1 is the wavefront size, which is 64 on some targets.</source>
        <translation>在 HIP 下，%1 是 wavefront 大小，在某些目标上为 64。</translation>
    </message>
    <message>
        <source>Under HIP, the device reports its wavefront size, which is 64 on some targets.</source>
        <translation>在 HIP 下，设备报告的是其 wavefront 大小，在某些目标上为 64。</translation>
    </message>
    <message>
        <source>Under HIP, %1 spans the whole wavefront, which has 64 lanes on some targets.</source>
        <translation>在 HIP 下，%1 跨越整个 wavefront，而在某些目标上 wavefront 有 64 个 lane。</translation>
    </message>
    <message>
        <source>Warp-level code keeps 32-lane warps</source>
        <translation>warp 级代码保持 32 lane 的 warp</translation>
    </message>
    <message>
        <source>%1 follows the wavefront size, but the translated code assumes 32 lanes</source>
        <translation>%1 随 wavefront 大小而变，但转换后的代码假定有 32 个 lane</translation>
    </message>
    <message>
        <source>Rewrite this for a warp of 32 lanes. hip_compat::warpSize and the functions of hip_compat/warp.h keep that size.</source>
        <translation>按 32 个 lane 的 warp 重写此处。hip_compat::warpSize 和 hip_compat/warp.h 中的函数都保持这一大小。</translation>
    </message>
    <message>
        <source>%1 keeps warp-level code on the wavefront size</source>
        <translation>%1 使 warp 级代码仍取决于 wavefront 大小</translation>
    </message>
    <message>
        <source>Make this code independent of the warp size, and simulate it. Alternatively, replace %1 with code for 32 lanes and scan again, so that the translation keeps 32-lane warps.</source>
        <translation>让此代码不依赖 warp 大小，并对其进行模拟。也可以把 %1 换成针对 32 个 lane 的代码并重新扫描，使转换保持 32 lane 的 warp。</translation>
    </message>
    <message>
        <source>HIP has no equivalent. Check that the code does not depend on it.</source>
        <translation>HIP 没有对应项。请确认代码不依赖它。</translation>
    </message>
    <message>
        <source>The translation renames it to %1.</source>
        <translation>转换会将其重命名为 %1。</translation>
    </message>
    <message>
        <source>Use %1 in the HIP build.</source>
        <translation>在 HIP 构建中使用 %1。</translation>
    </message>
    <message>
        <source>HIP ignores %1.</source>
        <translation>HIP 会忽略 %1。</translation>
    </message>
    <message>
        <source>%1 configures CUDA, but not HIP</source>
        <translation>%1 能配置 CUDA，但对 HIP 无效</translation>
    </message>
    <message>
        <source>In CUDA source, this definition comes after the runtime header that nvcc includes first, so the runtime ignores it, as it does in the translation. If per-thread streams are meant, set them in the build.</source>
        <translation>在 CUDA 源码中，此定义位于 nvcc 最先包含的运行时头文件之后，因此运行时会忽略它，转换后也是如此。如果本意是使用每线程流，请在构建中设置。</translation>
    </message>
    <message>
        <source>The file&apos;s compile command sets it, but no build script contains it.</source>
        <translation>该文件的编译命令设置了它，但没有任何构建脚本包含它。</translation>
    </message>
    <message>
        <source>HIP leaves %1 undefined.</source>
        <translation>HIP 不定义 %1。</translation>
    </message>
    <message>
        <source>The translation takes the branch that nvcc takes with every toolkit from 11.8 on.</source>
        <translation>转换所选的分支与 nvcc 在 11.8 及以后各版工具包下所选的相同。</translation>
    </message>
    <message>
        <source>The translation tests %1 instead.</source>
        <translation>转换后改为判断 %1。</translation>
    </message>
    <message>
        <source>%1 can end without returning a value</source>
        <translation>%1 可能未返回值就结束</translation>
    </message>
    <message>
        <source>The translation returns a zero there, which keeps the function&apos;s work. If a caller uses that value, return the right one.</source>
        <translation>转换后在该处返回零，从而保留函数所做的工作。如果调用方会使用该值，请返回正确的值。</translation>
    </message>
    <message>
        <source>Return a value on every path, or make the function void.</source>
        <translation>在每条路径上都返回值，或将函数改为 void。</translation>
    </message>
    <message>
        <source>nvcc keeps the code that leads to the end of this function. Clang assumes that the end is never reached, and deletes that code, in its callers too.</source>
        <translation>nvcc 会保留通向此函数末尾的代码。Clang 则假定永远不会执行到末尾，并删除这些代码，调用方中的也不例外。</translation>
    </message>
    <message>
        <source>Use -fgpu-flush-denormals-to-zero, -fno-hip-fp32-correctly-rounded-divide-sqrt and -fgpu-approx-transcendentals in place of --use_fast_math, and check the results against your tolerances.</source>
        <translation>用 -fgpu-flush-denormals-to-zero、-fno-hip-fp32-correctly-rounded-divide-sqrt 和 -fgpu-approx-transcendentals 代替 --use_fast_math，并按您的容差核查结果。</translation>
    </message>
    <message>
        <source>Clang silently ignores nvcc&apos;s -use_fast_math, and its own -ffast-math also folds isnan() to 0 and changes host code.</source>
        <translation>Clang 会静默忽略 nvcc 的 -use_fast_math，而它自己的 -ffast-math 还会把 isnan() 折叠为 0，并影响主机代码。</translation>
    </message>
    <message>
        <source>GCC cannot compile hip_fp8.h, so host code gets FP8 from the support header alone.</source>
        <translation>GCC 无法编译 hip_fp8.h，因此主机代码的 FP8 完全由支持头文件提供。</translation>
    </message>
    <message>
        <source>FP8 keeps NVIDIA&apos;s encoding, in software</source>
        <translation>FP8 以软件方式保持 NVIDIA 的编码</translation>
    </message>
    <message>
        <source>The translation converts FP8 in software, with CUDA&apos;s results on every target. If that is too slow, gfx950 and gfx12 have instructions for the same encoding.</source>
        <translation>转换后的代码用软件完成 FP8 类型转换，在所有目标上结果都与 CUDA 一致。如果速度太慢，gfx950 和 gfx12 有支持同一编码的指令。</translation>
    </message>
    <message>
        <source>ROCm&apos;s libraries lack NVIDIA&apos;s FP8 encoding on the target</source>
        <translation>ROCm 的库在该目标上不支持 NVIDIA 的 FP8 编码</translation>
    </message>
    <message>
        <source>On gfx942, convert the data to FNUZ, whose E4M3 maximum is 240, and pass HIP_R_8F_E4M3_FNUZ or HIP_R_8F_E5M2_FNUZ. On a target without FP8, use 16-bit floats.</source>
        <translation>在 gfx942 上，将数据转换为 FNUZ（其 E4M3 最大值为 240），并传入 HIP_R_8F_E4M3_FNUZ 或 HIP_R_8F_E5M2_FNUZ。在不支持 FP8 的目标上，使用 16 位浮点数。</translation>
    </message>
    <message>
        <source>%1 passes data in the OCP encoding of FP8, for which the target has no instructions.</source>
        <translation>%1 以 FP8 的 OCP 编码传递数据，而该目标没有相应的指令。</translation>
    </message>
    <message>
        <source>%1 is for the OCP encoding of FP8. On gfx942, ROCm&apos;s equivalent traps at run time or, with NDEBUG, truncates the value, and its FNUZ types encode values differently.</source>
        <translation>%1 用于 FP8 的 OCP 编码。在 gfx942 上，ROCm 的对应项会在运行时触发 trap，定义 NDEBUG 时则截断该值，而其 FNUZ 类型的编码方式不同。</translation>
    </message>
    <message>
        <source>448 is the largest E4M3 value in OCP, which the translation keeps. Data that is converted to FNUZ must be scaled to 240.</source>
        <translation>448 是 OCP 编码的 E4M3 最大值，转换会保持该编码。转为 FNUZ 的数据必须缩放到 240 以内。</translation>
    </message>
    <message>
        <source>The translation replaces the statement with C++ that has the same effect.</source>
        <translation>转换会用效果相同的 C++ 代码替换该语句。</translation>
    </message>
    <message>
        <source>%1 waits for another thread through memory</source>
        <translation>%1 通过内存等待另一个线程</translation>
    </message>
    <message>
        <source>Wait with __syncthreads(), or make sure that the thread which ends the wait is in another wavefront.</source>
        <translation>用 __syncthreads() 等待，或确保结束等待的线程位于另一个 wavefront 中。</translation>
    </message>
    <message>
        <source>The loop waits for %1 to change.</source>
        <translation>该循环等待 %1 发生变化。</translation>
    </message>
    <message>
        <source>The lanes of a wavefront run in step, and a 64-lane wavefront holds two warps. If the thread that writes is in the same wavefront, the loop may never end.</source>
        <translation>同一 wavefront 的各 lane 锁步执行，而 64 lane 的 wavefront 包含两个 warp。如果执行写入的线程位于同一 wavefront 中，该循环可能永远不会结束。</translation>
    </message>
    <message>
        <source>Pass a 64-bit mask of exactly the lanes that take part, and check that the code around the call does not assume 32 lanes.</source>
        <translation>传入恰好包含参与 lane 的 64 位掩码，并确认调用周围的代码没有假定 32 个 lane。</translation>
    </message>
    <message>
        <source>The translation takes the same branch as the build does for %1.</source>
        <translation>转换所选的分支与针对 %1 构建时相同。</translation>
    </message>
    <message>
        <source>The code for %1 uses %2, which cannot be translated, and no other branch can take its place.</source>
        <translation>针对 %1 的代码使用了无法转换的 %2，且没有其他分支可以代替。</translation>
    </message>
    <message>
        <source>The code for %1 uses %2, which cannot be translated.</source>
        <translation>针对 %1 的代码使用了无法转换的 %2。</translation>
    </message>
    <message>
        <source>The translation leaves the macro undefined, and so takes the host&apos;s branch.</source>
        <translation>转换不定义该宏，因此选用主机端的分支。</translation>
    </message>
    <message>
        <source>The translation takes the branch for %1, which the build does not compile for.</source>
        <translation>转换选用针对 %1 的分支，而构建并不为该架构编译。</translation>
    </message>
    <message>
        <source>No other branch does this work, so it is left out.</source>
        <translation>没有其他分支完成这项工作，因此它被略去。</translation>
    </message>
    <message>
        <source>The translation takes the branch of the newest architecture that can be translated. Check that it suits AMD GPUs.</source>
        <translation>转换会在可转换的分支中选用架构最新的一个。请确认它适合 AMD GPU。</translation>
    </message>
    <message>
        <source>The translation keeps CUDA&apos;s 32-lane warps on every target, so this code can stay as it is.</source>
        <translation>转换在所有目标上都保持 CUDA 的 32 lane warp，因此这段代码无需改动。</translation>
    </message>
    <message>
        <source>The translation leaves warp-level code alone here, as this code is already written for AMD.</source>
        <translation>转换不改动此处的 warp 级代码，因为它已是为 AMD 编写的。</translation>
    </message>
    <message>
        <source>The translation leaves warp-level code alone here, as %1 has the wavefront&apos;s real size.</source>
        <translation>转换不改动此处的 warp 级代码，因为 %1 取的是 wavefront 的实际大小。</translation>
    </message>
    <message>
        <source>The translation leaves warp-level code alone here, as it cannot replace %1.</source>
        <translation>转换不改动此处的 warp 级代码，因为无法替换 %1。</translation>
    </message>
    <message>
        <source>It looks like a build&apos;s output and git does not track it, so it was not examined. If the project depends on it, add it to git.</source>
        <translation>它看起来是构建产物，且未被 git 跟踪，因此未分析。如果项目依赖它，请将其加入 git。</translation>
    </message>
    <message>
        <source>No compile command was found for it.</source>
        <translation>未找到它的编译命令。</translation>
    </message>
    <message>
        <source>The build generates it. It was made from the build files for this scan, and is not in the checkout.</source>
        <translation>它由构建生成。本次扫描根据构建文件生成了它，检出目录中并没有此文件。</translation>
    </message>
    <message>
        <source>PyTorch for ROCm has no cuDNN. Rewrite this code for MIOpen.</source>
        <translation>ROCm 版 PyTorch 没有 cuDNN。请用 MIOpen 重写此代码。</translation>
    </message>
    <message>
        <source>Keep this spelling. PyTorch renames what it needs to when it builds an extension.</source>
        <translation>保留此写法。PyTorch 在构建扩展时会自行完成所需的重命名。</translation>
    </message>
    <message>
        <source>Optimisation: let %1 use the whole wavefront</source>
        <translation>优化：让 %1 使用整个 wavefront</translation>
    </message>
    <message>
        <source>The port that the project compares with has changed since the scan. Scan again first.</source>
        <translation>扫描之后，项目用于比较的移植版已变更。请先重新扫描。</translation>
    </message>
    <message>
        <source>%1 (Clang may delete the code)</source>
        <translation>%1（Clang 可能删除该代码）</translation>
    </message>
    <message>
        <source>Remove the undefined behaviour, then run the check again.</source>
        <translation>消除未定义行为，然后重新运行检查。</translation>
    </message>
    <message>
        <source>PyTorch was not found, so Portside&apos;s stand-in took the place of its headers. Scan with a Python environment that has PyTorch to use the real ones.</source>
        <translation>未找到 PyTorch，因此使用了 Portside 的替代头文件。要使用真正的头文件，请用装有 PyTorch 的 Python 环境扫描。</translation>
    </message>
    <message>
        <source>The ROCm headers of PyTorch %1 were used.</source>
        <translation>使用了 PyTorch %1 的 ROCm 头文件。</translation>
    </message>
    <message>
        <source>PyTorch %1 is not built for ROCm, so a renamed copy of its CUDA headers was used.</source>
        <translation>PyTorch %1 不是为 ROCm 构建的，因此使用了其 CUDA 头文件经重命名处理的副本。</translation>
    </message>
    <message>
        <source>PyTorch&apos;s own names were renamed as its extension builder renames them. A build that does not use that builder must run torch.utils.hipify itself.</source>
        <translation>PyTorch 自身的名称已按其扩展构建器的方式重命名。不使用该构建器的构建必须自行运行 torch.utils.hipify。</translation>
    </message>
    <message>
        <source>Some errors may only show what Portside&apos;s stand-in for PyTorch lacks, so they are not findings. Scan with a Python environment that has PyTorch. The first is %1</source>
        <translation>有些错误可能只反映 Portside 的 PyTorch 替代头文件的缺漏，因此不计为发现项。请用装有 PyTorch 的 Python 环境扫描。第一个错误是 %1</translation>
    </message>
    <message>
        <source>PyTorch&apos;s own headers do not compile with these ROCm headers, so the errors that follow are not findings. Use a PyTorch and a ROCm that fit each other. The first is %1</source>
        <translation>PyTorch 自身的头文件无法与这些 ROCm 头文件一起编译，因此由此产生的错误不计为发现项。请使用相互匹配的 PyTorch 和 ROCm。第一个错误是 %1</translation>
    </message>
    <message>
        <source>For CUDA, Portside&apos;s stand-in took the place of PyTorch&apos;s headers.</source>
        <translation>对于 CUDA，使用了 Portside 的 PyTorch 替代头文件。</translation>
    </message>
    <message>
        <source>Cannot translate: the support header %1 would replace a file of the repository. Rename that file.</source>
        <translation>无法转换：支持头文件 %1 会覆盖仓库中的文件。请重命名该文件。</translation>
    </message>
    <message>
        <source>The build generates %1, so translate its template by hand.</source>
        <translation>%1 由构建生成，因此请手动转换其模板。</translation>
    </message>
    <message>
        <source>The scan is from Portside 0.1.0, whose edits and fixes do not keep CUDA&apos;s meaning. Scan again before you use this translation.</source>
        <translation>该扫描来自 Portside 0.1.0，其编辑和修复不能保持 CUDA 的语义。使用此转换结果之前请重新扫描。</translation>
    </message>
    <message>
        <source>A colleague&apos;s edit for finding %1 was not applied: it holds a secret or a home folder, which the sync masked. Get the patch from its author.</source>
        <translation>同事针对发现项 %1 的编辑未应用：其中的机密信息或主目录已在同步时脱敏。请向作者索取补丁。</translation>
    </message>
    <message>
        <source>It has no name to translate, and hipify-perl prints nothing for a file that it leaves unchanged.</source>
        <translation>它没有需要转换的名称，而 hipify-perl 对未改动的文件不输出任何内容。</translation>
    </message>
    <message>
        <source>It is or embeds an image, an archive or another binary file, which cannot be searched for secrets. Look through it, and hand it over yourself.</source>
        <translation>它本身是或内嵌了图像、归档或其他二进制文件，无法在其中查找机密信息。请检查后自行交付。</translation>
    </message>
    <message>
        <source>Keys, tokens, passwords and the environment variables of commands are masked as *** or left out, and home folders are masked as ~. This includes %1. A masked original no longer has the SHA-256 that its name starts with.</source>
        <translation>密钥、令牌、密码和命令的环境变量已脱敏为 *** 或已略去，主目录已脱敏为 ~。%1 也在此列。原始文件脱敏后，其 SHA-256 不再与文件名开头的值一致。</translation>
    </message>
    <message>
        <source>Handled</source>
        <translation>已处理</translation>
    </message>
    <message numerus="yes">
        <source>In code that the build does not compile: %n finding(s)</source>
        <translation>
            <numerusform>位于构建不编译的代码中：%n 个发现项</numerusform>
        </translation>
    </message>
    <message>
        <source>%1, not built</source>
        <translation>%1，未参与构建</translation>
    </message>
    <message>
        <source>Handled by the translation, and open until evidence closes them</source>
        <translation>已由转换处理，凭证据关闭之前仍属未解决</translation>
    </message>
    <message>
        <source>With plain renaming</source>
        <translation>仅重命名时</translation>
    </message>
    <message>
        <source>Finding|Place|With plain renaming|Owner</source>
        <translation>发现项|位置|仅重命名时|负责人</translation>
    </message>
    <message numerus="yes">
        <source>%n finding(s) handled by the translation</source>
        <translation>
            <numerusform>%n 个发现项已由转换处理</numerusform>
        </translation>
    </message>
    <message>
        <source>These need no change by hand. They stay open until someone closes them with evidence.</source>
        <translation>这些发现项无需手动修改。在有人凭证据关闭之前，它们仍属未解决。</translation>
    </message>
    <message numerus="yes">
        <source>%n finding(s) for a person to work on</source>
        <translation>
            <numerusform>%n 个发现项需要人工处理</numerusform>
        </translation>
    </message>
    <message>
        <source>No open finding in the examined code needs a person.</source>
        <translation>已分析的代码中没有需要人工处理的未解决发现项。</translation>
    </message>
    <message>
        <source>No open finding that needs a person matches the filter.</source>
        <translation>没有符合筛选条件且需要人工处理的未解决发现项。</translation>
    </message>
    <message numerus="yes">
        <source>%n silently wrong finding(s) handled by the translation, but not yet closed with evidence.</source>
        <translation>
            <numerusform>%n 个静默出错的发现项已由转换处理，但尚未凭证据关闭。</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 That is from a scan that may be out of date.</source>
        <translation>%1 该结果来自可能已过时的扫描。</translation>
    </message>
    <message>
        <source>Silently wrong, and not handled</source>
        <translation>静默出错且未处理</translation>
    </message>
    <message>
        <source>Handled by the translation (still open)</source>
        <translation>已由转换处理（仍未解决）</translation>
    </message>
    <message>
        <source>In code that is not built</source>
        <translation>位于未参与构建的代码中</translation>
    </message>
    <message>
        <source>&#x2003;silently wrong among them</source>
        <translation>&#x2003;其中静默出错的</translation>
    </message>
    <message numerus="yes">
        <source>The translation handles %n of the open ones.</source>
        <translation>
            <numerusform>未解决的发现项中有 %n 个已由转换处理。</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 no longer holds the repository that this project scanned there. %2</source>
        <translation>%1 中已不再是本项目曾在该处扫描的仓库。%2</translation>
    </message>
    <message>
        <source>Sorted by time lost. Whiskers are 95% confidence intervals, or else the extremes. The band marks the noise of a long benchmark. A short one must differ by more for a verdict.</source>
        <translation>按多耗时间排序。误差线为 95% 置信区间，没有时则为极值。色带表示长耗时基准测试的噪声范围。短耗时的测试须相差更大才能得出结论。</translation>
    </message>
    <message>
        <source>%1 from %2</source>
        <translation>来自 %2 的 %1</translation>
    </message>
    <message>
        <source>%1 has not been compared with an output that is known to be from %2. Compare one, and name its GPU.</source>
        <translation>%1 尚未与确知来自 %2 的输出比较过。请比较一份输出，并指明其 GPU。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not one AMD GPU of a known architecture. Name the GPU that wrote the port&apos;s output, such as MI300X or gfx942.</source>
        <translation>“%1”不是某一款架构已知的 AMD GPU。请指明生成移植版输出的 GPU，例如 MI300X 或 gfx942。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; does not say which GPU it ran on, and the project targets %2. Add the GPU, as in &quot;%1 on %3&quot;.</source>
        <translation>“%1”未说明是在哪个 GPU 上运行的，而项目的目标是 %2。请加上 GPU，例如“%1 on %3”。</translation>
    </message>
    <message>
        <source>Built</source>
        <translation>参与构建</translation>
    </message>
    <message>
        <source>%1 holds the error %2, so the spreadsheet has lost what was typed there. Format the cell as text, and type it again.</source>
        <translation>%1 中是错误值 %2，说明电子表格已丢失在该处输入的内容。请将单元格格式设为文本，然后重新输入。</translation>
    </message>
    <message>
        <source>Row %1: &quot;%2&quot; in %3 was ignored, because it is what a spreadsheet makes of the exported value. If you meant to change it, set it in Portside.</source>
        <translation>第 %1 行：%3 中的“%2”已忽略，因为这是电子表格对导出值重新格式化的结果。如果确实要修改，请在 Portside 中设置。</translation>
    </message>
    <message>
        <source>The sync folder %1 may belong to another repository: it does not name its repository, and its decisions are about code that this project has not scanned. If they are from another commit of this repository, sync anyway.</source>
        <translation>同步文件夹 %1 可能属于另一个仓库：它未注明所属仓库，且其中的决定涉及本项目未扫描过的代码。如果这些决定来自本仓库的另一个提交，请选择仍然同步。</translation>
    </message>
    <message numerus="yes">
        <source>Your colleagues cannot apply %n of your code edit(s), as a secret or a home folder had to be masked. Send them the patch.</source>
        <translation>
            <numerusform>您有 %n 处代码编辑因机密信息或主目录必须脱敏，同事无法应用。请把补丁发给他们。</numerusform>
        </translation>
    </message>
    <message>
        <source>Its options were read from %1 without running the build.</source>
        <translation>其选项读取自 %1，未运行构建。</translation>
    </message>
    <message>
        <source>No compilation database or build file was found, so compiler options were read from shell scripts and no unit counts as parsed. To make a database, run the script under bear: bear -- SCRIPT. Then scan again.</source>
        <translation>未找到编译数据库或构建文件，因此编译器选项读取自 shell 脚本，没有任何单元计为已解析。要生成数据库，请在 bear 下运行脚本：bear -- 脚本。然后重新扫描。</translation>
    </message>
    <message>
        <source>No compilation database or build file was found, so compiler options were guessed and no unit counts as parsed. To make a database, run your build command under bear: bear -- COMMAND. Then scan again.</source>
        <translation>未找到编译数据库或构建文件，因此编译器选项是猜测的，没有任何单元计为已解析。要生成数据库，请在 bear 下运行构建命令：bear -- 命令。然后重新扫描。</translation>
    </message>
    <message>
        <source>No compilation database was found, and reading %1 gave no compile command, so compiler options were guessed and no unit counts as parsed. To let the build give its options, scan with --configure.</source>
        <translation>未找到编译数据库，读取 %1 也未得到编译命令，因此编译器选项是猜测的，没有任何单元计为已解析。要让构建给出其选项，请使用 --configure 扫描。</translation>
    </message>
    <message>
        <source>No compilation database was found, so compiler options were read from build files such as %1, and no unit counts as parsed. For the exact options, scan with --configure.</source>
        <translation>未找到编译数据库，因此编译器选项读取自 %1 等构建文件，没有任何单元计为已解析。要获得准确的选项，请使用 --configure 扫描。</translation>
    </message>
    <message>
        <source>%1 CUDA was taken as switched on: %2.</source>
        <translation>%1 已按启用 CUDA 处理：%2。</translation>
    </message>
    <message>
        <source>Reading %1 was stopped at the limit of time or memory, so some sources and options may be missing.</source>
        <translation>读取 %1 时因达到时间或内存上限而停止，因此可能缺少部分源文件和选项。</translation>
    </message>
    <message>
        <source>%1 could not be read as CMake, so the sources and options that it gives are missing.</source>
        <translation>无法将 %1 作为 CMake 文件读取，因此缺少其中给出的源文件和选项。</translation>
    </message>
    <message>
        <source>Some statements of %1 were not understood, so options may be missing.</source>
        <translation>%1 中有些语句无法识别，因此可能缺少选项。</translation>
    </message>
    <message>
        <source>%1 includes %2, which is not in the repository, so options may be missing.</source>
        <translation>%1 包含了不在仓库中的 %2，因此可能缺少选项。</translation>
    </message>
    <message>
        <source>Reading %1 was stopped, because it loops or is too large. The options of the files that it had not reached were guessed.</source>
        <translation>%1 陷入循环或过大，已停止读取。尚未读到的文件的选项是猜测的。</translation>
    </message>
    <message>
        <source>The response file %1 is outside the repository, so it was not read.</source>
        <translation>响应文件 %1 位于仓库之外，因此未读取。</translation>
    </message>
    <message>
        <source>%1 belongs to %2, which was not found. Get it from %3, and add its folder with -I as an extra option.</source>
        <translation>%1 属于 %2，但未找到后者。请从 %3 获取，并在额外选项中用 -I 添加其文件夹。</translation>
    </message>
    <message>
        <source>%1 belongs to %2, which was not found. Install it: %3.</source>
        <translation>%1 属于 %2，但未找到后者。请安装：%3。</translation>
    </message>
    <message>
        <source>%1 belongs to %2, which was not found. Install it: %3, or %4.</source>
        <translation>%1 属于 %2，但未找到后者。请安装：%3，或 %4。</translation>
    </message>
    <message>
        <source>%1 is probably in the submodule %2, which is not checked out. Run %3.</source>
        <translation>%1 很可能位于尚未检出的子模块 %2 中。请运行 %3。</translation>
    </message>
    <message>
        <source>It was parsed as C++17, which Thrust, CUB and libcu++ need since CUDA 13.</source>
        <translation>它是按 C++17 解析的，自 CUDA 13 起 Thrust、CUB 和 libcu++ 需要该标准。</translation>
    </message>
    <message>
        <source>The build files do not compile it, so its options were guessed.</source>
        <translation>构建文件不编译它，因此其选项是猜测的。</translation>
    </message>
    <message>
        <source>%1 is not a Python interpreter or environment: no site-packages folder belongs to it. Give the environment&apos;s folder or its bin/python, or &quot;none&quot; to scan without one.</source>
        <translation>%1 不是 Python 解释器或环境：它没有对应的 site-packages 文件夹。请指定环境的文件夹或其 bin/python，或指定“none”以在不使用 Python 的情况下扫描。</translation>
    </message>
    <message>
        <source>PyTorch was not found. Name a Python environment that has it, in the project&apos;s settings or with --python. Its CPU wheel is enough.</source>
        <translation>未找到 PyTorch。请在项目设置中或用 --python 指定装有它的 Python 环境。CPU 版 wheel 即可。</translation>
    </message>
    <message>
        <source>The headers of PyTorch %1 can be parsed only as the code of their own vendor, and with that vendor&apos;s toolkit.</source>
        <translation>PyTorch %1 的头文件只能按其所属 GPU 厂商的代码解析，且需要该厂商的工具包。</translation>
    </message>
    <message numerus="yes">
        <source>%n unit(s) were parsed against Portside&apos;s stand-in for PyTorch&apos;s headers. %1</source>
        <translation>
            <numerusform>%n 个单元是依据 Portside 的 PyTorch 替代头文件解析的。%1</numerusform>
        </translation>
    </message>
    <message>
        <source>This is how a spreadsheet reformats the exported value.</source>
        <translation>这是电子表格对导出值重新格式化的结果。</translation>
    </message>
    <message>
        <source>**What breaks.** The CUDA name has a HIP equivalent that differs from it. It may have another signature or behaviour, need a later ROCm version, or be experimental. Many built-ins keep their name and compute something else: in host code, HIP&apos;s `min` and `max` cut their operands to `int`, and `__half2int_rn` truncates. The finding says which.</source>
        <translation>**问题所在。** 该 CUDA 名称有 HIP 对应项，但两者存在差异：签名或行为可能不同，可能需要更高的 ROCm 版本，也可能仍是实验性的。许多内建函数名称不变，计算结果却不同：在主机代码中，HIP 的 `min` 和 `max` 会把操作数截为 `int`；`__half2int_rn` 则会直接截断。发现项会说明是哪种情况。</translation>
    </message>
    <message>
        <source>**Fix.** The translation replaces a built-in with one that computes what CUDA computes, and the finding is then handled. Otherwise, check each call against the documentation of the HIP equivalent, or move to a later ROCm version.</source>
        <translation>**修复。** 转换会把内建函数替换为计算结果与 CUDA 相同的函数，该发现项随即标为已处理。其他情况下，请对照 HIP 对应项的文档核查每处调用，或改用更高的 ROCm 版本。</translation>
    </message>
    <message>
        <source>**What breaks.** `hipError_t` is `[[nodiscard]]` and `cudaError_t` is not. A build that treats warnings as errors fails wherever a call drops its status, including calls of the project&apos;s own functions that return one.</source>
        <translation>**问题所在。** `hipError_t` 带有 `[[nodiscard]]`，而 `cudaError_t` 没有。将警告视为错误的构建会在每个丢弃返回状态的调用处失败，包括对项目自己返回状态的函数的调用。</translation>
    </message>
    <message>
        <source>**Where.** Every target, in files that are built as C++17 or later with `-Werror` or nvcc&apos;s `-Werror all-warnings`.</source>
        <translation>**影响范围。** 所有目标，限于按 C++17 或更高标准并带 `-Werror` 或 nvcc 的 `-Werror all-warnings` 构建的文件。</translation>
    </message>
    <message>
        <source>**Fix.** The translation casts each dropped status to `void`. Checking the status is better.</source>
        <translation>**修复。** 转换会把每个被丢弃的状态强制转换为 `void`。更好的做法是检查该状态。</translation>
    </message>
    <message>
        <source>**Evidence that closes it.** The target check passes with the project&apos;s warning options.</source>
        <translation>**关闭所需证据。** 目标检查在项目的警告选项下通过。</translation>
    </message>
    <message>
        <source>**Source.** `hip_runtime_api.h` in the ROCm 7.2.4 headers. AMD&apos;s MOAT project met it in real ports.</source>
        <translation>**来源。** ROCm 7.2.4 头文件中的 `hip_runtime_api.h`。AMD 的 MOAT 项目在实际移植中遇到过此问题。</translation>
    </message>
    <message>
        <source>**What breaks.** Many enumerators have other values than their HIP equivalents. `CUBLAS_OP_N` is 0 and `HIPBLAS_OP_N` is 111, so a cast from a flag, a comparison with a number, arithmetic or an array index compiles and then does something else.</source>
        <translation>**问题所在。** 许多枚举项的值与其 HIP 对应项不同。`CUBLAS_OP_N` 为 0，而 `HIPBLAS_OP_N` 为 111，因此从标志强制转换、与数字比较、算术运算或用作数组索引都能编译，行为却不一样。</translation>
    </message>
    <message>
        <source>**Evidence that closes it.** A test on the target that uses each value.</source>
        <translation>**关闭所需证据。** 在目标上运行且用到每个值的测试。</translation>
    </message>
    <message>
        <source>**Source.** The CUDA 13.0 and ROCm 7.2.4 headers, compared by one of Portside&apos;s tests.</source>
        <translation>**来源。** CUDA 13.0 和 ROCm 7.2.4 头文件，由 Portside 的一项测试进行比对。</translation>
    </message>
    <message>
        <source>**What breaks.** A CUDA toolkit name is not renamed. Either it is not in Portside&apos;s catalog, or a macro builds it with `##` so that it never appears in the source.</source>
        <translation>**问题所在。** 某个 CUDA 工具包名称未被重命名。要么它不在 Portside 的对照表中，要么它由宏通过 `##` 拼接而成，从未出现在源码中。</translation>
    </message>
    <message>
        <source>**Fix.** If the finding is handled, the translation has replaced the built-in. Otherwise, look for an equivalent in the headers of your ROCm version. In a macro, write the names out in full, or paste the HIP prefix and check that each resulting name exists.</source>
        <translation>**修复。** 若发现项标为已处理，说明转换已替换该内建函数。否则，请在您所用 ROCm 版本的头文件中查找对应项。在宏中，写出完整的名称，或改为拼接 HIP 前缀，并确认生成的每个名称都存在。</translation>
    </message>
    <message>
        <source>**What breaks.** The CUDA name has no HIP equivalent, so the build fails after plain renaming.</source>
        <translation>**问题所在。** 该 CUDA 名称没有 HIP 对应项，因此仅做重命名时构建会失败。</translation>
    </message>
    <message>
        <source>**What breaks.** Under HIP, shuffles, votes, `warpSize`, CUB&apos;s warp classes and `coalesced_threads()` follow the wavefront, which has 64 lanes on some targets. CUDA code is written for 32.</source>
        <translation>**问题所在。** 在 HIP 下，shuffle、vote、`warpSize`、CUB 的 warp 类和 `coalesced_threads()` 都以 wavefront 为准，而在某些目标上 wavefront 有 64 个 lane。CUDA 代码是按 32 个编写的。</translation>
    </message>
    <message>
        <source>**Where.** Targets with 64 lanes. The translation is the same for every target.</source>
        <translation>**影响范围。** 64 lane 的目标。转换结果对所有目标都相同。</translation>
    </message>
    <message>
        <source>**Fix.** None is needed where the finding is handled: support headers make each half of a 64-lane wavefront one warp, with 32-bit masks. Code that is already written for AMD is left alone. So is code that takes its width from PyTorch, or that no edit can reach, and an open finding names the cause. After a simulation, a kernel that follows `warpSize` throughout may be offered the whole wavefront as an optimisation.</source>
        <translation>**修复。** 发现项标为已处理时无需修复：支持头文件把 64 lane wavefront 的每一半当作一个 warp，并使用 32 位掩码。已为 AMD 编写的代码保持原样。从 PyTorch 获取宽度的代码和无法编辑到的代码也保持原样，并由一个未解决的发现项说明原因。模拟之后，对于始终以 `warpSize` 为准的内核，可能会提供使用整个 wavefront 的优化。</translation>
    </message>
    <message>
        <source>**Evidence that closes it.** A simulation that gives the same results, or a test of the results on a 64-lane GPU.</source>
        <translation>**关闭所需证据。** 结果相同的模拟，或在 64 lane 的 GPU 上对结果进行的测试。</translation>
    </message>
    <message>
        <source>**Source.** HIP&apos;s C++ language extensions, and the ROCm 7.2.4 headers.</source>
        <translation>**来源。** HIP 的 C++ 语言扩展和 ROCm 7.2.4 头文件。</translation>
    </message>
    <message>
        <source>**What breaks.** HIP&apos;s headers ignore the macros that configure CUDA&apos;s, such as `CUDA_API_PER_THREAD_DEFAULT_STREAM`, `__CUDA_NO_HALF_OPERATORS__` and `CUB_STDERR`. The build then gets the default behaviour without any warning.</source>
        <translation>**问题所在。** HIP 头文件会忽略用于配置 CUDA 头文件的宏，例如 `CUDA_API_PER_THREAD_DEFAULT_STREAM`、`__CUDA_NO_HALF_OPERATORS__` 和 `CUB_STDERR`。构建因而采用默认行为，且没有任何警告。</translation>
    </message>
    <message>
        <source>**Where.** Every target. The macro may be set in a source, a build file or the compilation database.</source>
        <translation>**影响范围。** 所有目标。该宏可能设置在源文件、构建文件或编译数据库中。</translation>
    </message>
    <message>
        <source>**Fix.** In sources, the translation renames the macros that have an equivalent. The target check and the dual build pass the equivalent too. In other builds, use the name that the finding gives.</source>
        <translation>**修复。** 在源文件中，转换会重命名有对应项的宏。目标检查和双平台构建也会传入对应项。在其他构建中，请使用发现项给出的名称。</translation>
    </message>
    <message>
        <source>**Evidence that closes it.** A build for the target that sets the HIP macro, or a test that shows that the code does not need it.</source>
        <translation>**关闭所需证据。** 针对目标且设置了该 HIP 宏的构建，或表明代码不需要它的测试。</translation>
    </message>
    <message>
        <source>**Source.** The CUDA 13.0 and ROCm 7.2.4 headers.</source>
        <translation>**来源。** CUDA 13.0 和 ROCm 7.2.4 头文件。</translation>
    </message>
    <message>
        <source>**Fix.** The translation takes the branch of the build&apos;s newest GPU, or else the newest branch that can be translated. It also follows tests of the compiler, of include guards, and of versions that all toolkits from 11.8 on pass alike. The finding needs you where work is left out or no branch is clearly right: decide which branch suits AMD GPUs, and add `__HIP_DEVICE_COMPILE__` or `__HIP_PLATFORM_AMD__` to the condition.</source>
        <translation>**修复。** 转换会选用构建中最新 GPU 的分支，否则选用可转换的最新分支。它还会处理对编译器、头文件保护宏的判断，以及在 11.8 及以后各版工具包下结果一致的版本判断。当有工作被略去或没有明显正确的分支时，才需要您介入：确定哪个分支适合 AMD GPU，并在条件中加入 `__HIP_DEVICE_COMPILE__` 或 `__HIP_PLATFORM_AMD__`。</translation>
    </message>
    <message>
        <source>**What breaks.** A function that is declared to return a value can end without doing so. nvcc keeps the function&apos;s work and returns an arbitrary value. Clang takes the end for unreachable and deletes the code that leads there, which can empty a whole kernel.</source>
        <translation>**问题所在。** 声明了返回值的函数可能未返回值就结束。nvcc 会保留函数所做的工作并返回任意值。Clang 则认为函数末尾不可达，并删除通向该处的代码，这可能使整个内核变空。</translation>
    </message>
    <message>
        <source>**Fix.** The translation adds `return {};` if the result is a number, a pointer or a plain struct. For a reference, another class, a lambda or a function in a macro, add the `return` yourself.</source>
        <translation>**修复。** 若返回类型是数值、指针或简单结构体，转换会添加 `return {};`。对于引用、其他类、lambda 或宏中的函数，请自行添加 `return`。</translation>
    </message>
    <message>
        <source>**Evidence that closes it.** A test or a simulation that reaches the end of the function.</source>
        <translation>**关闭所需证据。** 执行到该函数末尾的测试或模拟。</translation>
    </message>
    <message>
        <source>**Source.** Clang 22&apos;s `-Wreturn-type`. AMD&apos;s MOAT project lost a kernel to it in a real port.</source>
        <translation>**来源。** Clang 22 的 `-Wreturn-type`。AMD 的 MOAT 项目在一次实际移植中曾因此丢失一个内核。</translation>
    </message>
    <message>
        <source>**What breaks.** Fast math functions have different errors on NVIDIA and AMD GPUs. Clang silently ignores nvcc&apos;s `-use_fast_math`. Its own `-ffast-math` is no substitute: it folds `isnan()` to 0 and changes host code, and nvcc&apos;s option does neither.</source>
        <translation>**问题所在。** 快速数学函数在 NVIDIA 和 AMD GPU 上的误差不同。Clang 会静默忽略 nvcc 的 `-use_fast_math`。它自己的 `-ffast-math` 不能作为替代：该选项会把 `isnan()` 折叠为 0 并影响主机代码，而 nvcc 的选项两者都不会。</translation>
    </message>
    <message>
        <source>**Fix.** Use `-fgpu-flush-denormals-to-zero`, `-fno-hip-fp32-correctly-rounded-divide-sqrt` and `-fgpu-approx-transcendentals`, with `-ffp-contract=on` for the device. The target check and the dual build do so.</source>
        <translation>**修复。** 使用 `-fgpu-flush-denormals-to-zero`、`-fno-hip-fp32-correctly-rounded-divide-sqrt` 和 `-fgpu-approx-transcendentals`，并对设备端使用 `-ffp-contract=on`。目标检查和双平台构建即采用这些选项。</translation>
    </message>
    <message>
        <source>**Source.** Clang&apos;s documentation of HIP support. `-ffp-contract=on` matched nvcc&apos;s results in a port by AMD&apos;s MOAT project.</source>
        <translation>**来源。** Clang 关于 HIP 支持的文档。在 AMD 的 MOAT 项目的一次移植中，`-ffp-contract=on` 得到了与 nvcc 一致的结果。</translation>
    </message>
    <message>
        <source>**What breaks.** NVIDIA&apos;s FP8 uses the OCP encoding, whose largest E4M3 value is 448. The instructions of gfx942 use the FNUZ encoding, whose largest is 240. There, device code that constructs one of ROCm&apos;s OCP values compiles but traps at run time, or with `NDEBUG` truncates the value. Stored FP8 data is not compatible between the encodings.</source>
        <translation>**问题所在。** NVIDIA 的 FP8 使用 OCP 编码，其 E4M3 最大值为 448。gfx942 的指令使用 FNUZ 编码，最大值为 240。在 gfx942 上，构造 ROCm 的 OCP 值的设备代码能编译，但运行时会触发 trap，定义 `NDEBUG` 时则会截断该值。已存储的 FP8 数据在两种编码之间不兼容。</translation>
    </message>
    <message>
        <source>**Where.** The translation keeps the OCP encoding on every target and on the host, by converting in software. Library calls, Python code and source strings still need the FNUZ encoding on gfx942, and libraries have no FP8 on older targets. gfx950, gfx1200 and gfx1201 use the same encoding as NVIDIA.</source>
        <translation>**影响范围。** 转换后的代码借助软件实现，在所有目标和主机上保持 OCP 编码。库调用、Python 代码和源码字符串在 gfx942 上仍需要 FNUZ 编码，而在更早的目标上各库不支持 FP8。gfx950、gfx1200 和 gfx1201 使用与 NVIDIA 相同的编码。</translation>
    </message>
    <message>
        <source>**Fix.** Before passing FP8 data to a library on gfx942, convert it to FNUZ and scale it to a maximum of 240.</source>
        <translation>**修复。** 在 gfx942 上把 FP8 数据传给库之前，先将其转换为 FNUZ，并缩放到最大值 240。</translation>
    </message>
    <message>
        <source>**What breaks.** Clang warns about undefined behaviour for which it deletes code: a missing `return`, a null dereference, a shift by too many bits, a `noreturn` function that returns, or a test of `this` or a reference for null. The unit compiles, but may do less than it does under nvcc.</source>
        <translation>**问题所在。** Clang 会对导致其删除代码的未定义行为发出警告：缺少 `return`、解引用空指针、移位位数过多、`noreturn` 函数返回，或判断 `this` 或引用是否为空。该单元能编译，但所做的工作可能比在 nvcc 下少。</translation>
    </message>
    <message>
        <source>**Where.** The targets that the finding lists.</source>
        <translation>**影响范围。** 发现项列出的目标。</translation>
    </message>
    <message>
        <source>**Fix.** Read Clang&apos;s message in the finding&apos;s steps, and remove the undefined behaviour from the CUDA source.</source>
        <translation>**修复。** 阅读发现项各步骤中 Clang 的消息，并在 CUDA 源码中消除该未定义行为。</translation>
    </message>
    <message>
        <source>**Evidence that closes it.** The next target check no longer gives the warning.</source>
        <translation>**关闭所需证据。** 下次目标检查不再给出该警告。</translation>
    </message>
    <message>
        <source>**Fix.** The translation handles this by keeping 32-lane warps; see `api.warp`. Where it leaves the code alone, use `warpSize` everywhere, and the device&apos;s `warpSize` property on the host.</source>
        <translation>**修复。** 转换通过保持 32 lane 的 warp 来处理此问题，参见 `api.warp`。在转换未改动代码之处，请一律使用 `warpSize`，在主机端使用设备的 `warpSize` 属性。</translation>
    </message>
    <message>
        <source>**Fix.** The translation handles this by keeping 32-lane warps; see `api.warp`. Where it leaves the code alone, store masks in `unsigned long long`, build them from `1ull`, and use `__popcll` and `__ffsll`. Also check the lane index that is used with them.</source>
        <translation>**修复。** 转换通过保持 32 lane 的 warp 来处理此问题，参见 `api.warp`。在转换未改动代码之处，请用 `unsigned long long` 保存掩码，用 `1ull` 构造掩码，并使用 `__popcll` 和 `__ffsll`。同时核查与之配合使用的 lane 索引。</translation>
    </message>
    <message>
        <source>**Fix.** The translation handles this by keeping 32-lane warps; see `api.warp`. Where it leaves the code alone, start at `warpSize / 2`, or pass 32 as the shuffle&apos;s width. Widening the member mask does not fix this.</source>
        <translation>**修复。** 转换通过保持 32 lane 的 warp 来处理此问题，参见 `api.warp`。在转换未改动代码之处，请从 `warpSize / 2` 开始，或传入 32 作为 shuffle 的宽度。加宽成员掩码不能解决此问题。</translation>
    </message>
    <message>
        <source>**Fix.** The translation handles this by keeping 32-lane warps; see `api.warp`. Where it leaves the code alone, give each meaning of the constant its own name. Use `warpSize` in device code and the device&apos;s `warpSize` property on the host. Size arrays for 64 lanes, or make the warp size a template argument.</source>
        <translation>**修复。** 转换通过保持 32 lane 的 warp 来处理此问题，参见 `api.warp`。在转换未改动代码之处，请为该常量的每种含义分别命名。在设备代码中使用 `warpSize`，在主机端使用设备的 `warpSize` 属性。按 64 个 lane 确定数组大小，或将 warp 大小改为模板实参。</translation>
    </message>
    <message>
        <source>**Fix.** The translation handles this by keeping 32-lane warps; see `api.warp`. Where it leaves the code alone, pass a 64-bit mask of exactly the lanes that take part. That mends only the mask, and a shuffle without a width then spans 64 lanes, so look at the function&apos;s other findings too.</source>
        <translation>**修复。** 转换通过保持 32 lane 的 warp 来处理此问题，参见 `api.warp`。在转换未改动代码之处，请传入恰好包含参与 lane 的 64 位掩码。这只修正了掩码，未指定宽度的 shuffle 随后会跨越 64 个 lane，因此还要查看该函数的其他发现项。</translation>
    </message>
    <message>
        <source>In host code, HIP&apos;s min and max take only int, so fractions and large values are cut without an error. In device code, they convert two different types to double, where CUDA compares a signed and an unsigned integer as unsigned.</source>
        <translation>在主机代码中，HIP 的 min 和 max 只接受 int，因此小数和较大的值会被截断且不报错。在设备代码中，它们会把两个不同的类型转换为 double，而 CUDA 按无符号数比较有符号整数和无符号整数。</translation>
    </message>
    <message>
        <source>HIP has no min and max under these names.</source>
        <translation>HIP 没有这些名称的 min 和 max。</translation>
    </message>
    <message>
        <source>The result is an int in CUDA and is unsigned in HIP, so arithmetic on it never becomes negative.</source>
        <translation>结果在 CUDA 中是 int，在 HIP 中是无符号数，因此对它的运算永远不会得到负值。</translation>
    </message>
    <message>
        <source>The result is unsigned in CUDA and is an int in HIP, so a large product becomes negative.</source>
        <translation>结果在 CUDA 中是无符号数，在 HIP 中是 int，因此较大的乘积会变成负值。</translation>
    </message>
    <message>
        <source>The result is unsigned in CUDA and is an int in HIP, so it is negative when no bit is found.</source>
        <translation>结果在 CUDA 中是无符号数，在 HIP 中是 int，因此未找到任何位时为负值。</translation>
    </message>
    <message>
        <source>HIP has no dot products of packed integers under these names.</source>
        <translation>HIP 没有这些名称的打包整数点积函数。</translation>
    </message>
    <message>
        <source>HIP has no SIMD video intrinsics.</source>
        <translation>HIP 没有 SIMD 视频内建函数。</translation>
    </message>
    <message>
        <source>HIP has no DPX intrinsics.</source>
        <translation>HIP 没有 DPX 内建函数。</translation>
    </message>
    <message>
        <source>HIP has only Clang&apos;s built-in for this.</source>
        <translation>对此 HIP 只有 Clang 的内建函数。</translation>
    </message>
    <message>
        <source>CUDA never fuses this operation with another. HIP&apos;s is a plain operator, which Clang fuses into a multiply-add that rounds differently.</source>
        <translation>CUDA 从不将此运算与其他运算融合。HIP 中它只是普通运算符，Clang 会将其融合为乘加运算，舍入结果因而不同。</translation>
    </message>
    <message>
        <source>CUDA rounds the result correctly. HIP uses the approximate instruction.</source>
        <translation>CUDA 对结果正确舍入。HIP 使用近似指令。</translation>
    </message>
    <message>
        <source>CUDA rounds the result correctly under every option. HIP&apos;s is a plain division, which the options for fast mathematics make approximate.</source>
        <translation>CUDA 在任何选项下都对结果正确舍入。HIP 中它只是普通除法，启用快速数学选项后会变为近似计算。</translation>
    </message>
    <message>
        <source>HIP has no arithmetic that rounds up, down or toward zero. The replacement is exact, and takes several instructions.</source>
        <translation>HIP 没有向上、向下或向零舍入的算术运算。替代实现是精确的，但需要多条指令。</translation>
    </message>
    <message>
        <source>HIP has this function under another name.</source>
        <translation>此函数在 HIP 中名称不同。</translation>
    </message>
    <message>
        <source>A NaN gives 0 in CUDA, and stays a NaN in HIP.</source>
        <translation>NaN 在 CUDA 中得到 0，在 HIP 中仍为 NaN。</translation>
    </message>
    <message>
        <source>HIP has this function for float only.</source>
        <translation>HIP 的此函数仅支持 float。</translation>
    </message>
    <message>
        <source>CUDA saturates a value that is out of range, and has a fixed result for a NaN. HIP&apos;s is a plain cast, which is undefined for both.</source>
        <translation>CUDA 对超出范围的值做饱和处理，对 NaN 有固定的结果。HIP 中它只是普通的强制转换，这两种情况下行为均未定义。</translation>
    </message>
    <message>
        <source>HIP ignores the rounding mode in the name, and truncates.</source>
        <translation>HIP 忽略名称中的舍入模式，直接截断。</translation>
    </message>
    <message>
        <source>HIP ignores the rounding mode in the name, and rounds to nearest.</source>
        <translation>HIP 忽略名称中的舍入模式，就近舍入。</translation>
    </message>
    <message>
        <source>In host code, HIP ignores the rounding mode in the name, and rounds to nearest.</source>
        <translation>在主机代码中，HIP 忽略名称中的舍入模式，就近舍入。</translation>
    </message>
    <message>
        <source>HIP has this function in device code only.</source>
        <translation>HIP 的此函数仅可用于设备代码。</translation>
    </message>
    <message>
        <source>HIP lacks this conversion.</source>
        <translation>HIP 缺少此类型转换。</translation>
    </message>
    <message>
        <source>HIP rounds to float first and then to bfloat16, which can give the wrong neighbour.</source>
        <translation>HIP 先舍入到 float，再舍入到 bfloat16，可能得到错误的相邻值。</translation>
    </message>
    <message>
        <source>For bfloat16, the high half of HIP&apos;s result is always true.</source>
        <translation>对于 bfloat16，HIP 结果的高半部分始终为真。</translation>
    </message>
    <message>
        <source>A comparison with a NaN is false in CUDA, and true in HIP.</source>
        <translation>与 NaN 的比较在 CUDA 中为假，在 HIP 中为真。</translation>
    </message>
    <message>
        <source>CUDA asks whether both halves compare as true or are NaN. HIP ignores the NaN for half, and for bfloat16 its __hbneu2 asks for only one half.</source>
        <translation>CUDA 判断两半是否都比较为真或为 NaN。对于 half，HIP 忽略 NaN；对于 bfloat16，其 __hbneu2 只要求其中一半满足条件。</translation>
    </message>
    <message>
        <source>HIP has this function for half only.</source>
        <translation>HIP 的此函数仅支持 half。</translation>
    </message>
    <message>
        <source>Negative infinity gives -1 in CUDA, and 1 in HIP.</source>
        <translation>负无穷在 CUDA 中得到 -1，在 HIP 中得到 1。</translation>
    </message>
    <message>
        <source>CUDA counts -0 as less than +0, and HIP returns either. HIP also lacks the version for half2.</source>
        <translation>CUDA 认为 -0 小于 +0，而 HIP 可能返回其中任意一个。HIP 还缺少 half2 版本。</translation>
    </message>
    <message>
        <source>A NaN gives 0 in CUDA, and stays a NaN in HIP. HIP also lacks the version for bfloat16.</source>
        <translation>NaN 在 CUDA 中得到 0，在 HIP 中仍为 NaN。HIP 还缺少 bfloat16 版本。</translation>
    </message>
    <message>
        <source>HIP lacks this function for half and bfloat16.</source>
        <translation>HIP 缺少此函数的 half 和 bfloat16 版本。</translation>
    </message>
    <message>
        <source>HIP&apos;s operator compares the wrong halves of a bfloat162, or answers differently for a NaN.</source>
        <translation>HIP 的运算符比较的是 bfloat162 中错误的半部分，或对 NaN 给出不同的结果。</translation>
    </message>
    <message>
        <source>CUDA&apos;s operator asks whether both halves differ, and HIP&apos;s whether either does.</source>
        <translation>CUDA 的运算符判断两半是否都不同，HIP 的则判断是否有任意一半不同。</translation>
    </message>
    <message>
        <source>HIP has no atomicAdd for half, bfloat16 and vectors of floats. For half and bfloat16, the replacement is a compare-and-swap loop.</source>
        <translation>HIP 没有针对 half、bfloat16 和 float 向量的 atomicAdd。对于 half 和 bfloat16，替代实现是比较并交换循环。</translation>
    </message>
    <message>
        <source>HIP has no atomic functions for one block. Those for the whole device give the same results.</source>
        <translation>HIP 没有线程块范围的原子函数。设备范围的原子函数结果相同。</translation>
    </message>
    <message>
        <source>HIP lacks this load for bfloat16 and ushort4.</source>
        <translation>HIP 缺少此加载操作的 bfloat16 和 ushort4 版本。</translation>
    </message>
    <message>
        <source>HIP has this load for half only, and as a plain load, which the compiler may move out of a loop that waits on it.</source>
        <translation>HIP 的此加载操作仅支持 half，且只是普通加载，编译器可能将其移出等待该值的循环。</translation>
    </message>
    <message>
        <source>HIP lacks this cache hint. The compiler could move or remove a plain access, and other blocks might not see its value.</source>
        <translation>HIP 缺少此缓存提示。普通访问可能被编译器移动或删除，其他线程块也可能看不到其值。</translation>
    </message>
    <message>
        <source>HIP has only an instruction that sleeps for a constant number of clock cycles.</source>
        <translation>HIP 只有按固定时钟周期数休眠的指令。</translation>
    </message>
    <message>
        <source>CUDA scales the operands first. HIP squares them, and so overflows or underflows for values that CUDA handles.</source>
        <translation>CUDA 先缩放操作数。HIP 直接求平方，因此对 CUDA 能处理的值会发生上溢或下溢。</translation>
    </message>
    <message>
        <source>HIP has this function in device code only, and computes it in double for a float.</source>
        <translation>HIP 的此函数仅可用于设备代码，且对 float 按 double 计算。</translation>
    </message>
    <message>
        <source>HIP has this function in device code only, and not for float.</source>
        <translation>HIP 的此函数仅可用于设备代码，且不支持 float。</translation>
    </message>
    <message>
        <source>HIP has no overload for float.</source>
        <translation>HIP 没有 float 重载。</translation>
    </message>
    <message>
        <source>HIP has no overload for float, so it computes in double and the result is a double.</source>
        <translation>HIP 没有 float 重载，因此按 double 计算，结果也是 double。</translation>
    </message>
    <message>
        <source>For a float and an int, CUDA computes in double. HIP computes in float, which is less precise and overflows sooner.</source>
        <translation>参数为 float 和 int 时，CUDA 按 double 计算。HIP 按 float 计算，精度更低，也更容易溢出。</translation>
    </message>
    <message>
        <source>This calling convention is empty on Linux, and HIP does not define it.</source>
        <translation>此调用约定在 Linux 上为空，HIP 未定义它。</translation>
    </message>
    <message>
        <source>HIP does not define this annotation, and already reads kernel arguments in place.</source>
        <translation>HIP 未定义此注解，且本来就原地读取内核参数。</translation>
    </message>
    <message>
        <source>It looks up HIP&apos;s functions, so the name in the string must be HIP&apos;s too, such as hipInit for cuInit.</source>
        <translation>它查找的是 HIP 的函数，因此字符串中的名称也必须是 HIP 的，例如 cuInit 应写作 hipInit。</translation>
    </message>
    <message>
        <source>It looks up HIP&apos;s functions, so the name in the string must be HIP&apos;s too, such as hipInit for cuInit. The version is HIP&apos;s, such as 702 for 7.2.</source>
        <translation>它查找的是 HIP 的函数，因此字符串中的名称也必须是 HIP 的，例如 cuInit 应写作 hipInit。版本也是 HIP 的版本，例如 702 表示 7.2。</translation>
    </message>
    <message>
        <source>From CUDA 13 the call takes data for the edges, which HIP&apos;s function does not. Drop that argument.</source>
        <translation>自 CUDA 13 起，该调用接受边的数据，而 HIP 的函数不接受。请去掉该参数。</translation>
    </message>
    <message>
        <source>From CUDA 13 the third argument is data for the edges, where HIP&apos;s function takes the count. If this call passes such data, drop it.</source>
        <translation>自 CUDA 13 起，第三个参数是边的数据，而 HIP 的函数在该位置接受的是数量。如果此调用传入了这类数据，请去掉。</translation>
    </message>
    <message>
        <source>HIP&apos;s function also takes a pointer for the index of the copy that failed, as CUDA 12&apos;s does.</source>
        <translation>与 CUDA 12 一样，HIP 的函数还接受一个指针，用于返回失败的复制操作的索引。</translation>
    </message>
    <message>
        <source>HIP&apos;s function takes no callback for the size of dynamic shared memory. Drop the fourth argument, and pass a fixed size.</source>
        <translation>HIP 的函数不接受用于计算动态共享内存大小的回调。请去掉第四个参数，并传入固定大小。</translation>
    </message>
    <message>
        <source>HIP&apos;s function takes a channel descriptor in place of the format and the number of channels.</source>
        <translation>HIP 的函数接受通道描述符，而不是格式和通道数。</translation>
    </message>
    <message>
        <source>HIP&apos;s function takes a handle and a pointer for the version, and returns a status.</source>
        <translation>HIP 的函数接受一个句柄和一个用于返回版本的指针，并返回状态。</translation>
    </message>
    <message>
        <source>HIP&apos;s function also takes the external buffer, as its last argument.</source>
        <translation>HIP 的函数还接受外部缓冲区，作为最后一个参数。</translation>
    </message>
    <message>
        <source>All threads share the legacy default stream, whose work is not ordered as that of hipStreamPerThread is. Kernel launches also need -fgpu-default-stream=per-thread.</source>
        <translation>所有线程共用传统默认流，其中工作的排序方式与 hipStreamPerThread 不同。内核启动还需要 -fgpu-default-stream=per-thread。</translation>
    </message>
    <message>
        <source>rocThrust&apos;s GPU back end has another value, so a test of THRUST_DEVICE_SYSTEM takes the branch for CPUs, and a definition selects a back end that needs CUDA.</source>
        <translation>rocThrust 的 GPU 后端取值不同，因此对 THRUST_DEVICE_SYSTEM 的判断会进入 CPU 分支，而对它的定义会选中需要 CUDA 的后端。</translation>
    </message>
    <message>
        <source>HIP&apos;s own macro decides whether the type has its operators and conversions, which may then be missing or clash with the project&apos;s.</source>
        <translation>该类型是否具有运算符和类型转换由 HIP 自己的宏决定，它们因而可能缺失，或与项目中的冲突。</translation>
    </message>
    <message>
        <source>HIP declares the names half and half2, which clash with the project&apos;s.</source>
        <translation>HIP 会声明 half 和 half2 这两个名称，与项目中的冲突。</translation>
    </message>
    <message>
        <source>hipCUB keeps its default diagnostics.</source>
        <translation>hipCUB 保持其默认的诊断行为。</translation>
    </message>
    <message>
        <source>rocThrust does not synchronise after each of its kernels.</source>
        <translation>rocThrust 不会在其每个内核之后同步。</translation>
    </message>
    <message>
        <source>HIP keeps the operators of __half2, which may clash with the project&apos;s. __HIP_NO_HALF_OPERATORS__ removes them, together with those of __half.</source>
        <translation>HIP 保留 __half2 的运算符，可能与项目中的冲突。__HIP_NO_HALF_OPERATORS__ 会将它们连同 __half 的运算符一起移除。</translation>
    </message>
    <message>
        <source>The type keeps its operators and conversions, which may clash with the project&apos;s or change which overload is called.</source>
        <translation>该类型保留其运算符和类型转换，可能与项目中的冲突，或改变所调用的重载。</translation>
    </message>
    <message>
        <source>The type keeps its conversions to and from integers, which may change which overload is called.</source>
        <translation>该类型保留与整数之间的类型转换，可能改变所调用的重载。</translation>
    </message>
    <message>
        <source>The translation takes nv_bfloat16 and nv_bfloat162 for CUDA&apos;s types unless it sees the project&apos;s own.</source>
        <translation>除非发现项目有自己的定义，转换会把 nv_bfloat16 和 nv_bfloat162 视为 CUDA 的类型。</translation>
    </message>
    <message>
        <source>hipCUB stays in the global namespace hipcub.</source>
        <translation>hipCUB 仍位于全局命名空间 hipcub 中。</translation>
    </message>
    <message>
        <source>The library&apos;s extra checks and logging stay off.</source>
        <translation>该库的额外检查和日志保持关闭。</translation>
    </message>
    <message>
        <source>hipCUB keeps its own defaults.</source>
        <translation>hipCUB 保持其自身的默认值。</translation>
    </message>
    <message>
        <source>HIP&apos;s cooperative groups have no experimental namespace.</source>
        <translation>HIP 的协作组没有 experimental 命名空间。</translation>
    </message>
    <message>
        <source>HIP has no version of device-side launches.</source>
        <translation>HIP 不支持任何版本的设备端启动。</translation>
    </message>
    <message>
        <source>HIP declares only its current functions, and warns about those that it has deprecated.</source>
        <translation>HIP 只声明其当前的函数，并对已弃用的函数发出警告。</translation>
    </message>
    <message>
        <source>Calls of ROCTx stay in the program.</source>
        <translation>对 ROCTx 的调用会保留在程序中。</translation>
    </message>
    <message>
        <source>Use -fgpu-flush-denormals-to-zero -fno-hip-fp32-correctly-rounded-divide-sqrt -fgpu-approx-transcendentals -ffp-contract=on. Never use -ffast-math, which folds isnan() to 0 and changes host code. Clang silently ignores -use_fast_math with one dash.</source>
        <translation>使用 -fgpu-flush-denormals-to-zero -fno-hip-fp32-correctly-rounded-divide-sqrt -fgpu-approx-transcendentals -ffp-contract=on。切勿使用 -ffast-math，它会把 isnan() 折叠为 0 并影响主机代码。Clang 会静默忽略只带一个短横线的 -use_fast_math。</translation>
    </message>
    <message>
        <source>If both -prec-div and -prec-sqrt are false, use -fno-hip-fp32-correctly-rounded-divide-sqrt. Otherwise drop it.</source>
        <translation>若 -prec-div 和 -prec-sqrt 均为 false，使用 -fno-hip-fp32-correctly-rounded-divide-sqrt；否则去掉它。</translation>
    </message>
    <message>
        <source>For false, use -ffp-contract=off. For true, use -ffp-contract=on.</source>
        <translation>若为 false，使用 -ffp-contract=off；若为 true，使用 -ffp-contract=on。</translation>
    </message>
    <message>
        <source>For per-thread, use -fgpu-default-stream=per-thread, and -DHIP_API_PER_THREAD_DEFAULT_STREAM for the files that a host compiler builds.</source>
        <translation>若为 per-thread，使用 -fgpu-default-stream=per-thread，并对主机编译器构建的文件使用 -DHIP_API_PER_THREAD_DEFAULT_STREAM。</translation>
    </message>
    <message>
        <source>For all-warnings, use -Werror. Drop the other kinds.</source>
        <translation>若为 all-warnings，使用 -Werror；其他类别请去掉。</translation>
    </message>
    <message>
        <source>Clang&apos;s approximations differ from nvcc&apos;s. Its -ffast-math is no substitute, as it folds isnan() to 0 and changes host code.</source>
        <translation>Clang 的近似计算与 nvcc 的不同。其 -ffast-math 不能作为替代，因为它会把 isnan() 折叠为 0 并影响主机代码。</translation>
    </message>
    <message>
        <source>hip_compat::laneId() from hip_compat/warp.h</source>
        <translation>hip_compat/warp.h 中的 hip_compat::laneId()</translation>
    </message>
    <message>
        <source>hip_compat::laneMaskLt() from hip_compat/warp.h</source>
        <translation>hip_compat/warp.h 中的 hip_compat::laneMaskLt()</translation>
    </message>
    <message>
        <source>hip_compat::laneMaskGt() from hip_compat/warp.h</source>
        <translation>hip_compat/warp.h 中的 hip_compat::laneMaskGt()</translation>
    </message>
    <message>
        <source>hip_compat::laneMaskEq() from hip_compat/warp.h</source>
        <translation>hip_compat/warp.h 中的 hip_compat::laneMaskEq()</translation>
    </message>
    <message>
        <source>hip_compat::laneMaskLe() from hip_compat/warp.h</source>
        <translation>hip_compat/warp.h 中的 hip_compat::laneMaskLe()</translation>
    </message>
    <message>
        <source>hip_compat::laneMaskGe() from hip_compat/warp.h</source>
        <translation>hip_compat/warp.h 中的 hip_compat::laneMaskGe()</translation>
    </message>
    <message>
        <source>a test for the lowest lane in __activemask()</source>
        <translation>判断是否为 __activemask() 中编号最小的 lane</translation>
    </message>
    <message>
        <source>__shfl_sync() or one of its kin, which the translation keeps at 32 lanes</source>
        <translation>__shfl_sync() 或同类函数，转换会使其保持 32 个 lane</translation>
    </message>
    <message>
        <source>__ballot_sync(), __any_sync() or __all_sync(), which the translation keeps at 32 lanes</source>
        <translation>__ballot_sync()、__any_sync() 或 __all_sync()，转换会使其保持 32 个 lane</translation>
    </message>
    <message>
        <source>__match_any_sync() or __match_all_sync(), which the translation keeps at 32 lanes</source>
        <translation>__match_any_sync() 或 __match_all_sync()，转换会使其保持 32 个 lane</translation>
    </message>
    <message>
        <source>hip_compat::activemask() from hip_compat/warp.h</source>
        <translation>hip_compat/warp.h 中的 hip_compat::activemask()</translation>
    </message>
    <message>
        <source>Call hipGetProcAddress(), with HIP&apos;s name for the function, HIP&apos;s version and a hipDriverProcAddressQueryResult.</source>
        <translation>调用 hipGetProcAddress()，传入该函数的 HIP 名称、HIP 的版本和一个 hipDriverProcAddressQueryResult。</translation>
    </message>
    <message>
        <source>First run the project&apos;s own CMake, Meson, Make or setup.py on a copy, and keep its compile commands</source>
        <translation>先在副本上运行项目自己的 CMake、Meson、Make 或 setup.py，并保存其编译命令</translation>
    </message>
    <message>
        <source>An argument for the build tool</source>
        <translation>传给构建工具的参数</translation>
    </message>
    <message>
        <source>The build file to start from, relative to the repository</source>
        <translation>作为起点的构建文件，路径相对于仓库</translation>
    </message>
    <message>
        <source>The time limit for configuring, in seconds; 300 by default</source>
        <translation>配置的时间上限（秒）；默认为 300</translation>
    </message>
    <message>
        <source>Configuring a scratch copy with:</source>
        <translation>正在用以下命令配置临时副本：</translation>
    </message>
    <message>
        <source>Check out the submodule %1: git submodule update --init --recursive.</source>
        <translation>请检出子模块 %1：git submodule update --init --recursive。</translation>
    </message>
    <message>
        <source>Install %1.</source>
        <translation>请安装 %1。</translation>
    </message>
    <message>
        <source>Install g++ and make, which the build uses to test the system.</source>
        <translation>请安装 g++ 和 make，构建要用它们检测系统。</translation>
    </message>
    <message>
        <source>Install the Python module %1, or name an environment that has it with --python.</source>
        <translation>请安装 Python 模块 %1，或用 --python 指定装有它的环境。</translation>
    </message>
    <message>
        <source>Put CMake %1 or later on the PATH.</source>
        <translation>请将 CMake %1 或更高版本加入 PATH。</translation>
    </message>
    <message>
        <source>The build downloads a dependency, and a sandbox has no network. Install that dependency, or name a local copy, as in --configure-arg=-DFETCHCONTENT_SOURCE_DIR_NAME=FOLDER.</source>
        <translation>构建需要下载依赖项，而沙箱没有网络。请安装该依赖项，或指定本地副本，例如 --configure-arg=-DFETCHCONTENT_SOURCE_DIR_NAME=文件夹。</translation>
    </message>
    <message>
        <source>Install the development package of %1, or say where it is: --configure-arg=CMAKE_PREFIX_PATH=FOLDER. The project may also have an option that leaves it out.</source>
        <translation>请安装 %1 的开发包，或指明其位置：--configure-arg=CMAKE_PREFIX_PATH=文件夹。项目也可能有不使用它的选项。</translation>
    </message>
    <message>
        <source>Pass the options that the project&apos;s instructions name, each with --configure-arg.</source>
        <translation>请用 --configure-arg 逐个传入项目说明中列出的选项。</translation>
    </message>
    <message numerus="yes">
        <source>%n more build(s) failed.</source>
        <translation>
            <numerusform>另有 %n 个构建失败。</numerusform>
        </translation>
    </message>
    <message>
        <source>The log is in %1.</source>
        <translation>日志位于 %1。</translation>
    </message>
    <message>
        <source>The database that was kept earlier is unchanged.</source>
        <translation>先前保存的数据库未改动。</translation>
    </message>
    <message>
        <source>The scan went on without a new database.</source>
        <translation>扫描已在没有新数据库的情况下继续。</translation>
    </message>
    <message numerus="yes">
        <source>Configuring %1 was stopped after %n second(s). --configure-time-limit gives it longer.</source>
        <translation>
            <numerusform>对 %1 的配置在 %n 秒后被停止。可用 --configure-time-limit 延长时间。</numerusform>
        </translation>
    </message>
    <message>
        <source>Configuring %1 failed in part: “%2” %3</source>
        <translation>配置 %1 部分失败：“%2” %3</translation>
    </message>
    <message>
        <source>Configuring %1 failed: “%2” %3</source>
        <translation>配置 %1 失败：“%2” %3</translation>
    </message>
    <message>
        <source>As configured, %1 compiles no CUDA code. Pass the option or the target that switches CUDA on with --configure-arg.</source>
        <translation>按当前配置，%1 不编译任何 CUDA 代码。请用 --configure-arg 传入启用 CUDA 的选项或构建目标。</translation>
    </message>
    <message>
        <source>Nothing was configured, as no CMakeLists.txt, meson.build, setup.py or Makefile was found that starts a build. Name one with --configure-file.</source>
        <translation>未进行任何配置，因为没有找到可作为构建起点的 CMakeLists.txt、meson.build、setup.py 或 Makefile。请用 --configure-file 指定一个。</translation>
    </message>
    <message>
        <source>Configuring failed. %1</source>
        <translation>配置失败。%1</translation>
    </message>
    <message>
        <source>The build files ran without a sandbox, as %1.</source>
        <translation>构建文件未在沙箱中运行，因为 %1。</translation>
    </message>
    <message>
        <source>%1 is not a build file. Give the path in the repository of a CMakeLists.txt, meson.build, setup.py or Makefile.</source>
        <translation>%1 不是构建文件。请给出 CMakeLists.txt、meson.build、setup.py 或 Makefile 在仓库中的路径。</translation>
    </message>
    <message>
        <source>%1 (if CUDA files remain)</source>
        <translation>%1（若仍有剩余的 CUDA 文件）</translation>
    </message>
    <message numerus="yes">
        <source>and %n more build(s), if CUDA files remain</source>
        <translation>
            <numerusform>以及另外 %n 个构建（若仍有剩余的 CUDA 文件）</numerusform>
        </translation>
    </message>
    <message>
        <source>No sandbox: %1, so the build files run with your rights and your network.</source>
        <translation>没有沙箱：%1，因此构建文件将以您的权限运行，并可访问您的网络。</translation>
    </message>
    <message>
        <source>Sandboxed with bubblewrap: no network, the checkout read-only, your home folder hidden.</source>
        <translation>在 bubblewrap 沙箱中运行：无网络，检出目录只读，您的主目录被隐藏。</translation>
    </message>
    <message>
        <source>bubblewrap is not installed</source>
        <translation>bubblewrap 未安装</translation>
    </message>
    <message>
        <source>bubblewrap does not work on this system (%1)</source>
        <translation>bubblewrap 在此系统上无法工作（%1）</translation>
    </message>
    <message>
        <source>%1 with no errors, options from the database</source>
        <translation>%1 个无错误，选项来自数据库</translation>
    </message>
    <message>
        <source>%1 with no errors, options read from the build files</source>
        <translation>%1 个无错误，选项读取自构建文件</translation>
    </message>
    <message>
        <source>%1 with no errors, options guessed</source>
        <translation>%1 个无错误，选项是猜测的</translation>
    </message>
    <message>
        <source>%1 with errors</source>
        <translation>%1 个有错误</translation>
    </message>
    <message>
        <source>Partial: %1</source>
        <translation>部分解析：%1</translation>
    </message>
    <message numerus="yes">
        <source>The kept compilation database is stale: %n file(s) changed, came or went after the project was configured (%1). Configure again: --configure, or the button on the Coverage page.</source>
        <translation>
            <numerusform>保存的编译数据库已过时：配置项目之后有 %n 个文件被修改、添加或删除（%1）。请重新配置：使用 --configure，或“覆盖率”页面上的按钮。</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 is missing or damaged. Configure again, or scan without that database: -p &quot;&quot;.</source>
        <translation>%1 缺失或已损坏。请重新配置，或不使用该数据库进行扫描：-p &quot;&quot;。</translation>
    </message>
    <message>
        <source>The build files loop or are too large, so reading them was stopped at %1. The options of the files that had not been reached were guessed.</source>
        <translation>构建文件陷入循环或过大，因此在 %1 处停止了读取。尚未读到的文件的选项是猜测的。</translation>
    </message>
    <message>
        <source>&#x2003;blockers among them</source>
        <translation>&#x2003;其中的阻塞项</translation>
    </message>
    <message>
        <source>hipRAND can give another sequence than cuRAND for the same seed, so results that depend on the exact numbers differ.</source>
        <translation>对于相同的种子，hipRAND 生成的序列可能与 cuRAND 不同，因此依赖具体数值的结果会有差异。</translation>
    </message>
    <message>
        <source>The constraint &quot;%1&quot; has no translation.</source>
        <translation>约束“%1”无法转换。</translation>
    </message>
    <message>
        <source>%1 has no translation in this form.</source>
        <translation>这种形式的 %1 无法转换。</translation>
    </message>
    <message>
        <source>%1 is neither a register that this statement declares nor a special register with a translation. If another asm statement declares it, join the two into one.</source>
        <translation>%1 既不是本语句声明的寄存器，也不是可转换的特殊寄存器。如果它由另一条 asm 语句声明，请将两条语句合并。</translation>
    </message>
    <message>
        <source>Another asm statement uses the register %1. Join the two into one.</source>
        <translation>另一条 asm 语句使用了寄存器 %1。请将两条语句合并。</translation>
    </message>
    <message>
        <source>The statement works on 32 lanes, but its unit keeps the wavefront&apos;s real size.</source>
        <translation>该语句按 32 个 lane 工作，但其所在单元保留了 wavefront 的实际大小。</translation>
    </message>
    <message>
        <source>The carry flag passes between this statement and another through a call, or along a path that the translation cannot follow. Put the whole chain into one function or one asm statement.</source>
        <translation>进位标志在本语句与另一条语句之间经由函数调用或转换无法跟踪的路径传递。请将整条进位链放进同一个函数或同一条 asm 语句。</translation>
    </message>
    <message>
        <source>The C++ for the statement needs a support header, which a C file or a string that is compiled at run time cannot include.</source>
        <translation>该语句对应的 C++ 需要支持头文件，而 C 文件或运行时编译的字符串无法包含它。</translation>
    </message>
    <message>
        <source>The C++ for the statement needs the name %1. Rename that parameter of the macro.</source>
        <translation>该语句对应的 C++ 需要用到名称 %1。请重命名宏的这个参数。</translation>
    </message>
    <message>
        <source>The statement does not define the label %1 exactly once.</source>
        <translation>该语句没有恰好定义一次标签 %1。</translation>
    </message>
    <message>
        <source>A pair of braces spans several asm statements. Join them into one.</source>
        <translation>一对花括号跨越了多条 asm 语句。请将它们合并为一条。</translation>
    </message>
    <message>
        <source>The lanes of a wavefront run in step, so the loop can hang if it waits for another thread of its wavefront.</source>
        <translation>wavefront 的各 lane 同步执行，因此循环若等待同一 wavefront 中的另一个线程，可能会挂起。</translation>
    </message>
    <message>
        <source>A macro or an #if makes part of the statement&apos;s text. Write the instructions and constraints as string literals.</source>
        <translation>该语句的部分文本由宏或 #if 生成。请将指令和约束写成字符串字面量。</translation>
    </message>
    <message>
        <source>%1 waits for another thread to change the value.</source>
        <translation>%1 等待另一个线程修改该值。</translation>
    </message>
    <message>
        <source>Only some threads reach %1, so others may arrive in another branch.</source>
        <translation>只有部分线程会执行到 %1，其他线程可能在另一个分支中到达。</translation>
    </message>
    <message>
        <source>The scan could not tell whether all threads reach this wait together.</source>
        <translation>扫描无法判断所有线程是否一起到达此等待处。</translation>
    </message>
    <message>
        <source>PyTorch replaces std::min and std::max when it builds for ROCm</source>
        <translation>PyTorch 在为 ROCm 构建时会替换 std::min 和 std::max</translation>
    </message>
    <message>
        <source>Put the name in brackets, as in (std::max)(a, b).</source>
        <translation>请给名称加上括号，如 (std::max)(a, b)。</translation>
    </message>
    <message>
        <source>It calls HIP&apos;s global function instead, which cuts its arguments to int in host code, and treats a NaN differently in device code.</source>
        <translation>它会改为调用 HIP 的全局函数，该函数在主机代码中把参数截断为 int，在设备代码中对 NaN 的处理也不同。</translation>
    </message>
    <message>
        <source>%1: different in HIP&apos;s cooperative groups</source>
        <translation>%1：在 HIP 的协作组中有所不同</translation>
    </message>
    <message>
        <source>Write out what CUDA&apos;s member computes.</source>
        <translation>请直接写出 CUDA 的该成员所做的计算。</translation>
    </message>
    <message>
        <source>The translation uses hip_compat::cooperative_groups, which has CUDA&apos;s classes and functions, in place of HIP&apos;s.</source>
        <translation>转换使用 hip_compat::cooperative_groups 取代 HIP 的协作组，它具有 CUDA 的类和函数。</translation>
    </message>
    <message>
        <source>On gfx90a, HIP has refused to create textures of floats with linear filtering.</source>
        <translation>在 gfx90a 上，HIP 曾拒绝创建带线性滤波的浮点纹理。</translation>
    </message>
    <message>
        <source>On gfx90a, every layer of an array that was written through a surface has read back as the last one.</source>
        <translation>在 gfx90a 上，通过表面写入的数组，其每一层读回的都是最后一层。</translation>
    </message>
    <message>
        <source>HIP&apos;s %1 takes no boundary mode and returns no value.</source>
        <translation>HIP 的 %1 不接受边界模式，也不返回值。</translation>
    </message>
    <message>
        <source>%1 gives an array of a graphics API, which only texture hardware can read.</source>
        <translation>%1 给出图形 API 的数组，只有纹理硬件才能读取。</translation>
    </message>
    <message>
        <source>%1 is in a C file or a source string, which cannot include the support headers.</source>
        <translation>%1 位于 C 文件或源码字符串中，那里无法包含支持头文件。</translation>
    </message>
    <message>
        <source>The support headers have no software form of %1.</source>
        <translation>支持头文件中没有 %1 的软件实现。</translation>
    </message>
    <message>
        <source>Share a buffer with the graphics API in place of an image.</source>
        <translation>与图形 API 共享缓冲区，而不是图像。</translation>
    </message>
    <message>
        <source>Move this code into a C++ file, or read plain memory in it.</source>
        <translation>把这段代码移到 C++ 文件中，或让它读取普通内存。</translation>
    </message>
    <message>
        <source>Rewrite it with the texture functions that run in software.</source>
        <translation>改用有软件实现的纹理函数重写。</translation>
    </message>
    <message>
        <source>%1 uses textures in a way that cannot run in software</source>
        <translation>%1 使用纹理的方式无法用软件实现</translation>
    </message>
    <message>
        <source>Run all textures and surfaces in software, which is slower</source>
        <translation>用软件实现全部纹理和表面（速度较慢）</translation>
    </message>
    <message>
        <source>%1 reads the limits of texture hardware</source>
        <translation>%1 读取纹理硬件的限制</translation>
    </message>
    <message>
        <source>Make sure that the code neither refuses its textures nor divides by 0.</source>
        <translation>请确认代码既不会拒绝自己的纹理，也不会除以 0。</translation>
    </message>
    <message>
        <source>%1 says nothing about textures in software, and may be 0 without the hardware.</source>
        <translation>%1 与软件纹理无关，在没有该硬件时可能为 0。</translation>
    </message>
    <message>
        <source>Texture or surface handles are used as integers</source>
        <translation>纹理或表面句柄被当作整数使用</translation>
    </message>
    <message>
        <source>Keep the handles as integers, and convert them where HIP is called.</source>
        <translation>让句柄保持为整数，并在调用 HIP 处转换。</translation>
    </message>
    <message>
        <source>A handle is an integer in CUDA, and a pointer in HIP.</source>
        <translation>句柄在 CUDA 中是整数，在 HIP 中是指针。</translation>
    </message>
    <message>
        <source>%1 changes a texture reference and does not bind it again</source>
        <translation>%1 修改了纹理引用，但没有重新绑定</translation>
    </message>
    <message>
        <source>Make sure that the reference is bound after its settings change.</source>
        <translation>请确认在设置更改之后绑定该引用。</translation>
    </message>
    <message>
        <source>CUDA reads a reference&apos;s settings at each launch. HIP and the support headers read them only when it is bound.</source>
        <translation>CUDA 在每次启动时读取引用的设置。HIP 和支持头文件只在绑定时读取。</translation>
    </message>
    <message>
        <source>The translation renames the pieces, so that the macro builds HIP&apos;s names.</source>
        <translation>转换会重命名各个片段，使该宏拼出 HIP 的名称。</translation>
    </message>
    <message>
        <source>%1 is built with ##, and never appears in the source.</source>
        <translation>%1 由 ## 拼接而成，从未出现在源代码中。</translation>
    </message>
    <message>
        <source>Accept float as the scale type, which the descriptor must be created with</source>
        <translation>接受 float 作为缩放类型，描述符必须以该类型创建</translation>
    </message>
    <message>
        <source>The translation includes a support header in its place.</source>
        <translation>转换会改为包含一个支持头文件。</translation>
    </message>
    <message>
        <source>Clang needs a function&apos;s __host__ and __device__ in the host pass too.</source>
        <translation>Clang 在主机编译阶段也需要函数的 __host__ 和 __device__。</translation>
    </message>
    <message>
        <source>A function&apos;s declarations differ in __host__ and __device__</source>
        <translation>函数各处声明的 __host__ 和 __device__ 不一致</translation>
    </message>
    <message>
        <source>nvcc merges the specifiers of a function&apos;s declarations, and of a template and its specialisations. Clang takes each set of specifiers for another overload.</source>
        <translation>nvcc 会合并函数各处声明以及模板与其特化的说明符。Clang 则把每种组合视为另一个重载。</translation>
    </message>
    <message>
        <source>Give every declaration the same specifiers.</source>
        <translation>请为每处声明使用相同的说明符。</translation>
    </message>
    <message>
        <source>A __shared__ variable has a constructor or member initialisers</source>
        <translation>__shared__ 变量带有构造函数或成员初始化器</translation>
    </message>
    <message>
        <source>nvcc leaves the variable uninitialised, with a warning. Clang refuses it.</source>
        <translation>nvcc 会给出警告并让该变量保持未初始化。Clang 则拒绝它。</translation>
    </message>
    <message>
        <source>Declare uninitialised storage, and make the variable a reference to it.</source>
        <translation>请声明未初始化的存储，并把该变量改为对它的引用。</translation>
    </message>
    <message>
        <source>A value in braces is narrowed</source>
        <translation>花括号中的值发生了窄化转换</translation>
    </message>
    <message>
        <source>nvcc converts the value, with a warning. Clang refuses it.</source>
        <translation>nvcc 会给出警告并转换该值。Clang 则拒绝它。</translation>
    </message>
    <message>
        <source>Cast the value. Where its type or its text is not fixed, tell Clang to accept it.</source>
        <translation>请对该值做强制转换。若其类型或文本不固定，请让 Clang 接受它。</translation>
    </message>
    <message>
        <source>A vector type is initialised as a plain struct</source>
        <translation>向量类型被当作普通结构体初始化</translation>
    </message>
    <message>
        <source>HIP&apos;s vector types are classes. Each needs braces of its own, with no designators, and with a value for every member or for none.</source>
        <translation>HIP 的向量类型是类。每个向量都需要自己的花括号，不能带指派符，并且要么给出全部成员的值，要么一个都不给。</translation>
    </message>
    <message>
        <source>Write out the members that CUDA sets to zero, or use empty braces.</source>
        <translation>请写出 CUDA 置零的成员，或使用空花括号。</translation>
    </message>
    <message>
        <source>A vector type is initialised with a single value</source>
        <translation>向量类型只用一个值初始化</translation>
    </message>
    <message>
        <source>A dependent type lacks the keyword typename</source>
        <translation>依赖类型缺少关键字 typename</translation>
    </message>
    <message>
        <source>nvcc can look the name up when it instantiates the template. Clang needs to know before.</source>
        <translation>nvcc 可以在实例化模板时查找该名称。Clang 则需要事先知道。</translation>
    </message>
    <message>
        <source>Add %1.</source>
        <translation>请添加 %1。</translation>
    </message>
    <message>
        <source>A member of a dependent base class lacks this-&gt;</source>
        <translation>依赖基类的成员缺少 this-&gt;</translation>
    </message>
    <message>
        <source>A dependent template lacks the keyword template</source>
        <translation>依赖模板缺少关键字 template</translation>
    </message>
    <message>
        <source>The keyword template precedes a name without template arguments</source>
        <translation>关键字 template 位于不带模板实参的名称之前</translation>
    </message>
    <message>
        <source>nvcc ignores the keyword. Clang refuses it.</source>
        <translation>nvcc 会忽略该关键字。Clang 则拒绝它。</translation>
    </message>
    <message>
        <source>Remove %1.</source>
        <translation>请删除 %1。</translation>
    </message>
    <message>
        <source>A variable is declared register</source>
        <translation>变量被声明为 register</translation>
    </message>
    <message>
        <source>A macro follows a string without a space</source>
        <translation>宏紧跟在字符串之后，中间没有空格</translation>
    </message>
    <message>
        <source>nvcc expands the macro. Clang takes it for the suffix of a user-defined literal.</source>
        <translation>nvcc 会展开该宏。Clang 则把它当作用户定义字面量的后缀。</translation>
    </message>
    <message>
        <source>Add a space.</source>
        <translation>请添加一个空格。</translation>
    </message>
    <message>
        <source>A CUdeviceptr is used as a number</source>
        <translation>CUdeviceptr 被当作数值使用</translation>
    </message>
    <message>
        <source>It is an integer in CUDA, but hipDeviceptr_t is a void pointer.</source>
        <translation>它在 CUDA 中是整数，而 hipDeviceptr_t 是 void 指针。</translation>
    </message>
    <message>
        <source>The translation makes this edit.</source>
        <translation>转换会进行这项修改。</translation>
    </message>
    <message>
        <source>No one edit suits every use of this macro or template.</source>
        <translation>没有一种修改能适用于该宏或模板的所有用法。</translation>
    </message>
    <message>
        <source>Pass NVTX&apos;s ranges and marks on to ROCTx, without their colours and payloads</source>
        <translation>把 NVTX 的区间和标记传给 ROCTx，不含颜色和负载</translation>
    </message>
    <message>
        <source>AMD GPUs have no instruction that works like %1.</source>
        <translation>AMD GPU 没有与 %1 工作方式相同的指令。</translation>
    </message>
    <message>
        <source>The fix comes close to the PTX. %1</source>
        <translation>该修复与 PTX 近似。%1</translation>
    </message>
    <message>
        <source>An empty asm statement has NVIDIA&apos;s register constraints</source>
        <translation>空的 asm 语句使用了 NVIDIA 的寄存器约束</translation>
    </message>
    <message>
        <source>The translation uses the constraint &quot;v&quot;, which is a register of each lane.</source>
        <translation>转换改用约束“v”，即每个 lane 各自的寄存器。</translation>
    </message>
    <message>
        <source>On AMD, &quot;r&quot; is a register that all lanes share, and the other constraints do not exist.</source>
        <translation>在 AMD 上，“r”是所有 lane 共享的寄存器，其他约束则不存在。</translation>
    </message>
    <message>
        <source>Replace the PTX with C++ that comes close</source>
        <translation>用近似的 C++ 替换 PTX</translation>
    </message>
    <message>
        <source>%1 may wait for a thread of its own wavefront</source>
        <translation>%1 可能会等待同一 wavefront 中的线程</translation>
    </message>
    <message>
        <source>Make the threads that wait and those that they wait for fill separate wavefronts, of up to 64 threads each, or let all of them arrive before they branch.</source>
        <translation>请让等待的线程和被等待的线程分别占满不同的 wavefront（每个最多 64 个线程），或让所有线程在分支之前到达。</translation>
    </message>
    <message>
        <source>%1 lets a warp&apos;s lanes meet from two branches</source>
        <translation>%1 让一个 warp 的 lane 从两个分支汇合</translation>
    </message>
    <message>
        <source>Move the call out of the branches, so that all lanes make it together.</source>
        <translation>请把该调用移出分支，使所有 lane 一起执行它。</translation>
    </message>
    <message>
        <source>The lanes of a warp take different branches here.</source>
        <translation>一个 warp 的 lane 在此处进入不同的分支。</translation>
    </message>
    <message>
        <source>In CUDA, %1 waits here for the lanes in the other branch.</source>
        <translation>在 CUDA 中，%1 在此处等待另一分支中的 lane。</translation>
    </message>
    <message>
        <source>AMD GPUs have no independent thread scheduling, so one branch ends before the other starts.</source>
        <translation>AMD GPU 没有独立线程调度，因此一个分支结束后另一个才会开始。</translation>
    </message>
    <message>
        <source>Compute it from threadIdx, blockIdx, blockDim and gridDim, or call sync().</source>
        <translation>请根据 threadIdx、blockIdx、blockDim 和 gridDim 计算，或调用 sync()。</translation>
    </message>
    <message>
        <source>shuffles of structs</source>
        <translation>结构体的 shuffle</translation>
    </message>
    <message>
        <source>Shuffle each member by itself.</source>
        <translation>请对每个成员分别执行 shuffle。</translation>
    </message>
    <message>
        <source>The rank and the size of the grid have 64 bits in CUDA and 32 in HIP, so arithmetic on them wraps sooner.</source>
        <translation>网格的序号和大小在 CUDA 中为 64 位，在 HIP 中为 32 位，因此相关运算会更早回绕。</translation>
    </message>
    <message>
        <source>HIP does not number the groups of a binary partition.</source>
        <translation>HIP 不为二元划分得到的各组编号。</translation>
    </message>
    <message>
        <source>The size of a tile is not a constant expression in HIP.</source>
        <translation>在 HIP 中，tile 的大小不是常量表达式。</translation>
    </message>
    <message>
        <source>HIP lacks this member for a const block.</source>
        <translation>HIP 对 const 的线程块没有此成员。</translation>
    </message>
    <message>
        <source>tiles of 64 threads</source>
        <translation>64 个线程的 tile</translation>
    </message>
    <message>
        <source>HIP gives a host compiler no __align__</source>
        <translation>HIP 不为主机编译器提供 __align__</translation>
    </message>
    <message>
        <source>HIP&apos;s vector types are missing or unaligned in C</source>
        <translation>HIP 的向量类型在 C 中缺失或未对齐</translation>
    </message>
    <message>
        <source>Include hip_compat/host_types.h before HIP&apos;s headers.</source>
        <translation>请在 HIP 的头文件之前包含 hip_compat/host_types.h。</translation>
    </message>
    <message>
        <source>Only HIP&apos;s device code has this macro.</source>
        <translation>只有 HIP 的设备代码才有该宏。</translation>
    </message>
    <message>
        <source>A struct that holds a vector would have another layout in C than in the kernels.</source>
        <translation>含有向量的结构体在 C 中的布局会与内核中的不同。</translation>
    </message>
    <message>
        <source>ROCm does not include libcu++</source>
        <translation>ROCm 不包含 libcu++</translation>
    </message>
    <message>
        <source>The translation takes these names from hip_compat::cuda. Asynchronous copies are done at once there.</source>
        <translation>转换从 hip_compat::cuda 获取这些名称。其中的异步复制会立即完成。</translation>
    </message>
    <message>
        <source>Clang refuses this host file, and GCC accepts it.</source>
        <translation>Clang 拒绝该主机文件，而 GCC 接受它。</translation>
    </message>
    <message>
        <source>Device code calls %1, which is a host function</source>
        <translation>设备代码调用了主机函数 %1</translation>
    </message>
    <message>
        <source>Declare it __host__ __device__, or move the call to host code.</source>
        <translation>请把它声明为 __host__ __device__，或把调用移到主机代码中。</translation>
    </message>
    <message>
        <source>Host code uses %1, which exists only on the device</source>
        <translation>主机代码使用了仅存在于设备上的 %1</translation>
    </message>
    <message>
        <source>Declare the caller __device__, or put the use under #ifdef __HIP_DEVICE_COMPILE__.</source>
        <translation>请把调用方声明为 __device__，或把该用法放在 #ifdef __HIP_DEVICE_COMPILE__ 之下。</translation>
    </message>
    <message>
        <source>%1 takes another number of arguments in HIP</source>
        <translation>%1 在 HIP 中的参数个数不同</translation>
    </message>
    <message>
        <source>Compare the call with the declaration in ROCm&apos;s header, and add or drop the argument.</source>
        <translation>请对照 ROCm 头文件中的声明，添加或去掉该参数。</translation>
    </message>
    <message>
        <source>%1 is passed %2 where it takes %3</source>
        <translation>传给 %1 的是 %2，而它需要 %3</translation>
    </message>
    <message>
        <source>Convert the argument, after checking that HIP gives it the same meaning.</source>
        <translation>请先确认该参数在 HIP 中含义相同，再对其进行转换。</translation>
    </message>
    <message>
        <source>No overload of %1 fits the arguments</source>
        <translation>%1 没有与参数匹配的重载</translation>
    </message>
    <message>
        <source>HIP may lack this overload. Convert the arguments to types that it has one for.</source>
        <translation>HIP 可能没有该重载。请把参数转换为它所支持的类型。</translation>
    </message>
    <message>
        <source>Several overloads of %1 fit equally well</source>
        <translation>%1 有多个重载同样匹配</translation>
    </message>
    <message>
        <source>HIP may declare one that the project also has. Cast the arguments, or rename your overload.</source>
        <translation>HIP 可能声明了项目中也有的重载。请强制转换参数，或重命名您的重载。</translation>
    </message>
    <message>
        <source>%1 is declared twice in ways that clash</source>
        <translation>%1 有两处相互冲突的声明</translation>
    </message>
    <message>
        <source>If HIP has it already, leave yours out with #ifndef __HIP_PLATFORM_AMD__, or rename it.</source>
        <translation>如果 HIP 已有该声明，请用 #ifndef __HIP_PLATFORM_AMD__ 排除您的声明，或将其重命名。</translation>
    </message>
    <message>
        <source>%2 has no member %1 in HIP</source>
        <translation>%2 在 HIP 中没有成员 %1</translation>
    </message>
    <message>
        <source>Inline assembly is written for NVIDIA GPUs</source>
        <translation>内联汇编是为 NVIDIA GPU 编写的</translation>
    </message>
    <message>
        <source>Replace it with a built-in or with plain C++.</source>
        <translation>请用内置函数或普通 C++ 替换它。</translation>
    </message>
    <message>
        <source>%1 is not defined in the unit&apos;s device code</source>
        <translation>%1 未在该单元的设备代码中定义</translation>
    </message>
    <message>
        <source>Move its definition into a header, or build with relocatable device code (-fgpu-rdc).</source>
        <translation>请把其定义移到头文件中，或使用可重定位设备代码（-fgpu-rdc）构建。</translation>
    </message>
    <message>
        <source>A goto or case label jumps past an initialised variable</source>
        <translation>goto 或 case 标签跳过了已初始化的变量</translation>
    </message>
    <message>
        <source>nvcc only warns. Put the variable in a block of its own, or declare it before the jump.</source>
        <translation>nvcc 只给出警告。请把该变量放进单独的代码块，或在跳转之前声明它。</translation>
    </message>
    <message>
        <source>A variable in GPU memory needs a constructor to run</source>
        <translation>GPU 内存中的变量需要运行构造函数</translation>
    </message>
    <message>
        <source>Give it a constant initialiser or none, and fill it from the host or in a kernel.</source>
        <translation>请使用常量初始化器或不做初始化，并从主机端或在内核中填充它。</translation>
    </message>
    <message>
        <source>A static assertion fails for AMD: %1</source>
        <translation>静态断言在 AMD 上失败：%1</translation>
    </message>
    <message>
        <source>Check what it assumes about sizes, alignments or the warp size.</source>
        <translation>请检查它对大小、对齐或 warp 大小所做的假设。</translation>
    </message>
    <message>
        <source>A value that must be a constant is not one for Clang</source>
        <translation>必须为常量的值在 Clang 中不是常量</translation>
    </message>
    <message>
        <source>Replace the built-in or the call with a constexpr value.</source>
        <translation>请用 constexpr 值替换该内置量或调用。</translation>
    </message>
    <message>
        <source>Two types that fit in CUDA do not fit in HIP</source>
        <translation>在 CUDA 中兼容的两个类型在 HIP 中不兼容</translation>
    </message>
    <message>
        <source>Clang&apos;s error names both. Add a conversion, after checking that it keeps the value.</source>
        <translation>Clang 的错误信息给出了这两个类型。请先确认值不会改变，再添加转换。</translation>
    </message>
    <message>
        <source>%1 is not available on this target</source>
        <translation>%1 在该目标上不可用</translation>
    </message>
    <message>
        <source>Use another target, or rewrite the code without it.</source>
        <translation>请换用其他目标，或改写代码以不再使用它。</translation>
    </message>
    <message>
        <source>A kernel needs more memory than the target has</source>
        <translation>内核所需的内存超过了目标的容量</translation>
    </message>
    <message>
        <source>Make its local or shared arrays smaller, or move them to global memory.</source>
        <translation>请缩小其局部数组或共享数组，或把它们移到全局内存。</translation>
    </message>
    <message>
        <source>Clang gives the warning %1, which the build makes an error</source>
        <translation>Clang 给出警告 %1，而构建将其视为错误</translation>
    </message>
    <message>
        <source>Mend the code, or turn that warning off for the HIP build.</source>
        <translation>请修正代码，或在 HIP 构建中关闭该警告。</translation>
    </message>
    <message>
        <source>Portside knows no remedy for this error. The steps show how Clang got there.</source>
        <translation>Portside 不知道该错误的解决办法。各步骤显示了 Clang 是如何到达此处的。</translation>
    </message>
    <message>
        <source>Include the header that declares it, which nvcc&apos;s headers may have brought along. If the project declares it, check the #if around that declaration.</source>
        <translation>请包含声明它的头文件，nvcc 的头文件可能顺带包含了它。如果是项目自己声明的，请检查该声明外的 #if。</translation>
    </message>
    <message>
        <source>The build compiles it only with other options. Its own were read from %1.</source>
        <translation>构建仅在使用其他选项时才编译它。它自己的选项读取自 %1。</translation>
    </message>
    <message>
        <source>**What breaks.** HIP&apos;s cooperative groups lack some of CUDA&apos;s features: `reduce`, scans, `memcpy_async`, clusters, `labeled_partition`, `invoke_one`, shuffles of structs, tiles above 64 threads and members such as `block_rank`. Code that uses them does not compile. A tile of 64 threads compiles for a 32-lane target, and gives wrong results there. A thread&apos;s rank in the grid has only 32 bits.</source>
        <translation>**问题所在。** HIP 的协作组缺少 CUDA 的部分功能：`reduce`、扫描、`memcpy_async`、集群、`labeled_partition`、`invoke_one`、结构体的 shuffle、超过 64 个线程的 tile，以及 `block_rank` 等成员。使用它们的代码无法编译。64 个线程的 tile 可以为 32 通道的目标编译，但会在其上给出错误结果。线程在网格中的序号只有 32 位。</translation>
    </message>
    <message>
        <source>**Fix.** The translation uses the cooperative groups of its support headers in place of HIP&apos;s. They have all of this except clusters. Code that uses clusters needs another way to share data between blocks.</source>
        <translation>**修复。** 转换使用其支持头文件中的协作组取代 HIP 的协作组。除集群外，上述功能都已具备。使用集群的代码需要另一种在线程块之间共享数据的方式。</translation>
    </message>
    <message>
        <source>**Where.** gfx942 and gfx950. On gfx90a, linear filtering of floats has been refused, and layered arrays that were written through a surface have read back wrongly. On targets with the hardware, HIP&apos;s surface functions lack boundary modes, its handles are pointers where CUDA&apos;s are integers, and a texture reference&apos;s settings count only when it is bound.</source>
        <translation>**影响范围。** gfx942 和 gfx950。在 gfx90a 上，浮点数的线性滤波曾被拒绝，通过表面写入的分层数组曾读回错误的值。在具备该硬件的目标上，HIP 的表面函数没有边界模式，其句柄是指针而 CUDA 的是整数，纹理引用的设置只在绑定时生效。</translation>
    </message>
    <message>
        <source>**Source.** `__HIP_NO_IMAGE_SUPPORT` in the ROCm 7.2.4 headers. For gfx90a, the porting notes of AMD&apos;s MOAT project.</source>
        <translation>**来源。** ROCm 7.2.4 头文件中的 `__HIP_NO_IMAGE_SUPPORT`。gfx90a 的情况来自 AMD MOAT 项目的移植笔记。</translation>
    </message>
    <message>
        <source>**Fix.** The translation makes the edit that standard C++ needs, which does not change what nvcc computes. Where a macro or a template needs different edits for its uses, edit it yourself.</source>
        <translation>**修复。** 转换会进行标准 C++ 所需的修改，这不会改变 nvcc 的计算结果。如果宏或模板的不同用法需要不同的修改，请自行修改。</translation>
    </message>
    <message>
        <source>**Evidence that closes it.** A passing check. For a vector with a single value, a test.</source>
        <translation>**关闭所需证据。** 通过的检查。对于只有一个值的向量，需要测试。</translation>
    </message>
    <message>
        <source>**Fix.** The translation replaces a whole `asm` statement where C++ has the same effect. Where C++ only comes close, as for approximate instructions and clocks, a fix says how it differs. For a statement that stays, the finding says why and names an equivalent. Matrix, bulk-copy and cluster instructions need a redesign.</source>
        <translation>**修复。** 只要 C++ 的效果相同，转换就会替换整条 `asm` 语句。C++ 只能近似时（如近似指令和时钟），修复会说明差别。对于保留的语句，发现项会说明原因并给出等效写法。矩阵、批量复制和集群指令需要重新设计。</translation>
    </message>
    <message>
        <source>HIP lacks this function for a signed long long.</source>
        <translation>HIP 没有适用于有符号 long long 的此函数。</translation>
    </message>
    <message>
        <source>HIP has no asynchronous copies to shared memory. The replacement copies at once, so nothing overlaps with the copy.</source>
        <translation>HIP 没有到共享内存的异步复制。替代实现会立即复制，因此没有工作与复制重叠。</translation>
    </message>
    <message>
        <source>HIP has no barriers at which a thread arrives and waits later. The replacement counts in shared memory.</source>
        <translation>HIP 没有可让线程先到达、稍后再等待的屏障。替代实现在共享内存中计数。</translation>
    </message>
    <message>
        <source>HIP has only the plain four-element type, which is aligned to 32 bytes.</source>
        <translation>HIP 只有普通的四元素类型，按 32 字节对齐。</translation>
    </message>
    <message>
        <source>It gives the name of the status, not a sentence.</source>
        <translation>它给出的是状态的名称，而不是一句说明。</translation>
    </message>
    <message>
        <source>this_thread</source>
        <translation>this_thread</translation>
    </message>
    <message>
        <source>the constant 32</source>
        <translation>常量 32</translation>
    </message>
    <message>
        <source>reads the warp size</source>
        <translation>读取 warp 大小</translation>
    </message>
    <message>
        <source>It is the warp&apos;s index in its block, so warps of different blocks on one multiprocessor can have the same number.</source>
        <translation>它是 warp 在线程块内的索引，因此同一多处理器上不同线程块的 warp 可能编号相同。</translation>
    </message>
    <message>
        <source>AMD&apos;s numbers are not contiguous and can exceed the number of multiprocessors, so they cannot index an array of that size.</source>
        <translation>AMD 的编号不连续，且可能超过多处理器的数量，因此不能用作该大小数组的索引。</translation>
    </message>
    <message>
        <source>It counts the AMD GPU&apos;s clock cycles, so durations differ.</source>
        <translation>它统计的是 AMD GPU 的时钟周期，因此时长会不同。</translation>
    </message>
    <message>
        <source>It is AMD&apos;s wall clock, taken to run at 100 MHz. It counts in steps of 10 ns, from another start.</source>
        <translation>它是 AMD 的挂钟计数器，按 100 MHz 计。它以 10 ns 为步长计数，起点也不同。</translation>
    </message>
    <message>
        <source>Both are approximations, so the last digits and the results for extreme arguments differ.</source>
        <translation>两者都是近似计算，因此末几位以及极端参数下的结果会不同。</translation>
    </message>
    <message>
        <source>All threads of the block must reach this very statement, whereas PTX lets warps meet at different ones.</source>
        <translation>线程块的所有线程都必须到达这同一条语句，而 PTX 允许各 warp 在不同的语句处会合。</translation>
    </message>
    <message>
        <source>Use cuda::barrier.</source>
        <translation>请使用 cuda::barrier。</translation>
    </message>
    <message>
        <source>%1 uses textures, which the target lacks</source>
        <translation>%1 使用了目标不具备的纹理</translation>
    </message>
    <message>
        <source>%1 uses texture features that have failed on gfx90a</source>
        <translation>%1 使用了曾在 gfx90a 上失败的纹理功能</translation>
    </message>
    <message>
        <source>%1 uses forms of the surface functions that HIP lacks</source>
        <translation>%1 使用了 HIP 所没有的 surface 函数形式</translation>
    </message>
    <message>
        <source>A value is converted to or from uint3</source>
        <translation>值与 uint3 之间发生了转换</translation>
    </message>
    <message>
        <source>HIP converts neither dim3 nor the indices to uint3, and no uint3 to dim3.</source>
        <translation>HIP 不能把 dim3 或索引转换为 uint3，也不能把 uint3 转换为 dim3。</translation>
    </message>
    <message>
        <source>Make the value from the three members.</source>
        <translation>请用三个成员构造该值。</translation>
    </message>
    <message>
        <source>#pragma unroll is not followed by a loop</source>
        <translation>#pragma unroll 之后不是循环</translation>
    </message>
    <message>
        <source>nvcc ignores the pragma. Clang refuses it.</source>
        <translation>nvcc 会忽略该 pragma。Clang 则拒绝它。</translation>
    </message>
    <message>
        <source>Cast it to an integer, and the result back.</source>
        <translation>请把它强制转换为整数，再把结果转换回来。</translation>
    </message>
    <message>
        <source>Give HIP&apos;s version instead, which is numbered differently</source>
        <translation>改为给出 HIP 的版本，其编号方式不同</translation>
    </message>
    <message>
        <source>Keep the CUDA sources, and make them build for both vendors</source>
        <translation>保留 CUDA 源码，并使其可为两家厂商构建</translation>
    </message>
    <message>
        <source>Where to write the pull request&apos;s description; beside the patch by default</source>
        <translation>拉取请求说明的写入位置；默认在补丁旁</translation>
    </message>
    <message>
        <source>Compile the single-source patch</source>
        <translation>编译单一源码补丁</translation>
    </message>
    <message>
        <source>Run the single-source patch</source>
        <translation>运行单一源码补丁</translation>
    </message>
    <message>
        <source>The pull request&apos;s description is in %1.</source>
        <translation>拉取请求的说明位于 %1。</translation>
    </message>
    <message>
        <source>The fix writes %1, which comes close. %2</source>
        <translation>该修复写入近似的 %1。%2</translation>
    </message>
    <message>
        <source>Use %1, which comes close</source>
        <translation>使用近似的 %1</translation>
    </message>
    <message>
        <source>Run all textures and surfaces in software, on every target. That is slower than texture hardware, and filtered values can differ in their last bits.</source>
        <translation>在所有目标上以软件方式运行全部纹理和表面。这比纹理硬件慢，且滤波后的值末几位可能不同。</translation>
    </message>
    <message>
        <source>No unit compiles this code, so the scan cannot tell whether the value is a number.</source>
        <translation>没有单元编译这段代码，因此扫描无法判断该值是否为数字。</translation>
    </message>
    <message>
        <source>%1 may exceed the shared memory limit</source>
        <translation>%1 可能超出共享内存上限</translation>
    </message>
    <message>
        <source>Make sure that the largest input fits, or choose the size by the device&apos;s limit.</source>
        <translation>确保最大的输入能够容纳，或按设备上限选择大小。</translation>
    </message>
    <message>
        <source>AMD GPUs allow 64 KiB per block, or 160 KiB on gfx950.</source>
        <translation>AMD GPU 每个线程块允许 64 KiB，gfx950 为 160 KiB。</translation>
    </message>
    <message>
        <source>For a float, NVIDIA flushes subnormal numbers to zero, and AMD keeps them.</source>
        <translation>对于 float，NVIDIA 将非规格化数清零，而 AMD 保留它们。</translation>
    </message>
    <message>
        <source>A struct holds a vector type that HIP aligns differently</source>
        <translation>结构体含有 HIP 对齐方式不同的向量类型</translation>
    </message>
    <message>
        <source>Make sure that no file, message or other language depends on the struct&apos;s layout.</source>
        <translation>确保没有文件、消息或其他语言依赖该结构体的布局。</translation>
    </message>
    <message>
        <source>%1 is aligned to 16 bytes in CUDA and to 32 in HIP, so the struct&apos;s size and offsets can change.</source>
        <translation>%1 在 CUDA 中按 16 字节对齐，在 HIP 中按 32 字节对齐，因此结构体的大小和偏移可能改变。</translation>
    </message>
    <message>
        <source>%1 lets the warps of a tile meet from different branches</source>
        <translation>%1 让一个 tile 的各线程束从不同分支汇合</translation>
    </message>
    <message>
        <source>%1 lets the warps of a block meet from different branches</source>
        <translation>%1 让一个线程块的各线程束从不同分支汇合</translation>
    </message>
    <message>
        <source>Move the call out of the branches, or make the condition the same for each run of 64 threads.</source>
        <translation>将调用移出分支，或使每连续 64 个线程的条件相同。</translation>
    </message>
    <message>
        <source>The threads of one wavefront may take different branches here.</source>
        <translation>同一波前的线程在此可能进入不同分支。</translation>
    </message>
    <message>
        <source>A wavefront runs one branch to its end before the other, so the kernel hangs, or reads values that are not yet written.</source>
        <translation>波前先将一个分支执行到底再执行另一个，因此内核会挂起，或读到尚未写入的值。</translation>
    </message>
    <message>
        <source>%1 reads an sRGB texture</source>
        <translation>%1 读取 sRGB 纹理</translation>
    </message>
    <message>
        <source>In software, sRGB follows its formula. NVIDIA&apos;s hardware has a coarser table, and differs by up to 0.009.</source>
        <translation>软件中的 sRGB 按公式计算。NVIDIA 的硬件使用较粗的查找表，相差最多 0.009。</translation>
    </message>
    <message>
        <source>Make sure that the results may differ by that much.</source>
        <translation>确认结果允许有这么大的差异。</translation>
    </message>
    <message>
        <source>%1 gives a texture&apos;s view a format</source>
        <translation>%1 为纹理视图指定了格式</translation>
    </message>
    <message>
        <source>In software, creating the texture fails if the view&apos;s format is not the array&apos;s.</source>
        <translation>在软件中，若视图格式与数组不同，创建纹理会失败。</translation>
    </message>
    <message>
        <source>Give the array the view&apos;s format, or convert the values in the kernel.</source>
        <translation>让数组使用视图的格式，或在内核中转换这些值。</translation>
    </message>
    <message>
        <source>%1 captures a graph in a program that creates textures</source>
        <translation>%1 在会创建纹理的程序中捕获图</translation>
    </message>
    <message>
        <source>In software, creating or destroying a texture or surface object allocates or frees device memory, which fails during a capture.</source>
        <translation>在软件中，创建或销毁纹理或表面对象会分配或释放设备内存，这在捕获期间会失败。</translation>
    </message>
    <message>
        <source>Make sure that no such object is created or destroyed until the capture ends.</source>
        <translation>确保在捕获结束前不创建或销毁此类对象。</translation>
    </message>
    <message>
        <source>%1 has an option BUILD_WITH_HIP of its own, so the CMake files are left as they are. Its HIP build must put hip_compat/include on the include path, and include hip_compat/cuda_to_hip.h.</source>
        <translation>%1 自带 BUILD_WITH_HIP 选项，因此 CMake 文件保持不变。其 HIP 构建必须将 hip_compat/include 加入包含路径，并包含 hip_compat/cuda_to_hip.h。</translation>
    </message>
    <message>
        <source>%1 is not valid CMake, so it has no switch for HIP.</source>
        <translation>%1 不是有效的 CMake，因此没有 HIP 开关。</translation>
    </message>
    <message>
        <source>%1 has a BUILD_WITH_HIP of its own, so it was left as it is.</source>
        <translation>%1 自带 BUILD_WITH_HIP，因此保持不变。</translation>
    </message>
    <message>
        <source>%1 compiles an extension at run time in a way that the patch does not adapt. Wrap that call as hip_torch.adapt_load does.</source>
        <translation>%1 在运行时编译扩展，补丁未适配这种方式。请仿照 hip_torch.adapt_load 包装该调用。</translation>
    </message>
    <message>
        <source>%1 downloads a wheel and asks for CUDA&apos;s version. Make it skip both where torch.version.hip is set.</source>
        <translation>%1 会下载 wheel 并查询 CUDA 版本。请在 torch.version.hip 已设置时跳过这两步。</translation>
    </message>
    <message>
        <source>No build file got a switch for HIP. hip_compat/README.md has the options to add.</source>
        <translation>没有构建文件获得 HIP 开关。需添加的选项见 hip_compat/README.md。</translation>
    </message>
    <message>
        <source>Nothing needs to change.</source>
        <translation>无需任何改动。</translation>
    </message>
    <message numerus="yes">
        <source>The patch changes %1 of %n line(s) of existing sources. It edits %2, adds %3, and applies %4.</source>
        <translation>
            <numerusform>补丁改动现有源码 %n 行中的 %1 行。它编辑 %2，新增 %3，并应用 %4。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n file(s)</source>
        <translation>
            <numerusform>%n 个文件</numerusform>
        </translation>
    </message>
    <message>
        <source>hip_compat covers the CUDA code that the translation knows.</source>
        <translation>hip_compat 已覆盖转换所知的 CUDA 代码。</translation>
    </message>
    <message>
        <source>hip_compat does not cover %1. Run portside translate --dual-build again, and apply its patch.</source>
        <translation>hip_compat 未覆盖 %1。请再次运行 portside translate --dual-build 并应用其补丁。</translation>
    </message>
    <message>
        <source>**Fix.** The fix runs all of the repository&apos;s textures, surfaces and arrays in software, on every target, and is slower than texture hardware. Arrays of a graphics API, gradients, C files and source strings need a rewrite, and have findings of their own, as do queries of the hardware&apos;s limits, sRGB, views with a format and the capture of graphs. Where the code uses handles as integers, the translation keeps them integers.</source>
        <translation>**修复。** 该修复在所有目标上以软件方式运行仓库中的全部纹理、表面和数组，比纹理硬件慢。图形 API 的数组、梯度、C 文件和源码字符串需要重写，并有各自的发现项；硬件上限查询、sRGB、带格式的视图以及图捕获也是如此。代码把句柄当作整数使用时，转换会保持其为整数。</translation>
    </message>
    <message>
        <source>**Fix.** The translation replaces most built-ins, such as `__dp4a` and the cache hints, and the finding is then handled. A replacement that only comes close is a fix, which says how it differs. Otherwise, use the workaround that the finding gives. If none is known, the suggested class is *currently blocked*: do without the feature, or record what would have to change.</source>
        <translation>**修复。** 转换会替换大多数内置函数，如 `__dp4a` 和缓存提示，此时发现项即为已处理。仅近似的替代以修复形式提供，并说明差异。否则请使用发现项给出的变通办法。若没有已知办法，建议类别为*当前受阻*：放弃该功能，或记录需要改变的条件。</translation>
    </message>
    <message>
        <source>**What breaks.** Floating-point sums depend on the order of their terms, which differs between GPUs. NVIDIA also flushes subnormal floats to zero, and AMD keeps them. `atomicAdd` may compile to a compare-and-swap loop, and the faster hardware instruction can give wrong results on managed or host memory.</source>
        <translation>**问题所在。** 浮点求和取决于各项的顺序，而顺序因 GPU 而异。NVIDIA 还会将非规格化浮点数清零，而 AMD 保留它们。`atomicAdd` 可能被编译为比较并交换循环，而更快的硬件指令在托管内存或主机内存上可能给出错误结果。</translation>
    </message>
    <message>
        <source>For bfloat16, HIP rounds to float first and then to bfloat16, which can give the wrong neighbour.</source>
        <translation>对于 bfloat16，HIP 先舍入到 float 再舍入到 bfloat16，可能得到错误的相邻值。</translation>
    </message>
    <message>
        <source>HIP has no test for global memory.</source>
        <translation>HIP 没有判断全局内存的函数。</translation>
    </message>
    <message>
        <source>HIP has no approximate hyperbolic tangent.</source>
        <translation>HIP 没有近似的双曲正切。</translation>
    </message>
    <message>
        <source>The fix is the accurate function, so the last digits differ from NVIDIA&apos;s approximation.</source>
        <translation>该修复使用精确函数，因此末几位与 NVIDIA 的近似值不同。</translation>
    </message>
    <message>
        <source>AMD GPUs keep constants and kernel arguments in global memory, so the fix is true for those too.</source>
        <translation>AMD GPU 将常量和内核参数放在全局内存中，因此该修复对它们也返回真。</translation>
    </message>
    <message>
        <source>The type is aligned to 32 bytes and not to 16, so a struct that holds one can change its layout, and a pointer that is cast to it needs that alignment.</source>
        <translation>该类型按 32 字节而非 16 字节对齐，因此含有它的结构体布局可能改变，转换为该类型的指针也需要这种对齐。</translation>
    </message>
    <message>
        <source>The finding to show, by id or unique id prefix</source>
        <translation>要显示的发现项，用 ID 或唯一的 ID 前缀指定</translation>
    </message>
    <message>
        <source>The link to their ticket; empty for none</source>
        <translation>其工单的链接；留空表示无</translation>
    </message>
    <message>
        <source>Also edit the other findings of the same cause</source>
        <translation>同时编辑同一根因的其他发现项</translation>
    </message>
    <message>
        <source>These functions have jumps that data-flow analysis does not follow, such as a goto that leads back: %1.</source>
        <translation>这些函数含有数据流分析不跟踪的跳转，例如向后的 goto：%1。</translation>
    </message>
    <message>
        <source>Sharing buffers with OpenGL needs a GPU that can draw</source>
        <translation>与 OpenGL 共享缓冲区需要能绘图的 GPU</translation>
    </message>
    <message>
        <source>Copy the data through the host to the GPU that draws.</source>
        <translation>经主机将数据复制到负责绘图的 GPU。</translation>
    </message>
    <message>
        <source>%1 compiles, but %2 cannot draw.</source>
        <translation>%1 可以编译，但 %2 不能绘图。</translation>
    </message>
    <message>
        <source>%1 calls the runtime from a stream&apos;s callback</source>
        <translation>%1 在流的回调中调用运行时</translation>
    </message>
    <message>
        <source>Hand that work to another thread.</source>
        <translation>将这项工作交给另一个线程。</translation>
    </message>
    <message>
        <source>The stream is given the callback here.</source>
        <translation>回调在此处交给流。</translation>
    </message>
    <message>
        <source>CUDA forbids such a call, and may return an error. HIP has deadlocked.</source>
        <translation>CUDA 禁止此类调用，并可能返回错误。HIP 曾因此死锁。</translation>
    </message>
    <message>
        <source>HIP has its own %1</source>
        <translation>HIP 自带 %1</translation>
    </message>
    <message>
        <source>Use HIP&apos;s, or rename this one.</source>
        <translation>使用 HIP 的版本，或将此函数改名。</translation>
    </message>
    <message>
        <source>The two definitions collide. They may treat a NaN differently.</source>
        <translation>两个定义相互冲突。它们对 NaN 的处理可能不同。</translation>
    </message>
    <message>
        <source>Linear filtering needs that hardware too, so plain loads cannot replace this texture.</source>
        <translation>线性滤波同样需要该硬件，因此普通加载无法替代此纹理。</translation>
    </message>
    <message>
        <source>%1 makes a texture whose pitch may not be aligned</source>
        <translation>%1 创建的纹理行距可能未对齐</translation>
    </message>
    <message>
        <source>AMD GPUs need a multiple of 256 bytes, where NVIDIA&apos;s need 32.</source>
        <translation>AMD GPU 要求 256 字节的倍数，而 NVIDIA 只要求 32。</translation>
    </message>
    <message>
        <source>extern device variables need relocatable device code</source>
        <translation>extern 设备变量需要可重定位设备代码</translation>
    </message>
    <message>
        <source>Build with -fgpu-rdc, or define the variable in each unit that uses it.</source>
        <translation>使用 -fgpu-rdc 构建，或在每个用到它的单元中定义该变量。</translation>
    </message>
    <message>
        <source>%1 does not define it. nvcc then makes a variable for that unit alone, and Clang leaves it undefined.</source>
        <translation>%1 未定义它。nvcc 会为该单元单独创建一个变量，而 Clang 使其保持未定义。</translation>
    </message>
    <message>
        <source>The grid has %1 blocks of %2 threads.</source>
        <translation>网格有 %1 个线程块，每块 %2 个线程。</translation>
    </message>
    <message>
        <source>The grid may have up to %1 blocks of %2 threads.</source>
        <translation>网格最多可有 %1 个线程块，每块 %2 个线程。</translation>
    </message>
    <message>
        <source>%1 can be launched with 2³² threads or more</source>
        <translation>%1 可能以 2³² 个或更多线程启动</translation>
    </message>
    <message>
        <source>Launch at most %1 blocks, and let each thread loop over the rest.</source>
        <translation>最多启动 %1 个线程块，并让每个线程循环处理其余部分。</translation>
    </message>
    <message>
        <source>HIP counts a dimension&apos;s threads in 32 bits.</source>
        <translation>HIP 用 32 位计数每个维度的线程。</translation>
    </message>
    <message>
        <source>%1 reuses CUB&apos;s storage with no barrier</source>
        <translation>%1 未加屏障就重用 CUB 的存储</translation>
    </message>
    <message>
        <source>Put __syncthreads() between the two calls.</source>
        <translation>在两次调用之间加入 __syncthreads()。</translation>
    </message>
    <message>
        <source>%1 uses the same storage just before.</source>
        <translation>%1 刚刚使用过同一存储。</translation>
    </message>
    <message>
        <source>CUB asks for a barrier too, but the race has shown only under hipCUB.</source>
        <translation>CUB 同样要求屏障，但该竞争只在 hipCUB 下出现过。</translation>
    </message>
    <message>
        <source>%1 uses a buffer that hipFFT may have overwritten</source>
        <translation>%1 使用了可能已被 hipFFT 覆盖的缓冲区</translation>
    </message>
    <message>
        <source>Transform a copy, if the input is read again.</source>
        <translation>若之后还要读取输入，请对副本做变换。</translation>
    </message>
    <message>
        <source>rocFFT may use the input of a transform as scratch space, even out of place.</source>
        <translation>rocFFT 可能把变换的输入用作临时空间，即使是非原位变换。</translation>
    </message>
    <message>
        <source>%1 is used again here.</source>
        <translation>%1 在此再次被使用。</translation>
    </message>
    <message>
        <source>%1 sorts from a bit other than the first</source>
        <translation>%1 未从最低位开始排序</translation>
    </message>
    <message>
        <source>Sort from bit 0, or shift the keys first.</source>
        <translation>从第 0 位开始排序，或先对键移位。</translation>
    </message>
    <message>
        <source>The first bit is %1.</source>
        <translation>起始位是 %1。</translation>
    </message>
    <message>
        <source>hipCUB has sorted wrongly when that is above 0.</source>
        <translation>该值大于 0 时，hipCUB 曾排序出错。</translation>
    </message>
    <message>
        <source>%1 may return before its copy has read the source</source>
        <translation>%1 可能在复制读取源数据之前返回</translation>
    </message>
    <message>
        <source>Wait for the stream before the source goes out of scope.</source>
        <translation>在源数据离开作用域之前等待该流。</translation>
    </message>
    <message>
        <source>%1 ends with the function.</source>
        <translation>%1 随函数结束而失效。</translation>
    </message>
    <message>
        <source>CUDA reads pageable memory before the call returns. HIP has read it later.</source>
        <translation>CUDA 在调用返回前读取可分页内存。HIP 曾在之后才读取。</translation>
    </message>
    <message>
        <source>Use an array of a fixed size</source>
        <translation>使用固定大小的数组</translation>
    </message>
    <message>
        <source>Memory from alloca has overlapped between the wavefronts of a block with more than about 200 threads.</source>
        <translation>在超过约 200 个线程的线程块中，alloca 的内存曾在各波前之间重叠。</translation>
    </message>
    <message>
        <source>%1 calls alloca in device code</source>
        <translation>%1 在设备代码中调用 alloca</translation>
    </message>
    <message>
        <source>%1 gives a kernel the host&apos;s address of registered memory</source>
        <translation>%1 把已注册内存的主机地址传给内核</translation>
    </message>
    <message>
        <source>Pass the pointer that cudaHostGetDevicePointer gives.</source>
        <translation>传入 cudaHostGetDevicePointer 给出的指针。</translation>
    </message>
    <message>
        <source>The memory is registered here.</source>
        <translation>内存在此注册。</translation>
    </message>
    <message>
        <source>On an AMD GPU it may have another address, and the kernel then faults.</source>
        <translation>在 AMD GPU 上它的地址可能不同，内核随之出错。</translation>
    </message>
    <message>
        <source>atomicMin and atomicMax may have no effect on managed memory</source>
        <translation>atomicMin 和 atomicMax 可能对托管内存无效</translation>
    </message>
    <message>
        <source>Keep these values in memory from cudaMalloc, or use a loop of atomicCAS.</source>
        <translation>将这些值放在 cudaMalloc 的内存中，或使用 atomicCAS 循环。</translation>
    </message>
    <message>
        <source>The same unit allocates managed memory.</source>
        <translation>同一单元分配了托管内存。</translation>
    </message>
    <message>
        <source>On gfx90a, %1 of integers has left managed memory unchanged.</source>
        <translation>在 gfx90a 上，整数的 %1 曾未改变托管内存。</translation>
    </message>
    <message>
        <source>%1 tests results of __fdividef for equality</source>
        <translation>%1 对 __fdividef 的结果做相等判断</translation>
    </message>
    <message>
        <source>Divide with /, or compare with a tolerance.</source>
        <translation>用 / 相除，或带容差比较。</translation>
    </message>
    <message>
        <source>The last bit of the quotient can differ under HIP, so the test may go the other way.</source>
        <translation>商的最后一位在 HIP 下可能不同，因此判断结果可能相反。</translation>
    </message>
    <message>
        <source>In %1 it divides data, perhaps as the bits in a word. Check that use before you change it.</source>
        <translation>在 %1 中它用于除数据，可能表示一个字的位数。修改前请核查这处用法。</translation>
    </message>
    <message>
        <source>It is also used in %1, where the analysis cannot tell whether it means the warp size.</source>
        <translation>它还用于 %1，分析无法判断那里是否表示线程束大小。</translation>
    </message>
    <message>
        <source>The code is in the macro %1: %2</source>
        <translation>代码位于宏 %1 中：%2</translation>
    </message>
    <message>
        <source>Its unit passes the check for %1, but no simulation agrees with CUDA: %2.</source>
        <translation>其单元通过了 %1 的检查，但没有与 CUDA 一致的模拟：%2。</translation>
    </message>
    <message>
        <source>Work Items in Markdown</source>
        <translation>Markdown 工作项</translation>
    </message>
    <message>
        <source>Work Items for Jira</source>
        <translation>Jira 工作项</translation>
    </message>
    <message>
        <source>GitLab Code Quality Report</source>
        <translation>GitLab 代码质量报告</translation>
    </message>
    <message>
        <source>A build for %1 that succeeds, or a test that passes there.</source>
        <translation>一次成功的 %1 构建，或在其上通过的测试。</translation>
    </message>
    <message>
        <source>A benchmark or a test on %1.</source>
        <translation>在 %1 上的基准测试或测试。</translation>
    </message>
    <message>
        <source>A test that passes on %1, or a simulation in which its kernels give the same results as CUDA.</source>
        <translation>在 %1 上通过的测试，或其内核与 CUDA 结果相同的模拟。</translation>
    </message>
    <message>
        <source>A test that passes on %1. Compiling is not enough.</source>
        <translation>在 %1 上通过的测试。仅能编译是不够的。</translation>
    </message>
    <message numerus="yes">
        <source>Confirm the %n finding(s) that the translation handles</source>
        <translation>
            <numerusform>确认由转换处理的 %n 个发现项</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n more line(s)</source>
        <translation>
            <numerusform>另有 %n 行</numerusform>
        </translation>
    </message>
    <message>
        <source>Appendix: the analyser&apos;s notes</source>
        <translation>附录：分析器的说明</translation>
    </message>
    <message>
        <source>How kernels were simulated</source>
        <translation>内核的模拟方式</translation>
    </message>
    <message>
        <source>The port is ready: all %1 conditions for it are met.</source>
        <translation>移植已就绪：全部 %1 项条件均已满足。</translation>
    </message>
    <message>
        <source>The port is not ready: it meets %1 of the %2 conditions.</source>
        <translation>移植尚未就绪：%2 项条件中满足 %1 项。</translation>
    </message>
    <message>
        <source>The port is not yet shown to be ready: it meets %1 of the %2 conditions.</source>
        <translation>尚未证明移植已就绪：%2 项条件中满足 %1 项。</translation>
    </message>
    <message>
        <source>This report assesses moving %1 from NVIDIA GPUs to AMD&apos;s %2.</source>
        <translation>本报告评估将 %1 从 NVIDIA GPU 迁移到 AMD 的 %2。</translation>
    </message>
    <message numerus="yes">
        <source>%1 of its %n source file(s) could be examined in full, so there may be problems that are not listed here.</source>
        <translation>
            <numerusform>其 %n 个源文件中有 %1 个得到完整分析，因此可能存在此处未列出的问题。</numerusform>
        </translation>
    </message>
    <message>
        <source>Whether the code compiles for AMD has not been checked.</source>
        <translation>尚未检查代码能否为 AMD 编译。</translation>
    </message>
    <message numerus="yes">
        <source>After translation, %1 of %n source file(s) compiled for AMD, and %2 failed.</source>
        <translation>
            <numerusform>转换后，%n 个源文件中有 %1 个可为 AMD 编译，%2 个失败。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>In a simulation without a GPU, %1 of %n GPU function(s) gave the same results as the NVIDIA code, and %2 did not.</source>
        <translation>
            <numerusform>在不使用 GPU 的模拟中，%n 个 GPU 函数中有 %1 个与 NVIDIA 代码结果相同，%2 个不同。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n GPU function(s) went untested, even in a simulation.</source>
        <translation>
            <numerusform>%n 个 GPU 函数未经测试，连模拟也没有。</numerusform>
        </translation>
    </message>
    <message>
        <source>These results rest on fixes that the team has not yet accepted.</source>
        <translation>这些结果依赖团队尚未接受的修复。</translation>
    </message>
    <message>
        <source>No result from an AMD GPU is on record, so this report says nothing about its speed.</source>
        <translation>没有来自 AMD GPU 的结果记录，因此本报告不涉及其速度。</translation>
    </message>
    <message>
        <source>The team&apos;s recommendation</source>
        <translation>团队的建议</translation>
    </message>
    <message>
        <source>Recommendation by %1</source>
        <translation>%1 的建议</translation>
    </message>
    <message>
        <source>%1 (The procurement packet has it in full.)</source>
        <translation>%1（全文见采购材料包。）</translation>
    </message>
    <message>
        <source>What|Why it matters</source>
        <translation>事项|为何重要</translation>
    </message>
    <message>
        <source>misses the agreed speed</source>
        <translation>未达到约定的速度</translation>
    </message>
    <message numerus="yes">
        <source>%n source file(s) that failed to compile</source>
        <translation>
            <numerusform>%n 个编译失败的源文件</numerusform>
        </translation>
    </message>
    <message>
        <source>the program cannot be built until they do</source>
        <translation>在它们能编译之前，程序无法构建</translation>
    </message>
    <message>
        <source>must change before the program can be built</source>
        <translation>必须先修改，程序才能构建</translation>
    </message>
    <message>
        <source>What decides it</source>
        <translation>决定因素</translation>
    </message>
    <message>
        <source>No open finding in the examined code is known to block the port or to change its results.</source>
        <translation>在已分析的代码中，没有已知会阻塞移植或改变其结果的未解决发现项。</translation>
    </message>
    <message>
        <source>What evidence is missing</source>
        <translation>缺少哪些证据</translation>
    </message>
    <message>
        <source>Where it stands</source>
        <translation>现状</translation>
    </message>
    <message>
        <source>The appendix lists what was not examined, and why.</source>
        <translation>附录列出了未分析的内容及原因。</translation>
    </message>
    <message>
        <source>Failing at run time, and open</source>
        <translation>运行时失败且未解决</translation>
    </message>
    <message>
        <source>Ticket: %1</source>
        <translation>工单：%1</translation>
    </message>
    <message>
        <source>A recorded build of all the code for AMD, which someone else could repeat.</source>
        <translation>一次有记录、他人可复现的全部代码的 AMD 构建。</translation>
    </message>
    <message>
        <source>Tests on the AMD GPU that show that the results are right.</source>
        <translation>在 AMD GPU 上证明结果正确的测试。</translation>
    </message>
    <message>
        <source>Speed measured on the AMD GPU, against a limit that was agreed.</source>
        <translation>在 AMD GPU 上测得的速度，并与约定的限值对照。</translation>
    </message>
    <message>
        <source>The AMD software versions and a plan for running them, with no blocker left.</source>
        <translation>AMD 软件版本及其运维计划，且不再有阻塞项。</translation>
    </message>
    <message>
        <source>Tests that show that the code still works on NVIDIA GPUs, as a way back.</source>
        <translation>证明代码仍可在 NVIDIA GPU 上运行的测试，作为退路。</translation>
    </message>
    <message>
        <source>%1?</source>
        <translation>%1？</translation>
    </message>
    <message>
        <source>By class</source>
        <translation>按类别</translation>
    </message>
    <message>
        <source>By owner</source>
        <translation>按负责人</translation>
    </message>
    <message>
        <source>By folder</source>
        <translation>按文件夹</translation>
    </message>
    <message>
        <source>blocks the port</source>
        <translation>阻塞移植</translation>
    </message>
    <message>
        <source>gave wrong results in a simulation</source>
        <translation>在模拟中给出了错误结果</translation>
    </message>
    <message>
        <source>marked as critical</source>
        <translation>被标记为关键</translation>
    </message>
    <message>
        <source>can give wrong results without an error</source>
        <translation>可能不报错却给出错误结果</translation>
    </message>
    <message>
        <source>can fail when the program runs</source>
        <translation>程序运行时可能失败</translation>
    </message>
    <message>
        <source>may behave differently; a test must show</source>
        <translation>行为可能不同；需由测试确认</translation>
    </message>
    <message>
        <source>What|Why</source>
        <translation>事项|原因</translation>
    </message>
    <message>
        <source>Open findings that need a person (blue) + those that the translation handles (grey). A class with a question mark is only suggested.</source>
        <translation>需要人工处理的未解决发现项（蓝色）+ 由转换处理的发现项（灰色）。带问号的类别仅为建议。</translation>
    </message>
    <message numerus="yes">
        <source>The open ones have %n cause(s).</source>
        <translation>
            <numerusform>未解决的发现项有 %n 个根因。</numerusform>
        </translation>
    </message>
    <message>
        <source>Show the Units</source>
        <translation>显示单元</translation>
    </message>
    <message>
        <source>From checkout to evidence, with fixes that are not yet accepted</source>
        <translation>从检出到证据（含尚未接受的修复）</translation>
    </message>
    <message>
        <source>From checkout to evidence</source>
        <translation>从检出到证据</translation>
    </message>
    <message>
        <source>Set up</source>
        <translation>已配置</translation>
    </message>
    <message numerus="yes">
        <source>%1 of %n unit(s) with the build&apos;s own options</source>
        <translation>
            <numerusform>%n 个单元中 %1 个使用构建自身的选项</numerusform>
        </translation>
    </message>
    <message>
        <source>Project Settings…</source>
        <translation>项目设置…</translation>
    </message>
    <message>
        <source>Configure…</source>
        <translation>配置…</translation>
    </message>
    <message>
        <source>Examined</source>
        <translation>已分析</translation>
    </message>
    <message numerus="yes">
        <source>%1 of %n unit(s) parsed in full</source>
        <translation>
            <numerusform>%n 个单元中 %1 个已完整解析</numerusform>
        </translation>
    </message>
    <message>
        <source>Compiles</source>
        <translation>可编译</translation>
    </message>
    <message numerus="yes">
        <source>%1 of %n unit(s); not checked yet</source>
        <translation>
            <numerusform>%n 个单元中的 %1 个；尚未检查</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 of %n unit(s)</source>
        <translation>
            <numerusform>%n 个单元中的 %1 个</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 failed</source>
        <translation>%1 个失败</translation>
    </message>
    <message>
        <source>Run the Check</source>
        <translation>运行检查</translation>
    </message>
    <message>
        <source>Show the Errors</source>
        <translation>显示错误</translation>
    </message>
    <message>
        <source>Export the Patch…</source>
        <translation>导出补丁…</translation>
    </message>
    <message>
        <source>Same answers</source>
        <translation>结果相同</translation>
    </message>
    <message numerus="yes">
        <source>%1 of %n kernel(s); none simulated yet</source>
        <translation>
            <numerusform>%n 个内核中的 %1 个；尚未模拟</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 of %n kernel(s); the simulator could run none</source>
        <translation>
            <numerusform>%n 个内核中的 %1 个；模拟器均无法运行</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 of %n kernel(s), simulated on the CPU</source>
        <translation>
            <numerusform>%n 个内核中的 %1 个，在 CPU 上模拟</numerusform>
        </translation>
    </message>
    <message>
        <source>Simulate</source>
        <translation>模拟</translation>
    </message>
    <message>
        <source>Show the Kernels</source>
        <translation>显示内核</translation>
    </message>
    <message>
        <source>Triaged</source>
        <translation>已分类</translation>
    </message>
    <message numerus="yes">
        <source>%1 of %n finding(s) for a person</source>
        <translation>
            <numerusform>%n 个需人工处理的发现项中的 %1 个</numerusform>
        </translation>
    </message>
    <message>
        <source>Triage the Rest</source>
        <translation>分类其余项</translation>
    </message>
    <message>
        <source>Show the Findings</source>
        <translation>显示发现项</translation>
    </message>
    <message>
        <source>Validated on hardware</source>
        <translation>已在硬件上验证</translation>
    </message>
    <message numerus="yes">
        <source>%1 of %n condition(s): results, speed, NVIDIA fallback</source>
        <translation>
            <numerusform>%n 项条件中的 %1 项：结果、速度、NVIDIA 回退</numerusform>
        </translation>
    </message>
    <message>
        <source>Add Evidence</source>
        <translation>添加证据</translation>
    </message>
    <message numerus="yes">
        <source>%1, and %n more of the same cause</source>
        <translation>
            <numerusform>%1，以及同一根因的另外 %n 项</numerusform>
        </translation>
    </message>
    <message>
        <source>Title and recommendation</source>
        <translation>标题与建议</translation>
    </message>
    <message>
        <source>title</source>
        <translation>标题</translation>
    </message>
    <message>
        <source>organisation</source>
        <translation>组织</translation>
    </message>
    <message>
        <source>author</source>
        <translation>作者</translation>
    </message>
    <message>
        <source>recommendation</source>
        <translation>建议</translation>
    </message>
    <message>
        <source>The ticket &quot;%1&quot; is not a link. Give its address, starting with https://.</source>
        <translation>工单“%1”不是链接。请给出以 https:// 开头的地址。</translation>
    </message>
    <message>
        <source>Ticket</source>
        <translation>工单</translation>
    </message>
    <message>
        <source>Cause</source>
        <translation>根因</translation>
    </message>
    <message>
        <source>From</source>
        <translation>来自</translation>
    </message>
    <message>
        <source>**What breaks.** Code that shares buffers or images with OpenGL compiles, but Instinct GPUs cannot draw.</source>
        <translation>**问题所在。** 与 OpenGL 共享缓冲区或图像的代码可以编译，但 Instinct GPU 不能绘图。</translation>
    </message>
    <message>
        <source>**Where.** All Instinct GPUs, under every version of ROCm.</source>
        <translation>**影响范围。** 所有 Instinct GPU，任何 ROCm 版本。</translation>
    </message>
    <message>
        <source>**Fix.** Copy the data through the host to the GPU that draws, or build without the display.</source>
        <translation>**修复。** 经主机将数据复制到负责绘图的 GPU，或构建时去掉显示功能。</translation>
    </message>
    <message>
        <source>**Evidence that closes it.** A run on the machine that will show the results.</source>
        <translation>**关闭所需证据。** 在将要显示结果的机器上运行一次。</translation>
    </message>
    <message>
        <source>**Source.** AMD&apos;s MOAT project, on real ports under ROCm 7.2.1.</source>
        <translation>**来源。** AMD 的 MOAT 项目，基于 ROCm 7.2.1 下的真实移植。</translation>
    </message>
    <message>
        <source>**What breaks.** CUDA forbids calls of its runtime in a stream&apos;s callback, and may return an error. HIP has deadlocked. Only the callback&apos;s own code is examined, and not the functions and destructors that it calls.</source>
        <translation>**问题所在。** CUDA 禁止在流的回调中调用其运行时，并可能返回错误。HIP 曾因此死锁。只分析回调自身的代码，不分析它调用的函数和析构函数。</translation>
    </message>
    <message>
        <source>**Where.** Seen under ROCm 7.2.1. It is reported for every target.</source>
        <translation>**影响范围。** 见于 ROCm 7.2.1。对所有目标都会报告。</translation>
    </message>
    <message>
        <source>**Fix.** Hand that work to another thread.</source>
        <translation>**修复。** 将这项工作交给另一个线程。</translation>
    </message>
    <message>
        <source>**Evidence that closes it.** A test that reaches this code, on the target.</source>
        <translation>**关闭所需证据。** 在目标上执行到这段代码的测试。</translation>
    </message>
    <message>
        <source>**What breaks.** Overloads that are distinct in CUDA collide in HIP. HIP sometimes has one type where CUDA has two, such as `cudaError_t` and `CUresult`. It also defines `*`, `/`, `+=`, `-=`, `*=` and `/=` for `float2` and the other vector types, so every use of the project&apos;s own versions is ambiguous. A project&apos;s own `atomicMin` or `atomicMax` for floats collides with HIP&apos;s.</source>
        <translation>**问题所在。** 在 CUDA 中互不相同的重载在 HIP 中会冲突。CUDA 有两个类型的地方，HIP 有时只有一个，例如 `cudaError_t` 和 `CUresult`。HIP 还为 `float2` 等向量类型定义了 `*`、`/`、`+=`、`-=`、`*=` 和 `/=`，因此项目自有版本的每次使用都有歧义。项目自有的浮点 `atomicMin` 或 `atomicMax` 会与 HIP 的冲突。</translation>
    </message>
    <message>
        <source>**What breaks.** Without relocatable device code, nvcc takes `extern __device__` or `extern __constant__` as the definition of a variable for that unit alone. Clang leaves the variable undefined, and the link fails if a kernel uses it.</source>
        <translation>**问题所在。** 没有可重定位设备代码时，nvcc 把 `extern __device__` 或 `extern __constant__` 当作仅属于该单元的变量定义。Clang 使该变量保持未定义，若有内核使用它，链接就会失败。</translation>
    </message>
    <message>
        <source>**Where.** Every target. Seen under ROCm 7.2.1.</source>
        <translation>**影响范围。** 所有目标。见于 ROCm 7.2.1。</translation>
    </message>
    <message>
        <source>**Fix.** Build with `-fgpu-rdc`, or define the variable in each unit that uses it.</source>
        <translation>**修复。** 使用 `-fgpu-rdc` 构建，或在每个用到它的单元中定义该变量。</translation>
    </message>
    <message>
        <source>**Evidence that closes it.** A build that links.</source>
        <translation>**关闭所需证据。** 一次链接成功的构建。</translation>
    </message>
    <message>
        <source>**What breaks.** CUDA reads the second argument of `__launch_bounds__` as the minimum blocks per multiprocessor, but HIP reads it as the minimum wavefronts per execution unit. The compiler then limits registers for a different occupancy than intended. A second argument of 1 is harmless, and a third does not compile.</source>
        <translation>**问题所在。** CUDA 将 `__launch_bounds__` 的第二个参数理解为每个多处理器的最少线程块数，而 HIP 将其理解为每个执行单元的最少波前数。编译器因此按与预期不同的占用率限制寄存器。第二个参数为 1 时无害，第三个参数无法编译。</translation>
    </message>
    <message>
        <source>**What breaks.** HIP counts the threads of each dimension in 32 bits, so it refuses a launch whose blocks times threads reach 2³². Only a grid of a known size, or with a known cap, is reported.</source>
        <translation>**问题所在。** HIP 用 32 位计数每个维度的线程，因此会拒绝线程块数乘线程数达到 2³² 的启动。只报告大小已知或上限已知的网格。</translation>
    </message>
    <message>
        <source>**Where.** Every target. Documented for ROCm 7.2.</source>
        <translation>**影响范围。** 所有目标。见 ROCm 7.2 的文档。</translation>
    </message>
    <message>
        <source>**Fix.** Cap the grid lower, and let each thread loop over the rest.</source>
        <translation>**修复。** 降低网格上限，并让每个线程循环处理其余部分。</translation>
    </message>
    <message>
        <source>**Evidence that closes it.** A test with the largest input, on the target.</source>
        <translation>**关闭所需证据。** 在目标上使用最大输入的测试。</translation>
    </message>
    <message>
        <source>**Source.** The description of the launch functions in `hip_runtime_api.h`.</source>
        <translation>**来源。** `hip_runtime_api.h` 中对启动函数的说明。</translation>
    </message>
    <message>
        <source>**What breaks.** Two block collectives use the same `TempStorage` with no barrier between them. CUB asks for one, but such code often works on NVIDIA GPUs. Under hipCUB it has raced, even in a block of one wavefront.</source>
        <translation>**问题所在。** 两个线程块集合操作使用同一 `TempStorage`，中间没有屏障。CUB 要求有屏障，但此类代码在 NVIDIA GPU 上常能工作。在 hipCUB 下曾出现竞争，即使线程块只有一个波前。</translation>
    </message>
    <message>
        <source>**Fix.** Put `__syncthreads()` between the calls. That is right for both vendors.</source>
        <translation>**修复。** 在两次调用之间加入 `__syncthreads()`。这对两家厂商都是正确的。</translation>
    </message>
    <message>
        <source>**What breaks.** rocFFT may use the input of an out-of-place transform as scratch space. cuFFT does so only from complex to real. A call is reported if its function uses the input again, other than to overwrite or free it.</source>
        <translation>**问题所在。** rocFFT 可能把非原位变换的输入用作临时空间。cuFFT 只在复数到实数时这样做。若所在函数再次使用该输入（覆盖或释放除外），则报告该调用。</translation>
    </message>
    <message>
        <source>**Where.** Every target. Documented since ROCm 5.1.</source>
        <translation>**影响范围。** 所有目标。自 ROCm 5.1 起见于文档。</translation>
    </message>
    <message>
        <source>**Fix.** Transform a copy.</source>
        <translation>**修复。** 对副本做变换。</translation>
    </message>
    <message>
        <source>**Evidence that closes it.** A test with the real sizes, on the target, as rocFFT chooses its plan by them.</source>
        <translation>**关闭所需证据。** 在目标上使用真实尺寸的测试，因为 rocFFT 按尺寸选择方案。</translation>
    </message>
    <message>
        <source>**Source.** rocFFT&apos;s description of `rocfft_execute`.</source>
        <translation>**来源。** rocFFT 对 `rocfft_execute` 的说明。</translation>
    </message>
    <message>
        <source>**What breaks.** hipCUB&apos;s radix sort has sorted wrongly when `begin_bit` is above 0.</source>
        <translation>**问题所在。** `begin_bit` 大于 0 时，hipCUB 的基数排序曾出错。</translation>
    </message>
    <message>
        <source>**Fix.** Sort from bit 0, or shift the keys first. Sorting from bit 0 also orders the keys that were equal before.</source>
        <translation>**修复。** 从第 0 位开始排序，或先对键移位。从第 0 位排序也会为原先相等的键排出顺序。</translation>
    </message>
    <message>
        <source>**What breaks.** CUDA reads a pageable source before `cudaMemcpyAsync` returns. HIP has read it later, when a local variable may be gone.</source>
        <translation>**问题所在。** CUDA 在 `cudaMemcpyAsync` 返回前读取可分页的源数据。HIP 曾在之后才读取，那时局部变量可能已不存在。</translation>
    </message>
    <message>
        <source>**Fix.** Wait for the stream before the source goes out of scope, or keep the source longer.</source>
        <translation>**修复。** 在源数据离开作用域之前等待该流，或延长源数据的生存期。</translation>
    </message>
    <message>
        <source>**What breaks.** Memory from `alloca` in device code has overlapped between wavefronts, in blocks of more than about 200 threads. Threads then overwrite each other&apos;s values.</source>
        <translation>**问题所在。** 在超过约 200 个线程的线程块中，设备代码里 `alloca` 的内存曾在波前之间重叠。线程会因此相互覆盖数据。</translation>
    </message>
    <message>
        <source>**Where.** Seen on gfx90a under ROCm 7.2.1. It is reported for every target, as none is known to be safe.</source>
        <translation>**影响范围。** 见于 ROCm 7.2.1 下的 gfx90a。由于没有已知安全的目标，对所有目标都会报告。</translation>
    </message>
    <message>
        <source>**Fix.** Use an array of a fixed size. Where the size is a constant, a fix does that.</source>
        <translation>**修复。** 使用固定大小的数组。大小为常量时，可由修复完成。</translation>
    </message>
    <message>
        <source>**What breaks.** On most NVIDIA systems a kernel can use the host&apos;s address of memory from `cudaHostRegister`. Under HIP the device may see that memory at another address, and the kernel then faults.</source>
        <translation>**问题所在。** 在多数 NVIDIA 系统上，内核可以使用 `cudaHostRegister` 内存的主机地址。在 HIP 下，设备看到的地址可能不同，内核随之出错。</translation>
    </message>
    <message>
        <source>**Fix.** Pass the pointer that `cudaHostGetDevicePointer` gives. That is right for both vendors.</source>
        <translation>**修复。** 传入 `cudaHostGetDevicePointer` 给出的指针。这对两家厂商都是正确的。</translation>
    </message>
    <message>
        <source>**Source.** The description of `hipHostRegister` in `hip_runtime_api.h`.</source>
        <translation>**来源。** `hip_runtime_api.h` 中对 `hipHostRegister` 的说明。</translation>
    </message>
    <message>
        <source>**What breaks.** `atomicMin` and `atomicMax` of integers have had no effect on managed memory. They are reported in every unit that allocates such memory, as the scan rarely knows where a kernel&apos;s pointer comes from.</source>
        <translation>**问题所在。** 整数的 `atomicMin` 和 `atomicMax` 曾对托管内存无效。由于扫描很少知道内核指针的来源，凡分配此类内存的单元都会报告。</translation>
    </message>
    <message>
        <source>**Where.** Seen on gfx90a under ROCm 7.2.1. It is reported for all Instinct GPUs.</source>
        <translation>**影响范围。** 见于 ROCm 7.2.1 下的 gfx90a。对所有 Instinct GPU 都会报告。</translation>
    </message>
    <message>
        <source>**Fix.** Keep those values in memory from `cudaMalloc`, or use a loop of `atomicCAS`.</source>
        <translation>**修复。** 将这些值放在 `cudaMalloc` 的内存中，或使用 `atomicCAS` 循环。</translation>
    </message>
    <message>
        <source>**What breaks.** The last bit of a quotient from `__fdividef` can differ under HIP. A test of two such values for equality has gone the other way, and a loop whose bound depended on it ran for minutes.</source>
        <translation>**问题所在。** `__fdividef` 所得商的最后一位在 HIP 下可能不同。对两个此类值的相等判断曾得出相反结果，导致一个以其为边界的循环运行了数分钟。</translation>
    </message>
    <message>
        <source>**Fix.** Divide with `/`, or compare with a tolerance.</source>
        <translation>**修复。** 用 `/` 相除，或带容差比较。</translation>
    </message>
    <message>
        <source>There are more. The packet&apos;s blocker register names them all.</source>
        <translation>还有更多，材料包的阻塞项登记表列出了全部。</translation>
    </message>
    <message>
        <source>Stopping the build, and open</source>
        <translation>导致无法构建且未解决</translation>
    </message>
    <message>
        <source>To be confirmed, and open</source>
        <translation>待确认且未解决</translation>
    </message>
    <message>
        <source>This shard&apos;s results are in %1. Check without --shard to store them.</source>
        <translation>此分片的结果位于 %1。不带 --shard 再检查一次即可保存。</translation>
    </message>
    <message>
        <source>Only compile shard I of N into the cache, for a later check</source>
        <translation>只将 N 个分片中的第 I 个编译到缓存，供之后的检查使用</translation>
    </message>
    <message>
        <source>Some results from AMD GPUs are on record. They were measured elsewhere, and imported.</source>
        <translation>已有一些来自 AMD GPU 的结果记录。它们在别处测得后导入。</translation>
    </message>
    <message>
        <source>The translation takes the branch that nvcc takes with CUDA 13.</source>
        <translation>转换后的代码采用 nvcc 在 CUDA 13 下所采用的分支。</translation>
    </message>
    <message>
        <source>%1 not met</source>
        <translation>%1 项未满足</translation>
    </message>
    <message>
        <source>The branch for CUDA 13 uses %1, which cannot be translated.</source>
        <translation>针对 CUDA 13 的分支使用了无法转换的 %1。</translation>
    </message>
    <message>
        <source>HIP&apos;s __launch_bounds__ is a macro, so a comma between template arguments starts a third argument. Put the expression in parentheses.</source>
        <translation>HIP 的 __launch_bounds__ 是宏，模板参数之间的逗号会引出第三个参数。请给该表达式加上括号。</translation>
    </message>
    <message>
        <source>%1 includes %2, which HIP lacks</source>
        <translation>%1 包含了 HIP 没有的 %2</translation>
    </message>
    <message>
        <source>Remove the include, or move it to the files that use WMMA.</source>
        <translation>请删除该 #include，或将其移到使用 WMMA 的文件中。</translation>
    </message>
    <message>
        <source>This file does not use WMMA itself.</source>
        <translation>此文件本身未使用 WMMA。</translation>
    </message>
    <message>
        <source>Decide whether the port keeps these types. If so, test __HIP_PLATFORM_AMD__ too.</source>
        <translation>请决定移植是否保留这些类型。若保留，请同时检测 __HIP_PLATFORM_AMD__。</translation>
    </message>
    <message>
        <source>The host raises the kernel&apos;s limit to %1 bytes.</source>
        <translation>主机将该内核的上限提高到 %1 字节。</translation>
    </message>
    <message>
        <source>%1 is allowed more shared memory than the target has</source>
        <translation>%1 获准使用的共享内存超过了目标的容量</translation>
    </message>
    <message>
        <source>Raise the limit only to what the launch uses, and make sure that this fits.</source>
        <translation>只将上限提高到启动实际使用的大小，并确保该大小不超出容量。</translation>
    </message>
    <message>
        <source>%1 builds a mask of 32 bits, which is combined with one of 64 lanes.</source>
        <translation>%1 生成 32 位掩码，却与 64 个 lane 的掩码一起运算。</translation>
    </message>
    <message>
        <source>%1 is linked, and must be replaced</source>
        <translation>%1 已被链接，必须替换</translation>
    </message>
    <message>
        <source>The host raises the kernel&apos;s limit to a size that the scan could not determine.</source>
        <translation>主机将内核的上限提高到扫描无法确定的大小。</translation>
    </message>
    <message>
        <source>A string in %1 contains CUDA source</source>
        <translation>%1 中的一个字符串包含 CUDA 源代码</translation>
    </message>
    <message>
        <source>**Fix.** Use smaller tiles or fewer pipeline stages. Where the code raises a kernel&apos;s limit to a size that the scan could not determine, make sure that the largest input fits. Where it raises the limit to a fixed number beyond the target&apos;s, raise it only to what the launch uses.</source>
        <translation>**修复。** 使用更小的分块或更少的流水线阶段。若代码将内核上限提高到扫描无法确定的大小，请确保最大的输入能够容纳。若提高到超过目标容量的固定数值，请只提高到启动实际使用的大小。</translation>
    </message>
    <message>
        <source>The translation leaves warp-level code alone here, as the project&apos;s own %1 keeps 32-lane warps on AMD.</source>
        <translation>转换不改动此处的 warp 级代码，因为项目自己的 %1 在 AMD 上保持 32 lane 的 warp。</translation>
    </message>
    <message>
        <source>Deprecated in HIP, where it has returned hipErrorNotSupported. Mark the range with ROCTx instead.</source>
        <translation>在 HIP 中已弃用，且曾返回 hipErrorNotSupported。请改用 ROCTx 标记范围。</translation>
    </message>
    <message>
        <source>The #if branch that uses %1 is left out for AMD</source>
        <translation>使用 %1 的 #if 分支在 AMD 上被略去</translation>
    </message>
    <message>
        <source>This use may be harmless. That depends on its types and values, and on whether the host runs it.</source>
        <translation>此处用法可能无害，这取决于其类型和取值，以及是否由主机执行。</translation>
    </message>
    <message>
        <source>The translation keeps 32-lane warps</source>
        <translation>转换保持 32 lane 的 warp</translation>
    </message>
    <message>
        <source>The translation adapts code that only nvcc or CUDA accepts</source>
        <translation>转换会改写只有 nvcc 或 CUDA 接受的代码</translation>
    </message>
    <message>
        <source>The translation chooses the #if branches that test CUDA&apos;s macros</source>
        <translation>转换会选择检测 CUDA 宏的 #if 分支</translation>
    </message>
    <message>
        <source>The translation replaces built-ins that HIP defines differently</source>
        <translation>转换会替换 HIP 中定义不同的内建函数</translation>
    </message>
    <message>
        <source>The build is written for nvcc</source>
        <translation>构建是为 nvcc 编写的</translation>
    </message>
    <message>
        <source>Containers, jobs and packages are set up for NVIDIA</source>
        <translation>容器、作业和软件包是为 NVIDIA 配置的</translation>
    </message>
    <message>
        <source>Examples and tools use Python packages for CUDA</source>
        <translation>示例和工具使用了面向 CUDA 的 Python 包</translation>
    </message>
    <message>
        <source>Generated code needs its generator ported</source>
        <translation>生成的代码需要移植其生成器</translation>
    </message>
    <message>
        <source>Code that the build leaves out may behave differently</source>
        <translation>构建未包含的代码行为可能不同</translation>
    </message>
    <message>
        <source>Kernels use NVIDIA&apos;s matrix instructions in PTX</source>
        <translation>内核在 PTX 中使用 NVIDIA 的矩阵指令</translation>
    </message>
    <message>
        <source>Kernels use NVIDIA&apos;s matrix instructions through WMMA</source>
        <translation>内核通过 WMMA 使用 NVIDIA 的矩阵指令</translation>
    </message>
    <message>
        <source>Code depends on NVIDIA&apos;s compute capability</source>
        <translation>代码依赖 NVIDIA 的计算能力</translation>
    </message>
    <message>
        <source>AMD GPUs have no clusters of blocks</source>
        <translation>AMD GPU 没有线程块集群</translation>
    </message>
    <message>
        <source>HIP has no programmatic dependent launch</source>
        <translation>HIP 没有程序化依赖启动</translation>
    </message>
    <message>
        <source>Code relies on NVIDIA&apos;s driver</source>
        <translation>代码依赖 NVIDIA 的驱动</translation>
    </message>
    <message>
        <source>Code shares memory with a graphics API</source>
        <translation>代码与图形 API 共享内存</translation>
    </message>
    <message>
        <source>Code depends on CUDA&apos;s version</source>
        <translation>代码依赖 CUDA 的版本</translation>
    </message>
    <message>
        <source>Device code is compiled or loaded at run time</source>
        <translation>设备代码在运行时编译或加载</translation>
    </message>
    <message>
        <source>FP8 and smaller floats differ on AMD GPUs</source>
        <translation>FP8 及更小的浮点格式在 AMD GPU 上不同</translation>
    </message>
    <message>
        <source>AMD GPUs have no tensor memory accelerator</source>
        <translation>AMD GPU 没有张量内存加速器</translation>
    </message>
    <message>
        <source>Kernels are tuned for NVIDIA&apos;s GPUs</source>
        <translation>内核是针对 NVIDIA GPU 调优的</translation>
    </message>
    <message>
        <source>%1 holds vendored or retired CUDA code, to replace, remove or port</source>
        <translation>%1 含有第三方或已弃用的 CUDA 代码，需替换、删除或移植</translation>
    </message>
    <message>
        <source>%1 holds CUDA code that the build leaves out, to port or to exclude</source>
        <translation>%1 含有构建未包含的 CUDA 代码，需移植或排除</translation>
    </message>
    <message>
        <source>%1 is deprecated in HIP, where all the contexts of a device are the same one.</source>
        <translation>%1 在 HIP 中已弃用，HIP 中一个设备的所有上下文都是同一个。</translation>
    </message>
    <message>
        <source>MPI and UCX must be built for ROCm</source>
        <translation>MPI 和 UCX 必须针对 ROCm 构建</translation>
    </message>
    <message>
        <source>It needs %1.</source>
        <translation>它需要 %1。</translation>
    </message>
    <message>
        <source>The translation takes another #if branch, which does without this.</source>
        <translation>转换会走另一个不需要此代码的 #if 分支。</translation>
    </message>
    <message numerus="yes">
        <source>%1 (%n finding(s))</source>
        <translation>
            <numerusform>%1（%n 个发现项）</numerusform>
        </translation>
    </message>
    <message>
        <source>Pass HIPBLAS_GEMM_DEFAULT. hipBLAS chooses the matrix instructions by itself.</source>
        <translation>请传入 HIPBLAS_GEMM_DEFAULT。hipBLAS 会自行选择矩阵指令。</translation>
    </message>
    <message>
        <source>Call hipMemcpyPeer() or hipMemcpyPeerAsync(), which take device numbers in place of contexts.</source>
        <translation>请调用 hipMemcpyPeer() 或 hipMemcpyPeerAsync()，它们接受设备编号而非上下文。</translation>
    </message>
    <message>
        <source>Python code depends on packages for CUDA</source>
        <translation>Python 代码依赖面向 CUDA 的软件包</translation>
    </message>
    <message>
        <source>The project&apos;s build for AMD leaves out sources, to port or to keep for NVIDIA</source>
        <translation>项目的 AMD 构建未包含部分源文件，需移植或仅保留给 NVIDIA</translation>
    </message>
    <message>
        <source>AMD GPUs have no multicast or fabric memory</source>
        <translation>AMD GPU 没有多播内存或 fabric 内存</translation>
    </message>
    <message>
        <source>Sums of floating-point atomics differ in their last bits</source>
        <translation>浮点原子操作求和的末几位不同</translation>
    </message>
    <message>
        <source>Compare sums within a tolerance.</source>
        <translation>在容差范围内比较求和结果。</translation>
    </message>
    <message>
        <source>On %1, it may compile to a compare-and-swap loop. The faster hardware instruction can give wrong results on managed or host memory.</source>
        <translation>在 %1 上，它可能被编译为比较并交换循环。更快的硬件指令在托管内存或主机内存上可能给出错误结果。</translation>
    </message>
    <message>
        <source>A warp lies within one wavefront, whose lanes run in step, so volatile keeps the order on AMD GPUs.</source>
        <translation>一个线程束位于同一个波前内，其各通道同步执行，因此 volatile 在 AMD GPU 上能保持顺序。</translation>
    </message>
    <message>
        <source>Do the work and release the lock inside the loop that takes it.</source>
        <translation>在获取锁的循环内完成工作并释放锁。</translation>
    </message>
    <message>
        <source>%1 deadlocks if two warps of a wavefront want one lock</source>
        <translation>当同一波前的两个线程束争用同一把锁时，%1 会死锁</translation>
    </message>
    <message>
        <source>One lane of each warp spins here until it has the lock, and a 64-lane wavefront holds two warps.</source>
        <translation>每个线程束中有一个通道在此自旋直到获得锁，而一个 64 通道的波前包含两个线程束。</translation>
    </message>
    <message>
        <source>%1 may shift a 32-bit value by 32</source>
        <translation>%1 可能将 32 位值移位 32 位</translation>
    </message>
    <message>
        <source>The translation shifts all bits out, as NVIDIA&apos;s GPUs do.</source>
        <translation>转换会像 NVIDIA GPU 那样移出所有位。</translation>
    </message>
    <message>
        <source>Shift a value of 64 bits, or shift in two steps.</source>
        <translation>请对 64 位值移位，或分两步移位。</translation>
    </message>
    <message>
        <source>The count is 32 in the first or the last lane of a warp.</source>
        <translation>在线程束的第一个或最后一个通道中，移位数为 32。</translation>
    </message>
    <message>
        <source>NVIDIA&apos;s GPUs then shift all bits out. AMD&apos;s take the count modulo 32, and leave the value as it is.</source>
        <translation>此时 NVIDIA GPU 会移出所有位。AMD GPU 将移位数对 32 取模，值保持不变。</translation>
    </message>
    <message>
        <source>Code that is written for the build&apos;s other architectures may then do nothing.</source>
        <translation>为构建中其他架构编写的代码可能因此不执行任何操作。</translation>
    </message>
    <message>
        <source>**What breaks.** C++ leaves a shift by a value&apos;s whole width undefined. NVIDIA&apos;s GPUs shift all bits out, and masks such as `(1u &lt;&lt; (lane + 1)) - 1` and `mask &lt;&lt; (32 - lane)` rely on that in one lane of each warp. AMD&apos;s GPUs take the count modulo 32, so that lane gets a wrong mask.</source>
        <translation>**问题所在。** C++ 未定义按值的完整位宽移位的行为。NVIDIA GPU 会移出所有位，`(1u &lt;&lt; (lane + 1)) - 1` 和 `mask &lt;&lt; (32 - lane)` 等掩码在每个线程束的一个通道中依赖这一点。AMD GPU 将移位数对 32 取模，因此该通道会得到错误的掩码。</translation>
    </message>
    <message>
        <source>**Evidence that closes it.** A test or a simulation with a full warp.</source>
        <translation>**关闭所需证据。** 使用完整线程束的测试或模拟。</translation>
    </message>
    <message>
        <source>**What breaks.** Lanes that pass data through memory without a barrier rely on implicit warp synchronisation, which depends on the compiler and on the warp size. A lock that every lane spins on relies on independent thread scheduling. AMD GPUs do not have that, so the kernel hangs. So can a warp that waits for another through memory or for its lock, as two warps may share a wavefront and run in step. Nor can a wavefront&apos;s lanes meet from different branches, whether in a shuffle, in `__syncwarp()` or at the barrier of a tile or a block.</source>
        <translation>**问题所在。** 通道之间不加屏障地通过内存传递数据，依赖隐式线程束同步，而这取决于编译器和线程束大小。所有通道都自旋等待的锁依赖独立线程调度。AMD GPU 不具备该功能，因此内核会挂起。通过内存等待另一线程束或其锁的线程束也可能挂起，因为两个线程束可能同处一个波前并同步执行。波前的各通道也不能从不同分支汇合，无论是在 shuffle、`__syncwarp()` 还是在 tile 或线程块的屏障处。</translation>
    </message>
    <message>
        <source>**Fix.** Put `__syncwarp()` between the write and the read, or pass the values with shuffles. Release a lock inside the loop that takes it. Neighbouring lanes that exchange values through `volatile` memory need no change, as a wavefront runs them in step, so that finding is handled. Wait for another warp with `__syncthreads()`.</source>
        <translation>**修复。** 在写和读之间加入 `__syncwarp()`，或用 shuffle 传递这些值。在获取锁的循环内释放锁。通过 `volatile` 内存交换值的相邻通道无需修改，因为波前会同步执行它们，所以该发现项视为已处理。用 `__syncthreads()` 等待另一个线程束。</translation>
    </message>
    <message>
        <source>hipBLAS does not support the compute type for TF32</source>
        <translation>hipBLAS 不支持 TF32 计算类型</translation>
    </message>
    <message>
        <source>Use HIPBLAS_COMPUTE_32F, with HIPBLAS_XF32_XDL_MATH for speed, or call hipBLASLt.</source>
        <translation>请使用 HIPBLAS_COMPUTE_32F（可配合 HIPBLAS_XF32_XDL_MATH 提速），或调用 hipBLASLt。</translation>
    </message>
    <message>
        <source>On AMD GPUs, only hipBLASLt has this compute type.</source>
        <translation>在 AMD GPU 上，只有 hipBLASLt 支持此计算类型。</translation>
    </message>
    <message>
        <source>The branch is not for Clang, so HIP&apos;s compiler never takes it.</source>
        <translation>该分支不适用于 Clang，因此 HIP 的编译器永远不会选用它。</translation>
    </message>
    <message>
        <source>A float that may be negative becomes an unsigned integer</source>
        <translation>可能为负的浮点数被转换为无符号整数</translation>
    </message>
    <message>
        <source>NVIDIA&apos;s GPUs give 0 for a negative value. For 8 and 64 bits, AMD&apos;s give a large number.</source>
        <translation>对于负值，NVIDIA 的 GPU 得到 0。转换为 8 位或 64 位时，AMD 的 GPU 得到一个很大的数。</translation>
    </message>
    <message>
        <source>Clamp the value before it is converted.</source>
        <translation>请在转换前限制该值的范围。</translation>
    </message>
    <message>
        <source>A 16-bit float becomes an integer that may not hold it</source>
        <translation>16 位浮点数被转换为可能容纳不下它的整数</translation>
    </message>
    <message>
        <source>CUDA clamps the value to the integer&apos;s range. HIP does not.</source>
        <translation>CUDA 会把值限制在该整数的范围内，HIP 不会。</translation>
    </message>
    <message>
        <source>The count can reach 32, unless a condition or the data rules that out.</source>
        <translation>除非某个条件或数据排除了这种情况，移位数可能达到 32。</translation>
    </message>
    <message>
        <source>%1 gives a shuffle a bound that hipCUB ignores</source>
        <translation>%1 为 shuffle 指定的边界会被 hipCUB 忽略</translation>
    </message>
    <message>
        <source>Keep the lane&apos;s own value where the source lane is beyond the bound.</source>
        <translation>当源通道超出边界时，请保留本通道自己的值。</translation>
    </message>
    <message>
        <source>CUB&apos;s lanes never read beyond the first or last thread that the call names. hipCUB&apos;s do.</source>
        <translation>在 CUB 中，通道不会越过调用所指定的首个或末个线程读取；在 hipCUB 中则会。</translation>
    </message>
    <message>
        <source>Python gets a capsule instead of a device address</source>
        <translation>Python 得到的是 capsule 而不是设备地址</translation>
    </message>
    <message>
        <source>Bind the address as a uintptr_t, and cast it.</source>
        <translation>请把地址绑定为 uintptr_t，并进行类型转换。</translation>
    </message>
    <message>
        <source>hipDeviceptr_t is a void pointer, for which pybind11 neither gives nor takes an integer.</source>
        <translation>hipDeviceptr_t 是 void 指针，pybind11 对它既不返回也不接受整数。</translation>
    </message>
    <message>
        <source>**Source.** The diagnostics of Clang 22 and of nvcc 13.0, conversions run on an NVIDIA H200 and compiled for gfx942, and ROCm 7.2.4&apos;s `amd_hip_vector_types.h`.</source>
        <translation>**来源。** Clang 22 和 nvcc 13.0 的诊断信息，在 NVIDIA H200 上运行并针对 gfx942 编译的转换，以及 ROCm 7.2.4 的 `amd_hip_vector_types.h`。</translation>
    </message>
    <message>
        <source>**Where.** Every target. A count is reported if the code shows that it can be 32: `n + 1` and `32 - n` for a lane&apos;s number or a bit&apos;s position in a word, the result of `__ffs` or `__clz`, the population count of a ballot, or a loop counter, argument or `min` that reaches 32. So is any unknown count in a member mask such as `(1u &lt;&lt; n) - 1`. Other counts, and code that does not keep 32-lane warps, are not examined.</source>
        <translation>**影响范围。** 所有目标。当代码表明移位数可能为 32 时才会报告：以通道编号或字内位位置为 n 的 `n + 1` 和 `32 - n`，`__ffs` 或 `__clz` 的结果，ballot 中置位的个数，以及达到 32 的循环计数器、实参或 `min`。`(1u &lt;&lt; n) - 1` 这类成员掩码中的未知移位数也会报告。不检查其他移位数，也不检查未保留 32 通道线程束的代码。</translation>
    </message>
    <message>
        <source>**Fix.** The translation calls `hip_compat::shift_left` or `hip_compat::shift_right`, which shift all bits out. For a shift that a macro holds, and for `&lt;&lt;=` or `&gt;&gt;=` on anything but a plain variable, shift a value of 64 bits yourself.</source>
        <translation>**修复。** 转换会调用 `hip_compat::shift_left` 或 `hip_compat::shift_right`，它们会移出所有位。对于宏中的移位，以及作用于非普通变量的 `&lt;&lt;=` 或 `&gt;&gt;=`，请自行对 64 位值移位。</translation>
    </message>
    <message>
        <source>**Source.** The PTX manual&apos;s `shl` and `shr`, a run on an NVIDIA H200, and AMD&apos;s manuals of its instruction sets.</source>
        <translation>**来源。** PTX 手册中的 `shl` 和 `shr`，在 NVIDIA H200 上的一次运行，以及 AMD 的指令集手册。</translation>
    </message>
    <message>
        <source>**Where.** Every target. By default, gfx942 and gfx950 add a `float` or a `double` with a single instruction. There the finding counts as handled, as the order varies from run to run in CUDA too. The other targets may use the loop.</source>
        <translation>**影响范围。** 所有目标。默认情况下，gfx942 和 gfx950 用单条指令完成 `float` 或 `double` 的加法。在这些目标上，该发现项算作已处理，因为在 CUDA 中顺序同样每次运行都不同。其他目标可能使用循环。</translation>
    </message>
    <message>
        <source>**What breaks.** A reduction or scan that starts at offset 16, or a broadcast from lane 31, covers only 32 lanes. If the surrounding code uses the whole wavefront, lanes 32 to 63 are left out. If every caller works in groups of 32, the finding only needs confirming. hipCUB&apos;s `ShuffleUp` and `ShuffleDown` also ignore the first or last thread that a call names, on every target.</source>
        <translation>**问题所在。** 从偏移 16 开始的归约或 scan，以及从 lane 31 发出的广播，都只覆盖 32 个 lane。如果周围的代码使用整个 wavefront，lane 32 到 63 就会被漏掉。如果所有调用方都以 32 个线程为一组工作，该发现项只需确认即可。此外，在所有目标上，hipCUB 的 `ShuffleUp` 和 `ShuffleDown` 都会忽略调用所指定的首个或末个线程。</translation>
    </message>
    <message>
        <source>**Source.** HIP&apos;s C++ language extensions, on warp shuffles, and hipCUB&apos;s `util_ptx.hpp` in ROCm 7.2.4.</source>
        <translation>**来源。** HIP 的 C++ 语言扩展中关于 warp shuffle 的部分，以及 ROCm 7.2.4 中 hipCUB 的 `util_ptx.hpp`。</translation>
    </message>
    <message>
        <source>HIP&apos;s vector operator takes precedence over the project&apos;s</source>
        <translation>HIP 的向量运算符优先于项目自己的运算符</translation>
    </message>
    <message>
        <source>The project&apos;s operator needs the number converted, so HIP&apos;s template matches better. That works element by element, in the vector&apos;s own type.</source>
        <translation>项目的运算符需要转换该数值，因此 HIP 的模板更匹配。它以向量自身的类型逐元素计算。</translation>
    </message>
    <message>
        <source>Cast the number to the type that the project&apos;s operator takes.</source>
        <translation>请把该数值转换为项目的运算符所接受的类型。</translation>
    </message>
    <message>
        <source>Braces give a raw half a value instead of its bits</source>
        <translation>花括号为原始 half 设置的是数值而不是位模式</translation>
    </message>
    <message>
        <source>Set the member x by its name.</source>
        <translation>请按名称设置成员 x。</translation>
    </message>
    <message>
        <source>The first member of HIP&apos;s __half_raw is a float, so 0x3c00 becomes 15360 and not 1.</source>
        <translation>HIP 的 __half_raw 的第一个成员是浮点数，因此 0x3c00 变成 15360 而不是 1。</translation>
    </message>
    <message>
        <source>Dynamic shared memory is aligned only for its declared type</source>
        <translation>动态共享内存只按其声明的类型对齐</translation>
    </message>
    <message>
        <source>nvcc aligns it to 16 bytes. Clang puts it right after %1, where a wider type can be misaligned.</source>
        <translation>nvcc 将其按 16 字节对齐。Clang 把它紧接在 %1 之后，更宽的类型在那里可能未对齐。</translation>
    </message>
    <message>
        <source>**Where.** Every target. A float counts as possibly negative only if its own function computes it as a difference and does not clamp it. Conversions and operators whose types depend on a template&apos;s parameters are not examined.</source>
        <translation>**影响范围。** 所有目标。只有当浮点数在其所在函数中由相减得到且未被限制范围时，才视为可能为负。不检查类型取决于模板参数的转换和运算符。</translation>
    </message>
    <message>
        <source>The project&apos;s operator is a template or needs a conversion, so HIP&apos;s matches better. That works element by element.</source>
        <translation>项目的运算符是模板或需要类型转换，因此 HIP 的运算符更匹配。它逐元素计算。</translation>
    </message>
    <message>
        <source>Unless yours does the same, turn it into a named function and call that.</source>
        <translation>除非您的运算符行为相同，否则请把它改为具名函数并调用该函数。</translation>
    </message>
    <message>
        <source>Clang registers kernels through __hipRegisterFatBinary and __hipRegisterFunction. Code that replaces CUDA&apos;s hooks needs those instead.</source>
        <translation>Clang 通过 __hipRegisterFatBinary 和 __hipRegisterFunction 注册内核。替换 CUDA 这些钩子的代码需要改用它们。</translation>
    </message>
    <message>
        <source>registration</source>
        <translation>注册</translation>
    </message>
    <message>
        <source>hipCUB transposes by warp only in blocks of whole wavefronts</source>
        <translation>hipCUB 仅在由完整波前组成的块中按线程束转置</translation>
    </message>
    <message>
        <source>Transpose by block, which gives each thread the same items.</source>
        <translation>请按块转置，每个线程得到的元素不变。</translation>
    </message>
    <message>
        <source>%1 does not compile for 64-lane wavefronts unless the block size is a multiple of 64.</source>
        <translation>除非块大小是 64 的倍数，否则 %1 无法针对 64 通道的波前编译。</translation>
    </message>
    <message>
        <source>Vendored or retired code may behave differently</source>
        <translation>第三方或已弃用的代码行为可能不同</translation>
    </message>
    <message>
        <source>Empty braces give a %1 the value 0.</source>
        <translation>空花括号使 %1 的值为 0。</translation>
    </message>
    <message>
        <source>A cufftHandle is used as a number</source>
        <translation>cufftHandle 被当作数字使用</translation>
    </message>
    <message>
        <source>It is an int in CUDA, but hipfftHandle is a pointer.</source>
        <translation>它在 CUDA 中是 int，而 hipfftHandle 是指针。</translation>
    </message>
    <message>
        <source>Cast the number to a handle, or the handle to an integer.</source>
        <translation>请将数字强制转换为句柄，或将句柄强制转换为整数。</translation>
    </message>
    <message>
        <source>A cufftHandle is kept in an int</source>
        <translation>cufftHandle 被保存在 int 中</translation>
    </message>
    <message>
        <source>Keep it in a variable of its own type, or of 64 bits.</source>
        <translation>请将它保存在其自身类型或 64 位的变量中。</translation>
    </message>
    <message>
        <source>A struct is initialised in the order of CUDA&apos;s members</source>
        <translation>结构体按 CUDA 的成员顺序初始化</translation>
    </message>
    <message>
        <source>HIP&apos;s struct has the same members in another order.</source>
        <translation>HIP 的结构体成员相同，但顺序不同。</translation>
    </message>
    <message>
        <source>Name the member that each value is for.</source>
        <translation>请为每个值写明对应的成员。</translation>
    </message>
    <message>
        <source>hipBLAS takes no data type as the compute type</source>
        <translation>hipBLAS 不接受数据类型作为计算类型</translation>
    </message>
    <message>
        <source>cuBLAS has an overload of %1 that converts a data type. hipBLAS has none.</source>
        <translation>cuBLAS 的 %1 有一个会转换数据类型的重载，hipBLAS 没有。</translation>
    </message>
    <message>
        <source>It is a preprocessor&apos;s output. Port the source that it names.</source>
        <translation>它是预处理器的输出。请移植其中指明的源文件。</translation>
    </message>
    <message>
        <source>**Fix.** The translation replaces a literal, empty braces or a cast from `bool` with HIP&apos;s enumerators. Elsewhere, use the enumerators by name, and convert values that are stored in files or passed from other languages.</source>
        <translation>**修复。** 转换会用 HIP 的枚举项替换字面量、空花括号或来自 `bool` 的强制转换。在其他地方，请按名称使用枚举项，并换算存储在文件中或从其他语言传入的值。</translation>
    </message>
    <message>
        <source>From CUDA 13 the second argument holds parameters for the context, which HIP&apos;s function does not take. Drop it.</source>
        <translation>从 CUDA 13 起，第二个参数是上下文的参数，HIP 的函数不接受它。请将其去掉。</translation>
    </message>
    <message>
        <source>HIP&apos;s function writes the size to a size_t, and not to an int.</source>
        <translation>HIP 的函数将大小写入 size_t，而不是 int。</translation>
    </message>
    <message>
        <source>HIP&apos;s function takes its own enumerators, such as HIPFFT_MAJOR_VERSION.</source>
        <translation>HIP 的函数使用自己的枚举项，例如 HIPFFT_MAJOR_VERSION。</translation>
    </message>
    <message>
        <source>HIP&apos;s function takes the runtime&apos;s enumeration for the mode, and not the driver&apos;s.</source>
        <translation>HIP 的函数用运行时的枚举表示模式，而不是驱动的枚举。</translation>
    </message>
    <message>
        <source>HIP&apos;s header says that external semaphores are not supported on Linux.</source>
        <translation>HIP 的头文件说明 Linux 上不支持外部信号量。</translation>
    </message>
    <message>
        <source>hipBLAS refuses the mode of this name. XF32 is AMD&apos;s counterpart, and a GPU without it keeps full precision.</source>
        <translation>hipBLAS 拒绝这个同名模式。XF32 是 AMD 的对应模式，不支持它的 GPU 保持完整精度。</translation>
    </message>
    <message>
        <source>hipBLAS refuses the mode of this name. Its default mode uses the matrix cores, in the precision of the compute type.</source>
        <translation>hipBLAS 拒绝这个同名模式。其默认模式会使用矩阵核心，精度与计算类型一致。</translation>
    </message>
    <message>
        <source>hipBLAS takes no fast or pedantic compute type</source>
        <translation>hipBLAS 不接受 fast 或 pedantic 计算类型</translation>
    </message>
    <message>
        <source>In hipBLAS, %1 returns an error for all but the plain compute types.</source>
        <translation>在 hipBLAS 中，除普通计算类型外，%1 都会返回错误。</translation>
    </message>
    <message>
        <source>Pass a plain compute type, such as HIPBLAS_COMPUTE_32F.</source>
        <translation>请传入普通计算类型，例如 HIPBLAS_COMPUTE_32F。</translation>
    </message>
    <message>
        <source>**What breaks.** Code that requests TF32 gets AMD&apos;s XF32 on gfx942, and full precision elsewhere. Both the last bits of the results and the speed change. hipBLAS lacks the compute type for TF32, which only hipBLASLt has, so the translation gives `cublasGemmEx` the plain one.</source>
        <translation>**问题所在。** 要求使用 TF32 的代码在 gfx942 上会使用 AMD 的 XF32，在其他目标上则使用全精度。结果的末几位和速度都会变化。hipBLAS 缺少 TF32 计算类型，只有 hipBLASLt 支持它，因此转换会给 `cublasGemmEx` 传入普通计算类型。</translation>
    </message>
    <message>
        <source>HIP&apos;s function for contexts always returns an error. The one for the current device does the same job.</source>
        <translation>HIP 针对上下文的函数总是返回错误。针对当前设备的函数作用相同。</translation>
    </message>
    <message>
        <source>HIP has this function, but it always returns an error.</source>
        <translation>HIP 有这个函数，但它总是返回错误。</translation>
    </message>
    <message>
        <source>HIP has this name, but the call that is given it returns an error.</source>
        <translation>HIP 有这个名称，但接收它的调用会返回错误。</translation>
    </message>
    <message>
        <source>hipBLAS has only the default algorithm, which uses the matrix cores.</source>
        <translation>hipBLAS 只有默认算法，该算法会使用矩阵核心。</translation>
    </message>
    <message>
        <source>HIP&apos;s printf has no buffer to enlarge, so the translation lets the call succeed.</source>
        <translation>HIP 的 printf 没有可扩大的缓冲区，因此转换让该调用直接成功。</translation>
    </message>
    <message>
        <source>The build passes %1 to the code in a macro</source>
        <translation>构建通过宏把 %1 传给代码</translation>
    </message>
    <message>
        <source>No build defines %1, so the code behind it was ignored and NVIDIA&apos;s side is translated. If you build with it, add -D%1 to the extra options.</source>
        <translation>没有任何构建定义 %1，因此其后的代码被忽略，转换的是 NVIDIA 一侧。如果构建时使用它，请把 -D%1 加入额外选项。</translation>
    </message>
    <message>
        <source>CUDA sets the other members to zero. Before ROCm 7, HIP gives the value to every member.</source>
        <translation>CUDA 把其他成员置零。在 ROCm 7 之前，HIP 把该值赋给每个成员。</translation>
    </message>
    <message>
        <source>hipCUB does not know the range of %1, and starts from 0. So no maximum is negative, and no minimum positive.</source>
        <translation>hipCUB 不知道 %1 的取值范围，从 0 开始。因此最大值不会为负，最小值不会为正。</translation>
    </message>
    <message>
        <source>Call Reduce, with the limit of the type as the initial value.</source>
        <translation>调用 Reduce，并以该类型的极值作为初始值。</translation>
    </message>
    <message>
        <source>hipCUB accumulates in %1, the type of the output. CUB accumulates in the functor&apos;s.</source>
        <translation>hipCUB 以输出的类型 %1 累加。CUB 则以仿函数的类型累加。</translation>
    </message>
    <message>
        <source>Write the results as float, and convert them afterwards.</source>
        <translation>把结果写为 float，之后再转换类型。</translation>
    </message>
    <message>
        <source>Give the initial value the type of the input.</source>
        <translation>让初始值使用输入的类型。</translation>
    </message>
    <message>
        <source>Check the results against your tolerances.</source>
        <translation>请按容差检查结果。</translation>
    </message>
    <message>
        <source>**What breaks.** nvcc accepts code that Clang refuses: a missing `typename`, `template` or `this-&gt;`, declarations that differ in `__host__` and `__device__`, `__shared__` objects with initialisers, and narrowing in braces. HIP&apos;s vector types are classes, so `float3 v = {0}` does not build, and before ROCm 7 `float3 v{1}` sets all three members. CUDA clamps a 16-bit float that becomes a small integer, and a negative float that becomes an `unsigned char` or a 64-bit unsigned integer. HIP does not. HIP&apos;s operators replace the project&apos;s own for a vector and a number that needs converting, as in `z + 1`. Dynamic shared memory loses the alignment of 16 bytes that nvcc gives it.</source>
        <translation>**问题所在。** nvcc 接受一些 Clang 拒绝的代码：缺少 `typename`、`template` 或 `this-&gt;`，`__host__` 和 `__device__` 不一致的声明，带初始化器的 `__shared__` 对象，以及花括号中的窄化转换。HIP 的向量类型是类，因此 `float3 v = {0}` 无法编译，而在 ROCm 7 之前 `float3 v{1}` 会设置全部三个成员。16 位浮点数转换为小整数，或负浮点数转换为 `unsigned char` 或 64 位无符号整数时，CUDA 会限制其范围，HIP 不会。对于向量与需要转换的数值（如 `z + 1`），HIP 的运算符会取代项目自己的运算符。动态共享内存会失去 nvcc 赋予它的 16 字节对齐。</translation>
    </message>
    <message>
        <source>HIP&apos;s graphs have no conditional nodes, and kernels cannot launch them</source>
        <translation>HIP 的图没有条件节点，内核也不能启动图</translation>
    </message>
    <message>
        <source>HIP has no green contexts or execution affinity</source>
        <translation>HIP 没有 Green Context 和执行亲和性</translation>
    </message>
    <message>
        <source>The two collide, or HIP&apos;s is called in place of the project&apos;s.</source>
        <translation>两者冲突，或者调用的是 HIP 的函数而不是项目自己的。</translation>
    </message>
    <message>
        <source>The translation writes its value, %1.</source>
        <translation>翻译会直接写出其值 %1。</translation>
    </message>
    <message>
        <source>Kernels use textures or surfaces, which can run in software</source>
        <translation>内核使用纹理或表面，可改为软件实现</translation>
    </message>
    <message>
        <source>%1 has inline PTX with no exact translation</source>
        <translation>%1 含有无法精确翻译的内联 PTX</translation>
    </message>
    <message>
        <source>%1 and other names of CUDA are not translated</source>
        <translation>%1 及其他 CUDA 名称未被翻译</translation>
    </message>
    <message>
        <source>rocThrust accumulates in the type of the input, and Thrust in that of the initial value.</source>
        <translation>rocThrust 以输入的类型累加，而 Thrust 以初始值的类型累加。</translation>
    </message>
    <message>
        <source>Give the functor the type of the initial value, as in plus&lt;double&gt;.</source>
        <translation>请让函数对象使用初始值的类型，例如 plus&lt;double&gt;。</translation>
    </message>
    <message>
        <source>hipCUB accumulates in the type of the initial value, which cannot hold the input&apos;s values.</source>
        <translation>hipCUB 以初始值的类型累加，而该类型无法容纳输入的值。</translation>
    </message>
    <message>
        <source>%1 gives another result under %2</source>
        <translation>%1 在 %2 下的结果不同</translation>
    </message>
    <message>
        <source>HIP never overlaps the kernels of a stream, and has no such function.</source>
        <translation>HIP 从不让同一流中的内核重叠执行，也没有此函数。</translation>
    </message>
    <message>
        <source>HIP takes the same percentage but has no name for it.</source>
        <translation>HIP 接受相同的百分比，但没有对应的名称。</translation>
    </message>
    <message>
        <source>Leave the attribute out. The kernel then starts when the one before it has ended, with the same results.</source>
        <translation>请去掉该属性。内核将在前一个内核结束后启动，结果相同。</translation>
    </message>
    <message>
        <source>Call the function without 3m, which takes the same arguments and rounds differently.</source>
        <translation>请调用不带 3m 的函数，其参数相同，但舍入不同。</translation>
    </message>
    <message>
        <source>Leave the attribute out. If the blocks of a cluster share data or wait for each other, redesign the kernel.</source>
        <translation>请去掉该属性。如果集群中的线程块共享数据或相互等待，请重新设计内核。</translation>
    </message>
    <message>
        <source>Remove the test. Clang gives a device lambda an ordinary closure type, so host code cannot tell it from others.</source>
        <translation>请删除该判断。Clang 为设备 lambda 使用普通的闭包类型，主机代码无法将其与其他类型区分。</translation>
    </message>
    <message>
        <source>HIP&apos;s names are HIP_LIBRARY_MAJOR_VERSION, HIP_LIBRARY_MINOR_VERSION and HIP_LIBRARY_PATCH_LEVEL.</source>
        <translation>HIP 中的名称是 HIP_LIBRARY_MAJOR_VERSION、HIP_LIBRARY_MINOR_VERSION 和 HIP_LIBRARY_PATCH_LEVEL。</translation>
    </message>
    <message>
        <source>**What breaks.** Some of hipCUB&apos;s device-wide algorithms compute another result than CUB&apos;s. `Min`, `Max`, `ArgMin` and `ArgMax` of `__nv_bfloat16`, and the segmented `Min` and `Max` of `__half`, start from 0. `ExclusiveScan` accumulates in the type of its initial value, so a literal 0 drops the fractions of floats and the high half of 64-bit integers. The segmented `Reduce` accumulates in the type of its output. With a functor for any type, such as `plus&lt;&gt;`, `thrust::reduce` accumulates in the type of its input, and not in that of a wider initial value.</source>
        <translation>**问题所在。** hipCUB 的一些设备级算法与 CUB 的结果不同。`__nv_bfloat16` 的 `Min`、`Max`、`ArgMin` 和 `ArgMax`，以及 `__half` 的分段 `Min` 和 `Max`，都从 0 开始。`ExclusiveScan` 以初始值的类型累加，因此字面量 0 会丢掉浮点数的小数部分和 64 位整数的高半部分。分段 `Reduce` 以输出的类型累加。使用 `plus&lt;&gt;` 这类适用于任意类型的函数对象时，`thrust::reduce` 以输入的类型累加，而不是以更宽的初始值的类型累加。</translation>
    </message>
    <message>
        <source>**Where.** ROCm 7.2&apos;s hipCUB and rocThrust, on every target. The input must be a pointer or an iterator of a `device_vector`, in code that Clang parsed. A project&apos;s own functor for any type is not recognised.</source>
        <translation>**影响范围。** ROCm 7.2 的 hipCUB 和 rocThrust，所有目标。输入必须是 Clang 已解析代码中的指针或 `device_vector` 的迭代器。项目自己编写的适用于任意类型的函数对象不会被识别。</translation>
    </message>
    <message>
        <source>**Fix.** Call `Reduce` with your own initial value, and give that value, the functor and the output the type to accumulate in.</source>
        <translation>**修复。** 用自己的初始值调用 `Reduce`，并让该值、函数对象和输出使用累加所需的类型。</translation>
    </message>
    <message>
        <source>**Source.** The headers of hipCUB, rocThrust and rocPRIM in ROCm 7.2, and the code that Clang and nvcc compile from such calls. Nothing ran on a GPU.</source>
        <translation>**来源。** ROCm 7.2 中 hipCUB、rocThrust 和 rocPRIM 的头文件，以及 Clang 和 nvcc 从这类调用编译出的代码。未在任何 GPU 上运行。</translation>
    </message>
    <message>
        <source>Kernels need more shared memory than the target has</source>
        <translation>内核所需的共享内存超过目标的容量</translation>
    </message>
    <message>
        <source>Code that runs on the wavefront&apos;s real size may assume 32 lanes</source>
        <translation>以 wavefront 实际大小运行的代码可能假定 32 个 lane</translation>
    </message>
    <message>
        <source>Results can differ slightly, so run the tests with a tolerance</source>
        <translation>结果可能略有不同，因此请以一定容差运行测试</translation>
    </message>
    <message>
        <source>Code for AMD in %1 stops the translation from keeping 32-lane warps</source>
        <translation>%1 中面向 AMD 的代码使转换无法保持 32 lane 的 warp</translation>
    </message>
    <message>
        <source>**What breaks.** HIP fills the device&apos;s `major` and `minor` with the gfx version instead of a compute capability. gfx90a reports 9.0, the same as an H100, and gfx942 reports 9.4. A test for an NVIDIA generation therefore selects a code path by accident. A test for a generation before 7.0, for one GPU before Hopper, or an assertion of at most Ampere, is not reported, as AMD GPUs take the same branch as current NVIDIA GPUs. One that only prints needs confirming.</source>
        <translation>**问题所在。** HIP 在设备的 `major` 和 `minor` 中填入 gfx 版本而非计算能力。gfx90a 报告 9.0，与 H100 相同；gfx942 报告 9.4。因此针对 NVIDIA 代次的判断会偶然地选中某条代码路径。针对 7.0 之前代次或 Hopper 之前某一款 GPU 的判断，以及至多要求 Ampere 的断言不予报告，因为 AMD GPU 与当前的 NVIDIA GPU 走相同的分支。仅用于打印的判断需要确认。</translation>
    </message>
    <message>
        <source>**Where.** Every target. Loops that multiply a row by a column are reported, as are tensor core multiplications. Dot products, stencils, matrix-vector products and products of 64-bit integers are not.</source>
        <translation>**影响范围。** 所有目标。行与列相乘的循环以及 Tensor Core 乘法会被报告；点积、stencil 计算、矩阵向量乘和 64 位整数的乘积则不会。</translation>
    </message>
    <message>
        <source>HIP&apos;s function returns hipErrorNotSupported. To profile only a part of the run, mark it with ROCTx.</source>
        <translation>HIP 的函数返回 hipErrorNotSupported。若只想分析运行的一部分，请用 ROCTx 标记。</translation>
    </message>
    <message>
        <source>hipCUB has only HipcubDebug, which does not exit.</source>
        <translation>hipCUB 只有 HipcubDebug，它不会退出程序。</translation>
    </message>
    <message>
        <source>HIP has the same member but no name for its default.</source>
        <translation>HIP 有相同的成员，但其默认值没有名称。</translation>
    </message>
    <message>
        <source>Nothing here calls its function, so the build fails only once something does.</source>
        <translation>此处没有代码调用其所在的函数，因此只有出现调用时构建才会失败。</translation>
    </message>
    <message>
        <source>HIP does not report some attributes of a device</source>
        <translation>HIP 不报告设备的某些属性</translation>
    </message>
    <message>
        <source>The translation includes the headers of the 16-bit floats instead.</source>
        <translation>转换后改为包含 16 位浮点类型的头文件。</translation>
    </message>
</context>
<context>
    <name>portside::OverviewPage</name>
    <message>
        <source>What stands in the way</source>
        <translation>尚存的障碍</translation>
    </message>
    <message>
        <source>Counts</source>
        <translation>统计</translation>
    </message>
    <message>
        <source>Re&amp;ports…</source>
        <translation>报告(&amp;P)…</translation>
    </message>
    <message>
        <source>Checklist</source>
        <translation>核对清单</translation>
    </message>
    <message>
        <source>Coverage</source>
        <translation>覆盖率</translation>
    </message>
    <message>
        <source>Target check</source>
        <translation>目标检查</translation>
    </message>
    <message>
        <source>Benchmarks against their criteria</source>
        <translation>基准测试与验收标准对照</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>未解决</translation>
    </message>
    <message>
        <source>No finished scan yet. Press F5 to scan.</source>
        <translation>尚无已完成的扫描。按 F5 开始扫描。</translation>
    </message>
    <message>
        <source>And %1 more.</source>
        <translation>另有 %1 个。</translation>
    </message>
    <message>
        <source>Kernels simulated on the CPU</source>
        <translation>在 CPU 上模拟的内核</translation>
    </message>
    <message>
        <source>Counterexamples</source>
        <translation>反例</translation>
    </message>
    <message>
        <source>Why kernels were not simulated</source>
        <translation>内核未被模拟的原因</translation>
    </message>
    <message>
        <source>Charts</source>
        <translation>图表</translation>
    </message>
    <message>
        <source>Status</source>
        <translation>状态</translation>
    </message>
    <message>
        <source>All Tables</source>
        <translation>全部表格</translation>
    </message>
    <message>
        <source>No open finding in the examined code is known to block the port or to change its results.</source>
        <translation>在已分析的代码中，没有已知会阻塞移植或改变其结果的未解决发现项。</translation>
    </message>
    <message numerus="yes">
        <source>%n unit(s) could not be examined in full, and may hide more.</source>
        <translation>
            <numerusform>%n 个单元未能完整分析，可能还隐藏其他问题。</numerusform>
        </translation>
    </message>
    <message>
        <source>Blockers and risks</source>
        <translation>阻塞项与风险</translation>
    </message>
    <message>
        <source>What does not build</source>
        <translation>无法构建的内容</translation>
    </message>
    <message numerus="yes">
        <source>The check has not run on %n unit(s), so more may fail.</source>
        <translation>
            <numerusform>还有 %n 个单元未经检查，可能还有更多失败。</numerusform>
        </translation>
    </message>
    <message>
        <source>By class</source>
        <translation>按类别</translation>
    </message>
    <message>
        <source>By layer</source>
        <translation>按层面</translation>
    </message>
    <message numerus="yes">
        <source>%n unit(s) failed to compile for AMD.</source>
        <translation>
            <numerusform>%n 个单元未能为 AMD 编译。</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>portside::PairPanel</name>
    <message>
        <source>Source and findings</source>
        <translation>源码与发现项</translation>
    </message>
    <message>
        <source>The scan has no kernel of this name.</source>
        <translation>扫描结果中没有此名称的内核。</translation>
    </message>
    <message>
        <source>None.</source>
        <translation>无。</translation>
    </message>
    <message>
        <source>No counterpart.</source>
        <translation>没有对应项。</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>源码</translation>
    </message>
    <message>
        <source>Open findings</source>
        <translation>未解决的发现项</translation>
    </message>
    <message>
        <source>Baseline</source>
        <translation>基线</translation>
    </message>
    <message>
        <source>Candidate</source>
        <translation>候选</translation>
    </message>
    <message>
        <source>Pairing</source>
        <translation>配对</translation>
    </message>
    <message>
        <source>Pair by hand…</source>
        <translation>手动配对…</translation>
    </message>
    <message>
        <source>Nothing</source>
        <translation>不配对</translation>
    </message>
    <message>
        <source>Pair by Hand</source>
        <translation>手动配对</translation>
    </message>
    <message>
        <source>&amp;Pairs with</source>
        <translation>配对对象(&amp;P)</translation>
    </message>
    <message>
        <source>Match by name</source>
        <translation>按名称匹配</translation>
    </message>
    <message>
        <source>The pairing applies to these names in all runs.</source>
        <translation>该配对适用于所有运行中的这些名称。</translation>
    </message>
</context>
<context>
    <name>portside::PairTable</name>
    <message>
        <source>&amp;Add…</source>
        <translation>添加(&amp;A)…</translation>
    </message>
    <message>
        <source>&amp;Edit…</source>
        <translation>编辑(&amp;E)…</translation>
    </message>
    <message>
        <source>&amp;Remove</source>
        <translation>移除(&amp;R)</translation>
    </message>
</context>
<context>
    <name>portside::Panels</name>
    <message>
        <source>&amp;Focus Mode</source>
        <translation>专注模式(&amp;F)</translation>
    </message>
</context>
<context>
    <name>portside::PatchDialog</name>
    <message>
        <source>Export a Patch</source>
        <translation>导出补丁</translation>
    </message>
    <message>
        <source>The form of the patch</source>
        <translation>补丁的形式</translation>
    </message>
    <message>
        <source>Dual build: the CUDA sources stay, and build for both vendors</source>
        <translation>双平台构建：保留 CUDA 源码，可为两家厂商构建</translation>
    </message>
    <message>
        <source>HIP in place: the sources become HIP, and the NVIDIA build ends</source>
        <translation>原位改为 HIP：源码变为 HIP，不再有 NVIDIA 构建</translation>
    </message>
    <message>
        <source>File</source>
        <translation>文件</translation>
    </message>
    <message>
        <source>Lines added</source>
        <translation>新增行数</translation>
    </message>
    <message>
        <source>Lines removed</source>
        <translation>删除行数</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>变更</translation>
    </message>
    <message>
        <source>Files</source>
        <translation>文件</translation>
    </message>
    <message>
        <source>&amp;Files</source>
        <translation>文件(&amp;F)</translation>
    </message>
    <message>
        <source>Left Out</source>
        <translation>未包含</translation>
    </message>
    <message>
        <source>Pull Request</source>
        <translation>拉取请求</translation>
    </message>
    <message>
        <source>&amp;Save Patch…</source>
        <translation>保存补丁(&amp;S)…</translation>
    </message>
    <message>
        <source>Making the patch…</source>
        <translation>正在生成补丁…</translation>
    </message>
    <message>
        <source>new</source>
        <translation>新增</translation>
    </message>
    <message>
        <source>edited</source>
        <translation>已编辑</translation>
    </message>
    <message>
        <source>Save Patch</source>
        <translation>保存补丁</translation>
    </message>
    <message>
        <source>Patch (*.patch)</source>
        <translation>补丁 (*.patch)</translation>
    </message>
</context>
<context>
    <name>portside::PathEdit</name>
    <message>
        <source>Browse…</source>
        <translation>浏览…</translation>
    </message>
</context>
<context>
    <name>portside::ProjectDialog</name>
    <message>
        <source>Portside projects (*.portside)</source>
        <translation>Portside 项目 (*.portside)</translation>
    </message>
    <message>
        <source>Compilation databases (*.json)</source>
        <translation>编译数据库 (*.json)</translation>
    </message>
    <message>
        <source>A pattern, then options: src/*.cu -DUSE_FP16 -Iinclude</source>
        <translation>先写模式，再写选项：src/*.cu -DUSE_FP16 -Iinclude</translation>
    </message>
    <message>
        <source>New Project</source>
        <translation>新建项目</translation>
    </message>
    <message>
        <source>Project Settings</source>
        <translation>项目设置</translation>
    </message>
    <message>
        <source>&amp;Repository</source>
        <translation>仓库(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Project file</source>
        <translation>项目文件(&amp;P)</translation>
    </message>
    <message>
        <source>Compilation &amp;database</source>
        <translation>编译数据库(&amp;D)</translation>
    </message>
    <message>
        <source>CUDA &amp;toolkit</source>
        <translation>CUDA 工具包(&amp;T)</translation>
    </message>
    <message>
        <source>ROCm &amp;headers</source>
        <translation>ROCm 头文件(&amp;H)</translation>
    </message>
    <message>
        <source>Find automatically; “none” for no toolkit</source>
        <translation>自动查找；“none”表示不使用工具包</translation>
    </message>
    <message>
        <source>A tree ported by hand or with HIPIFY</source>
        <translation>手动或用 HIPIFY 移植的源码树</translation>
    </message>
    <message>
        <source>Git revision of the port</source>
        <translation>移植版的 git 修订版本</translation>
    </message>
    <message>
        <source>or a git revision</source>
        <translation>或 git 修订版本</translation>
    </message>
    <message>
        <source>Compare with a port</source>
        <translation>与移植版比较</translation>
    </message>
    <message>
        <source>&amp;Exclude</source>
        <translation>排除(&amp;E)</translation>
    </message>
    <message>
        <source>Extra &amp;options</source>
        <translation>额外选项(&amp;O)</translation>
    </message>
    <message>
        <source>&amp;Catalog</source>
        <translation>对照表(&amp;C)</translation>
    </message>
    <message>
        <source>Scan</source>
        <translation>扫描</translation>
    </message>
    <message>
        <source>Find automatically</source>
        <translation>自动查找</translation>
    </message>
    <message>
        <source>Using %1</source>
        <translation>使用 %1</translation>
    </message>
    <message>
        <source>%1 is not a folder.</source>
        <translation>%1 不是文件夹。</translation>
    </message>
    <message>
        <source>%1 already exists. Open it, or choose another name.</source>
        <translation>%1 已存在。请打开它，或换一个名称。</translation>
    </message>
    <message>
        <source>Using version %1 in %2</source>
        <translation>使用位于 %2 的 %1 版</translation>
    </message>
    <message>
        <source>Choose the repository&apos;s folder and a project file.</source>
        <translation>请选择仓库文件夹和项目文件。</translation>
    </message>
    <message>
        <source>One pattern per line, as in .gitignore: third_party/</source>
        <translation>每行一个模式，写法同 .gitignore：third_party/</translation>
    </message>
    <message>
        <source>Keep the imported HIPIFY tables and custom mappings</source>
        <translation>保留已导入的 HIPIFY 表和自定义映射</translation>
    </message>
    <message>
        <source>None. Built-in declarations are used instead, and units count as partial.</source>
        <translation>无。将改用内置声明，各单元计为部分解析。</translation>
    </message>
    <message>
        <source>None. The target check cannot run, and HIP code is parsed with built-in declarations.</source>
        <translation>无。目标检查无法运行，HIP 代码将依据内置声明解析。</translation>
    </message>
    <message>
        <source>Using PyTorch %1 in %2</source>
        <translation>使用 %2 中的 PyTorch %1</translation>
    </message>
    <message>
        <source>None.</source>
        <translation>无。</translation>
    </message>
    <message>
        <source>No PyTorch in %1.</source>
        <translation>%1 中没有 PyTorch。</translation>
    </message>
    <message>
        <source>A PyTorch extension is parsed with a stand-in.</source>
        <translation>PyTorch 扩展将依据替代头文件解析。</translation>
    </message>
    <message>
        <source>The folder of a checkout</source>
        <translation>检出目录所在的文件夹</translation>
    </message>
    <message>
        <source>P&amp;ython</source>
        <translation>Python(&amp;Y)</translation>
    </message>
    <message>
        <source>The active environment; or an interpreter or its folder</source>
        <translation>当前激活的环境；或指定解释器或其文件夹</translation>
    </message>
    <message>
        <source>&amp;AMD GPUs</source>
        <translation>AMD GPU(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Set-up</source>
        <translation>设置(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;More options</source>
        <translation>更多选项(&amp;M)</translation>
    </message>
    <message>
        <source>Only reads the repository, and runs nothing from it.</source>
        <translation>只读取仓库，不运行其中的任何内容。</translation>
    </message>
    <message>
        <source>Using the one that was kept when the project was configured.</source>
        <translation>使用配置项目时保存的数据库。</translation>
    </message>
    <message>
        <source>None found. Scan reads the build files instead, and units count as partial.</source>
        <translation>未找到。扫描将改为读取构建文件，各单元计为部分解析。</translation>
    </message>
    <message numerus="yes">
        <source>%1 and %n more</source>
        <translation>
            <numerusform>%1 及另外 %n 个</numerusform>
        </translation>
    </message>
    <message>
        <source>Built with %1</source>
        <translation>使用 %1 构建</translation>
    </message>
    <message>
        <source>No build files were found, so options will be guessed.</source>
        <translation>未找到构建文件，因此将猜测选项。</translation>
    </message>
    <message numerus="yes">
        <source>%n submodule(s) not checked out: %1. Run git submodule update --init --recursive.</source>
        <translation>
            <numerusform>%n 个子模块未检出：%1。请运行 git submodule update --init --recursive。</numerusform>
        </translation>
    </message>
    <message>
        <source>One per core</source>
        <translation>每个核心一个</translation>
    </message>
    <message>
        <source>How many units are scanned, checked or simulated at once. Fewer need less memory.</source>
        <translation>同时扫描、检查或模拟的单元数。越少所需内存越少。</translation>
    </message>
    <message>
        <source>&amp;Workers</source>
        <translation>工作进程(&amp;W)</translation>
    </message>
</context>
<context>
    <name>portside::RecordsTab</name>
    <message>
        <source>Edit…</source>
        <translation>编辑…</translation>
    </message>
    <message>
        <source>Save Lockfile…</source>
        <translation>保存锁文件…</translation>
    </message>
    <message>
        <source>%1: %2 of %3 recorded</source>
        <translation>%1：已记录 %2 / %3</translation>
    </message>
    <message>
        <source>&amp;Add Vendor…</source>
        <translation>添加厂商(&amp;A)…</translation>
    </message>
    <message>
        <source>Add Vendor</source>
        <translation>添加厂商</translation>
    </message>
    <message>
        <source>&amp;Vendor</source>
        <translation>厂商(&amp;V)</translation>
    </message>
    <message>
        <source>No vendor answers yet. Ask each vendor which packages they support, which operations they cover, and who is responsible for acceptance.</source>
        <translation>尚无厂商答复。请询问各厂商支持哪些软件包、承担哪些运维工作，以及由谁负责验收。</translation>
    </message>
    <message>
        <source>Who sells, hosts or supports the hardware or software</source>
        <translation>硬件或软件的销售方、托管方或支持方</translation>
    </message>
</context>
<context>
    <name>portside::ReportDialog</name>
    <message>
        <source>Preview</source>
        <translation>预览</translation>
    </message>
    <message>
        <source>Reports</source>
        <translation>报告</translation>
    </message>
    <message>
        <source>All</source>
        <translation>全部</translation>
    </message>
    <message>
        <source>The current filter: %1</source>
        <translation>当前筛选条件：%1</translation>
    </message>
    <message>
        <source>Unowned</source>
        <translation>无负责人</translation>
    </message>
    <message>
        <source>Owner: %1</source>
        <translation>负责人：%1</translation>
    </message>
    <message>
        <source>&amp;Report</source>
        <translation>报告(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Findings</source>
        <translation>发现项(&amp;F)</translation>
    </message>
    <message>
        <source>P&amp;aper</source>
        <translation>纸张(&amp;A)</translation>
    </message>
    <message>
        <source>Save Packet F&amp;older…</source>
        <translation>保存材料包文件夹(&amp;O)…</translation>
    </message>
    <message>
        <source>&amp;Save PDF…</source>
        <translation>保存 PDF(&amp;S)…</translation>
    </message>
    <message>
        <source>Save PDF</source>
        <translation>保存 PDF</translation>
    </message>
    <message>
        <source>PDF (*.pdf)</source>
        <translation>PDF (*.pdf)</translation>
    </message>
    <message>
        <source>Choose Where to Save the Packet</source>
        <translation>选择材料包的保存位置</translation>
    </message>
    <message>
        <source>Typesetting…</source>
        <translation>正在排版…</translation>
    </message>
    <message numerus="yes">
        <source>%n page(s)</source>
        <translation>
            <numerusform>%n 页</numerusform>
        </translation>
    </message>
    <message>
        <source>&amp;Title and Recommendation…</source>
        <translation>标题与建议(&amp;T)…</translation>
    </message>
</context>
<context>
    <name>portside::ResultPreview</name>
    <message>
        <source>Reading the files…</source>
        <translation>正在读取文件…</translation>
    </message>
    <message numerus="yes">
        <source>%1 (%2) supplies %n benchmark(s).</source>
        <translation>
            <numerusform>%1（%2）提供 %n 项基准测试。</numerusform>
        </translation>
    </message>
    <message>
        <source>It records: %1.</source>
        <translation>其中记录了：%1。</translation>
    </message>
    <message>
        <source>And %1 more.</source>
        <translation>另有 %1 个。</translation>
    </message>
    <message>
        <source>From the file: %1</source>
        <translation>来自文件：%1</translation>
    </message>
    <message>
        <source>The run has all that a comparison needs.</source>
        <translation>该运行已具备比较所需的全部信息。</translation>
    </message>
    <message>
        <source>A comparison still needs: %1. You can also add that later.</source>
        <translation>比较还需要：%1。也可以稍后补充。</translation>
    </message>
</context>
<context>
    <name>portside::ReviewPage</name>
    <message>
        <source>Finding</source>
        <translation>发现项</translation>
    </message>
    <message>
        <source>Rule</source>
        <translation>规则</translation>
    </message>
    <message>
        <source>Save a Copy</source>
        <translation>保存副本</translation>
    </message>
    <message>
        <source>Select a finding in the list. If the list is empty, change the filter.</source>
        <translation>请在列表中选择一个发现项。如果列表为空，请更改筛选条件。</translation>
    </message>
    <message>
        <source>Scanning. Findings appear here as units finish.</source>
        <translation>正在扫描。各单元完成后，发现项会陆续显示在此处。</translation>
    </message>
    <message>
        <source>This project has no scan yet. Press F5 to scan the repository.</source>
        <translation>此项目尚未扫描。按 F5 扫描仓库。</translation>
    </message>
    <message>
        <source>The scan found nothing. The Coverage page shows what it did and did not examine.</source>
        <translation>扫描没有任何发现。“覆盖率”页显示了哪些内容已分析、哪些未分析。</translation>
    </message>
    <message>
        <source>History</source>
        <translation>历史</translation>
    </message>
    <message numerus="yes">
        <source>History · %n note(s)</source>
        <translation>
            <numerusform>历史 · %n 条备注</numerusform>
        </translation>
    </message>
    <message>
        <source>Findings</source>
        <translation>发现项</translation>
    </message>
    <message>
        <source>Details</source>
        <translation>详情</translation>
    </message>
    <message>
        <source>Decision</source>
        <translation>决定</translation>
    </message>
    <message numerus="yes">
        <source>The fix changes %n line(s). The diff shows %1; Alt+Down goes to the next change.</source>
        <translation>
            <numerusform>该修复改动 %n 行。差异视图显示 %1；按 Alt+↓ 转到下一处改动。</numerusform>
        </translation>
    </message>
    <message>
        <source>Copied as Markdown. Paste it into a new issue, then press T to record the issue&apos;s link.</source>
        <translation>已复制为 Markdown。请粘贴到新议题中，然后按 T 记录议题链接。</translation>
    </message>
</context>
<context>
    <name>portside::RunsTab</name>
    <message>
        <source>Runs</source>
        <translation>运行</translation>
    </message>
    <message>
        <source>No runs yet. Drop result files here.</source>
        <translation>尚无运行。请将结果文件拖放到此处。</translation>
    </message>
    <message>
        <source>E&amp;dit Run…</source>
        <translation>编辑运行(&amp;D)…</translation>
    </message>
    <message>
        <source>&amp;Save Original File…</source>
        <translation>保存原始文件(&amp;S)…</translation>
    </message>
    <message>
        <source>Re&amp;move File</source>
        <translation>移除文件(&amp;M)</translation>
    </message>
    <message>
        <source>Benchmark Run</source>
        <translation>基准测试运行</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>运行</translation>
    </message>
    <message>
        <source>Save Original File</source>
        <translation>保存原始文件</translation>
    </message>
    <message>
        <source>Remove %1</source>
        <translation>移除 %1</translation>
    </message>
    <message>
        <source>Run details</source>
        <translation>运行详情</translation>
    </message>
</context>
<context>
    <name>portside::ScanChangesDialog</name>
    <message>
        <source>Compare Scans</source>
        <translation>比较扫描</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>变更</translation>
    </message>
    <message>
        <source>Rule</source>
        <translation>规则</translation>
    </message>
    <message>
        <source>Finding</source>
        <translation>发现项</translation>
    </message>
    <message>
        <source>Changes</source>
        <translation>变更</translation>
    </message>
    <message>
        <source>&amp;From</source>
        <translation>从(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;To</source>
        <translation>到(&amp;T)</translation>
    </message>
    <message>
        <source>Scan %1</source>
        <translation>第 %1 次扫描</translation>
    </message>
    <message>
        <source>%1 with local changes</source>
        <translation>%1（有本地改动）</translation>
    </message>
    <message>
        <source>There is nothing to compare yet. Press F5 to scan again once the code has changed.</source>
        <translation>尚无可比较的内容。代码变更后，按 F5 重新扫描。</translation>
    </message>
    <message>
        <source>Location</source>
        <translation>位置</translation>
    </message>
</context>
<context>
    <name>portside::ScanStatus</name>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Reading the repository…</source>
        <translation>正在读取仓库…</translation>
    </message>
    <message>
        <source>Compiling the translation…</source>
        <translation>正在编译转换结果…</translation>
    </message>
    <message>
        <source>Not scanned</source>
        <translation>未扫描</translation>
    </message>
    <message>
        <source>Simulating the kernels…</source>
        <translation>正在模拟内核…</translation>
    </message>
    <message>
        <source>Running the project&apos;s build files…</source>
        <translation>正在运行项目的构建文件…</translation>
    </message>
</context>
<context>
    <name>portside::Session</name>
    <message>
        <source>%1 Your decisions are not saved yet. The next edit tries again.</source>
        <translation>%1 您的决策尚未保存。下次修改时会重试。</translation>
    </message>
    <message>
        <source>Sync Anyway</source>
        <translation>仍然同步</translation>
    </message>
    <message>
        <source>Another process is running this project&apos;s first scan. The findings will appear when it ends.</source>
        <translation>另一个进程正在对此项目进行首次扫描。扫描结束后将显示发现项。</translation>
    </message>
    <message>
        <source>This project has no scan yet. Choose its repository in the project settings.</source>
        <translation>此项目尚未扫描。请在项目设置中选择其仓库。</translation>
    </message>
    <message>
        <source>Scan Anyway</source>
        <translation>仍然扫描</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>覆盖</translation>
    </message>
</context>
<context>
    <name>portside::SettleDialog</name>
    <message>
        <source>Same finding?</source>
        <translation>是同一发现项吗？</translation>
    </message>
    <message>
        <source>They are different findings</source>
        <translation>是不同的发现项</translation>
    </message>
    <message>
        <source>Settle</source>
        <translation>裁定</translation>
    </message>
    <message>
        <source>Open questions</source>
        <translation>待裁定的问题</translation>
    </message>
    <message>
        <source>Answers</source>
        <translation>答案</translation>
    </message>
    <message>
        <source>&amp;Settle</source>
        <translation>裁定(&amp;S)</translation>
    </message>
    <message>
        <source>People set different values here without seeing each other&apos;s edits. Which value should be kept?</source>
        <translation>多人在未看到彼此修改的情况下在此设置了不同的值。应保留哪个值？</translation>
    </message>
    <message>
        <source>The finding on the left (%1) is no longer reported. The one on the right is new and similar to it.</source>
        <translation>左侧的发现项（%1）已不再被报告。右侧的是新发现项，与它相似。</translation>
    </message>
    <message>
        <source>They are the same finding: keep its decisions</source>
        <translation>是同一发现项：保留其决策</translation>
    </message>
    <message>
        <source>Conflicts and Doubtful Matches</source>
        <translation>冲突和存疑的匹配</translation>
    </message>
    <message>
        <source>There are no conflicts or doubtful matches.</source>
        <translation>没有冲突或存疑的匹配。</translation>
    </message>
</context>
<context>
    <name>portside::ShortcutsDialog</name>
    <message>
        <source>Keyboard Shortcuts</source>
        <translation>键盘快捷键</translation>
    </message>
    <message>
        <source>Key</source>
        <translation>按键</translation>
    </message>
    <message>
        <source>Command</source>
        <translation>命令</translation>
    </message>
    <message>
        <source>Menu</source>
        <translation>菜单</translation>
    </message>
    <message>
        <source>Filter the commands</source>
        <translation>筛选命令</translation>
    </message>
    <message>
        <source>Shortcuts without Ctrl or Alt, except function keys, work only while the list of findings or the diff has the focus. More are listed when a project is open.</source>
        <translation>除功能键外，不带 Ctrl 或 Alt 的快捷键仅在焦点位于发现项列表或差异视图时有效。打开项目后会列出更多快捷键。</translation>
    </message>
</context>
<context>
    <name>portside::SimulationBrowser</name>
    <message>
        <source>your own port</source>
        <translation>自己的移植版</translation>
    </message>
    <message>
        <source>the translation with no fixes</source>
        <translation>未应用修复的转换结果</translation>
    </message>
    <message>
        <source>the translation with all fixes</source>
        <translation>应用了全部修复的转换结果</translation>
    </message>
    <message>
        <source>the translation with the accepted fixes</source>
        <translation>应用了已接受修复的转换结果</translation>
    </message>
    <message>
        <source>▼ marks a lane that differs from CUDA: %1 of %2.</source>
        <translation>▼ 标出与 CUDA 不同的 lane：%2 个中有 %1 个。</translation>
    </message>
    <message>
        <source>– stands for a thread that did not execute the operation.</source>
        <translation>– 表示未执行该操作的线程。</translation>
    </message>
    <message>
        <source>Enlarge…</source>
        <translation>放大…</translation>
    </message>
    <message>
        <source>Lanes</source>
        <translation>Lane</translation>
    </message>
    <message>
        <source>What each lane got from %1 at %2, simulated for %3.</source>
        <translation>各 lane 从 %2 处的 %1 得到的值（针对 %3 模拟）。</translation>
    </message>
    <message>
        <source>Lanes of %1</source>
        <translation>%1 的 lane</translation>
    </message>
</context>
<context>
    <name>portside::SpecialPathsTab</name>
    <message>
        <source>Kind</source>
        <translation>种类</translation>
    </message>
    <message>
        <source>Path</source>
        <translation>路径</translation>
    </message>
    <message>
        <source>&amp;Mark Paths…</source>
        <translation>标记路径(&amp;M)…</translation>
    </message>
    <message>
        <source>Mark Paths</source>
        <translation>标记路径</translation>
    </message>
    <message>
        <source>&amp;Pattern</source>
        <translation>模式(&amp;P)</translation>
    </message>
    <message>
        <source>As in .gitignore: third_party/</source>
        <translation>写法同 .gitignore：third_party/</translation>
    </message>
    <message>
        <source>&amp;Kind</source>
        <translation>种类(&amp;K)</translation>
    </message>
    <message>
        <source>&amp;Reason</source>
        <translation>理由(&amp;R)</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>来源</translation>
    </message>
    <message>
        <source>Reason</source>
        <translation>原因</translation>
    </message>
    <message>
        <source>Special paths</source>
        <translation>特殊路径</translation>
    </message>
    <message>
        <source>Mark special paths that the scan missed. Only “excluded” changes what is examined.</source>
        <translation>标记扫描遗漏的特殊路径。只有“已排除”会改变分析范围。</translation>
    </message>
    <message>
        <source>marked</source>
        <translation>手动标记</translation>
    </message>
    <message>
        <source>detected</source>
        <translation>自动检测</translation>
    </message>
</context>
<context>
    <name>portside::TargetPicker</name>
    <message>
        <source>Targets</source>
        <translation>目标</translation>
    </message>
    <message>
        <source>Target: %1</source>
        <translation>目标：%1</translation>
    </message>
    <message>
        <source>Open the Saved Output of rocminfo</source>
        <translation>打开已保存的 rocminfo 输出</translation>
    </message>
    <message>
        <source>%1 · %2 · %3 lanes</source>
        <translation>%1 · %2 · %3 个 lane</translation>
    </message>
    <message>
        <source>From rocminfo&apos;s Output…</source>
        <translation>从 rocminfo 输出读取…</translation>
    </message>
    <message>
        <source>ROCm %1</source>
        <translation>ROCm %1</translation>
    </message>
    <message>
        <source>Skipped %1, which Portside has no data for.</source>
        <translation>已跳过 %1，Portside 没有它的数据。</translation>
    </message>
</context>
<context>
    <name>portside::TeamDialog</name>
    <message>
        <source>Member</source>
        <translation>成员</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>Other names</source>
        <translation>别名</translation>
    </message>
    <message>
        <source>Kernel team</source>
        <translation>内核团队</translation>
    </message>
    <message>
        <source>Path Rule</source>
        <translation>路径规则</translation>
    </message>
    <message>
        <source>Pattern</source>
        <translation>模式</translation>
    </message>
    <message>
        <source>Owner</source>
        <translation>负责人</translation>
    </message>
    <message>
        <source>Owners</source>
        <translation>负责人</translation>
    </message>
    <message>
        <source>&amp;Load</source>
        <translation>工作量(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Team</source>
        <translation>团队(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Path Rules</source>
        <translation>路径规则(&amp;P)</translation>
    </message>
    <message>
        <source>Team</source>
        <translation>团队</translation>
    </message>
    <message>
        <source>Path rule</source>
        <translation>路径规则</translation>
    </message>
    <message>
        <source>People and groups who own findings. Their other names match them to CODEOWNERS, git blame and the view “Mine”. Your decisions are recorded as %1.</source>
        <translation>负责发现项的人员和小组。别名用于将他们与 CODEOWNERS、git blame 和“我负责的”视图对应起来。您的决策以 %1 的名义记录。</translation>
    </message>
    <message>
        <source>Login names, git email addresses and @handles, separated by commas</source>
        <translation>登录名、git 邮箱地址和 @用户名，以英文逗号分隔</translation>
    </message>
    <message>
        <source>A finding with no assigned owner goes to the owner of most of its occurrences. If several patterns match a file, the longest wins.</source>
        <translation>未指派负责人的发现项，归其多数出现位置的负责人所有。多个模式匹配同一文件时，以最长的为准。</translation>
    </message>
    <message>
        <source>Findings that are neither resolved nor gone. Double-click a number to list its findings.</source>
        <translation>既未解决也未消失的发现项。双击数字可列出相应的发现项。</translation>
    </message>
</context>
<context>
    <name>portside::TestsTab</name>
    <message>
        <source>Test runs</source>
        <translation>测试运行</translation>
    </message>
    <message>
        <source>Tests</source>
        <translation>测试</translation>
    </message>
    <message>
        <source>Drop JUnit XML here, from CTest, GoogleTest or pytest. A run on an NVIDIA GPU counts for the CUDA fallback.</source>
        <translation>将 CTest、GoogleTest 或 pytest 的 JUnit XML 拖放到此处。NVIDIA GPU 上的运行计入 CUDA 回退方案。</translation>
    </message>
    <message>
        <source>Save Original File</source>
        <translation>保存原始文件</translation>
    </message>
    <message>
        <source>Remove test run</source>
        <translation>移除测试运行</translation>
    </message>
    <message>
        <source>&amp;Link Test to Finding…</source>
        <translation>将测试关联到发现项(&amp;L)…</translation>
    </message>
    <message>
        <source>Sh&amp;ow Finding</source>
        <translation>显示发现项(&amp;O)</translation>
    </message>
    <message>
        <source>&amp;Save Original File…</source>
        <translation>保存原始文件(&amp;S)…</translation>
    </message>
    <message>
        <source>Re&amp;move Run</source>
        <translation>移除运行(&amp;M)</translation>
    </message>
    <message>
        <source>Filter tests</source>
        <translation>筛选测试</translation>
    </message>
    <message>
        <source>Link test</source>
        <translation>关联测试</translation>
    </message>
    <message>
        <source>A finding&apos;s title or file</source>
        <translation>发现项的标题或文件</translation>
    </message>
    <message>
        <source>No finding has this test as evidence.</source>
        <translation>没有发现项以此测试为证据。</translation>
    </message>
    <message>
        <source>Link %1 to a Finding</source>
        <translation>将 %1 关联到发现项</translation>
    </message>
    <message>
        <source>Findings Linked to %1</source>
        <translation>与 %1 关联的发现项</translation>
    </message>
</context>
<context>
    <name>portside::TranslatorTab</name>
    <message>
        <source>Remove Run</source>
        <translation>移除运行</translation>
    </message>
    <message>
        <source>File</source>
        <translation>文件</translation>
    </message>
    <message>
        <source>Outcome</source>
        <translation>结果</translation>
    </message>
    <message>
        <source>Method</source>
        <translation>方法</translation>
    </message>
    <message>
        <source>Converted</source>
        <translation>已转换</translation>
    </message>
    <message>
        <source>Unconverted</source>
        <translation>未转换</translation>
    </message>
    <message>
        <source>Warnings</source>
        <translation>警告</translation>
    </message>
    <message>
        <source>Portside&apos;s edits</source>
        <translation>Portside 的修改</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>备注</translation>
    </message>
    <message>
        <source>Files of the run</source>
        <translation>该运行的文件</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>运行</translation>
    </message>
    <message>
        <source>Remove run</source>
        <translation>移除运行</translation>
    </message>
    <message>
        <source>No runs yet. Use File › Import to add the statistics of your own HIPIFY run.</source>
        <translation>尚无运行。可通过“文件 › 导入”添加您自己运行 HIPIFY 得到的统计信息。</translation>
    </message>
</context>
<context>
    <name>portside::Triage</name>
    <message>
        <source>When should someone look at this again?</source>
        <translation>应在何时复查此项？</translation>
    </message>
    <message>
        <source>Currently Blocked</source>
        <translation>当前受阻</translation>
    </message>
    <message>
        <source>Reading CODEOWNERS and git blame…</source>
        <translation>正在读取 CODEOWNERS 和 git blame…</translation>
    </message>
    <message>
        <source>Rejoin</source>
        <translation>并回</translation>
    </message>
    <message>
        <source>Split</source>
        <translation>拆分</translation>
    </message>
    <message numerus="yes">
        <source>When should someone look at the %n blocked finding(s) again?</source>
        <translation>
            <numerusform>应在何时复查这 %n 个受阻的发现项？</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Accepted %n suggestion(s). Press Ctrl+Z to undo.</source>
        <translation>
            <numerusform>已接受 %n 条建议。按 Ctrl+Z 可撤销。</numerusform>
        </translation>
    </message>
    <message>
        <source>CODEOWNERS and git blame suggest no owner for the selected unowned findings.</source>
        <translation>对于选中的无负责人发现项，CODEOWNERS 和 git blame 都未能给出建议。</translation>
    </message>
    <message numerus="yes">
        <source>Assigned an owner to %n finding(s). Press Ctrl+Z to undo.</source>
        <translation>
            <numerusform>已为 %n 个发现项指派负责人。按 Ctrl+Z 可撤销。</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>portside::ValidationTab</name>
    <message>
        <source>Validation matrix</source>
        <translation>验证矩阵</translation>
    </message>
    <message>
        <source>&amp;Add Workload…</source>
        <translation>添加工作负载(&amp;A)…</translation>
    </message>
    <message>
        <source>E&amp;dit…</source>
        <translation>编辑(&amp;D)…</translation>
    </message>
    <message>
        <source>&amp;Compare Arrays…</source>
        <translation>比较数组(&amp;C)…</translation>
    </message>
    <message>
        <source>Validation</source>
        <translation>验证</translation>
    </message>
    <message>
        <source>Evidence</source>
        <translation>证据</translation>
    </message>
    <message>
        <source>Add each workload that the port must run. Then fill each cell with tests, an array comparison or a stated result.</source>
        <translation>添加移植版必须运行的每个工作负载，然后用测试、数组比较或声明的结果填写各单元格。</translation>
    </message>
</context>
<context>
    <name>portside::ViewMenu</name>
    <message>
        <source>&amp;View</source>
        <translation>视图(&amp;V)</translation>
    </message>
    <message>
        <source>&amp;Larger Code</source>
        <translation>增大代码字号(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Smaller Code</source>
        <translation>减小代码字号(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Reset Layout</source>
        <translation>重置布局(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Theme</source>
        <translation>主题(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Default Code Size</source>
        <translation>默认代码字号(&amp;D)</translation>
    </message>
</context>
<context>
    <name>portside::Vocabulary</name>
    <message>
        <source>parsed</source>
        <translation>已解析</translation>
    </message>
    <message>
        <source>partial</source>
        <translation>部分解析</translation>
    </message>
    <message>
        <source>lexical</source>
        <translation>仅词法</translation>
    </message>
    <message>
        <source>failed</source>
        <translation>失败</translation>
    </message>
    <message>
        <source>excluded</source>
        <translation>已排除</translation>
    </message>
    <message>
        <source>ast</source>
        <translation>AST</translation>
    </message>
    <message>
        <source>compiler</source>
        <translation>编译器</translation>
    </message>
    <message>
        <source>manual</source>
        <translation>手动</translation>
    </message>
    <message>
        <source>source</source>
        <translation>源码</translation>
    </message>
    <message>
        <source>notebook</source>
        <translation>notebook</translation>
    </message>
    <message>
        <source>packages</source>
        <translation>软件包</translation>
    </message>
    <message>
        <source>shell</source>
        <translation>shell</translation>
    </message>
    <message>
        <source>container</source>
        <translation>容器</translation>
    </message>
    <message>
        <source>configuration</source>
        <translation>配置</translation>
    </message>
    <message>
        <source>binary</source>
        <translation>二进制文件</translation>
    </message>
    <message>
        <source>generated</source>
        <translation>生成的</translation>
    </message>
    <message>
        <source>vendored</source>
        <translation>第三方内置</translation>
    </message>
    <message>
        <source>run-time-compiled</source>
        <translation>运行时编译</translation>
    </message>
    <message>
        <source>binary-only</source>
        <translation>仅二进制</translation>
    </message>
    <message>
        <source>missing</source>
        <translation>缺失</translation>
    </message>
    <message>
        <source>unbuilt</source>
        <translation>未构建</translation>
    </message>
    <message>
        <source>unreadable</source>
        <translation>无法读取</translation>
    </message>
    <message>
        <source>gap</source>
        <translation>缺口</translation>
    </message>
    <message>
        <source>candidate</source>
        <translation>候选</translation>
    </message>
    <message>
        <source>differs</source>
        <translation>有差异</translation>
    </message>
    <message>
        <source>renamed</source>
        <translation>已重命名</translation>
    </message>
    <message>
        <source>same name</source>
        <translation>同名</translation>
    </message>
    <message>
        <source>syntax and APIs</source>
        <translation>语法与 API</translation>
    </message>
    <message>
        <source>dependencies</source>
        <translation>依赖项</translation>
    </message>
    <message>
        <source>build and toolchain</source>
        <translation>构建与工具链</translation>
    </message>
    <message>
        <source>numerical and performance behaviour</source>
        <translation>数值与性能行为</translation>
    </message>
    <message>
        <source>deployment and operations</source>
        <translation>部署与运维</translation>
    </message>
    <message>
        <source>unclassified</source>
        <translation>未分类</translation>
    </message>
    <message>
        <source>auto-translated</source>
        <translation>自动转换</translation>
    </message>
    <message>
        <source>translated with warnings</source>
        <translation>转换但有警告</translation>
    </message>
    <message>
        <source>manually portable</source>
        <translation>可手动移植</translation>
    </message>
    <message>
        <source>substitute library/API</source>
        <translation>替换库/API</translation>
    </message>
    <message>
        <source>redesign</source>
        <translation>重新设计</translation>
    </message>
    <message>
        <source>currently blocked</source>
        <translation>当前受阻</translation>
    </message>
    <message>
        <source>open</source>
        <translation>未解决</translation>
    </message>
    <message>
        <source>in progress</source>
        <translation>处理中</translation>
    </message>
    <message>
        <source>closed</source>
        <translation>已关闭</translation>
    </message>
    <message>
        <source>accepted risk</source>
        <translation>已接受风险</translation>
    </message>
    <message>
        <source>false positive</source>
        <translation>误报</translation>
    </message>
    <message>
        <source>new</source>
        <translation>新增</translation>
    </message>
    <message>
        <source>present</source>
        <translation>存在</translation>
    </message>
    <message>
        <source>changed</source>
        <translation>已变更</translation>
    </message>
    <message>
        <source>gone</source>
        <translation>已消失</translation>
    </message>
    <message>
        <source>not examined</source>
        <translation>未分析</translation>
    </message>
    <message>
        <source>unassessed</source>
        <translation>未评估</translation>
    </message>
    <message>
        <source>low</source>
        <translation>低</translation>
    </message>
    <message>
        <source>medium</source>
        <translation>中</translation>
    </message>
    <message>
        <source>high</source>
        <translation>高</translation>
    </message>
    <message>
        <source>critical</source>
        <translation>严重</translation>
    </message>
    <message>
        <source>silently wrong</source>
        <translation>静默出错</translation>
    </message>
    <message>
        <source>does not build</source>
        <translation>无法构建</translation>
    </message>
    <message>
        <source>fails at run time</source>
        <translation>运行时失败</translation>
    </message>
    <message>
        <source>slower</source>
        <translation>更慢</translation>
    </message>
    <message>
        <source>needs confirming</source>
        <translation>有待确认</translation>
    </message>
    <message>
        <source>converted</source>
        <translation>已转换</translation>
    </message>
    <message>
        <source>warnings</source>
        <translation>有警告</translation>
    </message>
    <message>
        <source>unsupported</source>
        <translation>不支持</translation>
    </message>
    <message>
        <source>not run</source>
        <translation>未运行</translation>
    </message>
    <message>
        <source>not captured</source>
        <translation>未捕获</translation>
    </message>
    <message>
        <source>not scannable</source>
        <translation>无法扫描</translation>
    </message>
    <message>
        <source>none</source>
        <translation>无</translation>
    </message>
    <message>
        <source>accepted</source>
        <translation>已接受</translation>
    </message>
    <message>
        <source>all</source>
        <translation>全部</translation>
    </message>
    <message>
        <source>compile</source>
        <translation>编译</translation>
    </message>
    <message>
        <source>test</source>
        <translation>测试</translation>
    </message>
    <message>
        <source>benchmark</source>
        <translation>基准测试</translation>
    </message>
    <message>
        <source>translator</source>
        <translation>转换器</translation>
    </message>
    <message>
        <source>runtime</source>
        <translation>运行时</translation>
    </message>
    <message>
        <source>libraries</source>
        <translation>库</translation>
    </message>
    <message>
        <source>framework</source>
        <translation>框架</translation>
    </message>
    <message>
        <source>kernel</source>
        <translation>内核</translation>
    </message>
    <message>
        <source>driver</source>
        <translation>驱动</translation>
    </message>
    <message>
        <source>firmware</source>
        <translation>固件</translation>
    </message>
    <message>
        <source>image digest</source>
        <translation>镜像摘要</translation>
    </message>
    <message>
        <source>passed</source>
        <translation>通过</translation>
    </message>
    <message>
        <source>wavefront slots</source>
        <translation>wavefront 槽位</translation>
    </message>
    <message>
        <source>barriers</source>
        <translation>屏障</translation>
    </message>
    <message>
        <source>block size</source>
        <translation>线程块大小</translation>
    </message>
    <message>
        <source>still present</source>
        <translation>仍然存在</translation>
    </message>
    <message>
        <source>fixed in the port</source>
        <translation>已在移植版中修复</translation>
    </message>
    <message>
        <source>hard-coded for one vendor</source>
        <translation>针对单一厂商硬编码</translation>
    </message>
    <message>
        <source>parameterised</source>
        <translation>已参数化</translation>
    </message>
    <message>
        <source>builds for both</source>
        <translation>两家平台均可构建</translation>
    </message>
    <message>
        <source>tuned and measured on both</source>
        <translation>两家平台均已调优并实测</translation>
    </message>
    <message>
        <source>unknown</source>
        <translation>未知</translation>
    </message>
    <message>
        <source>unstated</source>
        <translation>未注明</translation>
    </message>
    <message>
        <source>program</source>
        <translation>程序</translation>
    </message>
    <message>
        <source>service</source>
        <translation>服务</translation>
    </message>
    <message>
        <source>GPU</source>
        <translation>GPU</translation>
    </message>
    <message>
        <source>vendor</source>
        <translation>厂商</translation>
    </message>
    <message>
        <source>stack</source>
        <translation>软件栈</translation>
    </message>
    <message>
        <source>commit</source>
        <translation>提交</translation>
    </message>
    <message>
        <source>date</source>
        <translation>日期</translation>
    </message>
    <message>
        <source>scope</source>
        <translation>计时范围</translation>
    </message>
    <message>
        <source>workload</source>
        <translation>工作负载</translation>
    </message>
    <message>
        <source>shapes</source>
        <translation>形状</translation>
    </message>
    <message>
        <source>batch size</source>
        <translation>批大小</translation>
    </message>
    <message>
        <source>precision</source>
        <translation>精度</translation>
    </message>
    <message>
        <source>concurrency</source>
        <translation>并发数</translation>
    </message>
    <message>
        <source>accuracy condition</source>
        <translation>准确度条件</translation>
    </message>
    <message>
        <source>accuracy result</source>
        <translation>准确度结果</translation>
    </message>
    <message>
        <source>tuning</source>
        <translation>调优</translation>
    </message>
    <message>
        <source>tuning cost</source>
        <translation>调优成本</translation>
    </message>
    <message>
        <source>placement</source>
        <translation>CPU/NUMA 绑定</translation>
    </message>
    <message>
        <source>memory use</source>
        <translation>内存用量</translation>
    </message>
    <message>
        <source>start-up time</source>
        <translation>启动时间</translation>
    </message>
    <message>
        <source>compile time</source>
        <translation>编译时间</translation>
    </message>
    <message>
        <source>faster</source>
        <translation>更快</translation>
    </message>
    <message>
        <source>within noise</source>
        <translation>噪声范围内</translation>
    </message>
    <message>
        <source>inconclusive</source>
        <translation>无定论</translation>
    </message>
    <message>
        <source>not comparable</source>
        <translation>不可比</translation>
    </message>
    <message>
        <source>unpaired</source>
        <translation>未配对</translation>
    </message>
    <message>
        <source>not met</source>
        <translation>未满足</translation>
    </message>
    <message>
        <source>no evidence</source>
        <translation>无证据</translation>
    </message>
    <message>
        <source>met</source>
        <translation>满足</translation>
    </message>
    <message>
        <source>not applicable</source>
        <translation>不适用</translation>
    </message>
    <message>
        <source>skipped</source>
        <translation>已跳过</translation>
    </message>
    <message>
        <source>disabled</source>
        <translation>已禁用</translation>
    </message>
    <message>
        <source>functional results</source>
        <translation>功能结果</translation>
    </message>
    <message>
        <source>tolerance</source>
        <translation>容差</translation>
    </message>
    <message>
        <source>determinism</source>
        <translation>确定性</translation>
    </message>
    <message>
        <source>memory behaviour</source>
        <translation>内存行为</translation>
    </message>
    <message>
        <source>streams and synchronisation</source>
        <translation>流与同步</translation>
    </message>
    <message>
        <source>collectives</source>
        <translation>集合通信</translation>
    </message>
    <message>
        <source>failure handling</source>
        <translation>故障处理</translation>
    </message>
    <message>
        <source>regression coverage</source>
        <translation>回归覆盖</translation>
    </message>
    <message>
        <source>offered</source>
        <translation>已提供</translation>
    </message>
    <message>
        <source>rejected</source>
        <translation>已拒绝</translation>
    </message>
    <message>
        <source>stale</source>
        <translation>已过时</translation>
    </message>
    <message>
        <source>me</source>
        <translation>我</translation>
    </message>
    <message>
        <source>pending</source>
        <translation>待处理</translation>
    </message>
    <message>
        <source>resolved</source>
        <translation>已解决</translation>
    </message>
    <message>
        <source>reopened</source>
        <translation>已重新打开</translation>
    </message>
    <message>
        <source>conflict</source>
        <translation>冲突</translation>
    </message>
    <message>
        <source>doubtful</source>
        <translation>存疑</translation>
    </message>
    <message>
        <source>acceptance</source>
        <translation>验收</translation>
    </message>
    <message>
        <source>blocker</source>
        <translation>阻塞项</translation>
    </message>
    <message>
        <source>evidenced</source>
        <translation>有证据</translation>
    </message>
    <message>
        <source>same</source>
        <translation>一致</translation>
    </message>
    <message>
        <source>hangs</source>
        <translation>挂起</translation>
    </message>
    <message>
        <source>traps</source>
        <translation>触发 trap</translation>
    </message>
    <message>
        <source>confirmed</source>
        <translation>已确认</translation>
    </message>
    <message>
        <source>closable</source>
        <translation>可关闭</translation>
    </message>
    <message>
        <source>database</source>
        <translation>数据库</translation>
    </message>
    <message>
        <source>build files</source>
        <translation>构建文件</translation>
    </message>
    <message>
        <source>guessed</source>
        <translation>推测</translation>
    </message>
    <message>
        <source>built</source>
        <translation>参与构建</translation>
    </message>
    <message>
        <source>not built</source>
        <translation>未参与构建</translation>
    </message>
    <message>
        <source>installed</source>
        <translation>已安装</translation>
    </message>
    <message>
        <source>stand-in</source>
        <translation>替代头文件</translation>
    </message>
    <message>
        <source>handled</source>
        <translation>已处理</translation>
    </message>
    <message>
        <source>yes</source>
        <translation>是</translation>
    </message>
    <message>
        <source>no</source>
        <translation>否</translation>
    </message>
    <message>
        <source>any</source>
        <translation>任意</translation>
    </message>
</context>
<context>
    <name>portside::WelcomePage</name>
    <message>
        <source>Move CUDA code to ROCm, with evidence for every step.</source>
        <translation>将 CUDA 代码迁移到 ROCm，每一步都有据可查。</translation>
    </message>
    <message>
        <source>Recent projects</source>
        <translation>最近的项目</translation>
    </message>
    <message>
        <source>Projects that you open will be listed here</source>
        <translation>您打开过的项目将列在此处</translation>
    </message>
</context>
<context>
    <name>portside::WhatIf</name>
    <message>
        <source>unknown</source>
        <translation>未知</translation>
    </message>
    <message>
        <source>&amp;What if: threads</source>
        <translation>假设：线程数(&amp;W)</translation>
    </message>
    <message>
        <source>&amp;LDS bytes</source>
        <translation>LDS 字节数(&amp;L)</translation>
    </message>
    <message>
        <source>V&amp;GPRs</source>
        <translation>V&amp;GPR</translation>
    </message>
    <message>
        <source>Threads per block</source>
        <translation>每个线程块的线程数</translation>
    </message>
    <message>
        <source>LDS per block, KiB</source>
        <translation>每个线程块的 LDS（KiB）</translation>
    </message>
    <message>
        <source>Wavefronts per WGP</source>
        <translation>每个 WGP 的 wavefront 数</translation>
    </message>
    <message>
        <source>Wavefronts per CU</source>
        <translation>每个 CU 的 wavefront 数</translation>
    </message>
    <message numerus="yes">
        <source>%1: %n workgroup(s), filling %2 of %3 wavefront slots. Limited by: %4.</source>
        <translation>
            <numerusform>%1：%n 个工作组，占 %3 个 wavefront 槽位中的 %2 个。限制因素：%4。</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>portside::Workspace</name>
    <message>
        <source>View · %1</source>
        <translation>视图 · %1</translation>
    </message>
    <message>
        <source>&amp;Sync</source>
        <translation>同步(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Owners…</source>
        <translation>负责人(&amp;O)…</translation>
    </message>
    <message>
        <source>Sync with Another &amp;Folder…</source>
        <translation>与其他文件夹同步(&amp;F)…</translation>
    </message>
    <message>
        <source>S&amp;ettle Conflicts and Doubtful Matches…</source>
        <translation>裁定冲突和存疑的匹配(&amp;E)…</translation>
    </message>
    <message>
        <source>&amp;Compare Scans…</source>
        <translation>比较扫描(&amp;C)…</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>评审</translation>
    </message>
    <message>
        <source>Coverage</source>
        <translation>覆盖率</translation>
    </message>
    <message>
        <source>Dependencies</source>
        <translation>依赖项</translation>
    </message>
    <message>
        <source>Kernels</source>
        <translation>内核</translation>
    </message>
    <message>
        <source>Overview</source>
        <translation>概览</translation>
    </message>
    <message>
        <source>Benchmarks</source>
        <translation>基准测试</translation>
    </message>
    <message>
        <source>Evidence</source>
        <translation>证据</translation>
    </message>
    <message>
        <source>Choose the Team&apos;s Sync Folder</source>
        <translation>选择团队的同步文件夹</translation>
    </message>
    <message>
        <source>Commit %1 to share your decisions.</source>
        <translation>提交 %1 即可共享您的决策。</translation>
    </message>
    <message numerus="yes">
        <source>%n conflict(s) to settle (Ctrl+J).</source>
        <translation>
            <numerusform>有 %n 个冲突待裁定 (Ctrl+J)。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Your scan lacks %n finding(s) with decisions.</source>
        <translation>
            <numerusform>您的扫描中缺少 %n 个已有决策的发现项。</numerusform>
        </translation>
    </message>
    <message>
        <source>&amp;Pinned Versions…</source>
        <translation>锁定的版本(&amp;P)…</translation>
    </message>
    <message>
        <source>Pinned versions</source>
        <translation>锁定的版本</translation>
    </message>
</context>
</TS>
