; The fixed addresses that every program agrees on. The linker maps hold the rest.

SCREEN     = $3A00
SCREEN_END = $8000

; A program is loaded over the blanked screen, whatever PAGE is, and moves itself down.
PROGRAM_ENTRY = SCREEN

; Page 1. A filing system builds its error messages below BREAK_WIPE.
BREAK_WIPE  = $0128
C_STACK     = $0180
C_STACK_END = $0190             ; the processor's stack has the rest

HANDOVER      = $0380           ; the cassette system's workspace
HANDOVER_SIZE = 96

; handover->nmi_owner: the ROM that start.s took the NMI from, or 0 if it has nothing to give back.
NMI_OWNER = HANDOVER + 4

; The full edition leaves the NMI alone, and keeps there the number of its bank of sideways RAM.
BANK_NUMBER = NMI_OWNER
BANK        = $8000
BANK_END    = $C000

JOYSTICK_AWAKE = HANDOVER + HANDOVER_SIZE - 1

; The highest OSHWM that leaves room for the full edition: a Model B with DFS, ADFS and NFS.
FULL_EDITION_FLOOR = $2100
