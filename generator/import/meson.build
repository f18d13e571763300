import_sources = files(
  'access.c',
  'cells.c',
  'changes.c',
  'cut-out.c',
  'district.c',
  'fabric.c',
  'folds.c',
  'import.c',
  'names.c',
  'openings.c',
  'options.c',
  'pockets.c',
  'reach.c',
  'streets.c',
  'style.c',
)

import_dep = declare_dependency(
  link_with: static_library('odd-import', import_sources, dependencies: [generator_dep, osm_dep]),
  dependencies: [generator_dep, osm_dep],
)
