enable_language(CXX) # For Boykov-Kolmogorov, which has no C interface.
pkg_check_modules(PEERS REQUIRED IMPORTED_TARGET igraph maxflow)

add_executable(bench main.c tables.c sweeps.c requests.c race.c peers.c peer_bk.cpp)
target_link_libraries(bench PRIVATE server inputs loopback PkgConfig::PEERS btf cxsparse)

add_executable(constant-service constant_service.c)
target_link_libraries(constant-service PRIVATE PkgConfig::MICROHTTPD Threads::Threads)
