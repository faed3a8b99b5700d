# For a tag such as v0.1.0, builds the program for three systems and the web site, and attaches them to a release.
name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  build:
    strategy:
      matrix:
        include:
          - { name: linux, runner: ubuntu-22.04 }
          - { name: windows, runner: windows-latest }
          - { name: macos, runner: macos-latest }
          - { name: web, runner: ubuntu-latest }
    runs-on: ${{ matrix.runner }}
    timeout-minutes: 90
    steps:
      - uses: actions/checkout@v4
      - name: Install Rust
        run: rustup toolchain install 1.100.1 --profile minimal && rustup default 1.100.1
      - name: Build the program, and replay the campaign with it
        if: matrix.name != 'web'
        run: |
          cargo install --locked --no-track --path . --root built
          mv built/bin arclab
          arclab/arclab check
      - name: Build the site
        if: matrix.name == 'web'
        run: |
          . scripts/web-tools.sh
          trunk build --release --locked
          mv dist arclab
      - name: Pack it with its licences
        run: |
          cp LICENSE assets/fonts/OFL.txt arclab
          tar -czf "arclab-${{ matrix.name }}.tar.gz" arclab
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.name }}
          path: arclab-*.tar.gz

  publish:
    needs: build
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" --repo "$GITHUB_REPOSITORY" --generate-notes arclab-*.tar.gz
        env:
          GH_TOKEN: ${{ github.token }}
