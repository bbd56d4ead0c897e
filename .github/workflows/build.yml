name: Test, build and release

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

jobs:
  build:
    strategy:
      fail-fast: false
      matrix:
        include:
          # The oldest Ubuntu on offer, since a build needs a glibc as new as its builder's.
          - runner: ubuntu-22.04
            program: short-fuse
            pack: tar -czf ../release/short-fuse-linux.tar.gz -- *
          - runner: windows-latest
            program: short-fuse.exe
            pack: cp short-fuse.exe ../release
          - runner: macos-latest
            program: short-fuse.app/Contents/MacOS/short-fuse
            pack: >-
              mkdir "Short Fuse" && mv short-fuse.app licences.txt "Short Fuse" &&
              ditto -c -k --keepParent "Short Fuse" ../release/short-fuse-macos.zip
    runs-on: ${{ matrix.runner }}
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
          cache: pip
      - name: Install what the Linux tests use
        if: runner.os == 'Linux'
        run: |
          sudo apt-get update
          sudo apt-get install --yes espeak-ng fonts-noto-cjk poppler-utils
      - name: Test
        run: python tools/run.py test
      - name: Build
        run: python tools/run.py build
      - name: Self-test outside the checkout
        run: |
          cp -RP dist "$RUNNER_TEMP/Jeux de Noël"
          cd "$RUNNER_TEMP"
          "./Jeux de Noël/${{ matrix.program }}" --self-test
      - name: Pack
        working-directory: dist
        run: |
          mkdir ../release
          ${{ matrix.pack }}
      - name: Add the licences of the Windows build
        if: runner.os == 'Windows'
        run: cp dist/licences.txt release/short-fuse-windows-licences.txt
      - uses: actions/upload-artifact@v4
        with:
          name: short-fuse-${{ runner.os }}
          path: release/
          if-no-files-found: error

  release:
    if: github.ref_type == 'tag'
    needs: build
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v5
        with:
          path: release
          merge-multiple: true
      - name: Attach the builds to the tag's release
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
        run: |
          gh release view "$GITHUB_REF_NAME" || gh release create "$GITHUB_REF_NAME" --generate-notes
          gh release upload "$GITHUB_REF_NAME" release/* --clobber
