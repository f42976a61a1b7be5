# shellcheck shell=bash
# The desktops' part of scripts/package, which sources it from the repository's root.

# Cargo reads CARGO_BUILD_TARGET too. It lets one Mac build for both kinds of processor.
RELEASE=$TARGET/${CARGO_BUILD_TARGET:+$CARGO_BUILD_TARGET/}release
TEXTS=src-tauri/gen/texts

desktop() {
  need_packages "${BUILD_PACKAGES[@]}"
  cargo build --locked --release
  bundle_desktop "$@"
}

# Makes installers of the two programs in $RELEASE.
bundle_desktop() {
  case $OSTYPE in
    darwin*) bundle_macos "$@" ;;
    msys* | cygwin*) bundle_windows "$@" ;;
    *) bundle_linux "$@" ;;
  esac
  take_spaces_out_of_names
}

# Takes the ending of a program's name, then Tauri's options.
bundle_with_tubetile() {
  local ending=$1 triple=${CARGO_BUILD_TARGET:-$(rustc --print host-tuple)}
  # Tauri installs a second program beside the app if it is named for the target.
  mkdir -p src-tauri/gen/bin
  cp "$RELEASE/tubetile$ending" "src-tauri/gen/bin/tubetile-$triple$ending"
  # Installers of an earlier version would be checked and published with these.
  rm -rf "$RELEASE/bundle"
  tauri bundle ${CARGO_BUILD_TARGET:+--target "$triple"} --config '{"bundle": {"externalBin": ["gen/bin/tubetile"]}}' "${@:2}"
}

bundle_macos() {
  # A workflow passes a missing secret as an empty one, which Tauri would try to sign in with.
  local name
  for name in ${!APPLE_*}; do
    [[ ${!name} ]] || unset "$name"
  done
  if [[ ${APPLE_CERTIFICATE:-} ]]; then
    # Tauri passes over a certificate that comes with no password, even if it needs none.
    export APPLE_CERTIFICATE_PASSWORD=${APPLE_CERTIFICATE_PASSWORD:-}
  elif [[ ! ${APPLE_SIGNING_IDENTITY:-} ]]; then
    # macOS calls an unsigned app damaged. One signed ad hoc can be opened, but not notarised.
    export APPLE_SIGNING_IDENTITY=-
    unset APPLE_ID APPLE_PASSWORD APPLE_API_KEY
  fi
  installer_texts macos $TEXTS
  bundle_with_tubetile '' --bundles app,dmg --config packaging/resources.json --config $TEXTS/macos.json "$@"
}

bundle_windows() {
  local signing=''
  [[ ! ${WINDOWS_SIGN_COMMAND:-} ]] || signing=$(windows_signing_config) || exit
  installer_texts windows $TEXTS
  bundle_with_tubetile .exe --bundles nsis --config packaging/resources.json --config $TEXTS/windows.json \
    ${signing:+--config "$signing"} "$@"
}

# WINDOWS_SIGN_COMMAND as Tauri's signCommand: a line of words, or JSON if a word has a space in it.
windows_signing_config() {
  node --input-type=commonjs - <<'JS'
const given = process.env.WINDOWS_SIGN_COMMAND.trim();
const [cmd, ...args] = given.split(/\s+/);
const signCommand = given.startsWith("{") ? JSON.parse(given) : { cmd, args };
if (!signCommand.args?.includes("%1")) {
  console.error("WINDOWS_SIGN_COMMAND needs the argument %1, which stands for the file to sign.");
  process.exit(1);
}
console.log(JSON.stringify({ bundle: { windows: { signCommand } } }));
JS
}

bundle_linux() {
  local share=src-tauri/gen/share libc
  rm -rf $share
  write_manuals $share
  write_changelog $share
  installer_texts linux $TEXTS
  libc=$(objdump -T "$RELEASE"/{tubes-and-tiles,tubetile} | grep -oP 'GLIBC_\K[0-9.]+' | sort -V | tail -1)
  bundle_with_tubetile '' --bundles deb,rpm --config packaging/linux/bundle.json \
    --config "{\"bundle\": {\"linux\": {\"deb\": {\"depends\": [\"libc6 (>= $libc)\"]}}}}" "$@"
}

# The man pages and completions of tubetile, into folder $1.
write_manuals() {
  mkdir -p "$1"/{man/man1,completions}
  "$RELEASE/tubetile" man "$1/man/man1"
  gzip -9n "$1"/man/man1/*
  local shell
  for shell in bash zsh fish; do
    "$RELEASE/tubetile" completions $shell >"$1/completions/$shell"
  done
}

# Debian asks every package for a changelog. This one, in folder $1, only names the version.
write_changelog() {
  local version maintainer
  version=$("$RELEASE/tubetile" --version | cut -d' ' -f2)
  maintainer=$(node -p 'require("./packaging/linux/bundle.json").bundle.publisher')
  gzip -9n >"$1/changelog.gz" <<CHANGELOG
tubes-and-tiles ($version) stable; urgency=medium

  * Release $version.

 -- $maintainer  $(date -R -u ${SOURCE_DATE_EPOCH:+-d "@$SOURCE_DATE_EPOCH"})
CHANGELOG
}

# Tauri names an installer for the app. Inside it, the app keeps the name that players see.
take_spaces_out_of_names() {
  local file
  for file in "$RELEASE"/bundle/{dmg/*.dmg,nsis/*.exe}; do
    [[ ! -f $file ]] || mv "$file" "${file%/*}/tubes-and-tiles_${file##*/Tubes and Tiles_}"
  done
}
