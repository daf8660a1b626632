# Compiles a target's sources as one unit. Most of a file's compile time goes on the standard headers
# and on templates that its neighbours use too, so this builds and lints several times faster. In
# return, a name that is private to a file must be unique in its target.
# -DCMAKE_UNITY_BUILD=OFF compiles each file alone.
function(tourney_compile_as_one target)
    if(DEFINED CMAKE_UNITY_BUILD AND NOT CMAKE_UNITY_BUILD)
        return()
    endif()
    set_target_properties(${target} PROPERTIES UNITY_BUILD ON UNITY_BUILD_MODE GROUP)
    get_target_property(sources ${target} SOURCES)
    # Clang's analyser looks into included sources only from a file with this word in its name.
    set_source_files_properties(${sources} PROPERTIES UNITY_GROUP UnifiedSource)

    # Highway includes its unit once for every vector target, so the kernels have one of their own.
    list(FILTER sources INCLUDE REGEX "_kernel\\.cpp$")
    if(sources)
        set_source_files_properties(${sources} PROPERTIES HEADER_FILE_ONLY ON)
        set(unit ${CMAKE_CURRENT_BINARY_DIR}/UnifiedSource_kernels.cxx)
        list(TRANSFORM sources REPLACE "(.+)" "// NOLINTNEXTLINE(*-suspicious-include)\n#include \"\\1\"\n")
        string(JOIN "" includes ${sources})
        file(CONFIGURE OUTPUT ${unit} @ONLY CONTENT
            "#define HWY_TARGET_INCLUDE \"@unit@\"\n#include <hwy/foreach_target.h>\n@includes@")
        target_sources(${target} PRIVATE ${unit})
    endif()
endfunction()
