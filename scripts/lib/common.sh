# Shared by the scripts: where the tools are, and how the CMake trees are configured. Source it; it changes to the root.
set -euo pipefail

cd "$(dirname "${BASH_SOURCE[0]}")/../.."
root=$PWD
export GRAZE_CACHE=${GRAZE_CACHE:-$HOME/.cache/graze}

emscripten_version=4.0.9
conda_emscripten=$GRAZE_CACHE/emscripten-$emscripten_version
conda_binaryen=$GRAZE_CACHE/binaryen-121
conda_clang_tools=$GRAZE_CACHE/clang-tools-21
emsdk=$GRAZE_CACHE/emsdk-$emscripten_version
jobs=${GRAZE_JOBS:-$(getconf _NPROCESSORS_ONLN)}

export CCACHE_DIR=${CCACHE_DIR:-$GRAZE_CACHE/ccache}
export CCACHE_BASEDIR=$root CCACHE_NOHASHDIR=1 CCACHE_INODECACHE=1 CCACHE_DEPEND=1
export CCACHE_SLOPPINESS=pch_defines,time_macros,include_file_mtime,include_file_ctime

has() { command -v "$1" >/dev/null; }

fail() {
  echo "$*" >&2
  exit 1
}

# need COMMAND HOW: stops with one line if a prerequisite is missing.
need() { has "$1" || fail "$1 is missing: $2"; }

# Prints the comment at the top of the running script.
usage() { sed -n '2,/^[^#]/s/^# \{0,1\}//p' "$root/scripts/${0##*/}"; }

# Runs a command and shows what it printed only if it fails.
quietly() {
  local output
  output=$("$@" 2>&1) || fail "$output"
}

# An active SDK is used if its compiler is recent enough for our C++20.
has_active_emscripten() {
  has em-config && grep -Eq '^"?([4-9]|[1-9][0-9])\.' "$(em-config EMSCRIPTEN_ROOT)/emscripten-version.txt" 2>/dev/null
}

# Sets $emscripten to the folder that holds emcc, without putting the SDK's own Node and Python on the PATH.
find_emscripten() {
  if has_active_emscripten; then
    emscripten=$(em-config EMSCRIPTEN_ROOT)
  elif [[ -e $conda_emscripten/.ready && -e $conda_binaryen/.ready ]]; then
    emscripten=$conda_emscripten/lib/emscripten-$emscripten_version
    export EM_BINARYEN_ROOT=$conda_binaryen EMSDK_PYTHON=$conda_emscripten/bin/python3
  elif [[ -e $emsdk/.ready ]]; then
    emscripten=$emsdk/upstream/emscripten
    export EM_CONFIG=$emsdk/.emscripten
  else
    return 1
  fi
}

# Writes the TypeScript that follows from the C++, and checks the rest against it.
check_types() { node scripts/lib/generate.mjs && node_modules/.bin/tsc; }

# configure_project TREE SOURCE BUILD [OPTION...]
# The trees are native (sanitised), wasm (as shipped) and wasm-fast (no LTO).
configure_project() {
  local tree=$1 source=$2 build=$3
  local options=("-DGRAZE_WERROR=${GRAZE_WERROR:-OFF}" -DCMAKE_EXPORT_COMPILE_COMMANDS=ON "${@:4}")
  case $tree in
    native) options+=(-DGRAZE_SANITIZE=ON) ;;
    wasm) options+=(-DGRAZE_TESTS=OFF) ;;
    wasm-fast) options+=(-DGRAZE_FAST=ON) ;;
  esac
  if [[ $tree != native ]]; then
    find_emscripten || fail "Emscripten is missing: run scripts/setup"
    options+=("-DCMAKE_TOOLCHAIN_FILE=$emscripten/cmake/Modules/Platform/Emscripten.cmake")
    options+=("-DGRAZE_PRECOMPILED=$GRAZE_CACHE/precompiled")
  fi
  if has ccache; then options+=(-DCMAKE_{C,CXX}_COMPILER_LAUNCHER=ccache); fi
  if has ninja && [[ ! -e $build/CMakeCache.txt ]]; then options+=(-GNinja); fi
  quietly cmake -S "$source" -B "$build" "${options[@]}"
}

# configure TREE: prepares build/TREE.
configure() { configure_project "$1" . "build/$1"; }

# compile TREE TARGET...
compile() {
  local tree=$1
  shift
  configure "$tree"
  cmake --build "build/$tree" --parallel "$jobs" --target "$@"
}
