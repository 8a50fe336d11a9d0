; The first joystick, as the cursor keys and RETURN. Only the full edition has it.
;
; An empty analogue port gives readings that wander, so nothing counts until fire has been pressed.

        .include "bbc/mos.inc"
        .include "bbc/memory.inc"

        .export joystick_read

BUTTONS    = 0                  ; for OSBYTE_READ_ADC
FIRST_FIRE = 1

; Inputs, as in play/input.h.
KEY_RETURN = CR
KEY_LEFT   = $88
KEY_RIGHT  = $89
KEY_DOWN   = $8A
KEY_UP     = $8B

; In frames.
FIRST_REPEAT = 20
NEXT_REPEAT  = 7

        .bss

released:       .res 1          ; 0 while fire may still be down from the last program
held:           .res 1          ; the key that the stick is giving, or 0
given_at:       .res 1          ; the frame counter when it was last given
delay:          .res 1

        .rodata

; By channel: the key for a reading near each end of the scale.
low_keys:       .byte KEY_RIGHT, KEY_DOWN
high_keys:      .byte KEY_LEFT, KEY_UP

        .code

; joystick_read: take a key from the joystick. A direction repeats, and fire does not.
;   out:      X = the key, or C set if there is none
;   clobbers: A, Y
.proc joystick_read
        lda #OSBYTE_READ_ADC
        ldx #BUTTONS
        jsr OSBYTE
        txa
        and #FIRST_FIRE
        beq @stick
        lda released
        beq none
        dec released
        ldx JOYSTICK_AWAKE
        sta JOYSTICK_AWAKE
        beq none
        ldx #KEY_RETURN
        clc
        rts

@stick: lda #1
        sta released
        lda JOYSTICK_AWAKE
        beq none
        ldx #1
        jsr read_axis
        bne @read
        ldx #2
        jsr read_axis
@read:  cmp held
        beq repeat
        sta held
        tax
        beq none
        jsr read_frames
        lda #FIRST_REPEAT
        bne give

repeat: tax
        beq none
        jsr read_frames
        txa
        eor #$FF                ; the counter runs down
        sec
        adc given_at
        cmp delay
        bcc none
        lda #NEXT_REPEAT
give:   sta delay
        stx given_at
        ldx held
        clc
        rts

none:   sec
        rts
.endproc

; read_axis: see whether the stick is more than half way out.
;   in:       X = the channel, 1 or 2
;   out:      A = the key for that way, or 0 with Z set
;   clobbers: X, Y
.proc read_axis
        txa
        pha
        lda #OSBYTE_READ_ADC
        jsr OSBYTE
        pla
        tax
        cpy #$40
        bcc @low
        cpy #$C0
        bcs @high
        lda #0
        rts
@low:   lda low_keys-1,x
        rts
@high:  lda high_keys-1,x
        rts
.endproc

; read_frames: read the clock that the vertical sync drives.
;   out:      X
;   clobbers: A, Y
.proc read_frames
        lda #OSBYTE_FRAME_COUNTER
        ldx #0
        ldy #$FF
        jmp OSBYTE
.endproc
