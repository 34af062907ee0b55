enable_language(CXX) # For Boykov-Kolmogorov, which has no C interface.
pkg_check_modules(PEERS REQUIRED IMPORTED_TARGET igraph maxflow)

add_executable(bench main.c tables.c sweeps.c requests.c race.c peers.c peer_bk.cpp graphs.c grids.c
    hole_list.c)
target_link_libraries(bench PRIVATE server loopback PkgConfig::PEERS btf cxsparse)

add_executable(constant-service constant_service.c)
target_link_libraries(constant-service PRIVATE PkgConfig::MICROHTTPD Threads::Threads)
