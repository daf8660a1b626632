# Tourney::sdk        the headers, which are all that a plugin or a Bracket of your own types needs
# Tourney::framework  the library: plugins, simulations, rankings, schedules and events
# tourney_add_plugin  builds a plugin
include(${CMAKE_CURRENT_LIST_DIR}/TourneyTargets.cmake)
include(${CMAKE_CURRENT_LIST_DIR}/TourneyPlugin.cmake)
