#include "disc/dfs.h"

#include "base/file.h"

#include <stdlib.h>
#include <string.h>
#include <strings.h>

/* The catalogue is two sectors of 8-byte entries: names in the first, details in the second.
 * Entry 0 of each describes the disc. */
enum { ENTRY_BYTES = 8, CATALOGUE_SECTORS = 2, DETAILS = DFS_SECTOR_BYTES };
enum { WRITES = DETAILS + 4, LAST_ENTRY, OPTIONS, SECTORS_LOW };
enum { LOCK_BIT = 0x80, ADDRESS_BITS = 0x3FFFF };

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

static void write_catalogue(Disc *disc)
{
    memset(disc->bytes, 0, (size_t)CATALOGUE_SECTORS * DFS_SECTOR_BYTES);
    for (size_t i = 0; disc->title[i] != '\0'; ++i) {
        disc->bytes[title_offset(i)] = (uint8_t)disc->title[i];
    }
    disc->bytes[WRITES] = disc->writes;
    disc->bytes[LAST_ENTRY] = (uint8_t)(disc->count * ENTRY_BYTES);
    disc->bytes[OPTIONS] = (uint8_t)(disc->boot << 4 | disc->sectors >> 8);
    disc->bytes[SECTORS_LOW] = (uint8_t)disc->sectors;

    for (size_t i = 0; i < disc->count; ++i) {
        const DfsFile *file = &disc->files[i];
        uint8_t *name = disc->bytes + (i + 1) * ENTRY_BYTES;
        uint8_t *details = name + DETAILS;

        memset(name, ' ', DFS_NAME_LENGTH);
        memcpy(name, file->name, strnlen(file->name, DFS_NAME_LENGTH));
        name[DFS_NAME_LENGTH] = (uint8_t)(file->directory | (file->locked ? LOCK_BIT : 0));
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
    disc->boot = boot;
    disc->sectors = DFS_SECTORS;
    write_catalogue(disc);
}

static bool is_visible(char character)
{
    return character > ' ' && character <= '~';
}

static bool read_entry(DfsFile *file, const uint8_t *name)
{
    const uint8_t *details = name + DETAILS;
    size_t length = DFS_NAME_LENGTH;

    *file = (DfsFile){
        .directory = (char)(name[DFS_NAME_LENGTH] & ~LOCK_BIT),
        .locked = name[DFS_NAME_LENGTH] & LOCK_BIT,
        .load = get_number(details, AT_LOAD, SHIFT_LOAD),
        .exec = get_number(details, AT_EXEC, SHIFT_EXEC),
        .length = get_number(details, AT_LENGTH, SHIFT_LENGTH),
        .sector = (uint16_t)((details[AT_TOP_BITS] >> SHIFT_SECTOR & 3) << 8 | details[AT_SECTOR]),
    };
    while (length > 0 && name[length - 1] == ' ') {
        --length;
    }
    for (size_t i = 0; i < length; ++i) {
        file->name[i] = (char)name[i];
        if (!is_visible(file->name[i])) {
            return false;
        }
    }
    return length > 0 && is_visible(file->directory);
}

static bool read_files(Disc *disc, size_t size, Error *error)
{
    uint32_t limit = disc->sectors;

    for (size_t i = 0; i < disc->count; ++i) {
        DfsFile *file = &disc->files[i];

        if (!read_entry(file, disc->bytes + (i + 1) * ENTRY_BYTES)) {
            return error_set(error, "catalogue entry %zu has no readable name", i + 1);
        }
        if (file->sector < CATALOGUE_SECTORS || end_of(file) > disc->sectors) {
            return error_set(error, "%s lies outside the disc", file->name);
        }
        if (file->length == 0) {
            continue;
        }
        if (end_of(file) > limit) {
            return error_set(error, "%s overlaps another file, or is out of order", file->name);
        }
        if ((size_t)file->sector * DFS_SECTOR_BYTES + file->length > size) {
            return error_set(error, "it is cut short before the end of %s", file->name);
        }
        limit = file->sector;
    }
    return true;
}

bool dfs_parse(Disc *disc, const uint8_t *bytes, size_t size, Error *error)
{
    if (size > DFS_IMAGE_BYTES) {
        return error_set(error, "it is larger than the %d bytes of one side", DFS_IMAGE_BYTES);
    }
    if (size < (size_t)CATALOGUE_SECTORS * DFS_SECTOR_BYTES) {
        return error_set(error, "it is too short to hold a catalogue");
    }
    memset(disc, 0, sizeof *disc);
    memcpy(disc->bytes, bytes, size);
    for (size_t i = 0; i < DFS_TITLE_LENGTH; ++i) {
        disc->title[i] = (char)bytes[title_offset(i)];
    }
    disc->writes = bytes[WRITES];
    disc->count = bytes[LAST_ENTRY] / ENTRY_BYTES;
    disc->boot = (DfsBoot)(bytes[OPTIONS] >> 4 & 3);
    disc->sectors = (uint16_t)((bytes[OPTIONS] & 3) << 8 | bytes[SECTORS_LOW]);

    if (bytes[LAST_ENTRY] % ENTRY_BYTES != 0 || (bytes[OPTIONS] & 0xCC) != 0 ||
        disc->sectors < CATALOGUE_SECTORS || disc->sectors > DFS_SECTORS) {
        return error_set(error, "its catalogue has an impossible file count or size");
    }
    /* Watford's DFS lists 31 more files behind this mark, and we would write over them. */
    if (memcmp(disc->bytes + (size_t)CATALOGUE_SECTORS * DFS_SECTOR_BYTES,
               "\xAA\xAA\xAA\xAA\xAA\xAA\xAA\xAA", ENTRY_BYTES) == 0) {
        return error_set(error, "it has a 62-file catalogue");
    }
    return read_files(disc, size, error);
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

/* The lowest gap that is big enough, with the file that is being replaced counted as gone. */
static uint32_t find_room(const Disc *disc, const DfsFile *replaced, uint32_t sectors)
{
    uint32_t start = CATALOGUE_SECTORS;

    for (size_t i = disc->count; i-- > 0;) {
        const DfsFile *file = &disc->files[i];

        if (file != replaced && file->length > 0 && file->sector < start + sectors) {
            start = end_of(file);
        }
    }
    return start;
}

static int highest_sector_first(const void *first, const void *second)
{
    const DfsFile *a = first;
    const DfsFile *b = second;

    return a->sector != b->sector ? b->sector - a->sector : (int)b->length - (int)a->length;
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

    DfsFile *file = &disc->files[replaced != NULL ? replaced - disc->files : disc->count++];
    *file = (DfsFile){.directory = '$',
                      .load = load & ADDRESS_BITS,
                      .exec = exec & ADDRESS_BITS,
                      .length = (uint32_t)length,
                      .sector = (uint16_t)sector};
    snprintf(file->name, sizeof file->name, "%s", name);
    memcpy(disc->bytes + (size_t)sector * DFS_SECTOR_BYTES, data, length);
    qsort(disc->files, disc->count, sizeof *file, highest_sector_first);
    disc->writes = next_in_bcd(disc->writes);
    write_catalogue(disc);
    return true;
}

bool dfs_load(Disc *disc, const char *path, Error *error)
{
    uint8_t *bytes = NULL;
    size_t size = 0;

    if (!file_read(path, DFS_IMAGE_BYTES, &bytes, &size, error)) {
        return false;
    }

    bool ok = dfs_parse(disc, bytes, size, error) ||
              error_set(error, "%s: damaged, or not a DFS disc image: %s", path, error->text);
    free(bytes);
    return ok;
}

bool dfs_save(const Disc *disc, const char *path, Error *error)
{
    return file_replace(path, disc->bytes, DFS_IMAGE_BYTES, FILE_SHARED, error);
}
