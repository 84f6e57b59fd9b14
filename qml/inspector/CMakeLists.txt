# The inspector's models and views are a module of their own, so that `import Waggle` gains no name but
# Inspector. It has no library or plugin: its objects and resources become part of WaggleQml.
file(GLOB sources CONFIGURE_DEPENDS *.cpp models/*.h models/*.cpp)
add_library(WaggleInspector STATIC ${sources})
waggle_configure(WaggleInspector)
set_target_properties(WaggleInspector PROPERTIES POSITION_INDEPENDENT_CODE ON)
target_compile_definitions(WaggleInspector PRIVATE WaggleQml_EXPORTS)
target_include_directories(WaggleInspector PRIVATE . models .. ../include)
target_link_libraries(WaggleInspector PRIVATE WaggleEnginePrivate Qt6::Quick)

file(GLOB qml_files CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} ui/*.qml)
set_source_files_properties(ui/Theme.qml PROPERTIES QT_QML_SINGLETON_TYPE ON)
qt_add_qml_module(WaggleInspector
    URI Waggle.Private
    VERSION 1.0
    NO_PLUGIN
    RESOURCE_PREFIX /qt-project.org/imports
    OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/qml/Waggle/Private
    IMPORT_PATH ${PROJECT_BINARY_DIR}/qml
    DEPENDENCIES QtQuick
    OUTPUT_TARGETS resources
    NO_CACHEGEN
    QML_FILES ${qml_files})

target_sources(WaggleQml PRIVATE $<TARGET_OBJECTS:WaggleInspector>)
foreach(resource IN LISTS resources)
    add_dependencies(WaggleQml ${resource})
    if(WAGGLE_STATIC)
        target_link_libraries(WaggleQml INTERFACE $<TARGET_OBJECTS:$<TARGET_NAME:${resource}>>)
        waggle_note_resource_targets(${resource})
    else()
        target_sources(WaggleQml PRIVATE $<TARGET_OBJECTS:${resource}>)
    endif()
endforeach()
add_dependencies(WaggleQml WaggleInspector)
