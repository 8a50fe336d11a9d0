/* Packets, through the calls of Acorn's network ROM. No file server is needed. */
#ifndef JMC_BBC_ECONET_NFS_H
#define JMC_BBC_ECONET_NFS_H

#include "core/platform.h"

/* A station's number, plus 256 times its network's. The local network is 0. */
typedef uint16_t Station;
#define ANY_STATION 0x0000u
#define EVERY_STATION 0xFFFFu

/* The ROM's own results. Any other is a handshake that broke off. */
typedef uint8_t NfsStatus;
enum { NFS_OK = 0, NFS_LINE_JAMMED = 0x40, NFS_NO_CLOCK = 0x43 };

/* Addresses have 32 bits. This top half means the BBC's own memory, not a second processor's. */
#define NFS_OWN_MEMORY 0xFFFFu

typedef struct {
    uint8_t control;
    uint8_t port;
    Station station;
    void *start; /* a broadcast has its eight bytes in place of this and the next three */
    uint16_t start_top;
    void *end;
    uint16_t end_top;
} NfsBlock;

enum { NFS_AWAIT_PACKET = 0x7F }; /* the control byte of a block that is to receive */

extern NfsBlock nfs_out;     /* what nfs_transmit sends, and to whom */
extern NfsBlock nfs_in;      /* where nfs_listen puts a packet, and from whom it takes one */
extern NfsBlock nfs_arrival; /* the packet that nfs_receive last found */

typedef uint8_t NfsClaim;
enum { NFS_CLAIMED, NFS_ABSENT, NFS_DECLINED };

/* Gives the ROM back its workspace, which the other programs overwrite. Call it first. For a ROM
 * that it does not know, it asks the player. */
NfsClaim nfs_claim(void);

/* This machine's number, after nfs_claim. */
extern uint8_t nfs_station;

/* Whether a packet could be sent now. It waits up to 10 ms for a gap in the traffic. */
NfsStatus nfs_line(void);

/* Makes one attempt, and waits for its result. */
NfsStatus nfs_transmit(void);

/* nfs_transmit, for so many bytes from `nfs_out.start`. */
NfsStatus nfs_send(uint8_t size);

/* Lets one packet in, at any moment from now until nfs_receive finds it or nfs_close is called. */
void nfs_listen(void);

/* The size of the packet that has come, or 0. Call nfs_listen once its bytes have been used. */
uint8_t nfs_receive(void);

/* Call it before using the disc. */
void nfs_close(void);

#endif
