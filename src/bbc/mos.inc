; Names for the parts of the MOS and the hardware that we use.

OSARGS  = $FFDA
OSFILE  = $FFDD
OSRDCH  = $FFE0
OSASCI  = $FFE3
OSWRCH  = $FFEE
OSWORD  = $FFF1
OSBYTE  = $FFF4
OSCLI   = $FFF7

BRKV          = $0202
ERROR_POINTER = $FD             ; after a BRK: the address of the error's number
ROM_SELECTED  = $F4             ; the MOS restores ROM_SELECT from this after each call

OSBYTE_MOS_VERSION     = 0      ; X = 1: X returns it
OSBYTE_CURSOR_KEYS     = 4
OSBYTE_FLUSH_ALL       = 15     ; X = 0: every buffer, sound included
OSBYTE_WAIT_FOR_SYNC   = 19
OSBYTE_EXPLODE_FONT    = 20
OSBYTE_FLUSH           = 21     ; X = the buffer
OSBYTE_SHADOW          = 114
OSBYTE_BUFFER_STATUS   = 128
OSBYTE_READ_ADC        = 128    ; X = the channel: Y returns its high byte
OSBYTE_READ_KEY        = 129
OSBYTE_READ_OSHWM      = 131
OSBYTE_SERVICE         = 143    ; X = the call, Y = its argument and result
OSBYTE_TV              = 144
OSBYTE_VIDEO_CONTROL   = 154
; From here on each names a variable, which becomes (old AND Y) EOR X. X returns the old value.
OSBYTE_FRAME_COUNTER   = 176    ; it counts down, once a frame
OSBYTE_BREAK_EFFECT    = 200
OSBYTE_SOUND_OFF       = 210
OSBYTE_FUNCTION_KEYS   = 225
OSBYTE_ESCAPE_IS_A_KEY = 229
OSBYTE_TUBE_PRESENT    = 234
OSBYTE_BREAK_INTERCEPT = 247    ; and the next two: a JMP instruction
OSBYTE_LAST_RESET      = 253

SERVICE_RELEASE_NMI = 11
SERVICE_CLAIM_NMI   = 12
NO_NMI_OWNER        = $FF

OSWORD_SOUND    = 7
OSWORD_ENVELOPE = 8
OSWORD_STATION  = $13

OSFILE_SAVE   = 0
OSFILE_INFO   = 5
OSFILE_DELETE = 6
OSFILE_LOAD   = $FF

SOUND_QUEUE_STATUS = 251        ; for OSBYTE_BUFFER_STATUS: less the channel

KEYBOARD_BUFFER = 0
VDU_MODE        = 22
CR              = 13

ROM_SELECT    = $FE30
CRTC_REGISTER = $FE00
CRTC_VALUE    = $FE01
ULA_PALETTE   = $FE21

CRTC_SYNC_ROW  = 7
CRTC_INTERLACE = 8
CRTC_SHOW      = $00            ; values of CRTC_INTERLACE, both without interlace
CRTC_BLANK     = $30

; Pages in the ROM or RAM whose number is in A.
.macro select_bank
        sta ROM_SELECTED
        sta ROM_SELECT
.endmacro
