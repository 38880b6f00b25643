# Read by scripts/installers.mjs, which stages the app and says which Electron to use.
# Windows needs the running app to give the same id: see src/main/desktop/app-id.ts.
appId: app.battleship.game
productName: Battleship
artifactName: battleship-${version}-${os}-${arch}.${ext}
directories:
  app: ../.cache/staged
  output: ../release
icon: ../assets/icon.png
npmRebuild: false
publish: null

protocols:
  name: Battleship invite
  schemes: [battleship]

# The installed program can run this app's archive, and cannot be made to run anything else.
electronFuses:
  runAsNode: false
  enableNodeOptionsEnvironmentVariable: false
  enableNodeCliInspectArguments: false
  enableEmbeddedAsarIntegrityValidation: true
  onlyLoadAppFromAsar: true
  # Changing a fuse voids the signature without which an Apple silicon Mac will not start a program.
  resetAdHocDarwinSignature: true

linux:
  target: [AppImage, deb]
  executableName: battleship
  syncDesktopName: true
  category: Game
  maintainer: The Battleship project
  vendor: The Battleship project

deb:
  # Chinese and Japanese are drawn in the system's fonts.
  recommends: [fonts-noto-cjk]

appImage:
  # Left unset, this is [--no-sandbox].
  executableArgs: []

mac:
  target:
    - target: dmg
      arch: [arm64, x64]
  category: public.app-category.board-games
  extendInfo:
    NSLocalNetworkUsageDescription: Battleship finds and joins games on your network.
    NSBonjourServices: [_battleship._tcp]

win:
  target: nsis
