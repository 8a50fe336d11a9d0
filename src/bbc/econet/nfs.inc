; The network ROM's calls, and the interface's status register.

OSBYTE_POLL_TRANSMIT  = $32     ; X = the result, negative while it is still going on
OSBYTE_POLL_RECEIVE   = $33     ; for block X: X is negative once a packet has come
OSBYTE_DELETE_RECEIVE = $34

OSWORD_TRANSMIT = $10
OSWORD_RECEIVE  = $11           ; opens a block if given the number 0, else reads and deletes one

LINE_JAMMED = $40
NO_CLOCK    = $43

; Where every version keeps the addresses of its two private pages.
TRANSMIT_PAGE_POINTER = $9C
RECEIVE_PAGE_POINTER  = $9E

; NFS 3.34 and 3.34B give this number as the NMI's owner, which no later version does.
OLD_NFS_OWNER = 10
OLD_NFS_FLAGS = $0D38

NMI_HANDLER = $0D00

ADLC_STATUS_2 = $FEA1
ADLC_IDLE     = $04
ADLC_NO_CLOCK = $20

; NfsBlock in nfs.h.
.struct Block
        control .byte
        port    .byte
        station .word
        start   .dword
        end     .dword
.endstruct
