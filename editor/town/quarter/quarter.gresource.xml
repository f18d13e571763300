<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/oddtown/Editor/town/quarter">
    <file>inspector.ui</file>
    <file>outline.ui</file>
    <file>tool-options.ui</file>
  </gresource>
</gresources>
