/* jmc host and jmc join as real processes, over loopback UDP. */
#include "net/settings.h"
#include "net/udp/aun.h"
#include "tests/net/background.h"
#include "tests/net/wire.h"
#include "tests/support/support.h"

#include <criterion/criterion.h>
#include <poll.h>
#include <signal.h>
#include <string.h>
#include <sys/socket.h>
#include <sys/stat.h>
#include <unistd.h>

#define EASY "--player", "easy", "--seed", "1"
#define JOIN(address, ...) START("join", address, "--bind", ANY_PORT, __VA_ARGS__)

static char *address_of(Job host)
{
    return job_await(host, "Address: ");
}

static void expect_exit(Job job, int status, const char *words)
{
    int got = job_finish(job);
    const char *log = slurp(job.log, NULL);

    cr_assert_eq(got, status, "status %d:\n%s", got, log);
    cr_assert_not_null(strstr(log, words), "no \"%s\" in:\n%s", words, log);
}

static void expect_honest_game(Job host, Job guest)
{
    expect_exit(guest, 0, "Audit passed");
    expect_exit(host, 0, "result ");

    const Record *hosts = record_in(strtok(job_await(host, "Record: "), " "));
    cr_assert_eq(hosts->now.truth.phase, PHASE_OVER);
    expect_same_game(hosts, record_in(strtok(job_await(guest, "Record: "), " ")));
}

/* An engine that makes two moves and then thinks for ever, which holds a game still. */
static char *stalling_engine(void)
{
    return format("cmd:sh %s",
                  scratch_text("engine.sh", "moves=0\n"
                                            "while read -r word first _; do case $word in\n"
                                            "jmc) echo ready;;\n"
                                            "game) echo formation cap ltg pln tnk mjg lt1 eng tnk "
                                            "lt2 gen col pln lt1 cav flg spy ltc eng lt2 maj min "
                                            "min cap;;\n"
                                            "legal) move=$first;;\n"
                                            "go) moves=$((moves + 1)); [ $moves -gt 2 ] ||\n"
                                            "    echo move $move;;\n"
                                            "esac; done\n"));
}

#define STALLER "--player", stalling_engine(), "--time", "3600000"

Test(commands, two_computers_play_with_a_made_up_code_and_house_rules)
{
    char *hosts = scratch_path("host.jmc");
    char *guests = scratch_path("guest.jmc");
    Job host = START("host", hosts, "--bind", ANY_PORT, "--rules", "mine-survives", EASY);
    char *address = address_of(host);

    expect_exit(JOIN(address, guests, EASY), 1, "asks for a join code");
    expect_exit(JOIN(address, guests, "--code", "guess", EASY), 1, "not the join code");
    cr_assert_neq(access(guests, F_OK), 0);
    expect_honest_game(host, JOIN(address, guests, "--code", job_await(host, "code: "), EASY));
    cr_assert_eq(record_in(guests)->start.truth.rules, RULE_MINE_SURVIVES);
    cr_assert_null(strstr(slurp(hosts, NULL), "net "), "a finished record keeps no secrets");

    expect_exit(START("host", hosts, "--bind", ANY_PORT), 0, "result ");
    expect_exit(JOIN(address, guests), 0, "Audit passed");
}

Test(commands, a_referee_seats_two_guests_and_no_third)
{
    char *reds = scratch_path("red.jmc");
    Job host = START("host", "--referee", "--bind", ANY_PORT, "--code", CODE);
    char *address = address_of(host);
    Job red = JOIN(address, reds, "--code", CODE, STALLER);

    job_await(red, "Connected");

    Job blue = JOIN(address, "--code", CODE, EASY);
    await_plies(reds, 4);
    cr_assert_not_null(strstr(slurp(reds, NULL), "blue unknown"));
    cr_assert_not_null(strstr(slurp(job_await(blue, "Record: "), NULL), "red unknown"));
    expect_exit(JOIN(address, "--code", CODE, EASY), 1, "no free seat");
    cr_assert_eq(job_signal(red, SIGTERM), 1);
    red = JOIN(address, reds, EASY);
    expect_exit(blue, 0, "Audit passed");
    expect_honest_game(host, red);
}

Test(commands, both_ends_resume_their_files_after_a_kill)
{
    char *hosts = scratch_path("host.jmc");
    char *guests = scratch_path("guest.jmc");
    Job host = START("host", hosts, "--bind", ANY_PORT, "--code", CODE, EASY);
    char *address = address_of(host);
    Job guest = JOIN(address, guests, "--code", CODE, STALLER);
    struct stat status;
    Move opening[5];

    await_plies(guests, 5);
    memcpy(opening, record_in(hosts)->moves, sizeof opening);
    cr_assert(stat(hosts, &status) == 0 && (status.st_mode & 0777) == 0600);
    expect_exit(START("host", hosts, "--bind", ANY_PORT), 1, "already playing");
    job_signal(host, SIGKILL);
    job_signal(guest, SIGKILL);

    expect_exit(JOIN(address, guests), 1, "with --player");
    expect_exit(JOIN(address, hosts, EASY), 1, "not a guest's game");
    expect_exit(START("host", guests, "--bind", ANY_PORT, EASY), 1, "with jmc join");
    expect_exit(START("host", hosts, "--bind", ANY_PORT, "--referee"), 1, "cannot referee");
    expect_exit(START("host", hosts, "--bind", ANY_PORT, "--rules", "no-back-flag"), 2, "rules");

    guest = JOIN(address, guests, EASY);
    job_await(guest, "Waiting for the host");
    host = START("host", hosts, "--bind", address);
    cr_assert_str_eq(job_await(host, "code: "), CODE);
    expect_honest_game(host, guest);
    cr_assert_arr_eq(record_in(guests)->moves, opening, sizeof opening);
}

Test(commands, with_no_file_the_same_command_resumes_at_either_end)
{
    Job host = START("host", "--bind", ANY_PORT, "--code", CODE, STALLER);
    char *address = address_of(host);
    Job guest = JOIN(address, "--code", CODE, EASY);
    char *guests = job_await(guest, "Record: ");

    await_plies(guests, 4);
    job_signal(guest, SIGKILL);
    guest = JOIN(address, "--code", CODE, EASY);
    cr_assert_str_eq(job_await(guest, "Record: "), format("%s (resumed)", guests));

    /* The engine has forgotten how many moves it made, so it makes two more. */
    job_signal(host, SIGKILL);
    host = START("host", "--bind", address, "--code", CODE, STALLER);
    await_plies(guests, 8);

    /* A guest follows its host into a new game, and keeps the old one. */
    job_signal(host, SIGKILL);
    job_signal(guest, SIGKILL);
    host = START("host", "--bind", address, "--code", CODE, EASY);
    expect_honest_game(host, JOIN(address, "--code", CODE, EASY));
    cr_assert_eq(record_in(guests)->plies, 8);
}

Test(commands, an_engine_that_misbehaves_loses)
{
    char *engine = format(
        "cmd:sh %s",
        scratch_text("bad.sh", format("%s | sed -u s/^move.*/move/\n", stalling_engine() + 4)));
    Job host = START("host", "--bind", ANY_PORT, "--code", "", "--player", engine);
    Job guest = JOIN(address_of(host), EASY);

    expect_exit(guest, 0, "result blue forfeit");
    expect_exit(host, 0, "The engine forfeits");
}

Test(commands, a_host_that_cannot_save_tells_its_guest_nothing)
{
    char *folder = scratch_path("folder");

    cr_assert_eq(mkdir(folder, 0700), 0);

    Job host =
        START("host", format("%s/host.jmc", folder), "--bind", ANY_PORT, "--code", "", STALLER);
    char *address = address_of(host);
    char *guests = scratch_path("guest.jmc");
    job_await(host, "Waiting for Blue");
    cr_assert_eq(rename(folder, scratch_path("gone")), 0);

    Job guest = JOIN(address, guests, EASY);
    expect_exit(host, 1, "cannot write");
    job_await(guest, "Waiting for the host");
    job_signal(guest, SIGTERM);
    cr_assert_neq(access(guests, F_OK), 0);
}

Test(commands, wrong_usage_and_bad_files_start_nothing)
{
    char *path = scratch_text("notes.txt", "not a record\n");
    Job host = START("host", "--bind", ANY_PORT, EASY);

    expect_exit(START("host", "--bind", address_of(host), EASY), 1, "cannot use this address");
    expect_exit(START("host", "--bind", "127.0.0.1:65536", EASY), 2, "ADDRESS:PORT");
    expect_exit(START("host", "--bind", ANY_PORT, "--player", "remote"), 2, "a player is");
    expect_exit(START("host", "--bind", ANY_PORT, "--referee", EASY), 2, "no seat");
    expect_exit(START("host", "--bind", ANY_PORT, "--code", format("%99d", 1)), 2, "at most");
    expect_exit(START("host", "-", "--bind", ANY_PORT, EASY), 2, "FILE");
    expect_exit(START("host", scratch_path("new.jmc"), "--bind", ANY_PORT), 1, "terminal");
    cr_assert_neq(access(scratch_path("new.jmc"), F_OK), 0);
    expect_exit(START("host", scratch_path("no/folder"), "--bind", ANY_PORT, EASY), 1,
                "no/folder: ");
    expect_exit(START("host", path, "--bind", ANY_PORT, EASY), 1, "notes.txt:1:");
    expect_exit(JOIN(address_of(host), path, EASY), 1, "notes.txt:1:");
    cr_assert_str_eq(slurp(path, NULL), "not a record\n");
    expect_exit(START("join"), 2, "ADDRESS");
    expect_exit(JOIN("127.0.0.1:0", EASY), 2, "where the host is");
    expect_exit(JOIN("127.0.0.1:x", EASY), 2, "ADDRESS:PORT");
    expect_exit(START("host",
                      scratch_text("position.jmc",
                                   slurp(source_path("tests/vectors/games/end-army.jmc"), NULL)),
                      "--bind", ANY_PORT, EASY),
                1, "two formations");
    job_signal(host, SIGKILL);
}

static Aun open_socket(const char *remote_text)
{
    Address local;
    Address remote = {0};
    Error error;
    Aun aun;

    cr_assert(address_parse(&local, ANY_PORT, &error));
    cr_assert(remote_text == NULL || address_parse(&remote, remote_text, &error));
    cr_assert(aun_open(&aun, &local, &remote, &error), "%s", error.text);
    return aun;
}

static bool is_readable(const Aun *aun, int milliseconds)
{
    return poll(&(struct pollfd){aun->descriptor, POLLIN, 0}, 1, milliseconds) == 1;
}

static ssize_t hear(const Aun *aun, uint8_t *bytes, size_t room)
{
    cr_assert(is_readable(aun, 120000));
    return recv(aun->descriptor, bytes, room, 0);
}

#define SEND(aun, text) cr_assert_gt(send((aun).descriptor, text, sizeof(text) - 1, 0), 0)

Test(commands, a_host_speaks_aun_and_ignores_what_is_not_for_it)
{
    Job host = START("host", "--bind", ANY_PORT, "--code", CODE, EASY);
    Aun aun = open_socket(address_of(host));
    uint8_t first[2000] = {AUN_DATA, NET_ECONET_PORT};
    uint8_t second[32];

    /* None of these is answered, so the first datagram back belongs to the one after them. */
    send(aun.descriptor, first, 0, 0);
    send(aun.descriptor, first, 7, 0);
    send(aun.descriptor, first, sizeof first, 0);
    SEND(aun, "\2\x61\0\0\4\0\0\0JM\1\0\0\0\0\1");
    SEND(aun, "\3\x60\0\0\4\0\0\0JM\1\0\0\0\0\1");
    SEND(aun, "\5\x60\1\0\4\0\0\0JM\1\0\0\0\0\1");
    SEND(aun, "\1\x60\0\0\x08\0\0\0JM\1\0\0\0\0\1");
    cr_assert_eq(hear(&aun, first, sizeof first), 16);
    cr_assert_arr_eq(first, "\2\x60\0\0", 4);
    cr_assert_arr_eq(first + 8, "JM\1\0\0\0\0\x81", 8);

    SEND(aun, "\2\x60\0\0\x0C\1\2\3JM\2\0\0\0\0\1");
    cr_assert_eq(hear(&aun, second, sizeof second), 8);
    cr_assert_arr_eq(second, "\3\x60\0\0\x0C\1\2\3", 8);
    cr_assert_eq(hear(&aun, second, sizeof second), 16);
    cr_assert_eq((uint8_t)(second[4] - first[4]), 4);
    cr_assert_arr_eq(second + 8, "JM\1\0\0\0\0\x82", 8);
    job_await(host, "speaks version 2");

    expect_honest_game(host, JOIN(address_of(host), "--code", CODE, EASY));
    aun_close(&aun);
}

Test(commands, a_guest_says_plainly_that_the_versions_differ)
{
    Aun aun = open_socket(NULL);
    Job guest = JOIN(address_text(&aun.local).text, EASY);
    Datagram datagram;

    cr_assert(is_readable(&aun, 120000) && aun_receive(&aun, &datagram));
    datagram_pack(&datagram, &datagram.peer, "JM\2\0\0\0\0\x82", NET_HEADER_SIZE);
    aun_send(&aun, &datagram);
    expect_exit(guest, 1, "The host speaks version 2 of the protocol, and this jmc version 1.");
    aun_close(&aun);
}

/* Hosts a real guest from here, makes one attack and resigns. */
static Job host_one_battle(NodeKind kind, bool lies)
{
    Node *host = wire_add(wire_new(0, 0, 0), kind, "");
    Aun aun = open_socket(NULL);
    Datagram datagram;
    Job guest = JOIN(address_text(&aun.local).text, STALLER);
    Record *record = &host->record;

    node_do(host, (Action){.kind = ACTION_READY});
    for (unsigned tries = 0; host->endpoint.link < LINK_FINISHED;) {
        wait_a_moment(&tries, "the game to end");
        if (tries % 10 == 0) {
            node_tick(host);
        }
        while (aun_receive(&aun, &datagram)) {
            if (datagram.size > 0 && node_receive(host, &datagram)) {
                aun_send(&aun, &datagram);
            }
        }
        if (record->now.truth.phase == PHASE_PLAY && !host->endpoint.busy && record->plies == 0) {
            node_do(host, (Action){.kind = ACTION_MOVE, .move = (Move){25, 33, NO_BATTLE}});
            if (lies) {
                record->now = record->start;
                position_advance(&record->now.truth, 25, 33, OUTCOME_BOTH);
                record->moves[0] = record->now.truth.last;
            }
        } else if (record->plies == 2 && !host->endpoint.busy) {
            node_act(host, ACTION_RESIGN);
        }
        while (node_next(host, &datagram)) {
            aun_send(&aun, &datagram);
        }
    }
    aun_close(&aun);
    return guest;
}

Test(commands, a_guest_reports_a_false_verdict_and_fails)
{
    Job guest = host_one_battle(NODE_HOST, true);
    Aun nobody = open_socket(NULL);

    expect_exit(guest, 1, "move 1, b4-b5 both, should have been");
    expect_exit(JOIN(address_text(&nobody.local).text, job_await(guest, "Record: ")), 1,
                "Audit FAILED");
    aun_close(&nobody);
}

Test(commands, a_bbcs_guest_is_told_that_the_game_is_not_audited)
{
    Job guest = host_one_battle(NODE_PLAIN_HOST, false);

    expect_exit(guest, 0, "result blue resignation\nThis game is not audited");
}

Test(commands, addresses_are_read_in_every_form)
{
    static const char *const forms[][2] = {
        {"127.0.0.9", "127.0.0.9:32768"}, {"127.0.0.1:5", "127.0.0.1:5"}, {":5", "0.0.0.0:5"},
        {"::1", "[::1]:32768"},           {"[::1]:5", "[::1]:5"},         {"[::1]", "[::1]:32768"}};
    static const char *const malformed[] = {"", "a:", "a:-1", "a:65536", "[::1", "[]:1", "[::1]5"};
    static Record record;
    Address address;
    Address kept;
    Error error;

    for (size_t i = 0; i < sizeof forms / sizeof *forms; ++i) {
        cr_assert(address_parse(&address, forms[i][0], &error), "%s", error.text);
        cr_assert_eq(strcmp(address_text(&address).text, forms[i][1]), 0, "%s", forms[i][0]);

        record_init(&record, 0);
        settings_set_address(&record, "host", &address);
        cr_assert(record_save(&record, scratch_path("kept.jmc"), &error));
        cr_assert(settings_address(record_in(scratch_path("kept.jmc")), "host", &kept));
        cr_assert(address_equal(&address, &kept));
        kept = address_for_guests(&address);
        cr_assert_eq(address_equal(&address, &kept),
                     forms[i][0][0] != ':' || forms[i][0][1] == ':');
    }
    for (size_t i = 0; i < sizeof malformed / sizeof *malformed; ++i) {
        cr_assert_not(address_is_well_formed(malformed[i]), "%s", malformed[i]);
    }
}

static char *older(const char *name)
{
    return scratch_text(name, slurp(source_path(format("tests/net/older/%s", name)), NULL));
}

Test(commands, a_guest_that_resumes_from_an_old_copy_catches_up)
{
    Job host = START("host", older("B-host.jmc"), "--bind", ANY_PORT, EASY);
    Job guest = JOIN(address_of(host), older("B-guest-older.jmc"), EASY);

    expect_honest_game(host, guest);
    cr_assert_not_null(strstr(slurp(guest.log, NULL), "an old copy"));
}

Test(commands, a_host_that_resumes_from_an_old_copy_stops_both_ends_with_a_remedy)
{
    char *hosts = older("A-host-older.jmc");
    char *guests = older("A-guest.jmc");
    uint16_t plies = record_in(guests)->plies;
    Job host = START("host", hosts, "--bind", ANY_PORT, EASY);

    expect_exit(JOIN(address_of(host), guests, EASY), 1, "join again with --rewind");
    expect_exit(host, 1, "older than the guest's");
    cr_assert_eq(record_in(guests)->plies, plies);

    host = START("host", hosts, "--bind", ANY_PORT, EASY);
    expect_honest_game(host, JOIN(address_of(host), guests, "--rewind", EASY));
}
