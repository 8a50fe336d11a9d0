; The full edition's text, which takes the place of text.s, and its filled blocks.
;
; A letter is a list of columns, eight pixels high. Four columns are gathered for each byte of the
; screen, so a letter may be of any width, and no byte is read back or flickers.

.include "bbc/gfx/gfx.inc"

.export _gfx_at, _gfx_place, _gfx_char, _gfx_text, _gfx_text_from, _gfx_fill
.export put_character           ; for the tests, which read what is printed
.import _art_letters, _art_letter_starts, _text_pairs

SCREEN_COLUMNS = 80
ROW_BYTES      = SCREEN_COLUMNS * CELL_SIZE
LETTER_ROWS    = 8
LINE_PITCH     = 10
NEWLINE        = 10
CODE_LARGE     = 14
CODE_PAPER     = 16
SPACE          = ' '
FIRST_PAIR     = 128

letter       = ptr3
text         = ptr4
list         = ptr4
shifted_0    = ptr2             ; the gathered columns, as they give up their rows
shifted_1    = ptr2 + 1
shifted_2    = sreg
shifted_3    = sreg + 1
rows_left    = tmp1
band_lines   = tmp1
columns_left = tmp2

.zeropage

ink:            .res 1          ; four pixels of it
paper:          .res 1
large:          .res 1          ; &FF or 0
gathered:       .res 1          ; how many of `columns`

.bss

columns:        .res 4
margin:         .res 1
right_edge:     .res 1
pitch:          .res 1

; In the order of BLOCK in gfx.h.
.struct Block
        width   .byte
        left    .byte
        top     .byte
        height  .byte
        pattern .byte
.endstruct

block:          .tag Block
text_column:    .res 1
text_y:         .res 1

.code

; _gfx_at: move the text cursor to a cell of the 40 by 28 grid.
;   in:       A = row; the column on the C stack
;   clobbers: A, X, Y
_gfx_at:
        asl
        asl
        asl
        sta text_y
        jsr popa
        asl
        ldx #SCREEN_COLUMNS
        ldy #LETTER_ROWS
        bne set_margins         ; always

; _gfx_place: move the text cursor to any line, between two margins.
;   in:       A = y; the left and right margins, in bytes, on the C stack
;   clobbers: A, X, Y
_gfx_place:
        sta text_y
        jsr popa
        tax
        jsr popa
        ldy #LINE_PITCH
set_margins:
        sta margin
        stx right_edge
        sty pitch
        ldx #0
        stx large
set_column:
        sta text_column
forget_columns:
        lda #0
        sta gathered
.repeat 4, column
        sta columns + column
.endrepeat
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
:       jsr next_byte
        bne :-
        dex
        bne :-
        beq print_text          ; always

; next_byte: read from a text or a list, and step past the byte.
;   in:       text
;   out:      A, with the Z flag set for 0
;   clobbers: Y
next_byte:
        ldy #0
        lda (text),y
        inc text
        bne :+
        inc text + 1
:       tay
done:   rts

; _gfx_text: print a text.
;   in:       A, X = its address
;   clobbers: A, X, Y, cc65's scratch bytes
_gfx_text:
        sta text
        stx text + 1
print_text:
        jsr next_byte
        beq show_columns
        jsr unpack
        jmp print_text

; unpack: put a byte of text, which from 128 stands for two more.
;   in:       A = the byte
unpack:
        cmp #FIRST_PAIR
        bcs :+
        jmp put_character
:       asl
        tax
        lda _text_pairs + 1,x
        pha
        lda _text_pairs,x
        jsr unpack
        pla
        jmp unpack

; _gfx_char: print a character, or obey a code.
;   in:       A = the character
;   clobbers: A, X, Y, cc65's scratch bytes
_gfx_char:
        jsr put_character
        ; falls through

; show_columns: write the gathered columns, if there are any, with paper after them.
;   clobbers: A, X, Y, screen, scratch, rows_left, shifted_0 to shifted_3
show_columns:
        lda gathered
        beq done
        ldy text_column
        cpy right_edge
        bcs done
        lda text_y
        jsr locate
        and #<~7
        sta screen
        lda text_y
        and #7
        tay
.repeat 4, column
        lda columns + column
        sta .ident(.sprintf("shifted_%d", column))
.endrepeat
        lda #LETTER_ROWS
        sta rows_left
@row:   lda #0
.repeat 4, column
        asl .ident(.sprintf("shifted_%d", column))
        rol
.endrepeat
        tax
        lda paper
        eor ink
        and nibble_holes,x
        eor ink
        ldx large
@line:  sta (screen),y
        iny
        cpy #CELL_SIZE
        beq @next_cell
@again: inx
        beq @line
        dec rows_left
        bne @row
        rts
@next_cell:
        tay
        lda screen
        adc #<ROW_BYTES - 1     ; the carry is set
        sta screen
        lda screen + 1
        adc #>ROW_BYTES
        sta screen + 1
        tya
        ldy #0
        beq @again              ; always

; put_character: _gfx_char, but for the last few columns, which may stay gathered.
put_character:
        cmp #SPACE
        beq put_space
        bcs put_letter
        pha
        lda gathered
        beq :+
        jsr finish_byte
:       pla
        cmp #NEWLINE
        beq fill_line
        cmp #NEWLINE + 1
        beq next_line
        cmp #CODE_LARGE
        beq enlarge
        cmp #CODE_PAPER
        and #3
        tax
        lda colour_bytes,x
        bcs :+
        sta ink
        rts
:       sta paper
        rts

enlarge:
        lda #$FF
        sta large
        rts

fill_line:
        lda right_edge
        sec
        sbc text_column
        beq next_line
        bcc next_line
        sta block + Block::width
        lda text_column
        sta block + Block::left
        lda text_y
        sta block + Block::top
        lda large
        and #LETTER_ROWS
        adc #LETTER_ROWS - 1    ; the carry is set
        sta block + Block::height
        lda paper
        sta block + Block::pattern
        jsr fill_block
next_line:
        lda text_y
        clc
        adc pitch
        sta text_y
        lda margin
        jmp set_column

put_space:
        jsr put_gap
        jsr put_gap
        jmp put_gap

; put_letter: gather a letter's columns, and a gap. The blank one that pads some is left out.
;   in:       A = the character
put_letter:
        tax
        lda _art_letter_starts + 1 - SPACE,x
        sec
        sbc _art_letter_starts - SPACE,x
        beq put_gap
        asl
        sta columns_left
        lda _art_letter_starts - SPACE,x
        ldx #>_art_letters
        asl
        bcc :+
        inx
        clc
:       adc #<_art_letters
        bcc :+
        inx
:       sta letter
        stx letter + 1
@next:  ldy #0
        lda (letter),y
        beq put_gap
        jsr put_column
        inc letter
        bne :+
        inc letter + 1
:       dec columns_left
        bne @next
put_gap:
        lda #0
        ; falls through

; put_column: gather a column, or two of it if the text is large.
;   in:       A = its pixels, with the top one in bit 7
put_column:
        bit large
        bpl :+
        pha
        jsr :+
        pla
:       ldx gathered
        sta columns,x
        inc gathered
        cpx #3
        beq finish_byte
        rts

finish_byte:
        jsr show_columns
        inc text_column
        jmp forget_columns

; _gfx_fill: fill each block of a list.
;   in:       A, X = its address
;   clobbers: A, X, Y, cc65's scratch bytes
_gfx_fill:
        sta list
        stx list + 1
@block: ldx #0
        jsr next_byte
        beq filled
@copy:  sta block,x
        inx
        cpx #.sizeof(Block)
        beq @fill
        jsr next_byte
        jmp @copy
@fill:  jsr fill_block
        beq @block              ; always

; fill_block: fill `block` in bands, each as much of a row of cells as it covers.
;   out:      the Z flag set
;   clobbers: A, X, Y, screen, scratch, band_lines, block
fill_block:
        lda block + Block::top
        ldy block + Block::left
        jsr locate
        ldx #0
@count: inx
        inc block + Block::top
        dec block + Block::height
        beq @band
        lda block + Block::top
        and #CELL_SIZE - 1
        bne @count
@band:  dex
        stx band_lines          ; less one
        ldx block + Block::width
@cell:  ldy band_lines
        lda block + Block::pattern
@byte:  sta (screen),y
        dey
        bpl @byte
        lda screen
        clc
        adc #CELL_SIZE
        sta screen
        bcc :+
        inc screen + 1
:       dex
        bne @cell
        lda block + Block::height
        bne fill_block
filled: rts
