find_library(TOURNEY_CSV_LIBRARY csv REQUIRED)
find_library(TOURNEY_UTF8PROC_LIBRARY utf8proc REQUIRED)
find_library(TOURNEY_ZIP_LIBRARY zip REQUIRED)
find_path(TOURNEY_RANDOM123_FOLDER Random123/philox.h REQUIRED)
find_path(TOURNEY_LEMON_FOLDER lemon/matching.h REQUIRED)

find_package(Boost 1.74 REQUIRED)
find_package(Eigen3 3.4 REQUIRED NO_MODULE)
find_package(ICU REQUIRED COMPONENTS uc)
find_package(pugixml REQUIRED)
find_package(SQLite3 3.24 REQUIRED)
find_package(tomlplusplus 3.3 REQUIRED)

include(cmake/TourneyPlugin.cmake)
include(cmake/layers.cmake)

add_library(tourney-sdk INTERFACE)
add_library(Tourney::sdk ALIAS tourney-sdk)
target_include_directories(tourney-sdk INTERFACE
    $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include> $<INSTALL_INTERFACE:include>)
target_compile_features(tourney-sdk INTERFACE cxx_std_20)

# Each folder of src/, with what it needs after its name.
tourney_add_layer(core ${TOURNEY_UTF8PROC_LIBRARY} ${CMAKE_DL_LIBS})
tourney_add_layer(tables tourney-core ${TOURNEY_CSV_LIBRARY} ICU::uc pugixml::pugixml)
tourney_add_layer(loader tourney-tables Boost::headers ${CMAKE_DL_LIBS})
tourney_add_layer(authoring tourney-loader Threads::Threads)
tourney_add_layer(rules tourney-core)
tourney_add_layer(competitions tourney-rules tourney-tables tomlplusplus::tomlplusplus)
tourney_add_layer(parallel tourney-core Threads::Threads)
tourney_add_layer(simulation tourney-loader tourney-competitions tourney-parallel hwy::hwy)
tourney_add_layer(ratings tourney-simulation Eigen3::Eigen)
tourney_add_layer(events tourney-simulation SQLite::SQLite3 nlohmann_json::nlohmann_json)
tourney_add_layer(commands tourney-ratings tourney-events)
tourney_add_layer(reports tourney-authoring tourney-commands)
tourney_add_layer(library tourney-reports)
tourney_optimise_lightly(-O1 tourney-competitions tourney-events tourney-reports tourney-library)
tourney_optimise_lightly(-Og tourney-authoring tourney-commands)

# LEMON's headers do not compile as C++20. One source includes them, and needs no library of its.
# GCC warns of the half-filled records that it copies.
target_include_directories(tourney-rules SYSTEM PRIVATE ${TOURNEY_LEMON_FOLDER})
set_source_files_properties(src/rules/stages/swiss/dutch/weighted_matching.cpp PROPERTIES
    COMPILE_OPTIONS "-std=c++17;$<$<CXX_COMPILER_ID:GNU>:-Wno-maybe-uninitialized>"
    COMPILE_DEFINITIONS LEMON_ONLY_TEMPLATES SKIP_UNITY_BUILD_INCLUSION ON)

target_include_directories(tourney-core SYSTEM PRIVATE ${TOURNEY_RANDOM123_FOLDER})
# The kernels keep vectors in classes, which those of no fixed size cannot be. Each further target
# makes the build longer, so a processor without AVX2 plays one run at a time.
target_compile_definitions(tourney-simulation PUBLIC
    "HWY_DISABLED_TARGETS=(HWY_SSSE3|HWY_SSE4|HWY_SVE|HWY_SVE2|HWY_SVE_256|HWY_SVE2_128|HWY_RVV)")
# Eigen would size its blocks by the processor's caches, and so round differently on each machine.
target_compile_definitions(tourney-ratings PRIVATE EIGEN_NO_CPUID)
target_compile_definitions(tourney-loader PRIVATE
    BOOST_DLL_USE_STD_FS TOURNEY_PLUGIN_FOLDER="${TOURNEY_PLUGIN_FOLDER}")
# A checkpoint outlives a rebuild of the plugins that ship, so the commands must know them.
target_compile_definitions(tourney-commands PRIVATE
    TOURNEY_VERSION="${PROJECT_VERSION}" TOURNEY_PLUGIN_FOLDER="${TOURNEY_PLUGIN_FOLDER}"
    TOURNEY_SHIPPED_PLUGINS="$<JOIN:$<TARGET_PROPERTY:tourney-plugins,MANUALLY_ADDED_DEPENDENCIES>,:>")

# libzip is loaded for the first workbook, by the name under which it would have been linked.
file(REAL_PATH ${TOURNEY_ZIP_LIBRARY} zip_file)
string(REGEX MATCH "libzip\\.so\\.([0-9]+)" zip_name ${zip_file})
set(TOURNEY_ZIP_PACKAGE libzip${CMAKE_MATCH_1} PARENT_SCOPE)
target_compile_definitions(tourney-tables PRIVATE TOURNEY_LIBZIP="${zip_name}")

# libpq is loaded when it is first needed, so only its header counts here.
find_path(TOURNEY_LIBPQ_FOLDER libpq-fe.h PATH_SUFFIXES postgresql pgsql)
if(TOURNEY_LIBPQ_FOLDER)
    target_include_directories(tourney-events SYSTEM PRIVATE ${TOURNEY_LIBPQ_FOLDER})
else()
    message(STATUS "Without libpq, events will be stored in SQLite only")
endif()
target_compile_definitions(tourney-events PUBLIC
    TOURNEY_HAS_POSTGRES=$<BOOL:${TOURNEY_LIBPQ_FOLDER}>)

# Puts files into a layer, as pairs of string literals: a name without its ending, and a text.
function(tourney_embed layer output pattern)
    file(GLOB files CONFIGURE_DEPENDS ${pattern})
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${files})
    set(literals "")
    foreach(file ${files})
        cmake_path(GET file STEM LAST_ONLY name)
        file(READ ${file} text)
        string(APPEND literals "{\"${name}\", R\"embedded(${text})embedded\"},\n")
    endforeach()
    file(CONFIGURE OUTPUT ${output} CONTENT "@literals@" @ONLY)
    target_include_directories(tourney-${layer} PRIVATE ${CMAKE_CURRENT_BINARY_DIR})
endfunction()
tourney_embed(authoring templates.inc src/authoring/templates/*.in)
tourney_embed(competitions shipped.inc competitions/*.toml)
tourney_embed(reports scripts.inc src/reports/pictures/picks.js)
# A page's security policy admits that script by its digest.
file(SHA256 ${CMAKE_CURRENT_SOURCE_DIR}/src/reports/pictures/picks.js script_digest)
target_compile_definitions(tourney-reports PRIVATE TOURNEY_SCRIPT_DIGEST="${script_digest}")

# The installed library exports only what include/tourney declares.
add_library(tourney-framework SHARED
    $<TARGET_OBJECTS:tourney-loader> $<TARGET_OBJECTS:tourney-library>)
add_library(Tourney::framework ALIAS tourney-framework)
target_link_libraries(tourney-framework PUBLIC Tourney::sdk PRIVATE tourney-library)
set(exports ${CMAKE_CURRENT_SOURCE_DIR}/cmake/library.map)
target_link_options(tourney-framework PRIVATE "LINKER:--version-script=${exports}")
# Clang leaves a sanitizer's symbols to the program that loads the library.
if(NOT TOURNEY_SANITIZE)
    target_link_options(tourney-framework PRIVATE LINKER:-z,defs)
endif()
set_target_properties(tourney-framework PROPERTIES LINK_DEPENDS ${exports}
    OUTPUT_NAME tourney VERSION 1.${PROJECT_VERSION_MINOR}.${PROJECT_VERSION_PATCH} SOVERSION 1)
add_dependencies(tourney-framework tourney-plugins)

include(cmake/generator.cmake)
include(cmake/package.cmake)
include(cmake/mpi.cmake)
