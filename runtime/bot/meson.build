bot_sources = files(
  'bot.c',
  'process.c',
  'protocol.c',
)

bot_dep = declare_dependency(
  link_with: static_library('odd-bot', bot_sources, dependencies: core_dep),
  dependencies: core_dep,
)
