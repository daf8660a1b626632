# `run` beside this file builds and runs these. Any other build knows them only for the lint's sake.
foreach(target specs competitions tables results workbooks trf events checkpoints answers)
    add_executable(fuzz-${target} EXCLUDE_FROM_ALL ${target}.cpp)
    target_link_libraries(fuzz-${target} PRIVATE fuzz-entry)
    target_link_options(fuzz-${target} PRIVATE -fsanitize=fuzzer)
    add_dependencies(fuzz-${target} tourney-container-elo tourney-container-goals
        tourney-draw-manual tourney-draw-random tourney-draw-seeded)
endforeach()
target_link_libraries(fuzz-workbooks PRIVATE ${TOURNEY_ZIP_LIBRARY})
target_sources(fuzz-answers PRIVATE ${PROJECT_SOURCE_DIR}/plugins/containers/program/answer.cpp)
target_include_directories(fuzz-answers PRIVATE ${PROJECT_SOURCE_DIR}/plugins/containers)

add_library(fuzz-entry OBJECT EXCLUDE_FROM_ALL entry.cpp)
target_include_directories(fuzz-entry PUBLIC ..)
target_link_libraries(fuzz-entry PUBLIC tourney-events)
