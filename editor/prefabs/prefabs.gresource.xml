<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/oddtown/Editor/prefabs">
    <file>prefab-list.ui</file>
  </gresource>
  <gresource prefix="/org/oddtown/Editor/icons/scalable/actions">
    <file>odd-prefabs-symbolic.svg</file>
  </gresource>
</gresources>
