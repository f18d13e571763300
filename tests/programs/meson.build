# What holds for every program. Each test finds them on its PATH.
program_folders = []
foreach name, program : programs
  program_folders += import('fs').parent(program.full_path())
endforeach

foreach name : with_play ? ['outputs', 'packs', 'results', 'signals', 'streams'] : []
  test('programs-' + name,
    executable('test-' + name, 'test-' + name + '.c', 'scripts.c',
      c_args: '-DPROGRAM_FOLDERS="@0@"'.format(':'.join(program_folders)),
      dependencies: support_dep,
    ),
    depends: program_files, suite: 'programs', kwargs: test_options)
endforeach
