#!/bin/sh
# Builds release 1.0.0 from the repository's history, once, in the given folder.
# If it cannot, the file "missing" there says why, for the tests that need the release.
set -eu

commit=5cb95b55a940b1dc0b8e73ce7024c5894901814f
home=${1:?the folder}

[ -z "${JMC_RELEASE_BUILD-}" ] && [ ! -f "$home/ready" ] || exit 0
rm -rf "$home"
mkdir -p "$home/build"
cd "$home"

if ! git -C "$JMC_SRCDIR" cat-file -e "$commit" 2>/dev/null; then
    echo "the sources have no git history" >missing
    exit
fi

build() {
    unset MAKEFLAGS MAKELEVEL
    git --git-dir="$(git -C "$JMC_SRCDIR" rev-parse --absolute-git-dir)" archive "$commit" |
        tar -xf - &&
        autoreconf -i && cd build &&
        ../configure -q --disable-dependency-tracking CFLAGS=-O0 && make -s jmc &&
        if [ "$JMC_HAVE_CC65" = yes ]; then make -s jmc.ssd; fi
}

if (build) >build.txt 2>&1; then
    ln -s "$JMC_SRCDIR/tests/node_modules" tests/node_modules
    touch ready
else
    echo "it does not build on this system: see $PWD/build.txt" >missing
fi
