<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/oddtown/Editor/pack">
    <file>map-list.ui</file>
    <file>map-row.ui</file>
    <file>pack-form.ui</file>
    <file>rule-bar.ui</file>
    <file>rule-list.ui</file>
  </gresource>
</gresources>
