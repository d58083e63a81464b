#!/bin/sh
# Put this copy of Baker in your menu, and let it open baker:// links. --remove undoes that.
set -eu

here=$(dirname "$(readlink -f "$0")")
share=${XDG_DATA_HOME:-$HOME/.local/share}
entry=applications/@APP_ID@.desktop

case "$*" in
"")
    case $here in
    *[\"\`\$\\%]*)
        printf '%s\n' "A menu entry cannot name $here." \
            "Move Baker to a folder without any of \" \` \$ \\ % in its path." >&2
        exit 1
        ;;
    esac
    mkdir -p "$share/applications"
    cp -R "$here/share/icons" "$share"
    # xdg-open cannot read a quoted program, so quote only a path that needs it.
    case $here in
    *[!A-Za-z0-9/._+-]*) program="\"$here/baker\"" ;;
    *) program=$here/baker ;;
    esac
    {
        grep -v '^Exec=' "$here/share/$entry"
        printf 'Exec=%s --open %%u\n' "$program"
    } >"$share/$entry"
    echo "Baker is in your menu. Run this again if you move its folder."
    ;;
--remove)
    rm -f "$share/$entry" "$share"/icons/hicolor/*/apps/@APP_ID@.*
    echo "Baker is out of your menu. Your games and statistics are kept."
    ;;
*)
    echo "Usage: $0 [--remove]" >&2
    exit 2
    ;;
esac

if command -v update-desktop-database >/dev/null; then
    update-desktop-database --quiet "$share/applications" || true
fi
