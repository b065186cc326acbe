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
  tag:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v4
      - run: .ci/release-notes "$GITHUB_REF_NAME"

  test:
    needs: tag
    uses: ./.github/workflows/test.yml

  package:
    needs: tag
    strategy:
      matrix:
        # A program that is built on an older Linux runs on newer ones too.
        os: [ubuntu-22.04, windows-latest, macos-latest]
    runs-on: ${{ matrix.os }}
    steps:
      - uses: actions/checkout@v4
      - run: rustup update --no-self-update stable
      - run: .ci/package
      - uses: actions/upload-artifact@v4
        with:
          name: package-${{ matrix.os }}
          path: target/packages/
          if-no-files-found: error

  app:
    needs: tag
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v4
      - run: rustup update --no-self-update stable
      - run: rustup target add wasm32-unknown-unknown
      - run: web/build
      - uses: actions/upload-pages-artifact@v3
        with:
          path: web/dist

  publish:
    needs: [test, package, app]
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/checkout@v4
      - uses: actions/download-artifact@v4
        with:
          pattern: package-*
          path: target/packages
          merge-multiple: true
      - run: sha256sum --check ./*.sha256
        working-directory: target/packages
      - run: .ci/release-notes "$GITHUB_REF_NAME" >target/notes.md
      - run: gh release create "$GITHUB_REF_NAME" target/packages/* --verify-tag --notes-file target/notes.md
        env:
          GH_TOKEN: ${{ github.token }}

  pages:
    needs: publish
    runs-on: ubuntu-latest
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deployment.outputs.page_url }}
    steps:
      - id: deployment
        uses: actions/deploy-pages@v4
