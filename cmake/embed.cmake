# Writes a C table of the type in exercises/asset.h. The files are named from where it is run:
#   cmake -DTABLE=ASSETS -DOUTPUT=assets.c "-DFILES=openapi.yaml;web/index.html" -P cmake/embed.cmake

set(type.css "text/css; charset=utf-8")
set(type.html "text/html; charset=utf-8")
set(type.js "text/javascript; charset=utf-8")
set(type.json "application/json")
set(type.svg "image/svg+xml")
set(type.yaml "application/yaml")

set(arrays "")
set(rows "")
foreach(name IN LISTS FILES)
    get_filename_component(extension ${name} LAST_EXT)
    if(NOT DEFINED type${extension})
        set(type${extension} "text/plain; charset=utf-8")
    endif()
    string(MAKE_C_IDENTIFIER ${name} array)
    file(READ ${name} bytes HEX)
    string(REGEX REPLACE "(................................)" "\\1\n" bytes "${bytes}")
    string(REGEX REPLACE "([0-9a-f][0-9a-f])" "0x\\1," bytes "${bytes}")
    string(APPEND arrays "static const unsigned char ${array}[] = {\n${bytes}0};\n\n")
    string(APPEND rows
        "    {\"${name}\", \"${type${extension}}\",\n"
        "     (const char *)${array}, sizeof ${array} - 1},\n")
endforeach()

file(WRITE ${OUTPUT}
    "#include \"exercises/asset.h\"\n\n${arrays}const Asset ${TABLE}[] = {\n${rows}    {0},\n};\n")
