; Text, straight onto the screen. A character fills two cells that lie side by side in memory.

.include "bbc/gfx/gfx.inc"

.export _gfx_at, _gfx_char, _gfx_text, _gfx_text_from
.import _art_font

TEXT_COLUMNS = 40
GLYPH_ROWS   = 6
NEWLINE      = 10
CODE_PAPER   = 16
SPACE        = ' '

right_cell = ptr2
glyph      = ptr3
text       = ptr4

.zeropage

margin:         .res 1
text_column:    .res 1
text_row:       .res 1
ink:            .res 1          ; four pixels of it
paper:          .res 1

.code

; _gfx_at: move the text cursor, and the margin with it.
;   in:       A = row; the column on the C stack
;   clobbers: A, Y
_gfx_at:
        sta text_row
        jsr popa
        sta margin
        sta text_column
        rts

; _gfx_text_from: print one text of a list.
;   in:       A = its number; the list's address on the C stack
;   clobbers: A, X, Y, cc65's scratch bytes
_gfx_text_from:
        pha
        jsr popax
        sta text
        stx text + 1
        pla
        tax
        beq print_text
:       jsr next_character
        bne :-
        dex
        bne :-
        beq print_text          ; always

; _gfx_text: print a text.
;   in:       A, X = its address
;   clobbers: A, X, Y, cc65's scratch bytes
_gfx_text:
        sta text
        stx text + 1
print_text:
        jsr next_character
        beq done
        jsr _gfx_char
        jmp print_text

; next_character: read a character and step past it.
;   in:       text
;   out:      A, with the Z flag set at the end of a text
;   clobbers: Y
next_character:
        ldy #0
        lda (text),y
        inc text
        bne :+
        inc text + 1
:       tay
done:   rts

; _gfx_char: print a character, or obey a code.
;   in:       A = the character
;   clobbers: A, X, Y, screen, scratch, right_cell, glyph
_gfx_char:
        cmp #SPACE
        bcs print_glyph
        cmp #NEWLINE
        beq fill_row
        cmp #NEWLINE + 1
        beq next_row
        cmp #CODE_PAPER
        and #3
        tax
        lda colour_bytes,x
        bcs :+
        sta ink
        rts
:       sta paper
        rts

fill_cells:
        jsr take_cells
        lda paper
        ldy #CELL_SIZE - 1
:       sta (screen),y
        sta (right_cell),y
        dey
        bpl :-
fill_row:
        lda text_column
        cmp #TEXT_COLUMNS
        bcc fill_cells
next_row:
        lda margin
        sta text_column
        inc text_row
        rts

; print_glyph: print a character as a capital, writing each byte once so that nothing flickers.
;   in:       A = the character
;   clobbers: A, X, Y, screen, scratch, right_cell, glyph
print_glyph:
        cmp #'a'
        bcc :+
        sbc #'a' - 'A'
:       sec
        sbc #SPACE
        sta scratch
        asl
        adc scratch
        asl                     ; times GLYPH_ROWS
        ldx #>(_art_font - 1)   ; less one, since its first row goes on the second line
        bcc :+
        inx
        clc
:       adc #<(_art_font - 1)
        bcc :+
        inx
:       sta glyph
        stx glyph + 1
        jsr take_cells

        ldy #GLYPH_ROWS + 1
        jsr blank_line
:       lda (glyph),y
        lsr
        lsr
        lsr
        lsr
        jsr colour_nibble
        sta (screen),y
        lda (glyph),y
        and #$0F
        jsr colour_nibble
        sta (right_cell),y
        dey
        bne :-
blank_line:
        lda paper
        sta (screen),y
        sta (right_cell),y
        dey
        rts

; colour_nibble: turn four pixels of a glyph into a screen byte.
;   in:       A = the nibble
;   out:      A
;   clobbers: X
colour_nibble:
        tax
        lda paper
        eor ink
        and nibble_holes,x
        eor ink
        rts

; take_cells: find the text cursor's two cells, and move it on.
;   out:      screen, right_cell
;   clobbers: A, Y, scratch
take_cells:
        lda text_column
        inc text_column
        asl
        tay
        lda text_row
        asl
        asl
        asl
        jsr locate
        ora #CELL_SIZE
        sta right_cell
        lda screen + 1
        sta right_cell + 1
        rts
