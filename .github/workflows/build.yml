name: Test and build

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:

permissions:
  contents: read

jobs:
  build:
    strategy:
      fail-fast: false
      matrix:
        include:
          # The oldest runner, because the file needs the glibc of the machine that built it.
          - { os: ubuntu-22.04, name: linux }
          - { os: windows-latest, name: windows }
          - { os: macos-latest, name: macos }
    runs-on: ${{ matrix.os }}
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v5
      - uses: astral-sh/setup-uv@v7
        with:
          python-version: "3.13"

      - name: Run every check, and build
        if: runner.os == 'Linux'
        run: bash .ci/run

      - name: Test and build
        if: runner.os != 'Linux'
        run: |
          uv run pytest
          uv run --group build python -m build_scripts.release

      - name: Pack
        working-directory: dist
        run: |
          mkdir ../packed
          case "$RUNNER_OS" in
            Linux) tar -czf ../packed/yacht-linux.tar.gz yacht yacht.desktop yacht.png licences ;;
            Windows) cp yacht.exe ../packed/yacht-windows.exe ;;
            macOS) ditto -c -k --keepParent Yacht.app ../packed/yacht-macos.zip ;;
          esac

      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.name }}
          path: packed/*

  release:
    if: startsWith(github.ref, 'refs/tags/v')
    needs: build
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v5
        with:
          merge-multiple: true
      - name: Attach the builds and their checksums
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
        run: |
          sha256sum yacht-* > SHA256SUMS
          gh release create "$GITHUB_REF_NAME" --verify-tag --generate-notes yacht-* SHA256SUMS
