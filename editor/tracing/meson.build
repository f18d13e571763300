editor_sources += files(
  'tracing-bar.c',
  'tracing-editing.c',
  'tracing-image.c',
  'tracing-tools.c',
)
editor_sources += gnome.compile_resources('odd-tracing', 'tracing.gresource.xml',
  c_name: 'odd_tracing')
