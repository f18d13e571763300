<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/oddtown/Editor/new-map">
    <file>candidate-card.ui</file>
    <file>candidate-grid.ui</file>
    <file>empty-lane-form.ui</file>
    <file>file-row.ui</file>
    <file>new-map-dialog.ui</file>
    <file>recipe-form.ui</file>
  </gresource>
</gresources>
