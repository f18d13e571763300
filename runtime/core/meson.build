core_sources = files(
  'controller.c',
  'notes.c',
  'setup.c',
  'state-json.c',
  'state.c',
)

core_dep = declare_dependency(
  link_with: static_library('odd-core', core_sources, dependencies: [rules_dep, balance_dep]),
  dependencies: [rules_dep, balance_dep],
)
