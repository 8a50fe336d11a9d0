; The 32K edition's dealings with the network ROM's insides. See rom.h.
;
; Every program of that edition needs the memory where the ROM's two private pages start out, so by
; now they have been overwritten. econet.cfg leaves room for new ones.

        .include "bbc/mos.inc"
        .include "bbc/memory.inc"
        .include "bbc/econet/nfs.inc"
        .include "zeropage.inc"

        .export _rom_is_fitted, _rom_byte, _rom_wake, _nfs_station

OSRDRM           = $FFB9        ; A = the byte at (ROM_POINTER) in ROM number Y
ROM_POINTER      = $F6
OSBYTE_READ_CMOS = 161
OSBYTE_VECTORS   = 168          ; YX = the table that says which ROM serves each vector
NETV_ROM         = $36 + 2
CMOS_STATION     = 0

NMI_STATION    = $0D22
RECEIVE_BLOCKS = 4              ; three of the ROM's own, and ours; a zero ends the list
FREE_BLOCK     = $3F

; Only the start of each is used, and the rest is the program's.
RECEIVE_PAGE  = $0900
RECEIVE_USED  = RECEIVE_BLOCKS * .sizeof(Block) + 1
TRANSMIT_PAGE = $0C00
TRANSMIT_USED = $80

; What a ROM takes from that page when it is given the NMI. A Model B's reads its number from links.
MASTER_STATION      = TRANSMIT_PAGE + 1
OLD_NFS_SAVED_FLAGS = TRANSMIT_PAGE + 8
OLD_NFS_PROTECTION  = TRANSMIT_PAGE + 9
MAY_RECEIVE         = $40
REFUSE_ALL          = $3F

        .bss

_nfs_station:   .res 1
rom:            .res 1

        .code

; rom_is_fitted: look for a network ROM that has an interface.
;   out:      A = whether there is one, X = 0; rom = its number
;   clobbers: Y, ptr1
.proc _rom_is_fitted
        lda #OSBYTE_VECTORS
        ldx #0
        ldy #$FF
        jsr OSBYTE
        stx ptr1
        sty ptr1+1
        ldy #NETV_ROM
        lda (ptr1),y
        sta rom

        lda #OSBYTE_POLL_TRANSMIT
        jsr OSBYTE              ; a ROM that has found no interface leaves this unanswered
        ldx #0
        txa
        bvs @done
        lda #1
@done:  rts
.endproc

; rom_byte: read the network ROM.
;   in:       A, X = the address
;   out:      A = the byte, X = 0
;   clobbers: Y
.proc _rom_byte
        sta ROM_POINTER
        stx ROM_POINTER+1
        ldy rom
        jsr OSRDRM
        ldx #0
        rts
.endproc

; rom_wake: make empty pages, point the ROM at them, and only then give it back the NMI.
;   out:      nfs_station
;   clobbers: A, X, Y
.proc _rom_wake
        lda #0
        ldx #RECEIVE_USED - 1
@first: sta RECEIVE_PAGE,x
        dex
        bpl @first
        ldx #TRANSMIT_USED - 1
@other: sta TRANSMIT_PAGE,x
        dex
        bpl @other

        lda #FREE_BLOCK
        .repeat ::RECEIVE_BLOCKS, slot
        sta RECEIVE_PAGE + slot * .sizeof(Block)
        .endrepeat

        lda #OSBYTE_READ_CMOS
        ldx #CMOS_STATION
        ldy #0                  ; which a Model B leaves as it is
        jsr OSBYTE
        sty MASTER_STATION

        lda #>TRANSMIT_PAGE
        sta TRANSMIT_PAGE_POINTER+1
        lda #>RECEIVE_PAGE
        sta RECEIVE_PAGE_POINTER+1

        ldy NMI_OWNER
        beq @awake
        cpy #OLD_NFS_OWNER
        bne @release
        lda #MAY_RECEIVE
        sta OLD_NFS_SAVED_FLAGS
        lda #REFUSE_ALL
        sta OLD_NFS_PROTECTION
@release:
        lda #0
        sta NMI_OWNER
        lda #OSBYTE_SERVICE
        ldx #SERVICE_RELEASE_NMI
        jsr OSBYTE
@awake: lda NMI_STATION
        sta _nfs_station
        rts
.endproc
