# The real program, and a client for it. The soak uses them too.
add_library(loopback STATIC support/child.c support/client.c)
target_link_libraries(loopback PUBLIC api)
target_compile_definitions(loopback PRIVATE GRIDSOLVE_PROGRAM="$<TARGET_FILE:gridsolve>")
add_dependencies(loopback gridsolve)

add_library(service STATIC support/service.c support/simulation.c ../cli/shell.c)
target_link_libraries(service PUBLIC loopback server test_support)

add_executable(gridsolve_lying support/lying_solvers.c)
target_link_libraries(gridsolve_lying PRIVATE cli)
# Each WRAP(function) line of that file asks the linker to put a liar round the function.
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS support/lying_solvers.c)
file(STRINGS support/lying_solvers.c wraps REGEX "^WRAP")
foreach(wrap IN LISTS wraps)
    string(REGEX MATCH "[a-z][a-z0-9_]+" function "${wrap}")
    target_link_options(gridsolve_lying PRIVATE LINKER:--wrap=${function})
endforeach()
target_compile_definitions(service PUBLIC LYING_PROGRAM="$<TARGET_FILE:gridsolve_lying>")
add_dependencies(service gridsolve_lying)
