build_pack = find_program('build-pack.py')
example_packs = []
foreach name : ['first-towns', 'lane-battles', 'strange-towns']
  example_packs += custom_target(
    input: name + '.json',
    output: name + '.oddpack',
    command: [build_pack, oddtown_exe, '@INPUT@', '@OUTPUT@'],
    depend_files: 'maps/hookhaven.town.json',
    install: true,
    install_dir: examples_dir,
  )
endforeach
alias_target('examples', example_packs)
