# shellcheck shell=bash
# Opens the game in a real window on a private X server. Source it after setting ARCLAB to the program.

for tool in Xvfb xdotool import; do
    command -v "$tool" >/dev/null || { echo "$tool is missing: see docs/development.md" >&2; exit 1; }
done

scratch=$(mktemp -d)
server='' game=''
trap 'kill $game $server 2>/dev/null; rm -rf "$scratch"' EXIT

fail() {
    echo "FAILED: $*" >&2
    cat "$scratch/log" >&2
    exit 1
}

# Runs a command until it succeeds, for up to a minute.
eventually() {
    for _ in $(seq 600); do
        "$@" && return
        sleep 0.1
    done
    fail "timed out: $*"
}

touch "$scratch/log"
Xvfb -displayfd 3 -screen 0 1280x900x24 -nolisten tcp -noreset 3>"$scratch/display" 2>/dev/null &
server=$!
eventually test -s "$scratch/display"
DISPLAY=":$(cat "$scratch/display")"
export DISPLAY ARCLAB_DATA=$scratch XDG_RUNTIME_DIR=$scratch
unset WAYLAND_DISPLAY PULSE_SERVER

find_window() { window=$(xdotool search --onlyvisible --name '^arclab$' 2>/dev/null); }
shows_a_scene() { [ "$(import -window "$window" -format %k info:)" -gt 500 ]; }
screenshot() { import -window "$window" -depth 8 -strip "$1"; }
logged() { grep -qF -- "$1" "$scratch/log"; }

close_game() {
    [ -z "$game" ] || { kill "$game" || fail "the game had ended"; wait "$game" || true; }
    game=''
}

# Starts the game with these arguments, from an empty folder, and waits for its first picture.
open_game() {
    close_game
    (cd "$scratch" && RUST_LOG=error,arclab=info exec "$ARCLAB" "$@") >"$scratch/log" 2>&1 &
    game=$!
    eventually find_window
    xdotool windowmove "$window" 0 0 windowfocus "$window"
    eventually shows_a_scene
}
