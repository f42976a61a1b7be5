# shellcheck shell=bash
# The browser edition's build. Source it after lib.sh.

WASM=wasm32-unknown-unknown
SITE=$TARGET/web

# Runs cargo with a toolchain that has the browser's target: rustup's, or else conda-forge's.
wasm_cargo() {
  if [[ -d $(rustc --print target-libdir --target $WASM) ]] || rustup target add $WASM >&2; then
    cargo "$@"
    return
  fi
  local toolchain=$TARGET/wasm-rust version=1.96.0
  echo "rustup can't add $WASM, so Rust $version from conda-forge is used." >&2
  [[ -x $toolchain/bin/cargo ]] || conda_install "$toolchain" rust=$version rust-std-$WASM=$version
  PATH=$toolchain/bin:$PATH cargo "$@"
}

# Writes the static site to $SITE.
web() {
  need_packages build-essential
  need_node
  # A folder of its own, or the profile's would be the site's, and two toolchains could share one.
  local build=$TARGET/wasm module
  wasm_cargo build --locked --package web --target $WASM --profile web --target-dir "$build"
  for module in engine jobs; do
    cargo run --locked --quiet --package bindgen -- "$build/$WASM/web/web-$module.wasm" $module "$build/modules"
  done
  node scripts/tools/site.mjs "$build/modules" "$SITE"
}
