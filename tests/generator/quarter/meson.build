quarter_samples_dep = declare_dependency(
  link_with: static_library('odd-test-quarter-samples', 'samples.c',
    dependencies: [support_dep, quarter_generator_dep],
  ),
  dependencies: [support_dep, quarter_generator_dep],
)

foreach name : [
  'build',
  'gates',
  'patterns',
  'pins',
]
  test('quarter-' + name,
    executable('test-' + name, 'test-' + name + '.c', dependencies: quarter_samples_dep),
    suite: 'generator', kwargs: test_options)
endforeach
