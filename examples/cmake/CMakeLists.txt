cmake_minimum_required(VERSION 3.21)
project(tracker LANGUAGES CXX)

find_package(dy2cpp 0.1 REQUIRED)

# geometry.py imports units.py, so an edit to either translates it again.
dy2cpp_add_library(geometry SOURCES geometry.py)
add_subdirectory(alarms)

add_executable(tracker main.cpp)
target_link_libraries(tracker PRIVATE geometry alarms)
