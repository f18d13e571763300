<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/oddtown/Editor/window">
    <file>palette.ui</file>
    <file>window.ui</file>
  </gresource>
</gresources>
