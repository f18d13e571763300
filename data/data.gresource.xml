<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/oddtown/data">
    <file>report.css</file>
    <file>rules/agents/aggressive.json</file>
    <file>rules/agents/balanced.json</file>
    <file>rules/agents/defensive.json</file>
    <file>rules/agents/economic.json</file>
    <file>rules/content.xml</file>
    <file>rules/guns.xml</file>
    <file>rules/lane-rules.json</file>
    <file>rules/town-rules.xml</file>
    <file>rules/units.json</file>
    <file>rules/upgrades.json</file>
    <file>styles/canals.json</file>
    <file>styles/downtown.json</file>
    <file>styles/harbour.json</file>
    <file>styles/industrial.json</file>
    <file>styles/old-town.json</file>
    <file>styles/park.json</file>
    <file>styles/suburb.json</file>
    <file>tiles/oddtown-terrain.png</file>
    <file>tiles/oddtown-terrain.tsx</file>
  </gresource>
</gresources>
