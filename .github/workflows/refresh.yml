name: Refresh

on:
  schedule:
    # At night in the eastern United States, as NCBI asks.
    - cron: "23 6 * * *"
  workflow_dispatch:

permissions: {}

concurrency:
  group: refresh

jobs:
  refresh:
    runs-on: ubuntu-latest
    timeout-minutes: 120
    permissions:
      contents: write
      pull-requests: write
      actions: write # to start Publish, which a push made with this token does not
    steps:
      - uses: actions/checkout@v7
        with:
          ref: main
      - uses: actions/setup-python@v7
        with:
          python-version: "3.13"
          cache: pip
      - run: pip install -r requirements.txt
      - run: atlas github refresh
        env:
          GITHUB_TOKEN: ${{ github.token }}
          # Both are optional.
          NCBI_API_KEY: ${{ secrets.NCBI_API_KEY }}
          ANTHROPIC_API_KEY: ${{ secrets.ANTHROPIC_API_KEY }}
