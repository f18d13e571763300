assets_libraries = [models_dep, sndfile_dep]

assets_dep = declare_dependency(
  link_with: static_library('odd-assets', 'assets.c', 'recording.c',
    dependencies: assets_libraries),
  dependencies: assets_libraries,
)
