# Not part of `all`: only this needs Tweeny.
file(GLOB sources CONFIGURE_DEPENDS *.cpp *.h)
add_executable(waggle-bench EXCLUDE_FROM_ALL ${sources})
waggle_configure(waggle-bench)
target_include_directories(waggle-bench PRIVATE ..)
target_link_libraries(waggle-bench PRIVATE WaggleQml WaggleWidgets WaggleEnginePrivate)
target_compile_definitions(waggle-bench PRIVATE WAGGLE_QML_DIR="${PROJECT_BINARY_DIR}/qml")
target_precompile_headers(waggle-bench PRIVATE <QImage> <QQmlEngine> <QQuickItem> <chrono> <random> <variant>)
add_dependencies(waggle-bench WaggleQmlPlugin)
