<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/oddtown/Editor/balance">
    <file>fair-card.ui</file>
    <file>panel.ui</file>
    <file>player-choice.ui</file>
  </gresource>
  <gresource prefix="/org/oddtown/Editor/icons/scalable/actions">
    <file>odd-balance-symbolic.svg</file>
  </gresource>
</gresources>
