# dy2cpp_add_library(NAME [STATIC | SHARED] [EXCLUDE_FROM_ALL] SOURCES a.py... [OPTIONS option...])
#
# For each library, and for each runtime, there is a custom target that writes the sources and one that compiles them:
#
#   NAME_translate  ->  NAME  ---------------------------links
#         |                                                |
#         +---------->  dy2cpp_runtime_select  ->  dy2cpp_runtime
#
# dy2cpp leaves a file alone if it would not change, so the output of each command is a stamp, and the sources are
# its by-products.

macro(_dy2cpp_find_paths)
  # Not every path to this file has the prefix three folders up: /share may be a link to /usr/share.
  file(REAL_PATH "${CMAKE_CURRENT_FUNCTION_LIST_DIR}" prefix)
  get_filename_component(prefix "${prefix}/../../.." ABSOLUTE)
  set(translator "${prefix}/bin/dy2cpp")
  set(runtime "${prefix}/share/dy2cpp/runtime")
endmacro()

# Sets compile_flags and link_flags to what dy2cpp asks for with these options.
function(_dy2cpp_ask_for_flags name)
  _dy2cpp_find_paths()
  execute_process(COMMAND "${translator}" translate --print-flags ${ARGN}
    WORKING_DIRECTORY "${CMAKE_CURRENT_SOURCE_DIR}"
    RESULT_VARIABLE status OUTPUT_VARIABLE lines ERROR_VARIABLE errors)
  if(NOT status EQUAL 0)
    message(FATAL_ERROR "dy2cpp_add_library(${name}): ${errors}")
  endif()
  foreach(kind compile link)
    string(REGEX MATCHALL "\n${kind} [^\n]*" flags "\n${lines}")
    list(TRANSFORM flags REPLACE "^\n${kind} " "")
    set(${kind}_flags "${flags}" PARENT_SCOPE)
  endforeach()
endfunction()

function(_dy2cpp_set_flags target compile_flags)
  # The project's own flags come first, and may include -ffast-math.
  target_compile_options(${target} PRIVATE -fno-fast-math ${compile_flags})
  # Files of the runtime have private names in common, and so do generated ones.
  set_target_properties(${target} PROPERTIES UNITY_BUILD OFF)
endfunction()

function(_dy2cpp_link_dependencies target)
  find_package(Threads REQUIRED)
  if(NOT TARGET Eigen3::Eigen)
    # Eigen is only headers, so the build machine's copy serves a cross-compiler too. Eigen 5 would turn down a
    # request for 3.4, so the version is tested afterwards.
    find_package(Eigen3 REQUIRED NO_MODULE CMAKE_FIND_ROOT_PATH_BOTH)
    if(Eigen3_VERSION VERSION_LESS 3.4)
      message(FATAL_ERROR "dy2cpp needs Eigen 3.4 or later, but ${Eigen3_DIR} has ${Eigen3_VERSION}")
    endif()
  endif()
  target_link_libraries(${target} PUBLIC Threads::Threads Eigen3::Eigen)
endfunction()

# Holds what the libraries in its property DY2CPP_SOURCES need of the runtime, which is known only at build time.
function(_dy2cpp_add_runtime target compile_flags)
  _dy2cpp_find_paths()
  set(folder "${CMAKE_CURRENT_BINARY_DIR}/${target}.dy2cpp")
  file(GLOB_RECURSE sources RELATIVE "${runtime}" "${runtime}/src/*.cpp")
  list(TRANSFORM sources PREPEND "${folder}/")
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS "${translator}")

  add_custom_command(OUTPUT "${folder}/stamp"
    BYPRODUCTS ${sources}
    COMMAND "${translator}" select-runtime "$<TARGET_PROPERTY:${target},DY2CPP_SOURCES>" -o "${folder}"
    COMMAND "${CMAKE_COMMAND}" -E touch "${folder}/stamp"
    DEPENDS "$<TARGET_PROPERTY:${target},DY2CPP_STAMPS>"
    COMMENT "Selecting the parts of dy2cpp's runtime"
    COMMAND_EXPAND_LISTS VERBATIM)
  add_custom_target(${target}_select DEPENDS "${folder}/stamp")

  add_library(${target} STATIC EXCLUDE_FROM_ALL ${sources})
  add_dependencies(${target} ${target}_select)
  set_target_properties(${target} PROPERTIES POSITION_INDEPENDENT_CODE ON)
  target_include_directories(${target} SYSTEM PUBLIC "${runtime}/include")
  target_compile_features(${target} PUBLIC cxx_std_20)
  _dy2cpp_set_flags(${target} "${compile_flags}")
  _dy2cpp_link_dependencies(${target})
endfunction()

# Sets runtime_target. Libraries share a runtime if their options call for the same flags.
function(_dy2cpp_obtain_runtime name)
  # These two work through headers that the generated code includes.
  list(REMOVE_ITEM ARGN --threads --blas)
  _dy2cpp_ask_for_flags(${name} ${ARGN})
  get_property(known GLOBAL PROPERTY DY2CPP_RUNTIME_KEYS)
  string(MD5 key "${compile_flags}")
  if(NOT key IN_LIST known)
    list(APPEND known ${key})
    set_property(GLOBAL PROPERTY DY2CPP_RUNTIME_KEYS ${known})
  endif()
  list(FIND known ${key} index)
  set(target dy2cpp_runtime)
  if(index GREATER 0)
    string(APPEND target _${index})
  endif()
  if(NOT TARGET ${target})
    _dy2cpp_add_runtime(${target} "${compile_flags}")
  endif()
  set(runtime_target ${target} PARENT_SCOPE)
endfunction()

function(dy2cpp_add_library name)
  set(library_keywords STATIC SHARED EXCLUDE_FROM_ALL)
  cmake_parse_arguments(PARSE_ARGV 1 given "${library_keywords}" "" "SOURCES;OPTIONS")
  if(DEFINED given_UNPARSED_ARGUMENTS OR NOT given_SOURCES)
    message(FATAL_ERROR
      "Usage: dy2cpp_add_library(NAME [STATIC | SHARED] [EXCLUDE_FROM_ALL] SOURCES a.py... [OPTIONS option...])")
  endif()
  _dy2cpp_find_paths()
  _dy2cpp_ask_for_flags(${name} ${given_OPTIONS})
  _dy2cpp_obtain_runtime(${name} ${given_OPTIONS})

  set(folder "${CMAKE_CURRENT_BINARY_DIR}/${name}.dy2cpp")
  set(inputs "")
  set(headers "")
  set(sources "")
  foreach(input IN LISTS given_SOURCES)
    get_filename_component(input "${input}" ABSOLUTE)
    get_filename_component(stem "${input}" NAME_WLE)
    list(APPEND inputs "${input}")
    list(APPEND headers "${folder}/${stem}.hpp")
    list(APPEND sources "${folder}/${stem}.cpp")
  endforeach()

  add_custom_command(OUTPUT "${folder}/stamp"
    BYPRODUCTS ${headers} ${sources}
    COMMAND "${translator}" translate ${inputs} ${given_OPTIONS} -o "${folder}"
      --depfile "${folder}/inputs.d" --depfile-target "${folder}/stamp"
    COMMAND "${CMAKE_COMMAND}" -E touch "${folder}/stamp"
    DEPENDS ${inputs} "${translator}"
    DEPFILE "${folder}/inputs.d"
    WORKING_DIRECTORY "${CMAKE_CURRENT_SOURCE_DIR}"
    COMMENT "Translating ${name} to C++"
    VERBATIM)
  add_custom_target(${name}_translate DEPENDS "${folder}/stamp" SOURCES ${inputs})
  set_property(TARGET ${runtime_target} APPEND PROPERTY DY2CPP_SOURCES ${sources})
  set_property(TARGET ${runtime_target} APPEND PROPERTY DY2CPP_STAMPS "${folder}/stamp")
  add_dependencies(${runtime_target}_select ${name}_translate)

  set(keywords "")
  foreach(keyword IN LISTS library_keywords)
    if(given_${keyword})
      list(APPEND keywords ${keyword})
    endif()
  endforeach()
  add_library(${name} ${keywords} ${headers} ${sources})
  add_dependencies(${name} ${name}_translate)
  set_target_properties(${name} PROPERTIES POSITION_INDEPENDENT_CODE ON)
  target_include_directories(${name} PUBLIC "$<BUILD_INTERFACE:${folder}>")
  target_link_libraries(${name} PUBLIC ${runtime_target} ${link_flags})
  _dy2cpp_set_flags(${name} "${compile_flags}")

  get_target_property(type ${name} TYPE)
  if(type STREQUAL "SHARED_LIBRARY")
    # Nothing may be hidden: its callers need the functions, and must share one copy of the runtime's state with it.
    set_property(TARGET ${name} ${runtime_target} PROPERTY CXX_VISIBILITY_PRESET)
  endif()
endfunction()
