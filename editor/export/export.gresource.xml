<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/oddtown/Editor/export">
    <file>export-as.ui</file>
  </gresource>
</gresources>
