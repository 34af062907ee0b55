# Writes a C table of the type in server/http/assets.h. The files are named from where it is run:
#   cmake -DTABLE=ASSETS -DOUTPUT=assets.c "-DFILES=openapi.yaml;web/index.html" -P cmake/embed.cmake

set(type.c "text/plain; charset=utf-8")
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
    string(MAKE_C_IDENTIFIER ${name} array)
    file(READ ${name} bytes HEX)
    string(REGEX REPLACE "(................................)" "\\1\n" bytes "${bytes}")
    string(REGEX REPLACE "([0-9a-f][0-9a-f])" "0x\\1," bytes "${bytes}")
    string(APPEND arrays "static const unsigned char ${array}[] = {\n${bytes}0};\n\n")
    string(APPEND rows
        "    {\"${name}\", \"${type${extension}}\", ${array}, sizeof ${array} - 1},\n")
endforeach()

file(WRITE ${OUTPUT}
    "#include \"server/http/assets.h\"\n\n${arrays}const Asset ${TABLE}[] = {\n${rows}    {0},\n};\n")
