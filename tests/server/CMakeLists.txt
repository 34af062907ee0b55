# The real program, and a client for it. The soak uses them too.
add_library(loopback STATIC support/child.c support/client.c)
target_link_libraries(loopback PUBLIC api)
target_compile_definitions(loopback PRIVATE GRIDSOLVE_PROGRAM="$<TARGET_FILE:gridsolve>")
add_dependencies(loopback gridsolve)

add_library(service STATIC support/service.c)
target_link_libraries(service PUBLIC loopback PkgConfig::CHECK)
