ai_sources = files(
  'lanes/commander.c',
  'lanes/forecast.c',
  'lanes/fuzzy.c',
  'lanes/lookahead.c',
  'lanes/minimax.c',
  'lanes/search.c',
  'lanes/skirmish.c',
  'thinker.c',
  'town/baseline.c',
  'town/forecast.c',
  'town/odds.c',
  'town/outlook.c',
  'town/plan.c',
  'town/planner.c',
  'town/search.c',
  'town/state.c',
  'town/ways.c',
)

ai_dep = declare_dependency(
  link_with: static_library('odd-ai', ai_sources, dependencies: [town_game_dep, lane_game_dep]),
  dependencies: [town_game_dep, lane_game_dep],
)
