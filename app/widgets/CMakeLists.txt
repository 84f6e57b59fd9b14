file(GLOB sources CONFIGURE_DEPENDS include/waggle/*.h include/waggle/widgets/*.h src/*.h src/*.cpp)
waggle_filter_sources(sources)
waggle_add_library(Widgets ${sources})
target_include_directories(WaggleWidgets PUBLIC $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include>)
target_link_libraries(WaggleWidgets PUBLIC WaggleEngine Qt6::Widgets
    PRIVATE $<BUILD_INTERFACE:WaggleEnginePrivate> ${CMAKE_DL_LIBS})

# attachInspector() loads the QML library when it is first asked to, so that Qt Quick is not linked.
if(WAGGLE_BUILD_QML AND NOT WAGGLE_STATIC)
    target_compile_definitions(WaggleWidgets PRIVATE WAGGLE_QML_LIBRARY="$<TARGET_FILE_NAME:WaggleQml>")
endif()
