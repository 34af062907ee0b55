pkg_check_modules(CHECK REQUIRED IMPORTED_TARGET check)

# Families of hard inputs. The benchmarks use them too.
add_library(inputs STATIC inputs/graphs.c inputs/grids.c inputs/hole_list.c)
target_link_libraries(inputs PUBLIC api)

file(GLOB support_sources CONFIGURE_DEPENDS support/*.c)
add_library(test_support STATIC ${support_sources})
target_link_libraries(test_support PUBLIC inputs api PkgConfig::CHECK Threads::Threads)

add_library(judge STATIC exercises/programs/judge.c support/heap.c)
target_link_libraries(judge PUBLIC exercises)
target_compile_definitions(judge PUBLIC SUBMISSION_PROGRAMS="${submission_programs}")
add_dependencies(judge submissions)

add_executable(suite-strength exercises/programs/suite_strength.c)
target_link_libraries(suite-strength PRIVATE judge)
set_target_properties(suite-strength PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})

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
target_link_libraries(exercises_programs_submissions_test PRIVATE judge)

if(GRIDSOLVE_FUZZ)
    add_subdirectory(fuzz)
endif()
