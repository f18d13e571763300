town_screen_libraries = [play_kit_dep, sound_dep, games_dep]

town_screen_dep = declare_dependency(
  link_with: static_library('odd-town-screen',
    'controls.c',
    'effects.c',
    'figures.c',
    'hints.c',
    'hud.c',
    'maps.c',
    'marks.c',
    'mind-cards.c',
    'news.c',
    'poses.c',
    'rig.c',
    'thoughts.c',
    'town-screen.c',
    dependencies: town_screen_libraries,
  ),
  dependencies: town_screen_libraries,
)
