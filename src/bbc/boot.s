; !BOOT: chooses an edition, makes the machine ours, once, and runs the menu.

        .include "bbc/mos.inc"
        .include "bbc/memory.inc"

        .import __WIPE_LOAD__, __WIPE_RUN__, __WIPE_SIZE__

JMP_OPCODE          = $4C
JMP_INDIRECT_OPCODE = $6C
RESET_VECTOR        = $FFFC

HARD_RESET = 2
CTRL_KEY   = <-2                ; for negative INKEY
MASTER_MOS = 3

; What OSARGS calls the filing systems.
NETWORK = 5
ADFS    = 8

OSARGS_COMMAND_TAIL = 1
COMMAND_SCRATCH     = $A8       ; the zero page that a command may use
COMMAND_SIZE        = 60

LAST_BANK        = 15
COPYRIGHT_OFFSET = BANK + 7     ; in a ROM's header
NO_BANK          = $FF

        .code

; boot: the entry from *RUN.
.proc boot
        cli                     ; most filing systems run !BOOT with interrupts off
        jsr find_files
        bne @found
        ldx #lost - messages
        jmp refuse
@found: jsr choose_bank
        sta bank
        bpl @go
        jsr needs_our_memory
        beq @unfit
        jsr has_32k_edition
        bne @go
@unfit: ldx #unfit - messages
        jmp refuse

@go:    ldx #<(__WIPE_SIZE__ - 1)
@copy:  lda __WIPE_LOAD__,x
        sta __WIPE_RUN__,x
        dex
        bpl @copy

        jsr clear_handover
        jsr apply_settings

        ; Only a mode change leaves a shadow screen. The MOS stays in MODE 7 from now on, where
        ; nothing that it prints can reach the program; start.s sets up our screen behind its back.
        lda #VDU_MODE
        jsr OSWRCH
        lda #7
        jsr OSWRCH

        ldx #<protection
        ldy #>protection
        lda #OSWORD_STATION
        jsr OSWORD
        ldx #<pluck
        ldy #>pluck
        lda #OSWORD_ENVELOPE
        jsr OSWORD
        ldx #<blast
        ldy #>blast
        lda #OSWORD_ENVELOPE
        jsr OSWORD

        ldx #<run_menu
        ldy #>run_menu
        lda bank
        bmi @run
        sta BANK_NUMBER
        jsr extend_wipe
        ldx #<run_full_menu
        ldy #>run_full_menu
@run:   jmp OSCLI
.endproc

; extend_wipe: have BREAK erase a bank too.
;   in:       A = the bank
;   clobbers: A, X, Y
; A Master that clears memory also forgets the intercept. So there `wipe` runs first, and then
; asks for the clearing and resets the machine again.
.proc extend_wipe
        sta wipe_bank
        lda #>BANK_END - 1
        sta wipe_top
        jsr is_master
        bcc @done
        lda #JMP_INDIRECT_OPCODE
        sta wipe_exit
        lda #OSBYTE_BREAK_EFFECT
        sta wipe_call
        ldx #0
        ldy #0
        jmp OSBYTE
@done:  rts
.endproc

; is_master: ask which MOS this is.
;   out:      C set for a Master or a Compact
;   clobbers: A, X, Y
.proc is_master
        lda #OSBYTE_MOS_VERSION
        ldx #1
        jsr OSBYTE
        cpx #MASTER_MOS
        rts
.endproc

; find_files: if the programs are not in the current directory, select the one that we were run
; from, as in *RUN :1.!BOOT. Saved games then go there too.
;   out:      Z set if they are not there either
;   clobbers: A, X, Y
.proc find_files
        jsr copy_command        ; first, since a file server's ROM uses its buffer again
        jsr has_either_edition
        bne @done

        ldx #COMMAND_SIZE
@dot:   dex                     ; back over the file's name
        beq @done
        lda command,x
        cmp #'*'
        beq @done
        cmp #CR
        beq @done
        cmp #'.'
        bne @dot
        lda #CR
        sta command,x
@path:  dex                     ; and then over its directory
        bmi @cut
        lda command,x
        cmp #':'
        beq @drive
        cmp #'*'
        beq @cut
        cmp #'/'
        beq @cut
        cmp #' ' + 1
        bcs @path
        bcc @cut
@drive: dex
@cut:   lda #' '                ; X = the last of the text before it
        inx
@blank: sta command-1,x
        dex
        bpl @blank
        ldx #<select_directory
        ldy #>select_directory
        jsr OSCLI
        jmp has_either_edition
@done:  rts
.endproc

; copy_command: fill `command` with the text that ends where our own arguments would begin.
;   clobbers: A, X, Y
.proc copy_command
        lda #OSARGS_COMMAND_TAIL
        ldx #COMMAND_SCRATCH
        ldy #0
        jsr OSARGS
        dec COMMAND_SCRATCH+1
        ldy #<-COMMAND_SIZE
@next:  lda (COMMAND_SCRATCH),y
        sta command + COMMAND_SIZE - $100,y
        iny
        bne @next
        rts
.endproc

; has_either_edition, has_32k_edition, has_full_edition: look for one of its programs.
;   out:      Z set if it is missing
;   clobbers: A, X, Y
has_either_edition:
        jsr has_full_edition
        beq has_32k_edition
        rts
has_32k_edition:
        lda #<hotseat           ; since many a disc has a MENU
        ldx #>hotseat
        bne look_for
has_full_edition:
        lda #<full_menu
        ldx #>full_menu
look_for:
        sta file
        stx file+1
        lda #OSFILE_INFO
        ldx #<file
        ldy #>file
        jsr OSFILE
        tax
        rts

; choose_bank: decide whether to run the full edition.
;   out:      A = the bank for it, or NO_BANK with N set
;   clobbers: X, Y
.proc choose_bank
        lda #OSBYTE_READ_KEY
        ldx #CTRL_KEY
        ldy #$FF
        jsr OSBYTE
        txa
        bne @none
        lda #OSBYTE_EXPLODE_FONT
        jsr OSBYTE              ; X = 0: take back the six pages that a second processor gave it
        lda #OSBYTE_READ_OSHWM
        jsr OSBYTE
        cpy #>FULL_EDITION_FLOOR + 1
        bcs @none
        jsr has_full_edition    ; the 40-track disc has not
        beq @none

        lda ROM_SELECTED
        pha
        ldx #LAST_BANK
@try:   txa
        select_bank
        jsr holds_rom
        beq @next
        jsr is_ram
        beq @found
@next:  dex
        bpl @try
@found: pla
        select_bank
        txa
        rts
@none:  lda #NO_BANK
        rts
.endproc

; holds_rom: look for a ROM's header, as the MOS does. It may be unplugged, or newly loaded.
;   out:      Z set if the selected bank has one
;   clobbers: A, Y
.proc holds_rom
        ldy COPYRIGHT_OFFSET
        lda BANK,y
        bne @done
        lda BANK+1,y
        cmp #'('
        bne @done
        lda BANK+2,y
        cmp #'C'
@done:  rts
.endproc

; is_ram: change a byte in each half of the selected bank, and change them back.
;   out:      Z set if it has all 16 KB; a smaller chip shows the same byte in both halves
;   clobbers: A, Y
.proc is_ram
low  = BANK + $100
high = low + $2000
        php
        sei
        lda low
        pha
        lda high
        pha
        ldy #2
@try:   sty low
        tya
        eor #$FF
        sta high
        cpy low
        bne @undo
        cmp high
        bne @undo
        dey
        bne @try
@undo:  pla
        sta high
        pla
        sta low
        plp
        tya
        rts
.endproc

; needs_our_memory: ask whether the filing system keeps its work where the 32K edition runs.
;   out:      Z set if it does
;   clobbers: A, X, Y
.proc needs_our_memory
        lda #0
        tay
        jsr OSARGS
        cmp #NETWORK
        beq @done
        cmp #ADFS
        bne @done
        jsr is_master           ; whose ADFS has private RAM
        lda #0
        rol a
@done:  rts
.endproc

; refuse: say why neither edition can run, and return with the machine as it was.
;   in:       X = the message's offset
.proc refuse
@next:  lda messages,x
        beq @done
        jsr OSASCI
        inx
        bne @next
@done:  rts
.endproc

; clear_handover: start with no house rules and no game to resume.
;   clobbers: A, X
.proc clear_handover
        lda #0
        ldx #HANDOVER_SIZE - 1
@next:  sta HANDOVER,x
        dex
        bpl @next
        rts
.endproc

; apply_settings: make each *FX call in `settings`.
;   clobbers: A, X, Y
.proc apply_settings
        ldy #0
@next:  tya
        pha
        lda settings,y
        ldx settings+1,y
        ldy #0
        jsr OSBYTE
        pla
        tay
        iny
        iny
        cpy #settings_end - settings
        bne @next
        rts
.endproc

        .rodata

settings:
        .byte OSBYTE_TUBE_PRESENT, 0    ; we take the zero page and &0400 from its host code
        .byte OSBYTE_SHADOW, 1
        .byte OSBYTE_ESCAPE_IS_A_KEY, 1
        .byte OSBYTE_CURSOR_KEYS, 1
        .byte OSBYTE_FUNCTION_KEYS, 0   ; their definitions are overwritten
        .byte OSBYTE_BREAK_EFFECT, 2    ; BREAK clears memory
        .byte OSBYTE_BREAK_INTERCEPT + 2, >wipe
        .byte OSBYTE_BREAK_INTERCEPT + 1, <wipe
        .byte OSBYTE_BREAK_INTERCEPT, JMP_OPCODE
settings_end:

; Refuses every immediate operation, so that no station on an Econet can read the armies.
protection:
        .byte 5, $3F

; Number, step length, pitch changes and their steps; attack, decay, sustain, release; two levels.
pluck:  .byte 1, 1, 0, 0, 0, 0, 0, 0, 110, <-4, <-1, <-8, 110, 80
blast:  .byte 2, 1, 0, 0, 0, 0, 0, 0, 126, <-2, <-2, <-4, 126, 0

run_menu:
        .byte "RUN MENU", CR
run_full_menu:
        .byte "RUN "
full_menu:
        .byte "FMENU", CR

hotseat:
        .byte "HOTSEAT", CR

messages:
lost:   .byte "Select JMC's drive and directory first.", CR, 0
unfit:  .byte "JMC's 32K edition cannot run from here.", CR
        .byte "It needs a DFS disc.", CR, CR
        .byte "The full edition can. It needs 16K of", CR
        .byte "free sideways RAM, and PAGE at or below", CR
        .byte "&2100. Holding CTRL rules it out.", CR, 0

        .data

bank:   .res 1
file:   .res 18                 ; the block that OSFILE takes

select_directory:
        .byte "DIR "
command:
        .res COMMAND_SIZE

        .segment "WIPE"

pointer = $00

; wipe: called by the MOS during BREAK, to finish what its own clearing of memory leaves.
;   clobbers: A, X, Y
; It spares the pages below &0400, which hold working values and the last keys typed, and the
; first byte of every other page, which is a piece of a board or of an icon. It also spares
; sideways RAM, which is why extend_wipe alters the four bytes that have labels.
wipe:   lda ROM_SELECTED
        pha
wipe_bank = * + 1
        lda #0
        select_bank
        lda #0
        sta pointer
        tay
wipe_top = * + 1
        ldx #>SCREEN_END - 1
@page:  stx pointer+1
        cpx #$0D                ; the NMI routine starts here
        beq @spare
@clear: sta (pointer),y
        cpx #>BANK
        bcc @spare              ; in main memory the MOS has done the rest
        iny
        bne @clear
@spare: dex
        cpx #$04
        bcs @page
        pla
        select_bank
        tya

        ldx #$7F
@byte:  sta $00,x
        sta $10,x
        sta HANDOVER,x          ; and the keyboard buffer
        dex
        bpl @byte

        tsx                     ; both stacks, up to what the MOS has pushed since BREAK
@stack: sta $0100,x
        dex
        cpx #<C_STACK
        bcs @stack

        tax
        lda #OSBYTE_BREAK_INTERCEPT
        jsr OSBYTE              ; once is enough, and this page is not ours after that
wipe_call = * + 1
        lda #OSBYTE_LAST_RESET
        ldx #HARD_RESET         ; so that other ROMs rebuild the workspace that we overwrote
        ldy #0
        jsr OSBYTE
wipe_exit:
        rts
        .addr RESET_VECTOR

        .assert wipe = BREAK_WIPE, lderror, "boot.cfg and memory.inc disagree"
        .assert * <= C_STACK, lderror, "the wipe runs into the C stack"
