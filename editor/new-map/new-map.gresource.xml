<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/oddtown/Editor/new-map">
    <file>new-town-dialog.ui</file>
  </gresource>
</gresources>
