# Installs the system's packages that a script needs and the machine lacks. Source it after common.sh.

# has_browser_program NAME: asks the tests' own search. A setting that names nothing is a mistake, not a thing to install.
has_browser_program() {
  local setting=GRAZE_$1
  node --input-type=module -e "(await import('./tests/support/programs.mjs')).findProgram('$1')" 2>/dev/null && return
  [[ -z ${!setting:-} ]] || fail "$setting names ${!setting}, which does not exist."
  return 1
}

# find_missing NEED...: fills $required and $quickeners, which only save time, with the names of Debian's packages.
find_missing() {
  local need package windowed=''
  required='' quickeners=''
  for need in "$@"; do
    case $need in
      cmake)
        has cmake || required+=' cmake'
        if has make; then has ninja || quickeners+=' ninja-build'; else has ninja || required+=' ninja-build'; fi
        has ccache || quickeners+=' ccache'
        ;;
      emscripten)
        if find_emscripten || has micromamba; then continue; fi
        # What emsdk is fetched and run with.
        has git || required+=' git'
        has python3 || required+=' python3'
        has xz || required+=' xz-utils'
        ;;
      compiler) has "${CXX:-c++}" || required+=' g++' ;;
      linker) has ld.lld || quickeners+=' lld' ;;
      chromium) has_browser_program CHROMIUM || required+=' chromium' ;;
      firefox)
        has_browser_program FIREFOX || required+=' firefox-esr'
        windowed=yes
        ;;
      network)
        [[ $OSTYPE == linux* ]] || continue
        has_browser_program MOSQUITTO || required+=' mosquitto'
        has ip || [[ -x /sbin/ip ]] || required+=' iproute2'
        ;;
      webkit)
        [[ $OSTYPE == linux* ]] || continue
        has_browser_program WEBKIT || required+=' webkit2gtk-driver'
        windowed=yes
        ;;
    esac
  done

  # These have WebGL2 only in a window, which Mesa draws.
  [[ -n $windowed && $OSTYPE == linux* ]] || return 0
  has_browser_program XVFB || required+=' xvfb'
  has apt-get || return 0
  for package in libegl1 libgl1 libgl1-mesa-dri; do
    [[ $(dpkg-query --show --showformat '${db:Status-Status}' $package 2>/dev/null) == installed* ]] ||
      required+=" $package"
  done
}

# Sets $apt to a command that may install. A password is asked for only at a terminal, and not for the quickeners alone.
find_apt() {
  apt=(env DEBIAN_FRONTEND=noninteractive apt-get -qq -oDPkg::Lock::Timeout=300)
  has apt-get || return 1
  [[ $(id -u) != 0 ]] || return 0
  apt=(sudo -n "${apt[@]}")
  has sudo || return 1
  sudo -n true 2>/dev/null || { [[ -t 0 && -n $required ]] && sudo -v -p "Password, to install$required$quickeners: "; }
}

# install_missing NEED...: any of cmake, emscripten, compiler, linker, chromium, firefox, webkit and network.
install_missing() {
  local required quickeners apt known
  find_missing "$@"
  if [[ -n $required$quickeners ]] && find_apt; then
    echo "Installing with apt:$required$quickeners"
    "${apt[@]}" update || true
    # One name that this system lacks, as Ubuntu does firefox-esr, would hold up all the others.
    known=$(apt-cache show --no-all-versions $required $quickeners 2>/dev/null | sed -n 's/^Package: //p') || true
    "${apt[@]}" install --no-install-recommends $known >/dev/null || true
    find_missing "$@"
  fi
  [[ -z $quickeners ]] || echo "Building would be quicker with:$quickeners"
  [[ -z $required ]] || fail "Missing, and could not be installed:$required
On Debian, run as root: apt-get install$required
Elsewhere, install the same programs. GRAZE_CHROMIUM, GRAZE_FIREFOX and GRAZE_WEBKIT can name browsers that are not on the PATH."
}
