# Fetches the texts, builds the site and publishes it on GitHub Pages, once a day.
# Set-up: docs/publishing.md, or docs/publishing.fr.md in French.
name: Publish the site

on:
  schedule:
    - cron: "17 5 * * *"
  push:
    branches: [main]
  workflow_dispatch:

concurrency:
  group: pages
  cancel-in-progress: false

jobs:
  build:
    # The texts belong to Wizards of the Coast, so nothing is published until you decide to.
    if: vars.ARBITRE_PUBLISH == 'yes'
    runs-on: ubuntu-latest
    timeout-minutes: 90
    permissions:
      contents: read
      pages: read
    env:
      ARBITRE_LIBRARY: library
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.13"
          cache: pip
      - id: pages
        uses: actions/configure-pages@v5
      - name: Install Arbitre
        run: pip install .

      - name: Restore the library of the last run
        uses: actions/cache/restore@v5
        with:
          path: library
          key: library-${{ github.run_id }}-${{ github.run_attempt }}
          restore-keys: library-

      # A fetch keeps each file that arrives, then fails if one did not. The next run tries again.
      - name: Fetch the rules
        continue-on-error: true
        timeout-minutes: 20
        run: arbitre fetch --all --check
      - name: Fetch the tournament documents
        continue-on-error: true
        timeout-minutes: 20
        run: arbitre fetch --all --document ipg --document jar --document mtr
      - name: Fetch the cards
        continue-on-error: true
        timeout-minutes: 10
        run: arbitre fetch --cards

      - name: Add the community's files
        run: |
          mkdir -p library
          rm -f library/*.toml
          for file in community/*.toml; do
            if [ -f "$file" ]; then cp "$file" library/; fi
          done
          if [ -d community/sources ]; then
            arbitre add community/sources
          fi
          for folder in community/translations/*/; do
            if [ -d "$folder" ]; then arbitre add "$folder" --edition "$(basename "$folder")"; fi
          done

      - name: Stop if the library has no rules
        run: |
          if ! arbitre editions --json | grep '"primer": false' > /dev/null; then
            echo "::error::No edition could be fetched, so the site is left as it is."
            exit 1
          fi

      - name: Build the site
        env:
          BASE_URL: ${{ steps.pages.outputs.base_url }}
          REPORT_URL: ${{ vars.ARBITRE_REPORT_URL || format('{0}/{1}/issues/new', github.server_url, github.repository) }}
        run: arbitre build --out site --base-url "$BASE_URL" --report-url "$REPORT_URL"

      - name: Keep the library for the next run
        if: ${{ !cancelled() && hashFiles('library/manifest.json') != '' }}
        uses: actions/cache/save@v5
        with:
          path: library
          key: library-${{ github.run_id }}-${{ github.run_attempt }}
      - uses: actions/upload-pages-artifact@v4
        with:
          path: site

  deploy:
    needs: build
    runs-on: ubuntu-latest
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deployment.outputs.page_url }}
    steps:
      - id: deployment
        uses: actions/deploy-pages@v4
