cmake_minimum_required(VERSION 3.25)
project(Stowpix VERSION 1.0.0 LANGUAGES CXX)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
set(CMAKE_AUTOMOC ON)
if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()
if(NOT MSVC)
    add_compile_options(-Wall -Wextra -Wno-missing-field-initializers)
endif()

find_package(Qt6 6.4 REQUIRED COMPONENTS Concurrent Gui Network Sql Svg Widgets)
find_package(PkgConfig REQUIRED)
add_compile_definitions(QT_WARN_DEPRECATED_UP_TO=0x060400) # What replaces the later ones is not in Qt 6.4.

# Adds every source file in the current folder, and below it, to a target, but for those named after it.
# With CMAKE_UNITY_BUILD each folder compiles as one unit, so that Qt's headers are read once for it.
function(stowpix_sources target)
    file(GLOB_RECURSE sources RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} CONFIGURE_DEPENDS *.cpp *.h)
    list(REMOVE_ITEM sources "" ${ARGN})
    target_sources(${target} PRIVATE ${sources})
    set_target_properties(${target} PROPERTIES UNITY_BUILD_MODE GROUP)
    foreach(source IN LISTS sources)
        cmake_path(GET source PARENT_PATH folder)
        string(MAKE_C_IDENTIFIER "${target}/${folder}" unit)
        set_source_files_properties(${source} PROPERTIES UNITY_GROUP ${unit})
    endforeach()
endfunction()

# Makes the current folder a library that stands on the targets named after it.
function(stowpix_library target)
    add_library(${target} STATIC)
    stowpix_sources(${target})
    target_link_libraries(${target} PUBLIC ${ARGN})
endfunction()

# Builds resources/<folder> into a target, uncompressed, as ":/<folder>/...".
function(stowpix_resources target folder)
    file(GLOB_RECURSE files CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/resources/${folder}/*)
    string(MAKE_C_IDENTIFIER ${folder} name)
    qt_add_resources(${target} ${name} PREFIX / BASE ${PROJECT_SOURCE_DIR}/resources OPTIONS --no-compress FILES ${files})
endfunction()

# Adds every subfolder that has a CMakeLists.txt.
function(stowpix_subfolders)
    file(GLOB lists CONFIGURE_DEPENDS */CMakeLists.txt)
    foreach(list IN LISTS lists)
        cmake_path(GET list PARENT_PATH folder)
        add_subdirectory(${folder})
    endforeach()
endfunction()

add_subdirectory(core)
add_subdirectory(translations)
add_subdirectory(app)
add_subdirectory(resources/packaging)

option(BUILD_TESTING "Build the tests and the benchmark" ON)
if(BUILD_TESTING)
    enable_testing()
    add_subdirectory(tests)
endif()
