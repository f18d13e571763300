editor_sources += files(
  'place-tool.c',
  'prefab-folder.c',
  'prefab-list.c',
  'prefabs.c',
)
editor_sources += gnome.compile_resources('odd-prefabs', 'prefabs.gresource.xml',
  c_name: 'odd_prefabs')
