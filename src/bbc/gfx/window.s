; The window, its buffers, and the only routines that know how the screen is swizzled.

.include "bbc/gfx/gfx.inc"

.export _gfx_window, _gfx_clear, _gfx_grab, _gfx_blit, _gfx_show

NEXT_ROW = 640 - 7              ; on screen, from the last line of a row to the first of the next

row_end = scratch               ; for each_line: the line after the last in this row of the screen

.zeropage

window_column:  .res 1
window_phase:   .res 1
window_y:       .res 1
sprite_offset:  .res 1

.segment "SCRATCH"

back:   .res BUFFER_SIZE
front:  .res BUFFER_SIZE
        .res LINES              ; clear: what lies to the left of the piece
.ifdef FULL_EDITION
piece:  .res PHASES * 2 * BUFFER_SIZE ; for each offset, its image and then its mask
.else
piece:  .res BUFFER_SIZE
.endif

.rodata

; Four pixels of each colour.
colour_bytes:
        .byte $00, $0F, $F0, $FF

; For four pixels of art, the bits of a screen byte that they leave alone.
nibble_holes:
.repeat 16, nibble
        .byte $FF - nibble * $11
.endrepeat

.code

; _gfx_window: place the window.
;   in:       A = y; x on the C stack
;   clobbers: A, X, Y
_gfx_window:
        sta window_y
        jsr popax
        tay
        and #3
        sta window_phase
        sta sprite_offset
        txa
        lsr
        tya
        ror
        lsr
        sta window_column
        rts

; _gfx_clear: make the front buffer black, and with it the piece's margin.
;   clobbers: A, X
_gfx_clear:
        HALF = (BUFFER_SIZE + LINES) / 2
        lda #0
        ldx #HALF
:       sta front - 1,x
        sta front - 1 + HALF,x
        dex
        bne :-
        rts

; locate_line: find the start of a line of the window.
;   in:       X = the line
;   out:      as for locate
;   clobbers: Y, scratch
locate_line:
        txa
        clc
        adc window_y
        ldy window_column
        ; falls through

; locate: find a byte on the screen.
;   in:       A = its line, Y = its column in bytes
;   out:      screen = its address, with the low byte also in A
;   clobbers: scratch
; That is SCREEN + (row * 80 + column) * 8 + line % 8, and 80 is 5 * 16.
locate:
        pha
        lsr
        lsr
        lsr
        sta scratch
        asl
        asl
        adc scratch
        sta scratch             ; row * 5
        tya
        asl
        asl
        asl
        asl
        sta screen
        tya
        lsr
        lsr
        lsr
        lsr
        clc
        adc scratch
        lsr
        ror screen
        adc #>SCREEN
        sta screen + 1
        pla
        and #7
        ora screen
        sta screen
        rts

; all_lines: choose the whole window for each_line.
;   out:      first_line, end_line
;   clobbers: Y
all_lines:
        ldy #0
        sty first_line
        ldy #LINES
        sty end_line
        rts

; wait_for_sync: wait for the vertical sync. Every picture that is shown starts here.
;   clobbers: A, X, Y
wait_for_sync:
        lda #OSBYTE_WAIT_FOR_SYNC
        jmp OSBYTE

; _gfx_grab: copy the window to the front buffer.
; grab_lines: the same, from first_line up to end_line.
;   clobbers: A, X, Y, screen, scratch
_gfx_grab:
        jsr all_lines
grab_lines:
        lda #<grab_line
        ldx #>grab_line
        bne each_line           ; always

; _gfx_show: wait for the vertical sync, then blit.
;   clobbers: A, X, Y, screen, scratch
; The top line is scanned 48 lines, or 6,144 cycles, after the sync, and a blit takes half of that.
_gfx_show:
        jsr wait_for_sync
        ; falls through

; _gfx_blit: copy the front buffer to the window.
; blit_lines: the same, from first_line up to end_line.
;   clobbers: A, X, Y, screen, scratch
_gfx_blit:
        jsr all_lines
blit_lines:
        lda #<blit_line
        ldx #>blit_line
        ldy window_phase
        bne each_line
        lda #<blit_aligned_line
        ldx #>blit_aligned_line
        ; falls through

; each_line: run a piece of code for each line of the window from first_line up to end_line.
;   in:       A, X = the code's address
;   clobbers: A, X, Y, screen, scratch
; The code gets the line in X and its address in `screen`. It must keep X and `scratch`, and end by
; jumping to line_done.
each_line:
        sta line_code + 1
        stx line_code + 2
        ldx first_line
        jsr locate_line
        and #7
        eor #7
        sec
        adc first_line
new_row:
        cmp end_line
        bcc :+
        lda end_line
:       sta row_end
line_code:
        jmp $FFFF

grab_line:
.repeat COLUMNS, column
        ldy #column * CELL_SIZE
        lda (screen),y
        sta front + column * LINES,x
.endrepeat
        jmp line_done

.macro blit_byte column
        ldy #(column) * CELL_SIZE
        lda front + (column) * LINES,x
        sta (screen),y
.endmacro

blit_line:
        blit_byte COLUMNS - 1
blit_aligned_line:
.repeat COLUMNS - 1, column
        blit_byte column
.endrepeat

line_done:
        inc screen
        inx
        cpx row_end
        bne line_code
        cpx end_line
        beq :+
        dec screen              ; which undoes any carry that was lost
        lda screen
        adc #<NEXT_ROW          ; the carry is clear, from cpx
        sta screen
        lda screen + 1
        adc #>NEXT_ROW
        sta screen + 1
        txa
        adc #CELL_SIZE
        jmp new_row
:       rts
