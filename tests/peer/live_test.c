/* jmc live between computers, on loopback. */
#include "peer/live/live.h"
#include "tests/net/background.h"
#include "tests/support/mutate.h"
#include "tests/support/support.h"

#include <criterion/criterion.h>
#include <fcntl.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/prctl.h>
#include <sys/stat.h>
#include <unistd.h>

static const char *red;
static const char *blue;

static void prepare(void)
{
    setenv("XDG_DATA_HOME", scratch_path("data"), 1);
    red = scratch_path("red.jmc");
    blue = scratch_path("blue.jmc");
}

TestSuite(live, .init = prepare);

static Job invite(const char *how, const char *address, const char *player)
{
    return START("live", red, how, address, "--player", player, "--seed", "1");
}

static Job accept_link(const char *path, const char *link, const char *player)
{
    return START("live", path, "--link", link, "--player", player, "--seed", "2");
}

static char *link_of(Job job)
{
    char *link = job_await(job, "link ");

    cr_assert_eq(strncmp(slurp(job.log, NULL), "link ", 5), 0, "it is the first line");
    return link;
}

static void expect_audited(Job inviter, Job guest)
{
    cr_assert_eq(job_finish(guest), 0, "%s", slurp(guest.log, NULL));
    cr_assert_eq(job_finish(inviter), 0, "%s", slurp(inviter.log, NULL));

    const Record *one = record_in(red);
    const Record *other = record_in(blue);
    cr_assert(one->audit.state == PEER_AUDIT_PASSED && other->audit.state == PEER_AUDIT_PASSED);
    cr_assert(one->plies == other->plies && one->now.truth.reason < REASON_RESIGNATION);
    cr_assert_arr_eq(&one->now, &other->now, sizeof(Game));
}

static int call(const Address *address)
{
    int descriptor = socket(address->any.sa_family, SOCK_STREAM | SOCK_CLOEXEC, 0);

    cr_assert_eq(connect(descriptor, &address->any, address_size(address)), 0);
    return descriptor;
}

static Address address_in(const char *text, LiveLink *link)
{
    Address address;
    Error error;

    crypto_start();
    cr_assert(link_find(text, link) && address_parse(&address, link->address, &error));
    return address;
}

static void open_channel(Channel *channel, const LiveLink *link, const Address *address)
{
    ChannelFrame frame;

    channel_dial(channel, &(Credentials){link_key(link), true, false}, address);
    for (unsigned tries = 0; channel->state != CHANNEL_OPEN; channel_receive(channel, &frame)) {
        wait_a_moment(&tries, "a greeting");
    }
}

Test(live, strangers_hear_nothing_and_do_not_keep_the_friend_out)
{
    Job inviter = invite("--listen", ANY_PORT, "easy");
    char *text = link_of(inviter);
    LiveLink link;
    Address address = address_in(text, &link);
    char noise[4096] = "JMCLIVE1";
    int flooder = call(&address);

    send(flooder, noise, sizeof noise, MSG_NOSIGNAL);
    cr_assert_leq(recv(flooder, noise, 1, 0), 0);
    for (int silent = 0; silent < 3 * MOST_CALLERS; ++silent) {
        call(&address);
    }
    link.secret[0] ^= 1;

    Job guesser = accept_link(scratch_path("guess.jmc"), link_text(&link).text, "easy");
    job_await(guesser, "Cannot connect yet");

    Job guest = accept_link(blue, text, "easy");
    for (unsigned tries = 0; access(blue, F_OK) != 0; wait_a_moment(&tries, "the guest")) {
        for (int i = 0; i < 20; ++i) {
            close(call(&address));
        }
    }
    expect_audited(inviter, guest);
    cr_expect_eq(job_signal(guesser, SIGTERM), 1);
    cr_expect_neq(access(scratch_path("guess.jmc"), F_OK), 0);
}

Test(live, a_recorded_greeting_holds_only_one_place)
{
    struct {
        char magic[8];
        Hash public_key;
        uint8_t knock[TAG_SIZE];
    } greeting = {.magic = "JMCLIVE1", .public_key = {{9}}};
    Job inviter = invite("--listen", ANY_PORT, "easy");
    LiveLink link;
    Address address = address_in(link_of(inviter), &link);
    Hash key = link_key(&link);
    int callers[2];
    char heard[256];
    ssize_t count;

    HASH(greeting.knock, &key, "jmc knock", {"\1", 1}, WHOLE(greeting.public_key));
    for (int i = 0; i < 2; ++i) {
        callers[i] = call(&address);
        send(callers[i], &greeting, sizeof greeting, MSG_NOSIGNAL);
        cr_assert_gt(recv(callers[i], heard, sizeof heard, 0), 0, "the greeting is a good one");
    }
    /* The first was closed as the second was heard, so its end is already on the way. */
    setsockopt(callers[0], SOL_SOCKET, SO_RCVTIMEO, &(struct timeval){.tv_sec = 10},
               sizeof(struct timeval));
    do {
        count = recv(callers[0], heard, sizeof heard, 0);
    } while (count > 0);
    cr_expect_eq(count, 0);
    job_signal(inviter, SIGKILL);
}

/* Plays a few moves by message, and so leaves a game under way. */
static void begin_by_message(void)
{
    char *message = JMC("post", red, "--player", "easy", "--seed", "1").out;

    for (int i = 0; i < 5; ++i) {
        message = JMC_WITH_INPUT(message, "post", i % 2 ? red : blue, "-", "--player", "easy",
                                 "--seed", "2")
                      .out;
    }
}

Test(live, the_link_alone_admits_nobody_to_a_game_under_way)
{
    static Channel channel;
    const char *other = scratch_path("other.jmc");
    LiveLink link;
    unsigned seed = 1;

    begin_by_message();

    Job inviter = invite("--listen", ANY_PORT, "easy");
    char *text = link_of(inviter);
    Job late = accept_link(scratch_path("late.jmc"), text, "easy");
    cr_expect_eq(job_finish(late), 1);
    job_await(late, "is taken");

    JMC_WITH_INPUT(JMC("post", scratch_path("third.jmc"), "--player", "easy").out, "post", other,
                   "-", "--player", "easy");
    late = accept_link(other, text, "easy");
    cr_expect_eq(job_finish(late), 1);
    job_await(late, "for another game");

    Address address = address_in(text, &link);
    for (int round = 0; round < 40; ++round) {
        ChannelFrame frame = {30, {1, BLUE}};

        open_channel(&channel, &link, &address);
        frame.size =
            round % 2 ? frame.size : mutate(frame.bytes, frame.size, MOST_FRAME_BYTES, &seed);
        channel_send(&channel, &frame);
        for (unsigned tries = 0; channel.state == CHANNEL_OPEN;
             wait_a_moment(&tries, "the refusal")) {
            while (channel_receive(&channel, &frame)) {
                cr_assert_neq(frame.bytes[0], 2, "a message of the game was sent");
            }
        }
    }
    expect_audited(inviter, accept_link(blue, text, "easy"));
}

static void play_through_kills(const char *how, const char *address)
{
    Job inviter = invite(how, address, "random");
    char *link = link_of(inviter);
    Job guest = accept_link(blue, link, "random");
    unsigned killed = 0;

    for (uint16_t round = 1; round <= 4; ++round) {
        await_plies(red, (uint16_t)(5 * round));
        killed += job_signal(round % 2 ? inviter : guest, SIGKILL) != 0;
        if (round % 2) {
            inviter = invite(how, address, "random");
            cr_assert_str_eq(link_of(inviter), link);
        } else {
            guest = accept_link(blue, link, "random");
        }
    }
    cr_assert_gt(killed, 0);
    expect_audited(inviter, guest);
    cr_assert_eq(job_finish(invite(how, address, "random")), 0, "a finished game needs nobody");
}

Test(live, either_end_may_be_killed)
{
    play_through_kills("--listen", ANY_PORT);
}

Test(live, the_real_relay_carries_a_game_through_kills)
{
    Job relay = {.log = scratch_text("relay.log", ""), .pid = fork()};

    if (relay.pid == 0) {
        prctl(PR_SET_PDEATHSIG, SIGKILL);
        dup2(open(relay.log, O_WRONLY | O_APPEND), STDOUT_FILENO);
        execlp("twistd3", "twistd3", "--pidfile=", "-n", "transitrelay",
               "--port=tcp:0:interface=127.0.0.1", NULL);
        puts("twistd3 is missing: install magic-wormhole-transit-relay");
        fflush(stdout);
        _exit(EXIT_FAILURE);
    }
    cr_assert_gt(relay.pid, 0);
    play_through_kills("--relay", format("127.0.0.1:%s", job_await(relay, " starting on ")));
    job_signal(relay, SIGKILL);
}

Test(live, an_older_copy_catches_up_and_the_game_ends_by_message)
{
    begin_by_message();

    char *older = slurp(blue, NULL);
    Job inviter = invite("--listen", ANY_PORT, "random");
    char *link = link_of(inviter);
    Job guest = accept_link(blue, link, "random");

    await_plies(red, 10);
    job_signal(guest, SIGKILL);
    scratch_text("blue.jmc", older);
    guest = accept_link(blue, link, "random");
    await_plies(blue, 20);
    job_signal(guest, SIGKILL);
    job_signal(inviter, SIGKILL);

    char *message = JMC("post", blue, "--move", "resign").out;
    for (int i = 0; i < 4; ++i) {
        const char *path = i % 2 ? blue : red;
        Run run = *message != '\0' ? JMC_WITH_INPUT(message, "post", path, "-") : JMC("post", path);

        cr_assert_eq(run.status, 0, "%s", run.err);
        message = run.out;
    }
    cr_assert(record_in(red)->audit.state == PEER_AUDIT_PASSED &&
              record_in(blue)->audit.state == PEER_AUDIT_PASSED);
}

Test(live, a_friend_who_is_there_but_overruns_loses_on_time)
{
    const char *script =
        "exec \"$0\" live \"$1\" --link \"$2\" --line --formation \"$3\" <>\"$4\" >\"$5\"";
    const char *keyboard = scratch_path("keyboard");
    Job inviter = START("live", red, "--listen", ANY_PORT, "--player", "easy", "--clock", "0.05+0");
    const char *link = link_of(inviter);
    Job guest = {.log = scratch_text("guest.log", "")};

    cr_assert_eq(mkfifo(keyboard, S_IRUSR | S_IWUSR), 0);
    guest.pid = fork();
    if (guest.pid == 0) {
        prctl(PR_SET_PDEATHSIG, SIGKILL);
        execl("/bin/sh", "sh", "-c", script, jmc_path(), blue, link,
              source_path("tests/vectors/first.formation"), keyboard, guest.log, NULL);
        _exit(EXIT_FAILURE);
    }
    cr_assert_gt(guest.pid, 0);
    job_await(guest, "Your move, Blue");
    kill(guest.pid, SIGSTOP);
    for (unsigned tries = 0; record_in(red)->now.truth.phase != PHASE_OVER;) {
        wait_a_moment(&tries, "the claim");
    }
    kill(guest.pid, SIGCONT);
    cr_assert_eq(job_finish(inviter), 0);
    cr_expect_str_eq(JMC("check", red).out, "plies 1\nresult red time\n");
    job_signal(guest, SIGKILL);
}

Test(live, wrong_usage_opens_nothing)
{
    LiveLink link = {.address = "127.0.0.1:9"};
    char *text = format("%s", link_text(&link).text);

    cr_expect_str_eq(text, "jmc://127.0.0.1:9/direct/0000000000000000000000000296QPJJ");
    text[strlen(text) - 9] = 'Z';
    cr_expect_eq(JMC("live", red, "--link", text, "--player", "easy").status, 2);
    cr_expect_eq(JMC("live", red, "--player", "easy").status, 2);
    cr_expect_eq(JMC("live", red, "--listen", "127.0.0.1", "--player", "easy").status, 2);
    cr_expect_eq(JMC("live", red, "--relay", ANY_PORT, "--player", "easy").status, 2);
    cr_expect_eq(JMC("live", red, "--listen", ANY_PORT, "--relay", "127.0.0.1:9").status, 2);
    cr_expect_eq(JMC("live", red, "--listen", ANY_PORT).status, 1, "a person needs a terminal");
    cr_expect_neq(access(red, F_OK), 0);
}
