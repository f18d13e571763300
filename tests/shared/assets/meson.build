sound_files_dep = declare_dependency(
  link_with: static_library('test-sound-files', 'sound-files.c',
    dependencies: [support_dep, sndfile_dep]),
  dependencies: [support_dep, sndfile_dep],
)

test('assets',
  executable('test-assets', 'test-assets.c', '../../runtime/play/lanes/duel.c',
    dependencies: [mod_dep, sound_files_dep, assets_dep]),
  args: [oddtown_exe, sim_exe], suite: 'models', kwargs: test_options)
