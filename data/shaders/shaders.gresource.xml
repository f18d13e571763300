<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/oddtown/shaders">
    <file>decal.frag</file>
    <file>decal.vert</file>
    <file>haze.glsl</file>
    <file>panel.frag</file>
    <file>panel.vert</file>
    <file>sign.frag</file>
    <file>sky.frag</file>
    <file>sky.vert</file>
    <file>world.frag</file>
    <file>world.vert</file>
  </gresource>
</gresources>
