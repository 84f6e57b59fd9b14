waggle_add_library(Qml)
target_link_libraries(WaggleQml PUBLIC WaggleEngine Qt6::Quick PRIVATE $<BUILD_INTERFACE:WaggleEnginePrivate>)
# A program that only imports the module names nothing in the library, and the linker would drop it.
waggle_keep_function(WaggleQml waggleKeepQmlModule)
set_source_files_properties(module.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
target_sources(WaggleQml PRIVATE module.cpp)

# Type registration includes headers by their bare names, so every folder is on the path.
set(folders script declarative view)
target_include_directories(WaggleQml PUBLIC $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include> PRIVATE .)
foreach(folder include/waggle ${folders})
    file(GLOB sources CONFIGURE_DEPENDS ${folder}/*.h ${folder}/*.cpp)
    waggle_filter_sources(sources)
    target_sources(WaggleQml PRIVATE ${sources})
    target_include_directories(WaggleQml PRIVATE ${folder})
endforeach()

file(GLOB qml_files CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} hud/*.qml inspector/*.qml)

find_package(Qt6 REQUIRED COMPONENTS ShaderTools)
qt_add_shaders(WaggleQml shaders BATCHABLE PREFIX /waggle BASE view OUTPUT_TARGETS shaders
    FILES view/shaders/sprite.vert view/shaders/sprite.frag)
qt_add_shaders(WaggleQml page_shaders PREFIX /waggle DEFINES SEVERAL_PAGES=1 OUTPUT_TARGETS page_shaders
    FILES view/shaders/sprite.frag OUTPUTS shaders/sprite_pages.frag.qsb)

# /qt-project.org/imports is a default import path in every Qt 6; /qt/qml only from 6.5.
qt_add_qml_module(WaggleQml
    URI Waggle
    VERSION 1.0
    PLUGIN_TARGET WaggleQmlPlugin
    RESOURCE_PREFIX /qt-project.org/imports
    OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/qml/Waggle
    DEPENDENCIES QtQuick
    IMPORTS Waggle.Transitions
    IMPORT_PATH ${PROJECT_BINARY_DIR}/qml
    OUTPUT_TARGETS resources
    NO_CACHEGEN
    QML_FILES ${qml_files})
waggle_note_resource_targets(${shaders} ${page_shaders} ${resources})

add_subdirectory(inspector)
add_subdirectory(transitions)
