; Whole-file operations that return an error's number instead of raising it. See disc.h.

        .include "bbc/mos.inc"
        .include "bbc/memory.inc"
        .include "zeropage.inc"

        .export _disc_file, _disc_find, _disc_load, _disc_save, _disc_delete, _disc_chain
        .export disc_error

FULL         = $C6
READ_ONLY    = $C9
NOT_FOUND    = $D6
LONGEST_NAME = 10

; A network ROM raises this for any lower number from a file server, which OSWORD then gives.
SERVER_ERROR      = $A8
READ_SERVER_ERROR = 10

.struct File
        name    .addr
        load    .dword
        run     .dword
        start   .dword
        end     .dword
.endstruct

.ifdef FULL_EDITION
        .data                   ; which loading a program spares
name:           .res LONGEST_NAME + 1
request:        .byte 0, SERVER_ERROR
.else
        .bss
.endif

_disc_file:     .tag File
stack_level:    .res 1

        .code

; disc_chain: load a program over the blanked screen, and enter it.
;   in:       AX = its name
;   out:      only on failure: A = the error, X = 0
;   clobbers: Y
.proc _disc_chain
        jsr _disc_find          ; while the screen still shows, since an empty drive just waits
        bne @done
        lda #CRTC_BLANK
        jsr set_display
        ldy #OSFILE_LOAD        ; to the address that the catalogue gave
        jsr call_osfile
        bne @failed
        jmp PROGRAM_ENTRY
@failed:
.ifdef FULL_EDITION
        jsr explain             ; the load may have overwritten the caller, so there is no way back
        lda #<name
        ldx #>name
        jsr _disc_chain
        jmp @failed
.else
        pha
        lda #CRTC_SHOW
        jsr set_display
        pla
.endif
@done:  rts
.endproc

.ifdef FULL_EDITION

; explain: say, on the MOS's own screen, that loading failed, and wait for a key.
;   clobbers: A, X, Y
.proc explain
        ldx #0
@next:  lda @text,x
        jsr OSASCI
        inx
        cpx #@end - @text
        bne @next
        jmp OSRDCH
@text:  .byte VDU_MODE, 7, "JMC could not be read.", CR, "Press a key to try again."
@end:
.endproc

.endif

; set_display: show or blank the picture.
;   in:       A = CRTC_SHOW or CRTC_BLANK
;   clobbers: Y
.proc set_display
        ldy #CRTC_INTERLACE
        sty CRTC_REGISTER
        sta CRTC_VALUE
        rts
.endproc

; disc_find, disc_delete, disc_load, disc_save: see disc.h.
;   in:       AX = the name
;   out:      A = the error, or 0 with Z set; X = 0
;   clobbers: Y
_disc_find:
        ldy #OSFILE_INFO
        bne with_name
_disc_delete:
        ldy #OSFILE_DELETE
        bne with_name
_disc_load:
        ldy #OSFILE_LOAD
        bne with_name
_disc_save:
        ldy #OSFILE_SAVE
with_name:
.ifdef FULL_EDITION
        sta ptr1                ; it may be in the bank, where a filing system cannot see it
        stx ptr1+1
        sty tmp1
        ldy #LONGEST_NAME
@copy:  lda (ptr1),y
        sta name,y
        dey
        bpl @copy
        ldy tmp1
        lda #<name
        ldx #>name
.endif
        sta _disc_file+File::name
        stx _disc_file+File::name+1
        ; falls through

; call_osfile: act on `disc_file`, in this processor's memory.
;   in:       Y = the action
;   out:      as disc_find
call_osfile:
        tsx
        stx stack_level
        lda #$FF
        ldx #File::end - File::load
@top:   sta _disc_file+File::load+2,x
        sta _disc_file+File::load+3,x
        dex
        dex
        dex
        dex
        bpl @top
        lda #0
        sta _disc_file+File::run        ; load where the block says, not where the file does

        tya
        pha
        ldx #<_disc_file
        ldy #>_disc_file
        jsr OSFILE
        tax
        pla
        cmp #OSFILE_INFO        ; it reports a missing file by result and not by error
        bne @ok
        lda #NOT_FOUND
        cpx #0
        beq result
@ok:    lda #0
        beq result

; disc_error: the BRK handler, which returns from call_osfile with the error's number.
.ifdef FULL_EDITION
        .data                   ; the MOS has paged in the language
disc_error:
        lda BANK_NUMBER
        select_bank
        jmp return_error
        .code
return_error:
.else
disc_error:
.endif
        ldx stack_level
        txs
        cli
        ldy #0
        lda (ERROR_POINTER),y
.ifdef FULL_EDITION
        cmp #SERVER_ERROR
        bne @known
        lda #READ_SERVER_ERROR
        sta request
        lda #OSWORD_STATION
        ldx #<request
        ldy #>request
        jsr OSWORD
        lda request+1
@known: ldx #synonyms_end - synonyms - 2
@find:  cmp synonyms,x
        bne @other
        lda synonyms+1,x
@other: dex
        dex
        bpl @find
.endif
result: ldx #0
        tay
        rts

.ifdef FULL_EDITION

        .rodata

; The errors of ADFS and of file servers, each with the DFS's that means the same to a player.
synonyms:
        .byte $5C, FULL         ; Insufficient space
        .byte $98, FULL         ; Compaction required
        .byte $99, FULL         ; Map full
        .byte $B3, FULL         ; Dir full
        .byte $BD, READ_ONLY    ; Insufficient access
synonyms_end:

.endif
