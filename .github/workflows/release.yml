name: Release

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

env:
  TUBES_AND_TILES_SITE: ${{ vars.SITE_ADDRESS }}

defaults:
  run:
    shell: bash

jobs:
  linux:
    runs-on: ubuntu-24.04
    # Debian 12 is older than any runner, so its packages run on more systems.
    container: rust:1-bookworm
    steps:
      - uses: actions/checkout@v4
      - run: scripts/package
      - run: scripts/check-package
      - uses: actions/upload-artifact@v4
        with:
          name: Linux
          if-no-files-found: error
          path: |
            target/release/bundle/deb/*.deb
            target/release/bundle/rpm/*.rpm

  macos:
    strategy:
      fail-fast: false
      matrix:
        target: [aarch64-apple-darwin, x86_64-apple-darwin]
    runs-on: macos-latest
    env:
      CARGO_BUILD_TARGET: ${{ matrix.target }}
    steps:
      - uses: actions/checkout@v4
      - run: rustup update stable
      - run: rustup target add "$CARGO_BUILD_TARGET"
      - run: scripts/package
        env:
          APPLE_CERTIFICATE: ${{ secrets.APPLE_CERTIFICATE }}
          APPLE_CERTIFICATE_PASSWORD: ${{ secrets.APPLE_CERTIFICATE_PASSWORD }}
          APPLE_ID: ${{ secrets.APPLE_ID }}
          APPLE_PASSWORD: ${{ secrets.APPLE_PASSWORD }}
          APPLE_TEAM_ID: ${{ secrets.APPLE_TEAM_ID }}
      - run: codesign --verify --deep --strict target/*/release/bundle/macos/*.app
      - run: scripts/check-package
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.target }}
          if-no-files-found: error
          path: target/*/release/bundle/dmg/*.dmg

  windows:
    runs-on: windows-latest
    steps:
      - uses: actions/checkout@v4
      - run: rustup update stable
      - name: Install the signing tool
        if: vars.WINDOWS_SIGN_SETUP != ''
        env:
          SETUP: ${{ vars.WINDOWS_SIGN_SETUP }}
        run: bash -euc "$SETUP"
      - run: scripts/package
        env:
          WINDOWS_SIGN_COMMAND: ${{ vars.WINDOWS_SIGN_COMMAND }}
          AZURE_CLIENT_ID: ${{ secrets.AZURE_CLIENT_ID }}
          AZURE_CLIENT_SECRET: ${{ secrets.AZURE_CLIENT_SECRET }}
          AZURE_TENANT_ID: ${{ secrets.AZURE_TENANT_ID }}
      - run: scripts/check-package
      - name: Sign the installer with a .pfx
        if: vars.WINDOWS_SIGN_COMMAND == ''
        shell: pwsh
        env:
          CERTIFICATE: ${{ secrets.WINDOWS_CERTIFICATE }}
          PASSWORD: ${{ secrets.WINDOWS_CERTIFICATE_PASSWORD }}
        run: |
          if (-not $env:CERTIFICATE) { exit 0 }
          $certificate = [Security.Cryptography.X509Certificates.X509Certificate2]::new([Convert]::FromBase64String($env:CERTIFICATE), $env:PASSWORD)
          Get-Item target/release/bundle/nsis/*.exe |
            Set-AuthenticodeSignature -Certificate $certificate -HashAlgorithm SHA256 -TimestampServer http://timestamp.digicert.com
      - uses: actions/upload-artifact@v4
        with:
          name: Windows
          if-no-files-found: error
          path: target/release/bundle/nsis/*.exe

  android:
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-java@v4
        with:
          distribution: temurin
          java-version: 21
      - run: rustup update stable
      - run: rustup target add aarch64-linux-android armv7-linux-androideabi i686-linux-android x86_64-linux-android
      - run: NDK_HOME=$ANDROID_NDK_LATEST_HOME scripts/package android
      - name: Check the permissions, and sign
        env:
          KEYSTORE: ${{ secrets.ANDROID_KEYSTORE }}
          PASSWORD: ${{ secrets.ANDROID_KEYSTORE_PASSWORD }}
        run: |
          tools=$(find "$ANDROID_HOME/build-tools" -mindepth 1 -maxdepth 1 | sort -V | tail -1)
          outputs=src-tauri/gen/android/app/build/outputs
          mkdir out
          cp "$outputs"/apk/universal/release/*.apk out/tubes-and-tiles.apk
          cp "$outputs"/bundle/universalRelease/*.aab out/tubes-and-tiles.aab
          "$tools/aapt2" dump permissions out/tubes-and-tiles.apk >permissions.txt
          if grep android.permission.INTERNET permissions.txt; then exit 1; fi
          if [[ $KEYSTORE ]]; then
            base64 --decode <<<"$KEYSTORE" >"$RUNNER_TEMP/keys.jks"
            "$tools/apksigner" sign --ks "$RUNNER_TEMP/keys.jks" --ks-pass env:PASSWORD out/tubes-and-tiles.apk
            jarsigner -keystore "$RUNNER_TEMP/keys.jks" -storepass:env PASSWORD out/tubes-and-tiles.aab upload
          else
            for kind in apk aab; do mv "out/tubes-and-tiles.$kind" "out/tubes-and-tiles-unsigned.$kind"; done
          fi
      - uses: actions/upload-artifact@v4
        with:
          name: Android
          if-no-files-found: error
          path: |
            out/*.apk
            out/*.aab

  ios:
    runs-on: macos-latest
    steps:
      - uses: actions/checkout@v4
      - run: rustup update stable
      - run: rustup target add aarch64-apple-ios
      - name: Build
        env:
          APPLE_DEVELOPMENT_TEAM: ${{ secrets.APPLE_TEAM_ID }}
          IOS_CERTIFICATE: ${{ secrets.IOS_CERTIFICATE }}
          IOS_CERTIFICATE_PASSWORD: ${{ secrets.IOS_CERTIFICATE_PASSWORD }}
          IOS_MOBILE_PROVISION: ${{ secrets.IOS_MOBILE_PROVISION }}
        run: |
          if [[ $IOS_CERTIFICATE ]]; then
            scripts/package ios --export-method app-store-connect
          else
            unset APPLE_DEVELOPMENT_TEAM IOS_CERTIFICATE IOS_CERTIFICATE_PASSWORD IOS_MOBILE_PROVISION
            scripts/package ios --no-sign
          fi
      - name: Name it without spaces
        run: find src-tauri/gen/apple/build -name '*.ipa' -exec cp {} tubes-and-tiles.ipa ';'
      - uses: actions/upload-artifact@v4
        with:
          name: iOS
          if-no-files-found: error
          path: tubes-and-tiles.ipa

  publish:
    if: github.ref_type == 'tag'
    needs: [linux, macos, windows, android, ios]
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
      - name: Check that the tag is the version that was built
        run: ls ./*/deb/*_"${GITHUB_REF_NAME#v}"_*.deb
      - name: Draft the release
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
        run: find . -type f -exec gh release create "$GITHUB_REF_NAME" --draft --generate-notes {} +
