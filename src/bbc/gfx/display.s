; The screen as a whole: clearing it, and hiding it with the palette.

.include "bbc/gfx/gfx.inc"

.export _gfx_clear_screen, _gfx_blank, _gfx_unblank

; Longer than the slowest hand-over takes, which a test checks.
.ifdef FULL_EDITION
BLANK_FRAMES = 28
.else
BLANK_FRAMES = 11
.endif

; The video ULA takes a physical colour with its bits inverted.
ULA_BLACK = 7
ULA_RED   = 6
ULA_BLUE  = 3
ULA_WHITE = 0

.zeropage

blanked_at:     .res 1

.rodata

; In MODE 1, bits 3 and 1 of an entry's number are the pixel. The other two are its neighbours'.
palette:
        .byte $00 | ULA_BLACK, $10 | ULA_BLACK, $20 | ULA_RED,   $30 | ULA_RED
        .byte $40 | ULA_BLACK, $50 | ULA_BLACK, $60 | ULA_RED,   $70 | ULA_RED
        .byte $80 | ULA_BLUE,  $90 | ULA_BLUE,  $A0 | ULA_WHITE, $B0 | ULA_WHITE
        .byte $C0 | ULA_BLUE,  $D0 | ULA_BLUE,  $E0 | ULA_WHITE, $F0 | ULA_WHITE

.code

; _gfx_clear_screen: make all of screen memory black.
;   clobbers: A, Y, screen
_gfx_clear_screen:
        lda #>SCREEN
        sta screen + 1
        lda #0
        sta screen
        tay
:       sta (screen),y
        iny
        bne :-
        inc screen + 1
        bpl :-
        .assert SCREEN_END = $8000, error, "the loop ends when the address turns negative"
        rts

; _gfx_blank: turn every colour black, and note the time.
;   clobbers: A, X, Y
_gfx_blank:
        ldy #ULA_BLACK
        jsr set_palette
        jsr read_frame_counter
        stx blanked_at
        rts

; _gfx_unblank: wait until BLANK_FRAMES after _gfx_blank, and set the palette between two frames.
;   clobbers: A, X, Y
_gfx_unblank:
        lda #OSBYTE_WAIT_FOR_SYNC
        jsr OSBYTE
        jsr read_frame_counter
        stx scratch
        lda blanked_at
        sec
        sbc scratch
        cmp #BLANK_FRAMES
        bcc _gfx_unblank
        ldy #0
        ; falls through

; set_palette: write all 16 entries.
;   in:       Y = 0 for the game's colours, or ULA_BLACK
;   clobbers: A, X
set_palette:
        ldx #15
:       tya
        ora palette,x
        sta ULA_PALETTE
        dex
        bpl :-
        rts

; read_frame_counter: read the clock that the vertical sync drives.
;   out:      X
;   clobbers: A, Y
read_frame_counter:
        lda #OSBYTE_FRAME_COUNTER
        ldx #0
        ldy #$FF
        jmp OSBYTE
