#include "tests/simulation/MoodySigner.h"

namespace landfall::simulation {
namespace {

enum class Mood { Prompt, Slow, TooLate, Failing, Wrong };
constexpr auto namesOf(Mood) {
    return names("prompt", "slow", "too late", "failing", "wrong");
}

} // namespace

MoodySigner::MoodySigner(Machine& machine, TreasuryJudge& judge, int faultPercent, std::function<void()> meanwhile)
    : m_machine(machine), m_judge(judge), m_key(machine.world().dice.address().bytes), m_faultPercent(faultPercent),
      m_meanwhile(std::move(meanwhile)) {}

Task<std::vector<Signature>> MoodySigner::signEach(std::vector<Bytes> messages) const {
    using enum Mood;
    World& world = m_machine.world();
    Mood mood = Prompt;
    if (world.dice.percent(m_faultPercent))
        mood = world.dice.oneOf({Slow, Slow, Slow, Slow, TooLate, Failing, Wrong});
    world.story.count("treasury: a signer is " + std::string(nameOf(mood)));

    if (mood == Slow || mood == TooLate) {
        const Duration delay = mood == Slow ? world.dice.span(1s, 8s) : world.timeFor(2 * blockhashLife);
        const Completion<bool> woken;
        m_machine.at(m_machine.now() + delay, [wake = woken.callback()] { wake(true); });
        m_meanwhile();
        co_await woken;
    }
    if (mood == Failing)
        throw Refusal("The signer is locked.");
    std::vector<Signature> signatures;
    signatures.reserve(messages.size());
    for (const Bytes& message : messages)
        signatures.push_back(m_key.sign(message));
    if (mood == Wrong)
        signatures.back() = m_key.sign(asBytes("something else"));
    else
        m_judge.noteSigned(messages, signatures, mood == TooLate);
    co_return signatures;
}

} // namespace landfall::simulation
