; The start of every program. It runs in the screen, where it was loaded, so it costs no memory.
;
; A program may define prepare() for work that it does once, such as dealing a game.
; That, and all that only it needs, also runs here. It must not draw.

        .include "bbc/mos.inc"
        .include "bbc/memory.inc"
        .include "bbc/econet/nfs.inc"
        .include "zeropage.inc"

        .export _handover := HANDOVER
        .export __LOAD_ADDRESS__ : absolute = PROGRAM_ENTRY - __START_FILEOFFS__
        .export __STARTUP__ : absolute = 1      ; cc65 asks for this wherever there is a main
        .import _main, _prepare, disc_error
        .import __BSS_RUN__, __BSS_SIZE__, __START_FILEOFFS__

.ifdef FULL_EDITION
        .import __KEPT_START__, __MAIN_START__
        .export _resumed := __KEPT_START__, _sheet := __KEPT_START__
        .export _easy := _sheet + 78    ; its `memory`, in a layout that is frozen (play/save.h)
        .assert __KEPT_START__ = FULL_EDITION_FLOOR, lderror, "full.cfg and memory.inc disagree"
        .assert __LOAD_ADDRESS__ >= __MAIN_START__, lderror, "the file would load over `resumed`"
.else
        .import __USES_ECONET__
        .export _resumed := SCREEN_END - 256
.endif

ZERO_PAGE_END  = $90
MODE_1_CONTROL = $D8
BLACK          = 7              ; the palette holds colours inverted
SYNC_ROW       = 33             ; centres 28 rows

; An entry in `areas`, for a memory area of the linker map.
.macro area name
        .import .ident(.sprintf("__%s_FILEOFFS__", name))
        .import .ident(.sprintf("__%s_START__", name)), .ident(.sprintf("__%s_LAST__", name))
        .word __LOAD_ADDRESS__ + .ident(.sprintf("__%s_FILEOFFS__", name))
        .word .ident(.sprintf("__%s_START__", name))
        .word .ident(.sprintf("__%s_LAST__", name)) - .ident(.sprintf("__%s_START__", name))
.endmacro

; These overlay the C runtime's zero page, which is cleared afterwards.
source = $00
target = $02
length = $04

        .segment "START"

; start: the entry from *RUN or disc_chain.
.proc start
        ldx #$FF
        txs
.ifdef FULL_EDITION
        lda BANK_NUMBER
        select_bank
.else
        lda #<__USES_ECONET__
        bne @screen
        jsr silence_network
.endif
@screen:
        jsr set_up_screen
        jsr move_down
        jsr clear_variables

        lda #<C_STACK_END
        sta sp
        lda #>C_STACK_END
        sta sp+1
        lda #<disc_error
        sta BRKV
        lda #>disc_error
        sta BRKV+1

        jsr _prepare

        lda #OSBYTE_FLUSH       ; keys typed during loading were meant for another screen
        ldx #KEYBOARD_BUFFER
        jsr OSBYTE
        jmp finish
.endproc

        .assert start = PROGRAM_ENTRY, lderror, "the linker map and memory.inc disagree"

.ifndef FULL_EDITION

; silence_network: take the NMI from the network ROM, if there is one.
;   clobbers: A, X, Y
; We are about to overwrite its private pages. It would read them as receive blocks, and might
; store a passing packet anywhere. The disc system borrows the NMI from us just as well.
.proc silence_network
        lda #OSBYTE_SERVICE
        ldx #SERVICE_CLAIM_NMI
        ldy #NO_NMI_OWNER
        jsr OSBYTE
        cpy #NO_NMI_OWNER
        beq @done
        sty NMI_OWNER
        cpy #OLD_NFS_OWNER
        bne @done

        ; That ROM wakes after every use of the disc, whoever owns the NMI. It keeps three bytes
        ; in its transmit page meanwhile, from offset 8, and page 1 can spare those.
        ldx #0
        stx OLD_NFS_FLAGS       ; so that it looks at no receive block
        inx
        stx TRANSMIT_PAGE_POINTER+1
@done:  rts
.endproc

.endif

; set_up_screen: MODE 1 cut to 28 rows, blanked, with every colour black.
;   clobbers: A, X, Y
.proc set_up_screen
        ldx #0
@crtc:  stx CRTC_REGISTER
        lda crtc_values,x
        sta CRTC_VALUE
        inx
        cpx #crtc_values_end - crtc_values
        bne @crtc

        lda #OSBYTE_TV          ; *TV can be read only by setting it
        ldx #0
        ldy #0
        jsr OSBYTE
        lda #CRTC_SYNC_ROW
        sta CRTC_REGISTER
        txa
        clc
        adc #SYNC_ROW
        sta CRTC_VALUE
        lda #OSBYTE_TV
        jsr OSBYTE

        lda #OSBYTE_VIDEO_CONTROL
        ldx #MODE_1_CONTROL
        jsr OSBYTE
        lda #BLACK
        clc
@black: sta ULA_PALETTE
        adc #$10
        bcc @black
        rts
.endproc

; move_down: copy each of `areas` from the loaded file to where it runs.
;   clobbers: A, X, Y
.proc move_down
        ldx #0
@area:  ldy #0
@entry: lda areas,x
        sta source,y
        inx
        iny
        cpy #6
        bne @entry

        jsr copy
        cpx #areas_end - areas
        bne @area
        rts
.endproc

; clear_variables: zero the BSS segment and our part of the zero page.
;   clobbers: A, X, Y
.proc clear_variables
        lda #<__BSS_RUN__
        sta target
        ldx #>__BSS_SIZE__
        ldy #<__BSS_SIZE__
        bne @page               ; the odd bytes, and then each whole page from the highest down
@next:  dex
        bmi @zero_page
@page:  txa
        clc
        adc #>__BSS_RUN__
        sta target+1
        lda #0
@byte:  dey
        sta (target),y
        bne @byte
        beq @next

@zero_page:
        lda #0
        ldx #ZERO_PAGE_END
@zero:  dex
        sta $00,x
        bne @zero
        rts
.endproc

; copy: copy `length` bytes from `source` to `target`, the lowest first.
;   clobbers: A, Y
.proc copy
        ldy #0
@pages: dec length+1
        bmi @rest
@page:  lda (source),y
        sta (target),y
        iny
        bne @page
        inc source+1
        inc target+1
        bne @pages

@byte:  lda (source),y
        sta (target),y
        iny
@rest:  cpy length
        bne @byte
        rts
.endproc

crtc_values:
        .byte 127, 80, 98, $28  ; a line: total, shown, sync position, sync widths
        .byte 38, 0, 28         ; a frame: total rows, extra lines, rows shown
        .byte SYNC_ROW, CRTC_BLANK
        .byte 7                 ; eight lines a row
        .byte $20, 0            ; no cursor
        .dbyt SCREEN / 8
crtc_values_end:

areas:  area "FINISH"
        area "PAGE4"
.ifdef FULL_EDITION
        area "BANK"
.else
        area "PAGE9"
.endif
        area "MAIN"
areas_end:

        .segment "FINISH"

; finish: clear the screen, with the code above in it, show it, and enter the program.
.proc finish
        ldx #>SCREEN
        lda #0
        tay
@store: sta SCREEN,y
        iny
        bne @store
        inc @store+2
        inx
        bpl @store

        ldx #CRTC_INTERLACE
        stx CRTC_REGISTER
        .assert CRTC_SHOW = 0, error
        sta CRTC_VALUE
        jmp _main
.endproc
