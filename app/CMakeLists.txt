find_package(Qt6 REQUIRED COMPONENTS QuickWidgets)

# All of the program but main(), so that the tests can drive it.
file(GLOB_RECURSE sources CONFIGURE_DEPENDS src/*.h src/*.cpp)
waggle_filter_sources(sources)
list(FILTER sources EXCLUDE REGEX "/src/main\\.cpp$")
add_library(WaggleProgram STATIC ${sources})
waggle_configure(WaggleProgram)
# It is built last, and smaller batches keep every core busy to the end.
set_target_properties(WaggleProgram PROPERTIES UNITY_BUILD_BATCH_SIZE 16)
target_compile_definitions(WaggleProgram PRIVATE WAGGLE_VERSION="${PROJECT_VERSION}")
target_include_directories(WaggleProgram PUBLIC src)
target_link_libraries(WaggleProgram PUBLIC Qt6::Widgets Qt6::QuickWidgets WaggleQml WaggleEnginePrivate WaggleArt)

# The demo, the examples and the program's own QML. Nothing imports it; as a module it is checked by qmllint.
file(GLOB_RECURSE qml_files CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} demo/*.qml examples/*.qml src/*.qml)
qt_add_qml_module(WaggleProgram
    URI WaggleProgram
    VERSION 1.0
    RESOURCE_PREFIX /
    OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR}/WaggleProgram
    IMPORT_PATH ${PROJECT_BINARY_DIR}/qml
    NO_PLUGIN NO_CACHEGEN
    QML_FILES ${qml_files}
    RESOURCES demo/game/beetle.clips.json)
add_dependencies(WaggleProgram_qmllint WaggleQml)
if(TARGET WaggleTransitions)
    add_dependencies(WaggleProgram WaggleTransitions)
    add_dependencies(WaggleProgram_qmllint WaggleTransitions)
endif()

add_executable(waggle src/main.cpp)
waggle_configure(waggle)
target_link_libraries(waggle PRIVATE WaggleProgram)

add_subdirectory(examples/dashboard)
