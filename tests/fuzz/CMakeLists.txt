# Each NAME_fuzz.c is a libFuzzer program. Its test runs the inputs in seeds/NAME and a fixed number
# of mutations of them; what that finds is kept in the build folder.

# Coverage guides the fuzzers through the code that reads a client's bytes. In the solvers and the
# generator it would slow every test several times over; the sanitizers still watch those.
target_compile_options(api PRIVATE -fsanitize=fuzzer-no-link)
target_compile_options(server PRIVATE -fsanitize=fuzzer-no-link)

file(GLOB targets CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} *_fuzz.c)
foreach(source IN LISTS targets)
    string(REGEX REPLACE "_fuzz.c$" "" name ${source})
    add_executable(${name}_fuzz ${source})
    target_link_libraries(${name}_fuzz PRIVATE test_support server)
    target_compile_options(${name}_fuzz PRIVATE -fsanitize=fuzzer-no-link)
    target_link_options(${name}_fuzz PRIVATE -fsanitize=fuzzer)
    file(MAKE_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR}/corpus/${name})
    add_test(NAME fuzz/${name} COMMAND ${name}_fuzz -seed=1 -runs=20000 -max_len=1024
        corpus/${name} ${CMAKE_CURRENT_SOURCE_DIR}/seeds/${name})
endforeach()
