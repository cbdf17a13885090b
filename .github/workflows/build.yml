name: Test and build

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:

permissions:
  contents: read

defaults:
  run:
    shell: bash

env:
  UV_PYTHON: "3.13"

jobs:
  # The builds take their Python from conda-forge, so the runner's own glibc does not matter.
  linux-and-wine:
    runs-on: ubuntu-24.04
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v7
      - uses: astral-sh/setup-uv@v7
      - name: Refuse a tag that is not the game's version
        if: github.ref_type == 'tag'
        run: uv run --no-project python -m build_scripts.release.tag "$GITHUB_REF_NAME"
      - uses: mamba-org/setup-micromamba@v3
        with:
          init-shell: none
      - name: Run every check, and build for Linux and Windows
        run: bash .ci/run
      - uses: actions/upload-artifact@v7
        with:
          name: linux
          path: dist/yacht-linux.tar.gz
      - uses: actions/upload-artifact@v7
        with:
          name: windows
          path: dist/yacht-windows.zip

  windows:
    needs: linux-and-wine
    runs-on: windows-latest
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v7
      - uses: astral-sh/setup-uv@v7
      - uses: actions/download-artifact@v8
        with:
          name: windows
          path: dist
      - run: uv run pytest
      - name: Try the commands of the file that was built under Wine
        run: |
          uv run python -m zipfile --extract dist/yacht-windows.zip dist
          uv run --group build python -m build_scripts.release.trial dist/Yacht/yacht.exe

  macos:
    runs-on: macos-latest
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v7
      - uses: astral-sh/setup-uv@v7
      - uses: mamba-org/setup-micromamba@v3
        with:
          init-shell: none
      - run: uv run pytest
      - run: uv run --group build python -m build_scripts.release
      - uses: actions/upload-artifact@v7
        with:
          name: macos
          path: dist/yacht-macos.zip

  release:
    if: startsWith(github.ref, 'refs/tags/v')
    needs: [linux-and-wine, windows, macos]
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v8
        with:
          merge-multiple: true
      - name: Attach the archives and their checksums
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
        run: |
          sha256sum yacht-* > SHA256SUMS
          gh release create "$GITHUB_REF_NAME" --verify-tag --generate-notes yacht-* SHA256SUMS
