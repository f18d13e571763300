town_bot = executable('town-bot', 'town-bot.c', dependencies: json_dep)
lanes_bot = executable('lanes-bot', 'lanes-bot.c', dependencies: json_dep)

install_data('lanes-bot.c', 'lanes_bot.py', 'town-bot.c', 'town_bot.py',
  install_dir: data_dir / 'oddtown/bots')
