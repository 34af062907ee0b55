# The real program, and a client for it. The soak uses them too.
add_library(loopback STATIC support/child.c support/client.c)
target_link_libraries(loopback PUBLIC api)
target_compile_definitions(loopback PRIVATE GRIDSOLVE_PROGRAM="$<TARGET_FILE:gridsolve>")
add_dependencies(loopback gridsolve)

add_library(service STATIC support/service.c ../cli/shell.c)
target_link_libraries(service PUBLIC loopback PkgConfig::CHECK)

add_executable(gridsolve_lying support/lying_solvers.c)
target_link_libraries(gridsolve_lying PRIVATE cli)
foreach(function adjacent_ones_solve line_cover_solve line_graph_vertex uni_value_solve
        uni_value_max_target cover_hint cover_choices dense_graph_match sparse_graph_match)
    target_link_options(gridsolve_lying PRIVATE LINKER:--wrap=${function})
endforeach()
target_compile_definitions(service PUBLIC LYING_PROGRAM="$<TARGET_FILE:gridsolve_lying>")
add_dependencies(service gridsolve_lying)
