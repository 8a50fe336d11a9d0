; Sound, through the MOS's queues. See screen/machine.h.

        .include "bbc/mos.inc"

        .export _machine_sound, _machine_toggle_mute
        .export sound_note

NOISE = 0
FLUSH = $10                     ; added to a channel: drop what it is playing
END   = $FF

        .bss

; The block that OSWORD takes: four words, whose high bytes stay 0.
block:
channel:        .res 2
envelope:       .res 2
pitch:          .res 2
duration:       .res 2

        .rodata

starts: .byte move - notes, battle - notes, victory - notes     ; by Sound
.ifdef FULL_EDITION
        .byte strike - notes
.endif

; Channel, pitch, and duration in twentieths of a second.
notes:
move:   .byte FLUSH + 1, 101, 1, END
battle: .byte FLUSH + NOISE, 6, 10
.ifndef FULL_EDITION            ; whose frames have time for only one note
        .byte FLUSH + 1, 5, 2
.endif
        .byte END
victory:
        .byte FLUSH + 2, 81, 3
        .byte 2, 101, 3
        .byte 2, 117, 3
        .byte 2, 129, 12, END
.ifdef FULL_EDITION
strike: .byte FLUSH + 1, 197, 1, END
.endif

        .code

; machine_sound: queue the notes of an effect. It is given no piece, so it cannot give one away.
;   in:       A = the Sound
;   clobbers: A, X, Y
.proc _machine_sound
        tay
        lda starts,y
@note:  tay
        ldx notes,y
        bmi @done
        pha
        lda notes+1,y
        pha
        lda notes+2,y
        tay
        pla
        jsr sound_note
        pla
        clc
        adc #3
        bne @note
@done:  rts
.endproc

; sound_note: queue one note, with the envelope that boot.s defined for its kind of channel.
;   in:       X = channel, A = pitch, Y = duration
;   clobbers: A, X, Y
.proc sound_note
        stx channel
        sta pitch
        sty duration
        txa
        ldx #1
        and #3
        bne @tone
        inx
@tone:  stx envelope
        lda #OSWORD_SOUND
        ldx #<block
        ldy #>block
        jmp OSWORD
.endproc

; machine_toggle_mute: switch all sound off, or on again. The MOS keeps the setting, so it lasts
; from one program to the next.
;   out:      A = whether sound is now off, X = 0
;   clobbers: Y
.proc _machine_toggle_mute
        lda #OSBYTE_SOUND_OFF
        ldx #1
        ldy #1
        jsr OSBYTE
        txa
        ldx #0
        eor #1
        rts
.endproc
