install_data(
  'agent.schema.json',
  'bot.schema.json',
  'content.xsd',
  'guns.xsd',
  'lane-rules.schema.json',
  'manifest.schema.json',
  'style.schema.json',
  'town-rules.xsd',
  'town.schema.json',
  'units.schema.json',
  'upgrades.schema.json',
  install_dir: data_dir / 'oddtown/schemas',
)
