#!/usr/bin/env bash
# Takes the arguments that electron-builder gives fpm and builds the .deb with dpkg-deb, so that
# packaging has nothing to download.
set -euo pipefail
umask 022

root=$(mktemp -d)
trap 'rm -rf "$root"' EXIT
mkdir "$root/DEBIAN"
field() { printf '%s: %s\n' "$1" "$2" >>"$root/DEBIAN/control"; }

depends=()
compression=(-Zxz)
while (($#)); do
  case $1 in
    --force) shift; continue ;;
    -d) depends+=("$2") ;;
    --name) field Package "$2" ;;
    --version) field Version "$2" ;;
    --architecture) field Architecture "$2" ;;
    --maintainer) field Maintainer "$2" ;;
    --category) field Section "$2" ;;
    --deb-priority) field Priority "$2" ;;
    --description) field Description "$2" ;;
    --after-install) install -m755 "$2" "$root/DEBIAN/postinst" ;;
    --after-remove) install -m755 "$2" "$root/DEBIAN/postrm" ;;
    --deb-compression) if [[ $2 == gz ]]; then compression=(-Zgzip -z1); fi ;;
    --package) output=$2 ;;
    -*) ;;
    *=*)
      mkdir -p "$(dirname "$root${1#*=}")"
      cp -a "${1%%=*}" "$root${1#*=}"
      shift; continue ;;
  esac
  shift 2
done
field Depends "$(IFS=,; echo "${depends[*]}")"
field Installed-Size "$(du -sk "$root" | cut -f1)"

# Whatever the builder's umask was, every user must be able to run the installed app.
chmod -R u=rwX,go=rX "$root"
dpkg-deb --root-owner-group "${compression[@]}" --build "$root" "$output"
