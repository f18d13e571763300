<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/oddtown/shaders">
    <file>cast.frag</file>
    <file>decal.frag</file>
    <file>decal.vert</file>
    <file>grain.glsl</file>
    <file>ground.frag</file>
    <file>haze.glsl</file>
    <file>panel.frag</file>
    <file>panel.vert</file>
    <file>shadow-map.frag</file>
    <file>shadow-map.vert</file>
    <file>sign.frag</file>
    <file>sky.frag</file>
    <file>sky.vert</file>
    <file>solid.frag</file>
    <file>sunlight.glsl</file>
    <file>water.frag</file>
    <file>world.frag</file>
    <file>world.vert</file>
  </gresource>
</gresources>
