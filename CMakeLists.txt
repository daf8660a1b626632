cmake_minimum_required(VERSION 3.25)
project(Tourney VERSION 0.1.0 LANGUAGES C CXX
    DESCRIPTION "Plugin-based tournaments: play one, or work out everyone's odds")

option(TOURNEY_BUILD_TESTS "Build the tests and benchmarks" ${PROJECT_IS_TOP_LEVEL})
option(TOURNEY_WARNINGS_AS_ERRORS "Stop at a compiler warning" OFF)
option(TOURNEY_SANITIZE "Build with the address and undefined-behaviour sanitizers" OFF)

if(PROJECT_IS_TOP_LEVEL)
    if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
        set(CMAKE_BUILD_TYPE Release CACHE STRING "Release or Debug" FORCE)
    endif()
    set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
    add_compile_options(-Wall -Wextra -Wconversion -Wshadow
        $<$<BOOL:${TOURNEY_WARNINGS_AS_ERRORS}>:-Werror>)
    # GCC 12 sees an overlap in every "text" + std::string (its bug 105329).
    add_compile_options($<$<COMPILE_LANG_AND_ID:CXX,GNU>:-Wno-restrict>)
endif()
if(TOURNEY_SANITIZE)
    add_compile_options(-fsanitize=address,undefined -fno-sanitize-recover=all)
    add_compile_definitions(_GLIBCXX_ASSERTIONS)
    add_link_options(-fsanitize=address,undefined)
endif()

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_VISIBILITY_PRESET hidden)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
# A fused multiply-add rounds differently, and one seed must give the same bytes everywhere.
add_compile_options(-ffp-contract=off)

# The build folder has the shape of an installed tree, so that programs find plugins in both.
set(TOURNEY_PLUGIN_FOLDER lib/tourney/plugins)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
set(CMAKE_LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/lib)

find_package(Boost 1.74 REQUIRED COMPONENTS program_options)
find_package(fmt REQUIRED)
find_package(hwy REQUIRED)
find_package(nlohmann_json REQUIRED)
find_package(Threads REQUIRED)

include(framework/cmake/unity.cmake)
add_subdirectory(framework)
add_subdirectory(plugins)
add_subdirectory(apps)
if(TOURNEY_BUILD_TESTS)
    enable_testing()
    add_subdirectory(tests)
endif()

install(DIRECTORY docs/ DESTINATION share/doc/tourney)
# Installed, the README is the manual's index, and lies among its pages.
file(READ README.md index)
string(REPLACE "](docs/" "](" index "${index}")
file(CONFIGURE OUTPUT README.md CONTENT "@index@" @ONLY)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS README.md)
install(FILES ${PROJECT_BINARY_DIR}/README.md DESTINATION share/doc/tourney)
if(PROJECT_IS_TOP_LEVEL)
    set(CPACK_GENERATOR DEB)
    set(CPACK_PACKAGE_NAME tourney)
    set(CPACK_PACKAGE_CONTACT "The Tourney project")
    set(CPACK_PACKAGE_DESCRIPTION
        "The programs, their plugins, and the headers and CMake package for writing more.")
    set(CPACK_PACKAGE_DIRECTORY ${PROJECT_BINARY_DIR})
    set(CPACK_STRIP_FILES ON)
    set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
    set(CPACK_DEBIAN_PACKAGE_SECTION science)
    set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
    set(CPACK_DEBIAN_PACKAGE_GENERATE_SHLIBS ON)
    set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "cmake, g++, libpq5, make")
    include(CPack)
endif()
