name: CI

on:
  pull_request:
  push:
    branches: [main]
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

defaults:
  run:
    shell: bash

env:
  # The device build uses unstable compiler flags, so a new Rust is taken on purpose.
  RUSTUP_TOOLCHAIN: "1.95"

jobs:
  test:
    runs-on: ubuntu-latest
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v7
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal
      - run: .ci/run

  # A tag publishes the site, and so does running the workflow by hand.
  site:
    if: github.ref_type == 'tag' || github.event_name == 'workflow_dispatch'
    needs: test
    runs-on: ubuntu-latest
    timeout-minutes: 15
    concurrency: pages
    permissions:
      contents: read
      id-token: write
      pages: write
    environment:
      name: github-pages
      url: ${{ steps.publish.outputs.page_url }}
    steps:
      - uses: actions/checkout@v7
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal
      - id: pages
        uses: actions/configure-pages@v6
      - run: cargo xtask web
        env:
          WESTERLIES_SITE: ${{ steps.pages.outputs.base_url }}
      # This one downloads as the zip that itch.io takes.
      - uses: actions/upload-artifact@v7
        with:
          name: westerlies-web
          path: dist/web/
          if-no-files-found: error
      - uses: actions/upload-pages-artifact@v5
        with:
          path: dist/web/
      - id: publish
        uses: actions/deploy-pages@v5

  version:
    if: github.ref_type == 'tag'
    runs-on: ubuntu-latest
    timeout-minutes: 10
    steps:
      - uses: actions/checkout@v7
        with:
          # This fetches every tag, and so every earlier release.
          fetch-depth: 0
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal
      - run: cargo xtask check-release "$GITHUB_REF_NAME"

  # Each system builds its own Simulator library and desktop program.
  programs:
    needs: version
    strategy:
      matrix:
        include:
          # An old Linux, so that the programs need only an old C library.
          - { runner: ubuntu-latest, system: linux, container: "rust:1-bookworm" }
          - { runner: macos-latest, system: macos }
          - { runner: windows-latest, system: windows }
    runs-on: ${{ matrix.runner }}
    container: ${{ matrix.container }}
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v7
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal
      - run: cargo xtask simulator
      - run: cargo install --locked --path crates/desktop --root desktop
      # An archive keeps the program executable, which an artifact does not.
      - run: tar -czf "dist/westerlies-$SYSTEM.tar.gz" -C desktop/bin . -C ../.. LICENSE NOTICE.txt
        env:
          SYSTEM: ${{ matrix.system }}-${{ runner.arch }}
      - uses: actions/upload-artifact@v7
        with:
          name: part-${{ matrix.system }}
          path: dist/
          if-no-files-found: error

  release:
    needs: [test, programs]
    runs-on: ubuntu-latest
    timeout-minutes: 30
    permissions:
      contents: write
    steps:
      - uses: actions/checkout@v7
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal
      - uses: actions/download-artifact@v8
        with:
          pattern: part-*
          path: parts
          merge-multiple: true
      - run: >-
          cargo xtask build
          --simulator parts/pdex.so --simulator parts/pdex.dylib --simulator parts/pdex.dll
      - run: cargo xtask package
      - run: >-
          gh release create "$GITHUB_REF_NAME" --draft --generate-notes
          dist/Westerlies.pdx.zip dist/Westerlies.elf dist/*.crate parts/*.tar.gz
        env:
          GH_TOKEN: ${{ github.token }}
