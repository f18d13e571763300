<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/oddtown/Editor/town/graph">
    <file>graph-inspector.ui</file>
    <file>quarter-chooser.ui</file>
  </gresource>
</gresources>
