# yaml-language-server: $schema=../rollbook.schema.json
format: 1

site:
  footer: Lantern Road is a made-up game, here to be replaced by yours.
  colours: {light: "#8a4b08", dark: "#f0b35c"}

# Each folder's title in the menu, in order.
sections:
  rules: Rules
