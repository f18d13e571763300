<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/oddtown/Editor/new-map">
    <file>candidate-card.ui</file>
    <file>candidate-grid.ui</file>
    <file>empty-lane-form.ui</file>
    <file>extract-map.ui</file>
    <file>extract-panel.ui</file>
    <file>file-row.ui</file>
    <file>import-report.ui</file>
    <file>new-map-dialog.ui</file>
    <file>place-form.ui</file>
    <file>recipe-form.ui</file>
  </gresource>
  <gresource prefix="/org/oddtown/Editor/icons/scalable/actions">
    <file>odd-place-symbolic.svg</file>
  </gresource>
</gresources>
