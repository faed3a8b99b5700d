# shellcheck shell=bash
# Installs what the web build needs, and puts it on the PATH. Source it from the project's folder.

tools=${XDG_CACHE_HOME:-$HOME/.cache}/arclab/web-tools
PATH=$tools/bin:$tools/binaryen/bin:$PATH
# Its own folder, so that a web build and a desktop build do not wait for each other.
export CARGO_TARGET_DIR=${CARGO_TARGET_DIR:-$PWD/target}/for-web

[ -d "$(rustc --print target-libdir --target wasm32-unknown-unknown)" ] || rustup target add wasm32-unknown-unknown
# Without this, Trunk downloads wasm-opt from GitHub.
command -v wasm-opt >/dev/null || ! command -v micromamba >/dev/null ||
    micromamba create --yes --quiet --prefix "$tools/binaryen" --channel conda-forge binaryen
trunk=0.22.1
[ "$(trunk --version 2>/dev/null)" = "trunk $trunk" ] || cargo install --locked --debug --root "$tools" "trunk@$trunk"

bindgen=$(sed -n '/^name = "wasm-bindgen"$/{n;s/version = "\(.*\)"/\1/p;}' Cargo.lock)
[ "$(wasm-bindgen --version 2>/dev/null)" = "wasm-bindgen $bindgen" ] ||
    cargo install --debug --root "$tools" --bin wasm-bindgen "wasm-bindgen-cli@$bindgen"
hash -r
cargo fetch --locked
