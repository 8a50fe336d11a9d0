/* The first stock formation, as text. */
#ifndef JMC_TESTS_RECORD_ARMIES_H
#define JMC_TESTS_RECORD_ARMIES_H

#define ARMY                                                                                       \
    "cap ltg pln tnk mjg lt1\neng tnk lt2 gen col pln\nlt1 cav flg spy ltc eng\nlt2 maj min min "  \
    "cap\n"
#define ARMIES "red\n" ARMY "blue\n" ARMY

#endif
