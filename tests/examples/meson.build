# The page is JavaScript, so a run under sanitizers would learn nothing more.
if get_option('b_sanitize') == 'none'
  test('web', find_program('test-web'),
    args: [oddtown_exe, meson.project_source_root() / 'examples/web'],
    suite: 'examples', priority: 1, kwargs: test_options)
endif
