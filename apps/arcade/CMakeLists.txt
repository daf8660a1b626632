# The scenes know no terminal, so tests can drive them directly.
file(GLOB sources CONFIGURE_DEPENDS scenes/*.cpp)
add_library(tourney-arcade-scenes STATIC ${sources})
target_include_directories(tourney-arcade-scenes PUBLIC ..)
target_link_libraries(tourney-arcade-scenes PUBLIC tourney-games tourney-core)

file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_executable(tourney-arcade ${sources})
target_link_libraries(tourney-arcade PRIVATE tourney-arcade-scenes tourney-command-line)
install(TARGETS tourney-arcade DESTINATION bin)

# A target in every build, so that the lint always knows how to compile it.
add_library(tourney-arcade-no-terminal OBJECT terminal/absent.cpp)
target_link_libraries(tourney-arcade-no-terminal PRIVATE tourney-arcade-scenes)

set(CURSES_NEED_NCURSES ON)
set(CURSES_NEED_WIDE ON)
find_package(Curses)
if(CURSES_FOUND)
    target_sources(tourney-arcade PRIVATE
        terminal/input.cpp terminal/play.cpp terminal/screen.cpp terminal/stop.cpp)
    target_include_directories(tourney-arcade SYSTEM PRIVATE ${CURSES_INCLUDE_DIRS})
    target_compile_definitions(tourney-arcade PRIVATE NCURSES_NOMACROS NCURSES_WIDECHAR)
    target_link_libraries(tourney-arcade PRIVATE ${CURSES_LIBRARIES})
else()
    message(STATUS "Without ncursesw, tourney-arcade will measure bots but show no game")
    target_link_libraries(tourney-arcade PRIVATE tourney-arcade-no-terminal)
endif()
tourney_compile_as_one(tourney-arcade)
set(TOURNEY_HAS_CURSES ${CURSES_FOUND} CACHE INTERNAL "Whether the arcade can show its games")
