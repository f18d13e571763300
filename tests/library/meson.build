foreach name : [
  'library',
  'library-export',
  'library-import',
  'library-match',
  'library-quarter',
  'library-regenerate',
]
  test(name,
    executable('test-' + name, 'test-' + name + '.c',
      c_args: [
        '-DODDTOWN="@0@"'.format(oddtown_exe.full_path()),
        '-DODDTOWN_SIM="@0@"'.format(sim_exe.full_path()),
      ],
      dependencies: [library_dep, support_dep],
    ),
    depends: [oddtown_exe, sim_exe], suite: 'library', kwargs: test_options)
endforeach

sanitizers = get_option('b_sanitize')
installed = configuration_data()
installed.set_quoted('MESON', find_program('meson').full_path())
installed.set_quoted('BUILD_ROOT', meson.project_build_root())
installed.set_quoted('SOURCE_ROOT', meson.project_source_root())
installed.set_quoted('LIBRARY_DIR', get_option('prefix') / get_option('libdir'))
installed.set_quoted('COMPILER', cc.cmd_array()[-1])
installed.set_quoted('SANITIZE', sanitizers == 'none' ? '' : '-fsanitize=' + sanitizers)
test('library-installed',
  executable('test-installed', 'test-installed.c',
    configure_file(output: 'installed.h', configuration: installed),
    dependencies: support_dep,
  ),
  depends: liboddtown, suite: 'library', kwargs: test_options)

# Python cannot load a library that was built with sanitizers.
if sanitizers == 'none'
  test('python', executable('test-python', 'test-python.c', dependencies: support_dep),
    args: [meson.project_source_root(), liboddtown], suite: 'library', kwargs: test_options)
endif
