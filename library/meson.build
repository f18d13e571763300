library_sources = files(
  'arena.c',
  'batch.c',
  'bridge.c',
  'export-town.c',
  'generate-quarter.c',
  'generate-town.c',
  'import-town.c',
  'lane-map.c',
  'match.c',
  'mesh.c',
  'objects.c',
  'problems.c',
  'regenerate-town.c',
  'route.c',
  'town.c',
)

# The version is that of the interface. Its middle number rises with each addition.
liboddtown = shared_library('oddtown', library_sources,
  version: '1.3.0',
  dependencies: [export_dep, games_dep, generator_dep, import_dep, lane_generator_dep, mesh_dep],
  link_args: [
    '-Wl,--version-script=' + meson.current_source_dir() / 'oddtown.map',
    # GLib keeps pointers to its static strings, so it must outlive a dlclose().
    '-Wl,-z,nodelete',
  ],
  link_depends: 'oddtown.map',
  install: true,
  install_tag: 'library',
)
install_headers('include/oddtown.h', 'include/oddtown-match.h')
import('pkgconfig').generate(liboddtown,
  description: 'Generates, loads, saves and plays the towns and lane maps of Oddtown')

library_dep = declare_dependency(
  link_with: liboddtown,
  include_directories: 'include',
)
meson.override_dependency('oddtown', library_dep)
