<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/oddtown/Editor">
    <file>style.css</file>
  </gresource>
  <gresource prefix="/org/oddtown/Editor/icons/scalable/apps">
    <file alias="org.oddtown.Editor.svg">icons/org.oddtown.Editor.svg</file>
  </gresource>
</gresources>
