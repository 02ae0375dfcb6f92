#pragma once

#include "engine/core/Json.h"
#include "tests/simulation/DebtJudge.h"
#include "tests/simulation/Server.h"

namespace landfall::simulation {

/// A program that pays through the API. It keeps its keys, sends a request again whenever it likes, and is never told
/// of a crash or a restore.
class Client {
public:
    Client(World& world, Workload& workload, DebtJudge& judge) : m_world(world), m_workload(workload), m_judge(judge) {}

    void place(Server& server, const Order& order);
    /// From now on the current period of each schedule that the server shows as active is owed.
    void expectDuePeriods(Server& server);

private:
    struct Answer;

    void askForTransfer(Server& server, const Order& order);
    void askForBatch(Server& server, const Order& order);
    void askForSchedule(Server& server, const Order& order);
    /// Saves the order's payees, unless it has their ids. False if that did not work.
    bool saveAccounts(Server& server, const Order& order);
    /// Forgets the order's saved accounts if the server does not know them.
    Answer postWithAccounts(Server& server, const Order& order, const std::string& path, const Json& body);
    Answer post(Server& server, const std::string& path, const QString& key, const Json& body);
    void believe(const Debt& debt, const Json& transfer);

    struct Saved {
        std::string counterparty;
        std::vector<std::string> accounts; ///< One id for each of the order's debts.
    };

    World& m_world;
    Workload& m_workload;
    DebtJudge& m_judge;
    std::map<QString, Saved> m_saved;           ///< By the order's key.
    std::map<QString, std::string> m_schedules; ///< Their paths, by key.
    int m_spareKeys = 0;
};

} // namespace landfall::simulation
