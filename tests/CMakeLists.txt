find_package(Boost 1.74 REQUIRED COMPONENTS unit_test_framework)

file(GLOB sources CONFIGURE_DEPENDS support/*.cpp)
add_library(tourney-test-support STATIC ${sources})
tourney_compile_by_folder(tourney-test-support)
# Boost.Test makes `main` only for the first file to include it. The tests of the shared library
# must not get the static loader through designs.cpp.
set_source_files_properties(support/main.cpp support/designs.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
target_include_directories(tourney-test-support PUBLIC .)
target_link_libraries(tourney-test-support PUBLIC tourney-reports Boost::unit_test_framework)
target_compile_options(tourney-test-support PRIVATE -O0)
target_compile_definitions(tourney-test-support PRIVATE
    TOURNEY_SOURCE_FOLDER="${PROJECT_SOURCE_DIR}" TOURNEY_BUILD_FOLDER="${PROJECT_BINARY_DIR}")
add_subdirectory(fixtures)

# One program and one CTest test for each folder of tests, with what else it links after its name.
# Its suite `outside_data` is a test of its own, skipped where the outside data is absent.
function(tourney_add_tests folder)
    file(GLOB sources CONFIGURE_DEPENDS ${folder}/*.cpp)
    add_executable(test-${folder} ${sources})
    tourney_compile_by_folder(test-${folder})
    target_link_libraries(test-${folder} PRIVATE tourney-test-support ${ARGN})
    set_target_properties(test-${folder} PROPERTIES
        RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR}/bin)
    add_dependencies(test-${folder} tourney tourney-fixtures)
    # Boost.Test's macros are slow to optimise, and the code under test is in the libraries.
    target_compile_options(test-${folder} PRIVATE -O0)
    set(outside "")
    foreach(source ${sources})
        file(STRINGS ${source} found REGEX "BOOST_AUTO_TEST_SUITE\\(outside_data\\)")
        string(APPEND outside "${found}")
    endforeach()
    if(outside)
        add_test(NAME ${folder} COMMAND test-${folder} --run_test=!outside_data)
        add_test(NAME ${folder}-outside-data COMMAND test-${folder} --run_test=outside_data)
        set_tests_properties(${folder}-outside-data PROPERTIES SKIP_RETURN_CODE 77)
    else()
        add_test(NAME ${folder} COMMAND test-${folder})
    endif()
endfunction()

tourney_add_tests(library Tourney::framework)
tourney_add_tests(plugins)
tourney_add_tests(formats)
tourney_add_tests(simulation)
include(parallel/tests.cmake)
tourney_add_tests(api)
tourney_add_tests(commands)
include(events/tests.cmake)
tourney_add_tests(tables)
tourney_add_tests(ranking)
tourney_add_tests(pictures)
tourney_add_tests(games tourney-games)
set_source_files_properties(games/references.cpp PROPERTIES COMPILE_OPTIONS -O2)

tourney_add_tests(arcade tourney-arcade-scenes)
add_dependencies(test-arcade tourney-arcade)
target_compile_definitions(test-arcade PRIVATE TOURNEY_HAS_CURSES=$<BOOL:${TOURNEY_HAS_CURSES}>)
add_dependencies(test-commands tourney-arcade)  # it runs the commands of docs/games.md

# The manual's programs. Its test runs the first two; the install tests build the others as users do.
foreach(example selection selection-of-best own-types loaded)
    add_executable(example-${example} ${PROJECT_SOURCE_DIR}/docs/examples/${example}.cpp)
    target_link_libraries(example-${example} PRIVATE Tourney::framework)
    target_compile_options(example-${example} PRIVATE -O0)
    add_dependencies(test-commands example-${example})
endforeach()

# A sanitized program cannot load the plugins that these build.
if(NOT TOURNEY_SANITIZE)
    foreach(script package plugins library)
        add_test(NAME install-${script} COMMAND bash ${CMAKE_CURRENT_SOURCE_DIR}/install/${script}.sh
            ${PROJECT_SOURCE_DIR} ${PROJECT_BINARY_DIR})
    endforeach()
endif()

add_subdirectory(benchmarks)
add_subdirectory(fuzz)
