# One library for each folder of cpp/src, graze_<folder>, which links only the folders before it.

set(GRAZE_LAYERS base math assets formats input collision sprites tiles contacts motion tuning world history online render api overlay CACHE INTERNAL "")
set(graze_base_libraries graze_rapidjson)
set(graze_formats_libraries graze_lodepng graze_zlib graze_zstd graze_yyjson graze_pugixml graze_sodium graze_utf8proc)
set(graze_overlay_libraries graze_imgui)

add_library(graze_headers INTERFACE)
target_include_directories(graze_headers INTERFACE "${GRAZE_ROOT}/cpp/include" "${GRAZE_ROOT}/cpp/src")
target_link_libraries(graze_headers INTERFACE graze_options)

set(graze_below graze_headers)
foreach(layer IN LISTS GRAZE_LAYERS)
  file(GLOB_RECURSE graze_sources CONFIGURE_DEPENDS "${GRAZE_ROOT}/cpp/src/${layer}/*.cpp")
  if(NOT EMSCRIPTEN)
    list(FILTER graze_sources EXCLUDE REGEX "/gl_[^/]*$")
  endif()
  add_library(graze_${layer} STATIC EXCLUDE_FROM_ALL ${graze_sources})
  target_link_libraries(graze_${layer} PUBLIC ${graze_below} ${graze_${layer}_libraries})
  _graze_ship(graze_${layer})
  _graze_warn(graze_${layer})
  set(graze_below graze_${layer})
endforeach()

# What a game links: only the public headers are on its include path.
add_library(graze_public INTERFACE)
target_include_directories(graze_public INTERFACE "${GRAZE_ROOT}/cpp/include")
target_link_libraries(graze_public INTERFACE graze_options $<LINK_ONLY:graze_api>)
add_library(graze::graze ALIAS graze_public)
