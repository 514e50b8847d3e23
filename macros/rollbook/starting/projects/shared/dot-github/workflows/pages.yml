# Publishes the site whenever the project changes.
# Switch it on once, on GitHub: Settings > Pages > Source: GitHub Actions.
name: Publish the site

on:
  push:
    branches: [main, master]
  workflow_dispatch:

env:
  # Leave this empty to use the rollbook-….whl file that you put beside mkdocs.yml.
  # Or give Rollbook's Git address, with git+ in front.
  ROLLBOOK: ""

permissions:
  contents: read
  pages: write
  id-token: write

concurrency:
  group: pages

jobs:
  publish:
    runs-on: ubuntu-latest
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.13"
      - name: Install Rollbook
        run: |
          source="${ROLLBOOK:-$(find . -maxdepth 1 -name 'rollbook-*.whl' | sort -V | tail -n 1)}"
          if [ -z "$source" ]; then
            echo "::error::Add the rollbook-….whl file to this repository, beside mkdocs.yml."
            exit 1
          fi
          python -m pip install "$source"
      - name: Build the site
        run: rollbook build
      - uses: actions/upload-pages-artifact@v4
        with:
          path: site
      - id: deploy
        uses: actions/deploy-pages@v4
