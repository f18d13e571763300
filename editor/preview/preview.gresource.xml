<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/oddtown/Editor/preview">
    <file>preview.ui</file>
  </gresource>
  <gresource prefix="/org/oddtown/Editor/icons/scalable/actions">
    <file>odd-preview-symbolic.svg</file>
    <file>odd-raised-symbolic.svg</file>
  </gresource>
</gresources>
