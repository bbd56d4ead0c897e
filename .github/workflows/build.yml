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
          # A build needs a glibc as new as its builder's, so it is made in an older Ubuntu (2.35).
          - system: linux
            runner: ubuntu-24.04
            container: ubuntu:22.04
            program: short-fuse
          - system: windows
            runner: windows-latest
            program: short-fuse.exe
          - system: macos-apple-silicon
            runner: macos-15
            program: short-fuse.app/Contents/MacOS/short-fuse
          - system: macos-intel
            runner: macos-15-intel
            program: short-fuse.app/Contents/MacOS/short-fuse
    runs-on: ${{ matrix.runner }}
    container: ${{ matrix.container }}
    timeout-minutes: 45
    env:
      SYSTEM: ${{ matrix.system }}
    steps:
      - name: Install what Python, the tests and the build use on Linux
        if: runner.os == 'Linux'
        run: |
          apt-get update
          DEBIAN_FRONTEND=noninteractive apt-get install --yes --no-install-recommends \
            binutils ca-certificates espeak-ng git libexpat1 libsqlite3-0 lsb-release poppler-utils
          # The container shares the host's cache of Pythons, which need the host's newer glibc.
          # Given an empty cache, setup-python downloads the one for the container's Ubuntu.
          mkdir /opt/container-tools
          echo AGENT_TOOLSDIRECTORY=/opt/container-tools >>"$GITHUB_ENV"
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - name: Test
        run: python tools/run.py test
      - name: Build
        run: python tools/run.py build
      - name: Test the build, outside the checkout
        env:
          SHORT_FUSE_EXECUTABLE: dist/${{ matrix.program }}
        run: python tools/run.py test --numprocesses=0 tests/package/test_executable.py
      - name: Pack
        working-directory: dist
        run: |
          mkdir ../release
          case $SYSTEM in
            linux)
              tar -czf ../release/short-fuse-linux.tar.gz -- * ;;
            windows)
              cp short-fuse.exe short-fuse-console.cmd ../release
              cp licences.txt ../release/short-fuse-windows-licences.txt ;;
            *)
              mkdir "Short Fuse"
              mv short-fuse.app licences.txt "Short Fuse"
              ditto -c -k --keepParent "Short Fuse" "../release/short-fuse-$SYSTEM.zip" ;;
          esac
      - uses: actions/upload-artifact@v4
        with:
          name: short-fuse-${{ matrix.system }}
          path: release/
          if-no-files-found: error

  release:
    if: github.ref_type == 'tag'
    needs: build
    runs-on: ubuntu-latest
    permissions:
      contents: write
    env:
      GH_TOKEN: ${{ github.token }}
      GH_REPO: ${{ github.repository }}
    steps:
      - uses: actions/checkout@v5
      - uses: actions/download-artifact@v5
        with:
          path: release
          merge-multiple: true
      - name: Attach the builds to the tag's release
        run: |
          gh release view "$GITHUB_REF_NAME" || gh release create "$GITHUB_REF_NAME" --generate-notes
          gh release upload "$GITHUB_REF_NAME" release/* --clobber
      - name: Attach the source that the LGPL asks for
        run: |
          git archive --prefix=short-fuse/ --output=short-fuse-source.tar.gz HEAD
          mkdir lgpl-sources
          grep -oP '^source = "\K.*\.tar\.\w+' assets/licences/works.toml | while read -r url; do
            curl --fail --location --retry 3 --output-dir lgpl-sources \
              --remote-name --remote-header-name "$url"
          done
          python3 -m pip download --no-deps --dest lgpl-sources \
            "$(grep -o '^crossfiledialog==[0-9.]*' requirements.txt)"
          tar -cf lgpl-sources.tar lgpl-sources
          gh release upload "$GITHUB_REF_NAME" short-fuse-source.tar.gz lgpl-sources.tar --clobber
