# Fetches the pinned sources of the libraries into the cache: from Debian's source packages where apt knows a Debian
# mirror, else from their makers. Only the files that we use are kept, and one checksum over them serves both routes.
# Also runs alone: cmake -P cmake/fetch.cmake
cmake_minimum_required(VERSION 3.21)

if(NOT "$ENV{GRAZE_CACHE}" STREQUAL "")
  file(TO_CMAKE_PATH "$ENV{GRAZE_CACHE}" graze_cache)
else()
  file(TO_CMAKE_PATH "$ENV{HOME}/.cache/graze" graze_cache)
endif()

# Gives apt options that read trixie's source index from this machine's Debian mirror, leaving the system's own set-up
# alone; or nothing, where there is no such mirror.
function(_graze_apt_options out)
  set(${out} "" PARENT_SCOPE)
  set(keyring /usr/share/keyrings/debian-archive-keyring.gpg)
  if(NOT EXISTS "${keyring}")
    return()
  endif()
  execute_process(COMMAND apt-get indextargets --format "$(REPO_URI)" "Label: Debian"
                  OUTPUT_VARIABLE mirrors ERROR_QUIET)
  string(REGEX MATCH "[^\n]+" mirror "${mirrors}")
  if(NOT mirror)
    return()
  endif()

  set(apt "${graze_cache}/apt")
  set(options -qq "-oDir::Etc::SourceList=${apt}/sources.list" "-oDir::Etc::SourceParts=${apt}/parts"
              "-oDir::State::Lists=${apt}/lists" -oDir::Cache::pkgcache= -oDir::Cache::srcpkgcache=)
  get_property(updated GLOBAL PROPERTY graze_apt_updated)
  if(NOT updated)
    file(MAKE_DIRECTORY "${apt}/parts" "${apt}/lists/partial")
    file(WRITE "${apt}/sources.list" "deb-src [signed-by=${keyring}] ${mirror} trixie main\n")
    execute_process(COMMAND apt-get ${options} update OUTPUT_QUIET ERROR_QUIET)
    set_property(GLOBAL PROPERTY graze_apt_updated TRUE)
  endif()
  set(${out} "${options}" PARENT_SCOPE)
endfunction()

# Unpacks an archive beside itself. Gives its top folder if the wanted files have the pinned checksum, else nothing.
function(_graze_unpack_checked out archive patterns expected)
  set(${out} "" PARENT_SCOPE)
  file(ARCHIVE_EXTRACT INPUT "${archive}" DESTINATION "${archive}.unpacked")
  file(GLOB top "${archive}.unpacked/*")
  list(TRANSFORM patterns PREPEND "${top}/")
  file(GLOB files RELATIVE "${top}" ${patterns})
  list(SORT files)
  set(listing "")
  foreach(file IN LISTS files)
    file(SHA256 "${top}/${file}" digest)
    string(APPEND listing "${digest}  ${file}\n")
    get_filename_component(folder "${archive}.kept/${file}" DIRECTORY)
    file(COPY "${top}/${file}" DESTINATION "${folder}")
  endforeach()
  string(SHA256 found "${listing}")
  if(found STREQUAL expected)
    set(${out} "${archive}.kept" PARENT_SCOPE)
  else()
    message(STATUS "The files of ${archive} have checksum ${found}, not the pinned ${expected}")
  endif()
endfunction()

function(_graze_download out scratch package url patterns expected)
  set(kept "")
  _graze_apt_options(apt_options)
  if(apt_options)
    execute_process(COMMAND apt-get ${apt_options} source --download-only --tar-only ${package}
                    WORKING_DIRECTORY "${scratch}" OUTPUT_QUIET ERROR_QUIET)
    file(GLOB archive "${scratch}/*.orig.tar.?z")
    if(archive)
      _graze_unpack_checked(kept "${archive}" "${patterns}" ${expected})
    endif()
  endif()
  if(NOT kept)
    file(DOWNLOAD "${url}" "${scratch}/maker.tar.gz" STATUS status TLS_VERIFY ON INACTIVITY_TIMEOUT 60)
    list(GET status 0 failure)
    if(NOT failure)
      _graze_unpack_checked(kept "${scratch}/maker.tar.gz" "${patterns}" ${expected})
    endif()
  endif()
  set(${out} "${kept}" PARENT_SCOPE)
endfunction()

# Sets GRAZE_SOURCE_<name> to the library's folder, fetching it first if the cache lacks it.
function(_graze_fetch name version)
  cmake_parse_arguments(PARSE_ARGV 2 arg "" "DEBIAN;URL;SHA256" "FILES")
  set(folder "${graze_cache}/sources/${name}-${version}")
  set(GRAZE_SOURCE_${name} "${folder}" CACHE INTERNAL "")
  if(EXISTS "${folder}")
    return()
  endif()
  file(LOCK "${graze_cache}/sources" DIRECTORY GUARD FUNCTION)
  if(EXISTS "${folder}")
    return()
  endif()

  message(STATUS "Fetching ${name} ${version}")
  set(scratch "${folder}.partial")
  file(REMOVE_RECURSE "${scratch}")
  file(MAKE_DIRECTORY "${scratch}")
  _graze_download(kept "${scratch}" ${arg_DEBIAN} "${arg_URL}" "${arg_FILES}" ${arg_SHA256})
  if(NOT kept)
    message(FATAL_ERROR "Could not fetch ${name} ${version}: unpack ${arg_URL} as ${folder} and try again.")
  endif()
  file(RENAME "${kept}" "${folder}")
  file(REMOVE_RECURSE "${scratch}")
endfunction()

_graze_fetch(lodepng c45ed79 DEBIAN lodepng
  URL https://github.com/lvandeve/lodepng/archive/c45ed79.tar.gz
  FILES LICENSE lodepng.cpp lodepng.h
  SHA256 87d646e377dcd8e6c11ec7af4d45253023011e2b787db75a41bd7830d320b824)
_graze_fetch(zlib 1.3.1 DEBIAN zlib
  URL https://github.com/madler/zlib/archive/refs/tags/v1.3.1.tar.gz
  FILES LICENSE adler32.c crc32.c gzguts.h inf*.[ch] uncompr.c zconf.h zlib.h zutil.[ch]
  SHA256 a4cb87d22fb4a5179cc781b6e58ac90f57abd6fbc196292a0962349d90f7a8a3)
_graze_fetch(rapidjson 1.1.0 DEBIAN rapidjson
  URL https://github.com/Tencent/rapidjson/archive/refs/tags/v1.1.0.tar.gz
  FILES license.txt include/rapidjson/*.h
  SHA256 e119742acf699076e8bf10a4bf075f70e0489f260b08b0a2585c8d04b98a7323)
_graze_fetch(sodium 1.0.18 DEBIAN libsodium
  URL https://github.com/jedisct1/libsodium/archive/refs/tags/1.0.18.tar.gz
  FILES LICENSE src/libsodium/sodium/codecs.c src/libsodium/include/sodium/*.h
  SHA256 c346fe5f3371065f0d228823d341f672971ebbd1ad38b1c72b55206827dfc86e)
_graze_fetch(utf8proc 2.9.0 DEBIAN utf8proc
  URL https://github.com/JuliaStrings/utf8proc/archive/refs/tags/v2.9.0.tar.gz
  FILES LICENSE.md utf8proc*.[ch]
  SHA256 25438c58399d34b30194a4713c49a243e05b7e1f684a3ea8c5d9023817f8b0f5)
_graze_fetch(yyjson 0.10.0 DEBIAN yyjson
  URL https://github.com/ibireme/yyjson/archive/refs/tags/0.10.0.tar.gz
  FILES LICENSE src/yyjson.c src/yyjson.h
  SHA256 4763df98aa7919a120ac49d8d987ab512092c0a45b3d912bc5ef26e9d2fe289e)
_graze_fetch(pugixml 1.14 DEBIAN pugixml
  URL https://github.com/zeux/pugixml/archive/refs/tags/v1.14.tar.gz
  FILES LICENSE.md src/*pp
  SHA256 ca777818e32f99889303e0480dc58fd9d1b70353445d7e260f760723af61371c)
_graze_fetch(zstd 1.5.7 DEBIAN libzstd
  URL https://github.com/facebook/zstd/archive/refs/tags/v1.5.7.tar.gz
  FILES LICENSE lib/zstd.h lib/zstd_errors.h lib/common/*.[ch] lib/decompress/*.[ch]
  SHA256 1f6c11833387e9bd6ac877f3e2952da5b772d923a964eef7355f538a406ebd15)
_graze_fetch(imgui 1.90.1 DEBIAN imgui
  URL https://github.com/ocornut/imgui/archive/refs/tags/v1.90.1.tar.gz
  FILES LICENSE.txt im*.h im*.cpp
  SHA256 f59676fc30590d6116c5df040409e384ae94b741d7213f93146ae5b05503f6f6)
if(GRAZE_TESTS OR CMAKE_SCRIPT_MODE_FILE)
  _graze_fetch(catch2 3.7.1 DEBIAN catch2
    URL https://github.com/catchorg/Catch2/archive/refs/tags/v3.7.1.tar.gz
    FILES LICENSE.txt extras/catch_amalgamated.* src/catch2/*.hpp* src/catch2/*/*.hpp src/catch2/*/*/*.hpp
    SHA256 9245e0066adf6039482e25d2ac70f427bdd9d7122147ff27f9ff013d84156990)
endif()
