document_sources += files(
  'form.c',
  'form-document.c',
  'form-edits.c',
  'form-host.c',
  'form-problems.c',
  'form-text.c',
  'source.c',
  'source-tree.c',
  'town-style.c',
)
