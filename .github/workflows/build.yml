name: Test and package

on:
  push:
    branches: [main]
    tags: ['v*']
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

concurrency:
  group: ${{ github.workflow }}-${{ github.ref }}
  cancel-in-progress: ${{ github.event_name == 'pull_request' }}

jobs:
  build:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-24.04, macos-15, windows-2025]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 90
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-node@v5
        with:
          node-version: 24
          cache: npm
      # Set-up installs llama-server with it, for the test against a real endpoint.
      - uses: mamba-org/setup-micromamba@v2
        if: runner.os == 'Linux'

      # As root, the scripts install the system packages that they need.
      - name: Test, package, install and check
        if: runner.os == 'Linux'
        run: |
          as_root() { sudo --preserve-env=CI,HALE_MAINTAINER env "PATH=$PATH" "$@"; }
          as_root npm test
          as_root npm run package
          as_root apt-get install --yes ./dist/*.deb
          as_root npm run package:check
        env:
          HALE_MAINTAINER: ${{ vars.HALE_MAINTAINER }}

      - name: Test
        if: runner.os != 'Linux'
        run: |
          npm run setup
          npm run models:test
          npm run typecheck
          npm run test:unit -- tests/unit

      # Without these secrets, the packages are not signed.
      - name: Package, sign and notarize
        if: runner.os == 'macOS'
        run: |
          npm run package
          hdiutil attach -nobrowse -mountpoint "$RUNNER_TEMP/hale" dist/*.dmg
          ditto "$RUNNER_TEMP/hale/Hale.app" /Applications/Hale.app
        env:
          CSC_LINK: ${{ secrets.MAC_CSC_LINK }}
          CSC_KEY_PASSWORD: ${{ secrets.MAC_CSC_KEY_PASSWORD }}
          APPLE_ID: ${{ secrets.APPLE_ID }}
          APPLE_APP_SPECIFIC_PASSWORD: ${{ secrets.APPLE_APP_SPECIFIC_PASSWORD }}
          APPLE_TEAM_ID: ${{ secrets.APPLE_TEAM_ID }}

      - name: Package and sign
        if: runner.os == 'Windows'
        shell: pwsh
        run: |
          npm run package
          if ($LASTEXITCODE) { exit $LASTEXITCODE }
          Start-Process (Get-Item dist/*.exe).FullName /S -Wait
        env:
          WIN_CSC_LINK: ${{ secrets.WIN_CSC_LINK }}
          WIN_CSC_KEY_PASSWORD: ${{ secrets.WIN_CSC_KEY_PASSWORD }}

      - name: Check the installed fuses and files
        if: runner.os != 'Linux'
        run: npm run package:check -- contents

      - uses: actions/upload-artifact@v5
        with:
          name: hale-${{ runner.os }}-${{ runner.arch }}
          path: |
            dist/*.deb
            dist/*.dmg
            dist/*.exe
          if-no-files-found: error
          compression-level: 0
