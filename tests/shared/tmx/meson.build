foreach name : ['tmx-read', 'tmx-edit', 'tmx-project', 'tmx-renumber']
  test(name, executable('test-' + name, 'test-' + name + '.c', dependencies: tmx_support_dep),
    suite: 'tmx', kwargs: test_options)
endforeach
