#include "base/file.h"
#include "tests/support/support.h"

#include <criterion/criterion.h>
#include <signal.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <unistd.h>

static Error error;

Test(file, replacing_follows_a_link_and_makes_a_secret_private)
{
    char *path = scratch_text("game", "old");
    struct stat status;

    cr_assert_eq(chmod(path, 0644), 0);
    cr_assert_eq(symlink(path, scratch_path("link")), 0);
    cr_assert(file_replace(scratch_path("link"), "new", 3, FILE_SECRET, &error));
    cr_assert_str_eq(slurp(path, NULL), "new");
    cr_assert_eq(stat(path, &status), 0);
    cr_assert_eq(status.st_mode & 0777, 0600);
}

Test(file, a_dangling_link_is_written_through)
{
    struct stat status;

    cr_assert_eq(symlink("game", scratch_path("link")), 0);
    cr_assert(file_replace(scratch_path("link"), "new", 3, FILE_SECRET, &error));
    cr_assert_str_eq(slurp(scratch_path("game"), NULL), "new");
    cr_assert(lstat(scratch_path("link"), &status) == 0 && S_ISLNK(status.st_mode));
}

Test(file, no_command_replaces_a_game_in_play)
{
    char *path = scratch_text("7.jmc", "in play");
    FileLock lock;

    cr_assert_eq(file_lock(&lock, path, &error), LOCK_TAKEN);

    const Run runs[] = {
        JMC("shot", source_path("docs/sample.jmc"), "-o", path),
        JMC("match", "random", "random", "--games", "1", "--seed", "7", "--records",
            scratch_path("")),
    };
    for (size_t i = 0; i < sizeof runs / sizeof runs[0]; ++i) {
        cr_assert(runs[i].status == 1 && strstr(runs[i].err, "already playing"), "%s", runs[i].err);
    }
    cr_assert_str_eq(slurp(path, NULL), "in play");
    file_unlock(&lock);
}

Test(file, a_write_that_fails_leaves_the_old_file_and_no_draft)
{
    char *path = scratch_text("game", "old");
    struct rlimit limit;

    signal(SIGXFSZ, SIG_IGN);
    getrlimit(RLIMIT_FSIZE, &limit);
    setrlimit(RLIMIT_FSIZE, &(struct rlimit){4, limit.rlim_max});
    bool replaced = file_replace(path, "too long", 8, FILE_SECRET, &error);
    setrlimit(RLIMIT_FSIZE, &limit);

    cr_assert_not(replaced);
    cr_assert_str_eq(slurp(path, NULL), "old");
    cr_assert_neq(access(scratch_path(".game.new"), F_OK), 0);
}

Test(file, a_lock_outlasts_saves_and_holds_under_another_name)
{
    char *path = scratch_path("game");
    FileLock first;
    FileLock second;

    cr_assert_eq(file_lock(&first, path, &error), LOCK_TAKEN);
    cr_assert(file_replace_locked(path, "new", 3, FILE_SECRET, &error));
    cr_assert_eq(symlink(path, scratch_path("link")), 0);
    cr_assert_eq(file_lock(&second, scratch_path("link"), &error), LOCK_BUSY);
    file_unlock(&first);
    cr_assert_eq(file_lock(&second, path, &error), LOCK_TAKEN);
    file_unlock(&second);
    cr_assert_eq(file_lock(&first, scratch_path("absent/game"), &error), LOCK_UNAVAILABLE);
}
