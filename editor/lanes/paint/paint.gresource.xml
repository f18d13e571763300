<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/oddtown/Editor/paint">
    <file>layer-panel.ui</file>
    <file>layer-row.ui</file>
    <file>sheet-dialog.ui</file>
    <file>tileset-name.ui</file>
    <file>tileset-panel.ui</file>
    <file>tool-options.ui</file>
  </gresource>
  <gresource prefix="/org/oddtown/Editor/icons/scalable/actions">
    <file alias="odd-brush-symbolic.svg">icons/odd-brush-symbolic.svg</file>
    <file alias="odd-eraser-symbolic.svg">icons/odd-eraser-symbolic.svg</file>
    <file alias="odd-fill-symbolic.svg">icons/odd-fill-symbolic.svg</file>
    <file alias="odd-objects-symbolic.svg">icons/odd-objects-symbolic.svg</file>
    <file alias="odd-rectangle-symbolic.svg">icons/odd-rectangle-symbolic.svg</file>
    <file alias="odd-terrain-symbolic.svg">icons/odd-terrain-symbolic.svg</file>
  </gresource>
</gresources>
