fair_sources = files(
  'candidate.c',
  'estimate.c',
  'lane-candidates.c',
  'search.c',
  'town-candidates.c',
)

fair_dep = declare_dependency(
  link_with: static_library('odd-fair', fair_sources, dependencies: games_dep),
  dependencies: games_dep,
)
