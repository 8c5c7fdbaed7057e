name: CI

on:
  push:
    branches: ["**"]
    tags: ["v*"]
  pull_request:
  workflow_dispatch:
    inputs:
      publish:
        description: Publish the browser game to GitHub Pages
        type: boolean

permissions:
  contents: read

jobs:
  check:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-24.04, macos-latest, windows-latest]
    runs-on: ${{ matrix.os }}
    defaults:
      run:
        shell: bash
    env:
      CARGO_TARGET_DIR: target
    steps:
      - uses: actions/checkout@v6
      - run: rustup toolchain install 1.95 --profile minimal --component clippy,rustfmt && rustup default 1.95
      - uses: actions/cache@v5
        with:
          path: |
            ~/.cargo/registry
            target
          key: check-${{ matrix.os }}-${{ hashFiles('Cargo.lock', 'Cargo.toml') }}
      - name: Let the tests make network namespaces
        if: runner.os == 'Linux'
        run: sudo sysctl -w kernel.apparmor_restrict_unprivileged_userns=0
      - run: .ci/run
      - name: Make the licence notices, as a release will
        run: cargo run --quiet --locked --no-default-features --example notices >/dev/null
      - run: scripts/test --exhaustive
        if: runner.os == 'Linux'

  browser:
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v6
      - run: rustup toolchain install 1.95 --profile minimal && rustup default 1.95
      - uses: actions/cache@v5
        with:
          path: |
            ~/.cargo/registry
            target
          key: browser-${{ hashFiles('Cargo.lock', 'Cargo.toml') }}
      - run: scripts/test-web
      - uses: actions/upload-artifact@v6
        with:
          name: site
          path: dist/web

  pages:
    if: inputs.publish
    needs: [check, browser]
    runs-on: ubuntu-24.04
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - uses: actions/download-artifact@v7
        with:
          name: site
          path: site
      - uses: actions/upload-pages-artifact@v4
        with:
          path: site
      - id: deploy
        uses: actions/deploy-pages@v4

  archive:
    if: startsWith(github.ref, 'refs/tags/')
    needs: [check, browser]
    strategy:
      fail-fast: false
      matrix:
        include:
          - { os: ubuntu-24.04, platform: linux-x86_64 }
          - { os: macos-latest, platform: macos-arm64 }
          - { os: windows-latest, platform: windows-x86_64 }
    runs-on: ${{ matrix.os }}
    steps:
      - uses: actions/checkout@v6
      - run: rustup toolchain install 1.95 --profile minimal && rustup default 1.95
        shell: bash
      - uses: actions/download-artifact@v7
        with:
          name: site
          path: site
      - run: scripts/archive "$GITHUB_REF_NAME-$PLATFORM" site
        shell: bash
        env:
          PLATFORM: ${{ matrix.platform }}
          DEAD_RECKONING_SITE: ${{ vars.SITE }}
      - uses: actions/upload-artifact@v6
        with:
          name: archive-${{ matrix.platform }}
          path: dist/

  release:
    needs: archive
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v7
        with:
          pattern: archive-*
          path: dist
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" dist/* --repo "$GITHUB_REPOSITORY" --generate-notes
        env:
          GH_TOKEN: ${{ github.token }}
