find_package(Boost 1.74 REQUIRED COMPONENTS unit_test_framework)

add_subdirectory(fixtures)

# What any test may use. It links none of the layers.
file(GLOB sources CONFIGURE_DEPENDS support/*.cpp)
list(FILTER sources EXCLUDE REGEX "/(designs|ordinary_jobs|random_setting|window)\\.cpp$")
add_library(tourney-test-support STATIC ${sources})
tourney_compile_as_one(tourney-test-support)
# Boost.Test makes `main` only for the first file to include it.
set_source_files_properties(support/main.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
target_include_directories(tourney-test-support PUBLIC .)
target_link_libraries(tourney-test-support
    PUBLIC Tourney::sdk Boost::unit_test_framework fmt::fmt nlohmann_json::nlohmann_json)
target_compile_options(tourney-test-support PRIVATE -O0)
target_compile_definitions(tourney-test-support PRIVATE
    TOURNEY_SOURCE_FOLDER="${PROJECT_SOURCE_DIR}" TOURNEY_BUILD_FOLDER="${PROJECT_BINARY_DIR}")

# For the tests that simulate below the command line.
add_library(tourney-test-designs STATIC
    support/designs.cpp support/ordinary_jobs.cpp support/random_setting.cpp)
tourney_compile_as_one(tourney-test-designs)
target_link_libraries(tourney-test-designs PUBLIC tourney-test-support tourney-simulation)
target_compile_options(tourney-test-designs PRIVATE -O0)

# For the tests that need a real terminal.
add_library(tourney-test-window STATIC support/window.cpp)
target_link_libraries(tourney-test-window PUBLIC tourney-test-support tourney-arcade-scenes)
target_compile_options(tourney-test-window PRIVATE -O0)

# tourney_add_tests(<folder> [<library>...] [RUNS <target>...])
#
# One program and one CTest test for a folder of tests. RUNS names the programs that it starts and
# the plugins that it loads. Its suite `outside_data` is a test of its own, skipped where the
# outside data is absent.
function(tourney_add_tests folder)
    cmake_parse_arguments(PARSE_ARGV 1 arg "" "" RUNS)
    file(GLOB sources CONFIGURE_DEPENDS ${folder}/*.cpp)
    add_executable(test-${folder} ${sources})
    tourney_compile_as_one(test-${folder})
    target_link_libraries(test-${folder} PRIVATE tourney-test-support ${arg_UNPARSED_ARGUMENTS})
    set_target_properties(test-${folder} PROPERTIES
        RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR}/bin)
    if(arg_RUNS)
        add_dependencies(test-${folder} ${arg_RUNS})
    endif()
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

# Runs a folder's suite `stores` once more, on a PostgreSQL server that the test starts and stops.
function(tourney_test_on_postgres folder)
    file(GLOB folders /usr/lib/postgresql/*/bin)
    find_program(TOURNEY_PG_CTL pg_ctl HINTS ${folders})
    if(TOURNEY_LIBPQ_FOLDER AND TOURNEY_PG_CTL)
        add_test(NAME ${folder}-postgres COMMAND test-${folder} --run_test=stores)
        set_tests_properties(${folder}-postgres PROPERTIES
            ENVIRONMENT TOURNEY_PG_CTL=${TOURNEY_PG_CTL})
    else()
        message(STATUS "Without PostgreSQL, tests/${folder} will run on SQLite only")
    endif()
endfunction()

tourney_add_tests(library Tourney::framework RUNS tourney fixture-dice fixture-rested)
tourney_add_tests(plugins tourney-test-designs RUNS tourney-plugins tourney-fixtures)
tourney_add_tests(rules tourney-competitions)
set_source_files_properties(rules/dutch_rules.cpp PROPERTIES
    COMPILE_OPTIONS -O2 SKIP_UNITY_BUILD_INCLUSION ON)
tourney_add_tests(simulation tourney-test-designs RUNS tourney-plugins tourney-fixtures)
include(parallel/tests.cmake)
tourney_add_tests(commands tourney-test-designs tourney-test-window
    RUNS tourney tourney-arcade tourney-fixtures)
tourney_add_tests(events tourney-reports RUNS tourney)
tourney_test_on_postgres(events)
find_package(SQLite3 REQUIRED)
tourney_add_tests(stored SQLite::SQLite3 RUNS tourney)
tourney_test_on_postgres(stored)
tourney_add_tests(tables tourney-tables ${TOURNEY_ZIP_LIBRARY})
tourney_add_tests(ratings tourney-ratings RUNS tourney)
tourney_add_tests(pictures tourney-reports tourney-test-designs RUNS tourney)
tourney_add_tests(games tourney-games)
set_source_files_properties(games/references.cpp PROPERTIES COMPILE_OPTIONS -O2)

tourney_add_tests(arcade tourney-test-window RUNS tourney-arcade)
target_compile_definitions(test-arcade PRIVATE TOURNEY_HAS_CURSES=$<BOOL:${TOURNEY_HAS_CURSES}>)

# The manual's programs. Its test runs the first two; the install tests build the others as users do.
foreach(example selection selection-of-best own-types loaded batch forecast)
    add_executable(example-${example} ${PROJECT_SOURCE_DIR}/docs/examples/${example}.cpp)
    target_link_libraries(example-${example} PRIVATE Tourney::framework)
    target_compile_options(example-${example} PRIVATE -O0)
    add_dependencies(test-commands example-${example})
endforeach()

# A sanitized program cannot load the plugins that these build.
if(NOT TOURNEY_SANITIZE)
    foreach(script package plugins library symbols)
        add_test(NAME install-${script} COMMAND bash ${CMAKE_CURRENT_SOURCE_DIR}/install/${script}.sh
            ${PROJECT_SOURCE_DIR} ${PROJECT_BINARY_DIR})
    endforeach()
endif()

if(TARGET tourney-python)
    add_test(NAME python COMMAND ${TOURNEY_PYTHON} -B -m pytest -q -p no:cacheprovider
        ${CMAKE_CURRENT_SOURCE_DIR}/python)
    set_property(TEST python PROPERTY ENVIRONMENT PYTHONPATH=${PROJECT_BINARY_DIR}/python)
    if(TOURNEY_LIBPQ_FOLDER AND TOURNEY_PG_CTL)
        set_property(TEST python APPEND PROPERTY ENVIRONMENT TOURNEY_PG_CTL=${TOURNEY_PG_CTL})
    endif()
endif()
# pip would compile any other kind of build anew.
if(TARGET tourney-python AND CMAKE_BUILD_TYPE STREQUAL Release)
    add_test(NAME install-python COMMAND bash ${CMAKE_CURRENT_SOURCE_DIR}/install/python.sh
        ${PROJECT_SOURCE_DIR} ${PROJECT_BINARY_DIR} ${TOURNEY_PYTHON})
endif()

foreach(script apt_lock layers names progress)
    add_test(NAME build-${script}
        COMMAND bash ${CMAKE_CURRENT_SOURCE_DIR}/building/${script}.sh ${PROJECT_SOURCE_DIR})
endforeach()

add_subdirectory(benchmarks)
add_subdirectory(fuzz)
