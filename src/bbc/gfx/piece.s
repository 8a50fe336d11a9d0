; The gliding piece: shifting it to an offset, and laying it over the background.
;
; The full edition shifts it once, and keeps an image and a mask for each offset. A frame is then
; so quick that it is made on the screen itself. The 32K edition has no room for those: it shifts
; the piece afresh in each frame, into the front buffer, and blits that.

.include "bbc/gfx/gfx.inc"

.export _gfx_lift, show_piece, slide_and_show, after_slide, after_aligned_slide
.import _gfx_show

OPCODE_ASL = $0A
OPCODE_LSR = $4A

.rodata

; For each offset, the bits of a shifted byte that did not come from its neighbour.
own_masks:  .byte $FF, $77, $33, $11

; For offset n, `shifter` is the nine bytes that start n into this.
shifters:
        asl
        asl
        asl
        asl
        sta scratch
        lda piece - 1,y
SHIFTER_SIZE = * - shifters
        lsr
        lsr
        lsr

; Patches `shift_byte` for the offset in X. It clobbers A, X and Y.
.macro choose_offset
        lda own_masks,x
        sta own_pixels
        ldy #0
:       lda shifters,x
        sta shifter,y
        inx
        iny
        cpy #SHIFTER_SIZE
        bne :-
.endmacro

; A = byte Y - 1 of the shifted piece.
.macro shift_byte
        lda piece - 1 - LINES,y
shifter:
        .res SHIFTER_SIZE       ; scratch = the byte on the left, shifted; A = this one, shifted
        eor scratch
own_pixels = * + 1
        and #0
        eor scratch
.endmacro

; Turns a byte of the piece, in A, into its mask. The outline sets the side's bit in every pixel that
; the piece covers, so only the other bit need be cleared.
.macro make_mask
outliner:
        .res 4                  ; shifts the outline into the other nibble
        eor #$FF
.endmacro

.code

; _gfx_lift: take the front buffer as the piece.
;   in:       A = its side
;   clobbers: A, X, Y, cc65's scratch bytes
; Each of its pixels has its side's bit set, so that nibble is its outline: the low one for Red,
; and the high one for Blue.
_gfx_lift:
        lsr
        lda #OPCODE_ASL
        bcc :+
        lda #OPCODE_LSR
:       ldx #3
:       sta outliner,x
        dex
        bpl :-
        ldx #BUFFER_SIZE
:       lda front - 1,x
        sta piece - 1,x
        dex
        bne :-

.ifndef FULL_EDITION

        rts

after_slide         = line_done
after_aligned_slide = line_done

; slide_and_show: slide the background, and then show_piece.
;   in:       A, X = the code that slides a line
; show_piece: show the piece over the background, in the next frame.
;   clobbers: A, X, Y, cc65's scratch bytes
slide_and_show:
        jsr all_lines
        jsr each_line
show_piece:
        ldx window_phase
        choose_offset
        ldy #BUFFER_SIZE
compose:
        shift_byte
        beq see_through
        sta scratch
        make_mask
        and back - 1,y
        ora scratch
composed:
        sta front - 1,y
        dey
        bne compose
        jmp _gfx_show

see_through:
        lda back - 1,y
        jmp composed

.else

; Where the operands are in lay_byte.
MASK_OPERAND  = 4
IMAGE_OPERAND = 7
LAY_SIZE      = 13

; Each points a byte before its buffer. The image at offset 0 is the piece itself.
image  = ptr2
mask   = ptr3
offset = tmp4

        lda #PHASES - 1
        sta offset
next_offset:
        ldx offset
        jsr find_image
        choose_offset
        ldy #BUFFER_SIZE
prepare_byte:
        shift_byte
        sta (image),y
        make_mask
        sta (mask),y
        dey
        bne prepare_byte
        dec offset
        bpl next_offset
        rts

; find_image: point at an offset's buffers.
;   in:       X = the offset
;   out:      image, mask; carry clear
;   clobbers: A
find_image:
        clc
        lda images_low,x
        sta image
        adc #BUFFER_SIZE
        sta mask
        lda images_high,x
        sta image + 1
        adc #0
        sta mask + 1
        rts

; show_piece: show the piece over the background, in the next frame.
; slide_and_show: the same, sliding each line of the background just before it is used.
;   in:       for slide_and_show, A, X = the code that slides a line
;   clobbers: A, X, Y, cc65's scratch bytes
; It makes a line in twice the time that the beam takes, and so ends 3,000 cycles ahead of it.
show_piece:
        lda #<lay_line
        ldx #>lay_line
        ldy window_phase
        bne slide_and_show
        lda #<lay_aligned_line
        ldx #>lay_aligned_line
slide_and_show:
        sta ptr4
        stx ptr4 + 1
        ldx window_phase
        cpx laid_phase
        beq @aimed
        stx laid_phase
        jsr aim
@aimed: jsr wait_for_sync
        jsr all_lines
        lda ptr4
        ldx ptr4 + 1
        jmp each_line

; aim: patch lay_line for an offset.
;   in:       X = the offset
;   clobbers: A, X, Y
aim:    ldy images_high,x
        lda images_low,x
        ldx #(COLUMNS - 1) * LAY_SIZE
        sec                     ; which makes up the byte that the table is short
        adc #0
        bcc @column
@carry: iny
@column:
        sta image
        sta lay_line + IMAGE_OPERAND,x
        clc
        adc #BUFFER_SIZE
        sta lay_line + MASK_OPERAND,x
        tya
        sta lay_line + IMAGE_OPERAND + 1,x
        adc #0
        sta lay_line + MASK_OPERAND + 1,x
        txa
        sbc #LAY_SIZE - 1       ; the carry is clear
        bcc @done
        tax
        lda image
        adc #LINES - 1          ; and now it is set
        bcc @column
        bcs @carry
@done:  rts

.macro lay_byte column
        lda back + (column) * LINES,x
        and piece + BUFFER_SIZE + (column) * LINES,x
        ora piece + (column) * LINES,x
        ldy #(column) * CELL_SIZE
        sta (screen),y
.endmacro

after_slide:
lay_line:
        lay_byte COLUMNS - 1
        .assert * - lay_line = LAY_SIZE, error, "aim patches by this size"
after_aligned_slide:
lay_aligned_line:
.repeat COLUMNS - 1, done
        lay_byte COLUMNS - 2 - done
.endrepeat
        jmp line_done

laid_phase:
        .byte 0                 ; the offset for which lay_line is patched

images_low:
.repeat PHASES, phase
        .byte <(piece - 1 + phase * 2 * BUFFER_SIZE)
.endrepeat
images_high:
.repeat PHASES, phase
        .byte >(piece - 1 + phase * 2 * BUFFER_SIZE)
.endrepeat

.endif
