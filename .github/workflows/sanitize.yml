name: Sanitize
on:
  schedule:
    - cron: "17 3 * * 1"
  workflow_dispatch:
permissions:
  contents: read
jobs:
  sanitize:
    runs-on: ubuntu-latest
    container:
      image: swift:6.3-bookworm
      # Thread Sanitizer turns off address randomisation, which the default profile forbids.
      options: --security-opt seccomp=unconfined
    timeout-minutes: 120
    steps:
      - run: apt-get update && apt-get install -y make
      - uses: actions/checkout@v7
      - run: make sanitize
