find_package(nlohmann_json 3.11 REQUIRED)
find_package(ZLIB REQUIRED)
find_package(zstd REQUIRED)
# zstd's package has the first of these from version 1.5.6, and the others only as zstd was built.
foreach(zstd_target zstd::libzstd zstd::libzstd_shared zstd::libzstd_static)
    if(TARGET ${zstd_target})
        set(zstd_library ${zstd_target})
        break()
    endif()
endforeach()

waggle_add_library(Engine)
target_include_directories(WaggleEngine PUBLIC $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include> PRIVATE src)
target_link_libraries(WaggleEngine
    PUBLIC Qt6::Core Qt6::Gui
    PRIVATE $<BUILD_INTERFACE:nlohmann_json::nlohmann_json> ZLIB::ZLIB ${zstd_library})
if(WAGGLE_BUILD_LOTTIE)
    target_include_directories(WaggleEngine SYSTEM PRIVATE ${LIBZIP_INCLUDE_DIR})
    target_link_libraries(WaggleEngine PRIVATE ${LIBZIP_LIBRARY})
endif()

# The engine with its private headers, for Waggle's own front ends and tests.
add_library(WaggleEnginePrivate INTERFACE)
target_include_directories(WaggleEnginePrivate INTERFACE src)
target_link_libraries(WaggleEnginePrivate INTERFACE WaggleEngine)

# A layer includes only the layers before it, and those of one row not each other.
foreach(layer
        core
        time render
        player property
        tween clip sprite animator camera
        map particles lottie
        scene
        mixer import
        runtime
        inspection)
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS include/waggle/${layer}/*.h src/${layer}/*.h src/${layer}/*.cpp)
    waggle_filter_sources(sources)
    target_sources(WaggleEngine PRIVATE ${sources})
endforeach()
# The public headers of `map`, `particles` and `scene`.
file(GLOB sources CONFIGURE_DEPENDS include/waggle/world/*.h)
waggle_filter_sources(sources)
target_sources(WaggleEngine PRIVATE ${sources})

# For the QML modules, whose types derive from the engine's.
qt_extract_metatypes(WaggleEngine)
