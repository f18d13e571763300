osm_sources = files(
  'areas.c',
  'buildings.c',
  'chains.c',
  'data.c',
  'extract.c',
  'frame.c',
  'furniture.c',
  'geo-box.c',
  'guesses.c',
  'mapping.c',
  'monuments.c',
  'place.c',
  'projection.c',
  'rings.c',
  'scan-pbf.cpp',
  'scan-xml.c',
  'scan.c',
  'sketch.c',
  'tags.c',
  'ways.c',
)

# libosmium has only headers, and no pkg-config file.
meson.get_compiler('cpp').has_header('osmium/version.hpp', required: true)

osm_needs = [quarter_generator_dep, expat_dep, lz4_dep, zlib_dep]
osm_dep = declare_dependency(
  link_with: static_library('odd-osm', osm_sources,
    # In a damaged file its sums overflow.
    cpp_args: ['-DOSMIUM_WITH_LZ4', '-fwrapv'],
    dependencies: osm_needs,
  ),
  dependencies: osm_needs,
)
