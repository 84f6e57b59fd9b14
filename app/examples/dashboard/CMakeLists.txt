add_library(WaggleDashboard STATIC card.h card.cpp dashboard.h dashboard.cpp gauge.h gauge.cpp)
waggle_configure(WaggleDashboard)
target_include_directories(WaggleDashboard PUBLIC .)
target_link_libraries(WaggleDashboard PUBLIC Waggle::Widgets WaggleArt)

add_executable(waggle-dashboard main.cpp)
waggle_configure(waggle-dashboard)
target_link_libraries(waggle-dashboard PRIVATE WaggleDashboard)
