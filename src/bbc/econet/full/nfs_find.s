; nfs_claim for the full edition, which has left the ROM's workspace alone and so has only to ask.

        .include "bbc/mos.inc"
        .include "bbc/econet/nfs.inc"

        .export _nfs_claim, _nfs_station

CLAIMED = 0
ABSENT  = 1

READ_STATION = 8

        .bss

; The block that OSWORD takes.
request:        .res 1
_nfs_station:   .res 2

        .code

; nfs_claim: ask the network ROM for this machine's number. With no interface, nothing answers.
;   out:      A = the NfsClaim, X = 0
;   clobbers: Y
.proc _nfs_claim
        lda #READ_STATION
        sta request
        lda #OSWORD_STATION
        ldx #<request
        ldy #>request
        jsr OSWORD
        lda #CLAIMED
        ldx _nfs_station
        bne @done
        lda #ABSENT
@done:  ldx #0
        rts
.endproc
