/* The key decoder and the hand-over's gate, with no terminal and no clock. */
#include "term/screens/gate.h"

#include <criterion/criterion.h>
#include <string.h>

static Press decode_all(const char *bytes)
{
    Press press;

    cr_assert_eq(press_decode((const uint8_t *)bytes, strlen(bytes), false, &press), strlen(bytes));
    return press;
}

Test(keys, arrows_come_in_either_form)
{
    cr_assert_eq(decode_all("\033[A").key, PRESS_UP);
    cr_assert_eq(decode_all("\033OB").key, PRESS_DOWN);
    cr_assert_eq(decode_all("\033[1;5C").key, PRESS_RIGHT);
    cr_assert_eq(decode_all("\033[6~").key, PRESS_PAGE_DOWN);
    cr_assert_eq(decode_all("\033OM").key, PRESS_RETURN);
    cr_assert_eq(decode_all("\n").key, PRESS_RETURN);
}

Test(keys, clicks_come_in_either_form)
{
    Press modern = decode_all("\033[<0;300;7M");
    Press older = decode_all("\033[M *'");

    cr_assert(modern.key == PRESS_CLICK && modern.column == 299 && modern.row == 6);
    cr_assert(older.key == PRESS_CLICK && older.column == 9 && older.row == 6);
    cr_assert_eq(decode_all("\033[<0;300;7m").key, PRESS_RELEASE);
    cr_assert_eq(decode_all("\033[M#*'").key, PRESS_RELEASE);
    cr_assert_eq(decode_all("\033[<65;1;1M").key, PRESS_WHEEL_DOWN);
}

Test(keys, no_sequence_leaves_a_seat_key_behind)
{
    static const char *const unknown[] = {"\033[Z",
                                          "\033[0m",
                                          "\033[224z",
                                          "\033Om",
                                          "\033[[A",
                                          "\033[15~",
                                          "\033[<35;99999999999;1M"};

    for (size_t i = 0; i < sizeof unknown / sizeof unknown[0]; ++i) {
        cr_assert_eq(decode_all(unknown[i]).key, PRESS_NOTHING, "%s", unknown[i] + 1);
    }
}

Test(keys, a_sequence_in_pieces_waits_for_the_rest)
{
    const uint8_t *report = (const uint8_t *)"\033[<0;12;7m";
    Press press;

    for (size_t size = 1; size < strlen((const char *)report); ++size) {
        cr_assert_eq(press_decode(report, size, false, &press), 0);
        cr_assert_eq(press_decode(report, size, true, &press), size);
        cr_assert_eq(press.key, size == 1 ? PRESS_ESCAPE : PRESS_NOTHING);
    }
}

Test(keys, any_bytes_are_used_up)
{
    static const uint8_t alphabet[] = "\033\033[[O<;09mM~a\xE3\x81\xFF\r";
    uint8_t bytes[12];
    uint32_t state = 1;
    Press press;

    for (int round = 0; round < 20000; ++round) {
        for (size_t i = 0; i < sizeof bytes; ++i) {
            state = state * 1664525 + 1013904223;
            bytes[i] = alphabet[(state >> 16) % sizeof alphabet];
        }
        for (size_t used = 0; used < sizeof bytes;) {
            size_t length = press_decode(bytes + used, sizeof bytes - used, true, &press);

            if (length == 0 || used + length > sizeof bytes) {
                cr_assert_fail("round %d", round);
            }
            used += length;
        }
    }
}

Test(keys, commands_ignore_case_and_width)
{
    cr_assert_eq(key_command('Z'), 'z');
    cr_assert_eq(key_command(decode_all("ｍ").key), 'm');
    cr_assert_eq(key_command(decode_all("　").key), ' ');
    cr_assert_eq(key_command('K'), PRESS_UP);
}

static void wait_until(Gate *gate, Time now)
{
    while (gate->deadline <= now) {
        gate_time(gate, gate->deadline);
    }
}

static GateState hold_seat_key(Time first, Time gap, bool pasted)
{
    Gate gate;

    gate_shut(&gate, 0);
    for (Time now = first; now < 3000; now += gap) {
        wait_until(&gate, now);
        gate_key(&gate, true, pasted, now);
    }
    wait_until(&gate, 10000);
    return gate.state;
}

Test(gate, a_held_seat_key_never_passes)
{
    for (Time gap = 1; gap < 120; ++gap) {
        for (Time first = 0; first < 700; first += 7) {
            if (hold_seat_key(first, gap, false) != GATE_OPEN) {
                cr_assert_fail("first at %d ms, then every %d", (int)first, (int)gap);
            }
        }
    }
}

Test(gate, a_paste_never_passes)
{
    cr_assert_eq(hold_seat_key(500, 1000, true), GATE_OPEN);
}

Test(gate, one_press_passes_as_soon_as_it_is_open)
{
    Gate gate;

    gate_shut(&gate, 0);
    gate_key(&gate, true, false, 1);
    wait_until(&gate, gate.deadline);
    cr_assert_eq(gate.state, GATE_OPEN);
    gate_key(&gate, false, false, 300);
    cr_assert_eq(gate.state, GATE_OPEN);
    gate_key(&gate, true, false, 300);
    wait_until(&gate, 420);
    cr_assert_eq(gate.state, GATE_PASSED);
}
