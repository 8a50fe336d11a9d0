#include "disc/dfs.h"

#include <stdio.h>
#include <string.h>
#include <strings.h>

/* The catalogue is two sectors of 8-byte entries: names in the first, details in the second.
 * Entry 0 of each describes the disc. */
enum { ENTRY_BYTES = 8, CATALOGUE_SECTORS = 2, DETAILS = DFS_SECTOR_BYTES };
enum { WRITES = DETAILS + 4, LAST_ENTRY, OPTIONS, SECTORS_LOW };
enum { TOP_BIT = 0x80, ADDRESS_BITS = 0x3FFFF, FORMATTER_FILL = 0xE5 };
/* Bits of OPTIONS that Acorn's DFS leaves clear. */
enum { OPTION_LARGE = 0x04, OPTION_HDFS = 0x08, OPTIONS_UNUSED = 0xC0 };

/* Where each number of a file's details keeps its top two bits, in the byte that they share. */
enum { SHIFT_SECTOR = 0, SHIFT_LOAD = 2, SHIFT_LENGTH = 4, SHIFT_EXEC = 6 };
enum { AT_LOAD = 0, AT_EXEC = 2, AT_LENGTH = 4, AT_TOP_BITS = 6, AT_SECTOR = 7 };

static uint32_t sectors_for(size_t length)
{
    return (uint32_t)((length + DFS_SECTOR_BYTES - 1) / DFS_SECTOR_BYTES);
}

static uint32_t end_of(const DfsFile *file)
{
    return file->sector + sectors_for(file->length);
}

static size_t end_byte_of(const DfsFile *file)
{
    return (size_t)file->sector * DFS_SECTOR_BYTES + file->length;
}

static size_t title_offset(size_t index)
{
    return index < ENTRY_BYTES ? index : DETAILS + index - ENTRY_BYTES;
}

static uint32_t get_number(const uint8_t *details, size_t at, unsigned shift)
{
    return (uint32_t)(details[at] | details[at + 1] << 8 |
                      (details[AT_TOP_BITS] >> shift & 3) << 16);
}

static void put_number(uint8_t *details, size_t at, unsigned shift, uint32_t number)
{
    details[at] = (uint8_t)number;
    details[at + 1] = (uint8_t)(number >> 8);
    details[AT_TOP_BITS] |= (uint8_t)((number >> 16 & 3) << shift);
}

/* The title and the unused entries are left alone: some discs keep data there. */
static void write_catalogue(Disc *disc)
{
    disc->bytes[WRITES] = disc->writes;
    disc->bytes[LAST_ENTRY] = (uint8_t)(disc->count * ENTRY_BYTES);
    disc->bytes[OPTIONS] = (uint8_t)(disc->boot << 4 | disc->sectors >> 8);
    disc->bytes[SECTORS_LOW] = (uint8_t)disc->sectors;

    for (size_t i = 0; i < disc->count; ++i) {
        const DfsFile *file = &disc->files[i];
        uint8_t *name = disc->bytes + (i + 1) * ENTRY_BYTES;
        uint8_t *details = name + DETAILS;

        memcpy(name, file->spelling, ENTRY_BYTES);
        details[AT_TOP_BITS] = (uint8_t)(file->sector >> 8 << SHIFT_SECTOR);
        details[AT_SECTOR] = (uint8_t)file->sector;
        put_number(details, AT_LOAD, SHIFT_LOAD, file->load);
        put_number(details, AT_EXEC, SHIFT_EXEC, file->exec);
        put_number(details, AT_LENGTH, SHIFT_LENGTH, file->length);
    }
}

void dfs_format(Disc *disc, const char *title, DfsBoot boot)
{
    memset(disc, 0, sizeof *disc);
    snprintf(disc->title, sizeof disc->title, "%s", title);
    for (size_t i = 0; disc->title[i] != '\0'; ++i) {
        disc->bytes[title_offset(i)] = (uint8_t)disc->title[i];
    }
    disc->boot = boot;
    disc->sectors = DFS_SECTORS;
    write_catalogue(disc);
}

static bool is_visible(char character)
{
    return character > ' ' && character <= '~';
}

/* The DFS ignores a letter's top bit, which some discs set, if only for a teletext colour. */
static char shown(uint8_t byte)
{
    char character = (char)(byte & ~TOP_BIT);

    if (character != ' ' && !is_visible(character)) {
        return '?';
    }
    return character;
}

/* Returns whether the entry has a name. */
static bool read_entry(DfsFile *file, const uint8_t *catalogue, size_t index)
{
    const uint8_t *name = catalogue + (index + 1) * ENTRY_BYTES;
    const uint8_t *details = name + DETAILS;
    size_t length = DFS_NAME_LENGTH;

    *file = (DfsFile){
        .directory = shown(name[DFS_NAME_LENGTH]),
        .locked = name[DFS_NAME_LENGTH] & TOP_BIT,
        .load = get_number(details, AT_LOAD, SHIFT_LOAD),
        .exec = get_number(details, AT_EXEC, SHIFT_EXEC),
        .length = get_number(details, AT_LENGTH, SHIFT_LENGTH),
        .sector = (uint16_t)((details[AT_TOP_BITS] >> SHIFT_SECTOR & 3) << 8 | details[AT_SECTOR]),
    };
    memcpy(file->spelling, name, ENTRY_BYTES);
    while (length > 0 && (shown(name[length - 1]) == ' ' || name[length - 1] == '\0')) {
        --length;
    }
    for (size_t i = 0; i < length; ++i) {
        if (name[i] < ' ') {
            return false;
        }
        file->name[i] = shown(name[i]);
    }
    return length > 0;
}

/* `size` is how much of the disc the image holds. */
static bool read_files(DfsFile *files, const uint8_t *catalogue, uint32_t sectors, size_t size,
                       Error *error)
{
    uint32_t limit = sectors;

    for (size_t i = 0; i < catalogue[LAST_ENTRY] / ENTRY_BYTES; ++i) {
        DfsFile *file = &files[i];

        if (!read_entry(file, catalogue, i)) {
            return error_set(error, "catalogue entry %zu has no readable name", i + 1);
        }
        if (file->length == 0) {
            continue;
        }
        if (file->sector < CATALOGUE_SECTORS || end_of(file) > sectors) {
            return error_set(error, "%s lies outside the disc", file->name);
        }
        if (end_of(file) > limit) {
            return error_set(error, "%s overlaps another file, or is out of order", file->name);
        }
        if (end_byte_of(file) > size) {
            return error_set(error, "it is cut short before the end of %s", file->name);
        }
        limit = file->sector;
    }
    return true;
}

uint16_t dfs_sector_count(const uint8_t *bytes)
{
    return (uint16_t)((bytes[OPTIONS] & 3) << 8 | bytes[SECTORS_LOW]);
}

static bool has_usual_size(const uint8_t *catalogue)
{
    return dfs_sector_count(catalogue) == DFS_SECTORS ||
           dfs_sector_count(catalogue) == DFS_SECTORS / 2;
}

static bool has_sound_header(const uint8_t *catalogue)
{
    return catalogue[LAST_ENTRY] % ENTRY_BYTES == 0 && (catalogue[OPTIONS] & OPTIONS_UNUSED) == 0;
}

/* Returns false unless the entries make sense, whatever size the disc claims to be. */
static bool measure_files(const uint8_t *catalogue, size_t *used)
{
    DfsFile files[DFS_MAX_FILES] = {0};
    Error ignored;

    *used = 0;
    if (!has_sound_header(catalogue) ||
        !read_files(files, catalogue, DFS_SECTORS, SIZE_MAX, &ignored)) {
        return false;
    }
    for (size_t i = 0; i < DFS_MAX_FILES && *used == 0; ++i) {
        *used = files[i].length > 0 ? end_byte_of(&files[i]) : 0;
    }
    return true;
}

bool dfs_is_catalogue(const uint8_t *bytes)
{
    size_t used = 0;
    size_t sectors = dfs_sector_count(bytes);

    if (!measure_files(bytes, &used)) {
        return false;
    }
    /* Any bytes may pass for one file by chance, so that needs a size of whole tracks as well. */
    return has_usual_size(bytes) ||
           (used > 0 && (bytes[LAST_ENTRY] > ENTRY_BYTES || sectors % SECTORS_PER_TRACK == 0));
}

size_t dfs_used_bytes(const uint8_t *bytes)
{
    size_t used = 0;

    return measure_files(bytes, &used) ? used : 0;
}

bool dfs_is_blank(const uint8_t *bytes, size_t size)
{
    while (size > 0 && (bytes[size - 1] == 0 || bytes[size - 1] == FORMATTER_FILL)) {
        --size;
    }
    return size == 0;
}

/* A relative of Acorn's format, whose files we might write over; or NULL. */
static const char *foreign_kind(const uint8_t *bytes, size_t size)
{
    const uint8_t *second = bytes + DFS_CATALOGUE_BYTES;

    if (size >= DFS_CATALOGUE_BYTES + ENTRY_BYTES &&
        memcmp(second, "\xAA\xAA\xAA\xAA\xAA\xAA\xAA\xAA", ENTRY_BYTES) == 0 &&
        (size < (size_t)2 * DFS_CATALOGUE_BYTES || has_sound_header(second))) {
        return "a Watford DFS disc with a 62-file catalogue";
    }
    if (bytes[OPTIONS] & OPTION_HDFS) {
        return "an HDFS disc";
    }
    if (bytes[OPTIONS] & OPTION_LARGE || dfs_sector_count(bytes) > DFS_SECTORS) {
        return "a disc of double density, or of more than 80 tracks";
    }
    return dfs_sector_count(bytes) == 0 ? "a disc with a sector count of zero" : NULL;
}

bool dfs_check_kind(const uint8_t *bytes, size_t size, Error *error)
{
    if (size < DFS_CATALOGUE_BYTES) {
        return error_set(error, "it is too short to hold a DFS catalogue");
    }
    if (dfs_is_blank(bytes, DFS_CATALOGUE_BYTES)) {
        return error_set(error,
                         "it is not formatted: its catalogue is blank, with no sector count");
    }
    if (!has_sound_header(bytes) || dfs_sector_count(bytes) == 1) {
        return error_set(error,
                         has_usual_size(bytes)
                             ? "damaged: its catalogue has an impossible file count or option"
                             : "not a DFS disc image");
    }

    const char *kind = foreign_kind(bytes, size);
    return kind == NULL || error_set(error, "jmc does not handle %s", kind);
}

bool dfs_parse(Disc *disc, const uint8_t *bytes, size_t size, Error *error)
{
    if (!dfs_check_kind(bytes, size, error)) {
        return false;
    }
    memset(disc, 0, sizeof *disc);
    memcpy(disc->bytes, bytes, size < DFS_IMAGE_BYTES ? size : DFS_IMAGE_BYTES);
    for (size_t i = 0; i < DFS_TITLE_LENGTH; ++i) {
        disc->title[i] = (char)bytes[title_offset(i)];
    }
    disc->writes = bytes[WRITES];
    disc->count = bytes[LAST_ENTRY] / ENTRY_BYTES;
    disc->boot = (DfsBoot)(bytes[OPTIONS] >> 4 & 3);
    disc->sectors = dfs_sector_count(bytes);
    return read_files(disc->files, bytes, disc->sectors, size, error) ||
           error_set(error, "damaged: %s", error->text);
}

const DfsFile *dfs_find(const Disc *disc, const char *name)
{
    for (size_t i = 0; i < disc->count; ++i) {
        if (disc->files[i].directory == '$' && strcasecmp(disc->files[i].name, name) == 0) {
            return &disc->files[i];
        }
    }
    return NULL;
}

const uint8_t *dfs_contents(const Disc *disc, const DfsFile *file)
{
    return disc->bytes + (size_t)file->sector * DFS_SECTOR_BYTES;
}

uint32_t dfs_free_bytes(const Disc *disc)
{
    uint32_t sectors = disc->sectors - (uint32_t)CATALOGUE_SECTORS;

    for (size_t i = 0; i < disc->count; ++i) {
        sectors -= sectors_for(disc->files[i].length);
    }
    return sectors * DFS_SECTOR_BYTES;
}

static bool is_name(const char *name)
{
    size_t length = 0;

    while (is_visible(name[length]) && strchr(".:\"#*", name[length]) == NULL) {
        ++length;
    }
    return name[length] == '\0' && length >= 1 && length <= DFS_NAME_LENGTH;
}

/* The lowest gap that is big enough, with the file that is being replaced counted as gone. An
 * empty file splits a gap, since the DFS takes whatever follows it to be free. */
static uint32_t find_room(const Disc *disc, const DfsFile *replaced, uint32_t sectors)
{
    uint32_t start = CATALOGUE_SECTORS;

    for (size_t i = disc->count; i-- > 0;) {
        const DfsFile *file = &disc->files[i];

        if (file != replaced && file->sector < start + sectors && end_of(file) > start) {
            start = end_of(file);
        }
    }
    return start;
}

static void remove_entry(Disc *disc, size_t index)
{
    --disc->count;
    memmove(&disc->files[index], &disc->files[index + 1], (disc->count - index) * sizeof(DfsFile));
}

/* The other entries keep their order. Empty files may be anywhere in it. */
static void insert_entry(Disc *disc, const DfsFile *file)
{
    size_t index = 0;

    for (size_t i = 0; i < disc->count; ++i) {
        if (disc->files[i].length > 0 && disc->files[i].sector >= file->sector) {
            index = i + 1;
        }
    }
    while (index < disc->count && disc->files[index].length == 0 &&
           disc->files[index].sector > file->sector) {
        ++index;
    }
    memmove(&disc->files[index + 1], &disc->files[index], (disc->count - index) * sizeof *file);
    disc->files[index] = *file;
    ++disc->count;
}

static uint8_t next_in_bcd(uint8_t number)
{
    unsigned next = ((number >> 4) * 10U + (number & 15U) + 1) % 100;

    return (uint8_t)(next / 10 << 4 | next % 10);
}

bool dfs_store(Disc *disc, const char *name, uint32_t load, uint32_t exec, const void *data,
               size_t length, Error *error)
{
    const DfsFile *replaced = dfs_find(disc, name);
    uint32_t sector = find_room(disc, replaced, sectors_for(length));

    if (!is_name(name)) {
        return error_set(error, "\"%s\" is not a DFS file name", name);
    }
    if (replaced != NULL && replaced->locked) {
        return error_set(error, "%s is locked", name);
    }
    if (replaced == NULL && disc->count == DFS_MAX_FILES) {
        return error_set(error, "the catalogue is full");
    }
    if (length > DFS_IMAGE_BYTES || sector + sectors_for(length) > disc->sectors) {
        return error_set(error, "the disc has no room for %s", name);
    }

    DfsFile file = {.directory = '$',
                    .spelling = "       $",
                    .load = load & ADDRESS_BITS,
                    .exec = exec & ADDRESS_BITS,
                    .length = (uint32_t)length,
                    .sector = (uint16_t)sector};
    snprintf(file.name, sizeof file.name, "%s", name);
    memcpy(file.spelling, name, strnlen(name, DFS_NAME_LENGTH));
    if (replaced != NULL) {
        remove_entry(disc, (size_t)(replaced - disc->files));
    }
    insert_entry(disc, &file);
    memcpy(disc->bytes + (size_t)sector * DFS_SECTOR_BYTES, data, length);
    disc->writes = next_in_bcd(disc->writes);
    write_catalogue(disc);
    return true;
}
