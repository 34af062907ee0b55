pkg_check_modules(CHECK REQUIRED IMPORTED_TARGET check)

file(GLOB support_sources CONFIGURE_DEPENDS support/*.c)
add_library(test_support STATIC ${support_sources} ../bench/graphs.c ../bench/grids.c
    ../bench/hole_list.c)
target_link_libraries(test_support PUBLIC api PkgConfig::CHECK Threads::Threads)

add_subdirectory(server)
add_subdirectory(soak)

# The folders mirror those of the source. Each FOLDER/NAME_test.c is a program, and the test
# FOLDER/NAME.
file(GLOB_RECURSE suites CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} *_test.c)
foreach(source IN LISTS suites)
    string(REGEX REPLACE "_test.c$" "" name ${source})
    string(REPLACE "/" "_" program ${name}_test)
    add_executable(${program} ${source})
    target_link_libraries(${program} PRIVATE test_support)
    if(name MATCHES "^(server|cli)/")
        target_link_libraries(${program} PRIVATE server service)
    endif()
    add_test(NAME ${name} COMMAND ${program})
endforeach()
target_sources(server_work_scheduler_test PRIVATE server/support/simulation.c)
target_link_options(server_work_budget_test PRIVATE LINKER:--wrap=munmap)
target_link_libraries(cli_package_submissions_test PRIVATE judge)

if(GRIDSOLVE_FUZZ)
    add_subdirectory(fuzz)
endif()
