# Build with `npm run dist`, which supplies the Electron runtime and the package's dependencies.
appId: example.wayfork
copyright: Copyright © The Wayfork authors
directories:
  output: release
  buildResources: assets
# The bundles are self-contained, so no node_modules are packaged or rebuilt.
files:
  - dist/**
  - stories/**
  - '!**/*.ts'
npmRebuild: false
publish: null
extraMetadata:
  author: The Wayfork authors
  desktopName: wayfork.desktop
  # electron-builder insists on a home page, and the project has none.
  homepage: https://wayfork.invalid
linux:
  target: deb
  icon: assets/icons
  category: Game;AdventureGame
  synopsis: Text adventures kept in plain files
  maintainer: The Wayfork authors <authors@wayfork.invalid>
deb:
  packageCategory: games
