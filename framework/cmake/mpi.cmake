# The module that a program loads under a launcher. -DCMAKE_DISABLE_FIND_PACKAGE_MPI=ON leaves it out.
set(module_folder lib/tourney)
find_package(MPI 3 COMPONENTS C)
set(TOURNEY_HAS_MPI "${MPI_C_FOUND}" CACHE INTERNAL "Whether ranks can share their runs")
target_compile_definitions(tourney-parallel PRIVATE
    TOURNEY_HAS_MPI=$<BOOL:${MPI_C_FOUND}> TOURNEY_MPI_MODULE="${module_folder}/tourney-mpi.so")
target_link_libraries(tourney-parallel PRIVATE ${CMAKE_DL_LIBS})

if(MPI_C_FOUND)
    add_library(tourney-mpi MODULE src/parallel/mpi/module.c)
    target_link_libraries(tourney-mpi PRIVATE MPI::MPI_C)
    # A cluster's MPI is seldom in a folder that the system's loader searches.
    set_target_properties(tourney-mpi PROPERTIES PREFIX "" INSTALL_RPATH_USE_LINK_PATH ON
        LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/${module_folder})
    install(TARGETS tourney-mpi LIBRARY DESTINATION ${module_folder})
else()
    message(STATUS "Without MPI, tourney will not share its runs among machines")
endif()
