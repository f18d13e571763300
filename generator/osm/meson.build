osm_sources = files(
  'place.c',
  'projection.c',
)

osm_dep = declare_dependency(
  link_with: static_library('odd-osm', osm_sources, dependencies: town_dep),
  dependencies: town_dep,
)
