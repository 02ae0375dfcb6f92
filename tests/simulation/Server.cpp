#include "tests/simulation/Server.h"

#include "engine/api/Management.h"

namespace landfall::simulation {

Server::Server(Machine& machine, const Workload& workload, const Judge& judge, const Settings& settings,
               api::IssuedCredential& token)
    : m_machine(machine), m_process(machine, settings) {
    World& world = machine.world();
    world.story.tell("serve");
    Engine& engine = m_process.engine();
    if (!engine.hasLedger())
        machine.await(engine.createLedger());
    if (std::ranges::count(api::credentialsIn(engine.ledger()), token.credential.id, &api::Credential::id) == 0)
        token = api::createCredential(engine, {.name = "client"}, "operator");
    m_token = token.token;

    const auto warn = [&machine](const Reason& warning) {
        machine.world().story.tell("the server warns: " + machine.anonymous(toText(warning)));
    };
    m_api.emplace(engine, api::Options{.pack = world.dice.percent(50), .warn = warn});
    for (const Key& key : workload.payers) {
        const auto watched = judge.watched(key, [&engine]() -> const Ledger& { return engine.ledger(); });
        m_wallets[key->address()] = m_api->addWallet(watched, "payer").id;
    }
    m_serving = m_api->serve();
}

Task<api::Response> Server::handle(api::Request request) {
    request.headers.emplace_back("host", "localhost");
    request.headers.emplace_back("authorization", "Bearer " + m_token.toStdString());
    return m_api->handle(std::move(request));
}

api::Response Server::ask(api::Request request) {
    return m_machine.await(handle(std::move(request)));
}

void Server::forward(api::Request request) {
    std::ignore = handle(std::move(request));
}

void Server::runFor(Duration span) {
    m_machine.waitFor(*m_serving, span);
}

void Server::stop() {
    m_machine.world().story.tell("the server is asked to stop");
    m_api->stop();
    m_machine.await(std::move(*m_serving));
}

} // namespace landfall::simulation
