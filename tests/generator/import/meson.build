foreach name : ['folds', 'import', 'osm-files', 'osm-shapes', 'osm-tags']
  test(name,
    executable('test-' + name, 'test-' + name + '.c', 'places.c',
      c_args: '-DODDTOWN="@0@"'.format(oddtown_exe.full_path()),
      dependencies: [import_dep, support_dep],
    ),
    depends: oddtown_exe, suite: 'import', kwargs: test_options)
endforeach
