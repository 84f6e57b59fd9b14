# A project that must need no more of Qt than Core and Gui.
cmake_minimum_required(VERSION 3.22)
project(EngineConsumer LANGUAGES CXX)

find_package(Waggle 0.2 REQUIRED COMPONENTS Engine)
if(TARGET Qt6::Widgets OR TARGET Qt6::Qml OR TARGET Waggle::Qml)
    message(FATAL_ERROR "The component Engine brought more than Qt's Core and Gui")
endif()

add_executable(from-engine ../from_engine.cpp)
target_link_libraries(from-engine PRIVATE Waggle::Engine)
