<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/oddtown/Editor/files">
    <file>file-banner.ui</file>
    <file>recovery-offer.ui</file>
  </gresource>
</gresources>
