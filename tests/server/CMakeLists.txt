# The real program, and a client for it. The soak uses them too.
add_library(loopback STATIC child.c client.c)
target_link_libraries(loopback PUBLIC api)
target_compile_definitions(loopback PRIVATE GRIDSOLVE_PROGRAM="$<TARGET_FILE:gridsolve>")
add_dependencies(loopback gridsolve)

add_library(service STATIC service.c)
target_link_libraries(service PUBLIC loopback PkgConfig::CHECK)

# Each NAME_test.c is a program, and the test server/NAME.
file(GLOB suites CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} *_test.c)
foreach(source IN LISTS suites)
    string(REGEX REPLACE "_test.c$" "" name ${source})
    add_executable(server_${name}_test ${source})
    target_link_libraries(server_${name}_test PRIVATE test_support server service)
    add_test(NAME server/${name} COMMAND server_${name}_test)
endforeach()
