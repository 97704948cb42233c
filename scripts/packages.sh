# shellcheck shell=bash
# What Cuewatch needs from Debian or Ubuntu. The other scripts source this, and name their groups.

packages_build=(g++ cmake make ninja-build pkg-config libgl-dev qt6-base-dev libtomlplusplus-dev
    libavformat-dev libavcodec-dev libswscale-dev qt6-websockets-dev libssl-dev
    qt6-tools-dev qt6-tools-dev-tools qt6-l10n-tools)
packages_window=(qt6-qpa-plugins qt6-wayland qt6-translations-l10n fonts-dejavu-core fonts-wqy-microhei)
packages_test=(libgstrtspserver-1.0-dev gstreamer1.0-plugins-base gstreamer1.0-plugins-good openssl)
packages_lint=(git clang clang-format clang-tidy libclang-rt-dev)
packages_docs=(doxygen)
packages_clazy=(clazy)
packages_package=(dpkg-dev file)
packages_bench=(ffmpeg mpv time xvfb xauth)

# Ubuntu has Chromium as a snap only. Without it, the tests that need it are skipped.
if ! command -v chromium >/dev/null && grep -qs '^ID=debian' /etc/os-release; then
    packages_test+=(chromium)
fi
if ! command -v npm >/dev/null; then
    packages_test+=(nodejs npm)
    packages_bench+=(nodejs npm)
fi

# need_packages GROUP...: installs what is missing, or names it where it cannot.
need_packages() {
    local wanted=() missing=() as_root=() group name
    for group in "$@"; do
        name="packages_${group}[@]"
        wanted+=("${!name}")
    done
    if ! command -v apt-get >/dev/null; then
        echo "Cuewatch needs a C++20 compiler, CMake 3.22, Qt 6.4 and toml++ 3.3; and, for its" \
            "optional parts, FFmpeg, Qt WebSockets, OpenSSL 3 and Qt Linguist." \
            "On Debian that is: ${wanted[*]}"
        return
    fi
    for name in "${wanted[@]}"; do
        [[ $(dpkg-query -W -f '${Status}' "$name" 2>/dev/null) == *"ok installed"* ]] ||
            missing+=("$name")
    done
    ((${#missing[@]})) || return 0

    if ((EUID != 0)); then
        if ! command -v sudo >/dev/null; then
            echo "Please install these packages as root, and try again: ${missing[*]}" >&2
            return 1
        fi
        as_root=(sudo)
    fi
    echo "Installing${as_root:+ with sudo}: ${missing[*]}"
    "${as_root[@]}" apt-get update -qq || true
    "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive \
        apt-get install -y -qq --no-install-recommends "${missing[@]}"
}

# Installs the test runner for the Playwright fixture. It needs Node.js 20; without that, the
# fixture's test is skipped.
need_playwright() {
    node -e 'process.exit(parseInt(process.versions.node) < 20 ? 1 : 0)' 2>/dev/null || return 0
    (cd tests/standin/playwright &&
        npm install --loglevel=error --no-audit --no-fund --no-package-lock --prefer-offline)
}

jobs=$(getconf _NPROCESSORS_ONLN)

# configure PRESET [OPTION...]
configure() {
    if command -v ninja >/dev/null; then
        export CMAKE_GENERATOR=${CMAKE_GENERATOR:-Ninja}
    fi
    cmake --preset "$@" ${CI:+-DCUEWATCH_WERROR=ON} | { grep -i 'cuewatch:' || true; }
}
