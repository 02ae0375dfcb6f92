// One libFuzzer program for every target: `landfall-fuzzer --target=NAME [-FLAG=VALUE...] CORPUS_FOLDER`.
// libFuzzer leaves flags with two dashes to the program. Without one, this lists the targets.

#include "tests/fuzz/targets/Target.h"

#include <filesystem>
#include <fstream>
#include <iostream>

namespace {

bool (*accepts)(std::string_view) = nullptr;

void plantSeeds(const std::vector<std::string>& seeds, const std::filesystem::path& corpus) {
    for (std::size_t i = 0; i < seeds.size() && std::filesystem::is_directory(corpus); ++i)
        std::ofstream(corpus / ("seed-" + std::to_string(i)), std::ios::binary) << seeds[i];
}

} // namespace

extern "C" int LLVMFuzzerInitialize(const int* argc, char*** argv) {
    const std::span arguments(*argv, *argc);
    const auto targets = landfall::fuzz::allTargets();
    for (const auto& target : targets) {
        if (arguments.size() > 2 && arguments[1] == "--target=" + std::string(target.name)) {
            accepts = target.accepts;
            plantSeeds(target.seeds, arguments.back());
            return 0;
        }
    }
    for (const auto& target : targets)
        std::cout << target.name << '\n';
    std::exit(arguments.size() == 1 ? 0 : 2);
}

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    accepts(landfall::asChars({data, size}));
    return 0;
}
