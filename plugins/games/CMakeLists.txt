add_library(tourney-game-ladder STATIC ladder.cpp)
target_include_directories(tourney-game-ladder PUBLIC ..)
target_link_libraries(tourney-game-ladder PUBLIC Tourney::sdk)

# Each game's rules and bots are one library, which its container and the arcade both link.
add_library(tourney-games INTERFACE)
foreach(game battleship connect4 2048 hangman)
    file(GLOB sources CONFIGURE_DEPENDS ${game}/*.cpp)
    list(FILTER sources EXCLUDE REGEX "/container\\.cpp$")
    add_library(tourney-game-${game} STATIC ${sources})
    tourney_compile_as_one(tourney-game-${game})
    target_link_libraries(tourney-game-${game} PUBLIC tourney-game-ladder)
    target_link_libraries(tourney-games INTERFACE tourney-game-${game})

    tourney_ship_plugin(container ${game} ${game}/container.cpp)
    target_link_libraries(tourney-container-${game} PRIVATE tourney-game-${game})
endforeach()

# The word list is compiled in, so that an installed tree can be moved.
file(READ hangman/words.txt words)
file(CONFIGURE OUTPUT embedded/words.inc CONTENT "R\"(@words@)\"\n" @ONLY)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS hangman/words.txt)
target_include_directories(tourney-game-hangman PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/embedded)
