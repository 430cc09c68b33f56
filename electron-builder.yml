# Build with `npm run dist`, which chooses the Electron runtime and adds the .deb's dependencies.
appId: example.wayfork
copyright: Copyright © The Wayfork authors
directories:
  output: release
  buildResources: assets
# The bundles are self-contained, so no node_modules are packaged or rebuilt.
files:
  - dist/**
  - stories/*
  - '!**/*.ts'
  - '!**/node_modules/**'
# Beside the archive, where a person can read them.
extraResources:
  - LICENSE
  - from: dist/THIRD-PARTY-NOTICES.txt
    to: THIRD-PARTY-NOTICES.txt
npmRebuild: false
publish: null
extraMetadata:
  author: The Wayfork authors
  desktopName: wayfork.desktop
  # electron-builder insists on a home page, and the project has none.
  homepage: https://wayfork.invalid

# The Windows installer takes over each extension here, so .txt and .json must never be added.
fileAssociations:
  - ext: story
    name: Wayfork.Story
    description: Wayfork story
    mimeType: text/x-wayfork-story
  - ext: twee
    name: Wayfork.Twee
    description: Twee story
    mimeType: text/x-twee

# docs/installing.md gives the reason for each.
electronFuses:
  runAsNode: true
  enableCookieEncryption: false
  enableNodeOptionsEnvironmentVariable: false
  enableNodeCliInspectArguments: false
  enableEmbeddedAsarIntegrityValidation: true
  onlyLoadAppFromAsar: true
  loadBrowserProcessSpecificV8Snapshot: false
  grantFileProtocolExtraPrivileges: false

linux:
  target: [deb, AppImage]
  # This leaves the name `wayfork` to the command, which has to work with no display.
  executableName: wayfork-desktop
  syncDesktopName: true
  icon: assets/icons
  category: Game;AdventureGame
  synopsis: Text adventures kept in plain files
  maintainer: The Wayfork authors <authors@wayfork.invalid>
  desktop:
    entry:
      GenericName: Text adventure player
      Keywords: interactive fiction;story;twee;
deb:
  packageCategory: games
  fpm:
    - assets/linux/wayfork=/usr/bin/wayfork
appImage:
  # The default is --no-sandbox.
  executableArgs: []

win:
  target: nsis
  icon: assets/icons/256x256.png
nsis:
  artifactName: ${productName}-${version}-setup.${ext}
  oneClick: false
  # electron-builder supports file associations only in an installation for all users.
  perMachine: true

mac:
  target:
    - target: dmg
      arch: [arm64, x64]
  icon: assets/icons/512x512.png
  category: public.app-category.adventure-games
  # There is no certificate. Apple silicon needs at least an ad-hoc signature, under which the
  # hardened runtime would refuse Electron's own libraries.
  identity: '-'
  hardenedRuntime: false
