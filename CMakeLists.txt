cmake_minimum_required(VERSION 3.22)
project(Waggle VERSION 0.1.0 DESCRIPTION "A 2D animation runtime for Qt 6" LANGUAGES CXX)

option(WAGGLE_BUILD_APP "Build the waggle program and the examples" ${PROJECT_IS_TOP_LEVEL})
option(WAGGLE_BUILD_TESTS "Build the tests and the benchmark" ${PROJECT_IS_TOP_LEVEL})
option(WAGGLE_WERROR "Treat compiler warnings as errors" OFF)

find_package(Qt6 6.4 REQUIRED COMPONENTS Core Gui Widgets Qml Quick)
include(cmake/WaggleTargets.cmake)

add_subdirectory(engine)
add_subdirectory(qml)
if(WAGGLE_BUILD_APP)
    add_subdirectory(app)
endif()
if(WAGGLE_BUILD_TESTS)
    enable_testing()
    add_subdirectory(tests)
endif()
