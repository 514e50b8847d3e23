# yaml-language-server: $schema=../rollbook.schema.json
format: 1

site:
  # The whole reference comes from Rollbook. Upgrading it leaves your own files as they are.
  extends: necromunda

  # What a reader sees until they choose for themselves. The editions are n18, n23 and n26.
  edition: n23
  # To start readers with house rules on, list them, such as [club] or [a-and-a, club].
  house: []

  # For colours of your own, remove the # below.
  #colours: {light: "#1a5fb4", dark: "#8cb8f2"}

# Each folder's title in the menu.
sections:
  club: Our club
