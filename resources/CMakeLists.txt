# The demo's art as Qt resources, such as ":/bee.aseprite", for the program, the examples and the tests.
file(GLOB art CONFIGURE_DEPENDS *.aseprite *.json *.png *.tmx *.tsx)
add_library(WaggleArtObjects OBJECT)
target_link_libraries(WaggleArtObjects PRIVATE Qt6::Core)
qt_add_resources(WaggleArtObjects art PREFIX / BASE ${CMAKE_CURRENT_SOURCE_DIR} FILES ${art})

# Linking the objects themselves, also through a static library, keeps the linker from dropping them.
add_library(WaggleArt INTERFACE)
target_link_libraries(WaggleArt INTERFACE $<TARGET_OBJECTS:WaggleArtObjects>)
add_dependencies(WaggleArt WaggleArtObjects)
