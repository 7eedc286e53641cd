name: Review

on: pull_request

permissions: {}

concurrency:
  group: review-${{ github.event.pull_request.number }}
  cancel-in-progress: true

jobs:
  review:
    runs-on: ubuntu-latest
    timeout-minutes: 30
    permissions:
      contents: read
      pull-requests: write # a fork gets read only, and finds the diff in the job's summary
    steps:
      - uses: actions/checkout@v7
        with:
          fetch-depth: 2 # the proposed merge, and the main that it is compared with
          persist-credentials: false
      - uses: actions/setup-python@v7
        with:
          python-version: "3.13"
          cache: pip
      - run: pip install -r requirements.txt
      - run: atlas github review "$PULL_REQUEST"
        env:
          PULL_REQUEST: ${{ github.event.pull_request.number }}
          GITHUB_TOKEN: ${{ github.token }}
      - uses: actions/upload-artifact@v7
        with:
          name: site
          path: site
          retention-days: 7
