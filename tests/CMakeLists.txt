pkg_check_modules(CHECK REQUIRED IMPORTED_TARGET check)

# Families of hard inputs. The benchmarks use them too.
add_library(inputs STATIC inputs/graphs.c inputs/grids.c inputs/hole_list.c)
target_link_libraries(inputs PUBLIC api)

file(GLOB support_sources CONFIGURE_DEPENDS support/*.c)
add_library(test_support STATIC ${support_sources})
target_link_libraries(test_support PUBLIC inputs api PkgConfig::CHECK Threads::Threads)

# The command line without its main, for tests that call its parts.
add_library(cli_parts STATIC "$<FILTER:$<TARGET_OBJECTS:cli>,EXCLUDE,/main[.]c[.]o$>")
set_target_properties(cli_parts PROPERTIES LINKER_LANGUAGE C)
target_link_libraries(cli_parts PUBLIC server)
add_dependencies(cli_parts cli)

add_library(submission_support STATIC EXCLUDE_FROM_ALL cli/judge/submissions.c)
target_link_libraries(submission_support PUBLIC cli_parts)
target_compile_definitions(submission_support PUBLIC SUBMISSION_PROGRAMS="${submission_programs}")
add_dependencies(submission_support submissions)

add_executable(suite-strength cli/judge/suite_strength.c)
target_link_libraries(suite-strength PRIVATE submission_support)
set_target_properties(suite-strength PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})

add_subdirectory(server)
add_subdirectory(soak)

# The folders mirror those of the source. Each FOLDER/NAME_test.c is a program, and the test
# FOLDER/NAME. A NAME that ends in _compilers needs Python, Java, g++ and Node, so that test runs
# only with `ctest -C all -L compilers`.
file(GLOB_RECURSE suites CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} *_test.c)
# The example submissions are never built with sanitizers, so such a build would learn nothing new
# from compiling and running them.
if(GRIDSOLVE_SANITIZE)
    list(REMOVE_ITEM suites cli/judge/submissions_test.c cli/package/submissions_test.c)
    set_target_properties(suite-strength PROPERTIES EXCLUDE_FROM_ALL ON)
endif()
# The label `threads` is for the tests that start a server or a thread. No other test can gain from
# the thread sanitizer, or from another version of libmicrohttpd.
set(threaded ${suites})
list(FILTER threaded INCLUDE REGEX "^server/")
list(FILTER threaded EXCLUDE REGEX "work/(scheduler|memory|ordinary_days)|access/callers|http/(accept|routes)")
if(GRIDSOLVE_SANITIZE MATCHES thread)
    set(suites ${threaded})
endif()
foreach(source IN LISTS suites)
    string(REGEX REPLACE "_test.c$" "" name ${source})
    string(REPLACE "/" "_" program ${name}_test)
    add_executable(${program} ${source})
    target_link_libraries(${program} PRIVATE test_support)
    if(name MATCHES "^(server|cli)/")
        target_link_libraries(${program} PRIVATE server service)
    endif()
    if(name MATCHES "^cli/")
        target_link_libraries(${program} PRIVATE cli_parts)
    endif()
    if(name MATCHES "/submissions$")
        target_link_libraries(${program} PRIVATE submission_support)
    endif()
    if(name MATCHES "_compilers$")
        add_test(NAME ${name} COMMAND ${program} CONFIGURATIONS all)
        set_tests_properties(${name} PROPERTIES LABELS compilers)
    else()
        add_test(NAME ${name} COMMAND ${program})
    endif()
    if(source IN_LIST threaded)
        set_tests_properties(${name} PROPERTIES LABELS threads)
    endif()
endforeach()
target_link_options(server_work_budget_test PRIVATE LINKER:--wrap=munmap)

if(GRIDSOLVE_FUZZ)
    add_subdirectory(fuzz)
endif()
