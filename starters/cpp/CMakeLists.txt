cmake_minimum_required(VERSION 3.21)
project(game LANGUAGES CXX)

find_package(graze REQUIRED)
# To load files, put them in a folder and add: ASSETS assets
graze_add_game(game game.cpp WIDTH 320 HEIGHT 180 TITLE "My game" TOUCH stick)
