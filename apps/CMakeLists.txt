file(GLOB sources CONFIGURE_DEPENDS command_line/*.cpp)
add_library(tourney-command-line STATIC ${sources})
tourney_compile_as_one(tourney-command-line)
target_include_directories(tourney-command-line PUBLIC .)
target_compile_definitions(tourney-command-line PRIVATE TOURNEY_VERSION="${PROJECT_VERSION}")
target_link_libraries(tourney-command-line PUBLIC tourney-reports PRIVATE Boost::program_options)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS tourney/*.cpp)
add_executable(tourney ${sources})
tourney_compile_as_one(tourney)
target_link_libraries(tourney PRIVATE tourney-command-line)
add_dependencies(tourney tourney-plugins)
if(TARGET tourney-mpi)
    add_dependencies(tourney tourney-mpi)
endif()

add_custom_command(OUTPUT tourney.1
    COMMAND ${CMAKE_COMMAND} -DPROGRAM=$<TARGET_FILE:tourney> -DOUTPUT=tourney.1
        -P ${CMAKE_CURRENT_SOURCE_DIR}/manual/man_page.cmake
    DEPENDS tourney manual/man_page.cmake manual/tourney.1.in VERBATIM)
add_custom_target(tourney-man-page ALL DEPENDS tourney.1)

install(FILES ${CMAKE_CURRENT_BINARY_DIR}/tourney.1 DESTINATION share/man/man1)
install(FILES manual/tourney.bash DESTINATION share/bash-completion/completions RENAME tourney)
install(TARGETS tourney DESTINATION bin)

add_subdirectory(arcade)
# Python cannot load a sanitized library.
if(PROJECT_IS_TOP_LEVEL AND NOT TOURNEY_SANITIZE)
    add_subdirectory(python)
endif()
tourney_optimise_lightly(-Og tourney-command-line tourney tourney-arcade-scenes tourney-arcade)
