# The Python package, which the build leaves whole in python/tourney. Inside it, lib/ has the shape
# of an installed tree's, so that the library finds its plugins there.

# The system's Python is the one that the system's pandas and pytest are for.
if(NOT DEFINED Python_EXECUTABLE AND EXISTS /usr/bin/python3)
    set(Python_EXECUTABLE /usr/bin/python3)
endif()
find_package(Python 3.11 QUIET COMPONENTS Interpreter Development.Module)
find_path(TOURNEY_PYBIND11_FOLDER pybind11/pybind11.h)
if(NOT Python_FOUND OR NOT TOURNEY_PYBIND11_FOLDER)
    message(STATUS "Without the headers of Python 3.11 and pybind11, there will be no Python package")
    return()
endif()
set(TOURNEY_PYTHON ${Python_EXECUTABLE} CACHE INTERNAL "For the tests")
set(TOURNEY_PYTHON_ABI ${Python_SOABI} CACHE INTERNAL "For pip, which may use this build")

set(package ${PROJECT_BINARY_DIR}/python/tourney)
file(GLOB sources CONFIGURE_DEPENDS binding/*.cpp)
Python_add_library(tourney-python-core MODULE WITH_SOABI ${sources})
tourney_compile_as_one(tourney-python-core)
tourney_optimise_lightly(-O1 tourney-python-core)
target_include_directories(tourney-python-core SYSTEM PRIVATE ${TOURNEY_PYBIND11_FOLDER})
target_compile_definitions(tourney-python-core PRIVATE TOURNEY_VERSION="${PROJECT_VERSION}")
target_link_libraries(tourney-python-core PRIVATE Tourney::framework Threads::Threads)
set_target_properties(tourney-python-core PROPERTIES
    OUTPUT_NAME _core LIBRARY_OUTPUT_DIRECTORY ${package}
    BUILD_WITH_INSTALL_RPATH ON INSTALL_RPATH $ORIGIN/lib)

file(GLOB modules CONFIGURE_DEPENDS tourney/*.py tourney/*.pyi tourney/py.typed)
get_target_property(plugins tourney-plugins MANUALLY_ADDED_DEPENDENCIES)
list(TRANSFORM plugins REPLACE ".+" "$<TARGET_FILE:\\0>")
set(copy ${CMAKE_COMMAND} -E copy_if_different)
add_custom_target(tourney-python ALL
    COMMAND ${CMAKE_COMMAND} -E make_directory ${package}/${TOURNEY_PLUGIN_FOLDER}
    COMMAND ${copy} ${modules} ${package}
    COMMAND tourney-generator ${package}/_commands.py
    COMMAND ${copy} $<TARGET_FILE:tourney-framework>
        ${package}/lib/$<TARGET_SONAME_FILE_NAME:tourney-framework>
    COMMAND ${copy} ${plugins} ${package}/${TOURNEY_PLUGIN_FOLDER}
    COMMENT "Gathering the Python package" VERBATIM)
add_dependencies(tourney-python tourney-python-core)
