name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  check:
    runs-on: ubuntu-24.04
    timeout-minutes: 90
    steps:
      - uses: actions/checkout@v4
      - uses: actions/cache@v4
        with:
          path: |
            .cache/ccache
            .cache/tidy
          key: checks-${{ hashFiles('environment.yml') }}-${{ github.sha }}
          restore-keys: checks-${{ hashFiles('environment.yml') }}-
      - run: .ci/run

  # `.ci/run` sanitizes only the layers that need no window.
  sanitize:
    runs-on: ubuntu-24.04
    timeout-minutes: 90
    steps:
      - uses: actions/checkout@v4
      - run: ./run test --sanitize
