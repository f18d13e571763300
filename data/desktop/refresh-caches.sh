#!/bin/sh
# Tells the desktop of the files just installed in the data folder $1. A machine with no desktop
# lacks these tools, and with DESTDIR the job is the package manager's.
set -eu
[ -z "${DESTDIR:-}" ] || exit 0

refresh() {
  if command -v "$1" >/dev/null; then "$@"; fi
}

refresh update-mime-database "$1/mime"
refresh gtk-update-icon-cache -qtf "$1/icons/hicolor"
[ ! -d "$1/applications" ] || refresh update-desktop-database -q "$1/applications"
