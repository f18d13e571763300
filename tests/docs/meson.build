docs_paths = [
  '-DSOURCE_ROOT="@0@"'.format(meson.project_source_root()),
  '-DBUILD_ROOT="@0@"'.format(meson.project_build_root()),
]

test('docs-links',
  executable('test-links', 'test-links.c', c_args: docs_paths, dependencies: support_dep),
  suite: 'docs', kwargs: test_options)

test('folders',
  executable('test-folders', 'test-folders.c', c_args: docs_paths, dependencies: support_dep),
  suite: 'docs', kwargs: test_options)

if with_editor and with_play
  test('docs-commands',
    executable('test-commands', 'test-commands.c', c_args: docs_paths, dependencies: support_dep),
    depends: [oddtown_exe, sim_exe, play_exe, editor_exe], suite: 'docs', kwargs: test_options)
endif
