#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace landfall {

/// Some cells of each row, packed tightly: a file may have 2,000,000 rows.
class CellsByLine {
public:
    /// Lines must grow.
    void add(std::int32_t line, const std::vector<std::string_view>& cells);
    /// None for a line that was not added.
    [[nodiscard]] std::vector<std::string_view> at(std::int64_t line) const;

private:
    struct Row {
        std::int32_t line = 0;
        std::size_t offset = 0;
    };

    std::vector<Row> m_rows;
    std::string m_text; ///< Each cell ends with a byte that UTF-8 never uses.
};

} // namespace landfall
