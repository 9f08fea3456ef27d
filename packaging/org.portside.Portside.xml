<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-portside-project">
    <comment>Portside project</comment>
    <comment xml:lang="de">Portside-Projekt</comment>
    <comment xml:lang="zh_CN">Portside 项目</comment>
    <sub-class-of type="application/vnd.sqlite3"/>
    <icon name="org.portside.Portside"/>
    <glob pattern="*.portside"/>
  </mime-type>
</mime-info>
