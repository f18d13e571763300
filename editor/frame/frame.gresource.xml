<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/oddtown/Editor/frame">
    <file>notice.ui</file>
    <file>page.ui</file>
    <file>problem-list.ui</file>
    <file>problem-row.ui</file>
  </gresource>
</gresources>
