#include "engine/ledger/ParticularsStore.h"

#include "engine/core/Json.h"
#include "engine/ledger/Database.h"

#include <nlohmann/json.hpp>

namespace landfall {

void storeParticulars(Database& database, IntentId intent, const Particulars& particulars) {
    if (particulars.fields.empty())
        return;
    Json fields = Json::array();
    for (const Particulars::Field& field : particulars.fields)
        fields.push_back(Json::array({field.heading.toStdString(), field.text.toStdString()}));
    database.execute("INSERT INTO particulars VALUES (?, ?, ?, ?)", intent, particulars.name, particulars.email,
                     dumpJson(fields));
}

Particulars particularsOf(const Database& database, IntentId intent) {
    Query row = database.query("SELECT name, email, fields FROM particulars WHERE intent_id = ?", intent);
    Particulars particulars;
    if (!row.next())
        return particulars;
    QString stored;
    row.readInto(particulars.name, particulars.email, stored);
    const Json fields = parseJson(stored.toStdString()).value_or(Json::array());
    for (const Json& field : fields) {
        if (field.is_array() && field.size() == 2 && field[0].is_string() && field[1].is_string())
            particulars.fields.push_back({toText(field[0].get<std::string>()), toText(field[1].get<std::string>())});
    }
    return particulars;
}

} // namespace landfall
