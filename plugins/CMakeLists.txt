# Builds a plugin that ships with Tourney, in the same way as anyone's, and installs it.
function(tourney_ship_plugin kind name)
    set(target tourney-${kind}-${name})
    tourney_add_plugin(${target} KIND ${kind} NAME ${name} SOURCES ${ARGN})
    set_target_properties(${target} PROPERTIES
        LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/${TOURNEY_PLUGIN_FOLDER})
    add_dependencies(tourney-plugins ${target})
    install(TARGETS ${target} DESTINATION ${TOURNEY_PLUGIN_FOLDER})
endfunction()

add_custom_target(tourney-plugins)

foreach(kind container draw)
    file(GLOB sources CONFIGURE_DEPENDS ${kind}s/*.cpp)
    foreach(source ${sources})
        cmake_path(GET source STEM name)
        tourney_ship_plugin(${kind} ${name} ${source})
    endforeach()
endforeach()

file(GLOB sources CONFIGURE_DEPENDS draws/pots/*.cpp)
tourney_ship_plugin(draw pots ${sources})
tourney_compile_as_one(tourney-draw-pots)

file(GLOB sources CONFIGURE_DEPENDS containers/program/*.cpp)
tourney_ship_plugin(container program ${sources})
tourney_compile_as_one(tourney-container-program)
target_link_libraries(tourney-container-program PRIVATE nlohmann_json::nlohmann_json)

add_subdirectory(games)
