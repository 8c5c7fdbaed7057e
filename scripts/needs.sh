# shellcheck shell=bash
# The system packages that the project needs, by their Debian names. The other scripts source this file.

# shellcheck disable=SC2034
BUILD=(build-essential pkg-config libasound2-dev libudev-dev)
RUN=(libxkbcommon-x11-0 libx11-xcb1 libxcursor1 libxi6 libxrandr2 libvulkan1 mesa-vulkan-drivers)
TEST=(xvfb xdotool imagemagick x11-xkb-utils tmux openbox wmctrl libegl1 libegl-mesa0 libgl1-mesa-dri pulseaudio
  pulseaudio-utils libasound2-plugins iproute2 util-linux fonts-dejavu-core fonts-lohit-deva fonts-noto-color-emoji fonts-wqy-microhei)

# Installs those of its arguments that are missing, saying so first.
need() {
  if ! command -v cargo >/dev/null; then
    echo "Rust 1.95 or later is needed. Install it from https://rustup.rs and try again." >&2
    exit 1
  fi
  [ "$(uname)" = Linux ] || return 0
  if ! command -v dpkg-query >/dev/null || ! command -v apt-get >/dev/null; then
    echo "This is not Debian or Ubuntu. If the next step fails, install your system's equivalents of: $*" >&2
    return 0
  fi
  local missing=() package as_root=()
  for package in "$@"; do
    [[ "$(dpkg-query -W -f '${Status}' "$package" 2>/dev/null)" == *"ok installed"* ]] || missing+=("$package")
  done
  [ ${#missing[@]} -gt 0 ] || return 0
  echo "Installing missing system packages: ${missing[*]}" >&2
  [ "$(id -u)" = 0 ] || as_root=(sudo)
  # Standard input and output belong to the game.
  "${as_root[@]}" apt-get update -qq </dev/null >&2
  "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "${missing[@]}" </dev/null >&2
}

# Makes sure that cargo can build for these targets. Where rustup cannot add them, conda-forge has them
# for the next compiler, which is then put first on the PATH.
need_targets() {
  local toolchain packages lacks_a_target target
  if ! rustup target add "$@" >/dev/null 2>&1; then
    toolchain="${XDG_CACHE_HOME:-$HOME/.cache}/dead-reckoning-cross"
    packages=(rust=1.96.0 "rust-std-$(rustc --print host-tuple)=1.96.0")
    lacks_a_target=
    for target in "$@"; do
      packages+=("rust-std-$target=1.96.0")
      [ -d "$toolchain/lib/rustlib/$target" ] || lacks_a_target=yes
    done
    if [ -n "$lacks_a_target" ]; then
      if ! command -v micromamba >/dev/null; then
        echo "rustup cannot add $*, and there is no micromamba to fetch them with. Install either, and try again." >&2
        exit 1
      fi
      local verb=create
      [ ! -d "$toolchain/conda-meta" ] || verb=install
      micromamba "$verb" --yes --quiet --prefix "$toolchain" --channel conda-forge --no-deps "${packages[@]}" >&2
    fi
    export PATH="$toolchain/bin:$PATH"
  fi
}

# Installs the linter, the type checker and the test driver for the browser's code.
need_node_modules() {
  command -v npm >/dev/null || need nodejs npm
  [ web/node_modules -nt web/package-lock.json ] || (cd web && npm ci --no-audit --no-fund >&2)
}
