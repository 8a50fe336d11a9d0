AC_PREREQ([2.69])
AC_INIT([JMC], [1.0.0], [], [jmc])
AC_CONFIG_SRCDIR([src/core/game.c])
AC_CONFIG_AUX_DIR([build-aux])
AC_CONFIG_HEADERS([config.h])
AM_INIT_AUTOMAKE([1.16 foreign subdir-objects tar-ustar -Wall -Wno-portability])
AM_SILENT_RULES([yes])

# JMC_FIND_LIBRARY(LIBRARY, HEADER, CALL) adds LIBRARY unless the C library will do. Unlike
# AC_SEARCH_LIBS it includes the header, since GNU's libiconv and libintl rename their functions.
AC_DEFUN([JMC_FIND_LIBRARY], [
    AC_MSG_CHECKING([for the library behind $2])
    former_libs=$LIBS found=no
    for library in "" -l$1; do
        LIBS="$library $former_libs"
        AC_LINK_IFELSE([AC_LANG_PROGRAM([[#include <$2>]], [[return !$3;]])],
            [found=${library:-libc}; break])
    done
    AC_MSG_RESULT([$found])
    AS_IF([test "$found" = no], [AC_MSG_ERROR([lib$1 is needed: see docs/install.md])])
])

AC_PROG_CC
AC_PROG_RANLIB
AC_SUBST([ARFLAGS], [cr])
AM_PROG_AR
PKG_PROG_PKG_CONFIG

PKG_CHECK_MODULES([CURSES], [ncursesw])
# Its flags choose a standard for the whole program, and we have chosen our own.
CURSES_CFLAGS="$(echo "$CURSES_CFLAGS" | sed 's/-D_[[A-Z_]]*_SOURCE[[^ ]]*//g') -DNCURSES_WIDECHAR=1"
PKG_CHECK_MODULES([PNG], [libpng zlib])
PKG_CHECK_MODULES([SODIUM], [libsodium])
AC_SEARCH_LIBS([pthread_create], [pthread])
AC_SEARCH_LIBS([log], [m])
JMC_FIND_LIBRARY([iconv], [iconv.h], [iconv_open("", "")])
JMC_FIND_LIBRARY([intl], [libintl.h], [gettext("")])
AC_CHECK_PROG([MSGFMT], [msgfmt], [msgfmt])
AS_IF([test -z "$MSGFMT"], [AC_MSG_ERROR([msgfmt is needed: install gettext])])

# Beyond POSIX.1-2008. Every Unix has the first two, and src/base can do without the rest.
AC_CHECK_FUNCS([flock getopt_long], [], [AC_MSG_ERROR([$ac_func is needed])])
AC_CHECK_MEMBERS([struct stat.st_mtimespec], [], [], [[#include <sys/stat.h>]])
AC_ARG_ENABLE([extensions],
    [AS_HELP_STRING([--disable-extensions], [use the fallback for all that a system may lack])])
AS_IF([test "$enable_extensions" != no], [AC_CHECK_FUNCS([closefrom getifaddrs sched_getaffinity])])

AC_ARG_ENABLE([strict], [AS_HELP_STRING([--enable-strict], [make compiler warnings errors])])
WARNING_CFLAGS="-Wall -Wextra -Wconversion -Wshadow -Wstrict-prototypes -Wmissing-prototypes"
# In C an enumerator is an int, so it may scale a float.
AC_CHECK_DECL([__clang__], [WARNING_CFLAGS="$WARNING_CFLAGS -Wno-enum-float-conversion"], [], [ ])
AS_IF([test "$enable_strict" = yes], [WARNING_CFLAGS="$WARNING_CFLAGS -Werror"])
AC_SUBST([WARNING_CFLAGS])

AC_ARG_WITH([cc65], [AS_HELP_STRING([--without-cc65], [build nothing for the 6502])])
have_cc65=no
AS_IF([test "$with_cc65" != no], [
    AC_CHECK_PROG([CC65], [cc65], [cc65])
    AC_CHECK_PROG([CA65], [ca65], [ca65])
    AC_CHECK_PROG([AR65], [ar65], [ar65])
    AC_CHECK_PROG([LD65], [ld65], [ld65])
    AC_CHECK_PROG([OD65], [od65], [od65])
    AC_CHECK_PROG([SIM65], [sim65], [sim65])
    AS_IF([test -n "$CC65" && test -n "$CA65" && test -n "$AR65" && test -n "$LD65" &&
           test -n "$OD65" && test -n "$SIM65"], [have_cc65=yes])
])
AS_IF([test "$with_cc65$have_cc65" = yesno], [AC_MSG_ERROR([cc65 was not found])])
AM_CONDITIONAL([HAVE_CC65], [test "$have_cc65" = yes])
AC_SUBST([have_cc65])

PKG_CHECK_MODULES([TEST], [criterion vterm], [have_criterion=yes], [have_criterion=no])
# The tests watch processes in ways that only Linux offers.
TEST_CFLAGS="$TEST_CFLAGS -D_GNU_SOURCE"
AM_CONDITIONAL([HAVE_CRITERION], [test "$have_criterion" = yes])

AC_CONFIG_FILES([Makefile])
AC_OUTPUT

AS_IF([test "$have_cc65" = no], [AC_MSG_WARN(
    [without cc65, jmc.ssd and pyat.bin are not built; the terminal game and screenshots are])])
AS_IF([test "$have_criterion" = no], [AC_MSG_WARN(
    [without Criterion and libvterm, "make check" cannot run])])
