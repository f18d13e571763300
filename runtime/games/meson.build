games_sources = files(
  'games.c',
  'lane-encoding.c',
  'lane-protocol.c',
  'lane-survey.c',
  'lanes.c',
  'town-encoding.c',
  'town-protocol.c',
  'town-survey.c',
  'town.c',
)

games_dep = declare_dependency(
  link_with: static_library('odd-games', games_sources, dependencies: [match_dep, ai_dep]),
  dependencies: [match_dep, ai_dep],
)
