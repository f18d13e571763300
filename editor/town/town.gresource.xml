<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/oddtown/Editor/town">
    <file>quarter-list.ui</file>
    <file>quarter-row.ui</file>
  </gresource>
  <gresource prefix="/org/oddtown/Editor/icons/scalable/actions">
    <file alias="odd-point-symbolic.svg">icons/odd-point-symbolic.svg</file>
    <file alias="odd-area-symbolic.svg">icons/odd-area-symbolic.svg</file>
    <file alias="odd-door-symbolic.svg">icons/odd-door-symbolic.svg</file>
    <file alias="odd-cut-symbolic.svg">icons/odd-cut-symbolic.svg</file>
    <file alias="odd-split-symbolic.svg">icons/odd-split-symbolic.svg</file>
    <file alias="odd-rectangle-symbolic.svg">icons/odd-rectangle-symbolic.svg</file>
    <file alias="odd-circle-symbolic.svg">icons/odd-circle-symbolic.svg</file>
    <file alias="odd-polygon-symbolic.svg">icons/odd-polygon-symbolic.svg</file>
    <file alias="odd-curve-symbolic.svg">icons/odd-curve-symbolic.svg</file>
    <file alias="odd-snap-point-symbolic.svg">icons/odd-snap-point-symbolic.svg</file>
    <file alias="odd-snap-side-symbolic.svg">icons/odd-snap-side-symbolic.svg</file>
    <file alias="odd-snap-angle-symbolic.svg">icons/odd-snap-angle-symbolic.svg</file>
    <file alias="odd-junction-symbolic.svg">icons/odd-junction-symbolic.svg</file>
    <file alias="odd-arrange-symbolic.svg">icons/odd-arrange-symbolic.svg</file>
    <file alias="odd-building-symbolic.svg">icons/odd-building-symbolic.svg</file>
    <file alias="odd-edge-symbolic.svg">icons/odd-edge-symbolic.svg</file>
    <file alias="odd-empty-symbolic.svg">icons/odd-empty-symbolic.svg</file>
    <file alias="odd-fence-symbolic.svg">icons/odd-fence-symbolic.svg</file>
    <file alias="odd-graph-symbolic.svg">icons/odd-graph-symbolic.svg</file>
    <file alias="odd-mirror-symbolic.svg">icons/odd-mirror-symbolic.svg</file>
    <file alias="odd-node-symbolic.svg">icons/odd-node-symbolic.svg</file>
    <file alias="odd-paths-symbolic.svg">icons/odd-paths-symbolic.svg</file>
    <file alias="odd-prop-symbolic.svg">icons/odd-prop-symbolic.svg</file>
    <file alias="odd-grid-symbolic.svg">icons/odd-grid-symbolic.svg</file>
    <file alias="odd-reroll-symbolic.svg">icons/odd-reroll-symbolic.svg</file>
    <file alias="odd-route-symbolic.svg">icons/odd-route-symbolic.svg</file>
    <file alias="odd-snap-symbolic.svg">icons/odd-snap-symbolic.svg</file>
    <file alias="odd-street-symbolic.svg">icons/odd-street-symbolic.svg</file>
    <file alias="odd-select-symbolic.svg">icons/odd-select-symbolic.svg</file>
    <file alias="odd-wall-symbolic.svg">icons/odd-wall-symbolic.svg</file>
  </gresource>
</gresources>
