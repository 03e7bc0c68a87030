# `cmake --install`: the sources, the CMake files and the JavaScript, laid out as in a checkout.

set(graze_destination share/graze)
install(DIRECTORY cpp/include cpp/src DESTINATION ${graze_destination}/cpp)
install(DIRECTORY cmake DESTINATION ${graze_destination})
install(FILES shell.html DESTINATION ${graze_destination})
install(CODE "
  if(NOT EXISTS [[${GRAZE_WEB_DIR}/graze-element.js]])
    execute_process(COMMAND [[${GRAZE_ROOT}/scripts/build]] web COMMAND_ERROR_IS_FATAL ANY)
  endif()")
install(DIRECTORY "${GRAZE_WEB_DIR}/" DESTINATION ${graze_destination}/dist
        FILES_MATCHING PATTERN "graze-*.js" PATTERN "graze-*.js.map" PATTERN examples EXCLUDE)

include(CMakePackageConfigHelpers)
write_basic_package_version_file(grazeConfigVersion.cmake COMPATIBILITY AnyNewerVersion ARCH_INDEPENDENT)
install(FILES "${PROJECT_BINARY_DIR}/grazeConfigVersion.cmake" DESTINATION ${graze_destination}/cmake)
