name: CI
on:
  push:
    branches: ["**"]
  pull_request:
  workflow_call:
permissions:
  contents: read
jobs:
  test:
    runs-on: ubuntu-latest
    container: swift:6.3-bookworm
    timeout-minutes: 90
    steps:
      - run: apt-get update && apt-get install -y make bzip2 curl
      - uses: actions/checkout@v7
      - uses: mamba-org/setup-micromamba@v2
      - run: .ci/run
