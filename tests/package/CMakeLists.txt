# A project of its own, which `check` builds against Waggle.
cmake_minimum_required(VERSION 3.22)
project(Consumer LANGUAGES CXX)

find_package(Qt6 6.4 REQUIRED COMPONENTS Quick Widgets)
if(WAGGLE_URL)
    include(FetchContent)
    FetchContent_Declare(Waggle GIT_REPOSITORY ${WAGGLE_URL} GIT_TAG ${WAGGLE_TAG})
    FetchContent_MakeAvailable(Waggle)
else()
    find_package(Waggle 0.1 REQUIRED)
endif()

# Each public header compiles alone.
if(CHECK_HEADERS)
    get_target_property(folder Waggle::Engine INTERFACE_INCLUDE_DIRECTORIES)
    file(GLOB_RECURSE headers RELATIVE ${folder} ${folder}/waggle/*.h)
    add_library(headers OBJECT)
    target_link_libraries(headers PRIVATE Waggle::Qml Waggle::Widgets)
    foreach(header IN LISTS headers)
        file(CONFIGURE OUTPUT ${header}.cpp CONTENT "#include <${header}>\n")
        target_sources(headers PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/${header}.cpp)
    endforeach()
endif()

add_executable(from-cpp from_cpp.cpp)
target_link_libraries(from-cpp PRIVATE Waggle::Widgets)

add_executable(from-qml from_qml.cpp)
qt_add_resources(from-qml scene PREFIX / FILES Main.qml Moving.qml)
target_link_libraries(from-qml PRIVATE Waggle::Qml)
