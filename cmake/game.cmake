# graze_add_game(name sources... [ASSETS folder] [WIDTH pixels] [HEIGHT pixels] [TITLE text] [TOUCH controls]
#                [STORE name] [PLAYERS count] [ONLINE broker] [OUTPUT folder])
#
# `name` is the library of the game's code: give it include folders and libraries, or link it into a native test.
# With Emscripten, the target `name_site` fills OUTPUT (by default name/ in the build folder) with a site:
# name.html, name.js, name.wasm, the assets and Graze's JavaScript.

set(GRAZE_WEB_DIR "${GRAZE_ROOT}/dist" CACHE PATH "The folder that holds graze-element.js and graze-tune.js")

if(EMSCRIPTEN)
  # A fresh clone, such as FetchContent's, has yet to bundle its JavaScript.
  add_custom_target(graze_web COMMAND test -e "${GRAZE_WEB_DIR}/graze-element.js" || "${GRAZE_ROOT}/scripts/build" web
                    VERBATIM)
  # It reads sheets for JavaScript games, and tuning files for all games.
  _graze_add_wasm(graze_importer_wasm "${CMAKE_CURRENT_BINARY_DIR}/dist/graze-importer.wasm" HOSTS importer)
  set(GRAZE_IMPORTER "${CMAKE_CURRENT_BINARY_DIR}/dist/graze-importer.wasm" CACHE INTERNAL "")
  # Each game's page, a line each, for the `graze` command.
  file(WRITE "${CMAKE_BINARY_DIR}/graze-sites.txt" "")
endif()

function(graze_add_game name)
  cmake_parse_arguments(PARSE_ARGV 1 game "" "ASSETS;WIDTH;HEIGHT;TITLE;TOUCH;STORE;PLAYERS;ONLINE;OUTPUT" "")
  foreach(default IN ITEMS "WIDTH=320" "HEIGHT=180" "PLAYERS=1" "TITLE=${name}" "OUTPUT=${name}")
    string(REGEX MATCH "^([A-Z]+)=(.*)" matched "${default}")
    if(NOT DEFINED game_${CMAKE_MATCH_1})
      set(game_${CMAKE_MATCH_1} "${CMAKE_MATCH_2}")
    endif()
  endforeach()
  if(NOT game_UNPARSED_ARGUMENTS)
    message(FATAL_ERROR "graze_add_game(${name}): no source files were given")
  endif()
  foreach(side IN ITEMS WIDTH HEIGHT)
    if(NOT game_${side} MATCHES "^[1-9][0-9]*$")
      message(FATAL_ERROR "graze_add_game(${name}): ${side} must be a whole number of pixels, not '${game_${side}}'")
    endif()
  endforeach()
  if(NOT game_PLAYERS MATCHES "^[1-8]$")
    message(FATAL_ERROR "graze_add_game(${name}): PLAYERS must be from 1 to 8, not '${game_PLAYERS}'")
  endif()
  if(game_ASSETS)
    get_filename_component(game_ASSETS "${game_ASSETS}" ABSOLUTE)
    if(NOT IS_DIRECTORY "${game_ASSETS}")
      message(FATAL_ERROR "graze_add_game(${name}): ASSETS must be a folder, and ${game_ASSETS} is not one")
    endif()
  endif()
  get_filename_component(game_OUTPUT "${game_OUTPUT}" ABSOLUTE BASE_DIR "${CMAKE_CURRENT_BINARY_DIR}")

  add_library(${name} OBJECT ${game_UNPARSED_ARGUMENTS})
  target_link_libraries(${name} PUBLIC graze::graze)
  _graze_ship(${name} GAME)
  if(EMSCRIPTEN)
    _graze_add_site(${name})
  endif()
endfunction()

# Reads the game_* variables of its caller.
function(_graze_add_site name)
  set(hosts runtime compiled)
  _graze_add_wasm(${name}_player "${game_OUTPUT}/${name}.wasm" HOSTS ${hosts} LINK ${name})
  _graze_add_wasm(${name}_tune "${game_OUTPUT}/${name}-tune.wasm" HOSTS ${hosts} tune LINK ${name})
  file(APPEND "${CMAKE_BINARY_DIR}/graze-sites.txt" "${game_OUTPUT}/${name}.html\n")

  # The title travels in a file, where no shell or list syntax can alter it.
  set(title_file "${CMAKE_CURRENT_BINARY_DIR}/${name}.title")
  file(WRITE "${title_file}" "${game_TITLE}")
  add_custom_target(${name}_site ALL
    COMMAND "${CMAKE_COMMAND}" "-DGRAZE_NAME=${name}" "-DGRAZE_WIDTH=${game_WIDTH}" "-DGRAZE_HEIGHT=${game_HEIGHT}"
            "-Dtitle_file=${title_file}" "-Dassets=${game_ASSETS}" "-Doutput=${game_OUTPUT}" "-Dweb=${GRAZE_WEB_DIR}"
            "-DGRAZE_TOUCH=${game_TOUCH}" "-Dshell=${GRAZE_ROOT}/shell.html" "-Dnotices=${GRAZE_NOTICES}"
            "-Dimporter=${GRAZE_IMPORTER}" "-DGRAZE_STORE=${game_STORE}" "-DGRAZE_PLAYERS=${game_PLAYERS}"
            "-DGRAZE_ONLINE=${game_ONLINE}"
            -P "${CMAKE_CURRENT_FUNCTION_LIST_DIR}/write_site.cmake"
    COMMENT "Writing the site of ${name}"
    VERBATIM)
  add_dependencies(${name}_site ${name}_player ${name}_tune graze_web graze_importer_wasm)
endfunction()
