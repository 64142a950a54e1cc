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
  test-linux:
    runs-on: ubuntu-latest
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v4
      - name: Install Rust
        run: |
          rustup toolchain install 1.95 --profile minimal --component clippy,rustfmt
          rustup default 1.95
      - name: Run every lint and test
        run: scripts/test

  package-linux:
    runs-on: ubuntu-latest
    # A binary needs the C library that it was built on, or a later one. This image has glibc 2.35.
    container: ubuntu:22.04
    timeout-minutes: 60
    steps:
      - name: Install Git and Rust
        run: |
          apt-get update -qq
          apt-get install -y -qq --no-install-recommends ca-certificates curl git libc6-dev
          curl --proto =https -sSf https://sh.rustup.rs | sh -s -- -y --profile minimal --default-toolchain 1.95
          echo "$HOME/.cargo/bin" >>"$GITHUB_PATH"
          git config --global --add safe.directory "$GITHUB_WORKSPACE"
      - uses: actions/checkout@v4
      - name: Package
        run: scripts/release linux
      - uses: actions/upload-artifact@v4
        with:
          name: linux
          path: target/packages
          if-no-files-found: error

  other-systems:
    strategy:
      fail-fast: false
      matrix:
        system: [windows, macos]
    runs-on: ${{ matrix.system }}-latest
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v4
      - name: Install Rust
        run: |
          rustup toolchain install 1.95 --profile minimal --component clippy
          rustup default 1.95
      - name: Run the lints, and the tests that need no Linux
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
