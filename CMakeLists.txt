cmake_minimum_required(VERSION 3.18)
project(gridsolve
    VERSION 1.0.0
    DESCRIPTION "Solves three grid problems over HTTP, with proofs"
    LANGUAGES C)

option(BUILD_TESTING "Build the tests" ON)
option(GRIDSOLVE_BENCH "Build the benchmarks, which need the peer libraries" OFF)
option(GRIDSOLVE_FUZZ "Build the libFuzzer targets, which need Clang" OFF)
option(GRIDSOLVE_WERROR "Make warnings errors" OFF)
set(GRIDSOLVE_SANITIZE "" CACHE STRING "Sanitizers, such as address,undefined or thread")

if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()

# Assertions stay on: none is in a hot loop, and a crash is better than a wrong answer.
string(REPLACE "-DNDEBUG" "" CMAKE_C_FLAGS_RELEASE "${CMAKE_C_FLAGS_RELEASE}")

set(CMAKE_C_STANDARD 11)
set(CMAKE_C_STANDARD_REQUIRED ON)
set(CMAKE_C_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
include_directories(${PROJECT_SOURCE_DIR})
add_compile_definitions(_GNU_SOURCE)
add_compile_options(-Wall -Wextra -Wconversion -Wshadow $<$<COMPILE_LANGUAGE:C>:-Wstrict-prototypes>
    -ffile-prefix-map=${PROJECT_SOURCE_DIR}/=)
if(GRIDSOLVE_WERROR)
    add_compile_options(-Werror)
endif()
if(GRIDSOLVE_SANITIZE)
    add_compile_options(-fsanitize=${GRIDSOLVE_SANITIZE} -fno-sanitize-recover=all
        -fno-omit-frame-pointer -g)
    add_compile_definitions(GRIDSOLVE_SANITIZED)
    if(GRIDSOLVE_SANITIZE MATCHES address)
        add_compile_definitions(GRIDSOLVE_ADDRESS_SANITIZER)
    endif()
    add_link_options(-fsanitize=${GRIDSOLVE_SANITIZE})
else()
    add_compile_options(-fstack-protector-strong
        "$<$<NOT:$<CONFIG:Debug>>:-U_FORTIFY_SOURCE;-D_FORTIFY_SOURCE=2>")
    add_link_options(LINKER:-z,relro,-z,now)
endif()

find_package(Threads REQUIRED)
find_package(PkgConfig REQUIRED)
pkg_check_modules(CJSON REQUIRED IMPORTED_TARGET libcjson)
pkg_check_modules(MICROHTTPD REQUIRED IMPORTED_TARGET libmicrohttpd)

# embed(TABLE OUTPUT FOLDER FILE...) compiles files of a folder into the program.
function(embed table output folder)
    list(TRANSFORM ARGN PREPEND ${folder}/ OUTPUT_VARIABLE paths)
    add_custom_command(OUTPUT ${output}
        COMMAND ${CMAKE_COMMAND} -DTABLE=${table} -DOUTPUT=${PROJECT_BINARY_DIR}/${output}
            "-DFILES=${ARGN}" -P ${PROJECT_SOURCE_DIR}/cmake/embed.cmake
        WORKING_DIRECTORY ${folder}
        DEPENDS ${paths} cmake/embed.cmake
        VERBATIM)
endfunction()

# Dependencies run one way: cli, server, api, exercises, solvers. Each library is all the C of its
# folder.
file(GLOB_RECURSE solvers_sources CONFIGURE_DEPENDS solvers/*.c)
add_library(solvers STATIC ${solvers_sources})

# What is in exercises/programs/ is text to this program, and not its code.
include(cmake/programs.cmake)
embed(PROGRAMS program_texts.c ${programs_folder} ${programs})

file(GLOB_RECURSE exercises_sources CONFIGURE_DEPENDS exercises/*.c)
list(FILTER exercises_sources EXCLUDE REGEX "/exercises/programs/")
add_library(exercises STATIC ${exercises_sources} program_texts.c)
target_link_libraries(exercises PUBLIC solvers)

file(GLOB_RECURSE api_sources CONFIGURE_DEPENDS api/*.c)
add_library(api STATIC ${api_sources})
target_link_libraries(api PUBLIC exercises PkgConfig::CJSON m)

file(GLOB_RECURSE assets CONFIGURE_DEPENDS RELATIVE ${PROJECT_SOURCE_DIR}
    web/*.html web/*.css web/*.js web/*.svg)
list(APPEND assets openapi.yaml openapi.json)
embed(ASSETS assets.c ${PROJECT_SOURCE_DIR} ${assets})

file(GLOB_RECURSE server_sources CONFIGURE_DEPENDS server/*.c)
add_library(server STATIC ${server_sources} assets.c)
target_link_libraries(server PUBLIC api PkgConfig::MICROHTTPD Threads::Threads)
target_compile_definitions(server PUBLIC GRIDSOLVE_VERSION="${PROJECT_VERSION}")

file(GLOB_RECURSE cli_sources CONFIGURE_DEPENDS cli/*.c)
add_library(cli OBJECT ${cli_sources})
target_link_libraries(cli PUBLIC server)

add_executable(gridsolve)
target_link_libraries(gridsolve PRIVATE cli)
include(cmake/package.cmake)

if(BUILD_TESTING)
    enable_testing()
    include(cmake/submissions.cmake)
    add_subdirectory(tests)
    if(GRIDSOLVE_BENCH)
        add_subdirectory(bench)
    endif()
endif()
