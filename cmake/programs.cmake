# Gathers the text that exercises/programs.h serves. `programs` lists the files, and
# `programs_folder` holds them.
set(programs_source ${PROJECT_SOURCE_DIR}/exercises/programs)
set(programs_folder ${PROJECT_BINARY_DIR}/programs)

file(GLOB_RECURSE programs CONFIGURE_DEPENDS RELATIVE ${programs_source} ${programs_source}/*)
list(FILTER programs INCLUDE REGEX "\\.(c|cpp|h|hpp|java|js|py|txt)$")
foreach(name IN LISTS programs)
    configure_file(${programs_source}/${name} ${programs_folder}/${name} COPYONLY)
endforeach()
