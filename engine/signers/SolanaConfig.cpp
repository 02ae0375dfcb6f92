#include "engine/signers/SolanaConfig.h"

#include "engine/core/Error.h"
#include "engine/core/Text.h"
#include "engine/domain/codes/KeyCodes.h"
#include "engine/signers/PrivateFile.h"

#include <QDir>

#include <yaml-cpp/yaml.h>

namespace landfall {
namespace {

constexpr std::size_t maxConfigBytes = std::size_t{1024} * 1024;

QString configSetting(const YAML::Node& root, const char* name) {
    const YAML::Node value = root[name];
    return value && !value.IsNull() ? toText(value.as<std::string>()).trimmed() : QString();
}

} // namespace

SolanaConfig readSolanaConfig(const QString& path) {
    const Reason what = codes::theConfigFile(printable(path));
    const Secret text = readSecret(openPrivateFile(path, what).get(), what, maxConfigBytes, ReadUntil::End);
    SolanaConfig config;
    try {
        if (const YAML::Node root = YAML::Load(std::string(asChars(text.bytes()))); root.IsMap())
            config = {configSetting(root, "json_rpc_url"), configSetting(root, "keypair_path")};
    } catch (const YAML::Exception& error) {
        throw Refusal(codes::configUnreadable(what, error.mark.line + 1));
    }
    if (config.url.isEmpty() && config.keypairPath.isEmpty())
        throw Refusal(codes::configSetsNothing(what));
    if (config.keypairPath.startsWith(u"~/"))
        config.keypairPath.replace(0, 1, QDir::homePath());
    return config;
}

} // namespace landfall
