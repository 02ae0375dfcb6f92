#pragma once

#include "engine/core/Error.h"

#include <zip.h>

#include <map>

// Workbooks made from the XML of their rows.

namespace landfall::test {

using ZipParts = std::map<std::string, std::string>;

inline std::string zipOf(const ZipParts& parts, bool compress = false) {
    zip_source_t* buffer = zip_source_buffer_create(nullptr, 0, 0, nullptr);
    zip_source_keep(buffer);
    zip_t* archive = zip_open_from_source(buffer, ZIP_TRUNCATE, nullptr);
    for (const auto& [name, content] : parts) {
        const auto index =
            zip_file_add(archive, name.c_str(), zip_source_buffer(archive, content.data(), content.size(), 0), 0);
        zip_set_file_compression(archive, index, compress ? ZIP_CM_DEFLATE : ZIP_CM_STORE, 1);
    }
    zip_stat_t written{};
    require(zip_close(archive) == 0 && zip_source_stat(buffer, &written) == 0 && zip_source_open(buffer) == 0,
            "a test's archive cannot be written");
    std::string bytes(written.size, '\0');
    zip_source_read(buffer, bytes.data(), bytes.size());
    zip_source_close(buffer);
    zip_source_free(buffer);
    return bytes;
}

struct TestSheet {
    std::string content; ///< All that stands inside `<worksheet>`.
    std::string name = "Sheet1";
    std::string state = "visible";
};

/// The cell styles are: 1 a date, 2 euros, 3 struck out, 4 USDC, 5 five digits.
inline ZipParts xlsxParts(const std::vector<TestSheet>& sheets, const std::string& sharedStrings = {}) {
    ZipParts parts{
        {"xl/strings.xml", "<sst>" + sharedStrings + "</sst>"},
        {"xl/styles.xml",
         R"(<styleSheet><numFmts><numFmt numFmtId="164" formatCode="#,##0.00\ [$€-407];[Red]\-0"/>)"
         R"(<numFmt numFmtId="165" formatCode="0.00 &quot;USDC&quot;"/><numFmt numFmtId="166" formatCode="00000"/></numFmts>)"
         R"(<fonts><font/><font><strike/></font></fonts><cellXfs><xf/><xf numFmtId="16"/><xf numFmtId="164"/>)"
         R"(<xf fontId="1"/><xf numFmtId="165"/><xf numFmtId="166"/></cellXfs></styleSheet>)"}};
    QString relations = R"(<Relationship Id="s" Type="/sharedStrings" Target="strings.xml"/>)"
                        R"(<Relationship Id="y" Type="/styles" Target="/xl/styles.xml"/>)";
    QString list;
    for (const TestSheet& sheet : sheets) {
        const std::string part = "sheet" + std::to_string(parts.size()) + ".xml";
        parts["xl/" + part] = "<worksheet>" + sheet.content + "</worksheet>";
        relations += fill(R"(<Relationship Id="%1" Target="%1"/>)", part);
        list += fill(R"(<sheet name="%1" state="%2" r:id="%3"/>)", sheet.name, sheet.state, part);
    }
    parts["xl/_rels/workbook.xml.rels"] = fill("<Relationships>%1</Relationships>", relations).toStdString();
    parts["xl/workbook.xml"] = fill(R"(<workbook xmlns:r="r"><sheets>%1</sheets></workbook>)", list).toStdString();
    return parts;
}

/// The cell style "struck" is struck out.
inline ZipParts odsParts(const std::string& rows) {
    return {{"content.xml",
             R"(<document xmlns:table="t"><style name="struck"><text-properties text-line-through-style="solid"/>)"
             R"(</style><table name="Sheet1">)" +
                 rows + "</table></document>"}};
}

} // namespace landfall::test
