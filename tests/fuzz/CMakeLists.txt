# One libFuzzer program for each NAME_fuzz.cpp here. A project of its own, since it needs Clang: see scripts/fuzz.
cmake_minimum_required(VERSION 3.21)
project(graze_fuzz LANGUAGES C CXX)

set(GRAZE_SANITIZE ON)
add_compile_options(-fsanitize=fuzzer-no-link)
include(../../cmake/graze.cmake)

file(GLOB sources CONFIGURE_DEPENDS *_fuzz.cpp)
foreach(source IN LISTS sources)
  get_filename_component(target "${source}" NAME_WE)
  add_executable(${target} EXCLUDE_FROM_ALL "${source}")
  # The file readers need only the lowest folders, which are much quicker to build than the whole API.
  file(STRINGS "${source}" higher REGEX "^#include (\"(world|history|api)/|<graze/)")
  target_link_libraries(${target} PRIVATE $<IF:$<BOOL:${higher}>,graze_api,graze_formats>)
  if(higher)
    target_sources(${target} PRIVATE ../core/support/busy_scene.cpp)
    target_include_directories(${target} PRIVATE ../core)
  endif()
  target_compile_options(${target} PRIVATE -O1 -fno-rtti)
  target_link_options(${target} PRIVATE -fsanitize=fuzzer)
endforeach()
