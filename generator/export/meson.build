export_sources = files(
  'collision.c',
  'compression.cpp',
  'description.c',
  'export.c',
  'glb-part.c',
  'glb.c',
  'gltf.c',
  'graph-syntax.c',
  'graphs.c',
  'instancing.c',
  'markup.c',
  'material.c',
  'placement.c',
  'quarter-scene.c',
  'quarter-tiles.c',
  'quarter-tmx.c',
  'scene-mesh.c',
)
export_libraries = [generator_dep, mesh_dep, png_dep, tmx_dep, draco_dep]

export_dep = declare_dependency(
  link_with: static_library('odd-export', export_sources, dependencies: export_libraries),
  dependencies: export_libraries,
)
