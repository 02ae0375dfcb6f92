// write-specimen FOLDER: writes this version's specimen into a new folder.

#include "engine/signers/Keystore.h"
#include "engine/text/Wording.h"
#include "tests/compat/specimen/Specimen.h"

#include <nlohmann/json.hpp>

#include <fstream>
#include <iostream>

using namespace landfall;
using namespace landfall::test;

namespace {

void writeTextFile(const QString& path, const std::string& text) {
    require((std::ofstream(path.toStdString()) << text).flush().good(), "a file cannot be written");
}

void writeSpecimen(const QDir& folder) {
    if (folder.exists() || !folder.mkpath("."))
        throw Refusal(fill("%1 exists, or cannot be made. A released version's specimen never changes: raise the "
                           "version in CMakeLists.txt first.",
                           folder.path()));
    ScribedLedger scribe;
    scribe.genesis.bytes.fill(1);
    writeTextFile(folder.filePath(specimen::tokenFile), specimen::writeApiRecords(scribe).toStdString());
    specimen::writePayments(scribe);
    scribe.close();
    require(QFile::copy(scribe.path(), folder.filePath(specimen::ledgerFile)), "the ledger cannot be copied");

    Keystore keystore = Keystore::create(folder.filePath(specimen::keystoreFile), specimen::passphrase(), {2, 64});
    keystore.add("payroll", *Keypair::generate());
    keystore.add("grants", *Keypair::generate(), "a tag");

    writeTextFile(folder.filePath(specimen::contentsFile), specimen::contentsOf(folder).dump(1) + '\n');
}

} // namespace

int main(int argc, char** argv) {
    speakTo(Audience::CommandLine); // As the tests that read it do.
    try {
        if (argc != 2)
            throw Refusal("Usage: write-specimen FOLDER");
        writeSpecimen(QDir(QDir(QString::fromLocal8Bit(argv[1])).absolutePath()));
        return 0;
    } catch (const std::exception& error) {
        std::cerr << error.what() << '\n';
        return 1;
    }
}
