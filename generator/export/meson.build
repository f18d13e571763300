export_sources = files(
  'description.c',
  'export.c',
  'glb.c',
  'gltf.c',
  'graph-syntax.c',
  'graphs.c',
  'markup.c',
  'placement.c',
  'quarter-tiles.c',
  'quarter-tmx.c',
)
export_libraries = [generator_dep, mesh_dep, png_dep, tmx_dep]

export_dep = declare_dependency(
  link_with: static_library('odd-export', export_sources, dependencies: export_libraries),
  dependencies: export_libraries,
)
