# Not part of `all`: only this needs Tweeny and rlottie.
file(GLOB sources CONFIGURE_DEPENDS *.cpp *.h)
waggle_filter_sources(sources)
add_executable(waggle-bench EXCLUDE_FROM_ALL ${sources})
waggle_configure(waggle-bench)
target_include_directories(waggle-bench PRIVATE ..)
target_link_libraries(waggle-bench PRIVATE WaggleQml WaggleWidgets WaggleEnginePrivate)
target_compile_definitions(waggle-bench PRIVATE
    WAGGLE_QML_DIR="${PROJECT_BINARY_DIR}/qml" WAGGLE_ART_DIR="${PROJECT_SOURCE_DIR}/resources")
if(WAGGLE_BUILD_LOTTIE)
    target_link_libraries(waggle-bench PRIVATE -lrlottie)
endif()
add_dependencies(waggle-bench WaggleQmlPlugin)
