name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

concurrency:
  group: ci-${{ github.ref }}
  cancel-in-progress: true

jobs:
  check:
    runs-on: ubuntu-latest
    # Debian, for its Chromium, with micromamba for actionlint.
    container:
      image: mambaorg/micromamba:debian12-slim
      options: --user root
    timeout-minutes: 45
    steps:
      - run: apt-get update -qq && apt-get install -y -qq git make python3-venv
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - run: git config --global --add safe.directory "$PWD" && bash .ci/run
