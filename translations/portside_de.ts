<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="de" sourcelanguage="en">
<context>
    <name>FixPreview</name>
    <message>
        <source>Still silently wrong after this fix: %1</source>
        <translation>Auch nach diesem Fix unbemerkt falsch: %1</translation>
    </message>
    <message>
        <source>Accept (A)</source>
        <translation>Annehmen (A)</translation>
    </message>
    <message>
        <source>Reject (R)</source>
        <translation>Ablehnen (R)</translation>
    </message>
    <message>
        <source>In the diff</source>
        <translation>Im Diff</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Entfernen</translation>
    </message>
    <message>
        <source>Rejected</source>
        <translation>Abgelehnt</translation>
    </message>
    <message>
        <source>Stale: its code has changed, so it is not applied</source>
        <translation>Veraltet: Der Code hat sich geändert, daher nicht angewendet</translation>
    </message>
    <message numerus="yes">
        <source>%n more line(s)</source>
        <translation>
            <numerusform>%n weitere Zeile</numerusform>
            <numerusform>%n weitere Zeilen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n more edit(s) like these</source>
        <translation>
            <numerusform>%n weitere Änderung dieser Art</numerusform>
            <numerusform>%n weitere Änderungen dieser Art</numerusform>
        </translation>
    </message>
    <message>
        <source>Not applied: the sync masked a secret or a home folder in it, so only its author has it whole</source>
        <translation>Nicht angewendet: Der Sync hat darin ein Geheimnis oder Home-Verzeichnis maskiert, nur der Autor hat die vollständige Fassung</translation>
    </message>
    <message numerus="yes">
        <source>It also changes %n other file(s)</source>
        <translation>
            <numerusform>Ändert auch %n weitere Datei</numerusform>
            <numerusform>Ändert auch %n weitere Dateien</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Message</name>
    <message>
        <source>Handled by the translation. With plain renaming: %1</source>
        <translation>Von der Übersetzung behandelt. Bei bloßem Umbenennen: %1</translation>
    </message>
    <message>
        <source>Fails as: %1</source>
        <translation>Fehlerbild: %1</translation>
    </message>
    <message>
        <source>Targets: %1</source>
        <translation>Ziele: %1</translation>
    </message>
    <message>
        <source>Owner: %1</source>
        <translation>Zuständig: %1</translation>
    </message>
    <message>
        <source>Ticket: %1</source>
        <translation>Ticket: %1</translation>
    </message>
    <message>
        <source>Rule: %1</source>
        <translation>Regel: %1</translation>
    </message>
    <message>
        <source>Comment by %1: %2</source>
        <translation>Kommentar von %1: %2</translation>
    </message>
    <message>
        <source>Where</source>
        <translation>Wo</translation>
    </message>
    <message>
        <source>Why: %1</source>
        <translation>Warum: %1</translation>
    </message>
    <message>
        <source>Why</source>
        <translation>Warum</translation>
    </message>
    <message>
        <source>What to do</source>
        <translation>Was zu tun ist</translation>
    </message>
    <message>
        <source>On ROCm: %1</source>
        <translation>Unter ROCm: %1</translation>
    </message>
    <message>
        <source>Fix (%1): %2</source>
        <translation>Fix (%1): %2</translation>
    </message>
    <message numerus="yes">
        <source>It also changes %n other file(s)</source>
        <translation>
            <numerusform>Ändert auch %n weitere Datei</numerusform>
            <numerusform>Ändert auch %n weitere Dateien</numerusform>
        </translation>
    </message>
    <message>
        <source>Counterexample, simulated on the CPU</source>
        <translation>Gegenbeispiel, auf der CPU simuliert</translation>
    </message>
    <message>
        <source>Add that evidence to the finding, which this command opens:</source>
        <translation>Fügen Sie diesen Nachweis dem Befund hinzu, den dieser Befehl öffnet:</translation>
    </message>
    <message>
        <source>What closes it</source>
        <translation>Was ihn schließt</translation>
    </message>
</context>
<context>
    <name>ReviewActions</name>
    <message>
        <source>&amp;Go To</source>
        <translation>&amp;Gehe zu</translation>
    </message>
    <message>
        <source>&amp;List</source>
        <translation>&amp;Liste</translation>
    </message>
    <message>
        <source>Di&amp;ff</source>
        <translation>&amp;Diff</translation>
    </message>
    <message>
        <source>&amp;Status</source>
        <translation>&amp;Status</translation>
    </message>
    <message>
        <source>&amp;Next Finding</source>
        <translation>&amp;Nächster Befund</translation>
    </message>
    <message>
        <source>&amp;Previous Finding</source>
        <translation>&amp;Vorheriger Befund</translation>
    </message>
    <message>
        <source>Next Occurrence</source>
        <translation>Nächste Fundstelle</translation>
    </message>
    <message>
        <source>Previous Occurrence</source>
        <translation>Vorherige Fundstelle</translation>
    </message>
    <message>
        <source>Next Change</source>
        <translation>Nächste Änderung</translation>
    </message>
    <message>
        <source>Previous Change</source>
        <translation>Vorherige Änderung</translation>
    </message>
    <message>
        <source>Open in &amp;Editor</source>
        <translation>Im &amp;Editor öffnen</translation>
    </message>
    <message>
        <source>&amp;Filter Findings</source>
        <translation>Befunde &amp;filtern</translation>
    </message>
    <message>
        <source>Filter &amp;By…</source>
        <translation>Filtern &amp;nach…</translation>
    </message>
    <message>
        <source>Saved &amp;Views…</source>
        <translation>Gespeicherte &amp;Ansichten…</translation>
    </message>
    <message>
        <source>&amp;Save or Remove This View…</source>
        <translation>Diese Ansicht &amp;speichern oder entfernen…</translation>
    </message>
    <message>
        <source>Next &amp;Grouping</source>
        <translation>Nächste &amp;Gruppierung</translation>
    </message>
    <message>
        <source>&amp;Find…</source>
        <translation>&amp;Suchen…</translation>
    </message>
    <message>
        <source>Find &amp;Next</source>
        <translation>&amp;Weitersuchen</translation>
    </message>
    <message>
        <source>Find &amp;Previous</source>
        <translation>&amp;Rückwärts suchen</translation>
    </message>
    <message>
        <source>Fold &amp;Unchanged Text</source>
        <translation>&amp;Unveränderten Text einklappen</translation>
    </message>
    <message>
        <source>Switch Between &amp;Translation and Port</source>
        <translation>Zwischen Übersetzung und &amp;Portierung wechseln</translation>
    </message>
    <message>
        <source>&amp;Accept Suggested Class</source>
        <translation>&amp;Vorgeschlagene Klasse übernehmen</translation>
    </message>
    <message>
        <source>Accept All Suggestions in &amp;View</source>
        <translation>&amp;Alle Vorschläge der Ansicht übernehmen</translation>
    </message>
    <message>
        <source>&amp;Class</source>
        <translation>&amp;Klasse</translation>
    </message>
    <message>
        <source>Assign &amp;Owner</source>
        <translation>&amp;Zuständige zuweisen</translation>
    </message>
    <message>
        <source>Assign Suggested O&amp;wners</source>
        <translation>Vorgeschlagene Z&amp;uständige zuweisen</translation>
    </message>
    <message>
        <source>Raise Criticality</source>
        <translation>Kritikalität erhöhen</translation>
    </message>
    <message>
        <source>Lower Criticality</source>
        <translation>Kritikalität senken</translation>
    </message>
    <message>
        <source>Add Co&amp;mment</source>
        <translation>K&amp;ommentar hinzufügen</translation>
    </message>
    <message>
        <source>Accept Fi&amp;x</source>
        <translation>Fi&amp;x annehmen</translation>
    </message>
    <message>
        <source>&amp;Reject Fix</source>
        <translation>Fix a&amp;blehnen</translation>
    </message>
    <message>
        <source>&amp;Edit HIP Lines…</source>
        <translation>&amp;HIP-Zeilen bearbeiten…</translation>
    </message>
    <message>
        <source>A&amp;dd Finding…</source>
        <translation>B&amp;efund hinzufügen…</translation>
    </message>
    <message>
        <source>Edit Added F&amp;inding…</source>
        <translation>&amp;Manuellen Befund bearbeiten…</translation>
    </message>
    <message>
        <source>Next Details &amp;Tab</source>
        <translation>Nächster Detail-&amp;Tab</translation>
    </message>
    <message>
        <source>S&amp;plit or Rejoin Occurrence</source>
        <translation>&amp;Fundstelle abtrennen oder wieder anfügen</translation>
    </message>
    <message>
        <source>U&amp;nmatch from Earlier Finding</source>
        <translation>Vom früheren Befund t&amp;rennen</translation>
    </message>
    <message>
        <source>Switch Between Translation and &amp;Dual Build</source>
        <translation>Zwischen Übersetzung und &amp;Dual-Build wechseln</translation>
    </message>
    <message>
        <source>Panels</source>
        <translation>Bereiche</translation>
    </message>
    <message>
        <source>&amp;Automatic</source>
        <translation>&amp;Automatisch</translation>
    </message>
    <message>
        <source>Side &amp;by Side</source>
        <translation>&amp;Nebeneinander</translation>
    </message>
    <message>
        <source>&amp;Stacked</source>
        <translation>&amp;Übereinander</translation>
    </message>
    <message>
        <source>One Row for Each &amp;Cause</source>
        <translation>Eine Zeile je &amp;Ursache</translation>
    </message>
    <message>
        <source>&amp;Wrap Long Lines</source>
        <translation>&amp;Lange Zeilen umbrechen</translation>
    </message>
    <message>
        <source>&amp;Sides</source>
        <translation>Se&amp;iten</translation>
    </message>
    <message>
        <source>Cop&amp;y as Issue</source>
        <translation>Als Issue ko&amp;pieren</translation>
    </message>
    <message>
        <source>Set &amp;Ticket</source>
        <translation>&amp;Ticket eintragen</translation>
    </message>
</context>
<context>
    <name>Theme</name>
    <message>
        <source>Light</source>
        <translation>Hell</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>Dunkel</translation>
    </message>
    <message>
        <source>System default</source>
        <translation>Systemstandard</translation>
    </message>
</context>
<context>
    <name>portside::AboutDialog</name>
    <message>
        <source>About Portside</source>
        <translation>Über Portside</translation>
    </message>
    <message>
        <source>About</source>
        <translation>Info</translation>
    </message>
    <message>
        <source>Licence</source>
        <translation>Lizenz</translation>
    </message>
    <message>
        <source>HIPIFY&apos;s Licence</source>
        <translation>Lizenz von HIPIFY</translation>
    </message>
    <message>
        <source>A workbench for moving CUDA code to ROCm.</source>
        <translation>Eine Arbeitsumgebung zum Portieren von CUDA-Code nach ROCm.</translation>
    </message>
    <message>
        <source>It is free software under the GNU General Public License, version 3 or later, and comes with no warranty.</source>
        <translation>Portside ist freie Software unter der GNU General Public License, Version 3 oder später, und wird ohne jede Gewährleistung bereitgestellt.</translation>
    </message>
    <message>
        <source>The German and Chinese texts are machine-translated. No native speaker has checked them.</source>
        <translation>Die deutschen und chinesischen Texte sind maschinell übersetzt. Kein Muttersprachler hat sie geprüft.</translation>
    </message>
    <message>
        <source>It uses these libraries, each under its own licence:</source>
        <translation>Portside nutzt diese Bibliotheken, jede unter ihrer eigenen Lizenz:</translation>
    </message>
    <message>
        <source>Its CUDA-to-HIP name mappings come from AMD&apos;s HIPIFY project, under the MIT licence. The sample&apos;s MLPerf figures are MLCommons&apos; published results.</source>
        <translation>Die Zuordnungen von CUDA- zu HIP-Namen stammen aus AMDs HIPIFY-Projekt und stehen unter der MIT-Lizenz. Die MLPerf-Werte des Beispiels sind veröffentlichte Ergebnisse von MLCommons.</translation>
    </message>
</context>
<context>
    <name>portside::ArgumentList</name>
    <message>
        <source>It has no value.</source>
        <translation>Es hat keinen Wert.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a size in bytes, such as 4096.</source>
        <translation>„%1“ ist keine Größe in Byte wie etwa 4096.</translation>
    </message>
    <message>
        <source>Add Argument</source>
        <translation>Argument hinzufügen</translation>
    </message>
    <message>
        <source>File</source>
        <translation>Datei</translation>
    </message>
    <message>
        <source>Zeros</source>
        <translation>Nullen</translation>
    </message>
    <message>
        <source>Number</source>
        <translation>Zahl</translation>
    </message>
    <message>
        <source>Choose a file. The project keeps a copy, with its hash.</source>
        <translation>Wählen Sie eine Datei. Das Projekt behält eine Kopie samt Hash.</translation>
    </message>
    <message>
        <source>Raw bytes or a .npy array</source>
        <translation>Rohe Bytes oder ein .npy-Array</translation>
    </message>
    <message>
        <source>The buffer&apos;s size in bytes</source>
        <translation>Puffergröße in Byte</translation>
    </message>
    <message>
        <source>Such as 7 or 0.5</source>
        <translation>Etwa 7 oder 0.5</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Entfernen</translation>
    </message>
    <message>
        <source>Kind of argument %1</source>
        <translation>Art von Argument %1</translation>
    </message>
    <message>
        <source>Argument %1</source>
        <translation>Argument %1</translation>
    </message>
</context>
<context>
    <name>portside::BenchmarksPage</name>
    <message>
        <source>&amp;Candidate</source>
        <translation>&amp;Kandidat</translation>
    </message>
    <message>
        <source>against the &amp;baseline</source>
        <translation>gegen die Base&amp;line</translation>
    </message>
    <message>
        <source>&amp;Import Results…</source>
        <translation>Ergebnisse &amp;importieren…</translation>
    </message>
    <message>
        <source>Criteria</source>
        <translation>Kriterien</translation>
    </message>
    <message>
        <source>Runs</source>
        <translation>Läufe</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Keine</translation>
    </message>
    <message>
        <source>Pairing</source>
        <translation>Paarung</translation>
    </message>
    <message>
        <source>Drop result files here: CSV from Nsight, rocprof or your own, a database of rocprofv3, JSON from Google Benchmark, NVBench or hyperfine, or what MLPerf and BabelStream print.</source>
        <translation>Ergebnisdateien hier ablegen: CSV von Nsight, rocprof oder eigene, eine Datenbank von rocprofv3, JSON von Google Benchmark, NVBench oder hyperfine oder die Ausgabe von MLPerf und BabelStream.</translation>
    </message>
</context>
<context>
    <name>portside::ChartPanel</name>
    <message>
        <source>Log &amp;x</source>
        <translation>Log &amp;x</translation>
    </message>
    <message>
        <source>Log &amp;y</source>
        <translation>Log &amp;y</translation>
    </message>
    <message>
        <source>Reset Zoom</source>
        <translation>Zoom zurücksetzen</translation>
    </message>
    <message>
        <source>Export Plot…</source>
        <translation>Plot exportieren…</translation>
    </message>
    <message>
        <source>Export Plot</source>
        <translation>Plot exportieren</translation>
    </message>
    <message>
        <source>Exported to %1</source>
        <translation>Nach %1 exportiert</translation>
    </message>
    <message>
        <source>Scroll to zoom (Ctrl+scroll in a long list), drag to pan, and double-click to reset.</source>
        <translation>Scrollen zoomt (in langen Listen Strg+Scrollen), Ziehen verschiebt, Doppelklick setzt zurück.</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Ersetzen</translation>
    </message>
    <message>
        <source>PNG image (*.png);;Vector PDF (*.pdf)</source>
        <translation>PNG-Bild (*.png);;Vektor-PDF (*.pdf)</translation>
    </message>
</context>
<context>
    <name>portside::ChartPlot</name>
    <message numerus="yes">
        <source>Showing %1 of %n row(s).</source>
        <translation>
            <numerusform>%1 von %n Zeile angezeigt.</numerusform>
            <numerusform>%1 von %n Zeilen angezeigt.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>portside::CodePane</name>
    <message>
        <source>The preprocessor skipped this line in every unit.</source>
        <translation>Der Präprozessor hat diese Zeile in jeder Einheit übersprungen.</translation>
    </message>
    <message>
        <source>The AMD build never compiles this line, so it is neither reported nor translated.</source>
        <translation>Der AMD-Build kompiliert diese Zeile nie, daher wird sie weder gemeldet noch übersetzt.</translation>
    </message>
    <message numerus="yes">
        <source>… %n unchanged line(s) …</source>
        <translation>
            <numerusform>… %n unveränderte Zeile …</numerusform>
            <numerusform>… %n unveränderte Zeilen …</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>portside::ConfigurePanel</name>
    <message>
        <source>Confi&amp;gure and Scan</source>
        <translation>Konfi&amp;gurieren und scannen</translation>
    </message>
    <message>
        <source>For the exact compiler options, run the project&apos;s own build files on a scratch copy. Its sources are not compiled. This runs:</source>
        <translation>Für die genauen Compileroptionen führen Sie die Build-Dateien des Projekts auf einer temporären Kopie aus. Die Quelldateien werden nicht kompiliert. Ausgeführt wird:</translation>
    </message>
    <message>
        <source>Build to configure</source>
        <translation>Zu konfigurierender Build</translation>
    </message>
    <message>
        <source>Arguments for the build tool</source>
        <translation>Argumente für das Build-Tool</translation>
    </message>
    <message>
        <source>Arguments for the build tool, if it needs any</source>
        <translation>Argumente für das Build-Tool, falls nötig</translation>
    </message>
    <message>
        <source>Choose automatically</source>
        <translation>Automatisch wählen</translation>
    </message>
    <message>
        <source>Python is %1.</source>
        <translation>Python ist %1.</translation>
    </message>
</context>
<context>
    <name>portside::CoverageModel</name>
    <message>
        <source>in no unit</source>
        <translation>in keiner Einheit</translation>
    </message>
    <message>
        <source>State</source>
        <translation>Zustand</translation>
    </message>
    <message>
        <source>AMD check</source>
        <translation>AMD-Prüfung</translation>
    </message>
    <message>
        <source>File</source>
        <translation>Datei</translation>
    </message>
    <message>
        <source>Configuration</source>
        <translation>Konfiguration</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Sprache</translation>
    </message>
    <message>
        <source>Why not parsed</source>
        <translation>Warum nicht geparst</translation>
    </message>
    <message>
        <source>Options</source>
        <translation>Optionen</translation>
    </message>
    <message>
        <source>Errors</source>
        <translation>Fehler</translation>
    </message>
</context>
<context>
    <name>portside::CoveragePage</name>
    <message>
        <source>commit %1</source>
        <translation>Commit %1</translation>
    </message>
    <message>
        <source>%1, HIP %2 headers, fixes: %3, on %4</source>
        <translation>%1, Header von HIP %2, Fixes: %3, am %4</translation>
    </message>
    <message>
        <source>Filter by state, path or cause</source>
        <translation>Nach Zustand, Pfad oder Ursache filtern</translation>
    </message>
    <message>
        <source>Units</source>
        <translation>Einheiten</translation>
    </message>
    <message>
        <source>Unit details</source>
        <translation>Details der Einheit</translation>
    </message>
    <message>
        <source>Select a unit to see its command and diagnostics.</source>
        <translation>Wählen Sie eine Einheit, um ihren Befehl und ihre Diagnosen zu sehen.</translation>
    </message>
    <message>
        <source>&amp;Units</source>
        <translation>&amp;Einheiten</translation>
    </message>
    <message>
        <source>No finished scan yet</source>
        <translation>Noch kein fertiger Scan</translation>
    </message>
    <message>
        <source>File</source>
        <translation>Datei</translation>
    </message>
    <message>
        <source>State</source>
        <translation>Zustand</translation>
    </message>
    <message>
        <source>Method</source>
        <translation>Methode</translation>
    </message>
    <message>
        <source>Diagnostics</source>
        <translation>Diagnosen</translation>
    </message>
    <message>
        <source>Check for %1</source>
        <translation>Prüfung für %1</translation>
    </message>
    <message>
        <source>Command</source>
        <translation>Befehl</translation>
    </message>
    <message>
        <source>Scan %1 on %2</source>
        <translation>Scan %1 vom %2</translation>
    </message>
    <message>
        <source>commit %1 with local changes</source>
        <translation>Commit %1 mit lokalen Änderungen</translation>
    </message>
    <message>
        <source>Press F8 to run the check.</source>
        <translation>F8 startet die Prüfung.</translation>
    </message>
    <message>
        <source>HIPIFY ru&amp;ns</source>
        <translation>HIPIFY-&amp;Läufe</translation>
    </message>
    <message>
        <source>&amp;Special paths (%1)</source>
        <translation>&amp;Sonderpfade (%1)</translation>
    </message>
    <message>
        <source>Units appear here during a scan. Press F5 to start one.</source>
        <translation>Während eines Scans erscheinen hier die Einheiten. F5 startet einen Scan.</translation>
    </message>
    <message>
        <source>Clang arguments</source>
        <translation>Clang-Argumente</translation>
    </message>
    <message>
        <source>Options from</source>
        <translation>Optionen aus</translation>
    </message>
</context>
<context>
    <name>portside::CriteriaTab</name>
    <message>
        <source>Acceptance criteria</source>
        <translation>Abnahmekriterien</translation>
    </message>
    <message>
        <source>No acceptance criteria yet. Add one, such as &quot;at most 1.2 times the baseline&quot; or &quot;p99 under 50 ms&quot;.</source>
        <translation>Noch keine Abnahmekriterien. Fügen Sie eines auf Englisch hinzu, etwa „at most 1.2 times the baseline“ oder „p99 under 50 ms“.</translation>
    </message>
    <message>
        <source>&amp;Add Criterion…</source>
        <translation>Kriterium hin&amp;zufügen…</translation>
    </message>
    <message>
        <source>E&amp;dit…</source>
        <translation>B&amp;earbeiten…</translation>
    </message>
    <message>
        <source>Acceptance Criterion</source>
        <translation>Abnahmekriterium</translation>
    </message>
    <message>
        <source>&amp;Limit</source>
        <translation>&amp;Grenzwert</translation>
    </message>
    <message>
        <source>at most 1.2 times the baseline</source>
        <translation>at most 1.2 times the baseline</translation>
    </message>
    <message>
        <source>&amp;Benchmark</source>
        <translation>&amp;Benchmark</translation>
    </message>
    <message>
        <source>&amp;Run</source>
        <translation>&amp;Lauf</translation>
    </message>
    <message>
        <source>The newest AMD run</source>
        <translation>Der neueste AMD-Lauf</translation>
    </message>
    <message>
        <source>B&amp;aseline</source>
        <translation>Ba&amp;seline</translation>
    </message>
    <message>
        <source>Limits are in English: &quot;p99 under 50 ms&quot;, &quot;total at most 1.1x&quot;, &quot;at least 20000 tokens/s&quot;.</source>
        <translation>Grenzwerte werden auf Englisch angegeben: „p99 under 50 ms“, „total at most 1.1x“, „at least 20000 tokens/s“.</translation>
    </message>
    <message>
        <source>Criterion</source>
        <translation>Kriterium</translation>
    </message>
    <message>
        <source>All benchmarks. * matches any text.</source>
        <translation>Alle Benchmarks. * steht für beliebigen Text.</translation>
    </message>
    <message>
        <source>An NVIDIA run with the same benchmark</source>
        <translation>Ein NVIDIA-Lauf mit demselben Benchmark</translation>
    </message>
</context>
<context>
    <name>portside::DecisionForm</name>
    <message>
        <source>mixed</source>
        <translation>gemischt</translation>
    </message>
    <message>
        <source>Settle… (Ctrl+J)</source>
        <translation>Klären… (Strg+J)</translation>
    </message>
    <message>
        <source>Runs in an acceptance workload</source>
        <translation>Läuft in einem Abnahme-Workload</translation>
    </message>
    <message>
        <source>Set the class that the rule suggests (Enter)</source>
        <translation>Die von der Regel vorgeschlagene Klasse setzen (Enter)</translation>
    </message>
    <message>
        <source>Add a test, link or file</source>
        <translation>Test, Link oder Datei hinzufügen</translation>
    </message>
    <message>
        <source>Choose a file. The project keeps a copy, with its hash.</source>
        <translation>Wählen Sie eine Datei. Das Projekt speichert eine Kopie samt Hash.</translation>
    </message>
    <message>
        <source>Evidence</source>
        <translation>Nachweise</translation>
    </message>
    <message>
        <source>Add a comment</source>
        <translation>Kommentar hinzufügen</translation>
    </message>
    <message>
        <source>Nobody (O)</source>
        <translation>Niemand (O)</translation>
    </message>
    <message>
        <source>What would unblock it</source>
        <translation>Was die Blockade lösen würde</translation>
    </message>
    <message>
        <source>Accept: %1</source>
        <translation>Übernehmen: %1</translation>
    </message>
    <message>
        <source>Accept the suggested classes</source>
        <translation>Klassenvorschläge übernehmen</translation>
    </message>
    <message>
        <source>Blocked since %1.</source>
        <translation>Blockiert seit %1.</translation>
    </message>
    <message>
        <source>Reopened. %1</source>
        <translation>Wieder geöffnet. %1</translation>
    </message>
    <message>
        <source>%1 is in conflict: %2.</source>
        <translation>Konflikt bei %1: %2.</translation>
    </message>
    <message numerus="yes">
        <source>Edits apply to the %n selected finding(s).</source>
        <translation>
            <numerusform>Änderungen gelten für %n ausgewählten Befund.</numerusform>
            <numerusform>Änderungen gelten für %n ausgewählte Befunde.</numerusform>
        </translation>
    </message>
    <message>
        <source>This may be the same as an earlier finding that already has decisions.</source>
        <translation>Dies ist möglicherweise ein früherer Befund, zu dem es schon Entscheidungen gibt.</translation>
    </message>
    <message>
        <source>Press Down to choose a suggested owner.</source>
        <translation>Mit Pfeil nach unten wählen Sie vorgeschlagene Zuständige.</translation>
    </message>
    <message>
        <source>Open the ticket in your browser</source>
        <translation>Das Ticket im Browser öffnen</translation>
    </message>
    <message>
        <source>Paste a link (T)</source>
        <translation>Link einfügen (T)</translation>
    </message>
</context>
<context>
    <name>portside::DependenciesPage</name>
    <message>
        <source>&amp;All types, constants and headers</source>
        <translation>Alle T&amp;ypen, Konstanten und Header</translation>
    </message>
    <message>
        <source>Dependency and call</source>
        <translation>Abhängigkeit und Aufruf</translation>
    </message>
    <message>
        <source>Uses</source>
        <translation>Anzahl</translation>
    </message>
    <message>
        <source>On ROCm</source>
        <translation>Unter ROCm</translation>
    </message>
    <message>
        <source>hip candidate</source>
        <translation>hip-Kandidat</translation>
    </message>
    <message>
        <source>Since</source>
        <translation>Seit</translation>
    </message>
    <message>
        <source>roc candidate</source>
        <translation>roc-Kandidat</translation>
    </message>
    <message>
        <source>Dependencies</source>
        <translation>Abhängigkeiten</translation>
    </message>
    <message>
        <source>Filter by library or call</source>
        <translation>Nach Bibliothek oder Aufruf filtern</translation>
    </message>
    <message>
        <source>Gaps are listed first. Evaluate each candidate: it may not give the same results as the CUDA call.</source>
        <translation>Lücken stehen oben. Evaluieren Sie jeden Kandidaten: Er liefert womöglich andere Ergebnisse als der CUDA-Aufruf.</translation>
    </message>
    <message numerus="yes">
        <source>%n gap(s)</source>
        <translation>
            <numerusform>%n Lücke</numerusform>
            <numerusform>%n Lücken</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n dependencies, %1 with gaps</source>
        <translation>
            <numerusform>%n Abhängigkeit, %1 mit Lücken</numerusform>
            <numerusform>%n Abhängigkeiten, %1 mit Lücken</numerusform>
        </translation>
    </message>
    <message>
        <source>No dependencies found. Coverage shows what was examined.</source>
        <translation>Keine Abhängigkeiten gefunden. Die Seite Abdeckung zeigt, was untersucht wurde.</translation>
    </message>
    <message>
        <source>No finished scan yet. Press F5 to scan.</source>
        <translation>Noch kein fertiger Scan. F5 startet einen.</translation>
    </message>
</context>
<context>
    <name>portside::DependencyPanel</name>
    <message>
        <source>Select a dependency, or one of its calls.</source>
        <translation>Wählen Sie eine Abhängigkeit oder einen ihrer Aufrufe.</translation>
    </message>
    <message>
        <source>Candidate to evaluate: %1</source>
        <translation>Zu evaluierender Kandidat: %1</translation>
    </message>
    <message>
        <source>Locations</source>
        <translation>Stellen</translation>
    </message>
    <message numerus="yes">
        <source>%n name(s)</source>
        <translation>
            <numerusform>%n Name</numerusform>
            <numerusform>%n Namen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n gap(s)</source>
        <translation>
            <numerusform>%n Lücke</numerusform>
            <numerusform>%n Lücken</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n use(s)</source>
        <translation>
            <numerusform>%n Verwendung</numerusform>
            <numerusform>%n Verwendungen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The JSON export lists %n more location(s).</source>
        <translation>
            <numerusform>Der JSON-Export enthält %n weitere Stelle.</numerusform>
            <numerusform>Der JSON-Export enthält %n weitere Stellen.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>portside::DiffView</name>
    <message>
        <source>CUDA source</source>
        <translation>CUDA-Quelltext</translation>
    </message>
    <message>
        <source>HIP translation</source>
        <translation>HIP-Übersetzung</translation>
    </message>
    <message>
        <source>What the right pane shows</source>
        <translation>Was die rechte Seite zeigt</translation>
    </message>
    <message>
        <source>Translation</source>
        <translation>Übersetzung</translation>
    </message>
    <message>
        <source>Port</source>
        <translation>Portierung</translation>
    </message>
    <message>
        <source>The port has no counterpart of this file.</source>
        <translation>Die Portierung hat keine Entsprechung zu dieser Datei.</translation>
    </message>
    <message>
        <source>This is a binary. It has no source to show or translate.</source>
        <translation>Dies ist eine Binärdatei. Sie hat keinen Quelltext zum Anzeigen oder Übersetzen.</translation>
    </message>
    <message>
        <source>The project does not keep this file&apos;s text.</source>
        <translation>Das Projekt speichert den Text dieser Datei nicht.</translation>
    </message>
    <message>
        <source>This is the file as it was when the finding was last seen. It has no translation.</source>
        <translation>Dies ist die Datei, wie sie war, als der Befund zuletzt gesehen wurde. Sie hat keine Übersetzung.</translation>
    </message>
    <message>
        <source>An accepted fix is not applied here, because another fix changes the same code.</source>
        <translation>Ein angenommener Fix wird hier nicht angewendet, da ein anderer Fix denselben Code ändert.</translation>
    </message>
    <message>
        <source>Dual Build</source>
        <translation>Dual-Build</translation>
    </message>
    <message>
        <source>Both</source>
        <translation>Beide</translation>
    </message>
    <message>
        <source>Making the patch…</source>
        <translation>Der Patch wird erstellt…</translation>
    </message>
    <message>
        <source>The dual-build patch leaves this file as it is.</source>
        <translation>Der Dual-Build-Patch lässt diese Datei unverändert.</translation>
    </message>
    <message>
        <source>No change</source>
        <translation>Keine Änderung</translation>
    </message>
    <message>
        <source>Only embedded CUDA source is translated here. D shows what the dual-build patch adds, and E edits by hand.</source>
        <translation>Hier wird nur eingebetteter CUDA-Quelltext übersetzt. D zeigt, was der Dual-Build-Patch ergänzt, und E bearbeitet von Hand.</translation>
    </message>
</context>
<context>
    <name>portside::EvidencePage</name>
    <message>
        <source>&amp;Import Tests…</source>
        <translation>Tests &amp;importieren…</translation>
    </message>
    <message>
        <source>Validation</source>
        <translation>Validierung</translation>
    </message>
    <message>
        <source>Tests</source>
        <translation>Tests</translation>
    </message>
    <message>
        <source>Build and Operations</source>
        <translation>Build und Betrieb</translation>
    </message>
    <message>
        <source>Vendors</source>
        <translation>Anbieter</translation>
    </message>
    <message>
        <source>Software Stacks</source>
        <translation>Software-Stacks</translation>
    </message>
</context>
<context>
    <name>portside::Explanation</name>
    <message>
        <source>Explanation</source>
        <translation>Erklärung</translation>
    </message>
    <message>
        <source>Added by hand. No scan can tell whether it is still there.</source>
        <translation>Manuell hinzugefügt. Kein Scan kann feststellen, ob er noch besteht.</translation>
    </message>
    <message>
        <source>Fix</source>
        <translation>Fix</translation>
    </message>
    <message>
        <source>On ROCm</source>
        <translation>Unter ROCm</translation>
    </message>
    <message>
        <source>Why</source>
        <translation>Warum</translation>
    </message>
    <message>
        <source>Earlier…</source>
        <translation>Frühere…</translation>
    </message>
    <message>
        <source>More…</source>
        <translation>Mehr…</translation>
    </message>
    <message>
        <source>This code was not parsed with the build&apos;s own options.</source>
        <translation>Dieser Code wurde nicht mit den Optionen des Builds geparst.</translation>
    </message>
    <message numerus="yes">
        <source>Explains %n compiler error(s) on AMD</source>
        <translation>
            <numerusform>Erklärt %n Compilerfehler für AMD</numerusform>
            <numerusform>Erklärt %n Compilerfehler für AMD</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Occurrence %1 of %2, in %n file(s)</source>
        <translation>
            <numerusform>Fundstelle %1 von %2, in %n Datei</numerusform>
            <numerusform>Fundstelle %1 von %2, in %n Dateien</numerusform>
        </translation>
    </message>
    <message>
        <source>Simulated counterexample</source>
        <translation>Simuliertes Gegenbeispiel</translation>
    </message>
    <message>
        <source>The HIP side was %1.</source>
        <translation>Die HIP-Seite war %1.</translation>
    </message>
    <message numerus="yes">
        <source>%n more counterexample(s), on the Kernels page</source>
        <translation>
            <numerusform>%n weiteres Gegenbeispiel auf der Seite Kernel</numerusform>
            <numerusform>%n weitere Gegenbeispiele auf der Seite Kernel</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>In the %n kernel(s) with this finding, HIP gave the same results as CUDA.</source>
        <translation>
            <numerusform>In %n Kernel mit diesem Befund lieferte HIP dieselben Ergebnisse wie CUDA.</numerusform>
            <numerusform>In den %n Kerneln mit diesem Befund lieferte HIP dieselben Ergebnisse wie CUDA.</numerusform>
        </translation>
    </message>
    <message>
        <source>The trials of a kernel never reached %1.</source>
        <translation>Die Versuche eines Kernels haben %1 nie erreicht.</translation>
    </message>
    <message>
        <source>This is simulated on some inputs, and is not proof.</source>
        <translation>Das ist mit einigen Eingaben simuliert und kein Beweis.</translation>
    </message>
    <message>
        <source>You can close the finding with it (C).</source>
        <translation>Sie können den Befund damit schließen (C).</translation>
    </message>
    <message>
        <source>Simulated</source>
        <translation>Simuliert</translation>
    </message>
    <message>
        <source>with plain renaming: %1</source>
        <translation>bei bloßem Umbenennen: %1</translation>
    </message>
    <message>
        <source>handled by the translation</source>
        <translation>von der Übersetzung behandelt</translation>
    </message>
    <message numerus="yes">
        <source>One cause: a decision goes to all %n finding(s)</source>
        <translation>
            <numerusform>Eine Ursache: Eine Entscheidung gilt für %n Befund</numerusform>
            <numerusform>Eine Ursache: Eine Entscheidung gilt für alle %n Befunde</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n more. Shift+G gives each finding a row.</source>
        <translation>
            <numerusform>%n weiterer. Umschalt+G gibt jedem Befund eine eigene Zeile.</numerusform>
            <numerusform>%n weitere. Umschalt+G gibt jedem Befund eine eigene Zeile.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>portside::ExportMenu</name>
    <message>
        <source>&amp;Export</source>
        <translation>&amp;Exportieren</translation>
    </message>
    <message>
        <source>&amp;Reports and Packet…</source>
        <translation>&amp;Berichte und Dossier…</translation>
    </message>
    <message>
        <source>Only the &amp;Filtered Findings</source>
        <translation>Nur die &amp;gefilterten Befunde</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Export</translation>
    </message>
    <message>
        <source>&amp;Patch…</source>
        <translation>&amp;Patch…</translation>
    </message>
</context>
<context>
    <name>portside::FileTree</name>
    <message>
        <source>Files with findings</source>
        <translation>Dateien mit Befunden</translation>
    </message>
    <message>
        <source>All files</source>
        <translation>Alle Dateien</translation>
    </message>
</context>
<context>
    <name>portside::FilterBar</name>
    <message>
        <source>Filter (Ctrl+L)</source>
        <translation>Filter (Strg+L)</translation>
    </message>
    <message>
        <source>Words, and terms such as owner:me, path:src/kernels or -status:closed</source>
        <translation>Wörter und Terme wie owner:me, path:src/kernels oder -status:closed</translation>
    </message>
    <message>
        <source>Filter by rule, class, owner and more (Ctrl+Shift+L)</source>
        <translation>Nach Regel, Klasse, Zuständigen und mehr filtern (Strg+Umschalt+L)</translation>
    </message>
    <message>
        <source>Filter by</source>
        <translation>Filtern nach</translation>
    </message>
    <message>
        <source>Saved views</source>
        <translation>Gespeicherte Ansichten</translation>
    </message>
    <message>
        <source>Group findings</source>
        <translation>Befunde gruppieren</translation>
    </message>
    <message>
        <source>By rule</source>
        <translation>Nach Regel</translation>
    </message>
    <message>
        <source>By file</source>
        <translation>Nach Datei</translation>
    </message>
    <message>
        <source>By owner</source>
        <translation>Nach Zuständigen</translation>
    </message>
    <message>
        <source>By class</source>
        <translation>Nach Klasse</translation>
    </message>
    <message>
        <source>By status</source>
        <translation>Nach Status</translation>
    </message>
    <message>
        <source>By criticality</source>
        <translation>Nach Kritikalität</translation>
    </message>
    <message>
        <source>By layer</source>
        <translation>Nach Ebene</translation>
    </message>
    <message>
        <source>By failure</source>
        <translation>Nach Fehlerbild</translation>
    </message>
    <message>
        <source>By port</source>
        <translation>Nach Portierung</translation>
    </message>
    <message>
        <source>Saved View</source>
        <translation>Gespeicherte Ansicht</translation>
    </message>
    <message>
        <source>&amp;Name</source>
        <translation>&amp;Name</translation>
    </message>
    <message>
        <source>The whole team sees it</source>
        <translation>Für das ganze Team sichtbar</translation>
    </message>
    <message>
        <source>&amp;Filter</source>
        <translation>&amp;Filter</translation>
    </message>
    <message>
        <source>Saved view</source>
        <translation>Gespeicherte Ansicht</translation>
    </message>
    <message>
        <source>Save or Remove…</source>
        <translation>Speichern/Entfernen…</translation>
    </message>
    <message>
        <source>Clear the Filter</source>
        <translation>Filter leeren</translation>
    </message>
    <message>
        <source>Custom filter</source>
        <translation>Eigener Filter</translation>
    </message>
</context>
<context>
    <name>portside::FindBar</name>
    <message>
        <source>Find on both sides</source>
        <translation>Auf beiden Seiten suchen</translation>
    </message>
    <message>
        <source>Previous</source>
        <translation>Zurück</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Weiter</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 von %2</translation>
    </message>
    <message numerus="yes">
        <source>%n match(es)</source>
        <translation>
            <numerusform>%n Treffer</numerusform>
            <numerusform>%n Treffer</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>portside::FindingDelegate</name>
    <message>
        <source>conflict</source>
        <translation>Konflikt</translation>
    </message>
    <message>
        <source>seen before?</source>
        <translation>schon bekannt?</translation>
    </message>
    <message>
        <source>reopened</source>
        <translation>wieder geöffnet</translation>
    </message>
    <message>
        <source>handled</source>
        <translation>behandelt</translation>
    </message>
    <message numerus="yes">
        <source>%n finding(s)</source>
        <translation>
            <numerusform>%n Befund</numerusform>
            <numerusform>%n Befunde</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>portside::FindingList</name>
    <message>
        <source>File &amp;Tree</source>
        <translation>Datei&amp;baum</translation>
    </message>
    <message>
        <source>File tree (Ctrl+B)</source>
        <translation>Dateibaum (Strg+B)</translation>
    </message>
    <message>
        <source>Findings</source>
        <translation>Befunde</translation>
    </message>
    <message numerus="yes">
        <source>%n finding(s)</source>
        <translation>
            <numerusform>%n Befund</numerusform>
            <numerusform>%n Befunde</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 of %n finding(s)</source>
        <translation>
            <numerusform>%1 von %n Befund</numerusform>
            <numerusform>%1 von %n Befunden</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n handled</source>
        <translation>
            <numerusform>%n behandelt</numerusform>
            <numerusform>%n behandelt</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>portside::FindingsModel</name>
    <message>
        <source>Gone</source>
        <translation>Entfallen</translation>
    </message>
    <message>
        <source>No owner</source>
        <translation>Niemand zuständig</translation>
    </message>
    <message>
        <source>Several files</source>
        <translation>Mehrere Dateien</translation>
    </message>
    <message>
        <source>No port: choose one in Project Settings</source>
        <translation>Keine Portierung: in den Projekteinstellungen wählen</translation>
    </message>
    <message>
        <source>Not built</source>
        <translation>Nicht gebaut</translation>
    </message>
    <message>
        <source>Handled by the translation</source>
        <translation>Von der Übersetzung behandelt</translation>
    </message>
    <message>
        <source>only renamed</source>
        <translation>nur umbenannt</translation>
    </message>
</context>
<context>
    <name>portside::FormDialog</name>
    <message>
        <source>Browse…</source>
        <translation>Auswählen…</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Entfernen</translation>
    </message>
    <message>
        <source>2026-03-31, or today</source>
        <translation>2026-03-31 oder today</translation>
    </message>
    <message>
        <source>Not pinned</source>
        <translation>Nicht fixiert</translation>
    </message>
    <message>
        <source>Changing a version reopens the resolved findings that depend on it.</source>
        <translation>Wird eine Version geändert, werden die davon abhängigen erledigten Befunde wieder geöffnet.</translation>
    </message>
    <message>
        <source>Workload</source>
        <translation>Workload</translation>
    </message>
    <message>
        <source>&amp;Name</source>
        <translation>&amp;Name</translation>
    </message>
    <message>
        <source>&amp;Absolute tolerance</source>
        <translation>&amp;Absolute Toleranz</translation>
    </message>
    <message>
        <source>Such as 1e-6</source>
        <translation>Etwa 1e-6</translation>
    </message>
    <message>
        <source>&amp;Relative tolerance</source>
        <translation>&amp;Relative Toleranz</translation>
    </message>
    <message>
        <source>Such as 1e-4</source>
        <translation>Etwa 1e-4</translation>
    </message>
    <message>
        <source>Re&amp;ference</source>
        <translation>Re&amp;ferenz</translation>
    </message>
    <message>
        <source>Such as the CPU in FP64</source>
        <translation>Etwa die CPU in FP64</translation>
    </message>
    <message>
        <source>&amp;Precision mode</source>
        <translation>&amp;Präzisionsmodus</translation>
    </message>
    <message>
        <source>Such as FP32 without TF32</source>
        <translation>Etwa FP32 ohne TF32</translation>
    </message>
    <message>
        <source>Another workload has this name.</source>
        <translation>Ein anderer Workload hat diesen Namen.</translation>
    </message>
    <message>
        <source>Absolute tolerance</source>
        <translation>Absolute Toleranz</translation>
    </message>
    <message>
        <source>Relative tolerance</source>
        <translation>Relative Toleranz</translation>
    </message>
    <message>
        <source>&amp;Tests</source>
        <translation>&amp;Tests</translation>
    </message>
    <message>
        <source>Add an &amp;imported test</source>
        <translation>&amp;Importierten Test hinzufügen</translation>
    </message>
    <message>
        <source>Compare Arrays</source>
        <translation>Arrays vergleichen</translation>
    </message>
    <message>
        <source>&amp;Reference</source>
        <translation>&amp;Referenz</translation>
    </message>
    <message>
        <source>&amp;Output of the port</source>
        <translation>Ausgabe der &amp;Portierung</translation>
    </message>
    <message>
        <source>CSV or .npy. The tolerance of %1 is: %2.</source>
        <translation>CSV oder .npy. Die Toleranz von %1 ist: %2.</translation>
    </message>
    <message>
        <source>Remove Earlier Comparisons</source>
        <translation>Frühere Vergleiche entfernen</translation>
    </message>
    <message>
        <source>Editor</source>
        <translation>Editor</translation>
    </message>
    <message>
        <source>&amp;Command</source>
        <translation>&amp;Befehl</translation>
    </message>
    <message>
        <source>%f stands for the file and %l for the line.</source>
        <translation>%f steht für die Datei und %l für die Zeile.</translation>
    </message>
    <message>
        <source>Cannot open %1: it is not on this machine.</source>
        <translation>%1 kann nicht geöffnet werden: Die Datei liegt nicht auf diesem Rechner.</translation>
    </message>
    <message>
        <source>Add Finding</source>
        <translation>Befund hinzufügen</translation>
    </message>
    <message>
        <source>Edit Finding</source>
        <translation>Befund bearbeiten</translation>
    </message>
    <message>
        <source>&amp;Title</source>
        <translation>&amp;Titel</translation>
    </message>
    <message>
        <source>What ties the product to CUDA</source>
        <translation>Was das Produkt an CUDA bindet</translation>
    </message>
    <message>
        <source>&amp;Files</source>
        <translation>&amp;Dateien</translation>
    </message>
    <message>
        <source>None, or src/a.cu:12; lib/b.so</source>
        <translation>Keine oder src/a.cu:12; lib/b.so</translation>
    </message>
    <message>
        <source>&amp;Dependency</source>
        <translation>Ab&amp;hängigkeit</translation>
    </message>
    <message>
        <source>The library, product or feature</source>
        <translation>Die Bibliothek, das Produkt oder das Feature</translation>
    </message>
    <message>
        <source>C&amp;all</source>
        <translation>A&amp;ufruf</translation>
    </message>
    <message>
        <source>On &amp;ROCm</source>
        <translation>Unter &amp;ROCm</translation>
    </message>
    <message>
        <source>&amp;Layer</source>
        <translation>&amp;Ebene</translation>
    </message>
    <message>
        <source>Fail&amp;s as</source>
        <translation>&amp;Fehlerbild</translation>
    </message>
    <message>
        <source>Su&amp;ggested class</source>
        <translation>&amp;Klassenvorschlag</translation>
    </message>
    <message>
        <source>&amp;Evidence</source>
        <translation>&amp;Nachweis</translation>
    </message>
    <message>
        <source>The name of a test, a link or a file</source>
        <translation>Der Name eines Tests, ein Link oder eine Datei</translation>
    </message>
    <message>
        <source>Choose a file. The project keeps a copy, with its hash.</source>
        <translation>Wählen Sie eine Datei. Das Projekt speichert eine Kopie samt Hash.</translation>
    </message>
    <message>
        <source>Evidence</source>
        <translation>Nachweise</translation>
    </message>
    <message>
        <source>Accepted Risk</source>
        <translation>Akzeptiertes Risiko</translation>
    </message>
    <message>
        <source>False Positive</source>
        <translation>Fehlalarm</translation>
    </message>
    <message>
        <source>&amp;Reason</source>
        <translation>&amp;Begründung</translation>
    </message>
    <message>
        <source>Why it can stay as it is</source>
        <translation>Warum es so bleiben kann</translation>
    </message>
    <message>
        <source>Columns of %1</source>
        <translation>Spalten von %1</translation>
    </message>
    <message>
        <source>&amp;Tool and version</source>
        <translation>&amp;Tool und Version</translation>
    </message>
    <message>
        <source>hipify-clang 7.2</source>
        <translation>hipify-clang 7.2</translation>
    </message>
    <message>
        <source>&amp;Name of the run</source>
        <translation>&amp;Name des Laufs</translation>
    </message>
    <message>
        <source>&amp;Exit code</source>
        <translation>&amp;Exit-Code</translation>
    </message>
    <message>
        <source>Not known</source>
        <translation>Unbekannt</translation>
    </message>
    <message>
        <source>Import Inventory</source>
        <translation>Inventar importieren</translation>
    </message>
    <message>
        <source>Row</source>
        <translation>Zeile</translation>
    </message>
    <message>
        <source>Finding</source>
        <translation>Befund</translation>
    </message>
    <message>
        <source>Column</source>
        <translation>Spalte</translation>
    </message>
    <message>
        <source>new finding</source>
        <translation>neuer Befund</translation>
    </message>
    <message>
        <source>&amp;Import</source>
        <translation>&amp;Importieren</translation>
    </message>
    <message>
        <source>Imported</source>
        <translation>Importiert</translation>
    </message>
    <message>
        <source>%1 (machine-translated)</source>
        <translation>%1 (maschinell übersetzt)</translation>
    </message>
    <message>
        <source>Preferences</source>
        <translation>Einstellungen</translation>
    </message>
    <message>
        <source>Your &amp;name</source>
        <translation>Ihr &amp;Name</translation>
    </message>
    <message>
        <source>Your login name</source>
        <translation>Ihr Anmeldename</translation>
    </message>
    <message>
        <source>&amp;Editor</source>
        <translation>&amp;Editor</translation>
    </message>
    <message>
        <source>&amp;Theme</source>
        <translation>&amp;Design</translation>
    </message>
    <message>
        <source>&amp;Code size</source>
        <translation>&amp;Codegröße</translation>
    </message>
    <message>
        <source>Text &amp;size</source>
        <translation>&amp;Textgröße</translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation>&amp;Sprache</translation>
    </message>
    <message>
        <source>The text size and the language change when Portside next starts.</source>
        <translation>Textgröße und Sprache ändern sich beim nächsten Start von Portside.</translation>
    </message>
    <message>
        <source>the target check of scan %1 passed for %2</source>
        <translation>die Zielprüfung von Scan %1 wurde für %2 bestanden</translation>
    </message>
    <message>
        <source>One path per line, or the output of sha256sum</source>
        <translation>Ein Pfad pro Zeile oder die Ausgabe von sha256sum</translation>
    </message>
    <message>
        <source>One name per line. * matches any text.</source>
        <translation>Ein Name pro Zeile. * steht für beliebigen Text.</translation>
    </message>
    <message>
        <source>Or &amp;state the result</source>
        <translation>Oder &amp;Ergebnis angeben</translation>
    </message>
    <message>
        <source>&amp;Justification</source>
        <translation>&amp;Begründung</translation>
    </message>
    <message>
        <source>The cell is met when every test has passed on each target. A statement never outweighs a test.</source>
        <translation>Die Zelle ist erfüllt, wenn jeder Test auf jedem Ziel bestanden wurde. Eine Angabe wiegt nie mehr als ein Test.</translation>
    </message>
    <message>
        <source>Set a tolerance for %1 first. A tolerance of zero requires equal values.</source>
        <translation>Legen Sie zuerst eine Toleranz für %1 fest. Die Toleranz null verlangt gleiche Werte.</translation>
    </message>
    <message>
        <source>Enter what each column holds, with its unit in brackets. Use &quot;time&quot; for one sample per row, and &quot;parameter NAME&quot; for a value that a sweep varies. Leave a field empty to ignore its column.</source>
        <translation>Geben Sie an, was jede Spalte enthält, mit der Maßeinheit in Klammern. „time“ steht für einen Messwert pro Zeile, „parameter NAME“ für einen Wert, den eine Messreihe variiert. Bleibt ein Feld leer, wird seine Spalte ignoriert.</translation>
    </message>
    <message>
        <source>Ignored</source>
        <translation>Ignoriert</translation>
    </message>
    <message>
        <source>The file&apos;s name</source>
        <translation>Der Dateiname</translation>
    </message>
    <message>
        <source>Current value</source>
        <translation>Aktueller Wert</translation>
    </message>
    <message>
        <source>New value</source>
        <translation>Neuer Wert</translation>
    </message>
    <message numerus="yes">
        <source>Also import %n clashing edit(s), and &amp;replace the newer decisions</source>
        <translation>
            <numerusform>Auch %n kollidierende Änderung importieren und die neueren Entscheidungen &amp;ersetzen</numerusform>
            <numerusform>Auch %n kollidierende Änderungen importieren und die neueren Entscheidungen &amp;ersetzen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n edit(s) to import. Nothing changes until you press Import, and Ctrl+Z undoes the whole import.</source>
        <translation>
            <numerusform>%n Änderung zu importieren. Erst mit „Importieren“ ändert sich etwas, und Strg+Z macht den ganzen Import rückgängig.</numerusform>
            <numerusform>%n Änderungen zu importieren. Erst mit „Importieren“ ändert sich etwas, und Strg+Z macht den ganzen Import rückgängig.</numerusform>
        </translation>
    </message>
    <message>
        <source>Cannot start %1. Set your editor&apos;s command in Edit › Preferences.</source>
        <translation>%1 kann nicht gestartet werden. Geben Sie den Befehl Ihres Editors unter Bearbeiten › Einstellungen an.</translation>
    </message>
    <message>
        <source>What could replace it</source>
        <translation>Was als Ersatz infrage kommt</translation>
    </message>
    <message numerus="yes">
        <source>%1 of %n finding(s): %2</source>
        <translation>
            <numerusform>%1 von %n Befund: %2</numerusform>
            <numerusform>%1 von %n Befunden: %2</numerusform>
        </translation>
    </message>
    <message>
        <source>Close Finding</source>
        <translation>Befund schließen</translation>
    </message>
    <message>
        <source>&amp;Kind</source>
        <translation>&amp;Art</translation>
    </message>
    <message>
        <source>Why it is not a problem</source>
        <translation>Warum es kein Problem ist</translation>
    </message>
    <message>
        <source> points above the default</source>
        <translation> pt über Standard</translation>
    </message>
    <message>
        <source>System default</source>
        <translation>Systemstandard</translation>
    </message>
    <message>
        <source>Recorded as the author of your decisions, unless PORTSIDE_AUTHOR is set.</source>
        <translation>Wird als Autor Ihrer Entscheidungen gespeichert, sofern PORTSIDE_AUTHOR nicht gesetzt ist.</translation>
    </message>
    <message numerus="yes">
        <source>The simulation can close %1 of the %n finding(s). The filter simulation:closable lists them.</source>
        <translation>
            <numerusform>Die Simulation kann %1 von %n Befund schließen. Der Filter simulation:closable listet ihn auf.</numerusform>
            <numerusform>Die Simulation kann %1 von %n Befunden schließen. Der Filter simulation:closable listet sie auf.</numerusform>
        </translation>
    </message>
    <message>
        <source>The evidence &quot;simulation&quot; records: %1</source>
        <translation>Der Nachweis „simulation“ hält fest: %1</translation>
    </message>
    <message>
        <source>The evidence &quot;simulation&quot; records, for each finding, that its kernels gave the same results as CUDA. That is simulated on some inputs, and is not proof.</source>
        <translation>Der Nachweis „simulation“ hält für jeden Befund fest, dass seine Kernel dieselben Ergebnisse wie CUDA lieferten. Das ist mit einigen Eingaben simuliert und kein Beweis.</translation>
    </message>
    <message>
        <source>&amp;GPU that wrote it</source>
        <translation>Erzeugt auf &amp;GPU</translation>
    </message>
    <message>
        <source>Such as MI300X</source>
        <translation>Etwa MI300X</translation>
    </message>
    <message>
        <source>Remark</source>
        <translation>Hinweis</translation>
    </message>
    <message numerus="yes">
        <source>Also import %n cell(s) that look reformatted, as I &amp;typed them</source>
        <translation>
            <numerusform>Auch %n scheinbar umformatierte Zelle wie &amp;getippt importieren</numerusform>
            <numerusform>Auch %n scheinbar umformatierte Zellen wie &amp;getippt importieren</numerusform>
        </translation>
    </message>
    <message>
        <source>&amp;Rescan when a file is saved</source>
        <translation>Beim Speichern einer &amp;Datei neu scannen</translation>
    </message>
</context>
<context>
    <name>portside::HelpMenu</name>
    <message>
        <source>&amp;Help</source>
        <translation>&amp;Hilfe</translation>
    </message>
    <message>
        <source>&amp;Manual</source>
        <translation>&amp;Handbuch</translation>
    </message>
    <message>
        <source>&amp;Rule Reference</source>
        <translation>&amp;Regelreferenz</translation>
    </message>
    <message>
        <source>&amp;Keyboard Shortcuts</source>
        <translation>&amp;Tastenkürzel</translation>
    </message>
    <message>
        <source>&amp;About Portside</source>
        <translation>Über &amp;Portside</translation>
    </message>
</context>
<context>
    <name>portside::HelpWindow</name>
    <message>
        <source>Search the help</source>
        <translation>Hilfe durchsuchen</translation>
    </message>
    <message>
        <source>Manual (in English)</source>
        <translation>Handbuch (auf Englisch)</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Regeln</translation>
    </message>
    <message>
        <source>Help</source>
        <translation>Hilfe</translation>
    </message>
    <message>
        <source>Topics</source>
        <translation>Themen</translation>
    </message>
    <message>
        <source>No help page contains this text.</source>
        <translation>Keine Hilfeseite enthält diesen Text.</translation>
    </message>
</context>
<context>
    <name>portside::History</name>
    <message>
        <source>Notes and history</source>
        <translation>Notizen und Verlauf</translation>
    </message>
    <message>
        <source>Evidence, comments and every edit appear here.</source>
        <translation>Nachweise, Kommentare und jede Änderung erscheinen hier.</translation>
    </message>
    <message>
        <source>Evidence</source>
        <translation>Nachweise</translation>
    </message>
    <message>
        <source>Comments</source>
        <translation>Kommentare</translation>
    </message>
    <message>
        <source>History</source>
        <translation>Verlauf</translation>
    </message>
    <message>
        <source>Save a copy</source>
        <translation>Kopie speichern</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Entfernen</translation>
    </message>
    <message>
        <source>simulation</source>
        <translation>Simulation</translation>
    </message>
</context>
<context>
    <name>portside::HunkDialog</name>
    <message>
        <source>Edit HIP Lines</source>
        <translation>HIP-Zeilen bearbeiten</translation>
    </message>
    <message>
        <source>CUDA source</source>
        <translation>CUDA-Quelltext</translation>
    </message>
    <message>
        <source>HIP translation</source>
        <translation>HIP-Übersetzung</translation>
    </message>
    <message>
        <source>Keep as My Fix (Ctrl+Enter)</source>
        <translation>Als meinen Fix behalten (Strg+Enter)</translation>
    </message>
    <message>
        <source>CUDA, from line %1 of %2</source>
        <translation>CUDA, ab Zeile %1 in %2</translation>
    </message>
    <message>
        <source>HIP. Your text is used in the diff and the patch until these CUDA lines change.</source>
        <translation>HIP. Ihr Text geht in Diff und Patch ein, bis sich diese CUDA-Zeilen ändern.</translation>
    </message>
</context>
<context>
    <name>portside::ImportFlow</name>
    <message>
        <source>Import</source>
        <translation>Import</translation>
    </message>
    <message>
        <source>Nothing was imported, because decisions changed after the preview. Import the file again.</source>
        <translation>Es wurde nichts importiert, da sich Entscheidungen seit der Vorschau geändert haben. Importieren Sie die Datei erneut.</translation>
    </message>
</context>
<context>
    <name>portside::KernelDetails</name>
    <message>
        <source>Kernel details</source>
        <translation>Kernel-Details</translation>
    </message>
    <message>
        <source>Select a kernel to see how it fits.</source>
        <translation>Wählen Sie einen Kernel, um zu sehen, wie er passt.</translation>
    </message>
    <message>
        <source>Launch</source>
        <translation>Start</translation>
    </message>
    <message>
        <source>Registers</source>
        <translation>Register</translation>
    </message>
    <message>
        <source>Occupancy</source>
        <translation>Occupancy</translation>
    </message>
    <message>
        <source>Portability</source>
        <translation>Portabilität</translation>
    </message>
    <message>
        <source>Other findings</source>
        <translation>Weitere Befunde</translation>
    </message>
    <message>
        <source>No launch was found, so the block size is unknown.</source>
        <translation>Es wurde kein Kernel-Start gefunden, daher ist die Blockgröße unbekannt.</translation>
    </message>
    <message numerus="yes">
        <source>%n thread(s)</source>
        <translation>
            <numerusform>%n Thread</numerusform>
            <numerusform>%n Threads</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n warp(s) on NVIDIA</source>
        <translation>
            <numerusform>%n Warp auf NVIDIA</numerusform>
            <numerusform>%n Warps auf NVIDIA</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n wavefront(s) of %1 lanes</source>
        <translation>
            <numerusform>%n Wavefront mit %1 Lanes</numerusform>
            <numerusform>%n Wavefronts mit %1 Lanes</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n idle lane(s)</source>
        <translation>
            <numerusform>%n ungenutzte Lane</numerusform>
            <numerusform>%n ungenutzte Lanes</numerusform>
        </translation>
    </message>
    <message>
        <source>The block size is known only at run time.</source>
        <translation>Die Blockgröße ist erst zur Laufzeit bekannt.</translation>
    </message>
    <message>
        <source>Unknown until a check (F8) compiles this kernel.</source>
        <translation>Unbekannt, bis eine Prüfung (F8) diesen Kernel kompiliert.</translation>
    </message>
    <message>
        <source>%1 VGPRs, %2 AGPRs, %3 SGPRs. Spilled: %4 VGPRs, %5 SGPRs. Scratch: %6 bytes per lane.</source>
        <translation>%1 VGPRs, %2 AGPRs, %3 SGPRs. Spills: %4 VGPRs, %5 SGPRs. Scratch: %6 Byte pro Lane.</translation>
    </message>
    <message>
        <source>Occupancy depends on the block size. Try different sizes on the right.</source>
        <translation>Die Occupancy hängt von der Blockgröße ab. Probieren Sie rechts verschiedene Größen aus.</translation>
    </message>
    <message>
        <source>No workgroup fits. Limited by: %1.</source>
        <translation>Keine Workgroup passt. Begrenzt durch: %1.</translation>
    </message>
    <message numerus="yes">
        <source>At most %n workgroup(s)</source>
        <translation>
            <numerusform>Höchstens %n Workgroup</numerusform>
            <numerusform>Höchstens %n Workgroups</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n workgroup(s)</source>
        <translation>
            <numerusform>%n Workgroup</numerusform>
            <numerusform>%n Workgroups</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 per workgroup processor. Limited by: %2.</source>
        <translation>%1 pro Workgroup Processor. Begrenzt durch: %2.</translation>
    </message>
    <message>
        <source>%1 per compute unit. Limited by: %2.</source>
        <translation>%1 pro Compute Unit. Begrenzt durch: %2.</translation>
    </message>
    <message numerus="yes">
        <source>%n trial(s)</source>
        <translation>
            <numerusform>%n Versuch</numerusform>
            <numerusform>%n Versuche</numerusform>
        </translation>
    </message>
    <message>
        <source>reference: %1</source>
        <translation>Referenz: %1</translation>
    </message>
    <message>
        <source>HIP gave the same results as CUDA on the simulated inputs, which is not proof.</source>
        <translation>HIP lieferte mit den simulierten Eingaben dieselben Ergebnisse wie CUDA; das ist kein Beweis.</translation>
    </message>
    <message>
        <source>Simulated</source>
        <translation>Simuliert</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>Hinweise</translation>
    </message>
    <message>
        <source>Never reached</source>
        <translation>Nie erreicht</translation>
    </message>
</context>
<context>
    <name>portside::KernelsModel</name>
    <message>
        <source>Kernel</source>
        <translation>Kernel</translation>
    </message>
    <message>
        <source>The kernel, with its template arguments</source>
        <translation>Der Kernel mit seinen Template-Argumenten</translation>
    </message>
    <message>
        <source>Where it is defined</source>
        <translation>Wo er definiert ist</translation>
    </message>
    <message>
        <source>Target</source>
        <translation>Ziel</translation>
    </message>
    <message>
        <source>The AMD architecture</source>
        <translation>Die AMD-Architektur</translation>
    </message>
    <message>
        <source>Block</source>
        <translation>Block</translation>
    </message>
    <message>
        <source>Waves</source>
        <translation>Waves</translation>
    </message>
    <message>
        <source>Idle</source>
        <translation>Leer</translation>
    </message>
    <message>
        <source>Lanes of the last wavefront that have no thread</source>
        <translation>Lanes der letzten Wavefront, die keinen Thread haben</translation>
    </message>
    <message>
        <source>LDS</source>
        <translation>LDS</translation>
    </message>
    <message>
        <source>Static shared memory, in bytes</source>
        <translation>Statisches Shared Memory, in Byte</translation>
    </message>
    <message>
        <source>Dynamic shared memory that the launch adds, in bytes</source>
        <translation>Dynamisches Shared Memory, das der Start hinzufügt, in Byte</translation>
    </message>
    <message>
        <source>VGPRs</source>
        <translation>VGPRs</translation>
    </message>
    <message>
        <source>Vector registers, from the check</source>
        <translation>Vektorregister, aus der Prüfung</translation>
    </message>
    <message>
        <source>SGPRs</source>
        <translation>SGPRs</translation>
    </message>
    <message>
        <source>Scalar registers, from the check</source>
        <translation>Skalarregister, aus der Prüfung</translation>
    </message>
    <message>
        <source>Spills</source>
        <translation>Spills</translation>
    </message>
    <message>
        <source>Vector and scalar registers spilled, from the check</source>
        <translation>Ausgelagerte Vektor- und Skalarregister, aus der Prüfung</translation>
    </message>
    <message>
        <source>Per CU</source>
        <translation>Pro CU</translation>
    </message>
    <message>
        <source>Limited by</source>
        <translation>Begrenzt durch</translation>
    </message>
    <message>
        <source>Portability</source>
        <translation>Portabilität</translation>
    </message>
    <message>
        <source>From 1, hard-coded for one vendor, to 4, tuned and measured on both</source>
        <translation>Von 1, fest für einen Anbieter codiert, bis 4, auf beiden optimiert und gemessen</translation>
    </message>
    <message>
        <source>Location</source>
        <translation>Stelle</translation>
    </message>
    <message>
        <source>Threads per block</source>
        <translation>Threads pro Block</translation>
    </message>
    <message>
        <source>Warps per block on NVIDIA → wavefronts on the target</source>
        <translation>Warps pro Block auf NVIDIA → Wavefronts auf dem Ziel</translation>
    </message>
    <message>
        <source>Dyn. LDS</source>
        <translation>Dyn. LDS</translation>
    </message>
    <message>
        <source>Per CU/WGP</source>
        <translation>Pro CU/WGP</translation>
    </message>
    <message>
        <source>Resident workgroups per compute unit, or per workgroup processor on RDNA. ≤ marks an upper bound, where a value is unknown.</source>
        <translation>Residente Workgroups pro Compute Unit, auf RDNA pro Workgroup Processor. ≤ kennzeichnet eine Obergrenze, wenn ein Wert unbekannt ist.</translation>
    </message>
    <message>
        <source>The resource that limits occupancy</source>
        <translation>Die Ressource, die die Occupancy begrenzt</translation>
    </message>
    <message>
        <source>Simulated</source>
        <translation>Simuliert</translation>
    </message>
    <message>
        <source>Whether HIP gave the same results as CUDA when both were simulated on the CPU</source>
        <translation>Ob HIP dieselben Ergebnisse wie CUDA lieferte, als beide auf der CPU simuliert wurden</translation>
    </message>
    <message>
        <source>%1 (worst of %2)</source>
        <translation>%1 (schlechteste von %2)</translation>
    </message>
</context>
<context>
    <name>portside::KernelsPage</name>
    <message>
        <source>Kernels</source>
        <translation>Kernel</translation>
    </message>
    <message>
        <source>No kernels found. Coverage shows what was examined.</source>
        <translation>Keine Kernel gefunden. Die Seite Abdeckung zeigt, was untersucht wurde.</translation>
    </message>
    <message numerus="yes">
        <source>%n kernel(s)</source>
        <translation>
            <numerusform>%n Kernel</numerusform>
            <numerusform>%n Kernel</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n instantiation(s)</source>
        <translation>
            <numerusform>%n Instanziierung</numerusform>
            <numerusform>%n Instanziierungen</numerusform>
        </translation>
    </message>
    <message>
        <source>No finished scan yet. Press F5 to scan.</source>
        <translation>Noch kein fertiger Scan. F5 startet einen.</translation>
    </message>
    <message numerus="yes">
        <source>Register counts are missing for %1 of %n row(s). They appear once a check (F8) compiles the kernel.</source>
        <translation>
            <numerusform>Für %1 von %n Zeile fehlen die Registerzahlen. Sie erscheinen, sobald eine Prüfung (F8) den Kernel kompiliert.</numerusform>
            <numerusform>Für %1 von %n Zeilen fehlen die Registerzahlen. Sie erscheinen, sobald eine Prüfung (F8) den Kernel kompiliert.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The kernels of %n unparsed CUDA unit(s) are missing here. Coverage shows why.</source>
        <translation>
            <numerusform>Hier fehlen die Kernel aus %n nicht geparsten CUDA-Einheit. Die Seite Abdeckung zeigt, warum.</numerusform>
            <numerusform>Hier fehlen die Kernel aus %n nicht geparsten CUDA-Einheiten. Die Seite Abdeckung zeigt, warum.</numerusform>
        </translation>
    </message>
    <message>
        <source>Filter by kernel, file, state, limit or level</source>
        <translation>Nach Kernel, Datei, Zustand, Grenze oder Stufe filtern</translation>
    </message>
    <message>
        <source>Simulate This Kernel</source>
        <translation>Kernel simulieren</translation>
    </message>
    <message>
        <source>Simulate this kernel with a grid, a block and data of your own</source>
        <translation>Diesen Kernel mit eigenem Grid, eigenem Block und eigenen Daten simulieren</translation>
    </message>
    <message>
        <source>Compare CUDA with %1</source>
        <translation>Mit CUDA vergleichen: %1</translation>
    </message>
    <message>
        <source>Edit Your Launch…</source>
        <translation>Start bearbeiten…</translation>
    </message>
    <message>
        <source>Give a Launch…</source>
        <translation>Start angeben…</translation>
    </message>
    <message>
        <source>Launch</source>
        <translation>Start</translation>
    </message>
</context>
<context>
    <name>portside::LanePicture</name>
    <message>
        <source>thread %1</source>
        <translation>Thread %1</translation>
    </message>
    <message>
        <source>threads %1 to %2</source>
        <translation>Threads %1 bis %2</translation>
    </message>
    <message>
        <source>%1, %2: %3 (wrong)</source>
        <translation>%1, %2: %3 (falsch)</translation>
    </message>
    <message>
        <source>%1, %2: %3</source>
        <translation>%1, %2: %3</translation>
    </message>
    <message>
        <source>not executed</source>
        <translation>nicht ausgeführt</translation>
    </message>
    <message>
        <source>A picture of what each lane got from %1.</source>
        <translation>Ein Bild davon, was jede Lane von %1 erhielt.</translation>
    </message>
    <message>
        <source>CUDA warp %1</source>
        <translation>CUDA-Warp %1</translation>
    </message>
    <message>
        <source>%1 wavefront %2</source>
        <translation>%1-Wavefront %2</translation>
    </message>
    <message numerus="yes">
        <source>%n lane(s)</source>
        <translation>
            <numerusform>%n Lane</numerusform>
            <numerusform>%n Lanes</numerusform>
        </translation>
    </message>
    <message>
        <source>Thread</source>
        <translation>Thread</translation>
    </message>
</context>
<context>
    <name>portside::LaunchDialog</name>
    <message>
        <source>&quot;%1&quot; is not a size. Give one to three whole numbers, such as 1024 or 16×16.</source>
        <translation>„%1“ ist keine Größe. Geben Sie eine bis drei ganze Zahlen an, etwa 1024 oder 16×16.</translation>
    </message>
    <message>
        <source>Launch of %1</source>
        <translation>Start von %1</translation>
    </message>
    <message>
        <source>&amp;Grid</source>
        <translation>&amp;Grid</translation>
    </message>
    <message>
        <source>Blocks, such as 4 or 8×8</source>
        <translation>Blöcke, etwa 4 oder 8×8</translation>
    </message>
    <message>
        <source>&amp;Block</source>
        <translation>&amp;Block</translation>
    </message>
    <message>
        <source>Threads, such as 256 or 16×16</source>
        <translation>Threads, etwa 256 oder 16×16</translation>
    </message>
    <message>
        <source>&amp;Shared bytes</source>
        <translation>&amp;Shared Memory (Byte)</translation>
    </message>
    <message>
        <source>&amp;Arguments</source>
        <translation>A&amp;rgumente</translation>
    </message>
    <message>
        <source>Give the arguments in the order of the kernel&apos;s parameters. The project keeps the launch with a copy of its files, and every simulation of this kernel runs it first.</source>
        <translation>Geben Sie die Argumente in der Reihenfolge der Kernel-Parameter an. Das Projekt behält den Start mit einer Kopie seiner Dateien, und jede Simulation dieses Kernels führt ihn zuerst aus.</translation>
    </message>
    <message>
        <source>This launch applies to every instantiation of %1 that has none of its own.</source>
        <translation>Dieser Start gilt für jede Instanziierung von %1, die keinen eigenen hat.</translation>
    </message>
    <message>
        <source>&amp;Load Launch File…</source>
        <translation>Startdatei &amp;laden…</translation>
    </message>
    <message>
        <source>Load a Launch File</source>
        <translation>Startdatei laden</translation>
    </message>
    <message>
        <source>Launch files (*.json);;All files (*)</source>
        <translation>Startdateien (*.json);;Alle Dateien (*)</translation>
    </message>
    <message>
        <source>&amp;Remove Launch</source>
        <translation>Start &amp;entfernen</translation>
    </message>
    <message>
        <source>%1 is a launch of %2, not of %3.</source>
        <translation>%1 ist ein Start von %2, nicht von %3.</translation>
    </message>
    <message>
        <source>Argument %1: %2</source>
        <translation>Argument %1: %2</translation>
    </message>
</context>
<context>
    <name>portside::LoadTable</name>
    <message>
        <source>Load by owner</source>
        <translation>Auslastung nach Zuständigen</translation>
    </message>
    <message>
        <source>Owner and criticality</source>
        <translation>Zuständig und Kritikalität</translation>
    </message>
    <message>
        <source>Pending</source>
        <translation>Ausstehend</translation>
    </message>
    <message>
        <source>Nobody</source>
        <translation>Niemand</translation>
    </message>
</context>
<context>
    <name>portside::Locator</name>
    <message>
        <source>Go To</source>
        <translation>Gehe zu</translation>
    </message>
    <message>
        <source>A finding, a file or file:line, a view or a command</source>
        <translation>Ein Befund, eine Datei oder Datei:Zeile, eine Ansicht oder ein Befehl</translation>
    </message>
</context>
<context>
    <name>portside::MainWindow</name>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Datei</translation>
    </message>
    <message>
        <source>Open Project</source>
        <translation>Projekt öffnen</translation>
    </message>
    <message>
        <source>Portside projects (*.portside)</source>
        <translation>Portside-Projekte (*.portside)</translation>
    </message>
    <message>
        <source>&amp;New Project…</source>
        <translation>&amp;Neues Projekt…</translation>
    </message>
    <message>
        <source>&amp;Open Project…</source>
        <translation>Projekt ö&amp;ffnen…</translation>
    </message>
    <message>
        <source>Open the &amp;Sample</source>
        <translation>Bei&amp;spiel öffnen</translation>
    </message>
    <message>
        <source>&amp;Rescan</source>
        <translation>Neu s&amp;cannen</translation>
    </message>
    <message>
        <source>Project Se&amp;ttings…</source>
        <translation>Projekteinstellun&amp;gen…</translation>
    </message>
    <message>
        <source>&amp;Import</source>
        <translation>&amp;Importieren</translation>
    </message>
    <message>
        <source>&amp;Close Project</source>
        <translation>Projekt sch&amp;ließen</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Beenden</translation>
    </message>
    <message>
        <source>Recent &amp;Projects</source>
        <translation>&amp;Zuletzt geöffnet</translation>
    </message>
    <message>
        <source>Chec&amp;k</source>
        <translation>&amp;Prüfen</translation>
    </message>
    <message>
        <source>Compile the translation for the AMD targets (F8)</source>
        <translation>Die Übersetzung für die AMD-Ziele kompilieren (F8)</translation>
    </message>
    <message>
        <source>With &amp;Accepted Fixes</source>
        <translation>Mit &amp;angenommenen Fixes</translation>
    </message>
    <message>
        <source>With A&amp;ll Fixes</source>
        <translation>Mit a&amp;llen Fixes</translation>
    </message>
    <message>
        <source>With &amp;No Fixes</source>
        <translation>&amp;Ohne Fixes</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>&amp;Bearbeiten</translation>
    </message>
    <message>
        <source>&amp;Review</source>
        <translation>&amp;Review</translation>
    </message>
    <message>
        <source>&amp;Team</source>
        <translation>&amp;Team</translation>
    </message>
    <message>
        <source>&amp;Go To…</source>
        <translation>&amp;Gehe zu…</translation>
    </message>
    <message>
        <source>&amp;Preferences…</source>
        <translation>&amp;Einstellungen…</translation>
    </message>
    <message>
        <source>Project</source>
        <translation>Projekt</translation>
    </message>
    <message>
        <source>Exported to %1</source>
        <translation>Nach %1 exportiert</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Export</translation>
    </message>
    <message>
        <source>Another process has changed the project. This window shows its changes.</source>
        <translation>Ein anderer Prozess hat das Projekt geändert. Dieses Fenster zeigt seine Änderungen.</translation>
    </message>
    <message>
        <source>Close Project</source>
        <translation>Projekt schließen</translation>
    </message>
    <message>
        <source>Continue your own review or a colleague&apos;s.</source>
        <translation>Ein Review fortsetzen, Ihr eigenes oder eines aus dem Team.</translation>
    </message>
    <message>
        <source>A small CUDA application with typical porting problems.</source>
        <translation>Eine kleine CUDA-Anwendung mit typischen Portierungsproblemen.</translation>
    </message>
    <message>
        <source>Some decisions could not be saved. If the project file still cannot be written, closing it will lose them.</source>
        <translation>Einige Entscheidungen konnten nicht gespeichert werden. Lässt sich die Projektdatei weiterhin nicht schreiben, gehen sie beim Schließen verloren.</translation>
    </message>
    <message>
        <source>Kernels simulated for %1: %2</source>
        <translation>Für %1 simulierte Kernel: %2</translation>
    </message>
    <message>
        <source>The scan found no kernels to simulate.</source>
        <translation>Der Scan hat keine Kernel zum Simulieren gefunden.</translation>
    </message>
    <message>
        <source>Si&amp;mulate</source>
        <translation>Si&amp;mulieren</translation>
    </message>
    <message>
        <source>Run each kernel as CUDA and as HIP on the CPU, and compare the results (Ctrl+R)</source>
        <translation>Jeden Kernel als CUDA und als HIP auf der CPU ausführen und die Ergebnisse vergleichen (Strg+R)</translation>
    </message>
    <message>
        <source>Your Own &amp;Port</source>
        <translation>Eigene &amp;Portierung</translation>
    </message>
    <message>
        <source>Scan a CUDA repository. It is only read, and its build files run only if you ask.</source>
        <translation>Ein CUDA-Repository scannen. Es wird nur gelesen, und seine Build-Dateien laufen nur auf Ihren Wunsch.</translation>
    </message>
    <message>
        <source>The &amp;Dual-Build Patch</source>
        <translation>Der &amp;Dual-Build-Patch</translation>
    </message>
</context>
<context>
    <name>portside::MarkerStrip</name>
    <message>
        <source>Changes and findings in the file</source>
        <translation>Änderungen und Befunde in der Datei</translation>
    </message>
</context>
<context>
    <name>portside::Message</name>
    <message>
        <source>The run %1 has no file &quot;%2&quot;. Its files are: %3.</source>
        <translation>Der Lauf %1 hat keine Datei „%2“. Seine Dateien sind: %3.</translation>
    </message>
    <message>
        <source>No criterion has the number %1.</source>
        <translation>Kein Kriterium hat die Nummer %1.</translation>
    </message>
    <message>
        <source>portside: %1. See --help.</source>
        <translation>portside: %1. Siehe --help.</translation>
    </message>
    <message>
        <source>Cannot write to standard output: %1.</source>
        <translation>Auf die Standardausgabe kann nicht geschrieben werden: %1.</translation>
    </message>
    <message>
        <source>There is no workload &quot;%1&quot;.</source>
        <translation>Es gibt keinen Workload „%1“.</translation>
    </message>
    <message>
        <source>No test run has the number %1.</source>
        <translation>Kein Testlauf hat die Nummer %1.</translation>
    </message>
    <message>
        <source>new finding</source>
        <translation>neuer Befund</translation>
    </message>
    <message>
        <source>%1: &quot;%2&quot; → &quot;%3&quot;</source>
        <translation>%1: „%2“ → „%3“</translation>
    </message>
    <message>
        <source>Row %1</source>
        <translation>Zeile %1</translation>
    </message>
    <message>
        <source>Clash. %1</source>
        <translation>Kollision. %1</translation>
    </message>
    <message>
        <source>%1, row %2: %3 is &quot;%4&quot;, but %5</source>
        <translation>%1, Zeile %2: %3 ist „%4“, aber: %5</translation>
    </message>
    <message>
        <source>This was a dry run. The project is unchanged.</source>
        <translation>Dies war ein Probelauf. Das Projekt ist unverändert.</translation>
    </message>
    <message>
        <source>%1 has no dependency &quot;%2&quot;. It has: %3.</source>
        <translation>%1 hat keine Abhängigkeit „%2“. Vorhanden sind: %3.</translation>
    </message>
    <message>
        <source>Reopened. %1</source>
        <translation>Wieder geöffnet. %1</translation>
    </message>
    <message>
        <source>In conflict: %1.</source>
        <translation>Im Konflikt: %1.</translation>
    </message>
    <message>
        <source># Rules

What each rule finds, and what closes its findings. `portside rules` writes this page from the texts that the window shows.
</source>
        <translation># Regeln

Was jede Regel findet und was ihre Befunde schließt. `portside rules` erzeugt diese Seite aus den Texten, die das Fenster zeigt.
</translation>
    </message>
    <message>
        <source>%1 has fewer than two scans to compare.</source>
        <translation>%1 hat weniger als zwei Scans zum Vergleichen.</translation>
    </message>
    <message>
        <source>--format %1 needs -o PATH.</source>
        <translation>--format %1 braucht -o PATH.</translation>
    </message>
    <message>
        <source>There is no file %1, so only its name is kept.</source>
        <translation>Es gibt keine Datei %1, daher wird nur ihr Name gespeichert.</translation>
    </message>
    <message>
        <source>%1 has no finding &quot;%2&quot;. An export lists the ids.</source>
        <translation>%1 hat keinen Befund „%2“. Ein Export listet die IDs auf.</translation>
    </message>
    <message>
        <source>Several findings in %1 have an id that starts with &quot;%2&quot;.</source>
        <translation>Mehrere Befunde in %1 haben eine ID, die mit „%2“ beginnt.</translation>
    </message>
    <message>
        <source>%1 offers no fix.</source>
        <translation>%1 bietet keinen Fix an.</translation>
    </message>
    <message>
        <source>%1 has no occurrence at %2.</source>
        <translation>%1 hat keine Fundstelle bei %2.</translation>
    </message>
    <message>
        <source>%1 must be a finding of the same rule that the last scan did not report.</source>
        <translation>%1 muss ein Befund derselben Regel sein, den der letzte Scan nicht gemeldet hat.</translation>
    </message>
    <message>
        <source>%1 was not split off from another finding.</source>
        <translation>%1 wurde nicht von einem anderen Befund abgetrennt.</translation>
    </message>
    <message>
        <source>--mark needs a pattern, a kind and a reason.</source>
        <translation>--mark braucht ein Muster, eine Art und eine Begründung.</translation>
    </message>
    <message>
        <source>pending</source>
        <translation>ausstehend</translation>
    </message>
    <message>
        <source>(nobody)</source>
        <translation>(niemand)</translation>
    </message>
    <message>
        <source>all</source>
        <translation>alle</translation>
    </message>
    <message>
        <source>The team has no member &quot;%1&quot;.</source>
        <translation>Das Team hat kein Mitglied „%1“.</translation>
    </message>
    <message>
        <source>Member</source>
        <translation>Mitglied</translation>
    </message>
    <message>
        <source>Path rule</source>
        <translation>Pfadregel</translation>
    </message>
    <message>
        <source>Conflict</source>
        <translation>Konflikt</translation>
    </message>
    <message>
        <source>Cannot read %1: it does not exist.</source>
        <translation>%1 kann nicht gelesen werden: Die Datei existiert nicht.</translation>
    </message>
    <message>
        <source>Cannot read %1: it is not a regular file.</source>
        <translation>%1 kann nicht gelesen werden: Es ist keine reguläre Datei.</translation>
    </message>
    <message>
        <source>Cannot read %1: it is larger than %2 MiB.</source>
        <translation>%1 kann nicht gelesen werden: Die Datei ist größer als %2 MiB.</translation>
    </message>
    <message>
        <source>Cannot read %1: %2.</source>
        <translation>%1 kann nicht gelesen werden: %2.</translation>
    </message>
    <message>
        <source>Cannot write %1: it is not a regular file.</source>
        <translation>%1 kann nicht geschrieben werden: Es ist keine reguläre Datei.</translation>
    </message>
    <message>
        <source>Cannot write %1: %2.</source>
        <translation>%1 kann nicht geschrieben werden: %2.</translation>
    </message>
    <message>
        <source>A run does not record its scope: kernel, program or service.</source>
        <translation>Bei einem Lauf ist der Messumfang nicht erfasst: kernel, program oder service.</translation>
    </message>
    <message>
        <source>One times a %1 and the other a %2.</source>
        <translation>Der eine misst „%1“, der andere „%2“.</translation>
    </message>
    <message>
        <source>One takes %1 and the other %2. If they do the same work, pair them by hand.</source>
        <translation>Der eine nimmt %1, der andere %2. Wenn beide dieselbe Arbeit leisten, paaren Sie sie manuell.</translation>
    </message>
    <message>
        <source>none</source>
        <translation>keine</translation>
    </message>
    <message>
        <source>Their parameters differ: %1 against %2.</source>
        <translation>Ihre Parameter unterscheiden sich: %1 gegenüber %2.</translation>
    </message>
    <message>
        <source>It failed in some of its runs.</source>
        <translation>Er ist in einigen seiner Läufe fehlgeschlagen.</translation>
    </message>
    <message>
        <source>%1 times a %2, and %3 a %4.</source>
        <translation>%1 misst „%2“, %3 dagegen „%4“.</translation>
    </message>
    <message>
        <source>%1 does not record: %2.</source>
        <translation>Bei %1 ist nicht erfasst: %2.</translation>
    </message>
    <message>
        <source>%1 has no counterpart in the other run.</source>
        <translation>%1 hat im anderen Lauf keine Entsprechung.</translation>
    </message>
    <message>
        <source>%1 failed or did not run.</source>
        <translation>%1 ist fehlgeschlagen oder nicht gelaufen.</translation>
    </message>
    <message>
        <source>total</source>
        <translation>gesamt</translation>
    </message>
    <message>
        <source>No other run is named %1.</source>
        <translation>Kein anderer Lauf heißt %1.</translation>
    </message>
    <message>
        <source>There is no NVIDIA run.</source>
        <translation>Es gibt keinen NVIDIA-Lauf.</translation>
    </message>
    <message>
        <source>Not comparable. %1</source>
        <translation>Nicht vergleichbar. %1</translation>
    </message>
    <message>
        <source>With the baseline&apos;s counts</source>
        <translation>Mit den Aufrufzahlen der Baseline</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>%1 in %2</source>
        <translation>%1 in %2</translation>
    </message>
    <message>
        <source>%1: %2.</source>
        <translation>%1: %2.</translation>
    </message>
    <message>
        <source>Met by %1 of %2. Worst: %3</source>
        <translation>Erfüllt: %1 von %2. Am schlechtesten: %3</translation>
    </message>
    <message>
        <source>%1: &quot;%2&quot; is not a number.</source>
        <translation>%1: „%2“ ist keine Zahl.</translation>
    </message>
    <message>
        <source>Their names differ in letter case.</source>
        <translation>Ihre Namen unterscheiden sich in der Groß- und Kleinschreibung.</translation>
    </message>
    <message>
        <source>One tool gives only the bare name.</source>
        <translation>Ein Tool liefert nur den bloßen Namen.</translation>
    </message>
    <message>
        <source>Their parameter types differ.</source>
        <translation>Ihre Parametertypen unterscheiden sich.</translation>
    </message>
    <message>
        <source>Paired by hand.</source>
        <translation>Manuell gepaart.</translation>
    </message>
    <message>
        <source>Kept unpaired by hand.</source>
        <translation>Manuell ungepaart gelassen.</translation>
    </message>
    <message>
        <source>The run %1 has no benchmark &quot;%2&quot;.</source>
        <translation>Der Lauf %1 hat keinen Benchmark „%2“.</translation>
    </message>
    <message>
        <source>In the run %1, &quot;%2&quot; could be any of: %3</source>
        <translation>Im Lauf %1 ist „%2“ mehrdeutig. Infrage kommen: %3</translation>
    </message>
    <message>
        <source>The date &quot;%1&quot; must be written as 2026-03-31, with or without a time.</source>
        <translation>Das Datum „%1“ muss wie 2026-03-31 geschrieben werden, mit oder ohne Uhrzeit.</translation>
    </message>
    <message>
        <source>They differ in %1: %2 against %3.</source>
        <translation>Sie unterscheiden sich bei %1: %2 gegenüber %3.</translation>
    </message>
    <message>
        <source>Such as MI300X or H100 80GB HBM3</source>
        <translation>Etwa MI300X oder H100 80GB HBM3</translation>
    </message>
    <message>
        <source>Such as ROCm 7.0, PyTorch 2.8</source>
        <translation>Etwa ROCm 7.0, PyTorch 2.8</translation>
    </message>
    <message>
        <source>The revision that was measured</source>
        <translation>Die gemessene Revision</translation>
    </message>
    <message>
        <source>Such as 2026-03-31; the day of the import by default</source>
        <translation>Etwa 2026-03-31; standardmäßig der Tag des Imports</translation>
    </message>
    <message>
        <source>Sizes of the inputs</source>
        <translation>Größen der Eingaben</translation>
    </message>
    <message>
        <source>Items in a batch</source>
        <translation>Elemente pro Batch</translation>
    </message>
    <message>
        <source>Such as FP32 or BF16</source>
        <translation>Etwa FP32 oder BF16</translation>
    </message>
    <message>
        <source>passed or failed, then any score</source>
        <translation>passed oder failed, danach ggf. ein Wert</translation>
    </message>
    <message>
        <source>Settings that were tuned for this GPU</source>
        <translation>Einstellungen, die für diese GPU optimiert wurden</translation>
    </message>
    <message>
        <source>CPU and NUMA placement</source>
        <translation>CPU- und NUMA-Platzierung</translation>
    </message>
    <message>
        <source>Peak use of the GPU&apos;s memory</source>
        <translation>Spitzenbelegung des GPU-Speichers</translation>
    </message>
    <message>
        <source>Time until the first result</source>
        <translation>Zeit bis zum ersten Ergebnis</translation>
    </message>
    <message>
        <source>Time spent building, and compiling at run time</source>
        <translation>Zeit für den Build und das Kompilieren zur Laufzeit</translation>
    </message>
    <message>
        <source>Who measured or published it</source>
        <translation>Wer es gemessen oder veröffentlicht hat</translation>
    </message>
    <message>
        <source>There is no run &quot;%1&quot;, as no benchmarks were imported.</source>
        <translation>Es gibt keinen Lauf „%1“, da keine Benchmarks importiert wurden.</translation>
    </message>
    <message>
        <source>There is no run &quot;%1&quot;. The runs are: %2.</source>
        <translation>Es gibt keinen Lauf „%1“. Die Läufe sind: %2.</translation>
    </message>
    <message>
        <source>%1 is not a HIPIFY table: it needs a title such as &quot;CUFFT API supported by HIP&quot; and rows under a header that starts with CUDA. hipify-clang --csv writes such tables.</source>
        <translation>%1 ist keine HIPIFY-Tabelle: Nötig sind ein Titel wie „CUFFT API supported by HIP“ und Zeilen unter einer Kopfzeile, die mit CUDA beginnt. hipify-clang --csv schreibt solche Tabellen.</translation>
    </message>
    <message>
        <source>%1 lists no GPU. Run rocminfo as a user who may open /dev/kfd.</source>
        <translation>%1 listet keine GPU auf. Führen Sie rocminfo als Benutzer aus, der /dev/kfd öffnen darf.</translation>
    </message>
    <message>
        <source>%1 is not the output of rocminfo: it names no agent.</source>
        <translation>%1 ist keine Ausgabe von rocminfo: Es wird kein Agent genannt.</translation>
    </message>
    <message>
        <source>Figure</source>
        <translation>Kennzahl</translation>
    </message>
    <message>
        <source>Mean time</source>
        <translation>Mittlere Zeit</translation>
    </message>
    <message>
        <source>Bandwidth</source>
        <translation>Bandbreite</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Leistung</translation>
    </message>
    <message>
        <source>95% interval %1</source>
        <translation>95%-Intervall %1</translation>
    </message>
    <message>
        <source>n = %1</source>
        <translation>n = %1</translation>
    </message>
    <message>
        <source>%1: %2 against %3</source>
        <translation>%1: %2 gegenüber %3</translation>
    </message>
    <message>
        <source>Source: %1.</source>
        <translation>Quelle: %1.</translation>
    </message>
    <message>
        <source>Ratios</source>
        <translation>Verhältnisse</translation>
    </message>
    <message>
        <source>Scaling</source>
        <translation>Skalierung</translation>
    </message>
    <message>
        <source>Distribution</source>
        <translation>Verteilung</translation>
    </message>
    <message>
        <source>Roofline</source>
        <translation>Roofline</translation>
    </message>
    <message>
        <source>History</source>
        <translation>Verlauf</translation>
    </message>
    <message>
        <source>Fastest</source>
        <translation>Schnellster</translation>
    </message>
    <message>
        <source>Slowest</source>
        <translation>Langsamster</translation>
    </message>
    <message>
        <source>Median</source>
        <translation>Median</translation>
    </message>
    <message>
        <source>%1
%2% took at most %3</source>
        <translation>%1
%2% dauerten höchstens %3</translation>
    </message>
    <message>
        <source>Mean</source>
        <translation>Mittelwert</translation>
    </message>
    <message>
        <source>95% interval</source>
        <translation>95%-Intervall</translation>
    </message>
    <message>
        <source>Deviation</source>
        <translation>Abweichung</translation>
    </message>
    <message>
        <source>Samples</source>
        <translation>Messwerte</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Zeit</translation>
    </message>
    <message>
        <source>A dashed line joins the percentiles that the tool reported. Nothing is known between them.</source>
        <translation>Eine gestrichelte Linie verbindet die vom Tool gemeldeten Perzentile. Dazwischen ist nichts bekannt.</translation>
    </message>
    <message>
        <source>A line joins the runs of one GPU, and breaks where they are not comparable. Whiskers are 95% confidence intervals.</source>
        <translation>Eine Linie verbindet die Läufe einer GPU und bricht ab, wo sie nicht vergleichbar sind. Fehlerbalken sind 95%-Konfidenzintervalle.</translation>
    </message>
    <message>
        <source>%1 over all runs</source>
        <translation>%1 über alle Läufe</translation>
    </message>
    <message>
        <source>GPU not recorded</source>
        <translation>GPU nicht erfasst</translation>
    </message>
    <message>
        <source>%1 (extremes)</source>
        <translation>%1 (Extremwerte)</translation>
    </message>
    <message>
        <source>The spread is too wide.</source>
        <translation>Die Streuung ist zu groß.</translation>
    </message>
    <message>
        <source>The files give no spread.</source>
        <translation>Die Dateien geben keine Streuung an.</translation>
    </message>
    <message>
        <source>They share no mean, median or throughput.</source>
        <translation>Weder Mittelwert noch Median noch Durchsatz liegt für beide vor.</translation>
    </message>
    <message>
        <source>Only the baseline has it.</source>
        <translation>Nur in der Baseline vorhanden.</translation>
    </message>
    <message>
        <source>Only the candidate has it.</source>
        <translation>Nur im Kandidaten vorhanden.</translation>
    </message>
    <message>
        <source>Whiskers are 95% confidence intervals. Choose a baseline to see ratios.</source>
        <translation>Fehlerbalken sind 95%-Konfidenzintervalle. Wählen Sie eine Baseline, um Verhältnisse zu sehen.</translation>
    </message>
    <message>
        <source>Benchmark|Figure|Total|95% interval|Samples|Open findings</source>
        <translation>Benchmark|Kennzahl|Gesamt|95%-Intervall|Messwerte|Offene Befunde</translation>
    </message>
    <message>
        <source>Time ratio</source>
        <translation>Zeitverhältnis</translation>
    </message>
    <message>
        <source>Benchmark|Ratio|Verdict|Time lost|Baseline|Candidate|95% interval|Samples|Open findings|Remark</source>
        <translation>Benchmark|Verhältnis|Urteil|Zeitverlust|Baseline|Kandidat|95%-Intervall|Messwerte|Offene Befunde|Anmerkung</translation>
    </message>
    <message>
        <source>%1 measured</source>
        <translation>%1 gemessen</translation>
    </message>
    <message>
        <source>%1 published</source>
        <translation>%1 veröffentlicht</translation>
    </message>
    <message>
        <source>Ceiling</source>
        <translation>Obergrenze</translation>
    </message>
    <message>
        <source>not plotted</source>
        <translation>nicht dargestellt</translation>
    </message>
    <message>
        <source>memory</source>
        <translation>Speicher</translation>
    </message>
    <message>
        <source>%1
%2
%3 FLOP/B, %4, %5</source>
        <translation>%1
%2
%3 FLOP/B, %4, %5</translation>
    </message>
    <message>
        <source>%1: %2, %3</source>
        <translation>%1: %2, %3</translation>
    </message>
    <message>
        <source>Ceilings</source>
        <translation>Obergrenzen</translation>
    </message>
    <message>
        <source>A roofline needs FLOPs, bytes and times, as Nsight Compute and rocprofiler-compute count them, or a run that names a known GPU.</source>
        <translation>Eine Roofline braucht FLOPs, Bytes und Zeiten, wie Nsight Compute und rocprofiler-compute sie zählen, oder einen Lauf, der eine bekannte GPU nennt.</translation>
    </message>
    <message>
        <source>%1 roofline</source>
        <translation>Roofline: %1</translation>
    </message>
    <message>
        <source>No benchmark here has both FLOPs and bytes.</source>
        <translation>Kein Benchmark hier hat sowohl FLOPs als auch Bytes.</translation>
    </message>
    <message>
        <source>No ceilings are known for %1. Name its GPU, or import its roofline.csv.</source>
        <translation>Für %1 sind keine Obergrenzen bekannt. Geben Sie die GPU an oder importieren Sie ihre roofline.csv.</translation>
    </message>
    <message>
        <source>Run|GPU|Date|Comparable|Benchmarks|Workload|Precision|Concurrency</source>
        <translation>Lauf|GPU|Datum|Vergleichbar|Benchmarks|Workload|Präzision|Parallelität</translation>
    </message>
    <message>
        <source>Item|Value</source>
        <translation>Angabe|Wert</translation>
    </message>
    <message>
        <source>file</source>
        <translation>Datei</translation>
    </message>
    <message>
        <source>not recorded</source>
        <translation>nicht erfasst</translation>
    </message>
    <message>
        <source>%1 of runs</source>
        <translation>%1 der Läufe</translation>
    </message>
    <message>
        <source>This benchmark was measured at one size only. Import a sweep, or comparable runs of one GPU that differ in concurrency or batch size.</source>
        <translation>Dieser Benchmark wurde nur bei einer Größe gemessen. Importieren Sie eine Messreihe oder vergleichbare Läufe einer GPU, die sich in Parallelität oder Batchgröße unterscheiden.</translation>
    </message>
    <message>
        <source>Against</source>
        <translation>Über</translation>
    </message>
    <message>
        <source>Whiskers are 95% confidence intervals, where the tool gives a spread.</source>
        <translation>Fehlerbalken sind 95%-Konfidenzintervalle, sofern das Tool eine Streuung angibt.</translation>
    </message>
    <message>
        <source>Benchmark</source>
        <translation>Benchmark</translation>
    </message>
    <message>
        <source>At</source>
        <translation>Bei</translation>
    </message>
    <message>
        <source>%1, with uncommitted changes</source>
        <translation>%1, mit nicht committeten Änderungen</translation>
    </message>
    <message>
        <source>Commit</source>
        <translation>Commit</translation>
    </message>
    <message>
        <source>Target</source>
        <translation>Ziel</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>Datum</translation>
    </message>
    <message>
        <source>%1, from the scan of %2</source>
        <translation>%1, aus dem Scan vom %2</translation>
    </message>
    <message>
        <source>Coverage</source>
        <translation>Abdeckung</translation>
    </message>
    <message>
        <source>Filtered</source>
        <translation>Gefiltert</translation>
    </message>
    <message>
        <source>Procurement packet</source>
        <translation>Beschaffungsdossier</translation>
    </message>
    <message>
        <source>Two-page summary</source>
        <translation>Zweiseitige Zusammenfassung</translation>
    </message>
    <message>
        <source>Work list</source>
        <translation>Arbeitsliste</translation>
    </message>
    <message>
        <source>%1 and %2 more</source>
        <translation>%1 und %2 weitere</translation>
    </message>
    <message>
        <source>suggested: %1</source>
        <translation>vorgeschlagen: %1</translation>
    </message>
    <message>
        <source>nobody</source>
        <translation>niemand</translation>
    </message>
    <message>
        <source>CUDA to ROCm: procurement packet</source>
        <translation>Von CUDA zu ROCm: Beschaffungsdossier</translation>
    </message>
    <message>
        <source>Support matrix</source>
        <translation>Support-Matrix</translation>
    </message>
    <message>
        <source>Performance record</source>
        <translation>Leistungsprotokoll</translation>
    </message>
    <message>
        <source>Operating plan</source>
        <translation>Betriebsplan</translation>
    </message>
    <message>
        <source>Vendors&apos; answers</source>
        <translation>Antworten der Anbieter</translation>
    </message>
    <message>
        <source>No evidence: no vendor has answered on package support, operational boundary or acceptance responsibility.</source>
        <translation>Kein Nachweis: Kein Anbieter hat zu Paket-Support, Betriebsabgrenzung oder Abnahmeverantwortung geantwortet.</translation>
    </message>
    <message>
        <source>%1. %2</source>
        <translation>%1. %2</translation>
    </message>
    <message>
        <source>No evidence: none of these is recorded: %1.</source>
        <translation>Kein Nachweis: Nichts hiervon ist erfasst: %1.</translation>
    </message>
    <message>
        <source>Finding|Owner|Criticality</source>
        <translation>Befund|Zuständig|Kritikalität</translation>
    </message>
    <message>
        <source>None in what was examined.</source>
        <translation>Keine im untersuchten Teil.</translation>
    </message>
    <message>
        <source>Verdict</source>
        <translation>Urteil</translation>
    </message>
    <message>
        <source>What stands in the way</source>
        <translation>Was im Weg steht</translation>
    </message>
    <message>
        <source>By class and by layer</source>
        <translation>Nach Klasse und nach Ebene</translation>
    </message>
    <message>
        <source>Scope boundary</source>
        <translation>Abgrenzung des Umfangs</translation>
    </message>
    <message>
        <source>%1 × %2</source>
        <translation>%1 × %2</translation>
    </message>
    <message>
        <source>None.</source>
        <translation>Keine.</translation>
    </message>
    <message>
        <source>Blocker register</source>
        <translation>Blocker-Verzeichnis</translation>
    </message>
    <message>
        <source>Blockers</source>
        <translation>Blocker</translation>
    </message>
    <message>
        <source>Since, and when to look again</source>
        <translation>Seit wann, und Wiedervorlage</translation>
    </message>
    <message>
        <source>Silently wrong and open</source>
        <translation>Unbemerkt falsch und offen</translation>
    </message>
    <message>
        <source>Class</source>
        <translation>Klasse</translation>
    </message>
    <message>
        <source>Critical and open</source>
        <translation>Kritisch und offen</translation>
    </message>
    <message>
        <source>Accepted risks</source>
        <translation>Akzeptierte Risiken</translation>
    </message>
    <message>
        <source>Reason</source>
        <translation>Begründung</translation>
    </message>
    <message>
        <source>Dependency map</source>
        <translation>Übersicht der Abhängigkeiten</translation>
    </message>
    <message>
        <source>No dependency was found in what was examined.</source>
        <translation>Im untersuchten Teil wurde keine Abhängigkeit gefunden.</translation>
    </message>
    <message>
        <source>Build record</source>
        <translation>Build-Protokoll</translation>
    </message>
    <message>
        <source>No evidence: the translation was not compiled.</source>
        <translation>Kein Nachweis: Die Übersetzung wurde nicht kompiliert.</translation>
    </message>
    <message>
        <source>%1 Nothing was linked or run.</source>
        <translation>%1 Nichts wurde gelinkt oder ausgeführt.</translation>
    </message>
    <message>
        <source>Tool|Version</source>
        <translation>Tool|Version</translation>
    </message>
    <message>
        <source>Correctness record</source>
        <translation>Korrektheitsprotokoll</translation>
    </message>
    <message>
        <source>No evidence: no workload is validated.</source>
        <translation>Kein Nachweis: Kein Workload ist validiert.</translation>
    </message>
    <message>
        <source>Workload: %1</source>
        <translation>Workload: %1</translation>
    </message>
    <message>
        <source>Test runs</source>
        <translation>Testläufe</translation>
    </message>
    <message>
        <source>No evidence: no test results were imported.</source>
        <translation>Kein Nachweis: Es wurden keine Testergebnisse importiert.</translation>
    </message>
    <message>
        <source>No evidence: none of them ran on an AMD GPU.</source>
        <translation>Kein Nachweis: Keiner davon lief auf einer AMD-GPU.</translation>
    </message>
    <message>
        <source>Evidence</source>
        <translation>Nachweise</translation>
    </message>
    <message>
        <source>Term|Meaning</source>
        <translation>Begriff|Bedeutung</translation>
    </message>
    <message>
        <source>Counting rules</source>
        <translation>Zählregeln</translation>
    </message>
    <message>
        <source>This packet gives counts with their denominators. It gives no score and no estimate of work.</source>
        <translation>Dieses Dossier nennt Anzahlen mit ihren Bezugsgrößen. Es gibt keine Punktzahl und keine Aufwandsschätzung an.</translation>
    </message>
    <message>
        <source>Acceptance criteria</source>
        <translation>Abnahmekriterien</translation>
    </message>
    <message>
        <source>No evidence: no acceptance criterion is set.</source>
        <translation>Kein Nachweis: Es ist kein Abnahmekriterium festgelegt.</translation>
    </message>
    <message>
        <source>Results on AMD GPUs</source>
        <translation>Ergebnisse auf AMD-GPUs</translation>
    </message>
    <message>
        <source>No evidence: nothing was measured on an AMD GPU.</source>
        <translation>Kein Nachweis: Auf einer AMD-GPU wurde nichts gemessen.</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>Lauf</translation>
    </message>
    <message>
        <source>CUDA to ROCm: summary</source>
        <translation>Von CUDA zu ROCm: Zusammenfassung</translation>
    </message>
    <message>
        <source>Benchmarks against their criteria</source>
        <translation>Benchmarks und ihre Kriterien</translation>
    </message>
    <message>
        <source>No acceptance criterion is set.</source>
        <translation>Es ist kein Abnahmekriterium festgelegt.</translation>
    </message>
    <message>
        <source>CUDA: %1:%2</source>
        <translation>CUDA: %1:%2</translation>
    </message>
    <message>
        <source>HIP, with the accepted fixes</source>
        <translation>HIP, mit den angenommenen Fixes</translation>
    </message>
    <message>
        <source>criticality %1</source>
        <translation>Kritikalität %1</translation>
    </message>
    <message>
        <source>owner %1</source>
        <translation>zuständig: %1</translation>
    </message>
    <message>
        <source>Reopened: %1</source>
        <translation>Wieder geöffnet: %1</translation>
    </message>
    <message>
        <source>Proposal: %1</source>
        <translation>Vorschlag: %1</translation>
    </message>
    <message>
        <source>and %1 more</source>
        <translation>und %1 weitere</translation>
    </message>
    <message>
        <source>Also at %1</source>
        <translation>Auch bei %1</translation>
    </message>
    <message>
        <source>At %1</source>
        <translation>Bei %1</translation>
    </message>
    <message>
        <source>No.|Finding|Fails as|Criticality|Owner</source>
        <translation>Nr.|Befund|Fehlerbild|Kritikalität|Zuständig</translation>
    </message>
    <message>
        <source>Fails as: %1</source>
        <translation>Fehlerbild: %1</translation>
    </message>
    <message>
        <source>absolute %1, relative %2</source>
        <translation>absolut %1, relativ %2</translation>
    </message>
    <message>
        <source>Their shapes differ: %1 is %2, and %3 is %4.</source>
        <translation>Ihre Shapes unterscheiden sich: %1 ist %2, und %3 ist %4.</translation>
    </message>
    <message>
        <source>%1 agrees with %2 in all %3 values. Largest error: %4, relative %5.</source>
        <translation>%1 stimmt mit %2 in allen Werten (%3) überein. Größter Fehler: %4, relativ %5.</translation>
    </message>
    <message>
        <source>Its header is damaged or cut short.</source>
        <translation>Der Header ist beschädigt oder abgeschnitten.</translation>
    </message>
    <message>
        <source>It is cut short: its shape needs %1 bytes, and it has %2.</source>
        <translation>Die Datei ist abgeschnitten: Ihr Shape erfordert %1 Byte, sie hat aber %2.</translation>
    </message>
    <message>
        <source>Row %1 of its numbers: %2</source>
        <translation>Zahlenzeile %1: %2</translation>
    </message>
    <message>
        <source>The comma in &quot;%1&quot; could mark decimals or thousands.</source>
        <translation>Das Komma in „%1“ könnte Dezimalstellen oder Tausender abtrennen.</translation>
    </message>
    <message>
        <source>It is an archive or a workbook. Save the array by itself, as .npy or CSV.</source>
        <translation>Es ist ein Archiv oder eine Arbeitsmappe. Speichern Sie das Array einzeln, als .npy oder CSV.</translation>
    </message>
    <message>
        <source>not run</source>
        <translation>nicht ausgeführt</translation>
    </message>
    <message>
        <source>Item|Value|By|Date</source>
        <translation>Angabe|Wert|Von|Datum</translation>
    </message>
    <message>
        <source>CUDA fallback&apos;s tests</source>
        <translation>Tests des CUDA-Fallbacks</translation>
    </message>
    <message>
        <source>Workload</source>
        <translation>Workload</translation>
    </message>
    <message>
        <source>declared tolerance</source>
        <translation>festgelegte Toleranz</translation>
    </message>
    <message>
        <source>reference</source>
        <translation>Referenz</translation>
    </message>
    <message>
        <source>precision mode</source>
        <translation>Präzisionsmodus</translation>
    </message>
    <message>
        <source>No workload is validated yet.</source>
        <translation>Noch ist kein Workload validiert.</translation>
    </message>
    <message>
        <source>Validation: %1 of %2 met, %3 not met, %4 without evidence</source>
        <translation>Validierung: %1 von %2 erfüllt, %3 nicht erfüllt, %4 ohne Nachweis</translation>
    </message>
    <message>
        <source>No.|Test run|GPU|Vendor|Date|Commit|File|Results</source>
        <translation>Nr.|Testlauf|GPU|Anbieter|Datum|Commit|Datei|Ergebnisse</translation>
    </message>
    <message>
        <source>Test|Port|CUDA fallback|Run|Findings|Message</source>
        <translation>Test|Portierung|CUDA-Fallback|Lauf|Befunde|Meldung</translation>
    </message>
    <message>
        <source>support-matrix entry</source>
        <translation>Eintrag der Support-Matrix</translation>
    </message>
    <message>
        <source>checked on</source>
        <translation>geprüft am</translation>
    </message>
    <message>
        <source>package support</source>
        <translation>Paket-Support</translation>
    </message>
    <message>
        <source>operational boundary</source>
        <translation>Betriebsabgrenzung</translation>
    </message>
    <message>
        <source>acceptance responsibility</source>
        <translation>Abnahmeverantwortung</translation>
    </message>
    <message>
        <source>answered on</source>
        <translation>beantwortet am</translation>
    </message>
    <message>
        <source>%1: &quot;%2&quot; must be &quot;today&quot; or a past date, written as 2026-03-31.</source>
        <translation>%1: „%2“ muss „today“ oder ein vergangenes Datum sein, geschrieben wie 2026-03-31.</translation>
    </message>
    <message>
        <source>%1 takes one file. List the others among the artifacts.</source>
        <translation>%1 nimmt nur eine Datei. Führen Sie die anderen unter den Artefakten auf.</translation>
    </message>
    <message>
        <source>AMD stack</source>
        <translation>AMD-Stack</translation>
    </message>
    <message>
        <source>NVIDIA stack</source>
        <translation>NVIDIA-Stack</translation>
    </message>
    <message>
        <source>commands</source>
        <translation>Befehle</translation>
    </message>
    <message>
        <source>lockfile</source>
        <translation>Lockfile</translation>
    </message>
    <message>
        <source>environment</source>
        <translation>Umgebung</translation>
    </message>
    <message>
        <source>artifacts</source>
        <translation>Artefakte</translation>
    </message>
    <message>
        <source>containers</source>
        <translation>Container</translation>
    </message>
    <message>
        <source>scheduling</source>
        <translation>Scheduling</translation>
    </message>
    <message>
        <source>monitoring</source>
        <translation>Monitoring</translation>
    </message>
    <message>
        <source>offline installation</source>
        <translation>Offline-Installation</translation>
    </message>
    <message>
        <source>recovery</source>
        <translation>Wiederherstellung</translation>
    </message>
    <message>
        <source>rollback</source>
        <translation>Rollback</translation>
    </message>
    <message>
        <source>A vendor needs a name.</source>
        <translation>Ein Anbieter braucht einen Namen.</translation>
    </message>
    <message>
        <source>Answers of %1</source>
        <translation>Antworten von %1</translation>
    </message>
    <message>
        <source>%1 %2</source>
        <translation>%1 %2</translation>
    </message>
    <message>
        <source>%1 That run does not name an AMD GPU.</source>
        <translation>%1 Dieser Lauf nennt keine AMD-GPU.</translation>
    </message>
    <message>
        <source>No imported test is named %1.</source>
        <translation>Kein importierter Test heißt %1.</translation>
    </message>
    <message>
        <source>Two people have filled this in differently. Settle the conflict.</source>
        <translation>Zwei Personen haben dies unterschiedlich ausgefüllt. Klären Sie den Konflikt.</translation>
    </message>
    <message>
        <source>Stated by %1: %2</source>
        <translation>Angegeben von %1: %2</translation>
    </message>
    <message>
        <source>The workload declares no tolerance.</source>
        <translation>Der Workload legt keine Toleranz fest.</translation>
    </message>
    <message>
        <source>A workload needs a name.</source>
        <translation>Ein Workload braucht einen Namen.</translation>
    </message>
    <message>
        <source>%1 cannot be negative.</source>
        <translation>%1 darf nicht negativ sein.</translation>
    </message>
    <message>
        <source>No test run names an NVIDIA GPU.</source>
        <translation>Kein Testlauf nennt eine NVIDIA-GPU.</translation>
    </message>
    <message>
        <source>On NVIDIA&apos;s GPUs</source>
        <translation>Auf NVIDIA-GPUs</translation>
    </message>
    <message>
        <source>%1 has a bit for each lane, which takes 64 bits under HIP.</source>
        <translation>%1 hat ein Bit pro Lane, was unter HIP 64 Bit erfordert.</translation>
    </message>
    <message>
        <source>%1 is read as NVIDIA&apos;s compute capability.</source>
        <translation>%1 wird als NVIDIAs Compute Capability gelesen.</translation>
    </message>
    <message>
        <source>%2 is passed as %1.</source>
        <translation>%2 wird als %1 übergeben.</translation>
    </message>
    <message>
        <source>The template argument %1 is %2.</source>
        <translation>Das Template-Argument %1 ist %2.</translation>
    </message>
    <message>
        <source>%1 is %2.</source>
        <translation>%1 ist %2.</translation>
    </message>
    <message>
        <source>The headers could not be precompiled.</source>
        <translation>Die Header konnten nicht vorkompiliert werden.</translation>
    </message>
    <message>
        <source>%1 holds no HIPIFY statistics: no line says &quot;file &apos;…&apos; statistics:&quot;. Run it with --print-stats, and save its standard error.</source>
        <translation>%1 enthält keine HIPIFY-Statistik: Keine Zeile lautet „file &apos;…&apos; statistics:“. Führen Sie HIPIFY mit --print-stats aus und speichern Sie die Standardfehlerausgabe.</translation>
    </message>
    <message>
        <source>%1 mixes the statistics of hipify-clang and hipify-perl. Import each as a run of its own.</source>
        <translation>%1 mischt die Statistiken von hipify-clang und hipify-perl. Importieren Sie jede als eigenen Lauf.</translation>
    </message>
    <message>
        <source>The project now targets %1.</source>
        <translation>Das Projekt hat jetzt diese Ziele: %1.</translation>
    </message>
    <message>
        <source>Edited inventory (CSV)</source>
        <translation>Bearbeitetes Inventar (CSV)</translation>
    </message>
    <message>
        <source>Benchmark and profiler results</source>
        <translation>Benchmark- und Profiler-Ergebnisse</translation>
    </message>
    <message>
        <source>Test results (JUnit XML)</source>
        <translation>Testergebnisse (JUnit-XML)</translation>
    </message>
    <message>
        <source>Output of rocminfo</source>
        <translation>Ausgabe von rocminfo</translation>
    </message>
    <message>
        <source>A test case has no name.</source>
        <translation>Ein Testfall hat keinen Namen.</translation>
    </message>
    <message>
        <source>%1, line %2, cannot be read as JUnit XML: %3</source>
        <translation>%1, Zeile %2, lässt sich nicht als JUnit-XML lesen: %3</translation>
    </message>
    <message>
        <source>%1 holds no &lt;testcase&gt;. CTest writes JUnit XML with --output-junit.</source>
        <translation>%1 enthält kein &lt;testcase&gt;. CTest schreibt JUnit-XML mit --output-junit.</translation>
    </message>
    <message>
        <source>The code uses %1: %2 → %3</source>
        <translation>Der Code verwendet %1: %2 → %3</translation>
    </message>
    <message>
        <source>%1 is not valid JSON: %2 at byte %3.</source>
        <translation>%1 ist kein gültiges JSON: %2 bei Byte %3.</translation>
    </message>
    <message>
        <source>%1 needs a header row with the columns cuda and hip.</source>
        <translation>%1 braucht eine Kopfzeile mit den Spalten cuda und hip.</translation>
    </message>
    <message>
        <source>%1 maps &quot;%2&quot; to &quot;%3&quot;. Each must be one name or one header.</source>
        <translation>%1 bildet „%2“ auf „%3“ ab. Beides muss jeweils ein Name oder ein Header sein.</translation>
    </message>
    <message>
        <source>%1 maps %2 to both %3 and %4. Keep one.</source>
        <translation>%1 bildet %2 sowohl auf %3 als auch auf %4 ab. Behalten Sie eines davon.</translation>
    </message>
    <message>
        <source>Reopened: %1. %2</source>
        <translation>Wieder geöffnet: %1. %2</translation>
    </message>
    <message>
        <source>%1 is not a usable compilation database: %2</source>
        <translation>%1 ist keine brauchbare Kompilierdatenbank: %2</translation>
    </message>
    <message>
        <source>the file is empty.</source>
        <translation>Die Datei ist leer.</translation>
    </message>
    <message>
        <source>it is not valid JSON (line %1: %2).</source>
        <translation>Sie ist kein gültiges JSON (Zeile %1: %2).</translation>
    </message>
    <message>
        <source>it must be a JSON array of compile commands.</source>
        <translation>Sie muss ein JSON-Array von Kompilierbefehlen sein.</translation>
    </message>
    <message>
        <source>entry %1 has no &quot;file&quot;.</source>
        <translation>Eintrag %1 hat kein „file“.</translation>
    </message>
    <message>
        <source>entry %1 has neither &quot;command&quot; nor &quot;arguments&quot;.</source>
        <translation>Eintrag %1 hat weder „command“ noch „arguments“.</translation>
    </message>
    <message>
        <source>Part of the command is missing. %1</source>
        <translation>Ein Teil des Befehls fehlt. %1</translation>
    </message>
    <message>
        <source>%1 has no git revision &quot;%2&quot;.</source>
        <translation>%1 hat keine git-Revision „%2“.</translation>
    </message>
    <message>
        <source>Its name is not UTF-8, so it was not read. Rename it.</source>
        <translation>Der Name ist kein UTF-8, daher wurde die Datei nicht gelesen. Benennen Sie sie um.</translation>
    </message>
    <message>
        <source>Cannot scan %1: it does not exist.</source>
        <translation>%1 kann nicht gescannt werden: Der Pfad existiert nicht.</translation>
    </message>
    <message>
        <source>A pipe, socket or device. It was not opened.</source>
        <translation>Eine Pipe, ein Socket oder ein Gerät. Wurde nicht geöffnet.</translation>
    </message>
    <message>
        <source>The file does not exist. If the build generates it, build first.</source>
        <translation>Die Datei existiert nicht. Wenn der Build sie erzeugt, bauen Sie zuerst.</translation>
    </message>
    <message>
        <source>%1 is not a ROCm installation: it has no include/hip/hip_runtime.h.</source>
        <translation>%1 ist keine ROCm-Installation: include/hip/hip_runtime.h fehlt.</translation>
    </message>
    <message>
        <source>The folder %1 could not be read, so nothing in it was examined.</source>
        <translation>Der Ordner %1 konnte nicht gelesen werden, daher wurde nichts darin untersucht.</translation>
    </message>
    <message>
        <source>The database was made with the repository at %1. Its paths were mapped to this checkout.</source>
        <translation>Beim Erzeugen der Datenbank lag das Repository unter %1. Ihre Pfade wurden auf diesen Checkout abgebildet.</translation>
    </message>
    <message>
        <source>There is no compilation database, so its options were guessed.</source>
        <translation>Es gibt keine Kompilierdatenbank, daher wurden die Optionen geraten.</translation>
    </message>
    <message>
        <source>No database entry builds this file, so its options were guessed.</source>
        <translation>Kein Datenbankeintrag baut diese Datei, daher wurden ihre Optionen geraten.</translation>
    </message>
    <message>
        <source>There are no ROCm headers, so it was parsed against built-in declarations.</source>
        <translation>Es gibt keine ROCm-Header, daher wurde mit eingebauten Deklarationen geparst.</translation>
    </message>
    <message>
        <source>There is no CUDA toolkit, so it was parsed against built-in declarations.</source>
        <translation>Es gibt kein CUDA-Toolkit, daher wurde mit eingebauten Deklarationen geparst.</translation>
    </message>
    <message>
        <source>Excluded by the pattern %1.</source>
        <translation>Durch das Muster %1 ausgeschlossen.</translation>
    </message>
    <message>
        <source>Excluded by the pattern %1: %2</source>
        <translation>Durch das Muster %1 ausgeschlossen: %2</translation>
    </message>
    <message>
        <source>It is measured in %1 and %2, but the latter records no tuning.</source>
        <translation>Er wurde in %1 und %2 gemessen, aber im letzteren Lauf ist kein Tuning erfasst.</translation>
    </message>
    <message>
        <source>It is measured in %1 and %2, which records its tuning.</source>
        <translation>Er wurde in %1 und %2 gemessen, und im letzteren Lauf ist das Tuning erfasst.</translation>
    </message>
    <message>
        <source>No open finding ties it to one vendor.</source>
        <translation>Kein offener Befund bindet ihn an einen Anbieter.</translation>
    </message>
    <message>
        <source>Its unit fails the check for %1.</source>
        <translation>Seine Einheit besteht die Prüfung für %1 nicht.</translation>
    </message>
    <message>
        <source>Its unit has not been checked for %1.</source>
        <translation>Seine Einheit wurde für %1 nicht geprüft.</translation>
    </message>
    <message>
        <source>Its unit passes the check for %1.</source>
        <translation>Seine Einheit besteht die Prüfung für %1.</translation>
    </message>
    <message>
        <source>Unknown target &quot;%1&quot;. The targets are %2.</source>
        <translation>Unbekanntes Ziel „%1“. Die Ziele sind %2.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has no ROCm version after the @. Write it as in gfx942@7.0.</source>
        <translation>„%1“ hat nach dem @ keine ROCm-Version. Schreiben Sie es wie gfx942@7.0.</translation>
    </message>
    <message>
        <source>%1 cannot be &quot;%2&quot;. It is one of: %3.</source>
        <translation>%1 kann nicht „%2“ sein. Möglich sind: %3.</translation>
    </message>
    <message>
        <source>%1, %2: %3</source>
        <translation>%1, %2: %3</translation>
    </message>
    <message>
        <source>%1: nothing is recorded.</source>
        <translation>%1: Nichts ist erfasst.</translation>
    </message>
    <message>
        <source>%1 lacks: %2.</source>
        <translation>Bei %1 fehlt: %2.</translation>
    </message>
    <message>
        <source>No workload declares a tolerance.</source>
        <translation>Kein Workload legt eine Toleranz fest.</translation>
    </message>
    <message>
        <source>%1, %2: %3.</source>
        <translation>%1, %2: %3.</translation>
    </message>
    <message>
        <source>%1 is validated.</source>
        <translation>%1 ist validiert.</translation>
    </message>
    <message>
        <source>No workload has met a tolerance.</source>
        <translation>Kein Workload hat eine Toleranz eingehalten.</translation>
    </message>
    <message>
        <source>Every CUDA unit is excluded.</source>
        <translation>Jede CUDA-Einheit ist ausgeschlossen.</translation>
    </message>
    <message>
        <source>&quot;%1&quot;: %2</source>
        <translation>„%1“: %2</translation>
    </message>
    <message>
        <source>&quot;%1&quot;, in %2: %3</source>
        <translation>„%1“, in %2: %3</translation>
    </message>
    <message>
        <source>Reproducible build</source>
        <translation>Reproduzierbarer Build</translation>
    </message>
    <message>
        <source>Declared tolerances met</source>
        <translation>Festgelegte Toleranzen eingehalten</translation>
    </message>
    <message>
        <source>Representative performance</source>
        <translation>Repräsentative Leistung</translation>
    </message>
    <message>
        <source>Nothing was measured on an AMD GPU.</source>
        <translation>Auf einer AMD-GPU wurde nichts gemessen.</translation>
    </message>
    <message>
        <source>Qualified deployment</source>
        <translation>Qualifiziertes Deployment</translation>
    </message>
    <message>
        <source>Validated fallback</source>
        <translation>Validierter Fallback</translation>
    </message>
    <message>
        <source>Ready: all %1 conditions are met</source>
        <translation>Bereit: Alle %1 Bedingungen sind erfüllt</translation>
    </message>
    <message>
        <source>Not ready: %1 of %2 conditions met, %3 not met, %4 without evidence</source>
        <translation>Nicht bereit: %1 von %2 Bedingungen erfüllt, %3 nicht erfüllt, %4 ohne Nachweis</translation>
    </message>
    <message>
        <source>Not shown to be ready: %1 of %2 conditions met, %3 not met, %4 without evidence</source>
        <translation>Nicht nachweislich bereit: %1 von %2 Bedingungen erfüllt, %3 nicht erfüllt, %4 ohne Nachweis</translation>
    </message>
    <message>
        <source>And %1 more.</source>
        <translation>Und %1 weitere.</translation>
    </message>
    <message>
        <source>Findings|Count|Unowned|No evidence</source>
        <translation>Befunde|Anzahl|Unvergeben|Kein Nachweis</translation>
    </message>
    <message>
        <source>Silently wrong</source>
        <translation>Unbemerkt falsch</translation>
    </message>
    <message>
        <source>Critical</source>
        <translation>Kritisch</translation>
    </message>
    <message>
        <source>Reopened</source>
        <translation>Wieder geöffnet</translation>
    </message>
    <message>
        <source>Not examined in the last scan</source>
        <translation>Im letzten Scan nicht untersucht</translation>
    </message>
    <message>
        <source>Open|Unowned|Critical|High|Medium|Low|Unassessed|Resolved</source>
        <translation>Offen|Unvergeben|Kritisch|Hoch|Mittel|Niedrig|Unbewertet|Erledigt</translation>
    </message>
    <message>
        <source>&#x2003;suggested: %1</source>
        <translation>&#x2003;vorgeschlagen: %1</translation>
    </message>
    <message>
        <source>All</source>
        <translation>Alle</translation>
    </message>
    <message>
        <source>Layer</source>
        <translation>Ebene</translation>
    </message>
    <message>
        <source>Units|Required|Examined|Partial|Tokens only|Failed|Excluded</source>
        <translation>Einheiten|Erforderlich|Untersucht|Partiell|Nur Token|Fehlschlag|Ausgeschl.</translation>
    </message>
    <message>
        <source>CUDA</source>
        <translation>CUDA</translation>
    </message>
    <message>
        <source>Target|Passed|Failed|Not run</source>
        <translation>Ziel|Bestanden|Fehlgeschlagen|Nicht ausgeführt</translation>
    </message>
    <message>
        <source>Open findings over time</source>
        <translation>Offene Befunde im Zeitverlauf</translation>
    </message>
    <message>
        <source>now</source>
        <translation>jetzt</translation>
    </message>
    <message>
        <source>The port has no counterpart of %1.</source>
        <translation>Die Portierung hat keine Entsprechung zu %1.</translation>
    </message>
    <message>
        <source>The port&apos;s %1 was not read.</source>
        <translation>%1 der Portierung wurde nicht gelesen.</translation>
    </message>
    <message>
        <source>Cannot compare with the port at %1: it is not a folder.</source>
        <translation>Vergleich mit der Portierung unter %1 nicht möglich: Es ist kein Ordner.</translation>
    </message>
    <message>
        <source>Python package</source>
        <translation>Python-Paket</translation>
    </message>
    <message>
        <source>binary</source>
        <translation>Binärdatei</translation>
    </message>
    <message>
        <source>build</source>
        <translation>Build</translation>
    </message>
    <message>
        <source>deployment</source>
        <translation>Deployment</translation>
    </message>
    <message>
        <source>added by hand</source>
        <translation>manuell hinzugefügt</translation>
    </message>
    <message>
        <source>library</source>
        <translation>Bibliothek</translation>
    </message>
    <message>
        <source>Inventory CSV</source>
        <translation>Inventar-CSV</translation>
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
        <translation>Das Dossier kann nicht nach %1 geschrieben werden: Es ist eine Datei.</translation>
    </message>
    <message>
        <source>%1 is left out. %2</source>
        <translation>%1 ist ausgelassen. %2</translation>
    </message>
    <message>
        <source>Rule</source>
        <translation>Regel</translation>
    </message>
    <message>
        <source>Findings</source>
        <translation>Befunde</translation>
    </message>
    <message>
        <source>Occurrences</source>
        <translation>Fundstellen</translation>
    </message>
    <message>
        <source>Files</source>
        <translation>Dateien</translation>
    </message>
    <message>
        <source>Examined %1 / %2 units (CUDA: %3 / %4)</source>
        <translation>Untersucht: %1 / %2 Einheiten (CUDA: %3 / %4)</translation>
    </message>
    <message>
        <source>Units: %1</source>
        <translation>Einheiten: %1</translation>
    </message>
    <message>
        <source>Note: %1</source>
        <translation>Hinweis: %1</translation>
    </message>
    <message>
        <source>Targets: %1</source>
        <translation>Ziele: %1</translation>
    </message>
    <message>
        <source>Findings: %1</source>
        <translation>Befunde: %1</translation>
    </message>
    <message>
        <source>The header of BabelStream&apos;s table gives no units that Portside knows.</source>
        <translation>Die Kopfzeile der BabelStream-Tabelle nennt keine Maßeinheiten, die Portside kennt.</translation>
    </message>
    <message>
        <source>BabelStream&apos;s own validation failed.</source>
        <translation>BabelStreams eigene Validierung ist fehlgeschlagen.</translation>
    </message>
    <message>
        <source>The row &quot;%1&quot; does not have BabelStream&apos;s five columns.</source>
        <translation>Die Zeile „%1“ hat nicht die fünf Spalten von BabelStream.</translation>
    </message>
    <message>
        <source>%1 has no real_time with a time_unit.</source>
        <translation>%1 hat keine real_time mit einer time_unit.</translation>
    </message>
    <message>
        <source>Its layout is unknown. This JSON is not from Google Benchmark, NVBench or hyperfine.</source>
        <translation>Der Aufbau ist unbekannt. Dieses JSON stammt nicht von Google Benchmark, NVBench oder hyperfine.</translation>
    </message>
    <message>
        <source>%1 did not run: %2</source>
        <translation>%1 ist nicht gelaufen: %2</translation>
    </message>
    <message>
        <source>A time of %1 is not a number of zero or more.</source>
        <translation>Eine Zeit von %1 ist keine Zahl größer oder gleich null.</translation>
    </message>
    <message>
        <source>%1 has no times.</source>
        <translation>%1 hat keine Zeiten.</translation>
    </message>
    <message>
        <source>It has no total time or no count.</source>
        <translation>Die Gesamtzeit oder die Anzahl fehlt.</translation>
    </message>
    <message>
        <source>The row of units under the header is missing.</source>
        <translation>Die Zeile mit den Maßeinheiten unter der Kopfzeile fehlt.</translation>
    </message>
    <message>
        <source>The table needs a column for the name, and one for a time or a throughput.</source>
        <translation>Die Tabelle braucht eine Spalte für den Namen und eine für eine Zeit oder einen Durchsatz.</translation>
    </message>
    <message>
        <source>It has no time and no throughput.</source>
        <translation>Es gibt weder eine Zeit noch einen Durchsatz.</translation>
    </message>
    <message>
        <source>Its mean lies outside its minimum and maximum. Check their units.</source>
        <translation>Der Mittelwert liegt außerhalb von Minimum und Maximum. Prüfen Sie die Maßeinheiten.</translation>
    </message>
    <message>
        <source>%1 has no unit. Give one in its title, as in &quot;%1 (GB/s)&quot;.</source>
        <translation>%1 hat keine Maßeinheit. Geben Sie im Titel eine an, etwa „%1 (GB/s)“.</translation>
    </message>
    <message>
        <source>%1 is &quot;%2&quot;. Write a plain number or a size such as 4 KiB, or make it part of the name.</source>
        <translation>%1 ist „%2“. Schreiben Sie eine einfache Zahl oder eine Größe wie 4 KiB, oder machen Sie es zum Teil des Namens.</translation>
    </message>
    <message>
        <source>The scope is &quot;%1&quot;, and must be kernel, program or service.</source>
        <translation>Der Messumfang ist „%1“, muss aber kernel, program oder service sein.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; and &quot;%2&quot; count as two benchmarks.</source>
        <translation>„%1“ und „%2“ zählen als zwei Benchmarks.</translation>
    </message>
    <message>
        <source>Its layout is unknown. It is not from a profiler or harness that Portside reads, and no row has the plain CSV&apos;s titles, such as name and time (ms).</source>
        <translation>Der Aufbau ist unbekannt. Die Datei stammt von keinem Profiler oder Harness, den Portside liest, und keine Zeile enthält die Titel des einfachen CSV, etwa name und time (ms).</translation>
    </message>
    <message>
        <source>Map its columns to those.</source>
        <translation>Ordnen Sie ihre Spalten diesen zu.</translation>
    </message>
    <message>
        <source>Line %1: The JSON is damaged or cut short (%2).</source>
        <translation>Zeile %1: Das JSON ist beschädigt oder abgeschnitten (%2).</translation>
    </message>
    <message>
        <source>It is a workbook or an archive. Save it as CSV, and import that.</source>
        <translation>Es ist eine Arbeitsmappe oder ein Archiv. Speichern Sie die Daten als CSV und importieren Sie diese Datei.</translation>
    </message>
    <message>
        <source>It is compressed. Unpack it first.</source>
        <translation>Die Datei ist komprimiert. Entpacken Sie sie zuerst.</translation>
    </message>
    <message>
        <source>It is empty.</source>
        <translation>Die Datei ist leer.</translation>
    </message>
    <message>
        <source>It holds no results.</source>
        <translation>Die Datei enthält keine Ergebnisse.</translation>
    </message>
    <message>
        <source>One of its benchmarks has no name.</source>
        <translation>Einer ihrer Benchmarks hat keinen Namen.</translation>
    </message>
    <message>
        <source>Row %1: The file ends in the middle of this row.</source>
        <translation>Zeile %1: Die Datei endet mitten in dieser Zeile.</translation>
    </message>
    <message>
        <source>A quote is opened and never closed.</source>
        <translation>Ein Anführungszeichen wird geöffnet und nie geschlossen.</translation>
    </message>
    <message>
        <source>It has more cells than the header. Put quotes around a cell that holds the separator.</source>
        <translation>Sie hat mehr Zellen als die Kopfzeile. Setzen Sie eine Zelle, die das Trennzeichen enthält, in Anführungszeichen.</translation>
    </message>
    <message>
        <source>%1 is empty.</source>
        <translation>%1 ist leer.</translation>
    </message>
    <message>
        <source>%1 is &quot;%2&quot;, which is not a number of zero or more.</source>
        <translation>%1 ist „%2“, was keine Zahl größer oder gleich null ist.</translation>
    </message>
    <message>
        <source>%1 is &quot;%2&quot;, which is not a count.</source>
        <translation>%1 ist „%2“, was keine Anzahl ist.</translation>
    </message>
    <message>
        <source>%1 has no unit. Give one in its title, as in &quot;%1 (ms)&quot;.</source>
        <translation>%1 hat keine Maßeinheit. Geben Sie im Titel eine an, etwa „%1 (ms)“.</translation>
    </message>
    <message>
        <source>Row %1: %2</source>
        <translation>Zeile %1: %2</translation>
    </message>
    <message>
        <source>Its timestamps have only zeros after 15 digits, as when a spreadsheet has rounded them. Durations may be off by %1 ns. Import the profiler&apos;s own file.</source>
        <translation>Die Zeitstempel haben nach 15 Stellen nur Nullen, wie nach dem Runden durch eine Tabellenkalkulation. Dauern können um %1 ns abweichen. Importieren Sie die Originaldatei des Profilers.</translation>
    </message>
    <message>
        <source>%1 is &quot;%2&quot;, which is not a timestamp.</source>
        <translation>%1 ist „%2“, was kein Zeitstempel ist.</translation>
    </message>
    <message>
        <source>Its code or options have changed since it was checked.</source>
        <translation>Code oder Optionen haben sich seit der Prüfung geändert.</translation>
    </message>
    <message>
        <source>Closing needs evidence: a test, a link or a file.</source>
        <translation>Zum Schließen ist ein Nachweis nötig: ein Test, ein Link oder eine Datei.</translation>
    </message>
    <message>
        <source>The status &quot;%1&quot; needs a reason.</source>
        <translation>Der Status „%1“ braucht eine Begründung.</translation>
    </message>
    <message>
        <source>Its reason was removed.</source>
        <translation>Seine Begründung wurde entfernt.</translation>
    </message>
    <message>
        <source>Release</source>
        <translation>Release</translation>
    </message>
    <message>
        <source>Package source</source>
        <translation>Paketquelle</translation>
    </message>
    <message>
        <source>Licence evidence</source>
        <translation>Lizenznachweis</translation>
    </message>
    <message>
        <source>Redistribution evidence</source>
        <translation>Weitergabenachweis</translation>
    </message>
    <message>
        <source>Status</source>
        <translation>Status</translation>
    </message>
    <message>
        <source>Owner</source>
        <translation>Zuständig</translation>
    </message>
    <message>
        <source>Criticality</source>
        <translation>Kritikalität</translation>
    </message>
    <message>
        <source>Acceptance workload</source>
        <translation>Abnahme-Workload</translation>
    </message>
    <message>
        <source>Revisit when</source>
        <translation>Wiedervorlage</translation>
    </message>
    <message>
        <source>Split off from</source>
        <translation>Abgetrennt von</translation>
    </message>
    <message>
        <source>Same finding</source>
        <translation>Derselbe Befund</translation>
    </message>
    <message>
        <source>Comment</source>
        <translation>Kommentar</translation>
    </message>
    <message>
        <source>Fix</source>
        <translation>Fix</translation>
    </message>
    <message>
        <source>A fix that was accepted earlier</source>
        <translation>Ein früher angenommener Fix</translation>
    </message>
    <message>
        <source>A finding needs a title.</source>
        <translation>Ein Befund braucht einen Titel.</translation>
    </message>
    <message>
        <source>Its code has changed since it was resolved.</source>
        <translation>Sein Code hat sich seit der Erledigung geändert.</translation>
    </message>
    <message>
        <source>Its compiler options have changed since it was resolved.</source>
        <translation>Seine Compileroptionen haben sich seit der Erledigung geändert.</translation>
    </message>
    <message>
        <source>It was resolved for the target %1, and not for %2.</source>
        <translation>Er wurde für das Ziel %1 erledigt, nicht aber für %2.</translation>
    </message>
    <message>
        <source>The catalog has changed since it was resolved.</source>
        <translation>Der Katalog hat sich seit der Erledigung geändert.</translation>
    </message>
    <message>
        <source>The pinned %1 has changed from %2 to %3.</source>
        <translation>Fixierte Version geändert: %1 von %2 auf %3.</translation>
    </message>
    <message>
        <source>The test %1 passed in the run &quot;%2&quot;.</source>
        <translation>Der Test %1 wurde im Lauf „%2“ bestanden.</translation>
    </message>
    <message>
        <source>The test %1 failed in the run &quot;%2&quot;.</source>
        <translation>Der Test %1 ist im Lauf „%2“ fehlgeschlagen.</translation>
    </message>
    <message>
        <source>The repository has no such file.</source>
        <translation>Das Repository hat keine solche Datei.</translation>
    </message>
    <message>
        <source>%1 cleared</source>
        <translation>%1 geleert</translation>
    </message>
    <message>
        <source>cleared by %1</source>
        <translation>geleert von %1</translation>
    </message>
    <message>
        <source>“%1” by %2</source>
        <translation>„%1“ von %2</translation>
    </message>
    <message>
        <source>%1 becomes %2.</source>
        <translation>%1 wird zu %2.</translation>
    </message>
    <message>
        <source>tiles above 64 threads</source>
        <translation>Tiles mit mehr als 64 Threads</translation>
    </message>
    <message>
        <source>nested tiles</source>
        <translation>verschachtelte Tiles</translation>
    </message>
    <message>
        <source>Partition the block directly.</source>
        <translation>Partitionieren Sie den Block direkt.</translation>
    </message>
    <message>
        <source>%1 depends on how NVIDIA&apos;s driver manages a process.</source>
        <translation>%1 hängt davon ab, wie NVIDIAs Treiber einen Prozess verwaltet.</translation>
    </message>
    <message>
        <source>%1 becomes %2, with the cast, argument or include that HIP needs.</source>
        <translation>%1 wird zu %2, mit dem Cast, Argument oder Include, das HIP braucht.</translation>
    </message>
    <message>
        <source>%1 compiles CUDA at run time</source>
        <translation>%1 kompiliert CUDA zur Laufzeit</translation>
    </message>
    <message>
        <source>%1 is not in the catalog</source>
        <translation>%1 steht nicht im Katalog</translation>
    </message>
    <message>
        <source>Pass %1, or set CMAKE_HIP_ARCHITECTURES or PYTORCH_ROCM_ARCH to %2.</source>
        <translation>Übergeben Sie %1, oder setzen Sie CMAKE_HIP_ARCHITECTURES oder PYTORCH_ROCM_ARCH auf %2.</translation>
    </message>
    <message>
        <source>Link %1.</source>
        <translation>Linken Sie %1.</translation>
    </message>
    <message>
        <source>%1 is allocated in device memory.</source>
        <translation>%1 wird im Device-Speicher alloziert.</translation>
    </message>
    <message>
        <source>%1 sets up a container for NVIDIA</source>
        <translation>%1 richtet einen Container für NVIDIA ein</translation>
    </message>
    <message>
        <source>Test for the feature itself, or read gcnArchName.</source>
        <translation>Fragen Sie das Feature selbst ab, oder lesen Sie gcnArchName.</translation>
    </message>
    <message>
        <source>%1 is launched from device code</source>
        <translation>%1 wird aus Device-Code gestartet</translation>
    </message>
    <message>
        <source>Launch it from the host, or turn the nested launches into a work queue.</source>
        <translation>Starten Sie ihn vom Host, oder machen Sie aus den verschachtelten Starts eine Work-Queue.</translation>
    </message>
    <message>
        <source>%1 belongs to %2.</source>
        <translation>%1 gehört zu %2.</translation>
    </message>
    <message>
        <source>%1 does not support %2.</source>
        <translation>%1 unterstützt %2 nicht.</translation>
    </message>
    <message>
        <source>%1 uses NVIDIA&apos;s matrix instructions</source>
        <translation>%1 verwendet NVIDIAs Matrixbefehle</translation>
    </message>
    <message>
        <source>The target has no matrix instructions. Use hipBLAS or plain arithmetic.</source>
        <translation>Das Ziel hat keine Matrixbefehle. Verwenden Sie hipBLAS oder normale Arithmetik.</translation>
    </message>
    <message>
        <source>Managed memory migrates only with XNACK</source>
        <translation>Managed Memory migriert nur mit XNACK</translation>
    </message>
    <message>
        <source>Run with HSA_XNACK=1, or allocate on the device and copy.</source>
        <translation>Führen Sie das Programm mit HSA_XNACK=1 aus, oder allozieren Sie auf dem Device und kopieren Sie.</translation>
    </message>
    <message>
        <source>The file is compiled with %1.</source>
        <translation>Die Datei wird mit %1 kompiliert.</translation>
    </message>
    <message>
        <source>Floating-point atomics differ in order and speed</source>
        <translation>Gleitkomma-Atomics unterscheiden sich in Reihenfolge und Geschwindigkeit</translation>
    </message>
    <message>
        <source>Compare sums within a tolerance. Use -munsafe-fp-atomics only on ordinary device memory.</source>
        <translation>Vergleichen Sie Summen mit einer Toleranz. Verwenden Sie -munsafe-fp-atomics nur auf gewöhnlichem Device-Speicher.</translation>
    </message>
    <message>
        <source>%1 adds floating-point values, in an order that differs between GPUs.</source>
        <translation>%1 addiert Gleitkommawerte in einer Reihenfolge, die je nach GPU verschieden ist.</translation>
    </message>
    <message>
        <source>FP8 is encoded differently on the target</source>
        <translation>FP8 ist auf dem Ziel anders codiert</translation>
    </message>
    <message>
        <source>%1 has no TF32 instructions, so precision and speed will both differ.</source>
        <translation>%1 hat keine TF32-Befehle, daher werden Präzision und Geschwindigkeit abweichen.</translation>
    </message>
    <message>
        <source>TF32 arithmetic differs on AMD GPUs</source>
        <translation>TF32-Arithmetik weicht auf AMD-GPUs ab</translation>
    </message>
    <message>
        <source>Choose the precision explicitly, and check the results against your tolerances.</source>
        <translation>Wählen Sie die Präzision explizit und prüfen Sie die Ergebnisse gegen Ihre Toleranzen.</translation>
    </message>
    <message>
        <source>A loop multiplies the elements of a row by those of a column.</source>
        <translation>Eine Schleife multipliziert die Elemente einer Zeile mit denen einer Spalte.</translation>
    </message>
    <message>
        <source>%1 multiplies tiles on NVIDIA&apos;s tensor cores.</source>
        <translation>%1 multipliziert Tiles auf NVIDIAs Tensor Cores.</translation>
    </message>
    <message>
        <source>%1 is an instruction for NVIDIA GPUs.</source>
        <translation>%1 ist ein Befehl für NVIDIA-GPUs.</translation>
    </message>
    <message>
        <source>%1 %2.</source>
        <translation>%1 %2.</translation>
    </message>
    <message>
        <source>Each lane writes %1.</source>
        <translation>Jede Lane schreibt %1.</translation>
    </message>
    <message>
        <source>Each lane spins here until it has the lock.</source>
        <translation>Jede Lane wartet hier aktiv, bis sie das Lock hat.</translation>
    </message>
    <message>
        <source>Use warpSize in device code and the device&apos;s warpSize property on the host. Size arrays for 64 lanes.</source>
        <translation>Verwenden Sie warpSize im Device-Code und auf dem Host die Device-Eigenschaft warpSize. Legen Sie Arrays für 64 Lanes aus.</translation>
    </message>
    <message>
        <source>%1 differs between host and device</source>
        <translation>%1 unterscheidet sich zwischen Host und Device</translation>
    </message>
    <message>
        <source>%1 passes a member mask of the wrong width</source>
        <translation>%1 übergibt eine Member-Maske falscher Breite</translation>
    </message>
    <message>
        <source>%1 works on groups of 32 threads on every GPU.</source>
        <translation>%1 arbeitet auf jeder GPU mit Gruppen von 32 Threads.</translation>
    </message>
    <message>
        <source>The array has %1 elements.</source>
        <translation>Das Array hat die Länge %1.</translation>
    </message>
    <message>
        <source>%1 spans the whole wavefront.</source>
        <translation>%1 erstreckt sich über die ganze Wavefront.</translation>
    </message>
    <message>
        <source>%1 is launched here.</source>
        <translation>%1 wird hier gestartet.</translation>
    </message>
    <message>
        <source>%1</source>
        <translation>%1</translation>
    </message>
    <message>
        <source>%1 needs ROCm %2 or later.</source>
        <translation>%1 braucht ROCm %2 oder neuer.</translation>
    </message>
    <message>
        <source>%1 is experimental and may change.</source>
        <translation>%1 ist experimentell und kann sich ändern.</translation>
    </message>
    <message>
        <source>A build folder. Its scripts and binaries were not examined.</source>
        <translation>Ein Build-Ordner. Seine Skripte und Binärdateien wurden nicht untersucht.</translation>
    </message>
    <message>
        <source>A Python environment. Nothing in it was examined.</source>
        <translation>Eine Python-Umgebung. Nichts darin wurde untersucht.</translation>
    </message>
    <message>
        <source>The folder could not be read.</source>
        <translation>Der Ordner konnte nicht gelesen werden.</translation>
    </message>
    <message>
        <source>A submodule. It was examined like the rest.</source>
        <translation>Ein Submodul. Es wurde wie der Rest untersucht.</translation>
    </message>
    <message>
        <source>A submodule that is not checked out. Run git submodule update --init.</source>
        <translation>Ein nicht ausgechecktes Submodul. Führen Sie git submodule update --init aus.</translation>
    </message>
    <message>
        <source>Cannot scan: %1 is missing. Install Portside again.</source>
        <translation>Scan nicht möglich: %1 fehlt. Installieren Sie Portside erneut.</translation>
    </message>
    <message>
        <source>%1 changed during the scan.</source>
        <translation>%1 hat sich während des Scans geändert.</translation>
    </message>
    <message>
        <source>Only its tokens were examined.</source>
        <translation>Nur die Token wurden untersucht.</translation>
    </message>
    <message>
        <source>No parse included this header, so it was parsed on its own.</source>
        <translation>Dieser Header wurde beim Parsen nirgends eingebunden, daher wurde er für sich allein geparst.</translation>
    </message>
    <message>
        <source>It is compiled at run time, so its options were guessed.</source>
        <translation>Wird zur Laufzeit kompiliert, daher wurden die Optionen geraten.</translation>
    </message>
    <message>
        <source>%1 did not start: %2</source>
        <translation>%1 ließ sich nicht starten: %2</translation>
    </message>
    <message>
        <source>Clang needed more than %1 MiB of memory.</source>
        <translation>Clang brauchte mehr als %1 MiB Speicher.</translation>
    </message>
    <message>
        <source>Clang crashed.</source>
        <translation>Clang ist abgestürzt.</translation>
    </message>
    <message>
        <source>Clang crashed: %1</source>
        <translation>Clang ist abgestürzt: %1</translation>
    </message>
    <message>
        <source>%1 is not UTF-8 text. Save the file as &quot;CSV UTF-8&quot;.</source>
        <translation>%1 ist kein UTF-8-Text. Speichern Sie die Datei als „CSV UTF-8“.</translation>
    </message>
    <message>
        <source>The project has no finding %1. Is the file from another project, or from a later scan?</source>
        <translation>Das Projekt hat keinen Befund %1. Stammt die Datei aus einem anderen Projekt oder einem späteren Scan?</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not the id of a finding. Leave the id of a new row empty.</source>
        <translation>„%1“ ist keine ID eines Befunds. Lassen Sie die id einer neuen Zeile leer.</translation>
    </message>
    <message>
        <source>%1, row %2: %3</source>
        <translation>%1, Zeile %2: %3</translation>
    </message>
    <message>
        <source>%1 is a workbook. Save it as CSV, and import that.</source>
        <translation>%1 ist eine Arbeitsmappe. Speichern Sie sie als CSV und importieren Sie diese Datei.</translation>
    </message>
    <message>
        <source>%1 has no header row with the inventory&apos;s columns, such as file_module, owner and id.</source>
        <translation>%1 hat keine Kopfzeile mit den Spalten des Inventars, etwa file_module, owner und id.</translation>
    </message>
    <message>
        <source>The file ends in the middle of this row.</source>
        <translation>Die Datei endet mitten in dieser Zeile.</translation>
    </message>
    <message>
        <source>%1 is not a Portside project.</source>
        <translation>%1 ist kein Portside-Projekt.</translation>
    </message>
    <message>
        <source>Cannot use the project %1: %2.</source>
        <translation>Das Projekt %1 kann nicht verwendet werden: %2.</translation>
    </message>
    <message>
        <source>Cannot open the project %1: it does not exist.</source>
        <translation>Das Projekt %1 kann nicht geöffnet werden: Es existiert nicht.</translation>
    </message>
    <message>
        <source>%1 was scanned again during the check. Run the check again.</source>
        <translation>%1 wurde während der Prüfung neu gescannt. Wiederholen Sie die Prüfung.</translation>
    </message>
    <message>
        <source>%1 has no scan %2.</source>
        <translation>%1 hat keinen Scan %2.</translation>
    </message>
    <message>
        <source>Cannot back up %1 before its upgrade: %2.</source>
        <translation>%1 kann vor dem Upgrade nicht gesichert werden: %2.</translation>
    </message>
    <message>
        <source>It is machine code for NVIDIA GPUs.</source>
        <translation>Es ist Maschinencode für NVIDIA-GPUs.</translation>
    </message>
    <message>
        <source>It holds NVIDIA device code, in %1.</source>
        <translation>Die Datei enthält NVIDIA-Device-Code, in %1.</translation>
    </message>
    <message>
        <source>It is linked to %1.</source>
        <translation>Die Datei ist gegen %1 gelinkt.</translation>
    </message>
    <message>
        <source>It calls %1.</source>
        <translation>Die Datei ruft %1 auf.</translation>
    </message>
    <message>
        <source>It is a fatbin of NVIDIA device code.</source>
        <translation>Es ist ein Fatbin mit NVIDIA-Device-Code.</translation>
    </message>
    <message>
        <source>It is PTX for %1.</source>
        <translation>Es ist PTX für %1.</translation>
    </message>
    <message>
        <source>The file is empty.</source>
        <translation>Die Datei ist leer.</translation>
    </message>
    <message>
        <source>It is a Git LFS pointer. Run git lfs pull, then scan again.</source>
        <translation>Es ist ein Git-LFS-Zeiger. Führen Sie git lfs pull aus und scannen Sie dann erneut.</translation>
    </message>
    <message>
        <source>It is NVIDIA&apos;s own %1.</source>
        <translation>Es ist %1 von NVIDIA selbst.</translation>
    </message>
    <message>
        <source>The notebook is not valid JSON: %1 at byte %2.</source>
        <translation>Das Notebook ist kein gültiges JSON: %1 bei Byte %2.</translation>
    </message>
    <message>
        <source>The notebook has no list of cells. Save it in notebook format 4.</source>
        <translation>Das Notebook hat keine Zellenliste. Speichern Sie es im Notebook-Format 4.</translation>
    </message>
    <message>
        <source>%1, line %2: %3</source>
        <translation>%1, Zeile %2: %3</translation>
    </message>
    <message>
        <source>git left a merge conflict here. Keep the lines of both sides, and delete the markers.</source>
        <translation>git hat hier einen Merge-Konflikt hinterlassen. Behalten Sie die Zeilen beider Seiten und löschen Sie die Markierungen.</translation>
    </message>
    <message>
        <source>This is not a Portside sync file.</source>
        <translation>Dies ist keine Sync-Datei von Portside.</translation>
    </message>
    <message>
        <source>Cannot write %1: it is a link.</source>
        <translation>%1 kann nicht geschrieben werden: Es ist ein Link.</translation>
    </message>
    <message>
        <source>%1: the event %2 was edited after it was written. Restore the file from git.</source>
        <translation>%1: Das Ereignis %2 wurde nach dem Schreiben bearbeitet. Stellen Sie die Datei aus git wieder her.</translation>
    </message>
    <message>
        <source>The check was not run, as no ROCm headers were found. Name their folder in the project&apos;s settings, with --rocm-path or in ROCM_PATH. On Debian, portside-fetch-rocm fetches them. No GPU is needed.</source>
        <translation>Die Prüfung wurde nicht ausgeführt, da keine ROCm-Header gefunden wurden. Geben Sie ihren Ordner in den Projekteinstellungen, mit --rocm-path oder in ROCM_PATH an. Unter Debian lädt portside-fetch-rocm sie herunter. Eine GPU ist nicht nötig.</translation>
    </message>
    <message>
        <source>Cannot check: the repository is not at %1.</source>
        <translation>Prüfung nicht möglich: Das Repository liegt nicht unter %1.</translation>
    </message>
    <message>
        <source>Clang: %1</source>
        <translation>Clang: %1</translation>
    </message>
    <message>
        <source>Its fixes have changed since it was checked.</source>
        <translation>Die Fixes haben sich seit der Prüfung geändert.</translation>
    </message>
    <message>
        <source>Suggested class</source>
        <translation>Klassenvorschlag</translation>
    </message>
    <message>
        <source>Fails as</source>
        <translation>Fehlerbild</translation>
    </message>
    <message>
        <source>Detection</source>
        <translation>Erkennung</translation>
    </message>
    <message>
        <source>State</source>
        <translation>Zustand</translation>
    </message>
    <message>
        <source>Path</source>
        <translation>Pfad</translation>
    </message>
    <message>
        <source>Mine</source>
        <translation>Meine</translation>
    </message>
    <message>
        <source>Unowned</source>
        <translation>Unvergeben</translation>
    </message>
    <message>
        <source>Unclassified</source>
        <translation>Unklassifiziert</translation>
    </message>
    <message>
        <source>New or changed</source>
        <translation>Neu oder geändert</translation>
    </message>
    <message>
        <source>To settle</source>
        <translation>Zu klären</translation>
    </message>
    <message>
        <source>Cannot make a dual-build patch: %1 exists already.</source>
        <translation>Dual-Build-Patch nicht möglich: %1 existiert bereits.</translation>
    </message>
    <message>
        <source>Cannot make a patch for %1.</source>
        <translation>Für %1 kann kein Patch erstellt werden.</translation>
    </message>
    <message>
        <source>Cannot write %1: it is a source file of the repository. Choose another folder.</source>
        <translation>%1 kann nicht geschrieben werden: Es ist eine Quelldatei des Repositorys. Wählen Sie einen anderen Ordner.</translation>
    </message>
    <message>
        <source>%1 has changed since the last scan. Scan again first.</source>
        <translation>%1 hat sich seit dem letzten Scan geändert. Scannen Sie zuerst erneut.</translation>
    </message>
    <message>
        <source>Contents</source>
        <translation>Inhalt</translation>
    </message>
    <message>
        <source>Page %1 of %2</source>
        <translation>Seite %1 von %2</translation>
    </message>
    <message>
        <source>**Evidence that closes it.** A test that runs the call on the target and checks its effect.</source>
        <translation>**Nachweis zum Schließen.** Ein Test, der den Aufruf auf dem Ziel ausführt und seine Wirkung prüft.</translation>
    </message>
    <message>
        <source>**Source.** HIPIFY&apos;s tables and the ROCm 7.2.4 headers.</source>
        <translation>**Quelle.** Die HIPIFY-Tabellen und die Header von ROCm 7.2.4.</translation>
    </message>
    <message>
        <source>**Evidence that closes it.** The unit compiles for the target, and a test compares the results.</source>
        <translation>**Nachweis zum Schließen.** Die Einheit kompiliert für das Ziel, und ein Test vergleicht die Ergebnisse.</translation>
    </message>
    <message>
        <source>**Source.** HIP&apos;s change log and the ROCm 7.2.4 headers.</source>
        <translation>**Quelle.** Das Changelog von HIP und die Header von ROCm 7.2.4.</translation>
    </message>
    <message>
        <source>**Where.** Every target.</source>
        <translation>**Wo.** Auf jedem Ziel.</translation>
    </message>
    <message>
        <source>**Fix.** Build each module for the target with `--genco` or hipRTC. Check code that relies on the context stack, on `fork()` or on sharing memory between processes.</source>
        <translation>**Abhilfe.** Bauen Sie jedes Modul mit `--genco` oder hipRTC für das Ziel. Prüfen Sie Code, der sich auf den Kontext-Stack, auf `fork()` oder auf zwischen Prozessen geteilten Speicher verlässt.</translation>
    </message>
    <message>
        <source>**Source.** HIP&apos;s porting guide for the driver API.</source>
        <translation>**Quelle.** Der Portierungsleitfaden von HIP für die Treiber-API.</translation>
    </message>
    <message>
        <source>**Source.** The ROCm 7.2.4 headers.</source>
        <translation>**Quelle.** Die Header von ROCm 7.2.4.</translation>
    </message>
    <message>
        <source>**Where.** Every target. From ROCm 7.0, link `hiprtc` explicitly.</source>
        <translation>**Wo.** Auf jedem Ziel. Linken Sie `hiprtc` ab ROCm 7.0 explizit.</translation>
    </message>
    <message>
        <source>**Source.** HIP&apos;s documentation of hipRTC.</source>
        <translation>**Quelle.** Die HIP-Dokumentation zu hipRTC.</translation>
    </message>
    <message>
        <source>**Evidence that closes it.** The translated code builds.</source>
        <translation>**Nachweis zum Schließen.** Der übersetzte Code baut.</translation>
    </message>
    <message>
        <source>**Evidence that closes it.** The code builds without the name, and a test covers what it did.</source>
        <translation>**Nachweis zum Schließen.** Der Code baut ohne den Namen, und ein Test deckt ab, was dieser geleistet hat.</translation>
    </message>
    <message>
        <source>**Where.** Every target and ROCm version.</source>
        <translation>**Wo.** Auf jedem Ziel und in jeder ROCm-Version.</translation>
    </message>
    <message>
        <source>**Source.** The file&apos;s needed libraries, undefined symbols, sections and strings.</source>
        <translation>**Quelle.** Die benötigten Bibliotheken, undefinierten Symbole, Sektionen und Strings der Datei.</translation>
    </message>
    <message>
        <source>**Fix.** Pass `--offload-arch` once for each target, or set `CMAKE_HIP_ARCHITECTURES` or `PYTORCH_ROCM_ARCH`.</source>
        <translation>**Abhilfe.** Übergeben Sie `--offload-arch` einmal pro Ziel, oder setzen Sie `CMAKE_HIP_ARCHITECTURES` oder `PYTORCH_ROCM_ARCH`.</translation>
    </message>
    <message>
        <source>**Evidence that closes it.** A clean build for the target, on a machine with no CUDA toolkit.</source>
        <translation>**Nachweis zum Schließen.** Ein sauberer Build für das Ziel auf einem Rechner ohne CUDA-Toolkit.</translation>
    </message>
    <message>
        <source>**Source.** The option references of nvcc and Clang 22, and CMake&apos;s HIP language. The pairings are Portside&apos;s judgement.</source>
        <translation>**Quelle.** Die Optionsreferenzen von nvcc und Clang 22 und die Sprache HIP in CMake. Die Paarungen sind die Einschätzung von Portside.</translation>
    </message>
    <message>
        <source>**Source.** Open MPI&apos;s documentation of ROCm support.</source>
        <translation>**Quelle.** Die Dokumentation von Open MPI zur ROCm-Unterstützung.</translation>
    </message>
    <message>
        <source>**Fix.** Start from a `rocm/` image, and give the container `/dev/kfd` and `/dev/dri`.</source>
        <translation>**Abhilfe.** Gehen Sie von einem `rocm/`-Image aus und geben Sie dem Container `/dev/kfd` und `/dev/dri`.</translation>
    </message>
    <message>
        <source>**Evidence that closes it.** The output of `rocminfo` from inside the container, with the image digest.</source>
        <translation>**Nachweis zum Schließen.** Die Ausgabe von `rocminfo` aus dem Container, mit dem Image-Digest.</translation>
    </message>
    <message>
        <source>**Source.** ROCm&apos;s guide to running in Docker.</source>
        <translation>**Quelle.** Der ROCm-Leitfaden zum Betrieb in Docker.</translation>
    </message>
    <message>
        <source>**Where.** Every target. `CUDA_VISIBLE_DEVICES` and a plain `--gres=gpu:N` keep working, and are not reported.</source>
        <translation>**Wo.** Auf jedem Ziel. `CUDA_VISIBLE_DEVICES` und ein einfaches `--gres=gpu:N` funktionieren weiter und werden nicht gemeldet.</translation>
    </message>
    <message>
        <source>**Evidence that closes it.** A job that was scheduled, ran and was monitored on the AMD nodes.</source>
        <translation>**Nachweis zum Schließen.** Ein Job, der auf den AMD-Knoten eingeplant, ausgeführt und überwacht wurde.</translation>
    </message>
    <message>
        <source>**Where.** Every target. PyTorch&apos;s `get_device_capability()` gives the same numbers.</source>
        <translation>**Wo.** Auf jedem Ziel. `get_device_capability()` von PyTorch liefert dieselben Zahlen.</translation>
    </message>
    <message>
        <source>**Fix.** Test for the feature itself, or read `gcnArchName`.</source>
        <translation>**Abhilfe.** Fragen Sie das Feature selbst ab, oder lesen Sie `gcnArchName`.</translation>
    </message>
    <message>
        <source>**Source.** HIP&apos;s porting guide and its runtime&apos;s source.</source>
        <translation>**Quelle.** Der Portierungsleitfaden von HIP und der Quelltext seiner Runtime.</translation>
    </message>
    <message>
        <source>**Source.** HIP&apos;s porting guide, and Clang 22&apos;s predefined macros.</source>
        <translation>**Quelle.** Der Portierungsleitfaden von HIP und die vordefinierten Makros von Clang 22.</translation>
    </message>
    <message>
        <source>**Evidence that closes it.** The launch succeeds on the target, and a benchmark shows its speed.</source>
        <translation>**Nachweis zum Schließen.** Der Start gelingt auf dem Ziel, und ein Benchmark zeigt die Geschwindigkeit.</translation>
    </message>
    <message>
        <source>**Source.** AMD&apos;s GPU architecture specifications.</source>
        <translation>**Quelle.** AMDs Spezifikationen der GPU-Architekturen.</translation>
    </message>
    <message>
        <source>**Evidence that closes it.** The kernel&apos;s register use and a benchmark on the target.</source>
        <translation>**Nachweis zum Schließen.** Der Registerverbrauch des Kernels und ein Benchmark auf dem Ziel.</translation>
    </message>
    <message>
        <source>**Source.** HIP&apos;s C++ language extensions and the ROCm 7.2.4 headers.</source>
        <translation>**Quelle.** Die C++-Spracherweiterungen von HIP und die Header von ROCm 7.2.4.</translation>
    </message>
    <message>
        <source>**Fix.** Launch from the host, level by level, or let a persistent kernel take its work from a queue.</source>
        <translation>**Abhilfe.** Starten Sie vom Host, Ebene für Ebene, oder lassen Sie einen persistenten Kernel seine Arbeit aus einer Queue holen.</translation>
    </message>
    <message>
        <source>**Source.** HIP&apos;s list of unsupported CUDA features.</source>
        <translation>**Quelle.** HIPs Liste nicht unterstützter CUDA-Features.</translation>
    </message>
    <message>
        <source>**Evidence that closes it.** The launch succeeds on the target with its largest input.</source>
        <translation>**Nachweis zum Schließen.** Der Start gelingt auf dem Ziel mit der größten Eingabe.</translation>
    </message>
    <message>
        <source>**Source.** HIPIFY&apos;s tables and the repositories of the ROCm libraries.</source>
        <translation>**Quelle.** Die HIPIFY-Tabellen und die Repositorys der ROCm-Bibliotheken.</translation>
    </message>
    <message>
        <source>**Where.** Every target. gfx1030 has no matrix instructions at all.</source>
        <translation>**Wo.** Auf jedem Ziel. gfx1030 hat überhaupt keine Matrixbefehle.</translation>
    </message>
    <message>
        <source>**Evidence that closes it.** A test compares the results within a declared tolerance, and a benchmark shows the speed.</source>
        <translation>**Nachweis zum Schließen.** Ein Test vergleicht die Ergebnisse innerhalb einer festgelegten Toleranz, und ein Benchmark zeigt die Geschwindigkeit.</translation>
    </message>
    <message>
        <source>**Source.** rocWMMA&apos;s documentation.</source>
        <translation>**Quelle.** Die Dokumentation von rocWMMA.</translation>
    </message>
    <message>
        <source>**Where.** gfx9 targets need `HSA_XNACK=1`. RDNA targets have no XNACK.</source>
        <translation>**Wo.** gfx9-Ziele brauchen `HSA_XNACK=1`. RDNA-Ziele haben kein XNACK.</translation>
    </message>
    <message>
        <source>**Fix.** Set `HSA_XNACK=1` where the program is deployed, or allocate on the device and copy.</source>
        <translation>**Abhilfe.** Setzen Sie `HSA_XNACK=1` dort, wo das Programm betrieben wird, oder allozieren Sie auf dem Device und kopieren Sie.</translation>
    </message>
    <message>
        <source>**Evidence that closes it.** A benchmark on the target, with the setting that deployment uses.</source>
        <translation>**Nachweis zum Schließen.** Ein Benchmark auf dem Ziel, mit der Einstellung, die das Deployment verwendet.</translation>
    </message>
    <message>
        <source>**Source.** HIP&apos;s documentation of unified memory.</source>
        <translation>**Quelle.** Die HIP-Dokumentation zu Unified Memory.</translation>
    </message>
    <message>
        <source>**Evidence that closes it.** A test passes on the target within declared tolerances.</source>
        <translation>**Nachweis zum Schließen.** Ein Test besteht auf dem Ziel innerhalb festgelegter Toleranzen.</translation>
    </message>
    <message>
        <source>**Fix.** Compare sums within a tolerance. Use `-munsafe-fp-atomics` only on ordinary device memory.</source>
        <translation>**Abhilfe.** Vergleichen Sie Summen mit einer Toleranz. Verwenden Sie `-munsafe-fp-atomics` nur auf gewöhnlichem Device-Speicher.</translation>
    </message>
    <message>
        <source>**Source.** HIP&apos;s documentation of atomics, and Clang 22&apos;s output.</source>
        <translation>**Quelle.** Die HIP-Dokumentation zu Atomics und die Ausgabe von Clang 22.</translation>
    </message>
    <message>
        <source>**Source.** `amd_hip_fp8.h` in the ROCm 7.2.4 headers.</source>
        <translation>**Quelle.** `amd_hip_fp8.h` in den Headern von ROCm 7.2.4.</translation>
    </message>
    <message>
        <source>**Evidence that closes it.** A test passes on the target within declared tolerances, and names the precision mode.</source>
        <translation>**Nachweis zum Schließen.** Ein Test besteht auf dem Ziel innerhalb festgelegter Toleranzen und nennt den Präzisionsmodus.</translation>
    </message>
    <message>
        <source>**Source.** AMD&apos;s table of supported precisions.</source>
        <translation>**Quelle.** AMDs Tabelle der unterstützten Präzisionen.</translation>
    </message>
    <message>
        <source>**Evidence that closes it.** A benchmark of the kernel against the library call on the target.</source>
        <translation>**Nachweis zum Schließen.** Ein Benchmark des Kernels gegen den Bibliotheksaufruf auf dem Ziel.</translation>
    </message>
    <message>
        <source>**Source.** The hipBLAS and hipBLASLt headers of ROCm 7.2.4.</source>
        <translation>**Quelle.** Die Header von hipBLAS und hipBLASLt in ROCm 7.2.4.</translation>
    </message>
    <message>
        <source>**Evidence that closes it.** A benchmark on the target. A kernel that keeps its data in registers can be fast at low occupancy.</source>
        <translation>**Nachweis zum Schließen.** Ein Benchmark auf dem Ziel. Ein Kernel, der seine Daten in Registern hält, kann auch bei niedriger Occupancy schnell sein.</translation>
    </message>
    <message>
        <source>**Source.** AMD&apos;s GPU architecture specifications, and Clang&apos;s resource remarks.</source>
        <translation>**Quelle.** AMDs Spezifikationen der GPU-Architekturen und Clangs Ressourcen-Remarks.</translation>
    </message>
    <message>
        <source>**Evidence that closes it.** The profiler&apos;s counters for bank conflicts and fetched bytes, or a benchmark.</source>
        <translation>**Nachweis zum Schließen.** Die Zähler des Profilers für Bankkonflikte und geladene Bytes oder ein Benchmark.</translation>
    </message>
    <message>
        <source>**Evidence that closes it.** Code generation passes, and a test compares the results with the PTX version&apos;s.</source>
        <translation>**Nachweis zum Schließen.** Die Codegenerierung gelingt, und ein Test vergleicht die Ergebnisse mit denen der PTX-Version.</translation>
    </message>
    <message>
        <source>**Source.** NVIDIA&apos;s PTX instruction set reference and the ROCm 7.2.4 headers.</source>
        <translation>**Quelle.** NVIDIAs Referenz des PTX-Befehlssatzes und die Header von ROCm 7.2.4.</translation>
    </message>
    <message>
        <source>**Where.** Every target. PyTorch on ROCm keeps `torch.cuda`, the device name `cuda` and the back end `nccl`, so those are never reported.</source>
        <translation>**Wo.** Auf jedem Ziel. PyTorch behält unter ROCm `torch.cuda`, den Device-Namen `cuda` und das Backend `nccl` bei, daher werden diese nie gemeldet.</translation>
    </message>
    <message>
        <source>**Fix.** Install the ROCm build that the finding names, and pin it. Where there is none, replace the package.</source>
        <translation>**Abhilfe.** Installieren Sie den ROCm-Build, den der Befund nennt, und fixieren Sie seine Version. Gibt es keinen, ersetzen Sie das Paket.</translation>
    </message>
    <message>
        <source>**Source.** PyTorch&apos;s notes on HIP, and ROCm&apos;s installation guides for each framework.</source>
        <translation>**Quelle.** Die Hinweise von PyTorch zu HIP und die ROCm-Installationsanleitungen für jedes Framework.</translation>
    </message>
    <message>
        <source>**Evidence that closes it.** A test of the results on the target, from an empty compile cache.</source>
        <translation>**Nachweis zum Schließen.** Ein Test der Ergebnisse auf dem Ziel, ausgehend von einem leeren Kompilier-Cache.</translation>
    </message>
    <message>
        <source>**Source.** The documentation of PyTorch&apos;s C++ extensions, CuPy and PyCUDA.</source>
        <translation>**Quelle.** Die Dokumentation der C++-Erweiterungen von PyTorch sowie von CuPy und PyCUDA.</translation>
    </message>
    <message>
        <source>**Where.** The targets that the finding lists, with the compiler and ROCm headers that Coverage records for each unit.</source>
        <translation>**Wo.** Auf den Zielen, die der Befund aufführt, mit dem Compiler und den ROCm-Headern, die die Seite Abdeckung für jede Einheit festhält.</translation>
    </message>
    <message>
        <source>**Source.** The target check.</source>
        <translation>**Quelle.** Die Zielprüfung.</translation>
    </message>
    <message>
        <source>**Where.** Every target. `__syncwarp()` needs ROCm 7.0.</source>
        <translation>**Wo.** Auf jedem Ziel. `__syncwarp()` braucht ROCm 7.0.</translation>
    </message>
    <message>
        <source>**Source.** HIP&apos;s documentation of its hardware implementation.</source>
        <translation>**Quelle.** Die HIP-Dokumentation zur Hardware-Implementierung.</translation>
    </message>
    <message>
        <source>**Where.** Targets with 64 lanes: gfx908, gfx90a, gfx942 and gfx950.</source>
        <translation>**Wo.** Auf Zielen mit 64 Lanes: gfx908, gfx90a, gfx942 und gfx950.</translation>
    </message>
    <message>
        <source>**Source.** HIP&apos;s porting guide, on `warpSize`.</source>
        <translation>**Quelle.** Der Portierungsleitfaden von HIP, zu `warpSize`.</translation>
    </message>
    <message>
        <source>**Source.** HIP&apos;s porting guide, and the ROCm 7.2.4 headers.</source>
        <translation>**Quelle.** Der Portierungsleitfaden von HIP und die Header von ROCm 7.2.4.</translation>
    </message>
    <message>
        <source>**Source.** HIP&apos;s notes on the changes in 7.0, and the ROCm 7.2.4 headers.</source>
        <translation>**Quelle.** Die Hinweise von HIP zu den Änderungen in 7.0 und die Header von ROCm 7.2.4.</translation>
    </message>
    <message>
        <source>**Evidence that closes it.** A test on the target, built without `NDEBUG`.</source>
        <translation>**Nachweis zum Schließen.** Ein Test auf dem Ziel, ohne `NDEBUG` gebaut.</translation>
    </message>
    <message>
        <source>**Source.** `amd_warp_sync_functions.h` in the ROCm 7.2.4 headers.</source>
        <translation>**Quelle.** `amd_warp_sync_functions.h` in den Headern von ROCm 7.2.4.</translation>
    </message>
    <message>
        <source>HIP has no overload that takes flags. The call is renamed to the function that does.</source>
        <translation>HIP hat keine Überladung mit Flags. Der Aufruf wird in die Funktion umbenannt, die Flags nimmt.</translation>
    </message>
    <message>
        <source>HIP&apos;s function of the same name takes five arguments. The one that takes flags ignores them.</source>
        <translation>Die gleichnamige Funktion von HIP nimmt fünf Argumente. Die Variante mit Flags ignoriert diese.</translation>
    </message>
    <message>
        <source>HIP keeps the form that takes a location under another name.</source>
        <translation>HIP führt die Form, die eine Location nimmt, unter einem anderen Namen.</translation>
    </message>
    <message>
        <source>HIP has flags for registering only, which have the same values.</source>
        <translation>HIP hat Flags nur für das Registrieren, und diese haben dieselben Werte.</translation>
    </message>
    <message>
        <source>HIP has it for __half and __half2 only.</source>
        <translation>HIP hat dies nur für __half und __half2.</translation>
    </message>
    <message>
        <source>HIP keeps the form that returns the graph under another name.</source>
        <translation>HIP führt die Form, die den Graphen zurückgibt, unter einem anderen Namen.</translation>
    </message>
    <message>
        <source>AMD GPUs cannot trade cache for shared memory. The hint is ignored.</source>
        <translation>AMD-GPUs können Cache nicht gegen Shared Memory tauschen. Der Hinweis wird ignoriert.</translation>
    </message>
    <message>
        <source>The bank width of shared memory is fixed on AMD GPUs. The hint is ignored.</source>
        <translation>Die Bankbreite des Shared Memory ist auf AMD-GPUs fest. Der Hinweis wird ignoriert.</translation>
    </message>
    <message>
        <source>It gives a HIP version, which cannot be compared with CUDA&apos;s numbers.</source>
        <translation>Liefert eine HIP-Version, die sich nicht mit den Nummern von CUDA vergleichen lässt.</translation>
    </message>
    <message>
        <source>Write the reduction as a loop of the tile&apos;s shfl_down() or shfl_xor().</source>
        <translation>Schreiben Sie die Reduktion als Schleife mit shfl_down() oder shfl_xor() des Tiles.</translation>
    </message>
    <message>
        <source>Write the scan as a loop of the tile&apos;s shfl_up(), or use hipCUB.</source>
        <translation>Schreiben Sie den Scan als Schleife mit shfl_up() des Tiles, oder verwenden Sie hipCUB.</translation>
    </message>
    <message>
        <source>Copy with ordinary loads and stores, then call the group&apos;s sync().</source>
        <translation>Kopieren Sie mit gewöhnlichen Loads und Stores und rufen Sie dann sync() der Gruppe auf.</translation>
    </message>
    <message>
        <source>Find the lanes that share a label with __match_any_sync().</source>
        <translation>Finden Sie die Lanes mit gleichem Label über __match_any_sync().</translation>
    </message>
    <message>
        <source>HIP loads AMD code objects, never PTX, cubins or fatbins. Build each module with hipcc --genco for every target, or compile it with hipRTC.</source>
        <translation>HIP lädt AMD-Codeobjekte, nie PTX, Cubins oder Fatbins. Bauen Sie jedes Modul mit hipcc --genco für jedes Ziel, oder kompilieren Sie es mit hipRTC.</translation>
    </message>
    <message>
        <source>HIP links LLVM bitcode, never PTX or cubins. Compile the parts with -fgpu-rdc, or link them with hipRTC.</source>
        <translation>HIP linkt LLVM-Bitcode, nie PTX oder Cubins. Kompilieren Sie die Teile mit -fgpu-rdc, oder linken Sie sie mit hipRTC.</translation>
    </message>
    <message>
        <source>Test start-up, fork() and sharing between processes on the target. Entry points that are looked up by name need HIP&apos;s names.</source>
        <translation>Testen Sie Programmstart, fork() und das Teilen zwischen Prozessen auf dem Ziel. Einsprungpunkte, die per Name gesucht werden, brauchen die Namen von HIP.</translation>
    </message>
    <message>
        <source>Test __HIPCC__.</source>
        <translation>Fragen Sie __HIPCC__ ab.</translation>
    </message>
    <message>
        <source>Test __HIPCC_RTC__.</source>
        <translation>Fragen Sie __HIPCC_RTC__ ab.</translation>
    </message>
    <message>
        <source>Test __CLANG_RDC__.</source>
        <translation>Fragen Sie __CLANG_RDC__ ab.</translation>
    </message>
    <message>
        <source>reduce</source>
        <translation>reduce</translation>
    </message>
    <message>
        <source>scans</source>
        <translation>Scans</translation>
    </message>
    <message>
        <source>memcpy_async</source>
        <translation>memcpy_async</translation>
    </message>
    <message>
        <source>clusters</source>
        <translation>Cluster</translation>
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
        <translation>Kontexte</translation>
    </message>
    <message>
        <source>module loading</source>
        <translation>Laden von Modulen</translation>
    </message>
    <message>
        <source>linking</source>
        <translation>Linken</translation>
    </message>
    <message>
        <source>process life cycle</source>
        <translation>Prozesslebenszyklus</translation>
    </message>
    <message>
        <source>Use find_package(hip), and link hip::host.</source>
        <translation>Verwenden Sie find_package(hip) und linken Sie hip::host.</translation>
    </message>
    <message>
        <source>Build the device code with hipcc, and link amdhip64.</source>
        <translation>Bauen Sie den Device-Code mit hipcc und linken Sie amdhip64.</translation>
    </message>
    <message>
        <source>Build the device code with a toolchain for hipcc.</source>
        <translation>Bauen Sie den Device-Code mit einer Toolchain für hipcc.</translation>
    </message>
    <message>
        <source>Call hipcc or amdclang++.</source>
        <translation>Rufen Sie hipcc oder amdclang++ auf.</translation>
    </message>
    <message>
        <source>Install PyTorch&apos;s ROCm wheels. torch.cuda and the device name cuda stay as they are.</source>
        <translation>Installieren Sie die ROCm-Wheels von PyTorch. torch.cuda und der Device-Name cuda bleiben unverändert.</translation>
    </message>
    <message>
        <source>Rewrite for MIGraphX.</source>
        <translation>Schreiben Sie den Code für MIGraphX um.</translation>
    </message>
    <message>
        <source>On AMD GPUs the platform is named rocm.</source>
        <translation>Auf AMD-GPUs heißt die Plattform rocm.</translation>
    </message>
    <message>
        <source>Use numba-hip, which is experimental.</source>
        <translation>Verwenden Sie numba-hip, das experimentell ist.</translation>
    </message>
    <message>
        <source>PyTorch builds the extension when it is imported, so the machine that runs it needs ROCm&apos;s compiler.</source>
        <translation>PyTorch baut die Erweiterung beim Import, daher braucht der ausführende Rechner den Compiler von ROCm.</translation>
    </message>
    <message>
        <source>It compiles CUDA source when the program runs.</source>
        <translation>Kompiliert CUDA-Quelltext, während das Programm läuft.</translation>
    </message>
    <message>
        <source>Start from a rocm/ image.</source>
        <translation>Gehen Sie von einem rocm/-Image aus.</translation>
    </message>
    <message>
        <source>Pass --device /dev/kfd --device /dev/dri instead.</source>
        <translation>Übergeben Sie stattdessen --device /dev/kfd --device /dev/dri.</translation>
    </message>
    <message>
        <source>List /dev/kfd and /dev/dri under devices.</source>
        <translation>Führen Sie /dev/kfd und /dev/dri unter devices auf.</translation>
    </message>
    <message>
        <source>Pass --rocm.</source>
        <translation>Übergeben Sie --rocm.</translation>
    </message>
    <message>
        <source>Only NVIDIA&apos;s container runtime reads the NVIDIA_ variables. Choose GPUs with ROCR_VISIBLE_DEVICES.</source>
        <translation>Nur NVIDIAs Container-Runtime liest die NVIDIA_-Variablen. Wählen Sie GPUs mit ROCR_VISIBLE_DEVICES.</translation>
    </message>
    <message>
        <source>Install ROCm&apos;s packages.</source>
        <translation>Installieren Sie die ROCm-Pakete.</translation>
    </message>
    <message>
        <source>Call amd-smi.</source>
        <translation>Rufen Sie amd-smi auf.</translation>
    </message>
    <message>
        <source>Choose nodes with AMD GPUs.</source>
        <translation>Wählen Sie Knoten mit AMD-GPUs.</translation>
    </message>
    <message>
        <source>Deploy AMD&apos;s device plug-in.</source>
        <translation>Stellen Sie AMDs Device-Plug-in bereit.</translation>
    </message>
    <message>
        <source>Set AutoDetect=rsmi.</source>
        <translation>Setzen Sie AutoDetect=rsmi.</translation>
    </message>
    <message>
        <source>Load your cluster&apos;s ROCm module.</source>
        <translation>Laden Sie das ROCm-Modul Ihres Clusters.</translation>
    </message>
    <message>
        <source>Use ROCm&apos;s tools, such as rocprofv3.</source>
        <translation>Verwenden Sie die Tools von ROCm, etwa rocprofv3.</translation>
    </message>
    <message>
        <source>CMake&apos;s CUDA language</source>
        <translation>CMakes Sprache CUDA</translation>
    </message>
    <message>
        <source>separable compilation</source>
        <translation>Separate Kompilierung</translation>
    </message>
    <message>
        <source>CMake&apos;s CUDA variables</source>
        <translation>CMakes CUDA-Variablen</translation>
    </message>
    <message>
        <source>the CUDA toolkit</source>
        <translation>CUDA-Toolkit</translation>
    </message>
    <message>
        <source>Bazel&apos;s CUDA rules</source>
        <translation>Bazels CUDA-Regeln</translation>
    </message>
    <message>
        <source>the toolkit&apos;s folder</source>
        <translation>Ordner des Toolkits</translation>
    </message>
    <message>
        <source>nvcc</source>
        <translation>nvcc</translation>
    </message>
    <message>
        <source>link</source>
        <translation>Linken</translation>
    </message>
    <message>
        <source>Use -x hip.</source>
        <translation>Verwenden Sie -x hip.</translation>
    </message>
    <message>
        <source>Use -fgpu-rdc.</source>
        <translation>Verwenden Sie -fgpu-rdc.</translation>
    </message>
    <message>
        <source>Use -fgpu-rdc -c. Clang only warns about -dc.</source>
        <translation>Verwenden Sie -fgpu-rdc -c. Bei -dc warnt Clang nur.</translation>
    </message>
    <message>
        <source>Use -fgpu-rdc --hip-link at the final link.</source>
        <translation>Verwenden Sie -fgpu-rdc --hip-link beim abschließenden Linken.</translation>
    </message>
    <message>
        <source>Drop it: Clang compiles the host code itself.</source>
        <translation>Lassen Sie die Option weg: Clang kompiliert den Host-Code selbst.</translation>
    </message>
    <message>
        <source>Drop it, and link amdhip64.</source>
        <translation>Lassen Sie die Option weg und linken Sie amdhip64.</translation>
    </message>
    <message>
        <source>Drop it.</source>
        <translation>Lassen Sie die Option weg.</translation>
    </message>
    <message>
        <source>Drop it. CMake adds it for CUDA and not for HIP.</source>
        <translation>Lassen Sie die Option weg. CMake fügt sie für CUDA hinzu, für HIP nicht.</translation>
    </message>
    <message>
        <source>For true, use -fgpu-flush-denormals-to-zero. For false, drop it.</source>
        <translation>Verwenden Sie für true -fgpu-flush-denormals-to-zero. Lassen Sie die Option für false weg.</translation>
    </message>
    <message>
        <source>Use -gline-tables-only. Clang only warns about -lineinfo.</source>
        <translation>Verwenden Sie -gline-tables-only. Bei -lineinfo warnt Clang nur.</translation>
    </message>
    <message>
        <source>Use -Rpass-analysis=kernel-resource-usage.</source>
        <translation>Verwenden Sie -Rpass-analysis=kernel-resource-usage.</translation>
    </message>
    <message>
        <source>Drop it with its value: there is no PTX assembler.</source>
        <translation>Lassen Sie die Option samt Wert weg: Es gibt keinen PTX-Assembler.</translation>
    </message>
    <message>
        <source>Use -save-temps.</source>
        <translation>Verwenden Sie -save-temps.</translation>
    </message>
    <message>
        <source>Use hipcc --genco, which writes a code object.</source>
        <translation>Verwenden Sie hipcc --genco, das ein Codeobjekt schreibt.</translation>
    </message>
    <message>
        <source>Drop it, and choose Clang&apos;s -W options.</source>
        <translation>Lassen Sie die Option weg und wählen Sie Clangs -W-Optionen.</translation>
    </message>
    <message>
        <source>Drop it with its value.</source>
        <translation>Lassen Sie die Option samt Wert weg.</translation>
    </message>
    <message>
        <source>Use -include.</source>
        <translation>Verwenden Sie -include.</translation>
    </message>
    <message>
        <source>Use @FILE. CMake adds it for CUDA and not for HIP.</source>
        <translation>Verwenden Sie @FILE. CMake fügt die Option für CUDA hinzu, für HIP nicht.</translation>
    </message>
    <message>
        <source>Install amd-cupy, or build it with CUPY_INSTALL_USE_HIP=1. Both are experimental.</source>
        <translation>Installieren Sie amd-cupy, oder bauen Sie das Paket mit CUPY_INSTALL_USE_HIP=1. Beides ist experimentell.</translation>
    </message>
    <message>
        <source>Install a build with the MIGraphX provider. The ROCm provider was removed in 1.23.</source>
        <translation>Installieren Sie einen Build mit dem MIGraphX-Provider. Der ROCm-Provider wurde in 1.23 entfernt.</translation>
    </message>
    <message>
        <source>Rewrite with hip-python.</source>
        <translation>Schreiben Sie den Code mit hip-python um.</translation>
    </message>
    <message>
        <source>Rewrite for AMD SMI.</source>
        <translation>Schreiben Sie den Code für AMD SMI um.</translation>
    </message>
    <message>
        <source>Adapt the pipeline to rocAL.</source>
        <translation>Passen Sie die Pipeline an rocAL an.</translation>
    </message>
    <message>
        <source>Rewrite the kernels, for instance with Composable Kernel.</source>
        <translation>Schreiben Sie die Kernel neu, zum Beispiel mit Composable Kernel.</translation>
    </message>
    <message>
        <source>Build version 2 with its Composable Kernel or Triton back end. FlashAttention-3 is for NVIDIA only.</source>
        <translation>Bauen Sie Version 2 mit ihrem Backend für Composable Kernel oder Triton. FlashAttention-3 gibt es nur für NVIDIA.</translation>
    </message>
    <message>
        <source>Current wheels include ROCm, and old ones do not. Check the version.</source>
        <translation>Aktuelle Wheels enthalten ROCm, alte nicht. Prüfen Sie die Version.</translation>
    </message>
    <message>
        <source>__smid(), whose values are not contiguous</source>
        <translation>__smid(), dessen Werte nicht lückenlos sind</translation>
    </message>
    <message>
        <source>multiProcessorCount, passed from the host</source>
        <translation>multiProcessorCount, vom Host übergeben</translation>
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
        <translation>wall_clock64(), skaliert mit hipDeviceAttributeWallClockRate</translation>
    </message>
    <message>
        <source>a kernel argument</source>
        <translation>ein Kernel-Argument</translation>
    </message>
    <message>
        <source>rocWMMA or the MFMA built-ins</source>
        <translation>rocWMMA oder die MFMA-Built-ins</translation>
    </message>
    <message>
        <source>rocWMMA or Composable Kernel</source>
        <translation>rocWMMA oder Composable Kernel</translation>
    </message>
    <message>
        <source>rocWMMA&apos;s load_matrix_sync and store_matrix_sync</source>
        <translation>load_matrix_sync und store_matrix_sync von rocWMMA</translation>
    </message>
    <message>
        <source>a load and a store, then __syncthreads()</source>
        <translation>ein Load und ein Store, dann __syncthreads()</translation>
    </message>
    <message>
        <source>__syncthreads()</source>
        <translation>__syncthreads()</translation>
    </message>
    <message>
        <source>ordinary stream order</source>
        <translation>gewöhnliche Stream-Reihenfolge</translation>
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
        <translation>__syncthreads_count(), __syncthreads_and() oder __syncthreads_or()</translation>
    </message>
    <message>
        <source>__syncthreads() for a whole block. HIP has no numbered or partial barriers</source>
        <translation>__syncthreads() für einen ganzen Block. HIP hat keine nummerierten oder partiellen Barrieren</translation>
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
        <translation>__byte_perm(), das keine Vorzeichenbits repliziert</translation>
    </message>
    <message>
        <source>the same function written with &amp;, | and ^</source>
        <translation>dieselbe Funktion, geschrieben mit &amp;, | und ^</translation>
    </message>
    <message>
        <source>__bitextract_u32() or __bitextract_u64() for unsigned fields</source>
        <translation>__bitextract_u32() oder __bitextract_u64() für vorzeichenlose Felder</translation>
    </message>
    <message>
        <source>__bitinsert_u32() or __bitinsert_u64()</source>
        <translation>__bitinsert_u32() oder __bitinsert_u64()</translation>
    </message>
    <message>
        <source>31 - __clz() or 63 - __clzll()</source>
        <translation>31 - __clz() oder 63 - __clzll()</translation>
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
        <translation>__funnelshift_l() oder __funnelshift_r()</translation>
    </message>
    <message>
        <source>__funnelshift_lc() or __funnelshift_rc()</source>
        <translation>__funnelshift_lc() oder __funnelshift_rc()</translation>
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
        <translation>__mul24() oder __umul24()</translation>
    </message>
    <message>
        <source>__builtin_addc(), __builtin_subc() or wider integers</source>
        <translation>__builtin_addc(), __builtin_subc() oder breitere Ganzzahlen</translation>
    </message>
    <message>
        <source>__sad() or __usad()</source>
        <translation>__sad() oder __usad()</translation>
    </message>
    <message>
        <source>amd_mixed_dot()</source>
        <translation>amd_mixed_dot()</translation>
    </message>
    <message>
        <source>the same arithmetic for each element</source>
        <translation>dieselbe Arithmetik für jedes Element</translation>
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
        <translation>fmaf(), __hfma() oder __hfma2()</translation>
    </message>
    <message>
        <source>__builtin_amdgcn_exp2f() or exp2f()</source>
        <translation>__builtin_amdgcn_exp2f() oder exp2f()</translation>
    </message>
    <message>
        <source>__log2f()</source>
        <translation>__log2f()</translation>
    </message>
    <message>
        <source>__frcp_rn() or __builtin_amdgcn_rcpf()</source>
        <translation>__frcp_rn() oder __builtin_amdgcn_rcpf()</translation>
    </message>
    <message>
        <source>__frsqrt_rn()</source>
        <translation>__frsqrt_rn()</translation>
    </message>
    <message>
        <source>__fsqrt_rn() or sqrt()</source>
        <translation>__fsqrt_rn() oder sqrt()</translation>
    </message>
    <message>
        <source>__sinf() or __cosf()</source>
        <translation>__sinf() oder __cosf()</translation>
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
        <translation>ein einfacher Load oder __builtin_nontemporal_load()</translation>
    </message>
    <message>
        <source>a plain store or __builtin_nontemporal_store()</source>
        <translation>ein einfacher Store oder __builtin_nontemporal_store()</translation>
    </message>
    <message>
        <source>nothing: it can be removed</source>
        <translation>nichts: kann entfernt werden</translation>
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
        <translation>ein return aus dem Kernel</translation>
    </message>
    <message>
        <source>a mask of the low 13 bits, after rounding</source>
        <translation>Maskieren der unteren 13 Bit nach dem Runden</translation>
    </message>
    <message>
        <source>the conversions of hip_fp8.h</source>
        <translation>die Konvertierungen aus hip_fp8.h</translation>
    </message>
    <message>
        <source>a cast, or a conversion such as __float2int_rn()</source>
        <translation>ein Cast oder eine Konvertierung wie __float2int_rn()</translation>
    </message>
    <message>
        <source>the pointer itself</source>
        <translation>der Zeiger selbst</translation>
    </message>
    <message>
        <source>an assignment or __builtin_bit_cast()</source>
        <translation>eine Zuweisung oder __builtin_bit_cast()</translation>
    </message>
    <message>
        <source>a C++ comparison</source>
        <translation>ein C++-Vergleich</translation>
    </message>
    <message>
        <source>C++ control flow</source>
        <translation>C++-Kontrollfluss</translation>
    </message>
    <message>
        <source>the C++ operator</source>
        <translation>der C++-Operator</translation>
    </message>
    <message>
        <source>reads the lane&apos;s index in its warp</source>
        <translation>liest den Index der Lane in ihrem Warp</translation>
    </message>
    <message>
        <source>reads the 32-bit mask of lower lanes</source>
        <translation>liest die 32-Bit-Maske der niedrigeren Lanes</translation>
    </message>
    <message>
        <source>reads the 32-bit mask of higher lanes</source>
        <translation>liest die 32-Bit-Maske der höheren Lanes</translation>
    </message>
    <message>
        <source>reads the 32-bit mask of this lane</source>
        <translation>liest die 32-Bit-Maske dieser Lane</translation>
    </message>
    <message>
        <source>reads the 32-bit mask of this and lower lanes</source>
        <translation>liest die 32-Bit-Maske dieser und der niedrigeren Lanes</translation>
    </message>
    <message>
        <source>reads the 32-bit mask of this and higher lanes</source>
        <translation>liest die 32-Bit-Maske dieser und der höheren Lanes</translation>
    </message>
    <message>
        <source>reads the warp&apos;s slot on its multiprocessor</source>
        <translation>liest den Slot des Warps auf seinem Multiprozessor</translation>
    </message>
    <message>
        <source>reads the multiprocessor&apos;s number</source>
        <translation>liest die Nummer des Multiprozessors</translation>
    </message>
    <message>
        <source>reads the number of multiprocessors</source>
        <translation>liest die Anzahl der Multiprozessoren</translation>
    </message>
    <message>
        <source>reads the thread index</source>
        <translation>liest den Thread-Index</translation>
    </message>
    <message>
        <source>reads the block size</source>
        <translation>liest die Blockgröße</translation>
    </message>
    <message>
        <source>reads the block index</source>
        <translation>liest den Blockindex</translation>
    </message>
    <message>
        <source>reads the grid size</source>
        <translation>liest die Grid-Größe</translation>
    </message>
    <message>
        <source>reads the cycle counter</source>
        <translation>liest den Taktzähler</translation>
    </message>
    <message>
        <source>reads half of the cycle counter</source>
        <translation>liest eine Hälfte des Taktzählers</translation>
    </message>
    <message>
        <source>reads a nanosecond timer</source>
        <translation>liest einen Nanosekunden-Timer</translation>
    </message>
    <message>
        <source>reads the size of shared memory</source>
        <translation>liest die Größe des Shared Memory</translation>
    </message>
    <message>
        <source>reads the block&apos;s place in its cluster</source>
        <translation>liest die Position des Blocks in seinem Cluster</translation>
    </message>
    <message>
        <source>multiplies matrix fragments laid out for 32 lanes</source>
        <translation>multipliziert Matrixfragmente, die für 32 Lanes ausgelegt sind</translation>
    </message>
    <message>
        <source>multiplies matrices across four warps</source>
        <translation>multipliziert Matrizen über vier Warps hinweg</translation>
    </message>
    <message>
        <source>drives tensor memory and tensor cores</source>
        <translation>steuert Tensor Memory und Tensor Cores</translation>
    </message>
    <message>
        <source>moves matrix fragments laid out for 32 lanes</source>
        <translation>bewegt Matrixfragmente, die für 32 Lanes ausgelegt sind</translation>
    </message>
    <message>
        <source>copies tiles with the tensor memory accelerator</source>
        <translation>kopiert Tiles mit dem Tensor Memory Accelerator</translation>
    </message>
    <message>
        <source>copies from global to shared memory in the background</source>
        <translation>kopiert im Hintergrund vom globalen Speicher ins Shared Memory</translation>
    </message>
    <message>
        <source>uses an asynchronous barrier</source>
        <translation>verwendet eine asynchrone Barriere</translation>
    </message>
    <message>
        <source>works across a cluster of blocks</source>
        <translation>arbeitet über einen Cluster von Blöcken hinweg</translation>
    </message>
    <message>
        <source>moves registers between warps</source>
        <translation>verschiebt Register zwischen Warps</translation>
    </message>
    <message>
        <source>overlaps dependent kernels</source>
        <translation>überlappt abhängige Kernel</translation>
    </message>
    <message>
        <source>accesses multicast memory</source>
        <translation>greift auf Multicast-Speicher zu</translation>
    </message>
    <message>
        <source>elects one lane</source>
        <translation>wählt eine Lane aus</translation>
    </message>
    <message>
        <source>synchronises a warp</source>
        <translation>synchronisiert einen Warp</translation>
    </message>
    <message>
        <source>synchronises a block and combines a predicate</source>
        <translation>synchronisiert einen Block und verknüpft ein Prädikat</translation>
    </message>
    <message>
        <source>waits at a numbered barrier</source>
        <translation>wartet an einer nummerierten Barriere</translation>
    </message>
    <message>
        <source>orders memory within a block</source>
        <translation>ordnet Speicherzugriffe innerhalb eines Blocks</translation>
    </message>
    <message>
        <source>orders memory within the device</source>
        <translation>ordnet Speicherzugriffe innerhalb des Devices</translation>
    </message>
    <message>
        <source>orders memory across the system</source>
        <translation>ordnet Speicherzugriffe systemweit</translation>
    </message>
    <message>
        <source>orders memory</source>
        <translation>ordnet Speicherzugriffe</translation>
    </message>
    <message>
        <source>finds the lanes that hold the same value</source>
        <translation>findet die Lanes mit demselben Wert</translation>
    </message>
    <message>
        <source>reads the 32-bit mask of active lanes</source>
        <translation>liest die 32-Bit-Maske der aktiven Lanes</translation>
    </message>
    <message>
        <source>reduces across 32 lanes</source>
        <translation>reduziert über 32 Lanes</translation>
    </message>
    <message>
        <source>picks four of eight bytes</source>
        <translation>wählt vier von acht Bytes aus</translation>
    </message>
    <message>
        <source>applies a three-input truth table</source>
        <translation>wendet eine Wahrheitstabelle mit drei Eingängen an</translation>
    </message>
    <message>
        <source>extracts a bit field</source>
        <translation>extrahiert ein Bitfeld</translation>
    </message>
    <message>
        <source>inserts a bit field</source>
        <translation>fügt ein Bitfeld ein</translation>
    </message>
    <message>
        <source>finds the highest set bit</source>
        <translation>findet das höchste gesetzte Bit</translation>
    </message>
    <message>
        <source>reverses bits</source>
        <translation>kehrt die Bitreihenfolge um</translation>
    </message>
    <message>
        <source>counts set bits</source>
        <translation>zählt gesetzte Bits</translation>
    </message>
    <message>
        <source>counts leading zeros</source>
        <translation>zählt führende Nullen</translation>
    </message>
    <message>
        <source>shifts across two words</source>
        <translation>schiebt über zwei Wörter hinweg</translation>
    </message>
    <message>
        <source>gives the high half of a product</source>
        <translation>liefert die obere Hälfte eines Produkts</translation>
    </message>
    <message>
        <source>multiplies 24-bit integers</source>
        <translation>multipliziert 24-Bit-Ganzzahlen</translation>
    </message>
    <message>
        <source>adds an absolute difference</source>
        <translation>addiert eine absolute Differenz</translation>
    </message>
    <message>
        <source>sums products of packed integers</source>
        <translation>summiert Produkte gepackter Ganzzahlen</translation>
    </message>
    <message>
        <source>computes on packed bytes or halves</source>
        <translation>rechnet mit gepackten Bytes oder Halbwörtern</translation>
    </message>
    <message>
        <source>multiplies and adds with one rounding</source>
        <translation>multipliziert und addiert mit nur einer Rundung</translation>
    </message>
    <message>
        <source>approximates a power of two</source>
        <translation>nähert eine Zweierpotenz an</translation>
    </message>
    <message>
        <source>approximates a binary logarithm</source>
        <translation>nähert einen Zweierlogarithmus an</translation>
    </message>
    <message>
        <source>gives a reciprocal</source>
        <translation>liefert einen Kehrwert</translation>
    </message>
    <message>
        <source>approximates a reciprocal square root</source>
        <translation>nähert den Kehrwert einer Quadratwurzel an</translation>
    </message>
    <message>
        <source>gives a square root</source>
        <translation>liefert eine Quadratwurzel</translation>
    </message>
    <message>
        <source>approximates a sine or cosine</source>
        <translation>nähert einen Sinus oder Kosinus an</translation>
    </message>
    <message>
        <source>approximates a hyperbolic tangent</source>
        <translation>nähert einen Tangens hyperbolicus an</translation>
    </message>
    <message>
        <source>updates memory atomically</source>
        <translation>aktualisiert Speicher atomar</translation>
    </message>
    <message>
        <source>loads with a memory order</source>
        <translation>lädt mit einer Speicherordnung</translation>
    </message>
    <message>
        <source>stores with a memory order</source>
        <translation>speichert mit einer Speicherordnung</translation>
    </message>
    <message>
        <source>gives the cache a hint</source>
        <translation>gibt dem Cache einen Hinweis</translation>
    </message>
    <message>
        <source>uses texture hardware</source>
        <translation>verwendet Textur-Hardware</translation>
    </message>
    <message>
        <source>pauses the thread</source>
        <translation>pausiert den Thread</translation>
    </message>
    <message>
        <source>aborts the kernel</source>
        <translation>bricht den Kernel ab</translation>
    </message>
    <message>
        <source>stops in the debugger</source>
        <translation>hält im Debugger an</translation>
    </message>
    <message>
        <source>ends the thread</source>
        <translation>beendet den Thread</translation>
    </message>
    <message>
        <source>rounds to TF32</source>
        <translation>rundet auf TF32</translation>
    </message>
    <message>
        <source>converts to or from a narrow float format</source>
        <translation>konvertiert in ein schmales Gleitkommaformat oder daraus</translation>
    </message>
    <message>
        <source>converts a number</source>
        <translation>konvertiert eine Zahl</translation>
    </message>
    <message>
        <source>converts or tests an address space</source>
        <translation>konvertiert oder prüft einen Adressraum</translation>
    </message>
    <message>
        <source>copies, packs or unpacks registers</source>
        <translation>kopiert, packt oder entpackt Register</translation>
    </message>
    <message>
        <source>compares or selects</source>
        <translation>vergleicht oder wählt aus</translation>
    </message>
    <message>
        <source>branches</source>
        <translation>verzweigt</translation>
    </message>
    <message>
        <source>does plain arithmetic</source>
        <translation>führt einfache Arithmetik aus</translation>
    </message>
    <message>
        <source>Call __builtin_trap().</source>
        <translation>Rufen Sie __builtin_trap() auf.</translation>
    </message>
    <message>
        <source>Call __builtin_debugtrap().</source>
        <translation>Rufen Sie __builtin_debugtrap() auf.</translation>
    </message>
    <message>
        <source>Call __builtin_amdgcn_s_sleep(), which counts clock cycles and takes a constant.</source>
        <translation>Rufen Sie __builtin_amdgcn_s_sleep() auf, das Taktzyklen zählt und eine Konstante nimmt.</translation>
    </message>
    <message>
        <source>Call min() or max() with operands of that type.</source>
        <translation>Rufen Sie min() oder max() mit Operanden dieses Typs auf.</translation>
    </message>
    <message>
        <source>Call __float2bfloat16() or __float2half(), which round to nearest.</source>
        <translation>Rufen Sie __float2bfloat16() oder __float2half() auf, die zum nächsten Wert runden.</translation>
    </message>
    <message>
        <source>Build the pair with __float22bfloat162_rn() or __halves2bfloat162().</source>
        <translation>Bilden Sie das Paar mit __float22bfloat162_rn() oder __halves2bfloat162().</translation>
    </message>
    <message>
        <source>Use amd_mixed_dot(), or multiply and add the packed values.</source>
        <translation>Verwenden Sie amd_mixed_dot(), oder multiplizieren und addieren Sie die gepackten Werte.</translation>
    </message>
    <message>
        <source>Write the packed arithmetic for each element.</source>
        <translation>Schreiben Sie die gepackte Arithmetik für jedes Element aus.</translation>
    </message>
    <message>
        <source>Remove it. Kernel arguments are already read in place.</source>
        <translation>Entfernen Sie es. Kernel-Argumente werden bereits an Ort und Stelle gelesen.</translation>
    </message>
    <message>
        <source>Remove it. It is a calling convention that is empty on Linux.</source>
        <translation>Entfernen Sie es. Es ist eine Aufrufkonvention, die unter Linux leer ist.</translation>
    </message>
    <message>
        <source>Remove it. It tunes NVIDIA&apos;s L2 cache and does not change results.</source>
        <translation>Entfernen Sie es. Es optimiert NVIDIAs L2-Cache und ändert keine Ergebnisse.</translation>
    </message>
    <message>
        <source>Call hipMemcpy() or hipMemcpyAsync() with hipMemcpyDefault.</source>
        <translation>Rufen Sie hipMemcpy() oder hipMemcpyAsync() mit hipMemcpyDefault auf.</translation>
    </message>
    <message>
        <source>Use the hipOccupancy functions.</source>
        <translation>Verwenden Sie die hipOccupancy-Funktionen.</translation>
    </message>
    <message>
        <source>yes</source>
        <translation>ja</translation>
    </message>
    <message>
        <source>no</source>
        <translation>nein</translation>
    </message>
    <message>
        <source>Headers</source>
        <translation>Header</translation>
    </message>
    <message>
        <source>guessed</source>
        <translation>geraten</translation>
    </message>
    <message>
        <source>Subcommands</source>
        <translation>Unterbefehle</translation>
    </message>
    <message>
        <source>Usage</source>
        <translation>Aufruf</translation>
    </message>
    <message>
        <source>OPTIONS</source>
        <translation>OPTIONEN</translation>
    </message>
    <message>
        <source>SUBCOMMAND</source>
        <translation>UNTERBEFEHL</translation>
    </message>
    <message>
        <source>Positionals</source>
        <translation>Argumente</translation>
    </message>
    <message>
        <source>REQUIRED</source>
        <translation>ERFORDERLICH</translation>
    </message>
    <message>
        <source>Needs</source>
        <translation>Braucht</translation>
    </message>
    <message>
        <source>Options</source>
        <translation>Optionen</translation>
    </message>
    <message>
        <source>Show this help</source>
        <translation>Diese Hilfe anzeigen</translation>
    </message>
    <message>
        <source>A workbench for moving CUDA code to ROCm. With no subcommand it opens its window.</source>
        <translation>Eine Arbeitsumgebung zum Portieren von CUDA-Code nach ROCm. Ohne Unterbefehl öffnet sich das Fenster.</translation>
    </message>
    <message>
        <source>Show the version</source>
        <translation>Die Version anzeigen</translation>
    </message>
    <message>
        <source>A repository or a project to open</source>
        <translation>Ein Repository oder Projekt, das geöffnet wird</translation>
    </message>
    <message>
        <source>Open the bundled sample</source>
        <translation>Das mitgelieferte Beispiel öffnen</translation>
    </message>
    <message>
        <source>Create a project, or scan its repository again</source>
        <translation>Ein Projekt anlegen oder sein Repository erneut scannen</translation>
    </message>
    <message>
        <source>Compile the translation for the AMD targets</source>
        <translation>Die Übersetzung für die AMD-Ziele kompilieren</translation>
    </message>
    <message>
        <source>Record decisions on findings</source>
        <translation>Entscheidungen zu Befunden festhalten</translation>
    </message>
    <message>
        <source>List what is new, changed and gone between two scans</source>
        <translation>Auflisten, was zwischen zwei Scans neu, geändert oder entfallen ist</translation>
    </message>
    <message>
        <source>Exchange decisions with colleagues through a folder</source>
        <translation>Entscheidungen über einen Ordner mit dem Team austauschen</translation>
    </message>
    <message>
        <source>List dependencies and their calls, or record facts about one</source>
        <translation>Abhängigkeiten und ihre Aufrufe auflisten oder Angaben zu einer festhalten</translation>
    </message>
    <message>
        <source>List benchmark runs, or show or edit what one records</source>
        <translation>Benchmark-Läufe auflisten oder die Angaben eines Laufs zeigen oder bearbeiten</translation>
    </message>
    <message>
        <source>Show or edit the acceptance criteria</source>
        <translation>Die Abnahmekriterien zeigen oder bearbeiten</translation>
    </message>
    <message>
        <source>List the imported tests and their findings</source>
        <translation>Die importierten Tests und ihre Befunde auflisten</translation>
    </message>
    <message>
        <source>Write the findings, a report or the evidence packet</source>
        <translation>Die Befunde, einen Bericht oder das Dossier schreiben</translation>
    </message>
    <message>
        <source>Show what each rule finds, and what closes its findings</source>
        <translation>Zeigen, was jede Regel findet und was ihre Befunde schließt</translation>
    </message>
    <message>
        <source>Turn HIPIFY&apos;s tables into a catalog of names</source>
        <translation>Aus den Tabellen von HIPIFY einen Namenskatalog machen</translation>
    </message>
    <message>
        <source>%1 (repeatable)</source>
        <translation>%1 (wiederholbar)</translation>
    </message>
    <message>
        <source>The project file</source>
        <translation>Die Projektdatei</translation>
    </message>
    <message>
        <source>Which fixes to apply; accepted by default</source>
        <translation>Welche Fixes angewendet werden; Standard: accepted</translation>
    </message>
    <message>
        <source>The repository</source>
        <translation>Das Repository</translation>
    </message>
    <message>
        <source>The compilation database or its folder</source>
        <translation>Die Kompilierdatenbank oder ihr Ordner</translation>
    </message>
    <message>
        <source>An AMD architecture; gfx942 by default</source>
        <translation>Eine AMD-Architektur; Standard: gfx942</translation>
    </message>
    <message>
        <source>The CUDA toolkit</source>
        <translation>Das CUDA-Toolkit</translation>
    </message>
    <message>
        <source>ROCm&apos;s headers</source>
        <translation>Die Header von ROCm</translation>
    </message>
    <message>
        <source>A tree ported by other means, to compare with</source>
        <translation>Ein anderweitig portierter Baum zum Vergleich</translation>
    </message>
    <message>
        <source>A git revision that holds the port</source>
        <translation>Eine Git-Revision, die die Portierung enthält</translation>
    </message>
    <message>
        <source>Paths to leave out</source>
        <translation>Pfade, die ausgelassen werden</translation>
    </message>
    <message>
        <source>A compiler option for every unit</source>
        <translation>Eine Compileroption für jede Einheit</translation>
    </message>
    <message>
        <source>What ties the product to CUDA</source>
        <translation>Was das Produkt an CUDA bindet</translation>
    </message>
    <message>
        <source>The library, product or feature</source>
        <translation>Die Bibliothek, das Produkt oder die Funktion</translation>
    </message>
    <message>
        <source>The call or construct</source>
        <translation>Der Aufruf oder das Konstrukt</translation>
    </message>
    <message>
        <source>Its layer; dependencies by default</source>
        <translation>Seine Ebene; Standard: dependencies</translation>
    </message>
    <message>
        <source>How it fails; needs confirming by default</source>
        <translation>Wie es fehlschlägt; Standard: needs confirming</translation>
    </message>
    <message>
        <source>The class to suggest; manually portable by default</source>
        <translation>Die vorzuschlagende Klasse; Standard: manually portable</translation>
    </message>
    <message>
        <source>The dependency; with none, all are listed</source>
        <translation>Die Abhängigkeit; ohne Angabe werden alle aufgelistet</translation>
    </message>
    <message>
        <source>Where to write the translated files</source>
        <translation>Wohin die übersetzten Dateien geschrieben werden</translation>
    </message>
    <message>
        <source>Where to write them as a patch; - for standard output</source>
        <translation>Wohin sie als Patch geschrieben werden; - für die Standardausgabe</translation>
    </message>
    <message>
        <source>The files</source>
        <translation>Die Dateien</translation>
    </message>
    <message>
        <source>The tool that wrote them, with its version</source>
        <translation>Das Tool, das sie geschrieben hat, mit seiner Version</translation>
    </message>
    <message>
        <source>Show what would change, and change nothing</source>
        <translation>Zeigen, was sich ändern würde, und nichts ändern</translation>
    </message>
    <message>
        <source>What to do with a decision that is newer than an edited cell</source>
        <translation>Was mit einer Entscheidung geschieht, die neuer ist als eine bearbeitete Zelle</translation>
    </message>
    <message>
        <source>The tool&apos;s exit code</source>
        <translation>Der Exit-Code des Tools</translation>
    </message>
    <message>
        <source>Only this owner&apos;s findings</source>
        <translation>Nur die Befunde dieser zuständigen Person</translation>
    </message>
    <message>
        <source>HIPIFY&apos;s tables, or folders of them</source>
        <translation>Die Tabellen von HIPIFY oder Ordner mit ihnen</translation>
    </message>
    <message>
        <source>Where they come from, such as &quot;HIPIFY 7.0.2&quot;</source>
        <translation>Woher sie stammen, etwa &quot;HIPIFY 7.0.2&quot;</translation>
    </message>
    <message>
        <source>What a run records</source>
        <translation>Angaben zu einem Lauf</translation>
    </message>
    <message>
        <source>A run; with none, all are listed</source>
        <translation>Ein Lauf; ohne Angabe werden alle aufgelistet</translation>
    </message>
    <message>
        <source>Its new name</source>
        <translation>Sein neuer Name</translation>
    </message>
    <message>
        <source>One of its files to remove</source>
        <translation>Eine seiner Dateien, die entfernt wird</translation>
    </message>
    <message>
        <source>One of its files to write to standard output</source>
        <translation>Eine seiner Dateien, die auf die Standardausgabe geschrieben wird</translation>
    </message>
    <message>
        <source>The baseline; an NVIDIA run by default</source>
        <translation>Die Baseline; Standard: ein NVIDIA-Lauf</translation>
    </message>
    <message>
        <source>The number of a criterion to remove</source>
        <translation>Die Nummer eines Kriteriums, das entfernt wird</translation>
    </message>
    <message>
        <source>List the test runs instead</source>
        <translation>Stattdessen die Testläufe auflisten</translation>
    </message>
    <message>
        <source>The number of a test run to remove</source>
        <translation>Die Nummer eines Testlaufs, der entfernt wird</translation>
    </message>
    <message>
        <source>A row to show, add or edit; with none, the matrix is shown</source>
        <translation>Eine Zeile zum Zeigen, Hinzufügen oder Bearbeiten; ohne Angabe wird die Matrix gezeigt</translation>
    </message>
    <message>
        <source>Its absolute tolerance</source>
        <translation>Seine absolute Toleranz</translation>
    </message>
    <message>
        <source>Its relative tolerance</source>
        <translation>Seine relative Toleranz</translation>
    </message>
    <message>
        <source>Its precision mode</source>
        <translation>Sein Präzisionsmodus</translation>
    </message>
    <message>
        <source>The cell to fill, such as determinism</source>
        <translation>Die auszufüllende Zelle, etwa determinism</translation>
    </message>
    <message>
        <source>The cell&apos;s tests, with * for any text; empty for none</source>
        <translation>Die Tests der Zelle, mit * für beliebigen Text; leer für keine</translation>
    </message>
    <message>
        <source>Remove the workload</source>
        <translation>Den Workload entfernen</translation>
    </message>
    <message>
        <source>An item&apos;s value; empty for none</source>
        <translation>Der Wert eines Eintrags; leer für keinen</translation>
    </message>
    <message>
        <source>Who owns them; empty for nobody</source>
        <translation>Wer für sie zuständig ist; leer für niemanden</translation>
    </message>
    <message>
        <source>A remediation class, or &quot;suggested&quot;</source>
        <translation>Eine Klasse oder &quot;suggested&quot;</translation>
    </message>
    <message>
        <source>open, in progress, closed, accepted risk or false positive</source>
        <translation>open, in progress, closed, accepted risk oder false positive</translation>
    </message>
    <message>
        <source>unassessed, low, medium, high or critical</source>
        <translation>unassessed, low, medium, high oder critical</translation>
    </message>
    <message>
        <source>Whether they run in an acceptance workload</source>
        <translation>Ob sie in einem Abnahme-Workload laufen</translation>
    </message>
    <message>
        <source>The condition for looking at a blocker again</source>
        <translation>Die Bedingung, unter der ein Blocker erneut betrachtet wird</translation>
    </message>
    <message>
        <source>What to do with the fixes that they offer</source>
        <translation>Was mit den angebotenen Fixes geschieht</translation>
    </message>
    <message>
        <source>A comment to add</source>
        <translation>Ein Kommentar zum Hinzufügen</translation>
    </message>
    <message>
        <source>Why it is an accepted risk or a false positive; the comment by default</source>
        <translation>Warum es ein akzeptiertes Risiko oder ein Fehlalarm ist; Standard: der Kommentar</translation>
    </message>
    <message>
        <source>List every edit</source>
        <translation>Jede Änderung auflisten</translation>
    </message>
    <message>
        <source>Words, and terms such as owner:me or status:open</source>
        <translation>Wörter und Terme wie owner:me oder status:open</translation>
    </message>
    <message>
        <source>The number of the later scan; the last by default</source>
        <translation>Die Nummer des späteren Scans; Standard: der letzte</translation>
    </message>
    <message>
        <source>List the scans instead</source>
        <translation>Stattdessen die Scans auflisten</translation>
    </message>
    <message>
        <source>The folder that the team shares</source>
        <translation>Der gemeinsame Ordner des Teams</translation>
    </message>
    <message>
        <source>Whose file to write; by default PORTSIDE_AUTHOR, or your name in the preferences</source>
        <translation>Wessen Datei geschrieben wird; Standard: PORTSIDE_AUTHOR oder Ihr Name in den Einstellungen</translation>
    </message>
    <message>
        <source>A person or group to add</source>
        <translation>Eine Person oder Gruppe zum Hinzufügen</translation>
    </message>
    <message>
        <source>Their login name, address in git or name in CODEOWNERS</source>
        <translation>Ihr Anmeldename, ihre Adresse in Git oder ihr Name in CODEOWNERS</translation>
    </message>
    <message>
        <source>A member to remove</source>
        <translation>Ein Mitglied, das entfernt wird</translation>
    </message>
    <message>
        <source>The version of an item; empty for none</source>
        <translation>Die Version eines Eintrags; leer für keine</translation>
    </message>
    <message>
        <source>CUDA device</source>
        <translation>CUDA-Device-Code</translation>
    </message>
    <message>
        <source>CUDA driver</source>
        <translation>CUDA-Treiber</translation>
    </message>
    <message>
        <source>CUDA packages</source>
        <translation>CUDA-Pakete</translation>
    </message>
    <message>
        <source>CUDA runtime</source>
        <translation>CUDA-Runtime</translation>
    </message>
    <message>
        <source>CUDA toolchain</source>
        <translation>CUDA-Toolchain</translation>
    </message>
    <message>
        <source>GPU architectures</source>
        <translation>GPU-Architekturen</translation>
    </message>
    <message>
        <source>nvcc options</source>
        <translation>nvcc-Optionen</translation>
    </message>
    <message>
        <source>scheduling and monitoring</source>
        <translation>Scheduling und Überwachung</translation>
    </message>
    <message>
        <source>CUDA toolkit</source>
        <translation>CUDA-Toolkit</translation>
    </message>
    <message>
        <source>Catalog</source>
        <translation>Katalog</translation>
    </message>
    <message>
        <source>HIP headers</source>
        <translation>HIP-Header</translation>
    </message>
    <message>
        <source>Own mappings</source>
        <translation>Eigene Zuordnungen</translation>
    </message>
    <message>
        <source>default</source>
        <translation>Standard</translation>
    </message>
    <message>
        <source>header</source>
        <translation>Header</translation>
    </message>
    <message>
        <source>source string %1</source>
        <translation>Quelltext-String %1</translation>
    </message>
    <message>
        <source>Namespace</source>
        <translation>Namensraum</translation>
    </message>
    <message>
        <source>Device Functions</source>
        <translation>Device-Funktionen</translation>
    </message>
    <message>
        <source>Device Types</source>
        <translation>Device-Typen</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Sprache</translation>
    </message>
    <message>
        <source>C++ API Routines</source>
        <translation>Routinen der C++-API</translation>
    </message>
    <message>
        <source>CUB Data types</source>
        <translation>CUB-Datentypen</translation>
    </message>
    <message>
        <source>CUDA Driver Data Types</source>
        <translation>Datentypen des Treibers</translation>
    </message>
    <message>
        <source>Memory Management</source>
        <translation>Speicherverwaltung</translation>
    </message>
    <message>
        <source>Checkpointing</source>
        <translation>Checkpoints</translation>
    </message>
    <message>
        <source>Coredump Attributes Control API</source>
        <translation>Coredump-Attribute</translation>
    </message>
    <message>
        <source>Context Management</source>
        <translation>Kontextverwaltung</translation>
    </message>
    <message>
        <source>Peer Context Memory Access</source>
        <translation>Speicherzugriff zwischen Kontexten</translation>
    </message>
    <message>
        <source>Green Contexts</source>
        <translation>Green Contexts</translation>
    </message>
    <message>
        <source>Direct3D 10 Interoperability</source>
        <translation>Interoperabilität mit Direct3D 10</translation>
    </message>
    <message>
        <source>Direct3D 11 Interoperability</source>
        <translation>Interoperabilität mit Direct3D 11</translation>
    </message>
    <message>
        <source>Direct3D 9 Interoperability</source>
        <translation>Interoperabilität mit Direct3D 9</translation>
    </message>
    <message>
        <source>External Resource Interoperability</source>
        <translation>Interoperabilität mit externen Ressourcen</translation>
    </message>
    <message>
        <source>Device Management</source>
        <translation>Device-Verwaltung</translation>
    </message>
    <message>
        <source>Graph Management</source>
        <translation>Graphenverwaltung</translation>
    </message>
    <message>
        <source>Primary Context Management</source>
        <translation>Verwaltung des primären Kontexts</translation>
    </message>
    <message>
        <source>Version Management</source>
        <translation>Versionsabfrage</translation>
    </message>
    <message>
        <source>EGL Interoperability</source>
        <translation>Interoperabilität mit EGL</translation>
    </message>
    <message>
        <source>Event Management</source>
        <translation>Event-Verwaltung</translation>
    </message>
    <message>
        <source>Execution Control</source>
        <translation>Ausführungssteuerung</translation>
    </message>
    <message>
        <source>OpenGL Interoperability</source>
        <translation>Interoperabilität mit OpenGL</translation>
    </message>
    <message>
        <source>Error Handling</source>
        <translation>Fehlerbehandlung</translation>
    </message>
    <message>
        <source>Driver Entry Point Access</source>
        <translation>Zugriff auf Einstiegspunkte des Treibers</translation>
    </message>
    <message>
        <source>Graphics Interoperability</source>
        <translation>Grafik-Interoperabilität</translation>
    </message>
    <message>
        <source>VDPAU Interoperability</source>
        <translation>Interoperabilität mit VDPAU</translation>
    </message>
    <message>
        <source>Initialization</source>
        <translation>Initialisierung</translation>
    </message>
    <message>
        <source>Library Management</source>
        <translation>Bibliotheksverwaltung</translation>
    </message>
    <message>
        <source>Module Management</source>
        <translation>Modulverwaltung</translation>
    </message>
    <message>
        <source>Error Log Management</source>
        <translation>Fehlerprotokolle</translation>
    </message>
    <message>
        <source>Virtual Memory Management</source>
        <translation>Verwaltung virtuellen Speichers</translation>
    </message>
    <message>
        <source>Unified Addressing</source>
        <translation>Einheitliche Adressierung</translation>
    </message>
    <message>
        <source>Stream Ordered Memory Allocator</source>
        <translation>Stream-geordnete Speicherzuteilung</translation>
    </message>
    <message>
        <source>Multicast Object Management</source>
        <translation>Multicast-Objekte</translation>
    </message>
    <message>
        <source>Occupancy</source>
        <translation>Occupancy</translation>
    </message>
    <message>
        <source>Profiler Control</source>
        <translation>Profiler-Steuerung</translation>
    </message>
    <message>
        <source>Stream Management</source>
        <translation>Stream-Verwaltung</translation>
    </message>
    <message>
        <source>Stream Memory Operations</source>
        <translation>Speicheroperationen in Streams</translation>
    </message>
    <message>
        <source>Surface Object Management</source>
        <translation>Surface-Objekte</translation>
    </message>
    <message>
        <source>Surface Reference Management</source>
        <translation>Surface-Referenzen</translation>
    </message>
    <message>
        <source>Tensor Map Object Managment</source>
        <translation>Tensor-Map-Objekte</translation>
    </message>
    <message>
        <source>Texture Object Management</source>
        <translation>Texturobjekte</translation>
    </message>
    <message>
        <source>Texture Reference Management</source>
        <translation>Texturreferenzen</translation>
    </message>
    <message>
        <source>Data types used by CUDA Runtime</source>
        <translation>Datentypen der Runtime</translation>
    </message>
    <message>
        <source>CUDA Library Data types</source>
        <translation>Datentypen der Bibliotheken</translation>
    </message>
    <message>
        <source>Peer Device Memory Access</source>
        <translation>Speicherzugriff zwischen Devices</translation>
    </message>
    <message>
        <source>Interactions with the CUDA Driver API</source>
        <translation>Zusammenspiel mit der Treiber-API</translation>
    </message>
    <message>
        <source>Thread Management</source>
        <translation>Thread-Verwaltung</translation>
    </message>
    <message>
        <source>RTC Data types</source>
        <translation>RTC-Datentypen</translation>
    </message>
    <message>
        <source>RTC API functions</source>
        <translation>RTC-Funktionen</translation>
    </message>
    <message>
        <source>CUBLAS Data types</source>
        <translation>cuBLAS-Datentypen</translation>
    </message>
    <message>
        <source>CUBLAS Helper Function Reference</source>
        <translation>cuBLAS-Hilfsfunktionen</translation>
    </message>
    <message>
        <source>BLAS-like Extension</source>
        <translation>BLAS-ähnliche Erweiterungen</translation>
    </message>
    <message>
        <source>CUBLAS Level-1 Function Reference</source>
        <translation>cuBLAS-Funktionen, Level 1</translation>
    </message>
    <message>
        <source>CUBLAS Level-2 Function Reference</source>
        <translation>cuBLAS-Funktionen, Level 2</translation>
    </message>
    <message>
        <source>CUBLAS Level-3 Function Reference</source>
        <translation>cuBLAS-Funktionen, Level 3</translation>
    </message>
    <message>
        <source>CUBLASLt Data types</source>
        <translation>cuBLASLt-Datentypen</translation>
    </message>
    <message>
        <source>BLASLt Function Reference</source>
        <translation>BLASLt-Funktionen</translation>
    </message>
    <message>
        <source>cuComplex API functions</source>
        <translation>cuComplex-Funktionen</translation>
    </message>
    <message>
        <source>cuComplex Data types</source>
        <translation>cuComplex-Datentypen</translation>
    </message>
    <message>
        <source>CUDNN Data types</source>
        <translation>cuDNN-Datentypen</translation>
    </message>
    <message>
        <source>CUDNN Functions</source>
        <translation>cuDNN-Funktionen</translation>
    </message>
    <message>
        <source>CUFFT Data types</source>
        <translation>cuFFT-Datentypen</translation>
    </message>
    <message>
        <source>CUFFT API functions</source>
        <translation>cuFFT-Funktionen</translation>
    </message>
    <message>
        <source>CURAND Data types</source>
        <translation>cuRAND-Datentypen</translation>
    </message>
    <message>
        <source>Device API Functions</source>
        <translation>Funktionen der Device-API</translation>
    </message>
    <message>
        <source>Host API Functions</source>
        <translation>Funktionen der Host-API</translation>
    </message>
    <message>
        <source>CUSOLVER Data types</source>
        <translation>cuSOLVER-Datentypen</translation>
    </message>
    <message>
        <source>CUSOLVER Function Reference</source>
        <translation>cuSOLVER-Funktionen</translation>
    </message>
    <message>
        <source>CUSPARSE Types References</source>
        <translation>cuSPARSE-Typen</translation>
    </message>
    <message>
        <source>CUSPARSE Generic API Reference</source>
        <translation>Generische API von cuSPARSE</translation>
    </message>
    <message>
        <source>CUSPARSE Level 1 Function Reference</source>
        <translation>cuSPARSE-Funktionen, Level 1</translation>
    </message>
    <message>
        <source>CUSPARSE Format Conversion Reference</source>
        <translation>cuSPARSE-Formatumwandlung</translation>
    </message>
    <message>
        <source>CUSPARSE Preconditioners Reference</source>
        <translation>cuSPARSE-Vorkonditionierer</translation>
    </message>
    <message>
        <source>CUSPARSE Level 3 Function Reference</source>
        <translation>cuSPARSE-Funktionen, Level 3</translation>
    </message>
    <message>
        <source>CUSPARSE Level 2 Function Reference</source>
        <translation>cuSPARSE-Funktionen, Level 2</translation>
    </message>
    <message>
        <source>CUSPARSE Reorderings Reference</source>
        <translation>cuSPARSE-Umordnungen</translation>
    </message>
    <message>
        <source>CUSPARSE Extra Function Reference</source>
        <translation>Weitere cuSPARSE-Funktionen</translation>
    </message>
    <message>
        <source>CUSPARSE Helper Function Reference</source>
        <translation>cuSPARSE-Hilfsfunktionen</translation>
    </message>
    <message>
        <source>CUSPARSE Management Function Reference</source>
        <translation>cuSPARSE-Verwaltungsfunktionen</translation>
    </message>
    <message>
        <source>CUSPARSE Logging</source>
        <translation>cuSPARSE-Protokollierung</translation>
    </message>
    <message>
        <source>CUTENSOR Data types</source>
        <translation>cuTENSOR-Datentypen</translation>
    </message>
    <message>
        <source>CUTENSOR Function Reference</source>
        <translation>cuTENSOR-Funktionen</translation>
    </message>
    <message>
        <source>Excludes</source>
        <translation>Nicht mit</translation>
    </message>
    <message>
        <source>Say where to write the translation: --out DIR or --patch FILE.</source>
        <translation>Geben Sie an, wohin die Übersetzung geschrieben wird: --out DIR oder --patch FILE.</translation>
    </message>
    <message>
        <source>MLPerf summary</source>
        <translation>MLPerf-Zusammenfassung</translation>
    </message>
    <message>
        <source>Nsight Systems summary</source>
        <translation>Nsight-Systems-Zusammenfassung</translation>
    </message>
    <message>
        <source>Nsight Systems trace</source>
        <translation>Nsight-Systems-Trace</translation>
    </message>
    <message>
        <source>kernel summary</source>
        <translation>Kernel-Zusammenfassung</translation>
    </message>
    <message>
        <source>plain CSV</source>
        <translation>einfaches CSV</translation>
    </message>
    <message>
        <source>rocprof counters</source>
        <translation>rocprof-Zähler</translation>
    </message>
    <message>
        <source>rocprof statistics</source>
        <translation>rocprof-Statistik</translation>
    </message>
    <message>
        <source>rocprof trace</source>
        <translation>rocprof-Trace</translation>
    </message>
    <message>
        <source>rocprofiler-compute ceilings</source>
        <translation>Obergrenzen von rocprofiler-compute</translation>
    </message>
    <message>
        <source>rocprofiler-compute system</source>
        <translation>Systemangaben von rocprofiler-compute</translation>
    </message>
    <message>
        <source>it has no GPU time</source>
        <translation>es gibt keine GPU-Zeit dafür</translation>
    </message>
    <message>
        <source>The suite reports a failure that is in none of its cases.</source>
        <translation>Die Suite meldet einen Fehlschlag, der in keinem ihrer Fälle steht.</translation>
    </message>
    <message>
        <source>Gone: the last scan no longer finds it.</source>
        <translation>Entfallen: Der letzte Scan findet ihn nicht mehr.</translation>
    </message>
    <message>
        <source>Not examined: the last scan could not tell whether it is still there.</source>
        <translation>Nicht untersucht: Der letzte Scan konnte nicht feststellen, ob er noch da ist.</translation>
    </message>
    <message>
        <source>Launches</source>
        <translation>Kernel-Starts</translation>
    </message>
    <message>
        <source>HIP leaves %1 undefined, so the translation tests %2 instead.</source>
        <translation>HIP definiert %1 nicht, daher prüft die Übersetzung stattdessen %2.</translation>
    </message>
    <message>
        <source>--min-coverage must be a number from 0 to 1.</source>
        <translation>--min-coverage muss eine Zahl von 0 bis 1 sein.</translation>
    </message>
    <message>
        <source>This view has no setting &quot;%1&quot; for --choose.</source>
        <translation>Diese Ansicht hat keine Einstellung „%1“ für --choose.</translation>
    </message>
    <message>
        <source>%1 cannot be &quot;%2&quot;. Use one of: %3.</source>
        <translation>%1 kann nicht „%2“ sein. Möglich sind: %3.</translation>
    </message>
    <message>
        <source>%1 has no benchmarks. Add some with &quot;portside import benchmark&quot;.</source>
        <translation>%1 enthält keine Benchmarks. Fügen Sie welche mit „portside import benchmark“ hinzu.</translation>
    </message>
    <message>
        <source>The language of messages and PDFs; en by default</source>
        <translation>Die Sprache der Meldungen und PDFs; Standard: en</translation>
    </message>
    <message>
        <source>The language of the window; from the preferences by default</source>
        <translation>Die Sprache des Fensters; Standard: wie in den Einstellungen</translation>
    </message>
    <message>
        <source>Translate the repository&apos;s sources to HIP</source>
        <translation>Die Quellen des Repositorys nach HIP übersetzen</translation>
    </message>
    <message>
        <source>List the findings that match a filter</source>
        <translation>Die Befunde auflisten, die zu einem Filter passen</translation>
    </message>
    <message>
        <source>Show each owner&apos;s workload, or edit the team and its path rules</source>
        <translation>Die Auslastung der Zuständigen zeigen oder das Team und seine Pfadregeln bearbeiten</translation>
    </message>
    <message>
        <source>Show or pin the versions of the AMD software stack</source>
        <translation>Die Versionen des AMD-Software-Stacks zeigen oder fixieren</translation>
    </message>
    <message>
        <source>Add a finding by hand, for something that a scan cannot detect</source>
        <translation>Manuell einen Befund für etwas hinzufügen, das ein Scan nicht erkennen kann</translation>
    </message>
    <message>
        <source>Import another tool&apos;s output into a project</source>
        <translation>Die Ausgabe eines anderen Tools in ein Projekt importieren</translation>
    </message>
    <message>
        <source>Compare a benchmark run with a baseline</source>
        <translation>Einen Benchmark-Lauf mit einer Baseline vergleichen</translation>
    </message>
    <message>
        <source>Show or edit the validation matrix, or compare two arrays</source>
        <translation>Die Validierungsmatrix zeigen oder bearbeiten oder zwei Arrays vergleichen</translation>
    </message>
    <message>
        <source>Show or edit the software stacks, build record, operating plan and vendors&apos; answers</source>
        <translation>Software-Stacks, Build-Protokoll, Betriebsplan und Antworten der Anbieter zeigen oder bearbeiten</translation>
    </message>
    <message>
        <source>Pass or fail a CI job through the exit status</source>
        <translation>Einen CI-Job über den Exit-Code bestehen oder fehlschlagen lassen</translation>
    </message>
    <message>
        <source>To go ahead anyway, give --force.</source>
        <translation>Geben Sie --force an, um trotzdem fortzufahren.</translation>
    </message>
    <message>
        <source>Skipped. %1</source>
        <translation>Übersprungen. %1</translation>
    </message>
    <message>
        <source>Nothing was imported, as that would replace newer decisions. Give --on-clash keep to keep them and import the rest, or --on-clash replace to replace them.</source>
        <translation>Es wurde nichts importiert, da dies neuere Entscheidungen ersetzen würde. Geben Sie --on-clash keep an, um sie zu behalten und den Rest zu importieren, oder --on-clash replace, um sie zu ersetzen.</translation>
    </message>
    <message>
        <source>It may be the same as the earlier finding %1 (%2).</source>
        <translation>Er ist möglicherweise derselbe wie der frühere Befund %1 (%2).</translation>
    </message>
    <message>
        <source>There is no rule &quot;%1&quot;. The rules are: %2.</source>
        <translation>Es gibt keine Regel „%1“. Die Regeln sind: %2.</translation>
    </message>
    <message>
        <source>The author to record; by default PORTSIDE_AUTHOR, or your name in the preferences</source>
        <translation>Der zu speichernde Autor; Standard: PORTSIDE_AUTHOR oder Ihr Name in den Einstellungen</translation>
    </message>
    <message>
        <source>Also overwrite files that Portside did not write, or that were edited since</source>
        <translation>Auch Dateien überschreiben, die Portside nicht geschrieben hat oder die seither bearbeitet wurden</translation>
    </message>
    <message>
        <source>A compiler option for the units that match a glob</source>
        <translation>Eine Compileroption für die Einheiten, die zu einem Glob-Muster passen</translation>
    </message>
    <message>
        <source>Mark paths as generated, vendored, excluded and so on</source>
        <translation>Pfade als generated, vendored, excluded usw. markieren</translation>
    </message>
    <message>
        <source>Remove the mark from a pattern</source>
        <translation>Die Markierung eines Musters entfernen</translation>
    </message>
    <message>
        <source>Remove imported HIPIFY tables and custom mappings</source>
        <translation>Importierte HIPIFY-Tabellen und eigene Zuordnungen entfernen</translation>
    </message>
    <message>
        <source>The cache folder for parse results; empty disables the cache</source>
        <translation>Der Cache-Ordner für Parse-Ergebnisse; leer schaltet den Cache ab</translation>
    </message>
    <message>
        <source>Only parse shard I of N into the cache, for a later scan</source>
        <translation>Nur Shard I von N in den Cache parsen, für einen späteren Scan</translation>
    </message>
    <message>
        <source>Scan even if it looks like a different repository from the last scan&apos;s</source>
        <translation>Auch scannen, wenn es ein anderes Repository als beim letzten Scan zu sein scheint</translation>
    </message>
    <message>
        <source>Worker processes; one per core by default</source>
        <translation>Worker-Prozesse; Standard: einer pro Kern</translation>
    </message>
    <message>
        <source>The time limit per unit, in seconds; 180 by default</source>
        <translation>Das Zeitlimit pro Einheit in Sekunden; Standard: 180</translation>
    </message>
    <message>
        <source>The memory limit per worker, in MiB; 4096 by default</source>
        <translation>Das Speicherlimit pro Worker in MiB; Standard: 4096</translation>
    </message>
    <message>
        <source>Where it occurs</source>
        <translation>Wo es vorkommt</translation>
    </message>
    <message>
        <source>The proposed replacement</source>
        <translation>Der vorgeschlagene Ersatz</translation>
    </message>
    <message>
        <source>The cache folder for results; empty disables the cache</source>
        <translation>Der Cache-Ordner für Ergebnisse; leer schaltet den Cache ab</translation>
    </message>
    <message>
        <source>Parallel compiler processes; one per core by default</source>
        <translation>Parallele Compilerprozesse; Standard: einer pro Kern</translation>
    </message>
    <message>
        <source>The time limit per compile, in seconds; 600 by default</source>
        <translation>Das Zeitlimit pro Kompilierung in Sekunden; Standard: 600</translation>
    </message>
    <message>
        <source>The kind of data in the files</source>
        <translation>Die Art der Daten in den Dateien</translation>
    </message>
    <message>
        <source>A name for the run; the first file&apos;s name by default</source>
        <translation>Ein Name für den Lauf; Standard: der Name der ersten Datei</translation>
    </message>
    <message>
        <source>Map a column to a column of the plain CSV format; empty ignores it</source>
        <translation>Eine Spalte einer Spalte des einfachen CSV-Formats zuordnen; leer ignoriert sie</translation>
    </message>
    <message>
        <source>The output format</source>
        <translation>Das Ausgabeformat</translation>
    </message>
    <message>
        <source>The output path; standard output by default, except for pdf and packet</source>
        <translation>Der Ausgabepfad; Standard: die Standardausgabe, außer bei pdf und packet</translation>
    </message>
    <message>
        <source>Which PDF report to write; the packet by default</source>
        <translation>Welcher PDF-Bericht geschrieben wird; Standard: packet</translation>
    </message>
    <message>
        <source>The paper size; a4 by default</source>
        <translation>Das Papierformat; Standard: a4</translation>
    </message>
    <message>
        <source>Only the findings that match this filter, in the syntax of list</source>
        <translation>Nur die Befunde, die zu diesem Filter passen, in der Syntax von list</translation>
    </message>
    <message>
        <source>An earlier JSON export; findings that it lacks count as new</source>
        <translation>Ein früherer JSON-Export; Befunde, die darin fehlen, gelten als neu</translation>
    </message>
    <message>
        <source>What fails the gate: any of %1; the first two by default</source>
        <translation>Was das Gate fehlschlagen lässt: beliebige aus %1; Standard: die ersten beiden</translation>
    </message>
    <message>
        <source>The fraction of units that must be examined; 1 by default</source>
        <translation>Der Anteil der Einheiten, der untersucht sein muss; Standard: 1</translation>
    </message>
    <message>
        <source>The rules to show; all by default</source>
        <translation>Die anzuzeigenden Regeln; Standard: alle</translation>
    </message>
    <message>
        <source>The output path; standard output by default</source>
        <translation>Der Ausgabepfad; Standard: die Standardausgabe</translation>
    </message>
    <message>
        <source>--report needs --format pdf.</source>
        <translation>--report braucht --format pdf.</translation>
    </message>
    <message>
        <source>No finding matches the filter %1.</source>
        <translation>Kein Befund passt zum Filter %1.</translation>
    </message>
    <message>
        <source>Gate inconclusive: %1 has no finished scan.</source>
        <translation>Gate nicht entscheidbar: %1 hat keinen fertigen Scan.</translation>
    </message>
    <message>
        <source>The baseline is used only with --fail-on new.</source>
        <translation>Die Baseline wird nur mit --fail-on new verwendet.</translation>
    </message>
    <message>
        <source>Gate passed.</source>
        <translation>Gate bestanden.</translation>
    </message>
    <message>
        <source>Gate failed.</source>
        <translation>Gate nicht bestanden.</translation>
    </message>
    <message>
        <source>Gate inconclusive: evidence is missing.</source>
        <translation>Gate nicht entscheidbar: Es fehlen Nachweise.</translation>
    </message>
    <message>
        <source>Remove the run</source>
        <translation>Den Lauf entfernen</translation>
    </message>
    <message>
        <source>The run to evaluate; the newest AMD run by default</source>
        <translation>Der auszuwertende Lauf; Standard: der neueste AMD-Lauf</translation>
    </message>
    <message>
        <source>The run to compare with; empty for none. By default an NVIDIA run that shares a benchmark</source>
        <translation>Der Vergleichslauf; leer für keinen. Standard: ein NVIDIA-Lauf mit einem gemeinsamen Benchmark</translation>
    </message>
    <message>
        <source>Which table to show; ratios by default</source>
        <translation>Welche Tabelle gezeigt wird; Standard: ratios</translation>
    </message>
    <message>
        <source>Set the view&apos;s benchmark, point, against, figure or arithmetic</source>
        <translation>benchmark, point, against, figure oder arithmetic der Ansicht festlegen</translation>
    </message>
    <message>
        <source>Pair a benchmark of the baseline by hand; none leaves it unpaired, and auto matches it by name again</source>
        <translation>Einen Benchmark der Baseline manuell paaren; none lässt ihn ungepaart, auto paart ihn wieder nach Namen</translation>
    </message>
    <message>
        <source>A limit, such as &quot;at most 1.2 times the baseline&quot; or &quot;p99 under 50 ms&quot;</source>
        <translation>Ein Grenzwert, etwa &quot;at most 1.2 times the baseline&quot; oder &quot;p99 under 50 ms&quot;</translation>
    </message>
    <message>
        <source>The benchmarks that it applies to, with * for any text; every benchmark by default</source>
        <translation>Die Benchmarks, für die es gilt, mit * für beliebigen Text; Standard: jeder Benchmark</translation>
    </message>
    <message>
        <source>The reference that its results are compared with</source>
        <translation>Die Referenz, mit der seine Ergebnisse verglichen werden</translation>
    </message>
    <message>
        <source>The result, where no test shows it: met, not met, not applicable or no evidence</source>
        <translation>Das Ergebnis, wenn kein Test es zeigt: met, not met, not applicable oder no evidence</translation>
    </message>
    <message>
        <source>The justification for that state</source>
        <translation>Die Begründung für diesen Zustand</translation>
    </message>
    <message>
        <source>Compare two arrays, CSV or .npy, within the tolerance</source>
        <translation>Zwei Arrays, CSV oder .npy, im Rahmen der Toleranz vergleichen</translation>
    </message>
    <message>
        <source>Remove its earlier array comparisons</source>
        <translation>Seine früheren Array-Vergleiche entfernen</translation>
    </message>
    <message>
        <source>The record; with none, all are shown</source>
        <translation>Das Protokoll; ohne Angabe werden alle gezeigt</translation>
    </message>
    <message>
        <source>The vendor whose answers to show or edit</source>
        <translation>Der Anbieter, dessen Antworten gezeigt oder bearbeitet werden</translation>
    </message>
    <message>
        <source>Findings, by id or unique id prefix</source>
        <translation>Befunde, nach ID oder eindeutigem ID-Präfix</translation>
    </message>
    <message>
        <source>Match it to this earlier finding, and take over its decisions</source>
        <translation>Ihn diesem früheren Befund zuordnen und dessen Entscheidungen übernehmen</translation>
    </message>
    <message>
        <source>Record that it is not the same as this earlier finding</source>
        <translation>Festhalten, dass er nicht derselbe ist wie dieser frühere Befund</translation>
    </message>
    <message>
        <source>Split this occurrence off into a finding of its own</source>
        <translation>Diese Fundstelle als eigenen Befund abtrennen</translation>
    </message>
    <message>
        <source>Return a split-off occurrence to its original finding</source>
        <translation>Eine abgetrennte Fundstelle wieder ihrem ursprünglichen Befund anfügen</translation>
    </message>
    <message>
        <source>The name that owner:me matches; by default PORTSIDE_AUTHOR, or your name in the preferences</source>
        <translation>Der Name, für den owner:me steht; Standard: PORTSIDE_AUTHOR oder Ihr Name in den Einstellungen</translation>
    </message>
    <message>
        <source>The number of the earlier scan; by default, the one before --to</source>
        <translation>Die Nummer des früheren Scans; Standard: der vor --to</translation>
    </message>
    <message>
        <source>Sync even if the folder looks like another repository&apos;s</source>
        <translation>Auch synchronisieren, wenn der Ordner zu einem anderen Repository zu gehören scheint</translation>
    </message>
    <message>
        <source>Who owns the findings under a path; an empty owner removes the rule</source>
        <translation>Wer für die Befunde unter einem Pfad zuständig ist; ein leerer Name entfernt die Regel</translation>
    </message>
    <message>
        <source>Suggest owners for unowned findings, from CODEOWNERS and git blame</source>
        <translation>Zuständige für unvergebene Befunde vorschlagen, aus CODEOWNERS und git blame</translation>
    </message>
    <message>
        <source>Assign the suggested owners</source>
        <translation>Die vorgeschlagenen Zuständigen zuweisen</translation>
    </message>
    <message numerus="yes">
        <source>Reopened %n finding(s). &quot;portside list is:reopened&quot; says why.</source>
        <translation>
            <numerusform>%n Befund wieder geöffnet. „portside list is:reopened“ nennt den Grund.</numerusform>
            <numerusform>%n Befunde wieder geöffnet. „portside list is:reopened“ nennt den Grund.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n finding(s) may be the same as an earlier one. See &quot;portside list is:doubtful&quot;.</source>
        <translation>
            <numerusform>%n Befund ist möglicherweise mit einem früheren identisch. Siehe „portside list is:doubtful“.</numerusform>
            <numerusform>%n Befunde sind möglicherweise mit einem früheren identisch. Siehe „portside list is:doubtful“.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Cached %2 of this shard&apos;s %n unit(s) in %1. Scan without --shard to get the findings.</source>
        <translation>
            <numerusform>%2 von %n Einheit dieses Shards in %1 zwischengespeichert. Scannen Sie ohne --shard, um die Befunde zu erhalten.</numerusform>
            <numerusform>%2 von %n Einheiten dieses Shards in %1 zwischengespeichert. Scannen Sie ohne --shard, um die Befunde zu erhalten.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>There are decisions on %n finding(s) that this project&apos;s scans have not found. They will apply after a scan finds the same code.</source>
        <translation>
            <numerusform>Es gibt Entscheidungen zu %n Befund, den die Scans dieses Projekts nicht gefunden haben. Sie gelten, sobald ein Scan denselben Code findet.</numerusform>
            <numerusform>Es gibt Entscheidungen zu %n Befunden, die die Scans dieses Projekts nicht gefunden haben. Sie gelten, sobald ein Scan denselben Code findet.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Translated %n file(s), and changed %1 with %2. Applied %3.</source>
        <translation>
            <numerusform>%n Datei übersetzt, davon %1 geändert (%2). %3 angewendet.</numerusform>
            <numerusform>%n Dateien übersetzt, davon %1 geändert (%2). %3 angewendet.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n edit(s)</source>
        <translation>
            <numerusform>%n Änderung</numerusform>
            <numerusform>%n Änderungen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n fix(es)</source>
        <translation>
            <numerusform>%n Fix</numerusform>
            <numerusform>%n Fixes</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 is not a subcommand, a repository or a project file. See --help.</source>
        <translation>%1 ist kein Unterbefehl, kein Repository und keine Projektdatei. Siehe --help.</translation>
    </message>
    <message>
        <source>Cannot open the window: no display is available. Use a subcommand instead; see --help.</source>
        <translation>Das Fenster kann nicht geöffnet werden: Es ist kein Display verfügbar. Verwenden Sie stattdessen einen Unterbefehl; siehe --help.</translation>
    </message>
    <message>
        <source>%1 gives a mask with one bit per lane, which is 64 bits wide under HIP.</source>
        <translation>%1 liefert eine Maske mit einem Bit pro Lane, die unter HIP 64 Bit breit ist.</translation>
    </message>
    <message>
        <source>%1 allocates the buffer in device memory.</source>
        <translation>%1 alloziert den Puffer im Device-Speicher.</translation>
    </message>
    <message>
        <source>The value is passed as %1.</source>
        <translation>Der Wert wird als %1 übergeben.</translation>
    </message>
    <message>
        <source>%1 is %2 with a wavefront size of 32, and %3 with a wavefront size of 64.</source>
        <translation>%1 ist %2 bei Wavefront-Größe 32 und %3 bei Wavefront-Größe 64.</translation>
    </message>
    <message>
        <source>The value is stored in %1.</source>
        <translation>Der Wert wird in %1 gespeichert.</translation>
    </message>
    <message>
        <source>git&apos;s status could not be read, so the checkout is assumed to have uncommitted changes.</source>
        <translation>Der git-Status ließ sich nicht lesen, daher wird angenommen, dass der Checkout nicht committete Änderungen enthält.</translation>
    </message>
    <message>
        <source>%1 was not examined. %2</source>
        <translation>%1 wurde nicht untersucht. %2</translation>
    </message>
    <message numerus="yes">
        <source>The checkout lacks %n more path(s).</source>
        <translation>
            <numerusform>Im Checkout fehlt %n weiterer Pfad.</numerusform>
            <numerusform>Im Checkout fehlen %n weitere Pfade.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Clang reported %n errors. The first is %1</source>
        <translation>
            <numerusform>Clang hat %n Fehler gemeldet. Er lautet: %1</numerusform>
            <numerusform>Clang hat %n Fehler gemeldet. Der erste lautet: %1</numerusform>
        </translation>
    </message>
    <message>
        <source>A shard needs a writable cache folder, and &quot;%1&quot; is not one. Give one with --cache.</source>
        <translation>Ein Shard braucht einen beschreibbaren Cache-Ordner, und „%1“ ist keiner. Geben Sie einen mit --cache an.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a valid shard. Give I/N, with I from 1 to N, as in 2/8.</source>
        <translation>„%1“ ist kein gültiger Shard. Geben Sie I/N an, mit I von 1 bis N, etwa 2/8.</translation>
    </message>
    <message>
        <source>%1 was added after the scan.</source>
        <translation>%1 wurde nach dem Scan hinzugefügt.</translation>
    </message>
    <message>
        <source>%1 was missing or unreadable during the scan.</source>
        <translation>%1 fehlte während des Scans oder war nicht lesbar.</translation>
    </message>
    <message>
        <source>%1 was deleted or moved after the scan.</source>
        <translation>%1 wurde nach dem Scan gelöscht oder verschoben.</translation>
    </message>
    <message>
        <source>%1 has changed since the scan.</source>
        <translation>%1 hat sich seit dem Scan geändert.</translation>
    </message>
    <message>
        <source>%1 is no longer the project&apos;s database.</source>
        <translation>%1 ist nicht mehr die Datenbank des Projekts.</translation>
    </message>
    <message>
        <source>A scan would now use the database %1.</source>
        <translation>Ein Scan würde jetzt die Datenbank %1 verwenden.</translation>
    </message>
    <message>
        <source>%1 is no longer excluded.</source>
        <translation>%1 ist nicht mehr ausgeschlossen.</translation>
    </message>
    <message>
        <source>%1 is now ignored or excluded.</source>
        <translation>%1 wird jetzt ignoriert oder ausgeschlossen.</translation>
    </message>
    <message>
        <source>The options for %1 have changed in the compilation database.</source>
        <translation>Die Optionen für %1 haben sich in der Kompilierdatenbank geändert.</translation>
    </message>
    <message>
        <source>The release that made the scan kept no record of %1.</source>
        <translation>Die Version, mit der gescannt wurde, hat %1 nicht erfasst.</translation>
    </message>
    <message>
        <source>Cannot read the sources: %1 is missing, empty or unreadable. Check them out there, or scan them where they are now.</source>
        <translation>Die Quellen können nicht gelesen werden: %1 fehlt, ist leer oder nicht lesbar. Checken Sie sie dort aus, oder scannen Sie sie an ihrem jetzigen Ort.</translation>
    </message>
    <message numerus="yes">
        <source>The same goes for %n more file(s).</source>
        <translation>
            <numerusform>Dasselbe gilt für %n weitere Datei.</numerusform>
            <numerusform>Dasselbe gilt für %n weitere Dateien.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 Scan again first.</source>
        <translation>%1 Scannen Sie zuerst erneut.</translation>
    </message>
    <message numerus="yes">
        <source>Clang did not finish within %n second(s).</source>
        <translation>
            <numerusform>Clang wurde nicht innerhalb von %n Sekunde fertig.</numerusform>
            <numerusform>Clang wurde nicht innerhalb von %n Sekunden fertig.</numerusform>
        </translation>
    </message>
    <message>
        <source>Clang could not parse the unit. Check its compiler options.</source>
        <translation>Clang konnte die Einheit nicht parsen. Prüfen Sie ihre Compileroptionen.</translation>
    </message>
    <message>
        <source>These functions make too many calls for data-flow analysis, so some of their callees were examined without argument values: %1.</source>
        <translation>Diese Funktionen enthalten zu viele Aufrufe für die Datenflussanalyse, daher wurden einige aufgerufene Funktionen ohne Argumentwerte untersucht: %1.</translation>
    </message>
    <message>
        <source>These functions are nested too deeply for data-flow analysis to cover all of their code: %1.</source>
        <translation>Diese Funktionen sind zu tief verschachtelt, als dass die Datenflussanalyse ihren ganzen Code abdecken könnte: %1.</translation>
    </message>
    <message>
        <source>These functions have too many instantiations or launches for data-flow analysis to cover all of them: %1.</source>
        <translation>Diese Funktionen haben zu viele Instanziierungen oder Starts, als dass die Datenflussanalyse alle abdecken könnte: %1.</translation>
    </message>
    <message>
        <source>%1 differs from its HIP equivalent</source>
        <translation>%1 weicht vom HIP-Äquivalent ab</translation>
    </message>
    <message>
        <source>Use tiles no larger than a wavefront, and combine their results through shared memory.</source>
        <translation>Verwenden Sie Tiles, die höchstens so groß wie eine Wavefront sind, und kombinieren Sie ihre Ergebnisse über Shared Memory.</translation>
    </message>
    <message>
        <source>HIP&apos;s cooperative groups do not support %1.</source>
        <translation>Die Cooperative Groups von HIP unterstützen %1 nicht.</translation>
    </message>
    <message>
        <source>HIP&apos;s cooperative groups support %1 only from ROCm %2.</source>
        <translation>Die Cooperative Groups von HIP unterstützen %1 erst ab ROCm %2.</translation>
    </message>
    <message>
        <source>%1: missing from HIP&apos;s cooperative groups</source>
        <translation>%1: in den Cooperative Groups von HIP nicht vorhanden</translation>
    </message>
    <message>
        <source>%1 takes code compiled for NVIDIA GPUs, which its HIP equivalent cannot load.</source>
        <translation>%1 erwartet für NVIDIA-GPUs kompilierten Code, den das HIP-Äquivalent nicht laden kann.</translation>
    </message>
    <message>
        <source>%1: HIP&apos;s driver API differs</source>
        <translation>%1: Die Treiber-API von HIP weicht ab</translation>
    </message>
    <message>
        <source>nvcc includes the runtime header and parts of the C library implicitly. HIP needs explicit includes.</source>
        <translation>nvcc bindet den Runtime-Header und Teile der C-Bibliothek implizit ein. HIP braucht explizite Includes.</translation>
    </message>
    <message>
        <source>nvcc accepts spaces inside the &lt;&lt;&lt; and &gt;&gt;&gt; of a kernel launch. HIP does not.</source>
        <translation>nvcc akzeptiert Leerzeichen innerhalb von &lt;&lt;&lt; und &gt;&gt;&gt; eines Kernel-Starts, HIP nicht.</translation>
    </message>
    <message>
        <source>The translation renames these to their %1 equivalents.</source>
        <translation>Die Übersetzung benennt sie in ihre Äquivalente aus %1 um.</translation>
    </message>
    <message>
        <source>%1 redefines HIP&apos;s vector operators</source>
        <translation>%1 definiert die Vektoroperatoren von HIP erneut</translation>
    </message>
    <message>
        <source>%1 clashes with HIP&apos;s operator, which may behave differently</source>
        <translation>%1 kollidiert mit dem HIP-Operator, der sich anders verhalten kann</translation>
    </message>
    <message>
        <source>Use HIP&apos;s operators, which work element by element as these do.</source>
        <translation>Verwenden Sie die Operatoren von HIP, die wie diese elementweise arbeiten.</translation>
    </message>
    <message>
        <source>Turn the operator into a named function and call that. If you only remove it, the code compiles but uses HIP&apos;s element-wise operator.</source>
        <translation>Machen Sie aus dem Operator eine benannte Funktion und rufen Sie diese auf. Wenn Sie ihn nur entfernen, kompiliert der Code, verwendet aber den elementweisen Operator von HIP.</translation>
    </message>
    <message>
        <source>HIP already defines this operator for %1, so every use of it is ambiguous.</source>
        <translation>HIP definiert diesen Operator für %1 bereits, daher ist jede Verwendung mehrdeutig.</translation>
    </message>
    <message>
        <source>Make the operators templates, so that HIP&apos;s take precedence</source>
        <translation>Die Operatoren zu Templates machen, damit die von HIP Vorrang haben</translation>
    </message>
    <message>
        <source>%1 has two overloads that collide in HIP</source>
        <translation>%1 hat zwei Überladungen, die in HIP kollidieren</translation>
    </message>
    <message>
        <source>Merge the two overloads, or rename one of them.</source>
        <translation>Führen Sie die beiden Überladungen zusammen, oder benennen Sie eine um.</translation>
    </message>
    <message>
        <source>%1 gets the same signature, because HIP has one type for both CUDA types.</source>
        <translation>%1 erhält dieselbe Signatur, da HIP für beide CUDA-Typen nur einen Typ hat.</translation>
    </message>
    <message>
        <source>Make this overload a template, so that the other takes precedence</source>
        <translation>Diese Überladung zum Template machen, damit die andere Vorrang hat</translation>
    </message>
    <message>
        <source>Port the source and its options to hipRTC, and load the code object instead of PTX.</source>
        <translation>Portieren Sie den Quelltext und seine Optionen nach hipRTC und laden Sie das Codeobjekt anstelle von PTX.</translation>
    </message>
    <message>
        <source>%1 is CUDA source that is compiled at run time</source>
        <translation>%1 ist CUDA-Quelltext, der zur Laufzeit kompiliert wird</translation>
    </message>
    <message>
        <source>%1 returns code for NVIDIA GPUs. hipRTC returns a code object for one AMD target.</source>
        <translation>%1 liefert Code für NVIDIA-GPUs. hipRTC liefert ein Codeobjekt für ein einzelnes AMD-Ziel.</translation>
    </message>
    <message>
        <source>%1 compiles this string.</source>
        <translation>%1 kompiliert diesen String.</translation>
    </message>
    <message>
        <source>%1 compiles source that comes from elsewhere. Check that the source is in a scanned file.</source>
        <translation>%1 kompiliert Quelltext, der von anderswo kommt. Prüfen Sie, ob er in einer gescannten Datei steht.</translation>
    </message>
    <message>
        <source>%1 needs texture hardware and does not compile for %2.</source>
        <translation>%1 braucht Textur-Hardware und kompiliert nicht für %2.</translation>
    </message>
    <message>
        <source>%1 compiles, but there is no texture hardware on %2 to use the result.</source>
        <translation>%1 kompiliert, aber auf %2 gibt es keine Textur-Hardware, die das Ergebnis nutzen könnte.</translation>
    </message>
    <message>
        <source>%1 builds CUDA names by token pasting</source>
        <translation>%1 bildet CUDA-Namen per Token-Pasting</translation>
    </message>
    <message>
        <source>Write the names out in full, or paste the HIP prefix and check that each resulting name exists.</source>
        <translation>Schreiben Sie die Namen aus, oder setzen Sie das HIP-Präfix ein und prüfen Sie, ob jeder entstehende Name existiert.</translation>
    </message>
    <message>
        <source>%1 is built with ## and never appears in the source, so the translation cannot rename it.</source>
        <translation>%1 wird mit ## gebildet und steht nirgends im Quelltext, daher kann die Übersetzung den Namen nicht ändern.</translation>
    </message>
    <message>
        <source>Look for an equivalent in the headers of your ROCm version.</source>
        <translation>Suchen Sie in den Headern Ihrer ROCm-Version nach einem Äquivalent.</translation>
    </message>
    <message>
        <source>%1 belongs to the CUDA toolkit but is not in Portside&apos;s catalog, so it is not translated.</source>
        <translation>%1 gehört zum CUDA-Toolkit, steht aber nicht im Katalog von Portside und wird daher nicht übersetzt.</translation>
    </message>
    <message>
        <source>Evaluate %1, from the ROCm library that the HIP library wraps.</source>
        <translation>Evaluieren Sie %1 aus der ROCm-Bibliothek, auf der die HIP-Bibliothek aufsetzt.</translation>
    </message>
    <message>
        <source>It is deprecated in CUDA. Switch to its replacement before porting.</source>
        <translation>Es ist in CUDA veraltet. Wechseln Sie vor der Portierung zum Nachfolger.</translation>
    </message>
    <message>
        <source>Implement it in plain device code.</source>
        <translation>Implementieren Sie es in normalem Device-Code.</translation>
    </message>
    <message>
        <source>Remove it, or port it together with the call that uses it.</source>
        <translation>Entfernen Sie es, oder portieren Sie es zusammen mit dem Aufruf, der es verwendet.</translation>
    </message>
    <message>
        <source>%1 has no HIP equivalent</source>
        <translation>%1 hat kein HIP-Äquivalent</translation>
    </message>
    <message>
        <source>No replacement is known.</source>
        <translation>Es ist kein Ersatz bekannt.</translation>
    </message>
    <message>
        <source>The catalog lists no HIP equivalent for %1, so the translation leaves it unchanged.</source>
        <translation>Der Katalog nennt kein HIP-Äquivalent für %1, daher lässt die Übersetzung es unverändert.</translation>
    </message>
    <message>
        <source>%1 is a binary that needs CUDA</source>
        <translation>%1 ist eine Binärdatei, die CUDA braucht</translation>
    </message>
    <message>
        <source>Get its source or a ROCm build from its supplier, or remove the dependency.</source>
        <translation>Besorgen Sie vom Hersteller den Quelltext oder einen ROCm-Build, oder entfernen Sie die Abhängigkeit.</translation>
    </message>
    <message>
        <source>%1 is loaded by file name at run time</source>
        <translation>%1 wird zur Laufzeit über den Dateinamen geladen</translation>
    </message>
    <message>
        <source>ROCm has no equivalent library.</source>
        <translation>ROCm hat keine entsprechende Bibliothek.</translation>
    </message>
    <message>
        <source>Load %1 instead, and change the symbol names that are looked up.</source>
        <translation>Laden Sie stattdessen %1 und ändern Sie die Namen der gesuchten Symbole.</translation>
    </message>
    <message>
        <source>%1 compiles HIP code, but no build script sets an AMD architecture.</source>
        <translation>%1 kompiliert HIP-Code, aber kein Build-Skript legt eine AMD-Architektur fest.</translation>
    </message>
    <message>
        <source>%1 selects an NVIDIA architecture. hipcc needs %2.</source>
        <translation>%1 wählt eine NVIDIA-Architektur. hipcc braucht %2.</translation>
    </message>
    <message>
        <source>The HIP build sets no GPU architecture</source>
        <translation>Der HIP-Build legt keine GPU-Architektur fest</translation>
    </message>
    <message>
        <source>The build targets NVIDIA architectures</source>
        <translation>Der Build kompiliert für NVIDIA-Architekturen</translation>
    </message>
    <message>
        <source>Link %1 after porting the code to it.</source>
        <translation>Linken Sie %1, nachdem Sie den Code darauf portiert haben.</translation>
    </message>
    <message>
        <source>%1 is an nvcc-specific option</source>
        <translation>%1 ist eine nvcc-spezifische Option</translation>
    </message>
    <message>
        <source>%1 must be replaced in the build</source>
        <translation>%1: im Build zu ersetzen</translation>
    </message>
    <message>
        <source>%1 is specific to the CUDA toolchain.</source>
        <translation>%1 gibt es nur in der CUDA-Toolchain.</translation>
    </message>
    <message>
        <source>%1 links the NVIDIA library %2.</source>
        <translation>%1 linkt die NVIDIA-Bibliothek %2.</translation>
    </message>
    <message>
        <source>Use an MPI library configured with --with-rocm, and check for support with MPIX_Query_rocm_support().</source>
        <translation>Verwenden Sie eine mit --with-rocm konfigurierte MPI-Bibliothek und prüfen Sie die Unterstützung mit MPIX_Query_rocm_support().</translation>
    </message>
    <message>
        <source>%1 receives this device buffer, which only a ROCm-aware MPI can access.</source>
        <translation>%1 erhält diesen Device-Puffer, auf den nur ein ROCm-fähiges MPI zugreifen kann.</translation>
    </message>
    <message>
        <source>%1 checks for CUDA support, so it reports none on a ROCm system.</source>
        <translation>%1 fragt die CUDA-Unterstützung ab und meldet auf einem ROCm-System daher keine.</translation>
    </message>
    <message>
        <source>%1 requests or monitors NVIDIA GPUs</source>
        <translation>%1 fordert NVIDIA-GPUs an oder überwacht sie</translation>
    </message>
    <message>
        <source>HIP reports the gfx version instead: 9.0 for gfx90a (the same as an H100) and 9.4 for gfx942.</source>
        <translation>HIP meldet stattdessen die gfx-Version: 9.0 für gfx90a (wie bei einer H100) und 9.4 für gfx942.</translation>
    </message>
    <message>
        <source>%1 depends on NVIDIA&apos;s compute capability</source>
        <translation>%1 hängt von NVIDIAs Compute Capability ab</translation>
    </message>
    <message>
        <source>%1 tests the compute capability.</source>
        <translation>%1 fragt die Compute Capability ab.</translation>
    </message>
    <message>
        <source>%1 stores the compute capability, so other code may test it.</source>
        <translation>%1 speichert die Compute Capability, sodass anderer Code sie abfragen kann.</translation>
    </message>
    <message>
        <source>HIP leaves %1 undefined, which can silently change the result of this condition.</source>
        <translation>HIP definiert %1 nicht, was das Ergebnis dieser Bedingung unbemerkt ändern kann.</translation>
    </message>
    <message>
        <source>HIP leaves %1 undefined, so this #if branch is always compiled.</source>
        <translation>HIP definiert %1 nicht, daher wird dieser #if-Zweig immer kompiliert.</translation>
    </message>
    <message>
        <source>HIP leaves %1 undefined, so this #if branch is never compiled.</source>
        <translation>HIP definiert %1 nicht, daher wird dieser #if-Zweig nie kompiliert.</translation>
    </message>
    <message>
        <source>%1 guards nvcc code that is now compiled for AMD</source>
        <translation>%1 schützt nvcc-Code, der nun für AMD kompiliert wird</translation>
    </message>
    <message>
        <source>Check that the guarded code is also correct under HIP.</source>
        <translation>Prüfen Sie, ob der Code in diesem Zweig auch unter HIP korrekt ist.</translation>
    </message>
    <message>
        <source>HIP leaves %1 undefined, but this code uses its value.</source>
        <translation>HIP definiert %1 nicht, aber dieser Code verwendet den Wert.</translation>
    </message>
    <message>
        <source>%1 selects a different #if branch under HIP</source>
        <translation>%1 wählt unter HIP einen anderen #if-Zweig</translation>
    </message>
    <message>
        <source>Test %1 instead, or remove the condition.</source>
        <translation>Fragen Sie stattdessen %1 ab, oder entfernen Sie die Bedingung.</translation>
    </message>
    <message>
        <source>Use the HIP macro %1 instead</source>
        <translation>Stattdessen das HIP-Makro %1 verwenden</translation>
    </message>
    <message>
        <source>With %2 lanes per wavefront the block has %1 threads, but the limit is %3.</source>
        <translation>Bei %2 Lanes pro Wavefront hat der Block %1 Threads, die Grenze liegt aber bei %3.</translation>
    </message>
    <message>
        <source>%1 exceeds the maximum block size</source>
        <translation>%1 überschreitet die maximale Blockgröße</translation>
    </message>
    <message>
        <source>Set num_warps to at most %1, and tune it again.</source>
        <translation>Setzen Sie num_warps auf höchstens %1 und optimieren Sie den Wert neu.</translation>
    </message>
    <message numerus="yes">
        <source>A block size of %1 leaves %n lane(s) of a %2-lane wavefront idle.</source>
        <translation>
            <numerusform>Die Blockgröße %1 lässt %n Lane einer Wavefront mit %2 Lanes ungenutzt.</numerusform>
            <numerusform>Die Blockgröße %1 lässt %n Lanes einer Wavefront mit %2 Lanes ungenutzt.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 has a block size that leaves lanes idle</source>
        <translation>%1 hat eine Blockgröße, die Lanes ungenutzt lässt</translation>
    </message>
    <message>
        <source>Choose a block size that is a multiple of the wavefront size and at most 1024, and check that the kernel supports it.</source>
        <translation>Wählen Sie als Blockgröße ein Vielfaches der Wavefront-Größe, höchstens 1024, und prüfen Sie, ob der Kernel sie unterstützt.</translation>
    </message>
    <message>
        <source>CUDA reads the second argument, %1, as the minimum blocks per multiprocessor. HIP reads it as the minimum wavefronts per execution unit.</source>
        <translation>CUDA liest das zweite Argument, %1, als Mindestzahl der Blöcke pro Multiprozessor. HIP liest es als Mindestzahl der Wavefronts pro Ausführungseinheit.</translation>
    </message>
    <message>
        <source>HIP&apos;s __launch_bounds__ takes no third argument.</source>
        <translation>__launch_bounds__ hat in HIP kein drittes Argument.</translation>
    </message>
    <message>
        <source>%1 has launch bounds that HIP reads differently</source>
        <translation>%1 hat Launch Bounds, die HIP anders auslegt</translation>
    </message>
    <message>
        <source>Remove the second argument, or for Instinct GPUs set it to blocks × threads / 256.</source>
        <translation>Entfernen Sie das zweite Argument, oder setzen Sie es für Instinct-GPUs auf Blöcke × Threads / 256.</translation>
    </message>
    <message>
        <source>%1 runs on the device, and HIP does not support launching kernels from device code.</source>
        <translation>%1 läuft auf dem Device, und HIP kann keine Kernel aus Device-Code starten.</translation>
    </message>
    <message numerus="yes">
        <source>%1 uses %n byte(s) of shared memory.</source>
        <translation>
            <numerusform>%1 belegt %n Byte Shared Memory.</numerusform>
            <numerusform>%1 belegt %n Byte Shared Memory.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The host requests %n byte(s) of dynamic shared memory.</source>
        <translation>
            <numerusform>Der Host fordert %n Byte dynamisches Shared Memory an.</numerusform>
            <numerusform>Der Host fordert %n Byte dynamisches Shared Memory an.</numerusform>
        </translation>
    </message>
    <message>
        <source>The total is %1 bytes, but %2 allows %3 bytes per block.</source>
        <translation>Insgesamt sind es %1 Byte, aber %2 erlaubt %3 Byte pro Block.</translation>
    </message>
    <message>
        <source>%1 exceeds the shared memory limit</source>
        <translation>%1 überschreitet das Shared-Memory-Limit</translation>
    </message>
    <message>
        <source>Use smaller tiles or fewer pipeline stages.</source>
        <translation>Verwenden Sie kleinere Tiles oder weniger Pipeline-Stufen.</translation>
    </message>
    <message>
        <source>%1 must be replaced by %2</source>
        <translation>%1 muss durch %2 ersetzt werden</translation>
    </message>
    <message>
        <source>%1 has no ROCm equivalent</source>
        <translation>%1 hat kein ROCm-Äquivalent</translation>
    </message>
    <message>
        <source>%1 belongs to %2. Evaluate %3 as its replacement.</source>
        <translation>%1 gehört zu %2. Evaluieren Sie %3 als Ersatz.</translation>
    </message>
    <message>
        <source>Use rocWMMA, and redesign the warp and block layout. For a plain matrix multiplication, use hipBLASLt.</source>
        <translation>Verwenden Sie rocWMMA und entwerfen Sie das Warp- und Block-Layout neu. Verwenden Sie für eine einfache Matrixmultiplikation hipBLASLt.</translation>
    </message>
    <message>
        <source>%1 is part of NVIDIA&apos;s tensor core interface, whose matrix fragments are laid out for a warp size of 32.</source>
        <translation>%1 gehört zu NVIDIAs Tensor-Core-Schnittstelle, deren Matrixfragmente für die Warp-Größe 32 ausgelegt sind.</translation>
    </message>
    <message>
        <source>Managed pages migrate to the GPU only with XNACK (retry after a page fault). Without HSA_XNACK=1 they stay in host memory, and kernels read them over the bus.</source>
        <translation>Seiten im Managed Memory migrieren nur mit XNACK (Wiederholung nach einem Seitenfehler) zur GPU. Ohne HSA_XNACK=1 bleiben sie im Host-Speicher, und Kernel lesen sie über den Bus.</translation>
    </message>
    <message>
        <source>XNACK is not available on %1.</source>
        <translation>XNACK ist auf %1 nicht verfügbar.</translation>
    </message>
    <message>
        <source>Fast math gives different results under HIP</source>
        <translation>Fast Math liefert unter HIP andere Ergebnisse</translation>
    </message>
    <message>
        <source>%1 is an approximation whose error differs between NVIDIA and AMD GPUs.</source>
        <translation>%1 ist eine Näherung, deren Fehler sich zwischen NVIDIA- und AMD-GPUs unterscheidet.</translation>
    </message>
    <message>
        <source>Use the _fnuz types, scale to their E4M3 maximum of 240, and convert stored data.</source>
        <translation>Verwenden Sie die _fnuz-Typen, skalieren Sie auf deren E4M3-Höchstwert 240 und konvertieren Sie gespeicherte Daten.</translation>
    </message>
    <message>
        <source>%1 uses AMD&apos;s XF32 format instead, so the last bits of the results will differ.</source>
        <translation>%1 verwendet stattdessen AMDs Format XF32, daher werden die letzten Bits der Ergebnisse abweichen.</translation>
    </message>
    <message>
        <source>%1 requests TF32.</source>
        <translation>%1 fordert TF32 an.</translation>
    </message>
    <message>
        <source>%1 is a tile of %2 bytes whose dimensions are literals, so tuning it means editing the kernel.</source>
        <translation>%1 ist ein Tile von %2 Byte, dessen Abmessungen Literale sind. Zum Tuning muss daher der Kernel geändert werden.</translation>
    </message>
    <message>
        <source>%1 has hard-coded tile sizes</source>
        <translation>%1 hat fest codierte Tile-Größen</translation>
    </message>
    <message>
        <source>Make the tile dimensions template parameters or named constants, and tune them for each target.</source>
        <translation>Machen Sie die Abmessungen des Tiles zu Template-Parametern oder benannten Konstanten und optimieren Sie sie für jedes Ziel.</translation>
    </message>
    <message>
        <source>%1 is a hand-written matrix multiplication</source>
        <translation>%1 ist eine handgeschriebene Matrixmultiplikation</translation>
    </message>
    <message>
        <source>Use hipBLAS or hipBLASLt, or Composable Kernel if the multiplication is fused with other work.</source>
        <translation>Verwenden Sie hipBLAS oder hipBLASLt, oder Composable Kernel, wenn die Multiplikation mit anderen Operationen fusioniert ist.</translation>
    </message>
    <message numerus="yes">
        <source>A workgroup processor of %1 has shared memory (LDS) for %n such block(s), filling %2 of its %3 wavefront slots.</source>
        <translation>
            <numerusform>Ein Workgroup Processor von %1 hat Shared Memory (LDS) für %n solchen Block, was %2 seiner %3 Wavefront-Slots belegt.</numerusform>
            <numerusform>Ein Workgroup Processor von %1 hat Shared Memory (LDS) für %n solche Blöcke, was %2 seiner %3 Wavefront-Slots belegt.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>A compute unit of %1 has shared memory (LDS) for %n such block(s), filling %2 of its %3 wavefront slots.</source>
        <translation>
            <numerusform>Eine Compute Unit von %1 hat Shared Memory (LDS) für %n solchen Block, was %2 ihrer %3 Wavefront-Slots belegt.</numerusform>
            <numerusform>Eine Compute Unit von %1 hat Shared Memory (LDS) für %n solche Blöcke, was %2 ihrer %3 Wavefront-Slots belegt.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The launch has a block size of %1 and adds %n byte(s) of dynamic shared memory.</source>
        <translation>
            <numerusform>Der Start hat die Blockgröße %1 und fügt %n Byte dynamisches Shared Memory hinzu.</numerusform>
            <numerusform>Der Start hat die Blockgröße %1 und fügt %n Byte dynamisches Shared Memory hinzu.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 has low occupancy because of its shared memory</source>
        <translation>%1 hat wegen seines Shared Memory eine niedrige Occupancy</translation>
    </message>
    <message>
        <source>Try smaller tiles, fewer pipeline stages or larger blocks, and measure the effect.</source>
        <translation>Probieren Sie kleinere Tiles, weniger Pipeline-Stufen oder größere Blöcke, und messen Sie die Wirkung.</translation>
    </message>
    <message numerus="yes">
        <source>The access is not coalesced: neighbouring threads are %1 bytes apart in global memory and each uses %n byte(s), so most of the fetched data is wasted.</source>
        <translation>
            <numerusform>Der Zugriff ist nicht coalesced: Benachbarte Threads greifen im globalen Speicher im Abstand von %1 Byte zu, und jeder nutzt %n Byte. Daher bleiben die meisten geladenen Daten ungenutzt.</numerusform>
            <numerusform>Der Zugriff ist nicht coalesced: Benachbarte Threads greifen im globalen Speicher im Abstand von %1 Byte zu, und jeder nutzt %n Byte. Daher bleiben die meisten geladenen Daten ungenutzt.</numerusform>
        </translation>
    </message>
    <message>
        <source>Neighbouring threads are %1 bytes apart in shared memory (LDS), which causes a %4-way bank conflict on the %2 banks of %3.</source>
        <translation>Benachbarte Threads greifen im Shared Memory (LDS) im Abstand von %1 Byte zu, was auf den %2 Bänken von %3 einen %4-fachen Bankkonflikt verursacht.</translation>
    </message>
    <message>
        <source>%1 has strided memory accesses</source>
        <translation>%1 hat Speicherzugriffe mit Stride</translation>
    </message>
    <message>
        <source>Make neighbouring threads access neighbouring elements. In shared memory, pad each row by one word.</source>
        <translation>Lassen Sie benachbarte Threads auf benachbarte Elemente zugreifen. Verlängern Sie im Shared Memory jede Zeile um ein Wort Padding.</translation>
    </message>
    <message>
        <source>%1 in inline PTX does not compile for AMD</source>
        <translation>%1 in Inline-PTX kompiliert nicht für AMD</translation>
    </message>
    <message>
        <source>%1: Python dependency on CUDA</source>
        <translation>%1: Python-Abhängigkeit von CUDA</translation>
    </message>
    <message>
        <source>Port the source like a .cu file, and test it on ROCm, because the build does not compile it.</source>
        <translation>Portieren Sie den Quelltext wie eine .cu-Datei und testen Sie ihn unter ROCm, da der Build ihn nicht kompiliert.</translation>
    </message>
    <message>
        <source>%1 in %2 contains CUDA source</source>
        <translation>%1 in %2 enthält CUDA-Quelltext</translation>
    </message>
    <message>
        <source>%1 relies on implicit warp synchronisation</source>
        <translation>%1 verlässt sich auf implizite Warp-Synchronisation</translation>
    </message>
    <message>
        <source>Put __syncwarp() between the write and the read, or pass the values with shuffles.</source>
        <translation>Setzen Sie __syncwarp() zwischen Schreiben und Lesen, oder übergeben Sie die Werte mit Shuffles.</translation>
    </message>
    <message>
        <source>%1 reads what another lane wrote, with no barrier in between.</source>
        <translation>%1 liest, was eine andere Lane geschrieben hat, ohne Barriere dazwischen.</translation>
    </message>
    <message>
        <source>The order of the write and the read depends only on volatile and on the warp size.</source>
        <translation>Die Reihenfolge von Schreiben und Lesen hängt allein von volatile und der Warp-Größe ab.</translation>
    </message>
    <message>
        <source>The compiler may keep the value in a register, or reorder the write and the read.</source>
        <translation>Der Compiler darf den Wert in einem Register halten oder Schreiben und Lesen umordnen.</translation>
    </message>
    <message>
        <source>%1 has a spin lock that deadlocks a wavefront</source>
        <translation>%1 hat ein Spinlock, das in einer Wavefront zum Deadlock führt</translation>
    </message>
    <message>
        <source>AMD GPUs have no independent thread scheduling, so the lane that holds the lock waits for ever for the lanes that are still spinning.</source>
        <translation>AMD-GPUs haben kein Independent Thread Scheduling, daher wartet die Lane, die das Lock hält, endlos auf die Lanes, die noch in der Warteschleife sind.</translation>
    </message>
    <message>
        <source>%1 assumes a warp size of 32</source>
        <translation>%1 setzt die Warp-Größe 32 voraus</translation>
    </message>
    <message>
        <source>Use warpSize everywhere, and the device&apos;s warpSize property on the host. Alternatively, keep groups of 32 and limit every cross-lane operation to a width of 32.</source>
        <translation>Verwenden Sie durchgehend warpSize und auf dem Host die Device-Eigenschaft warpSize. Oder bleiben Sie bei 32er-Gruppen und begrenzen Sie jede Cross-Lane-Operation auf die Breite 32.</translation>
    </message>
    <message>
        <source>%1 truncates a lane mask to 32 bits</source>
        <translation>%1 kürzt eine Lane-Maske auf 32 Bit</translation>
    </message>
    <message>
        <source>Store masks in unsigned long long, build them from 1ull, and use __popcll and __ffsll.</source>
        <translation>Speichern Sie Masken in unsigned long long, bilden Sie sie aus 1ull und verwenden Sie __popcll und __ffsll.</translation>
    </message>
    <message>
        <source>The mask is truncated to %1 bits here, which drops lanes 32 to 63.</source>
        <translation>Die Maske wird hier auf %1 Bit gekürzt, wodurch die Lanes 32 bis 63 wegfallen.</translation>
    </message>
    <message>
        <source>%1 reads only the low 32 bits of the mask.</source>
        <translation>%1 liest nur die unteren 32 Bit der Maske.</translation>
    </message>
    <message>
        <source>%1 is a 32-bit shift, but the lane index goes up to 63.</source>
        <translation>%1 ist ein 32-Bit-Shift, der Lane-Index reicht aber bis 63.</translation>
    </message>
    <message>
        <source>The mask is compared with 0xffffffff, which never equals the mask of a full 64-lane wavefront.</source>
        <translation>Die Maske wird mit 0xffffffff verglichen, was nie der Maske einer vollen Wavefront mit 64 Lanes entspricht.</translation>
    </message>
    <message>
        <source>This comparison or subtraction assumes a total of 32 lanes, but a wavefront has 64.</source>
        <translation>Dieser Vergleich oder diese Subtraktion setzt insgesamt 32 Lanes voraus, eine Wavefront hat aber 64.</translation>
    </message>
    <message>
        <source>The shift is meant to discard the bits that move past bit 31, but the mask has 64 bits.</source>
        <translation>Der Shift soll die Bits verwerfen, die über Bit 31 hinausgeschoben werden, die Maske hat aber 64 Bit.</translation>
    </message>
    <message>
        <source>%1 shuffles across only 32 of 64 lanes</source>
        <translation>%1 erfasst mit Shuffles nur 32 von 64 Lanes</translation>
    </message>
    <message>
        <source>Derive the shuffle&apos;s range from warpSize. Alternatively, keep groups of 32 and use 32 both as the shuffle&apos;s width and to compute the lane index.</source>
        <translation>Leiten Sie die Reichweite des Shuffles aus warpSize ab. Oder bleiben Sie bei 32er-Gruppen und verwenden Sie 32 sowohl als Breite des Shuffles als auch zur Berechnung des Lane-Index.</translation>
    </message>
    <message>
        <source>%1 uses it as the warp size.</source>
        <translation>%1 verwendet den Wert als Warp-Größe.</translation>
    </message>
    <message>
        <source>%1 hard-codes a warp size of 32</source>
        <translation>%1 codiert die Warp-Größe fest als 32</translation>
    </message>
    <message>
        <source>%1 is used as a constant expression</source>
        <translation>%1 wird als konstanter Ausdruck verwendet</translation>
    </message>
    <message>
        <source>This needs a constant expression, but from ROCm 7.0 warpSize is not one.</source>
        <translation>Hier ist ein konstanter Ausdruck nötig, aber warpSize ist ab ROCm 7.0 keiner.</translation>
    </message>
    <message>
        <source>The value depends on a macro that is defined only for device code, so this launch assumes a warp size of 32 while the kernel uses 64.</source>
        <translation>Der Wert hängt von einem Makro ab, das nur für Device-Code definiert ist. Daher setzt dieser Start die Warp-Größe 32 voraus, während der Kernel 64 verwendet.</translation>
    </message>
    <message>
        <source>%1 accepts only a warp size of 32</source>
        <translation>%1 akzeptiert nur die Warp-Größe 32</translation>
    </message>
    <message>
        <source>%1 has no branch for a wavefront size of 64.</source>
        <translation>%1 hat keinen Zweig für die Wavefront-Größe 64.</translation>
    </message>
    <message>
        <source>HIP requires a 64-bit mask on every target, but this mask has 32 bits.</source>
        <translation>HIP verlangt auf jedem Ziel eine 64-Bit-Maske, diese Maske hat aber 32 Bit.</translation>
    </message>
    <message>
        <source>The mask covers only lanes 0 to 31 of 64, so HIP traps. With NDEBUG, a vote ignores the other lanes instead.</source>
        <translation>Die Maske deckt von 64 Lanes nur die Lanes 0 bis 31 ab, daher löst HIP einen Trap aus. Mit NDEBUG ignoriert ein Vote stattdessen die übrigen Lanes.</translation>
    </message>
    <message>
        <source>The mask includes lanes that a 32-lane wavefront does not have, which makes __syncwarp trap.</source>
        <translation>Die Maske enthält Lanes, die eine Wavefront mit 32 Lanes nicht hat, sodass __syncwarp einen Trap auslöst.</translation>
    </message>
    <message>
        <source>%1 computes a 32-bit mask.</source>
        <translation>%1 berechnet eine 32-Bit-Maske.</translation>
    </message>
    <message>
        <source>%1 uses it as its member mask.</source>
        <translation>%1 verwendet sie als Member-Maske.</translation>
    </message>
    <message>
        <source>%1 was removed in ROCm %2.</source>
        <translation>%1 wurde in ROCm %2 entfernt.</translation>
    </message>
    <message>
        <source>%1 has a different signature or behaviour before ROCm %2.</source>
        <translation>%1 hat vor ROCm %2 eine andere Signatur oder ein anderes Verhalten.</translation>
    </message>
    <message>
        <source>On a 64-lane wavefront these two disagree about which threads form a warp.</source>
        <translation>Auf einer Wavefront mit 64 Lanes widersprechen sich diese beiden darin, welche Threads einen Warp bilden.</translation>
    </message>
    <message>
        <source>On a 64-lane wavefront each group of 32 still works independently. That breaks if the warp size is changed in some places and not in others.</source>
        <translation>Auf einer Wavefront mit 64 Lanes arbeitet jede 32er-Gruppe weiterhin für sich. Das geht schief, wenn die Warp-Größe nur an manchen Stellen geändert wird.</translation>
    </message>
    <message>
        <source>%1 divides the threads into groups of 32.</source>
        <translation>%1 teilt die Threads in 32er-Gruppen ein.</translation>
    </message>
    <message>
        <source>%1 assumes that a warp ends after 32 threads.</source>
        <translation>%1 setzt voraus, dass ein Warp nach 32 Threads endet.</translation>
    </message>
    <message>
        <source>%1 splits a loop across exactly 32 lanes.</source>
        <translation>%1 verteilt eine Schleife auf genau 32 Lanes.</translation>
    </message>
    <message>
        <source>%1 depends on the wavefront size, which is 64.</source>
        <translation>%1 hängt von der Wavefront-Größe ab, die 64 beträgt.</translation>
    </message>
    <message>
        <source>As a result, two groups get the same index or half of the work is skipped.</source>
        <translation>Dadurch erhalten zwei Gruppen denselben Index, oder die Hälfte der Arbeit wird übersprungen.</translation>
    </message>
    <message numerus="yes">
        <source>%1 is launched with %n thread(s) per block.</source>
        <translation>
            <numerusform>%1 wird mit %n Thread pro Block gestartet.</numerusform>
            <numerusform>%1 wird mit %n Threads pro Block gestartet.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 assumes that a block has %n warp(s).</source>
        <translation>
            <numerusform>%1 setzt voraus, dass ein Block %n Warp hat.</numerusform>
            <numerusform>%1 setzt voraus, dass ein Block %n Warps hat.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>With 64 lanes the block has only %n wavefront(s), so the results of the other warps are never computed.</source>
        <translation>
            <numerusform>Bei 64 Lanes hat der Block nur %n Wavefront, daher werden die Ergebnisse der übrigen Warps nie berechnet.</numerusform>
            <numerusform>Bei 64 Lanes hat der Block nur %n Wavefronts, daher werden die Ergebnisse der übrigen Warps nie berechnet.</numerusform>
        </translation>
    </message>
    <message>
        <source>The index in %1 grows with the wavefront size.</source>
        <translation>Der Index in %1 wächst mit der Wavefront-Größe.</translation>
    </message>
    <message>
        <source>On a 64-lane wavefront the index runs past the end of the array.</source>
        <translation>Auf einer Wavefront mit 64 Lanes läuft der Index über das Ende des Arrays hinaus.</translation>
    </message>
    <message>
        <source>The launch configuration of %1 assumes a warp size of 32.</source>
        <translation>Die Startkonfiguration von %1 setzt die Warp-Größe 32 voraus.</translation>
    </message>
    <message>
        <source>This name is not in Portside&apos;s catalog.</source>
        <translation>Dieser Name steht nicht im Katalog von Portside.</translation>
    </message>
    <message>
        <source>The build does not compile this string, so its errors appear only at run time.</source>
        <translation>Der Build kompiliert diesen String nicht, daher zeigen sich seine Fehler erst zur Laufzeit.</translation>
    </message>
    <message>
        <source>Keep the case label for NVIDIA only, as HIP has no such value</source>
        <translation>Das case-Label nur für NVIDIA behalten, da HIP keinen solchen Wert hat</translation>
    </message>
    <message>
        <source>%1 is used here.</source>
        <translation>%1 wird hier verwendet.</translation>
    </message>
    <message numerus="yes">
        <source>The compilation database has %1 for %n unit(s), but no build script contains it.</source>
        <translation>
            <numerusform>Die Kompilierdatenbank enthält %1 für %n Einheit, aber kein Build-Skript enthält es.</numerusform>
            <numerusform>Die Kompilierdatenbank enthält %1 für %n Einheiten, aber kein Build-Skript enthält es.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 is specific to NVIDIA.</source>
        <translation>%1 ist NVIDIA-spezifisch.</translation>
    </message>
    <message>
        <source>%1 covers only 32 lanes.</source>
        <translation>%1 deckt nur 32 Lanes ab.</translation>
    </message>
    <message>
        <source>The shuffle has no fixed width, so it is correct only if every caller works in groups of 32 threads.</source>
        <translation>Der Shuffle hat keine feste Breite und ist daher nur korrekt, wenn jeder Aufrufer mit Gruppen von 32 Threads arbeitet.</translation>
    </message>
    <message>
        <source>Each half of the wavefront computes its own result, but the surrounding code expects one result for all 64 lanes.</source>
        <translation>Jede Hälfte der Wavefront berechnet ihr eigenes Ergebnis, der umgebende Code erwartet aber ein Ergebnis für alle 64 Lanes.</translation>
    </message>
    <message>
        <source>The surrounding code uses the whole wavefront, so lanes 32 to 63 are left out of the result.</source>
        <translation>Der umgebende Code verwendet die ganze Wavefront, daher fehlen die Lanes 32 bis 63 im Ergebnis.</translation>
    </message>
    <message>
        <source>%1 reads lane 31 as the last lane, but a wavefront has 64 lanes.</source>
        <translation>%1 liest Lane 31 als letzte Lane, eine Wavefront hat aber 64 Lanes.</translation>
    </message>
    <message>
        <source>%1 has no fixed width, so lanes 32 to 63 read from lanes 0 to 31.</source>
        <translation>%1 hat keine feste Breite, daher lesen die Lanes 32 bis 63 von den Lanes 0 bis 31.</translation>
    </message>
    <message>
        <source>It uses %1.</source>
        <translation>Verwendet wird %1.</translation>
    </message>
    <message numerus="yes">
        <source>%1 (%n file(s))</source>
        <translation>
            <numerusform>%1 (%n Datei)</numerusform>
            <numerusform>%1 (%n Dateien)</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Excluded in the project&apos;s options (%n file(s))</source>
        <translation>
            <numerusform>In den Projektoptionen ausgeschlossen (%n Datei)</numerusform>
            <numerusform>In den Projektoptionen ausgeschlossen (%n Dateien)</numerusform>
        </translation>
    </message>
    <message>
        <source>A translation that Portside wrote. Only the files that were edited since are examined.</source>
        <translation>Eine von Portside geschriebene Übersetzung. Nur die seither bearbeiteten Dateien werden untersucht.</translation>
    </message>
    <message>
        <source>It is in the compilation database, but the file does not exist.</source>
        <translation>Die Datei steht in der Kompilierdatenbank, existiert aber nicht.</translation>
    </message>
    <message>
        <source>It contains CUDA source in a string, which was examined with guessed compiler options.</source>
        <translation>Die Datei enthält CUDA-Quelltext in einem String, der mit geratenen Compileroptionen untersucht wurde.</translation>
    </message>
    <message>
        <source>It is ignored by git or is in a build folder, so edits to it would be lost.</source>
        <translation>Wird von git ignoriert oder liegt in einem Build-Ordner, daher gingen Änderungen daran verloren.</translation>
    </message>
    <message>
        <source>A comment at the top says that it is generated. Port its generator too.</source>
        <translation>Laut einem Kommentar am Anfang ist die Datei generiert. Portieren Sie auch ihren Generator.</translation>
    </message>
    <message>
        <source>The folder&apos;s name suggests third-party code. It was examined like the rest.</source>
        <translation>Der Ordnername deutet auf Fremdcode hin. Der Inhalt wurde wie der Rest untersucht.</translation>
    </message>
    <message>
        <source>Cannot create a folder in %1: %2.</source>
        <translation>In %1 kann kein Ordner angelegt werden: %2.</translation>
    </message>
    <message>
        <source>%1: &quot;%2&quot; is ambiguous, as the comma could be a decimal or a thousands separator. Write it without the comma.</source>
        <translation>%1: „%2“ ist mehrdeutig, da das Komma Dezimalstellen oder Tausender abtrennen könnte. Schreiben Sie die Zahl ohne Komma.</translation>
    </message>
    <message>
        <source>Cannot write %1: the path leads outside %2.</source>
        <translation>%1 kann nicht geschrieben werden: Der Pfad führt aus %2 hinaus.</translation>
    </message>
    <message>
        <source>%1 was changed after Portside wrote it.</source>
        <translation>%1 wurde geändert, nachdem Portside die Datei geschrieben hat.</translation>
    </message>
    <message>
        <source>%1 exists, and Portside has no record of writing it.</source>
        <translation>%1 existiert, und Portside hat nicht vermerkt, die Datei geschrieben zu haben.</translation>
    </message>
    <message numerus="yes">
        <source>%n more file(s) would be replaced.</source>
        <translation>
            <numerusform>%n weitere Datei würde ersetzt.</numerusform>
            <numerusform>%n weitere Dateien würden ersetzt.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 Nothing was written.</source>
        <translation>%1 Es wurde nichts geschrieben.</translation>
    </message>
    <message>
        <source>The port&apos;s %1 was examined as text only, without a Clang parse.</source>
        <translation>%1 der Portierung wurde nur als Text untersucht und nicht mit Clang geparst.</translation>
    </message>
    <message>
        <source>Clang reports errors in the port&apos;s %1.</source>
        <translation>Clang meldet Fehler in %1 der Portierung.</translation>
    </message>
    <message>
        <source>In the port&apos;s %1, this code is in an #if branch that Clang skipped.</source>
        <translation>In %1 der Portierung steht dieser Code in einem #if-Zweig, den Clang übersprungen hat.</translation>
    </message>
    <message>
        <source>The target needs ROCm %1, but the headers are from ROCm %2.</source>
        <translation>Das Ziel braucht ROCm %1, die Header stammen aber aus ROCm %2.</translation>
    </message>
    <message>
        <source>%1 was not found</source>
        <translation>%1 wurde nicht gefunden</translation>
    </message>
    <message>
        <source>Install the header or add its folder to the unit&apos;s options, then run the check again.</source>
        <translation>Installieren Sie den Header, oder fügen Sie seinen Ordner den Optionen der Einheit hinzu, und wiederholen Sie dann die Prüfung.</translation>
    </message>
    <message>
        <source>%1 is missing, which leaves names undeclared</source>
        <translation>%1 fehlt, daher sind Namen nicht deklariert</translation>
    </message>
    <message>
        <source>Resolve the missing header first. Some of these errors may have another cause.</source>
        <translation>Kümmern Sie sich zuerst um den fehlenden Header. Einige dieser Fehler können eine andere Ursache haben.</translation>
    </message>
    <message>
        <source>Device code calls functions that are host-only in HIP</source>
        <translation>Device-Code ruft Funktionen auf, die es in HIP nur auf dem Host gibt</translation>
    </message>
    <message>
        <source>Move these calls to host code. HIP has no device-side runtime.</source>
        <translation>Verlegen Sie diese Aufrufe in den Host-Code. HIP hat keine Device-seitige Runtime.</translation>
    </message>
    <message>
        <source>%1 is not declared when compiling for AMD</source>
        <translation>%1 ist beim Kompilieren für AMD nicht deklariert</translation>
    </message>
    <message>
        <source>%1 (compile error for AMD)</source>
        <translation>%1 (Kompilierfehler für AMD)</translation>
    </message>
    <message numerus="yes">
        <source>On %1, %2 spills %n VGPR(s), and uses %3 bytes of scratch memory per lane.</source>
        <translation>
            <numerusform>Auf %1 lagert %2 %n VGPR aus (Spill) und belegt %3 Byte Scratch-Speicher pro Lane.</numerusform>
            <numerusform>Auf %1 lagert %2 %n VGPRs aus (Spill) und belegt %3 Byte Scratch-Speicher pro Lane.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>On %1, %2 uses %n vector register(s), which limits occupancy to %3 of %4 wavefronts per workgroup processor.</source>
        <translation>
            <numerusform>Auf %1 belegt %2 %n Vektorregister, was die Occupancy auf %3 von %4 Wavefronts pro Workgroup Processor begrenzt.</numerusform>
            <numerusform>Auf %1 belegt %2 %n Vektorregister, was die Occupancy auf %3 von %4 Wavefronts pro Workgroup Processor begrenzt.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>On %1, %2 uses %n vector register(s), which limits occupancy to %3 of %4 wavefronts per compute unit.</source>
        <translation>
            <numerusform>Auf %1 belegt %2 %n Vektorregister, was die Occupancy auf %3 von %4 Wavefronts pro Compute Unit begrenzt.</numerusform>
            <numerusform>Auf %1 belegt %2 %n Vektorregister, was die Occupancy auf %3 von %4 Wavefronts pro Compute Unit begrenzt.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 is limited by register pressure</source>
        <translation>%1 ist durch Registerdruck begrenzt</translation>
    </message>
    <message>
        <source>Set __launch_bounds__ to the real block size, which lets the compiler use more registers, or reduce the number of live values. Then measure the kernel.</source>
        <translation>Setzen Sie __launch_bounds__ auf die tatsächliche Blockgröße, damit der Compiler mehr Register nutzen kann, oder halten Sie weniger Werte gleichzeitig vor. Messen Sie dann den Kernel.</translation>
    </message>
    <message>
        <source>Cannot check: the compiler %1 does not run. Install it, or choose another ROCm installation.</source>
        <translation>Prüfung nicht möglich: Der Compiler %1 läuft nicht. Installieren Sie ihn, oder wählen Sie eine andere ROCm-Installation.</translation>
    </message>
    <message>
        <source>The simulator cannot read the compiler&apos;s output: %1</source>
        <translation>Der Simulator kann die Ausgabe des Compilers nicht lesen: %1</translation>
    </message>
    <message>
        <source>%1 does not compile, at %2.</source>
        <translation>%1 kompiliert nicht, bei %2.</translation>
    </message>
    <message>
        <source>%1 recurses too deeply for the simulator, at %2.</source>
        <translation>%1 hat eine für den Simulator zu tiefe Rekursion, bei %2.</translation>
    </message>
    <message>
        <source>%1 is not supported by the simulator, at %2.</source>
        <translation>%1 wird vom Simulator nicht unterstützt, bei %2.</translation>
    </message>
    <message>
        <source>%1 makes a misaligned access.</source>
        <translation>%1 greift mit falschem Alignment auf den Speicher zu.</translation>
    </message>
    <message>
        <source>%1 writes outside a local array.</source>
        <translation>%1 schreibt außerhalb eines lokalen Arrays.</translation>
    </message>
    <message>
        <source>%1 uses a null or invalid pointer.</source>
        <translation>%1 verwendet einen Nullzeiger oder einen ungültigen Zeiger.</translation>
    </message>
    <message>
        <source>%1 writes outside %2.</source>
        <translation>%1 schreibt außerhalb von %2.</translation>
    </message>
    <message>
        <source>%1 reads outside %2.</source>
        <translation>%1 liest außerhalb von %2.</translation>
    </message>
    <message>
        <source>%1 does not finish within the limit of steps.</source>
        <translation>%1 wird innerhalb des Schrittlimits nicht fertig.</translation>
    </message>
    <message>
        <source>%1 touches more memory than the limit allows.</source>
        <translation>%1 greift auf mehr Speicher zu, als das Limit erlaubt.</translation>
    </message>
    <message>
        <source>%1 waits for threads that never arrive.</source>
        <translation>%1 wartet auf Threads, die nie ankommen.</translation>
    </message>
    <message>
        <source>%1 fails an assertion.</source>
        <translation>%1 verletzt eine Assertion.</translation>
    </message>
    <message>
        <source>%1 reaches undefined behaviour, such as the end of a function that lacks its return.</source>
        <translation>%1 stößt auf undefiniertes Verhalten, etwa das Ende einer Funktion, der ihr return fehlt.</translation>
    </message>
    <message>
        <source>%1 calls through a pointer that leads to no function.</source>
        <translation>%1 führt einen Aufruf über einen Zeiger aus, der auf keine Funktion zeigt.</translation>
    </message>
    <message>
        <source>%1 traps. HIP does so when the mask of a *_sync function differs from the active lanes.</source>
        <translation>%1 löst einen Trap aus. HIP tut das, wenn die Maske einer *_sync-Funktion von den aktiven Lanes abweicht.</translation>
    </message>
    <message>
        <source>%1 traps.</source>
        <translation>%1 löst einen Trap aus.</translation>
    </message>
    <message>
        <source>The two sides take different numbers of arguments.</source>
        <translation>Die beiden Seiten erwarten unterschiedlich viele Argumente.</translation>
    </message>
    <message>
        <source>The type of %1 has another size in HIP, so the sides cannot be given the same input.</source>
        <translation>Der Typ von %1 hat in HIP eine andere Größe, daher können die beiden Seiten nicht dieselbe Eingabe erhalten.</translation>
    </message>
    <message>
        <source>No trial counted. %1 A launch with real data may help.</source>
        <translation>Kein Versuch war verwertbar. %1 Ein Start mit echten Daten kann helfen.</translation>
    </message>
    <message>
        <source>The trials agree, but none ran the cross-lane operation at %1. A launch with real data may reach it.</source>
        <translation>Die Versuche stimmen überein, aber keiner hat die Cross-Lane-Operation bei %1 ausgeführt. Ein Start mit echten Daten erreicht sie womöglich.</translation>
    </message>
    <message>
        <source>The CUDA kernel writes nothing.</source>
        <translation>Der CUDA-Kernel schreibt nichts.</translation>
    </message>
    <message>
        <source>The CUDA kernel&apos;s results are mostly NaN.</source>
        <translation>Die Ergebnisse des CUDA-Kernels sind überwiegend NaN.</translation>
    </message>
    <message>
        <source>The sides write different elements, which is right if the port launches another grid. Give the launch to be sure.</source>
        <translation>Die beiden Seiten schreiben verschiedene Elemente, was richtig ist, wenn die Portierung ein anderes Grid startet. Geben Sie den Start an, um sicherzugehen.</translation>
    </message>
    <message>
        <source>%1 That is at %2.</source>
        <translation>%1 Das geschieht bei %2.</translation>
    </message>
    <message>
        <source>Whether the CUDA kernel finishes depends on the order of threads or on uninitialised values.</source>
        <translation>Ob der CUDA-Kernel fertig wird, hängt von der Reihenfolge der Threads oder von nicht initialisierten Werten ab.</translation>
    </message>
    <message>
        <source>In CUDA, %1 depends on the order of threads, on uninitialised values or on the clock.</source>
        <translation>In CUDA hängt %1 von der Reihenfolge der Threads, von nicht initialisierten Werten oder von der Uhr ab.</translation>
    </message>
    <message>
        <source>The HIP kernel</source>
        <translation>Der HIP-Kernel</translation>
    </message>
    <message>
        <source>CUDA sets %1 to %2, and HIP does not write it.</source>
        <translation>CUDA setzt %1 auf %2, HIP schreibt dort nichts.</translation>
    </message>
    <message>
        <source>HIP sets %1 to %2, and CUDA does not write it.</source>
        <translation>HIP setzt %1 auf %2, CUDA schreibt dort nichts.</translation>
    </message>
    <message>
        <source>%1 is %2 in CUDA and %3 in HIP.</source>
        <translation>%1 ist %2 in CUDA und %3 in HIP.</translation>
    </message>
    <message numerus="yes">
        <source>The kernel takes %n argument(s), and the launch gives %1.</source>
        <translation>
            <numerusform>Der Kernel erwartet %n Argument, der Start übergibt aber %1.</numerusform>
            <numerusform>Der Kernel erwartet %n Argumente, der Start übergibt aber %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 is a pointer. The launch must give it a file, zeros, or 0 for a null pointer.</source>
        <translation>%1 ist ein Zeiger. Der Start muss dafür eine Datei, Nullbytes oder 0 für einen Nullzeiger angeben.</translation>
    </message>
    <message numerus="yes">
        <source>%1 has a size of %n byte(s), and the launch gives it %2.</source>
        <translation>
            <numerusform>%1 ist %n Byte groß, der Start übergibt aber %2.</numerusform>
            <numerusform>%1 ist %n Byte groß, der Start übergibt aber %2.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 cannot take the value %2 that the launch gives it.</source>
        <translation>%1 kann den Wert %2 nicht annehmen, den der Start übergibt.</translation>
    </message>
    <message>
        <source>The HIP side has no such kernel.</source>
        <translation>Die HIP-Seite hat keinen solchen Kernel.</translation>
    </message>
    <message>
        <source>The simulator ran out of memory.</source>
        <translation>Dem Simulator ist der Speicher ausgegangen.</translation>
    </message>
    <message>
        <source>It has not been benchmarked on both an NVIDIA GPU and %1.</source>
        <translation>Er wurde nicht sowohl auf einer NVIDIA-GPU als auch auf %1 gemessen.</translation>
    </message>
    <message>
        <source>Its unit passes the check for %1, but was not parsed cleanly with its real compile command, so nothing shows that it builds for NVIDIA.</source>
        <translation>Seine Einheit besteht die Prüfung für %1, wurde aber mit ihrem echten Kompilierbefehl nicht fehlerfrei geparst. Daher belegt nichts, dass sie für NVIDIA baut.</translation>
    </message>
    <message>
        <source>Its unit passes the check for %1, but with a different set of fixes from the accepted ones.</source>
        <translation>Seine Einheit besteht die Prüfung für %1, jedoch mit anderen als den angenommenen Fixes.</translation>
    </message>
    <message>
        <source>%1 is shared by the CUDA and HIP builds, so the patch does not translate it.</source>
        <translation>%1 wird vom CUDA- und vom HIP-Build gemeinsam genutzt, daher übersetzt der Patch die Datei nicht.</translation>
    </message>
    <message>
        <source>%1, line %2: &quot;%3&quot; is not a whole number.</source>
        <translation>%1, Zeile %2: „%3“ ist keine ganze Zahl.</translation>
    </message>
    <message>
        <source>%1 holds no HIPIFY statistics: no line says &quot;file &apos;…&apos; statistics:&quot;. Run HIPIFY with --print-stats, and save its standard error.</source>
        <translation>%1 enthält keine HIPIFY-Statistik: Keine Zeile lautet „file &apos;…&apos; statistics:“. Führen Sie HIPIFY mit --print-stats aus und speichern Sie die Standardfehlerausgabe.</translation>
    </message>
    <message>
        <source>%1 was not translated, as the scan could not read it.</source>
        <translation>%1 wurde nicht übersetzt, da der Scan die Datei nicht lesen konnte.</translation>
    </message>
    <message>
        <source>A fix for finding %1 was not applied: its code has changed.</source>
        <translation>Ein Fix für den Befund %1 wurde nicht angewendet: Sein Code hat sich geändert.</translation>
    </message>
    <message>
        <source>A fix for finding %1 was not applied: another fix changes the same code.</source>
        <translation>Ein Fix für den Befund %1 wurde nicht angewendet: Ein anderer Fix ändert denselben Code.</translation>
    </message>
    <message>
        <source>The translator failed on this file, so its statistics are ignored.</source>
        <translation>Der Übersetzer ist an dieser Datei gescheitert, daher wird ihre Statistik ignoriert.</translation>
    </message>
    <message>
        <source>The translator&apos;s output does not mention this file.</source>
        <translation>Die Ausgabe des Übersetzers erwähnt diese Datei nicht.</translation>
    </message>
    <message>
        <source>The path is ambiguous. It could be any of %1.</source>
        <translation>Der Pfad ist mehrdeutig. Infrage kommen: %1.</translation>
    </message>
    <message numerus="yes">
        <source>%1 (%2, exit code %3): valid statistics for %4 of %n file(s).</source>
        <translation>
            <numerusform>%1 (%2, Exit-Code %3): gültige Statistik für %4 von %n Datei.</numerusform>
            <numerusform>%1 (%2, Exit-Code %3): gültige Statistik für %4 von %n Dateien.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 (%2, exit code not given): valid statistics for %3 of %n file(s).</source>
        <translation>
            <numerusform>%1 (%2, Exit-Code nicht angegeben): gültige Statistik für %3 von %n Datei.</numerusform>
            <numerusform>%1 (%2, Exit-Code nicht angegeben): gültige Statistik für %3 von %n Dateien.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 %n file(s) could not be matched to the repository.</source>
        <translation>
            <numerusform>%1 %n Datei ließ sich dem Repository nicht zuordnen.</numerusform>
            <numerusform>%1 %n Dateien ließen sich dem Repository nicht zuordnen.</numerusform>
        </translation>
    </message>
    <message>
        <source>Cannot export to %1: it is a Portside project. Choose another file.</source>
        <translation>Export nach %1 nicht möglich: Es ist ein Portside-Projekt. Wählen Sie eine andere Datei.</translation>
    </message>
    <message>
        <source>The repository has no compilation database.</source>
        <translation>Das Repository hat keine Kompilierdatenbank.</translation>
    </message>
    <message>
        <source>It is a binary file, which cannot be masked, and it contains: %1.</source>
        <translation>Es ist eine Binärdatei, die sich nicht maskieren lässt, und sie enthält: %1.</translation>
    </message>
    <message>
        <source>Cannot replace %1 with the new packet.</source>
        <translation>%1 kann nicht durch das neue Dossier ersetzt werden.</translation>
    </message>
    <message>
        <source>%1 contains %2, which is not an unchanged file of an earlier packet. Nothing was written.</source>
        <translation>%1 enthält %2, was keine unveränderte Datei eines früheren Dossiers ist. Es wurde nichts geschrieben.</translation>
    </message>
    <message>
        <source>hip.patch cannot be applied, because source lines in it were masked. For a patch that applies, run portside translate --patch.</source>
        <translation>hip.patch lässt sich nicht anwenden, da darin Quelltextzeilen maskiert wurden. Einen anwendbaren Patch erhalten Sie mit portside translate --patch.</translation>
    </message>
    <message>
        <source>It is a rocpd database, which contains all environment variables of the profiled program.</source>
        <translation>Es ist eine rocpd-Datenbank, die alle Umgebungsvariablen des gemessenen Programms enthält.</translation>
    </message>
    <message>
        <source>This is the evidence packet of %1. Start with %2. To verify the files, run: sha256sum -c %3</source>
        <translation>Dies ist das Nachweisdossier von %1. Beginnen Sie mit %2. Zum Prüfen der Dateien führen Sie aus: sha256sum -c %3</translation>
    </message>
    <message>
        <source>Filtered: %1. The patch and the diagnostics cover the whole project.</source>
        <translation>Gefiltert: %1. Der Patch und die Diagnosen betreffen das ganze Projekt.</translation>
    </message>
    <message>
        <source>Nothing needed masking in the other files.</source>
        <translation>In den übrigen Dateien musste nichts maskiert werden.</translation>
    </message>
    <message>
        <source>What was masked in the other files:</source>
        <translation>In den übrigen Dateien wurde maskiert:</translation>
    </message>
    <message numerus="yes">
        <source>Some locations, steps or fixes are left out of %n result(s); the property left_out counts them. The JSON export has them all.</source>
        <translation>
            <numerusform>Bei %n Ergebnis sind einige Stellen, Schritte oder Fixes ausgelassen; die Eigenschaft left_out zählt sie. Der JSON-Export enthält alle.</numerusform>
            <numerusform>Bei %n Ergebnissen sind einige Stellen, Schritte oder Fixes ausgelassen; die Eigenschaft left_out zählt sie. Der JSON-Export enthält alle.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n more unit(s) could not be fully examined.</source>
        <translation>
            <numerusform>%n weitere Einheit konnte nicht vollständig untersucht werden.</numerusform>
            <numerusform>%n weitere Einheiten konnten nicht vollständig untersucht werden.</numerusform>
        </translation>
    </message>
    <message>
        <source>Units: %1. Also source strings and standalone headers: %2</source>
        <translation>Einheiten: %1. Dazu Quelltext-Strings und eigenständige Header: %2</translation>
    </message>
    <message numerus="yes">
        <source>%n recognised call(s)</source>
        <translation>
            <numerusform>%n erkannter Aufruf</numerusform>
            <numerusform>%n erkannte Aufrufe</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n replacement(s)</source>
        <translation>
            <numerusform>%n Ersetzung</numerusform>
            <numerusform>%n Ersetzungen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n unsupported use(s) of %1</source>
        <translation>
            <numerusform>%n nicht unterstützte Verwendung (%1)</numerusform>
            <numerusform>%n nicht unterstützte Verwendungen (%1)</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n name(s)</source>
        <translation>
            <numerusform>%n Name</numerusform>
            <numerusform>%n Namen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n unknown identifier(s)</source>
        <translation>
            <numerusform>%n unbekannter Bezeichner</numerusform>
            <numerusform>%n unbekannte Bezeichner</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n parse failure(s)</source>
        <translation>
            <numerusform>%n Parse-Fehler</numerusform>
            <numerusform>%n Parse-Fehler</numerusform>
        </translation>
    </message>
    <message>
        <source>Special paths: %1</source>
        <translation>Sonderpfade: %1</translation>
    </message>
    <message numerus="yes">
        <source>Check for %1, %n unit(s): %2 (%3: %4)</source>
        <translation>
            <numerusform>Prüfung für %1, %n Einheit: %2 (%3: %4)</numerusform>
            <numerusform>Prüfung für %1, %n Einheiten: %2 (%3: %4)</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n CUDA unit(s)</source>
        <translation>
            <numerusform>%n CUDA-Einheit</numerusform>
            <numerusform>%n CUDA-Einheiten</numerusform>
        </translation>
    </message>
    <message>
        <source>Compiled with %1 and the HIP %2 headers. Fixes applied: %3</source>
        <translation>Kompiliert mit %1 und den Headern von HIP %2. Angewendete Fixes: %3</translation>
    </message>
    <message numerus="yes">
        <source>The errors come from %n finding(s). The first column counts the affected units:</source>
        <translation>
            <numerusform>Die Fehler gehen auf %n Befund zurück. Die erste Spalte zählt die betroffenen Einheiten:</numerusform>
            <numerusform>Die Fehler gehen auf %n Befunde zurück. Die erste Spalte zählt die betroffenen Einheiten:</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>In the port %1 (%n paired file(s)): %2. %3 only in the port.</source>
        <translation>
            <numerusform>In der Portierung %1 (%n gepaarte Datei): %2. %3 nur in der Portierung.</numerusform>
            <numerusform>In der Portierung %1 (%n gepaarte Dateien): %2. %3 nur in der Portierung.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n finding(s)</source>
        <translation>
            <numerusform>%n Befund</numerusform>
            <numerusform>%n Befunde</numerusform>
        </translation>
    </message>
    <message>
        <source>Imported %1 (%2) into the run &quot;%3&quot;.</source>
        <translation>%1 (%2) wurde in den Lauf „%3“ importiert.</translation>
    </message>
    <message numerus="yes">
        <source>Imported %n benchmark(s) from %1 (%2) into the run &quot;%3&quot;.</source>
        <translation>
            <numerusform>%n Benchmark aus %1 (%2) in den Lauf „%3“ importiert.</numerusform>
            <numerusform>%n Benchmarks aus %1 (%2) in den Lauf „%3“ importiert.</numerusform>
        </translation>
    </message>
    <message>
        <source>The run &quot;%1&quot; cannot be compared until these fields are set: %2.</source>
        <translation>Der Lauf „%1“ lässt sich erst vergleichen, wenn diese Felder gesetzt sind: %2.</translation>
    </message>
    <message>
        <source>In the run &quot;%1&quot;, the earlier %2 now counts only for what was not measured again.</source>
        <translation>Im Lauf „%1“ zählt die frühere Datei %2 nur noch für das, was nicht erneut gemessen wurde.</translation>
    </message>
    <message>
        <source>%1 replaces the earlier file of that name in the run &quot;%2&quot;.</source>
        <translation>%1 ersetzt die frühere Datei dieses Namens im Lauf „%2“.</translation>
    </message>
    <message>
        <source>%1 cannot be added to the run &quot;%3&quot;, which has %2. %4 Import it into a separate run.</source>
        <translation>%1 kann dem Lauf „%3“, der %2 enthält, nicht hinzugefügt werden. %4 Importieren Sie die Datei in einen eigenen Lauf.</translation>
    </message>
    <message>
        <source>%1 has %2 results, but the run &quot;%3&quot; has %4 results. Import each GPU&apos;s results into a separate run.</source>
        <translation>%1 enthält %2-Ergebnisse, der Lauf „%3“ aber %4-Ergebnisse. Importieren Sie die Ergebnisse jeder GPU in einen eigenen Lauf.</translation>
    </message>
    <message>
        <source>%1 comes from a profiler for %2 GPUs, so the run counts as %2, although its GPU is given as %3.</source>
        <translation>%1 stammt von einem Profiler für %2-GPUs, daher zählt der Lauf als %2-Lauf, obwohl als GPU %3 angegeben ist.</translation>
    </message>
    <message>
        <source>%1 gives its %2 as &quot;%3&quot;. The run uses the value that you gave, &quot;%4&quot;.</source>
        <translation>%1 nennt als %2 „%3“. Der Lauf verwendet den von Ihnen angegebenen Wert „%4“.</translation>
    </message>
    <message>
        <source>Skipped %1, for which Portside has no target data.</source>
        <translation>%1 wurde übersprungen, da Portside dafür keine Zieldaten hat.</translation>
    </message>
    <message>
        <source>The catalog is now %1 instead of %2.</source>
        <translation>Der Katalog ist jetzt %1 statt %2.</translation>
    </message>
    <message numerus="yes">
        <source>Read %n custom mapping(s). The project now has %1.</source>
        <translation>
            <numerusform>%n eigene Zuordnung gelesen. Das Projekt hat jetzt %1.</numerusform>
            <numerusform>%n eigene Zuordnungen gelesen. Das Projekt hat jetzt %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 now maps to %2 instead of %3.</source>
        <translation>%1 wird jetzt auf %2 statt auf %3 abgebildet.</translation>
    </message>
    <message>
        <source>HIPIFY tables</source>
        <translation>HIPIFY-Tabellen</translation>
    </message>
    <message>
        <source>HIPIFY statistics</source>
        <translation>HIPIFY-Statistik</translation>
    </message>
    <message>
        <source>Custom name mappings</source>
        <translation>Eigene Namenszuordnungen</translation>
    </message>
    <message numerus="yes">
        <source>%n name(s) added, %1 removed, %2 with a different HIP equivalent, %3 with different versions or roc names.</source>
        <translation>
            <numerusform>%n Name hinzugefügt, %1 entfernt, %2 mit anderem HIP-Äquivalent, %3 mit anderen Versionen oder roc-Namen.</numerusform>
            <numerusform>%n Namen hinzugefügt, %1 entfernt, %2 mit anderem HIP-Äquivalent, %3 mit anderen Versionen oder roc-Namen.</numerusform>
        </translation>
    </message>
    <message>
        <source>No table was imported for %1, so those mappings still come from %2.</source>
        <translation>Für %1 wurde keine Tabelle importiert, daher stammen diese Zuordnungen weiterhin aus %2.</translation>
    </message>
    <message>
        <source>%1 contains no mappings.</source>
        <translation>%1 enthält keine Zuordnungen.</translation>
    </message>
    <message>
        <source>Imported %1 into the test run &quot;%2&quot;: %3.</source>
        <translation>%1 wurde in den Testlauf „%2“ importiert: %3.</translation>
    </message>
    <message numerus="yes">
        <source>Added %n link(s) from its tests to findings.</source>
        <translation>
            <numerusform>%n Verknüpfung von seinen Tests zu Befunden hinzugefügt.</numerusform>
            <numerusform>%n Verknüpfungen von seinen Tests zu Befunden hinzugefügt.</numerusform>
        </translation>
    </message>
    <message>
        <source>The run names no NVIDIA or AMD GPU, so its passes count neither for the validation matrix nor for the CUDA fallback.</source>
        <translation>Der Lauf nennt keine NVIDIA- oder AMD-GPU, daher zählen seine bestandenen Tests weder für die Validierungsmatrix noch für den CUDA-Fallback.</translation>
    </message>
    <message>
        <source>%1 is %2 MiB, which is too large for a %3 import. Is it the right file?</source>
        <translation>%1 ist mit %2 MiB zu groß für einen Import der Art %3. Ist es die richtige Datei?</translation>
    </message>
    <message>
        <source>%1 is not a table of results: it has no line breaks.</source>
        <translation>%1 ist keine Ergebnistabelle: Die Datei enthält keine Zeilenumbrüche.</translation>
    </message>
    <message>
        <source>%1 is not a Portside JSON export, or it is truncated.</source>
        <translation>%1 ist kein JSON-Export von Portside oder ist abgeschnitten.</translation>
    </message>
    <message>
        <source>Unknown (no git commit was found)</source>
        <translation>Unbekannt (kein git-Commit gefunden)</translation>
    </message>
    <message>
        <source>%1
Only the findings that match this filter are listed and counted.</source>
        <translation>%1
Nur Befunde, die zu diesem Filter passen, werden aufgeführt und gezählt.</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>No finding matches the filter.</source>
        <translation>Kein Befund passt zum Filter.</translation>
    </message>
    <message>
        <source>Units that were not fully examined</source>
        <translation>Nicht vollständig untersuchte Einheiten</translation>
    </message>
    <message numerus="yes">
        <source>Clang did not parse %n source or header file(s), so only tokens were examined there.</source>
        <translation>
            <numerusform>Clang hat %n Quell- oder Header-Datei nicht geparst, daher wurden dort nur Token untersucht.</numerusform>
            <numerusform>Clang hat %n Quell- oder Header-Dateien nicht geparst, daher wurden dort nur Token untersucht.</numerusform>
        </translation>
    </message>
    <message>
        <source>Special paths: generated, vendored, binary-only, unbuilt or excluded</source>
        <translation>Sonderpfade: generiert, Fremdcode, nur binär, nicht gebaut oder ausgeschlossen</translation>
    </message>
    <message>
        <source>Path|Reason</source>
        <translation>Pfad|Grund</translation>
    </message>
    <message>
        <source>Blocked since; when to revisit</source>
        <translation>Blockiert seit; Wiedervorlage</translation>
    </message>
    <message>
        <source>Suggested, not yet decided</source>
        <translation>Vorgeschlagen, noch nicht entschieden</translation>
    </message>
    <message>
        <source>No condition for revisiting is set.</source>
        <translation>Es ist keine Bedingung für die Wiedervorlage festgelegt.</translation>
    </message>
    <message>
        <source>Dependency|Kind|Candidate|Names used|Gaps|Release and licence</source>
        <translation>Abhängigkeit|Art|Kandidat|Verwendete Namen|Lücken|Release und Lizenz</translation>
    </message>
    <message>
        <source>Dependency|Names with no HIP equivalent</source>
        <translation>Abhängigkeit|Namen ohne HIP-Äquivalent</translation>
    </message>
    <message>
        <source>A candidate is a replacement to evaluate. It may not give the same results or speed.</source>
        <translation>Ein Kandidat ist ein Ersatz, der noch zu evaluieren ist. Ergebnisse und Geschwindigkeit können abweichen.</translation>
    </message>
    <message>
        <source>Compile check for each target</source>
        <translation>Kompilierprüfung für jedes Ziel</translation>
    </message>
    <message>
        <source>Compiled with %1 and the HIP %2 headers. Fixes applied: %3.</source>
        <translation>Kompiliert mit %1 und den Headern von HIP %2. Angewendete Fixes: %3.</translation>
    </message>
    <message>
        <source>Tools used by the scan</source>
        <translation>Vom Scan verwendete Tools</translation>
    </message>
    <message>
        <source>Failed unit|Target|First error</source>
        <translation>Fehlgeschlagene Einheit|Ziel|Erster Fehler</translation>
    </message>
    <message>
        <source>Closed numerical findings</source>
        <translation>Geschlossene numerische Befunde</translation>
    </message>
    <message>
        <source>Unit|A translation unit: one file with one compile command. The required units are the compilation database&apos;s entries inside the repository, plus the CUDA sources that it omits.</source>
        <translation>Einheit|Eine Übersetzungseinheit: eine Datei mit einem Kompilierbefehl. Erforderlich sind die Einträge der Kompilierdatenbank innerhalb des Repositorys sowie die CUDA-Quellen, die darin fehlen.</translation>
    </message>
    <message>
        <source>Examined|Parsed by Clang without errors, using its real compile command. A partial unit had errors, guessed options or no CUDA toolkit.</source>
        <translation>Untersucht|Von Clang mit dem echten Kompilierbefehl fehlerfrei geparst. Eine partielle Einheit hatte Fehler, geratene Optionen oder kein CUDA-Toolkit.</translation>
    </message>
    <message>
        <source>Finding|One dependency or behaviour that needs one decision, however many locations share it. The number of findings does not measure the work.</source>
        <translation>Befund|Eine Abhängigkeit oder ein Verhalten, wofür eine Entscheidung nötig ist, gleich wie viele Stellen betroffen sind. Die Zahl der Befunde ist kein Maß für den Aufwand.</translation>
    </message>
    <message>
        <source>Open|Neither resolved nor gone. This includes findings in progress, and those whose code, compiler options or pinned versions changed after they were resolved.</source>
        <translation>Offen|Weder erledigt noch entfallen. Dazu zählen Befunde in Arbeit und solche, deren Code, Compileroptionen oder fixierte Versionen sich nach der Erledigung geändert haben.</translation>
    </message>
    <message>
        <source>Resolved|Closed with evidence, or marked as an accepted risk or a false positive with a reason.</source>
        <translation>Erledigt|Mit Nachweis geschlossen oder mit Begründung als akzeptiertes Risiko oder Fehlalarm eingestuft.</translation>
    </message>
    <message>
        <source>Gone|Its code was deleted, or a scan that was at least as thorough no longer reports it. Gone findings are not in the tables.</source>
        <translation>Entfallen|Sein Code wurde gelöscht, oder ein mindestens ebenso gründlicher Scan meldet ihn nicht mehr. Entfallene Befunde stehen nicht in den Tabellen.</translation>
    </message>
    <message>
        <source>Blocker|An open finding whose class is &quot;currently blocked&quot;. For an unclassified finding, the suggested class counts.</source>
        <translation>Blocker|Ein offener Befund der Klasse „derzeit blockiert“. Bei einem unklassifizierten Befund zählt die vorgeschlagene Klasse.</translation>
    </message>
    <message>
        <source>Silently wrong|The code compiles for the target, but can give different results without any error.</source>
        <translation>Unbemerkt falsch|Der Code kompiliert für das Ziel, kann aber ohne jede Fehlermeldung andere Ergebnisse liefern.</translation>
    </message>
    <message>
        <source>Suggested|The class that Portside&apos;s rule proposes. It is never counted as a person&apos;s decision.</source>
        <translation>Vorgeschlagen|Die Klasse, die die Regel von Portside vorschlägt. Sie zählt nie als Entscheidung einer Person.</translation>
    </message>
    <message>
        <source>No evidence|Nothing in the project shows whether the condition holds. It is never counted as met.</source>
        <translation>Kein Nachweis|Nichts im Projekt zeigt, ob die Bedingung gilt. Sie wird nie als erfüllt gezählt.</translation>
    </message>
    <message>
        <source>Run details</source>
        <translation>Details der Läufe</translation>
    </message>
    <message>
        <source>Showing %1 of %2. The procurement packet lists them all in full.</source>
        <translation>Gezeigt werden %1 von %2. Das Beschaffungsdossier führt alle vollständig auf.</translation>
    </message>
    <message>
        <source>Finding|Reason|Owner</source>
        <translation>Befund|Grund|Zuständig</translation>
    </message>
    <message>
        <source>%1 Each finding needs one decision; their number does not measure the work.</source>
        <translation>%1 Jeder Befund braucht eine Entscheidung; ihre Zahl ist kein Maß für den Aufwand.</translation>
    </message>
    <message>
        <source>Not translated: the file has changed</source>
        <translation>Nicht übersetzt: Die Datei hat sich geändert</translation>
    </message>
    <message numerus="yes">
        <source>… (%n more character(s))</source>
        <translation>
            <numerusform>… (%n weiteres Zeichen)</numerusform>
            <numerusform>… (%n weitere Zeichen)</numerusform>
        </translation>
    </message>
    <message>
        <source>Fix (%1): %2</source>
        <translation>Fix (%1): %2</translation>
    </message>
    <message numerus="yes">
        <source>%n open finding(s)</source>
        <translation>
            <numerusform>%n offener Befund</numerusform>
            <numerusform>%n offene Befunde</numerusform>
        </translation>
    </message>
    <message>
        <source>The repository was not found at %1. The findings will be updated by the next scan.</source>
        <translation>Das Repository wurde unter %1 nicht gefunden. Der nächste Scan aktualisiert die Befunde.</translation>
    </message>
    <message>
        <source>%1: everything is recorded.</source>
        <translation>%1: Alles ist erfasst.</translation>
    </message>
    <message>
        <source>The pinned AMD GPU does not match the targets. %1</source>
        <translation>Die fixierte AMD-GPU passt nicht zu den Zielen. %1</translation>
    </message>
    <message numerus="yes">
        <source>Examined %1 of %n unit(s).</source>
        <translation>
            <numerusform>%1 von %n Einheit untersucht.</numerusform>
            <numerusform>%1 von %n Einheiten untersucht.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 That does not count %n excluded unit(s).</source>
        <translation>
            <numerusform>%1 Nicht mitgezählt ist %n ausgeschlossene Einheit.</numerusform>
            <numerusform>%1 Nicht mitgezählt sind %n ausgeschlossene Einheiten.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 of %n unit(s) failed to compile for %2.</source>
        <translation>
            <numerusform>Bei %1 von %n Einheit ist das Kompilieren für %2 fehlgeschlagen.</numerusform>
            <numerusform>Bei %1 von %n Einheiten ist das Kompilieren für %2 fehlgeschlagen.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The check for %2 has not run on %1 of %n unit(s).</source>
        <translation>
            <numerusform>Die Prüfung für %2 ist bei %1 von %n Einheit nicht gelaufen.</numerusform>
            <numerusform>Die Prüfung für %2 ist bei %1 von %n Einheiten nicht gelaufen.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 of %n unit(s) compiled for %2, but with all fixes applied, accepted or not.</source>
        <translation>
            <numerusform>%1 von %n Einheit für %2 kompiliert, jedoch mit allen Fixes, ob angenommen oder nicht.</numerusform>
            <numerusform>%1 von %n Einheiten für %2 kompiliert, jedoch mit allen Fixes, ob angenommen oder nicht.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 of %n unit(s) compiled for %2.</source>
        <translation>
            <numerusform>%1 von %n Einheit für %2 kompiliert.</numerusform>
            <numerusform>%1 von %n Einheiten für %2 kompiliert.</numerusform>
        </translation>
    </message>
    <message>
        <source>No acceptance criterion covers a run on %1.</source>
        <translation>Kein Abnahmekriterium deckt einen Lauf auf %1 ab.</translation>
    </message>
    <message numerus="yes">
        <source>%n silently wrong finding(s) still open.</source>
        <translation>
            <numerusform>%n unbemerkt falscher Befund ist noch offen.</numerusform>
            <numerusform>%n unbemerkt falsche Befunde sind noch offen.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n blocker(s) still open.</source>
        <translation>
            <numerusform>%n Blocker ist noch offen.</numerusform>
            <numerusform>%n Blocker sind noch offen.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n deployment finding(s) still open.</source>
        <translation>
            <numerusform>%n Deployment-Befund ist noch offen.</numerusform>
            <numerusform>%n Deployment-Befunde sind noch offen.</numerusform>
        </translation>
    </message>
    <message>
        <source>--fail-on cannot be &quot;%1&quot;. Give one or more of: %2.</source>
        <translation>--fail-on kann nicht „%1“ sein. Geben Sie einen oder mehrere dieser Werte an: %2.</translation>
    </message>
    <message>
        <source>%1 is a filtered export, so every finding that it omits would count as new. Export it without a filter.</source>
        <translation>%1 ist ein gefilterter Export, daher würde jeder darin fehlende Befund als neu gelten. Exportieren Sie ohne Filter.</translation>
    </message>
    <message numerus="yes">
        <source>%n finding(s).</source>
        <translation>
            <numerusform>%n Befund.</numerusform>
            <numerusform>%n Befunde.</numerusform>
        </translation>
    </message>
    <message>
        <source>Give --baseline to identify new findings.</source>
        <translation>Geben Sie --baseline an, um neue Befunde zu erkennen.</translation>
    </message>
    <message>
        <source>%1 was not examined. %2 Then scan again, or exclude it if it holds nothing to port.</source>
        <translation>%1 wurde nicht untersucht. %2 Scannen Sie dann erneut, oder schließen Sie den Pfad aus, wenn er nichts zu Portierendes enthält.</translation>
    </message>
    <message numerus="yes">
        <source>The last scan could not see the code of %n open finding(s). Check it out and scan again, or resolve what no longer matters.</source>
        <translation>
            <numerusform>Der letzte Scan konnte den Code von %n offenen Befund nicht sehen. Checken Sie ihn aus und scannen Sie erneut, oder erledigen Sie, was keine Rolle mehr spielt.</numerusform>
            <numerusform>Der letzte Scan konnte den Code von %n offenen Befunden nicht sehen. Checken Sie ihn aus und scannen Sie erneut, oder erledigen Sie, was keine Rolle mehr spielt.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n finding(s), all open.</source>
        <translation>
            <numerusform>%n Befund, offen.</numerusform>
            <numerusform>%n Befunde, alle offen.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n finding(s): %1 open, %2 resolved, %3 gone.</source>
        <translation>
            <numerusform>%n Befund: %1 offen, %2 erledigt, %3 entfallen.</numerusform>
            <numerusform>%n Befunde: %1 offen, %2 erledigt, %3 entfallen.</numerusform>
        </translation>
    </message>
    <message>
        <source>Condition|State|Reason</source>
        <translation>Bedingung|Zustand|Grund</translation>
    </message>
    <message>
        <source>Accepted risks (counted as resolved)</source>
        <translation>Akzeptierte Risiken (zählen als erledigt)</translation>
    </message>
    <message>
        <source>Criterion|Benchmark|State|Reason</source>
        <translation>Kriterium|Benchmark|Zustand|Grund</translation>
    </message>
    <message>
        <source>Cannot create the project %1: its folder cannot be created.</source>
        <translation>Das Projekt %1 kann nicht erstellt werden: Sein Ordner lässt sich nicht anlegen.</translation>
    </message>
    <message>
        <source>%1 has no finished scan. Run portside scan first.</source>
        <translation>%1 enthält keinen fertigen Scan. Führen Sie zuerst portside scan aus.</translation>
    </message>
    <message>
        <source>This is not the repository that was scanned last time. %1 Earlier findings that are missing from it are marked as not examined, and stay open until they are resolved.</source>
        <translation>Dies ist nicht das zuletzt gescannte Repository. %1 Frühere Befunde, die darin fehlen, werden als nicht untersucht markiert und bleiben offen, bis sie erledigt werden.</translation>
    </message>
    <message>
        <source>This file is stored only in the project of the person who attached it. Its SHA-256 is %1.</source>
        <translation>Diese Datei ist nur im Projekt der Person gespeichert, die sie angehängt hat. Ihr SHA-256 ist %1.</translation>
    </message>
    <message>
        <source>%1 is empty, but earlier scans found sources there. Check them out, or mount their volume.</source>
        <translation>%1 ist leer, aber frühere Scans haben dort Quellen gefunden. Checken Sie sie aus, oder hängen Sie ihr Volume ein.</translation>
    </message>
    <message>
        <source>%1 is not the repository that this project scanned, at %2. %3</source>
        <translation>%1 ist nicht das Repository, das dieses Projekt unter %2 gescannt hat. %3</translation>
    </message>
    <message>
        <source>%1 is in project format %2, but this Portside reads only up to format %3. Open it with a later release.</source>
        <translation>%1 hat das Projektformat %2, dieses Portside liest aber nur bis Format %3. Öffnen Sie das Projekt mit einer neueren Version.</translation>
    </message>
    <message>
        <source>A run needs a unique name.</source>
        <translation>Ein Lauf braucht einen eindeutigen Namen.</translation>
    </message>
    <message>
        <source>%1 The run does not say that its GPU is %2. Record its GPU.</source>
        <translation>%1 Der Lauf gibt nicht an, dass seine GPU %2 ist. Erfassen Sie seine GPU.</translation>
    </message>
    <message>
        <source>The runs have different launch counts. %1 %2</source>
        <translation>Die Läufe unterscheiden sich in der Zahl der Kernel-Starts. %1 %2</translation>
    </message>
    <message>
        <source>%1: the figure was not recorded, or there are too few samples for it.</source>
        <translation>%1: Die Kennzahl wurde nicht erfasst, oder es gibt dafür zu wenige Messwerte.</translation>
    </message>
    <message>
        <source>%1: %2, but the confidence interval from %3 to %4 includes the limit.</source>
        <translation>%1: %2, aber das Konfidenzintervall von %3 bis %4 schließt den Grenzwert ein.</translation>
    </message>
    <message>
        <source>No run named %1 has a measurement that the criterion applies to.</source>
        <translation>Kein Lauf namens %1 hat eine Messung, für die das Kriterium gilt.</translation>
    </message>
    <message>
        <source>No AMD run has a measurement that the criterion applies to.</source>
        <translation>Kein AMD-Lauf hat eine Messung, für die das Kriterium gilt.</translation>
    </message>
    <message>
        <source>No run on %1 has a measurement that the criterion applies to. Runs on %2 do not count for it.</source>
        <translation>Kein Lauf auf %1 hat eine Messung, für die das Kriterium gilt. Läufe auf %2 zählen dafür nicht.</translation>
    </message>
    <message>
        <source>The run is from %1, which is not known to be %2.</source>
        <translation>Der Lauf stammt von %1, und diese GPU ist nicht als %2 bekannt.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a valid criterion. Write it like &quot;at most 1.2 times the baseline&quot;, &quot;p99 under 50 ms&quot; or &quot;throughput at least 900 tokens/s&quot;.</source>
        <translation>„%1“ ist kein gültiges Kriterium. Schreiben Sie es auf Englisch, etwa „at most 1.2 times the baseline“, „p99 under 50 ms“ oder „throughput at least 900 tokens/s“.</translation>
    </message>
    <message>
        <source>Both contain %1, without a count by which to combine them.</source>
        <translation>Beide enthalten %1, aber ohne eine Anzahl, mit der sich die Werte zusammenführen ließen.</translation>
    </message>
    <message>
        <source>The run %1 gives its GPU as %2, but %3 was measured on %4. Correct the run&apos;s GPU.</source>
        <translation>Der Lauf %1 nennt als GPU %2, aber %3 wurde auf %4 gemessen. Korrigieren Sie die GPU des Laufs.</translation>
    </message>
    <message>
        <source>The accuracy result of %1 is &quot;%2&quot;, not &quot;passed&quot;.</source>
        <translation>Das Genauigkeitsergebnis von %1 ist „%2“ und nicht „passed“.</translation>
    </message>
    <message>
        <source>NVIDIA or AMD, if the GPU&apos;s name does not show it</source>
        <translation>NVIDIA oder AMD, falls es nicht aus dem Namen der GPU hervorgeht</translation>
    </message>
    <message>
        <source>What was timed, if the file does not say: kernel, program or service</source>
        <translation>Was gemessen wurde, falls die Datei es nicht angibt: kernel, program oder service</translation>
    </message>
    <message>
        <source>The workload&apos;s name, the same for each run of it</source>
        <translation>Der Name des Workloads, bei jedem seiner Läufe derselbe</translation>
    </message>
    <message>
        <source>Concurrent requests or streams</source>
        <translation>Gleichzeitige Anfragen oder Streams</translation>
    </message>
    <message>
        <source>The accuracy that the output had to reach</source>
        <translation>Die Genauigkeit, die die Ausgabe erreichen musste</translation>
    </message>
    <message>
        <source>The effort that the tuning took</source>
        <translation>Der Aufwand für das Tuning</translation>
    </message>
    <message>
        <source>Cumulative share of samples</source>
        <translation>Kumulierter Anteil der Messwerte</translation>
    </message>
    <message>
        <source>These runs have no samples or percentiles. Import a trace, as a summary of means has neither.</source>
        <translation>Diese Läufe haben weder Einzelmesswerte noch Perzentile. Importieren Sie einen Trace, da eine Zusammenfassung von Mittelwerten keines von beiden enthält.</translation>
    </message>
    <message>
        <source>The ratio compares the medians.</source>
        <translation>Das Verhältnis vergleicht die Mediane.</translation>
    </message>
    <message>
        <source>This run has no times. The table shows its other results.</source>
        <translation>Dieser Lauf enthält keine Zeiten. Die Tabelle zeigt seine übrigen Ergebnisse.</translation>
    </message>
    <message>
        <source>Time relative to the baseline (above 1 is slower)</source>
        <translation>Zeit relativ zur Baseline (über 1 ist langsamer)</translation>
    </message>
    <message>
        <source>These runs have no comparable benchmark. The table gives the reason for each.</source>
        <translation>Diese Läufe haben keinen vergleichbaren Benchmark. Die Tabelle nennt jeweils den Grund.</translation>
    </message>
    <message>
        <source>The ridge point is at %1 FLOP/B.</source>
        <translation>Der Knickpunkt liegt bei %1 FLOP/B.</translation>
    </message>
    <message>
        <source>Arithmetic intensity (FLOP/B)</source>
        <translation>Arithmetische Intensität (FLOP/B)</translation>
    </message>
    <message>
        <source>Benchmark|Run|FLOP/B|Speed|Traffic|Bound by|Share of ceiling</source>
        <translation>Benchmark|Lauf|FLOP/B|Leistung|Datenverkehr|Begrenzt durch|Anteil an Obergrenze</translation>
    </message>
    <message numerus="yes">
        <source>The plot omits %n benchmark(s) with no FLOPs or no memory traffic.</source>
        <translation>
            <numerusform>Im Plot fehlt %n Benchmark ohne FLOPs oder ohne Speicherverkehr.</numerusform>
            <numerusform>Im Plot fehlen %n Benchmarks ohne FLOPs oder ohne Speicherverkehr.</numerusform>
        </translation>
    </message>
    <message>
        <source>This run has no times or throughputs.</source>
        <translation>Dieser Lauf enthält weder Zeiten noch Durchsätze.</translation>
    </message>
    <message>
        <source>Run|Figure|Ratio to previous run|Verdict|Date|GPU|Commit|95% interval|Samples|Remark</source>
        <translation>Lauf|Kennzahl|Verhältnis zum vorigen Lauf|Urteil|Datum|GPU|Commit|95%-Intervall|Messwerte|Anmerkung</translation>
    </message>
    <message>
        <source>with matching runs</source>
        <translation>mit passenden Läufen</translation>
    </message>
    <message>
        <source>no, missing: %1</source>
        <translation>nein, es fehlt: %1</translation>
    </message>
    <message>
        <source>No.|Criterion|Benchmark|State|Run|Baseline|Reason</source>
        <translation>Nr.|Kriterium|Benchmark|Zustand|Lauf|Baseline|Grund</translation>
    </message>
    <message>
        <source>It contains several BabelStream runs. Import each from a file of its own.</source>
        <translation>Die Datei enthält mehrere BabelStream-Läufe. Importieren Sie jeden aus einer eigenen Datei.</translation>
    </message>
    <message>
        <source>BabelStream&apos;s output is cut short: it has no runtime or no bandwidth.</source>
        <translation>Die Ausgabe von BabelStream ist abgeschnitten: Die Laufzeit oder die Bandbreite fehlt.</translation>
    </message>
    <message>
        <source>Times with fewer than three significant digits were ignored, and the bandwidths are compared instead.</source>
        <translation>Zeiten mit weniger als drei signifikanten Stellen wurden ignoriert; stattdessen werden die Bandbreiten verglichen.</translation>
    </message>
    <message>
        <source>Its array size has too few digits to derive the bytes moved. Run BabelStream with --csv.</source>
        <translation>Die Array-Größe hat zu wenige Stellen, um die übertragenen Bytes abzuleiten. Führen Sie BabelStream mit --csv aus.</translation>
    </message>
    <message numerus="yes">
        <source>Copies and memsets are not kernels: left out %n call(s).</source>
        <translation>
            <numerusform>Kopien und Memsets sind keine Kernel: %n Aufruf ausgelassen.</numerusform>
            <numerusform>Kopien und Memsets sind keine Kernel: %n Aufrufe ausgelassen.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Copies and memsets are not kernels: left out %n call(s), %1 in all.</source>
        <translation>
            <numerusform>Kopien und Memsets sind keine Kernel: %n Aufruf ausgelassen, insgesamt %1.</numerusform>
            <numerusform>Kopien und Memsets sind keine Kernel: %n Aufrufe ausgelassen, insgesamt %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>Its counters cover only part of the memory traffic, so the bytes moved are unknown. Import the passes that count reads and writes together, into one named run.</source>
        <translation>Die Zähler erfassen nur einen Teil des Speicherverkehrs, daher sind die übertragenen Bytes unbekannt. Importieren Sie die Durchläufe, die Lese- und Schreibzugriffe zählen, gemeinsam in einen benannten Lauf.</translation>
    </message>
    <message>
        <source>On gfx950, FETCH_SIZE is half of what was read in ROCm 7.2 and earlier, and this file does not say how it was derived, so the bytes moved are unknown. Import the rocpd database, or collect TCC_EA0_RDREQ_32B_sum, TCC_EA0_RDREQ_64B_sum and TCC_EA0_RDREQ_128B_sum.</source>
        <translation>Auf gfx950 ist FETCH_SIZE bis einschließlich ROCm 7.2 nur die Hälfte des Gelesenen, und diese Datei gibt nicht an, wie der Wert abgeleitet wurde. Daher sind die übertragenen Bytes unbekannt. Importieren Sie die rocpd-Datenbank, oder erfassen Sie TCC_EA0_RDREQ_32B_sum, TCC_EA0_RDREQ_64B_sum und TCC_EA0_RDREQ_128B_sum.</translation>
    </message>
    <message>
        <source>Its counters do not distinguish 64-byte from 128-byte reads, so both count as a 128-byte cache line, and the bytes moved are an upper bound. For exact values, collect TCC_EA0_RDREQ_128B_sum on gfx950, or TCC_BUBBLE_sum on gfx942.</source>
        <translation>Die Zähler unterscheiden nicht zwischen Lesezugriffen mit 64 und 128 Byte. Daher zählen beide als Cache-Line mit 128 Byte, und die übertragenen Bytes sind eine Obergrenze. Erfassen Sie für genaue Werte TCC_EA0_RDREQ_128B_sum auf gfx950 oder TCC_BUBBLE_sum auf gfx942.</translation>
    </message>
    <message numerus="yes">
        <source>%1 failed in %2 of %n run(s). Failed runs are left out.</source>
        <translation>
            <numerusform>%1 ist in %2 von %n Lauf fehlgeschlagen. Fehlgeschlagene Läufe sind ausgelassen.</numerusform>
            <numerusform>%1 ist in %2 von %n Läufen fehlgeschlagen. Fehlgeschlagene Läufe sind ausgelassen.</numerusform>
        </translation>
    </message>
    <message>
        <source>Its average of %1 does not match its total and count, which give %2.</source>
        <translation>Der Mittelwert %1 passt nicht zu Summe und Anzahl, die %2 ergeben.</translation>
    </message>
    <message>
        <source>It contains statistics of API calls or copies, such as %1, not of kernels. Import the kernel statistics.</source>
        <translation>Die Datei enthält die Statistik von API-Aufrufen oder Kopien wie %1 und nicht die von Kerneln. Importieren Sie die Kernel-Statistik.</translation>
    </message>
    <message numerus="yes">
        <source>It has no duration for %n launch(es).</source>
        <translation>
            <numerusform>Für %n Kernel-Start fehlt die Dauer.</numerusform>
            <numerusform>Für %n Kernel-Starts fehlt die Dauer.</numerusform>
        </translation>
    </message>
    <message>
        <source>It contains several MLPerf summaries. Import each from a file of its own.</source>
        <translation>Die Datei enthält mehrere MLPerf-Zusammenfassungen. Importieren Sie jede aus einer eigenen Datei.</translation>
    </message>
    <message>
        <source>This MLPerf summary is cut short, or is not from a performance run.</source>
        <translation>Diese MLPerf-Zusammenfassung ist abgeschnitten oder stammt nicht von einem Performance-Lauf.</translation>
    </message>
    <message>
        <source>MLPerf reports the result as %1.</source>
        <translation>MLPerf meldet das Ergebnis als %1.</translation>
    </message>
    <message>
        <source>%1 is in &quot;%2&quot;, which is not a valid unit for it.</source>
        <translation>%1 ist in „%2“ angegeben, was dafür keine gültige Maßeinheit ist.</translation>
    </message>
    <message>
        <source>Its FLOPs count only %1, as it has no other counters.</source>
        <translation>Die FLOPs umfassen nur %1, da andere Zähler fehlen.</translation>
    </message>
    <message>
        <source>Tensor cores ran, but their work is not counted in its FLOPs. Collect it with --set roofline.</source>
        <translation>Tensor Cores waren aktiv, aber ihre Arbeit ist in den FLOPs nicht enthalten. Erfassen Sie sie mit --set roofline.</translation>
    </message>
    <message>
        <source>%1 is in &quot;%2&quot;, which is not a unit of time.</source>
        <translation>%1 ist in „%2“ angegeben, was keine Zeiteinheit ist.</translation>
    </message>
    <message>
        <source>%1 is in &quot;%2&quot;, which is not a rate such as GB/s.</source>
        <translation>%1 ist in „%2“ angegeben, was keine Rate wie GB/s ist.</translation>
    </message>
    <message>
        <source>The columns %1 and %2 have the same meaning.</source>
        <translation>Die Spalten %1 und %2 bedeuten dasselbe.</translation>
    </message>
    <message>
        <source>The time column is for single launches, but this row has a count or a mean. Rename the column to mean, or remove the count.</source>
        <translation>Die Spalte time ist für einzelne Starts gedacht, diese Zeile hat aber eine Anzahl oder einen Mittelwert. Benennen Sie die Spalte in mean um, oder entfernen Sie die Anzahl.</translation>
    </message>
    <message>
        <source>Its unit is &quot;%1&quot;, but the column title says &quot;%2&quot;.</source>
        <translation>Die Maßeinheit ist „%1“, im Spaltentitel steht aber „%2“.</translation>
    </message>
    <message>
        <source>The samples of %1 differ in %2. Map that column to a parameter or a run, or ignore it.</source>
        <translation>Die Messwerte von %1 unterscheiden sich in %2. Ordnen Sie diese Spalte einem Parameter oder einem Lauf zu, oder ignorieren Sie sie.</translation>
    </message>
    <message>
        <source>Its %1 is &quot;%2&quot;, but an earlier row of its run has &quot;%3&quot;. Give each run a name of its own in a run column.</source>
        <translation>%1 ist hier „%2“, in einer früheren Zeile desselben Laufs aber „%3“. Geben Sie jedem Lauf in einer Spalte run einen eigenen Namen.</translation>
    </message>
    <message>
        <source>%1 already has a row. Only samples in a time column may repeat. Distinguish the rows by a name, a size or a parameter.</source>
        <translation>%1 hat bereits eine Zeile. Nur Messwerte in einer Spalte time dürfen sich wiederholen. Unterscheiden Sie die Zeilen durch einen Namen, eine Größe oder einen Parameter.</translation>
    </message>
    <message>
        <source>These columns were ignored: %1.</source>
        <translation>Diese Spalten wurden ignoriert: %1.</translation>
    </message>
    <message>
        <source>This Nsight Systems report has no kernel times. Import its cuda_gpu_kern_sum report.</source>
        <translation>Dieser Bericht von Nsight Systems enthält keine Kernel-Zeiten. Importieren Sie den Bericht cuda_gpu_kern_sum.</translation>
    </message>
    <message>
        <source>This trace contains API calls or copies, but no kernels. Import the kernel_trace file.</source>
        <translation>Dieser Trace enthält API-Aufrufe oder Kopien, aber keine Kernel. Importieren Sie die Datei kernel_trace.</translation>
    </message>
    <message>
        <source>No row has all of the column titles %1.</source>
        <translation>Keine Zeile enthält alle Spaltentitel %1.</translation>
    </message>
    <message>
        <source>It contains statistics of ROCTX ranges, not of kernels. Import the kernel statistics.</source>
        <translation>Die Datei enthält die Statistik von ROCTX-Bereichen und nicht die von Kerneln. Importieren Sie die Kernel-Statistik.</translation>
    </message>
    <message>
        <source>It is a binary Nsight Compute report. Export it with ncu --import FILE --csv.</source>
        <translation>Es ist ein binärer Bericht von Nsight Compute. Exportieren Sie ihn mit ncu --import FILE --csv.</translation>
    </message>
    <message>
        <source>It is a binary Nsight Systems report. Export it with nsys stats --format csv.</source>
        <translation>Es ist ein binärer Bericht von Nsight Systems. Exportieren Sie ihn mit nsys stats --format csv.</translation>
    </message>
    <message>
        <source>It has more cells than the header. Put quotes around a cell that contains the separator.</source>
        <translation>Sie hat mehr Zellen als die Kopfzeile. Setzen Sie eine Zelle, die das Trennzeichen enthält, in Anführungszeichen.</translation>
    </message>
    <message numerus="yes">
        <source>Left out %n row(s) with only the first cell filled, starting at row %1.</source>
        <translation>
            <numerusform>Ab Zeile %1 wurde %n Zeile ausgelassen, in der nur die erste Zelle gefüllt ist.</numerusform>
            <numerusform>Ab Zeile %1 wurden %n Zeilen ausgelassen, in denen nur die erste Zelle gefüllt ist.</numerusform>
        </translation>
    </message>
    <message>
        <source>Row %1 is the total of the others, and was left out.</source>
        <translation>Zeile %1 ist die Summe der anderen und wurde ausgelassen.</translation>
    </message>
    <message>
        <source>This row contains units. Put each in its column&apos;s title, as in &quot;time (ms)&quot;, and remove the row.</source>
        <translation>Diese Zeile enthält Maßeinheiten. Schreiben Sie jede in den Titel ihrer Spalte, etwa „time (ms)“, und entfernen Sie die Zeile.</translation>
    </message>
    <message>
        <source>%1 is &quot;%2&quot;, and the file does not show whether that is a decimal or a thousands separator. Save it without thousands separators, or with a fourth decimal.</source>
        <translation>%1 ist „%2“, und die Datei lässt nicht erkennen, ob das ein Dezimal- oder ein Tausendertrennzeichen ist. Speichern Sie sie ohne Tausendertrennzeichen oder mit einer vierten Dezimalstelle.</translation>
    </message>
    <message>
        <source>Its table %1 has no column %2, so Portside does not know this version of rocpd. Export it with rocpd convert --output-format csv.</source>
        <translation>Die Tabelle %1 hat keine Spalte %2, Portside kennt diese Version von rocpd also nicht. Exportieren Sie die Datenbank mit rocpd convert --output-format csv.</translation>
    </message>
    <message>
        <source>The database is damaged or cut short (%1).</source>
        <translation>Die Datenbank ist beschädigt oder abgeschnitten (%1).</translation>
    </message>
    <message>
        <source>Dispatch %1 refers to a kernel that the database does not name.</source>
        <translation>Dispatch %1 verweist auf einen Kernel, den die Datenbank nicht nennt.</translation>
    </message>
    <message>
        <source>Its timestamps are corrupt: dispatch %1 starts at %2 and ends at %3.</source>
        <translation>Die Zeitstempel sind fehlerhaft: Dispatch %1 beginnt bei %2 und endet bei %3.</translation>
    </message>
    <message>
        <source>It is a database, but not one that rocprofv3 wrote. For Nsight Systems, export it with nsys stats --format csv. For rocprof, import the CSV files that it writes next to the database.</source>
        <translation>Es ist eine Datenbank, aber keine von rocprofv3. Stammt sie von Nsight Systems, exportieren Sie sie mit nsys stats --format csv. Stammt sie von rocprof, importieren Sie die CSV-Dateien, die es neben die Datenbank schreibt.</translation>
    </message>
    <message>
        <source>It contains no kernel dispatches. Run rocprofv3 with --kernel-trace.</source>
        <translation>Die Datei enthält keine Kernel-Dispatches. Führen Sie rocprofv3 mit --kernel-trace aus.</translation>
    </message>
    <message>
        <source>It is incomplete without %1: the profiler is still running, or was stopped. Wait for it to end, or have sqlite3 run VACUUM on the database.</source>
        <translation>Die Datenbank ist ohne %1 unvollständig: Der Profiler läuft noch oder wurde abgebrochen. Warten Sie, bis er fertig ist, oder führen Sie mit sqlite3 VACUUM auf der Datenbank aus.</translation>
    </message>
    <message>
        <source>Cannot open the database (%1).</source>
        <translation>Die Datenbank kann nicht geöffnet werden (%1).</translation>
    </message>
    <message>
        <source>It has a column for the start of each launch, but none for its end.</source>
        <translation>Es gibt eine Spalte für den Beginn jedes Kernel-Starts, aber keine für sein Ende.</translation>
    </message>
    <message>
        <source>Its timestamps are corrupt: the launch starts at %1 and ends at %2.</source>
        <translation>Die Zeitstempel sind fehlerhaft: Der Kernel beginnt bei %1 und endet bei %2.</translation>
    </message>
    <message>
        <source>Its timestamps are corrupt: every duration is zero.</source>
        <translation>Die Zeitstempel sind fehlerhaft: Jede Dauer ist null.</translation>
    </message>
    <message>
        <source>Its timestamps are corrupt: %1 was rounded to &quot;%2&quot;, as a spreadsheet does, so the durations are lost. Import the profiler&apos;s own file.</source>
        <translation>Die Zeitstempel sind fehlerhaft: %1 wurde auf „%2“ gerundet, wie es eine Tabellenkalkulation tut, daher sind die Dauern verloren. Importieren Sie die Originaldatei des Profilers.</translation>
    </message>
    <message>
        <source>It has no Dispatch_Id, so its counters cannot be assigned to launches.</source>
        <translation>Dispatch_Id fehlt, daher lassen sich die Zähler keinen Kernel-Starts zuordnen.</translation>
    </message>
    <message>
        <source>It needs both of the columns Counter_Name and Counter_Value.</source>
        <translation>Die Spalten Counter_Name und Counter_Value sind beide nötig.</translation>
    </message>
    <message numerus="yes">
        <source>Each ceiling is the highest across %n device(s).</source>
        <translation>
            <numerusform>Jede Obergrenze ist der Höchstwert über %n Device.</numerusform>
            <numerusform>Jede Obergrenze ist der Höchstwert über %n Devices.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 under the header &quot;%2&quot;</source>
        <translation>%1 unter der Kopfzeile „%2“</translation>
    </message>
    <message>
        <source>Declare the workload&apos;s tolerance first. A tolerance of zero requires equal values.</source>
        <translation>Legen Sie zuerst die Toleranz des Workloads fest. Die Toleranz null verlangt gleiche Werte.</translation>
    </message>
    <message>
        <source>The commas in %1 and %2 could mark decimals or separate two columns. Add a header line that names each column, or save them with decimal points.</source>
        <translation>Die Kommas in %1 und %2 könnten Dezimalstellen oder zwei Spalten trennen. Fügen Sie eine Kopfzeile hinzu, die jede Spalte benennt, oder speichern Sie die Dateien mit Dezimalpunkten.</translation>
    </message>
    <message>
        <source>Their rows differ: %1 has &quot;%2&quot; where %3 has &quot;%4&quot;. Sort both in the same order.</source>
        <translation>Ihre Zeilen unterscheiden sich: %1 hat „%2“, wo %3 „%4“ hat. Sortieren Sie beide gleich.</translation>
    </message>
    <message>
        <source>%1 is outside the tolerance of %2 in %3 of %4 values (%5 NaN or infinite). Largest error: %6, relative %7. Worst: %8.</source>
        <translation>%1 liegt gegenüber %2 bei %3 von %4 Werten außerhalb der Toleranz (%5 NaN oder unendlich). Größter Fehler: %6, relativ %7. Am schlechtesten: %8.</translation>
    </message>
    <message>
        <source>Its elements are not plain numbers. Save it as float32 or float64.</source>
        <translation>Die Elemente sind keine einfachen Zahlen. Speichern Sie das Array als float32 oder float64.</translation>
    </message>
    <message>
        <source>It contains several arrays. Save each to a file of its own.</source>
        <translation>Die Datei enthält mehrere Arrays. Speichern Sie jedes in einer eigenen Datei.</translation>
    </message>
    <message>
        <source>It contains no numbers.</source>
        <translation>Die Datei enthält keine Zahlen.</translation>
    </message>
    <message numerus="yes">
        <source>It has %n value(s), but the first row has %1.</source>
        <translation>
            <numerusform>Sie hat %n Wert, die erste Zeile aber %1.</numerusform>
            <numerusform>Sie hat %n Werte, die erste Zeile aber %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a number in the same notation as the others.</source>
        <translation>„%1“ ist keine Zahl in derselben Schreibweise wie die anderen.</translation>
    </message>
    <message>
        <source>Item|State|Justification</source>
        <translation>Punkt|Zustand|Begründung</translation>
    </message>
    <message>
        <source>%1 That was for the target %2, not for %3.</source>
        <translation>%1 Das galt für das Ziel %2, nicht für %3.</translation>
    </message>
    <message>
        <source>%1 That was with a different tolerance: %2.</source>
        <translation>%1 Das war mit einer anderen Toleranz: %2.</translation>
    </message>
    <message>
        <source>%1 That was with a different reference: %2.</source>
        <translation>%1 Das war mit einer anderen Referenz: %2.</translation>
    </message>
    <message>
        <source>%1 That was with a different precision mode: %2.</source>
        <translation>%1 Das war in einem anderen Präzisionsmodus: %2.</translation>
    </message>
    <message>
        <source>%1 That run does not say that its GPU is %2.</source>
        <translation>%1 Dieser Lauf gibt nicht an, dass seine GPU %2 ist.</translation>
    </message>
    <message numerus="yes">
        <source>%1: %2 of %n test(s) passed.</source>
        <translation>
            <numerusform>%1: %2 von %n Test bestanden.</numerusform>
            <numerusform>%1: %2 von %n Tests bestanden.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 was compared with a different tolerance (%2).</source>
        <translation>%1 wurde mit einer anderen Toleranz verglichen (%2).</translation>
    </message>
    <message>
        <source>Stating &quot;%1&quot; needs a note with the justification.</source>
        <translation>Die Angabe „%1“ braucht eine Notiz mit der Begründung.</translation>
    </message>
    <message>
        <source>Its evidence predates a change to its code, compiler options or pinned versions. Closing needs new evidence.</source>
        <translation>Der Nachweis stammt aus der Zeit vor einer Änderung von Code, Compileroptionen oder fixierten Versionen. Zum Schließen ist ein neuer Nachweis nötig.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is %2 evidence, which cannot close this finding (%3; %4). It needs a benchmark or a test.</source>
        <translation>„%1“ ist ein Nachweis der Art „%2“ und kann diesen Befund nicht schließen (%3; %4). Nötig ist ein Benchmark oder ein Test.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is %2 evidence, which cannot close this finding (%3; %4). It needs a test that ran.</source>
        <translation>„%1“ ist ein Nachweis der Art „%2“ und kann diesen Befund nicht schließen (%3; %4). Nötig ist ein ausgeführter Test.</translation>
    </message>
    <message>
        <source>None of its remaining evidence can close it.</source>
        <translation>Keiner der verbliebenen Nachweise kann ihn schließen.</translation>
    </message>
    <message>
        <source>Manual finding</source>
        <translation>Manueller Befund</translation>
    </message>
    <message>
        <source>Manual edit</source>
        <translation>Manuelle Änderung</translation>
    </message>
    <message>
        <source>It was resolved while it was gone, but its code is back in this scan.</source>
        <translation>Er wurde erledigt, als er entfallen war, aber sein Code ist in diesem Scan wieder da.</translation>
    </message>
    <message>
        <source>A reviewer&apos;s manual edit</source>
        <translation>Eine manuelle Änderung aus dem Review</translation>
    </message>
    <message>
        <source>%1 in %2, split from: %3</source>
        <translation>%1 in %2, abgetrennt von: %3</translation>
    </message>
    <message>
        <source>Only a finding that a scan reported with several occurrences can be split.</source>
        <translation>Nur ein Befund, den ein Scan mit mehreren Fundstellen gemeldet hat, lässt sich aufteilen.</translation>
    </message>
    <message>
        <source>%1 That was on another software stack. %2</source>
        <translation>%1 Das war auf einem anderen Software-Stack. %2</translation>
    </message>
    <message>
        <source>The test %1 was skipped in the run &quot;%2&quot;, which does not count as a pass.</source>
        <translation>Der Test %1 wurde im Lauf „%2“ übersprungen und gilt daher nicht als bestanden.</translation>
    </message>
    <message>
        <source>The test %1 was disabled in the run &quot;%2&quot;, which does not count as a pass.</source>
        <translation>Der Test %1 war im Lauf „%2“ deaktiviert und gilt daher nicht als bestanden.</translation>
    </message>
    <message>
        <source>The test %1 has only been run on NVIDIA GPUs.</source>
        <translation>Der Test %1 wurde nur auf NVIDIA-GPUs ausgeführt.</translation>
    </message>
    <message>
        <source>The test %1 has been run on %2, but not on a GPU that is known to be %3.</source>
        <translation>Der Test %1 wurde auf %2 ausgeführt, aber auf keiner GPU, die als %3 bekannt ist.</translation>
    </message>
    <message>
        <source>The architecture of %1 is unknown, so its results are not evidence for %2. Add the architecture to the name, as in &quot;%1 (%3)&quot;.</source>
        <translation>Die Architektur von %1 ist unbekannt, daher sind die Ergebnisse kein Nachweis für %2. Ergänzen Sie den Namen um die Architektur, etwa „%1 (%3)“.</translation>
    </message>
    <message>
        <source>%1 is %2, so its results are not evidence for %3.</source>
        <translation>%1 ist %2, daher sind die Ergebnisse kein Nachweis für %3.</translation>
    </message>
    <message>
        <source>%1 Give the results of a run that passed.</source>
        <translation>%1 Geben Sie die Ergebnisse eines bestandenen Laufs an.</translation>
    </message>
    <message>
        <source>The array %1 is outside its tolerance.</source>
        <translation>Das Array %1 liegt außerhalb seiner Toleranz.</translation>
    </message>
    <message>
        <source>%1 reports a failure: %2.</source>
        <translation>%1 meldet einen Fehlschlag: %2.</translation>
    </message>
    <message>
        <source>%1 shows no test that passed, or is truncated.</source>
        <translation>%1 zeigt keinen bestandenen Test oder ist abgeschnitten.</translation>
    </message>
    <message>
        <source>%1 is from before the finding&apos;s code changed. Run the tests again.</source>
        <translation>%1 stammt aus der Zeit, bevor sich der Code des Befunds geändert hat. Führen Sie die Tests erneut aus.</translation>
    </message>
    <message>
        <source>No test passed in the run &quot;%1&quot;.</source>
        <translation>Im Lauf „%1“ wurde kein Test bestanden.</translation>
    </message>
    <message>
        <source>The run &quot;%1&quot; passed.</source>
        <translation>Der Lauf „%1“ wurde bestanden.</translation>
    </message>
    <message>
        <source>The run &quot;%1&quot; is a benchmark. This finding needs a test that ran.</source>
        <translation>Der Lauf „%1“ ist ein Benchmark. Dieser Befund braucht einen ausgeführten Test.</translation>
    </message>
    <message>
        <source>The run &quot;%1&quot; crashed, is invalid or did not pass its accuracy condition.</source>
        <translation>Der Lauf „%1“ ist abgestürzt, ist ungültig oder hat seine Genauigkeitsbedingung nicht erfüllt.</translation>
    </message>
    <message>
        <source>The run &quot;%1&quot; is from an NVIDIA GPU, so it is not evidence for the port.</source>
        <translation>Der Lauf „%1“ stammt von einer NVIDIA-GPU und ist daher kein Nachweis für die Portierung.</translation>
    </message>
    <message>
        <source>The run &quot;%1&quot; is from %2, which is not known to be %3.</source>
        <translation>Der Lauf „%1“ stammt von %2, und diese GPU ist nicht als %3 bekannt.</translation>
    </message>
    <message>
        <source>%1 That was before the finding&apos;s code changed. Import a newer run.</source>
        <translation>%1 Das war, bevor sich der Code des Befunds geändert hat. Importieren Sie einen neueren Lauf.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is from an NVIDIA GPU, so it is not evidence for the port.</source>
        <translation>„%1“ stammt von einer NVIDIA-GPU und ist daher kein Nachweis für die Portierung.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is about %2. This finding needs evidence for %3.</source>
        <translation>„%1“ betrifft %2. Dieser Befund braucht einen Nachweis für %3.</translation>
    </message>
    <message>
        <source>secret values (%1)</source>
        <translation>geheime Werte (%1)</translation>
    </message>
    <message>
        <source>environment variables (%1)</source>
        <translation>Umgebungsvariablen (%1)</translation>
    </message>
    <message>
        <source>tokens and credentials</source>
        <translation>Token und Zugangsdaten</translation>
    </message>
    <message>
        <source>home folders</source>
        <translation>Home-Verzeichnisse</translation>
    </message>
    <message>
        <source>The folder %1 is empty and may be an unmounted volume, so its findings are marked as not examined. If its code was deleted, remove the folder too and scan again.</source>
        <translation>Der Ordner %1 ist leer und womöglich ein nicht eingehängtes Volume, daher werden seine Befunde als nicht untersucht markiert. Wurde sein Code gelöscht, entfernen Sie auch den Ordner und scannen Sie erneut.</translation>
    </message>
    <message numerus="yes">
        <source>git blame, %1 of %n occurrence(s)</source>
        <translation>
            <numerusform>git blame, %1 von %n Fundstelle</numerusform>
            <numerusform>git blame, %1 von %n Fundstellen</numerusform>
        </translation>
    </message>
    <message>
        <source>A team member needs a name.</source>
        <translation>Ein Teammitglied braucht einen Namen.</translation>
    </message>
    <message>
        <source>It has no id, and too few cells for a new finding. Fill in cuda_dependency and at least one more cell.</source>
        <translation>Sie hat keine id und zu wenige Zellen für einen neuen Befund. Füllen Sie cuda_dependency und mindestens eine weitere Zelle aus.</translation>
    </message>
    <message>
        <source>%1 has changed it to &quot;%2&quot; since the export.</source>
        <translation>%1 hat den Wert seit dem Export auf „%2“ geändert.</translation>
    </message>
    <message>
        <source>%1 has changed it to &quot;%2&quot;. The row has no stamp, and may be older than that change.</source>
        <translation>%1 hat den Wert auf „%2“ geändert. Die Zeile hat keinen Stempel (stamp) und ist womöglich älter als diese Änderung.</translation>
    </message>
    <message>
        <source>Its code, compiler options or pinned versions have changed since the export.</source>
        <translation>Code, Compileroptionen oder fixierte Versionen haben sich seit dem Export geändert.</translation>
    </message>
    <message>
        <source>Row %1: the edit of %2 was ignored, because Portside computes that column.</source>
        <translation>Zeile %1: Die Änderung von %2 wurde ignoriert, da Portside diese Spalte berechnet.</translation>
    </message>
    <message>
        <source>The inventory has no new edits.</source>
        <translation>Das Inventar enthält keine neuen Änderungen.</translation>
    </message>
    <message numerus="yes">
        <source>Ignored %n unedited cell(s) whose value has changed in the project since the export.</source>
        <translation>
            <numerusform>%n unbearbeitete Zelle ignoriert, deren Wert sich im Projekt seit dem Export geändert hat.</numerusform>
            <numerusform>%n unbearbeitete Zellen ignoriert, deren Wert sich im Projekt seit dem Export geändert hat.</numerusform>
        </translation>
    </message>
    <message>
        <source>Its stamp is damaged. Copy the row from a new export.</source>
        <translation>Ihr Stempel (stamp) ist beschädigt. Kopieren Sie die Zeile aus einem neuen Export.</translation>
    </message>
    <message>
        <source>Its id and its stamp belong to different findings. Were only some of the columns sorted?</source>
        <translation>Ihre id und ihr Stempel (stamp) gehören zu verschiedenen Befunden. Wurden nur einige der Spalten sortiert?</translation>
    </message>
    <message numerus="yes">
        <source>It has no id, and matches %n finding(s). Keep the id column.</source>
        <translation>
            <numerusform>Sie hat keine id und passt zu %n Befund. Behalten Sie die Spalte id bei.</numerusform>
            <numerusform>Sie hat keine id und passt zu %n Befunden. Behalten Sie die Spalte id bei.</numerusform>
        </translation>
    </message>
    <message>
        <source>It sets %1 to &quot;%2&quot;, but row %3 sets it to &quot;%4&quot;.</source>
        <translation>Sie setzt %1 auf „%2“, Zeile %3 aber auf „%4“.</translation>
    </message>
    <message numerus="yes">
        <source>Nothing was imported, because of %n invalid row(s) among the first %1:</source>
        <translation>
            <numerusform>Wegen %n ungültiger Zeile unter den ersten %1 wurde nichts importiert:</numerusform>
            <numerusform>Wegen %n ungültiger Zeilen unter den ersten %1 wurde nichts importiert:</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Nothing was imported, because of %n invalid row(s):</source>
        <translation>
            <numerusform>Wegen %n ungültiger Zeile wurde nichts importiert:</numerusform>
            <numerusform>Wegen %n ungültiger Zeilen wurde nichts importiert:</numerusform>
        </translation>
    </message>
    <message>
        <source>These columns are not part of the inventory and were ignored: %1</source>
        <translation>Diese Spalten gehören nicht zum Inventar und wurden ignoriert: %1</translation>
    </message>
    <message>
        <source>%1, row %2: The column %3 appears twice.</source>
        <translation>%1, Zeile %2: Die Spalte %3 kommt doppelt vor.</translation>
    </message>
    <message>
        <source>%1 is damaged or truncated. Restore it from git, or delete it.</source>
        <translation>%1 ist beschädigt oder abgeschnitten. Stellen Sie die Datei aus git wieder her, oder löschen Sie sie.</translation>
    </message>
    <message>
        <source>The sync folder %1 belongs to another repository, not the one that this project scanned. %2</source>
        <translation>Der Sync-Ordner %1 gehört zu einem anderen Repository als dem, das dieses Projekt gescannt hat. %2</translation>
    </message>
    <message>
        <source>It is in a newer format. Read it with a later release of Portside.</source>
        <translation>Die Datei hat ein neueres Format. Lesen Sie sie mit einer neueren Version von Portside.</translation>
    </message>
    <message>
        <source>The line is damaged or truncated. Restore the file from git.</source>
        <translation>Die Zeile ist beschädigt oder abgeschnitten. Stellen Sie die Datei aus git wieder her.</translation>
    </message>
    <message>
        <source>%1 did not exist, so a new sync folder was created.</source>
        <translation>%1 existierte nicht, daher wurde ein neuer Sync-Ordner angelegt.</translation>
    </message>
    <message>
        <source>%1 had no decisions in it, so it is used as a new sync folder.</source>
        <translation>%1 enthielt keine Entscheidungen und wird daher als neuer Sync-Ordner verwendet.</translation>
    </message>
    <message>
        <source>If your team has one already, check the path.</source>
        <translation>Wenn Ihr Team schon einen hat, prüfen Sie den Pfad.</translation>
    </message>
    <message numerus="yes">
        <source>Sent %n edit(s) and received %1.</source>
        <translation>
            <numerusform>%n Änderung gesendet und %1 empfangen.</numerusform>
            <numerusform>%n Änderungen gesendet und %1 empfangen.</numerusform>
        </translation>
    </message>
    <message>
        <source>These files could not be read, so none of their edits were imported:</source>
        <translation>Diese Dateien konnten nicht gelesen werden, daher wurde keine ihrer Änderungen importiert:</translation>
    </message>
    <message>
        <source>Cannot sync with %1: the folder cannot be created or read.</source>
        <translation>Synchronisieren mit %1 nicht möglich: Der Ordner lässt sich nicht anlegen oder lesen.</translation>
    </message>
    <message>
        <source>%1 has a row for &quot;%2&quot;, which is not a valid CUDA name. Correct or remove the row.</source>
        <translation>%1 hat eine Zeile für „%2“, was kein gültiger CUDA-Name ist. Korrigieren oder entfernen Sie die Zeile.</translation>
    </message>
    <message>
        <source>%1 holds no HIPIFY tables. Their file names must contain &quot;supported_by&quot;.</source>
        <translation>%1 enthält keine HIPIFY-Tabellen. Deren Dateinamen müssen „supported_by“ enthalten.</translation>
    </message>
    <message>
        <source>%1 lists only %2, which Portside does not support. The supported targets are %3.</source>
        <translation>%1 listet nur %2 auf, was Portside nicht unterstützt. Die unterstützten Ziele sind %3.</translation>
    </message>
    <message numerus="yes">
        <source>The command nests options more than %n level(s) deep.</source>
        <translation>
            <numerusform>Der Befehl verschachtelt Optionen mehr als %n Ebene tief.</numerusform>
            <numerusform>Der Befehl verschachtelt Optionen mehr als %n Ebenen tief.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Skipped %1 of %n database entries, for files outside the repository.</source>
        <translation>
            <numerusform>%1 von %n Datenbankeintrag übersprungen, da die Dateien außerhalb des Repositorys liegen.</numerusform>
            <numerusform>%1 von %n Datenbankeinträgen übersprungen, da die Dateien außerhalb des Repositorys liegen.</numerusform>
        </translation>
    </message>
    <message>
        <source>Cannot read the revision &quot;%2&quot; of %1. %3</source>
        <translation>Die Revision „%2“ von %1 kann nicht gelesen werden. %3</translation>
    </message>
    <message>
        <source>The checkout&apos;s .git could not be read (%1), so the commit and the ignore rules are unknown. Check that you can read it and, for a worktree or submodule, the folder that it points to.</source>
        <translation>Das .git des Checkouts ließ sich nicht lesen (%1), daher sind der Commit und die Ignore-Regeln unbekannt. Prüfen Sie, ob Sie es lesen dürfen, bei einem Worktree oder Submodul auch den Ordner, auf den es verweist.</translation>
    </message>
    <message>
        <source>The git repository uses SHA-256, which libgit2 cannot read, so the commit is unknown. Its ignore rules apply even to files that git tracks.</source>
        <translation>Das git-Repository verwendet SHA-256, was libgit2 nicht lesen kann, daher ist der Commit unbekannt. Seine Ignore-Regeln gelten auch für Dateien, die git versioniert.</translation>
    </message>
    <message>
        <source>The git repository keeps its references in a reftable, which libgit2 cannot read, so the commit is unknown. &quot;git refs migrate --ref-format=files&quot; converts it.</source>
        <translation>Das git-Repository speichert seine Referenzen in einer Reftable, die libgit2 nicht lesen kann, daher ist der Commit unbekannt. „git refs migrate --ref-format=files“ konvertiert es.</translation>
    </message>
    <message>
        <source>The git repository has no commit yet.</source>
        <translation>Das git-Repository hat noch keinen Commit.</translation>
    </message>
    <message>
        <source>The git repository&apos;s HEAD could not be read (%1), so the commit is unknown.</source>
        <translation>HEAD des git-Repositorys ließ sich nicht lesen (%1), daher ist der Commit unbekannt.</translation>
    </message>
    <message>
        <source>Their git histories have no commit in common.</source>
        <translation>Ihre git-Historien haben keinen gemeinsamen Commit.</translation>
    </message>
    <message>
        <source>It is a subfolder of that repository.</source>
        <translation>Es ist ein Unterordner jenes Repositorys.</translation>
    </message>
    <message>
        <source>It is a parent folder of that repository.</source>
        <translation>Es ist ein übergeordneter Ordner jenes Repositorys.</translation>
    </message>
    <message>
        <source>It holds only a small part of that repository&apos;s source files.</source>
        <translation>Es enthält nur einen kleinen Teil der Quelldateien jenes Repositorys.</translation>
    </message>
    <message>
        <source>Their source files have little or nothing in common.</source>
        <translation>Ihre Quelldateien haben wenig oder nichts gemeinsam.</translation>
    </message>
    <message>
        <source>Cannot scan %1: it is not a readable folder.</source>
        <translation>%1 kann nicht gescannt werden: Es ist kein lesbarer Ordner.</translation>
    </message>
    <message>
        <source>The file contains NUL bytes, so it is binary or UTF-16. Save it as UTF-8.</source>
        <translation>Die Datei enthält NUL-Bytes, ist also binär oder UTF-16. Speichern Sie sie als UTF-8.</translation>
    </message>
    <message>
        <source>The link is broken or points outside the repository. It was not followed.</source>
        <translation>Der Link ist defekt oder zeigt aus dem Repository hinaus. Er wurde nicht verfolgt.</translation>
    </message>
    <message>
        <source>This is a sparse checkout whose git index could not be read. Run git sparse-checkout disable.</source>
        <translation>Dies ist ein Sparse Checkout, dessen git-Index sich nicht lesen ließ. Führen Sie git sparse-checkout disable aus.</translation>
    </message>
    <message>
        <source>A sparse checkout leaves it out. Run git sparse-checkout disable.</source>
        <translation>Ein Sparse Checkout lässt diesen Pfad aus. Führen Sie git sparse-checkout disable aus.</translation>
    </message>
    <message>
        <source>%1 is not a CUDA toolkit: it has no include/cuda_runtime.h. Give the toolkit&apos;s folder, or &quot;none&quot; to scan without one.</source>
        <translation>%1 ist kein CUDA-Toolkit: include/cuda_runtime.h fehlt. Geben Sie den Ordner des Toolkits an oder „none“, um ohne Toolkit zu scannen.</translation>
    </message>
    <message>
        <source>These extra options were ignored: %1. Only macros, include paths, the language standard and language switches are passed to Clang.</source>
        <translation>Diese Zusatzoptionen wurden ignoriert: %1. An Clang werden nur Makros, Include-Pfade, der Sprachstandard und Sprachschalter übergeben.</translation>
    </message>
    <message>
        <source>No CUDA toolkit is in use, so CUDA code was parsed against built-in declarations and counts as partial. The toolkit&apos;s headers are enough: no driver or GPU is needed.</source>
        <translation>Es wird kein CUDA-Toolkit verwendet, daher wurde CUDA-Code mit eingebauten Deklarationen geparst und gilt als partiell. Die Header des Toolkits genügen: Treiber oder GPU sind nicht nötig.</translation>
    </message>
    <message>
        <source>The file is not C, C++, CUDA or HIP, so Portside cannot parse it.</source>
        <translation>Die Datei ist weder C, C++, CUDA noch HIP, daher kann Portside sie nicht parsen.</translation>
    </message>
    <message>
        <source>The ELF file is truncated or damaged, or has no section table.</source>
        <translation>Die ELF-Datei ist abgeschnitten oder beschädigt oder hat keine Sektionstabelle.</translation>
    </message>
    <message>
        <source>Its name suggests a TensorRT engine.</source>
        <translation>Der Name deutet auf eine TensorRT-Engine hin.</translation>
    </message>
    <message>
        <source>Its name suggests a Python wheel built for CUDA.</source>
        <translation>Der Name deutet auf ein für CUDA gebautes Python-Wheel hin.</translation>
    </message>
    <message>
        <source>It is not an ELF file, so only its name and its strings were examined.</source>
        <translation>Es ist keine ELF-Datei, daher wurden nur ihr Name und ihre Strings untersucht.</translation>
    </message>
    <message>
        <source>Its libraries, symbols and sections were examined, but not its machine code.</source>
        <translation>Ihre Bibliotheken, Symbole und Sektionen wurden untersucht, ihr Maschinencode aber nicht.</translation>
    </message>
    <message>
        <source>It mentions %1, which it may load at run time.</source>
        <translation>Die Datei erwähnt %1 und lädt es womöglich zur Laufzeit.</translation>
    </message>
    <message numerus="yes">
        <source>Skipped %n field(s) that someone else has changed.</source>
        <translation>
            <numerusform>%n Feld übersprungen, das jemand anderes geändert hat.</numerusform>
            <numerusform>%n Felder übersprungen, die jemand anderes geändert hat.</numerusform>
        </translation>
    </message>
    <message>
        <source>This file was not parsed as part of any unit, so only its tokens were examined.</source>
        <translation>Diese Datei wurde in keiner Einheit geparst, daher wurden nur ihre Token untersucht.</translation>
    </message>
    <message>
        <source>**Where.** The targets that the finding lists. A difference that is limited to older ROCm versions disappears once the target uses a later one.</source>
        <translation>**Wo.** Auf den Zielen, die der Befund aufführt. Ein Unterschied, der nur ältere ROCm-Versionen betrifft, verschwindet, sobald das Ziel eine neuere verwendet.</translation>
    </message>
    <message>
        <source>**Where.** Every target. Nested tiles need ROCm 7.1, `reduce` needs 7.13 and scans need 10.0.</source>
        <translation>**Wo.** Auf jedem Ziel. Verschachtelte Tiles brauchen ROCm 7.1, `reduce` braucht 7.13, und Scans brauchen 10.0.</translation>
    </message>
    <message>
        <source>**What breaks.** Driver API calls are renamed, but modules and contexts work differently in HIP. It loads AMD code objects and cannot load PTX, cubins or fat binaries. Its contexts are only a thin layer over the device.</source>
        <translation>**Das Problem.** Aufrufe der Treiber-API werden umbenannt, aber Module und Kontexte funktionieren in HIP anders. HIP lädt AMD-Codeobjekte und kann weder PTX noch Cubins oder Fatbins laden. Seine Kontexte sind nur eine dünne Schicht über dem Device.</translation>
    </message>
    <message>
        <source>**Evidence that closes it.** The program starts, loads its modules and exits cleanly on the target.</source>
        <translation>**Nachweis zum Schließen.** Das Programm startet auf dem Ziel, lädt seine Module und endet sauber.</translation>
    </message>
    <message>
        <source>**What breaks.** Nothing is known to break. These names and headers have a direct HIP equivalent, and the translation renames them. Each finding covers one section of one library&apos;s API.</source>
        <translation>**Das Problem.** Es ist keines bekannt. Diese Namen und Header haben ein direktes HIP-Äquivalent, und die Übersetzung benennt sie um. Jeder Befund umfasst einen Abschnitt der API einer Bibliothek.</translation>
    </message>
    <message>
        <source>**Fix.** Apply the translation.</source>
        <translation>**Abhilfe.** Wenden Sie die Übersetzung an.</translation>
    </message>
    <message>
        <source>**Evidence that closes it.** The translated code builds, and its tests pass on the target. A HIP equivalent has the same interface, but its results may not be bit-identical.</source>
        <translation>**Nachweis zum Schließen.** Der übersetzte Code baut, und seine Tests bestehen auf dem Ziel. Ein HIP-Äquivalent hat dieselbe Schnittstelle, seine Ergebnisse sind aber nicht unbedingt bitgleich.</translation>
    </message>
    <message>
        <source>**Fix.** The offered fix turns the colliding function into a template. It keeps its body, and the other overload is chosen wherever both match. No fix is offered for an operator that does not clearly work element by element. For example, a complex multiplication on `float2` must become a named function, or HIP&apos;s element-wise operator silently replaces it.</source>
        <translation>**Abhilfe.** Der angebotene Fix macht die kollidierende Funktion zum Template. Sie behält ihren Rumpf, und wo beide passen, wird die andere Überladung gewählt. Für einen Operator, der nicht eindeutig elementweise arbeitet, wird kein Fix angeboten. Eine komplexe Multiplikation auf `float2` etwa muss eine benannte Funktion werden, sonst tritt unbemerkt der elementweise Operator von HIP an ihre Stelle.</translation>
    </message>
    <message>
        <source>**Evidence that closes it.** The unit passes the target check, and the overload that is now chosen is correct for every caller.</source>
        <translation>**Nachweis zum Schließen.** Die Einheit besteht die Zielprüfung, und die nun gewählte Überladung ist für jeden Aufrufer korrekt.</translation>
    </message>
    <message>
        <source>**What breaks.** CUDA source in a string is compiled only at run time, so the build does not show its errors. hipRTC takes different options from NVRTC, and produces a code object for one target instead of PTX.</source>
        <translation>**Das Problem.** CUDA-Quelltext in einem String wird erst zur Laufzeit kompiliert, daher zeigt der Build seine Fehler nicht. hipRTC erwartet andere Optionen als NVRTC und erzeugt statt PTX ein Codeobjekt für ein einzelnes Ziel.</translation>
    </message>
    <message>
        <source>**Fix.** Port the string as you would a file. Portside examines and translates it in place. Pass `--offload-arch`, and load the result of `hiprtcGetCode`.</source>
        <translation>**Abhilfe.** Portieren Sie den String wie eine Datei. Portside untersucht und übersetzt ihn an Ort und Stelle. Übergeben Sie `--offload-arch` und laden Sie das Ergebnis von `hiprtcGetCode`.</translation>
    </message>
    <message>
        <source>**Evidence that closes it.** A test that compiles and runs every string on the target.</source>
        <translation>**Nachweis zum Schließen.** Ein Test, der jeden String auf dem Ziel kompiliert und ausführt.</translation>
    </message>
    <message>
        <source>**What breaks.** The target has no texture hardware. Device calls such as `tex2D` do not compile. Host calls such as `hipCreateTextureObject` compile, but kernels cannot use their result.</source>
        <translation>**Das Problem.** Das Ziel hat keine Textur-Hardware. Device-Aufrufe wie `tex2D` kompilieren nicht. Host-Aufrufe wie `hipCreateTextureObject` kompilieren, aber Kernel können ihr Ergebnis nicht nutzen.</translation>
    </message>
    <message>
        <source>**Evidence that closes it.** A test that compares the results, including at the edges of the texture. Allow for NVIDIA&apos;s filtering, whose weights have only 8 fractional bits.</source>
        <translation>**Nachweis zum Schließen.** Ein Test, der die Ergebnisse vergleicht, auch an den Rändern der Textur. Berücksichtigen Sie NVIDIAs Filterung, deren Gewichte nur 8 Nachkommabits haben.</translation>
    </message>
    <message>
        <source>**Source.** The declaration that Clang found, or the name&apos;s prefix in code that Clang did not parse.</source>
        <translation>**Quelle.** Die Deklaration, die Clang gefunden hat, oder das Präfix des Namens in Code, den Clang nicht geparst hat.</translation>
    </message>
    <message>
        <source>**What breaks.** A prebuilt library, program, archive, cubin, fatbin or PTX file needs CUDA and has no source to translate. The rule also reports code that loads a CUDA library by file name. Such code compiles but cannot find the library at run time, and often falls back to the CPU silently.</source>
        <translation>**Das Problem.** Eine vorkompilierte Datei (Bibliothek, Programm, Archiv, Cubin, Fatbin oder PTX) braucht CUDA und hat keinen Quelltext zum Übersetzen. Die Regel meldet auch Code, der eine CUDA-Bibliothek über ihren Dateinamen lädt. Solcher Code kompiliert, findet die Bibliothek zur Laufzeit aber nicht und weicht oft unbemerkt auf die CPU aus.</translation>
    </message>
    <message>
        <source>**Fix.** Get the source or a ROCm build from the binary&apos;s supplier, or replace the binary. If a library is loaded by file name, load the ROCm library instead and change each symbol name that is looked up in it.</source>
        <translation>**Abhilfe.** Besorgen Sie vom Hersteller der Binärdatei den Quelltext oder einen ROCm-Build, oder ersetzen Sie sie. Wird eine Bibliothek über den Dateinamen geladen, laden Sie stattdessen die ROCm-Bibliothek und ändern Sie jeden Symbolnamen, der darin gesucht wird.</translation>
    </message>
    <message>
        <source>**Evidence that closes it.** Output of `readelf -d` that shows no CUDA library in the new binary, the licence to ship it, and a run on the target.</source>
        <translation>**Nachweis zum Schließen.** Eine Ausgabe von `readelf -d`, die in der neuen Binärdatei keine CUDA-Bibliothek zeigt, die Lizenz zur Weitergabe und ein Lauf auf dem Ziel.</translation>
    </message>
    <message>
        <source>**What breaks.** The AMD compiler does not accept NVIDIA architectures such as `sm_80`. A HIP build that sets no architecture compiles for the build machine&apos;s GPU or for a default, and its kernels are missing on any other GPU.</source>
        <translation>**Das Problem.** Der AMD-Compiler akzeptiert keine NVIDIA-Architekturen wie `sm_80`. Ein HIP-Build, der keine Architektur festlegt, kompiliert für die GPU des Build-Rechners oder für einen Standardwert, und auf jeder anderen GPU fehlen seine Kernel.</translation>
    </message>
    <message>
        <source>**Where.** Every target. AMD has no portable format like PTX, so each architecture needs its own code object.</source>
        <translation>**Wo.** Auf jedem Ziel. AMD hat kein portables Format wie PTX, daher braucht jede Architektur ihr eigenes Codeobjekt.</translation>
    </message>
    <message>
        <source>**Evidence that closes it.** Compile commands that include every target.</source>
        <translation>**Nachweis zum Schließen.** Kompilierbefehle, die jedes Ziel enthalten.</translation>
    </message>
    <message>
        <source>**Source.** The HIP documentation of Clang and CMake.</source>
        <translation>**Quelle.** Die HIP-Dokumentation von Clang und CMake.</translation>
    </message>
    <message>
        <source>**What breaks.** Clang rejects most nvcc-specific options. It accepts a few with a different effect: `-use_fast_math` does nothing, and `-G` consumes the next argument. Searches for the CUDA toolkit and links to its libraries fail on a machine that has only ROCm.</source>
        <translation>**Das Problem.** Clang lehnt die meisten nvcc-spezifischen Optionen ab. Einige akzeptiert es mit anderer Wirkung: `-use_fast_math` bewirkt nichts, und `-G` verbraucht das nächste Argument. Die Suche nach dem CUDA-Toolkit und das Linken seiner Bibliotheken schlagen auf einem Rechner fehl, der nur ROCm hat.</translation>
    </message>
    <message>
        <source>**Fix.** Use the replacement that the finding names. To keep both builds, choose each set of options by GPU vendor.</source>
        <translation>**Abhilfe.** Verwenden Sie den Ersatz, den der Befund nennt. Um beide Builds zu behalten, wählen Sie die Optionen je nach GPU-Anbieter.</translation>
    </message>
    <message>
        <source>**What breaks.** An MPI library that was built for CUDA cannot access ROCm device memory. A query for CUDA support reports none on a ROCm system.</source>
        <translation>**Das Problem.** Eine für CUDA gebaute MPI-Bibliothek kann nicht auf den Device-Speicher von ROCm zugreifen. Eine Abfrage der CUDA-Unterstützung meldet auf einem ROCm-System keine.</translation>
    </message>
    <message>
        <source>**Fix.** Use an MPI library configured with `--with-rocm`, and check for support with `MPIX_Query_rocm_support()`. Alternatively, copy the buffers through host memory.</source>
        <translation>**Abhilfe.** Verwenden Sie eine mit `--with-rocm` konfigurierte MPI-Bibliothek und prüfen Sie die Unterstützung mit `MPIX_Query_rocm_support()`. Oder kopieren Sie die Puffer über den Host-Speicher.</translation>
    </message>
    <message>
        <source>**Evidence that closes it.** A successful run with device buffers on more than one node.</source>
        <translation>**Nachweis zum Schließen.** Ein erfolgreicher Lauf mit Device-Puffern auf mehr als einem Knoten.</translation>
    </message>
    <message>
        <source>**What breaks.** NVIDIA&apos;s container images do not include ROCm, and neither `--gpus` nor the `nvidia` runtime gives a container access to AMD GPUs.</source>
        <translation>**Das Problem.** NVIDIAs Container-Images enthalten kein ROCm, und weder `--gpus` noch die Runtime `nvidia` gibt einem Container Zugriff auf AMD-GPUs.</translation>
    </message>
    <message>
        <source>**What breaks.** A job that requests `nvidia.com/gpu` or an NVIDIA GPU type is never scheduled on an AMD cluster. CUDA modules, `nvidia-smi`, DCGM and NVIDIA&apos;s profilers are not available there.</source>
        <translation>**Das Problem.** Ein Job, der `nvidia.com/gpu` oder einen NVIDIA-GPU-Typ anfordert, wird auf einem AMD-Cluster nie eingeplant. CUDA-Module, `nvidia-smi`, DCGM und NVIDIAs Profiler gibt es dort nicht.</translation>
    </message>
    <message>
        <source>**Fix.** Request `amd.com/gpu` or the AMD GPU type, set `AutoDetect=rsmi`, load the ROCm module, and monitor with AMD SMI.</source>
        <translation>**Abhilfe.** Fordern Sie `amd.com/gpu` oder den AMD-GPU-Typ an, setzen Sie `AutoDetect=rsmi`, laden Sie das ROCm-Modul und überwachen Sie mit AMD SMI.</translation>
    </message>
    <message>
        <source>**Source.** The documentation of AMD&apos;s Kubernetes device plug-in and of Slurm&apos;s generic resources.</source>
        <translation>**Quelle.** Die Dokumentation von AMDs Device-Plug-in für Kubernetes und die von Slurm zu generischen Ressourcen.</translation>
    </message>
    <message>
        <source>**Evidence that closes it.** A test that shows which code path the target takes, and that its results are correct.</source>
        <translation>**Nachweis zum Schließen.** Ein Test, der zeigt, welchen Codepfad das Ziel nimmt und dass dessen Ergebnisse stimmen.</translation>
    </message>
    <message>
        <source>**What breaks.** HIP does not define `__CUDA_ARCH__`, `__CUDACC__`, or the toolkit&apos;s version and include-guard macros. An `#if` that tests them silently selects a different branch, which can leave a kernel empty.</source>
        <translation>**Das Problem.** HIP definiert weder `__CUDA_ARCH__` noch `__CUDACC__` noch die Versions- und Include-Guard-Makros des Toolkits. Ein `#if`, das sie abfragt, wählt unbemerkt einen anderen Zweig, wodurch ein Kernel leer bleiben kann.</translation>
    </message>
    <message>
        <source>**Evidence that closes it.** A test that runs the branch that the AMD build now compiles.</source>
        <translation>**Nachweis zum Schließen.** Ein Test, der den Zweig ausführt, den der AMD-Build nun kompiliert.</translation>
    </message>
    <message>
        <source>**What breaks.** A block size that is not a multiple of the wavefront size leaves lanes idle, which is reported if it loses a sixth or more against 32-lane warps. A block size that is given in warps doubles with 64-lane wavefronts, and the launch fails above 1024 threads. Triton&apos;s `num_warps` counts wavefronts too.</source>
        <translation>**Das Problem.** Eine Blockgröße, die kein Vielfaches der Wavefront-Größe ist, lässt Lanes ungenutzt; gemeldet wird das ab einem Sechstel Verlust gegenüber Warps mit 32 Lanes. Eine in Warps angegebene Blockgröße verdoppelt sich bei Wavefronts mit 64 Lanes, und oberhalb von 1024 Threads schlägt der Start fehl. Auch Tritons `num_warps` zählt Wavefronts.</translation>
    </message>
    <message>
        <source>**Where.** It depends on the target&apos;s wavefront size: 64 lanes on gfx9 and 32 on the others.</source>
        <translation>**Wo.** Das hängt von der Wavefront-Größe des Ziels ab: 64 Lanes auf gfx9 und 32 auf den anderen.</translation>
    </message>
    <message>
        <source>**Fix.** Choose a block size that is a multiple of the wavefront size and at most 1024. First check what the kernel assumes about its block size.</source>
        <translation>**Abhilfe.** Wählen Sie als Blockgröße ein Vielfaches der Wavefront-Größe, höchstens 1024. Prüfen Sie zuerst, was der Kernel über seine Blockgröße annimmt.</translation>
    </message>
    <message>
        <source>**Fix.** Remove the second argument. To keep its intent on Instinct GPUs, set it to blocks × threads / 256.</source>
        <translation>**Abhilfe.** Entfernen Sie das zweite Argument. Um seinen Zweck auf Instinct-GPUs zu erhalten, setzen Sie es auf Blöcke × Threads / 256.</translation>
    </message>
    <message>
        <source>**What breaks.** HIP cannot launch a kernel from device code (dynamic parallelism).</source>
        <translation>**Das Problem.** HIP kann keinen Kernel aus Device-Code starten (Dynamic Parallelism).</translation>
    </message>
    <message>
        <source>**What breaks.** A block&apos;s static and dynamic shared memory must fit in the target&apos;s LDS (local data share). NVIDIA GPUs allow more on request. Too much static shared memory fails to compile, and too much dynamic shared memory fails at launch.</source>
        <translation>**Das Problem.** Statisches und dynamisches Shared Memory eines Blocks müssen in das LDS (Local Data Share) des Ziels passen. NVIDIA-GPUs erlauben auf Anforderung mehr. Bei zu viel statischem Shared Memory schlägt das Kompilieren fehl, bei zu viel dynamischem der Start.</translation>
    </message>
    <message>
        <source>**Where.** The limit is 64 KiB on every target except gfx950, which has 160 KiB.</source>
        <translation>**Wo.** Das Limit beträgt 64 KiB auf jedem Ziel außer gfx950, das 160 KiB hat.</translation>
    </message>
    <message>
        <source>**What breaks.** The code uses an NVIDIA library that must be replaced by a ROCm library. Calls that cannot be ported by renaming are left unchanged.</source>
        <translation>**Das Problem.** Der Code verwendet eine NVIDIA-Bibliothek, die durch eine ROCm-Bibliothek ersetzt werden muss. Aufrufe, die sich nicht durch Umbenennen portieren lassen, bleiben unverändert.</translation>
    </message>
    <message>
        <source>**Fix.** Evaluate the suggested library. Its features, results and sequence of calls may differ from the NVIDIA library&apos;s.</source>
        <translation>**Abhilfe.** Evaluieren Sie die vorgeschlagene Bibliothek. Ihre Features, Ergebnisse und Aufruffolge können von denen der NVIDIA-Bibliothek abweichen.</translation>
    </message>
    <message>
        <source>**Evidence that closes it.** Results from the new library on your workload that are within your tolerances, and a record of its release and licence.</source>
        <translation>**Nachweis zum Schließen.** Ergebnisse der neuen Bibliothek mit Ihrem Workload, die innerhalb Ihrer Toleranzen liegen, sowie Angaben zu ihrem Release und ihrer Lizenz.</translation>
    </message>
    <message>
        <source>**What breaks.** `nvcuda::wmma` and the `mma` instructions do not exist in HIP, and their matrix fragments are laid out for a warp size of 32.</source>
        <translation>**Das Problem.** `nvcuda::wmma` und die `mma`-Befehle gibt es in HIP nicht, und ihre Matrixfragmente sind für die Warp-Größe 32 ausgelegt.</translation>
    </message>
    <message>
        <source>**Fix.** Use rocWMMA, and redesign the warp and block layout. For a plain matrix multiplication, hipBLASLt is more portable.</source>
        <translation>**Abhilfe.** Verwenden Sie rocWMMA und entwerfen Sie das Warp- und Block-Layout neu. Für eine einfache Matrixmultiplikation ist hipBLASLt portabler.</translation>
    </message>
    <message>
        <source>**What breaks.** Managed pages migrate to the GPU only with XNACK, which lets the GPU retry an access after a page fault. Without it they stay in host memory, and kernels read them over the bus. The results are correct, but the code is slow.</source>
        <translation>**Das Problem.** Seiten im Managed Memory migrieren nur mit XNACK zur GPU, womit die GPU einen Zugriff nach einem Seitenfehler wiederholen kann. Ohne XNACK bleiben sie im Host-Speicher, und Kernel lesen sie über den Bus. Die Ergebnisse stimmen, aber der Code ist langsam.</translation>
    </message>
    <message>
        <source>**Evidence that closes it.** A test that passes repeatedly on the target, within declared tolerances.</source>
        <translation>**Nachweis zum Schließen.** Ein Test, der auf dem Ziel wiederholt innerhalb festgelegter Toleranzen besteht.</translation>
    </message>
    <message>
        <source>**Evidence that closes it.** A test on the target with values near the maximum.</source>
        <translation>**Nachweis zum Schließen.** Ein Test auf dem Ziel mit Werten nahe am Höchstwert.</translation>
    </message>
    <message>
        <source>**Fix.** Choose the precision explicitly for each vendor.</source>
        <translation>**Abhilfe.** Wählen Sie die Präzision für jeden Anbieter explizit.</translation>
    </message>
    <message>
        <source>**What breaks.** The dimensions of a shared-memory tile are hard-coded, which affects only speed. The best dimensions depend on the wavefront size, the amount of shared memory and the registers. A tile that was tuned for NVIDIA cannot be tuned again without editing the kernel.</source>
        <translation>**Das Problem.** Die Abmessungen eines Shared-Memory-Tiles sind fest codiert, was nur die Geschwindigkeit betrifft. Die besten Abmessungen hängen von der Wavefront-Größe, der Menge an Shared Memory und den Registern ab. Ein für NVIDIA optimiertes Tile lässt sich nicht neu optimieren, ohne den Kernel zu ändern.</translation>
    </message>
    <message>
        <source>**Where.** Every target. Tiles of two or more dimensions and at least 512 bytes are reported, unless a macro, constant or template parameter sets their size. A flat array with one element for each thread is no tile.</source>
        <translation>**Wo.** Auf jedem Ziel. Gemeldet werden Tiles mit zwei oder mehr Dimensionen und mindestens 512 Byte, sofern nicht ein Makro, eine Konstante oder ein Template-Parameter ihre Größe bestimmt. Ein flaches Array mit einem Element pro Thread ist kein Tile.</translation>
    </message>
    <message>
        <source>**Fix.** Give the dimensions names, use those names in the indexing and the launch too, and tune them for each target.</source>
        <translation>**Abhilfe.** Geben Sie den Abmessungen Namen, verwenden Sie diese auch bei Indizierung und Start und optimieren Sie die Werte für jedes Ziel.</translation>
    </message>
    <message>
        <source>**Evidence that closes it.** Benchmarks of a few tile sizes on the target.</source>
        <translation>**Nachweis zum Schließen.** Benchmarks einiger Tile-Größen auf dem Ziel.</translation>
    </message>
    <message>
        <source>**What breaks.** The kernel has a hand-written matrix multiplication, which affects only speed. Its tuning does not carry over, and unlike AMD&apos;s libraries it does not use AMD&apos;s matrix instructions.</source>
        <translation>**Das Problem.** Der Kernel enthält eine handgeschriebene Matrixmultiplikation, was nur die Geschwindigkeit betrifft. Ihr Tuning lässt sich nicht übertragen, und anders als AMDs Bibliotheken nutzt sie AMDs Matrixbefehle nicht.</translation>
    </message>
    <message>
        <source>**Fix.** Call hipBLAS or hipBLASLt. If the multiplication is fused with other work, evaluate Composable Kernel. A multiplication of small fixed-size matrices inside a larger kernel is often best left as it is.</source>
        <translation>**Abhilfe.** Rufen Sie hipBLAS oder hipBLASLt auf. Ist die Multiplikation mit anderen Operationen fusioniert, evaluieren Sie Composable Kernel. Eine Multiplikation kleiner Matrizen fester Größe in einem größeren Kernel bleibt oft am besten, wie sie ist.</translation>
    </message>
    <message>
        <source>**What breaks.** Shared memory or register use limits occupancy to 25% or less, so a compute unit, or an RDNA workgroup processor, has few wavefronts with which to hide memory latency. The rule also reports vector registers that the compiler spills to scratch memory.</source>
        <translation>**Das Problem.** Der Bedarf an Shared Memory oder Registern begrenzt die Occupancy auf höchstens 25 %. Eine Compute Unit, auf RDNA ein Workgroup Processor, hat daher nur wenige Wavefronts, um die Speicherlatenz zu verdecken. Die Regel meldet auch Vektorregister, die der Compiler in den Scratch-Speicher auslagert (Spills).</translation>
    </message>
    <message>
        <source>**Where.** The targets that the finding lists. A scan reports limits from shared memory where the block size is known. The target check reports limits from registers, and spills.</source>
        <translation>**Wo.** Auf den Zielen, die der Befund aufführt. Ein Scan meldet Begrenzungen durch Shared Memory, sofern die Blockgröße bekannt ist. Die Zielprüfung meldet Begrenzungen durch Register sowie Spills.</translation>
    </message>
    <message>
        <source>**Fix.** Use smaller tiles, fewer pipeline stages or larger blocks. Without `__launch_bounds__`, the compiler allows for blocks of 1024 threads and limits the registers accordingly. The Kernels page shows the effect of each change.</source>
        <translation>**Abhilfe.** Verwenden Sie kleinere Tiles, weniger Pipeline-Stufen oder größere Blöcke. Ohne `__launch_bounds__` rechnet der Compiler mit Blöcken von 1024 Threads und begrenzt die Register entsprechend. Die Seite Kernel zeigt die Wirkung jeder Änderung.</translation>
    </message>
    <message>
        <source>**What breaks.** Neighbouring threads access elements that are a constant stride apart. In global memory the accesses are not coalesced, and in shared memory (LDS) they cause bank conflicts. This is slow on NVIDIA GPUs too, so it is a chance to tune and not a fault of the port.</source>
        <translation>**Das Problem.** Benachbarte Threads greifen auf Elemente zu, die um einen konstanten Stride auseinanderliegen. Im globalen Speicher sind die Zugriffe nicht coalesced, und im Shared Memory (LDS) verursachen sie Bankkonflikte. Das ist auch auf NVIDIA-GPUs langsam, also eine Gelegenheit zum Tuning und kein Fehler der Portierung.</translation>
    </message>
    <message>
        <source>**Where.** Every target. Shared memory has 32 four-byte banks, or 64 on gfx950. The rule ignores strides that are known only at run time, and threads that each access a short run of consecutive elements.</source>
        <translation>**Wo.** Auf jedem Ziel. Das Shared Memory hat 32 Bänke zu je vier Byte, auf gfx950 64. Die Regel ignoriert Strides, die erst zur Laufzeit bekannt sind, und Threads, die jeweils auf eine kurze Folge aufeinanderfolgender Elemente zugreifen.</translation>
    </message>
    <message>
        <source>**Fix.** Make consecutive values of `threadIdx.x` access consecutive elements. In shared memory, pad each row by one word.</source>
        <translation>**Abhilfe.** Lassen Sie aufeinanderfolgende Werte von `threadIdx.x` auf aufeinanderfolgende Elemente zugreifen. Verlängern Sie im Shared Memory jede Zeile um ein Wort Padding.</translation>
    </message>
    <message>
        <source>**What breaks.** Inline PTX is written in NVIDIA&apos;s instruction set and does not compile for AMD. It passes a syntax check, and then fails in code generation.</source>
        <translation>**Das Problem.** Inline-PTX ist in NVIDIAs Befehlssatz geschrieben und kompiliert nicht für AMD. Es besteht eine Syntaxprüfung und scheitert dann bei der Codegenerierung.</translation>
    </message>
    <message>
        <source>**What breaks.** A Python package built for CUDA installs on any machine, but then fails or falls back to the CPU. `torch.version.cuda` is `None` on ROCm.</source>
        <translation>**Das Problem.** Ein für CUDA gebautes Python-Paket lässt sich auf jedem Rechner installieren, scheitert dann aber oder weicht auf die CPU aus. `torch.version.cuda` ist unter ROCm `None`.</translation>
    </message>
    <message>
        <source>**Evidence that closes it.** The workload&apos;s tests pass on the target, with proof that they used the GPU. The Dependencies page records the package&apos;s release, source and licence.</source>
        <translation>**Nachweis zum Schließen.** Die Tests des Workloads bestehen auf dem Ziel, mit Beleg, dass sie die GPU genutzt haben. Auf der Seite Abhängigkeiten sind Release, Quelle und Lizenz des Pakets erfasst.</translation>
    </message>
    <message>
        <source>**What breaks.** CUDA source in a Python string, or in an extension that is built on import, is not in the compilation database. Its compile errors appear only at run time, and an assumed warp size of 32 causes no error at all.</source>
        <translation>**Das Problem.** CUDA-Quelltext in einem Python-String oder in einer Erweiterung, die beim Import gebaut wird, steht nicht in der Kompilierdatenbank. Seine Kompilierfehler zeigen sich erst zur Laufzeit, und eine vorausgesetzte Warp-Größe 32 führt zu gar keiner Fehlermeldung.</translation>
    </message>
    <message>
        <source>**Where.** Every target. The strings are analysed like a `.cu` file, with guessed compiler options, and their problems are reported as separate findings.</source>
        <translation>**Wo.** Auf jedem Ziel. Die Strings werden mit geratenen Compileroptionen wie eine `.cu`-Datei analysiert, und ihre Probleme werden als eigene Befunde gemeldet.</translation>
    </message>
    <message>
        <source>**Fix.** Port the source. PyTorch&apos;s hipify only renames the CUDA names in it. The machine that runs the program needs the ROCm compiler.</source>
        <translation>**Abhilfe.** Portieren Sie den Quelltext. Das hipify von PyTorch benennt darin nur die CUDA-Namen um. Der Rechner, der das Programm ausführt, braucht den ROCm-Compiler.</translation>
    </message>
    <message>
        <source>**What breaks.** The translation does not compile for the target, and no other finding explains why. Errors with the same cause are grouped into one finding. A missing header is treated as empty so that later errors are still shown, and the names that are then undeclared get a separate finding.</source>
        <translation>**Das Problem.** Die Übersetzung kompiliert nicht für das Ziel, und kein anderer Befund erklärt, warum. Fehler mit derselben Ursache bilden einen Befund. Ein fehlender Header wird als leer behandelt, damit spätere Fehler sichtbar bleiben; die dann nicht deklarierten Namen bilden einen eigenen Befund.</translation>
    </message>
    <message>
        <source>**Fix.** Read Clang&apos;s message in the finding&apos;s steps. Press E to correct the HIP code, or change the CUDA source so that both compilers accept it. If a header is only missing from this machine, install it.</source>
        <translation>**Abhilfe.** Lesen Sie Clangs Meldung in den Schritten des Befunds. Drücken Sie E, um den HIP-Code zu korrigieren, oder ändern Sie den CUDA-Quelltext so, dass beide Compiler ihn akzeptieren. Fehlt ein Header nur auf diesem Rechner, installieren Sie ihn.</translation>
    </message>
    <message>
        <source>**Evidence that closes it.** The next target check no longer reports the error.</source>
        <translation>**Nachweis zum Schließen.** Die nächste Zielprüfung meldet den Fehler nicht mehr.</translation>
    </message>
    <message>
        <source>**Evidence that closes it.** A test on the target. For a lock, the test must include contention.</source>
        <translation>**Nachweis zum Schließen.** Ein Test auf dem Ziel. Bei einem Lock muss der Test konkurrierende Zugriffe enthalten.</translation>
    </message>
    <message>
        <source>**What breaks.** A lane or warp index that is computed from 32 does not match a 64-lane wavefront. If the code also uses `warpSize`, a vote or a broadcast, its parts disagree about which threads form a warp, and the results are wrong. If every part uses 32, the finding only needs confirming, but changing one part would break the code.</source>
        <translation>**Das Problem.** Ein aus 32 berechneter Lane- oder Warp-Index passt nicht zu einer Wavefront mit 64 Lanes. Verwendet der Code auch `warpSize`, ein Vote oder einen Broadcast, widersprechen sich seine Teile darin, welche Threads einen Warp bilden, und die Ergebnisse sind falsch. Verwenden alle Teile 32, ist der Befund nur zu bestätigen, aber die Änderung eines einzelnen Teils würde den Code fehlerhaft machen.</translation>
    </message>
    <message>
        <source>**Evidence that closes it.** A test of the results on a 64-lane GPU, with blocks of more than 32 threads. Compiling does not reveal the problem.</source>
        <translation>**Nachweis zum Schließen.** Ein Test der Ergebnisse auf einer GPU mit 64 Lanes, mit Blöcken von mehr als 32 Threads. Beim Kompilieren zeigt sich das Problem nicht.</translation>
    </message>
    <message>
        <source>**What breaks.** Ballots, matches and `__activemask()` return 64 bits in HIP. Storing such a mask in `unsigned`, counting it with `__popc` or combining it with `1 &lt;&lt; lane` silently drops lanes 32 to 63.</source>
        <translation>**Das Problem.** Ballots, Matches und `__activemask()` liefern in HIP 64 Bit. Wird eine solche Maske in `unsigned` gespeichert, mit `__popc` gezählt oder mit `1 &lt;&lt; lane` verknüpft, fallen die Lanes 32 bis 63 unbemerkt weg.</translation>
    </message>
    <message>
        <source>**Evidence that closes it.** A test of the results on a 64-lane GPU, with lanes 32 to 63 active. Compiling does not reveal the problem.</source>
        <translation>**Nachweis zum Schließen.** Ein Test der Ergebnisse auf einer GPU mit 64 Lanes, bei dem die Lanes 32 bis 63 aktiv sind. Beim Kompilieren zeigt sich das Problem nicht.</translation>
    </message>
    <message>
        <source>**Evidence that closes it.** A test of the results on a 64-lane GPU. Compiling does not reveal the problem.</source>
        <translation>**Nachweis zum Schließen.** Ein Test der Ergebnisse auf einer GPU mit 64 Lanes. Beim Kompilieren zeigt sich das Problem nicht.</translation>
    </message>
    <message>
        <source>**What breaks.** A constant hard-codes a warp size of 32. The finding lists the uses that depend on the warp size, and those where the constant means something else and must not change. The rule also reports `warpSize` where a constant expression is needed, a warp size that differs between host and device code, and a check that rejects any warp size but 32.</source>
        <translation>**Das Problem.** Eine Konstante codiert die Warp-Größe fest als 32. Der Befund führt die Verwendungen auf, die von der Warp-Größe abhängen, und jene, bei denen die Konstante etwas anderes bedeutet und sich nicht ändern darf. Die Regel meldet außerdem `warpSize`, wo ein konstanter Ausdruck nötig ist, eine Warp-Größe, die sich zwischen Host- und Device-Code unterscheidet, und eine Abfrage, die jede Warp-Größe außer 32 ablehnt.</translation>
    </message>
    <message>
        <source>**Where.** Targets with 64 lanes. From ROCm 7.0, `warpSize` is not a constant expression on any target.</source>
        <translation>**Wo.** Auf Zielen mit 64 Lanes. Ab ROCm 7.0 ist `warpSize` auf keinem Ziel ein konstanter Ausdruck.</translation>
    </message>
    <message>
        <source>**Evidence that closes it.** A test of the results on a 64-lane GPU that runs every kernel that depends on the constant.</source>
        <translation>**Nachweis zum Schließen.** Ein Test der Ergebnisse auf einer GPU mit 64 Lanes, der jeden Kernel ausführt, der von der Konstante abhängt.</translation>
    </message>
    <message>
        <source>**What breaks.** HIP&apos;s `*_sync` built-ins require a 64-bit member mask, so `0xffffffff` does not compile. Widening it to `0xffffffffull` covers only half of a 64-lane wavefront, so the call traps. With `NDEBUG`, a vote ignores the other lanes instead. `__syncwarp(~0ull)` traps on a 32-lane wavefront.</source>
        <translation>**Das Problem.** Die `*_sync`-Built-ins von HIP verlangen eine Member-Maske mit 64 Bit, daher kompiliert `0xffffffff` nicht. Auf `0xffffffffull` erweitert, deckt sie nur die Hälfte einer Wavefront mit 64 Lanes ab, und der Aufruf löst einen Trap aus. Mit `NDEBUG` ignoriert ein Vote stattdessen die übrigen Lanes. `__syncwarp(~0ull)` löst auf einer Wavefront mit 32 Lanes einen Trap aus.</translation>
    </message>
    <message>
        <source>**Where.** Every target, including those with 32 lanes. Before ROCm 7.0 the built-ins need `HIP_ENABLE_WARP_SYNC_BUILTINS`.</source>
        <translation>**Wo.** Auf jedem Ziel, auch auf denen mit 32 Lanes. Vor ROCm 7.0 brauchen die Built-ins `HIP_ENABLE_WARP_SYNC_BUILTINS`.</translation>
    </message>
    <message>
        <source>AMD GPUs have no thread block clusters. Share the data through global memory, or split the kernel.</source>
        <translation>AMD-GPUs haben keine Thread Block Cluster. Teilen Sie die Daten über den globalen Speicher, oder spalten Sie den Kernel auf.</translation>
    </message>
    <message>
        <source>Call the function in the thread whose thread_rank() is 0, and broadcast the result with shfl().</source>
        <translation>Rufen Sie die Funktion in dem Thread auf, dessen thread_rank() 0 ist, und verteilen Sie das Ergebnis mit shfl().</translation>
    </message>
    <message>
        <source>HIP has one primary context per device and has deprecated the context calls. Select devices with hipSetDevice(), and do not rely on contexts to isolate work.</source>
        <translation>HIP hat einen primären Kontext pro Device und führt die Kontextaufrufe als veraltet. Wählen Sie Devices mit hipSetDevice() und verlassen Sie sich nicht darauf, dass Kontexte Arbeit isolieren.</translation>
    </message>
    <message>
        <source>Test __HIP_DEVICE_COMPILE__ to detect device code. Where the condition tests for an architecture, add an #if branch for AMD.</source>
        <translation>Fragen Sie __HIP_DEVICE_COMPILE__ ab, um Device-Code zu erkennen. Wo die Bedingung eine Architektur abfragt, fügen Sie einen #if-Zweig für AMD hinzu.</translation>
    </message>
    <message>
        <source>Add an #if branch for AMD.</source>
        <translation>Fügen Sie einen #if-Zweig für AMD hinzu.</translation>
    </message>
    <message>
        <source>Test __HIPCC__. Clang always enables this feature.</source>
        <translation>Fragen Sie __HIPCC__ ab. Clang aktiviert dieses Feature immer.</translation>
    </message>
    <message>
        <source>Decide which #if branch HIP needs. HIP_VERSION is numbered differently, so it cannot replace this macro.</source>
        <translation>Entscheiden Sie, welchen #if-Zweig HIP braucht. HIP_VERSION ist anders nummeriert und kann dieses Makro daher nicht ersetzen.</translation>
    </message>
    <message>
        <source>Enable the HIP language, which needs CMake 3.21. Rename the sources to .hip, or set their LANGUAGE property to HIP.</source>
        <translation>Aktivieren Sie die Sprache HIP (ab CMake 3.21). Geben Sie den Quellen die Endung .hip, oder setzen Sie ihre Eigenschaft LANGUAGE auf HIP.</translation>
    </message>
    <message>
        <source>CMake has no such property for HIP. Pass -fgpu-rdc.</source>
        <translation>CMake hat keine solche Eigenschaft für HIP. Übergeben Sie -fgpu-rdc.</translation>
    </message>
    <message>
        <source>CMake ignores these variables for HIP. Set CMAKE_HIP_FLAGS, CMAKE_HIP_STANDARD and so on instead. The HIP compiler must be Clang, because CMake rejects hipcc.</source>
        <translation>CMake ignoriert diese Variablen für HIP. Setzen Sie stattdessen CMAKE_HIP_FLAGS, CMAKE_HIP_STANDARD usw. Der HIP-Compiler muss Clang sein, da CMake hipcc ablehnt.</translation>
    </message>
    <message>
        <source>Use ROCM_PATH, or ROCM_HOME in PyTorch extensions.</source>
        <translation>Verwenden Sie ROCM_PATH, in PyTorch-Erweiterungen ROCM_HOME.</translation>
    </message>
    <message>
        <source>Without an architecture, the compiler builds for the build machine&apos;s GPU or for a default, and the kernels are missing on any other GPU.</source>
        <translation>Ohne Architektur baut der Compiler für die GPU des Build-Rechners oder für einen Standardwert, und auf jeder anderen GPU fehlen die Kernel.</translation>
    </message>
    <message>
        <source>torch.version.cuda is None on ROCm. Test torch.version.hip as well.</source>
        <translation>torch.version.cuda ist unter ROCm None. Fragen Sie auch torch.version.hip ab.</translation>
    </message>
    <message>
        <source>This test is false on ROCm, so the GPU is not used. Call is_built_with_gpu_support instead.</source>
        <translation>Diese Abfrage ergibt unter ROCm false, daher wird die GPU nicht genutzt. Rufen Sie stattdessen is_built_with_gpu_support auf.</translation>
    </message>
    <message>
        <source>Install jax[rocm7-local]. The CUDA build would run on the CPU.</source>
        <translation>Installieren Sie jax[rocm7-local]. Der CUDA-Build liefe auf der CPU.</translation>
    </message>
    <message>
        <source>Without CUDA, the session falls back to the CPU. Use MIGraphXExecutionProvider.</source>
        <translation>Ohne CUDA weicht die Session auf die CPU aus. Verwenden Sie MIGraphXExecutionProvider.</translation>
    </message>
    <message>
        <source>Triton&apos;s AMD back end supports neither PTX nor tl.extra.cuda. Use plain Triton operations.</source>
        <translation>Tritons AMD-Backend unterstützt weder PTX noch tl.extra.cuda. Verwenden Sie normale Triton-Operationen.</translation>
    </message>
    <message>
        <source>This conda channel has only NVIDIA packages. Remove it together with those packages.</source>
        <translation>Dieser conda-Kanal enthält nur NVIDIA-Pakete. Entfernen Sie ihn zusammen mit diesen Paketen.</translation>
    </message>
    <message>
        <source>PyTorch&apos;s hipify renames the CUDA names on import, but does not fix assumptions about the warp size.</source>
        <translation>Das hipify von PyTorch benennt die CUDA-Namen beim Import um, korrigiert aber keine Annahmen über die Warp-Größe.</translation>
    </message>
    <message>
        <source>This type uses the OCP encoding of FP8, but the target&apos;s instructions use the FNUZ encoding.</source>
        <translation>Dieser Typ verwendet die OCP-Codierung von FP8, die Befehle des Ziels aber die FNUZ-Codierung.</translation>
    </message>
    <message>
        <source>Configure the library with --with-rocm.</source>
        <translation>Konfigurieren Sie die Bibliothek mit --with-rocm.</translation>
    </message>
    <message>
        <source>This setting enables CUDA support, not ROCm support.</source>
        <translation>Diese Einstellung aktiviert die Unterstützung für CUDA, nicht die für ROCm.</translation>
    </message>
    <message>
        <source>The translation does not change a file name in a string, so the program compiles but cannot find the library at run time.</source>
        <translation>Die Übersetzung ändert keinen Dateinamen in einem String. Das Programm kompiliert daher, findet die Bibliothek zur Laufzeit aber nicht.</translation>
    </message>
    <message>
        <source>Request amd.com/gpu.</source>
        <translation>Fordern Sie amd.com/gpu an.</translation>
    </message>
    <message>
        <source>Request your cluster&apos;s AMD GPU type.</source>
        <translation>Fordern Sie den AMD-GPU-Typ Ihres Clusters an.</translation>
    </message>
    <message>
        <source>Replace it with a tool that uses AMD SMI.</source>
        <translation>Ersetzen Sie es durch ein Tool, das AMD SMI verwendet.</translation>
    </message>
    <message>
        <source>Pass its options directly, or each with -Xarch_host. Clang only warns about -Xcompiler.</source>
        <translation>Übergeben Sie die enthaltenen Optionen direkt oder jeweils mit -Xarch_host. Bei -Xcompiler warnt Clang nur.</translation>
    </message>
    <message>
        <source>Drop it: Clang always enables this feature.</source>
        <translation>Lassen Sie die Option weg: Clang aktiviert dieses Feature immer.</translation>
    </message>
    <message>
        <source>Use -g -O0. Clang reads the argument after -G as its value.</source>
        <translation>Verwenden Sie -g -O0. Clang liest das Argument nach -G als dessen Wert.</translation>
    </message>
    <message>
        <source>hipcc has no such option. Use __launch_bounds__ to limit registers.</source>
        <translation>hipcc hat keine solche Option. Begrenzen Sie die Register mit __launch_bounds__.</translation>
    </message>
    <message>
        <source>AMD GPUs do not run PTX. Build a code object for each target with hipcc --genco.</source>
        <translation>AMD-GPUs führen kein PTX aus. Bauen Sie mit hipcc --genco ein Codeobjekt für jedes Ziel.</translation>
    </message>
    <message>
        <source>Install tensorflow-rocm. The CUDA build would run on the CPU.</source>
        <translation>Installieren Sie tensorflow-rocm. Der CUDA-Build liefe auf der CPU.</translation>
    </message>
    <message>
        <source>Look for a ROCm build or a replacement. The default build is for CUDA.</source>
        <translation>Suchen Sie einen ROCm-Build oder einen Ersatz. Der Standard-Build ist für CUDA.</translation>
    </message>
    <message>
        <source>Install vLLM&apos;s ROCm wheels. The default build is for CUDA.</source>
        <translation>Installieren Sie die ROCm-Wheels von vLLM. Der Standard-Build ist für CUDA.</translation>
    </message>
    <message>
        <source>Remove the package, or find its ROCm build. It installs without error, but supports only CUDA.</source>
        <translation>Entfernen Sie das Paket, oder suchen Sie seinen ROCm-Build. Es lässt sich fehlerfrei installieren, unterstützt aber nur CUDA.</translation>
    </message>
    <message>
        <source>the thread&apos;s index in its block divided by warpSize, if a logical warp index is enough</source>
        <translation>der Index des Threads in seinem Block geteilt durch warpSize, wenn ein logischer Warp-Index genügt</translation>
    </message>
    <message>
        <source>__reduce_add_sync() and the other __reduce functions</source>
        <translation>__reduce_add_sync() und die anderen __reduce-Funktionen</translation>
    </message>
    <message>
        <source>atomicAdd() and the other atomics, or __hip_atomic_fetch_add() to set a memory order and scope</source>
        <translation>atomicAdd() und die anderen Atomics, oder __hip_atomic_fetch_add(), um Speicherordnung und Scope festzulegen</translation>
    </message>
    <message>
        <source>tex2D() and the other texture functions, on targets that have textures</source>
        <translation>tex2D() und die anderen Texturfunktionen, auf Zielen mit Texturen</translation>
    </message>
    <message>
        <source>takes a vote across 32 lanes</source>
        <translation>führt ein Vote über 32 Lanes aus</translation>
    </message>
    <message>
        <source>propagates a carry between words</source>
        <translation>gibt einen Übertrag zwischen Wörtern weiter</translation>
    </message>
    <message>
        <source>loads with a cache hint or from a specific address space</source>
        <translation>lädt mit einem Cache-Hinweis oder aus einem bestimmten Adressraum</translation>
    </message>
    <message>
        <source>stores with a cache hint or to a specific address space</source>
        <translation>speichert mit einem Cache-Hinweis oder in einen bestimmten Adressraum</translation>
    </message>
    <message>
        <source>HIP supports only round-to-nearest for these operations. Confirm that this is acceptable, or emulate the rounding mode.</source>
        <translation>HIP unterstützt für diese Operationen nur das Runden zum nächsten Wert. Prüfen Sie, ob das vertretbar ist, oder emulieren Sie den Rundungsmodus.</translation>
    </message>
    <message>
        <source>Remove it, or call the runtime API&apos;s version with a kernel symbol.</source>
        <translation>Entfernen Sie es, oder rufen Sie die Variante der Runtime-API mit einem Kernel-Symbol auf.</translation>
    </message>
    <message>
        <source>Run each kernel as CUDA and as HIP on the CPU, and compare the results</source>
        <translation>Jeden Kernel als CUDA und als HIP auf der CPU ausführen und die Ergebnisse vergleichen</translation>
    </message>
    <message>
        <source>A simulation confirms it.</source>
        <translation>Eine Simulation bestätigt ihn.</translation>
    </message>
    <message>
        <source>The kernels to simulate, each as a name, a file or FILE:NAME; all by default</source>
        <translation>Die zu simulierenden Kernel, jeweils als Name, Datei oder FILE:NAME; Standard: alle</translation>
    </message>
    <message>
        <source>Run the team&apos;s own port in place of the translation</source>
        <translation>Die eigene Portierung des Teams statt der Übersetzung ausführen</translation>
    </message>
    <message>
        <source>A launch with real data, which is then kept with the project</source>
        <translation>Ein Start mit echten Daten, den das Projekt dann behält</translation>
    </message>
    <message>
        <source>Where to write the buffers that the launch leaves</source>
        <translation>Wohin die Puffer geschrieben werden, die der Start hinterlässt</translation>
    </message>
    <message>
        <source>Only remove the launch that is kept for a kernel</source>
        <translation>Nur den für einen Kernel gespeicherten Start entfernen</translation>
    </message>
    <message>
        <source>Only simulate shard I of N into the cache, for a later run</source>
        <translation>Nur Shard I von N in den Cache simulieren, für einen späteren Lauf</translation>
    </message>
    <message>
        <source>The time limit per kernel, in seconds; 120 by default</source>
        <translation>Das Zeitlimit pro Kernel in Sekunden; Standard: 120</translation>
    </message>
    <message>
        <source>The project keeps no launch for %1.</source>
        <translation>Das Projekt enthält keinen Start für %1.</translation>
    </message>
    <message numerus="yes">
        <source>Dropped %n launch(es). The next simulation guesses the inputs again.</source>
        <translation>
            <numerusform>%n Start entfernt. Die nächste Simulation rät die Eingaben wieder.</numerusform>
            <numerusform>%n Starts entfernt. Die nächste Simulation rät die Eingaben wieder.</numerusform>
        </translation>
    </message>
    <message>
        <source>A shard only fills the cache, so it needs a cache folder.</source>
        <translation>Ein Shard füllt nur den Cache und braucht daher einen Cache-Ordner.</translation>
    </message>
    <message>
        <source>--save needs a folder, and &quot;%1&quot; is not one.</source>
        <translation>--save braucht einen Ordner, und „%1“ ist keiner.</translation>
    </message>
    <message numerus="yes">
        <source>Saved %n buffer(s) in %1.</source>
        <translation>
            <numerusform>%n Puffer in %1 gespeichert.</numerusform>
            <numerusform>%n Puffer in %1 gespeichert.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Cached this shard&apos;s %n result(s) in %1. Simulate without --shard to store the results.</source>
        <translation>
            <numerusform>%n Ergebnis dieses Shards in %1 zwischengespeichert. Simulieren Sie ohne --shard, um die Ergebnisse zu speichern.</numerusform>
            <numerusform>%n Ergebnisse dieses Shards in %1 zwischengespeichert. Simulieren Sie ohne --shard, um die Ergebnisse zu speichern.</numerusform>
        </translation>
    </message>
    <message>
        <source>The inline PTX %1 does not compile for AMD, at %2.</source>
        <translation>Das Inline-PTX %1 kompiliert nicht für AMD, bei %2.</translation>
    </message>
    <message>
        <source>It cannot be launched: it needs %1 bytes of shared memory (LDS), and the target has %2.</source>
        <translation>Er lässt sich nicht starten: Er braucht %1 Byte Shared Memory (LDS), und das Ziel hat %2.</translation>
    </message>
    <message>
        <source>The CUDA kernel</source>
        <translation>Der CUDA-Kernel</translation>
    </message>
    <message>
        <source>Clang says: %1</source>
        <translation>Clang meldet: %1</translation>
    </message>
    <message>
        <source>A statement of %1</source>
        <translation>Eine Anweisung von %1</translation>
    </message>
    <message>
        <source>The body of %1</source>
        <translation>Der Rumpf von %1</translation>
    </message>
    <message>
        <source>A declaration</source>
        <translation>Eine Deklaration</translation>
    </message>
    <message>
        <source>Thread %1 of block %2 stops at %3.</source>
        <translation>Thread %1 von Block %2 bricht bei %3 ab.</translation>
    </message>
    <message>
        <source>Thread %1 of block %2 is stuck at %3.</source>
        <translation>Thread %1 von Block %2 hängt bei %3.</translation>
    </message>
    <message>
        <source>In CUDA, thread %1 of block %2 writes it at %3.</source>
        <translation>In CUDA schreibt es Thread %1 von Block %2 bei %3.</translation>
    </message>
    <message>
        <source>In HIP, thread %1 of block %2 writes it at %3.</source>
        <translation>In HIP schreibt es Thread %1 von Block %2 bei %3.</translation>
    </message>
    <message numerus="yes">
        <source>HIP gives another value to %1 of the %n element(s) that CUDA writes.</source>
        <translation>
            <numerusform>HIP liefert für %1 von %n Element, das CUDA schreibt, einen anderen Wert.</numerusform>
            <numerusform>HIP liefert für %1 der %n Elemente, die CUDA schreibt, einen anderen Wert.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>HIP does not write %1 of the %n element(s) that CUDA writes.</source>
        <translation>
            <numerusform>HIP lässt %1 von %n Element, das CUDA schreibt, ungeschrieben.</numerusform>
            <numerusform>HIP lässt %1 der %n Elemente, die CUDA schreibt, ungeschrieben.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>HIP writes %n element(s) that CUDA does not.</source>
        <translation>
            <numerusform>HIP schreibt %n Element, das CUDA nicht schreibt.</numerusform>
            <numerusform>HIP schreibt %n Elemente, die CUDA nicht schreibt.</numerusform>
        </translation>
    </message>
    <message>
        <source>Floats were compared with a relative tolerance of %1.</source>
        <translation>Gleitkommazahlen wurden mit einer relativen Toleranz von %1 verglichen.</translation>
    </message>
    <message>
        <source>The sides first part at the branch at %1.</source>
        <translation>Die Seiten weichen zuerst an der Verzweigung bei %1 voneinander ab.</translation>
    </message>
    <message>
        <source>The sides first part at the load at %1.</source>
        <translation>Die Seiten weichen zuerst beim Lesezugriff bei %1 voneinander ab.</translation>
    </message>
    <message>
        <source>The sides first part at the store at %1.</source>
        <translation>Die Seiten weichen zuerst beim Schreibzugriff bei %1 voneinander ab.</translation>
    </message>
    <message>
        <source>The sides first part at %1, at %2.</source>
        <translation>Die Seiten weichen zuerst an %1 bei %2 voneinander ab.</translation>
    </message>
    <message>
        <source>Thread %1 runs it in CUDA, but not in HIP.</source>
        <translation>Thread %1 führt die Operation in CUDA aus, aber nicht in HIP.</translation>
    </message>
    <message>
        <source>Thread %1 runs it in HIP, but not in CUDA.</source>
        <translation>Thread %1 führt die Operation in HIP aus, aber nicht in CUDA.</translation>
    </message>
    <message>
        <source>There, thread %1 has %2 in CUDA and %3 in HIP.</source>
        <translation>Dort hat Thread %1 in CUDA %2 und in HIP %3.</translation>
    </message>
    <message>
        <source>The simulated launch has a grid of %1 and blocks of %2.</source>
        <translation>Der simulierte Start hat die Grid-Größe %1 und die Blockgröße %2.</translation>
    </message>
    <message>
        <source>Its arguments are: %1.</source>
        <translation>Seine Argumente sind: %1.</translation>
    </message>
    <message>
        <source>The size of the block was guessed. If the program never uses it, give a launch of your own.</source>
        <translation>Die Blockgröße wurde geraten. Wenn das Programm sie nie verwendet, geben Sie einen eigenen Start an.</translation>
    </message>
    <message>
        <source>The lines of the HIP side are those of the port&apos;s own files.</source>
        <translation>Die Zeilen der HIP-Seite beziehen sich auf die Dateien der Portierung.</translation>
    </message>
    <message>
        <source>Its fixes have changed since it was simulated.</source>
        <translation>Seine Fixes haben sich seit der Simulation geändert.</translation>
    </message>
    <message>
        <source>Its launch has changed since it was simulated.</source>
        <translation>Sein Start hat sich seit der Simulation geändert.</translation>
    </message>
    <message>
        <source>It has not been simulated yet.</source>
        <translation>Er wurde noch nicht simuliert.</translation>
    </message>
    <message>
        <source>The scan has no kernel &quot;%1&quot;.</source>
        <translation>Der Scan enthält keinen Kernel „%1“.</translation>
    </message>
    <message>
        <source>The scan has no kernel &quot;%1&quot;. It has: %2.</source>
        <translation>Der Scan enthält keinen Kernel „%1“. Er enthält: %2.</translation>
    </message>
    <message>
        <source>Several kernels are called &quot;%1&quot;. Give one of these names: %2.</source>
        <translation>Mehrere Kernel heißen „%1“. Geben Sie einen dieser Namen an: %2.</translation>
    </message>
    <message>
        <source>Buffers can be saved only for the one kernel that the launch is for. Name it alone, and not all of these: %1.</source>
        <translation>Puffer lassen sich nur für den einen Kernel speichern, für den der Start gilt. Nennen Sie nur ihn und nicht alle diese: %1.</translation>
    </message>
    <message>
        <source>The launch does not fit %1. %2</source>
        <translation>Der Start passt nicht zu %1. %2</translation>
    </message>
    <message>
        <source>Its launch cannot be used. Give the launch again, or drop it. %1</source>
        <translation>Sein Start ist nicht verwendbar. Geben Sie ihn erneut an oder entfernen Sie ihn. %1</translation>
    </message>
    <message>
        <source>It is in a string that is compiled at run time.</source>
        <translation>Er steht in einem String, der zur Laufzeit kompiliert wird.</translation>
    </message>
    <message>
        <source>Nothing was simulated. %1 Name ROCm&apos;s folder in the project&apos;s settings, with --rocm-path or in ROCM_PATH. On Debian, portside-fetch-rocm fetches what is needed. No GPU is needed.</source>
        <translation>Es wurde nichts simuliert. %1 Geben Sie den Ordner von ROCm in den Projekteinstellungen, mit --rocm-path oder in ROCM_PATH an. Unter Debian lädt portside-fetch-rocm das Nötige herunter. Eine GPU ist nicht nötig.</translation>
    </message>
    <message>
        <source>No ROCm headers were found.</source>
        <translation>Es wurden keine ROCm-Header gefunden.</translation>
    </message>
    <message>
        <source>The ROCm at %1 has no device libraries, such as ocml.bc.</source>
        <translation>Das ROCm in %1 hat keine Device-Bibliotheken wie ocml.bc.</translation>
    </message>
    <message>
        <source>Its unit could not be compiled for %1. %2</source>
        <translation>Seine Einheit ließ sich nicht für %1 kompilieren. %2</translation>
    </message>
    <message>
        <source>%1 does not compile for %2 and was left out. At %3, Clang says: %4</source>
        <translation>%1 kompiliert nicht für %2 und wurde weggelassen. Bei %3 meldet Clang: %4</translation>
    </message>
    <message>
        <source>For %1, these headers were not found and were taken as empty: %2.</source>
        <translation>Für %1 wurden diese Header nicht gefunden und als leer behandelt: %2.</translation>
    </message>
    <message numerus="yes">
        <source>For %1, code was left out in %n more place(s).</source>
        <translation>
            <numerusform>Für %1 wurde an %n weiteren Stelle Code weggelassen.</numerusform>
            <numerusform>Für %1 wurde an %n weiteren Stellen Code weggelassen.</numerusform>
        </translation>
    </message>
    <message>
        <source>The project has no port to simulate. Scan with --port or --port-revision first.</source>
        <translation>Das Projekt hat keine Portierung zum Simulieren. Scannen Sie zuerst mit --port oder --port-revision.</translation>
    </message>
    <message>
        <source>The port %1 has changed since the scan. Scan again first.</source>
        <translation>Die Portierung %1 hat sich seit dem Scan geändert. Scannen Sie zuerst erneut.</translation>
    </message>
    <message>
        <source>The unit is already HIP, so %1, which has 32 lanes, stands in for CUDA. This shows only what the wavefront size changes.</source>
        <translation>Die Einheit ist bereits HIP, daher tritt %1 mit seinen 32 Lanes an die Stelle von CUDA. Das zeigt nur, was die Wavefront-Größe ändert.</translation>
    </message>
    <message>
        <source>No CUDA toolkit was found, so the translation on %1, which has 32 lanes, stands in for CUDA. This does not show where HIP and CUDA differ at the same width.</source>
        <translation>Es wurde kein CUDA-Toolkit gefunden, daher tritt die Übersetzung auf %1 mit 32 Lanes an die Stelle von CUDA. Das zeigt nicht, wo sich HIP und CUDA bei gleicher Breite unterscheiden.</translation>
    </message>
    <message>
        <source>The port of %1</source>
        <translation>Die Portierung von %1</translation>
    </message>
    <message>
        <source>%1 traps when simulated as HIP</source>
        <translation>%1 bricht in der Simulation als HIP ab</translation>
    </message>
    <message>
        <source>%1 hangs when simulated as HIP</source>
        <translation>%1 hängt in der Simulation als HIP</translation>
    </message>
    <message>
        <source>%1 gives other results when simulated as HIP</source>
        <translation>%1 liefert in der Simulation als HIP andere Ergebnisse</translation>
    </message>
    <message>
        <source>%1 was simulated for %2 and compared with %3.</source>
        <translation>%1 wurde für %2 simuliert und mit %3 verglichen.</translation>
    </message>
    <message>
        <source>Change the code where the sides part, then simulate the kernel again.</source>
        <translation>Ändern Sie den Code dort, wo die Seiten voneinander abweichen, und simulieren Sie den Kernel erneut.</translation>
    </message>
    <message>
        <source>%1: %2 on %3: %4</source>
        <translation>%1: %2 auf %3: %4</translation>
    </message>
    <message>
        <source>No finding of the scan explains this, so it is now finding %1: %2</source>
        <translation>Kein Befund des Scans erklärt das, daher ist es jetzt Befund %1: %2</translation>
    </message>
    <message>
        <source>This confirms finding %1: %2</source>
        <translation>Das bestätigt Befund %1: %2</translation>
    </message>
    <message>
        <source>The scan found no kernels to simulate.</source>
        <translation>Der Scan hat keine Kernel zum Simulieren gefunden.</translation>
    </message>
    <message>
        <source>Each kernel&apos;s notes are in the window and in the JSON export.</source>
        <translation>Die Hinweise zu jedem Kernel stehen im Fenster und im JSON-Export.</translation>
    </message>
    <message numerus="yes">
        <source>On %1, %2 of %n kernel(s) got a simulated verdict: %3.</source>
        <translation>
            <numerusform>Auf %1 gibt es für %2 von %n Kernel ein simuliertes Urteil: %3.</numerusform>
            <numerusform>Auf %1 gibt es für %2 von %n Kerneln ein simuliertes Urteil: %3.</numerusform>
        </translation>
    </message>
    <message>
        <source>The HIP side is the port %1.</source>
        <translation>Die HIP-Seite ist die Portierung %1.</translation>
    </message>
    <message>
        <source>The HIP side is Portside&apos;s translation. Fixes applied: %1</source>
        <translation>Die HIP-Seite ist die Übersetzung von Portside. Angewendete Fixes: %1</translation>
    </message>
    <message>
        <source>Nothing ran on a GPU. &quot;same&quot; means that the sides agreed on the inputs that were tried, and is not proof.</source>
        <translation>Nichts lief auf einer GPU. „gleich“ heißt, dass die Seiten bei den versuchten Eingaben übereinstimmten, und ist kein Beweis.</translation>
    </message>
    <message>
        <source>The simulator needed more than %1 MiB of memory.</source>
        <translation>Der Simulator brauchte mehr als %1 MiB Speicher.</translation>
    </message>
    <message>
        <source>The simulator crashed.</source>
        <translation>Der Simulator ist abgestürzt.</translation>
    </message>
    <message>
        <source>The simulator failed: %1</source>
        <translation>Der Simulator ist fehlgeschlagen: %1</translation>
    </message>
    <message numerus="yes">
        <source>The simulator did not finish within %n second(s).</source>
        <translation>
            <numerusform>Der Simulator wurde nicht innerhalb von %n Sekunde fertig.</numerusform>
            <numerusform>Der Simulator wurde nicht innerhalb von %n Sekunden fertig.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 has no code for it on %2, perhaps because its launch was left out. %3</source>
        <translation>%1 enthält auf %2 keinen Code für ihn, vielleicht weil sein Start weggelassen wurde. %3</translation>
    </message>
    <message>
        <source>%1 has no code for it on %2. It is a template that is never instantiated, or an #if leaves it out.</source>
        <translation>%1 enthält auf %2 keinen Code für ihn. Er ist ein Template, das nie instanziiert wird, oder ein #if lässt ihn weg.</translation>
    </message>
    <message>
        <source>Without CUDA as the reference, a target with 32 lanes has nothing to be compared with.</source>
        <translation>Ohne CUDA als Referenz gibt es für ein Ziel mit 32 Lanes nichts zu vergleichen.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a known key. The keys are: %2.</source>
        <translation>„%1“ ist kein bekannter Schlüssel. Die Schlüssel sind: %2.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; takes whole numbers from 0 to %2.</source>
        <translation>„%1“ erwartet ganze Zahlen von 0 bis %2.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be a list of one to three extents, such as [128] or [16, 16].</source>
        <translation>„%1“ muss eine Liste von einer bis drei Größen sein, etwa [128] oder [16, 16].</translation>
    </message>
    <message>
        <source>Give a number, {&quot;file&quot;: NAME} or {&quot;zeros&quot;: BYTES}.</source>
        <translation>Geben Sie eine Zahl, {&quot;file&quot;: NAME} oder {&quot;zeros&quot;: BYTES} an.</translation>
    </message>
    <message>
        <source>It is not valid JSON at line %1: %2.</source>
        <translation>Sie enthält in Zeile %1 ungültiges JSON: %2.</translation>
    </message>
    <message>
        <source>It must be a JSON object whose &quot;kernel&quot; is the kernel&apos;s name.</source>
        <translation>Sie muss ein JSON-Objekt enthalten, dessen &quot;kernel&quot; der Name des Kernels ist.</translation>
    </message>
    <message>
        <source>&quot;arguments&quot; must be a list, in the order of the kernel&apos;s parameters.</source>
        <translation>&quot;arguments&quot; muss eine Liste in der Reihenfolge der Kernel-Parameter sein.</translation>
    </message>
    <message>
        <source>Argument %1, counted from 0: %2</source>
        <translation>Argument %1, von 0 an gezählt: %2</translation>
    </message>
    <message>
        <source>It is an archive of arrays. Save the array by itself, as .npy.</source>
        <translation>Die Datei ist ein Archiv von Arrays. Speichern Sie das Array einzeln als .npy.</translation>
    </message>
    <message>
        <source>It has no .npy header. If it holds raw bytes, name it .bin.</source>
        <translation>Die Datei hat keinen .npy-Header. Wenn sie rohe Bytes enthält, geben Sie ihr die Endung .bin.</translation>
    </message>
    <message>
        <source>It holds no data.</source>
        <translation>Die Datei enthält keine Daten.</translation>
    </message>
    <message>
        <source>A buffer of zeros must have from 1 to %1 bytes.</source>
        <translation>Ein Puffer aus Nullen muss 1 bis %1 Byte groß sein.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a number, such as 7 or 0.5. In a launch file, a file is {&quot;file&quot;: NAME}.</source>
        <translation>„%1“ ist keine Zahl wie etwa 7 oder 0.5. In einer Startdatei wird eine Datei als {&quot;file&quot;: NAME} angegeben.</translation>
    </message>
    <message>
        <source>Cannot use the launch file %1. %2</source>
        <translation>Die Startdatei %1 ist nicht verwendbar. %2</translation>
    </message>
    <message>
        <source>Each extent of the grid and the block must be at least 1.</source>
        <translation>Grid und Block müssen in jeder Dimension mindestens die Größe 1 haben.</translation>
    </message>
    <message>
        <source>A block can have at most %1 threads.</source>
        <translation>Ein Block kann höchstens %1 Threads haben.</translation>
    </message>
    <message>
        <source>A grid can have at most %1 blocks.</source>
        <translation>Ein Grid kann höchstens %1 Blöcke haben.</translation>
    </message>
    <message>
        <source>A block can have at most %1 bytes of dynamic shared memory.</source>
        <translation>Ein Block kann höchstens %1 Byte dynamisches Shared Memory haben.</translation>
    </message>
    <message>
        <source>%1. Portside reads and compiles the code and can simulate its kernels, but never runs it on a GPU. A unit that was not examined may have problems that this packet does not list.</source>
        <translation>%1. Portside liest und kompiliert den Code und kann seine Kernel simulieren, führt ihn aber nie auf einer GPU aus. Eine nicht untersuchte Einheit kann Probleme haben, die dieses Dossier nicht aufführt.</translation>
    </message>
    <message>
        <source>Simulated kernels</source>
        <translation>Simulierte Kernel</translation>
    </message>
    <message>
        <source>Each kernel was interpreted on the CPU, as CUDA and as HIP, on the same inputs. No GPU ran it. Each instantiation of a template counts as one kernel.</source>
        <translation>Jeder Kernel wurde mit denselben Eingaben als CUDA und als HIP auf der CPU interpretiert. Keine GPU hat ihn ausgeführt. Jede Instanziierung eines Templates zählt als ein Kernel.</translation>
    </message>
    <message>
        <source>No evidence: no kernel has a current simulation.</source>
        <translation>Kein Nachweis: Kein Kernel hat eine aktuelle Simulation.</translation>
    </message>
    <message>
        <source>Simulated|Interpreted on the CPU, as CUDA and as HIP. &quot;Same&quot; means that both agreed on the inputs that were tried. It can close a finding about wavefronts, but it meets no condition that needs a GPU.</source>
        <translation>Simuliert|Als CUDA und als HIP auf der CPU interpretiert. „Gleich“ heißt, dass beide bei den versuchten Eingaben übereinstimmten. Das kann einen Befund zu Wavefronts schließen, erfüllt aber keine Bedingung, die eine GPU erfordert.</translation>
    </message>
    <message>
        <source>Target|Units passed|Failed|Not checked</source>
        <translation>Ziel|Einheiten bestanden|Fehlgeschlagen|Nicht geprüft</translation>
    </message>
    <message>
        <source>Not the same when simulated: %1</source>
        <translation>In der Simulation nicht gleich: %1</translation>
    </message>
    <message>
        <source>Not simulated: %1</source>
        <translation>Nicht simuliert: %1</translation>
    </message>
    <message>
        <source>Not simulated, most often: %1</source>
        <translation>Nicht simuliert, häufigster Grund: %1</translation>
    </message>
    <message>
        <source>What was examined, compiled and simulated</source>
        <translation>Was untersucht, kompiliert und simuliert wurde</translation>
    </message>
    <message>
        <source>A simulation confirms it: %1.</source>
        <translation>Eine Simulation bestätigt ihn: %1.</translation>
    </message>
    <message>
        <source>Also: %1.</source>
        <translation>Außerdem: %1.</translation>
    </message>
    <message>
        <source>The test run &quot;%1&quot; is of another commit than the scan, %2.</source>
        <translation>Der Testlauf „%1“ stammt von einem anderen Commit als der Scan, %2.</translation>
    </message>
    <message>
        <source>Confirmed by a simulation</source>
        <translation>Durch eine Simulation bestätigt</translation>
    </message>
    <message>
        <source>In the simulation, %1.</source>
        <translation>In der Simulation: %1.</translation>
    </message>
    <message>
        <source>The scan found no kernel to simulate for %1.</source>
        <translation>Der Scan hat für %1 keinen Kernel zum Simulieren gefunden.</translation>
    </message>
    <message>
        <source>No kernel has a current simulation for %1. Run portside simulate.</source>
        <translation>Kein Kernel hat eine aktuelle Simulation für %1. Führen Sie portside simulate aus.</translation>
    </message>
    <message numerus="yes">
        <source>Simulated for %1: %2 of %n kernel(s) gave the same results.</source>
        <translation>
            <numerusform>Für %1 simuliert: gleiche Ergebnisse bei %2 von %n Kernel.</numerusform>
            <numerusform>Für %1 simuliert: gleiche Ergebnisse bei %2 von %n Kerneln.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 differed, trapped or hung.</source>
        <translation>Abgewichen, abgebrochen oder hängen geblieben: %1.</translation>
    </message>
    <message>
        <source>For %1, the counterexample is resolved as a false positive or an accepted risk.</source>
        <translation>Bei %1 ist das Gegenbeispiel als Fehlalarm oder akzeptiertes Risiko erledigt.</translation>
    </message>
    <message>
        <source>%1 ran with all fixes applied, accepted or not.</source>
        <translation>Mit allen Fixes ausgeführt, ob angenommen oder nicht: %1.</translation>
    </message>
    <message>
        <source>The simulator could not run %1 of them, which this gate does not judge.</source>
        <translation>Der Simulator konnte %1 davon nicht ausführen; das bewertet dieses Gate nicht.</translation>
    </message>
    <message>
        <source>There is no current simulation for %1 of them. Run portside simulate.</source>
        <translation>Für %1 davon gibt es keine aktuelle Simulation. Führen Sie portside simulate aus.</translation>
    </message>
    <message>
        <source>Target|Kernels|Same|Differs|Traps|Hangs|Not run</source>
        <translation>Ziel|Kernel|Gleich|Weicht ab|Bricht ab|Hängt|Nicht ausgeführt</translation>
    </message>
    <message>
        <source>Kernel|Target|Simulated|Counterexample</source>
        <translation>Kernel|Ziel|Simuliert|Gegenbeispiel</translation>
    </message>
    <message>
        <source>Resolved as %1: %2</source>
        <translation>Erledigt als %1: %2</translation>
    </message>
    <message>
        <source>Not run|Target|Count|Reason</source>
        <translation>Nicht ausgeführt|Ziel|Anzahl|Grund</translation>
    </message>
    <message>
        <source>The team&apos;s port was simulated against the reference %1.</source>
        <translation>Die Portierung des Teams wurde gegen die Referenz %1 simuliert.</translation>
    </message>
    <message>
        <source>The translation was simulated against the reference %1. Fixes applied: %2.</source>
        <translation>Die Übersetzung wurde gegen die Referenz %1 simuliert. Angewendete Fixes: %2.</translation>
    </message>
    <message>
        <source>%1 was scanned again during the simulation. Simulate again.</source>
        <translation>%1 wurde während der Simulation erneut gescannt. Simulieren Sie erneut.</translation>
    </message>
    <message>
        <source>A simulation is evidence only once Portside has checked it. Close the finding in the window, or with portside review --status closed --evidence simulation.</source>
        <translation>Eine Simulation gilt erst als Nachweis, wenn Portside sie geprüft hat. Schließen Sie den Befund im Fenster oder mit portside review --status closed --evidence simulation.</translation>
    </message>
    <message>
        <source>Its simulation may have lapsed. Give the evidence &quot;simulation&quot; again, or a test.</source>
        <translation>Seine Simulation ist womöglich veraltet. Geben Sie erneut den Nachweis „simulation“ an, oder einen Test.</translation>
    </message>
    <message>
        <source>Its code or options have changed since it was simulated.</source>
        <translation>Sein Code oder seine Optionen haben sich seit der Simulation geändert.</translation>
    </message>
    <message>
        <source>The last scan did not report it, so no simulation covers it.</source>
        <translation>Der letzte Scan hat ihn nicht gemeldet, daher deckt ihn keine Simulation ab.</translation>
    </message>
    <message>
        <source>No kernel holds it, so no simulation covers it.</source>
        <translation>Er liegt in keinem Kernel, daher deckt ihn keine Simulation ab.</translation>
    </message>
    <message>
        <source>%1 has no simulated verdict for %2. %3</source>
        <translation>%1 hat kein simuliertes Urteil für %2. %3</translation>
    </message>
    <message>
        <source>%1 was simulated with the fixes &quot;%2&quot;. Simulate it with the accepted fixes.</source>
        <translation>%1 wurde mit den Fixes „%2“ simuliert. Simulieren Sie ihn mit den angenommenen Fixes.</translation>
    </message>
    <message>
        <source>No trial of %1 on %2 reached %3. Simulate a launch that does.</source>
        <translation>Kein Versuch von %1 auf %2 hat %3 erreicht. Simulieren Sie einen Start, der die Stelle erreicht.</translation>
    </message>
    <message>
        <source>No trial on %1 reached any of its lines.</source>
        <translation>Kein Versuch auf %1 hat eine seiner Zeilen erreicht.</translation>
    </message>
    <message>
        <source>%1 is in host code, or in a function that no trial on %2 called. Test it, or split that occurrence off.</source>
        <translation>%1 liegt im Host-Code oder in einer Funktion, die kein Versuch auf %2 aufgerufen hat. Testen Sie diese Fundstelle oder trennen Sie sie ab.</translation>
    </message>
    <message numerus="yes">
        <source>%n trial(s)</source>
        <translation>
            <numerusform>%n Versuch</numerusform>
            <numerusform>%n Versuche</numerusform>
        </translation>
    </message>
    <message>
        <source>A simulation can close only wave.* findings, and this one is %1.</source>
        <translation>Eine Simulation kann nur wave.*-Befunde schließen, und dieser ist %1.</translation>
    </message>
    <message>
        <source>Nothing has been simulated. Run portside simulate.</source>
        <translation>Es wurde nichts simuliert. Führen Sie portside simulate aus.</translation>
    </message>
    <message>
        <source>%1 differs on %2</source>
        <translation>%1 weicht auf %2 ab</translation>
    </message>
    <message>
        <source>%1 traps on %2</source>
        <translation>%1 bricht auf %2 ab</translation>
    </message>
    <message>
        <source>%1 hangs on %2</source>
        <translation>%1 hängt auf %2</translation>
    </message>
    <message>
        <source>In a later simulation, %1.</source>
        <translation>In einer späteren Simulation: %1.</translation>
    </message>
    <message>
        <source>Simulation</source>
        <translation>Simulation</translation>
    </message>
    <message>
        <source>**What breaks.** In simulation, the kernel computes other values as HIP than as CUDA, or it traps or hangs, and no other finding explains why. The finding&apos;s steps give the launch, the thread, both values and the first operation at which the two sides part.</source>
        <translation>**Das Problem.** In der Simulation berechnet der Kernel als HIP andere Werte als unter CUDA, bricht ab oder hängt, und kein anderer Befund erklärt, warum. Die Schritte des Befunds nennen den Start, den Thread, beide Werte und die erste Operation, bei der die beiden Seiten voneinander abweichen.</translation>
    </message>
    <message>
        <source>**Where.** The targets that the finding lists. Both sides were interpreted on the CPU, and nothing ran on a GPU.</source>
        <translation>**Wo.** Auf den Zielen, die der Befund nennt. Beide Seiten wurden auf der CPU interpretiert, und nichts lief auf einer GPU.</translation>
    </message>
    <message>
        <source>**Fix.** Start at the line where the sides part, and look for code that assumes a warp size of 32 or that HIP defines differently. If the program never launches the kernel with such sizes or data, give a launch of your own with `portside simulate --launch`, and close the finding as a false positive.</source>
        <translation>**Abhilfe.** Beginnen Sie bei der Zeile, in der die Seiten voneinander abweichen, und suchen Sie nach Code, der eine Warp-Größe von 32 annimmt oder den HIP anders definiert. Wenn das Programm den Kernel nie mit solchen Größen oder Daten startet, geben Sie mit `portside simulate --launch` einen eigenen Start an und schließen Sie den Befund als Fehlalarm.</translation>
    </message>
    <message>
        <source>**Evidence that closes it.** A later simulation in which the sides agree, or a test of the results on the target.</source>
        <translation>**Nachweis zum Schließen.** Eine spätere Simulation, in der die Seiten übereinstimmen, oder ein Test der Ergebnisse auf dem Ziel.</translation>
    </message>
    <message>
        <source>**Source.** The simulator.</source>
        <translation>**Quelle.** Der Simulator.</translation>
    </message>
    <message>
        <source>shuffles a value among 32 lanes</source>
        <translation>tauscht einen Wert per Shuffle unter 32 Lanes aus</translation>
    </message>
    <message>
        <source>Row %1: %2 stays &quot;%3&quot;, because &quot;%4&quot; is how a spreadsheet reformats it. If you typed that, give --on-reformatted replace.</source>
        <translation>Zeile %1: %2 bleibt „%3“, da eine Tabellenkalkulation den Wert zu „%4“ umformatiert. Wenn Sie das selbst eingegeben haben, geben Sie --on-reformatted replace an.</translation>
    </message>
    <message>
        <source>%1, row %2: %3 is &quot;%4&quot;, but another row still has &quot;%5&quot;.</source>
        <translation>%1, Zeile %2: %3 ist „%4“, aber in einer anderen Zeile steht noch „%5“.</translation>
    </message>
    <message>
        <source>Nothing was imported, as these cells may have been edited or only reformatted by the spreadsheet. Give --on-reformatted replace to import them, or --on-reformatted keep to import the rest.</source>
        <translation>Nichts wurde importiert, da diese Zellen bearbeitet oder nur von der Tabellenkalkulation umformatiert sein können. Geben Sie --on-reformatted replace an, um sie zu importieren, oder --on-reformatted keep, um den Rest zu importieren.</translation>
    </message>
    <message>
        <source>A Python interpreter or environment, for PyTorch&apos;s headers</source>
        <translation>Ein Python-Interpreter oder eine Python-Umgebung, für die Header von PyTorch</translation>
    </message>
    <message>
        <source>What to do with a value whose cell a spreadsheet may have reformatted, as 12.10 to 12.1</source>
        <translation>Was mit einem Wert geschieht, dessen Zelle eine Tabellenkalkulation umformatiert haben kann, etwa 12.10 zu 12.1</translation>
    </message>
    <message>
        <source>The GPU that wrote the output. A project with several targets needs it</source>
        <translation>Die GPU, die die Ausgabe erzeugt hat. Nötig bei einem Projekt mit mehreren Zielen</translation>
    </message>
    <message>
        <source>A test, link or file to add. It may start with test:, benchmark: or compile:, and end with its GPU, as in &quot;ci.log on MI300X&quot;. The word &quot;simulation&quot; gives the current simulations</source>
        <translation>Ein Test, Link oder eine Datei zum Hinzufügen. Darf mit test:, benchmark: oder compile: beginnen und mit der GPU enden, wie in „ci.log on MI300X“. Das Wort „simulation“ steht für die aktuellen Simulationen</translation>
    </message>
    <message>
        <source>It was parsed against Portside&apos;s stand-in for PyTorch&apos;s headers.</source>
        <translation>Wurde mit Portsides Ersatz für die PyTorch-Header geparst.</translation>
    </message>
    <message>
        <source>It was parsed against Portside&apos;s stand-in for PyTorch&apos;s headers, so its errors may only show what the stand-in lacks.</source>
        <translation>Wurde mit Portsides Ersatz für die PyTorch-Header geparst, daher zeigen die Fehler vielleicht nur, was dem Ersatz fehlt.</translation>
    </message>
    <message>
        <source>The project&apos;s targets, extra options, Python, HIPIFY tables or custom mappings have changed.</source>
        <translation>Die Ziele, Zusatzoptionen, Python-Umgebung, HIPIFY-Tabellen oder eigenen Zuordnungen des Projekts haben sich geändert.</translation>
    </message>
    <message>
        <source>The CUDA toolkit has changed since the scan.</source>
        <translation>Das CUDA-Toolkit hat sich seit dem Scan geändert.</translation>
    </message>
    <message>
        <source>ROCm&apos;s headers have changed since the scan.</source>
        <translation>Die ROCm-Header haben sich seit dem Scan geändert.</translation>
    </message>
    <message>
        <source>PyTorch is now installed, and the scan used a stand-in for its headers.</source>
        <translation>PyTorch ist jetzt installiert, der Scan hat aber einen Ersatz für dessen Header verwendet.</translation>
    </message>
    <message>
        <source>PyTorch has changed since the scan.</source>
        <translation>PyTorch hat sich seit dem Scan geändert.</translation>
    </message>
    <message>
        <source>The translation removes %1.</source>
        <translation>Die Übersetzung entfernt %1.</translation>
    </message>
    <message>
        <source>The translation calls %1, which does what CUDA does.</source>
        <translation>Die Übersetzung ruft %1 auf, das sich wie in CUDA verhält.</translation>
    </message>
    <message>
        <source>Where CUDA&apos;s %1 is meant, write out what it computes, as %2 does.</source>
        <translation>Wo %1 aus CUDA gemeint ist, schreiben Sie die Berechnung aus, wie es %2 tut.</translation>
    </message>
    <message>
        <source>C code and code that is compiled at run time cannot include the support headers, so the translation leaves it.</source>
        <translation>C-Code und zur Laufzeit kompilierter Code können die Hilfsheader nicht einbinden, daher ändert die Übersetzung hier nichts.</translation>
    </message>
    <message>
        <source>The same code also uses the project&apos;s own %1, so the translation leaves it.</source>
        <translation>Derselbe Code verwendet auch das projekteigene %1, daher ändert die Übersetzung hier nichts.</translation>
    </message>
    <message>
        <source>The project has its own %1, and the scan cannot tell which one this is.</source>
        <translation>Das Projekt hat ein eigenes %1, und der Scan kann nicht erkennen, welches hier gemeint ist.</translation>
    </message>
    <message>
        <source>A macro holds part of the expression, so the translation leaves it.</source>
        <translation>Ein Teil des Ausdrucks steht in einem Makro, daher ändert die Übersetzung hier nichts.</translation>
    </message>
    <message>
        <source>Combine the lanes&apos; values with shuffles.</source>
        <translation>Kombinieren Sie die Werte der Lanes mit Shuffles.</translation>
    </message>
    <message>
        <source>If the mask has gaps, HIP&apos;s %1 is a logical operation, and gives 0 or 1 in place of the bits.</source>
        <translation>Hat die Maske Lücken, ist %1 in HIP eine logische Operation und liefert 0 oder 1 statt der Bits.</translation>
    </message>
    <message>
        <source>HIP&apos;s tiles shuffle and synchronise within one wavefront only.</source>
        <translation>Shuffles und Synchronisation der HIP-Tiles wirken nur innerhalb einer Wavefront.</translation>
    </message>
    <message>
        <source>Calls drop their status, and the build treats warnings as errors</source>
        <translation>Aufrufe verwerfen ihren Status, und der Build behandelt Warnungen als Fehler</translation>
    </message>
    <message>
        <source>The translation casts each dropped status to void. Consider checking it instead.</source>
        <translation>Die Übersetzung castet jeden verworfenen Status nach void. Erwägen Sie, ihn stattdessen zu prüfen.</translation>
    </message>
    <message>
        <source>The result of %1 becomes a hipError_t, which is [[nodiscard]].</source>
        <translation>Das Ergebnis von %1 wird zu einem hipError_t, und der ist [[nodiscard]].</translation>
    </message>
    <message>
        <source>This compares a %1 with a number.</source>
        <translation>Hier wird ein %1 mit einer Zahl verglichen.</translation>
    </message>
    <message>
        <source>This computes with the value of a %1.</source>
        <translation>Hier wird mit dem Wert eines %1 gerechnet.</translation>
    </message>
    <message>
        <source>This uses a %1 as an index.</source>
        <translation>Hier dient ein %1 als Index.</translation>
    </message>
    <message>
        <source>This converts a number to a %1.</source>
        <translation>Hier wird eine Zahl in ein %1 umgewandelt.</translation>
    </message>
    <message>
        <source>%1 has other values in HIP</source>
        <translation>%1 hat in HIP andere Werte</translation>
    </message>
    <message>
        <source>The translation names HIP&apos;s enumerators in place of the numbers.</source>
        <translation>Die Übersetzung setzt die Enumeratoren von HIP an die Stelle der Zahlen.</translation>
    </message>
    <message>
        <source>Use the enumerators by name, with a switch or a conditional.</source>
        <translation>Verwenden Sie die Enumeratoren mit Namen, in einem switch oder einem bedingten Ausdruck.</translation>
    </message>
    <message>
        <source>%1 is %2, but its HIP equivalent is %3.</source>
        <translation>%1 ist %2, das HIP-Äquivalent aber %3.</translation>
    </message>
    <message>
        <source>Under HIP, %1 is the wavefront size, which is 64 on some targets.</source>
        <translation>Unter HIP ist %1 die Wavefront-Größe, auf manchen Zielen also 64.</translation>
    </message>
    <message>
        <source>Under HIP, the device reports its wavefront size, which is 64 on some targets.</source>
        <translation>Unter HIP meldet das Device seine Wavefront-Größe, auf manchen Zielen also 64.</translation>
    </message>
    <message>
        <source>Under HIP, %1 spans the whole wavefront, which has 64 lanes on some targets.</source>
        <translation>Unter HIP erstreckt sich %1 über die ganze Wavefront, die auf manchen Zielen 64 Lanes hat.</translation>
    </message>
    <message>
        <source>Warp-level code keeps 32-lane warps</source>
        <translation>Code auf Warp-Ebene behält Warps mit 32 Lanes</translation>
    </message>
    <message>
        <source>%1 follows the wavefront size, but the translated code assumes 32 lanes</source>
        <translation>%1 folgt der Wavefront-Größe, der übersetzte Code nimmt aber 32 Lanes an</translation>
    </message>
    <message>
        <source>Rewrite this for a warp of 32 lanes. hip_compat::warpSize and the functions of hip_compat/warp.h keep that size.</source>
        <translation>Schreiben Sie dies für einen Warp mit 32 Lanes um. hip_compat::warpSize und die Funktionen aus hip_compat/warp.h behalten diese Größe bei.</translation>
    </message>
    <message>
        <source>%1 keeps warp-level code on the wavefront size</source>
        <translation>%1 bindet Code auf Warp-Ebene an die Wavefront-Größe</translation>
    </message>
    <message>
        <source>Make this code independent of the warp size, and simulate it. Alternatively, replace %1 with code for 32 lanes and scan again, so that the translation keeps 32-lane warps.</source>
        <translation>Machen Sie diesen Code von der Warp-Größe unabhängig, und simulieren Sie ihn. Oder ersetzen Sie %1 durch Code für 32 Lanes und scannen Sie erneut, damit die Übersetzung Warps mit 32 Lanes beibehält.</translation>
    </message>
    <message>
        <source>HIP has no equivalent. Check that the code does not depend on it.</source>
        <translation>HIP hat kein Äquivalent. Stellen Sie sicher, dass der Code nicht davon abhängt.</translation>
    </message>
    <message>
        <source>The translation renames it to %1.</source>
        <translation>Die Übersetzung benennt es in %1 um.</translation>
    </message>
    <message>
        <source>Use %1 in the HIP build.</source>
        <translation>Verwenden Sie im HIP-Build %1.</translation>
    </message>
    <message>
        <source>HIP ignores %1.</source>
        <translation>HIP ignoriert %1.</translation>
    </message>
    <message>
        <source>%1 configures CUDA, but not HIP</source>
        <translation>%1 konfiguriert CUDA, aber nicht HIP</translation>
    </message>
    <message>
        <source>In CUDA source, this definition comes after the runtime header that nvcc includes first, so the runtime ignores it, as it does in the translation. If per-thread streams are meant, set them in the build.</source>
        <translation>In CUDA-Quelltext steht diese Definition hinter dem Runtime-Header, den nvcc zuerst einbindet. Daher ignoriert die Runtime sie, wie auch in der Übersetzung. Sind Streams pro Thread gewollt, stellen Sie sie im Build ein.</translation>
    </message>
    <message>
        <source>The file&apos;s compile command sets it, but no build script contains it.</source>
        <translation>Der Kompilierbefehl der Datei setzt es, aber kein Build-Skript enthält es.</translation>
    </message>
    <message>
        <source>HIP leaves %1 undefined.</source>
        <translation>HIP lässt %1 undefiniert.</translation>
    </message>
    <message>
        <source>The translation takes the branch that nvcc takes with every toolkit from 11.8 on.</source>
        <translation>Die Übersetzung nimmt den Zweig, den nvcc mit jedem Toolkit ab 11.8 nimmt.</translation>
    </message>
    <message>
        <source>The translation tests %1 instead.</source>
        <translation>Die Übersetzung fragt stattdessen %1 ab.</translation>
    </message>
    <message>
        <source>%1 can end without returning a value</source>
        <translation>%1 kann enden, ohne einen Wert zurückzugeben</translation>
    </message>
    <message>
        <source>The translation returns a zero there, which keeps the function&apos;s work. If a caller uses that value, return the right one.</source>
        <translation>Die Übersetzung gibt dort null zurück, sodass die Arbeit der Funktion erhalten bleibt. Verwendet ein Aufrufer diesen Wert, geben Sie den richtigen zurück.</translation>
    </message>
    <message>
        <source>Return a value on every path, or make the function void.</source>
        <translation>Geben Sie auf jedem Pfad einen Wert zurück, oder machen Sie die Funktion void.</translation>
    </message>
    <message>
        <source>nvcc keeps the code that leads to the end of this function. Clang assumes that the end is never reached, and deletes that code, in its callers too.</source>
        <translation>nvcc behält den Code, der zum Ende dieser Funktion führt. Clang nimmt an, dass das Ende nie erreicht wird, und löscht diesen Code, auch in den Aufrufern.</translation>
    </message>
    <message>
        <source>Use -fgpu-flush-denormals-to-zero, -fno-hip-fp32-correctly-rounded-divide-sqrt and -fgpu-approx-transcendentals in place of --use_fast_math, and check the results against your tolerances.</source>
        <translation>Verwenden Sie -fgpu-flush-denormals-to-zero, -fno-hip-fp32-correctly-rounded-divide-sqrt und -fgpu-approx-transcendentals statt --use_fast_math, und prüfen Sie die Ergebnisse gegen Ihre Toleranzen.</translation>
    </message>
    <message>
        <source>Clang silently ignores nvcc&apos;s -use_fast_math, and its own -ffast-math also folds isnan() to 0 and changes host code.</source>
        <translation>Clang ignoriert -use_fast_math von nvcc stillschweigend, und Clangs eigenes -ffast-math faltet zudem isnan() zu 0 und ändert Host-Code.</translation>
    </message>
    <message>
        <source>GCC cannot compile hip_fp8.h, so host code gets FP8 from the support header alone.</source>
        <translation>GCC kann hip_fp8.h nicht kompilieren, daher erhält Host-Code FP8 allein aus dem Hilfsheader.</translation>
    </message>
    <message>
        <source>FP8 keeps NVIDIA&apos;s encoding, in software</source>
        <translation>FP8 behält NVIDIAs Codierung, per Software</translation>
    </message>
    <message>
        <source>The translation converts FP8 in software, with CUDA&apos;s results on every target. If that is too slow, gfx950 and gfx12 have instructions for the same encoding.</source>
        <translation>Die Übersetzung konvertiert FP8 per Software, auf jedem Ziel mit den Ergebnissen von CUDA. Falls das zu langsam ist: gfx950 und gfx12 haben Befehle für dieselbe Codierung.</translation>
    </message>
    <message>
        <source>ROCm&apos;s libraries lack NVIDIA&apos;s FP8 encoding on the target</source>
        <translation>Den ROCm-Bibliotheken fehlt auf dem Ziel NVIDIAs FP8-Codierung</translation>
    </message>
    <message>
        <source>On gfx942, convert the data to FNUZ, whose E4M3 maximum is 240, and pass HIP_R_8F_E4M3_FNUZ or HIP_R_8F_E5M2_FNUZ. On a target without FP8, use 16-bit floats.</source>
        <translation>Konvertieren Sie die Daten auf gfx942 nach FNUZ, dessen E4M3-Maximum 240 ist, und übergeben Sie HIP_R_8F_E4M3_FNUZ oder HIP_R_8F_E5M2_FNUZ. Verwenden Sie auf einem Ziel ohne FP8 16-Bit-Gleitkommazahlen.</translation>
    </message>
    <message>
        <source>%1 passes data in the OCP encoding of FP8, for which the target has no instructions.</source>
        <translation>%1 übergibt Daten in der OCP-Codierung von FP8, für die das Ziel keine Befehle hat.</translation>
    </message>
    <message>
        <source>%1 is for the OCP encoding of FP8. On gfx942, ROCm&apos;s equivalent traps at run time or, with NDEBUG, truncates the value, and its FNUZ types encode values differently.</source>
        <translation>%1 ist für die OCP-Codierung von FP8. Auf gfx942 löst das ROCm-Äquivalent zur Laufzeit einen Trap aus oder schneidet mit NDEBUG den Wert ab, und die FNUZ-Typen codieren Werte anders.</translation>
    </message>
    <message>
        <source>448 is the largest E4M3 value in OCP, which the translation keeps. Data that is converted to FNUZ must be scaled to 240.</source>
        <translation>448 ist der größte E4M3-Wert in OCP, das die Übersetzung beibehält. Nach FNUZ konvertierte Daten müssen auf 240 skaliert werden.</translation>
    </message>
    <message>
        <source>The translation replaces the statement with C++ that has the same effect.</source>
        <translation>Die Übersetzung ersetzt die Anweisung durch C++ mit derselben Wirkung.</translation>
    </message>
    <message>
        <source>%1 waits for another thread through memory</source>
        <translation>%1 wartet über den Speicher auf einen anderen Thread</translation>
    </message>
    <message>
        <source>Wait with __syncthreads(), or make sure that the thread which ends the wait is in another wavefront.</source>
        <translation>Warten Sie mit __syncthreads(), oder stellen Sie sicher, dass der Thread, der das Warten beendet, in einer anderen Wavefront liegt.</translation>
    </message>
    <message>
        <source>The loop waits for %1 to change.</source>
        <translation>Die Schleife wartet darauf, dass sich %1 ändert.</translation>
    </message>
    <message>
        <source>The lanes of a wavefront run in step, and a 64-lane wavefront holds two warps. If the thread that writes is in the same wavefront, the loop may never end.</source>
        <translation>Die Lanes einer Wavefront laufen im Gleichschritt, und eine Wavefront mit 64 Lanes enthält zwei Warps. Liegt der schreibende Thread in derselben Wavefront, endet die Schleife womöglich nie.</translation>
    </message>
    <message>
        <source>Pass a 64-bit mask of exactly the lanes that take part, and check that the code around the call does not assume 32 lanes.</source>
        <translation>Übergeben Sie eine 64-Bit-Maske mit genau den beteiligten Lanes, und stellen Sie sicher, dass der Code um den Aufruf nicht 32 Lanes annimmt.</translation>
    </message>
    <message>
        <source>The translation takes the same branch as the build does for %1.</source>
        <translation>Die Übersetzung nimmt denselben Zweig wie der Build für %1.</translation>
    </message>
    <message>
        <source>The code for %1 uses %2, which cannot be translated, and no other branch can take its place.</source>
        <translation>Der Code für %1 verwendet %2, das sich nicht übersetzen lässt, und kein anderer Zweig kann ihn ersetzen.</translation>
    </message>
    <message>
        <source>The code for %1 uses %2, which cannot be translated.</source>
        <translation>Der Code für %1 verwendet %2, das sich nicht übersetzen lässt.</translation>
    </message>
    <message>
        <source>The translation leaves the macro undefined, and so takes the host&apos;s branch.</source>
        <translation>Die Übersetzung lässt das Makro undefiniert und nimmt daher den Zweig des Hosts.</translation>
    </message>
    <message>
        <source>The translation takes the branch for %1, which the build does not compile for.</source>
        <translation>Die Übersetzung nimmt den Zweig für %1, wofür der Build nicht kompiliert.</translation>
    </message>
    <message>
        <source>No other branch does this work, so it is left out.</source>
        <translation>Kein anderer Zweig erledigt diese Arbeit, daher entfällt sie.</translation>
    </message>
    <message>
        <source>The translation takes the branch of the newest architecture that can be translated. Check that it suits AMD GPUs.</source>
        <translation>Die Übersetzung nimmt den Zweig der neuesten Architektur, der sich übersetzen lässt. Prüfen Sie, ob er zu AMD-GPUs passt.</translation>
    </message>
    <message>
        <source>The translation keeps CUDA&apos;s 32-lane warps on every target, so this code can stay as it is.</source>
        <translation>Die Übersetzung behält CUDAs Warps mit 32 Lanes auf jedem Ziel bei, daher kann dieser Code so bleiben.</translation>
    </message>
    <message>
        <source>The translation leaves warp-level code alone here, as this code is already written for AMD.</source>
        <translation>Die Übersetzung lässt Code auf Warp-Ebene hier unverändert, da er bereits für AMD geschrieben ist.</translation>
    </message>
    <message>
        <source>The translation leaves warp-level code alone here, as %1 has the wavefront&apos;s real size.</source>
        <translation>Die Übersetzung lässt Code auf Warp-Ebene hier unverändert, da %1 die tatsächliche Größe der Wavefront hat.</translation>
    </message>
    <message>
        <source>The translation leaves warp-level code alone here, as it cannot replace %1.</source>
        <translation>Die Übersetzung lässt Code auf Warp-Ebene hier unverändert, da sie %1 nicht ersetzen kann.</translation>
    </message>
    <message>
        <source>It looks like a build&apos;s output and git does not track it, so it was not examined. If the project depends on it, add it to git.</source>
        <translation>Sieht wie die Ausgabe eines Builds aus und wird von git nicht verfolgt, wurde daher nicht untersucht. Wenn das Projekt davon abhängt, nehmen Sie den Pfad in git auf.</translation>
    </message>
    <message>
        <source>No compile command was found for it.</source>
        <translation>Dafür wurde kein Kompilierbefehl gefunden.</translation>
    </message>
    <message>
        <source>The build generates it. It was made from the build files for this scan, and is not in the checkout.</source>
        <translation>Der Build erzeugt diese Datei. Sie wurde für diesen Scan aus den Build-Dateien erstellt und liegt nicht im Checkout.</translation>
    </message>
    <message>
        <source>PyTorch for ROCm has no cuDNN. Rewrite this code for MIOpen.</source>
        <translation>PyTorch für ROCm hat kein cuDNN. Schreiben Sie diesen Code für MIOpen um.</translation>
    </message>
    <message>
        <source>Keep this spelling. PyTorch renames what it needs to when it builds an extension.</source>
        <translation>Behalten Sie diese Schreibweise bei. PyTorch benennt das Nötige um, wenn es eine Erweiterung baut.</translation>
    </message>
    <message>
        <source>Optimisation: let %1 use the whole wavefront</source>
        <translation>Optimierung: %1 die ganze Wavefront nutzen lassen</translation>
    </message>
    <message>
        <source>The port that the project compares with has changed since the scan. Scan again first.</source>
        <translation>Die Portierung, mit der das Projekt vergleicht, hat sich seit dem Scan geändert. Scannen Sie zuerst erneut.</translation>
    </message>
    <message>
        <source>%1 (Clang may delete the code)</source>
        <translation>%1 (Clang löscht den Code womöglich)</translation>
    </message>
    <message>
        <source>Remove the undefined behaviour, then run the check again.</source>
        <translation>Beseitigen Sie das undefinierte Verhalten, und führen Sie die Prüfung erneut aus.</translation>
    </message>
    <message>
        <source>PyTorch was not found, so Portside&apos;s stand-in took the place of its headers. Scan with a Python environment that has PyTorch to use the real ones.</source>
        <translation>PyTorch wurde nicht gefunden, daher trat Portsides Ersatz an die Stelle seiner Header. Scannen Sie mit einer Python-Umgebung mit PyTorch, um die echten zu verwenden.</translation>
    </message>
    <message>
        <source>The ROCm headers of PyTorch %1 were used.</source>
        <translation>Die ROCm-Header von PyTorch %1 wurden verwendet.</translation>
    </message>
    <message>
        <source>PyTorch %1 is not built for ROCm, so a renamed copy of its CUDA headers was used.</source>
        <translation>PyTorch %1 ist nicht für ROCm gebaut, daher wurde eine Kopie seiner CUDA-Header mit umbenannten Namen verwendet.</translation>
    </message>
    <message>
        <source>PyTorch&apos;s own names were renamed as its extension builder renames them. A build that does not use that builder must run torch.utils.hipify itself.</source>
        <translation>PyTorchs eigene Namen wurden so umbenannt, wie es sein Extension-Builder tut. Ein Build ohne diesen Builder muss torch.utils.hipify selbst ausführen.</translation>
    </message>
    <message>
        <source>Some errors may only show what Portside&apos;s stand-in for PyTorch lacks, so they are not findings. Scan with a Python environment that has PyTorch. The first is %1</source>
        <translation>Manche Fehler zeigen vielleicht nur, was Portsides Ersatz für PyTorch fehlt, und sind daher keine Befunde. Scannen Sie mit einer Python-Umgebung mit PyTorch. Der erste Fehler ist %1</translation>
    </message>
    <message>
        <source>PyTorch&apos;s own headers do not compile with these ROCm headers, so the errors that follow are not findings. Use a PyTorch and a ROCm that fit each other. The first is %1</source>
        <translation>PyTorchs eigene Header kompilieren mit diesen ROCm-Headern nicht, daher sind die Folgefehler keine Befunde. Verwenden Sie zueinander passende Versionen von PyTorch und ROCm. Der erste Fehler ist %1</translation>
    </message>
    <message>
        <source>For CUDA, Portside&apos;s stand-in took the place of PyTorch&apos;s headers.</source>
        <translation>Für CUDA trat Portsides Ersatz an die Stelle der PyTorch-Header.</translation>
    </message>
    <message>
        <source>Cannot translate: the support header %1 would replace a file of the repository. Rename that file.</source>
        <translation>Übersetzen nicht möglich: Der Hilfsheader %1 würde eine Datei des Repositorys ersetzen. Benennen Sie diese Datei um.</translation>
    </message>
    <message>
        <source>The build generates %1, so translate its template by hand.</source>
        <translation>Der Build erzeugt %1, übersetzen Sie daher die Vorlage von Hand.</translation>
    </message>
    <message>
        <source>The scan is from Portside 0.1.0, whose edits and fixes do not keep CUDA&apos;s meaning. Scan again before you use this translation.</source>
        <translation>Der Scan stammt von Portside 0.1.0, dessen Änderungen und Fixes die Semantik von CUDA nicht erhalten. Scannen Sie erneut, bevor Sie diese Übersetzung verwenden.</translation>
    </message>
    <message>
        <source>A colleague&apos;s edit for finding %1 was not applied: it holds a secret or a home folder, which the sync masked. Get the patch from its author.</source>
        <translation>Die Änderung eines Teammitglieds für Befund %1 wurde nicht angewendet: Sie enthält ein Geheimnis oder Home-Verzeichnis, das der Sync maskiert hat. Holen Sie sich den Patch vom Autor.</translation>
    </message>
    <message>
        <source>It has no name to translate, and hipify-perl prints nothing for a file that it leaves unchanged.</source>
        <translation>Enthält keinen zu übersetzenden Namen, und hipify-perl gibt für eine unveränderte Datei nichts aus.</translation>
    </message>
    <message>
        <source>It is or embeds an image, an archive or another binary file, which cannot be searched for secrets. Look through it, and hand it over yourself.</source>
        <translation>Die Datei ist oder enthält ein Bild, ein Archiv oder eine andere Binärdatei, die sich nicht nach Geheimnissen durchsuchen lässt. Sehen Sie sie durch, und geben Sie sie selbst weiter.</translation>
    </message>
    <message>
        <source>Keys, tokens, passwords and the environment variables of commands are masked as *** or left out, and home folders are masked as ~. This includes %1. A masked original no longer has the SHA-256 that its name starts with.</source>
        <translation>Schlüssel, Token, Passwörter und die Umgebungsvariablen von Befehlen sind als *** maskiert oder ausgelassen, und Home-Verzeichnisse sind als ~ maskiert. Das gilt auch für %1. Ein maskiertes Original hat nicht mehr den SHA-256, mit dem sein Name beginnt.</translation>
    </message>
    <message>
        <source>Handled</source>
        <translation>Behandelt</translation>
    </message>
    <message numerus="yes">
        <source>In code that the build does not compile: %n finding(s)</source>
        <translation>
            <numerusform>In Code, den der Build nicht kompiliert: %n Befund</numerusform>
            <numerusform>In Code, den der Build nicht kompiliert: %n Befunde</numerusform>
        </translation>
    </message>
    <message>
        <source>%1, not built</source>
        <translation>%1, nicht gebaut</translation>
    </message>
    <message>
        <source>Handled by the translation, and open until evidence closes them</source>
        <translation>Von der Übersetzung behandelt und offen, bis ein Nachweis sie schließt</translation>
    </message>
    <message>
        <source>With plain renaming</source>
        <translation>Bei bloßem Umbenennen</translation>
    </message>
    <message>
        <source>Finding|Place|With plain renaming|Owner</source>
        <translation>Befund|Stelle|Bei bloßem Umbenennen|Zuständig</translation>
    </message>
    <message numerus="yes">
        <source>%n finding(s) handled by the translation</source>
        <translation>
            <numerusform>%n von der Übersetzung behandelter Befund</numerusform>
            <numerusform>%n von der Übersetzung behandelte Befunde</numerusform>
        </translation>
    </message>
    <message>
        <source>These need no change by hand. They stay open until someone closes them with evidence.</source>
        <translation>Diese brauchen keine Änderung von Hand. Sie bleiben offen, bis jemand sie mit einem Nachweis schließt.</translation>
    </message>
    <message numerus="yes">
        <source>%n finding(s) for a person to work on</source>
        <translation>
            <numerusform>%n Befund, der Handarbeit braucht</numerusform>
            <numerusform>%n Befunde, die Handarbeit brauchen</numerusform>
        </translation>
    </message>
    <message>
        <source>No open finding in the examined code needs a person.</source>
        <translation>Kein offener Befund im untersuchten Code braucht Handarbeit.</translation>
    </message>
    <message>
        <source>No open finding that needs a person matches the filter.</source>
        <translation>Kein offener Befund, der Handarbeit braucht, passt zum Filter.</translation>
    </message>
    <message numerus="yes">
        <source>%n silently wrong finding(s) handled by the translation, but not yet closed with evidence.</source>
        <translation>
            <numerusform>%n unbemerkt falscher Befund ist von der Übersetzung behandelt, aber noch nicht mit Nachweis geschlossen.</numerusform>
            <numerusform>%n unbemerkt falsche Befunde sind von der Übersetzung behandelt, aber noch nicht mit Nachweis geschlossen.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 That is from a scan that may be out of date.</source>
        <translation>%1 Das stammt aus einem Scan, der veraltet sein kann.</translation>
    </message>
    <message>
        <source>Silently wrong, and not handled</source>
        <translation>Unbemerkt falsch und nicht behandelt</translation>
    </message>
    <message>
        <source>Handled by the translation (still open)</source>
        <translation>Von der Übersetzung behandelt (noch offen)</translation>
    </message>
    <message>
        <source>In code that is not built</source>
        <translation>In nicht gebautem Code</translation>
    </message>
    <message>
        <source>&#x2003;silently wrong among them</source>
        <translation>&#x2003;davon unbemerkt falsch</translation>
    </message>
    <message numerus="yes">
        <source>The translation handles %n of the open ones.</source>
        <translation>
            <numerusform>Die Übersetzung behandelt %n der offenen.</numerusform>
            <numerusform>Die Übersetzung behandelt %n der offenen.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 no longer holds the repository that this project scanned there. %2</source>
        <translation>%1 enthält nicht mehr das Repository, das dieses Projekt dort gescannt hat. %2</translation>
    </message>
    <message>
        <source>Sorted by time lost. Whiskers are 95% confidence intervals, or else the extremes. The band marks the noise of a long benchmark. A short one must differ by more for a verdict.</source>
        <translation>Nach Zeitverlust sortiert. Fehlerbalken sind 95%-Konfidenzintervalle, sonst die Extremwerte. Das Band markiert das Rauschen eines langen Benchmarks. Ein kurzer muss für ein Urteil stärker abweichen.</translation>
    </message>
    <message>
        <source>%1 from %2</source>
        <translation>%1 von %2</translation>
    </message>
    <message>
        <source>%1 has not been compared with an output that is known to be from %2. Compare one, and name its GPU.</source>
        <translation>%1 wurde mit keiner Ausgabe verglichen, die nachweislich von %2 stammt. Vergleichen Sie eine, und nennen Sie ihre GPU.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not one AMD GPU of a known architecture. Name the GPU that wrote the port&apos;s output, such as MI300X or gfx942.</source>
        <translation>„%1“ bezeichnet nicht genau eine AMD-GPU bekannter Architektur. Nennen Sie die GPU, die die Ausgabe der Portierung erzeugt hat, etwa MI300X oder gfx942.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; does not say which GPU it ran on, and the project targets %2. Add the GPU, as in &quot;%1 on %3&quot;.</source>
        <translation>„%1“ nennt nicht die GPU, auf der es lief, und das Projekt zielt auf %2. Ergänzen Sie die GPU, wie in „%1 on %3“.</translation>
    </message>
    <message>
        <source>Built</source>
        <translation>Gebaut</translation>
    </message>
    <message>
        <source>%1 holds the error %2, so the spreadsheet has lost what was typed there. Format the cell as text, and type it again.</source>
        <translation>%1 enthält den Fehler %2, die Tabellenkalkulation hat die Eingabe dort also verloren. Formatieren Sie die Zelle als Text, und geben Sie den Wert erneut ein.</translation>
    </message>
    <message>
        <source>Row %1: &quot;%2&quot; in %3 was ignored, because it is what a spreadsheet makes of the exported value. If you meant to change it, set it in Portside.</source>
        <translation>Zeile %1: „%2“ in %3 wurde ignoriert, da eine Tabellenkalkulation den exportierten Wert so umformatiert. Wenn Sie ihn ändern wollten, setzen Sie ihn in Portside.</translation>
    </message>
    <message>
        <source>The sync folder %1 may belong to another repository: it does not name its repository, and its decisions are about code that this project has not scanned. If they are from another commit of this repository, sync anyway.</source>
        <translation>Der Sync-Ordner %1 gehört vielleicht zu einem anderen Repository: Er nennt sein Repository nicht, und seine Entscheidungen betreffen Code, den dieses Projekt nicht gescannt hat. Stammen sie von einem anderen Commit dieses Repositorys, synchronisieren Sie trotzdem.</translation>
    </message>
    <message numerus="yes">
        <source>Your colleagues cannot apply %n of your code edit(s), as a secret or a home folder had to be masked. Send them the patch.</source>
        <translation>
            <numerusform>Ihr Team kann %n Ihrer Codeänderungen nicht anwenden, da ein Geheimnis oder Home-Verzeichnis maskiert werden musste. Senden Sie ihm den Patch.</numerusform>
            <numerusform>Ihr Team kann %n Ihrer Codeänderungen nicht anwenden, da ein Geheimnis oder Home-Verzeichnis maskiert werden musste. Senden Sie ihm den Patch.</numerusform>
        </translation>
    </message>
    <message>
        <source>Its options were read from %1 without running the build.</source>
        <translation>Die Optionen wurden aus %1 gelesen, ohne den Build auszuführen.</translation>
    </message>
    <message>
        <source>No compilation database or build file was found, so compiler options were read from shell scripts and no unit counts as parsed. To make a database, run the script under bear: bear -- SCRIPT. Then scan again.</source>
        <translation>Es wurde weder eine Kompilierdatenbank noch eine Build-Datei gefunden, daher wurden die Compileroptionen aus Shell-Skripten gelesen, und keine Einheit gilt als geparst. Um eine Datenbank zu erzeugen, führen Sie das Skript unter bear aus: bear -- SKRIPT. Scannen Sie dann erneut.</translation>
    </message>
    <message>
        <source>No compilation database or build file was found, so compiler options were guessed and no unit counts as parsed. To make a database, run your build command under bear: bear -- COMMAND. Then scan again.</source>
        <translation>Es wurde weder eine Kompilierdatenbank noch eine Build-Datei gefunden, daher wurden die Compileroptionen geraten, und keine Einheit gilt als geparst. Um eine Datenbank zu erzeugen, führen Sie Ihren Build-Befehl unter bear aus: bear -- BEFEHL. Scannen Sie dann erneut.</translation>
    </message>
    <message>
        <source>No compilation database was found, and reading %1 gave no compile command, so compiler options were guessed and no unit counts as parsed. To let the build give its options, scan with --configure.</source>
        <translation>Es wurde keine Kompilierdatenbank gefunden, und %1 ergab keinen Kompilierbefehl. Daher wurden die Compileroptionen geraten, und keine Einheit gilt als geparst. Damit der Build seine Optionen liefert, scannen Sie mit --configure.</translation>
    </message>
    <message>
        <source>No compilation database was found, so compiler options were read from build files such as %1, and no unit counts as parsed. For the exact options, scan with --configure.</source>
        <translation>Es wurde keine Kompilierdatenbank gefunden, daher wurden die Compileroptionen aus Build-Dateien wie %1 gelesen, und keine Einheit gilt als geparst. Für die genauen Optionen scannen Sie mit --configure.</translation>
    </message>
    <message>
        <source>%1 CUDA was taken as switched on: %2.</source>
        <translation>%1 CUDA wurde als eingeschaltet angenommen: %2.</translation>
    </message>
    <message>
        <source>Reading %1 was stopped at the limit of time or memory, so some sources and options may be missing.</source>
        <translation>Das Lesen von %1 wurde am Zeit- oder Speicherlimit abgebrochen, daher können Quelldateien und Optionen fehlen.</translation>
    </message>
    <message>
        <source>%1 could not be read as CMake, so the sources and options that it gives are missing.</source>
        <translation>%1 ließ sich nicht als CMake lesen, daher fehlen die dort angegebenen Quelldateien und Optionen.</translation>
    </message>
    <message>
        <source>Some statements of %1 were not understood, so options may be missing.</source>
        <translation>Einige Anweisungen in %1 wurden nicht verstanden, daher können Optionen fehlen.</translation>
    </message>
    <message>
        <source>%1 includes %2, which is not in the repository, so options may be missing.</source>
        <translation>%1 bindet %2 ein, das nicht im Repository liegt, daher können Optionen fehlen.</translation>
    </message>
    <message>
        <source>Reading %1 was stopped, because it loops or is too large. The options of the files that it had not reached were guessed.</source>
        <translation>Das Lesen von %1 wurde wegen einer Endlosschleife oder zu großen Umfangs abgebrochen. Die Optionen der noch nicht erreichten Dateien wurden geraten.</translation>
    </message>
    <message>
        <source>The response file %1 is outside the repository, so it was not read.</source>
        <translation>Die Response-Datei %1 liegt außerhalb des Repositorys und wurde daher nicht gelesen.</translation>
    </message>
    <message>
        <source>%1 belongs to %2, which was not found. Get it from %3, and add its folder with -I as an extra option.</source>
        <translation>%1 gehört zu %2, das nicht gefunden wurde. Holen Sie es von %3, und geben Sie seinen Ordner mit -I als Zusatzoption an.</translation>
    </message>
    <message>
        <source>%1 belongs to %2, which was not found. Install it: %3.</source>
        <translation>%1 gehört zu %2, das nicht gefunden wurde. Installieren Sie es: %3.</translation>
    </message>
    <message>
        <source>%1 belongs to %2, which was not found. Install it: %3, or %4.</source>
        <translation>%1 gehört zu %2, das nicht gefunden wurde. Installieren Sie es: %3 oder %4.</translation>
    </message>
    <message>
        <source>%1 is probably in the submodule %2, which is not checked out. Run %3.</source>
        <translation>%1 liegt vermutlich im Submodul %2, das nicht ausgecheckt ist. Führen Sie %3 aus.</translation>
    </message>
    <message>
        <source>It was parsed as C++17, which Thrust, CUB and libcu++ need since CUDA 13.</source>
        <translation>Wurde als C++17 geparst, das Thrust, CUB und libcu++ seit CUDA 13 brauchen.</translation>
    </message>
    <message>
        <source>The build files do not compile it, so its options were guessed.</source>
        <translation>Wird von den Build-Dateien nicht kompiliert, daher wurden die Optionen geraten.</translation>
    </message>
    <message>
        <source>%1 is not a Python interpreter or environment: no site-packages folder belongs to it. Give the environment&apos;s folder or its bin/python, or &quot;none&quot; to scan without one.</source>
        <translation>%1 ist weder ein Python-Interpreter noch eine Python-Umgebung: Kein Ordner site-packages gehört dazu. Geben Sie den Ordner der Umgebung oder ihr bin/python an, oder „none“, um ohne zu scannen.</translation>
    </message>
    <message>
        <source>PyTorch was not found. Name a Python environment that has it, in the project&apos;s settings or with --python. Its CPU wheel is enough.</source>
        <translation>PyTorch wurde nicht gefunden. Geben Sie in den Projekteinstellungen oder mit --python eine Python-Umgebung an, die es enthält. Das CPU-Wheel genügt.</translation>
    </message>
    <message>
        <source>The headers of PyTorch %1 can be parsed only as the code of their own vendor, and with that vendor&apos;s toolkit.</source>
        <translation>Die Header von PyTorch %1 lassen sich nur als Code ihres eigenen GPU-Herstellers und mit dessen Toolkit parsen.</translation>
    </message>
    <message numerus="yes">
        <source>%n unit(s) were parsed against Portside&apos;s stand-in for PyTorch&apos;s headers. %1</source>
        <translation>
            <numerusform>%n Einheit wurde mit Portsides Ersatz für die PyTorch-Header geparst. %1</numerusform>
            <numerusform>%n Einheiten wurden mit Portsides Ersatz für die PyTorch-Header geparst. %1</numerusform>
        </translation>
    </message>
    <message>
        <source>This is how a spreadsheet reformats the exported value.</source>
        <translation>So formatiert eine Tabellenkalkulation den exportierten Wert um.</translation>
    </message>
    <message>
        <source>**What breaks.** The CUDA name has a HIP equivalent that differs from it. It may have another signature or behaviour, need a later ROCm version, or be experimental. Many built-ins keep their name and compute something else: in host code, HIP&apos;s `min` and `max` cut their operands to `int`, and `__half2int_rn` truncates. The finding says which.</source>
        <translation>**Das Problem.** Der CUDA-Name hat ein HIP-Äquivalent, das von ihm abweicht. Es kann eine andere Signatur oder ein anderes Verhalten haben, eine neuere ROCm-Version brauchen oder experimentell sein. Viele Built-ins behalten ihren Namen und berechnen etwas anderes: Im Host-Code kürzen `min` und `max` von HIP ihre Operanden auf `int`, und `__half2int_rn` schneidet ab. Der Befund sagt, was zutrifft.</translation>
    </message>
    <message>
        <source>**Fix.** The translation replaces a built-in with one that computes what CUDA computes, and the finding is then handled. Otherwise, check each call against the documentation of the HIP equivalent, or move to a later ROCm version.</source>
        <translation>**Abhilfe.** Die Übersetzung ersetzt ein Built-in durch eines, das dasselbe berechnet wie CUDA. Der Befund gilt dann als behandelt. Prüfen Sie sonst jeden Aufruf anhand der Dokumentation des HIP-Äquivalents, oder wechseln Sie zu einer neueren ROCm-Version.</translation>
    </message>
    <message>
        <source>**What breaks.** `hipError_t` is `[[nodiscard]]` and `cudaError_t` is not. A build that treats warnings as errors fails wherever a call drops its status, including calls of the project&apos;s own functions that return one.</source>
        <translation>**Das Problem.** `hipError_t` ist `[[nodiscard]]`, `cudaError_t` nicht. Ein Build, der Warnungen als Fehler behandelt, scheitert überall, wo ein Aufruf seinen Status verwirft, auch bei projekteigenen Funktionen, die einen zurückgeben.</translation>
    </message>
    <message>
        <source>**Where.** Every target, in files that are built as C++17 or later with `-Werror` or nvcc&apos;s `-Werror all-warnings`.</source>
        <translation>**Wo.** Auf jedem Ziel, in Dateien, die als C++17 oder neuer mit `-Werror` oder nvccs `-Werror all-warnings` gebaut werden.</translation>
    </message>
    <message>
        <source>**Fix.** The translation casts each dropped status to `void`. Checking the status is better.</source>
        <translation>**Abhilfe.** Die Übersetzung castet jeden verworfenen Status nach `void`. Besser ist es, den Status zu prüfen.</translation>
    </message>
    <message>
        <source>**Evidence that closes it.** The target check passes with the project&apos;s warning options.</source>
        <translation>**Nachweis zum Schließen.** Die Zielprüfung besteht mit den Warnoptionen des Projekts.</translation>
    </message>
    <message>
        <source>**Source.** `hip_runtime_api.h` in the ROCm 7.2.4 headers. AMD&apos;s MOAT project met it in real ports.</source>
        <translation>**Quelle.** `hip_runtime_api.h` in den Headern von ROCm 7.2.4. AMDs MOAT-Projekt ist in echten Portierungen darauf gestoßen.</translation>
    </message>
    <message>
        <source>**What breaks.** Many enumerators have other values than their HIP equivalents. `CUBLAS_OP_N` is 0 and `HIPBLAS_OP_N` is 111, so a cast from a flag, a comparison with a number, arithmetic or an array index compiles and then does something else.</source>
        <translation>**Das Problem.** Viele Enumeratoren haben andere Werte als ihre HIP-Äquivalente. `CUBLAS_OP_N` ist 0 und `HIPBLAS_OP_N` ist 111. Ein Cast aus einem Flag, ein Vergleich mit einer Zahl, eine Rechnung oder ein Array-Index kompiliert daher und tut dann etwas anderes.</translation>
    </message>
    <message>
        <source>**Evidence that closes it.** A test on the target that uses each value.</source>
        <translation>**Nachweis zum Schließen.** Ein Test auf dem Ziel, der jeden Wert verwendet.</translation>
    </message>
    <message>
        <source>**Source.** The CUDA 13.0 and ROCm 7.2.4 headers, compared by one of Portside&apos;s tests.</source>
        <translation>**Quelle.** Die Header von CUDA 13.0 und ROCm 7.2.4, verglichen von einem Test in Portside.</translation>
    </message>
    <message>
        <source>**What breaks.** A CUDA toolkit name is not renamed. Either it is not in Portside&apos;s catalog, or a macro builds it with `##` so that it never appears in the source.</source>
        <translation>**Das Problem.** Ein Name aus dem CUDA-Toolkit wird nicht umbenannt. Entweder steht er nicht im Katalog von Portside, oder ein Makro bildet ihn mit `##`, sodass er nirgends im Quelltext steht.</translation>
    </message>
    <message>
        <source>**Fix.** If the finding is handled, the translation has replaced the built-in. Otherwise, look for an equivalent in the headers of your ROCm version. In a macro, write the names out in full, or paste the HIP prefix and check that each resulting name exists.</source>
        <translation>**Abhilfe.** Gilt der Befund als behandelt, hat die Übersetzung das Built-in ersetzt. Suchen Sie sonst in den Headern Ihrer ROCm-Version nach einem Äquivalent. Schreiben Sie in einem Makro die Namen aus, oder setzen Sie das HIP-Präfix ein und prüfen Sie, ob jeder entstehende Name existiert.</translation>
    </message>
    <message>
        <source>**What breaks.** The CUDA name has no HIP equivalent, so the build fails after plain renaming.</source>
        <translation>**Das Problem.** Der CUDA-Name hat kein HIP-Äquivalent, daher schlägt der Build nach bloßem Umbenennen fehl.</translation>
    </message>
    <message>
        <source>**What breaks.** Under HIP, shuffles, votes, `warpSize`, CUB&apos;s warp classes and `coalesced_threads()` follow the wavefront, which has 64 lanes on some targets. CUDA code is written for 32.</source>
        <translation>**Das Problem.** Unter HIP folgen Shuffles, Votes, `warpSize`, die Warp-Klassen von CUB und `coalesced_threads()` der Wavefront, die auf manchen Zielen 64 Lanes hat. CUDA-Code ist für 32 geschrieben.</translation>
    </message>
    <message>
        <source>**Where.** Targets with 64 lanes. The translation is the same for every target.</source>
        <translation>**Wo.** Auf Zielen mit 64 Lanes. Die Übersetzung ist für jedes Ziel dieselbe.</translation>
    </message>
    <message>
        <source>**Fix.** None is needed where the finding is handled: support headers make each half of a 64-lane wavefront one warp, with 32-bit masks. Code that is already written for AMD is left alone. So is code that takes its width from PyTorch, or that no edit can reach, and an open finding names the cause. After a simulation, a kernel that follows `warpSize` throughout may be offered the whole wavefront as an optimisation.</source>
        <translation>**Abhilfe.** Nicht nötig, wo der Befund als behandelt gilt: Hilfsheader machen aus jeder Hälfte einer Wavefront mit 64 Lanes einen Warp, mit 32-Bit-Masken. Code, der bereits für AMD geschrieben ist, bleibt unverändert. Dasselbe gilt für Code, der seine Breite von PyTorch bezieht oder den keine Änderung erreicht; ein offener Befund nennt dann die Ursache. Nach einer Simulation kann für einen Kernel, der durchgehend `warpSize` folgt, die ganze Wavefront als Optimierung angeboten werden.</translation>
    </message>
    <message>
        <source>**Evidence that closes it.** A simulation that gives the same results, or a test of the results on a 64-lane GPU.</source>
        <translation>**Nachweis zum Schließen.** Eine Simulation mit denselben Ergebnissen oder ein Test der Ergebnisse auf einer GPU mit 64 Lanes.</translation>
    </message>
    <message>
        <source>**Source.** HIP&apos;s C++ language extensions, and the ROCm 7.2.4 headers.</source>
        <translation>**Quelle.** Die C++-Spracherweiterungen von HIP und die Header von ROCm 7.2.4.</translation>
    </message>
    <message>
        <source>**What breaks.** HIP&apos;s headers ignore the macros that configure CUDA&apos;s, such as `CUDA_API_PER_THREAD_DEFAULT_STREAM`, `__CUDA_NO_HALF_OPERATORS__` and `CUB_STDERR`. The build then gets the default behaviour without any warning.</source>
        <translation>**Das Problem.** Die HIP-Header ignorieren die Makros, die die CUDA-Header konfigurieren, etwa `CUDA_API_PER_THREAD_DEFAULT_STREAM`, `__CUDA_NO_HALF_OPERATORS__` und `CUB_STDERR`. Der Build erhält dann ohne jede Warnung das Standardverhalten.</translation>
    </message>
    <message>
        <source>**Where.** Every target. The macro may be set in a source, a build file or the compilation database.</source>
        <translation>**Wo.** Auf jedem Ziel. Das Makro kann in einer Quelldatei, einer Build-Datei oder der Kompilierdatenbank gesetzt sein.</translation>
    </message>
    <message>
        <source>**Fix.** In sources, the translation renames the macros that have an equivalent. The target check and the dual build pass the equivalent too. In other builds, use the name that the finding gives.</source>
        <translation>**Abhilfe.** In Quelldateien benennt die Übersetzung die Makros um, die ein Äquivalent haben. Auch die Zielprüfung und der Dual-Build übergeben das Äquivalent. Verwenden Sie in anderen Builds den Namen, den der Befund nennt.</translation>
    </message>
    <message>
        <source>**Evidence that closes it.** A build for the target that sets the HIP macro, or a test that shows that the code does not need it.</source>
        <translation>**Nachweis zum Schließen.** Ein Build für das Ziel, der das HIP-Makro setzt, oder ein Test, der zeigt, dass der Code es nicht braucht.</translation>
    </message>
    <message>
        <source>**Source.** The CUDA 13.0 and ROCm 7.2.4 headers.</source>
        <translation>**Quelle.** Die Header von CUDA 13.0 und ROCm 7.2.4.</translation>
    </message>
    <message>
        <source>**Fix.** The translation takes the branch of the build&apos;s newest GPU, or else the newest branch that can be translated. It also follows tests of the compiler, of include guards, and of versions that all toolkits from 11.8 on pass alike. The finding needs you where work is left out or no branch is clearly right: decide which branch suits AMD GPUs, and add `__HIP_DEVICE_COMPILE__` or `__HIP_PLATFORM_AMD__` to the condition.</source>
        <translation>**Abhilfe.** Die Übersetzung nimmt den Zweig der neuesten GPU des Builds, sonst den neuesten Zweig, der sich übersetzen lässt. Sie folgt auch Abfragen des Compilers, von Include-Guards und von Versionen, die für alle Toolkits ab 11.8 gleich ausgehen. Sie selbst sind gefragt, wo Arbeit entfällt oder kein Zweig eindeutig richtig ist: Entscheiden Sie, welcher Zweig zu AMD-GPUs passt, und ergänzen Sie die Bedingung um `__HIP_DEVICE_COMPILE__` oder `__HIP_PLATFORM_AMD__`.</translation>
    </message>
    <message>
        <source>**What breaks.** A function that is declared to return a value can end without doing so. nvcc keeps the function&apos;s work and returns an arbitrary value. Clang takes the end for unreachable and deletes the code that leads there, which can empty a whole kernel.</source>
        <translation>**Das Problem.** Eine Funktion, die laut Deklaration einen Wert zurückgibt, kann enden, ohne es zu tun. nvcc behält die Arbeit der Funktion und gibt einen beliebigen Wert zurück. Clang hält das Ende für unerreichbar und löscht den Code, der dorthin führt, was einen ganzen Kernel leeren kann.</translation>
    </message>
    <message>
        <source>**Fix.** The translation adds `return {};` if the result is a number, a pointer or a plain struct. For a reference, another class, a lambda or a function in a macro, add the `return` yourself.</source>
        <translation>**Abhilfe.** Die Übersetzung ergänzt `return {};`, wenn das Ergebnis eine Zahl, ein Zeiger oder ein einfaches Struct ist. Bei einer Referenz, einer anderen Klasse, einem Lambda oder einer Funktion in einem Makro ergänzen Sie das `return` selbst.</translation>
    </message>
    <message>
        <source>**Evidence that closes it.** A test or a simulation that reaches the end of the function.</source>
        <translation>**Nachweis zum Schließen.** Ein Test oder eine Simulation, die das Ende der Funktion erreicht.</translation>
    </message>
    <message>
        <source>**Source.** Clang 22&apos;s `-Wreturn-type`. AMD&apos;s MOAT project lost a kernel to it in a real port.</source>
        <translation>**Quelle.** `-Wreturn-type` von Clang 22. AMDs MOAT-Projekt hat dadurch in einer echten Portierung einen Kernel verloren.</translation>
    </message>
    <message>
        <source>**What breaks.** Fast math functions have different errors on NVIDIA and AMD GPUs. Clang silently ignores nvcc&apos;s `-use_fast_math`. Its own `-ffast-math` is no substitute: it folds `isnan()` to 0 and changes host code, and nvcc&apos;s option does neither.</source>
        <translation>**Das Problem.** Fast-Math-Funktionen haben auf NVIDIA- und AMD-GPUs unterschiedliche Fehler. Clang ignoriert `-use_fast_math` von nvcc stillschweigend. Clangs eigenes `-ffast-math` ist kein Ersatz: Es faltet `isnan()` zu 0 und ändert Host-Code, und die Option von nvcc tut keines von beidem.</translation>
    </message>
    <message>
        <source>**Fix.** Use `-fgpu-flush-denormals-to-zero`, `-fno-hip-fp32-correctly-rounded-divide-sqrt` and `-fgpu-approx-transcendentals`, with `-ffp-contract=on` for the device. The target check and the dual build do so.</source>
        <translation>**Abhilfe.** Verwenden Sie `-fgpu-flush-denormals-to-zero`, `-fno-hip-fp32-correctly-rounded-divide-sqrt` und `-fgpu-approx-transcendentals`, mit `-ffp-contract=on` für das Device. Die Zielprüfung und der Dual-Build tun das.</translation>
    </message>
    <message>
        <source>**Source.** Clang&apos;s documentation of HIP support. `-ffp-contract=on` matched nvcc&apos;s results in a port by AMD&apos;s MOAT project.</source>
        <translation>**Quelle.** Clangs Dokumentation der HIP-Unterstützung. `-ffp-contract=on` lieferte in einer Portierung von AMDs MOAT-Projekt dieselben Ergebnisse wie nvcc.</translation>
    </message>
    <message>
        <source>**What breaks.** NVIDIA&apos;s FP8 uses the OCP encoding, whose largest E4M3 value is 448. The instructions of gfx942 use the FNUZ encoding, whose largest is 240. There, device code that constructs one of ROCm&apos;s OCP values compiles but traps at run time, or with `NDEBUG` truncates the value. Stored FP8 data is not compatible between the encodings.</source>
        <translation>**Das Problem.** NVIDIAs FP8 verwendet die OCP-Codierung, deren größter E4M3-Wert 448 ist. Die Befehle von gfx942 verwenden die FNUZ-Codierung mit dem Höchstwert 240. Dort kompiliert Device-Code, der einen OCP-Wert von ROCm erzeugt, löst zur Laufzeit aber einen Trap aus oder schneidet mit `NDEBUG` den Wert ab. Gespeicherte FP8-Daten sind zwischen den Codierungen nicht kompatibel.</translation>
    </message>
    <message>
        <source>**Where.** The translation keeps the OCP encoding on every target and on the host, by converting in software. Library calls, Python code and source strings still need the FNUZ encoding on gfx942, and libraries have no FP8 on older targets. gfx950, gfx1200 and gfx1201 use the same encoding as NVIDIA.</source>
        <translation>**Wo.** Die Übersetzung behält die OCP-Codierung auf jedem Ziel und auf dem Host bei, indem sie per Software konvertiert. Bibliotheksaufrufe, Python-Code und Quelltext in Strings brauchen auf gfx942 weiterhin die FNUZ-Codierung, und auf älteren Zielen haben die Bibliotheken kein FP8. gfx950, gfx1200 und gfx1201 verwenden dieselbe Codierung wie NVIDIA.</translation>
    </message>
    <message>
        <source>**Fix.** Before passing FP8 data to a library on gfx942, convert it to FNUZ and scale it to a maximum of 240.</source>
        <translation>**Abhilfe.** Bevor Sie FP8-Daten auf gfx942 an eine Bibliothek übergeben, konvertieren Sie sie nach FNUZ und skalieren Sie sie auf höchstens 240.</translation>
    </message>
    <message>
        <source>**What breaks.** Clang warns about undefined behaviour for which it deletes code: a missing `return`, a null dereference, a shift by too many bits, a `noreturn` function that returns, or a test of `this` or a reference for null. The unit compiles, but may do less than it does under nvcc.</source>
        <translation>**Das Problem.** Clang warnt vor undefiniertem Verhalten, dessentwegen es Code löscht: ein fehlendes `return`, eine Null-Dereferenzierung, ein Shift um zu viele Bits, eine `noreturn`-Funktion, die zurückkehrt, oder ein Test von `this` oder einer Referenz auf null. Die Einheit kompiliert, tut aber womöglich weniger als unter nvcc.</translation>
    </message>
    <message>
        <source>**Where.** The targets that the finding lists.</source>
        <translation>**Wo.** Auf den Zielen, die der Befund aufführt.</translation>
    </message>
    <message>
        <source>**Fix.** Read Clang&apos;s message in the finding&apos;s steps, and remove the undefined behaviour from the CUDA source.</source>
        <translation>**Abhilfe.** Lesen Sie Clangs Meldung in den Schritten des Befunds, und beseitigen Sie das undefinierte Verhalten im CUDA-Quelltext.</translation>
    </message>
    <message>
        <source>**Evidence that closes it.** The next target check no longer gives the warning.</source>
        <translation>**Nachweis zum Schließen.** Die nächste Zielprüfung meldet die Warnung nicht mehr.</translation>
    </message>
    <message>
        <source>**Fix.** The translation handles this by keeping 32-lane warps; see `api.warp`. Where it leaves the code alone, use `warpSize` everywhere, and the device&apos;s `warpSize` property on the host.</source>
        <translation>**Abhilfe.** Die Übersetzung behandelt dies, indem sie Warps mit 32 Lanes beibehält; siehe `api.warp`. Wo sie den Code unverändert lässt, verwenden Sie überall `warpSize` und auf dem Host die Device-Eigenschaft `warpSize`.</translation>
    </message>
    <message>
        <source>**Fix.** The translation handles this by keeping 32-lane warps; see `api.warp`. Where it leaves the code alone, store masks in `unsigned long long`, build them from `1ull`, and use `__popcll` and `__ffsll`. Also check the lane index that is used with them.</source>
        <translation>**Abhilfe.** Die Übersetzung behandelt dies, indem sie Warps mit 32 Lanes beibehält; siehe `api.warp`. Wo sie den Code unverändert lässt, speichern Sie Masken in `unsigned long long`, bilden Sie sie aus `1ull` und verwenden Sie `__popcll` und `__ffsll`. Prüfen Sie auch den Lane-Index, der mit ihnen verwendet wird.</translation>
    </message>
    <message>
        <source>**Fix.** The translation handles this by keeping 32-lane warps; see `api.warp`. Where it leaves the code alone, start at `warpSize / 2`, or pass 32 as the shuffle&apos;s width. Widening the member mask does not fix this.</source>
        <translation>**Abhilfe.** Die Übersetzung behandelt dies, indem sie Warps mit 32 Lanes beibehält; siehe `api.warp`. Wo sie den Code unverändert lässt, beginnen Sie bei `warpSize / 2`, oder übergeben Sie 32 als Breite des Shuffles. Eine breitere Member-Maske behebt das nicht.</translation>
    </message>
    <message>
        <source>**Fix.** The translation handles this by keeping 32-lane warps; see `api.warp`. Where it leaves the code alone, give each meaning of the constant its own name. Use `warpSize` in device code and the device&apos;s `warpSize` property on the host. Size arrays for 64 lanes, or make the warp size a template argument.</source>
        <translation>**Abhilfe.** Die Übersetzung behandelt dies, indem sie Warps mit 32 Lanes beibehält; siehe `api.warp`. Wo sie den Code unverändert lässt, geben Sie jeder Bedeutung der Konstante einen eigenen Namen. Verwenden Sie `warpSize` im Device-Code und auf dem Host die Device-Eigenschaft `warpSize`. Legen Sie Arrays für 64 Lanes aus, oder machen Sie die Warp-Größe zum Template-Argument.</translation>
    </message>
    <message>
        <source>**Fix.** The translation handles this by keeping 32-lane warps; see `api.warp`. Where it leaves the code alone, pass a 64-bit mask of exactly the lanes that take part. That mends only the mask, and a shuffle without a width then spans 64 lanes, so look at the function&apos;s other findings too.</source>
        <translation>**Abhilfe.** Die Übersetzung behandelt dies, indem sie Warps mit 32 Lanes beibehält; siehe `api.warp`. Wo sie den Code unverändert lässt, übergeben Sie eine 64-Bit-Maske mit genau den beteiligten Lanes. Das korrigiert nur die Maske, und ein Shuffle ohne Breite erfasst dann 64 Lanes. Sehen Sie sich daher auch die anderen Befunde der Funktion an.</translation>
    </message>
    <message>
        <source>In host code, HIP&apos;s min and max take only int, so fractions and large values are cut without an error. In device code, they convert two different types to double, where CUDA compares a signed and an unsigned integer as unsigned.</source>
        <translation>Im Host-Code nehmen min und max von HIP nur int, sodass Nachkommastellen und große Werte ohne Fehlermeldung abgeschnitten werden. Im Device-Code wandeln sie zwei verschiedene Typen in double um, während CUDA Ganzzahlen mit und ohne Vorzeichen vorzeichenlos vergleicht.</translation>
    </message>
    <message>
        <source>HIP has no min and max under these names.</source>
        <translation>HIP hat min und max nicht unter diesen Namen.</translation>
    </message>
    <message>
        <source>The result is an int in CUDA and is unsigned in HIP, so arithmetic on it never becomes negative.</source>
        <translation>Das Ergebnis ist in CUDA ein int und in HIP vorzeichenlos, daher werden Rechnungen damit nie negativ.</translation>
    </message>
    <message>
        <source>The result is unsigned in CUDA and is an int in HIP, so a large product becomes negative.</source>
        <translation>Das Ergebnis ist in CUDA vorzeichenlos und in HIP ein int, daher wird ein großes Produkt negativ.</translation>
    </message>
    <message>
        <source>The result is unsigned in CUDA and is an int in HIP, so it is negative when no bit is found.</source>
        <translation>Das Ergebnis ist in CUDA vorzeichenlos und in HIP ein int, daher ist es negativ, wenn kein Bit gefunden wird.</translation>
    </message>
    <message>
        <source>HIP has no dot products of packed integers under these names.</source>
        <translation>HIP hat unter diesen Namen keine Skalarprodukte gepackter Ganzzahlen.</translation>
    </message>
    <message>
        <source>HIP has no SIMD video intrinsics.</source>
        <translation>HIP hat keine SIMD-Video-Intrinsics.</translation>
    </message>
    <message>
        <source>HIP has no DPX intrinsics.</source>
        <translation>HIP hat keine DPX-Intrinsics.</translation>
    </message>
    <message>
        <source>HIP has only Clang&apos;s built-in for this.</source>
        <translation>HIP hat dafür nur das Built-in von Clang.</translation>
    </message>
    <message>
        <source>CUDA never fuses this operation with another. HIP&apos;s is a plain operator, which Clang fuses into a multiply-add that rounds differently.</source>
        <translation>CUDA verschmilzt diese Operation nie mit einer anderen. In HIP ist sie ein einfacher Operator, den Clang zu einem Multiply-Add verschmilzt, das anders rundet.</translation>
    </message>
    <message>
        <source>CUDA rounds the result correctly. HIP uses the approximate instruction.</source>
        <translation>CUDA rundet das Ergebnis korrekt. HIP verwendet den Näherungsbefehl.</translation>
    </message>
    <message>
        <source>CUDA rounds the result correctly under every option. HIP&apos;s is a plain division, which the options for fast mathematics make approximate.</source>
        <translation>CUDA rundet das Ergebnis mit jeder Option korrekt. In HIP ist es eine einfache Division, die mit den Fast-Math-Optionen zur Näherung wird.</translation>
    </message>
    <message>
        <source>HIP has no arithmetic that rounds up, down or toward zero. The replacement is exact, and takes several instructions.</source>
        <translation>HIP hat keine Arithmetik, die auf-, ab- oder gegen null rundet. Der Ersatz ist exakt und braucht mehrere Befehle.</translation>
    </message>
    <message>
        <source>HIP has this function under another name.</source>
        <translation>HIP hat diese Funktion unter einem anderen Namen.</translation>
    </message>
    <message>
        <source>A NaN gives 0 in CUDA, and stays a NaN in HIP.</source>
        <translation>Ein NaN ergibt in CUDA 0 und bleibt in HIP ein NaN.</translation>
    </message>
    <message>
        <source>HIP has this function for float only.</source>
        <translation>HIP hat diese Funktion nur für float.</translation>
    </message>
    <message>
        <source>CUDA saturates a value that is out of range, and has a fixed result for a NaN. HIP&apos;s is a plain cast, which is undefined for both.</source>
        <translation>CUDA sättigt einen Wert außerhalb des Wertebereichs und hat für NaN ein festes Ergebnis. In HIP ist es ein einfacher Cast, der für beides undefiniert ist.</translation>
    </message>
    <message>
        <source>HIP ignores the rounding mode in the name, and truncates.</source>
        <translation>HIP ignoriert den Rundungsmodus im Namen und schneidet ab.</translation>
    </message>
    <message>
        <source>HIP ignores the rounding mode in the name, and rounds to nearest.</source>
        <translation>HIP ignoriert den Rundungsmodus im Namen und rundet zum nächsten Wert.</translation>
    </message>
    <message>
        <source>In host code, HIP ignores the rounding mode in the name, and rounds to nearest.</source>
        <translation>Im Host-Code ignoriert HIP den Rundungsmodus im Namen und rundet zum nächsten Wert.</translation>
    </message>
    <message>
        <source>HIP has this function in device code only.</source>
        <translation>HIP hat diese Funktion nur im Device-Code.</translation>
    </message>
    <message>
        <source>HIP lacks this conversion.</source>
        <translation>HIP fehlt diese Konvertierung.</translation>
    </message>
    <message>
        <source>HIP rounds to float first and then to bfloat16, which can give the wrong neighbour.</source>
        <translation>HIP rundet erst auf float und dann auf bfloat16, was den falschen Nachbarwert ergeben kann.</translation>
    </message>
    <message>
        <source>For bfloat16, the high half of HIP&apos;s result is always true.</source>
        <translation>Bei bfloat16 ist die obere Hälfte des Ergebnisses in HIP immer wahr.</translation>
    </message>
    <message>
        <source>A comparison with a NaN is false in CUDA, and true in HIP.</source>
        <translation>Ein Vergleich mit NaN ist in CUDA falsch und in HIP wahr.</translation>
    </message>
    <message>
        <source>CUDA asks whether both halves compare as true or are NaN. HIP ignores the NaN for half, and for bfloat16 its __hbneu2 asks for only one half.</source>
        <translation>CUDA fragt, ob der Vergleich für beide Hälften wahr ist oder sie NaN sind. HIP ignoriert bei half das NaN, und bei bfloat16 genügt seinem __hbneu2 eine Hälfte.</translation>
    </message>
    <message>
        <source>HIP has this function for half only.</source>
        <translation>HIP hat diese Funktion nur für half.</translation>
    </message>
    <message>
        <source>Negative infinity gives -1 in CUDA, and 1 in HIP.</source>
        <translation>Minus unendlich ergibt in CUDA -1 und in HIP 1.</translation>
    </message>
    <message>
        <source>CUDA counts -0 as less than +0, and HIP returns either. HIP also lacks the version for half2.</source>
        <translation>Für CUDA ist -0 kleiner als +0, HIP gibt einen beliebigen der beiden zurück. HIP fehlt zudem die Version für half2.</translation>
    </message>
    <message>
        <source>A NaN gives 0 in CUDA, and stays a NaN in HIP. HIP also lacks the version for bfloat16.</source>
        <translation>Ein NaN ergibt in CUDA 0 und bleibt in HIP ein NaN. HIP fehlt zudem die Version für bfloat16.</translation>
    </message>
    <message>
        <source>HIP lacks this function for half and bfloat16.</source>
        <translation>HIP fehlt diese Funktion für half und bfloat16.</translation>
    </message>
    <message>
        <source>HIP&apos;s operator compares the wrong halves of a bfloat162, or answers differently for a NaN.</source>
        <translation>Der Operator von HIP vergleicht die falschen Hälften eines bfloat162 oder liefert bei NaN ein anderes Ergebnis.</translation>
    </message>
    <message>
        <source>CUDA&apos;s operator asks whether both halves differ, and HIP&apos;s whether either does.</source>
        <translation>Der Operator von CUDA fragt, ob sich beide Hälften unterscheiden, der von HIP, ob es mindestens eine tut.</translation>
    </message>
    <message>
        <source>HIP has no atomicAdd for half, bfloat16 and vectors of floats. For half and bfloat16, the replacement is a compare-and-swap loop.</source>
        <translation>HIP hat kein atomicAdd für half, bfloat16 und float-Vektoren. Für half und bfloat16 ist der Ersatz eine Compare-and-Swap-Schleife.</translation>
    </message>
    <message>
        <source>HIP has no atomic functions for one block. Those for the whole device give the same results.</source>
        <translation>HIP hat keine atomaren Funktionen für einen einzelnen Block. Die für das ganze Device liefern dieselben Ergebnisse.</translation>
    </message>
    <message>
        <source>HIP lacks this load for bfloat16 and ushort4.</source>
        <translation>HIP fehlt dieser Load für bfloat16 und ushort4.</translation>
    </message>
    <message>
        <source>HIP has this load for half only, and as a plain load, which the compiler may move out of a loop that waits on it.</source>
        <translation>HIP hat diesen Load nur für half, und zwar als einfachen Load, den der Compiler aus einer darauf wartenden Schleife herausziehen kann.</translation>
    </message>
    <message>
        <source>HIP lacks this cache hint. The compiler could move or remove a plain access, and other blocks might not see its value.</source>
        <translation>HIP fehlt dieser Cache-Hinweis. Einen einfachen Zugriff könnte der Compiler verschieben oder entfernen, und andere Blöcke sähen seinen Wert womöglich nicht.</translation>
    </message>
    <message>
        <source>HIP has only an instruction that sleeps for a constant number of clock cycles.</source>
        <translation>HIP hat nur einen Befehl, der eine konstante Zahl von Takten schläft.</translation>
    </message>
    <message>
        <source>CUDA scales the operands first. HIP squares them, and so overflows or underflows for values that CUDA handles.</source>
        <translation>CUDA skaliert die Operanden zuerst. HIP quadriert sie und läuft daher bei Werten über oder unter, die CUDA verarbeitet.</translation>
    </message>
    <message>
        <source>HIP has this function in device code only, and computes it in double for a float.</source>
        <translation>HIP hat diese Funktion nur im Device-Code und berechnet sie für ein float in double.</translation>
    </message>
    <message>
        <source>HIP has this function in device code only, and not for float.</source>
        <translation>HIP hat diese Funktion nur im Device-Code und nicht für float.</translation>
    </message>
    <message>
        <source>HIP has no overload for float.</source>
        <translation>HIP hat keine Überladung für float.</translation>
    </message>
    <message>
        <source>HIP has no overload for float, so it computes in double and the result is a double.</source>
        <translation>HIP hat keine Überladung für float, rechnet daher in double und liefert ein double.</translation>
    </message>
    <message>
        <source>For a float and an int, CUDA computes in double. HIP computes in float, which is less precise and overflows sooner.</source>
        <translation>Für ein float und ein int rechnet CUDA in double. HIP rechnet in float, was ungenauer ist und früher überläuft.</translation>
    </message>
    <message>
        <source>This calling convention is empty on Linux, and HIP does not define it.</source>
        <translation>Diese Aufrufkonvention ist unter Linux leer, und HIP definiert sie nicht.</translation>
    </message>
    <message>
        <source>HIP does not define this annotation, and already reads kernel arguments in place.</source>
        <translation>HIP definiert diese Annotation nicht und liest Kernel-Argumente ohnehin ohne Kopie.</translation>
    </message>
    <message>
        <source>It looks up HIP&apos;s functions, so the name in the string must be HIP&apos;s too, such as hipInit for cuInit.</source>
        <translation>Es sucht Funktionen von HIP, daher muss auch der Name im String der von HIP sein, etwa hipInit für cuInit.</translation>
    </message>
    <message>
        <source>It looks up HIP&apos;s functions, so the name in the string must be HIP&apos;s too, such as hipInit for cuInit. The version is HIP&apos;s, such as 702 for 7.2.</source>
        <translation>Es sucht Funktionen von HIP, daher muss auch der Name im String der von HIP sein, etwa hipInit für cuInit. Die Version ist die von HIP, etwa 702 für 7.2.</translation>
    </message>
    <message>
        <source>From CUDA 13 the call takes data for the edges, which HIP&apos;s function does not. Drop that argument.</source>
        <translation>Ab CUDA 13 nimmt der Aufruf Daten für die Kanten entgegen, die HIP-Funktion nicht. Lassen Sie dieses Argument weg.</translation>
    </message>
    <message>
        <source>From CUDA 13 the third argument is data for the edges, where HIP&apos;s function takes the count. If this call passes such data, drop it.</source>
        <translation>Ab CUDA 13 enthält das dritte Argument Daten für die Kanten, die HIP-Funktion erwartet dort die Anzahl. Übergibt dieser Aufruf solche Daten, lassen Sie sie weg.</translation>
    </message>
    <message>
        <source>HIP&apos;s function also takes a pointer for the index of the copy that failed, as CUDA 12&apos;s does.</source>
        <translation>Die HIP-Funktion erwartet wie die von CUDA 12 zusätzlich einen Zeiger für den Index der fehlgeschlagenen Kopie.</translation>
    </message>
    <message>
        <source>HIP&apos;s function takes no callback for the size of dynamic shared memory. Drop the fourth argument, and pass a fixed size.</source>
        <translation>Die HIP-Funktion nimmt keinen Callback für die Größe des dynamischen Shared Memory. Lassen Sie das vierte Argument weg, und übergeben Sie eine feste Größe.</translation>
    </message>
    <message>
        <source>HIP&apos;s function takes a channel descriptor in place of the format and the number of channels.</source>
        <translation>Die HIP-Funktion erwartet einen Kanaldeskriptor statt des Formats und der Kanalzahl.</translation>
    </message>
    <message>
        <source>HIP&apos;s function takes a handle and a pointer for the version, and returns a status.</source>
        <translation>Die HIP-Funktion erwartet ein Handle und einen Zeiger für die Version und gibt einen Status zurück.</translation>
    </message>
    <message>
        <source>HIP&apos;s function also takes the external buffer, as its last argument.</source>
        <translation>Die HIP-Funktion erwartet zusätzlich den externen Puffer als letztes Argument.</translation>
    </message>
    <message>
        <source>All threads share the legacy default stream, whose work is not ordered as that of hipStreamPerThread is. Kernel launches also need -fgpu-default-stream=per-thread.</source>
        <translation>Alle Threads teilen sich den Legacy-Default-Stream, dessen Arbeit anders geordnet ist als die von hipStreamPerThread. Kernel-Starts brauchen zudem -fgpu-default-stream=per-thread.</translation>
    </message>
    <message>
        <source>rocThrust&apos;s GPU back end has another value, so a test of THRUST_DEVICE_SYSTEM takes the branch for CPUs, and a definition selects a back end that needs CUDA.</source>
        <translation>Das GPU-Backend von rocThrust hat einen anderen Wert. Eine Abfrage von THRUST_DEVICE_SYSTEM nimmt daher den Zweig für CPUs, und eine Definition wählt ein Backend, das CUDA braucht.</translation>
    </message>
    <message>
        <source>HIP&apos;s own macro decides whether the type has its operators and conversions, which may then be missing or clash with the project&apos;s.</source>
        <translation>HIPs eigenes Makro entscheidet, ob der Typ seine Operatoren und Konvertierungen hat. Sie können dann fehlen oder mit denen des Projekts kollidieren.</translation>
    </message>
    <message>
        <source>HIP declares the names half and half2, which clash with the project&apos;s.</source>
        <translation>HIP deklariert die Namen half und half2, die mit denen des Projekts kollidieren.</translation>
    </message>
    <message>
        <source>hipCUB keeps its default diagnostics.</source>
        <translation>hipCUB behält seine Standarddiagnosen.</translation>
    </message>
    <message>
        <source>rocThrust does not synchronise after each of its kernels.</source>
        <translation>rocThrust synchronisiert nicht nach jedem seiner Kernel.</translation>
    </message>
    <message>
        <source>HIP keeps the operators of __half2, which may clash with the project&apos;s. __HIP_NO_HALF_OPERATORS__ removes them, together with those of __half.</source>
        <translation>HIP behält die Operatoren von __half2, die mit denen des Projekts kollidieren können. __HIP_NO_HALF_OPERATORS__ entfernt sie, zusammen mit denen von __half.</translation>
    </message>
    <message>
        <source>The type keeps its operators and conversions, which may clash with the project&apos;s or change which overload is called.</source>
        <translation>Der Typ behält seine Operatoren und Konvertierungen, die mit denen des Projekts kollidieren oder ändern können, welche Überladung aufgerufen wird.</translation>
    </message>
    <message>
        <source>The type keeps its conversions to and from integers, which may change which overload is called.</source>
        <translation>Der Typ behält seine Konvertierungen von und zu Ganzzahlen, was ändern kann, welche Überladung aufgerufen wird.</translation>
    </message>
    <message>
        <source>The translation takes nv_bfloat16 and nv_bfloat162 for CUDA&apos;s types unless it sees the project&apos;s own.</source>
        <translation>Die Übersetzung hält nv_bfloat16 und nv_bfloat162 für die Typen von CUDA, sofern sie keine projekteigenen sieht.</translation>
    </message>
    <message>
        <source>hipCUB stays in the global namespace hipcub.</source>
        <translation>hipCUB bleibt im globalen Namensraum hipcub.</translation>
    </message>
    <message>
        <source>The library&apos;s extra checks and logging stay off.</source>
        <translation>Die zusätzlichen Prüfungen und das Logging der Bibliothek bleiben aus.</translation>
    </message>
    <message>
        <source>hipCUB keeps its own defaults.</source>
        <translation>hipCUB behält seine eigenen Standardwerte.</translation>
    </message>
    <message>
        <source>HIP&apos;s cooperative groups have no experimental namespace.</source>
        <translation>Die Cooperative Groups von HIP haben keinen Namensraum experimental.</translation>
    </message>
    <message>
        <source>HIP has no version of device-side launches.</source>
        <translation>HIP hat keine Variante von Kernel-Starts auf dem Device.</translation>
    </message>
    <message>
        <source>HIP declares only its current functions, and warns about those that it has deprecated.</source>
        <translation>HIP deklariert nur seine aktuellen Funktionen und warnt vor denen, die es als veraltet markiert hat.</translation>
    </message>
    <message>
        <source>Calls of ROCTx stay in the program.</source>
        <translation>Aufrufe von ROCTx bleiben im Programm.</translation>
    </message>
    <message>
        <source>Use -fgpu-flush-denormals-to-zero -fno-hip-fp32-correctly-rounded-divide-sqrt -fgpu-approx-transcendentals -ffp-contract=on. Never use -ffast-math, which folds isnan() to 0 and changes host code. Clang silently ignores -use_fast_math with one dash.</source>
        <translation>Verwenden Sie -fgpu-flush-denormals-to-zero -fno-hip-fp32-correctly-rounded-divide-sqrt -fgpu-approx-transcendentals -ffp-contract=on. Verwenden Sie nie -ffast-math, das isnan() zu 0 faltet und Host-Code ändert. Clang ignoriert -use_fast_math mit einem Bindestrich stillschweigend.</translation>
    </message>
    <message>
        <source>If both -prec-div and -prec-sqrt are false, use -fno-hip-fp32-correctly-rounded-divide-sqrt. Otherwise drop it.</source>
        <translation>Sind -prec-div und -prec-sqrt beide false, verwenden Sie -fno-hip-fp32-correctly-rounded-divide-sqrt. Lassen Sie die Option sonst weg.</translation>
    </message>
    <message>
        <source>For false, use -ffp-contract=off. For true, use -ffp-contract=on.</source>
        <translation>Verwenden Sie für false -ffp-contract=off und für true -ffp-contract=on.</translation>
    </message>
    <message>
        <source>For per-thread, use -fgpu-default-stream=per-thread, and -DHIP_API_PER_THREAD_DEFAULT_STREAM for the files that a host compiler builds.</source>
        <translation>Verwenden Sie für per-thread -fgpu-default-stream=per-thread, und -DHIP_API_PER_THREAD_DEFAULT_STREAM für die Dateien, die ein Host-Compiler baut.</translation>
    </message>
    <message>
        <source>For all-warnings, use -Werror. Drop the other kinds.</source>
        <translation>Verwenden Sie für all-warnings -Werror. Lassen Sie die anderen Arten weg.</translation>
    </message>
    <message>
        <source>Clang&apos;s approximations differ from nvcc&apos;s. Its -ffast-math is no substitute, as it folds isnan() to 0 and changes host code.</source>
        <translation>Die Näherungen von Clang weichen von denen von nvcc ab. Clangs -ffast-math ist kein Ersatz, da es isnan() zu 0 faltet und Host-Code ändert.</translation>
    </message>
    <message>
        <source>hip_compat::laneId() from hip_compat/warp.h</source>
        <translation>hip_compat::laneId() aus hip_compat/warp.h</translation>
    </message>
    <message>
        <source>hip_compat::laneMaskLt() from hip_compat/warp.h</source>
        <translation>hip_compat::laneMaskLt() aus hip_compat/warp.h</translation>
    </message>
    <message>
        <source>hip_compat::laneMaskGt() from hip_compat/warp.h</source>
        <translation>hip_compat::laneMaskGt() aus hip_compat/warp.h</translation>
    </message>
    <message>
        <source>hip_compat::laneMaskEq() from hip_compat/warp.h</source>
        <translation>hip_compat::laneMaskEq() aus hip_compat/warp.h</translation>
    </message>
    <message>
        <source>hip_compat::laneMaskLe() from hip_compat/warp.h</source>
        <translation>hip_compat::laneMaskLe() aus hip_compat/warp.h</translation>
    </message>
    <message>
        <source>hip_compat::laneMaskGe() from hip_compat/warp.h</source>
        <translation>hip_compat::laneMaskGe() aus hip_compat/warp.h</translation>
    </message>
    <message>
        <source>a test for the lowest lane in __activemask()</source>
        <translation>ein Test auf die niedrigste Lane in __activemask()</translation>
    </message>
    <message>
        <source>__shfl_sync() or one of its kin, which the translation keeps at 32 lanes</source>
        <translation>__shfl_sync() oder eine verwandte Funktion, die die Übersetzung bei 32 Lanes hält</translation>
    </message>
    <message>
        <source>__ballot_sync(), __any_sync() or __all_sync(), which the translation keeps at 32 lanes</source>
        <translation>__ballot_sync(), __any_sync() oder __all_sync(), die die Übersetzung bei 32 Lanes hält</translation>
    </message>
    <message>
        <source>__match_any_sync() or __match_all_sync(), which the translation keeps at 32 lanes</source>
        <translation>__match_any_sync() oder __match_all_sync(), die die Übersetzung bei 32 Lanes hält</translation>
    </message>
    <message>
        <source>hip_compat::activemask() from hip_compat/warp.h</source>
        <translation>hip_compat::activemask() aus hip_compat/warp.h</translation>
    </message>
    <message>
        <source>Call hipGetProcAddress(), with HIP&apos;s name for the function, HIP&apos;s version and a hipDriverProcAddressQueryResult.</source>
        <translation>Rufen Sie hipGetProcAddress() auf, mit dem HIP-Namen der Funktion, der HIP-Version und einem hipDriverProcAddressQueryResult.</translation>
    </message>
    <message>
        <source>First run the project&apos;s own CMake, Meson, Make or setup.py on a copy, and keep its compile commands</source>
        <translation>Zuerst CMake, Meson, Make oder setup.py des Projekts auf einer Kopie ausführen und die Kompilierbefehle speichern</translation>
    </message>
    <message>
        <source>An argument for the build tool</source>
        <translation>Ein Argument für das Build-Tool</translation>
    </message>
    <message>
        <source>The build file to start from, relative to the repository</source>
        <translation>Die Build-Datei, mit der begonnen wird, relativ zum Repository</translation>
    </message>
    <message>
        <source>The time limit for configuring, in seconds; 300 by default</source>
        <translation>Das Zeitlimit für das Konfigurieren, in Sekunden; Standard: 300</translation>
    </message>
    <message>
        <source>Configuring a scratch copy with:</source>
        <translation>Eine temporäre Kopie wird konfiguriert mit:</translation>
    </message>
    <message>
        <source>Check out the submodule %1: git submodule update --init --recursive.</source>
        <translation>Checken Sie das Submodul %1 aus: git submodule update --init --recursive.</translation>
    </message>
    <message>
        <source>Install %1.</source>
        <translation>Installieren Sie %1.</translation>
    </message>
    <message>
        <source>Install g++ and make, which the build uses to test the system.</source>
        <translation>Installieren Sie g++ und make, mit denen der Build das System testet.</translation>
    </message>
    <message>
        <source>Install the Python module %1, or name an environment that has it with --python.</source>
        <translation>Installieren Sie das Python-Modul %1, oder geben Sie mit --python eine Umgebung an, die es enthält.</translation>
    </message>
    <message>
        <source>Put CMake %1 or later on the PATH.</source>
        <translation>Nehmen Sie CMake %1 oder neuer in den PATH auf.</translation>
    </message>
    <message>
        <source>The build downloads a dependency, and a sandbox has no network. Install that dependency, or name a local copy, as in --configure-arg=-DFETCHCONTENT_SOURCE_DIR_NAME=FOLDER.</source>
        <translation>Der Build lädt eine Abhängigkeit herunter, und eine Sandbox hat kein Netzwerk. Installieren Sie diese Abhängigkeit, oder geben Sie eine lokale Kopie an, wie in --configure-arg=-DFETCHCONTENT_SOURCE_DIR_NAME=ORDNER.</translation>
    </message>
    <message>
        <source>Install the development package of %1, or say where it is: --configure-arg=CMAKE_PREFIX_PATH=FOLDER. The project may also have an option that leaves it out.</source>
        <translation>Installieren Sie das Entwicklungspaket von %1, oder geben Sie an, wo es liegt: --configure-arg=CMAKE_PREFIX_PATH=ORDNER. Vielleicht hat das Projekt auch eine Option, die es weglässt.</translation>
    </message>
    <message>
        <source>Pass the options that the project&apos;s instructions name, each with --configure-arg.</source>
        <translation>Übergeben Sie die Optionen, die die Anleitung des Projekts nennt, jeweils mit --configure-arg.</translation>
    </message>
    <message numerus="yes">
        <source>%n more build(s) failed.</source>
        <translation>
            <numerusform>%n weiterer Build ist fehlgeschlagen.</numerusform>
            <numerusform>%n weitere Builds sind fehlgeschlagen.</numerusform>
        </translation>
    </message>
    <message>
        <source>The log is in %1.</source>
        <translation>Das Log liegt in %1.</translation>
    </message>
    <message>
        <source>The database that was kept earlier is unchanged.</source>
        <translation>Die zuvor gespeicherte Datenbank ist unverändert.</translation>
    </message>
    <message>
        <source>The scan went on without a new database.</source>
        <translation>Der Scan lief ohne neue Datenbank weiter.</translation>
    </message>
    <message numerus="yes">
        <source>Configuring %1 was stopped after %n second(s). --configure-time-limit gives it longer.</source>
        <translation>
            <numerusform>Das Konfigurieren von %1 wurde nach %n Sekunde abgebrochen. --configure-time-limit gibt ihm mehr Zeit.</numerusform>
            <numerusform>Das Konfigurieren von %1 wurde nach %n Sekunden abgebrochen. --configure-time-limit gibt ihm mehr Zeit.</numerusform>
        </translation>
    </message>
    <message>
        <source>Configuring %1 failed in part: “%2” %3</source>
        <translation>Das Konfigurieren von %1 ist teilweise fehlgeschlagen: „%2“ %3</translation>
    </message>
    <message>
        <source>Configuring %1 failed: “%2” %3</source>
        <translation>Das Konfigurieren von %1 ist fehlgeschlagen: „%2“ %3</translation>
    </message>
    <message>
        <source>As configured, %1 compiles no CUDA code. Pass the option or the target that switches CUDA on with --configure-arg.</source>
        <translation>So konfiguriert, kompiliert %1 keinen CUDA-Code. Übergeben Sie mit --configure-arg die Option oder das Build-Ziel, das CUDA einschaltet.</translation>
    </message>
    <message>
        <source>Nothing was configured, as no CMakeLists.txt, meson.build, setup.py or Makefile was found that starts a build. Name one with --configure-file.</source>
        <translation>Nichts wurde konfiguriert, da keine Datei CMakeLists.txt, meson.build, setup.py oder Makefile gefunden wurde, die einen Build startet. Geben Sie eine mit --configure-file an.</translation>
    </message>
    <message>
        <source>Configuring failed. %1</source>
        <translation>Das Konfigurieren ist fehlgeschlagen. %1</translation>
    </message>
    <message>
        <source>The build files ran without a sandbox, as %1.</source>
        <translation>Die Build-Dateien liefen ohne Sandbox, denn %1.</translation>
    </message>
    <message>
        <source>%1 is not a build file. Give the path in the repository of a CMakeLists.txt, meson.build, setup.py or Makefile.</source>
        <translation>%1 ist keine Build-Datei. Geben Sie den Pfad einer Datei CMakeLists.txt, meson.build, setup.py oder Makefile im Repository an.</translation>
    </message>
    <message>
        <source>%1 (if CUDA files remain)</source>
        <translation>%1 (falls CUDA-Dateien übrig sind)</translation>
    </message>
    <message numerus="yes">
        <source>and %n more build(s), if CUDA files remain</source>
        <translation>
            <numerusform>und %n weiterer Build, falls CUDA-Dateien übrig sind</numerusform>
            <numerusform>und %n weitere Builds, falls CUDA-Dateien übrig sind</numerusform>
        </translation>
    </message>
    <message>
        <source>No sandbox: %1, so the build files run with your rights and your network.</source>
        <translation>Keine Sandbox: %1, daher laufen die Build-Dateien mit Ihren Rechten und Ihrem Netzwerk.</translation>
    </message>
    <message>
        <source>Sandboxed with bubblewrap: no network, the checkout read-only, your home folder hidden.</source>
        <translation>In einer Sandbox mit bubblewrap: kein Netzwerk, Checkout schreibgeschützt, Home-Verzeichnis verborgen.</translation>
    </message>
    <message>
        <source>bubblewrap is not installed</source>
        <translation>bubblewrap ist nicht installiert</translation>
    </message>
    <message>
        <source>bubblewrap does not work on this system (%1)</source>
        <translation>bubblewrap funktioniert auf diesem System nicht (%1)</translation>
    </message>
    <message>
        <source>%1 with no errors, options from the database</source>
        <translation>%1 ohne Fehler, Optionen aus der Datenbank</translation>
    </message>
    <message>
        <source>%1 with no errors, options read from the build files</source>
        <translation>%1 ohne Fehler, Optionen aus den Build-Dateien</translation>
    </message>
    <message>
        <source>%1 with no errors, options guessed</source>
        <translation>%1 ohne Fehler, Optionen geraten</translation>
    </message>
    <message>
        <source>%1 with errors</source>
        <translation>%1 mit Fehlern</translation>
    </message>
    <message>
        <source>Partial: %1</source>
        <translation>Partiell: %1</translation>
    </message>
    <message numerus="yes">
        <source>The kept compilation database is stale: %n file(s) changed, came or went after the project was configured (%1). Configure again: --configure, or the button on the Coverage page.</source>
        <translation>
            <numerusform>Die gespeicherte Kompilierdatenbank ist veraltet: %n Datei wurde nach dem Konfigurieren des Projekts geändert, hinzugefügt oder entfernt (%1). Konfigurieren Sie erneut: mit --configure oder der Schaltfläche auf der Seite „Abdeckung“.</numerusform>
            <numerusform>Die gespeicherte Kompilierdatenbank ist veraltet: %n Dateien wurden nach dem Konfigurieren des Projekts geändert, hinzugefügt oder entfernt (%1). Konfigurieren Sie erneut: mit --configure oder der Schaltfläche auf der Seite „Abdeckung“.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 is missing or damaged. Configure again, or scan without that database: -p &quot;&quot;.</source>
        <translation>%1 fehlt oder ist beschädigt. Konfigurieren Sie erneut, oder scannen Sie ohne diese Datenbank: -p &quot;&quot;.</translation>
    </message>
    <message>
        <source>The build files loop or are too large, so reading them was stopped at %1. The options of the files that had not been reached were guessed.</source>
        <translation>Die Build-Dateien enthalten eine Endlosschleife oder sind zu groß, daher wurde das Lesen bei %1 abgebrochen. Die Optionen der noch nicht erreichten Dateien wurden geraten.</translation>
    </message>
    <message>
        <source>&#x2003;blockers among them</source>
        <translation>&#x2003;davon Blocker</translation>
    </message>
    <message>
        <source>hipRAND can give another sequence than cuRAND for the same seed, so results that depend on the exact numbers differ.</source>
        <translation>hipRAND kann für denselben Seed eine andere Folge liefern als cuRAND, sodass Ergebnisse abweichen, die von den genauen Zahlen abhängen.</translation>
    </message>
    <message>
        <source>The constraint &quot;%1&quot; has no translation.</source>
        <translation>Für das Constraint „%1“ gibt es keine Übersetzung.</translation>
    </message>
    <message>
        <source>%1 has no translation in this form.</source>
        <translation>Für %1 gibt es in dieser Form keine Übersetzung.</translation>
    </message>
    <message>
        <source>%1 is neither a register that this statement declares nor a special register with a translation. If another asm statement declares it, join the two into one.</source>
        <translation>%1 ist weder ein Register, das diese Anweisung deklariert, noch ein Spezialregister mit einer Übersetzung. Falls eine andere asm-Anweisung es deklariert, fassen Sie beide zusammen.</translation>
    </message>
    <message>
        <source>Another asm statement uses the register %1. Join the two into one.</source>
        <translation>Eine andere asm-Anweisung verwendet das Register %1. Fassen Sie beide zusammen.</translation>
    </message>
    <message>
        <source>The statement works on 32 lanes, but its unit keeps the wavefront&apos;s real size.</source>
        <translation>Die Anweisung arbeitet auf 32 Lanes, ihre Einheit behält aber die wirkliche Größe der Wavefront.</translation>
    </message>
    <message>
        <source>The carry flag passes between this statement and another through a call, or along a path that the translation cannot follow. Put the whole chain into one function or one asm statement.</source>
        <translation>Das Übertragsflag geht zwischen dieser und einer anderen Anweisung über einen Aufruf oder einen Weg, dem die Übersetzung nicht folgen kann. Legen Sie die ganze Kette in eine Funktion oder eine asm-Anweisung.</translation>
    </message>
    <message>
        <source>The C++ for the statement needs a support header, which a C file or a string that is compiled at run time cannot include.</source>
        <translation>Das C++ für die Anweisung braucht einen Hilfsheader, den eine C-Datei oder ein zur Laufzeit kompilierter String nicht einbinden kann.</translation>
    </message>
    <message>
        <source>The C++ for the statement needs the name %1. Rename that parameter of the macro.</source>
        <translation>Das C++ für die Anweisung braucht den Namen %1. Benennen Sie diesen Parameter des Makros um.</translation>
    </message>
    <message>
        <source>The statement does not define the label %1 exactly once.</source>
        <translation>Die Anweisung definiert die Sprungmarke %1 nicht genau einmal.</translation>
    </message>
    <message>
        <source>A pair of braces spans several asm statements. Join them into one.</source>
        <translation>Ein Paar geschweifter Klammern umspannt mehrere asm-Anweisungen. Fassen Sie sie zusammen.</translation>
    </message>
    <message>
        <source>The lanes of a wavefront run in step, so the loop can hang if it waits for another thread of its wavefront.</source>
        <translation>Die Lanes einer Wavefront laufen im Gleichschritt; die Schleife kann also hängen, wenn sie auf einen anderen Thread ihrer Wavefront wartet.</translation>
    </message>
    <message>
        <source>A macro or an #if makes part of the statement&apos;s text. Write the instructions and constraints as string literals.</source>
        <translation>Ein Makro oder ein #if erzeugt einen Teil des Textes der Anweisung. Schreiben Sie Befehle und Constraints als String-Literale.</translation>
    </message>
    <message>
        <source>%1 waits for another thread to change the value.</source>
        <translation>%1 wartet darauf, dass ein anderer Thread den Wert ändert.</translation>
    </message>
    <message>
        <source>Only some threads reach %1, so others may arrive in another branch.</source>
        <translation>Nur manche Threads erreichen %1, andere können also in einem anderen Zweig ankommen.</translation>
    </message>
    <message>
        <source>The scan could not tell whether all threads reach this wait together.</source>
        <translation>Der Scan konnte nicht feststellen, ob alle Threads diese Wartestelle gemeinsam erreichen.</translation>
    </message>
    <message>
        <source>PyTorch replaces std::min and std::max when it builds for ROCm</source>
        <translation>PyTorch ersetzt std::min und std::max beim Build für ROCm</translation>
    </message>
    <message>
        <source>Put the name in brackets, as in (std::max)(a, b).</source>
        <translation>Setzen Sie den Namen in Klammern, wie in (std::max)(a, b).</translation>
    </message>
    <message>
        <source>It calls HIP&apos;s global function instead, which cuts its arguments to int in host code, and treats a NaN differently in device code.</source>
        <translation>Stattdessen wird die globale Funktion von HIP aufgerufen, die ihre Argumente im Host-Code auf int kürzt und NaN im Device-Code anders behandelt.</translation>
    </message>
    <message>
        <source>%1: different in HIP&apos;s cooperative groups</source>
        <translation>%1: in den Cooperative Groups von HIP anders</translation>
    </message>
    <message>
        <source>Write out what CUDA&apos;s member computes.</source>
        <translation>Schreiben Sie aus, was die Memberfunktion in CUDA berechnet.</translation>
    </message>
    <message>
        <source>The translation uses hip_compat::cooperative_groups, which has CUDA&apos;s classes and functions, in place of HIP&apos;s.</source>
        <translation>Die Übersetzung verwendet statt der Gruppen von HIP hip_compat::cooperative_groups, das die Klassen und Funktionen von CUDA hat.</translation>
    </message>
    <message>
        <source>On gfx90a, HIP has refused to create textures of floats with linear filtering.</source>
        <translation>Auf gfx90a hat HIP es abgelehnt, Float-Texturen mit linearer Filterung anzulegen.</translation>
    </message>
    <message>
        <source>On gfx90a, every layer of an array that was written through a surface has read back as the last one.</source>
        <translation>Auf gfx90a lieferte jede Ebene eines über eine Surface geschriebenen Arrays beim Lesen den Inhalt der letzten.</translation>
    </message>
    <message>
        <source>HIP&apos;s %1 takes no boundary mode and returns no value.</source>
        <translation>%1 nimmt in HIP keinen Randmodus an und gibt keinen Wert zurück.</translation>
    </message>
    <message>
        <source>%1 gives an array of a graphics API, which only texture hardware can read.</source>
        <translation>%1 liefert ein Array einer Grafik-API, das nur Textur-Hardware lesen kann.</translation>
    </message>
    <message>
        <source>%1 is in a C file or a source string, which cannot include the support headers.</source>
        <translation>%1 steht in einer C-Datei oder einem Quelltext-String, wo sich die Support-Header nicht einbinden lassen.</translation>
    </message>
    <message>
        <source>The support headers have no software form of %1.</source>
        <translation>Die Support-Header haben keine Software-Form von %1.</translation>
    </message>
    <message>
        <source>Share a buffer with the graphics API in place of an image.</source>
        <translation>Teilen Sie mit der Grafik-API einen Puffer statt eines Bildes.</translation>
    </message>
    <message>
        <source>Move this code into a C++ file, or read plain memory in it.</source>
        <translation>Verschieben Sie diesen Code in eine C++-Datei, oder lesen Sie darin normalen Speicher.</translation>
    </message>
    <message>
        <source>Rewrite it with the texture functions that run in software.</source>
        <translation>Schreiben Sie es mit den Texturfunktionen neu, die in Software laufen.</translation>
    </message>
    <message>
        <source>%1 uses textures in a way that cannot run in software</source>
        <translation>%1 verwendet Texturen auf eine Weise, die nicht in Software laufen kann</translation>
    </message>
    <message>
        <source>Run all textures and surfaces in software, which is slower</source>
        <translation>Alle Texturen und Surfaces in Software ausführen, was langsamer ist</translation>
    </message>
    <message>
        <source>%1 reads the limits of texture hardware</source>
        <translation>%1 liest die Grenzen der Textur-Hardware</translation>
    </message>
    <message>
        <source>Make sure that the code neither refuses its textures nor divides by 0.</source>
        <translation>Stellen Sie sicher, dass der Code weder seine Texturen ablehnt noch durch 0 teilt.</translation>
    </message>
    <message>
        <source>%1 says nothing about textures in software, and may be 0 without the hardware.</source>
        <translation>%1 sagt nichts über Texturen in Software aus und kann ohne die Hardware 0 sein.</translation>
    </message>
    <message>
        <source>Texture or surface handles are used as integers</source>
        <translation>Textur- oder Surface-Handles werden als Ganzzahlen verwendet</translation>
    </message>
    <message>
        <source>Keep the handles as integers, and convert them where HIP is called.</source>
        <translation>Belassen Sie die Handles als Ganzzahlen, und wandeln Sie sie dort um, wo HIP aufgerufen wird.</translation>
    </message>
    <message>
        <source>A handle is an integer in CUDA, and a pointer in HIP.</source>
        <translation>Ein Handle ist in CUDA eine Ganzzahl und in HIP ein Zeiger.</translation>
    </message>
    <message>
        <source>%1 changes a texture reference and does not bind it again</source>
        <translation>%1 ändert eine Texturreferenz und bindet sie nicht erneut</translation>
    </message>
    <message>
        <source>Make sure that the reference is bound after its settings change.</source>
        <translation>Stellen Sie sicher, dass die Referenz gebunden wird, nachdem sich ihre Einstellungen geändert haben.</translation>
    </message>
    <message>
        <source>CUDA reads a reference&apos;s settings at each launch. HIP and the support headers read them only when it is bound.</source>
        <translation>CUDA liest die Einstellungen einer Referenz bei jedem Start. HIP und die Support-Header lesen sie nur beim Binden.</translation>
    </message>
    <message>
        <source>The translation renames the pieces, so that the macro builds HIP&apos;s names.</source>
        <translation>Die Übersetzung benennt die Teile um, sodass das Makro die Namen von HIP bildet.</translation>
    </message>
    <message>
        <source>%1 is built with ##, and never appears in the source.</source>
        <translation>%1 wird mit ## gebildet und steht nirgends im Quelltext.</translation>
    </message>
    <message>
        <source>Accept float as the scale type, which the descriptor must be created with</source>
        <translation>float als Skalierungstyp annehmen; der Deskriptor muss damit erzeugt worden sein</translation>
    </message>
    <message>
        <source>The translation includes a support header in its place.</source>
        <translation>Die Übersetzung bindet stattdessen einen Support-Header ein.</translation>
    </message>
    <message>
        <source>Clang needs a function&apos;s __host__ and __device__ in the host pass too.</source>
        <translation>Clang braucht __host__ und __device__ einer Funktion auch im Host-Durchlauf.</translation>
    </message>
    <message>
        <source>A function&apos;s declarations differ in __host__ and __device__</source>
        <translation>Die Deklarationen einer Funktion unterscheiden sich in __host__ und __device__</translation>
    </message>
    <message>
        <source>nvcc merges the specifiers of a function&apos;s declarations, and of a template and its specialisations. Clang takes each set of specifiers for another overload.</source>
        <translation>nvcc vereinigt die Spezifizierer der Deklarationen einer Funktion sowie eines Templates und seiner Spezialisierungen. Clang hält jede Kombination für eine eigene Überladung.</translation>
    </message>
    <message>
        <source>Give every declaration the same specifiers.</source>
        <translation>Geben Sie jeder Deklaration dieselben Spezifizierer.</translation>
    </message>
    <message>
        <source>A __shared__ variable has a constructor or member initialisers</source>
        <translation>Eine __shared__-Variable hat einen Konstruktor oder Member-Initialisierer</translation>
    </message>
    <message>
        <source>nvcc leaves the variable uninitialised, with a warning. Clang refuses it.</source>
        <translation>nvcc lässt die Variable mit einer Warnung uninitialisiert. Clang lehnt sie ab.</translation>
    </message>
    <message>
        <source>Declare uninitialised storage, and make the variable a reference to it.</source>
        <translation>Deklarieren Sie uninitialisierten Speicher, und machen Sie die Variable zu einer Referenz darauf.</translation>
    </message>
    <message>
        <source>A value in braces is narrowed</source>
        <translation>Ein Wert in geschweiften Klammern wird einschränkend konvertiert</translation>
    </message>
    <message>
        <source>nvcc converts the value, with a warning. Clang refuses it.</source>
        <translation>nvcc konvertiert den Wert mit einer Warnung. Clang lehnt ihn ab.</translation>
    </message>
    <message>
        <source>Cast the value. Where its type or its text is not fixed, tell Clang to accept it.</source>
        <translation>Casten Sie den Wert. Wo sein Typ oder sein Text nicht feststeht, weisen Sie Clang an, ihn anzunehmen.</translation>
    </message>
    <message>
        <source>A vector type is initialised as a plain struct</source>
        <translation>Ein Vektortyp wird wie eine einfache Struktur initialisiert</translation>
    </message>
    <message>
        <source>HIP&apos;s vector types are classes. Each needs braces of its own, with no designators, and with a value for every member or for none.</source>
        <translation>Die Vektortypen von HIP sind Klassen. Jeder braucht eigene Klammern ohne Designatoren, mit einem Wert für jedes Element oder für keines.</translation>
    </message>
    <message>
        <source>Write out the members that CUDA sets to zero, or use empty braces.</source>
        <translation>Schreiben Sie die Elemente aus, die CUDA auf null setzt, oder verwenden Sie leere Klammern.</translation>
    </message>
    <message>
        <source>A vector type is initialised with a single value</source>
        <translation>Ein Vektortyp wird mit einem einzelnen Wert initialisiert</translation>
    </message>
    <message>
        <source>A dependent type lacks the keyword typename</source>
        <translation>Einem abhängigen Typ fehlt das Schlüsselwort typename</translation>
    </message>
    <message>
        <source>nvcc can look the name up when it instantiates the template. Clang needs to know before.</source>
        <translation>nvcc kann den Namen beim Instanziieren des Templates nachschlagen. Clang muss ihn vorher kennen.</translation>
    </message>
    <message>
        <source>Add %1.</source>
        <translation>Ergänzen Sie %1.</translation>
    </message>
    <message>
        <source>A member of a dependent base class lacks this-&gt;</source>
        <translation>Einem Member einer abhängigen Basisklasse fehlt this-&gt;</translation>
    </message>
    <message>
        <source>A dependent template lacks the keyword template</source>
        <translation>Einem abhängigen Template fehlt das Schlüsselwort template</translation>
    </message>
    <message>
        <source>The keyword template precedes a name without template arguments</source>
        <translation>Das Schlüsselwort template steht vor einem Namen ohne Template-Argumente</translation>
    </message>
    <message>
        <source>nvcc ignores the keyword. Clang refuses it.</source>
        <translation>nvcc ignoriert das Schlüsselwort. Clang lehnt es ab.</translation>
    </message>
    <message>
        <source>Remove %1.</source>
        <translation>Entfernen Sie %1.</translation>
    </message>
    <message>
        <source>A variable is declared register</source>
        <translation>Eine Variable ist als register deklariert</translation>
    </message>
    <message>
        <source>A macro follows a string without a space</source>
        <translation>Ein Makro folgt ohne Leerzeichen auf einen String</translation>
    </message>
    <message>
        <source>nvcc expands the macro. Clang takes it for the suffix of a user-defined literal.</source>
        <translation>nvcc expandiert das Makro. Clang hält es für das Suffix eines benutzerdefinierten Literals.</translation>
    </message>
    <message>
        <source>Add a space.</source>
        <translation>Fügen Sie ein Leerzeichen ein.</translation>
    </message>
    <message>
        <source>A CUdeviceptr is used as a number</source>
        <translation>Ein CUdeviceptr wird als Zahl verwendet</translation>
    </message>
    <message>
        <source>It is an integer in CUDA, but hipDeviceptr_t is a void pointer.</source>
        <translation>In CUDA ist er eine Ganzzahl, hipDeviceptr_t ist dagegen ein void-Zeiger.</translation>
    </message>
    <message>
        <source>The translation makes this edit.</source>
        <translation>Die Übersetzung nimmt diese Änderung vor.</translation>
    </message>
    <message>
        <source>No one edit suits every use of this macro or template.</source>
        <translation>Keine einzelne Änderung passt zu jeder Verwendung dieses Makros oder Templates.</translation>
    </message>
    <message>
        <source>Pass NVTX&apos;s ranges and marks on to ROCTx, without their colours and payloads</source>
        <translation>Bereiche und Marken von NVTX ohne Farben und Nutzdaten an ROCTx weitergeben</translation>
    </message>
    <message>
        <source>AMD GPUs have no instruction that works like %1.</source>
        <translation>AMD-GPUs haben keinen Befehl, der wie %1 arbeitet.</translation>
    </message>
    <message>
        <source>The fix comes close to the PTX. %1</source>
        <translation>Die Korrektur kommt dem PTX nahe. %1</translation>
    </message>
    <message>
        <source>An empty asm statement has NVIDIA&apos;s register constraints</source>
        <translation>Eine leere asm-Anweisung hat NVIDIAs Register-Constraints</translation>
    </message>
    <message>
        <source>The translation uses the constraint &quot;v&quot;, which is a register of each lane.</source>
        <translation>Die Übersetzung verwendet das Constraint „v“, ein Register je Lane.</translation>
    </message>
    <message>
        <source>On AMD, &quot;r&quot; is a register that all lanes share, and the other constraints do not exist.</source>
        <translation>Auf AMD ist „r“ ein Register, das sich alle Lanes teilen, und die anderen Constraints gibt es nicht.</translation>
    </message>
    <message>
        <source>Replace the PTX with C++ that comes close</source>
        <translation>Das PTX durch C++ ersetzen, das ihm nahekommt</translation>
    </message>
    <message>
        <source>%1 may wait for a thread of its own wavefront</source>
        <translation>%1 wartet möglicherweise auf einen Thread der eigenen Wavefront</translation>
    </message>
    <message>
        <source>Make the threads that wait and those that they wait for fill separate wavefronts, of up to 64 threads each, or let all of them arrive before they branch.</source>
        <translation>Lassen Sie die wartenden Threads und die, auf die sie warten, getrennte Wavefronts von je bis zu 64 Threads füllen, oder lassen Sie alle ankommen, bevor sie verzweigen.</translation>
    </message>
    <message>
        <source>%1 lets a warp&apos;s lanes meet from two branches</source>
        <translation>%1 lässt die Lanes eines Warps aus zwei Zweigen zusammentreffen</translation>
    </message>
    <message>
        <source>Move the call out of the branches, so that all lanes make it together.</source>
        <translation>Ziehen Sie den Aufruf aus den Zweigen heraus, sodass alle Lanes ihn gemeinsam ausführen.</translation>
    </message>
    <message>
        <source>The lanes of a warp take different branches here.</source>
        <translation>Die Lanes eines Warps nehmen hier verschiedene Zweige.</translation>
    </message>
    <message>
        <source>In CUDA, %1 waits here for the lanes in the other branch.</source>
        <translation>In CUDA wartet %1 hier auf die Lanes im anderen Zweig.</translation>
    </message>
    <message>
        <source>AMD GPUs have no independent thread scheduling, so one branch ends before the other starts.</source>
        <translation>AMD-GPUs haben kein Independent Thread Scheduling, daher endet ein Zweig, bevor der andere beginnt.</translation>
    </message>
    <message>
        <source>Compute it from threadIdx, blockIdx, blockDim and gridDim, or call sync().</source>
        <translation>Berechnen Sie es aus threadIdx, blockIdx, blockDim und gridDim, oder rufen Sie sync() auf.</translation>
    </message>
    <message>
        <source>shuffles of structs</source>
        <translation>Shuffles von Structs</translation>
    </message>
    <message>
        <source>Shuffle each member by itself.</source>
        <translation>Tauschen Sie jedes Member mit einem eigenen Shuffle aus.</translation>
    </message>
    <message>
        <source>The rank and the size of the grid have 64 bits in CUDA and 32 in HIP, so arithmetic on them wraps sooner.</source>
        <translation>Rang und Größe des Grids haben in CUDA 64 Bit und in HIP 32, daher laufen Rechnungen damit früher über.</translation>
    </message>
    <message>
        <source>HIP does not number the groups of a binary partition.</source>
        <translation>HIP nummeriert die Gruppen einer binären Partition nicht.</translation>
    </message>
    <message>
        <source>The size of a tile is not a constant expression in HIP.</source>
        <translation>Die Größe eines Tiles ist in HIP kein konstanter Ausdruck.</translation>
    </message>
    <message>
        <source>HIP lacks this member for a const block.</source>
        <translation>In HIP fehlt dieses Member für einen const-Block.</translation>
    </message>
    <message>
        <source>tiles of 64 threads</source>
        <translation>Tiles mit 64 Threads</translation>
    </message>
    <message>
        <source>HIP gives a host compiler no __align__</source>
        <translation>HIP stellt einem Host-Compiler kein __align__ bereit</translation>
    </message>
    <message>
        <source>HIP&apos;s vector types are missing or unaligned in C</source>
        <translation>Die Vektortypen von HIP fehlen in C oder sind nicht ausgerichtet</translation>
    </message>
    <message>
        <source>Include hip_compat/host_types.h before HIP&apos;s headers.</source>
        <translation>Binden Sie hip_compat/host_types.h vor den Headern von HIP ein.</translation>
    </message>
    <message>
        <source>Only HIP&apos;s device code has this macro.</source>
        <translation>Nur der Device-Code von HIP hat dieses Makro.</translation>
    </message>
    <message>
        <source>A struct that holds a vector would have another layout in C than in the kernels.</source>
        <translation>Eine Struktur mit einem Vektor hätte in C ein anderes Layout als in den Kerneln.</translation>
    </message>
    <message>
        <source>ROCm does not include libcu++</source>
        <translation>ROCm enthält libcu++ nicht</translation>
    </message>
    <message>
        <source>The translation takes these names from hip_compat::cuda. Asynchronous copies are done at once there.</source>
        <translation>Die Übersetzung nimmt diese Namen aus hip_compat::cuda. Asynchrone Kopien werden dort sofort ausgeführt.</translation>
    </message>
    <message>
        <source>Clang refuses this host file, and GCC accepts it.</source>
        <translation>Clang lehnt diese Host-Datei ab, GCC nimmt sie an.</translation>
    </message>
    <message>
        <source>Device code calls %1, which is a host function</source>
        <translation>Device-Code ruft die Host-Funktion %1 auf</translation>
    </message>
    <message>
        <source>Declare it __host__ __device__, or move the call to host code.</source>
        <translation>Deklarieren Sie sie als __host__ __device__, oder verlegen Sie den Aufruf in den Host-Code.</translation>
    </message>
    <message>
        <source>Host code uses %1, which exists only on the device</source>
        <translation>Host-Code verwendet %1, das es nur auf dem Device gibt</translation>
    </message>
    <message>
        <source>Declare the caller __device__, or put the use under #ifdef __HIP_DEVICE_COMPILE__.</source>
        <translation>Deklarieren Sie den Aufrufer als __device__, oder stellen Sie die Verwendung unter #ifdef __HIP_DEVICE_COMPILE__.</translation>
    </message>
    <message>
        <source>%1 takes another number of arguments in HIP</source>
        <translation>%1 nimmt in HIP eine andere Zahl von Argumenten</translation>
    </message>
    <message>
        <source>Compare the call with the declaration in ROCm&apos;s header, and add or drop the argument.</source>
        <translation>Vergleichen Sie den Aufruf mit der Deklaration im Header von ROCm, und ergänzen oder entfernen Sie das Argument.</translation>
    </message>
    <message>
        <source>%1 is passed %2 where it takes %3</source>
        <translation>%1 erhält %2, erwartet aber %3</translation>
    </message>
    <message>
        <source>Convert the argument, after checking that HIP gives it the same meaning.</source>
        <translation>Prüfen Sie, ob HIP dem Argument dieselbe Bedeutung gibt, und konvertieren Sie es.</translation>
    </message>
    <message>
        <source>No overload of %1 fits the arguments</source>
        <translation>Keine Überladung von %1 passt zu den Argumenten</translation>
    </message>
    <message>
        <source>HIP may lack this overload. Convert the arguments to types that it has one for.</source>
        <translation>HIP hat diese Überladung womöglich nicht. Konvertieren Sie die Argumente in Typen, für die es eine hat.</translation>
    </message>
    <message>
        <source>Several overloads of %1 fit equally well</source>
        <translation>Mehrere Überladungen von %1 passen gleich gut</translation>
    </message>
    <message>
        <source>HIP may declare one that the project also has. Cast the arguments, or rename your overload.</source>
        <translation>HIP deklariert womöglich eine, die das Projekt auch hat. Casten Sie die Argumente, oder benennen Sie Ihre Überladung um.</translation>
    </message>
    <message>
        <source>%1 is declared twice in ways that clash</source>
        <translation>%1 ist zweimal widersprüchlich deklariert</translation>
    </message>
    <message>
        <source>If HIP has it already, leave yours out with #ifndef __HIP_PLATFORM_AMD__, or rename it.</source>
        <translation>Wenn HIP es schon hat, lassen Sie Ihres mit #ifndef __HIP_PLATFORM_AMD__ weg, oder benennen Sie es um.</translation>
    </message>
    <message>
        <source>%2 has no member %1 in HIP</source>
        <translation>%2 hat in HIP keinen Member %1</translation>
    </message>
    <message>
        <source>Inline assembly is written for NVIDIA GPUs</source>
        <translation>Inline-Assembler ist für NVIDIA-GPUs geschrieben</translation>
    </message>
    <message>
        <source>Replace it with a built-in or with plain C++.</source>
        <translation>Ersetzen Sie ihn durch eine eingebaute Funktion oder durch einfaches C++.</translation>
    </message>
    <message>
        <source>%1 is not defined in the unit&apos;s device code</source>
        <translation>%1 ist im Device-Code der Einheit nicht definiert</translation>
    </message>
    <message>
        <source>Move its definition into a header, or build with relocatable device code (-fgpu-rdc).</source>
        <translation>Verlegen Sie die Definition in einen Header, oder bauen Sie mit relokierbarem Device-Code (-fgpu-rdc).</translation>
    </message>
    <message>
        <source>A goto or case label jumps past an initialised variable</source>
        <translation>Ein goto oder eine case-Marke überspringt eine initialisierte Variable</translation>
    </message>
    <message>
        <source>nvcc only warns. Put the variable in a block of its own, or declare it before the jump.</source>
        <translation>nvcc warnt nur. Stellen Sie die Variable in einen eigenen Block, oder deklarieren Sie sie vor dem Sprung.</translation>
    </message>
    <message>
        <source>A variable in GPU memory needs a constructor to run</source>
        <translation>Eine Variable im GPU-Speicher braucht einen Konstruktoraufruf</translation>
    </message>
    <message>
        <source>Give it a constant initialiser or none, and fill it from the host or in a kernel.</source>
        <translation>Geben Sie ihr einen konstanten Initialisierer oder keinen, und füllen Sie sie vom Host aus oder in einem Kernel.</translation>
    </message>
    <message>
        <source>A static assertion fails for AMD: %1</source>
        <translation>Eine statische Assertion schlägt für AMD fehl: %1</translation>
    </message>
    <message>
        <source>Check what it assumes about sizes, alignments or the warp size.</source>
        <translation>Prüfen Sie, was sie über Größen, Ausrichtungen oder die Warp-Größe annimmt.</translation>
    </message>
    <message>
        <source>A value that must be a constant is not one for Clang</source>
        <translation>Ein Wert, der konstant sein muss, ist es für Clang nicht</translation>
    </message>
    <message>
        <source>Replace the built-in or the call with a constexpr value.</source>
        <translation>Ersetzen Sie die eingebaute Größe oder den Aufruf durch einen constexpr-Wert.</translation>
    </message>
    <message>
        <source>Two types that fit in CUDA do not fit in HIP</source>
        <translation>Zwei Typen, die in CUDA zusammenpassen, tun es in HIP nicht</translation>
    </message>
    <message>
        <source>Clang&apos;s error names both. Add a conversion, after checking that it keeps the value.</source>
        <translation>Der Fehler von Clang nennt beide. Fügen Sie eine Konvertierung ein, wenn sie den Wert erhält.</translation>
    </message>
    <message>
        <source>%1 is not available on this target</source>
        <translation>%1 ist auf diesem Ziel nicht verfügbar</translation>
    </message>
    <message>
        <source>Use another target, or rewrite the code without it.</source>
        <translation>Wählen Sie ein anderes Ziel, oder schreiben Sie den Code ohne es.</translation>
    </message>
    <message>
        <source>A kernel needs more memory than the target has</source>
        <translation>Ein Kernel braucht mehr Speicher, als das Ziel hat</translation>
    </message>
    <message>
        <source>Make its local or shared arrays smaller, or move them to global memory.</source>
        <translation>Verkleinern Sie seine lokalen oder Shared-Arrays, oder verlegen Sie sie in den globalen Speicher.</translation>
    </message>
    <message>
        <source>Clang gives the warning %1, which the build makes an error</source>
        <translation>Clang gibt die Warnung %1 aus, die der Build zum Fehler macht</translation>
    </message>
    <message>
        <source>Mend the code, or turn that warning off for the HIP build.</source>
        <translation>Korrigieren Sie den Code, oder schalten Sie diese Warnung für den HIP-Build ab.</translation>
    </message>
    <message>
        <source>Portside knows no remedy for this error. The steps show how Clang got there.</source>
        <translation>Portside kennt keine Abhilfe für diesen Fehler. Die Schritte zeigen, wie Clang dorthin kam.</translation>
    </message>
    <message>
        <source>Include the header that declares it, which nvcc&apos;s headers may have brought along. If the project declares it, check the #if around that declaration.</source>
        <translation>Binden Sie den Header ein, der es deklariert; die Header von nvcc haben ihn womöglich mitgebracht. Deklariert es das Projekt, prüfen Sie das #if um diese Deklaration.</translation>
    </message>
    <message>
        <source>The build compiles it only with other options. Its own were read from %1.</source>
        <translation>Der Build kompiliert sie nur mit anderen Optionen. Ihre eigenen wurden aus %1 gelesen.</translation>
    </message>
    <message>
        <source>**What breaks.** HIP&apos;s cooperative groups lack some of CUDA&apos;s features: `reduce`, scans, `memcpy_async`, clusters, `labeled_partition`, `invoke_one`, shuffles of structs, tiles above 64 threads and members such as `block_rank`. Code that uses them does not compile. A tile of 64 threads compiles for a 32-lane target, and gives wrong results there. A thread&apos;s rank in the grid has only 32 bits.</source>
        <translation>**Das Problem.** Den Cooperative Groups von HIP fehlen einige Funktionen von CUDA: `reduce`, Scans, `memcpy_async`, Cluster, `labeled_partition`, `invoke_one`, Shuffles von Structs, Tiles über 64 Threads und Member wie `block_rank`. Code, der sie verwendet, kompiliert nicht. Ein Tile mit 64 Threads kompiliert für ein Ziel mit 32 Lanes und liefert dort falsche Ergebnisse. Der Rang eines Threads im Grid hat nur 32 Bit.</translation>
    </message>
    <message>
        <source>**Fix.** The translation uses the cooperative groups of its support headers in place of HIP&apos;s. They have all of this except clusters. Code that uses clusters needs another way to share data between blocks.</source>
        <translation>**Abhilfe.** Die Übersetzung verwendet die Cooperative Groups ihrer Support-Header statt der von HIP. Sie haben all das außer Clustern. Code, der Cluster verwendet, braucht einen anderen Weg, Daten zwischen Blöcken zu teilen.</translation>
    </message>
    <message>
        <source>**Where.** gfx942 and gfx950. On gfx90a, linear filtering of floats has been refused, and layered arrays that were written through a surface have read back wrongly. On targets with the hardware, HIP&apos;s surface functions lack boundary modes, its handles are pointers where CUDA&apos;s are integers, and a texture reference&apos;s settings count only when it is bound.</source>
        <translation>**Wo.** Auf gfx942 und gfx950. Auf gfx90a wurde die lineare Filterung von Floats abgelehnt, und über eine Surface geschriebene Arrays mit Ebenen wurden falsch zurückgelesen. Auf Zielen mit der Hardware fehlen HIPs Surface-Funktionen die Randmodi, seine Handles sind Zeiger, wo CUDA Ganzzahlen hat, und die Einstellungen einer Texturreferenz zählen nur beim Binden.</translation>
    </message>
    <message>
        <source>**Source.** `__HIP_NO_IMAGE_SUPPORT` in the ROCm 7.2.4 headers. For gfx90a, the porting notes of AMD&apos;s MOAT project.</source>
        <translation>**Quelle.** `__HIP_NO_IMAGE_SUPPORT` in den Headern von ROCm 7.2.4. Für gfx90a die Portierungsnotizen von AMDs Projekt MOAT.</translation>
    </message>
    <message>
        <source>**Fix.** The translation makes the edit that standard C++ needs, which does not change what nvcc computes. Where a macro or a template needs different edits for its uses, edit it yourself.</source>
        <translation>**Abhilfe.** Die Übersetzung nimmt die Änderung vor, die Standard-C++ verlangt; was nvcc berechnet, bleibt gleich. Braucht ein Makro oder Template je nach Verwendung verschiedene Änderungen, ändern Sie es selbst.</translation>
    </message>
    <message>
        <source>**Evidence that closes it.** A passing check. For a vector with a single value, a test.</source>
        <translation>**Nachweis zum Schließen.** Eine bestandene Prüfung. Bei einem Vektor mit einem einzelnen Wert ein Test.</translation>
    </message>
    <message>
        <source>**Fix.** The translation replaces a whole `asm` statement where C++ has the same effect. Where C++ only comes close, as for approximate instructions and clocks, a fix says how it differs. For a statement that stays, the finding says why and names an equivalent. Matrix, bulk-copy and cluster instructions need a redesign.</source>
        <translation>**Abhilfe.** Die Übersetzung ersetzt eine ganze `asm`-Anweisung, wo C++ dieselbe Wirkung hat. Wo C++ ihr nur nahekommt, etwa bei Näherungsbefehlen und Zeitzählern, nennt eine Korrektur den Unterschied. Bleibt eine Anweisung stehen, nennt der Befund den Grund und eine Entsprechung. Matrix-, Bulk-Copy- und Cluster-Befehle erfordern einen Neuentwurf.</translation>
    </message>
    <message>
        <source>HIP lacks this function for a signed long long.</source>
        <translation>In HIP fehlt diese Funktion für ein vorzeichenbehaftetes long long.</translation>
    </message>
    <message>
        <source>HIP has no asynchronous copies to shared memory. The replacement copies at once, so nothing overlaps with the copy.</source>
        <translation>HIP hat keine asynchronen Kopien in den Shared Memory. Der Ersatz kopiert sofort, daher überlappt nichts mit der Kopie.</translation>
    </message>
    <message>
        <source>HIP has no barriers at which a thread arrives and waits later. The replacement counts in shared memory.</source>
        <translation>HIP hat keine Barrieren, an denen ein Thread ankommt und erst später wartet. Der Ersatz zählt im Shared Memory.</translation>
    </message>
    <message>
        <source>HIP has only the plain four-element type, which is aligned to 32 bytes.</source>
        <translation>HIP hat nur den einfachen Typ mit vier Elementen, der auf 32 Bytes ausgerichtet ist.</translation>
    </message>
    <message>
        <source>It gives the name of the status, not a sentence.</source>
        <translation>Sie liefert den Namen des Status, keinen Satz.</translation>
    </message>
    <message>
        <source>this_thread</source>
        <translation>this_thread</translation>
    </message>
    <message>
        <source>the constant 32</source>
        <translation>die Konstante 32</translation>
    </message>
    <message>
        <source>reads the warp size</source>
        <translation>liest die Warp-Größe</translation>
    </message>
    <message>
        <source>It is the warp&apos;s index in its block, so warps of different blocks on one multiprocessor can have the same number.</source>
        <translation>Es ist der Index des Warps in seinem Block; Warps verschiedener Blöcke auf einem Multiprozessor können also dieselbe Nummer haben.</translation>
    </message>
    <message>
        <source>AMD&apos;s numbers are not contiguous and can exceed the number of multiprocessors, so they cannot index an array of that size.</source>
        <translation>AMDs Nummern sind nicht fortlaufend und können die Zahl der Multiprozessoren übersteigen; sie taugen also nicht als Index in ein Array dieser Größe.</translation>
    </message>
    <message>
        <source>It counts the AMD GPU&apos;s clock cycles, so durations differ.</source>
        <translation>Gezählt werden die Takte der AMD-GPU, die Dauern weichen also ab.</translation>
    </message>
    <message>
        <source>It is AMD&apos;s wall clock, taken to run at 100 MHz. It counts in steps of 10 ns, from another start.</source>
        <translation>Es ist AMDs Echtzeitzähler, für den 100 MHz angenommen werden. Er zählt in Schritten von 10 ns und von einem anderen Anfang an.</translation>
    </message>
    <message>
        <source>Both are approximations, so the last digits and the results for extreme arguments differ.</source>
        <translation>Beides sind Näherungen; die letzten Stellen und die Ergebnisse für extreme Argumente weichen also ab.</translation>
    </message>
    <message>
        <source>All threads of the block must reach this very statement, whereas PTX lets warps meet at different ones.</source>
        <translation>Alle Threads des Blocks müssen genau diese Anweisung erreichen, während sich Warps in PTX an verschiedenen treffen dürfen.</translation>
    </message>
    <message>
        <source>Use cuda::barrier.</source>
        <translation>Verwenden Sie cuda::barrier.</translation>
    </message>
    <message>
        <source>%1 uses textures, which the target lacks</source>
        <translation>%1 verwendet Texturen, die das Ziel nicht hat</translation>
    </message>
    <message>
        <source>%1 uses texture features that have failed on gfx90a</source>
        <translation>%1 verwendet Texturfunktionen, die auf gfx90a fehlgeschlagen sind</translation>
    </message>
    <message>
        <source>%1 uses forms of the surface functions that HIP lacks</source>
        <translation>%1 verwendet Formen der Surface-Funktionen, die HIP nicht hat</translation>
    </message>
    <message>
        <source>A value is converted to or from uint3</source>
        <translation>Ein Wert wird in oder aus uint3 konvertiert</translation>
    </message>
    <message>
        <source>HIP converts neither dim3 nor the indices to uint3, and no uint3 to dim3.</source>
        <translation>HIP konvertiert weder dim3 noch die Indizes in uint3, und kein uint3 in dim3.</translation>
    </message>
    <message>
        <source>Make the value from the three members.</source>
        <translation>Bilden Sie den Wert aus den drei Elementen.</translation>
    </message>
    <message>
        <source>#pragma unroll is not followed by a loop</source>
        <translation>Auf #pragma unroll folgt keine Schleife</translation>
    </message>
    <message>
        <source>nvcc ignores the pragma. Clang refuses it.</source>
        <translation>nvcc ignoriert das Pragma. Clang lehnt es ab.</translation>
    </message>
    <message>
        <source>Cast it to an integer, and the result back.</source>
        <translation>Casten Sie ihn in eine Ganzzahl und das Ergebnis zurück.</translation>
    </message>
    <message>
        <source>Give HIP&apos;s version instead, which is numbered differently</source>
        <translation>Stattdessen die Version von HIP liefern, die anders nummeriert ist</translation>
    </message>
    <message>
        <source>Keep the CUDA sources, and make them build for both vendors</source>
        <translation>Die CUDA-Quellen behalten und für beide Hersteller baubar machen</translation>
    </message>
    <message>
        <source>Where to write the pull request&apos;s description; beside the patch by default</source>
        <translation>Wohin die Beschreibung des Pull Requests geschrieben wird; standardmäßig neben den Patch</translation>
    </message>
    <message>
        <source>Compile the single-source patch</source>
        <translation>Den Patch mit gemeinsamen Quellen kompilieren</translation>
    </message>
    <message>
        <source>Run the single-source patch</source>
        <translation>Den Patch mit gemeinsamen Quellen ausführen</translation>
    </message>
    <message>
        <source>The pull request&apos;s description is in %1.</source>
        <translation>Die Beschreibung des Pull Requests steht in %1.</translation>
    </message>
    <message>
        <source>The fix writes %1, which comes close. %2</source>
        <translation>Der Fix schreibt %1, was dem nahekommt. %2</translation>
    </message>
    <message>
        <source>Use %1, which comes close</source>
        <translation>%1 verwenden, was dem nahekommt</translation>
    </message>
    <message>
        <source>Run all textures and surfaces in software, on every target. That is slower than texture hardware, and filtered values can differ in their last bits.</source>
        <translation>Alle Texturen und Surfaces auf jedem Ziel in Software ausführen. Das ist langsamer als Texturhardware, und gefilterte Werte können in den letzten Bits abweichen.</translation>
    </message>
    <message>
        <source>No unit compiles this code, so the scan cannot tell whether the value is a number.</source>
        <translation>Keine Einheit kompiliert diesen Code, daher kann der Scan nicht feststellen, ob der Wert eine Zahl ist.</translation>
    </message>
    <message>
        <source>%1 may exceed the shared memory limit</source>
        <translation>%1 kann die Grenze des Shared Memory überschreiten</translation>
    </message>
    <message>
        <source>Make sure that the largest input fits, or choose the size by the device&apos;s limit.</source>
        <translation>Stellen Sie sicher, dass die größte Eingabe passt, oder wählen Sie die Größe nach der Grenze des Geräts.</translation>
    </message>
    <message>
        <source>AMD GPUs allow 64 KiB per block, or 160 KiB on gfx950.</source>
        <translation>AMD-GPUs erlauben 64 KiB je Block, gfx950 160 KiB.</translation>
    </message>
    <message>
        <source>For a float, NVIDIA flushes subnormal numbers to zero, and AMD keeps them.</source>
        <translation>Bei float setzt NVIDIA subnormale Zahlen auf null, AMD behält sie.</translation>
    </message>
    <message>
        <source>A struct holds a vector type that HIP aligns differently</source>
        <translation>Eine Struktur enthält einen Vektortyp, den HIP anders ausrichtet</translation>
    </message>
    <message>
        <source>Make sure that no file, message or other language depends on the struct&apos;s layout.</source>
        <translation>Stellen Sie sicher, dass keine Datei, Nachricht oder andere Sprache vom Layout der Struktur abhängt.</translation>
    </message>
    <message>
        <source>%1 is aligned to 16 bytes in CUDA and to 32 in HIP, so the struct&apos;s size and offsets can change.</source>
        <translation>%1 ist in CUDA an 16 Bytes ausgerichtet und in HIP an 32, daher können sich Größe und Offsets der Struktur ändern.</translation>
    </message>
    <message>
        <source>%1 lets the warps of a tile meet from different branches</source>
        <translation>%1 lässt die Warps eines Tiles aus verschiedenen Zweigen zusammentreffen</translation>
    </message>
    <message>
        <source>%1 lets the warps of a block meet from different branches</source>
        <translation>%1 lässt die Warps eines Blocks aus verschiedenen Zweigen zusammentreffen</translation>
    </message>
    <message>
        <source>Move the call out of the branches, or make the condition the same for each run of 64 threads.</source>
        <translation>Verschieben Sie den Aufruf aus den Zweigen, oder machen Sie die Bedingung für je 64 aufeinanderfolgende Threads gleich.</translation>
    </message>
    <message>
        <source>The threads of one wavefront may take different branches here.</source>
        <translation>Die Threads einer Wavefront können hier verschiedene Zweige nehmen.</translation>
    </message>
    <message>
        <source>A wavefront runs one branch to its end before the other, so the kernel hangs, or reads values that are not yet written.</source>
        <translation>Eine Wavefront führt einen Zweig zu Ende, bevor sie den anderen beginnt. Der Kernel hängt daher oder liest Werte, die noch nicht geschrieben sind.</translation>
    </message>
    <message>
        <source>%1 reads an sRGB texture</source>
        <translation>%1 liest eine sRGB-Textur</translation>
    </message>
    <message>
        <source>In software, sRGB follows its formula. NVIDIA&apos;s hardware has a coarser table, and differs by up to 0.009.</source>
        <translation>In Software folgt sRGB seiner Formel. NVIDIAs Hardware hat eine gröbere Tabelle und weicht um bis zu 0,009 ab.</translation>
    </message>
    <message>
        <source>Make sure that the results may differ by that much.</source>
        <translation>Stellen Sie sicher, dass die Ergebnisse so weit abweichen dürfen.</translation>
    </message>
    <message>
        <source>%1 gives a texture&apos;s view a format</source>
        <translation>%1 gibt der Ansicht einer Textur ein Format</translation>
    </message>
    <message>
        <source>In software, creating the texture fails if the view&apos;s format is not the array&apos;s.</source>
        <translation>In Software schlägt das Anlegen der Textur fehl, wenn die Ansicht ein anderes Format hat als das Array.</translation>
    </message>
    <message>
        <source>Give the array the view&apos;s format, or convert the values in the kernel.</source>
        <translation>Geben Sie dem Array das Format der Ansicht, oder wandeln Sie die Werte im Kernel um.</translation>
    </message>
    <message>
        <source>%1 captures a graph in a program that creates textures</source>
        <translation>%1 zeichnet einen Graphen in einem Programm auf, das Texturen anlegt</translation>
    </message>
    <message>
        <source>In software, creating or destroying a texture or surface object allocates or frees device memory, which fails during a capture.</source>
        <translation>In Software belegt oder befreit das Anlegen oder Zerstören eines Textur- oder Surface-Objekts Gerätespeicher, was während einer Aufzeichnung fehlschlägt.</translation>
    </message>
    <message>
        <source>Make sure that no such object is created or destroyed until the capture ends.</source>
        <translation>Stellen Sie sicher, dass bis zum Ende der Aufzeichnung kein solches Objekt angelegt oder zerstört wird.</translation>
    </message>
    <message>
        <source>%1 has an option BUILD_WITH_HIP of its own, so the CMake files are left as they are. Its HIP build must put hip_compat/include on the include path, and include hip_compat/cuda_to_hip.h.</source>
        <translation>%1 hat eine eigene Option BUILD_WITH_HIP, daher bleiben die CMake-Dateien unverändert. Sein HIP-Build muss hip_compat/include in den Include-Pfad aufnehmen und hip_compat/cuda_to_hip.h einbinden.</translation>
    </message>
    <message>
        <source>%1 is not valid CMake, so it has no switch for HIP.</source>
        <translation>%1 ist kein gültiges CMake und hat daher keinen Schalter für HIP.</translation>
    </message>
    <message>
        <source>%1 has a BUILD_WITH_HIP of its own, so it was left as it is.</source>
        <translation>%1 hat ein eigenes BUILD_WITH_HIP und blieb daher unverändert.</translation>
    </message>
    <message>
        <source>%1 compiles an extension at run time in a way that the patch does not adapt. Wrap that call as hip_torch.adapt_load does.</source>
        <translation>%1 kompiliert zur Laufzeit eine Erweiterung auf eine Weise, die der Patch nicht anpasst. Umhüllen Sie diesen Aufruf so wie hip_torch.adapt_load.</translation>
    </message>
    <message>
        <source>%1 downloads a wheel and asks for CUDA&apos;s version. Make it skip both where torch.version.hip is set.</source>
        <translation>%1 lädt ein Wheel herunter und fragt nach der CUDA-Version. Überspringen Sie beides, wenn torch.version.hip gesetzt ist.</translation>
    </message>
    <message>
        <source>No build file got a switch for HIP. hip_compat/README.md has the options to add.</source>
        <translation>Keine Build-Datei hat einen Schalter für HIP erhalten. hip_compat/README.md nennt die nötigen Optionen.</translation>
    </message>
    <message>
        <source>Nothing needs to change.</source>
        <translation>Es muss nichts geändert werden.</translation>
    </message>
    <message numerus="yes">
        <source>The patch changes %1 of %n line(s) of existing sources. It edits %2, adds %3, and applies %4.</source>
        <translation>
            <numerusform>Der Patch ändert %1 von %n Zeile der vorhandenen Quellen. Er bearbeitet %2, fügt %3 hinzu und wendet %4 an.</numerusform>
            <numerusform>Der Patch ändert %1 von %n Zeilen der vorhandenen Quellen. Er bearbeitet %2, fügt %3 hinzu und wendet %4 an.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n file(s)</source>
        <translation>
            <numerusform>%n Datei</numerusform>
            <numerusform>%n Dateien</numerusform>
        </translation>
    </message>
    <message>
        <source>hip_compat covers the CUDA code that the translation knows.</source>
        <translation>hip_compat deckt den CUDA-Code ab, den die Übersetzung kennt.</translation>
    </message>
    <message>
        <source>hip_compat does not cover %1. Run portside translate --dual-build again, and apply its patch.</source>
        <translation>hip_compat deckt %1 nicht ab. Führen Sie portside translate --dual-build erneut aus und wenden Sie den Patch an.</translation>
    </message>
    <message>
        <source>**Fix.** The fix runs all of the repository&apos;s textures, surfaces and arrays in software, on every target, and is slower than texture hardware. Arrays of a graphics API, gradients, C files and source strings need a rewrite, and have findings of their own, as do queries of the hardware&apos;s limits, sRGB, views with a format and the capture of graphs. Where the code uses handles as integers, the translation keeps them integers.</source>
        <translation>**Abhilfe.** Der Fix führt alle Texturen, Surfaces und Arrays des Repositorys auf jedem Ziel in Software aus und ist langsamer als Texturhardware. Arrays einer Grafik-API, Gradienten, C-Dateien und Quelltext-Strings müssen umgeschrieben werden und haben eigene Befunde, ebenso Abfragen der Hardwaregrenzen, sRGB, Ansichten mit einem Format und das Aufzeichnen von Graphen. Wo der Code Handles als Ganzzahlen verwendet, belässt die Übersetzung sie als Ganzzahlen.</translation>
    </message>
    <message>
        <source>**Fix.** The translation replaces most built-ins, such as `__dp4a` and the cache hints, and the finding is then handled. A replacement that only comes close is a fix, which says how it differs. Otherwise, use the workaround that the finding gives. If none is known, the suggested class is *currently blocked*: do without the feature, or record what would have to change.</source>
        <translation>**Abhilfe.** Die Übersetzung ersetzt die meisten Built-ins, etwa `__dp4a` und die Cache-Hinweise, und der Befund ist dann behandelt. Ein Ersatz, der nur nahekommt, ist ein Fix, der angibt, wie er abweicht. Verwenden Sie sonst die Umgehung, die der Befund nennt. Ist keine bekannt, lautet die vorgeschlagene Klasse *derzeit blockiert*: Verzichten Sie auf die Funktion, oder halten Sie fest, was sich ändern müsste.</translation>
    </message>
    <message>
        <source>**What breaks.** Floating-point sums depend on the order of their terms, which differs between GPUs. NVIDIA also flushes subnormal floats to zero, and AMD keeps them. `atomicAdd` may compile to a compare-and-swap loop, and the faster hardware instruction can give wrong results on managed or host memory.</source>
        <translation>**Das Problem.** Gleitkommasummen hängen von der Reihenfolge ihrer Summanden ab, die sich zwischen GPUs unterscheidet. NVIDIA setzt außerdem subnormale Floats auf null, AMD behält sie. `atomicAdd` kann zu einer Compare-and-Swap-Schleife kompiliert werden, und der schnellere Hardwarebefehl kann auf Managed Memory oder Hostspeicher falsche Ergebnisse liefern.</translation>
    </message>
    <message>
        <source>For bfloat16, HIP rounds to float first and then to bfloat16, which can give the wrong neighbour.</source>
        <translation>Bei bfloat16 rundet HIP erst auf float und dann auf bfloat16, was den falschen Nachbarn ergeben kann.</translation>
    </message>
    <message>
        <source>HIP has no test for global memory.</source>
        <translation>HIP hat keinen Test auf globalen Speicher.</translation>
    </message>
    <message>
        <source>HIP has no approximate hyperbolic tangent.</source>
        <translation>HIP hat keinen genäherten Tangens hyperbolicus.</translation>
    </message>
    <message>
        <source>The fix is the accurate function, so the last digits differ from NVIDIA&apos;s approximation.</source>
        <translation>Der Fix ist die genaue Funktion, daher weichen die letzten Stellen von NVIDIAs Näherung ab.</translation>
    </message>
    <message>
        <source>AMD GPUs keep constants and kernel arguments in global memory, so the fix is true for those too.</source>
        <translation>AMD-GPUs halten Konstanten und Kernelargumente im globalen Speicher, daher ist der Fix auch für diese wahr.</translation>
    </message>
    <message>
        <source>The type is aligned to 32 bytes and not to 16, so a struct that holds one can change its layout, and a pointer that is cast to it needs that alignment.</source>
        <translation>Der Typ ist an 32 statt an 16 Bytes ausgerichtet. Eine Struktur, die ihn enthält, kann daher ihr Layout ändern, und ein darauf umgewandelter Zeiger braucht diese Ausrichtung.</translation>
    </message>
    <message>
        <source>The finding to show, by id or unique id prefix</source>
        <translation>Der anzuzeigende Befund, als ID oder eindeutiger Anfang der ID</translation>
    </message>
    <message>
        <source>The link to their ticket; empty for none</source>
        <translation>Der Link zu ihrem Ticket; leer für keines</translation>
    </message>
    <message>
        <source>Also edit the other findings of the same cause</source>
        <translation>Auch die anderen Befunde derselben Ursache bearbeiten</translation>
    </message>
    <message>
        <source>These functions have jumps that data-flow analysis does not follow, such as a goto that leads back: %1.</source>
        <translation>Diese Funktionen haben Sprünge, denen die Datenflussanalyse nicht folgt, etwa ein goto, das zurückführt: %1.</translation>
    </message>
    <message>
        <source>Sharing buffers with OpenGL needs a GPU that can draw</source>
        <translation>Puffer mit OpenGL zu teilen braucht eine GPU, die zeichnen kann</translation>
    </message>
    <message>
        <source>Copy the data through the host to the GPU that draws.</source>
        <translation>Kopieren Sie die Daten über den Host zu der GPU, die zeichnet.</translation>
    </message>
    <message>
        <source>%1 compiles, but %2 cannot draw.</source>
        <translation>%1 kompiliert, aber %2 kann nicht zeichnen.</translation>
    </message>
    <message>
        <source>%1 calls the runtime from a stream&apos;s callback</source>
        <translation>%1 ruft die Runtime aus dem Callback eines Streams auf</translation>
    </message>
    <message>
        <source>Hand that work to another thread.</source>
        <translation>Übergeben Sie diese Arbeit einem anderen Thread.</translation>
    </message>
    <message>
        <source>The stream is given the callback here.</source>
        <translation>Der Stream erhält den Callback hier.</translation>
    </message>
    <message>
        <source>CUDA forbids such a call, and may return an error. HIP has deadlocked.</source>
        <translation>CUDA verbietet einen solchen Aufruf und kann einen Fehler zurückgeben. Unter HIP kam es zu Deadlocks.</translation>
    </message>
    <message>
        <source>HIP has its own %1</source>
        <translation>HIP hat ein eigenes %1</translation>
    </message>
    <message>
        <source>Use HIP&apos;s, or rename this one.</source>
        <translation>Verwenden Sie das von HIP, oder benennen Sie dieses um.</translation>
    </message>
    <message>
        <source>The two definitions collide. They may treat a NaN differently.</source>
        <translation>Die beiden Definitionen kollidieren. Sie können ein NaN verschieden behandeln.</translation>
    </message>
    <message>
        <source>Linear filtering needs that hardware too, so plain loads cannot replace this texture.</source>
        <translation>Auch lineare Filterung braucht diese Hardware, daher können einfache Ladebefehle diese Textur nicht ersetzen.</translation>
    </message>
    <message>
        <source>%1 makes a texture whose pitch may not be aligned</source>
        <translation>%1 legt eine Textur an, deren Pitch möglicherweise nicht ausgerichtet ist</translation>
    </message>
    <message>
        <source>AMD GPUs need a multiple of 256 bytes, where NVIDIA&apos;s need 32.</source>
        <translation>AMD-GPUs brauchen ein Vielfaches von 256 Bytes, die von NVIDIA eines von 32.</translation>
    </message>
    <message>
        <source>extern device variables need relocatable device code</source>
        <translation>extern-Gerätevariablen brauchen verschiebbaren Gerätecode</translation>
    </message>
    <message>
        <source>Build with -fgpu-rdc, or define the variable in each unit that uses it.</source>
        <translation>Bauen Sie mit -fgpu-rdc, oder definieren Sie die Variable in jeder Einheit, die sie verwendet.</translation>
    </message>
    <message>
        <source>%1 does not define it. nvcc then makes a variable for that unit alone, and Clang leaves it undefined.</source>
        <translation>%1 definiert sie nicht. nvcc legt dann eine Variable nur für diese Einheit an, Clang lässt sie undefiniert.</translation>
    </message>
    <message>
        <source>The grid has %1 blocks of %2 threads.</source>
        <translation>Das Grid hat %1 Blöcke mit je %2 Threads.</translation>
    </message>
    <message>
        <source>The grid may have up to %1 blocks of %2 threads.</source>
        <translation>Das Grid kann bis zu %1 Blöcke mit je %2 Threads haben.</translation>
    </message>
    <message>
        <source>%1 can be launched with 2³² threads or more</source>
        <translation>%1 kann mit 2³² oder mehr Threads gestartet werden</translation>
    </message>
    <message>
        <source>Launch at most %1 blocks, and let each thread loop over the rest.</source>
        <translation>Starten Sie höchstens %1 Blöcke, und lassen Sie jeden Thread den Rest in einer Schleife abarbeiten.</translation>
    </message>
    <message>
        <source>HIP counts a dimension&apos;s threads in 32 bits.</source>
        <translation>HIP zählt die Threads einer Dimension in 32 Bits.</translation>
    </message>
    <message>
        <source>%1 reuses CUB&apos;s storage with no barrier</source>
        <translation>%1 verwendet den Speicher von CUB ohne Barriere erneut</translation>
    </message>
    <message>
        <source>Put __syncthreads() between the two calls.</source>
        <translation>Setzen Sie __syncthreads() zwischen die beiden Aufrufe.</translation>
    </message>
    <message>
        <source>%1 uses the same storage just before.</source>
        <translation>%1 verwendet unmittelbar davor denselben Speicher.</translation>
    </message>
    <message>
        <source>CUB asks for a barrier too, but the race has shown only under hipCUB.</source>
        <translation>Auch CUB verlangt eine Barriere, aber die Race Condition zeigte sich nur unter hipCUB.</translation>
    </message>
    <message>
        <source>%1 uses a buffer that hipFFT may have overwritten</source>
        <translation>%1 verwendet einen Puffer, den hipFFT überschrieben haben kann</translation>
    </message>
    <message>
        <source>Transform a copy, if the input is read again.</source>
        <translation>Transformieren Sie eine Kopie, wenn die Eingabe erneut gelesen wird.</translation>
    </message>
    <message>
        <source>rocFFT may use the input of a transform as scratch space, even out of place.</source>
        <translation>rocFFT kann die Eingabe einer Transformation als Arbeitsspeicher nutzen, auch out of place.</translation>
    </message>
    <message>
        <source>%1 is used again here.</source>
        <translation>%1 wird hier erneut verwendet.</translation>
    </message>
    <message>
        <source>%1 sorts from a bit other than the first</source>
        <translation>%1 sortiert ab einem anderen als dem ersten Bit</translation>
    </message>
    <message>
        <source>Sort from bit 0, or shift the keys first.</source>
        <translation>Sortieren Sie ab Bit 0, oder verschieben Sie zuerst die Schlüssel.</translation>
    </message>
    <message>
        <source>The first bit is %1.</source>
        <translation>Das erste Bit ist %1.</translation>
    </message>
    <message>
        <source>hipCUB has sorted wrongly when that is above 0.</source>
        <translation>hipCUB hat falsch sortiert, wenn es über 0 lag.</translation>
    </message>
    <message>
        <source>%1 may return before its copy has read the source</source>
        <translation>%1 kann zurückkehren, bevor seine Kopie die Quelle gelesen hat</translation>
    </message>
    <message>
        <source>Wait for the stream before the source goes out of scope.</source>
        <translation>Warten Sie auf den Stream, bevor die Quelle ihren Gültigkeitsbereich verlässt.</translation>
    </message>
    <message>
        <source>%1 ends with the function.</source>
        <translation>%1 endet mit der Funktion.</translation>
    </message>
    <message>
        <source>CUDA reads pageable memory before the call returns. HIP has read it later.</source>
        <translation>CUDA liest auslagerbaren Speicher, bevor der Aufruf zurückkehrt. HIP hat ihn schon später gelesen.</translation>
    </message>
    <message>
        <source>Use an array of a fixed size</source>
        <translation>Ein Array fester Größe verwenden</translation>
    </message>
    <message>
        <source>Memory from alloca has overlapped between the wavefronts of a block with more than about 200 threads.</source>
        <translation>Speicher aus alloca hat sich zwischen den Wavefronts eines Blocks mit mehr als etwa 200 Threads überlappt.</translation>
    </message>
    <message>
        <source>%1 calls alloca in device code</source>
        <translation>%1 ruft alloca in Gerätecode auf</translation>
    </message>
    <message>
        <source>%1 gives a kernel the host&apos;s address of registered memory</source>
        <translation>%1 gibt einem Kernel die Hostadresse von registriertem Speicher</translation>
    </message>
    <message>
        <source>Pass the pointer that cudaHostGetDevicePointer gives.</source>
        <translation>Übergeben Sie den Zeiger, den cudaHostGetDevicePointer liefert.</translation>
    </message>
    <message>
        <source>The memory is registered here.</source>
        <translation>Der Speicher wird hier registriert.</translation>
    </message>
    <message>
        <source>On an AMD GPU it may have another address, and the kernel then faults.</source>
        <translation>Auf einer AMD-GPU kann er eine andere Adresse haben, und der Kernel stürzt dann ab.</translation>
    </message>
    <message>
        <source>atomicMin and atomicMax may have no effect on managed memory</source>
        <translation>atomicMin und atomicMax wirken auf Managed Memory möglicherweise nicht</translation>
    </message>
    <message>
        <source>Keep these values in memory from cudaMalloc, or use a loop of atomicCAS.</source>
        <translation>Halten Sie diese Werte in Speicher aus cudaMalloc, oder verwenden Sie eine Schleife mit atomicCAS.</translation>
    </message>
    <message>
        <source>The same unit allocates managed memory.</source>
        <translation>Dieselbe Einheit belegt Managed Memory.</translation>
    </message>
    <message>
        <source>On gfx90a, %1 of integers has left managed memory unchanged.</source>
        <translation>Auf gfx90a hat %1 mit Ganzzahlen Managed Memory unverändert gelassen.</translation>
    </message>
    <message>
        <source>%1 tests results of __fdividef for equality</source>
        <translation>%1 prüft Ergebnisse von __fdividef auf Gleichheit</translation>
    </message>
    <message>
        <source>Divide with /, or compare with a tolerance.</source>
        <translation>Dividieren Sie mit /, oder vergleichen Sie mit einer Toleranz.</translation>
    </message>
    <message>
        <source>The last bit of the quotient can differ under HIP, so the test may go the other way.</source>
        <translation>Das letzte Bit des Quotienten kann unter HIP abweichen, daher kann der Test anders ausgehen.</translation>
    </message>
    <message>
        <source>In %1 it divides data, perhaps as the bits in a word. Check that use before you change it.</source>
        <translation>In %1 teilt sie Daten, vielleicht als Zahl der Bits eines Worts. Prüfen Sie diese Verwendung, bevor Sie sie ändern.</translation>
    </message>
    <message>
        <source>It is also used in %1, where the analysis cannot tell whether it means the warp size.</source>
        <translation>Sie wird auch in %1 verwendet, wo die Analyse nicht feststellen kann, ob sie die Warp-Größe meint.</translation>
    </message>
    <message>
        <source>The code is in the macro %1: %2</source>
        <translation>Der Code steht im Makro %1: %2</translation>
    </message>
    <message>
        <source>Its unit passes the check for %1, but no simulation agrees with CUDA: %2.</source>
        <translation>Seine Einheit besteht die Prüfung für %1, aber keine Simulation stimmt mit CUDA überein: %2.</translation>
    </message>
    <message>
        <source>Work Items in Markdown</source>
        <translation>Aufgaben in Markdown</translation>
    </message>
    <message>
        <source>Work Items for Jira</source>
        <translation>Aufgaben für Jira</translation>
    </message>
    <message>
        <source>GitLab Code Quality Report</source>
        <translation>Code-Quality-Bericht für GitLab</translation>
    </message>
    <message>
        <source>A build for %1 that succeeds, or a test that passes there.</source>
        <translation>Ein erfolgreicher Build für %1 oder ein dort bestandener Test.</translation>
    </message>
    <message>
        <source>A benchmark or a test on %1.</source>
        <translation>Ein Benchmark oder ein Test auf %1.</translation>
    </message>
    <message>
        <source>A test that passes on %1, or a simulation in which its kernels give the same results as CUDA.</source>
        <translation>Ein auf %1 bestandener Test oder eine Simulation, in der seine Kernel dieselben Ergebnisse wie CUDA liefern.</translation>
    </message>
    <message>
        <source>A test that passes on %1. Compiling is not enough.</source>
        <translation>Ein auf %1 bestandener Test. Kompilieren genügt nicht.</translation>
    </message>
    <message numerus="yes">
        <source>Confirm the %n finding(s) that the translation handles</source>
        <translation>
            <numerusform>%n von der Übersetzung behandelten Befund bestätigen</numerusform>
            <numerusform>%n von der Übersetzung behandelte Befunde bestätigen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n more line(s)</source>
        <translation>
            <numerusform>%n weitere Zeile</numerusform>
            <numerusform>%n weitere Zeilen</numerusform>
        </translation>
    </message>
    <message>
        <source>Appendix: the analyser&apos;s notes</source>
        <translation>Anhang: Hinweise der Analyse</translation>
    </message>
    <message>
        <source>How kernels were simulated</source>
        <translation>Wie die Kernel simuliert wurden</translation>
    </message>
    <message>
        <source>The port is ready: all %1 conditions for it are met.</source>
        <translation>Die Portierung ist bereit: Alle %1 Bedingungen dafür sind erfüllt.</translation>
    </message>
    <message>
        <source>The port is not ready: it meets %1 of the %2 conditions.</source>
        <translation>Die Portierung ist nicht bereit: Sie erfüllt %1 der %2 Bedingungen.</translation>
    </message>
    <message>
        <source>The port is not yet shown to be ready: it meets %1 of the %2 conditions.</source>
        <translation>Dass die Portierung bereit ist, ist noch nicht gezeigt: Sie erfüllt %1 der %2 Bedingungen.</translation>
    </message>
    <message>
        <source>This report assesses moving %1 from NVIDIA GPUs to AMD&apos;s %2.</source>
        <translation>Dieser Bericht bewertet den Umzug von %1 von NVIDIA-GPUs auf AMDs %2.</translation>
    </message>
    <message numerus="yes">
        <source>%1 of its %n source file(s) could be examined in full, so there may be problems that are not listed here.</source>
        <translation>
            <numerusform>Vollständig untersucht werden konnten %1 von %n Quelldatei, daher kann es Probleme geben, die hier nicht aufgeführt sind.</numerusform>
            <numerusform>Vollständig untersucht werden konnten %1 von %n Quelldateien, daher kann es Probleme geben, die hier nicht aufgeführt sind.</numerusform>
        </translation>
    </message>
    <message>
        <source>Whether the code compiles for AMD has not been checked.</source>
        <translation>Ob der Code für AMD kompiliert, wurde nicht geprüft.</translation>
    </message>
    <message numerus="yes">
        <source>After translation, %1 of %n source file(s) compiled for AMD, and %2 failed.</source>
        <translation>
            <numerusform>Nach der Übersetzung kompilierten %1 von %n Quelldatei für AMD, %2 nicht.</numerusform>
            <numerusform>Nach der Übersetzung kompilierten %1 von %n Quelldateien für AMD, %2 nicht.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>In a simulation without a GPU, %1 of %n GPU function(s) gave the same results as the NVIDIA code, and %2 did not.</source>
        <translation>
            <numerusform>In einer Simulation ohne GPU lieferten %1 von %n GPU-Funktion dieselben Ergebnisse wie der NVIDIA-Code, %2 nicht.</numerusform>
            <numerusform>In einer Simulation ohne GPU lieferten %1 von %n GPU-Funktionen dieselben Ergebnisse wie der NVIDIA-Code, %2 nicht.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n GPU function(s) went untested, even in a simulation.</source>
        <translation>
            <numerusform>%n GPU-Funktion blieb ungetestet, auch in der Simulation.</numerusform>
            <numerusform>%n GPU-Funktionen blieben ungetestet, auch in der Simulation.</numerusform>
        </translation>
    </message>
    <message>
        <source>These results rest on fixes that the team has not yet accepted.</source>
        <translation>Diese Ergebnisse beruhen auf Fixes, die das Team noch nicht angenommen hat.</translation>
    </message>
    <message>
        <source>No result from an AMD GPU is on record, so this report says nothing about its speed.</source>
        <translation>Es liegt kein Ergebnis von einer AMD-GPU vor, daher sagt dieser Bericht nichts über ihre Geschwindigkeit.</translation>
    </message>
    <message>
        <source>The team&apos;s recommendation</source>
        <translation>Die Empfehlung des Teams</translation>
    </message>
    <message>
        <source>Recommendation by %1</source>
        <translation>Empfehlung von %1</translation>
    </message>
    <message>
        <source>%1 (The procurement packet has it in full.)</source>
        <translation>%1 (Das Beschaffungsdossier enthält den vollen Text.)</translation>
    </message>
    <message>
        <source>What|Why it matters</source>
        <translation>Was|Warum es zählt</translation>
    </message>
    <message>
        <source>misses the agreed speed</source>
        <translation>verfehlt die vereinbarte Geschwindigkeit</translation>
    </message>
    <message numerus="yes">
        <source>%n source file(s) that failed to compile</source>
        <translation>
            <numerusform>%n Quelldatei, die nicht kompilierte</numerusform>
            <numerusform>%n Quelldateien, die nicht kompilierten</numerusform>
        </translation>
    </message>
    <message>
        <source>the program cannot be built until they do</source>
        <translation>bis dahin lässt sich das Programm nicht bauen</translation>
    </message>
    <message>
        <source>must change before the program can be built</source>
        <translation>muss sich ändern, bevor das Programm gebaut werden kann</translation>
    </message>
    <message>
        <source>What decides it</source>
        <translation>Was entscheidet</translation>
    </message>
    <message>
        <source>No open finding in the examined code is known to block the port or to change its results.</source>
        <translation>Von keinem offenen Befund im untersuchten Code ist bekannt, dass er die Portierung blockiert oder ihre Ergebnisse ändert.</translation>
    </message>
    <message>
        <source>What evidence is missing</source>
        <translation>Welche Nachweise fehlen</translation>
    </message>
    <message>
        <source>Where it stands</source>
        <translation>Der Stand</translation>
    </message>
    <message>
        <source>The appendix lists what was not examined, and why.</source>
        <translation>Der Anhang führt auf, was nicht untersucht wurde, und warum.</translation>
    </message>
    <message>
        <source>Failing at run time, and open</source>
        <translation>Scheitert zur Laufzeit und offen</translation>
    </message>
    <message>
        <source>Ticket: %1</source>
        <translation>Ticket: %1</translation>
    </message>
    <message>
        <source>A recorded build of all the code for AMD, which someone else could repeat.</source>
        <translation>Ein dokumentierter Build des gesamten Codes für AMD, den andere wiederholen könnten.</translation>
    </message>
    <message>
        <source>Tests on the AMD GPU that show that the results are right.</source>
        <translation>Tests auf der AMD-GPU, die zeigen, dass die Ergebnisse stimmen.</translation>
    </message>
    <message>
        <source>Speed measured on the AMD GPU, against a limit that was agreed.</source>
        <translation>Auf der AMD-GPU gemessene Geschwindigkeit, gegen eine vereinbarte Grenze.</translation>
    </message>
    <message>
        <source>The AMD software versions and a plan for running them, with no blocker left.</source>
        <translation>Die Versionen der AMD-Software und ein Plan für ihren Betrieb, ohne verbleibenden Blocker.</translation>
    </message>
    <message>
        <source>Tests that show that the code still works on NVIDIA GPUs, as a way back.</source>
        <translation>Tests, die zeigen, dass der Code weiterhin auf NVIDIA-GPUs läuft, als Rückweg.</translation>
    </message>
    <message>
        <source>%1?</source>
        <translation>%1?</translation>
    </message>
    <message>
        <source>By class</source>
        <translation>Nach Klasse</translation>
    </message>
    <message>
        <source>By owner</source>
        <translation>Nach Zuständigen</translation>
    </message>
    <message>
        <source>By folder</source>
        <translation>Nach Ordner</translation>
    </message>
    <message>
        <source>blocks the port</source>
        <translation>blockiert die Portierung</translation>
    </message>
    <message>
        <source>gave wrong results in a simulation</source>
        <translation>lieferte in einer Simulation falsche Ergebnisse</translation>
    </message>
    <message>
        <source>marked as critical</source>
        <translation>als kritisch markiert</translation>
    </message>
    <message>
        <source>can give wrong results without an error</source>
        <translation>kann ohne Fehlermeldung falsche Ergebnisse liefern</translation>
    </message>
    <message>
        <source>can fail when the program runs</source>
        <translation>kann scheitern, wenn das Programm läuft</translation>
    </message>
    <message>
        <source>may behave differently; a test must show</source>
        <translation>verhält sich vielleicht anders; ein Test muss es zeigen</translation>
    </message>
    <message>
        <source>What|Why</source>
        <translation>Was|Warum</translation>
    </message>
    <message>
        <source>Open findings that need a person (blue) + those that the translation handles (grey). A class with a question mark is only suggested.</source>
        <translation>Offene Befunde, die einen Menschen brauchen (blau) + solche, die die Übersetzung behandelt (grau). Eine Klasse mit Fragezeichen ist nur vorgeschlagen.</translation>
    </message>
    <message numerus="yes">
        <source>The open ones have %n cause(s).</source>
        <translation>
            <numerusform>Die offenen haben %n Ursache.</numerusform>
            <numerusform>Die offenen haben %n Ursachen.</numerusform>
        </translation>
    </message>
    <message>
        <source>Show the Units</source>
        <translation>Einheiten zeigen</translation>
    </message>
    <message>
        <source>From checkout to evidence, with fixes that are not yet accepted</source>
        <translation>Vom Checkout zum Nachweis, mit noch nicht angenommenen Fixes</translation>
    </message>
    <message>
        <source>From checkout to evidence</source>
        <translation>Vom Checkout zum Nachweis</translation>
    </message>
    <message>
        <source>Set up</source>
        <translation>Eingerichtet</translation>
    </message>
    <message numerus="yes">
        <source>%1 of %n unit(s) with the build&apos;s own options</source>
        <translation>
            <numerusform>%1 von %n Einheit mit den Optionen des Builds</numerusform>
            <numerusform>%1 von %n Einheiten mit den Optionen des Builds</numerusform>
        </translation>
    </message>
    <message>
        <source>Project Settings…</source>
        <translation>Projekteinstellungen…</translation>
    </message>
    <message>
        <source>Configure…</source>
        <translation>Konfigurieren…</translation>
    </message>
    <message>
        <source>Examined</source>
        <translation>Untersucht</translation>
    </message>
    <message numerus="yes">
        <source>%1 of %n unit(s) parsed in full</source>
        <translation>
            <numerusform>%1 von %n Einheit vollständig geparst</numerusform>
            <numerusform>%1 von %n Einheiten vollständig geparst</numerusform>
        </translation>
    </message>
    <message>
        <source>Compiles</source>
        <translation>Kompiliert</translation>
    </message>
    <message numerus="yes">
        <source>%1 of %n unit(s); not checked yet</source>
        <translation>
            <numerusform>%1 von %n Einheit; noch nicht geprüft</numerusform>
            <numerusform>%1 von %n Einheiten; noch nicht geprüft</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 of %n unit(s)</source>
        <translation>
            <numerusform>%1 von %n Einheit</numerusform>
            <numerusform>%1 von %n Einheiten</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 failed</source>
        <translation>%1 gescheitert</translation>
    </message>
    <message>
        <source>Run the Check</source>
        <translation>Prüfung starten</translation>
    </message>
    <message>
        <source>Show the Errors</source>
        <translation>Fehler zeigen</translation>
    </message>
    <message>
        <source>Export the Patch…</source>
        <translation>Patch exportieren…</translation>
    </message>
    <message>
        <source>Same answers</source>
        <translation>Gleiche Ergebnisse</translation>
    </message>
    <message numerus="yes">
        <source>%1 of %n kernel(s); none simulated yet</source>
        <translation>
            <numerusform>%1 von %n Kernel; noch keiner simuliert</numerusform>
            <numerusform>%1 von %n Kerneln; noch keiner simuliert</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 of %n kernel(s); the simulator could run none</source>
        <translation>
            <numerusform>%1 von %n Kernel; keiner ließ sich simulieren</numerusform>
            <numerusform>%1 von %n Kerneln; keiner ließ sich simulieren</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 of %n kernel(s), simulated on the CPU</source>
        <translation>
            <numerusform>%1 von %n Kernel, auf der CPU simuliert</numerusform>
            <numerusform>%1 von %n Kerneln, auf der CPU simuliert</numerusform>
        </translation>
    </message>
    <message>
        <source>Simulate</source>
        <translation>Simulieren</translation>
    </message>
    <message>
        <source>Show the Kernels</source>
        <translation>Kernel zeigen</translation>
    </message>
    <message>
        <source>Triaged</source>
        <translation>Gesichtet</translation>
    </message>
    <message numerus="yes">
        <source>%1 of %n finding(s) for a person</source>
        <translation>
            <numerusform>%1 von %n Befund für einen Menschen</numerusform>
            <numerusform>%1 von %n Befunden für einen Menschen</numerusform>
        </translation>
    </message>
    <message>
        <source>Triage the Rest</source>
        <translation>Den Rest sichten</translation>
    </message>
    <message>
        <source>Show the Findings</source>
        <translation>Befunde zeigen</translation>
    </message>
    <message>
        <source>Validated on hardware</source>
        <translation>Auf Hardware validiert</translation>
    </message>
    <message numerus="yes">
        <source>%1 of %n condition(s): results, speed, NVIDIA fallback</source>
        <translation>
            <numerusform>%1 von %n Bedingung: Ergebnisse, Tempo, Fallback</numerusform>
            <numerusform>%1 von %n Bedingungen: Ergebnisse, Tempo, Fallback</numerusform>
        </translation>
    </message>
    <message>
        <source>Add Evidence</source>
        <translation>Nachweis hinzufügen</translation>
    </message>
    <message numerus="yes">
        <source>%1, and %n more of the same cause</source>
        <translation>
            <numerusform>%1 und %n weiterer derselben Ursache</numerusform>
            <numerusform>%1 und %n weitere derselben Ursache</numerusform>
        </translation>
    </message>
    <message>
        <source>Title and recommendation</source>
        <translation>Titel und Empfehlung</translation>
    </message>
    <message>
        <source>title</source>
        <translation>Titel</translation>
    </message>
    <message>
        <source>organisation</source>
        <translation>Organisation</translation>
    </message>
    <message>
        <source>author</source>
        <translation>Verfasst von</translation>
    </message>
    <message>
        <source>recommendation</source>
        <translation>Empfehlung</translation>
    </message>
    <message>
        <source>The ticket &quot;%1&quot; is not a link. Give its address, starting with https://.</source>
        <translation>Das Ticket „%1“ ist kein Link. Geben Sie seine Adresse an, beginnend mit https://.</translation>
    </message>
    <message>
        <source>Ticket</source>
        <translation>Ticket</translation>
    </message>
    <message>
        <source>Cause</source>
        <translation>Ursache</translation>
    </message>
    <message>
        <source>From</source>
        <translation>Von</translation>
    </message>
    <message>
        <source>**What breaks.** Code that shares buffers or images with OpenGL compiles, but Instinct GPUs cannot draw.</source>
        <translation>**Das Problem.** Code, der Puffer oder Bilder mit OpenGL teilt, kompiliert, aber Instinct-GPUs können nicht zeichnen.</translation>
    </message>
    <message>
        <source>**Where.** All Instinct GPUs, under every version of ROCm.</source>
        <translation>**Wo.** Auf allen Instinct-GPUs, unter jeder Version von ROCm.</translation>
    </message>
    <message>
        <source>**Fix.** Copy the data through the host to the GPU that draws, or build without the display.</source>
        <translation>**Abhilfe.** Kopieren Sie die Daten über den Host zu der GPU, die zeichnet, oder bauen Sie ohne die Anzeige.</translation>
    </message>
    <message>
        <source>**Evidence that closes it.** A run on the machine that will show the results.</source>
        <translation>**Nachweis zum Schließen.** Ein Lauf auf dem Rechner, der die Ergebnisse anzeigen soll.</translation>
    </message>
    <message>
        <source>**Source.** AMD&apos;s MOAT project, on real ports under ROCm 7.2.1.</source>
        <translation>**Quelle.** AMDs Projekt MOAT, zu echten Portierungen unter ROCm 7.2.1.</translation>
    </message>
    <message>
        <source>**What breaks.** CUDA forbids calls of its runtime in a stream&apos;s callback, and may return an error. HIP has deadlocked. Only the callback&apos;s own code is examined, and not the functions and destructors that it calls.</source>
        <translation>**Das Problem.** CUDA verbietet Aufrufe seiner Runtime im Callback eines Streams und kann einen Fehler zurückgeben. Unter HIP kam es zu Deadlocks. Untersucht wird nur der Code des Callbacks selbst, nicht die Funktionen und Destruktoren, die er aufruft.</translation>
    </message>
    <message>
        <source>**Where.** Seen under ROCm 7.2.1. It is reported for every target.</source>
        <translation>**Wo.** Beobachtet unter ROCm 7.2.1. Gemeldet wird es für jedes Ziel.</translation>
    </message>
    <message>
        <source>**Fix.** Hand that work to another thread.</source>
        <translation>**Abhilfe.** Übergeben Sie diese Arbeit einem anderen Thread.</translation>
    </message>
    <message>
        <source>**Evidence that closes it.** A test that reaches this code, on the target.</source>
        <translation>**Nachweis zum Schließen.** Ein Test auf dem Ziel, der diesen Code erreicht.</translation>
    </message>
    <message>
        <source>**What breaks.** Overloads that are distinct in CUDA collide in HIP. HIP sometimes has one type where CUDA has two, such as `cudaError_t` and `CUresult`. It also defines `*`, `/`, `+=`, `-=`, `*=` and `/=` for `float2` and the other vector types, so every use of the project&apos;s own versions is ambiguous. A project&apos;s own `atomicMin` or `atomicMax` for floats collides with HIP&apos;s.</source>
        <translation>**Das Problem.** Überladungen, die in CUDA verschieden sind, kollidieren in HIP. HIP hat manchmal einen Typ, wo CUDA zwei hat, etwa `cudaError_t` und `CUresult`. Außerdem definiert es `*`, `/`, `+=`, `-=`, `*=` und `/=` für `float2` und die anderen Vektortypen, sodass jede Verwendung der projekteigenen Versionen mehrdeutig ist. Ein projekteigenes `atomicMin` oder `atomicMax` für Floats kollidiert mit dem von HIP.</translation>
    </message>
    <message>
        <source>**What breaks.** Without relocatable device code, nvcc takes `extern __device__` or `extern __constant__` as the definition of a variable for that unit alone. Clang leaves the variable undefined, and the link fails if a kernel uses it.</source>
        <translation>**Das Problem.** Ohne verschiebbaren Gerätecode versteht nvcc `extern __device__` oder `extern __constant__` als Definition einer Variablen nur für diese Einheit. Clang lässt die Variable undefiniert, und das Linken scheitert, wenn ein Kernel sie verwendet.</translation>
    </message>
    <message>
        <source>**Where.** Every target. Seen under ROCm 7.2.1.</source>
        <translation>**Wo.** Auf jedem Ziel. Beobachtet unter ROCm 7.2.1.</translation>
    </message>
    <message>
        <source>**Fix.** Build with `-fgpu-rdc`, or define the variable in each unit that uses it.</source>
        <translation>**Abhilfe.** Bauen Sie mit `-fgpu-rdc`, oder definieren Sie die Variable in jeder Einheit, die sie verwendet.</translation>
    </message>
    <message>
        <source>**Evidence that closes it.** A build that links.</source>
        <translation>**Nachweis zum Schließen.** Ein Build, der sich linken lässt.</translation>
    </message>
    <message>
        <source>**What breaks.** CUDA reads the second argument of `__launch_bounds__` as the minimum blocks per multiprocessor, but HIP reads it as the minimum wavefronts per execution unit. The compiler then limits registers for a different occupancy than intended. A second argument of 1 is harmless, and a third does not compile.</source>
        <translation>**Das Problem.** CUDA liest das zweite Argument von `__launch_bounds__` als Mindestzahl der Blöcke je Multiprozessor, HIP dagegen als Mindestzahl der Wavefronts je Ausführungseinheit. Der Compiler begrenzt die Register dann für eine andere Auslastung als beabsichtigt. Ein zweites Argument von 1 ist harmlos, ein drittes kompiliert nicht.</translation>
    </message>
    <message>
        <source>**What breaks.** HIP counts the threads of each dimension in 32 bits, so it refuses a launch whose blocks times threads reach 2³². Only a grid of a known size, or with a known cap, is reported.</source>
        <translation>**Das Problem.** HIP zählt die Threads jeder Dimension in 32 Bits und lehnt daher einen Start ab, dessen Blöcke mal Threads 2³² erreichen. Gemeldet wird nur ein Grid mit bekannter Größe oder bekannter Obergrenze.</translation>
    </message>
    <message>
        <source>**Where.** Every target. Documented for ROCm 7.2.</source>
        <translation>**Wo.** Auf jedem Ziel. Dokumentiert für ROCm 7.2.</translation>
    </message>
    <message>
        <source>**Fix.** Cap the grid lower, and let each thread loop over the rest.</source>
        <translation>**Abhilfe.** Begrenzen Sie das Grid stärker, und lassen Sie jeden Thread den Rest in einer Schleife abarbeiten.</translation>
    </message>
    <message>
        <source>**Evidence that closes it.** A test with the largest input, on the target.</source>
        <translation>**Nachweis zum Schließen.** Ein Test auf dem Ziel mit der größten Eingabe.</translation>
    </message>
    <message>
        <source>**Source.** The description of the launch functions in `hip_runtime_api.h`.</source>
        <translation>**Quelle.** Die Beschreibung der Startfunktionen in `hip_runtime_api.h`.</translation>
    </message>
    <message>
        <source>**What breaks.** Two block collectives use the same `TempStorage` with no barrier between them. CUB asks for one, but such code often works on NVIDIA GPUs. Under hipCUB it has raced, even in a block of one wavefront.</source>
        <translation>**Das Problem.** Zwei Block-Kollektive verwenden denselben `TempStorage` ohne Barriere dazwischen. CUB verlangt eine, aber auf NVIDIA-GPUs funktioniert solcher Code oft. Unter hipCUB kam es zu Race Conditions, selbst in einem Block aus einer Wavefront.</translation>
    </message>
    <message>
        <source>**Fix.** Put `__syncthreads()` between the calls. That is right for both vendors.</source>
        <translation>**Abhilfe.** Setzen Sie `__syncthreads()` zwischen die Aufrufe. Das ist für beide Hersteller richtig.</translation>
    </message>
    <message>
        <source>**What breaks.** rocFFT may use the input of an out-of-place transform as scratch space. cuFFT does so only from complex to real. A call is reported if its function uses the input again, other than to overwrite or free it.</source>
        <translation>**Das Problem.** rocFFT kann die Eingabe einer Out-of-place-Transformation als Arbeitsspeicher nutzen. cuFFT tut das nur von komplex nach reell. Ein Aufruf wird gemeldet, wenn seine Funktion die Eingabe erneut verwendet, außer um sie zu überschreiben oder freizugeben.</translation>
    </message>
    <message>
        <source>**Where.** Every target. Documented since ROCm 5.1.</source>
        <translation>**Wo.** Auf jedem Ziel. Dokumentiert seit ROCm 5.1.</translation>
    </message>
    <message>
        <source>**Fix.** Transform a copy.</source>
        <translation>**Abhilfe.** Transformieren Sie eine Kopie.</translation>
    </message>
    <message>
        <source>**Evidence that closes it.** A test with the real sizes, on the target, as rocFFT chooses its plan by them.</source>
        <translation>**Nachweis zum Schließen.** Ein Test auf dem Ziel mit den echten Größen, da rocFFT seinen Plan danach wählt.</translation>
    </message>
    <message>
        <source>**Source.** rocFFT&apos;s description of `rocfft_execute`.</source>
        <translation>**Quelle.** Die Beschreibung von `rocfft_execute` in rocFFT.</translation>
    </message>
    <message>
        <source>**What breaks.** hipCUB&apos;s radix sort has sorted wrongly when `begin_bit` is above 0.</source>
        <translation>**Das Problem.** Der Radix-Sort von hipCUB hat falsch sortiert, wenn `begin_bit` über 0 lag.</translation>
    </message>
    <message>
        <source>**Fix.** Sort from bit 0, or shift the keys first. Sorting from bit 0 also orders the keys that were equal before.</source>
        <translation>**Abhilfe.** Sortieren Sie ab Bit 0, oder verschieben Sie zuerst die Schlüssel. Das Sortieren ab Bit 0 ordnet auch die Schlüssel, die zuvor gleich waren.</translation>
    </message>
    <message>
        <source>**What breaks.** CUDA reads a pageable source before `cudaMemcpyAsync` returns. HIP has read it later, when a local variable may be gone.</source>
        <translation>**Das Problem.** CUDA liest eine auslagerbare Quelle, bevor `cudaMemcpyAsync` zurückkehrt. HIP hat sie schon später gelesen, wenn eine lokale Variable nicht mehr existieren kann.</translation>
    </message>
    <message>
        <source>**Fix.** Wait for the stream before the source goes out of scope, or keep the source longer.</source>
        <translation>**Abhilfe.** Warten Sie auf den Stream, bevor die Quelle ihren Gültigkeitsbereich verlässt, oder halten Sie die Quelle länger.</translation>
    </message>
    <message>
        <source>**What breaks.** Memory from `alloca` in device code has overlapped between wavefronts, in blocks of more than about 200 threads. Threads then overwrite each other&apos;s values.</source>
        <translation>**Das Problem.** Speicher aus `alloca` in Gerätecode hat sich in Blöcken mit mehr als etwa 200 Threads zwischen Wavefronts überlappt. Threads überschreiben dann gegenseitig ihre Werte.</translation>
    </message>
    <message>
        <source>**Where.** Seen on gfx90a under ROCm 7.2.1. It is reported for every target, as none is known to be safe.</source>
        <translation>**Wo.** Beobachtet auf gfx90a unter ROCm 7.2.1. Gemeldet wird es für jedes Ziel, da keines als sicher bekannt ist.</translation>
    </message>
    <message>
        <source>**Fix.** Use an array of a fixed size. Where the size is a constant, a fix does that.</source>
        <translation>**Abhilfe.** Verwenden Sie ein Array fester Größe. Ist die Größe eine Konstante, erledigt das ein Fix.</translation>
    </message>
    <message>
        <source>**What breaks.** On most NVIDIA systems a kernel can use the host&apos;s address of memory from `cudaHostRegister`. Under HIP the device may see that memory at another address, and the kernel then faults.</source>
        <translation>**Das Problem.** Auf den meisten NVIDIA-Systemen kann ein Kernel die Hostadresse von Speicher aus `cudaHostRegister` verwenden. Unter HIP kann das Gerät diesen Speicher an einer anderen Adresse sehen, und der Kernel stürzt dann ab.</translation>
    </message>
    <message>
        <source>**Fix.** Pass the pointer that `cudaHostGetDevicePointer` gives. That is right for both vendors.</source>
        <translation>**Abhilfe.** Übergeben Sie den Zeiger, den `cudaHostGetDevicePointer` liefert. Das ist für beide Hersteller richtig.</translation>
    </message>
    <message>
        <source>**Source.** The description of `hipHostRegister` in `hip_runtime_api.h`.</source>
        <translation>**Quelle.** Die Beschreibung von `hipHostRegister` in `hip_runtime_api.h`.</translation>
    </message>
    <message>
        <source>**What breaks.** `atomicMin` and `atomicMax` of integers have had no effect on managed memory. They are reported in every unit that allocates such memory, as the scan rarely knows where a kernel&apos;s pointer comes from.</source>
        <translation>**Das Problem.** `atomicMin` und `atomicMax` mit Ganzzahlen blieben auf Managed Memory schon wirkungslos. Sie werden in jeder Einheit gemeldet, die solchen Speicher belegt, da der Scan selten weiß, woher der Zeiger eines Kernels stammt.</translation>
    </message>
    <message>
        <source>**Where.** Seen on gfx90a under ROCm 7.2.1. It is reported for all Instinct GPUs.</source>
        <translation>**Wo.** Beobachtet auf gfx90a unter ROCm 7.2.1. Gemeldet wird es für alle Instinct-GPUs.</translation>
    </message>
    <message>
        <source>**Fix.** Keep those values in memory from `cudaMalloc`, or use a loop of `atomicCAS`.</source>
        <translation>**Abhilfe.** Halten Sie diese Werte in Speicher aus `cudaMalloc`, oder verwenden Sie eine Schleife mit `atomicCAS`.</translation>
    </message>
    <message>
        <source>**What breaks.** The last bit of a quotient from `__fdividef` can differ under HIP. A test of two such values for equality has gone the other way, and a loop whose bound depended on it ran for minutes.</source>
        <translation>**Das Problem.** Das letzte Bit eines Quotienten aus `__fdividef` kann unter HIP abweichen. Ein Test zweier solcher Werte auf Gleichheit ging schon anders aus, und eine Schleife, deren Grenze davon abhing, lief minutenlang.</translation>
    </message>
    <message>
        <source>**Fix.** Divide with `/`, or compare with a tolerance.</source>
        <translation>**Abhilfe.** Dividieren Sie mit `/`, oder vergleichen Sie mit einer Toleranz.</translation>
    </message>
    <message>
        <source>There are more. The packet&apos;s blocker register names them all.</source>
        <translation>Es gibt weitere. Das Blocker-Register des Dossiers nennt sie alle.</translation>
    </message>
    <message>
        <source>Stopping the build, and open</source>
        <translation>Verhindert den Build und offen</translation>
    </message>
    <message>
        <source>To be confirmed, and open</source>
        <translation>Zu bestätigen und offen</translation>
    </message>
    <message>
        <source>This shard&apos;s results are in %1. Check without --shard to store them.</source>
        <translation>Die Ergebnisse dieses Shards liegen in %1. Prüfen Sie ohne --shard, um sie zu speichern.</translation>
    </message>
    <message>
        <source>Only compile shard I of N into the cache, for a later check</source>
        <translation>Nur Shard I von N in den Cache kompilieren, für eine spätere Prüfung</translation>
    </message>
    <message>
        <source>Some results from AMD GPUs are on record. They were measured elsewhere, and imported.</source>
        <translation>Einige Ergebnisse von AMD-GPUs liegen vor. Sie wurden anderswo gemessen und importiert.</translation>
    </message>
    <message>
        <source>The translation takes the branch that nvcc takes with CUDA 13.</source>
        <translation>Die Übersetzung nimmt den Zweig, den nvcc mit CUDA 13 nimmt.</translation>
    </message>
    <message>
        <source>%1 not met</source>
        <translation>%1 nicht erfüllt</translation>
    </message>
    <message>
        <source>The branch for CUDA 13 uses %1, which cannot be translated.</source>
        <translation>Der Zweig für CUDA 13 verwendet %1, das sich nicht übersetzen lässt.</translation>
    </message>
    <message>
        <source>HIP&apos;s __launch_bounds__ is a macro, so a comma between template arguments starts a third argument. Put the expression in parentheses.</source>
        <translation>In HIP ist __launch_bounds__ ein Makro, daher beginnt mit einem Komma zwischen Template-Argumenten ein drittes Argument. Setzen Sie den Ausdruck in Klammern.</translation>
    </message>
    <message>
        <source>%1 includes %2, which HIP lacks</source>
        <translation>%1 bindet %2 ein, das HIP fehlt</translation>
    </message>
    <message>
        <source>Remove the include, or move it to the files that use WMMA.</source>
        <translation>Entfernen Sie das #include, oder verschieben Sie es in die Dateien, die WMMA verwenden.</translation>
    </message>
    <message>
        <source>This file does not use WMMA itself.</source>
        <translation>Diese Datei verwendet WMMA nicht selbst.</translation>
    </message>
    <message>
        <source>Decide whether the port keeps these types. If so, test __HIP_PLATFORM_AMD__ too.</source>
        <translation>Entscheiden Sie, ob die Portierung diese Typen behält. Falls ja, prüfen Sie auch __HIP_PLATFORM_AMD__.</translation>
    </message>
    <message>
        <source>The host raises the kernel&apos;s limit to %1 bytes.</source>
        <translation>Der Host erhöht die Grenze des Kernels auf %1 Bytes.</translation>
    </message>
    <message>
        <source>%1 is allowed more shared memory than the target has</source>
        <translation>%1 wird mehr Shared Memory erlaubt, als das Ziel hat</translation>
    </message>
    <message>
        <source>Raise the limit only to what the launch uses, and make sure that this fits.</source>
        <translation>Erhöhen Sie die Grenze nur auf das, was der Start verwendet, und stellen Sie sicher, dass dies passt.</translation>
    </message>
    <message>
        <source>%1 builds a mask of 32 bits, which is combined with one of 64 lanes.</source>
        <translation>%1 bildet eine Maske mit 32 Bit, die mit einer für 64 Lanes verknüpft wird.</translation>
    </message>
    <message>
        <source>%1 is linked, and must be replaced</source>
        <translation>%1 wird gelinkt und muss ersetzt werden</translation>
    </message>
    <message>
        <source>The host raises the kernel&apos;s limit to a size that the scan could not determine.</source>
        <translation>Der Host erhöht die Grenze des Kernels auf eine Größe, die der Scan nicht bestimmen konnte.</translation>
    </message>
    <message>
        <source>A string in %1 contains CUDA source</source>
        <translation>Eine Zeichenkette in %1 enthält CUDA-Quelltext</translation>
    </message>
    <message>
        <source>**Fix.** Use smaller tiles or fewer pipeline stages. Where the code raises a kernel&apos;s limit to a size that the scan could not determine, make sure that the largest input fits. Where it raises the limit to a fixed number beyond the target&apos;s, raise it only to what the launch uses.</source>
        <translation>**Abhilfe.** Verwenden Sie kleinere Tiles oder weniger Pipeline-Stufen. Wo der Code die Grenze eines Kernels auf eine Größe erhöht, die der Scan nicht bestimmen konnte, stellen Sie sicher, dass die größte Eingabe passt. Wo er sie auf eine feste Zahl über der des Ziels erhöht, erhöhen Sie sie nur auf das, was der Start verwendet.</translation>
    </message>
    <message>
        <source>The translation leaves warp-level code alone here, as the project&apos;s own %1 keeps 32-lane warps on AMD.</source>
        <translation>Die Übersetzung lässt Code auf Warp-Ebene hier unverändert, da das projekteigene %1 auf AMD Warps mit 32 Lanes beibehält.</translation>
    </message>
    <message>
        <source>Deprecated in HIP, where it has returned hipErrorNotSupported. Mark the range with ROCTx instead.</source>
        <translation>In HIP veraltet; der Aufruf hat dort schon hipErrorNotSupported zurückgegeben. Markieren Sie den Bereich stattdessen mit ROCTx.</translation>
    </message>
    <message>
        <source>The #if branch that uses %1 is left out for AMD</source>
        <translation>Der #if-Zweig, der %1 verwendet, entfällt für AMD</translation>
    </message>
    <message>
        <source>This use may be harmless. That depends on its types and values, and on whether the host runs it.</source>
        <translation>Diese Verwendung kann harmlos sein. Das hängt von ihren Typen und Werten ab und davon, ob der Host sie ausführt.</translation>
    </message>
    <message>
        <source>The translation keeps 32-lane warps</source>
        <translation>Die Übersetzung behält Warps mit 32 Lanes</translation>
    </message>
    <message>
        <source>The translation adapts code that only nvcc or CUDA accepts</source>
        <translation>Die Übersetzung passt Code an, den nur nvcc oder CUDA annimmt</translation>
    </message>
    <message>
        <source>The translation chooses the #if branches that test CUDA&apos;s macros</source>
        <translation>Die Übersetzung wählt die #if-Zweige, die CUDA-Makros prüfen</translation>
    </message>
    <message>
        <source>The translation replaces built-ins that HIP defines differently</source>
        <translation>Die Übersetzung ersetzt Built-ins, die HIP anders definiert</translation>
    </message>
    <message>
        <source>The build is written for nvcc</source>
        <translation>Der Build ist für nvcc geschrieben</translation>
    </message>
    <message>
        <source>Containers, jobs and packages are set up for NVIDIA</source>
        <translation>Container, Jobs und Pakete sind für NVIDIA eingerichtet</translation>
    </message>
    <message>
        <source>Examples and tools use Python packages for CUDA</source>
        <translation>Beispiele und Werkzeuge verwenden Python-Pakete für CUDA</translation>
    </message>
    <message>
        <source>Generated code needs its generator ported</source>
        <translation>Für generierten Code muss der Generator portiert werden</translation>
    </message>
    <message>
        <source>Code that the build leaves out may behave differently</source>
        <translation>Code, den der Build auslässt, kann sich anders verhalten</translation>
    </message>
    <message>
        <source>Kernels use NVIDIA&apos;s matrix instructions in PTX</source>
        <translation>Kernel verwenden NVIDIAs Matrixbefehle in PTX</translation>
    </message>
    <message>
        <source>Kernels use NVIDIA&apos;s matrix instructions through WMMA</source>
        <translation>Kernel verwenden NVIDIAs Matrixbefehle über WMMA</translation>
    </message>
    <message>
        <source>Code depends on NVIDIA&apos;s compute capability</source>
        <translation>Code hängt von NVIDIAs Compute Capability ab</translation>
    </message>
    <message>
        <source>AMD GPUs have no clusters of blocks</source>
        <translation>AMD-GPUs haben keine Cluster von Blöcken</translation>
    </message>
    <message>
        <source>HIP has no programmatic dependent launch</source>
        <translation>HIP hat keinen Programmatic Dependent Launch</translation>
    </message>
    <message>
        <source>Code relies on NVIDIA&apos;s driver</source>
        <translation>Code verlässt sich auf NVIDIAs Treiber</translation>
    </message>
    <message>
        <source>Code shares memory with a graphics API</source>
        <translation>Code teilt Speicher mit einer Grafik-API</translation>
    </message>
    <message>
        <source>Code depends on CUDA&apos;s version</source>
        <translation>Code hängt von der CUDA-Version ab</translation>
    </message>
    <message>
        <source>Device code is compiled or loaded at run time</source>
        <translation>Device-Code wird zur Laufzeit kompiliert oder geladen</translation>
    </message>
    <message>
        <source>FP8 and smaller floats differ on AMD GPUs</source>
        <translation>FP8 und kleinere Gleitkommaformate sind auf AMD-GPUs anders</translation>
    </message>
    <message>
        <source>AMD GPUs have no tensor memory accelerator</source>
        <translation>AMD-GPUs haben keinen Tensor Memory Accelerator</translation>
    </message>
    <message>
        <source>Kernels are tuned for NVIDIA&apos;s GPUs</source>
        <translation>Kernel sind auf NVIDIAs GPUs abgestimmt</translation>
    </message>
    <message>
        <source>%1 holds vendored or retired CUDA code, to replace, remove or port</source>
        <translation>%1 enthält fremden oder ausgemusterten CUDA-Code, der zu ersetzen, zu entfernen oder zu portieren ist</translation>
    </message>
    <message>
        <source>%1 holds CUDA code that the build leaves out, to port or to exclude</source>
        <translation>%1 enthält CUDA-Code, den der Build auslässt und der zu portieren oder auszuschließen ist</translation>
    </message>
    <message>
        <source>%1 is deprecated in HIP, where all the contexts of a device are the same one.</source>
        <translation>%1 ist in HIP veraltet. Dort sind alle Kontexte eines Geräts derselbe.</translation>
    </message>
    <message>
        <source>MPI and UCX must be built for ROCm</source>
        <translation>MPI und UCX müssen für ROCm gebaut sein</translation>
    </message>
    <message>
        <source>It needs %1.</source>
        <translation>Dafür ist %1 nötig.</translation>
    </message>
    <message>
        <source>The translation takes another #if branch, which does without this.</source>
        <translation>Die Übersetzung nimmt einen anderen #if-Zweig, der ohne dies auskommt.</translation>
    </message>
    <message numerus="yes">
        <source>%1 (%n finding(s))</source>
        <translation>
            <numerusform>%1 (%n Befund)</numerusform>
            <numerusform>%1 (%n Befunde)</numerusform>
        </translation>
    </message>
    <message>
        <source>Pass HIPBLAS_GEMM_DEFAULT. hipBLAS chooses the matrix instructions by itself.</source>
        <translation>Übergeben Sie HIPBLAS_GEMM_DEFAULT. hipBLAS wählt die Matrixbefehle selbst.</translation>
    </message>
    <message>
        <source>Call hipMemcpyPeer() or hipMemcpyPeerAsync(), which take device numbers in place of contexts.</source>
        <translation>Rufen Sie hipMemcpyPeer() oder hipMemcpyPeerAsync() auf, die Gerätenummern statt Kontexten erwarten.</translation>
    </message>
    <message>
        <source>Python code depends on packages for CUDA</source>
        <translation>Python-Code hängt von Paketen für CUDA ab</translation>
    </message>
    <message>
        <source>The project&apos;s build for AMD leaves out sources, to port or to keep for NVIDIA</source>
        <translation>Der AMD-Build des Projekts lässt Quelldateien aus, die zu portieren oder NVIDIA vorzubehalten sind</translation>
    </message>
    <message>
        <source>AMD GPUs have no multicast or fabric memory</source>
        <translation>AMD-GPUs haben weder Multicast- noch Fabric-Speicher</translation>
    </message>
    <message>
        <source>Sums of floating-point atomics differ in their last bits</source>
        <translation>Summen aus Gleitkomma-Atomics weichen in den letzten Bits ab</translation>
    </message>
    <message>
        <source>Compare sums within a tolerance.</source>
        <translation>Vergleichen Sie Summen mit einer Toleranz.</translation>
    </message>
    <message>
        <source>On %1, it may compile to a compare-and-swap loop. The faster hardware instruction can give wrong results on managed or host memory.</source>
        <translation>Auf %1 kann daraus eine Compare-and-Swap-Schleife werden. Der schnellere Hardwarebefehl kann auf Managed- oder Host-Speicher falsche Ergebnisse liefern.</translation>
    </message>
    <message>
        <source>A warp lies within one wavefront, whose lanes run in step, so volatile keeps the order on AMD GPUs.</source>
        <translation>Ein Warp liegt in einer Wavefront, deren Lanes im Gleichschritt laufen, daher wahrt volatile auf AMD-GPUs die Reihenfolge.</translation>
    </message>
    <message>
        <source>Do the work and release the lock inside the loop that takes it.</source>
        <translation>Erledigen Sie die Arbeit in der Schleife, die die Sperre nimmt, und geben Sie die Sperre dort frei.</translation>
    </message>
    <message>
        <source>%1 deadlocks if two warps of a wavefront want one lock</source>
        <translation>%1 verklemmt sich, wenn zwei Warps einer Wavefront dieselbe Sperre wollen</translation>
    </message>
    <message>
        <source>One lane of each warp spins here until it has the lock, and a 64-lane wavefront holds two warps.</source>
        <translation>Eine Lane jedes Warps wartet hier aktiv auf die Sperre, und eine Wavefront mit 64 Lanes enthält zwei Warps.</translation>
    </message>
    <message>
        <source>%1 may shift a 32-bit value by 32</source>
        <translation>%1 verschiebt möglicherweise einen 32-Bit-Wert um 32</translation>
    </message>
    <message>
        <source>The translation shifts all bits out, as NVIDIA&apos;s GPUs do.</source>
        <translation>Die Übersetzung schiebt alle Bits hinaus, wie es NVIDIAs GPUs tun.</translation>
    </message>
    <message>
        <source>Shift a value of 64 bits, or shift in two steps.</source>
        <translation>Verschieben Sie einen 64-Bit-Wert, oder verschieben Sie in zwei Schritten.</translation>
    </message>
    <message>
        <source>The count is 32 in the first or the last lane of a warp.</source>
        <translation>In der ersten oder der letzten Lane eines Warps beträgt die Weite 32.</translation>
    </message>
    <message>
        <source>NVIDIA&apos;s GPUs then shift all bits out. AMD&apos;s take the count modulo 32, and leave the value as it is.</source>
        <translation>NVIDIAs GPUs schieben dann alle Bits hinaus. AMDs nehmen die Weite modulo 32 und lassen den Wert unverändert.</translation>
    </message>
    <message>
        <source>Code that is written for the build&apos;s other architectures may then do nothing.</source>
        <translation>Code, der für die anderen Architekturen des Builds geschrieben ist, tut dann möglicherweise nichts.</translation>
    </message>
    <message>
        <source>**What breaks.** C++ leaves a shift by a value&apos;s whole width undefined. NVIDIA&apos;s GPUs shift all bits out, and masks such as `(1u &lt;&lt; (lane + 1)) - 1` and `mask &lt;&lt; (32 - lane)` rely on that in one lane of each warp. AMD&apos;s GPUs take the count modulo 32, so that lane gets a wrong mask.</source>
        <translation>**Das Problem.** C++ lässt eine Verschiebung um die volle Breite eines Werts undefiniert. NVIDIAs GPUs schieben alle Bits hinaus, und Masken wie `(1u &lt;&lt; (lane + 1)) - 1` und `mask &lt;&lt; (32 - lane)` verlassen sich in einer Lane jedes Warps darauf. AMDs GPUs nehmen die Weite modulo 32, sodass diese Lane eine falsche Maske erhält.</translation>
    </message>
    <message>
        <source>**Evidence that closes it.** A test or a simulation with a full warp.</source>
        <translation>**Nachweis zum Schließen.** Ein Test oder eine Simulation mit einem vollen Warp.</translation>
    </message>
    <message>
        <source>**What breaks.** Lanes that pass data through memory without a barrier rely on implicit warp synchronisation, which depends on the compiler and on the warp size. A lock that every lane spins on relies on independent thread scheduling. AMD GPUs do not have that, so the kernel hangs. So can a warp that waits for another through memory or for its lock, as two warps may share a wavefront and run in step. Nor can a wavefront&apos;s lanes meet from different branches, whether in a shuffle, in `__syncwarp()` or at the barrier of a tile or a block.</source>
        <translation>**Das Problem.** Lanes, die Daten ohne Barriere über den Speicher weitergeben, verlassen sich auf implizite Warp-Synchronisation, die vom Compiler und von der Warp-Größe abhängt. Eine Sperre, auf die jede Lane aktiv wartet, braucht unabhängiges Thread-Scheduling. Das haben AMD-GPUs nicht, daher hängt der Kernel. Ebenso kann ein Warp hängen, der über den Speicher auf einen anderen oder auf dessen Sperre wartet, da sich zwei Warps eine Wavefront teilen und im Gleichschritt laufen können. Auch können die Lanes einer Wavefront nicht aus verschiedenen Zweigen zusammentreffen, weder in einem Shuffle noch in `__syncwarp()` oder an der Barriere eines Tiles oder Blocks.</translation>
    </message>
    <message>
        <source>**Fix.** Put `__syncwarp()` between the write and the read, or pass the values with shuffles. Release a lock inside the loop that takes it. Neighbouring lanes that exchange values through `volatile` memory need no change, as a wavefront runs them in step, so that finding is handled. Wait for another warp with `__syncthreads()`.</source>
        <translation>**Abhilfe.** Setzen Sie `__syncwarp()` zwischen Schreiben und Lesen, oder übergeben Sie die Werte mit Shuffles. Geben Sie eine Sperre innerhalb der Schleife frei, die sie nimmt. Benachbarte Lanes, die Werte über `volatile`-Speicher austauschen, brauchen keine Änderung, da eine Wavefront sie im Gleichschritt ausführt; dieser Befund gilt daher als behandelt. Warten Sie mit `__syncthreads()` auf einen anderen Warp.</translation>
    </message>
    <message>
        <source>hipBLAS does not support the compute type for TF32</source>
        <translation>hipBLAS unterstützt den Compute-Typ für TF32 nicht</translation>
    </message>
    <message>
        <source>Use HIPBLAS_COMPUTE_32F, with HIPBLAS_XF32_XDL_MATH for speed, or call hipBLASLt.</source>
        <translation>Verwenden Sie HIPBLAS_COMPUTE_32F, für mehr Tempo mit HIPBLAS_XF32_XDL_MATH, oder rufen Sie hipBLASLt auf.</translation>
    </message>
    <message>
        <source>On AMD GPUs, only hipBLASLt has this compute type.</source>
        <translation>Auf AMD-GPUs hat nur hipBLASLt diesen Compute-Typ.</translation>
    </message>
    <message>
        <source>The branch is not for Clang, so HIP&apos;s compiler never takes it.</source>
        <translation>Der Zweig ist nicht für Clang, daher nimmt ihn der Compiler von HIP nie.</translation>
    </message>
    <message>
        <source>A float that may be negative becomes an unsigned integer</source>
        <translation>Eine möglicherweise negative Gleitkommazahl wird zu einer vorzeichenlosen Ganzzahl</translation>
    </message>
    <message>
        <source>NVIDIA&apos;s GPUs give 0 for a negative value. For 8 and 64 bits, AMD&apos;s give a large number.</source>
        <translation>NVIDIAs GPUs liefern für einen negativen Wert 0. Bei 8 und 64 Bit liefern die von AMD eine große Zahl.</translation>
    </message>
    <message>
        <source>Clamp the value before it is converted.</source>
        <translation>Begrenzen Sie den Wert vor der Konvertierung.</translation>
    </message>
    <message>
        <source>A 16-bit float becomes an integer that may not hold it</source>
        <translation>Eine 16-Bit-Gleitkommazahl wird zu einer Ganzzahl, in die sie vielleicht nicht passt</translation>
    </message>
    <message>
        <source>CUDA clamps the value to the integer&apos;s range. HIP does not.</source>
        <translation>CUDA begrenzt den Wert auf den Bereich der Ganzzahl, HIP nicht.</translation>
    </message>
    <message>
        <source>The count can reach 32, unless a condition or the data rules that out.</source>
        <translation>Die Weite kann 32 erreichen, sofern keine Bedingung und nicht die Daten das ausschließen.</translation>
    </message>
    <message>
        <source>%1 gives a shuffle a bound that hipCUB ignores</source>
        <translation>%1 gibt einem Shuffle eine Grenze, die hipCUB ignoriert</translation>
    </message>
    <message>
        <source>Keep the lane&apos;s own value where the source lane is beyond the bound.</source>
        <translation>Behalten Sie den eigenen Wert der Lane, wo die Quell-Lane jenseits der Grenze liegt.</translation>
    </message>
    <message>
        <source>CUB&apos;s lanes never read beyond the first or last thread that the call names. hipCUB&apos;s do.</source>
        <translation>In CUB liest keine Lane über den ersten oder letzten Thread hinaus, den der Aufruf nennt. In hipCUB schon.</translation>
    </message>
    <message>
        <source>Python gets a capsule instead of a device address</source>
        <translation>Python erhält eine Capsule statt einer Geräteadresse</translation>
    </message>
    <message>
        <source>Bind the address as a uintptr_t, and cast it.</source>
        <translation>Binden Sie die Adresse als uintptr_t und casten Sie sie.</translation>
    </message>
    <message>
        <source>hipDeviceptr_t is a void pointer, for which pybind11 neither gives nor takes an integer.</source>
        <translation>hipDeviceptr_t ist ein void-Zeiger, für den pybind11 eine Ganzzahl weder liefert noch annimmt.</translation>
    </message>
    <message>
        <source>**Source.** The diagnostics of Clang 22 and of nvcc 13.0, conversions run on an NVIDIA H200 and compiled for gfx942, and ROCm 7.2.4&apos;s `amd_hip_vector_types.h`.</source>
        <translation>**Quelle.** Die Diagnosen von Clang 22 und nvcc 13.0, Konvertierungen, die auf einer NVIDIA H200 liefen und für gfx942 kompiliert wurden, sowie `amd_hip_vector_types.h` aus ROCm 7.2.4.</translation>
    </message>
    <message>
        <source>**Where.** Every target. A count is reported if the code shows that it can be 32: `n + 1` and `32 - n` for a lane&apos;s number or a bit&apos;s position in a word, the result of `__ffs` or `__clz`, the population count of a ballot, or a loop counter, argument or `min` that reaches 32. So is any unknown count in a member mask such as `(1u &lt;&lt; n) - 1`. Other counts, and code that does not keep 32-lane warps, are not examined.</source>
        <translation>**Wo.** Auf jedem Ziel. Eine Weite wird gemeldet, wenn der Code zeigt, dass sie 32 sein kann: `n + 1` und `32 - n` mit der Nummer einer Lane oder der Position eines Bits im Wort, das Ergebnis von `__ffs` oder `__clz`, die Zahl der gesetzten Bits eines Ballots oder ein Schleifenzähler, Argument oder `min`, das 32 erreicht. Ebenso jede unbekannte Weite in einer Member-Maske wie `(1u &lt;&lt; n) - 1`. Andere Weiten und Code, der keine Warps mit 32 Lanes behält, werden nicht untersucht.</translation>
    </message>
    <message>
        <source>**Fix.** The translation calls `hip_compat::shift_left` or `hip_compat::shift_right`, which shift all bits out. For a shift that a macro holds, and for `&lt;&lt;=` or `&gt;&gt;=` on anything but a plain variable, shift a value of 64 bits yourself.</source>
        <translation>**Abhilfe.** Die Übersetzung ruft `hip_compat::shift_left` oder `hip_compat::shift_right` auf, die alle Bits hinausschieben. Bei einer Verschiebung in einem Makro und bei `&lt;&lt;=` oder `&gt;&gt;=` auf etwas anderem als einer einfachen Variablen verschieben Sie selbst einen 64-Bit-Wert.</translation>
    </message>
    <message>
        <source>**Source.** The PTX manual&apos;s `shl` and `shr`, a run on an NVIDIA H200, and AMD&apos;s manuals of its instruction sets.</source>
        <translation>**Quelle.** `shl` und `shr` im PTX-Handbuch, ein Lauf auf einer NVIDIA H200 sowie AMDs Handbücher zu seinen Befehlssätzen.</translation>
    </message>
    <message>
        <source>**Where.** Every target. By default, gfx942 and gfx950 add a `float` or a `double` with a single instruction. There the finding counts as handled, as the order varies from run to run in CUDA too. The other targets may use the loop.</source>
        <translation>**Wo.** Auf jedem Ziel. Standardmäßig addieren gfx942 und gfx950 ein `float` oder `double` mit einem einzelnen Befehl. Dort gilt der Befund als behandelt, da die Reihenfolge auch in CUDA von Lauf zu Lauf wechselt. Die anderen Ziele können die Schleife verwenden.</translation>
    </message>
    <message>
        <source>**What breaks.** A reduction or scan that starts at offset 16, or a broadcast from lane 31, covers only 32 lanes. If the surrounding code uses the whole wavefront, lanes 32 to 63 are left out. If every caller works in groups of 32, the finding only needs confirming. hipCUB&apos;s `ShuffleUp` and `ShuffleDown` also ignore the first or last thread that a call names, on every target.</source>
        <translation>**Das Problem.** Eine Reduktion oder ein Scan ab Offset 16 oder ein Broadcast von Lane 31 deckt nur 32 Lanes ab. Verwendet der umgebende Code die ganze Wavefront, fehlen die Lanes 32 bis 63. Arbeiten alle Aufrufer mit 32er-Gruppen, ist der Befund nur zu bestätigen. `ShuffleUp` und `ShuffleDown` von hipCUB ignorieren außerdem auf jedem Ziel den ersten oder letzten Thread, den ein Aufruf nennt.</translation>
    </message>
    <message>
        <source>**Source.** HIP&apos;s C++ language extensions, on warp shuffles, and hipCUB&apos;s `util_ptx.hpp` in ROCm 7.2.4.</source>
        <translation>**Quelle.** Die C++-Spracherweiterungen von HIP, zu Warp-Shuffles, und `util_ptx.hpp` von hipCUB in ROCm 7.2.4.</translation>
    </message>
    <message>
        <source>HIP&apos;s vector operator takes precedence over the project&apos;s</source>
        <translation>Der Vektoroperator von HIP hat Vorrang vor dem des Projekts</translation>
    </message>
    <message>
        <source>The project&apos;s operator needs the number converted, so HIP&apos;s template matches better. That works element by element, in the vector&apos;s own type.</source>
        <translation>Für den Operator des Projekts muss die Zahl konvertiert werden, daher passt das Template von HIP besser. Es rechnet elementweise im Typ des Vektors.</translation>
    </message>
    <message>
        <source>Cast the number to the type that the project&apos;s operator takes.</source>
        <translation>Casten Sie die Zahl in den Typ, den der Operator des Projekts erwartet.</translation>
    </message>
    <message>
        <source>Braces give a raw half a value instead of its bits</source>
        <translation>Geschweifte Klammern geben einem rohen Half einen Wert statt seiner Bits</translation>
    </message>
    <message>
        <source>Set the member x by its name.</source>
        <translation>Setzen Sie das Element x über seinen Namen.</translation>
    </message>
    <message>
        <source>The first member of HIP&apos;s __half_raw is a float, so 0x3c00 becomes 15360 and not 1.</source>
        <translation>Das erste Element von __half_raw ist in HIP eine Gleitkommazahl, daher wird 0x3c00 zu 15360 statt zu 1.</translation>
    </message>
    <message>
        <source>Dynamic shared memory is aligned only for its declared type</source>
        <translation>Dynamisches Shared Memory ist nur für seinen deklarierten Typ ausgerichtet</translation>
    </message>
    <message>
        <source>nvcc aligns it to 16 bytes. Clang puts it right after %1, where a wider type can be misaligned.</source>
        <translation>nvcc richtet es an 16 Byte aus. Clang legt es direkt hinter %1, wo ein breiterer Typ falsch ausgerichtet sein kann.</translation>
    </message>
    <message>
        <source>**Where.** Every target. A float counts as possibly negative only if its own function computes it as a difference and does not clamp it. Conversions and operators whose types depend on a template&apos;s parameters are not examined.</source>
        <translation>**Wo.** Auf jedem Ziel. Eine Gleitkommazahl gilt nur dann als möglicherweise negativ, wenn ihre eigene Funktion sie als Differenz berechnet und nicht begrenzt. Konvertierungen und Operatoren, deren Typen von Template-Parametern abhängen, werden nicht untersucht.</translation>
    </message>
    <message>
        <source>The project&apos;s operator is a template or needs a conversion, so HIP&apos;s matches better. That works element by element.</source>
        <translation>Der Operator des Projekts ist ein Template oder braucht eine Konvertierung, daher passt der von HIP besser. Er rechnet elementweise.</translation>
    </message>
    <message>
        <source>Unless yours does the same, turn it into a named function and call that.</source>
        <translation>Wenn Ihrer nicht dasselbe tut, machen Sie ihn zu einer benannten Funktion und rufen Sie diese auf.</translation>
    </message>
    <message>
        <source>Clang registers kernels through __hipRegisterFatBinary and __hipRegisterFunction. Code that replaces CUDA&apos;s hooks needs those instead.</source>
        <translation>Clang registriert Kernel über __hipRegisterFatBinary und __hipRegisterFunction. Code, der die Hooks von CUDA ersetzt, braucht stattdessen diese.</translation>
    </message>
    <message>
        <source>registration</source>
        <translation>Registrierung</translation>
    </message>
    <message>
        <source>hipCUB transposes by warp only in blocks of whole wavefronts</source>
        <translation>hipCUB transponiert nur in Blöcken aus ganzen Wavefronts pro Warp</translation>
    </message>
    <message>
        <source>Transpose by block, which gives each thread the same items.</source>
        <translation>Transponieren Sie pro Block; jeder Thread erhält dabei dieselben Elemente.</translation>
    </message>
    <message>
        <source>%1 does not compile for 64-lane wavefronts unless the block size is a multiple of 64.</source>
        <translation>%1 lässt sich für Wavefronts mit 64 Lanes nur kompilieren, wenn die Blockgröße ein Vielfaches von 64 ist.</translation>
    </message>
    <message>
        <source>Vendored or retired code may behave differently</source>
        <translation>Fremder oder ausgemusterter Code kann sich anders verhalten</translation>
    </message>
    <message>
        <source>Empty braces give a %1 the value 0.</source>
        <translation>Leere geschweifte Klammern geben einem %1 den Wert 0.</translation>
    </message>
    <message>
        <source>A cufftHandle is used as a number</source>
        <translation>Ein cufftHandle wird als Zahl verwendet</translation>
    </message>
    <message>
        <source>It is an int in CUDA, but hipfftHandle is a pointer.</source>
        <translation>In CUDA ist es ein int, hipfftHandle ist jedoch ein Zeiger.</translation>
    </message>
    <message>
        <source>Cast the number to a handle, or the handle to an integer.</source>
        <translation>Casten Sie die Zahl in ein Handle oder das Handle in eine Ganzzahl.</translation>
    </message>
    <message>
        <source>A cufftHandle is kept in an int</source>
        <translation>Ein cufftHandle wird in einem int abgelegt</translation>
    </message>
    <message>
        <source>Keep it in a variable of its own type, or of 64 bits.</source>
        <translation>Legen Sie es in einer Variablen seines eigenen Typs oder mit 64 Bit ab.</translation>
    </message>
    <message>
        <source>A struct is initialised in the order of CUDA&apos;s members</source>
        <translation>Eine Struktur wird in der Reihenfolge der CUDA-Member initialisiert</translation>
    </message>
    <message>
        <source>HIP&apos;s struct has the same members in another order.</source>
        <translation>Die Struktur von HIP hat dieselben Member in anderer Reihenfolge.</translation>
    </message>
    <message>
        <source>Name the member that each value is for.</source>
        <translation>Nennen Sie zu jedem Wert das Member.</translation>
    </message>
    <message>
        <source>hipBLAS takes no data type as the compute type</source>
        <translation>hipBLAS nimmt keinen Datentyp als Compute-Typ an</translation>
    </message>
    <message>
        <source>cuBLAS has an overload of %1 that converts a data type. hipBLAS has none.</source>
        <translation>cuBLAS hat eine Überladung von %1, die einen Datentyp umwandelt. hipBLAS hat keine.</translation>
    </message>
    <message>
        <source>It is a preprocessor&apos;s output. Port the source that it names.</source>
        <translation>Es ist die Ausgabe eines Präprozessors. Portieren Sie die darin genannte Quelldatei.</translation>
    </message>
    <message>
        <source>**Fix.** The translation replaces a literal, empty braces or a cast from `bool` with HIP&apos;s enumerators. Elsewhere, use the enumerators by name, and convert values that are stored in files or passed from other languages.</source>
        <translation>**Abhilfe.** Die Übersetzung ersetzt ein Literal, leere geschweifte Klammern oder einen Cast aus `bool` durch die Enumeratoren von HIP. Verwenden Sie die Enumeratoren sonst mit Namen, und konvertieren Sie Werte, die in Dateien gespeichert sind oder aus anderen Sprachen übergeben werden.</translation>
    </message>
    <message>
        <source>From CUDA 13 the second argument holds parameters for the context, which HIP&apos;s function does not take. Drop it.</source>
        <translation>Seit CUDA 13 enthält das zweite Argument Parameter für den Kontext, die die HIP-Funktion nicht annimmt. Lassen Sie es weg.</translation>
    </message>
    <message>
        <source>HIP&apos;s function writes the size to a size_t, and not to an int.</source>
        <translation>Die HIP-Funktion schreibt die Größe in ein size_t, nicht in ein int.</translation>
    </message>
    <message>
        <source>HIP&apos;s function takes its own enumerators, such as HIPFFT_MAJOR_VERSION.</source>
        <translation>Die HIP-Funktion nimmt eigene Enumeratoren an, etwa HIPFFT_MAJOR_VERSION.</translation>
    </message>
    <message>
        <source>HIP&apos;s function takes the runtime&apos;s enumeration for the mode, and not the driver&apos;s.</source>
        <translation>Die HIP-Funktion nimmt für den Modus die Enumeration der Runtime an, nicht die des Treibers.</translation>
    </message>
    <message>
        <source>HIP&apos;s header says that external semaphores are not supported on Linux.</source>
        <translation>Laut dem HIP-Header werden externe Semaphoren unter Linux nicht unterstützt.</translation>
    </message>
    <message>
        <source>hipBLAS refuses the mode of this name. XF32 is AMD&apos;s counterpart, and a GPU without it keeps full precision.</source>
        <translation>hipBLAS weist den Modus dieses Namens zurück. XF32 ist AMDs Gegenstück, und eine GPU ohne XF32 behält die volle Genauigkeit.</translation>
    </message>
    <message>
        <source>hipBLAS refuses the mode of this name. Its default mode uses the matrix cores, in the precision of the compute type.</source>
        <translation>hipBLAS weist den Modus dieses Namens zurück. Sein Standardmodus nutzt die Matrixkerne, in der Genauigkeit des Compute-Typs.</translation>
    </message>
    <message>
        <source>hipBLAS takes no fast or pedantic compute type</source>
        <translation>hipBLAS nimmt keinen schnellen oder pedantischen Compute-Typ an</translation>
    </message>
    <message>
        <source>In hipBLAS, %1 returns an error for all but the plain compute types.</source>
        <translation>In hipBLAS gibt %1 für alle außer den einfachen Compute-Typen einen Fehler zurück.</translation>
    </message>
    <message>
        <source>Pass a plain compute type, such as HIPBLAS_COMPUTE_32F.</source>
        <translation>Übergeben Sie einen einfachen Compute-Typ, etwa HIPBLAS_COMPUTE_32F.</translation>
    </message>
    <message>
        <source>**What breaks.** Code that requests TF32 gets AMD&apos;s XF32 on gfx942, and full precision elsewhere. Both the last bits of the results and the speed change. hipBLAS lacks the compute type for TF32, which only hipBLASLt has, so the translation gives `cublasGemmEx` the plain one.</source>
        <translation>**Das Problem.** Code, der TF32 anfordert, erhält auf gfx942 AMDs XF32 und sonst volle Präzision. Sowohl die letzten Bits der Ergebnisse als auch die Geschwindigkeit ändern sich. hipBLAS fehlt der Compute-Typ für TF32, den nur hipBLASLt hat; die Übersetzung gibt `cublasGemmEx` daher den einfachen.</translation>
    </message>
    <message>
        <source>HIP&apos;s function for contexts always returns an error. The one for the current device does the same job.</source>
        <translation>Die HIP-Funktion für Kontexte gibt immer einen Fehler zurück. Die für das aktuelle Gerät leistet dasselbe.</translation>
    </message>
    <message>
        <source>HIP has this function, but it always returns an error.</source>
        <translation>HIP hat diese Funktion, sie gibt jedoch immer einen Fehler zurück.</translation>
    </message>
    <message>
        <source>HIP has this name, but the call that is given it returns an error.</source>
        <translation>HIP hat diesen Namen, doch der Aufruf, der ihn erhält, gibt einen Fehler zurück.</translation>
    </message>
    <message>
        <source>hipBLAS has only the default algorithm, which uses the matrix cores.</source>
        <translation>hipBLAS hat nur den Standardalgorithmus, der die Matrixkerne nutzt.</translation>
    </message>
    <message>
        <source>HIP&apos;s printf has no buffer to enlarge, so the translation lets the call succeed.</source>
        <translation>Das printf von HIP hat keinen Puffer, der zu vergrößern wäre, daher lässt die Übersetzung den Aufruf gelingen.</translation>
    </message>
    <message>
        <source>The build passes %1 to the code in a macro</source>
        <translation>Der Build übergibt %1 in einem Makro an den Code</translation>
    </message>
    <message>
        <source>No build defines %1, so the code behind it was ignored and NVIDIA&apos;s side is translated. If you build with it, add -D%1 to the extra options.</source>
        <translation>Kein Build definiert %1, daher wurde der Code dahinter ignoriert, und die NVIDIA-Seite wird übersetzt. Wenn Sie damit bauen, ergänzen Sie -D%1 in den zusätzlichen Optionen.</translation>
    </message>
    <message>
        <source>CUDA sets the other members to zero. Before ROCm 7, HIP gives the value to every member.</source>
        <translation>CUDA setzt die anderen Elemente auf null. Vor ROCm 7 gibt HIP den Wert jedem Element.</translation>
    </message>
    <message>
        <source>hipCUB does not know the range of %1, and starts from 0. So no maximum is negative, and no minimum positive.</source>
        <translation>hipCUB kennt den Wertebereich von %1 nicht und beginnt bei 0. Daher ist kein Maximum negativ und kein Minimum positiv.</translation>
    </message>
    <message>
        <source>Call Reduce, with the limit of the type as the initial value.</source>
        <translation>Rufen Sie Reduce mit der Grenze des Typs als Anfangswert auf.</translation>
    </message>
    <message>
        <source>hipCUB accumulates in %1, the type of the output. CUB accumulates in the functor&apos;s.</source>
        <translation>hipCUB akkumuliert in %1, dem Typ der Ausgabe. CUB akkumuliert im Typ des Funktors.</translation>
    </message>
    <message>
        <source>Write the results as float, and convert them afterwards.</source>
        <translation>Schreiben Sie die Ergebnisse als float, und konvertieren Sie sie danach.</translation>
    </message>
    <message>
        <source>Give the initial value the type of the input.</source>
        <translation>Geben Sie dem Anfangswert den Typ der Eingabe.</translation>
    </message>
    <message>
        <source>Check the results against your tolerances.</source>
        <translation>Prüfen Sie die Ergebnisse anhand Ihrer Toleranzen.</translation>
    </message>
    <message>
        <source>**What breaks.** nvcc accepts code that Clang refuses: a missing `typename`, `template` or `this-&gt;`, declarations that differ in `__host__` and `__device__`, `__shared__` objects with initialisers, and narrowing in braces. HIP&apos;s vector types are classes, so `float3 v = {0}` does not build, and before ROCm 7 `float3 v{1}` sets all three members. CUDA clamps a 16-bit float that becomes a small integer, and a negative float that becomes an `unsigned char` or a 64-bit unsigned integer. HIP does not. HIP&apos;s operators replace the project&apos;s own for a vector and a number that needs converting, as in `z + 1`. Dynamic shared memory loses the alignment of 16 bytes that nvcc gives it.</source>
        <translation>**Das Problem.** nvcc nimmt Code an, den Clang ablehnt: ein fehlendes `typename`, `template` oder `this-&gt;`, Deklarationen, die sich in `__host__` und `__device__` unterscheiden, `__shared__`-Objekte mit Initialisierern und einschränkende Konvertierungen in geschweiften Klammern. Die Vektortypen von HIP sind Klassen, daher kompiliert `float3 v = {0}` nicht, und vor ROCm 7 setzt `float3 v{1}` alle drei Elemente. CUDA begrenzt eine 16-Bit-Gleitkommazahl, die zu einer kleinen Ganzzahl wird, und eine negative Gleitkommazahl, die zu `unsigned char` oder einer vorzeichenlosen 64-Bit-Ganzzahl wird. HIP tut das nicht. Für einen Vektor und eine Zahl, die konvertiert werden muss, wie in `z + 1`, ersetzen die Operatoren von HIP die des Projekts. Dynamisches Shared Memory verliert die Ausrichtung an 16 Byte, die nvcc ihm gibt.</translation>
    </message>
    <message>
        <source>HIP&apos;s graphs have no conditional nodes, and kernels cannot launch them</source>
        <translation>Die Graphen von HIP haben keine bedingten Knoten, und Kernel können sie nicht starten</translation>
    </message>
    <message>
        <source>HIP has no green contexts or execution affinity</source>
        <translation>HIP hat keine Green Contexts und keine Ausführungsaffinität</translation>
    </message>
    <message>
        <source>The two collide, or HIP&apos;s is called in place of the project&apos;s.</source>
        <translation>Die beiden kollidieren, oder die Funktion von HIP wird statt der des Projekts aufgerufen.</translation>
    </message>
    <message>
        <source>The translation writes its value, %1.</source>
        <translation>Die Übersetzung schreibt den Wert aus: %1.</translation>
    </message>
    <message>
        <source>Kernels use textures or surfaces, which can run in software</source>
        <translation>Kernel verwenden Texturen oder Surfaces, die in Software laufen können</translation>
    </message>
    <message>
        <source>%1 has inline PTX with no exact translation</source>
        <translation>%1 enthält Inline-PTX ohne exakte Übersetzung</translation>
    </message>
    <message>
        <source>%1 and other names of CUDA are not translated</source>
        <translation>%1 und weitere CUDA-Namen werden nicht übersetzt</translation>
    </message>
    <message>
        <source>rocThrust accumulates in the type of the input, and Thrust in that of the initial value.</source>
        <translation>rocThrust akkumuliert im Typ der Eingabe, Thrust dagegen im Typ des Anfangswerts.</translation>
    </message>
    <message>
        <source>Give the functor the type of the initial value, as in plus&lt;double&gt;.</source>
        <translation>Geben Sie dem Funktor den Typ des Anfangswerts, etwa plus&lt;double&gt;.</translation>
    </message>
    <message>
        <source>hipCUB accumulates in the type of the initial value, which cannot hold the input&apos;s values.</source>
        <translation>hipCUB akkumuliert im Typ des Anfangswerts, der die Werte der Eingabe nicht fassen kann.</translation>
    </message>
    <message>
        <source>%1 gives another result under %2</source>
        <translation>%1 liefert unter %2 ein anderes Ergebnis</translation>
    </message>
    <message>
        <source>HIP never overlaps the kernels of a stream, and has no such function.</source>
        <translation>HIP überlappt die Kernel eines Streams nie und hat keine solche Funktion.</translation>
    </message>
    <message>
        <source>HIP takes the same percentage but has no name for it.</source>
        <translation>HIP nimmt denselben Prozentwert, hat aber keinen Namen dafür.</translation>
    </message>
    <message>
        <source>Leave the attribute out. The kernel then starts when the one before it has ended, with the same results.</source>
        <translation>Lassen Sie das Attribut weg. Der Kernel startet dann nach dem Ende des vorigen, mit denselben Ergebnissen.</translation>
    </message>
    <message>
        <source>Call the function without 3m, which takes the same arguments and rounds differently.</source>
        <translation>Rufen Sie die Funktion ohne 3m auf. Sie nimmt dieselben Argumente und rundet anders.</translation>
    </message>
    <message>
        <source>Leave the attribute out. If the blocks of a cluster share data or wait for each other, redesign the kernel.</source>
        <translation>Lassen Sie das Attribut weg. Wenn die Blöcke eines Clusters Daten teilen oder aufeinander warten, entwerfen Sie den Kernel neu.</translation>
    </message>
    <message>
        <source>Remove the test. Clang gives a device lambda an ordinary closure type, so host code cannot tell it from others.</source>
        <translation>Entfernen Sie den Test. Clang gibt einem Device-Lambda einen gewöhnlichen Closure-Typ, den Host-Code nicht von anderen unterscheiden kann.</translation>
    </message>
    <message>
        <source>HIP&apos;s names are HIP_LIBRARY_MAJOR_VERSION, HIP_LIBRARY_MINOR_VERSION and HIP_LIBRARY_PATCH_LEVEL.</source>
        <translation>In HIP heißen sie HIP_LIBRARY_MAJOR_VERSION, HIP_LIBRARY_MINOR_VERSION und HIP_LIBRARY_PATCH_LEVEL.</translation>
    </message>
    <message>
        <source>**What breaks.** Some of hipCUB&apos;s device-wide algorithms compute another result than CUB&apos;s. `Min`, `Max`, `ArgMin` and `ArgMax` of `__nv_bfloat16`, and the segmented `Min` and `Max` of `__half`, start from 0. `ExclusiveScan` accumulates in the type of its initial value, so a literal 0 drops the fractions of floats and the high half of 64-bit integers. The segmented `Reduce` accumulates in the type of its output. With a functor for any type, such as `plus&lt;&gt;`, `thrust::reduce` accumulates in the type of its input, and not in that of a wider initial value.</source>
        <translation>**Das Problem.** Einige geräteweite Algorithmen von hipCUB berechnen ein anderes Ergebnis als die von CUB. `Min`, `Max`, `ArgMin` und `ArgMax` von `__nv_bfloat16` sowie das segmentierte `Min` und `Max` von `__half` beginnen bei 0. `ExclusiveScan` akkumuliert im Typ seines Anfangswerts, sodass ein Literal 0 die Nachkommastellen von Gleitkommazahlen und die obere Hälfte von 64-Bit-Zahlen verwirft. Das segmentierte `Reduce` akkumuliert im Typ seiner Ausgabe. Mit einem Funktor für jeden Typ, etwa `plus&lt;&gt;`, akkumuliert `thrust::reduce` im Typ seiner Eingabe und nicht in dem eines breiteren Anfangswerts.</translation>
    </message>
    <message>
        <source>**Where.** ROCm 7.2&apos;s hipCUB and rocThrust, on every target. The input must be a pointer or an iterator of a `device_vector`, in code that Clang parsed. A project&apos;s own functor for any type is not recognised.</source>
        <translation>**Wo.** hipCUB und rocThrust aus ROCm 7.2, auf jedem Ziel. Die Eingabe muss ein Zeiger oder ein Iterator eines `device_vector` sein, in Code, den Clang geparst hat. Ein projekteigener Funktor für jeden Typ wird nicht erkannt.</translation>
    </message>
    <message>
        <source>**Fix.** Call `Reduce` with your own initial value, and give that value, the functor and the output the type to accumulate in.</source>
        <translation>**Abhilfe.** Rufen Sie `Reduce` mit einem eigenen Anfangswert auf, und geben Sie diesem Wert, dem Funktor und der Ausgabe den Typ, in dem akkumuliert werden soll.</translation>
    </message>
    <message>
        <source>**Source.** The headers of hipCUB, rocThrust and rocPRIM in ROCm 7.2, and the code that Clang and nvcc compile from such calls. Nothing ran on a GPU.</source>
        <translation>**Quelle.** Die Header von hipCUB, rocThrust und rocPRIM in ROCm 7.2 und der Code, den Clang und nvcc aus solchen Aufrufen kompilieren. Nichts lief auf einer GPU.</translation>
    </message>
    <message>
        <source>Kernels need more shared memory than the target has</source>
        <translation>Kernel brauchen mehr Shared Memory, als das Ziel hat</translation>
    </message>
    <message>
        <source>Code that runs on the wavefront&apos;s real size may assume 32 lanes</source>
        <translation>Code, der mit der echten Wavefront-Größe läuft, setzt vielleicht 32 Lanes voraus</translation>
    </message>
    <message>
        <source>Results can differ slightly, so run the tests with a tolerance</source>
        <translation>Ergebnisse können leicht abweichen, führen Sie die Tests daher mit einer Toleranz aus</translation>
    </message>
    <message>
        <source>Code for AMD in %1 stops the translation from keeping 32-lane warps</source>
        <translation>Code für AMD in %1 hindert die Übersetzung daran, Warps mit 32 Lanes beizubehalten</translation>
    </message>
    <message>
        <source>**What breaks.** HIP fills the device&apos;s `major` and `minor` with the gfx version instead of a compute capability. gfx90a reports 9.0, the same as an H100, and gfx942 reports 9.4. A test for an NVIDIA generation therefore selects a code path by accident. A test for a generation before 7.0, for one GPU before Hopper, or an assertion of at most Ampere, is not reported, as AMD GPUs take the same branch as current NVIDIA GPUs. One that only prints needs confirming.</source>
        <translation>**Das Problem.** HIP füllt `major` und `minor` des Geräts mit der gfx-Version statt mit einer Compute Capability. gfx90a meldet 9.0, wie eine H100, und gfx942 meldet 9.4. Ein Test auf eine NVIDIA-Generation wählt daher zufällig einen Codepfad. Ein Test auf eine Generation vor 7.0 oder auf eine einzelne GPU vor Hopper und eine Assertion, die höchstens Ampere verlangt, werden nicht gemeldet, da AMD-GPUs denselben Zweig nehmen wie aktuelle NVIDIA-GPUs. Ein Test, der nur eine Ausgabe steuert, muss bestätigt werden.</translation>
    </message>
    <message>
        <source>**Where.** Every target. Loops that multiply a row by a column are reported, as are tensor core multiplications. Dot products, stencils, matrix-vector products and products of 64-bit integers are not.</source>
        <translation>**Wo.** Auf jedem Ziel. Gemeldet werden Schleifen, die eine Zeile mit einer Spalte multiplizieren, und Tensor-Core-Multiplikationen, nicht aber Skalarprodukte, Stencils, Matrix-Vektor-Produkte und Produkte von 64-Bit-Ganzzahlen.</translation>
    </message>
    <message>
        <source>HIP&apos;s function returns hipErrorNotSupported. To profile only a part of the run, mark it with ROCTx.</source>
        <translation>Die HIP-Funktion gibt hipErrorNotSupported zurück. Um nur einen Teil des Laufs zu profilieren, markieren Sie ihn mit ROCTx.</translation>
    </message>
    <message>
        <source>hipCUB has only HipcubDebug, which does not exit.</source>
        <translation>hipCUB hat nur HipcubDebug, das das Programm nicht beendet.</translation>
    </message>
    <message>
        <source>HIP has the same member but no name for its default.</source>
        <translation>HIP hat dasselbe Element, aber keinen Namen für seinen Standardwert.</translation>
    </message>
    <message>
        <source>Nothing here calls its function, so the build fails only once something does.</source>
        <translation>Nichts hier ruft seine Funktion auf, daher schlägt der Build erst fehl, sobald etwas es tut.</translation>
    </message>
    <message>
        <source>HIP does not report some attributes of a device</source>
        <translation>HIP meldet einige Attribute eines Geräts nicht</translation>
    </message>
    <message>
        <source>The translation includes the headers of the 16-bit floats instead.</source>
        <translation>Die Übersetzung bindet stattdessen die Header der 16-Bit-Gleitkommatypen ein.</translation>
    </message>
</context>
<context>
    <name>portside::OverviewPage</name>
    <message>
        <source>What stands in the way</source>
        <translation>Was im Weg steht</translation>
    </message>
    <message>
        <source>Counts</source>
        <translation>Zahlen</translation>
    </message>
    <message>
        <source>Re&amp;ports…</source>
        <translation>B&amp;erichte…</translation>
    </message>
    <message>
        <source>Checklist</source>
        <translation>Checkliste</translation>
    </message>
    <message>
        <source>Coverage</source>
        <translation>Abdeckung</translation>
    </message>
    <message>
        <source>Target check</source>
        <translation>Zielprüfung</translation>
    </message>
    <message>
        <source>Benchmarks against their criteria</source>
        <translation>Benchmarks und ihre Kriterien</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Offen</translation>
    </message>
    <message>
        <source>No finished scan yet. Press F5 to scan.</source>
        <translation>Noch kein fertiger Scan. F5 startet einen.</translation>
    </message>
    <message>
        <source>And %1 more.</source>
        <translation>Und %1 weitere.</translation>
    </message>
    <message>
        <source>Kernels simulated on the CPU</source>
        <translation>Auf der CPU simulierte Kernel</translation>
    </message>
    <message>
        <source>Counterexamples</source>
        <translation>Gegenbeispiele</translation>
    </message>
    <message>
        <source>Why kernels were not simulated</source>
        <translation>Warum Kernel nicht simuliert wurden</translation>
    </message>
    <message>
        <source>Charts</source>
        <translation>Diagramme</translation>
    </message>
    <message>
        <source>Status</source>
        <translation>Status</translation>
    </message>
    <message>
        <source>All Tables</source>
        <translation>Alle Tabellen</translation>
    </message>
    <message>
        <source>No open finding in the examined code is known to block the port or to change its results.</source>
        <translation>Von keinem offenen Befund im untersuchten Code ist bekannt, dass er die Portierung blockiert oder ihre Ergebnisse ändert.</translation>
    </message>
    <message numerus="yes">
        <source>%n unit(s) could not be examined in full, and may hide more.</source>
        <translation>
            <numerusform>%n Einheit ließ sich nicht vollständig untersuchen und kann mehr verbergen.</numerusform>
            <numerusform>%n Einheiten ließen sich nicht vollständig untersuchen und können mehr verbergen.</numerusform>
        </translation>
    </message>
    <message>
        <source>Blockers and risks</source>
        <translation>Blocker und Risiken</translation>
    </message>
    <message>
        <source>What does not build</source>
        <translation>Was sich nicht bauen lässt</translation>
    </message>
    <message numerus="yes">
        <source>The check has not run on %n unit(s), so more may fail.</source>
        <translation>
            <numerusform>Die Prüfung lief für %n Einheit noch nicht, daher kann mehr scheitern.</numerusform>
            <numerusform>Die Prüfung lief für %n Einheiten noch nicht, daher kann mehr scheitern.</numerusform>
        </translation>
    </message>
    <message>
        <source>By class</source>
        <translation>Nach Klasse</translation>
    </message>
    <message>
        <source>By layer</source>
        <translation>Nach Ebene</translation>
    </message>
    <message numerus="yes">
        <source>%n unit(s) failed to compile for AMD.</source>
        <translation>
            <numerusform>%n Einheit ließ sich nicht für AMD kompilieren.</numerusform>
            <numerusform>%n Einheiten ließen sich nicht für AMD kompilieren.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>portside::PairPanel</name>
    <message>
        <source>Source and findings</source>
        <translation>Quelltext und Befunde</translation>
    </message>
    <message>
        <source>The scan has no kernel of this name.</source>
        <translation>Der Scan hat keinen Kernel dieses Namens.</translation>
    </message>
    <message>
        <source>None.</source>
        <translation>Keine.</translation>
    </message>
    <message>
        <source>No counterpart.</source>
        <translation>Keine Entsprechung.</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>Quelltext</translation>
    </message>
    <message>
        <source>Open findings</source>
        <translation>Offene Befunde</translation>
    </message>
    <message>
        <source>Baseline</source>
        <translation>Baseline</translation>
    </message>
    <message>
        <source>Candidate</source>
        <translation>Kandidat</translation>
    </message>
    <message>
        <source>Pairing</source>
        <translation>Paarung</translation>
    </message>
    <message>
        <source>Pair by hand…</source>
        <translation>Manuell paaren…</translation>
    </message>
    <message>
        <source>Nothing</source>
        <translation>Nichts</translation>
    </message>
    <message>
        <source>Pair by Hand</source>
        <translation>Manuell paaren</translation>
    </message>
    <message>
        <source>&amp;Pairs with</source>
        <translation>&amp;Paaren mit</translation>
    </message>
    <message>
        <source>Match by name</source>
        <translation>Nach Namen paaren</translation>
    </message>
    <message>
        <source>The pairing applies to these names in all runs.</source>
        <translation>Die Paarung gilt für diese Namen in allen Läufen.</translation>
    </message>
</context>
<context>
    <name>portside::PairTable</name>
    <message>
        <source>&amp;Add…</source>
        <translation>&amp;Hinzufügen…</translation>
    </message>
    <message>
        <source>&amp;Edit…</source>
        <translation>&amp;Bearbeiten…</translation>
    </message>
    <message>
        <source>&amp;Remove</source>
        <translation>&amp;Entfernen</translation>
    </message>
</context>
<context>
    <name>portside::Panels</name>
    <message>
        <source>&amp;Focus Mode</source>
        <translation>&amp;Fokusmodus</translation>
    </message>
</context>
<context>
    <name>portside::PatchDialog</name>
    <message>
        <source>Export a Patch</source>
        <translation>Patch exportieren</translation>
    </message>
    <message>
        <source>The form of the patch</source>
        <translation>Die Form des Patches</translation>
    </message>
    <message>
        <source>Dual build: the CUDA sources stay, and build for both vendors</source>
        <translation>Dual-Build: Die CUDA-Quellen bleiben und bauen für beide Hersteller</translation>
    </message>
    <message>
        <source>HIP in place: the sources become HIP, and the NVIDIA build ends</source>
        <translation>HIP an Ort und Stelle: Die Quellen werden zu HIP, und der NVIDIA-Build endet</translation>
    </message>
    <message>
        <source>File</source>
        <translation>Datei</translation>
    </message>
    <message>
        <source>Lines added</source>
        <translation>Neue Zeilen</translation>
    </message>
    <message>
        <source>Lines removed</source>
        <translation>Entfernte Zeilen</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>Änderung</translation>
    </message>
    <message>
        <source>Files</source>
        <translation>Dateien</translation>
    </message>
    <message>
        <source>&amp;Files</source>
        <translation>&amp;Dateien</translation>
    </message>
    <message>
        <source>Left Out</source>
        <translation>Ausgelassen</translation>
    </message>
    <message>
        <source>Pull Request</source>
        <translation>Pull Request</translation>
    </message>
    <message>
        <source>&amp;Save Patch…</source>
        <translation>Patch &amp;speichern…</translation>
    </message>
    <message>
        <source>Making the patch…</source>
        <translation>Der Patch wird erstellt…</translation>
    </message>
    <message>
        <source>new</source>
        <translation>neu</translation>
    </message>
    <message>
        <source>edited</source>
        <translation>bearbeitet</translation>
    </message>
    <message>
        <source>Save Patch</source>
        <translation>Patch speichern</translation>
    </message>
    <message>
        <source>Patch (*.patch)</source>
        <translation>Patch (*.patch)</translation>
    </message>
</context>
<context>
    <name>portside::PathEdit</name>
    <message>
        <source>Browse…</source>
        <translation>Auswählen…</translation>
    </message>
</context>
<context>
    <name>portside::ProjectDialog</name>
    <message>
        <source>Portside projects (*.portside)</source>
        <translation>Portside-Projekte (*.portside)</translation>
    </message>
    <message>
        <source>Compilation databases (*.json)</source>
        <translation>Kompilierdatenbanken (*.json)</translation>
    </message>
    <message>
        <source>A pattern, then options: src/*.cu -DUSE_FP16 -Iinclude</source>
        <translation>Ein Muster, dann Optionen: src/*.cu -DUSE_FP16 -Iinclude</translation>
    </message>
    <message>
        <source>New Project</source>
        <translation>Neues Projekt</translation>
    </message>
    <message>
        <source>Project Settings</source>
        <translation>Projekteinstellungen</translation>
    </message>
    <message>
        <source>&amp;Repository</source>
        <translation>&amp;Repository</translation>
    </message>
    <message>
        <source>&amp;Project file</source>
        <translation>&amp;Projektdatei</translation>
    </message>
    <message>
        <source>Compilation &amp;database</source>
        <translation>Kompilier&amp;datenbank</translation>
    </message>
    <message>
        <source>CUDA &amp;toolkit</source>
        <translation>CUDA-&amp;Toolkit</translation>
    </message>
    <message>
        <source>ROCm &amp;headers</source>
        <translation>ROCm-&amp;Header</translation>
    </message>
    <message>
        <source>Find automatically; “none” for no toolkit</source>
        <translation>Automatisch suchen; „none“ für kein Toolkit</translation>
    </message>
    <message>
        <source>A tree ported by hand or with HIPIFY</source>
        <translation>Ein manuell oder mit HIPIFY portierter Quellbaum</translation>
    </message>
    <message>
        <source>Git revision of the port</source>
        <translation>Git-Revision der Portierung</translation>
    </message>
    <message>
        <source>or a git revision</source>
        <translation>oder eine git-Revision</translation>
    </message>
    <message>
        <source>Compare with a port</source>
        <translation>Mit Portierung vergleichen</translation>
    </message>
    <message>
        <source>&amp;Exclude</source>
        <translation>A&amp;usschließen</translation>
    </message>
    <message>
        <source>Extra &amp;options</source>
        <translation>&amp;Zusatzoptionen</translation>
    </message>
    <message>
        <source>&amp;Catalog</source>
        <translation>&amp;Katalog</translation>
    </message>
    <message>
        <source>Scan</source>
        <translation>Scannen</translation>
    </message>
    <message>
        <source>Find automatically</source>
        <translation>Automatisch suchen</translation>
    </message>
    <message>
        <source>Using %1</source>
        <translation>Verwendet wird %1</translation>
    </message>
    <message>
        <source>%1 is not a folder.</source>
        <translation>%1 ist kein Ordner.</translation>
    </message>
    <message>
        <source>%1 already exists. Open it, or choose another name.</source>
        <translation>%1 existiert bereits. Öffnen Sie das Projekt, oder wählen Sie einen anderen Namen.</translation>
    </message>
    <message>
        <source>Using version %1 in %2</source>
        <translation>Verwendet wird Version %1 in %2</translation>
    </message>
    <message>
        <source>Choose the repository&apos;s folder and a project file.</source>
        <translation>Wählen Sie den Ordner des Repositorys und eine Projektdatei.</translation>
    </message>
    <message>
        <source>One pattern per line, as in .gitignore: third_party/</source>
        <translation>Ein Muster pro Zeile, wie in .gitignore: third_party/</translation>
    </message>
    <message>
        <source>Keep the imported HIPIFY tables and custom mappings</source>
        <translation>Importierte HIPIFY-Tabellen und eigene Zuordnungen behalten</translation>
    </message>
    <message>
        <source>None. Built-in declarations are used instead, and units count as partial.</source>
        <translation>Keines. Stattdessen werden eingebaute Deklarationen verwendet, und Einheiten gelten als partiell.</translation>
    </message>
    <message>
        <source>None. The target check cannot run, and HIP code is parsed with built-in declarations.</source>
        <translation>Keine. Die Zielprüfung kann nicht laufen, und HIP-Code wird mit eingebauten Deklarationen geparst.</translation>
    </message>
    <message>
        <source>Using PyTorch %1 in %2</source>
        <translation>Verwendet PyTorch %1 in %2</translation>
    </message>
    <message>
        <source>None.</source>
        <translation>Keine.</translation>
    </message>
    <message>
        <source>No PyTorch in %1.</source>
        <translation>Kein PyTorch in %1.</translation>
    </message>
    <message>
        <source>A PyTorch extension is parsed with a stand-in.</source>
        <translation>Eine PyTorch-Erweiterung wird mit Ersatz-Headern geparst.</translation>
    </message>
    <message>
        <source>The folder of a checkout</source>
        <translation>Der Ordner eines Checkouts</translation>
    </message>
    <message>
        <source>P&amp;ython</source>
        <translation>P&amp;ython</translation>
    </message>
    <message>
        <source>The active environment; or an interpreter or its folder</source>
        <translation>Die aktive Umgebung; oder ein Interpreter oder sein Ordner</translation>
    </message>
    <message>
        <source>&amp;AMD GPUs</source>
        <translation>&amp;AMD-GPUs</translation>
    </message>
    <message>
        <source>&amp;Set-up</source>
        <translation>&amp;Einrichtung</translation>
    </message>
    <message>
        <source>&amp;More options</source>
        <translation>&amp;Weitere Optionen</translation>
    </message>
    <message>
        <source>Only reads the repository, and runs nothing from it.</source>
        <translation>Liest das Repository nur und führt nichts daraus aus.</translation>
    </message>
    <message>
        <source>Using the one that was kept when the project was configured.</source>
        <translation>Verwendet die beim Konfigurieren des Projekts gespeicherte.</translation>
    </message>
    <message>
        <source>None found. Scan reads the build files instead, and units count as partial.</source>
        <translation>Keine gefunden. Der Scan liest stattdessen die Build-Dateien, und Einheiten gelten als partiell.</translation>
    </message>
    <message numerus="yes">
        <source>%1 and %n more</source>
        <translation>
            <numerusform>%1 und %n weiteres</numerusform>
            <numerusform>%1 und %n weitere</numerusform>
        </translation>
    </message>
    <message>
        <source>Built with %1</source>
        <translation>Gebaut mit %1</translation>
    </message>
    <message>
        <source>No build files were found, so options will be guessed.</source>
        <translation>Keine Build-Dateien gefunden, daher werden die Optionen geraten.</translation>
    </message>
    <message numerus="yes">
        <source>%n submodule(s) not checked out: %1. Run git submodule update --init --recursive.</source>
        <translation>
            <numerusform>%n Submodul nicht ausgecheckt: %1. Führen Sie git submodule update --init --recursive aus.</numerusform>
            <numerusform>%n Submodule nicht ausgecheckt: %1. Führen Sie git submodule update --init --recursive aus.</numerusform>
        </translation>
    </message>
    <message>
        <source>One per core</source>
        <translation>Einer je Kern</translation>
    </message>
    <message>
        <source>How many units are scanned, checked or simulated at once. Fewer need less memory.</source>
        <translation>Wie viele Einheiten gleichzeitig gescannt, geprüft oder simuliert werden. Weniger brauchen weniger Speicher.</translation>
    </message>
    <message>
        <source>&amp;Workers</source>
        <translation>&amp;Worker</translation>
    </message>
</context>
<context>
    <name>portside::RecordsTab</name>
    <message>
        <source>Edit…</source>
        <translation>Bearbeiten…</translation>
    </message>
    <message>
        <source>Save Lockfile…</source>
        <translation>Lockfile speichern…</translation>
    </message>
    <message>
        <source>%1: %2 of %3 recorded</source>
        <translation>%1: %2 von %3 erfasst</translation>
    </message>
    <message>
        <source>&amp;Add Vendor…</source>
        <translation>Anbieter hin&amp;zufügen…</translation>
    </message>
    <message>
        <source>Add Vendor</source>
        <translation>Anbieter hinzufügen</translation>
    </message>
    <message>
        <source>&amp;Vendor</source>
        <translation>A&amp;nbieter</translation>
    </message>
    <message>
        <source>No vendor answers yet. Ask each vendor which packages they support, which operations they cover, and who is responsible for acceptance.</source>
        <translation>Noch keine Antworten von Anbietern. Fragen Sie jeden, welche Pakete er unterstützt, welchen Teil des Betriebs er abdeckt und wer die Abnahme verantwortet.</translation>
    </message>
    <message>
        <source>Who sells, hosts or supports the hardware or software</source>
        <translation>Wer die Hardware oder Software verkauft, hostet oder betreut</translation>
    </message>
</context>
<context>
    <name>portside::ReportDialog</name>
    <message>
        <source>Preview</source>
        <translation>Vorschau</translation>
    </message>
    <message>
        <source>Reports</source>
        <translation>Berichte</translation>
    </message>
    <message>
        <source>All</source>
        <translation>Alle</translation>
    </message>
    <message>
        <source>The current filter: %1</source>
        <translation>Der aktuelle Filter: %1</translation>
    </message>
    <message>
        <source>Unowned</source>
        <translation>Unvergeben</translation>
    </message>
    <message>
        <source>Owner: %1</source>
        <translation>Zuständig: %1</translation>
    </message>
    <message>
        <source>&amp;Report</source>
        <translation>&amp;Bericht</translation>
    </message>
    <message>
        <source>&amp;Findings</source>
        <translation>Be&amp;funde</translation>
    </message>
    <message>
        <source>P&amp;aper</source>
        <translation>&amp;Papier</translation>
    </message>
    <message>
        <source>Save Packet F&amp;older…</source>
        <translation>&amp;Dossierordner speichern…</translation>
    </message>
    <message>
        <source>&amp;Save PDF…</source>
        <translation>PDF &amp;speichern…</translation>
    </message>
    <message>
        <source>Save PDF</source>
        <translation>PDF speichern</translation>
    </message>
    <message>
        <source>PDF (*.pdf)</source>
        <translation>PDF (*.pdf)</translation>
    </message>
    <message>
        <source>Choose Where to Save the Packet</source>
        <translation>Speicherort für das Dossier wählen</translation>
    </message>
    <message>
        <source>Typesetting…</source>
        <translation>Wird gesetzt…</translation>
    </message>
    <message numerus="yes">
        <source>%n page(s)</source>
        <translation>
            <numerusform>%n Seite</numerusform>
            <numerusform>%n Seiten</numerusform>
        </translation>
    </message>
    <message>
        <source>&amp;Title and Recommendation…</source>
        <translation>&amp;Titel und Empfehlung…</translation>
    </message>
</context>
<context>
    <name>portside::ResultPreview</name>
    <message>
        <source>Reading the files…</source>
        <translation>Die Dateien werden gelesen…</translation>
    </message>
    <message numerus="yes">
        <source>%1 (%2) supplies %n benchmark(s).</source>
        <translation>
            <numerusform>%1 (%2) liefert %n Benchmark.</numerusform>
            <numerusform>%1 (%2) liefert %n Benchmarks.</numerusform>
        </translation>
    </message>
    <message>
        <source>It records: %1.</source>
        <translation>Darin steht: %1.</translation>
    </message>
    <message>
        <source>And %1 more.</source>
        <translation>Und %1 weitere.</translation>
    </message>
    <message>
        <source>From the file: %1</source>
        <translation>Aus der Datei: %1</translation>
    </message>
    <message>
        <source>The run has all that a comparison needs.</source>
        <translation>Der Lauf hat alles, was ein Vergleich braucht.</translation>
    </message>
    <message>
        <source>A comparison still needs: %1. You can also add that later.</source>
        <translation>Ein Vergleich braucht noch: %1. Sie können das auch später ergänzen.</translation>
    </message>
</context>
<context>
    <name>portside::ReviewPage</name>
    <message>
        <source>Finding</source>
        <translation>Befund</translation>
    </message>
    <message>
        <source>Rule</source>
        <translation>Regel</translation>
    </message>
    <message>
        <source>Save a Copy</source>
        <translation>Kopie speichern</translation>
    </message>
    <message>
        <source>Select a finding in the list. If the list is empty, change the filter.</source>
        <translation>Wählen Sie einen Befund in der Liste. Ist die Liste leer, ändern Sie den Filter.</translation>
    </message>
    <message>
        <source>Scanning. Findings appear here as units finish.</source>
        <translation>Scan läuft. Befunde erscheinen hier, sobald Einheiten fertig sind.</translation>
    </message>
    <message>
        <source>This project has no scan yet. Press F5 to scan the repository.</source>
        <translation>Dieses Projekt hat noch keinen Scan. Drücken Sie F5, um das Repository zu scannen.</translation>
    </message>
    <message>
        <source>The scan found nothing. The Coverage page shows what it did and did not examine.</source>
        <translation>Der Scan hat nichts gefunden. Die Seite Abdeckung zeigt, was er untersucht hat und was nicht.</translation>
    </message>
    <message>
        <source>History</source>
        <translation>Verlauf</translation>
    </message>
    <message numerus="yes">
        <source>History · %n note(s)</source>
        <translation>
            <numerusform>Verlauf · %n Notiz</numerusform>
            <numerusform>Verlauf · %n Notizen</numerusform>
        </translation>
    </message>
    <message>
        <source>Findings</source>
        <translation>Befunde</translation>
    </message>
    <message>
        <source>Details</source>
        <translation>Details</translation>
    </message>
    <message>
        <source>Decision</source>
        <translation>Entscheidung</translation>
    </message>
    <message numerus="yes">
        <source>The fix changes %n line(s). The diff shows %1; Alt+Down goes to the next change.</source>
        <translation>
            <numerusform>Der Fix ändert %n Zeile. Der Diff zeigt %1; Alt+Ab geht zur nächsten Änderung.</numerusform>
            <numerusform>Der Fix ändert %n Zeilen. Der Diff zeigt %1; Alt+Ab geht zur nächsten Änderung.</numerusform>
        </translation>
    </message>
    <message>
        <source>Copied as Markdown. Paste it into a new issue, then press T to record the issue&apos;s link.</source>
        <translation>Als Markdown kopiert. Fügen Sie es in ein neues Issue ein, und tragen Sie dann mit T dessen Link ein.</translation>
    </message>
</context>
<context>
    <name>portside::RunsTab</name>
    <message>
        <source>Runs</source>
        <translation>Läufe</translation>
    </message>
    <message>
        <source>No runs yet. Drop result files here.</source>
        <translation>Noch keine Läufe. Legen Sie Ergebnisdateien hier ab.</translation>
    </message>
    <message>
        <source>E&amp;dit Run…</source>
        <translation>Lauf b&amp;earbeiten…</translation>
    </message>
    <message>
        <source>&amp;Save Original File…</source>
        <translation>Original &amp;speichern…</translation>
    </message>
    <message>
        <source>Re&amp;move File</source>
        <translation>Datei ent&amp;fernen</translation>
    </message>
    <message>
        <source>Benchmark Run</source>
        <translation>Benchmark-Lauf</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>Lauf</translation>
    </message>
    <message>
        <source>Save Original File</source>
        <translation>Originaldatei speichern</translation>
    </message>
    <message>
        <source>Remove %1</source>
        <translation>%1 entfernen</translation>
    </message>
    <message>
        <source>Run details</source>
        <translation>Details des Laufs</translation>
    </message>
</context>
<context>
    <name>portside::ScanChangesDialog</name>
    <message>
        <source>Compare Scans</source>
        <translation>Scans vergleichen</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>Änderung</translation>
    </message>
    <message>
        <source>Rule</source>
        <translation>Regel</translation>
    </message>
    <message>
        <source>Finding</source>
        <translation>Befund</translation>
    </message>
    <message>
        <source>Changes</source>
        <translation>Änderungen</translation>
    </message>
    <message>
        <source>&amp;From</source>
        <translation>&amp;Von</translation>
    </message>
    <message>
        <source>&amp;To</source>
        <translation>&amp;Bis</translation>
    </message>
    <message>
        <source>Scan %1</source>
        <translation>Scan %1</translation>
    </message>
    <message>
        <source>%1 with local changes</source>
        <translation>%1 mit lokalen Änderungen</translation>
    </message>
    <message>
        <source>There is nothing to compare yet. Press F5 to scan again once the code has changed.</source>
        <translation>Es gibt noch nichts zu vergleichen. Drücken Sie F5, um nach einer Codeänderung erneut zu scannen.</translation>
    </message>
    <message>
        <source>Location</source>
        <translation>Stelle</translation>
    </message>
</context>
<context>
    <name>portside::ScanStatus</name>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Reading the repository…</source>
        <translation>Repository wird gelesen…</translation>
    </message>
    <message>
        <source>Compiling the translation…</source>
        <translation>Übersetzung wird kompiliert…</translation>
    </message>
    <message>
        <source>Not scanned</source>
        <translation>Nicht gescannt</translation>
    </message>
    <message>
        <source>Simulating the kernels…</source>
        <translation>Kernel werden simuliert…</translation>
    </message>
    <message>
        <source>Running the project&apos;s build files…</source>
        <translation>Die Build-Dateien des Projekts laufen…</translation>
    </message>
</context>
<context>
    <name>portside::Session</name>
    <message>
        <source>%1 Your decisions are not saved yet. The next edit tries again.</source>
        <translation>%1 Ihre Entscheidungen sind noch nicht gespeichert. Bei der nächsten Änderung wird es erneut versucht.</translation>
    </message>
    <message>
        <source>Sync Anyway</source>
        <translation>Trotzdem synchronisieren</translation>
    </message>
    <message>
        <source>Another process is running this project&apos;s first scan. The findings will appear when it ends.</source>
        <translation>Ein anderer Prozess führt den ersten Scan dieses Projekts aus. Die Befunde erscheinen, wenn er fertig ist.</translation>
    </message>
    <message>
        <source>This project has no scan yet. Choose its repository in the project settings.</source>
        <translation>Dieses Projekt hat noch keinen Scan. Wählen Sie sein Repository in den Projekteinstellungen.</translation>
    </message>
    <message>
        <source>Scan Anyway</source>
        <translation>Trotzdem scannen</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Ersetzen</translation>
    </message>
</context>
<context>
    <name>portside::SettleDialog</name>
    <message>
        <source>Same finding?</source>
        <translation>Derselbe Befund?</translation>
    </message>
    <message>
        <source>They are different findings</source>
        <translation>Es sind verschiedene Befunde</translation>
    </message>
    <message>
        <source>Settle</source>
        <translation>Klären</translation>
    </message>
    <message>
        <source>Open questions</source>
        <translation>Offene Fragen</translation>
    </message>
    <message>
        <source>Answers</source>
        <translation>Antworten</translation>
    </message>
    <message>
        <source>&amp;Settle</source>
        <translation>&amp;Klären</translation>
    </message>
    <message>
        <source>People set different values here without seeing each other&apos;s edits. Which value should be kept?</source>
        <translation>Hier wurden verschiedene Werte gesetzt, ohne die Änderungen der anderen zu sehen. Welcher Wert soll bleiben?</translation>
    </message>
    <message>
        <source>The finding on the left (%1) is no longer reported. The one on the right is new and similar to it.</source>
        <translation>Der Befund links (%1) wird nicht mehr gemeldet. Der Befund rechts ist neu und ihm ähnlich.</translation>
    </message>
    <message>
        <source>They are the same finding: keep its decisions</source>
        <translation>Es ist derselbe Befund: Entscheidungen behalten</translation>
    </message>
    <message>
        <source>Conflicts and Doubtful Matches</source>
        <translation>Konflikte und unsichere Zuordnungen</translation>
    </message>
    <message>
        <source>There are no conflicts or doubtful matches.</source>
        <translation>Es gibt keine Konflikte oder unsicheren Zuordnungen.</translation>
    </message>
</context>
<context>
    <name>portside::ShortcutsDialog</name>
    <message>
        <source>Keyboard Shortcuts</source>
        <translation>Tastenkürzel</translation>
    </message>
    <message>
        <source>Key</source>
        <translation>Taste</translation>
    </message>
    <message>
        <source>Command</source>
        <translation>Befehl</translation>
    </message>
    <message>
        <source>Menu</source>
        <translation>Menü</translation>
    </message>
    <message>
        <source>Filter the commands</source>
        <translation>Befehle filtern</translation>
    </message>
    <message>
        <source>Shortcuts without Ctrl or Alt, except function keys, work only while the list of findings or the diff has the focus. More are listed when a project is open.</source>
        <translation>Tastenkürzel ohne Strg oder Alt wirken, außer Funktionstasten, nur, wenn die Befundliste oder der Diff den Fokus hat. Bei geöffnetem Projekt werden weitere aufgeführt.</translation>
    </message>
</context>
<context>
    <name>portside::SimulationBrowser</name>
    <message>
        <source>your own port</source>
        <translation>Ihre eigene Portierung</translation>
    </message>
    <message>
        <source>the translation with no fixes</source>
        <translation>die Übersetzung ohne Fixes</translation>
    </message>
    <message>
        <source>the translation with all fixes</source>
        <translation>die Übersetzung mit allen Fixes</translation>
    </message>
    <message>
        <source>the translation with the accepted fixes</source>
        <translation>die Übersetzung mit den angenommenen Fixes</translation>
    </message>
    <message>
        <source>▼ marks a lane that differs from CUDA: %1 of %2.</source>
        <translation>▼ markiert eine Lane, die von CUDA abweicht: %1 von %2.</translation>
    </message>
    <message>
        <source>– stands for a thread that did not execute the operation.</source>
        <translation>– steht für einen Thread, der die Operation nicht ausgeführt hat.</translation>
    </message>
    <message>
        <source>Enlarge…</source>
        <translation>Vergrößern…</translation>
    </message>
    <message>
        <source>Lanes</source>
        <translation>Lanes</translation>
    </message>
    <message>
        <source>What each lane got from %1 at %2, simulated for %3.</source>
        <translation>Was jede Lane von %1 bei %2 erhielt, simuliert für %3.</translation>
    </message>
    <message>
        <source>Lanes of %1</source>
        <translation>Lanes von %1</translation>
    </message>
</context>
<context>
    <name>portside::SpecialPathsTab</name>
    <message>
        <source>Kind</source>
        <translation>Art</translation>
    </message>
    <message>
        <source>Path</source>
        <translation>Pfad</translation>
    </message>
    <message>
        <source>&amp;Mark Paths…</source>
        <translation>Pfade &amp;markieren…</translation>
    </message>
    <message>
        <source>Mark Paths</source>
        <translation>Pfade markieren</translation>
    </message>
    <message>
        <source>&amp;Pattern</source>
        <translation>&amp;Muster</translation>
    </message>
    <message>
        <source>As in .gitignore: third_party/</source>
        <translation>Wie in .gitignore: third_party/</translation>
    </message>
    <message>
        <source>&amp;Kind</source>
        <translation>A&amp;rt</translation>
    </message>
    <message>
        <source>&amp;Reason</source>
        <translation>&amp;Begründung</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>Herkunft</translation>
    </message>
    <message>
        <source>Reason</source>
        <translation>Grund</translation>
    </message>
    <message>
        <source>Special paths</source>
        <translation>Sonderpfade</translation>
    </message>
    <message>
        <source>Mark special paths that the scan missed. Only “excluded” changes what is examined.</source>
        <translation>Markieren Sie Sonderpfade, die der Scan nicht erkannt hat. Nur „ausgeschlossen“ ändert, was untersucht wird.</translation>
    </message>
    <message>
        <source>marked</source>
        <translation>markiert</translation>
    </message>
    <message>
        <source>detected</source>
        <translation>erkannt</translation>
    </message>
</context>
<context>
    <name>portside::TargetPicker</name>
    <message>
        <source>Targets</source>
        <translation>Ziele</translation>
    </message>
    <message>
        <source>Target: %1</source>
        <translation>Ziel: %1</translation>
    </message>
    <message>
        <source>Open the Saved Output of rocminfo</source>
        <translation>Gespeicherte Ausgabe von rocminfo öffnen</translation>
    </message>
    <message>
        <source>%1 · %2 · %3 lanes</source>
        <translation>%1 · %2 · %3 Lanes</translation>
    </message>
    <message>
        <source>From rocminfo&apos;s Output…</source>
        <translation>Aus der Ausgabe von rocminfo…</translation>
    </message>
    <message>
        <source>ROCm %1</source>
        <translation>ROCm %1</translation>
    </message>
    <message>
        <source>Skipped %1, which Portside has no data for.</source>
        <translation>%1 wurde übersprungen, da Portside dafür keine Daten hat.</translation>
    </message>
</context>
<context>
    <name>portside::TeamDialog</name>
    <message>
        <source>Member</source>
        <translation>Mitglied</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Other names</source>
        <translation>Weitere Namen</translation>
    </message>
    <message>
        <source>Kernel team</source>
        <translation>Kernel-Team</translation>
    </message>
    <message>
        <source>Path Rule</source>
        <translation>Pfadregel</translation>
    </message>
    <message>
        <source>Pattern</source>
        <translation>Muster</translation>
    </message>
    <message>
        <source>Owner</source>
        <translation>Zuständig</translation>
    </message>
    <message>
        <source>Owners</source>
        <translation>Zuständige</translation>
    </message>
    <message>
        <source>&amp;Load</source>
        <translation>&amp;Auslastung</translation>
    </message>
    <message>
        <source>&amp;Team</source>
        <translation>&amp;Team</translation>
    </message>
    <message>
        <source>&amp;Path Rules</source>
        <translation>&amp;Pfadregeln</translation>
    </message>
    <message>
        <source>Team</source>
        <translation>Team</translation>
    </message>
    <message>
        <source>Path rule</source>
        <translation>Pfadregel</translation>
    </message>
    <message>
        <source>People and groups who own findings. Their other names match them to CODEOWNERS, git blame and the view “Mine”. Your decisions are recorded as %1.</source>
        <translation>Personen und Gruppen, die für Befunde zuständig sind. Ihre weiteren Namen verknüpfen sie mit CODEOWNERS, git blame und der Ansicht „Meine“. Ihre eigenen Entscheidungen werden unter %1 gespeichert.</translation>
    </message>
    <message>
        <source>Login names, git email addresses and @handles, separated by commas</source>
        <translation>Anmeldenamen, git-E-Mail-Adressen und @Handles, durch Kommas getrennt</translation>
    </message>
    <message>
        <source>A finding with no assigned owner goes to the owner of most of its occurrences. If several patterns match a file, the longest wins.</source>
        <translation>Ein nicht zugewiesener Befund geht an die Person, die für die meisten seiner Fundstellen zuständig ist. Passen mehrere Muster zu einer Datei, gilt das längste.</translation>
    </message>
    <message>
        <source>Findings that are neither resolved nor gone. Double-click a number to list its findings.</source>
        <translation>Befunde, die weder erledigt noch entfallen sind. Ein Doppelklick auf eine Zahl listet ihre Befunde auf.</translation>
    </message>
</context>
<context>
    <name>portside::TestsTab</name>
    <message>
        <source>Test runs</source>
        <translation>Testläufe</translation>
    </message>
    <message>
        <source>Tests</source>
        <translation>Tests</translation>
    </message>
    <message>
        <source>Drop JUnit XML here, from CTest, GoogleTest or pytest. A run on an NVIDIA GPU counts for the CUDA fallback.</source>
        <translation>JUnit-XML von CTest, GoogleTest oder pytest hier ablegen. Ein Lauf auf einer NVIDIA-GPU zählt für den CUDA-Fallback.</translation>
    </message>
    <message>
        <source>Save Original File</source>
        <translation>Originaldatei speichern</translation>
    </message>
    <message>
        <source>Remove test run</source>
        <translation>Testlauf entfernen</translation>
    </message>
    <message>
        <source>&amp;Link Test to Finding…</source>
        <translation>Mit Befund &amp;verknüpfen…</translation>
    </message>
    <message>
        <source>Sh&amp;ow Finding</source>
        <translation>Befund &amp;zeigen</translation>
    </message>
    <message>
        <source>&amp;Save Original File…</source>
        <translation>Original &amp;speichern…</translation>
    </message>
    <message>
        <source>Re&amp;move Run</source>
        <translation>Lauf ent&amp;fernen</translation>
    </message>
    <message>
        <source>Filter tests</source>
        <translation>Tests filtern</translation>
    </message>
    <message>
        <source>Link test</source>
        <translation>Test verknüpfen</translation>
    </message>
    <message>
        <source>A finding&apos;s title or file</source>
        <translation>Titel oder Datei eines Befunds</translation>
    </message>
    <message>
        <source>No finding has this test as evidence.</source>
        <translation>Kein Befund hat diesen Test als Nachweis.</translation>
    </message>
    <message>
        <source>Link %1 to a Finding</source>
        <translation>%1 mit einem Befund verknüpfen</translation>
    </message>
    <message>
        <source>Findings Linked to %1</source>
        <translation>Mit %1 verknüpfte Befunde</translation>
    </message>
</context>
<context>
    <name>portside::TranslatorTab</name>
    <message>
        <source>Remove Run</source>
        <translation>Lauf entfernen</translation>
    </message>
    <message>
        <source>File</source>
        <translation>Datei</translation>
    </message>
    <message>
        <source>Outcome</source>
        <translation>Ergebnis</translation>
    </message>
    <message>
        <source>Method</source>
        <translation>Methode</translation>
    </message>
    <message>
        <source>Converted</source>
        <translation>Konvertiert</translation>
    </message>
    <message>
        <source>Unconverted</source>
        <translation>Unkonvertiert</translation>
    </message>
    <message>
        <source>Warnings</source>
        <translation>Warnungen</translation>
    </message>
    <message>
        <source>Portside&apos;s edits</source>
        <translation>Portside-Änderungen</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>Hinweis</translation>
    </message>
    <message>
        <source>Files of the run</source>
        <translation>Dateien des Laufs</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>Lauf</translation>
    </message>
    <message>
        <source>Remove run</source>
        <translation>Lauf entfernen</translation>
    </message>
    <message>
        <source>No runs yet. Use File › Import to add the statistics of your own HIPIFY run.</source>
        <translation>Noch keine Läufe. Über Datei › Importieren fügen Sie die Statistik Ihres eigenen HIPIFY-Laufs hinzu.</translation>
    </message>
</context>
<context>
    <name>portside::Triage</name>
    <message>
        <source>When should someone look at this again?</source>
        <translation>Wann soll sich das jemand wieder ansehen?</translation>
    </message>
    <message>
        <source>Currently Blocked</source>
        <translation>Derzeit blockiert</translation>
    </message>
    <message>
        <source>Reading CODEOWNERS and git blame…</source>
        <translation>CODEOWNERS und git blame werden gelesen…</translation>
    </message>
    <message>
        <source>Rejoin</source>
        <translation>Wieder anfügen</translation>
    </message>
    <message>
        <source>Split</source>
        <translation>Abtrennen</translation>
    </message>
    <message numerus="yes">
        <source>When should someone look at the %n blocked finding(s) again?</source>
        <translation>
            <numerusform>Wann soll sich jemand %n blockierten Befund wieder ansehen?</numerusform>
            <numerusform>Wann soll sich jemand die %n blockierten Befunde wieder ansehen?</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Accepted %n suggestion(s). Press Ctrl+Z to undo.</source>
        <translation>
            <numerusform>%n Vorschlag übernommen. Strg+Z macht es rückgängig.</numerusform>
            <numerusform>%n Vorschläge übernommen. Strg+Z macht es rückgängig.</numerusform>
        </translation>
    </message>
    <message>
        <source>CODEOWNERS and git blame suggest no owner for the selected unowned findings.</source>
        <translation>CODEOWNERS und git blame schlagen für die ausgewählten unvergebenen Befunde niemanden vor.</translation>
    </message>
    <message numerus="yes">
        <source>Assigned an owner to %n finding(s). Press Ctrl+Z to undo.</source>
        <translation>
            <numerusform>Für %n Befund Zuständige zugewiesen. Strg+Z macht es rückgängig.</numerusform>
            <numerusform>Für %n Befunde Zuständige zugewiesen. Strg+Z macht es rückgängig.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>portside::ValidationTab</name>
    <message>
        <source>Validation matrix</source>
        <translation>Validierungsmatrix</translation>
    </message>
    <message>
        <source>&amp;Add Workload…</source>
        <translation>&amp;Workload hinzufügen…</translation>
    </message>
    <message>
        <source>E&amp;dit…</source>
        <translation>B&amp;earbeiten…</translation>
    </message>
    <message>
        <source>&amp;Compare Arrays…</source>
        <translation>Arrays &amp;vergleichen…</translation>
    </message>
    <message>
        <source>Validation</source>
        <translation>Validierung</translation>
    </message>
    <message>
        <source>Evidence</source>
        <translation>Nachweise</translation>
    </message>
    <message>
        <source>Add each workload that the port must run. Then fill each cell with tests, an array comparison or a stated result.</source>
        <translation>Fügen Sie jeden Workload hinzu, den die Portierung ausführen muss. Füllen Sie dann jede Zelle mit Tests, einem Array-Vergleich oder einem angegebenen Ergebnis.</translation>
    </message>
</context>
<context>
    <name>portside::ViewMenu</name>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Ansicht</translation>
    </message>
    <message>
        <source>&amp;Larger Code</source>
        <translation>Code ver&amp;größern</translation>
    </message>
    <message>
        <source>&amp;Smaller Code</source>
        <translation>Code ver&amp;kleinern</translation>
    </message>
    <message>
        <source>&amp;Reset Layout</source>
        <translation>&amp;Layout zurücksetzen</translation>
    </message>
    <message>
        <source>&amp;Theme</source>
        <translation>&amp;Design</translation>
    </message>
    <message>
        <source>&amp;Default Code Size</source>
        <translation>&amp;Normale Codegröße</translation>
    </message>
</context>
<context>
    <name>portside::Vocabulary</name>
    <message>
        <source>parsed</source>
        <translation>geparst</translation>
    </message>
    <message>
        <source>partial</source>
        <translation>partiell</translation>
    </message>
    <message>
        <source>lexical</source>
        <translation>lexikalisch</translation>
    </message>
    <message>
        <source>failed</source>
        <translation>fehlgeschlagen</translation>
    </message>
    <message>
        <source>excluded</source>
        <translation>ausgeschlossen</translation>
    </message>
    <message>
        <source>ast</source>
        <translation>AST</translation>
    </message>
    <message>
        <source>compiler</source>
        <translation>Compiler</translation>
    </message>
    <message>
        <source>manual</source>
        <translation>manuell</translation>
    </message>
    <message>
        <source>source</source>
        <translation>Quelle</translation>
    </message>
    <message>
        <source>notebook</source>
        <translation>Notebook</translation>
    </message>
    <message>
        <source>packages</source>
        <translation>Pakete</translation>
    </message>
    <message>
        <source>shell</source>
        <translation>Shell</translation>
    </message>
    <message>
        <source>container</source>
        <translation>Container</translation>
    </message>
    <message>
        <source>configuration</source>
        <translation>Konfiguration</translation>
    </message>
    <message>
        <source>binary</source>
        <translation>Binärdatei</translation>
    </message>
    <message>
        <source>generated</source>
        <translation>generiert</translation>
    </message>
    <message>
        <source>vendored</source>
        <translation>Fremdcode</translation>
    </message>
    <message>
        <source>run-time-compiled</source>
        <translation>zur Laufzeit kompiliert</translation>
    </message>
    <message>
        <source>binary-only</source>
        <translation>nur binär</translation>
    </message>
    <message>
        <source>missing</source>
        <translation>fehlt</translation>
    </message>
    <message>
        <source>unbuilt</source>
        <translation>nicht gebaut</translation>
    </message>
    <message>
        <source>unreadable</source>
        <translation>nicht lesbar</translation>
    </message>
    <message>
        <source>gap</source>
        <translation>Lücke</translation>
    </message>
    <message>
        <source>candidate</source>
        <translation>Kandidat</translation>
    </message>
    <message>
        <source>differs</source>
        <translation>weicht ab</translation>
    </message>
    <message>
        <source>renamed</source>
        <translation>umbenannt</translation>
    </message>
    <message>
        <source>same name</source>
        <translation>gleicher Name</translation>
    </message>
    <message>
        <source>syntax and APIs</source>
        <translation>Syntax und APIs</translation>
    </message>
    <message>
        <source>dependencies</source>
        <translation>Abhängigkeiten</translation>
    </message>
    <message>
        <source>build and toolchain</source>
        <translation>Build und Toolchain</translation>
    </message>
    <message>
        <source>numerical and performance behaviour</source>
        <translation>Numerik und Leistungsverhalten</translation>
    </message>
    <message>
        <source>deployment and operations</source>
        <translation>Deployment und Betrieb</translation>
    </message>
    <message>
        <source>unclassified</source>
        <translation>unklassifiziert</translation>
    </message>
    <message>
        <source>auto-translated</source>
        <translation>automatisch übersetzt</translation>
    </message>
    <message>
        <source>translated with warnings</source>
        <translation>mit Warnungen übersetzt</translation>
    </message>
    <message>
        <source>manually portable</source>
        <translation>manuell portierbar</translation>
    </message>
    <message>
        <source>substitute library/API</source>
        <translation>Bibliothek/API ersetzen</translation>
    </message>
    <message>
        <source>redesign</source>
        <translation>Neuentwurf</translation>
    </message>
    <message>
        <source>currently blocked</source>
        <translation>derzeit blockiert</translation>
    </message>
    <message>
        <source>open</source>
        <translation>offen</translation>
    </message>
    <message>
        <source>in progress</source>
        <translation>in Arbeit</translation>
    </message>
    <message>
        <source>closed</source>
        <translation>geschlossen</translation>
    </message>
    <message>
        <source>accepted risk</source>
        <translation>akzeptiertes Risiko</translation>
    </message>
    <message>
        <source>false positive</source>
        <translation>Fehlalarm</translation>
    </message>
    <message>
        <source>new</source>
        <translation>neu</translation>
    </message>
    <message>
        <source>present</source>
        <translation>vorhanden</translation>
    </message>
    <message>
        <source>changed</source>
        <translation>geändert</translation>
    </message>
    <message>
        <source>gone</source>
        <translation>entfallen</translation>
    </message>
    <message>
        <source>not examined</source>
        <translation>nicht untersucht</translation>
    </message>
    <message>
        <source>unassessed</source>
        <translation>unbewertet</translation>
    </message>
    <message>
        <source>low</source>
        <translation>niedrig</translation>
    </message>
    <message>
        <source>medium</source>
        <translation>mittel</translation>
    </message>
    <message>
        <source>high</source>
        <translation>hoch</translation>
    </message>
    <message>
        <source>critical</source>
        <translation>kritisch</translation>
    </message>
    <message>
        <source>silently wrong</source>
        <translation>unbemerkt falsch</translation>
    </message>
    <message>
        <source>does not build</source>
        <translation>baut nicht</translation>
    </message>
    <message>
        <source>fails at run time</source>
        <translation>Laufzeitfehler</translation>
    </message>
    <message>
        <source>slower</source>
        <translation>langsamer</translation>
    </message>
    <message>
        <source>needs confirming</source>
        <translation>zu bestätigen</translation>
    </message>
    <message>
        <source>converted</source>
        <translation>konvertiert</translation>
    </message>
    <message>
        <source>warnings</source>
        <translation>Warnungen</translation>
    </message>
    <message>
        <source>unsupported</source>
        <translation>nicht unterstützt</translation>
    </message>
    <message>
        <source>not run</source>
        <translation>nicht ausgeführt</translation>
    </message>
    <message>
        <source>not captured</source>
        <translation>nicht erfasst</translation>
    </message>
    <message>
        <source>not scannable</source>
        <translation>nicht scanbar</translation>
    </message>
    <message>
        <source>none</source>
        <translation>keine</translation>
    </message>
    <message>
        <source>accepted</source>
        <translation>angenommen</translation>
    </message>
    <message>
        <source>all</source>
        <translation>alle</translation>
    </message>
    <message>
        <source>compile</source>
        <translation>Kompilierung</translation>
    </message>
    <message>
        <source>test</source>
        <translation>Test</translation>
    </message>
    <message>
        <source>benchmark</source>
        <translation>Benchmark</translation>
    </message>
    <message>
        <source>translator</source>
        <translation>Übersetzer</translation>
    </message>
    <message>
        <source>runtime</source>
        <translation>Runtime</translation>
    </message>
    <message>
        <source>libraries</source>
        <translation>Bibliotheken</translation>
    </message>
    <message>
        <source>framework</source>
        <translation>Framework</translation>
    </message>
    <message>
        <source>kernel</source>
        <translation>Kernel</translation>
    </message>
    <message>
        <source>driver</source>
        <translation>Treiber</translation>
    </message>
    <message>
        <source>firmware</source>
        <translation>Firmware</translation>
    </message>
    <message>
        <source>image digest</source>
        <translation>Image-Digest</translation>
    </message>
    <message>
        <source>passed</source>
        <translation>bestanden</translation>
    </message>
    <message>
        <source>wavefront slots</source>
        <translation>Wavefront-Slots</translation>
    </message>
    <message>
        <source>barriers</source>
        <translation>Barrieren</translation>
    </message>
    <message>
        <source>block size</source>
        <translation>Blockgröße</translation>
    </message>
    <message>
        <source>still present</source>
        <translation>noch vorhanden</translation>
    </message>
    <message>
        <source>fixed in the port</source>
        <translation>in der Portierung behoben</translation>
    </message>
    <message>
        <source>hard-coded for one vendor</source>
        <translation>fest für einen Anbieter codiert</translation>
    </message>
    <message>
        <source>parameterised</source>
        <translation>parametrisiert</translation>
    </message>
    <message>
        <source>builds for both</source>
        <translation>baut für beide</translation>
    </message>
    <message>
        <source>tuned and measured on both</source>
        <translation>auf beiden optimiert und gemessen</translation>
    </message>
    <message>
        <source>unknown</source>
        <translation>unbekannt</translation>
    </message>
    <message>
        <source>unstated</source>
        <translation>nicht angegeben</translation>
    </message>
    <message>
        <source>program</source>
        <translation>Programm</translation>
    </message>
    <message>
        <source>service</source>
        <translation>Dienst</translation>
    </message>
    <message>
        <source>GPU</source>
        <translation>GPU</translation>
    </message>
    <message>
        <source>vendor</source>
        <translation>Anbieter</translation>
    </message>
    <message>
        <source>stack</source>
        <translation>Stack</translation>
    </message>
    <message>
        <source>commit</source>
        <translation>Commit</translation>
    </message>
    <message>
        <source>date</source>
        <translation>Datum</translation>
    </message>
    <message>
        <source>scope</source>
        <translation>Messumfang</translation>
    </message>
    <message>
        <source>workload</source>
        <translation>Workload</translation>
    </message>
    <message>
        <source>shapes</source>
        <translation>Shapes</translation>
    </message>
    <message>
        <source>batch size</source>
        <translation>Batchgröße</translation>
    </message>
    <message>
        <source>precision</source>
        <translation>Präzision</translation>
    </message>
    <message>
        <source>concurrency</source>
        <translation>Parallelität</translation>
    </message>
    <message>
        <source>accuracy condition</source>
        <translation>Genauigkeitsbedingung</translation>
    </message>
    <message>
        <source>accuracy result</source>
        <translation>Genauigkeitsergebnis</translation>
    </message>
    <message>
        <source>tuning</source>
        <translation>Tuning</translation>
    </message>
    <message>
        <source>tuning cost</source>
        <translation>Tuning-Aufwand</translation>
    </message>
    <message>
        <source>placement</source>
        <translation>Platzierung</translation>
    </message>
    <message>
        <source>memory use</source>
        <translation>Speicherbedarf</translation>
    </message>
    <message>
        <source>start-up time</source>
        <translation>Anlaufzeit</translation>
    </message>
    <message>
        <source>compile time</source>
        <translation>Kompilierzeit</translation>
    </message>
    <message>
        <source>faster</source>
        <translation>schneller</translation>
    </message>
    <message>
        <source>within noise</source>
        <translation>im Rauschen</translation>
    </message>
    <message>
        <source>inconclusive</source>
        <translation>nicht eindeutig</translation>
    </message>
    <message>
        <source>not comparable</source>
        <translation>nicht vergleichbar</translation>
    </message>
    <message>
        <source>unpaired</source>
        <translation>ungepaart</translation>
    </message>
    <message>
        <source>not met</source>
        <translation>nicht erfüllt</translation>
    </message>
    <message>
        <source>no evidence</source>
        <translation>kein Nachweis</translation>
    </message>
    <message>
        <source>met</source>
        <translation>erfüllt</translation>
    </message>
    <message>
        <source>not applicable</source>
        <translation>nicht zutreffend</translation>
    </message>
    <message>
        <source>skipped</source>
        <translation>übersprungen</translation>
    </message>
    <message>
        <source>disabled</source>
        <translation>deaktiviert</translation>
    </message>
    <message>
        <source>functional results</source>
        <translation>funktionale Ergebnisse</translation>
    </message>
    <message>
        <source>tolerance</source>
        <translation>Toleranz</translation>
    </message>
    <message>
        <source>determinism</source>
        <translation>Determinismus</translation>
    </message>
    <message>
        <source>memory behaviour</source>
        <translation>Speicherverhalten</translation>
    </message>
    <message>
        <source>streams and synchronisation</source>
        <translation>Streams und Synchronisation</translation>
    </message>
    <message>
        <source>collectives</source>
        <translation>Collectives</translation>
    </message>
    <message>
        <source>failure handling</source>
        <translation>Fehlerbehandlung</translation>
    </message>
    <message>
        <source>regression coverage</source>
        <translation>Regressionsabdeckung</translation>
    </message>
    <message>
        <source>offered</source>
        <translation>angeboten</translation>
    </message>
    <message>
        <source>rejected</source>
        <translation>abgelehnt</translation>
    </message>
    <message>
        <source>stale</source>
        <translation>veraltet</translation>
    </message>
    <message>
        <source>me</source>
        <translation>ich</translation>
    </message>
    <message>
        <source>pending</source>
        <translation>ausstehend</translation>
    </message>
    <message>
        <source>resolved</source>
        <translation>erledigt</translation>
    </message>
    <message>
        <source>reopened</source>
        <translation>wieder geöffnet</translation>
    </message>
    <message>
        <source>conflict</source>
        <translation>Konflikt</translation>
    </message>
    <message>
        <source>doubtful</source>
        <translation>zweifelhaft</translation>
    </message>
    <message>
        <source>acceptance</source>
        <translation>Abnahme</translation>
    </message>
    <message>
        <source>blocker</source>
        <translation>Blocker</translation>
    </message>
    <message>
        <source>evidenced</source>
        <translation>mit Nachweis</translation>
    </message>
    <message>
        <source>same</source>
        <translation>gleich</translation>
    </message>
    <message>
        <source>hangs</source>
        <translation>hängt</translation>
    </message>
    <message>
        <source>traps</source>
        <translation>bricht ab</translation>
    </message>
    <message>
        <source>confirmed</source>
        <translation>bestätigt</translation>
    </message>
    <message>
        <source>closable</source>
        <translation>schließbar</translation>
    </message>
    <message>
        <source>database</source>
        <translation>Datenbank</translation>
    </message>
    <message>
        <source>build files</source>
        <translation>Build-Dateien</translation>
    </message>
    <message>
        <source>guessed</source>
        <translation>geraten</translation>
    </message>
    <message>
        <source>built</source>
        <translation>gebaut</translation>
    </message>
    <message>
        <source>not built</source>
        <translation>nicht gebaut</translation>
    </message>
    <message>
        <source>installed</source>
        <translation>installiert</translation>
    </message>
    <message>
        <source>stand-in</source>
        <translation>Ersatz</translation>
    </message>
    <message>
        <source>handled</source>
        <translation>behandelt</translation>
    </message>
    <message>
        <source>yes</source>
        <translation>ja</translation>
    </message>
    <message>
        <source>no</source>
        <translation>nein</translation>
    </message>
    <message>
        <source>any</source>
        <translation>beliebig</translation>
    </message>
</context>
<context>
    <name>portside::WelcomePage</name>
    <message>
        <source>Move CUDA code to ROCm, with evidence for every step.</source>
        <translation>CUDA-Code nach ROCm portieren, mit Nachweisen für jeden Schritt.</translation>
    </message>
    <message>
        <source>Recent projects</source>
        <translation>Zuletzt geöffnete Projekte</translation>
    </message>
    <message>
        <source>Projects that you open will be listed here</source>
        <translation>Projekte, die Sie öffnen, werden hier aufgeführt</translation>
    </message>
</context>
<context>
    <name>portside::WhatIf</name>
    <message>
        <source>unknown</source>
        <translation>unbekannt</translation>
    </message>
    <message>
        <source>&amp;What if: threads</source>
        <translation>Was wäre, wenn: Thread&amp;s</translation>
    </message>
    <message>
        <source>&amp;LDS bytes</source>
        <translation>&amp;LDS-Bytes</translation>
    </message>
    <message>
        <source>V&amp;GPRs</source>
        <translation>V&amp;GPRs</translation>
    </message>
    <message>
        <source>Threads per block</source>
        <translation>Threads pro Block</translation>
    </message>
    <message>
        <source>LDS per block, KiB</source>
        <translation>LDS pro Block, KiB</translation>
    </message>
    <message>
        <source>Wavefronts per WGP</source>
        <translation>Wavefronts pro WGP</translation>
    </message>
    <message>
        <source>Wavefronts per CU</source>
        <translation>Wavefronts pro CU</translation>
    </message>
    <message numerus="yes">
        <source>%1: %n workgroup(s), filling %2 of %3 wavefront slots. Limited by: %4.</source>
        <translation>
            <numerusform>%1: %n Workgroup belegt %2 von %3 Wavefront-Slots. Begrenzt durch: %4.</numerusform>
            <numerusform>%1: %n Workgroups belegen %2 von %3 Wavefront-Slots. Begrenzt durch: %4.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>portside::Workspace</name>
    <message>
        <source>View · %1</source>
        <translation>Ansicht · %1</translation>
    </message>
    <message>
        <source>&amp;Sync</source>
        <translation>&amp;Synchronisieren</translation>
    </message>
    <message>
        <source>&amp;Owners…</source>
        <translation>&amp;Zuständige…</translation>
    </message>
    <message>
        <source>Sync with Another &amp;Folder…</source>
        <translation>Mit anderem &amp;Ordner synchronisieren…</translation>
    </message>
    <message>
        <source>S&amp;ettle Conflicts and Doubtful Matches…</source>
        <translation>&amp;Konflikte und unsichere Zuordnungen klären…</translation>
    </message>
    <message>
        <source>&amp;Compare Scans…</source>
        <translation>Scans &amp;vergleichen…</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Review</translation>
    </message>
    <message>
        <source>Coverage</source>
        <translation>Abdeckung</translation>
    </message>
    <message>
        <source>Dependencies</source>
        <translation>Abhängigkeiten</translation>
    </message>
    <message>
        <source>Kernels</source>
        <translation>Kernel</translation>
    </message>
    <message>
        <source>Overview</source>
        <translation>Übersicht</translation>
    </message>
    <message>
        <source>Benchmarks</source>
        <translation>Benchmarks</translation>
    </message>
    <message>
        <source>Evidence</source>
        <translation>Nachweise</translation>
    </message>
    <message>
        <source>Choose the Team&apos;s Sync Folder</source>
        <translation>Sync-Ordner des Teams wählen</translation>
    </message>
    <message>
        <source>Commit %1 to share your decisions.</source>
        <translation>Committen Sie %1, um Ihre Entscheidungen zu teilen.</translation>
    </message>
    <message numerus="yes">
        <source>%n conflict(s) to settle (Ctrl+J).</source>
        <translation>
            <numerusform>%n Konflikt zu klären (Strg+J).</numerusform>
            <numerusform>%n Konflikte zu klären (Strg+J).</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Your scan lacks %n finding(s) with decisions.</source>
        <translation>
            <numerusform>In Ihrem Scan fehlt %n Befund mit Entscheidungen.</numerusform>
            <numerusform>In Ihrem Scan fehlen %n Befunde mit Entscheidungen.</numerusform>
        </translation>
    </message>
    <message>
        <source>&amp;Pinned Versions…</source>
        <translation>&amp;Fixierte Versionen…</translation>
    </message>
    <message>
        <source>Pinned versions</source>
        <translation>Fixierte Versionen</translation>
    </message>
</context>
</TS>
