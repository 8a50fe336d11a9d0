; Gliding: moving the window, and the background with it. piece.s lays the piece over that.
;
; What comes into the window was never under the piece, so it is read from the screen, with the
; piece still there. At phase 0 the window has only six columns.

.include "bbc/gfx/gfx.inc"

.export _gfx_keep, _gfx_step
.import show_piece, slide_and_show, after_slide, after_aligned_slide

NORTH = 0
WEST  = 2
EAST  = 3

; How many bytes each turn of a vertical slide moves.
.ifdef FULL_EDITION
STRIPS = COLUMNS
.else
STRIPS = 1
.endif
STRIP_SIZE = BUFFER_SIZE / STRIPS

.code

; _gfx_keep: take the front buffer as the background.
;   clobbers: A, X
_gfx_keep:
        ldx #BUFFER_SIZE
:       lda front - 1,x
        sta back - 1,x
        dex
        bne :-
        rts

; _gfx_step: move the piece by a pixel, and show it in the next frame.
;   in:       A = the direction
;   clobbers: A, X, Y, cc65's scratch bytes
_gfx_step:
        ldx window_phase
        cmp #WEST
        bcc vertically
        beq west
        cmp #EAST
        bne stay

        inx
        stx window_phase
        cpx #1
        beq @widen
        cpx #4
        bne stay
        inc window_column
        lda #0
        sta window_phase
        lda #<slide_east_line
        ldx #>slide_east_line
        jmp slide_and_show
@widen: lda #<widen_line
        ldx #>widen_line
        jmp slide_and_show

west:   dec window_phase
        bmi :+
stay:   jmp show_piece
:       dec window_column
        lda #3
        sta window_phase
        lda #<slide_west_line
        ldx #>slide_west_line
        jmp slide_and_show

; A byte that slides into the next column lands on the line that is then grabbed.
vertically:
        .assert NORTH = 0, error, "the carry tells north from south"
        lsr
        bcs @south
        dec window_y
        ldx #STRIP_SIZE - 1
:
.repeat STRIPS, strip
        lda back + strip * STRIP_SIZE - 1,x
        sta back + strip * STRIP_SIZE,x
.endrepeat
        dex
        bne :-
        beq @grab               ; always

@south: inc window_y
        ldx #0
:
.repeat STRIPS, strip
        lda back + strip * STRIP_SIZE + 1,x
        sta back + strip * STRIP_SIZE,x
.endrepeat
        inx
        cpx #STRIP_SIZE - 1
        bne :-
        ldx #LINES - 1

@grab:  jsr locate_line
        ldy #0
        clc
:       lda (screen),y
        sta back,x
        tya
        adc #CELL_SIZE
        tay
        txa
        adc #LINES
        tax
        cpy #COLUMNS * CELL_SIZE
        bcc :-
        jmp show_piece

; The code for each line, as each_line runs it, when a step changes the window's columns.

slide_east_line:
.repeat COLUMNS - 1, column
        lda back + (column + 1) * LINES,x
        sta back + column * LINES,x
.endrepeat
        jmp after_aligned_slide

widen_line:
        ldy #(COLUMNS - 1) * CELL_SIZE
        lda (screen),y
        sta back + (COLUMNS - 1) * LINES,x
        jmp after_slide

slide_west_line:
.repeat COLUMNS - 1, done
        lda back + (COLUMNS - 2 - done) * LINES,x
        sta back + (COLUMNS - 1 - done) * LINES,x
.endrepeat
        ldy #0
        lda (screen),y
        sta back,x
        jmp after_slide
