<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/oddtown/Editor/forms">
    <file>form-row.ui</file>
    <file>form-sidebar.ui</file>
    <file>form-view.ui</file>
    <file>new-style.ui</file>
    <file>sample.ui</file>
    <file>town-bar.ui</file>
  </gresource>
</gresources>
