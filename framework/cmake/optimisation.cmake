# For code that runs once for each command, where a quick build is worth more than quick code. The
# level is -O1 if that code may go through a great many rows, and otherwise -Og.
function(tourney_optimise_lightly level)
    foreach(target ${ARGN})
        target_compile_options(${target} PRIVATE $<$<CONFIG:Release>:${level}> $<$<CONFIG:Sanitized>:-O0>)
    endforeach()
endfunction()

# GCC spends a tenth of its time collecting garbage, unless it may first fill 600 MB.
add_compile_options($<$<COMPILE_LANG_AND_ID:CXX,GNU>:--param=ggc-min-heapsize=600000>)
