#include "cli/judge/program/toolchain.h"

#include <inttypes.h>

#include "cli/judge/program/source.h"

static Toolchain for_python(const char *file) {
    return (Toolchain){.file_name = phrase("%s", file),
                       .compile = phrase("python3 -c __import__('sys').tracebacklimit=0;"
                                         "compile(open('%s','rb').read(),'%s','exec')",
                                         file, file),
                       .run = phrase("python3 %s", file),
                       .is_interpreted = true,
                       .debian_package = "python3"};
}

/* Left alone, Java sizes its heap by the machine, and lets garbage fill more than our limit before
 * it collects any. Its collector's threads would count as the program's time, and its file of
 * performance data would outlast a kill. */
static Toolchain for_java(JavaNames names, uint64_t memory_mib) {
    return (Toolchain){
        .file_name = names.file_name,
        .compile = phrase("javac -J-XX:-UsePerfData -J-XX:+UseSerialGC -J-XX:TieredStopAtLevel=1 "
                          "-encoding UTF-8 -Xmaxerrs 3 -nowarn -d . %s",
                          names.file_name.text),
        .run = phrase("java -XX:-UsePerfData -XX:+UseSerialGC -Xmx%" PRIu64
                      "m -Xss64m -Dfile.encoding=UTF-8 -cp . %s",
                      memory_mib * 3 / 4, names.main_class.text),
        .debian_package = "default-jdk-headless"};
}

/* Code from LeetCode often needs C++20, as for ranges::sort. Older compilers know it as c++2a. */
static Toolchain for_cpp(const char *file) {
    return (Toolchain){
        .file_name = phrase("%s", file),
        .compile = phrase("g++ -std=c++2a -O2 -fmax-errors=3 -o main %s", file),
        .run = {"./main"},
        .debug_compile = phrase("g++ -std=c++2a -g -fsanitize=address,return -o debug %s", file),
        .debug_run = {"env ASAN_OPTIONS=handle_segv=2:handle_abort=1:detect_leaks=0 ./debug"},
        .debian_package = "g++"};
}

static Toolchain for_javascript(const char *file) {
    return (Toolchain){.file_name = phrase("%s", file),
                       .compile = phrase("node --check %s", file),
                       .run = phrase("node --stack-size=65536 %s", file),
                       .is_interpreted = true,
                       .debian_package = "nodejs"};
}

Toolchain toolchain_for(const Language *language, const Span *whole_program, uint64_t memory_mib) {
    const JavaNames driver = {phrase("%s", language->file_name), {"Main"}};
    switch (language_id(language)) {
    case LANGUAGE_PYTHON:
        return for_python(language->file_name);
    case LANGUAGE_JAVA:
        return for_java(whole_program ? source_java_names(*whole_program) : driver, memory_mib);
    case LANGUAGE_CPP:
        return for_cpp(language->file_name);
    case LANGUAGE_JAVASCRIPT:
    case LANGUAGE_COUNT:
        break;
    }
    return for_javascript(language->file_name);
}
