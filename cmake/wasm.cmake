# Links .wasm files that need none of Emscripten's JavaScript, from the folders of cpp/src/host.

# Object libraries, since nothing refers to an exported function and an archive would leave it out.
function(_graze_add_host name pattern library)
  file(GLOB sources CONFIGURE_DEPENDS "${GRAZE_ROOT}/cpp/src/host/${pattern}.cpp")
  add_library(graze_host_${name} OBJECT EXCLUDE_FROM_ALL ${sources})
  target_link_libraries(graze_host_${name} PUBLIC ${library})
  _graze_ship(graze_host_${name})
  _graze_warn(graze_host_${name})
endfunction()

_graze_add_host(standalone "*" graze_headers)
_graze_add_host(runtime "runtime/*" graze_api)
_graze_add_host(script "script/*" graze_api)
_graze_add_host(compiled "compiled/*" graze_api)
_graze_add_host(importer "importer/*" graze_formats)
_graze_add_host(tune "tune/*" graze_overlay)

# OpenGL ES functions become imports, which web/src provides. Any other undefined symbol is an error, unless it is
# declared with import_name.
file(READ "${EMSCRIPTEN_ROOT_PATH}/system/include/GLES3/gl3.h" graze_gl_header)
string(REGEX MATCHALL "GL_APIENTRY gl[A-Za-z0-9_]+" graze_gl_functions "${graze_gl_header}")
list(TRANSFORM graze_gl_functions REPLACE "GL_APIENTRY " "")
list(JOIN graze_gl_functions "\n" graze_gl_functions)
file(CONFIGURE OUTPUT "${CMAKE_CURRENT_BINARY_DIR}/gl_imports.txt" CONTENT "${graze_gl_functions}\n")

add_library(graze_standalone INTERFACE)
target_link_options(graze_standalone INTERFACE
  -sSTANDALONE_WASM --no-entry -fno-exceptions -Wno-version-check
  -sAUTO_JS_LIBRARIES=0 -sAUTO_NATIVE_LIBRARIES=0 -sASSERTIONS=0 -sSUPPORT_LONGJMP=0
  "LINKER:--allow-undefined-file=${CMAKE_CURRENT_BINARY_DIR}/gl_imports.txt"
  -sMALLOC=emmalloc -sALLOW_MEMORY_GROWTH -sINITIAL_HEAP=1MB -sSTACK_SIZE=256KB)
if(GRAZE_FAST OR GRAZE_DEBUG)
  # At this level Emscripten runs no wasm-opt.
  target_link_options(graze_standalone INTERFACE -O1 --profiling-funcs)
else()
  # This is the level of wasm-opt. That of each function was chosen as it was compiled.
  target_link_options(graze_standalone INTERFACE -O3)
endif()

# Emscripten may have a Node of its own that is not on the PATH.
execute_process(COMMAND "${EMSCRIPTEN_ROOT_PATH}/em-config" NODE_JS OUTPUT_VARIABLE graze_own_node ERROR_QUIET)
string(REGEX MATCH "/[^']*/" graze_own_node "${graze_own_node}")
find_program(GRAZE_NODE node PATHS "${graze_own_node}" REQUIRED)

# _graze_add_wasm(target file.wasm HOSTS host... [LINK library...])
function(_graze_add_wasm target file)
  cmake_parse_arguments(PARSE_ARGV 2 arg "" "" "HOSTS;LINK")
  list(TRANSFORM arg_HOSTS PREPEND graze_host_)
  add_executable(${target} EXCLUDE_FROM_ALL $<TARGET_OBJECTS:graze_host_standalone>)
  target_link_libraries(${target} PRIVATE graze_standalone ${arg_LINK} ${arg_HOSTS})
  cmake_path(GET file PARENT_PATH folder)
  cmake_path(GET file STEM LAST_ONLY name)
  # A generator expression keeps a generator with several configurations from adding a folder for each.
  set_target_properties(${target} PROPERTIES OUTPUT_NAME "${name}" SUFFIX .wasm LINKER_LANGUAGE CXX
                        RUNTIME_OUTPUT_DIRECTORY "$<1:${folder}>")
  add_custom_command(TARGET ${target} POST_BUILD VERBATIM
                     COMMAND "${GRAZE_NODE}" "${GRAZE_ROOT}/cmake/check_imports.mjs" "${file}")
endfunction()
