# For code that runs once for each command, where a quick build is worth more than quick code.
function(tourney_optimise_lightly)
    foreach(target ${ARGN})
        target_compile_options(${target} PRIVATE $<$<CONFIG:Release>:-O1> $<$<CONFIG:Sanitized>:-O0>)
    endforeach()
endfunction()
