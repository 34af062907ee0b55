# The example submissions, for the tests. Each is built as a contest's judge would build it, so
# without this project's warnings and sanitizers.
set(submission_sources ${PROJECT_SOURCE_DIR}/exercises/programs/c)
set(submission_programs ${PROJECT_BINARY_DIR}/submissions)

add_custom_target(submissions)

file(GLOB submissions CONFIGURE_DEPENDS RELATIVE ${submission_sources} ${submission_sources}/*/*/*.c)
foreach(source IN LISTS submissions)
    get_filename_component(folder ${source} DIRECTORY)
    get_filename_component(name ${source} NAME_WE)
    string(MAKE_C_IDENTIFIER ${folder}/${name} program)
    add_executable(${program} EXCLUDE_FROM_ALL ${submission_sources}/${source})
    set_target_properties(${program} PROPERTIES
        OUTPUT_NAME ${name}
        RUNTIME_OUTPUT_DIRECTORY ${submission_programs}/${folder}
        COMPILE_OPTIONS "-O2;-Wall;-Wextra;$<$<BOOL:${GRIDSOLVE_WERROR}>:-Werror>"
        LINK_OPTIONS "")
    add_dependencies(submissions ${program})
endforeach()
