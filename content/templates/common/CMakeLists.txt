cmake_minimum_required(VERSION 3.20)
project(Game LANGUAGES CXX)

find_package(Romp REQUIRED)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS @SOURCES@/*.cpp)
romp_add_game(game ${sources})
