viewpoint_deps = [scene_dep, tools_dep]
viewpoint_dep = declare_dependency(
  link_with: static_library('odd-viewpoint', 'gizmo.c', 'projection.c', 'ray-pick.c', 'viewpoint.c',
    dependencies: viewpoint_deps),
  dependencies: viewpoint_deps,
)
editor_deps += viewpoint_dep

editor_sources += files(
  'furnishing.c',
  'pointing.c',
  'preview-actions.c',
  'preview.c',
  'steering.c',
)
editor_sources += gnome.compile_resources('odd-preview', 'preview.gresource.xml',
  c_name: 'odd_preview')
