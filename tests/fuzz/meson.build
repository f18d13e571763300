fuzz_targets = {
  'answer': games_dep,
  'graphml': generator_dep,
  'model': models_dep,
  'osm': import_dep,
  'pack': pack_dep,
  'replay': games_dep,
  'rules': games_dep,
  'save': games_dep,
  'tmx': lanes_dep,
  'town': town_dep,
}

# Any build compiles them, so that they keep up with the code.
foreach name, dependency : fuzz_targets
  if get_option('fuzz')
    executable('fuzz-' + name, 'fuzz-' + name + '.c', dependencies: dependency,
      link_args: '-fsanitize=fuzzer')
  else
    static_library('fuzz-' + name, 'fuzz-' + name + '.c', dependencies: dependency)
  endif
endforeach
