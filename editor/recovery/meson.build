recovery_dep = declare_dependency(
  link_with: static_library('odd-recovery',
    'recovery-file.c', 'recovery-folder.c', 'recovery-pack.c', 'recovery.c',
    dependencies: document_dep),
  dependencies: document_dep,
)
