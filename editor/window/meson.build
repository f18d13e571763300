editor_sources += files(
  'message-dialogs.c',
  'palette.c',
  'window.c',
)
editor_sources += gnome.compile_resources('odd-window', 'window.gresource.xml', c_name: 'odd_window')
