# The library's structs and functions are written from the table of commands, as Python's are.
file(GLOB sources CONFIGURE_DEPENDS generator/*.cpp)
add_executable(tourney-generator ${sources})
tourney_compile_as_one(tourney-generator)
target_compile_options(tourney-generator PRIVATE -O0)
target_link_libraries(tourney-generator PRIVATE tourney-commands)
set_target_properties(tourney-generator PROPERTIES
    RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})

set(header ${PROJECT_BINARY_DIR}/include/tourney/api/commands.hpp)
add_custom_command(OUTPUT ${header} COMMAND tourney-generator ${header} DEPENDS tourney-generator
    VERBATIM)
add_custom_target(tourney-commands-header DEPENDS ${header})
add_dependencies(tourney-framework tourney-commands-header)
target_include_directories(tourney-framework INTERFACE
    $<BUILD_INTERFACE:${PROJECT_BINARY_DIR}/include>)
install(FILES ${header} DESTINATION include/tourney/api)
