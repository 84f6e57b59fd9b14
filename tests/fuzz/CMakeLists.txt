# `./dev fuzz` builds these with the preset `fuzz`. In other builds they are here for the linter.
find_package(ZLIB REQUIRED)

add_executable(waggle-fuzz EXCLUDE_FROM_ALL main.cpp exercise.cpp exercise.h interposers.cpp interposers.h)
target_link_libraries(waggle-fuzz PRIVATE WaggleEnginePrivate ZLIB::ZLIB ${CMAKE_DL_LIBS})
target_link_options(waggle-fuzz PRIVATE -fsanitize=fuzzer)

add_executable(waggle-aseprite-seeds EXCLUDE_FROM_ALL aseprite_seeds.cpp)
target_link_libraries(waggle-aseprite-seeds PRIVATE Qt6::Gui)

foreach(target waggle-fuzz waggle-aseprite-seeds)
    waggle_configure(${target})
    target_include_directories(${target} PRIVATE ..)
endforeach()
