# Build with `npm run dist`, which chooses the Electron runtime and adds the .deb's dependencies.
appId: example.wayfork
copyright: Copyright © The Wayfork authors
directories:
  output: release
  buildResources: assets
# The bundles are self-contained, so no node_modules are packaged or rebuilt.
files:
  - dist/**
  - stories/**
  - '!stories/*.tests/**'
  - '!stories/*.tests'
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

# The default AppImage runtime needs FUSE 2, which Ubuntu 24.04 lacks.
toolsets:
  appimage: 1.0.3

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
  fileAssociations:
    - { ext: story, description: Wayfork story, mimeType: text/x-wayfork-story }
    - { ext: twee, description: Twee story, mimeType: text/x-twee }
    - { ext: tw, description: Twee story, mimeType: text/x-tw }
    - { ext: ink, description: ink story, mimeType: text/x-ink }
  desktop:
    entry:
      GenericName: Text adventure player
      Keywords: interactive fiction;story;twee;ink;
deb:
  packageCategory: games
  fpm:
    - assets/linux/wayfork=/usr/bin/wayfork

win:
  target: nsis
  icon: assets/icons/256x256.png
nsis:
  artifactName: ${productName}-${version}-setup.${ext}
  oneClick: false
  # In place of `fileAssociations`, which on Windows would take each extension over for good.
  include: assets/installer.nsh

mac:
  target:
    - target: dmg
      arch: [arm64, x64]
  icon: assets/icons/512x512.png
  category: public.app-category.adventure-games
  fileAssociations:
    - { ext: story, name: Wayfork story }
    - { ext: [twee, tw], name: Twee story }
    - { ext: ink, name: ink story, rank: Alternate }
  # There is no certificate. Apple silicon needs at least an ad-hoc signature, under which the
  # hardened runtime would refuse Electron's own libraries.
  identity: '-'
  hardenedRuntime: false
