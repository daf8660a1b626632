# tourney_add_layer(<folder> <library>...)
#
# One static library for a folder of src/. Its files may include the layers among the libraries,
# which must have been added before it, and whatever those may include. Anything else stops the
# build.
function(tourney_add_layer folder)
    set(target tourney-${folder})
    file(GLOB_RECURSE files CONFIGURE_DEPENDS src/${folder}/*)
    list(FILTER files INCLUDE REGEX "\\.(c|cpp|h|hpp|inc)$")
    set(sources ${files})
    list(FILTER sources INCLUDE REGEX "\\.cpp$")
    add_library(${target} STATIC ${sources})
    tourney_compile_as_one(${target})
    target_include_directories(${target} PUBLIC src)
    target_link_libraries(${target} PUBLIC Tourney::sdk fmt::fmt ${ARGN})

    set(allowed ${folder})
    foreach(library ${ARGN})
        if(TARGET ${library})
            get_property(layers TARGET ${library} PROPERTY TOURNEY_LAYERS)
            list(APPEND allowed ${layers})
        endif()
    endforeach()
    list(REMOVE_DUPLICATES allowed)
    set_property(TARGET ${target} PROPERTY TOURNEY_LAYERS ${allowed})

    # The check has a target of its own. As a part of the library, it would wait until the layers
    # beneath were built, and the library's files would wait with it.
    set(script ${CMAKE_CURRENT_FUNCTION_LIST_DIR}/check_layer.cmake)
    add_custom_command(OUTPUT ${folder}.checked
        COMMAND ${CMAKE_COMMAND} -DROOT=${CMAKE_CURRENT_SOURCE_DIR}/src -DLAYER=${folder}
            "-DALLOWED=${allowed}" "-DFILES=${files}" -P ${script}
        COMMAND ${CMAKE_COMMAND} -E touch ${folder}.checked
        DEPENDS ${files} ${script} ${CMAKE_CURRENT_LIST_FILE}
        COMMENT "Checking what ${folder} includes" VERBATIM)
    add_custom_target(${target}-includes DEPENDS ${folder}.checked)
    add_dependencies(${target} ${target}-includes)
endfunction()
