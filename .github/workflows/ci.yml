name: Test and package

on:
  push:
  pull_request:

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  build:
    strategy:
      fail-fast: false
      matrix:
        include:
          # A binary needs the C library that it was built on, or a later one.
          - { system: linux, runner: ubuntu-22.04 }
          - { system: windows, runner: windows-latest }
          - { system: macos, runner: macos-latest }
    runs-on: ${{ matrix.runner }}
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v4
      - name: Install Rust
        run: |
          rustup toolchain install 1.95 --profile minimal --component clippy,rustfmt
          rustup default 1.95
      - name: Run every lint and test
        if: matrix.system == 'linux'
        run: scripts/test
      - name: Run the lints, and the tests that need no Linux
        if: matrix.system != 'linux'
        run: |
          cargo clippy --locked --lib --bins --tests -- -D warnings
          cargo test --locked --lib --test runs
      - name: Package
        run: scripts/release ${{ matrix.system }}
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.system }}
          path: target/packages
          if-no-files-found: error
