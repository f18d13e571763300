<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/oddtown/Editor/tracing">
    <file>tracing-bar.ui</file>
  </gresource>
  <gresource prefix="/org/oddtown/Editor/icons/scalable/actions">
    <file>odd-tracing-symbolic.svg</file>
    <file>odd-ruler-symbolic.svg</file>
  </gresource>
</gresources>
