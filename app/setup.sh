# Shared by app/run and tests/run: installs missing Debian packages and builds into build/.

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)

app_packages=(
    g++ cmake ninja-build ccache pkg-config dpkg-dev file
    qt6-base-dev qt6-svg-dev qt6-tools-dev qt6-tools-dev-tools qt6-l10n-tools libgl-dev
    qt6-qpa-plugins qt6-image-formats-plugins qt6-translations-l10n libqt6sql6-sqlite qtkeychain-qt6-dev
    libexpected-dev nlohmann-json3-dev libexpat1-dev zlib1g-dev libdeflate-dev libspng-dev libzstd-dev libpsl-dev
    libbrotli-dev libpng-dev
    fonts-inter fonts-noto-core fonts-noto-cjk fonts-noto-color-emoji
)

as_root() {
    if ((EUID == 0)); then "$@"; else sudo "$@"; fi
}

is_installed() {
    [[ $(dpkg-query --show --showformat='${db:Status-Status}' "$1" 2>/dev/null) == installed ]]
}

install_missing() {
    command -v apt-get >/dev/null || return 0 # On other systems CMake names what is missing.
    local missing=()
    for package; do is_installed "$package" || missing+=("$package"); done
    ((${#missing[@]})) || return 0
    echo "Installing ${missing[*]}"
    as_root apt-get update
    as_root env DEBIAN_FRONTEND=noninteractive apt-get install --yes --no-install-recommends "${missing[@]}"
}

build() {
    [[ -f $root/build/build.ninja ]] ||
        cmake -S "$root" -B "$root/build" -G Ninja -DCMAKE_CXX_COMPILER_LAUNCHER=ccache -DCMAKE_UNITY_BUILD=ON \
            -DCMAKE_COMPILE_WARNING_AS_ERROR="${CI:-OFF}"
    cmake --build "$root/build" --target "$@"
}
