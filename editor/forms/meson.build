editor_sources += files(
  'controls.c',
  'form-page.c',
  'form-pages.c',
  'form-row.c',
  'form-sidebar.c',
  'form-view.c',
  'sample.c',
  'styles.c',
)
editor_sources += gnome.compile_resources('odd-forms', 'forms.gresource.xml', c_name: 'odd_forms')
