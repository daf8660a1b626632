# Not tests, and not built by default: cmake --build build --target benchmark-simulate
add_executable(benchmark-simulate EXCLUDE_FROM_ALL simulate.cpp plain.cpp)
target_include_directories(benchmark-simulate PRIVATE ..)
target_link_libraries(benchmark-simulate PRIVATE tourney-simulation)
target_compile_definitions(benchmark-simulate PRIVATE
    TOURNEY_DICE_FOLDER="${CMAKE_CURRENT_BINARY_DIR}")
tourney_add_plugin(benchmark-dice KIND container NAME dice SOURCES ../fixtures/dice.cpp)
tourney_add_plugin(benchmark-hog KIND container NAME hog SOURCES ../../docs/examples/hog.cpp)
set_target_properties(benchmark-dice benchmark-hog PROPERTIES EXCLUDE_FROM_ALL ON
    EXPORT_COMPILE_COMMANDS OFF LIBRARY_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
add_dependencies(benchmark-simulate tourney-plugins benchmark-dice benchmark-hog)
# The baseline gets the advantage of this very processor; Tourney stays portable.
set_source_files_properties(plain.cpp PROPERTIES COMPILE_OPTIONS -march=native)

# The linker keeps the first copy of an inline function, which must not be the tests' unoptimised one.
add_executable(benchmark-jobs EXCLUDE_FROM_ALL jobs.cpp
    $<TARGET_OBJECTS:tourney-simulation> $<TARGET_OBJECTS:tourney-rules> $<TARGET_OBJECTS:tourney-loader>)
target_link_libraries(benchmark-jobs PRIVATE tourney-test-designs)
add_dependencies(benchmark-jobs tourney-plugins)

add_executable(benchmark-merge EXCLUDE_FROM_ALL merge.cpp)
target_link_libraries(benchmark-merge PRIVATE Tourney::sdk fmt::fmt)

add_executable(benchmark-pairing EXCLUDE_FROM_ALL pairing.cpp)
target_link_libraries(benchmark-pairing PRIVATE tourney-events)
add_dependencies(benchmark-pairing tourney)

add_executable(benchmark-draws EXCLUDE_FROM_ALL draws.cpp)
target_link_libraries(benchmark-draws PRIVATE tourney-loader)
add_dependencies(benchmark-draws tourney-draw-pots)

add_executable(benchmark-dutch EXCLUDE_FROM_ALL dutch.cpp)
target_link_libraries(benchmark-dutch PRIVATE tourney-events)
add_dependencies(benchmark-dutch tourney-plugins)

add_executable(benchmark-own-type EXCLUDE_FROM_ALL own_type.cpp)
target_include_directories(benchmark-own-type PRIVATE ..)
target_link_libraries(benchmark-own-type PRIVATE Tourney::framework fmt::fmt)
target_compile_definitions(benchmark-own-type PRIVATE
    TOURNEY_DICE_FOLDER="${CMAKE_CURRENT_BINARY_DIR}")
add_dependencies(benchmark-own-type benchmark-dice)
