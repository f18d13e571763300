<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/oddtown/Editor/lanes">
    <file>lane-inspector.ui</file>
    <file>lane-outline.ui</file>
    <file>outline-row.ui</file>
    <file>rebuild.ui</file>
  </gresource>
  <gresource prefix="/org/oddtown/Editor/icons/scalable/actions">
    <file alias="odd-base-symbolic.svg">icons/odd-base-symbolic.svg</file>
    <file alias="odd-factory-symbolic.svg">icons/odd-factory-symbolic.svg</file>
    <file alias="odd-lane-symbolic.svg">icons/odd-lane-symbolic.svg</file>
    <file alias="odd-road-symbolic.svg">icons/odd-road-symbolic.svg</file>
    <file alias="odd-tower-symbolic.svg">icons/odd-tower-symbolic.svg</file>
  </gresource>
</gresources>
