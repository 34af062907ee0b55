// The driver. It reads a test, calls the function above, and prints its result.
#undef main
#undef int
#include <sys/mman.h>
#include <ucontext.h>
#include <unistd.h>

namespace gridsolve_driver {

constexpr std::size_t STACK_BYTES = 256 << 20;
constexpr std::size_t GUARD_BYTES = 32 << 20; // Wide, so that a large local array cannot skip it.

int answer_file;
char* guard_start;

// This runs before the constructors of global variables, since those may print too.
__attribute__((constructor(101))) void send_output_to_stderr() {
    answer_file = dup(STDOUT_FILENO);
    dup2(STDERR_FILENO, STDOUT_FILENO);
    std::setvbuf(stdout, nullptr, _IOLBF, BUFSIZ);
}

[[noreturn]] void give_up(const char* message) {
    std::fprintf(stderr, "%s\n", message);
    _exit(1);
}

std::vector<int> read_numbers() {
    static char* line_text;
    static std::size_t line_capacity;
    if (::getline(&line_text, &line_capacity, stdin) < 0) {
        give_up("the input ends too early");
    }
    std::vector<int> numbers;
    for (char *before = line_text, *after;; before = after) {
        const auto number = std::strtoll(before, &after, 10);
        if (after == before) {
            return numbers;
        }
        if (number < INT_MIN || number > INT_MAX) {
            give_up(("the input has " + std::to_string(number) + ", which does not fit in an int")
                        .c_str());
        }
        numbers.push_back(static_cast<int>(number));
    }
}

void print_answer() {
    std::vector<int> parameters = read_numbers();
    std::vector<std::vector<int>> grid(parameters.at(0));
    parameters.erase(parameters.begin(), parameters.begin() + 2);
    std::generate(grid.begin(), grid.end(), read_numbers);

    std::ostringstream result;
    result << std::boolalpha << std::setprecision(17) << Solution().FUNCTION(ARGUMENTS);
    std::cout.flush();
    std::fflush(stdout);
    dprintf(answer_file, "%s\n", result.str().c_str());
    _exit(0);
}

// After any other fault this returns, and the fault happens again without a handler.
void name_stack_overflow(int, siginfo_t* fault, void*) {
    if (fault->si_addr >= guard_start && fault->si_addr < guard_start + GUARD_BYTES) {
        give_up("stack overflow: the recursion is endless, or too deep");
    }
}

void watch_for_stack_overflow() {
    static char handler_memory[1 << 16];
    stack_t handler_stack = {};
    handler_stack.ss_sp = handler_memory;
    handler_stack.ss_size = sizeof handler_memory;
    sigaltstack(&handler_stack, nullptr);

    struct sigaction action = {};
    action.sa_sigaction = name_stack_overflow;
    action.sa_flags = SA_SIGINFO | SA_ONSTACK | SA_RESETHAND;
    sigaction(SIGSEGV, &action, nullptr);
}

// The function gets a stack of its own, since `ulimit -s` may be fixed. A thread would do too, but
// older systems link threads only with -pthread.
void run_on_deep_stack() {
    guard_start = static_cast<char*>(
        mmap(nullptr, GUARD_BYTES + STACK_BYTES, PROT_NONE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0));
    if (guard_start == MAP_FAILED ||
        mprotect(guard_start + GUARD_BYTES, STACK_BYTES, PROT_READ | PROT_WRITE) != 0) {
        give_up("there is no memory for the stack");
    }
    watch_for_stack_overflow();

    ucontext_t context;
    getcontext(&context);
    context.uc_stack.ss_sp = guard_start + GUARD_BYTES;
    context.uc_stack.ss_size = STACK_BYTES;
    context.uc_link = nullptr;
    makecontext(&context, print_answer, 0);
    setcontext(&context);
}

} // namespace gridsolve_driver

int main() {
    gridsolve_driver::run_on_deep_stack();
}
