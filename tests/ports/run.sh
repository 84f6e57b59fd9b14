# `./dev port TARGET [CMAKE OPTIONS]` reads this file. A target that needs a build of its own makes it in
# build/ports/TARGET, unoptimised and with warnings as errors.

here=$root/tests/ports
target=${1:-}
shift || true
options=("$@")
folder=$build/ports/$target
run=()

make_and_test() {
    "${run[@]}" cmake -S "$root" -B "$folder" -G Ninja --log-level=WARNING -DWAGGLE_WERROR=ON "$@" "${options[@]}"
    "${run[@]}" cmake --build "$folder" --parallel "$(nproc)" -- -k 0
    "${run[@]}" ctest --test-dir "$folder" --output-on-failure --no-tests=error --parallel "$(nproc)"
}

# conda_environment NAME PACKAGES: has `run` start its commands in that environment.
conda_environment() {
    local prefix=$build/ports/$1
    command -v micromamba >/dev/null || { echo "This needs micromamba on the PATH" >&2 && exit 1; }
    [[ -d $prefix ]] || micromamba create -q -y -p "$prefix" -c conda-forge "${@:2}"
    run=(micromamba run -p "$prefix")
}

case $target in
static)
    make_and_test -DBUILD_SHARED_LIBS=OFF
    cmake --install "$folder" --prefix "$folder/prefix" >/dev/null
    cmake -S "$root/tests/package" -B "$folder/consumer" -G Ninja --log-level=WARNING \
        -DCMAKE_PREFIX_PATH="$folder/prefix" "${options[@]}"
    cmake --build "$folder/consumer"
    export QT_QPA_PLATFORM=offscreen XDG_RUNTIME_DIR=$folder/consumer QT_FATAL_WARNINGS=1
    chmod 700 "$XDG_RUNTIME_DIR"
    "$folder/consumer/from-cpp"
    "$folder/consumer/from-qml"
    "$folder/consumer/from-qml" qrc:/Moving.qml
    ;;
clang)
    need clang
    make_and_test -DCMAKE_CXX_COMPILER=clang++
    ;;
newest)
    conda_environment conda-qt qt6-main nlohmann_json zlib zstd libzip gxx_linux-64 cmake ninja
    # With conda-forge's own Vulkan headers the solver takes an older Qt.
    ln -sfn /usr/include/{vulkan,vk_video} "$build/ports/conda-qt/include"/
    make_and_test
    ;;
arm)
    if ! dpkg --print-foreign-architectures | grep -qx arm64; then
        echo "First run: sudo dpkg --add-architecture arm64" >&2
        exit 1
    fi
    need g++-aarch64-linux-gnu qemu-user {qt6-base-dev,qt6-qpa-plugins,libgl-dev,zlib1g-dev,libzstd-dev,libzip-dev}:arm64
    make_and_test --toolchain "$here/arm64.cmake" -DWAGGLE_BUILD_QML=OFF
    ;;
mingw)
    need python3 g++-mingw-w64-x86-64-posix
    compile
    python3 "$here/mingw.py" "$build"
    ;;
pyside)
    compile WaggleQmlPlugin
    conda_environment conda-pyside pyside6
    QT_QPA_PLATFORM=offscreen "${run[@]}" python "$here/pyside.py"
    ;;
*)
    usage >&2
    exit 2
    ;;
esac
echo "$target: passed"
