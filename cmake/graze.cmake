# Graze's libraries and graze_add_game(). Everything is found relative to this file, so that it serves a checkout,
# FetchContent and an installed copy alike.
include_guard(GLOBAL)

option(GRAZE_FAST "Skip link-time optimisation and wasm-opt: quicker to build, larger to download" OFF)
option(GRAZE_WERROR "Treat warnings in Graze's own code as errors" OFF)
option(GRAZE_SANITIZE "Build native code with AddressSanitizer and UndefinedBehaviorSanitizer" OFF)

string(TOUPPER "${CMAKE_BUILD_TYPE}" graze_build_type)
string(COMPARE EQUAL "${graze_build_type}" DEBUG graze_debug)
set(GRAZE_DEBUG ${graze_debug} CACHE INTERNAL "Whether the build type is Debug")

get_filename_component(graze_root "${CMAKE_CURRENT_LIST_DIR}" DIRECTORY)
set(GRAZE_ROOT "${graze_root}" CACHE INTERNAL "The folder that holds cpp/, cmake/ and shell.html")

include("${CMAKE_CURRENT_LIST_DIR}/fetch.cmake")
include("${CMAKE_CURRENT_LIST_DIR}/flags.cmake")
include("${CMAKE_CURRENT_LIST_DIR}/libraries.cmake")
include("${CMAKE_CURRENT_LIST_DIR}/layers.cmake")
if(EMSCRIPTEN)
  include("${CMAKE_CURRENT_LIST_DIR}/wasm.cmake")
  include("${CMAKE_CURRENT_LIST_DIR}/notices.cmake")
endif()
include("${CMAKE_CURRENT_LIST_DIR}/game.cmake")
