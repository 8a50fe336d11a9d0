#include "tools/tune/weights.h"

#include <errno.h>
#include <inttypes.h>
#include <string.h>

enum { SHAPE_LINES = 6, LINE_SIZE = 96 };

typedef char Line[LINE_SIZE];

static void describe_shape(Line *lines)
{
    snprintf(lines[0], LINE_SIZE, "jmc-weights 1");
    snprintf(lines[1], LINE_SIZE, "policies %d x %zu x %d", ARCHETYPE_COUNT,
             sizeof(PolicyWeights) / sizeof(Lanes), LANE_COUNT);
    snprintf(lines[2], LINE_SIZE, "policy-net %d x %d", FEATURE_COUNT, NET_UNITS);
    snprintf(lines[3], LINE_SIZE, "value %d x %d", INPUT_COUNT, VALUE_UNITS);
    snprintf(lines[4], LINE_SIZE, "likelihood %d x %d", SIGN_COUNT, LIKELIHOOD_UNITS);
    snprintf(lines[5], LINE_SIZE, "setups %d x %zu x %d", 1 + EXPLOITER_COUNT,
             sizeof(SetupWeights) / sizeof(Lanes), LANE_COUNT);
}

/* FNV-1a, a weight at a time. */
static void describe_checksum(Line line, const FlatModel *flat)
{
    uint32_t hash = 0x811C9DC5U;

    for (size_t i = 0; i < WEIGHT_COUNT; ++i) {
        hash = (hash ^ (uint16_t)flat->weights[i]) * 0x01000193U;
    }
    snprintf(line, LINE_SIZE, "checksum %08" PRIx32, hash);
}

void weights_print(FILE *out, const FlatModel *flat)
{
    Line lines[SHAPE_LINES + 1];

    describe_shape(lines);
    describe_checksum(lines[SHAPE_LINES], flat);
    for (unsigned i = 0; i <= SHAPE_LINES; ++i) {
        fprintf(out, "%s\n", lines[i]);
    }
    putc('\n', out);
    for (size_t i = 0; i < WEIGHT_COUNT; ++i) {
        putc((uint16_t)flat->weights[i] & 0xFF, out);
        putc((uint16_t)flat->weights[i] >> 8, out);
    }
}

static void read_line(FILE *in, Line line)
{
    if (!fgets(line, LINE_SIZE, in)) {
        line[0] = '\0';
    }
    line[strcspn(line, "\n")] = '\0';
}

static bool read_model(FILE *in, const char *path, FlatModel *flat, Error *error)
{
    Line wanted[SHAPE_LINES];
    Line found;
    Line checksum;

    describe_shape(wanted);
    for (unsigned i = 0; i < SHAPE_LINES; ++i) {
        read_line(in, found);
        if (strcmp(found, wanted[i]) != 0) {
            return error_at(error, path, i + 1, "expected '%s', not '%s'", wanted[i], found);
        }
    }
    read_line(in, found);
    getc(in);
    for (size_t i = 0; i < WEIGHT_COUNT; ++i) {
        uint8_t bytes[2];

        if (fread(bytes, sizeof bytes, 1, in) != 1) {
            return error_set(error, "%s: it ends after %zu of %d weights", path, i, WEIGHT_COUNT);
        }
        flat->weights[i] = (int16_t)(bytes[0] | bytes[1] << 8);
    }
    if (getc(in) != EOF) {
        return error_set(error, "%s: it goes on after its %d weights", path, WEIGHT_COUNT);
    }
    describe_checksum(checksum, flat);
    return strcmp(found, checksum) == 0 ||
           error_at(error, path, SHAPE_LINES + 1, "the weights are damaged: they have %s",
                    checksum);
}

bool weights_read(const char *path, FlatModel *flat, Error *error)
{
    FILE *in = fopen(path, "rb");
    bool whole;

    if (!in) {
        return error_set(error, "%s: %s", path, strerror(errno));
    }
    whole = read_model(in, path, flat, error);
    fclose(in);
    return whole;
}
