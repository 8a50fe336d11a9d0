/* HOT marks a function that the search spends its time in. Where the loader can choose, it is built
 * twice, so that one binary uses AVX2 and the newer bit instructions but needs neither. */
#ifndef JMC_AI_SEARCH_HOT_H
#define JMC_AI_SEARCH_HOT_H

#include <stdint.h> /* for __GLIBC__ */

#if !defined(__x86_64__) || !defined(__GLIBC__) || defined(__clang__) ||                           \
    defined(__SANITIZE_THREAD__)
#define HOT __attribute__((flatten))
#elif __GNUC__ >= 12
#define HOT __attribute__((flatten, target_clones("arch=x86-64-v3", "default")))
#else
#define HOT __attribute__((flatten, target_clones("avx2", "default")))
#endif

#endif
