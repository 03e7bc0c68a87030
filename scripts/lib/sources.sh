# Shared by scripts/format and scripts/lint: which files they work on, and with which tools.

project_files() { git ls-files --cached --others --exclude-standard -- "$@"; }

# Sorts the paths on standard input into $cpp_files and $script_files.
select_sources() {
  cpp_files=() script_files=()
  local file
  while IFS= read -r file; do
    [[ -f $file ]] || continue
    case $file in
      tests/fixtures/*) ;;
      *.cpp | *.h) cpp_files+=("$file") ;;
      *.ts | *.mts | *.js | *.mjs | *.cjs) script_files+=("$file") ;;
    esac
  done
}

clang_tool() { command -v "$1-21" || echo "$conda_clang_tools/bin/$1"; }
