<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/oddtown/Editor/lanes">
    <file>cell-panel.ui</file>
    <file>lane-inspector.ui</file>
    <file>lane-outline.ui</file>
    <file>outline-row.ui</file>
    <file>rebuild.ui</file>
    <file>resize-dialog.ui</file>
  </gresource>
  <gresource prefix="/org/oddtown/Editor/icons/scalable/actions">
    <file alias="odd-base-symbolic.svg">icons/odd-base-symbolic.svg</file>
    <file alias="odd-cells-add-symbolic.svg">icons/odd-cells-add-symbolic.svg</file>
    <file alias="odd-cells-box-symbolic.svg">icons/odd-cells-box-symbolic.svg</file>
    <file alias="odd-cells-intersect-symbolic.svg">icons/odd-cells-intersect-symbolic.svg</file>
    <file alias="odd-cells-replace-symbolic.svg">icons/odd-cells-replace-symbolic.svg</file>
    <file alias="odd-cells-same-symbolic.svg">icons/odd-cells-same-symbolic.svg</file>
    <file alias="odd-cells-subtract-symbolic.svg">icons/odd-cells-subtract-symbolic.svg</file>
    <file alias="odd-cells-wand-symbolic.svg">icons/odd-cells-wand-symbolic.svg</file>
    <file alias="odd-factory-symbolic.svg">icons/odd-factory-symbolic.svg</file>
    <file alias="odd-lane-symbolic.svg">icons/odd-lane-symbolic.svg</file>
    <file alias="odd-road-symbolic.svg">icons/odd-road-symbolic.svg</file>
    <file alias="odd-tower-symbolic.svg">icons/odd-tower-symbolic.svg</file>
  </gresource>
</gresources>
