<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>org.portside.Portside</id>
  <name>Portside</name>
  <summary>Move CUDA code to ROCm, with evidence for every step</summary>
  <summary xml:lang="de">CUDA-Code nach ROCm portieren, mit Nachweis für jeden Schritt</summary>
  <summary xml:lang="zh_CN">将 CUDA 代码迁移到 ROCm，每一步都有证据</summary>
  <metadata_license>CC0-1.0</metadata_license>
  <project_license>GPL-3.0-or-later</project_license>
  <description>
    <p>
      Portside loads a CUDA repository, shows CUDA and HIP side by side, and finds the code that compiles for AMD's GPUs
      and is silently wrong. A team classes, owns and closes each finding, plots both vendors' benchmark results, and
      exports the evidence as CSV, JSON, SARIF and PDF.
    </p>
    <p>It needs no GPU and no network, and kernels are simulated in an interpreter. The build files of a repository run only if you ask for that, on a copy.</p>
  </description>
  <launchable type="desktop-id">org.portside.Portside.desktop</launchable>
  <provides>
    <binary>portside</binary>
    <mediatype>application/x-portside-project</mediatype>
  </provides>
  <content_rating type="oars-1.1"/>
</component>
