cmake_minimum_required(VERSION 3.21)
project(graze VERSION 0.1.0 LANGUAGES C CXX)

option(GRAZE_TESTS "Build the Catch2 tests" ${PROJECT_IS_TOP_LEVEL})

include(cmake/graze.cmake)

if(PROJECT_IS_TOP_LEVEL)
  include(cmake/products.cmake)
  include(cmake/install.cmake)
endif()
if(GRAZE_TESTS)
  enable_testing()
  add_subdirectory(tests/core)
endif()
