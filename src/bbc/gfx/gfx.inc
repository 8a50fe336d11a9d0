; What the parts of the sprite engine share. screen/gfx.h says what each _gfx routine does, and
; screen/art.h gives the art's formats.
;
; cc65 passes the last argument in A (a pointer's high byte in X), and the others on its stack.

.include "zeropage.inc"
.include "bbc/memory.inc"
.include "bbc/mos.inc"

; A buffer is 7 columns of 24 bytes, one column after another, so that X can be a line number.
LINES       = 24
COLUMNS     = 7
BUFFER_SIZE = LINES * COLUMNS

PHASES    = 4                   ; pixels in a byte
CELL_SIZE = 8                   ; on screen, the distance from a byte to the one on its right
PEN_FLIP  = $80

; No C runs while we do, so cc65's scratch bytes are ours.
screen     = ptr1
first_line = tmp1               ; the lines of the window to be copied
end_line   = tmp2               ; the line after them
scratch    = tmp3

.globalzp window_column         ; in bytes from the left of the screen
.globalzp window_phase          ; the pixel within that byte
.globalzp window_y
.globalzp sprite_offset         ; the phase that gfx_window last set

.global front, back, piece
.global colour_bytes, nibble_holes
.global locate, locate_line, wait_for_sync, each_line, line_done, all_lines, grab_lines, blit_lines
.global popa, popax
