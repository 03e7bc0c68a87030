# For find_package(graze). Graze is compiled with the game, so that both get the same compiler and settings.
enable_language(C)
include("${CMAKE_CURRENT_LIST_DIR}/graze.cmake")
