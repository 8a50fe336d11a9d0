; The keyboard, through the MOS. See keys.h and screen/machine.h.

        .include "bbc/mos.inc"
        .include "bbc/memory.inc"

        .export _key_poll, _key_wait, _key_flush, _machine_interrupted
        .export key_idle

KEY_RETURN = 13

timing = HANDOVER               ; the four bytes of handover->timing

        .code

; key_wait: wait for a key.
;   out:      A = the key, X = 0
;   clobbers: Y
.proc _key_wait
        jsr _key_poll
        beq _key_wait
        rts
.endproc

; key_poll: take a key if one is waiting. Its moment goes into the seed: idle calls count in the
; first two bytes, and each key turns the four by one place.
;   out:      A = the key, or 0 with Z set; X = 0
;   clobbers: Y
_key_poll:
        jsr read_key
.ifdef FULL_EDITION
        .import joystick_read
        bcc @taken
        jsr joystick_read
.endif
        bcs key_idle
@taken: txa
        pha
        lda timing
        ldx #3
@turn:  ldy timing,x
        sta timing,x
        tya
        dex
        bne @turn
        sta timing
        pla
        rts
key_idle:
        inc timing
        bne no_key
        inc timing+1
no_key: lda #0
        tax
        rts

; machine_interrupted: throw away a key if one is waiting. RETURN does not count, since the one
; that made the move may still be down, and repeating.
;   out:      A = whether one was, X = 0
;   clobbers: Y
.proc _machine_interrupted
        jsr read_key
        bcs no_key
        cpx #KEY_RETURN
        beq no_key
        ldx #0
        lda #1
        rts
.endproc

; read_key: take a key without waiting.
;   out:      X = the key, or C set if there is none
;   clobbers: A, Y
.proc read_key
        lda #OSBYTE_READ_KEY
        ldx #0
        ldy #0
        jmp OSBYTE
.endproc

; key_flush: empty the keyboard buffer.
;   clobbers: A, X, Y
.proc _key_flush
        lda #OSBYTE_FLUSH
        ldx #KEYBOARD_BUFFER
        jmp OSBYTE
.endproc
