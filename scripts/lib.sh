# shellcheck shell=bash disable=SC2034
# Shared by the other scripts, which source it from the repository's root.

BUILD_PACKAGES=(build-essential pkg-config libwebkit2gtk-4.1-dev librsvg2-dev)
DRIVER_PACKAGES=(webkit2gtk-driver xvfb dbus-x11 fonts-noto-cjk procps xdotool xclip)
TARGET=${CARGO_TARGET_DIR:-$PWD/target}

if ! command -v cargo >/dev/null; then
  echo "Rust is needed first: see https://rustup.rs" >&2
  exit 1
fi

# Installs those of the named packages that are missing, on Debian and Ubuntu.
need_packages() {
  command -v apt-get >/dev/null || return 0
  local missing=() package as_root=()
  for package in "$@"; do
    [[ $(dpkg-query -W -f='${Status}' "$package" 2>/dev/null) == *"ok installed"* ]] || missing+=("$package")
  done
  ((${#missing[@]})) || return 0
  echo "Installing missing system packages: ${missing[*]}"
  ((EUID == 0)) || as_root=(sudo)
  "${as_root[@]}" apt-get update -qq
  "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq "${missing[@]}"
}

# Installs packages of conda-forge into the folder $1.
conda_install() {
  if ! command -v micromamba >/dev/null; then
    echo "That needs micromamba: see https://mamba.readthedocs.io" >&2
    exit 1
  fi
  micromamba create --quiet --yes --prefix "$1" --override-channels --channel conda-forge "${@:2}" >&2
}

need_node() {
  command -v npm >/dev/null || need_packages nodejs npm
  if (($(node -p 'parseInt(process.versions.node)') < 18)); then
    echo "Node.js 18 or later is needed, and this is $(node --version)." >&2
    exit 1
  fi
}

# Installs the tools of tests/package.json and puts them on the path.
need_node_tools() {
  need_node
  # By contents, since a checkout gives the lock file a new date.
  local installed=tests/node_modules/.installed-lock.json
  if ! cmp -s tests/package-lock.json $installed; then
    # Given a link to another checkout's folder, npm would empty that folder.
    rm -rf tests/node_modules
    npm ci --prefix tests --no-audit --no-fund
    cp tests/package-lock.json $installed
  fi
  PATH=$PWD/tests/node_modules/.bin:$PATH
}

# Installs what it takes to drive the real app.
need_driver() {
  need_packages "${BUILD_PACKAGES[@]}" "${DRIVER_PACKAGES[@]}"
  need_node_tools
}

# Writes what system $1 shows outside the app, in every language, into folder $2.
installer_texts() {
  node "$(dirname "${BASH_SOURCE[0]}")/tools/installer-texts.mjs" "$@"
}
