# Run at build time for graze_add_game(): writes a game's page and module, and copies what they load.
cmake_minimum_required(VERSION 3.21)

function(quote_for_javascript out text)
  string(REGEX REPLACE "([\\'])" "\\\\\\1" text "${text}")
  set(${out} "'${text}'" PARENT_SCOPE)
endfunction()

file(READ "${title_file}" GRAZE_TITLE)
foreach(text IN ITEMS GRAZE_TITLE GRAZE_TOUCH GRAZE_STORE GRAZE_ONLINE)
  string(REPLACE "&" "&amp;" ${text} "${${text}}")
  string(REPLACE "<" "&lt;" ${text} "${${text}}")
  string(REPLACE ">" "&gt;" ${text} "${${text}}")
  string(REPLACE "\"" "&quot;" ${text} "${${text}}")
  string(REPLACE "'" "&#39;" ${text} "${${text}}")
endforeach()
configure_file("${shell}" "${output}/${GRAZE_NAME}.html" @ONLY)

foreach(file IN ITEMS graze-element.js graze-element.js.map graze-tune.js graze-tune.js.map graze-online.js
                      graze-online.js.map)
  configure_file("${web}/${file}" "${output}/${file}" COPYONLY)
endforeach()
configure_file("${importer}" "${output}/graze-importer.wasm" COPYONLY)
configure_file("${notices}" "${output}/graze-notices.txt" COPYONLY)

set(folder assets)
set(files "")
if(assets)
  get_filename_component(folder "${assets}" NAME)
  # Brackets and wildcards in the folder's own path must not be read as a pattern.
  string(REGEX REPLACE "([][*?])" "[\\1]" pattern "${assets}")
  file(GLOB_RECURSE paths RELATIVE "${assets}" "${pattern}/*")
  list(FILTER paths EXCLUDE REGEX "(^|/)\\.")
  foreach(path IN LISTS paths)
    configure_file("${assets}/${path}" "${output}/${folder}/${path}" COPYONLY)
    quote_for_javascript(quoted "${path}")
    string(APPEND files "    ${quoted},\n")
  endforeach()
endif()

quote_for_javascript(folder "${folder}/")
file(WRITE "${output}/${GRAZE_NAME}.js" "export default {
  graze: 1,
  url: import.meta.url,
  wasm: '${GRAZE_NAME}.wasm',
  tuneWasm: '${GRAZE_NAME}-tune.wasm',
  width: ${GRAZE_WIDTH},
  height: ${GRAZE_HEIGHT},
  players: ${GRAZE_PLAYERS},
  assets: ${folder},
  files: [
${files}  ],
};
")
