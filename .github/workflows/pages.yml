# Publishes the site. First choose "GitHub Actions" under the repository's Settings > Pages.
name: Pages

on:
  push:
    branches: [main]
  workflow_dispatch:

permissions:
  contents: read
  pages: write
  id-token: write

concurrency:
  group: pages

jobs:
  publish:
    runs-on: ubuntu-24.04
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - uses: actions/checkout@v6
      - uses: actions/setup-python@v6
        with:
          python-version: "3.13"
      - uses: actions/setup-node@v6
        with:
          node-version: 20
      - id: pages
        uses: actions/configure-pages@v6
      - run: python3 scripts/dev.py build --url "$SITE_URL"
        env:
          SITE_URL: ${{ steps.pages.outputs.base_url }}
      # Pages lets browsers keep a page for ten minutes, and a deploy deletes what it leaves out.
      - uses: actions/cache@v5
        with:
          path: last-deploy
          key: deploy-${{ github.run_id }}-${{ github.run_attempt }}
          restore-keys: deploy-
      - run: PYTHONPATH=scripts python3 -m steps.carry last-deploy
      - uses: actions/upload-pages-artifact@v5
        with:
          path: site
      - id: deploy
        uses: actions/deploy-pages@v5
