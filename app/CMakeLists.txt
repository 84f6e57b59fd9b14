# All of the program but main(), so that the tests can drive it.
file(GLOB_RECURSE sources CONFIGURE_DEPENDS src/*.h src/*.cpp)
list(FILTER sources EXCLUDE REGEX "/src/main\\.cpp$")
add_library(WaggleProgram STATIC ${sources})
waggle_configure(WaggleProgram)
target_compile_definitions(WaggleProgram PRIVATE WAGGLE_VERSION="${PROJECT_VERSION}")
target_include_directories(WaggleProgram PUBLIC src)
target_link_libraries(WaggleProgram PUBLIC Qt6::Widgets WaggleEnginePrivate)
target_precompile_headers(WaggleProgram PRIVATE <QBoxLayout> <QLabel> <QPainter> <QTreeWidget> <variant>)

qt_add_resources(WaggleProgram viewer PREFIX /viewer BASE ../resources FILES ../resources/icon.png ../resources/logo.png)

add_executable(waggle src/main.cpp)
waggle_configure(waggle)
target_link_libraries(waggle PRIVATE WaggleProgram)

add_subdirectory(examples/dashboard)
