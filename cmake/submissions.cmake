# Compiles the example C programs for the tests, as submissions/PROBLEM/VERDICT/NAME. They are built
# as a contest's judge would build them, so without this project's sanitizers and strictest warnings.
set(submission_programs ${PROJECT_BINARY_DIR}/submissions)

foreach(source IN LISTS submissions)
    string(REGEX REPLACE "^c/(.*)\\.c$" "${submission_programs}/\\1" executable ${source})
    get_filename_component(folder ${executable} DIRECTORY)
    add_custom_command(OUTPUT ${executable}
        COMMAND ${CMAKE_COMMAND} -E make_directory ${folder}
        COMMAND ${CMAKE_C_COMPILER} -std=c11 -O2 -Wall -Wextra
            -W$<$<NOT:$<BOOL:${GRIDSOLVE_WERROR}>>:no->error
            -o ${executable} ${programs_folder}/${source}
        DEPENDS ${programs_folder}/${source}
        VERBATIM)
    list(APPEND executables ${executable})
endforeach()
add_custom_target(submissions DEPENDS ${executables})
