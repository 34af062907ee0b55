add_executable(soak soak.c crowd.c hog.c puzzles.c visits.c)
target_link_libraries(soak PRIVATE loopback Threads::Threads)
add_test(NAME soak COMMAND soak mixed 5000)
set_tests_properties(soak PROPERTIES LABELS threads)
