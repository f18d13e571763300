<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/oddtown/Editor/town/quarter">
    <file>inspector.ui</file>
    <file>outline.ui</file>
  </gresource>
</gresources>
